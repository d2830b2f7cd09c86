// The five classes of the EliteMobs sample, and their three abilities each.

#include "tests/model/fights/elitemobs_bench.h"

namespace steelyard::test::elitemobs {
namespace {

/// At class level 60, against a mob 15 levels higher.
constexpr double classGrowth = 1 + 0.0025 * 60;
constexpr double classUnit = unit / 4 * classGrowth;
constexpr double classHealth = playerHealth + 30;
constexpr double clericHealing = classGrowth * (1 + 0.045 + 0.0005 * 60);
const QString classWithFriend = "fights.bench.sides[1].members=tester, friend";

/// The tester starts with a full pool, uses the ability at the start and no more, and then fights on with a sword.
/// It must pay `cost`.
FightLog castClassAbility(const QString& characterClass, const QString& ability, double cost, const QString& target,
                          const QStringList& changes = {}) {
    const FightLog log =
        play("swords",
             QStringList{
                 "characters.tester.class=" + characterClass, "characters.tester.stats.resource_start=100",
                 "abilities." + ability + ".cooldown=1000", lasting(14),
                 QString(R"(characters.tester.priorities=[{"ability": "%1", "target": "%2"}, {"ability": "attack"}])")
                     .arg(ability, target)} +
                 changes);
    EXPECT_TRUE(beginsWith(amountsOf(eventsOf(log, EventKind::Pay)), {cost})) << qPrintable(ability);
    return log;
}

std::vector<double> classDamage(const FightLog& log, const QString& ability, int target = dummy) {
    return amountsOf(eventsFrom(log, EventKind::Damage, "abilities." + ability, target));
}

double classStatusEnd(const FightLog& log, const QString& status) {
    return eventsFrom(log, EventKind::StatusOff, "statuses." + status).at(0).time;
}

/// At a tenth of a second a block, the mob's next attack is late by the distance.
void expectClassKeepsAway(const QString& characterClass, const QString& ability, double cost, double blocks) {
    const FightLog log =
        castClassAbility(characterClass, ability, cost, "first_enemy", {setting("delay_per_block=0.1")});
    EXPECT_TRUE(beginsWith(timesOf(eventsOf(log, EventKind::Damage, tester)), {1 + blocks / 10, 2 + blocks / 10}));
}

TEST(EliteMobsClasses, PassivesAndClassWeaponsChangeBothHits) {
    struct Passive {
        QString id;
        QString skill;
        double dealt;
        double taken;
    };
    for (const Passive& passive : std::vector<Passive>{{"paladin", "swords", 1.1 * 0.988, 1 - 0.046},
                                                       {"berserker", "swords", 0.8 * 1.046, 1.03},
                                                       {"ranger", "bows", 1.1 * 1.027, 1.018},
                                                       {"cleric", "swords", 0.8 * 0.975, 1},
                                                       {"spellcaster", "wands", 0.672 * 1.1 * 1.027, 1.008}}) {
        const FightLog log = play(passive.skill, {"characters.tester.class=" + passive.id, lasting(1.1),
                                                  R"(characters.tester.priorities=[{"ability": "attack"}])"});
        SCOPED_TRACE(passive.id.toStdString());
        EXPECT_TRUE(beginsWith(damageTo(log, dummy), {passive.dealt * unit}));
        EXPECT_TRUE(beginsWith(damageTo(log, tester), {passive.taken * mobHit}));
        EXPECT_EQ(eventsOf(log, EventKind::Damage, tester).at(0).before, classHealth);
    }
}

TEST(EliteMobsClasses, ResourcesGrowAtTheirRates) {
    const auto gains = [](const QString& id, const QStringList& changes = {}) {
        const FightLog log = play("swords", QStringList{"characters.tester.class=" + id, lasting(8),
                                                        "characters.tester.stats.resource_start=0",
                                                        R"(characters.tester.priorities=[{"ability": "wait"}])"} +
                                                changes);
        return amountsOf(eventsOf(log, EventKind::Regenerate, tester));
    };
    EXPECT_TRUE(beginsWith(gains("paladin", {threeDummies}), {1.1 * 1.6}));
    EXPECT_TRUE(beginsWith(gains("paladin", {setting("mob_distance=16")}), {1.1}));
    EXPECT_TRUE(beginsWith(gains("berserker"), {0.917}));
    EXPECT_TRUE(beginsWith(gains("ranger"), {1.833, 1.417, 1.417}));
    EXPECT_TRUE(beginsWith(gains("cleric", {classWithFriend}), {3.333 * 1.3}));
    EXPECT_TRUE(beginsWith(gains("spellcaster"), {1.667}));
    const FightLog fury = play("axes", {"characters.tester.class=berserker", "constants.mob_attack_time.value=100"});
    EXPECT_TRUE(beginsWith(amountsOf(eventsOf(fury, EventKind::Restore, tester)), {10, 10}));
}

TEST(EliteMobsClasses, EachUsesAllThreeAbilitiesByItsOwnPriorities) {
    for (const QString id : {"paladin", "berserker", "ranger", "cleric", "spellcaster"}) {
        QSet<QString> used;
        for (const QString& company :
             {QString("fights.bench.sides[1].members=tester"), classWithFriend, threeDummies}) {
            const Snapshot game = bench("swords", {"characters.tester.class=" + id, company, lasting(120),
                                                   "characters.dummy.priorities[1].target=random_enemy"});
            // Whom the mob strikes is left to chance, and one run may never call for some ability.
            for (int run = 0; run < 4; ++run) {
                for (const LoggedEvent& payment : eventsOf(replay(game, "bench", run), EventKind::Pay))
                    used << payment.subject.text();
            }
        }
        EXPECT_EQ(used.size(), 3) << qPrintable(id + ": " + used.values().join(u' '));
    }
}

TEST(EliteMobsPaladin, DivineSteedStrikesWithAPowerOfOne) {
    EXPECT_TRUE(beginsWith(classDamage(castClassAbility("paladin", "divine_steed", 55, "first_enemy"), "divine_steed"),
                           {classUnit}));
}

TEST(EliteMobsPaladin, ProvokeDrawsTheAttacksAndSoftensThem) {
    const FightLog log = castClassAbility("paladin", "provoke", 40, "self",
                                          {classWithFriend, "characters.dummy.priorities[1].target=last_enemy",
                                           "constants.provoke_protection.value=0.5"});
    EXPECT_NEAR(classStatusEnd(log, "provoking"), 3 * classGrowth, 1e-6);
    // The fourth attack was aimed during the taunt, and lands after it.
    const double hit = 0.954 * mobHit;
    EXPECT_TRUE(beginsWith(damageTo(log, tester), {hit / 2, hit / 2, hit / 2, hit}));
    EXPECT_EQ(eventsOf(log, EventKind::Damage, 1).at(0).time, 5);
}

TEST(EliteMobsPaladin, RepulseDelaysTheNextAttack) {
    expectClassKeepsAway("paladin", "repulse", 30, number("abilities.repulse.distance", sample("elitemobs")));
}

TEST(EliteMobsBerserker, CraterLeapStrikesEveryMobInItsRadius) {
    const auto leap = [](const QString& spacing) {
        return castClassAbility("berserker", "crater_leap", 60, "first_enemy",
                                {threeDummies, setting("mob_spacing=" + spacing)});
    };
    EXPECT_TRUE(
        beginsWith(classDamage(leap("4.5"), "crater_leap", none), {2.2 * classUnit, 2.2 * classUnit, 2.2 * classUnit}));
    EXPECT_EQ(classDamage(leap("4.6"), "crater_leap", none).size(), 1);
}

TEST(EliteMobsBerserker, RampageRaisesDamageForAWhile) {
    const FightLog log = castClassAbility("berserker", "rampage", 35, "self");
    const std::vector<double> hits = damageTo(log, dummy);
    EXPECT_NEAR(hits.front() / hits.back(), 1 + 0.18 * classGrowth, 1e-6);
    EXPECT_NEAR(classStatusEnd(log, "rampage"), 5 * classGrowth, 1e-6);
}

TEST(EliteMobsBerserker, WarCryCostsTheMobsTheirAttacks) {
    const QStringList late{threeDummies, "abilities.war_cry.use_time=0.5"};
    const FightLog log = castClassAbility("berserker", "war_cry", 30, "first_enemy", late);
    EXPECT_EQ(eventsOf(log, EventKind::Interrupted).size(), 3);
    EXPECT_GE(eventsOf(log, EventKind::Damage, tester).at(0).time, 1.5);
    const FightLog far =
        castClassAbility("berserker", "war_cry", 30, "first_enemy", late + QStringList{setting("mob_distance=7")});
    EXPECT_EQ(eventsOf(far, EventKind::Damage, tester).at(0).time, 1);
}

TEST(EliteMobsRanger, WindstepGainsSevenBlocks) {
    expectClassKeepsAway("ranger", "windstep", 40, 7);
}

TEST(EliteMobsRanger, VolleyFiresFiveProjectiles) {
    const std::vector<double> hits = classDamage(castClassAbility("ranger", "volley", 60, "first_enemy"), "volley");
    EXPECT_EQ(hits.size(), 5);
    EXPECT_TRUE(beginsWith(hits, std::vector(5, 0.72 * classUnit)));
}

TEST(EliteMobsRanger, HuntersMarkRaisesAnAllysDamage) {
    const FightLog log = castClassAbility("ranger", "hunters_mark", 25, "first_enemy",
                                          {classWithFriend, "characters.friend.stats.weapon_skill=75"});
    std::vector<LoggedEvent> hits = eventsOf(log, EventKind::Damage, 2);
    std::erase_if(hits, [](const LoggedEvent& hit) { return hit.actor == tester; });
    ASSERT_FALSE(hits.empty());
    EXPECT_NEAR(hits.front().amount / hits.back().amount, 1 + 0.1 * classGrowth, 1e-5);
    EXPECT_NEAR(classStatusEnd(log, "hunted"), 6 * classGrowth, 1e-6);
}

TEST(EliteMobsCleric, GuardianFlightShieldsAnAlly) {
    const FightLog log = castClassAbility("cleric", "guardian_flight", 45, "other_ally",
                                          {classWithFriend, "characters.dummy.priorities[1].target=last_enemy"});
    EXPECT_TRUE(beginsWith(damageTo(log, 1), {mobHit - 0.04 * classGrowth * playerHealth, mobHit}));
}

TEST(EliteMobsCleric, MendHealsAnAllyMoreThanTheCleric) {
    const auto healed = [](const QString& target) {
        return amountsOf(
            eventsOf(castClassAbility("cleric", "mend", 30, target, {classWithFriend}), EventKind::Restore));
    };
    EXPECT_TRUE(beginsWith(healed("other_ally"), {0.18 * clericHealing * playerHealth}));
    EXPECT_TRUE(beginsWith(healed("self"), {0.6 * 0.18 * clericHealing * classHealth}));
}

TEST(EliteMobsCleric, SanctuaryHealsThePartyInSixPulses) {
    const FightLog log = castClassAbility("cleric", "sanctuary", 50, "self", {classWithFriend});
    EXPECT_EQ(eventsOf(log, EventKind::Restore).size(), 12);
    EXPECT_TRUE(beginsWith(amountsOf(eventsOf(log, EventKind::Restore, tester)),
                           std::vector(6, 0.04 * clericHealing * classHealth)));
    EXPECT_TRUE(beginsWith(amountsOf(eventsOf(log, EventKind::Restore, 1)),
                           std::vector(6, 0.04 * clericHealing * playerHealth)));
}

constexpr double spellcasterDiscount = 1 - 0.005 - 0.00008 * 60;

TEST(EliteMobsSpellcaster, BlinkGainsSixBlocks) {
    expectClassKeepsAway("spellcaster", "blink", 50 * spellcasterDiscount, 6);
}

TEST(EliteMobsSpellcaster, ArcaneBoltIgnoresGear) {
    const FightLog log =
        castClassAbility("spellcaster", "arcane_bolt", 45 * spellcasterDiscount, "first_enemy",
                         {"containers.tested.item=sword_20", "containers.tested.upgrades=sharpness_5"});
    EXPECT_TRUE(beginsWith(classDamage(log, "arcane_bolt"), {1.2 * classUnit}));
}

TEST(EliteMobsSpellcaster, ManaWardAbsorbsDamageUntilItEnds) {
    const auto taken = [](const QStringList& changes) {
        return damageTo(castClassAbility("spellcaster", "mana_ward", 100 * spellcasterDiscount, "self", changes),
                        tester);
    };
    const double hit = 1.008 * mobHit;
    const double shield = 0.12 * classGrowth * classHealth;
    EXPECT_TRUE(beginsWith(taken({}), {hit - shield, hit}));
    // It lasts 11.5 seconds.
    EXPECT_TRUE(beginsWith(taken({"constants.mob_attack_time.value=11.4"}), {hit - shield}));
    EXPECT_TRUE(beginsWith(taken({"constants.mob_attack_time.value=11.6"}), {hit}));
}

} // namespace
} // namespace steelyard::test::elitemobs
