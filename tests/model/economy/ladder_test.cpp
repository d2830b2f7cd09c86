#include "tests/model/journeys/road.h"

#include "model/game/ladder.h"

#include <numbers>
#include <random>

namespace steelyard::test {
namespace {

Snapshot laddered(const QString& rungs, const QStringList& changes = {}) {
    return road(
        changes,
        R"({"currencies": {"gold": {"is_money": true}, "dust": {}}, "items": {"axe": {"kind": "arm", "damage": 10}, "stone": {}},
        "containers": {"own": {"item": "axe", "upgrades": ["u"]}},
        "upgrades": {"glow": {"modifiers": [{"stat": "power", "amount": 100}]},
                     "u": {"changes": [{"field": "damage", "amount": 2}], "modifiers": [{"stat": "power", "amount": 1}],
                           "resists": {"fire": 3}, "ladder": )" +
            rungs + "}}}");
}

TEST(Ladder, AFailureThatDoesNothingMakesEachLevelGeometric) {
    const Snapshot game =
        laddered(R"([{"chance": 0.5, "price": 10}, {"chance": 0.1, "price": 30, "materials": {"stone": 2}}])");
    EXPECT_NEAR(number("upgrades.u.mean_tries(2)", game), 12, 1e-12);
    EXPECT_NEAR(number("upgrades.u.mean_cost(2)", game), 20 + 300, 1e-10);
    EXPECT_NEAR(number("upgrades.u.mean_cost(2, items.stone)", game), 20, 1e-12);
    // 0.9 ^ 22 is the first power below a tenth.
    EXPECT_EQ(number("upgrades.u.cost_for(2, 90%, items.stone)", game), 2 * 22);
    EXPECT_EQ(
        texts("upgrades.u.within(2, 2); upgrades.u.mean_tries(0); upgrades.u.mean_cost(1, currencies.dust)", game),
        "0.05 0 0");
    EXPECT_TRUE(mentions(text("upgrades.u.mean_tries(3)", game), "levels 0 to 2"));
}

TEST(Ladder, ABreakStartsAgainAndCostsANewItem) {
    const Snapshot game = laddered(R"([{"price": 1}, {"chance": 0.25, "on_failure": "break", "price": 10}])",
                                   {"upgrades.u.break_price=100"});
    EXPECT_NEAR(number("upgrades.u.mean_tries(2)", game), 8, 1e-12);
    EXPECT_NEAR(number("upgrades.u.mean_breaks(2)", game), 3, 1e-12);
    EXPECT_NEAR(number("upgrades.u.mean_cost(2)", game), 4 * 11 + 300, 1e-10);
    EXPECT_EQ(number("upgrades.u.cost_for(2, 50%)", game), 3 * 11 + 200);
}

TEST(Ladder, PityCountsFailuresInARow) {
    EXPECT_NEAR(number("upgrades.u.mean_tries(1)", laddered(R"([{"chance": 0.2, "rises_by": 0.4}])")),
                1 + 0.8 + 0.8 * 0.4, 1e-12);
    const Snapshot game = laddered(R"([{"chance": 0, "guarantee": 5}, {"chance": 0}])");
    EXPECT_EQ(texts("upgrades.u.mean_tries(1); upgrades.u.tries_for(1, 100%)", game), "5 5");
    EXPECT_TRUE(mentions(text("upgrades.u.median_tries(2)", game), "never reached"));
}

TEST(Ladder, OneThatTakesMillionsOfTriesKeepsItsDigits) {
    const QStringList rungs(12, R"({"chance": 0.25, "on_failure": "reset"})");
    const Snapshot game = laddered(u'[' + rungs.join(u',') + u']');
    // The wait for a run of twelve.
    const double mean = (std::pow(4, 12) - 1) / 0.75;
    EXPECT_NEAR(number("upgrades.u.mean_tries(12)", game), mean, mean * 1e-12);
    EXPECT_NEAR(number("upgrades.u.median_tries(12)", game), mean * std::log(2), 12);
}

TEST(Ladder, ExactAndSampledTriesAndCostsAgree) {
    constexpr int players = 3000;
    std::mt19937 random = seeded(20);
    const auto pick = [&random](const std::vector<double>& values) { return values[random() % values.size()]; };
    for (int game = 0; game < 40; ++game) {
        Ladder ladder{.mostFailures = 10};
        for (int level = 0; level < 4; ++level)
            ladder.rungs.push_back({pick({1, 0.8, 0.5}), static_cast<OnFailure>(random() % 4), pick({0, 0.3}),
                                    pick({0, 0.1}), static_cast<int>(pick({0, 3})),
                                    Amounts{Amount{Path(), pick({0, 10, 25, 17.31 * std::numbers::pi})}},
                                    Amounts{Amount{Path(), 100}}});
        const Wait tries = ladder.tries(4);
        const Wait cost = ladder.cost(4, {});
        std::array<std::vector<double>, 2> seen;
        for (int player = 0; player < players; ++player) {
            seen[0].push_back(0);
            seen[1].push_back(0);
            // The rules again, from the manual.
            for (int level = 0, failures = 0; level < 4; ++seen[0].back()) {
                const Ladder::Rung& rung = ladder.rungs[level];
                const auto happens = [&random](double odds) { return std::uniform_real_distribution()(random) < odds; };
                seen[1].back() += rung.cost.front().amount;
                if (happens(rung.chance + failures * rung.risesBy) ||
                    (rung.guarantee > 0 && failures + 1 >= rung.guarantee)) {
                    ++level;
                    failures = 0;
                } else if (rung.onFailure == OnFailure::Break || happens(rung.breakShare)) {
                    level = failures = 0;
                    seen[1].back() += 100;
                } else {
                    ++failures;
                    level = std::array{level, std::max(0, level - 1), 0}[static_cast<std::size_t>(rung.onFailure)];
                }
            }
        }
        for (const auto& [wait, values] : {std::pair(tries, seen[0]), std::pair(cost, seen[1])}) {
            EXPECT_NEAR(std::accumulate(values.begin(), values.end(), 0.0) / players, wait.mean,
                        4.5 * wait.mean / std::sqrt(players) + 1e-9)
                << game;
            for (const double share : {0.5, 0.9}) {
                const double slack = wait.isRounded ? 3 * wait.unit : 1e-6;
                const auto shareUpTo = [&values](double most) {
                    return static_cast<double>(
                               std::ranges::count_if(values, [most](double it) { return it <= most; })) /
                           players;
                };
                EXPECT_GE(shareUpTo(wait.quantile(share) + slack), share - 0.04) << game;
                EXPECT_LE(shareUpTo(wait.quantile(share) - slack), share + 0.04) << game;
            }
        }
    }
}

TEST(Ladder, AContainersLevelActsOnTheItemTheStatsAndTheFight) {
    const Snapshot game = laddered(R"([{}, {}, {"effect": 10, "adds": "glow"}])",
                                   {"characters.a.equipment.hand=own", "abilities.strike.slot=hand",
                                    "abilities.strike.effects[1].amount=weapon.damage + owner.power",
                                    "characters.b.stats.health=500", limitOf(1)});
    const QString seen = "containers.own.total.damage; characters.a.sheet.power; characters.a.slot_resists.hand.fire; "
                         "fights.f.damage_dealt";
    EXPECT_EQ(texts(seen, game), "10 0 0 10");
    EXPECT_EQ(texts(seen, with(game, {"containers.own.upgrade_levels.u=2"})), "14 2 6 16");
    EXPECT_EQ(texts(seen, with(game, {"containers.own.upgrade_levels.u=3"})), "30 110 30 140");
    // Gear that can break comes and goes in a fight.
    EXPECT_EQ(texts(seen, with(game, {"containers.own.upgrade_levels.u=2", "items.axe.durability=5"})), "14 2 6 16");
    EXPECT_TRUE(mentions(problems(with(game, {"containers.own.upgrade_levels.u=4"})), "levels 0 to 3"));
}

TEST(Ladder, AJourneyClimbsItAndFightsBetter) {
    const Snapshot game = laddered(R"([{"price": 5, "effect": 10}, {"price": 5, "effect": 40}])",
                                   {"characters.a.equipment.hand=own", "journeys.j.character=a", setActivity("fight=f"),
                                    setActivity("kill_time=0"), setActivity("income=5"), "journeys.j.round_time=3600",
                                    "journeys.j.buy_policy=in_order", R"(journeys.j.buys=[{"upgrade": "u"}])"});
    // Blows of 10, then 20, and then eight fights with blows of 50.
    EXPECT_EQ(texts("journeys.j.hours; journeys.j.owned(upgrades.u); journeys.j.hours_to_buy(upgrades.u, 2); "
                    "journeys.j.spent(currencies.gold)",
                    game),
              "31 2 15 10");
    EXPECT_EQ(
        texts("journeys.j.hours; journeys.j.bought(upgrades.u)", with(game, {"containers.own.upgrade_levels.u=1"})),
        "23 1");
}

TEST(Ladder, AJourneysPlayersPayWhatTheExactOddsSay) {
    const Snapshot game = laddered(
        R"([{"price": 1}, {"chance": 0.5, "on_failure": "drop", "price": 2}, {"chance": 0.25, "on_failure": "drop", "price": 4}])",
        {"currencies.gold.start=100000", "journeys.j.players=4000", "journeys.j.buy_policy=cheapest",
         R"(journeys.j.buys=[{"upgrade": "u"}])"});
    const Estimate spent = travelled(game).mean([](const PlayerHistory& it) { return it.holdings.front().spent; });
    EXPECT_NEAR(spent.value, 37, 2 * spent.margin);
    EXPECT_NEAR(number("upgrades.u.mean_cost(3)", game), 37, 1e-10);
}

} // namespace
} // namespace steelyard::test
