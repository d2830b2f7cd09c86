// The EliteMobs sample over many kills, sentence by sentence of the plugin's manual.

#include "model/journeys/journey_study.h"
#include "model/simulation/evaluator.h"
#include "tests/support/fights.h"

namespace steelyard::test {
namespace {

Snapshot eliteGame(const QStringList& changes = {}) {
    static const Snapshot game = sample("elitemobs");
    return with(game, changes);
}

JourneyResult eliteJourney(const Snapshot& game, const QString& id = "sword_grind") {
    return *must(Evaluator(std::make_shared<SimulationCache>()).run<JourneyStudy>(game, RecordId(id)));
}

QString eliteGrind(const QString& assignment) {
    return "journeys.sword_grind." + assignment;
}

QString eliteValue(const QString& assignment) {
    return eliteGrind("activities[1].values." + assignment);
}

QString eliteSkills(int swords, int bows, int armor) {
    return QString(R"(characters.novice.levels={"swords": %1, "bows": %2, "armor": %3})")
        .arg(swords)
        .arg(bows)
        .arg(armor);
}

QString eliteUnprotected() {
    return "constants.enableFarmingProtection.value=false";
}

/// How many of the sword grind's first kills, 20 seconds apart, are paid.
std::int64_t elitePaidKills(int kills, const QStringList& changes = {}) {
    const QString until = eliteGrind("until=journey.kills >= " + QString::number(kills));
    return kills - eliteJourney(eliteGame(changes + QStringList{until})).players.at(0).unpaidKills;
}

/// The hours at which the time line has a mark that contains the text.
std::vector<double> eliteMarks(const JourneyResult& result, const QString& part) {
    std::vector<double> hours;
    for (const TimelineMark& mark : result.marks) {
        if (mark.name.contains(part))
            hours.push_back(mark.hours);
    }
    return hours;
}

std::vector<double> eliteHoursTo(const JourneyResult& result, std::size_t track, const std::vector<double>& levels) {
    std::vector<double> hours;
    hours.reserve(levels.size());
    for (const double level : levels)
        hours.push_back(result.toReach(track, level, Measure::Hours).value_or(-1));
    return hours;
}

/// The gear that a player with all skills at 30 puts on after one kill of a level 60 mob, which drops a sword.
QString eliteDrop(const QString& mob, const QStringList& changes = {}) {
    QStringList scene{R"(characters.recruit.levels={"swords": 30, "bows": 30, "armor": 30})",
                      "constants.gear_exempt_level.value=100",
                      R"(loot.scaling_gear.entries=[{"item": "found_sword", "weight": 1}])",
                      "journeys.adventure.until=journey.kills >= 1"};
    for (const int activity : {1, 2}) {
        const QString at = QString("journeys.adventure.activities[%1].").arg(activity);
        scene << at + "fight=" << at + "loot_chance=1" << at + "values.mob_level=60"
              << at + "values.mob=characters." + mob;
    }
    return eliteJourney(eliteGame(scene + changes), "adventure").players.at(0).gear.at(0).first;
}

TEST(EliteMobsCurve, TheTableOfXpAndKillsForALevelHolds) {
    for (const auto& [level, xp, kills] : {std::tuple(10, 8500, 85),
                                           {25, 132'812, 213},
                                           {50, 1'062'500, 425},
                                           {75, 3'585'937, 638},
                                           {100, 8'500'000, 850}}) {
        const JourneyResult result =
            eliteJourney(eliteGame({eliteSkills(level, level, level), eliteUnprotected(),
                                    eliteGrind("until=player.swords > " + QString::number(level))}));
        EXPECT_EQ(result.tracks.at(0).levels.at(0).xpNeeded, xp);
        EXPECT_EQ(result.length(Measure::Kills), kills);
    }
}

TEST(EliteMobsCurve, TheSoftCapIsOneAtLevel100AndTwentySixAtLevel150) {
    const Snapshot game = eliteGame();
    EXPECT_EQ(number("xp_to_next(100)", game), 8'500'000);
    EXPECT_EQ(number("xp_to_next(110)", game), 8.5 * 110 * 110 * 110 * 2);
    EXPECT_EQ(number("xp_to_next(150)", game), 8.5 * 150 * 150 * 150 * 26);
    EXPECT_EQ(number("journeys.sword_grind.kills", eliteGame({eliteSkills(150, 150, 150), eliteUnprotected(),
                                                              eliteGrind("until=player.swords > 150")})),
              8.5 * 150 * 26);
}

TEST(EliteMobsCurve, ArmorTakesAbout1275KillsAtLevel50) {
    // A third of 2,500 is rounded down to 833, which costs one kill more.
    EXPECT_EQ(number("journeys.sword_grind.kills",
                     eliteGame({eliteSkills(50, 50, 50), eliteUnprotected(), eliteValue("mob_level=50"),
                                eliteGrind("until=player.armor > 50")})),
              1276);
}

TEST(EliteMobsKillLimit, MoreThanTwentyKillsInHalfAnHourLockRewardsForOneWindow) {
    // Kill 21 comes at 7 minutes, and kill 111 at 37.
    EXPECT_EQ(elitePaidKills(20), 20);
    EXPECT_EQ(elitePaidKills(110), 20);
    EXPECT_EQ(elitePaidKills(111), 21);
    EXPECT_EQ(elitePaidKills(131), 40);
}

TEST(EliteMobsKillLimit, TheWindowSlides) {
    EXPECT_EQ(elitePaidKills(100, {"constants.seconds_per_kill.value=90"}), 100);
    EXPECT_EQ(elitePaidKills(21, {"constants.seconds_per_kill.value=89"}), 20);
}

TEST(EliteMobsKillLimit, ItsKillsAndMinutesAreSettings) {
    // Kill 6 starts a lock of two minutes, which ends with kill 12.
    const QStringList settings{"constants.farmingProtectionKills.value=5",
                               "constants.farmingProtectionMinutes.value=2"};
    EXPECT_EQ(elitePaidKills(11, settings), 5);
    EXPECT_EQ(elitePaidKills(12, settings), 6);
}

TEST(EliteMobsKillLimit, CustomBossesAreNeitherCountedNorLocked) {
    EXPECT_EQ(elitePaidKills(100, {eliteValue("mob=characters.boss")}), 100);
    EXPECT_EQ(elitePaidKills(100, {"characters.elite_zombie.tags=natural_elite, custom_boss"}), 100);
    // Every second kill is a boss's: all 50 of those pay, and 20 of the others.
    EXPECT_EQ(elitePaidKills(
                  100, {eliteValue("mob=if(mod(journey.kills, 2) == 0, characters.boss, characters.elite_zombie)")}),
              70);
}

TEST(EliteMobsKillLimit, WithoutFarmingProtectionEveryKillPays) {
    EXPECT_EQ(elitePaidKills(200, {eliteUnprotected()}), 200);
}

TEST(EliteMobsKillLimit, APermissionBoostDoesNotBypassTheLock) {
    EXPECT_EQ(elitePaidKills(50, {eliteGrind("character=supporter")}), 20);
}

TEST(EliteMobsLoot, TheRewardCapHoldsForANaturalElitesLootButNotForACustomBosss) {
    EXPECT_EQ(eliteDrop("elite_zombie"), "Found Sword 45");
    EXPECT_EQ(eliteDrop("boss"), "Found Sword 60");
    EXPECT_EQ(eliteDrop("elite_zombie", {eliteUnprotected()}), "Found Sword 60");
}

TEST(EliteMobsLosses, EachCapIsCountedByItself) {
    const auto lost = [](const QStringList& changes) {
        const JourneyResult result =
            eliteJourney(eliteGame(changes + QStringList{eliteSkills(30, 30, 30), eliteGrind("tracks=swords"),
                                                         eliteGrind("until=journey.kills >= 21")}));
        QStringList parts;
        for (std::size_t cap = 0; cap < result.caps.size(); ++cap) {
            if (const double xp = result.players.at(0).total.lost[cap]; xp != 0)
                parts << result.caps[cap].name + u' ' + QString::number(xp);
        }
        return parts.join(", ");
    };
    // 21 × (2,500 - 2,025), 21 × 100 and 21 × 900.
    EXPECT_EQ(lost({eliteValue("mob_level=50")}), "Kill limit 2025, Reward cap 9975");
    EXPECT_EQ(lost({eliteValue("mob_level=10")}), "Low level mobs 2100");
    EXPECT_EQ(lost({"constants.skillWorldExclusions.value=world"}), "Disabled skills 18900");
}

TEST(EliteMobsCombatLevel, ItSetsTheLevelOfTheElitesThatSpawn) {
    const Snapshot game = eliteGame();
    EXPECT_EQ(number("spawn_level(30, 3, -1)", game), 35);
    EXPECT_EQ(number("spawn_level(119, 1, 2)", game), 120);
    for (int level = 30; level <= 34; ++level)
        EXPECT_NEAR(number(QString("odds(spawn_level(30, 1, spawn_luck) == %1)").arg(level), game), 0.2, 1e-12);
    EXPECT_EQ(number("spawn_level(30, 1, 0)", eliteGame({"constants.useDistanceBasedNaturalEliteLevels.value=true"})),
              20);
    // At a combat level of 30, a lone player's elite is of level 32 on average.
    const Snapshot hunt =
        eliteGame({R"(characters.recruit.levels={"swords": 40, "bows": 20, "armor": 30})",
                   "constants.useScaledCombatForNaturalElites.value=false",
                   "journeys.adventure.until=journey.kills >= 1", "journeys.adventure.tracks=swords"});
    EXPECT_EQ(eliteJourney(hunt, "adventure").players.at(0).total.xp, 32 * 32);
}

TEST(EliteMobsCombatLevel, ItDecidesWhichDungeonsAreOpen) {
    const auto firstKill = [](int armor) {
        return eliteJourney(
            eliteGame({QString(R"(characters.squire.levels={"swords": 20, "maces": 20, "armor": %1})").arg(armor),
                       "journeys.dungeon_party.until=journey.kills >= 1", "journeys.dungeon_party.players=1",
                       "journeys.dungeon_party.tracks=class_level"}),
            "dungeon_party");
    };
    // A third of a boss's XP: 766 at level 15 in the Crypt, and 3,066 at level 30 in the mines.
    const JourneyResult below = firstKill(19);
    EXPECT_EQ(eliteMarks(below, "Dungeon").size(), 1);
    EXPECT_EQ(below.players.at(0).total.xp, 255);
    const JourneyResult enough = firstKill(20);
    EXPECT_EQ(eliteMarks(enough, "Dungeon").size(), 2);
    EXPECT_EQ(enough.players.at(0).total.xp, 1022);
}

TEST(EliteMobsGear, AnItemNeedsItsOwnSkillAndNotTheCombatLevel) {
    const auto worn = [](int swords, int bows, int armor) {
        return text("characters.all_rounder.sheet.weapon_level + characters.all_rounder.sheet.gear_score / 100",
                    eliteGame({QString(R"(characters.all_rounder.levels={"swords": %1, "bows": %2, "armor": %3})")
                                   .arg(swords)
                                   .arg(bows)
                                   .arg(armor)}));
    };
    EXPECT_EQ(worn(49, 99, 50), "0.5");
    EXPECT_EQ(worn(50, 99, 49), "50");
    EXPECT_EQ(worn(50, 1, 50), "50.5");
}

TEST(EliteMobsGear, ItemsOfLevelTwentyOrBelowNeedNoSkill) {
    const QString level = "characters.recruit.sheet.weapon_level";
    EXPECT_EQ(number(level, eliteGame({"items.found_sword.level=20"})), 20);
    EXPECT_EQ(number(level, eliteGame({"items.found_sword.level=21"})), 0);
    EXPECT_EQ(number(level, eliteGame({"items.found_sword.level=21", "constants.skillSystemEnabled.value=false"})), 21);
}

TEST(EliteMobsUnlocks, FourTiersOpenAtLevels10And25And50And75) {
    const JourneyResult result = eliteJourney(eliteGame({eliteGrind("tracks=swords"), eliteUnprotected()}));
    EXPECT_EQ(eliteMarks(result, "Tier"), eliteHoursTo(result, 0, {10, 25, 50, 75}));
    EXPECT_EQ(eliteMarks(result, "Gear that needs skill"), eliteHoursTo(result, 0, {21}));
    EXPECT_EQ(number("count(p.unlock_level == if(p.tier == 1, 10, 25 * (p.tier - 1)) for p in perks"
                     " if not is_empty(p.track))",
                     eliteGame()),
              104);
}

TEST(EliteMobsUnlocks, EveryFifthLevelIsAMilestone) {
    const JourneyResult result =
        eliteJourney(eliteGame({eliteGrind("tracks=swords"), eliteGrind("until=player.swords >= 19")}));
    EXPECT_EQ(eliteMarks(result, "Milestone"), eliteHoursTo(result, 0, {5, 10, 15}));
}

TEST(EliteMobsUnlocks, ATierGivesNoSlotAndThreeBonusesOfASkillAreActive) {
    // The power counts the bonuses held. Swords have three in the first tier, and three more in the second.
    const Snapshot game = eliteGame({eliteSkills(9, 9, 9), eliteUnprotected(), eliteGrind("tracks=swords"),
                                     eliteGrind("until=player.swords >= 25"), eliteGrind("perk_policy=in_order"),
                                     eliteGrind("power=sum(owner.ranks[p] for p in perks)")});
    const JourneyResult result = eliteJourney(game);
    EXPECT_EQ(result.powerAt(0, 9).value().value, 0);
    EXPECT_EQ(result.powerAt(0, 10).value().value, 3);
    EXPECT_EQ(result.powerAt(0, 25).value().value, 3);
}

double eliteHealth(const QStringList& changes) {
    return number("characters.all_rounder.sheet.health", eliteGame(changes));
}

TEST(EliteMobsHealth, ArmorGivesAHeartForEachLevelAboveTheFirstUnlessThatIsOff) {
    EXPECT_EQ(eliteHealth({}), 20 + 2 * 49);
    EXPECT_EQ(eliteHealth({"constants.scalePlayerHealthDisplayToVanilla.value=true"}), 20 + 2 * 49);
    EXPECT_EQ(eliteHealth({"constants.armorSkillHealthBonusEnabled.value=false"}), 20);
    EXPECT_EQ(eliteHealth({"constants.skillSystemEnabled.value=false"}), 20);
}

TEST(EliteMobsHealth, AnExcludedWorldRemovesTheHealthFromArmor) {
    EXPECT_EQ(eliteHealth({"constants.skillWorldExclusions.value=event"}), 20 + 2 * 49);
    const QStringList excluded{"constants.skillWorldExclusions.value=event", "constants.current_world.value=Event"};
    EXPECT_EQ(eliteHealth(excluded), 20);
    EXPECT_EQ(eventsOf(replay(eliteGame(excluded), "duel"), EventKind::Damage, 0).at(0).before, 20);
}

TEST(EliteMobsPlayStyles, ShortSessionsLetTheKillLimitRunOutBetweenThem) {
    // A kill a minute for two hours. In one go, kills 21 to 50 and 71 to 100 are locked.
    const Snapshot day =
        eliteGame({"journeys.evening_hunter.hours_per_day=2", "journeys.evening_hunter.values.seconds_per_elite=60",
                   "journeys.evening_hunter.until=journey.kills >= 120", "journeys.evening_hunter.players=1"});
    EXPECT_EQ(eliteJourney(day, "evening_hunter").players.at(0).unpaidKills, 60);
    EXPECT_EQ(eliteJourney(day, "short_sessions").players.at(0).unpaidKills, 0);
}

} // namespace
} // namespace steelyard::test
