// The sample's fights against the plugin's own figures and its general combat rules.

#include "tests/model/fights/elitemobs_bench.h"

namespace steelyard::test::elitemobs {
namespace {

/// A dummy in plain combat, and then its like in scaled combat. The tester strikes each in turn.
const QStringList& eliteModesScene() {
    static const QStringList changes{
        "fights.bench.sides[2].members=dummy, elite_zombie", lasting(4), "fights.bench.settings.mob_spacing=50",
        R"(characters.tester.priorities=[{"ability": "attack", "condition": "fight.time == 0"},
                                         {"ability": "attack", "target": "last_enemy"}])"};
    return changes;
}

TEST(EliteMobsOracle, EveryHitOnAnEliteIsThePluginsInPlainAndScaledCombat) {
    const auto rows = rowsOf("offense");
    ASSERT_EQ(rows.size(), 250);
    for (const auto& row : rows) {
        const QString skill = row["weapon_family"].toLower();
        const QString weapon = "items." + skill.chopped(1) + "_75.";
        const FightLog log = play(
            skill, eliteModesScene() + QStringList{"constants.gear_exempt_level.value=1000",
                                                   R"(bodies.mob.priorities=[{"ability": "wait"}])",
                                                   "characters.dummy.priorities[1].ability=wait",
                                                   weapon + "level=" + row["weapon_level"],
                                                   weapon + "attack_speed=" + row["attack_speed"],
                                                   "characters.tester.levels." + skill + u'=' + row["weapon_skill"],
                                                   "characters.dummy.stats.mob_level=" + row["mob_level"],
                                                   "characters.elite_zombie.stats.mob_level=" + row["mob_level"]});
        SCOPED_TRACE(testing::Message() << "row " << &row - rows.data() + 1);
        const double plain = row["damage_rounded"].toDouble();
        const double scaled = std::round(row["damage_scaled_combat"].toDouble() * 100) / 100;
        EXPECT_NEAR(damageTo(log, dummy).at(0), plain, 1e-12 * plain);
        EXPECT_NEAR(damageTo(log, dummy + 1).at(0), scaled, 1e-12 * scaled);
    }
}

TEST(EliteMobsOracle, EveryHitOnAPlayerIsThePluginsInPlainAndScaledCombat) {
    const auto rows = rowsOf("defense");
    ASSERT_EQ(rows.size(), 250);
    for (const auto& row : rows) {
        QStringList changes{"fights.bench.sides[2].members=dummy, elite_zombie", lasting(1.5),
                            R"(characters.tester.priorities=[{"ability": "wait"}])",
                            "characters.tester.levels.armor=" + row["armor_skill"],
                            "characters.tester.stats.gear_score=" + row["gear_score"]};
        for (const QString mob : {"characters.dummy.stats.", "characters.elite_zombie.stats."})
            changes << mob + "mob_level=" + row["mob_level"] << mob + "damage_multiplier=" + row["damage_mult"];
        const std::vector<LoggedEvent> hits = eventsOf(play("armor", changes), EventKind::Damage, tester);
        SCOPED_TRACE(testing::Message() << "row " << &row - rows.data() + 1);
        ASSERT_EQ(hits.size(), 2);
        const double plain = row["damage_taken"].toDouble();
        const double scaled = row["damage_taken_scaled_combat"].toDouble();
        EXPECT_EQ(hits[0].before, row["player_max_health"].toDouble());
        EXPECT_NEAR(hits[0].amount, plain, 1e-12 * plain);
        EXPECT_NEAR(hits[1].amount, scaled, 1e-12 * scaled);
    }
}

TEST(EliteMobsWeapons, EachFamilyDealsItsUnitsASecond) {
    struct Family {
        QString skill;
        double perHit;
        double perSecond;
        QStringList changes{};
    };
    const QStringList close{setting("close_quarters=true")};
    for (const Family& family :
         std::vector<Family>{{"swords", 1, 1.6},
                             {"axes", 1.265, 1.265},
                             {"maces", 1.633, 0.98},
                             {"tridents", 1.206, 1.327},
                             {"tridents", 2.5 / 3, 1.1 * 2.5 / 3, {setting("throw_tridents=true")}},
                             {"hoes", 0.4, 1.6},
                             {"spears", 1.68, 1.6},
                             {"bows", 1, 1},
                             {"crossbows", 1, 0.8},
                             {"wands", 0.672, 1.222},
                             {"staves", 1.25, 0.625},
                             {"staves", 0.45, 0.75, close}}) {
        const std::vector<LoggedEvent> hits = eventsOf(play(family.skill, family.changes), EventKind::Damage, dummy);
        ASSERT_GT(hits.size(), 20);
        EXPECT_NEAR(hits.back().amount / unit, family.perHit, 0.0005) << qPrintable(family.skill);
        EXPECT_NEAR(hits.back().amount / unit * static_cast<double>(hits.size()) / hits.back().time, family.perSecond,
                    0.0005)
            << qPrintable(family.skill);
    }
}

TEST(EliteMobsWeapons, ABowUsedAsAClubCountsAsSkillOneAndLevelZero) {
    const FightLog log = play("bows", {setting("close_quarters=true"), "characters.dummy.stats.mob_level=16"});
    // 2.1875 × 2^3.2 / 3 = 6.7008, at a weight of 0.4, a skill factor of 1/4 and a weapon factor of 1/2.
    EXPECT_TRUE(beginsWith(damageTo(log, dummy), {0.34}));
    EXPECT_TRUE(beginsWith(timesOf(eventsOf(log, EventKind::Damage, dummy)), {0.25, 0.5}));
}

TEST(EliteMobsWeapons, SweepsAndFireballsReachOnlyTheMobsThatStandClose) {
    const auto side = [](const QString& skill, const QString& spacing) {
        return damageTo(play(skill, {threeDummies, lasting(3), setting("mob_spacing=" + spacing)}), dummy + 2);
    };
    EXPECT_TRUE(beginsWith(side("swords", "1"), {0.25 * unit}));
    EXPECT_TRUE(beginsWith(side("staves", "2.75"), {1.25 * unit}));
    EXPECT_TRUE(side("staves", "2.8").empty());
    EXPECT_TRUE(side("axes", "1").empty());
}

TEST(EliteMobsWeapons, HastySwingsAreWeakerAndTheSixthInASecondIsPunished) {
    const FightLog log = play("swords", {setting("charge=20%")});
    EXPECT_TRUE(beginsWith(damageTo(log, dummy), {0.2 * unit}));
    const std::vector<double> times = timesOf(eventsOf(log, EventKind::Damage, dummy));
    EXPECT_TRUE(beginsWith(times, {0.125, 0.25, 0.375, 0.5, 0.625, 5.75}));
    const FightLog free = play("swords", {setting("charge=20%"), "constants.autoclickerThrottleEnabled.value=false"});
    EXPECT_EQ(eventsOf(free, EventKind::Damage, dummy).at(5).time, 0.75);
}

/// The first hit each way must be these multiples of the plain ones.
void expectEliteFactors(const QStringList& changes, double dealt, double taken) {
    const FightLog log = play("swords", changes + QStringList{lasting(1.1)});
    EXPECT_TRUE(beginsWith(damageTo(log, dummy), {dealt * unit})) << qPrintable(changes.join(u' '));
    EXPECT_TRUE(beginsWith(damageTo(log, tester), {taken * mobHit})) << qPrintable(changes.join(u' '));
}

TEST(EliteMobsRules, EachCombatModeHasItsOwnPairOfMultipliers) {
    const auto tagged = [](const QString& tags, const QString& off = {}) {
        QStringList changes{"constants.damageToEliteMobMultiplierV2.value=2",
                            "constants.damageToPlayerMultiplierV2.value=0.2",
                            "constants.normalizedDamageToEliteMultiplier.value=3",
                            "constants.normalizedDamageToPlayerMultiplier.value=0.3",
                            "constants.scaledDamageToEliteMultiplier.value=4",
                            "constants.scaledDamageToPlayerMultiplier.value=0.4",
                            "characters.dummy.tags=" + tags};
        return off.isEmpty() ? changes : changes << "constants." + off + ".value=false";
    };
    expectEliteFactors(tagged("custom_boss"), 2, 0.2);
    expectEliteFactors(tagged("normalized_combat"), 3, 0.3);
    expectEliteFactors(tagged("regional_boss"), 3, 0.3);
    expectEliteFactors(tagged("regional_boss", "normalizeRegionalBosses"), 2, 0.2);
    expectEliteFactors(tagged("regional_boss, scaled_combat"), 4, 0.4);
    expectEliteFactors(tagged("natural_elite"), 4, 0.4);
    expectEliteFactors(tagged("natural_elite", "useScaledCombatForNaturalElites"), 2, 0.2);
}

TEST(EliteMobsRules, MobHealthFollowsItsCurveAndMultiplier) {
    const auto first = [](const QStringList& changes) {
        return eventsOf(play("swords", changes + QStringList{lasting(1)}), EventKind::Damage, dummy).at(0);
    };
    EXPECT_DOUBLE_EQ(first({}).before, 716'800);
    EXPECT_DOUBLE_EQ(first({"characters.dummy.stats.health_multiplier=-2"}).before, 71'680);
    const LoggedEvent linear =
        first({"characters.dummy.tags=natural_elite", "constants.useRecommendedHealthScaling.value=false"});
    EXPECT_DOUBLE_EQ(linear.before, 6 * 75 * 10);
    EXPECT_DOUBLE_EQ(linear.amount, 2 * 75);
}

TEST(EliteMobsRules, PotionsCountByLevelAndNotOnMobs) {
    expectEliteFactors({R"(characters.tester.statuses={"strength": 3, "weakness": 1, "resistance": 2})"}, 1.4, 0.6);
    expectEliteFactors({R"(characters.tester.statuses={"weakness": 6, "resistance": 6})"}, 0, 0);
    expectEliteFactors({R"(characters.dummy.statuses={"weakness": 2, "resistance": 2})"}, 1, 1);
}

TEST(EliteMobsRules, SharpnessAndABossesMaterialsMultiplyAHit) {
    expectEliteFactors({"containers.tested.upgrades=sharpness_5"}, 1.125, 1);
    expectEliteFactors({R"(characters.dummy.damageModifiers={"NETHERITE_SWORD": 2, "IRON_AXE": 3})"}, 2, 1);
    expectEliteFactors({R"(characters.dummy.damageModifiers={"IRON_AXE": 3})"}, 1, 1);
}

TEST(EliteMobsRules, CriticalStrikesGivesTenPercentALevelForHalfAsMuchAgain) {
    const std::vector<double> hits =
        damageTo(play("swords", {"containers.tested.upgrades=critical_strikes_3", lasting(625)}), dummy);
    ASSERT_EQ(hits.size(), 1000);
    EXPECT_DOUBLE_EQ(std::ranges::min(hits), 23'893.33);
    EXPECT_DOUBLE_EQ(std::ranges::max(hits), 23'893.33 * 1.5);
    EXPECT_NEAR(std::ranges::count(hits, std::ranges::max(hits)), 300, 4 * std::sqrt(1000 * 0.3 * 0.7));
}

TEST(EliteMobsRules, ProtectionCountsAgainstItsOwnKindOfAttackAndThornsStrikesBack) {
    const auto struck = [](const QString& enchantment, const QString& attack) {
        // The helmet's quarter of 50 makes the gear score up to 75.
        const Snapshot game = project(R"({"containers": {"hat": {"item": "helmet_50"}}})", bench("armor"));
        return replay(with(game, {"containers.hat.upgrades=" + enchantment, "characters.tester.equipment.helmet=hat",
                                  "characters.tester.stats.gear_score=62.5", setting("mob_distance=0"), lasting(1.1),
                                  "characters.dummy.priorities[1].ability=" + attack}),
                      "bench");
    };
    const double guarded = mobHit * 2 * (0.5 - 0.025 * 4 / 12);
    for (const QString attack : {"mob_melee", "mob_shot", "mob_blast"}) {
        SCOPED_TRACE(attack.toStdString());
        EXPECT_TRUE(beginsWith(damageTo(struck("protection_4", attack), tester), {guarded}));
        EXPECT_TRUE(beginsWith(damageTo(struck("projectile_protection_4", attack), tester),
                               {attack == "mob_shot" ? guarded : mobHit}));
        EXPECT_TRUE(beginsWith(damageTo(struck("blast_protection_4", attack), tester),
                               {attack == "mob_blast" ? guarded : mobHit}));
    }
    EXPECT_TRUE(beginsWith(damageTo(struck("thorns_5", "mob_melee"), dummy), {unit, 2 * 0.02 * unit}));
}

TEST(EliteMobsRules, ABlastFadesWithDistanceButNotBelowOne) {
    const QStringList blast{"characters.dummy.priorities[1].ability=mob_blast", "constants.blast_radius.value=8"};
    expectEliteFactors(blast + QStringList{setting("mob_distance=2")}, 1, 0.75);
    expectEliteFactors(blast + QStringList{setting("mob_distance=9")}, 1, 1 / mobHit);
}

TEST(EliteMobsRules, BlockingComesAfterTheOneShotCapAndRemovesProjectiles) {
    const QString huge = "characters.dummy.stats.damage_multiplier=100";
    const QString blocking = setting("block_chance=100%");
    expectEliteFactors({blocking}, 1, 0.2);
    expectEliteFactors({huge}, 1, (playerHealth - 1) / mobHit);
    expectEliteFactors({huge, blocking}, 1, 0.2 * (playerHealth - 1) / mobHit);
    const FightLog shots = play("swords", {blocking, "characters.dummy.priorities[1].ability=mob_shot", lasting(3.5)});
    EXPECT_EQ(eventsOf(shots, EventKind::Cancel).size(), 3);
    EXPECT_TRUE(damageTo(shots, tester).empty());
}

TEST(EliteMobsRules, MatchedLevelsKillInThreeHitsAndDieInFive) {
    const Snapshot game = sample("elitemobs");
    EXPECT_EQ(figure(game, "duel", "win_rate"), 1);
    EXPECT_EQ(figure(game, "duel", "hits_to_kill"), 3);
    const Snapshot idle =
        with(game, {R"(characters.all_rounder.priorities=[{"ability": "attack", "condition": "false"}])"});
    const std::vector<LoggedEvent> hits = eventsOf(replay(idle, "duel"), EventKind::Damage, tester);
    ASSERT_EQ(hits.size(), 5);
    EXPECT_NEAR(hits[3].after, 118.0 / 5, 1e-9);
    EXPECT_EQ(hits[4].after, 0);
    EXPECT_EQ(figure(idle, "duel", "loss_rate"), 1);
}

} // namespace
} // namespace steelyard::test::elitemobs
