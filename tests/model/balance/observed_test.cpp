#include "model/balance/fit.h"
#include "model/charts/chart_list.h"
#include "model/charts/observed_marks.h"
#include "model/fights/study/fight_study.h"
#include "model/import/observed_file.h"
#include "model/journeys/journey_study.h"
#include "tests/support/projects.h"

#include <QRegularExpression>

#include <random>

namespace steelyard::test {
namespace {

const RecordId seenId("seen");

Result<ObservedFile> readSeen(const Snapshot& game, const QString& study, const QByteArray& csv,
                              const ObservedChoices& choices = {}) {
    const Scratch scratch;
    const Result<std::vector<SourceTable>> blocks = readBlocks(scratch.write("seen.csv", csv));
    return blocks ? readObservedFile(game, path(study), *blocks, choices) : blocks.error();
}

Snapshot having(const Snapshot& game, const QString& study, const QByteArray& csv) {
    return must(withObservation(game, seenId, must(readSeen(game, study, csv))));
}

/// Draws fights by the game's own odds.
class Playtest {
public:
    Playtest(const Snapshot& game, const QString& fight, Sampling sampling = {}) {
        Evaluator evaluator(std::make_shared<SimulationCache>(), sampling);
        std::vector<double> weights;
        for (const auto result = must(evaluator.run<FightStudy>(game, RecordId(fight)));
             const auto& [duration, endings] : result->byDuration) {
            for (const auto& [word, weight] : {std::pair("win,", endings.wins), std::pair("loss,", endings.losses),
                                               std::pair("draw,", endings.draws)}) {
                m_lines.push_back(word + QByteArray::number(toSeconds(endings.duration), 'f', 1) + '\n');
                weights.push_back(weight);
            }
        }
        m_pick = {weights.begin(), weights.end()};
    }

    QByteArray csv(int fights, unsigned seed) {
        std::mt19937 random(seed);
        QByteArray text = "outcome,duration\n";
        for (int fight = 0; fight < fights; ++fight)
            text += m_lines[m_pick(random)];
        return text;
    }

private:
    std::vector<QByteArray> m_lines;
    std::discrete_distribution<std::size_t> m_pick;
};

/// A kill gives 1d20 XP, and a level takes 30 for each that the player has.
Snapshot grind(double killTime = 600) {
    return with(project(R"({"tracks": {"level": {"curve": "30 * level", "max_level": 16}},
        "journeys": {"grind": {"tracks": ["level"], "activities": [{"name": "rats", "kill_time": 600, "xp": "1d20"}]}}})"),
                {"journeys.grind.activities[1].kill_time=" + numberText(killTime)});
}

/// Played here, by the rules as grind() tells them.
QByteArray grinders(int players, unsigned seed, double killTime = 600) {
    std::mt19937 random(seed);
    QByteArray text = "player,level,minutes played\n";
    for (int player = 0; player < players; ++player) {
        for (int level = 1, xp = 0, kills = 1; level < 16; ++kills) {
            xp += static_cast<int>(random() % 20) + 1;
            if (xp < 30 * level)
                continue;
            xp -= 30 * level++;
            text += QString("p%1,%2,%3\n").arg(player).arg(level).arg(kills * killTime / 60).toUtf8();
        }
    }
    return text;
}

TEST(Observations, EightWinsInTenDoNotContradictTheDuelButEightHundredInAThousandDo) {
    Evaluator evaluator;
    const Comparison few =
        must(compareObserved(evaluator, having(sample("starter"), "fights.duel", "wins,fights\n8,10\n"), seenId));
    EXPECT_EQ(few.verdict(), "seen does not contradict the simulation. Win rate: observed 8 of 10, which allows 42.9% "
                             "to 97.8%; simulated 71.5%.");
    const Snapshot many = having(sample("starter"), "fights.duel", "Wins;Losses\n500;100\n300;100\n");
    EXPECT_EQ(must(compareObserved(evaluator, many, seenId)).agreement(), Agreement::Contradicts);
}

// By the beta distribution's quantiles.
TEST(Observations, ARatesIntervalIsClopperAndPearsons) {
    EXPECT_NEAR(rateInterval(8, 10, 0.05).low, 0.443905, 1e-6);
    EXPECT_NEAR(rateInterval(8, 10, 0.05).high, 0.974789, 1e-6);
    EXPECT_NEAR(rateInterval(0, 20, 0.05).high, 1 - std::pow(0.025, 1.0 / 20), 1e-9);
    EXPECT_NEAR(rateInterval(500'000, 1e6, 0.05).high, 0.50098, 1e-5);
}

TEST(Observations, TheSimulationsOwnMarginCountsToo) {
    const Snapshot game = having(with(sample("starter"), {"formulas.attack.text=hit = chance(0.6)\nuniform(1, 12)"}),
                                 "fights.duel", "wins,fights\n8,10\n");
    Evaluator rough(std::make_shared<SimulationCache>(), {.runs = 200});
    const ComparedFigure figure = must(compareObserved(rough, game, seenId)).figures.front();
    const auto wins = static_cast<int>((figure.simulated->value - figure.simulated->margin * 0.8) * 1e6);
    const Snapshot near = having(game, "fights.duel", "wins,fights\n" + QByteArray::number(wins) + ",1000000\n");
    EXPECT_EQ(must(compareObserved(rough, near, seenId)).agreement(), Agreement::Agrees);
}

TEST(Observations, HonestFightsAreCalledContradictoryLessThanOneTimeInTwenty) {
    constexpr int seeds = 300;
    for (const auto& [name, fight] : {std::pair("starter", "duel"), std::pair("shooter", "equal_gear")}) {
        const Snapshot game = sample(name);
        Playtest playtest(game, fight, {Seed{7}, 400'000});
        Evaluator evaluator;
        for (const int fights : {1, 3, 10, 60, 1000}) {
            int alarms = 0;
            for (int seed = 0; seed < seeds; ++seed) {
                const Snapshot seen = having(game, QString("fights.") + fight, playtest.csv(fights, seed));
                alarms += int{must(compareObserved(evaluator, seen, seenId)).agreement() == Agreement::Contradicts};
            }
            EXPECT_LE(alarms, seeds / 20) << name << ", " << fights << " fights";
        }
    }
}

TEST(Observations, HonestLevelTimesAreCalledContradictoryLessThanOneTimeInTwenty) {
    constexpr int seeds = 200;
    for (const int players : {1, 2, 5, 60}) {
        int alarms = 0;
        for (int seed = 0; seed < seeds; ++seed) {
            Evaluator evaluator(std::make_shared<SimulationCache>(), {Seed(seed + 1)});
            const Snapshot seen = having(grind(), "journeys.grind", grinders(players, seed));
            alarms += int{must(compareObserved(evaluator, seen, seenId)).agreement() == Agreement::Contradicts};
        }
        EXPECT_LE(alarms, seeds / 20) << players << " players";
    }
}

Proposal fitted(const Snapshot& game, const QStringList& knobs) {
    Tuning tuning{.observations = {seenId}};
    for (const QString& knob : knobs)
        tuning.knobs.push_back(must(parseKnob(game, knob)));
    Evaluator evaluator;
    EXPECT_EQ(must(compareObserved(evaluator, game, seenId)).agreement(), Agreement::Contradicts);
    return must(tune(evaluator, game, tuning));
}

TEST(Observations, FightsFromAChangedNumberLeadTuneBackToIt) {
    const QString health = "characters.brigand.stats.health";
    Playtest real(with(sample("starter"), {health + "=85"}), "duel");
    const Proposal sure = fitted(having(sample("starter"), "fights.duel", real.csv(50'000, 1)), {health + "=30..120"});
    EXPECT_EQ(sure.values, std::vector{85.0});
    EXPECT_TRUE(sure.meetsGoals());
    const Proposal rough = fitted(having(sample("starter"), "fights.duel", real.csv(100, 2)), {health + "=30..120"});
    EXPECT_NEAR(rough.values.front(), 85, 7);
    const QRegularExpressionMatch range = QRegularExpression(R"(from (\d+) to (\d+))").match(rough.conclusion());
    EXPECT_TRUE(range.captured(1).toInt() <= 85 && range.captured(2).toInt() > 85 && range.captured(2).toInt() < 110)
        << rough.conclusion().toStdString();
    EXPECT_FALSE(
        fitted(having(sample("starter"), "fights.duel", real.csv(5000, 3)), {health + "=30..70"}).meetsGoals());
}

TEST(Observations, WinsAndLengthsTogetherTellTwoNumbers) {
    const QString own = "characters.hero.stats.health";
    const QString other = "characters.brigand.stats.health";
    const double before = number(own, sample("starter"));
    Playtest real(with(sample("starter"), {own + u'=' + numberText(before + 12), other + "=45"}), "duel");
    const Proposal proposal =
        fitted(having(sample("starter"), "fights.duel", real.csv(100'000, 4)), {own + "=10..100", other + "=30..120"});
    EXPECT_NEAR(proposal.values[0], before + 12, 1);
    EXPECT_NEAR(proposal.values[1], 45, 1);
}

TEST(Observations, LevelTimesFromAChangedNumberLeadTuneBackToIt) {
    const Proposal proposal = fitted(having(grind(), "journeys.grind", grinders(40, 1, 840)),
                                     {"journeys.grind.activities[1].kill_time=100..2000:10"});
    EXPECT_NEAR(proposal.values.front(), 840, 30);
    EXPECT_TRUE(proposal.meetsGoals());
}

TEST(Observations, ANumberThatHasNoEffectIsNotChanged) {
    const Snapshot game =
        having(with(sample("starter"), {"characters.scout.stats.health=7"}), "fights.duel", "wins,losses\n500,500\n");
    const Proposal proposal = fitted(game, {"characters.scout.stats.health=2..40:4"});
    EXPECT_TRUE(proposal.changes().empty());
    EXPECT_TRUE(mentions(proposal.conclusion(), "choose other numbers"));
}

TEST(Observations, FilesAsPeopleKeepThemGiveTheSameRows) {
    const Snapshot game = sample("starter");
    const Data rows = json(R"([{"outcome": "win", "time": 9, "count": 2}, {"outcome": "loss", "time": 12}])");
    for (const char* csv :
         {"won,rounds\n1,9\n0,12\n1,9\n",
          "\357\273\277Fight #;Result;Turns;Time\r\n1;Victory;9;14:02\r\n2;DEFEAT;12;14:09\r\n3;win;9;15:00\r\n",
          "Playtest of May\n\nWinner\tRounds\nHero\t9\nbrigand\t12\n1\t9\n",
          "Исход,Раундов,Количество\nпобеда,9,2\nпоражение,12,1\n",
          "fight,playerWon,length\nduel,TRUE,9\nrat_pack,true,3\nduel,no,12\nduel,yes,9\n,,\n"})
        EXPECT_EQ(must(readSeen(game, "fights.duel", csv)).fields[u"rows"], rows) << csv;
    for (const char* csv :
         {"level,hours\n2,0.5\n3,1.25\n", "Lvl;Time (min)\n2;30\n3;75,0\n", "level,time\n2,0:30:00\n3,1:15:00\n",
          "level,playtime_s\n2,1800\n3,4500\n", "Level,Time\nLv 2,30 min\nLv 3,1h 15m\n",
          "Level,Time (mm:ss)\n2,30:00\n3,75:00\n", "Level,Time (hh:mm)\n2,0:30\n3,1:15\n"})
        EXPECT_EQ(must(readSeen(grind(), "journeys.grind", csv)).fields[u"rows"],
                  json(R"([{"level": 2, "time": 0.5}, {"level": 3, "time": 1.25}])"))
            << csv;
    EXPECT_EQ(must(readSeen(grind(), "journeys.grind", "level,minutes in level\n2,30\n3,10\n")).fields[u"timing"],
              Data("spent"));
}

TEST(Observations, TotalsAndRowNumbersAreNoFights) {
    const Snapshot game = sample("starter");
    for (const char* csv :
         {"Player,Wins,Losses\nA,12,8\nB,7,3\n,19,11\n", "Player,Wins,Losses\nA,12,8\nB,7,3\nAll players,19,11\n",
          "Player,Wins,Losses\nTotal,19,11\nA,12,8\nB,7,3\n", "Player,Wins,Losses\nA,12,8\nB,7,3\nTotal,12,8\n",
          "WinPercentage,Wins,Losses\n0.6,12,8\n0.7,7,3\n", "Outcome,Total\nwin,19\nloss,11\n",
          "N,Wins,Losses\n1,12,8\n2,3,3\n3,4,0\n"})
        EXPECT_EQ(must(readSeen(game, "fights.duel", csv)).fields[u"rows"],
                  json(R"([{"outcome": "win", "count": 19}, {"outcome": "loss", "count": 11}])"))
            << csv;
    for (const char* csv : {"N,Outcome\n1,win\n2,loss\n3,win\n", "Round,Outcome\n1,win\n2,loss\n3,win\n",
                            "Outcome,Total\nwin,50\nloss,40\nwin,30\n", "Attempts,Outcome\n4,win\n2,loss\n3,win\n",
                            "Player,Outcome\nA,win\n,loss\n,win\n", "Outcome,Notes\nwin,3\nWIN,\nloss,\n",
                            "Outcome,Wins,Losses\nwin,1,0\nloss,1,1\nwin,2,1\n",
                            "Rounds won,Rounds lost,Outcome\n2,1,win\n0,2,loss\n2,0,win\n"})
        EXPECT_EQ(must(readSeen(game, "fights.duel", csv)).fields[u"rows"],
                  json(R"([{"outcome": "win", "count": 2}, {"outcome": "loss"}])"))
            << csv;
    EXPECT_TRUE(mentions(refusal(readSeen(game, "fights.duel", "Wins,Losses\n12,8\n7,3\n19,11\n")),
                         "line 4, column Wins: this row is the sum of those above"));
}

TEST(Observations, OfSeveralBlocksNoneIsDroppedUnasked) {
    const Snapshot game = sample("starter");
    for (const char* csv :
         {"Player,Outcome,Rounds\nA,win,8\nA,win,8\n\nTester,Result,Rounds,Notes\nB,loss,10,a\nB,loss,10,b\n",
          "Outcome,Rounds,,Outcome,Rounds\nwin,8,,loss,10\nwin,8,,loss,10\n"}) {
        EXPECT_TRUE(mentions(refusal(readSeen(game, "fights.duel", csv)), "it has several blocks of observations"));
        EXPECT_EQ(must(readSeen(game, "fights.duel", csv, {.block = ObservedChoices::everyBlock})).fields[u"rows"],
                  json(R"([{"outcome": "win", "time": 8, "count": 2}, {"outcome": "loss", "time": 10, "count": 2}])"));
        EXPECT_EQ(must(readSeen(game, "fights.duel", csv, {.block = 2})).fields[u"rows"],
                  json(R"([{"outcome": "loss", "time": 10, "count": 2}])"));
    }
}

TEST(Observations, TheAccountNamesWhatWasUsedAndWhatWasNot) {
    EXPECT_EQ(must(readSeen(sample("starter"), "fights.duel",
                            "Fight,Result,Seconds\nDuel,win,8\nDeul,loss,9\nduel,,7\nduel,loss,7\n"))
                  .account,
              "Fights read: 2. Rows about something else: 1 (Deul). Lines with no outcome: 4. Columns used: Result → "
              "Outcome, Fight. Columns not used: Seconds. This fight's length is counted in rounds.");
}

TEST(Observations, WhatIsUnclearIsRefusedWithItsPlace) {
    const Snapshot game = sample("starter");
    EXPECT_TRUE(mentions(refusal(readSeen(game, "fights.duel", "result,rounds\nwin,3\nfled,4\n")),
                         "line 3, column result: \"fled\" does not tell who won"));
    EXPECT_TRUE(
        mentions(refusal(readSeen(game, "fights.duel", "winner,rounds\n0,3\n1,4\n")), "\"0\" does not tell who won"));
    EXPECT_TRUE(mentions(refusal(readSeen(game, "fights.duel", "wins,note\n8,a\n")), "more wins than fights"));
    EXPECT_TRUE(mentions(refusal(readSeen(game, "fights.duel", "name,seconds\na,3\n")), "no column seems to hold"));
    EXPECT_TRUE(
        mentions(refusal(readSeen(grind(), "journeys.grind", "level,time\n2,30\n")), "hours, minutes or seconds"));
    for (const auto& [csv, cause] :
         {std::pair("Won,Rounds\n1,8\n,10\n1,9\n", "line 3, column Won: it is empty"),
          std::pair("Fight,Outcome\nDuel,win\n,loss\nAmbush,loss\n", "line 3, column Fight: a value is needed"),
          std::pair("Fight,Outcome\nOgre,win\nOgre,loss\nTroll,loss\n", "the project has none of them: Ogre, Troll"),
          std::pair("Outcome,Notes\nwin,\"great\nwin,ok\nloss,the 12\" sword\n",
                    "line 2: the closing quote is missing")})
        EXPECT_TRUE(mentions(refusal(readSeen(game, "fights.duel", csv)), cause));
    EXPECT_TRUE(mentions(refusal(readSeen(grind(), "journeys.grind", "Level,A tester's time\n2,30\n")),
                         "hours, minutes or seconds"));
    EXPECT_TRUE(mentions(refusal(readSeen(grind(), "journeys.grind", "Level,Hours,Minutes\n2,0,30\n3,1,15\n")),
                         "these columns seem to hold the same: Hours, Minutes"));
    EXPECT_EQ(must(readSeen(sample("shooter"), "fights.equal_gear", "battle_time,result\n2026-07-31 09:03:59,win\n"))
                  .fields[u"rows"],
              json(R"([{"outcome": "win"}])"));
    const QByteArray thousands = "Level;Seconds\n2;1.800\n3;3.600\n";
    EXPECT_TRUE(mentions(refusal(readSeen(grind(), "journeys.grind", thousands)), "\"1.800\" is ambiguous"));
    EXPECT_EQ(must(readSeen(grind(), "journeys.grind", thousands, {.decimalMark = u','})).fields[u"rows"],
              json(R"([{"level": 2, "time": 0.5}, {"level": 3, "time": 1}])"));
    EXPECT_TRUE(mentions(refusal(readSeen(sample("shooter"), "fights.equal_gear", "Name,Duration (frames)\na,1680\n")),
                         "no column seems to hold"));
    EXPECT_TRUE(
        mentions(refusal(readSeen(grind(), "journeys.grind", "level,hours\n2,3\n3,1\n")), "level 3 has less time"));
}

TEST(Observations, OnePlayerCannotContradictAJourneyWithNoChanceInIt) {
    const Snapshot steady = with(grind(), {"journeys.grind.activities[1].xp=10"});
    Evaluator evaluator;
    const auto agreement = [&](const QByteArray& rows) {
        return must(compareObserved(evaluator, having(steady, "journeys.grind", "level,minutes\n" + rows), seenId))
            .agreement();
    };
    EXPECT_EQ(agreement("2,30\n3,90\n"), Agreement::Agrees);
    EXPECT_EQ(agreement("3,140\n"), Agreement::CannotTell);
    EXPECT_EQ(agreement("3,70\n3,120\n3,101\n"), Agreement::Agrees);
    EXPECT_EQ(agreement("3,140\n3,150\n3,145\n3,141\n"), Agreement::Contradicts);
    EXPECT_EQ(agreement("40,9000\n"), Agreement::CannotTell);
}

TEST(Observations, FightsAtALevelAreComparedAtThatLevel) {
    const Snapshot game = sample("fenlight");
    const Snapshot seen = having(game, "fights.troop_6", "level,wins,fights\n1,0,30\n30,30,30\n");
    Evaluator evaluator;
    const Comparison comparison = must(compareObserved(evaluator, seen, seenId));
    ASSERT_EQ(comparison.figures.size(), 2U);
    EXPECT_EQ(comparison.figures[1].simulated->value, number("fights.troop_6.at_level(30).win_rate", game));
    EXPECT_EQ(comparison.agreement(), Agreement::Agrees) << comparison.verdict().toStdString();
}

TEST(Observations, AreDrawnOverTheStudysChartsWithTheVerdict) {
    Evaluator evaluator;
    const Snapshot game = having(sample("starter"), "fights.duel", "won,rounds\n1,9\n0,12\n1,9\n1,10\n");
    const ChartData lengths = must(computeChart(evaluator, game, RecordId("duel_length")));
    ASSERT_EQ(lengths.observed.size(), 3U);
    EXPECT_EQ(lengths.observed.front().at, QPointF(9, 0.5));
    EXPECT_TRUE(mentions(lengths.remark, "seen does not contradict"));
    EXPECT_EQ(must(fightChart(evaluator, game, RecordId("duel"), FightChart::Wins)).observed.at(0).at,
              QPointF(0, 0.75));
    const Snapshot journey = project(R"({"charts": {"c": {"kind": "journey", "journeys": ["grind"]}}})",
                                     having(grind(), "journeys.grind", "level,hours\n3,1.5\n"));
    EXPECT_EQ(must(computeChart(evaluator, journey, RecordId("c"))).observed.at(0).at, QPointF(1.5, 3));
}

} // namespace
} // namespace steelyard::test
