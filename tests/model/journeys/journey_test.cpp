#include "model/charts/journey_charts.h"
#include "model/journeys/kill_reward.h"
#include "model/project/rename.h"
#include "tests/model/journeys/road.h"

#include "model/charts/chart_list.h"
#include <deque>

namespace steelyard::test {
namespace {

TEST(Journey, SpareXpCarriesOverAndMayPayForSeveralLevels) {
    EXPECT_EQ(text("journeys.j.kills_to(tracks.xp, 1)", road()), "0");
    EXPECT_EQ(text("journeys.j.kills_to(tracks.xp, 2)", road()), "3");
    EXPECT_EQ(text("journeys.j.kills_to(tracks.xp, 3)", road()), "5");
    EXPECT_EQ(number("journeys.j.hours_to(tracks.xp, 5)", road()), 10.0 / 60);
    EXPECT_EQ(text("journeys.j.level_after(tracks.xp, 1)", road({"journeys.j.activities[1].values.xp=80"})), "4");
}

TEST(Journey, ALevelThatIsNeverReachedIsAnErrorThatSaysWhy) {
    EXPECT_TRUE(mentions(text("journeys.j.kills_to(tracks.xp, 6)", road()), "highest level"));
    EXPECT_TRUE(mentions(text("journeys.j.kills_to(tracks.xp, 2)", road({"formulas.reward.text=0"})),
                         "no track gains XP any more"));
    EXPECT_TRUE(mentions(text("journeys.j.kills", road({"journeys.j.activities[1].kill_time=0"})), "kill_time"));
}

TEST(Journey, TheFirstActivityWhoseConditionHoldsIsTaken) {
    const Snapshot game =
        road({R"(journeys.j.activities=[{"condition": "player.xp >= 2", "kill_time": 60, "values": {"xp": 100}},
        {"kill_time": 60, "values": {"xp": 10}}])"});
    EXPECT_EQ(text("journeys.j.kills", game), "4");
}

TEST(Journey, TheKillThatExceedsALimitStartsALock) {
    // Kills 1 and 2 pay, 3 starts a lock until minute 8, and kill 8 is the first of a new count.
    const Snapshot game = road({R"(journeys.j.limits=[{"kills": 2, "window": 300}])"});
    EXPECT_EQ(text("journeys.j.kills_to(tracks.xp, 2)", game), "8");
    // A kill exactly one window old has left the window.
    EXPECT_EQ(text("journeys.j.kills", with(game, {"journeys.j.limits[1].window=120"})), "10");
}

TEST(Journey, RulesThatReadTheClockRunForEveryKill) {
    EXPECT_EQ(text("journeys.j.kills_to(tracks.xp, 2)", road({"formulas.reward.text=journey.kills"})), "7");
}

TEST(Journey, APopulationGivesItsMedian) {
    // A 10% drop has a median of 7 tries: 0.9^6 is 0.53 and 0.9^7 is 0.48.
    const Snapshot game =
        road({"journeys.j.activities[1].values.xp=if(chance(10%), 25, 0)", "journeys.j.players=8001"});
    EXPECT_EQ(text("journeys.j.kills_to(tracks.xp, 2)", game), "7");
}

TEST(Journey, APopulationHasPercentilesAndTheThreadCountChangesNothing) {
    // 0.9^21 is 0.109 and 0.9^22 is 0.098; one in ten has it on the first try.
    const Snapshot game = road({setActivity("values.xp=if(chance(10%), 25, 0)"), setActivity("income=uniform(0, 1)"),
                                "journeys.j.players=4001"});
    EXPECT_NEAR(number("journeys.j.kills_to(tracks.xp, 2, 90%)", game), 22, 1);
    EXPECT_EQ(text("journeys.j.kills_to(tracks.xp, 2, 5%)", game), "1");
    EXPECT_EQ(travelled(game, 1).tracks[0].levels[2].ledger.moneyBy(Flow::Kills),
              travelled(game, 3).tracks[0].levels[2].ledger.moneyBy(Flow::Kills));
}

TEST(Journey, ACurveIsAFormulaATableOrBoth) {
    EXPECT_EQ(text("journeys.j.kills", road({R"(tracks.xp.xp={"2": 95})"})), "17");
    const Snapshot table = road({"tracks.xp.curve=", "tracks.xp.max_level=", R"(tracks.xp.xp={"1": 10, "2": 30})"});
    EXPECT_EQ(travelled(table).finalLevel(0), 3);
    EXPECT_EQ(text("journeys.j.kills", table), "4");
    EXPECT_TRUE(mentions(problems(with(table, {R"(tracks.xp.xp={"1": 10, "3": 30})"})), "level 2 has no XP"));
    EXPECT_TRUE(mentions(problems(with(table, {"tracks.xp.xp.two=5"})), "\"two\" is not the number of a level"));
}

TEST(Journey, ActivitiesMixByWeightInRotationOrByChance) {
    const Snapshot game = road({R"(journeys.j.activities=[{"weight": 3, "kill_time": 10, "values": {"xp": 1}},
        {"kill_time": 9999, "values": {"xp": 1}}, {"weight": 1, "kill_time": 50, "values": {"xp": 1}}])",
                                "tracks.xp.curve=1000"});
    EXPECT_DOUBLE_EQ(number("journeys.j.hours * 3600", with(game, {"journeys.j.mixing=rotation"})), 4000 * 20);
    // One kill's time has a variance of 300.
    EXPECT_NEAR(number("journeys.j.hours * 3600", game), 4000 * 20, 4 * std::sqrt(4000 * 300));
}

TEST(Journey, DeathsCostTimeAndMoneyAndGiveNoXp) {
    const Snapshot game = road({setActivity("death_chance=if(journey.kills == 3 and journey.deaths < 2, 1, 0)"),
                                setActivity("death_time=120"), setActivity("death_cost=7"), setActivity("income=5"),
                                setActivity("cost=1"), "journeys.j.start_money=100"});
    EXPECT_DOUBLE_EQ(number("journeys.j.hours * 60", game), 10 + 2 * 3);
    EXPECT_EQ(text("journeys.j.money", game), QString::number(100 + 50 - 12 - 14));
    EXPECT_EQ(text("journeys.j.money_out", game), "26");
    // A kill takes 1 / 0.8 tries, so a quarter of a death.
    EXPECT_NEAR(number("journeys.j.deaths", road({setActivity("death_chance=20%"), "tracks.xp.curve=10000"})), 1000,
                4 * std::sqrt(4000 * 0.2) / 0.8);
}

TEST(Journey, RewardLimitsRunOnBetweenSessions) {
    // Two kills pay in any half hour. A session of three minutes ends with a third kill, whose lock is over by the
    // next.
    const Snapshot game = road({R"(journeys.j.limits=[{"kills": 2, "window": 1800}])", "journeys.j.hours_per_day=0.1",
                                "journeys.j.sessions_per_day=2"});
    EXPECT_EQ(text("journeys.j.kills", game), "14");
    EXPECT_DOUBLE_EQ(number("journeys.j.days_to(tracks.xp, 5)", game), 14.0 / 6);
    EXPECT_EQ(text("journeys.j.xp_lost", game), "40");
    EXPECT_TRUE(mentions(text("journeys.j.kills", with(game, {"journeys.j.hours_per_day=25"})), "hours_per_day"));
}

TEST(Journey, APlayersValuesAreRolledOnceAndValuesReadEarlierOnes) {
    const Snapshot game =
        road({"journeys.j.values.pace=if(chance(50%), 30, 90)", "journeys.j.players=201",
              setActivity("values.slow=journey.pace * 2"), setActivity("values.seconds=activity.slow / 2"),
              setActivity("kill_time=activity.seconds")});
    std::set<double> lengths;
    for (const PlayerHistory& player : travelled(game).players)
        lengths.insert(toSeconds(player.end.time));
    EXPECT_EQ(lengths, (std::set<double>{300, 900}));
}

TEST(Journey, OneWithNoChanceInItEqualsAKillByKillCalculation) {
    const Snapshot game = road(
        {"tracks.xp.curve=floor(40 * level ^ 1.5)", "tracks.xp.max_level=30", R"(tracks.xp.xp={"7": 5})",
         "journeys.j.tracks=xp, lore", "journeys.j.until=player.xp >= 30", "journeys.j.hours_per_day=1",
         R"(journeys.j.limits=[{"kills": 40, "window": 1500, "lock": 400}])",
         "formulas.reward.text=if(track == tracks.xp, activity.xp, floor(activity.xp / 3))", R"(journeys.j.activities=[
            {"condition": "player.lore >= 6", "kill_time": 45, "income": "player.xp", "values": {"xp": "7 * player.xp"}},
            {"kill_time": "20 + player.xp", "cost": 2, "values": {"xp": 11}}])"},
        R"({"tracks": {"lore": {"curve": "30 * level"}}})");
    const JourneyResult result = travelled(game);
    int level = 1;
    int lore = 1;
    int xp = 0;
    int loreXp = 0;
    int seconds = 0;
    int money = 0;
    int lockedUntil = 0;
    std::deque<int> window;
    for (int kills = 1; level < 30; ++kills) {
        const bool isLate = lore >= 6;
        seconds += isLate ? 45 : 20 + level;
        money -= isLate ? 0 : 2;
        const int calendar = seconds + (seconds - 1) / 3600 * 23 * 3600;
        if (calendar < lockedUntil)
            continue;
        std::erase_if(window, [calendar](int then) { return calendar - then >= 1500; });
        window.push_back(calendar);
        if (window.size() > 40) {
            window.clear();
            lockedUntil = calendar + 400;
            continue;
        }
        const int reward = isLate ? 7 * level : 11;
        money += isLate ? level : 0;
        for (loreXp += reward / 3; loreXp >= 30 * lore; ++lore)
            loreXp -= 30 * lore;
        const auto needed = [&level] { return level == 7 ? 5 : static_cast<int>(40 * std::pow(level, 1.5)); };
        for (xp += reward; level < 30 && xp >= needed();) {
            xp -= needed();
            ++level;
            EXPECT_EQ(result.toReach(0, level, Measure::Kills), kills) << level;
            EXPECT_EQ(result.toReach(0, level, Measure::Hours), seconds / 3600.0) << level;
        }
    }
    EXPECT_EQ(result.finalLevel(1), lore);
    EXPECT_EQ(result.players.front().money(), money);
    EXPECT_GT(result.players.front().unpaidKills, 0);
}

TEST(Journey, UnlocksMilestonesAndPerksAreMarkedWhenTheyCome) {
    const Snapshot game = road(
        {R"(tracks.xp.unlocks=[{"name": "Cheer", "level": 2, "every": 2}])",
         R"(journeys.j.unlocks=[{"name": "Crypt", "condition": "journey.kills >= 7"}, {"name": "Never", "condition": "player.xp > 9"}])"},
        R"({"perks": {"grit": {"track": "xp", "unlock_level": 3}}})");
    QStringList marks;
    for (const TimelineMark& mark : travelled(game).marks)
        marks << mark.name + u'@' + QString::number(mark.hours * 60);
    EXPECT_EQ(marks.join(", "), "xp 2: Cheer@3, xp 3: grit@5, Crypt@7, xp 4: Cheer@8");
}

QString wallsOn(const QStringList& changes) {
    const JourneyResult result =
        travelled(road(QStringList{"tracks.xp.curve=100 * level", "tracks.xp.max_level=9"} + changes));
    QStringList lines;
    for (const Wall& wall : result.walls)
        lines << result.describe(wall) + u' ' + wall.place.text();
    return lines.join(u'\n');
}

const QString cappedReward = "formulas.reward.text=full = activity.xp\nlost_to_low_level = if(player.xp >= 6, %1, "
                             "0)\nxp = full - lost_to_low_level";

TEST(Walls, ASteadyCurveHasNoneAndNorDoesOneQuickLevelMakeOne) {
    EXPECT_EQ(wallsOn({}), "");
    EXPECT_EQ(wallsOn({"tracks.xp.curve=10 * 2 ^ level"}), "");
    EXPECT_EQ(wallsOn({R"(tracks.xp.xp={"5": 10})"}), "");
}

TEST(Walls, EachNamesTheRuleThatCausesIt) {
    EXPECT_EQ(wallsOn({R"(tracks.xp.xp={"6": 2000})"}),
              "xp: level 6 takes 4 times as long as the one before: the XP needed goes 500 → 2000. tracks.xp.xp[6]");
    EXPECT_TRUE(mentions(wallsOn({setActivity("values.xp=if(player.xp >= 6, 2, 10)")}),
                         "the XP for a kill goes 10 → 2. formulas.reward.text"));
    EXPECT_TRUE(mentions(wallsOn({cappedReward.arg(8)}),
                         "level 6 takes 6 times as long as the one before: \"Low level\" takes 80% of the XP"));
    EXPECT_TRUE(mentions(wallsOn({setActivity("kill_time=if(player.xp >= 6, 300, 60)")}),
                         "go 60 → 300. journeys.j.activities[1]"));
    EXPECT_TRUE(mentions(wallsOn({setActivity("death_chance=if(player.xp >= 6, 90%, 0)")}), "failed tries in"));
    EXPECT_TRUE(mentions(
        wallsOn(
            {R"(journeys.j.limits=[{"name": "Fatigue", "condition": "player.xp >= 6", "kills": 2, "window": 600}])"}),
        "\"Fatigue\" takes"));
}

TEST(Walls, AJourneyThatCannotGoOnEndsAndSaysWhy) {
    const auto why = [](const QString& change) {
        return text("journeys.j.hours_to(tracks.xp, 9)", road({"tracks.xp.max_level=9", change}));
    };
    EXPECT_TRUE(mentions(why(cappedReward.arg(10)),
                         "at level 6, because no track gains XP any more (xp: \"Low level\" takes all of its XP)"));
    EXPECT_TRUE(mentions(why(setActivity("death_chance=player.xp >= 3")),
                         "at level 3, because 1000 tries in a row have failed (xp: the player never wins"));
    EXPECT_TRUE(
        mentions(why(setActivity("condition=player.xp < 4")), "at level 4, because no activity's condition holds"));
}

TEST(JourneyCharts, EachDrawsWhatWasSpentAtEachLevel) {
    const Snapshot game = road({"tracks.xp.curve=40 * level", "tracks.xp.max_level=8", cappedReward.arg(2),
                                setActivity("income=3"), setActivity("cost=1")});
    const Journeys journeys{std::make_shared<const JourneyResult>(travelled(game))};
    const auto atLevel6 = [&](JourneyChart kind, std::size_t series = 0) {
        return *must(journeyChart(journeys, {}, kind)).series[series].points[5].y;
    };
    EXPECT_EQ(atLevel6(JourneyChart::Kills), 30);
    EXPECT_DOUBLE_EQ(atLevel6(JourneyChart::Hours), 0.5);
    EXPECT_EQ(atLevel6(JourneyChart::XpRate), 480);
    EXPECT_EQ(atLevel6(JourneyChart::KillTime), 60);
    EXPECT_EQ(atLevel6(JourneyChart::Money), 90);
    EXPECT_EQ(atLevel6(JourneyChart::Money, 1), -30);
    EXPECT_EQ(atLevel6(JourneyChart::Losses), 0.2);
    EXPECT_EQ(must(journeyChart(journeys, {}, JourneyChart::Levels)).series[0].points.back().y, 8);
    EXPECT_EQ(journeyChart(journeys, {}, JourneyChart::Deaths).error().kind, ErrorKind::NeverReached);
}

TEST(JourneyCharts, TheLevelAtWhichThePlayerIsStuckShowsItsDeathsAndMoney) {
    const Journeys journeys{std::make_shared<const JourneyResult>(
        travelled(road({setActivity("death_chance=player.xp >= 3"), setActivity("death_cost=2")})))};
    EXPECT_EQ(must(journeyChart(journeys, {}, JourneyChart::Deaths)).series[0].points.at(2).y, 1000);
    EXPECT_EQ(must(journeyChart(journeys, {}, JourneyChart::Money)).series[0].points.at(2).y, -2000);
}

TEST(JourneyCharts, PlayStylesStandSideBySideWithTheirBands) {
    const Snapshot game = road(
        {},
        R"({"journeys": {"lucky": {"based_on": "j", "players": 101, "activities": [{"kill_time": "10 * 1d6", "values": {"xp": 25}}]}},
        "charts": {"styles": {"kind": "journey", "shows": "hours", "journeys": ["j", "lucky"]}}})");
    Evaluator evaluator;
    const ChartData chart = must(computeChart(evaluator, game, RecordId("styles")));
    EXPECT_EQ(chart.series[0].label + chart.series[1].label, "jlucky");
    EXPECT_FALSE(chart.series[0].points[0].band);
    EXPECT_EQ(chart.series[1].points[0].band, std::pair(10.0 / 3600, 60.0 / 3600));
}

TEST(Journey, ARenameFollowsWhatIsReadFromARecordInAValue) {
    const Snapshot game =
        road({setActivity("values.foe=characters.b"), "formulas.reward.text=activity.foe.sheet.health / 4"});
    EXPECT_EQ(text("journeys.j.kills", must(rename(game, path("stats.health"), "life"))), "4");
}

TEST(Journey, NamesCanBeComparedInAnyLetterCase) {
    EXPECT_EQ(text("lower(\"Event МИР\") == lower(\"eVENT мир\")"), "true");
    EXPECT_EQ(text("lower(\"Event\") == lower(\"Events\")"), "false");
}

TEST(KillCalculator, ShowsEachStepForChosenValuesLevelsAndPerks) {
    const Snapshot game =
        road({"journeys.j.character=a", "tracks.xp.max_level=", setActivity("values.foe=characters.b"),
              "formulas.reward.text=base = activity.xp * player.xp\nxp = base * (1 + owner.ranks.greed) + "
              "activity.foe.sheet.power"},
             R"({"perks": {"greed": {}}, "characters": {"ogre": {"stats": {"power": 3}}}})");
    Evaluator evaluator;
    const KillReward reward = must(
        killReward(evaluator, game,
                   {RecordId("j"), 0, {{RecordId("xp"), 4}}, {{RecordId("greed"), 1}}, {{"foe", "characters.ogre"}}}));
    EXPECT_EQ(awardText(reward.awards.at(0)), "xp 4: 83 XP; kills for a level: 1");
    EXPECT_EQ(reward.awards[0].steps.parts.at(0).label + u'=' + reward.awards[0].steps.parts[0].value, "base=40");
    EXPECT_EQ(reward.inputs.at(1).record, path("characters.ogre"));
    EXPECT_TRUE(mentions(killReward(evaluator, game, {.journey = RecordId("j"), .values = {{"fo", 1}}}).error().text(),
                         "has no \"fo\""));
}

} // namespace
} // namespace steelyard::test
