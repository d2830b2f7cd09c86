#include "tests/model/journeys/road.h"

#include "model/economy/random_gear_study.h"

#include <random>

namespace steelyard::test {
namespace {

Snapshot rolling(const QStringList& changes = {}) {
    return road(changes, R"({"items": {"axe": {"kind": "arm", "damage": 10}}, "containers": {"own": {"item": "axe"}},
        "affixes": {"keen": {"group": "edge", "tier": 2, "weight": 3, "field": "damage", "low": 1, "high": 4},
                    "cruel": {"group": "Edge ", "tier": 1, "item_level": 10, "stat": "power", "low": 11, "high": 20},
                    "hale": {"weight": 4, "stat": "health", "operation": "percent", "low": 0.1, "high": 0.2},
                    "of_ash": {"side": "suffix", "weight": 2, "resist": "fire", "low": 5},
                    "of_wool": {"side": "suffix", "kinds": ["garb"]}},
        "random_gear": {"g": {"item": "axe", "fewest": 2, "most": 2}}})");
}

TEST(RandomGear, AffixesAreDrawnByWeightWithNoGroupTwice) {
    // The groups weigh 4, 4 and 2.
    const double edge = 0.4 + 0.4 * 4 / 6 + 0.2 * 4 / 8;
    EXPECT_NEAR(number("random_gear.g.odds(affixes.cruel)", rolling()), edge / 4, 1e-15);
    EXPECT_EQ(number("random_gear.g.odds(affixes.of_wool)", rolling()), 0);
    EXPECT_EQ(number("random_gear.g.odds(affixes.cruel)", rolling({"random_gear.g.item_level=9"})), 0);
    EXPECT_NEAR(number("random_gear.g.odds(affixes.of_ash)", rolling({"random_gear.g.max_prefixes=1"})), 1, 1e-15);
    EXPECT_NEAR(number("random_gear.g.odds(affixes.cruel)", rolling({"random_gear.g.fewest=1"})), (0.4 + edge) / 2 / 4,
                1e-15);
}

TEST(RandomGear, AWantedRollTakesBetterTiersAndALeastValue) {
    const Snapshot game = rolling({R"(random_gear.g.wanted=[{"affix": "keen", "at_least": 4}, {"affix": "of_ash"}])"});
    // A quarter of the edges are cruel, and a quarter of the keen ones roll 4.
    const double odds = (0.4 * 2 / 6 + 0.2 * 4 / 8) * (0.25 + 0.75 / 4);
    EXPECT_NEAR(number("random_gear.g.wanted_odds", game), odds, 1e-15);
    EXPECT_NEAR(number("random_gear.g.mean_tries", game), 1 / odds, 1e-12);
    EXPECT_EQ(number("random_gear.g.tries_for(90%)", game), std::ceil(std::log(0.1) / std::log(1 - odds)));
    EXPECT_TRUE(mentions(problems(with(game, {"random_gear.g.wanted[2].affix=cruel"})), "only one of a group"));
}

TEST(RandomGear, ExactAndSampledOddsAgreeOnRandomPools) {
    constexpr int rolls = 4000;
    std::mt19937 random = seeded(9);
    const auto below = [&random](int count) { return static_cast<int>(random() % count); };
    for (int game = 0; game < 40; ++game) {
        AffixPool pool{.groups = 6, .fewest = below(3), .most = 2 + below(4), .mostOnSide = {1 + below(3), below(3)}};
        WantedRoll wanted{std::vector<std::size_t>{0, 1}};
        for (int index = 0; index < 12; ++index) {
            pool.affixes.push_back({RecordId(QString::number(index)), static_cast<std::size_t>(index % 6),
                                    static_cast<AffixSide>(below(2)), 0, 1.0 + below(3), 1, 1, 3});
            wanted.goodValues.push_back(index % 6 < 2 ? below(4) : 0);
        }
        SampledChance chance(Seed{4}, 1);
        std::vector<double> seen(pool.affixes.size() + 1);
        for (int roll = 0; roll < rolls; ++roll) {
            const std::vector<RolledAffix> item = pool.roll(chance, {});
            std::set<int> groups;
            for (const RolledAffix& rolled : item) {
                ++seen[rolled.affix.text().toInt()];
                ASSERT_TRUE(groups.insert(rolled.affix.text().toInt() % 6).second);
            }
            seen.back() += wanted.isMetBy(pool, item) ? 1 : 0;
        }
        std::vector<double> odds = *oddsOfAffixes(pool, {});
        odds.push_back(*oddsOfRoll(pool, wanted, {}));
        for (std::size_t index = 0; index < odds.size(); ++index)
            EXPECT_NEAR(seen[index], odds[index] * rolls, 4.5 * std::sqrt(odds[index] * rolls)) << game << ' ' << index;
    }
}

TEST(RandomGear, TooManyGroupsAreSampledWithAMargin) {
    QStringList affixes;
    for (int index = 1; index <= 60; ++index)
        affixes << QString(R"("a%1": {"weight": %2})").arg(index).arg(1000 + index * 0.01);
    const Snapshot game =
        project(R"({"affixes": {)" + affixes.join(u',') + R"(}, "random_gear": {"g": {"fewest": 6, "most": 6}}})");
    const Answer odds = must(Evaluator(std::make_shared<SimulationCache>(), {.runs = 200})
                                 .evaluate(game, {"random_gear.g.odds(affixes.a7)"}));
    EXPECT_GT(odds.margin, 0);
    EXPECT_NEAR(odds.value.number(), 0.1, 2 * odds.margin);
}

TEST(RandomGear, ARollActsOnItsContainerAndGivesTheSpreadOfPower) {
    const Snapshot worn =
        rolling({"characters.a.equipment.hand=own",
                 R"(containers.own.affixes={"keen": 3, "cruel": 12, "hale": 0.2, "of_ash": 5})", limitOf(1)});
    EXPECT_EQ(texts("containers.own.total.damage; characters.a.sheet.health; characters.a.slot_resists.hand.fire; "
                    "fights.f.damage_dealt",
                    worn),
              "13 120 5 22");
    const Snapshot game = rolling(
        {"random_gear.g.most=1", "random_gear.g.fewest=1", "random_gear.g.character=a", "random_gear.g.stat=health"});
    const Answer mean = must(Evaluator().evaluate(game, {"random_gear.g.mean_power"}));
    EXPECT_NEAR(mean.value.number(), 100 + 0.4 * 15, 2 * mean.margin);
    EXPECT_NEAR(number("random_gear.g.power_for(100%) - random_gear.g.power_for(50%)", game), 20, 1e-9);
    EXPECT_EQ(number("random_gear.g.power_for(100%)", with(game, {"random_gear.g.power=item.damage"})), 14);
}

TEST(RandomGear, AJourneysDropsRollByTheItemLevelAndTheBestIsWorn) {
    const Snapshot game =
        project(R"({"loot": {"t": {"entries": [{"item": "axe", "rolled_as": "g", "count": 40}]}}})",
                rolling({"journeys.j.character=a", "journeys.j.gear_policy=best", "journeys.j.power_stat=power",
                         setActivity("loot=t"), "random_gear.g.affixes=keen, cruel"}));
    EXPECT_EQ(number("journeys.j.power_at(tracks.xp, 5)", game), 20);
    EXPECT_EQ(number("journeys.j.power_at(tracks.xp, 5)", with(game, {setActivity("item_level=player.xp")})), 0);
}

} // namespace
} // namespace steelyard::test
