// All 104 skill bonuses of the EliteMobs sample. The figures are those of skill_bonuses.csv, worked out for level 75.

#include "tests/model/fights/elitemobs_bench.h"

namespace steelyard::test::elitemobs {
namespace {

enum class BonusGives { Nothing, Damage, Splash, Safety, Healing, Life };

struct BonusRow {
    QString id;
    BonusGives gives;
    double chance = 0;   ///< 0 if it has none.
    double cooldown = 0; ///< 0 if it has none.
    double hit = 1;      ///< The tester's strongest weapon hit, against the same without the bonus.
    double taken = 1;    ///< The weakest hit that reaches the tester, likewise.
    QStringList names{};
};

const std::vector<BonusRow>& bonusRows() {
    using enum BonusGives;
    const QStringList blocking{setting("block_chance=100%")};
    const QStringList still{setting("standing_still=true")};
    const QStringList pack{threeDummies};
    const QStringList mortal{mortalTester};
    // clang-format off
    static const std::vector<BonusRow> rows{
        {"swords_lacerate", Damage, 0.3},
        {"swords_poise", Nothing},
        {"swords_swift_strikes", Nothing},
        {"swords_flurry", Damage},
        {"swords_riposte", Damage, 0, 6, 2.25, 1, blocking},
        {"swords_expose_weakness", Damage, 0.425, 0, 1.25},
        {"swords_duelist", Damage, 0, 0, 1.625},
        {"swords_finishing_flourish", Damage, 0, 0, 2.25},
        {"swords_parry", Safety, 0, 0, 1, 0.4, blocking},
        {"swords_vorpal_strike", Damage, 0, 23, 4, 1, {"characters.tester.stats.crit_chance=1"}},
        {"axes_devastating_blow", Damage, 0.25, 1.5, 3.5 * 4.5},
        {"axes_wound", Damage, 0.375},
        {"axes_executioner", Damage, 0, 0, 2},
        {"axes_stagger", Safety, 0.27},
        {"axes_momentum", Damage, 0, 0, 1 + 8 * 0.0775},
        {"axes_timber", Damage, 0, 0, 1.3},
        {"bows_frostbite", Damage, 0.3, 0, 2.475},
        {"bows_pack_hunter", Damage, 0, 0, 1.155, 1, {"fights.bench.sides[1].members=tester, friend, friend"}},
        {"bows_multishot", Damage, 0.35},
        {"bows_overdraw", Damage, 0, 0, 1.375, 1, {setting("draw_time=1.5")}},
        {"bows_hunters_mark", Damage, 0.4375, 0, 1.425},
        {"bows_ricochet", Splash, 0.3, 0, 1.875, 1, pack},
        {"bows_wind_runner", Nothing},
        {"bows_barrage", Damage, 0, 0, 1 + 5 * 0.125},
        {"bows_rangers_focus", Damage, 0, 0, 1 + 8 * 0.1},
        {"bows_dead_eye", Damage, 0, 30, 2.25},
        {"crossbows_steady_aim", Damage, 0, 0, 1.425, 1, still},
        {"crossbows_quick_reload", Nothing},
        {"crossbows_explosive_tip", Splash, 0.3, 0, 1.875, 1, pack},
        {"crossbows_hunters_prey", Damage, 0, 0, 1.55},
        {"crossbows_heavy_bolts", Damage, 0, 0, 1.375},
        {"crossbows_suppressing_fire", Safety, 0.35},
        {"crossbows_arrow_rain", Splash, 0, 15, 1.675, 1, pack},
        {"crossbows_first_blood", Damage, 0, 0, 1.875},
        {"tridents_impale", Damage, 0.25, 0, 3.25},
        {"tridents_snare", Safety, 0.4},
        {"tridents_tidal_surge", Splash, 0, 13, 3.75, 1, pack},
        {"tridents_storm_caller", Damage, 0.2625},
        {"tridents_poseidons_favor", Damage, 0, 0, 1.375},
        {"tridents_riptide_mastery", Damage, 0, 0, 2.375, 1, {setting("raining=true")}},
        {"tridents_returning_haste", Damage, 0, 0, 1 + 5 * 0.1015, 1, {setting("throw_tridents=true")}},
        {"tridents_undertow", Damage, 0.35, 0, 4.5},
        {"tridents_depth_charge", Damage, 0, 0, 2.75, 1, {setting("mobs_in_water=true")}},
        {"tridents_leviathan_wrath", Splash, 0, 45, 6.75, 1, pack},
        {"hoes_soul_drain", Healing, 0.35},
        {"hoes_reapers_harvest", Damage, 0, 0, 3.5},
        {"hoes_grim_reach", Damage, 0, 0, 2.25},
        {"hoes_soul_siphon", Damage, 0, 0, 1.075},
        {"hoes_death_mark", Damage, 0.475, 0, 2.25},
        {"hoes_harvester", Damage, 0, 0, 1.625},
        {"hoes_scythe_sweep", Splash, 0.6, 0, 2.25, 1, pack},
        {"hoes_reap_what_you_sow", Damage, 0, 0, 2.25},
        {"hoes_spectral_scythe", Splash, 0, 10, 4.75, 1, pack},
        {"hoes_deaths_embrace", Life, 0, 30, 1, 1, mortal},
        {"maces_concussion", Damage, 0.3, 0, 1.3},
        {"maces_crushing_blow", Damage, 0.3, 0, 1.6},
        {"maces_righteous_fury", Damage, 0, 0, 1 + 8 * 0.125},
        {"maces_judgment", Damage, 0.45, 0, 1.775},
        {"maces_shatter", Splash, 0, 10, 3.5, 1, pack},
        {"maces_divine_shield", Life, 0, 83, 1, 1, mortal},
        {"maces_consecration", Splash, 0, 18, 2.25, 1, pack},
        {"maces_stunning_force", Safety, 0.35},
        {"maces_hammer_of_wrath", Damage, 0, 15, 7.75},
        {"maces_avatar_of_judgment", Damage, 0, 65, 4.25},
        {"spears_first_strike", Damage, 0, 0, 1.675},
        {"spears_long_reach", Nothing},
        {"spears_precision_thrust", Damage, 0.25, 0, 2.25},
        {"spears_phalanx", Safety, 1, 0, 1, 0.7},
        {"spears_impaling_strike", Damage, 0.35, 0, 2.25},
        {"spears_vortex_thrust", Safety, 0, 11},
        {"spears_legions_discipline", Damage, 0, 0, 1.675},
        {"spears_vanguard", Splash, 0, 12, 3.5, 1, pack},
        {"spears_polearm_mastery", Damage, 0, 0, 1.425},
        {"spears_impaler", Damage, 0, 27, 8.75},
        {"staves_smolder", Damage, 0.3},
        {"staves_concussive_blast", Safety, 0.25},
        {"staves_battlemages_guard", Safety, 0, 0, 1, 0.825},
        {"staves_wildfire", Damage, 0, 0, 1 + 2 * 0.175, 1, pack},
        {"staves_stoke_the_flames", Damage, 0, 0, 1 + 5 * 0.095},
        {"staves_repel", Safety, 0.4, 0, 1, 1, {setting("close_quarters=true")}},
        {"staves_scorched_earth", Splash, 0.25, 0, 1, 1, pack},
        {"staves_immolate", Damage, 0, 0, 1.9},
        {"staves_sunfall", Splash, 0, 20, 3.25, 1, pack},
        {"staves_phoenix_mantle", Life, 0, 120, 1, 1, mortal},
        {"wands_hex_brand", Damage, 0.3, 0, 1.26},
        {"wands_chilling_bolt", Safety, 0.06, 0, 1, 1, {setting("delay_per_slowness=50%")}},
        {"wands_arcane_ward", Safety, 0, 0, 1, 0.825, {"characters.dummy.priorities[1].ability=mob_shot"}},
        {"wands_arcing_bolt", Splash, 0.3, 0, 1, 1, pack},
        {"wands_spellweave", Damage, 0, 0, 1 + 8 * 0.06},
        {"wands_duelists_focus", Damage, 0, 0, 1.475},
        {"wands_echo_bolt", Damage, 0.25},
        {"wands_unravel", Damage, 0.25, 0, 1.175},
        {"wands_starfall_volley", Splash, 0, 20, 1, 1, pack},
        {"wands_spell_mirror", Safety, 0, 15},
        {"armor_evasion", Safety, 0.225},
        {"armor_iron_stance", Safety, 0, 0, 1, 0.625, still},
        {"armor_battle_hardened", Safety, 0, 0, 1, 0.5},
        {"armor_retaliation", Damage, 0.25},
        {"armor_adrenaline_surge", Damage, 0, 45, 1.6, 0.8},
        {"armor_fortify", Safety, 0, 0, 1, 1 - 5 * 0.125},
        {"armor_second_wind", Healing, 0, 60},
        {"armor_grit", Safety, 0, 0, 1, 0.375},
        {"armor_last_stand", Life, 0, 120, 1, 1, mortal},
        {"armor_reactive_shielding", Safety, 0, 30, 1, 0},
    };
    // clang-format on
    return rows;
}

/// What one run shows of the tester.
struct BonusOutcome {
    double dealt = 0;
    double splash = 0; ///< To mobs other than the first.
    double taken = 0;
    double healed = 0;
    double lastSeen = 0;
    double strongestHit = 0;
    double weakestTaken = 1e9;

    explicit BonusOutcome(const FightLog& log) {
        for (const LoggedEvent& event : eventsOf(log, EventKind::Damage)) {
            lastSeen = event.time;
            if (event.target == tester) {
                taken += event.amount;
                weakestTaken = std::min(weakestTaken, event.amount);
            } else if (event.actor == tester) {
                dealt += event.amount;
                splash += event.target > dummy ? event.amount : 0;
                if (event.subject.text().startsWith("abilities."))
                    strongestHit = std::max(strongestHit, event.amount);
            }
        }
        for (const LoggedEvent& event : eventsOf(log, EventKind::Restore, tester))
            healed += event.amount;
    }

    bool operator==(const BonusOutcome&) const = default;
};

TEST(EliteMobsBonuses, TheTableAndTheSampleHaveEveryRowOfThePlugins) {
    QStringList listed;
    for (const auto& row : rowsOf("skill_bonuses")) {
        const QString id = row["id"];
        listed << id;
        const auto own = std::ranges::find(bonusRows(), id, &BonusRow::id);
        ASSERT_NE(own, bonusRows().end()) << qPrintable(id);
        EXPECT_EQ(own->gives == BonusGives::Nothing, row["combat_effect_class"] == "utility") << qPrintable(id);
        const Snapshot game = bench("swords");
        const QString notes = game.value(path("perks." + id + ".notes")).text();
        EXPECT_EQ(notes.contains("No effect on a fight"), own->gives == BonusGives::Nothing) << qPrintable(id);
        EXPECT_EQ(notes.contains("Quirk"), row["effect"].contains("QUIRK")) << qPrintable(id);
        for (const QString key :
             {"baseValue", "scalingPerLevel", "procChance", "cooldownSeconds", "maxStacks", "stackBonus"})
            EXPECT_EQ(game.value(path("perks." + id + u'.' + key)).number(), row[key].toDouble())
                << qPrintable(id + u' ' + key);
    }
    EXPECT_EQ(listed.size(), 104);
    EXPECT_EQ(bonusRows().size(), 104);
}

TEST(EliteMobsBonuses, EachChangesAFightAsItsRowSays) {
    std::map<QStringList, BonusOutcome> without;
    for (const BonusRow& row : bonusRows()) {
        SCOPED_TRACE(row.id.toStdString());
        const FightLog log = playBonus(row.id, row.names);
        const BonusOutcome boosted(log);
        const QString skill = row.id.section(u'_', 0, 0);
        const QStringList names = QStringList{skill} + row.names;
        if (!without.contains(names))
            without.emplace(names, play(skill, row.names));
        const BonusOutcome& plain = without.at(names);
        switch (row.gives) {
        case BonusGives::Nothing:
            EXPECT_TRUE(boosted == plain);
            break;
        case BonusGives::Damage:
            EXPECT_GT(boosted.dealt, plain.dealt);
            break;
        case BonusGives::Splash:
            EXPECT_GT(boosted.splash, plain.splash);
            break;
        case BonusGives::Safety:
            EXPECT_LT(boosted.taken, plain.taken);
            break;
        case BonusGives::Healing:
            EXPECT_GT(boosted.healed, plain.healed);
            break;
        case BonusGives::Life:
            EXPECT_GT(boosted.lastSeen, plain.lastSeen);
        }
        EXPECT_NEAR(boosted.strongestHit / plain.strongestHit, row.hit, 1e-6);
        EXPECT_NEAR(boosted.weakestTaken / plain.weakestTaken, row.taken, 1e-9);

        // A trigger's roll is logged as "chance(0.3): yes".
        std::vector<double> chances;
        for (const LoggedEvent& event : eventsFrom(log, EventKind::Trigger, "perks." + row.id)) {
            for (const QString& roll : event.rolls)
                chances.push_back(roll.section(u'(', 1).section(u')', 0, 0).toDouble());
        }
        EXPECT_NEAR(chances.empty() ? 0 : chances.back(), row.chance, 1e-9);
    }
}

TEST(EliteMobsBonuses, EachCooldownIsAsLongAsItsRowSays) {
    // These have a second trigger with no cooldown, so they are timed by the status that they give or use up.
    const QHash<QString, EventKind> byStatus{{"swords_riposte", EventKind::StatusOff},
                                             {"maces_avatar_of_judgment", EventKind::StatusOn},
                                             {"staves_sunfall", EventKind::StatusOn},
                                             {"armor_reactive_shielding", EventKind::StatusOn}};
    for (const BonusRow& row : bonusRows()) {
        if (row.cooldown == 0)
            continue;
        SCOPED_TRACE(row.id.toStdString());
        // Both sides strike twice a second, so each bonus fires as soon as it may. Every other hit would be fatal.
        QStringList names = row.gives == BonusGives::Life ? QStringList() : row.names;
        names << lasting(row.cooldown + 8) << "abilities.attack.use_time=0.5" << "abilities.mob_melee.use_time=0.5"
              << "characters.dummy.stats.damage_multiplier=4";
        if (row.chance > 0)
            names << "perks." + row.id + ".base_chance=1" << "perks." + row.id + ".chance_cap=1";
        const FightLog log = playBonus(row.id, names);
        const std::vector<double> times =
            timesOf(byStatus.contains(row.id) ? eventsFrom(log, byStatus[row.id], "statuses." + row.id.section(u'_', 1))
                                              : eventsFrom(log, EventKind::Trigger, "perks." + row.id));
        ASSERT_GE(times.size(), 2);
        EXPECT_NEAR(times[1] - times[0], row.cooldown + 0.25, 0.25 + 1e-6);
    }
}

TEST(EliteMobsBonuses, TheirChanceCooldownStacksAndStrengthDriveTheFight) {
    const Snapshot game = bench("swords");
    for (const BonusRow& row : bonusRows()) {
        if (row.gives == BonusGives::Nothing)
            continue;
        const QString perk = "perks." + row.id + u'.';
        const auto has = [&](const QString& field) { return !game.value(path(perk + field)).isEmpty(); };
        std::vector<QStringList> edits;
        if (has("base_chance"))
            edits.push_back({perk + "base_chance=0", perk + "chance_per_level=0"});
        if (row.cooldown > 0)
            edits.push_back({perk + "base_cooldown=1", perk + "shortest_cooldown=1"});
        if (has("stack_limit"))
            edits.push_back({perk + "stack_limit=1"});
        if (has("base_strength")) {
            // A death save must leave enough for another hit. The rest lose more than V can give them.
            const double less = -0.25 - game.value(path(perk + "strength_per_value")).number() * 10;
            const double strength = row.gives == BonusGives::Life ? 100 : less;
            edits.push_back({perk + "base_strength=" + QString::number(strength)});
        }
        EXPECT_EQ(has("base_chance"), row.chance > 0 && row.chance < 1) << qPrintable(row.id);
        ASSERT_FALSE(edits.empty()) << qPrintable(row.id);
        // A staff takes 36 s to bring the dummy low, and the rarest proc needs the full minute.
        const QStringList names = row.names + QStringList{lasting(row.chance > 0 && row.chance < 0.1 ? 60 : 40)};
        const BonusOutcome usual(playBonus(row.id, names));
        for (const QStringList& edit : edits)
            EXPECT_FALSE(BonusOutcome(playBonus(row.id, names + edit)) == usual) << qPrintable(edit.front());
    }
}

TEST(EliteMobsBonuses, NoneWorksWithoutItsWeaponOrItsCircumstance) {
    const auto changesNothing = [](const QString& skill, const QStringList& bonuses, const QStringList& names = {}) {
        QStringList changes = names;
        for (const QString& bonus : bonuses)
            changes << "characters.tester.ranks." + bonus + "=1";
        return BonusOutcome(play(skill, changes)) == BonusOutcome(play(skill, names));
    };
    for (const QString held : {"swords", "axes"}) {
        QStringList others;
        for (const BonusRow& row : bonusRows()) {
            if (!row.id.startsWith(held) && !row.id.startsWith("armor"))
                others << row.id;
        }
        EXPECT_TRUE(
            changesNothing(held, others, {threeDummies, setting("block_chance=100%"), setting("standing_still=true")}));
    }
    EXPECT_TRUE(
        changesNothing("swords", {"swords_riposte", "swords_parry", "swords_vorpal_strike", "armor_iron_stance"}));
    EXPECT_TRUE(changesNothing("swords", {"swords_duelist"}, {threeDummies, setting("mob_spacing=10")}));
    EXPECT_TRUE(changesNothing("bows", {"bows_pack_hunter", "bows_overdraw"}));
    EXPECT_TRUE(changesNothing("crossbows", {"crossbows_steady_aim"}));
    EXPECT_TRUE(
        changesNothing("tridents", {"tridents_riptide_mastery", "tridents_returning_haste", "tridents_depth_charge"}));
    EXPECT_TRUE(changesNothing("spears", {"spears_phalanx"}, {setting("front_chance=0")}));
    EXPECT_TRUE(changesNothing("staves", {"staves_repel", "staves_wildfire", "staves_battlemages_guard"},
                               {setting("mob_distance=5")}));
    EXPECT_TRUE(changesNothing("staves", {"staves_smolder", "staves_immolate", "staves_sunfall"},
                               {setting("close_quarters=true")}));
    EXPECT_TRUE(changesNothing("wands", {"wands_arcane_ward", "wands_duelists_focus"}, {threeDummies}));
}

} // namespace
} // namespace steelyard::test::elitemobs
