// The luck of a fighter's decisions, and what keeps a fighter from doing harm.
#include "model/game/loadout_edits.h"
#include "model/inspection/trial.h"
#include "tests/model/fights/arena.h"

namespace steelyard::test {
namespace {

/// One turn in which `a` may strike one of four enemies, who have 100, 100, 50 and 75 health.
Snapshot fourEnemies(const QString& condition) {
    return arena(
        R"({"characters": {"c": {"stats": {"health": 50}}, "d": {"stats": {"health": 75}}}})",
        {limitOf(1), "fights.f.sides[2].members=b, b, c, d", "characters.a.priorities[1].condition=" + condition});
}

double strikeRate(const Snapshot& game) {
    return number("fights.f.damage_dealt", game) / 10;
}

TEST(Decisions, RollEachChanceOnceForAllTargets) {
    EXPECT_NEAR(strikeRate(fourEnemies("chance(0.25) and target.health > 0")), 0.25, 1e-12);
    EXPECT_NEAR(strikeRate(fourEnemies("target.health < 100 and 1d4 == 1")), 0.25, 1e-12);
    EXPECT_NEAR(strikeRate(fourEnemies("chance(1 - target.health / 100)")), 0.5, 1e-12);
    EXPECT_NEAR(strikeRate(fourEnemies("(target.health < 100 and chance(0.5)) or chance(0.2)")), 1 - 0.5 * 0.8, 1e-12);
    EXPECT_NEAR(figure(fourEnemies("uniform(0, target.health) < 10"), "f", "damage_dealt", 20'000), 10 * 0.2, 0.1);
}

TEST(Decisions, RollOnceForAllWeapons) {
    const Snapshot game = arena(
        R"({"items": {"knife": {"kind": "arm", "abilities": ["strike"]}}, "containers": {"one": {"item": "knife"}, "two": {"item": "knife"}}})",
        {limitOf(1), "characters.a.equipment.hand=one", "characters.a.equipment.other_hand=two",
         "characters.a.priorities[1].condition=chance(0.25)"});
    EXPECT_NEAR(strikeRate(game), 0.25, 1e-12);
}

TEST(Decisions, AFailedChanceHasALineOfItsOwn) {
    const QString retort = R"(characters.b.priorities=[{"ability": "poke"}])";
    const QString poke = R"({"abilities": {"poke": {"effects": [{"do": "attack", "amount": 1}]}}})";
    for (
        const char* change :
        {"characters.a.priorities[1].condition=chance(0.001)", "abilities.strike.effects[1].condition=chance(0.001)",
         R"~(characters.a.triggers=[{"on": "turn_end", "condition": "chance(0.001)", "effects": [{"do": "damage", "amount": 1}]}])~"}) {
        const QStringList lines =
            describeLog(bout(arena(poke, {limitOf(1), retort, change}))).filter("chance(0.001): no");
        ASSERT_EQ(lines.size(), 1) << change;
        EXPECT_TRUE(mentions(lines.front(), "a: a condition of"));
    }
}

TEST(Decisions, APrioritysPreviewTriesItsOwnAbility) {
    const Snapshot game =
        arena(R"({"abilities": {"slam": {"cooldown": 7}}})", {R"(characters.a.priorities[2]={"ability": "slam"})"});
    Evaluator evaluator;
    EXPECT_EQ(tryFormula(evaluator, game, path("characters.a.priorities[2].condition"), "ability.cooldown", {}).text,
              "7 (for slam)");
}

TEST(Grants, CountTowardsALootTablesGuarantee) {
    const Snapshot game = arena(
        R"({"items": {"gem": {}}, "loot": {"chest": {"entries": [{"weight": 9}, {"item": "gem", "weight": 1, "guarantee": 3}]}},
        "abilities": {"dig": {"effects": [{"do": "grant", "loot": "chest", "to": "self"}]}},
        "characters": {"a": {"priorities": [{"ability": "strike", "condition": "owner.stock.gem > 0"}, {"ability": "dig"}]}}})",
        {"characters.a.stats.power=90"});
    EXPECT_NEAR(number("fights.f.mean_duration", game), 1 + (0.1 * 1 + 0.09 * 2 + 0.81 * 3), 1e-12);
}

TEST(Wear, AUseWearsAnItemAsAFightDoes) {
    for (const auto& [regeneration, left] : {std::pair("0.5", "9"), std::pair("2", "10")}) {
        const Snapshot game = arena(
            R"({"items": {"knife": {"kind": "arm", "durability": 10}}, "containers": {"one": {"item": "knife"}}})",
            {limitOf(1), "characters.a.equipment.hand=one", "abilities.strike.slot=hand", "abilities.strike.wear=1",
             QString("items.knife.regeneration=") + regeneration});
        EXPECT_EQ(text("10 - fights.f.durability_spent", game), left);
        EXPECT_EQ(
            text("default(containers.one.durability, 10)", must(actOn(game, RecordId("one"), ContainerAction::Use, 1))),
            left);
    }
}

TEST(Harmless, CharactersAreListedUnlessTheyAreMeantToBe) {
    const Snapshot game = arena("{}", {"characters.b.harmless=false"});
    EXPECT_TRUE(mentions(problems(game), "characters.b.priorities: it can deal no damage, because it has no ability"));
    EXPECT_EQ(problems(arena()), "");
    const QString mend =
        R"({"abilities": {"mend": {"effects": [{"do": "restore", "amount": 1}]}}, "characters": {"nurse": {"priorities": [{"ability": "mend", "target": "self"}]}}})";
    EXPECT_EQ(problems(arena(mend, {"fights.f.sides[1].members=a, nurse"})), "");
    EXPECT_TRUE(mentions(problems(arena(mend, {"fights.f.sides[1].members=nurse"})),
                         "none of its abilities has an effect that hurts"));
    EXPECT_TRUE(mentions(problems(arena(R"({"characters": {"imp": {}, "sketch": {"draft": true}, "orc": {}}})")),
                         "imp, orc: with no abilities and no priorities they would never attack"));
}

} // namespace
} // namespace steelyard::test
