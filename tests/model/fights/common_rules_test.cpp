// Types, chances, shared rolls, growth, and how statuses bear on one another.
#include "model/game/growth.h"
#include "tests/model/fights/arena.h"

namespace steelyard::test {
namespace {

Snapshot typed(const QStringList& changes = {}) {
    return with(
        arena(
            R"({"damage_types": {"cut": {"against": {"fire": 2, "ice": 3, "mist": 0}, "own_bonus": 1.5}, "ice": {}, "mist": {}}})",
            {limitOf(1)}),
        changes);
}

TEST(Types, TheMatrixMultipliesForEachOfTheDefendersTypes) {
    EXPECT_EQ(exactly(typed(), "damage_dealt"), 10);
    EXPECT_EQ(exactly(typed({"characters.b.types=fire, ice"}), "damage_dealt"), 60);
    EXPECT_EQ(exactly(typed({"characters.b.types=fire, fire"}), "damage_dealt"), 20);
    EXPECT_EQ(exactly(typed({"characters.a.types=cut"}), "damage_dealt"), 15);
    EXPECT_TRUE(
        tells(bout(typed({"characters.a.types=cut", "characters.b.types=fire"})), "types multiply cut by 3: 10 → 30"));
}

TEST(Types, ARuleThatNamesAFactorAppliesItOnceItself) {
    EXPECT_EQ(exactly(typed({"characters.a.types=cut", "characters.b.types=fire",
                             "abilities.strike.effects[1].amount=10 * strike.effectiveness + 2"}),
                      "damage_dealt"),
              22 * 1.5);
    const Snapshot armed =
        project(R"({"items": {"axe": {"kind": "arm", "damage_type": "cut"}}, "containers": {"axe": {"item": "axe"}}})",
                typed());
    EXPECT_EQ(
        exactly(with(armed, {"characters.a.equipment.hand=axe", "abilities.strike.slot=hand", "characters.b.types=ice",
                             R"(abilities.strike.effects=[{"do": "attack", "amount": "10 + strike.effectiveness"}])"}),
                "damage_dealt"),
        13);
}

TEST(Types, AnAttackWithNoEffectBringsNoneOfItsOtherEffects) {
    const Snapshot game =
        project(R"({"statuses": {"mark": {}}})",
                typed({"characters.b.types=mist", R"(abilities.strike.effects[2]={"do": "apply", "status": "mark"})"}));
    EXPECT_TRUE(tells(bout(game), "strike has no effect on b"));
    EXPECT_TRUE(eventsOf(bout(game), EventKind::StatusOn).empty());
}

TEST(Types, RecoilIsNoHitOfTheAbilitysType) {
    EXPECT_EQ(exactly(typed({"characters.a.types=fire", "abilities.strike.damage_type=cut",
                             R"(abilities.strike.effects[2]={"do": "damage", "to": "self", "amount": 3})"}),
                      "damage_taken"),
              3);
}

/// The odds that `count` six-sided dice reach a sum.
double oddsOfAtLeast(int count, int sum) {
    if (count == 0)
        return sum <= 0 ? 1 : 0;
    double odds = 0;
    for (int face = 1; face <= 6; ++face)
        odds += oddsOfAtLeast(count - 1, sum - face) / 6;
    return odds;
}

TEST(OneRoll, FellsBothTargetsOrNeither) {
    const double once = oddsOfAtLeast(8, 28);
    ASSERT_NEAR(once, 0.5405, 5e-5);
    const Snapshot game = arena("{}", {limitOf(1), "fights.f.sides[2].members=b, b", "characters.b.stats.health=28",
                                       "abilities.strike.targets=2", "abilities.strike.effects[1].amount=8d6"});
    EXPECT_NEAR(exactly(game, "win_rate"), once * once, 1e-12);
    const Snapshot shared = with(game, {"abilities.strike.effects[1].one_roll=true"});
    EXPECT_NEAR(exactly(shared, "win_rate"), once, 1e-12);
    EXPECT_NEAR(exactly(with(shared, {"abilities.strike.targets=", "abilities.strike.effects[1].to=enemies",
                                      "abilities.strike.effects[1].do=damage"}),
                        "win_rate"),
                once, 1e-12);
    EXPECT_NEAR(exactly(with(shared, {"abilities.strike.effects[1].amount=8d6 * (1d2 == 1)"}), "win_rate"), once / 4,
                1e-12)
        << "each saves by itself";
    const Numbers rolls = damageTo(bout(with(shared, {"characters.b.stats.health=1000", limitOf(9)})), 1);
    EXPECT_NE(std::ranges::min(rolls), std::ranges::max(rolls)) << "each use rolls anew";
}

/// `a` only marks `b`, and what `b` has shows as its power in its blow.
Snapshot marking(const QString& statuses, const QStringList& changes = {}) {
    return with(arena(R"({"tags": {"ailment": {}, "magic": {}}, "statuses": )" + statuses +
                          R"(, "abilities": {"hex": {"effects": [{"do": "apply", "status": "mark"}]}}})",
                      {bStrikes, "characters.a.priorities[1].ability=hex", limitOf(1)}),
                changes);
}

const char* const marks =
    R"({"mark": {"modifiers": [{"stat": "power", "amount": 10}], "max_stacks": 3}, "other": {"modifiers": [{"stat": "power", "amount": -4}], "max_stacks": 3}})";

TEST(Statuses, AnEffectsChanceAndTheTargetsResistsMakeOneRoll) {
    EXPECT_DOUBLE_EQ(exactly(marking(marks, {"abilities.hex.effects[1].chance=0.3"}), "damage_taken"), 13);
    EXPECT_DOUBLE_EQ(
        exactly(marking(marks, {"abilities.hex.effects[1].chance=0.3", "characters.b.status_resists.mark=0.5"}),
                "damage_taken"),
        11.5);
    EXPECT_DOUBLE_EQ(
        exactly(marking(marks, {"abilities.hex.effects[1].chance=0.3", "characters.b.status_resists.mark=-1"}),
                "damage_taken"),
        16);
    EXPECT_TRUE(tells(bout(marking(marks, {"characters.b.immunities=mark"})), "b cannot get mark"));
    EXPECT_EQ(exactly(marking(marks, {"characters.b.types=fire", "damage_types.fire.immunities=mark"}), "damage_taken"),
              10);
    EXPECT_EQ(
        exactly(marking(marks, {"characters.b.statuses.other=1", "statuses.other.immunities=mark"}), "damage_taken"),
        6);
    EXPECT_DOUBLE_EQ(exactly(arena("{}", {limitOf(1), "abilities.strike.effects[1].chance=25%"}), "damage_dealt"), 2.5);
}

TEST(Statuses, OneOfAFamilyKeepsTheOthersOutOrTakesTheirPlace) {
    const Snapshot game = marking(
        marks, {"characters.b.statuses.other=1", "statuses.other.family=ailment", "statuses.mark.family=ailment"});
    EXPECT_EQ(exactly(game, "damage_taken"), 6);
    EXPECT_EQ(exactly(with(game, {"statuses.mark.replaces_family=true"}), "damage_taken"), 20);
    EXPECT_EQ(exactly(with(game, {"statuses.mark.family=", "statuses.mark.removes=other"}), "damage_taken"), 20);
}

TEST(Statuses, StagesCancelOneForOne) {
    const Snapshot game = marking(marks, {"characters.b.statuses.other=2", "statuses.other.opposite=mark", limitOf(4)});
    EXPECT_EQ(damageTo(bout(game), 0), (Numbers{6, 10, 20, 30}));
    EXPECT_EQ(damageTo(bout(with(game, {"abilities.hex.effects[1].stacks=3"})), 0), (Numbers{20, 40, 40}));
    EXPECT_EQ(number("characters.b.sheet.power",
                     with(game, {"stats.power.base=30", "statuses.other.modifiers[1].operation=divide",
                                 "statuses.other.modifiers[1].amount=0.5"})),
              15);
}

TEST(Statuses, SealAbilitiesAndMakeActionsFail) {
    const Snapshot game = marking(R"({"mark": {}})");
    EXPECT_EQ(exactly(with(game, {"statuses.mark.seals=strike"}), "damage_taken"), 0);
    EXPECT_EQ(exactly(with(game, {"statuses.mark.sealed_tags=magic"}), "damage_taken"), 10);
    EXPECT_EQ(exactly(with(game, {"statuses.mark.sealed_tags=magic", "abilities.strike.tags=magic"}), "damage_taken"),
              0);
    EXPECT_DOUBLE_EQ(exactly(with(game, {"statuses.mark.loses_action=25%"}), "damage_taken"), 7.5);
    EXPECT_TRUE(tells(bout(with(game, {"statuses.mark.loses_action=1"})), "b loses its action to mark"));
    EXPECT_EQ(exactly(with(game, {"statuses.mark.interrupts=true", "fights.f.chooses_first=true", limitOf(2)}),
                      "damage_taken"),
              10);
}

TEST(Statuses, EndOnDamageByTheirChance) {
    const Snapshot game = arena(R"({"statuses": {"sleep": {"stuns": true, "ends_on_damage": 0.5}}})",
                                {bStrikes, "characters.b.statuses.sleep=1", limitOf(2)});
    EXPECT_DOUBLE_EQ(exactly(game, "damage_taken"), 10 * (0.5 + 0.75));
    EXPECT_EQ(exactly(with(game, {"characters.a.stats.power=-10"}), "damage_taken"), 0);
}

TEST(Statuses, AppliedAgainMayTakeTheLongerTime) {
    const Snapshot game = marking(
        R"({"mark": {"duration": 5, "refresh": "longer"}})",
        {"characters.b.statuses.mark=1", "abilities.hex.effects[1].duration=2", "abilities.hex.uses=1", limitOf(10)});
    EXPECT_EQ(timesOf(eventsOf(bout(game), EventKind::StatusOff)), Numbers{5});
    EXPECT_EQ(timesOf(eventsOf(bout(with(game, {"abilities.hex.effects[1].duration=7"})), EventKind::StatusOff)),
              Numbers{7});
}

TEST(Growth, FollowsAnAmountACurveATableOrAFormula) {
    const Snapshot game = arena(R"({"tracks": {"level": {"curve": 1, "max_level": 11}}, "classes": {"k": {}}})",
                                {"stats.power.base=10", "characters.a.levels.level=6", "characters.a.class=k"});
    const auto grown = [&](const QString& growth, const QString& place = "classes.k.stat_growth.power") {
        return number("characters.a.sheet.power", with(game, {place + u'=' + growth}));
    };
    EXPECT_EQ(grown(R"({"amount": 2})"), 20);
    EXPECT_EQ(grown(R"({"by": "percent", "amount": 0.1})"), 15);
    EXPECT_NEAR(grown(R"({"by": "compound", "amount": 0.1})"), 16.1051, 1e-9);
    EXPECT_EQ(grown(R"({"by": "compound", "amount": 0.1, "whole": true})"), 16);
    EXPECT_EQ(grown(R"({"by": "curve", "amount": 110, "bend": 2})"), 35);
    EXPECT_EQ(grown(R"({"by": "table", "values": {"1": 7, "5": 20, "7": 30}})"), 25);
    EXPECT_EQ(grown(R"({"by": "formula", "amount": "base * level"})", "stats.power.level_growth"), 60);
    const Snapshot both =
        with(game, {R"(classes.k.stat_growth.power={"amount": 2})", R"(characters.a.stat_growth.power={"amount": 3})"});
    EXPECT_EQ(growthCurve(both, path("characters.a"), RecordId("power")).back().value, 40);
    EXPECT_EQ(growthCurve(both, path("classes.k"), RecordId("power")).back().value, 30);
}

TEST(Odds, OfAnythingInARunAreCounted) {
    // `b` has two blows at even odds before it falls, and each fells one of the two.
    const Snapshot game = arena(
        R"({"formulas": {"wild": {"text": "hit = chance(50%)\ndamage = 100"}}, "characters": {"c": {"harmless": true}},
                                    "abilities": {"swing": {"rule": "wild", "effects": [{"do": "attack"}]}}})",
        {"fights.f.sides[1].members=c, a", "characters.b.stats.health=30",
         R"(characters.b.priorities=[{"ability": "swing"}])",
         "fights.f.questions.costly=run.won and run.character.c.fallen == 1",
         "fights.f.questions.quick=run.duration <= 2 and run.side[2].won and run.lost"});
    EXPECT_DOUBLE_EQ(exactly(game, "unhurt_rate"), 0.25);
    EXPECT_DOUBLE_EQ(exactly(game, "casualty_rate"), 0.75);
    EXPECT_DOUBLE_EQ(exactly(game, "side[2].casualty_rate"), 0.75);
    EXPECT_DOUBLE_EQ(exactly(game, "odds.costly"), 0.5);
    EXPECT_DOUBLE_EQ(exactly(game, "odds.quick"), 0.25);
    EXPECT_DOUBLE_EQ(exactly(game, "times_used(abilities.strike)"), 2.75);
    const Snapshot summed =
        with(game, {"fights.f.questions.thrice=run.times_used(abilities.strike) == 3 and run.damage_taken == 100"});
    const Answer sampled = must(Evaluator().evaluate(summed, {"fights.f.odds.thrice"}));
    EXPECT_GT(sampled.margin, 0);
    EXPECT_NEAR(sampled.value.number(), 0.5, 2 * sampled.margin);
    EXPECT_NEAR(number("fights.f.damage_dealt", summed), 27.5, 0.1);
}

TEST(NewFields, HideNoneOfTheDesignersOwn) {
    const Snapshot game = arena(
        R"({"@tables": {"abilities": {"fields": [{"id": "uses", "type": "text"}]}}, "constants": {"priority": {"value": 7}}})",
        {"abilities.strike.uses=two hands", "abilities.strike.effects[1].amount=priority", limitOf(2)});
    EXPECT_EQ(exactly(game, "damage_dealt"), 14);
    EXPECT_EQ(problems(game), "");
}

} // namespace
} // namespace steelyard::test
