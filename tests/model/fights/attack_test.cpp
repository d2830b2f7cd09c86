#include "tests/model/fights/arena.h"

namespace steelyard::test {
namespace {

/// One strike by a, who has these triggers, at b, who has those.
FightLog oneStrike(const QString& ownTriggers, const QString& theirTriggers = "[]", const QStringList& changes = {}) {
    return bout(arena(
        R"({"variables": {"bonus": {"start": 1}}})",
        QStringList{"characters.a.triggers=" + ownTriggers, "characters.b.triggers=" + theirTriggers, limitOf(1)} +
            changes));
}

QString adjusting(const QString& when, const QString& operation, double amount, const QString& more = {}) {
    return QString(R"({"when": "%1", "effects": [{"do": "adjust", "operation": "%2", "amount": %3 %4}]})")
        .arg(when, operation, QString::number(amount), more);
}

QString listOf(const QStringList& entries) {
    return u'[' + entries.join(u',') + u']';
}

TEST(Attack, AdjustmentsOfOnePhaseStackAsAStatDoesInAnyOrder) {
    QStringList triggers{adjusting("outgoing", "add", 5), adjusting("outgoing", "multiply", 2),
                         adjusting("outgoing", "percent", 0.25), adjusting("attacking", "percent", 0.5)};
    triggers.sort();
    do {
        EXPECT_EQ(damageTo(oneStrike(listOf(triggers)), 1), Numbers{15 * 1.75 * 2});
    } while (std::next_permutation(triggers.begin(), triggers.end()));
    EXPECT_EQ(damageTo(oneStrike(listOf({adjusting("outgoing", "percent", 1)}),
                                 listOf({adjusting("incoming", "percent", -0.25)})),
                       1),
              Numbers{15});
}

TEST(Attack, ABonusToATypeThatTheAttackLacksChangesExactlyNothing) {
    const QString fire = R"(, "damage_type": "fire")";
    const Snapshot game =
        with(sample("starter"), {"characters.hero.triggers=" + listOf({adjusting("outgoing", "add", 10, fire)})});
    EXPECT_EQ(figure(project(R"({"damage_types": {"fire": {}}})", game), "duel", "win_rate", 5000),
              figure(sample("starter"), "duel", "win_rate", 5000));
    EXPECT_EQ(damageTo(oneStrike(listOf({adjusting("outgoing", "add", 10, fire)}), "[]",
                                 {"abilities.strike.effects[1].extra.fire=1"}),
                       1),
              Numbers{21});
    EXPECT_EQ(damageTo(oneStrike(listOf({adjusting("outgoing", "include", 10, fire)})), 1), Numbers{20});
}

TEST(Attack, TriggersRunByPriorityAndPassValuesInVariables) {
    const QString spend =
        R"({"when": "outgoing", "priority": -1, "effects": [{"do": "adjust", "operation": "multiply", "amount": "strike.bonus"}]})";
    const QString variable = R"(, "variable": "bonus")";
    EXPECT_EQ(damageTo(oneStrike(listOf({spend, adjusting("outgoing", "add", 2, variable),
                                         adjusting("outgoing", "multiply", 2, variable)})),
                       1),
              Numbers{60});
    EXPECT_EQ(damageTo(oneStrike(listOf({spend}), "[]", {"abilities.strike.effects[1].variables.bonus=3"}), 1),
              Numbers{30});
}

TEST(Attack, EachEventComesInItsPlace) {
    QStringList own;
    QStringList theirs;
    QString perks;
    for (const QString when : {"kill", "crit", "hit", "miss", "outgoing", "attacking", "turn_start", "fight_start",
                               "lethal", "incoming", "attacked", "damaged", "turn_end"}) {
        perks += QString(R"(%2"%1": {"triggers": [{"when": "%1"}]})").arg(when, perks.isEmpty() ? "" : ",");
        const bool isTheirs = QStringList{"lethal", "incoming", "attacked", "damaged"}.contains(when);
        (isTheirs ? theirs : own) << QString("characters.%1.ranks.%2=1").arg(isTheirs ? "b" : "a", when);
    }
    const Snapshot game =
        arena(R"({"formulas": {"rule": {"text": "hit = fight.round > 1\ncrit = fight.round == 3\ndamage = 60"}},
        "abilities": {"strike": {"rule": "rule", "effects": [{"do": "attack"}]}}, "perks": {)" +
                  perks + "}}",
              own + theirs);
    QStringList seen;
    for (const LoggedEvent& trigger : eventsOf(bout(game), EventKind::Trigger))
        seen << trigger.subjectName;
    EXPECT_EQ(seen.join(u' '), "fight_start turn_start attacking attacked miss turn_end "
                               "turn_start attacking attacked outgoing incoming hit damaged turn_end "
                               "turn_start attacking attacked outgoing incoming lethal hit crit kill");
}

TEST(Attack, FiveHitsOfAFifthFell) {
    EXPECT_EQ(lengthOf(bout(arena("{}", {"stats.health.base=118", "abilities.strike.effects[1].amount=118 / 5"}))), 5);
}

TEST(Attack, ALethalHitCanBeCancelledOnACooldown) {
    const Snapshot game = arena("{}", {R"(characters.b.triggers=[{"when": "lethal", "cooldown": 60,
        "effects": [{"do": "cancel"}, {"do": "set", "to": "self", "amount": 35}]}])"});
    EXPECT_EQ(lengthOf(bout(game)), 10 + 4);
}

TEST(Attack, ATriggersChanceAgreesWithItsClosedForm) {
    const Snapshot game = arena(
        "{}",
        {limitOf(4),
         R"(characters.a.triggers=[{"when": "hit", "chance": 0.3, "effects": [{"do": "damage", "amount": 5}]}])"});
    EXPECT_NEAR(figure(game, "f", "damage_by(characters.a)", 20'000), 4 * 0.3 * 5, 0.13);
    EXPECT_EQ(figure(game, "f", "damage_by(abilities.strike)", 100), 40);
}

TEST(Attack, EffectsAfterAMissAreSkippedAndLaterOnesReadTheHit) {
    const Snapshot game = arena(R"({"formulas": {"rule": {"text": "hit = fight.round == 2\ndamage = 30"}},
        "abilities": {"strike": {"rule": "rule", "effects": [{"do": "attack"}, {"do": "damage", "amount": "1 + strike.dealt / 10"}]}}})",
                                {limitOf(3)});
    EXPECT_EQ(damageTo(bout(game), 1), (Numbers{30, 4}));
}

TEST(Attack, SplashAndChangingTargetsReachTheRightEnemies) {
    const Snapshot game =
        arena("{}", {"fights.f.sides[2].members=b, b, b", "stats.power.base=90", limitOf(2), R"(characters.a.triggers=[
        {"when": "hit", "effects": [{"do": "damage", "to": "other_enemies", "count": 1, "amount": "strike.damage / 4"}]},
        {"when": "target_changed", "effects": [{"do": "damage", "amount": 1}]}])"});
    EXPECT_EQ(damageTo(bout(game), 2), (Numbers{25, 1, 100}));
    EXPECT_EQ(damageTo(bout(game), 3), Numbers{25});
}

TEST(Attack, AWeaponsTriggersFollowOnlyItsOwnAttacks) {
    const Snapshot game =
        arena(R"({
        "items": {"brand": {"kind": "arm", "damage": 7, "damage_type": "fire", "triggers": [{"when": "hit", "effects": [{"do": "damage", "amount": 2}]}]},
                  "knife": {"kind": "arm", "damage": 3}},
        "containers": {"brand": {"item": "brand"}, "knife": {"item": "knife"}},
        "abilities": {"strike": {"slot": "hand", "effects": [{"do": "attack"}, {"do": "attack", "slot": "other_hand"}]}}})",
              {"characters.a.equipment.hand=brand", "characters.a.equipment.other_hand=knife", limitOf(1)});
    EXPECT_EQ(damageTo(bout(game), 1), (Numbers{7, 2, 3}));
    EXPECT_EQ(eventsOf(bout(game), EventKind::Raw).front().detail, "fire");
}

TEST(Attack, ADefenceBlocksWhileItCanPayAndHitsBack) {
    const Snapshot game = arena(R"({"formulas": {"parry": {"text": "blocked = true"}},
        "abilities": {"parry": {"defensive": true, "rule": "parry", "costs": {"mana": 1}, "effects": [{"do": "damage", "amount": 4}]}}})",
                                {R"(characters.b.priorities=[{"ability": "parry"}])", "characters.b.stats.mana=3"});
    EXPECT_EQ(lengthOf(bout(game)), 13);
    EXPECT_EQ(damageTo(bout(game), 0), Numbers(3, 4));
}

TEST(Attack, AnOpposedRollAgreesWithItsClosedForm) {
    const Snapshot game =
        arena(R"x({"formulas": {"rule": {"text": "hit = is_empty(defence) or 1d6 > 1d6\ndamage = 12"}},
        "abilities": {"strike": {"rule": "rule", "effects": [{"do": "attack"}]},
                      "dodge": {"defensive": true, "cooldown": 2, "effects": [{"do": "damage", "amount": 12}]}}})x",
              {R"(characters.b.priorities=[{"ability": "dodge"}])", limitOf(2)});
    // One die beats another 15 times in 36. The second strike finds the dodge on cooldown.
    EXPECT_NEAR(figure(game, "f", "damage_dealt", 20'000), 12 + 5, 0.17);
    EXPECT_NEAR(figure(game, "f", "damage_taken", 20'000), 7, 0.17);
}

TEST(Attack, AdjustingWhereNoAttackIsUnderWayIsAnError) {
    EXPECT_TRUE(mentions(problems(arena("{}", {"characters.a.triggers=" + listOf({adjusting("hit", "add", 1)})})),
                         "characters.a.triggers[1].effects[1].do: only a trigger that runs before a hit lands"));
}

const QString armouredB = R"({
    "items": {"mail": {"kind": "garb", "resists": {"cut": 30}, "durability": 7.5}, "targe": {"kind": "arm", "resists": {"cut": 20}, "durability": 50, "wear_rate": 2},
              "bubble": {"kind": "ward", "shield_hp": 12, "resists": {"cut": 20}}},
    "containers": {"mail": {"item": "mail"}, "targe": {"item": "targe"}, "bubble": {"item": "bubble"}},
    "layers": {"barrier": {"sources": ["shield"], "stopped": "damage * resist / 100", "drains": "shield"},
               "armour": {"sources": ["own", "worn", "held"], "stopped": "damage * resist / 100", "wear": "stopped * share"}},
    "characters": {"b": {"equipment": {"coat": "mail", "hand": "targe"}}}})";

TEST(Layers, SourcesAddUpAndWearByTheirShareUntilOneBreaks) {
    const Snapshot game = arena(armouredB, {limitOf(4)});
    EXPECT_EQ(damageTo(bout(game), 1), (Numbers{5, 5, 5, 8}));
    EXPECT_DOUBLE_EQ(figure(game, "f", "side[2].durability_spent"), 7.5 + 4 * 2 * 2);
    EXPECT_EQ(timesOf(eventsOf(bout(game), EventKind::Break)), Numbers{3});
}

TEST(Layers, EachTypeMeetsItsOwnResistAndAWeaknessAddsDamage) {
    EXPECT_EQ(damageTo(bout(arena(armouredB, {limitOf(1), "abilities.strike.effects[1].extra.fire=8",
                                              "characters.b.resists.fire=-50"})),
                       1),
              Numbers{5 + 12});
    EXPECT_EQ(
        damageTo(bout(arena(armouredB, {limitOf(1), "layers.armour.condition=damage_type == damage_types.fire"})), 1),
        Numbers{10});
    EXPECT_EQ(damageTo(bout(arena(armouredB, {limitOf(1), "abilities.strike.effects[1].do=damage",
                                              "abilities.strike.effects[1].pool=health"})),
                       1),
              Numbers{10});
}

TEST(Layers, AShieldsOverflowPassesOnOrIsLost) {
    const Snapshot game = arena(armouredB, {limitOf(3), "characters.b.equipment.field=bubble"});
    EXPECT_EQ(damageTo(bout(game), 1), (Numbers{2, 5}));
    EXPECT_EQ(damageTo(bout(with(game, {"layers.barrier.overflow=lost"})), 1), Numbers{5});
    EXPECT_EQ(figure(game, "f", "damage_dealt"), 12 + 2 + 5);
}

TEST(Layers, APoolIsDrainedBeforeHealth) {
    const Snapshot game =
        arena(R"({"layers": {"guard": {"drains": "pool", "pool": "mana"}}})", {"stats.mana.base=25", limitOf(4)});
    EXPECT_EQ(damageTo(bout(game), 1), (Numbers{5, 10}));
}

const QString jointedB = R"({
    "stats": {"health": {"kind": "vital"}},
    "slots": {"head": {"role": "part", "health": 30, "vital": true, "exposure": 1},
              "fist": {"role": "part", "health": 50, "disabled_at": 0.5, "exposure": 3, "abilities": ["punch"]}},
    "bodies": {"jointed": {"slots": ["head", "fist"]}, "plain": {"slots": ["hand"]}},
    "abilities": {"punch": {"effects": [{"do": "attack", "amount": 1}]}},
    "characters": {"a": {"body": "plain", "stats": {"health": 100}, "priorities": [{"ability": "strike", "part": "fist"}]},
                   "b": {"body": "jointed", "priorities": [{"ability": "punch"}]}}})";

TEST(BodyParts, ADisabledPartLosesItsAbilityAndAVitalOneFellsItsOwner) {
    const FightLog log = bout(arena(jointedB));
    EXPECT_EQ(timesOf(eventsOf(log, EventKind::Disable)), (Numbers{3, 8}));
    EXPECT_EQ(actionsOf(log, 1), "punch punch");
    EXPECT_EQ(log.winner(), "a");
}

TEST(BodyParts, AnUnaimedAttackGoesByExposure) {
    const Snapshot game = arena(jointedB, {"characters.a.priorities[1].part=", "stats.power.base=20", limitOf(1)});
    EXPECT_NEAR(figure(game, "f", "win_rate", 20'000), 0.25, 0.013);
}

TEST(BodyParts, HealingGoesToTheWorstPartAndBringsItBack) {
    const Snapshot game =
        arena(jointedB, {limitOf(5), R"(characters.b.triggers=[{"when": "turn_start", "condition": "fight.round == 4",
        "effects": [{"do": "restore", "to": "self", "amount": 35}]}])"});
    EXPECT_EQ(timesOf(eventsOf(bout(game), EventKind::Damage, 0)), (Numbers{1, 2, 4, 5}));
}

} // namespace
} // namespace steelyard::test
