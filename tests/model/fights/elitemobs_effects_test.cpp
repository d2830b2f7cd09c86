// Skill bonuses of the EliteMobs sample by their exact amounts at level 75: at least one of each effect class.

#include "tests/model/fights/elitemobs_bench.h"

namespace steelyard::test::elitemobs {
namespace {

const QString effectAlwaysCrits = "characters.tester.stats.crit_chance=1";

FightLog playCertainEffect(const QString& bonus, const QStringList& changes = {}) {
    return playBonus(bonus,
                     QStringList{"perks." + bonus + ".base_chance=1", "perks." + bonus + ".chance_cap=1", lasting(12)} +
                         changes);
}

std::vector<double> effectDamage(const FightLog& log, const QString& bonus, int target) {
    return amountsOf(eventsFrom(log, EventKind::Damage, "perks." + bonus, target));
}

TEST(EliteMobsEffects, DamageMultBonusesShareOnePoolAndVorpalStrikeMultipliesIt) {
    const FightLog log =
        playBonus("swords_vorpal_strike", {effectAlwaysCrits, "characters.tester.ranks.swords_duelist=1",
                                           "characters.tester.ranks.swords_finishing_flourish=1",
                                           "characters.dummy.stats.health_multiplier=4"});
    // The first hit leaves 2.25 of 12 units, which is low enough for Finishing Flourish.
    EXPECT_TRUE(beginsWith(damageTo(log, dummy), {1.5 * 1.625 * 4 * unit, 1.5 * (1 + 0.625 + 1.25) * unit}));
}

TEST(EliteMobsEffects, DevastatingBlowDealsTwelveTimesAtLevelFifty) {
    const FightLog log =
        playCertainEffect("axes_devastating_blow", {"characters.tester.levels.axes=50", "containers.tested.item=axe_50",
                                                    "characters.dummy.stats.mob_level=50"});
    EXPECT_TRUE(beginsWith(damageTo(log, dummy), {12 * 944.47, 944.47, 12 * 944.47}));
}

TEST(EliteMobsEffects, StacksCountFromBeforeTheHitAndGoWithAChangeOfTarget) {
    const FightLog log = playBonus("bows_rangers_focus", {threeDummies, "fights.bench.sides[2].unfailing=false",
                                                          "characters.dummy.stats.health_multiplier=1"});
    EXPECT_TRUE(beginsWith(damageTo(log, dummy), {unit, 1.1 * unit, 1.2 * unit}));
    EXPECT_TRUE(beginsWith(damageTo(log, dummy + 1), {unit, 1.1 * unit}));
}

TEST(EliteMobsEffects, ExposeWeaknessHelpsLaterHitsByAnyPlayer) {
    const FightLog log = playCertainEffect("swords_expose_weakness", {"fights.bench.sides[1].members=tester, friend",
                                                                      "characters.friend.stats.weapon_skill=75"});
    // The friend's empty hand has a weapon factor of a half.
    EXPECT_TRUE(beginsWith(damageTo(log, 2), {unit, 1.25 * unit / 2, 1.25 * unit}));
}

TEST(EliteMobsEffects, DotLacerateBleedsFiveTimesForTheHitWithoutItsCrit) {
    const FightLog log =
        playCertainEffect("swords_lacerate", {effectAlwaysCrits, "characters.tester.ranks.swords_duelist=1",
                                              "abilities.attack.cooldown=100"});
    const std::vector<LoggedEvent> pulses = eventsFrom(log, EventKind::Damage, "statuses.lacerate");
    EXPECT_EQ(timesOf(pulses), (std::vector{0.625, 1.625, 2.625, 3.625, 4.625}));
    EXPECT_TRUE(beginsWith(amountsOf(pulses), std::vector(5, 0.155 * 1.625 * unit)));
}

TEST(EliteMobsEffects, DotSmolderSpreadsItsTotalOverFourPulses) {
    const FightLog log = playCertainEffect("staves_smolder", {"abilities.attack.cooldown=100"});
    const std::vector<double> pulses = amountsOf(eventsFrom(log, EventKind::Damage, "statuses.smolder"));
    EXPECT_EQ(pulses.size(), 4);
    EXPECT_TRUE(beginsWith(pulses, std::vector(4, 0.9 * 1.25 * unit / 4)));
}

TEST(EliteMobsEffects, UtilityPoiseShowsOnTheSheet) {
    EXPECT_DOUBLE_EQ(number("characters.tester.sheet.knockback_resistance",
                            bench("swords", {"characters.tester.ranks.swords_poise=1"})),
                     0.425);
}

TEST(EliteMobsEffects, AttackSpeedFlurryAddsAFlatRateForEachOfFiveStacks) {
    const FightLog log = playBonus("swords_flurry");
    std::vector<double> expected;
    double time = 0;
    for (const int stacks : {0, 1, 2, 3, 4, 5, 5})
        expected.push_back(time += 1 / (1.6 + stacks * 0.14));
    EXPECT_TRUE(beginsWith(timesOf(eventsOf(log, EventKind::Damage, dummy)), expected));
}

TEST(EliteMobsEffects, DamageReductionBonusesMultiplyOneAfterAnother) {
    const FightLog log =
        playBonus("armor_fortify", {"characters.tester.ranks.armor_battle_hardened=1",
                                    "characters.tester.ranks.swords_parry=1", setting("block_chance=100%")});
    const double first = mobHit * 0.2 * 0.5 * 0.4;
    EXPECT_TRUE(beginsWith(damageTo(log, tester), {first, first * 0.875, first * 0.75}));
}

TEST(EliteMobsEffects, CrowdControlSnareSlowsBySixLevelsForThreeSeconds) {
    const FightLog log =
        playCertainEffect("tridents_snare", {"abilities.attack.cooldown=100", setting("delay_per_slowness=25%")});
    EXPECT_NEAR(eventsOf(log, EventKind::StatusOff, dummy).at(0).time, 1 / 1.1 + 3, 1e-5);
    EXPECT_TRUE(beginsWith(timesOf(eventsOf(log, EventKind::Damage, tester)), {1, 3.5, 6, 7}));
}

TEST(EliteMobsEffects, MultiTargetRicochetStrikesOneOtherMobForAShareOfTheBareHit) {
    const FightLog log = playCertainEffect("bows_ricochet", {threeDummies, effectAlwaysCrits});
    EXPECT_TRUE(beginsWith(damageTo(log, dummy), {1.5 * 1.875 * unit}));
    EXPECT_TRUE(beginsWith(damageTo(log, dummy + 1), {1.5 * 0.875 * unit}));
    EXPECT_TRUE(damageTo(log, dummy + 2).empty());
}

TEST(EliteMobsEffects, MultiTargetStarfallSharesEightBoltsInTurn) {
    const QString id = "wands_starfall_volley";
    const FightLog pack = playBonus(id, {threeDummies, lasting(1)});
    EXPECT_EQ(effectDamage(pack, id, dummy).size(), 3);
    EXPECT_EQ(effectDamage(pack, id, dummy + 1).size(), 3);
    EXPECT_EQ(effectDamage(pack, id, dummy + 2).size(), 2);
    const std::vector<double> alone = effectDamage(playBonus(id, {lasting(1)}), id, dummy);
    EXPECT_EQ(alone.size(), 8);
    EXPECT_TRUE(beginsWith(alone, std::vector(8, 0.672 * unit)));
}

TEST(EliteMobsEffects, MultiTargetArrowRainDropsFifteenArrowsInFiveWaves) {
    const FightLog log = playBonus("crossbows_arrow_rain", {setting("arrow_hit_chance=100%"), lasting(5)});
    const std::vector<LoggedEvent> arrows = eventsFrom(log, EventKind::Damage, "perks.crossbows_arrow_rain");
    ASSERT_EQ(arrows.size(), 15);
    EXPECT_TRUE(beginsWith(amountsOf(arrows), std::vector(15, 0.675 * 2 / 3 * unit)));
    EXPECT_DOUBLE_EQ(arrows.back().time - arrows.front().time, 1);
}

TEST(EliteMobsEffects, ExtraHitStormCallerStrikesForAShareOfThePooledHit) {
    const FightLog log =
        playCertainEffect("tridents_storm_caller", {"characters.tester.ranks.tridents_poseidons_favor=1"});
    const double hit = std::sqrt(1.6 / 1.1) * 1.375 * unit;
    EXPECT_TRUE(beginsWith(damageTo(log, dummy), {hit, 1.875 * hit, hit}));
}

TEST(EliteMobsEffects, HealSecondWindComesBeforeTheHitAndSoulDrainIsCapped) {
    const LoggedEvent wind = eventsOf(playBonus("armor_second_wind"), EventKind::Restore, tester).at(0);
    EXPECT_TRUE(beginsWith({wind.time, wind.before, wind.amount}, {4, 2 * mobHit, 0.45 * playerHealth}));
    EXPECT_TRUE(beginsWith(amountsOf(eventsOf(playCertainEffect("hoes_soul_drain"), EventKind::Restore)),
                           {0.1 * playerHealth}));
}

TEST(EliteMobsEffects, DeathSavesLeaveTheirHealthAndArmorsComesFirst) {
    const QStringList deadly{mortalTester, "characters.dummy.stats.damage_multiplier=4"};
    const auto left = [&](const QString& bonus, const QStringList& more = {}) {
        std::vector<double> healths;
        for (const LoggedEvent& event : eventsOf(playBonus(bonus, deadly + more), EventKind::Set, tester))
            healths.push_back(event.after);
        return healths;
    };
    EXPECT_TRUE(beginsWith(left("hoes_deaths_embrace"), {0.2 * playerHealth}));
    EXPECT_EQ(left("staves_phoenix_mantle"), std::vector{2.0});
    EXPECT_EQ(left("maces_divine_shield", {"characters.tester.ranks.armor_last_stand=1"}), (std::vector{2.0, 4.0}));
    // Saved at 2 s, and invulnerable until 4 s.
    EXPECT_EQ(timesOf(eventsOf(playBonus("maces_divine_shield", deadly), EventKind::Fall)), std::vector{4.0});
}

TEST(EliteMobsEffects, DodgeSpellMirrorCancelsAHitAndReturnsItDoubled) {
    const FightLog log = playBonus("wands_spell_mirror", {lasting(3.5)});
    EXPECT_EQ(timesOf(eventsOf(log, EventKind::Damage, tester)), (std::vector{2.0, 3.0}));
    EXPECT_TRUE(beginsWith(effectDamage(log, "wands_spell_mirror", dummy), {2 * mobHit}));
}

TEST(EliteMobsEffects, ReflectRetaliationReturnsHalfAndStopsNothing) {
    const FightLog log = playCertainEffect("armor_retaliation");
    EXPECT_TRUE(beginsWith(effectDamage(log, "armor_retaliation", dummy), {mobHit / 2}));
    EXPECT_TRUE(beginsWith(damageTo(log, tester), {mobHit}));
}

TEST(EliteMobsEffects, BuffAdrenalineSurgeLastsTenSecondsAndDoesNotAddToAPotion) {
    const FightLog log = playBonus("armor_adrenaline_surge", {"characters.tester.statuses.strength=1", lasting(20)});
    EXPECT_EQ(timesOf(eventsFrom(log, EventKind::StatusOn, "statuses.adrenaline_surge")), std::vector{4.0});
    EXPECT_EQ(timesOf(eventsFrom(log, EventKind::StatusOff, "statuses.adrenaline_surge")), std::vector{14.0});
    const std::vector<double> hits = damageTo(log, dummy);
    EXPECT_TRUE(beginsWith({hits.front(), std::ranges::max(hits), hits.back()}, {1.2 * unit, 1.6 * unit, 1.2 * unit}));
}

} // namespace
} // namespace steelyard::test::elitemobs
