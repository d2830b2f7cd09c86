// What one kill gives in the EliteMobs sample, sentence by sentence of the plugin's manual.

#include "model/journeys/kill_reward.h"
#include "tests/support/projects.h"

namespace steelyard::test {
namespace {

/// A kill by a paladin who earns XP on every track. Unless it is changed: a natural elite of level 30 in plain combat,
/// killed alone with a sword, with Swords, Bows and Armor at 30. That is worth 900 XP.
class EliteKill {
public:
    EliteKill& value(const QString& name, const QString& formula) {
        m_question.values[name] = Data(formula);
        return *this;
    }
    EliteKill& mobLevel(int level) { return value("mob_level", QString::number(level)); }
    EliteKill& mob(const QString& id) { return value("mob", "characters." + id); }
    EliteKill& damage(int sword, int bow, int abilities = 0) {
        return value("weapon_damage", QString::number(sword))
            .value("second_weapon_damage", QString::number(bow))
            .value("ability_damage", QString::number(abilities));
    }
    EliteKill& level(const QString& track, double reached) {
        m_question.levels[RecordId(track)] = reached;
        return *this;
    }
    EliteKill& skills(double swords, double bows, double armor) {
        return level("swords", swords).level("bows", bows).level("armor", armor);
    }
    EliteKill& perk(const QString& id) {
        m_question.ranks[RecordId("xp_" + id)] = 1;
        return *this;
    }
    EliteKill& set(const QString& assignment) {
        m_changes << assignment;
        return *this;
    }
    EliteKill& constant(const QString& id, const QString& typed) { return set("constants." + id + ".value=" + typed); }

    std::vector<double> xp(const QStringList& tracks) const {
        static const Snapshot game =
            with(sample("elitemobs"),
                 {"journeys.sword_grind.character=squire", "journeys.sword_grind.activities[1].values.mob_level=30"});
        Evaluator evaluator(std::make_shared<SimulationCache>());
        const Snapshot changed =
            with(game, m_changes + QStringList{"journeys.sword_grind.tracks=" + tracks.join(", ")});
        std::vector<double> amounts;
        for (const KillReward::Award& award : must(killReward(evaluator, changed, m_question)).awards)
            amounts.push_back(award.xp);
        return amounts;
    }
    double swords() const { return xp({"swords"}).at(0); }
    std::vector<double> swordsAndArmor() const { return xp({"swords", "armor"}); }
    std::vector<double> swordsBowsAndArmor() const { return xp({"swords", "bows", "armor"}); }

private:
    KillQuestion m_question{
        RecordId("sword_grind"), 0, {{RecordId("swords"), 30}, {RecordId("bows"), 30}, {RecordId("armor"), 30}}};
    QStringList m_changes;
};

using EliteXp = std::vector<double>;

TEST(EliteMobsKill, EachOfTheElevenSkillsRisesByKillsWithItsOwnWeapon) {
    const QStringList skills{"swords", "axes",   "bows",   "crossbows", "tridents", "hoes",
                             "maces",  "spears", "staves", "wands",     "armor"};
    for (qsizetype used = 0; used < 10; ++used) {
        EliteXp expected(11);
        expected[static_cast<std::size_t>(used)] = 900;
        expected.back() = 300;
        EXPECT_EQ(EliteKill().value("weapon", "tracks." + skills[used]).xp(skills), expected);
    }
}

TEST(EliteMobsKill, BaseXpIsTheMobsLevelSquared) {
    for (const auto& [level, xp] : {std::pair(1, 1), {10, 100}, {25, 625}, {50, 2500}, {100, 10'000}})
        EXPECT_EQ(EliteKill().skills(level, level, level).mobLevel(level).swords(), xp);
}

TEST(EliteMobsKill, WeaponXpIsSplitByDamageBetweenTheSkillsThatDealtIt) {
    EXPECT_EQ(EliteKill().damage(70, 30).swordsBowsAndArmor(), (EliteXp{630, 270, 300}));
    EXPECT_EQ(EliteKill().damage(70, 30).value("second_weapon", "tracks.swords").swordsBowsAndArmor(),
              (EliteXp{900, 0, 300}));
}

TEST(EliteMobsKill, TheWeaponHeldWhenTheMobDiesDoesNotRedirectXp) {
    // The recruit holds a sword.
    EXPECT_EQ(EliteKill().set("journeys.sword_grind.character=recruit").damage(0, 1).swordsBowsAndArmor(),
              (EliteXp{0, 900, 300}));
}

TEST(EliteMobsKill, ArmorGetsAThirdOfThePlayersShare) {
    EXPECT_EQ(EliteKill().value("damage_share", "50%").swordsAndArmor(), (EliteXp{450, 150}));
    EXPECT_EQ(EliteKill().mobLevel(25).swordsAndArmor(), (EliteXp{625, 208}));
}

TEST(EliteMobsKill, WithSeveralWeaponsArmorCanOutpaceOneOfThem) {
    EXPECT_EQ(EliteKill().damage(1, 3).swordsBowsAndArmor(), (EliteXp{225, 675, 300}));
}

TEST(EliteMobsKill, SixtyPercentOfTheDamageGivesSixtyPercentOfTheXp) {
    EXPECT_EQ(EliteKill().value("damage_share", "60%").swordsAndArmor(), (EliteXp{540, 180}));
}

TEST(EliteMobsKill, StrongerMobsPayByTheBossMultiplier) {
    // 900 × 3^0.6 × 1.03 = 1,792.06; 900 × 7^0.6 × 1.06 = 3,066.25; 900 × 40^0.6 × 1.075 = 8,848.85.
    EXPECT_EQ(EliteKill().mob("miniboss").swords(), 1792);
    EXPECT_EQ(EliteKill().mob("boss").swords(), 3066);
    EXPECT_EQ(EliteKill().mob("world_boss").swords(), 8848);
}

TEST(EliteMobsKill, TheOrderIsLevelCapBaseXpBossMultiplierShareThenWeaponAndArmor) {
    // Level 60 counts as 45; 2,025 × 3.40694 = 6,899; 60% is 4,139; of that 70%, 30% and a third.
    EXPECT_EQ(EliteKill().mob("boss").mobLevel(60).value("damage_share", "60%").damage(70, 30).swordsBowsAndArmor(),
              (EliteXp{2897, 1241, 1379}));
}

TEST(EliteMobsKill, ASkillGainsOnlyFromMobsAtMostFifteenLevelsBelowIt) {
    EXPECT_EQ(EliteKill().mobLevel(15).swordsAndArmor(), (EliteXp{225, 75}));
    EXPECT_EQ(EliteKill().mobLevel(14).swordsAndArmor(), (EliteXp{0, 0}));
    EXPECT_EQ(EliteKill().mobLevel(14).mob("boss").swords(), 0);
    EXPECT_EQ(EliteKill().mobLevel(14).constant("farmingProtectionLevelDifference", "16").swords(), 196);
}

TEST(EliteMobsKill, TheLowLevelCheckUsesEachSkillsLevelAndNotTheCombatLevel) {
    // The combat levels are 28 and 60.
    EXPECT_EQ(EliteKill().skills(46, 20, 20).damage(1, 1).swordsBowsAndArmor(), (EliteXp{0, 450, 300}));
    EXPECT_EQ(EliteKill().skills(20, 80, 80).damage(1, 1).swordsBowsAndArmor(), (EliteXp{450, 0, 0}));
}

TEST(EliteMobsKill, TheLowLevelCheckIsSkippedInScaledCombat) {
    // The mob is brought to the combat level, (60 + 15 + 15) / 3 = 30, which is still far below Swords.
    EXPECT_EQ(EliteKill().skills(60, 15, 15).mobLevel(5).value("scaled_combat", "true").swordsAndArmor(),
              (EliteXp{900, 300}));
}

TEST(EliteMobsKill, TheRewardLevelIsAtMostTheCombatLevelPlusFifteen) {
    EXPECT_EQ(EliteKill().mobLevel(44).swords(), 44 * 44);
    EXPECT_EQ(EliteKill().mobLevel(46).swordsAndArmor(), (EliteXp{2025, 675}));
    EXPECT_EQ(EliteKill().mobLevel(46).mob("test_elite").swords(), 2025);
    EXPECT_EQ(EliteKill().mobLevel(46).constant("farmingProtectionLevelDifference", "5").swords(), 35 * 35);
}

TEST(EliteMobsKill, TheOtherConditionsStillHoldUnderTheRewardCap) {
    // The combat level is 32, so level 60 counts as 47. It is 60, and not 47, that Swords are checked against.
    EXPECT_EQ(EliteKill().skills(76, 10, 10).mobLevel(60).swordsAndArmor(), (EliteXp{0, 736}));
    EXPECT_EQ(EliteKill().skills(75, 11, 10).mobLevel(60).swordsAndArmor(), (EliteXp{2209, 736}));
}

TEST(EliteMobsKill, WithoutFarmingProtectionNeitherLevelCheckApplies) {
    EXPECT_EQ(EliteKill().constant("enableFarmingProtection", "false").mobLevel(3).swordsAndArmor(), (EliteXp{9, 3}));
    EXPECT_EQ(EliteKill().constant("enableFarmingProtection", "false").mobLevel(90).swords(), 8100);
}

TEST(EliteMobsKill, TheCombatLevelIsAThirdOfTheTwoBestWeaponsAndArmorRoundedDown) {
    // (50 + 40 + 11) / 3 = 33.67, so the cap is 48. Neither the third weapon nor the class counts.
    EXPECT_EQ(EliteKill().skills(30, 40, 11).level("wands", 50).level("class_level", 90).mobLevel(99).swords(),
              48 * 48);
}

TEST(EliteMobsPermissions, EachBoostMultipliesWeaponAndArmorXp) {
    for (const auto& [boost, xp] : {std::pair("10percentboost", 990.0),
                                    {"25percentboost", 1125.0},
                                    {"50percentboost", 1350.0},
                                    {"double", 1800.0},
                                    {"150percentboost", 2250.0},
                                    {"triple", 2700.0},
                                    {"quadruple", 3600.0}})
        EXPECT_EQ(EliteKill().perk(boost).swordsAndArmor(), (EliteXp{xp, xp / 3})) << boost;
}

TEST(EliteMobsPermissions, BoostsDoNotBypassTheConditionsOfAReward) {
    EXPECT_EQ(EliteKill().perk("double").mobLevel(14).swords(), 0);
    EXPECT_EQ(EliteKill().perk("double").mobLevel(90).swords(), 2 * 2025);
}

TEST(EliteMobsPermissions, BoostsDoNotStackAndTheLargestThatFitsApplies) {
    EXPECT_EQ(EliteKill().perk("25percentboost").perk("triple").perk("double").swords(), 2700);
    EXPECT_EQ(EliteKill().perk("50percentboost").perk("double_swords").swordsAndArmor(), (EliteXp{1800, 450}));
}

TEST(EliteMobsPermissions, TheCustomBoostReplacesThemEvenAtOneOrLess) {
    EXPECT_EQ(EliteKill().perk("triple").perk("customboost").swords(), 900);
    for (const auto& [multiplier, xp] : {std::pair("0", 0), {"0.5", 450}, {"7", 6300}})
        EXPECT_EQ(
            EliteKill().perk("triple").perk("customboost").constant("customXpPerkMultiplier", multiplier).swords(), xp);
    EXPECT_EQ(EliteKill().perk("triple").constant("customXpPerkMultiplier", "7").swords(), 2700);
}

TEST(EliteMobsPermissions, ADenialForOneSkillIsRespected) {
    EXPECT_EQ(EliteKill().perk("double").perk("double_armor_denied").swordsAndArmor(), (EliteXp{1800, 300}));
    EXPECT_EQ(EliteKill().perk("double").perk("50percentboost").perk("double_armor_denied").swordsAndArmor(),
              (EliteXp{1800, 450}));
    EXPECT_EQ(EliteKill()
                  .set("perks.xp_double_armor_denied.denies=xp_customboost")
                  .perk("double")
                  .perk("customboost")
                  .perk("double_armor_denied")
                  .swordsAndArmor(),
              (EliteXp{900, 600}));
}

TEST(EliteMobsPermissions, AnInvalidCustomMultiplierCountsAsOne) {
    EXPECT_EQ(EliteKill().perk("triple").perk("customboost").constant("customXpPerkMultiplier", "-2").swords(), 900);
}

TEST(EliteMobsPermissions, TheResultIsRoundedDown) {
    // 625 × 1.5 = 937.5, and 208 × 1.1 = 228.8.
    EXPECT_EQ(EliteKill().mobLevel(25).perk("50percentboost").swords(), 937);
    EXPECT_EQ(EliteKill().mobLevel(25).perk("10percentboost").swordsAndArmor(), (EliteXp{687, 228}));
}

TEST(EliteMobsPermissions, DoubleForSwordsDoesNotDoubleArmor) {
    EXPECT_EQ(EliteKill().perk("double_swords").damage(1, 1).swordsBowsAndArmor(), (EliteXp{900, 450, 300}));
}

TEST(EliteMobsPermissions, BoostsMultiplyOnlyWeaponAndArmorXp) {
    EXPECT_EQ(EliteKill().perk("double").xp({"swords", "class_level"}), (EliteXp{1800, 900}));
}

TEST(EliteMobsKill, WithTheSkillSystemOffThereIsNoXp) {
    EXPECT_EQ(EliteKill().constant("skillSystemEnabled", "false").swordsAndArmor(), (EliteXp{0, 0}));
}

TEST(EliteMobsKill, AnExcludedWorldGivesNoXpInAnyLetterCase) {
    const auto killIn = [](const QString& world) {
        return EliteKill().constant("skillWorldExclusions", "Lobby, event").constant("current_world", world);
    };
    for (const char* world : {"event", "EVENT", "lobby"})
        EXPECT_EQ(killIn(world).swordsAndArmor(), (EliteXp{0, 0})) << world;
    EXPECT_EQ(killIn("event_two").swordsAndArmor(), (EliteXp{900, 300}));
}

TEST(EliteMobsKill, AWorldWithoutClassLabelsChangesNoXp) {
    EXPECT_EQ(EliteKill().constant("classLabelWorldExclusions", "world").xp({"swords", "class_level"}),
              (EliteXp{900, 900}));
}

TEST(EliteMobsKill, ClassProgressIsApartFromWeaponsAndArmor) {
    const QStringList tracks{"swords", "armor", "class_level"};
    EXPECT_EQ(EliteKill().xp(tracks), (EliteXp{900, 300, 900}));
    EXPECT_EQ(EliteKill().set("journeys.sword_grind.character=novice").xp(tracks), (EliteXp{900, 300, 0}));
    EXPECT_EQ(EliteKill().constant("enabled", "false").xp(tracks), (EliteXp{900, 300, 0}));
}

TEST(EliteMobsKill, DamageFromClassAbilitiesGivesNoWeaponXp) {
    EXPECT_EQ(EliteKill().damage(50, 30, 20).swordsBowsAndArmor(), (EliteXp{450, 270, 300}));
    EXPECT_EQ(EliteKill().damage(0, 0, 100).swordsBowsAndArmor(), (EliteXp{0, 0, 300}));
}

} // namespace
} // namespace steelyard::test
