// Entries with their own chance, rising odds, decks, pools and sets.
#include "tests/model/journeys/road.h"

#include "model/inspection/loot_report.h"
#include "model/project/rename.h"
#include "tests/support/exchange.h"

#include <random>

namespace steelyard::test {
namespace {

Snapshot withLoot(const QString& table, const QString& more = {}) {
    return road({}, R"({"items": {"a": {}, "b": {}, "c": {}}, "currencies": {"gems": {}}, "loot": {"t": )" + table +
                        more + "}}");
}

TEST(LootRules, AnEntryWithItsOwnChanceDropsBesideTheDraw) {
    const Snapshot game = withLoot(
        R"({"entries": [{"item": "a", "chance": 0.3}, {"item": "b"}, {"item": "a", "weight": 3}, {"currency": "gems", "chance": 0.5, "count": 2, "max_count": 8}]})");
    EXPECT_NEAR(number("loot.t.odds(items.a)", game), 1 - 0.7 * 0.25, 1e-15);
    EXPECT_NEAR(number("loot.t.exactly(items.a, 2)", game), 0.3 * 0.75, 1e-15);
    EXPECT_EQ(texts("loot.t.odds(items.b); loot.t.mean_count(currencies.gems)", game), "0.25 2.5");
}

TEST(LootRules, RisingOddsTakeTheirShareFromTheOtherEntries) {
    const Snapshot game = withLoot(
        R"({"entries": [{"item": "a", "weight": 0.6, "rises_from": 74, "rises_by": 0.06, "guarantee": 90}, {"item": "b", "weight": 99.4}]})");
    EXPECT_NEAR(number("loot.t.mean_tries(items.a)", game), 62.29733, 5e-6);
    EXPECT_NEAR(number("loot.t.odds(items.b)", game), 1 - 1 / 62.29733, 1e-8);
}

TEST(LootRules, RisingOddsAreNotDisplacedByThePityOfALaterEntry) {
    const Snapshot game = withLoot(
        R"({"entries": [{"item": "a", "weight": 0.6, "rises_from": 74, "rises_by": 0.06, "guarantee": 90},
        {"item": "b", "weight": 5.1, "rises_from": 9, "rises_by": 0.51, "guarantee": 10}, {"item": "c", "weight": 94.3}]})");
    EXPECT_NEAR(number("loot.t.mean_tries(items.a)", game), 62.29733, 5e-6);
    EXPECT_NEAR(number("loot.t.odds(items.a) + loot.t.odds(items.b) + loot.t.odds(items.c)", game), 1, 1e-9);
    EXPECT_NEAR(number("loot.t.within(items.b, 10)", game), 1 - std::pow(0.949, 8) * 0.439 * 0.006, 1e-12);
    EXPECT_NEAR(number("loot.t.within(items.a, 1)", with(game, {"loot.t.draws=10"})), 1 - std::pow(0.994, 10), 1e-12);
}

TEST(LootRules, WhatSomeNeverGetStillHasItsEarlyOdds) {
    // From the second draw on, the other two leave it no share.
    const Snapshot game =
        withLoot(R"({"entries": [{"item": "a", "weight": 3, "rises_by": 0.3}, {"item": "b"}, {"rises_by": 0.3}]})");
    EXPECT_NEAR(number("loot.t.within(items.b, 1)", game), 0.2, 1e-12);
    EXPECT_NEAR(number("loot.t.within(items.b, 1000)", game), 0.2, 1e-12);
}

TEST(LootRules, ASheetOfDropsMayHoldFractionsAndCounts) {
    const Scratch scratch;
    const Snapshot sheet = must(imported(
        withLoot("{}"), scratch.write("drops.csv", "Name,Rate,Least,Most\nBone,1/128,2,4\nGem,1 in 4,1,\n"), "drops"));
    const Snapshot game = with(sheet, {"loot.t.pool=drops", "loot.t.pool_chance=rate", "loot.t.pool_count=least",
                                       "loot.t.pool_max_count=most"});
    EXPECT_EQ(number("loot.t.mean_count(drops.bone)", game), 3.0 / 128);
    EXPECT_EQ(number("loot.t.mean_count(drops.gem)", game), 0.25);
}

TEST(LootRules, ImportingAnExportKeepsTheFormulasThatStillAgree) {
    const Scratch scratch;
    const Snapshot game = withLoot(
        R"({"draws": {"@formula": "1 + 1"}, "entries": [{"item": "a", "guarantee": {"@formula": "9 * 10"}, "count": {"@formula": "2 * 2"}}]})");
    const QString sheet = scratch.write("loot.csv", R"(id,draws,entries
t,2,"[{""item"":""a"",""guarantee"":90,""count"":5}]")");
    const Snapshot after = must(imported(game, sheet, "loot"));
    EXPECT_EQ(after.value(path("loot.t.draws")), game.value(path("loot.t.draws")));
    EXPECT_EQ(after.value(path("loot.t.entries[1].guarantee")), game.value(path("loot.t.entries[1].guarantee")));
    EXPECT_EQ(after.value(path("loot.t.entries[1].count")), Data(5));
}

TEST(LootRules, ADeckIsDrawnWithoutReplacement) {
    const Snapshot coins =
        withLoot(R"({"draws": 5, "repeats": "deck", "entries": [{"item": "a", "weight": 7}, {"weight": 3}]})");
    EXPECT_NEAR(number("loot.t.exactly(items.a, 5) + loot.t.exactly(items.a, 2)", coins), 1.0 / 6, 1e-15);
    QStringList cards(14, R"({"item": "b", "weight": 4})");
    cards << R"({"item": "a", "weight": 4})";
    EXPECT_NEAR(number("loot.t.at_least(items.a, 1)",
                       withLoot(R"({"draws": 7, "repeats": "deck", "entries": [)" + cards.join(u',') + "]}")),
                0.399500, 5e-7);
    EXPECT_TRUE(mentions(problems(with(coins, {"loot.t.entries[1].weight=0.7"})), "whole number of its copies"));
}

TEST(LootRules, ABoxEmptiesBeforeItIsFilledAndAnOpeningMayForbidRepeats) {
    const Snapshot box = withLoot(R"({"repeats": "box", "entries": [{"item": "a"}, {"item": "b", "weight": 9}]})");
    EXPECT_NEAR(number("loot.t.mean_tries(items.a)", box), 5.5, 1e-12);
    EXPECT_NEAR(number("loot.t.odds(items.a)", box), 0.1, 1e-12);
    EXPECT_EQ(number("loot.t.tries_for(items.a, 100%)", box), 10);
    const Snapshot pair = withLoot(
        R"({"draws": 2, "repeats": "not_in_opening", "entries": [{"item": "a"}, {"item": "b", "weight": 2}, {"item": "c", "weight": 3}]})");
    EXPECT_NEAR(number("loot.t.odds(items.a)", pair), 1.0 / 6 + 2.0 / 6 / 4 + 3.0 / 6 / 3, 1e-15);
}

TEST(LootRules, ATablesRowsAreAPoolThatFollowsEditsAndRenames) {
    const Snapshot game = project(
        R"({"@tables": {"drops": {"label": "Drops", "fields": [{"id": "what", "type": "reference", "table": "items"}, {"id": "rate", "type": "number"}, {"id": "zone", "type": "text"}]}},
        "drops": {"x": {"what": "a", "rate": 0.1, "zone": "cave"}, "y": {"what": "b", "rate": 0.3, "zone": "cave"}, "z": {"what": "c", "rate": 0.6}, "w": {"what": "c", "zone": "cave"}}})",
        withLoot(R"({"pool": "drops", "pool_item": "what", "pool_weight": "rate", "pool_where": "zone == \"cave\""})"));
    EXPECT_EQ(problems(game), "");
    EXPECT_EQ(texts("loot.t.odds(items.a); loot.t.odds(items.c); with(drops.y.rate = 0.1, loot.t.odds(items.a))", game),
              "0.25 0 0.5");
    EXPECT_EQ(number("loot.t.odds(items.b)", with(game, {"loot.t.pool_chance=rate"})), 0.3);
    EXPECT_EQ(number("loot.t.odds(drops.x)", with(game, {"loot.t.pool_item="})), 0.25);
    const Snapshot renamed =
        must(rename(must(rename(game, {TableId("drops"), {}, FieldId("rate")}, "share")), {TableId("drops")}, "finds"));
    EXPECT_EQ(number("loot.t.odds(items.a)", renamed), 0.25);
    EXPECT_TRUE(mentions(problems(with(game, {"drops.x.rate=-1"})), "drops.x needs a number of 0 or more"));
}

TEST(LootRules, ALargeSetIsSampledWithAMarginThatHoldsTheCouponCollectorsSum) {
    QStringList items;
    double expected = 0;
    for (int card = 1; card <= 40; ++card) {
        items << QString(R"("card%1": {})").arg(card);
        expected += 40.0 / card;
    }
    const Snapshot game = project(R"({"items": {)" + items.join(u',') + R"(}, "loot": {"t": {"pool": "items"}}})");
    const Answer sampled =
        must(Evaluator(std::make_shared<SimulationCache>(), {.runs = 2000}).evaluate(game, {"loot.t.set_mean_tries"}));
    EXPECT_GT(sampled.margin, 0);
    EXPECT_NEAR(sampled.value.number(), expected, 2 * sampled.margin);
    const Answer exact =
        must(Evaluator().evaluate(with(game, {"loot.t.set=card1, card2, card3"}), {"loot.t.set_mean_tries"}));
    EXPECT_EQ(exact.margin, 0);
    EXPECT_NEAR(exact.value.number(), 40 + 20 + 40.0 / 3, 1e-10);
}

TEST(LootRules, ExactAndSampledOddsAgreeOnRandomTables) {
    constexpr int players = 1500;
    std::mt19937 random = seeded(5);
    const auto pick = [&random](const QStringList& texts) {
        return texts[static_cast<qsizetype>(random() % texts.size())];
    };
    const auto table = [&](const QStringList& prizes) {
        QStringList entries;
        for (const QString& prize : prizes)
            entries << u'{' + prize + pick({R"("weight": 1)", R"("weight": 3)", R"("chance": 0.3)"}) +
                           pick({"", "", R"(, "guarantee": 4)", R"(, "rises_by": 0.3)", R"(, "max_count": 3)",
                                 R"(, "featured": "c")"}) +
                           u'}';
        return QString(R"({"draws": %1, "repeats": "%2", "entries": [%3]})")
            .arg(pick({"1", "1", "2"}), pick({"allowed", "allowed", "not_in_opening", "deck", "box"}),
                 entries.join(u','));
    };
    for (int game = 0; game < 30; ++game) {
        const QString outer = table({R"("item": "a", )", R"("table": "u", )", ""});
        const QString inner = table({R"("item": "b", )", R"("item": "a", )"});
        SCOPED_TRACE((outer + inner).toStdString());
        Evaluator evaluator;
        const LootReport report = must(lootReport(evaluator, withLoot(outer, R"(, "u": )" + inner), RecordId("t")));
        SampledChance chance(Seed{3}, 1);
        for (const LootReport::Drop& drop : report.drops) {
            const auto gives = [&](LootState& state) {
                return std::ranges::count(report.plan.open(state, chance, {}), drop.prize, &LootDrop::prize) > 0;
            };
            LootState lasting = report.plan.freshState();
            double hits = 0;
            double soon = 0;
            for (int player = 0; player < players; ++player) {
                LootState fresh = report.plan.freshState();
                hits += gives(lasting) ? 1 : 0;
                soon += gives(fresh) || gives(fresh) || gives(fresh) ? 1 : 0; // NOLINT(misc-redundant-expression)
            }
            EXPECT_NEAR(hits / players, drop.share.value, 4 * 0.5 / std::sqrt(players));
            EXPECT_NEAR(soon / players, drop.tries.within(3), 4 * 0.5 / std::sqrt(players));
        }
    }
}

TEST(LootRules, AFightGrantsAllThatAnOpeningGives) {
    const Snapshot game = with(
        withLoot(R"({"entries": [{"item": "a", "chance": 0.5}, {"item": "b", "chance": 0.2, "count": 10}]})"),
        {R"(abilities.strike.effects=[{"do": "grant", "loot": "t", "to": "self"}, {"do": "damage", "amount": "owner.stock.a + owner.stock.b"}])",
         limitOf(1)});
    EXPECT_NEAR(exactly(game, "damage_dealt"), 2.5, 1e-12);
}

TEST(LootRules, AJourneysActivitiesShareATablesGuarantee) {
    const Snapshot game = with(withLoot(R"({"entries": [{"currency": "gems", "weight": 0, "guarantee": 10}, {}]})"),
                               {setActivity("loot=t"), setActivity("condition=journey.kills < 5"),
                                R"(journeys.j.activities[2]={"kill_time": 60, "xp": 10, "loot": "t"})"});
    EXPECT_EQ(texts("journeys.j.kills; journeys.j.earned(currencies.gems)", game), "10 1");
}

} // namespace
} // namespace steelyard::test
