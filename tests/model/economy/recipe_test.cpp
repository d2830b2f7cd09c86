#include "tests/model/journeys/road.h"

#include "model/inspection/recipe_report.h"
#include "tests/support/exchange.h"

namespace steelyard::test {
namespace {

Snapshot smithy(const QStringList& changes = {}) {
    return road(changes, R"({"currencies": {"gold": {"is_money": true}, "gems": {"worth": 10}},
        "items": {"ore": {"price": 4}, "ingot": {}, "sword": {"sell_price": 30}, "slag": {}},
        "recipes": {"forge": {"outputs": {"sword": 1}, "inputs": {"ingot": 2}, "fee": 5}, "smelt": {"outputs": {"ingot": 1}, "inputs": {"ore": 3}}}})");
}

QString loopsOf(const Snapshot& game) {
    Evaluator evaluator;
    QStringList sentences;
    for (const MoneyLoop& loop : must(recipeReport(evaluator, game)).loops)
        sentences << loop.sentence;
    return sentences.join(u'\n');
}

TEST(Recipes, TheCheapestWayIsChosenAtEachStep) {
    EXPECT_EQ(number("items.sword.cheapest_cost", smithy()), 29);
    EXPECT_EQ(number("items.sword.cheapest_cost", smithy({"items.ingot.price=10"})), 25);
    EXPECT_EQ(number("items.sword.cheapest_cost", smithy({"items.ingot.price=10", "items.ingot.not_sold=true"})), 29);
    EXPECT_EQ(number("items.sword.cheapest_cost", smithy({"items.ingot.price=1", "items.ingot.currency=gems"})), 25);
    EXPECT_EQ(
        number("items.sword.cheapest_cost", smithy({"recipes.smelt.outputs.ingot=4", "recipes.forge.chance=50%"})), 22);
    EXPECT_EQ(number("with(items.ore.price = 1, items.sword.cheapest_cost) + items.sword.cheapest_cost", smithy()),
              11 + 29);
    EXPECT_TRUE(mentions(text("items.sword.cheapest_cost", smithy({"items.ore.price="})), "ore cannot be had"));
}

TEST(Recipes, GatheringTakesTheQuickestSourceAndTheTimeToMake) {
    const Snapshot game = smithy({"items.ore.gather_time=20", "recipes.smelt.time=5"});
    EXPECT_EQ(texts("items.sword.time_to_gather; items.sword.cheapest_cost", game), "130 29");
    const Snapshot mined = project(
        R"({"loot": {"vein": {"opening_time": 10, "entries": [{"item": "ore", "chance": 0.5, "count": 4}]}}})", game);
    EXPECT_EQ(number("items.sword.time_to_gather", mined), 40);
    EXPECT_EQ(number("items.sword.cheapest_cost", with(mined, {"items.ore.price="})), 5);
}

TEST(Recipes, ASwordThatSellsForMoreThanItCostsIsALoop) {
    EXPECT_EQ(loopsOf(smithy()), "A loop gains 1 gold each time round: buy ore, make smelt, make forge, sell "
                                 "sword. It costs 29 and brings 30.");
    EXPECT_EQ(loopsOf(smithy({"items.sword.sell_price=29"})), "");
    EXPECT_EQ(loopsOf(smithy({"items.ore.not_sold=true", "items.ore.gather_time=1"})), "");
    EXPECT_EQ(loopsOf(smithy({"recipes.forge.currency=gems"})), "");
    EXPECT_TRUE(mentions(
        loopsOf(smithy({"items.sword.sell_price=29", "recipes.smelt.outputs.slag=1", "items.slag.sell_price=1"})),
        "gains 2 gold"));
    EXPECT_TRUE(mentions(loopsOf(smithy({"items.sword.sell_price=", "items.ore.sell_price=5"})), "buy ore, sell ore"));
}

TEST(Recipes, SalvageAndExchangesThatGiveBackMoreAreLoopsAndNeverACheaperWay) {
    const Snapshot game = project(R"({"recipes": {"melt": {"inputs": {"sword": 1}, "outputs": {"ingot": 3}}}})",
                                  smithy({"items.sword.sell_price=", "items.ore.price=", "recipes.forge.fee="}));
    EXPECT_EQ(loopsOf(game).count("A loop"), 1);
    EXPECT_EQ(loopsOf(with(game, {"recipes.melt.outputs.ingot=2"})), "");
    EXPECT_EQ(number("items.sword.cheapest_cost", with(game, {"items.ore.price=4"})), 24);
    const Snapshot exchange = project(
        R"({"recipes": {"buy": {"fee": 10, "gives": {"gems": 1}}, "sell": {"fee": 1, "currency": "gems", "gives": {"gold": 11}}}})",
        smithy({"items.sword.sell_price="}));
    EXPECT_EQ(loopsOf(exchange).count("A loop"), 1);
    EXPECT_EQ(loopsOf(with(exchange, {"recipes.sell.gives.gold=10"})), "");
}

TEST(Recipes, AJourneyUsesWhatDropsAndMakesOrBuysTheRest) {
    const Snapshot game =
        project(R"({"loot": {"rock": {"entries": [{"item": "ore"}]}}})",
                smithy({setActivity("loot=rock"), setActivity("income=2"), "journeys.j.buy_policy=in_order",
                        R"(journeys.j.buys=[{"recipe": "forge", "up_to": 1}])"}));
    // After five kills it has five ore and 10 gold, and needs one more ore and the fee.
    EXPECT_EQ(texts("journeys.j.seconds_to_buy(recipes.forge, 1); journeys.j.spent(currencies.gold); "
                    "journeys.j.left(items.ore); journeys.j.left(currencies.gold)",
                    game),
              "300 9 5 41");
    EXPECT_EQ(texts("journeys.j.seconds_to_buy(recipes.forge, 1); journeys.j.spent(currencies.gold)",
                    with(game, {"items.ore.not_sold=true"})),
              "360 5");
    EXPECT_TRUE(mentions(text("journeys.j.kills", with(game, {"journeys.j.buys[1].up_to="})), "bought without end"));
}

TEST(Recipes, AJourneyFollowsThePriceOfAMaterialsMaterial) {
    const Snapshot game = smithy({"currencies.gold.start=100", R"(journeys.j.buys=[{"recipe": "forge", "up_to": 1}])"});
    EXPECT_EQ(texts("journeys.j.spent(currencies.gold); with(items.ore.price = 1, journeys.j.spent(currencies.gold)); "
                    "with(recipes.smelt.inputs.ore = 5, journeys.j.spent(currencies.gold))",
                    game),
              "29 11 45");
}

TEST(Recipes, ComeFromASheetAsPeopleWriteIt) {
    const Scratch scratch;
    const QString sheet = scratch.write(
        "r.csv", "Name,Output,Ingredients,Fee\nCast,slag,2 ore + ingot,1\nMelt,ore x3,\"slag (2), ingot\",0\n");
    const Snapshot game = must(imported(smithy(), sheet, "recipes"));
    EXPECT_EQ(texts("items.slag.cheapest_cost; recipes.melt.total_cost; recipes.melt.outputs.ore", game), "21 54 3");
}

TEST(Currencies, ThoseThatASheetNamesAreAdded) {
    const Scratch scratch;
    const Snapshot game =
        must(imported(smithy(), scratch.write("i.csv", "Name,Price,Currency\nAxe,3,Gold\nBow,4,Tokens\n"), "items"));
    EXPECT_EQ(game.value(path("items.axe.currency")), Data("gold"));
    EXPECT_EQ(game.value(path("currencies.tokens.name")), Data("Tokens"));
}

TEST(Purchases, ABareIncomeInASheetIsInTheMoney) {
    const Scratch scratch;
    const Snapshot game =
        must(imported(smithy(), scratch.write("p.csv", "Name,Base cost,Income\nMine,15,0.5\n"), "purchases"));
    EXPECT_EQ(texts("purchases.mine.price; purchases.mine.income.gold", game), "15 0.5");
    EXPECT_TRUE(mentions(problems(with(game, {"purchases.mine.growth=0.15"})), "write 1.15"));
}

} // namespace
} // namespace steelyard::test
