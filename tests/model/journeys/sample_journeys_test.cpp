// The journeys of the samples starter, shooter and spice, and what their charts' notes say.

#include "model/charts/chart_data.h"
#include "tests/support/projects.h"

#include "model/charts/chart_list.h"
#include "model/journeys/journey_study.h"
#include <cmath>
#include <numeric>

namespace steelyard::test {
namespace {

JourneyResult sampleTrip(const Snapshot& game, const QString& journey) {
    return *must(Evaluator().run<JourneyStudy>(game, RecordId(journey)));
}

/// A chart's values, by series and then by point. A gap is not a number.
std::vector<std::vector<double>> sampleLines(const Snapshot& game, const QString& chart) {
    Evaluator evaluator;
    std::vector<std::vector<double>> lines;
    const ChartData data = must(computeChart(evaluator, game, RecordId(chart)));
    for (const ChartSeries& series : data.series) {
        std::vector<double>& line = lines.emplace_back();
        for (const ChartPoint& point : series.points)
            line.push_back(point.y.value_or(std::nan("")));
    }
    return lines;
}

double sampleHoursTo(const JourneyResult& trip, double level) {
    return trip.toReach(0, level, Measure::Hours).value_or(std::nan(""));
}

double sampleMoney(const JourneyResult& trip, Flow flow) {
    return trip.median([flow](const PlayerHistory& player) { return player.total.moneyBy(flow); });
}

TEST(StarterAdventure, TakesTheKillsThatTheCurveAsksFor) {
    const JourneyResult trip = sampleTrip(sample("starter"), "adventure");
    // Leaving a level takes 100 × its square. Brigands give 100 XP, and from level 7 the chief gives 300.
    EXPECT_EQ(trip.toReach(0, 7, Measure::Kills), 1 + 4 + 9 + 16 + 25 + 36);
    EXPECT_EQ(trip.toReach(0, 10, Measure::Kills), 91 + std::ceil((49 + 64 + 81) / 3.0));
    // The hero hits on a 7 for 8.5, and has 60 health against a foe who hits on an 11.
    EXPECT_NEAR(trip.powerAt(0, 1).value().value, 0.7 * 8.5 * 60 / 0.5 / 100, 1e-9);
}

TEST(StarterAdventure, ABetterSwordShortensIt) {
    const Snapshot game = sample("starter");
    const JourneyResult plain = sampleTrip(game, "adventure");
    const JourneyResult sharp = sampleTrip(with(game, {"items.longsword.damage=3d8"}), "adventure");
    EXPECT_LT(sampleHoursTo(sharp, 10), 0.8 * sampleHoursTo(plain, 10));
}

TEST(StarterAdventure, TheLastLevelsTakeMostOfTheTimeAndArmorComesEarly) {
    const JourneyResult trip = sampleTrip(sample("starter"), "adventure");
    EXPECT_NEAR(sampleHoursTo(trip, 10), 30, 4);
    EXPECT_LT(sampleHoursTo(trip, 7), sampleHoursTo(trip, 10) / 2);
    for (const QString& gear : QStringList{"Buckler", "Chain shirt"}) {
        const auto mark = std::ranges::find(trip.marks, gear, &TimelineMark::name);
        ASSERT_NE(mark, trip.marks.end());
        EXPECT_LT(mark->hours, 3);
    }
}

TEST(StarterAdventure, DeathsClimbInTheHideout) {
    const std::vector<double> deaths =
        sampleLines(with(sample("starter"), {"journeys.adventure.players=501"}), "adventure_deaths").at(0);
    ASSERT_EQ(deaths.size(), 9U);
    for (const std::size_t level : {1, 4, 5, 6})
        EXPECT_LT(deaths[level - 1], 1) << level;
    for (const std::size_t level : {2, 3})
        EXPECT_NEAR(deaths[level - 1], 1, 0.35) << level;
    EXPECT_GT(deaths[6], 4);
    EXPECT_GT(deaths[7], 1.3 * deaths[6]);
    EXPECT_GT(deaths[8], 1.3 * deaths[7]);
}

/// Points and power do not depend on the fights, which take most of the time.
Snapshot sampleShooterWithoutFights() {
    return with(sample("shooter"), {R"(journeys.sharpshooter.activities=[{"kill_time": 60, "values": {"xp": 100}}])"});
}

TEST(ShooterBuilds, EachSpendsExactlyOnePointALevel) {
    const Snapshot game =
        with(sampleShooterWithoutFights(), {"formulas.pistol_power.text=sum(owner.ranks[perk] for perk in perks)"});
    for (const char* build : {"sharpshooter", "tank", "all_rounder"}) {
        const JourneyResult trip = sampleTrip(game, build);
        for (int level = 1; level <= 21; ++level)
            EXPECT_EQ(trip.powerAt(0, level).value().value, level - 1) << build << level;
    }
}

/// A Gunner with a pistol of 40 damage a second. Pools is the ranks in vitality and strength together.
double sampleGunnerPower(int marksmanship, int criticalShot, int pools, int absorption) {
    const double deals = 40 * (0.5 + 0.05 * marksmanship) * (1.1 + 0.05 * criticalShot);
    return deals * 20 * (30 + pools) / (1 - 0.05 * absorption) / 100;
}

TEST(ShooterBuilds, PowerFollowsFromTheRanks) {
    const auto lines = sampleLines(sampleShooterWithoutFights(), "build_power");
    ASSERT_EQ(lines.size(), 4U);
    for (int points = 0; points <= 20; ++points) {
        const auto at = static_cast<std::size_t>(points);
        const int firstTen = std::min(points, 10);
        // The ranks of the perk at this place among twelve that are taken in turn.
        const auto turn = [points](int place) { return (points + 12 - place) / 12; };
        EXPECT_NEAR(lines[0].at(at), sampleGunnerPower(firstTen, points - firstTen, 0, 0), 1e-9) << points;
        EXPECT_NEAR(lines[1].at(at), sampleGunnerPower(0, 0, points, 0), 1e-9) << points;
        EXPECT_NEAR(lines[2].at(at), sampleGunnerPower(turn(3), turn(4), turn(1) + turn(2), turn(7)), 1e-9) << points;
        // Marksmanship adds most until its tenth rank, a nineteenth, ties with absorption, whose ranks add ever more.
        if (points <= 10 || points == 20) {
            EXPECT_NEAR(lines[3].at(at), sampleGunnerPower(firstTen, 0, 0, points - firstTen), 1e-9) << points;
        } else {
            EXPECT_GT(lines[3].at(at), lines[0].at(at)) << points;
        }
    }
}

TEST(ShooterBuilds, AllTakeAboutFourHoursAndTheTankComesLast) {
    const Snapshot game = sample("shooter");
    const double tank = sampleHoursTo(sampleTrip(game, "tank"), 21);
    EXPECT_LT(tank, 5);
    EXPECT_LT(tank * 3600, 2 * (44 * 60 + 109 * 90)) << "most of the time passes between fights";
    for (const char* build : {"sharpshooter", "all_rounder", "optimiser"}) {
        const JourneyResult trip = sampleTrip(game, build);
        // Levels 1 to 7 take 1,750 XP at 40 a camp, and 1 to 20 take 11,500, the rest at 90 an outpost.
        EXPECT_EQ(trip.length(Measure::Kills), 44 + std::ceil((11'500 - 44 * 40) / 90.0)) << build;
        EXPECT_GT(sampleHoursTo(trip, 21), 3.5) << build;
        EXPECT_LT(sampleHoursTo(trip, 21), tank) << build;
    }
}

/// Spice's campaigns against a target that never fights back and falls to any one shot.
Snapshot sampleShootingRange(const QStringList& changes = {}) {
    const Snapshot game = project(R"({"bodies": {"post": {"slots": ["torso"]}},
        "characters": {"target": {"body": "post"}}})",
                                  sample("spice"));
    return with(game, QStringList{R"(fights.contract.sides[2].members=["target"])", "formulas.attack.text=10000",
                                  "tracks.renown.max_level=100", "journeys.no_upkeep.max_hours=60",
                                  "journeys.no_upkeep.players=1"} +
                          changes);
}

TEST(SpiceCampaign, WithoutSuppliesItEndsWhenThePackIsEmpty) {
    const JourneyResult trip = sampleTrip(sampleShootingRange(), "no_upkeep");
    // The rifle holds 2 slugs and the pack 12. He draws the pistol only while some of its 18 spare rounds are left.
    EXPECT_EQ(trip.length(Measure::Kills), 2 + 12 + 18);
    EXPECT_EQ(trip.estimate(JourneyResult::moneyFlow(false)).value().value, 0);
}

TEST(SpiceCampaign, WithoutRepairsItEndsWhenBothGunsHaveWornOut) {
    const JourneyResult trip = sampleTrip(sampleShootingRange(), "no_repairs");
    EXPECT_EQ(trip.length(Measure::Kills), 90 + 70);
    EXPECT_EQ(sampleMoney(trip, Flow::Repairs), 0);
}

TEST(SpiceCampaign, WearAndAmmoArePaidFor) {
    const JourneyResult trip =
        sampleTrip(sampleShootingRange({"journeys.campaign.until=journey.kills >= 100", "items.pocket_barrier.price=0",
                                        "journeys.campaign.repair_price=2", "journeys.campaign.start_money=1000"}),
                   "campaign");
    // The rifle is below half of 90 after each 46 shots. The vest starts at 20 of 85, and is mended once.
    const double repairs = 2 * (46 + 46 + (85 - 20));
    // He fires 100 slugs, and goes from 2 loaded and 12 spare to 7 and 16, at 3 each.
    const double supplies = 3 * (100 + (7 + 16) - (2 + 12));
    EXPECT_EQ(sampleMoney(trip, Flow::Repairs), repairs);
    EXPECT_EQ(sampleMoney(trip, Flow::Supplies), supplies);
    EXPECT_EQ(trip.players.front().money(), 1000 + 100 * 60 - repairs - supplies);
}

TEST(SpiceCampaign, OnlyFullUpkeepAvoidsAWall) {
    const Snapshot game = sample("spice");
    const JourneyResult kept = sampleTrip(game, "campaign");
    EXPECT_LT(sampleHoursTo(kept, 10), 20);
    EXPECT_TRUE(kept.walls.empty());
    for (const auto& [style, level] : {std::pair("no_repairs", 4), std::pair("no_upkeep", 2)}) {
        const JourneyResult trip = sampleTrip(game, style);
        ASSERT_FALSE(trip.walls.empty()) << style;
        EXPECT_EQ(trip.walls.back().level, level) << style;
        EXPECT_EQ(trip.walls.back().slowdown, 0) << style;
    }
}

TEST(SpiceCampaign, UpkeepTakesFourFifthsOfThePay) {
    std::vector<double> sums;
    for (const std::vector<double>& line : sampleLines(sample("spice"), "campaign_money"))
        sums.push_back(std::abs(std::accumulate(line.begin(), line.end(), 0.0)));
    // Contracts, repairs and supplies. Renown 10 takes 200 × 45 at 100 a contract, and each pays 60.
    ASSERT_EQ(sums.size(), 3U);
    EXPECT_NEAR(sums[0], 90 * 60, 1e-6);
    EXPECT_NEAR((sums[1] + sums[2]) / sums[0], 0.8, 0.05);
    EXPECT_GT(sums[2], sums[1]);
}

} // namespace
} // namespace steelyard::test
