// Currencies, purchases and their policies in a journey.
#include "tests/model/journeys/road.h"

#include "model/charts/economy_charts.h"
#include "model/project/rename.h"

#include <random>

namespace steelyard::test {
namespace {

/// 100 s of 1 gold a second, with nothing to do.
Snapshot idling(const QStringList& changes = {}, const QString& purchases = "{}") {
    return arena(R"({"currencies": {"gold": {"is_money": true, "income": 1}, "gems": {}}, "items": {"key": {}},
        "journeys": {"j": {"lasts": 100, "lasts_unit": "seconds", "buy_policy": "cheapest"}}, "purchases": )" +
                     purchases + u'}',
                 changes);
}

const QString goldEarned = "journeys.j.earned(currencies.gold)";
const QStringList tenDays{"journeys.j.lasts=10", "journeys.j.lasts_unit=days"};

TEST(Currencies, OfflineIncomeHasAShareAndALimit) {
    const Snapshot game = idling(tenDays + QStringList{"journeys.j.hours_per_day=2", "journeys.j.sessions_per_day=2",
                                                       "currencies.gold.every=3600"});
    EXPECT_EQ(texts(goldEarned + "; journeys.j.hours", game), "240 20");
    EXPECT_EQ(number(goldEarned, with(game, {"currencies.gold.offline_share=50%"})), 20 + 110);
    EXPECT_EQ(number(goldEarned, with(game, {"currencies.gold.offline_hours=3"})), 20 + 60);
}

TEST(Currencies, ACapStopsIncomeAndRewardsUnlessItOverflows) {
    const Snapshot game = idling({"currencies.gold.cap=30", "currencies.gold.daily=50"});
    EXPECT_EQ(texts("journeys.j.left(currencies.gold); journeys.j.lost_to_cap(currencies.gold)", game), "30 120");
    EXPECT_EQ(number("journeys.j.left(currencies.gold)", with(game, {"currencies.gold.overflows=true"})), 50);
}

TEST(Currencies, LoginsBringDailyRewardsAndACalendarThatRepeats) {
    const Snapshot game = idling(
        tenDays + QStringList{"journeys.j.hours_per_day=0", "journeys.j.sessions_per_day=7",
                              "currencies.gems.daily=1000", "currencies.gems.per_login=1",
                              R"(journeys.j.daily_rewards=[{"gives": {"gems": 100}}, {}, {"items": {"key": 2}}])",
                              R"(journeys.j.unlocks=[{"name": "Keys", "found": "key", "amount": 6}])"});
    EXPECT_EQ(number("journeys.j.earned(currencies.gems)", game), 10'000 + 70 + 400);
    EXPECT_NEAR(number(R"(journeys.j.days_to_unlock("Keys"))", game), 8, 1e-6);
}

TEST(Currencies, ThePlayerWaitsForWhatATryNeedsOrDoesSomethingElse) {
    const Snapshot game =
        idling({R"(journeys.j.activities=[{"costs": {"gold": 30}, "kill_time": 5, "gives": {"gems": 1}}])"});
    EXPECT_EQ(texts("journeys.j.kills; journeys.j.left(currencies.gold); journeys.j.left(currencies.gems)", game),
              "3 10 3");
    // Tries of 7 s end at 35, 61 and 94, and a paid one follows each.
    EXPECT_EQ(texts("journeys.j.kills; journeys.j.left(currencies.gems)",
                    with(game, {R"(journeys.j.activities[2]={"kill_time": 7})"})),
              "15 3");
    EXPECT_TRUE(mentions(
        text("journeys.j.kills", with(game, {setActivity("kill_time="), setActivity("gives.gold=30")})), "never end"));
    EXPECT_EQ(travelled(with(game, {"currencies.gold.income="})).ending(), JourneyEnding::NothingToDo);
}

TEST(Currencies, AJumpStopsWhereAConditionTurns) {
    const Snapshot game = idling({"journeys.j.lasts=1e9", "journeys.j.until=journey.earned.gold >= 5e8",
                                  R"(journeys.j.unlocks=[{"name": "Rich", "earned": "gold", "amount": 123456.5}])"},
                                 R"({"p": {"limit": 1, "condition": "journey.left.gold >= 777"}})");
    EXPECT_EQ(texts(goldEarned + R"(; journeys.j.seconds_to_unlock("Rich"); journeys.j.seconds_to_buy(purchases.p, 1))",
                    game),
              "500000000 123457 777");
    const Snapshot renamed = must(rename(game, path("currencies.gold"), "coins"));
    EXPECT_EQ(renamed.value(path("journeys.j.until")).text(), "journey.earned.coins >= 5e8");
    EXPECT_EQ(problems(renamed), "");
}

TEST(Purchases, EachPolicyHasItsOwnFirstChoice) {
    const Snapshot game = idling(
        {},
        R"({"dear": {"price": 50, "limit": 1, "income": {"gold": 0.1}}, "cheap": {"price": 10, "limit": 1, "income": {"gold": 0.01}},
        "good": {"price": 20, "limit": 1, "income": {"gold": 1}}})");
    EXPECT_EQ(number("journeys.j.seconds_to_buy(purchases.cheap, 1)", game), 10);
    EXPECT_EQ(number("journeys.j.seconds_to_buy(purchases.good, 1)", with(game, {"journeys.j.buy_policy=payback"})),
              20);
    EXPECT_EQ(number("journeys.j.seconds_to_buy(purchases.dear, 1)", with(game, {"journeys.j.buy_policy=in_order"})),
              50);
    EXPECT_EQ(number("journeys.j.spent(currencies.gold)", with(game, {"journeys.j.buy_policy=none"})), 0);
}

TEST(Purchases, SavingInOneCurrencyDoesNotHoldUpAnother) {
    const Snapshot game = idling(
        {"journeys.j.buy_policy=in_order"},
        R"({"far": {"price": 5, "currency": "gems", "costs": {"gold": 25}}, "near": {"price": 10, "step": 5, "growth": 1.1, "rounding": "up"}})");
    // Beside the 25 that are kept aside: 10, 17 and 25.
    EXPECT_EQ(texts("journeys.j.bought(purchases.near); journeys.j.spent(currencies.gold); "
                    "journeys.j.seconds_to_buy(purchases.near, 1)",
                    game),
              "3 52 35");
    EXPECT_TRUE(mentions(problems(with(game, {"purchases.near.growth=15%"})), "write 1.15"));
}

TEST(Purchases, BoostsAddWithinOnePurchaseAndMultiplyBetweenThem) {
    const Snapshot game = idling(
        {"journeys.j.buy_policy=none"},
        R"({"mine": {"start": 2, "income": {"gold": 2}}, "picks": {"start": 2, "boost": {"gold": 1}, "boost_of": ["mine"]}, "luck": {"start": 1, "boost": {"gold": 0.5}}})");
    EXPECT_EQ(number(goldEarned, game), 100 * (1 + 4 * 3) * 1.5);
    EXPECT_EQ(number(goldEarned, with(game, {"purchases.picks.compounds=true"})), 100 * (1 + 4 * 4) * 1.5);
}

TEST(Purchases, AResetPaysInPointsThatRaiseTheIncome) {
    const Snapshot game = idling(
        {"currencies.gems.boost.gold=10%"},
        R"({"ascend": {"limit": 1, "condition": "journey.left.gold >= 50", "gives": {"gems": "journey.left.gold / 5"}, "resets_currencies": ["gold"]}})");
    EXPECT_EQ(texts(goldEarned + "; journeys.j.left(currencies.gold); journeys.j.left(currencies.gems)", game),
              "150 100 10");
    EXPECT_TRUE(mentions(problems(with(game, {"currencies.gems.income=1"})), "income of its own"));
}

TEST(Purchases, OneRaisesACapAndOneRaisesTheStatsThatFightsUse) {
    EXPECT_EQ(
        number("journeys.j.left(currencies.gold)",
               idling({"currencies.gold.cap=20"}, R"({"vault": {"price": 20, "limit": 1, "cap": {"gold": 45}}})")),
        65);
    const Snapshot game =
        road({"journeys.j.character=a", setActivity("fight=f"), setActivity("kill_time=0"), setActivity("income=5"),
              "journeys.j.round_time=3600", "journeys.j.buy_policy=cheapest"},
             R"({"purchases": {"drill": {"price": 5, "limit": 2, "modifiers": [{"stat": "power", "amount": 20}]}}})");
    EXPECT_EQ(number("journeys.j.hours", game), 10 + 4 + 8 * 2);
}

TEST(Currencies, ShopsRepairsAndDeathsTakeAnyCurrencyOrItem) {
    const Snapshot game = road(
        {"journeys.j.character=a", "journeys.j.gear_policy=best", "journeys.j.power_stat=power", "journeys.j.shop=club",
         setActivity("gives.gems=3"), setActivity("income=100")},
        R"({"currencies": {"gems": {}}, "containers": {"own": {"item": "club"}, "kits": {"item": "kit", "count": 3}}, "inventories": {"bag": {"contents": ["kits"]}},
        "items": {"kit": {"price": 7}, "club": {"kind": "arm", "price": 10, "currency": "gems", "durability": 100, "repair_item": "kit", "modifiers": [{"stat": "power", "amount": 15}]}}})");
    EXPECT_EQ(texts("journeys.j.left(currencies.gems); journeys.j.money", game), "20 1000");
    const Snapshot worn =
        with(game, {"characters.a.equipment.hand=own", "characters.a.inventory=bag", "abilities.strike.slot=hand",
                    "abilities.strike.wear=1", setActivity("fight=f"), "journeys.j.carry_over=true",
                    "journeys.j.repair_below=100%", "journeys.j.repair_price=0.5", "journeys.j.repair_currency=gems"});
    // Each fight takes four blows.
    EXPECT_EQ(number("journeys.j.spent(currencies.gems)", worn), 20);
    const Snapshot mended = with(worn, {"journeys.j.repair_per_item=2"});
    EXPECT_EQ(texts("journeys.j.spent(currencies.gems); journeys.j.spent(items.kit)", mended), "0 3");
    EXPECT_EQ(economyNotes(travelled(mended)).at(2).text, "The player runs short of kit for repairs.");
    EXPECT_EQ(texts("journeys.j.spent(items.kit); journeys.j.money", with(mended, {"journeys.j.supplies.kit=3"})),
              "20 860");
    EXPECT_EQ(
        number(
            "journeys.j.left(currencies.gems)",
            idling({"currencies.gems.start=25",
                    R"(journeys.j.activities=[{"kill_time": 30, "death_chance": 1, "death_costs": {"gems": 10}}])"})),
        0);
}

TEST(Currencies, AMaterialThatFightsUseIsOneStock) {
    const Snapshot game = road(
        {"journeys.j.character=a", setActivity("fight=f"), "journeys.j.carry_over=true", "characters.a.inventory=bag",
         "journeys.j.buy_policy=cheapest", R"(characters.a.priorities=[{"item": "bomb"}, {"ability": "strike"}])",
         "journeys.j.round_time=3600", setActivity("kill_time=0")},
        R"({"items": {"bomb": {"effects": [{"do": "damage", "amount": 100}]}}, "containers": {"bombs": {"item": "bomb", "count": 6}},
        "inventories": {"bag": {"contents": ["bombs"]}}, "purchases": {"trade": {"limit": 1, "materials": {"bomb": 4}}}})");
    // Two bombs are left for the ten fights.
    EXPECT_EQ(texts("journeys.j.hours; journeys.j.spent(items.bomb); journeys.j.left(items.bomb)", game), "82 6 0");
}

TEST(Currencies, WhatIsNeededAndNeverComesIsNamed) {
    const std::vector<EconomyNote> notes = economyNotes(
        travelled(idling({"currencies.gold.income=", "currencies.gems.income=1"}, R"({"p": {"price": 5}})")));
    ASSERT_EQ(notes.size(), 3U);
    EXPECT_EQ(notes[1].text, "gold is needed, but no player gets any.");
    EXPECT_EQ(notes[2].place, path("purchases.p"));
}

TEST(Currencies, ATableOfYourOwnWithThatNameStaysYours) {
    const Snapshot game = project(
        R"({"@tables": {"currencies": {"label": "Coins", "fields": [{"id": "income", "type": "text"}]}, "purchases": {"label": "Bought"}, "recipes": {"label": "Soups"}},
        "currencies": {"euro": {"income": "none"}}, "purchases": {"x": {}}, "recipes": {"broth": {}}})",
        road({setActivity("income=5")}));
    EXPECT_EQ(problems(game), "");
    EXPECT_EQ(texts("journeys.j.money; currencies.euro.income", game), "50 none");
}

TEST(Currencies, ChartsShowTheBalanceTheFlowsAndTheMilestones) {
    const Snapshot game = idling({"journeys.j.lasts=360"}, R"({"p": {"price": 100, "limit": 2}})");
    const Journeys played{std::make_shared<const JourneyResult>(travelled(game))};
    const ChartData balance = must(economyChart(played, JourneyChart::Balance, {}));
    EXPECT_EQ(balance.series.front().points.at(150).y, 50);
    EXPECT_EQ(balance.series.front().points.back().y, 160);
    const ChartData flows = must(economyChart(played, JourneyChart::Flows, {}));
    EXPECT_EQ(flows.categories, (QStringList{"Income", "p"}));
    EXPECT_EQ(flows.series.front().points.back().y, -200);
    EXPECT_EQ(must(economyChart(played, JourneyChart::Milestones, {})).series.front().points.front().y, 100);
    EXPECT_TRUE(economyNotes(*played.front()).empty());
    EXPECT_EQ(economyNotes(travelled(with(game, {"purchases.p.limit=1"}))).at(0).text,
              "gold piles up: 72% of it is never spent, and 260 is left at the end.");
}

Snapshot randomEconomy(std::mt19937& random) {
    const auto pick = [&random](const QStringList& texts) {
        return texts[static_cast<qsizetype>(random() % texts.size())];
    };
    const auto currency = [&] { return pick({"gold", "gems", "energy"}); };
    QStringList changes{"journeys.j.lasts=" + pick({"2", "5"}),
                        "journeys.j.hours_per_day=" + pick({"0", "0.3", "uniform(0.1, 0.5)"}),
                        "journeys.j.sessions_per_day=" + pick({"1", "3", "7"}),
                        "journeys.j.buy_policy=" + pick({"cheapest", "payback", "in_order"}),
                        setActivity("gives." + currency() + "=1d4"),
                        setActivity("death_costs." + currency() + "=3"),
                        setActivity("cost=" + pick({"0", "2"})),
                        "upgrades.u.ladder[1].currency=" + currency(),
                        "recipes.r.currency=" + currency(),
                        "items.ore.currency=" + currency()};
    for (const QString id : {"gold", "gems", "energy"}) {
        for (const QString& setting :
             {"start=" + pick({"0", "40"}), "cap=" + pick({"", "60", "500"}), "income=" + pick({"0.7", "1"}),
              "every=" + pick({"77.7", "600"}), "daily=" + pick({"", "45"}), "offline_share=" + pick({"0", "0.5", ""}),
              "offline_hours=" + pick({"", "2"}), "overflows=" + pick({"true", "false"})})
            changes << "currencies." + id + u'.' + setting;
    }
    for (const QString id : {"p", "q"}) {
        for (const QString& setting :
             {"price=" + pick({"5", "12.5"}), "currency=" + currency(), "growth=" + pick({"1.3", "2"}),
              pick({"income.", "cap.", "gives."}) + currency() + "=0.4", "resets_currencies=" + pick({"", "", "gems"}),
              "loot=" + pick({"", "t"})})
            changes << "purchases." + id + u'.' + setting;
    }
    return arena(
        R"({"currencies": {"gold": {"is_money": true}, "gems": {}, "energy": {}}, "purchases": {"p": {}, "q": {}},
        "items": {"ore": {"price": 3}, "bar": {}, "ring": {"sell_price": 2}},
        "loot": {"t": {"entries": [{"item": "ore", "chance": 0.5}, {"currency": "gems", "chance": 0.2, "max_count": 3}, {"item": "ring", "chance": 0.1}]}},
        "recipes": {"r": {"inputs": {"bar": 1}, "outputs": {"ring": 1}, "fee": 4, "chance": 0.7}, "s": {"inputs": {"ore": 5}, "outputs": {"bar": 3}}},
        "upgrades": {"u": {"break_price": 9, "ladder": [{"price": 2}, {"chance": 0.4, "on_failure": "break", "materials": {"ore": 1}}]}},
        "journeys": {"j": {"players": 6, "buys": [{"purchase": "p"}, {"upgrade": "u"}, {"recipe": "r", "up_to": 8}, {"purchase": "q"}],
            "activities": [{"costs": {"energy": 6}, "kill_time": "10 * 1d6", "death_chance": 0.1, "loot": "t"}]}}})",
        changes);
}

TEST(Currencies, TheStartPlusIncomeLessSpendingIsTheBalanceInRandomEconomies) {
    std::mt19937 random = seeded(11);
    double bought = 0;
    for (int game = 0; game < 60; ++game) {
        const Snapshot project = randomEconomy(random);
        const JourneyResult result = travelled(project, 1);
        const std::vector<PlannedResource>& resources = result.plan->economy.resources;
        for (const PlayerHistory& player : result.players) {
            for (std::size_t index = 0; index < resources.size(); ++index) {
                std::array<double, 2> flows{};
                for (std::size_t source = 0; source < result.plan->economy.sources.size(); ++source) {
                    flows[0] += player.flows[(source * resources.size() + index) * 2];
                    flows[1] += player.flows[(source * resources.size() + index) * 2 + 1];
                }
                const Holding& held = player.holdings[index];
                EXPECT_NEAR(resources[index].start + flows[0] - flows[1], held.left, 1e-8) << game;
                EXPECT_NEAR(flows[0], held.earned, 1e-8) << game;
                EXPECT_NEAR(flows[1], held.spent, 1e-8) << game;
                EXPECT_TRUE(resources[index].overflows || held.left <= held.cap + 1e-9) << game;
            }
            bought += player.offers[2].bought * player.offers[3].bought;
        }
        EXPECT_EQ(travelled(project, 2).players.back().flows, result.players.back().flows) << game;
    }
    EXPECT_GT(bought, 0);
}

TEST(Purchases, JumpingAgreesWithPlayingEverySecond) {
    std::mt19937 random = seeded(12);
    for (int game = 0; game < 50; ++game) {
        std::array<double, 3> prices{};
        std::array<double, 3> incomes{};
        QStringList purchases;
        for (std::size_t index = 0; index < prices.size(); ++index) {
            prices[index] = 5.0 + static_cast<double>(random() % 200);
            incomes[index] = static_cast<double>(1 + random() % 16) / 8;
            purchases << QString(R"("p%1": {"price": %2, "growth": 1.25, "income": {"gold": %3}})")
                             .arg(index)
                             .arg(prices[index])
                             .arg(incomes[index]);
        }
        const auto every = static_cast<int>(1 + random() % 3);
        double gold = 0;
        double income = 1;
        for (int second = every; second <= 2000; second += every) {
            gold += income;
            for (double* cheapest = std::ranges::min_element(prices); *cheapest <= gold;
                 cheapest = std::ranges::min_element(prices)) {
                gold -= std::exchange(*cheapest, *cheapest * 1.25);
                income += incomes[cheapest - prices.data()];
            }
        }
        const Snapshot project = idling({"journeys.j.lasts=2000", "currencies.gold.every=" + QString::number(every)},
                                        u'{' + purchases.join(u',') + u'}');
        EXPECT_NEAR(number("journeys.j.left(currencies.gold)", project), gold, 1e-7) << game;
    }
}

} // namespace
} // namespace steelyard::test
