#include "tests/support/fights.h"

namespace steelyard::test {
namespace {

using ShooterFigures = std::vector<double>;

/// Small fights on the sample's own rules. "shooter" is a Gunner who never misses or crits, with a pistol that deals 20
/// twice a second; "dummy" is a Gunner with no weapon.
class ShooterFight : public testing::Test {
protected:
    static constexpr int shooter = 0;
    static constexpr int dummy = 1;

    ShooterFight() { game = with(game, {"items.pistol.damage=20", "items.blaster.damage=20"}); }

    void set(const QString& assignment) { game = with(game, {assignment}); }

    QString container(const QString& item, int count) {
        const QString id = QString("copy_%1").arg(++m_copies);
        game =
            project(QString(R"({"containers": {"%1": {"item": "%2", "count": %3}}})").arg(id, item).arg(count), game);
        return id;
    }
    void give(const QString& who, const QString& slot, const QString& item) {
        set("characters." + who + ".equipment." + slot + '=' + container(item, 1));
    }
    void pack(const QString& who, const QString& item, int count = 1) {
        m_packed[who] << container(item, count);
        set("inventories." + who + ".contents=" + m_packed[who].join(", "));
    }
    void plainShotsOnly() { set(R"(characters.shooter.priorities=[{"ability": "shot"}])"); }

    FightLog play(double seconds) {
        set(QString("fights.trial.time_limit=%1").arg(seconds));
        return replay(game, "trial");
    }
    static std::vector<LoggedEvent> about(const FightLog& log, EventKind kind, const QString& record) {
        std::vector<LoggedEvent> events = eventsOf(log, kind);
        std::erase_if(events, [&](const LoggedEvent& event) { return event.subject.record.text() != record; });
        return events;
    }
    static ShooterFigures uses(const FightLog& log, const QString& record) {
        return timesOf(about(log, EventKind::Use, record));
    }
    static ShooterFigures amounts(const std::vector<LoggedEvent>& events) {
        ShooterFigures found;
        for (const LoggedEvent& event : events)
            found.push_back(event.amount);
        return found;
    }
    /// The mean damage of 24,000 plain shots, in units of the weapon's 20.
    double meanShot() {
        plainShotsOnly();
        game =
            with(game, {"characters.dummy.stats.vitality=100", "items.blaster.ammo=12", "fights.trial.time_limit=9"});
        return figure(game, "trial", "damage_dealt", 2'000) / (12 * 20);
    }

    Snapshot game = project(R"({"inventories": {"shooter": {}, "dummy": {}}, "containers": {"gun": {"item": "pistol"}},
        "characters": {
            "shooter": {"class": "gunner", "inventory": "shooter", "equipment": {"light_weapon": "gun"},
                        "stats": {"accuracy": 100, "crit_ballistic": 0, "crit_beam": 0}},
            "dummy": {"class": "gunner", "inventory": "dummy"}},
        "fights": {"trial": {"based_on": "equal_gear", "order": "listed",
                             "sides": [{"members": ["shooter"]}, {"members": ["dummy"]}]}}})",
                            sample("shooter"));

private:
    int m_copies = 0;
    QHash<QString, QStringList> m_packed;
};

// Four standard errors of such a share are at most 0.013.
TEST_F(ShooterFight, AccuracyIsTheChanceToHit) {
    set("characters.shooter.stats.accuracy=40");
    EXPECT_NEAR(meanShot(), 0.4, 0.013);
    set("characters.shooter.ranks.marksmanship=4");
    EXPECT_NEAR(meanShot(), 0.6, 0.013);
}

TEST_F(ShooterFight, EachDamageTypeHasItsOwnCritChance) {
    set("characters.shooter.stats.crit_ballistic=10");
    set("characters.shooter.stats.crit_beam=40");
    EXPECT_NEAR(meanShot(), 1.1, 0.013);
    give("shooter", "light_weapon", "blaster");
    EXPECT_NEAR(meanShot(), 1.4, 0.013);
}

TEST_F(ShooterFight, AbsorptionStopsBulletsAndReflectionBeams) {
    plainShotsOnly();
    game = with(game, {"characters.dummy.stats.strength=0", "characters.dummy.stats.absorption=10",
                       "characters.dummy.stats.reflection=25"});
    EXPECT_DOUBLE_EQ(damageTo(play(1), dummy).at(0), 18);
    give("shooter", "light_weapon", "blaster");
    EXPECT_DOUBLE_EQ(damageTo(play(1), dummy).at(0), 15);
}

TEST_F(ShooterFight, BulletsDrainDefenceBeforeHealthAndBeamsGetPastIt) {
    plainShotsOnly();
    game = with(game, {"items.pistol.damage=80", "items.blaster.damage=80"});
    // The fourth shot takes the last 60 of 300 defence, and the eighth the last of 300 health.
    EXPECT_EQ(amounts(eventsOf(play(9), EventKind::Drain)), (ShooterFigures{80, 80, 80, 60}));
    EXPECT_EQ(damageTo(play(9), dummy), (ShooterFigures{20, 80, 80, 80, 80}));
    give("shooter", "light_weapon", "blaster");
    EXPECT_EQ(timesOf(eventsOf(play(9), EventKind::Fall)), ShooterFigures{1.5});
}

TEST_F(ShooterFight, APowerShotTakesDoubleAmmoAndHasACooldown) {
    // Of 12 rounds, two power shots take 4.
    const FightLog log = play(30);
    EXPECT_EQ(uses(log, "power_shot"), (ShooterFigures{0, 4}));
    EXPECT_EQ(uses(log, "shot"), (ShooterFigures{0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4.5}));
}

TEST_F(ShooterFight, AmmoIsReloadedFromThePackUntilItRunsOut) {
    set("items.pistol.ammo=2");
    pack("shooter", "bullets", 3);
    // A power shot, a reload of 2 s, two shots, a reload of the last round, and that is too little for a power shot.
    const FightLog log = play(60);
    EXPECT_EQ(uses(log, "power_shot"), ShooterFigures{0});
    EXPECT_EQ(uses(log, "shot"), (ShooterFigures{2.5, 3, 5.5}));
    EXPECT_EQ(log.winner(), "");
}

TEST_F(ShooterFight, TheHeavyWeaponIsEmptiedFirst) {
    give("shooter", "heavy_weapon", "rocket_launcher");
    set("items.rocket_launcher.damage=100");
    const FightLog log = play(3);
    EXPECT_EQ(amounts(eventsOf(log, EventKind::Raw)).at(0), 100);
    EXPECT_EQ(uses(log, "shot").at(0), 2);
}

TEST_F(ShooterFight, ToughnessShortensShockStunAndBurn) {
    for (const auto& [status, seconds] : {std::pair("shock", 3.0), std::pair("stun", 2.0), std::pair("burn", 5.0)}) {
        game = with(game, {QString("items.pistol.secondary_effect=") + status, "items.pistol.ammo=2"});
        for (const int toughness : {0, 50}) {
            set(QString("characters.dummy.stats.toughness=%1").arg(toughness));
            const FightLog log = play(9);
            EXPECT_EQ(eventsOf(log, EventKind::StatusOn).size(), 1U) << status;
            EXPECT_EQ(timesOf(about(log, EventKind::StatusOff, status)),
                      ShooterFigures{seconds * (100 - toughness) / 100});
        }
    }
}

TEST_F(ShooterFight, AMissedPowerShotLeavesNothing) {
    set("characters.shooter.stats.accuracy=0");
    const FightLog log = play(9);
    EXPECT_EQ(uses(log, "power_shot").size(), 2U);
    EXPECT_TRUE(eventsOf(log, EventKind::StatusOn).empty());
}

TEST_F(ShooterFight, ABurnHurtsAMedicATenthLess) {
    game = with(game, {"items.pistol.secondary_effect=burn", "items.pistol.ammo=2"});
    EXPECT_DOUBLE_EQ(figure(game, "trial", "damage_by(statuses.burn)"), 5 * 6);
    set("characters.dummy.class=medic");
    EXPECT_DOUBLE_EQ(figure(game, "trial", "damage_by(statuses.burn)"), 4.5 * 6);
}

TEST_F(ShooterFight, ShockHurtsAndSpoilsTheAim) {
    set("items.pistol.ammo=2");
    EXPECT_DOUBLE_EQ(figure(game, "trial", "damage_by(statuses.shock)"), 3 * 2);
    game = with(game, {"items.pistol.ammo=12", "characters.shooter.statuses.shock=1", "constants.shock_time.value=9"});
    EXPECT_NEAR(meanShot(), 0.85, 0.013);
}

TEST_F(ShooterFight, TheStunnedDoNotShoot) {
    game = with(game, {"items.pistol.secondary_effect=stun", "characters.dummy.stats.toughness=25"});
    give("dummy", "light_weapon", "blaster");
    EXPECT_EQ(timesOf(eventsOf(play(3), EventKind::Use, shooter)).at(0), 1.5);
}

TEST_F(ShooterFight, AMedkitScalesWithHealing) {
    plainShotsOnly();
    game = with(game, {"items.pistol.damage=450", "items.pistol.ammo=1", "characters.dummy.stats.strength=10",
                       "characters.dummy.stats.vitality=20"});
    pack("dummy", "medkit");
    EXPECT_EQ(amounts(eventsOf(play(9), EventKind::Restore)), ShooterFigures{50});
    game = with(game, {"characters.dummy.class=medic", "characters.dummy.stats.absorption=0"});
    EXPECT_EQ(amounts(eventsOf(play(9), EventKind::Restore)), ShooterFigures{75});
}

TEST_F(ShooterFight, ArmourRestoresFiftyDefence) {
    plainShotsOnly();
    set("items.pistol.ammo=3");
    pack("dummy", "armour", 2);
    const std::vector<LoggedEvent> restored = eventsOf(play(9), EventKind::Restore);
    ASSERT_EQ(restored.size(), 1U);
    EXPECT_EQ(restored[0].before, 300 - 3 * 20);
    EXPECT_EQ(restored[0].after, 290);
}

TEST_F(ShooterFight, AGrenadeDealsFiftyOfEachTypeToThreeEnemies) {
    game = with(game, {"characters.shooter.equipment={}", "fights.trial.sides[2].members=dummy, dummy, dummy, dummy",
                       "characters.dummy.stats.reflection=20"});
    pack("shooter", "grenade");
    const FightLog log = play(9);
    for (const int enemy : {1, 2, 3}) {
        EXPECT_EQ(amounts(eventsOf(log, EventKind::Drain, enemy)), ShooterFigures{50});
        EXPECT_EQ(damageTo(log, enemy), ShooterFigures{40});
    }
    EXPECT_TRUE(damageTo(log, 4).empty() && damageTo(log, shooter).empty());
}

TEST_F(ShooterFight, ASniperAddsHalfForTwentySeconds) {
    game = with(game, {"items.pistol.fire_rate=0.125", "abilities.power_shot.effects=[{\"do\": \"attack\"}]"});
    pack("shooter", "sniper");
    // Shots at 0.5, 8.5, 16.5 and 24.5 s.
    EXPECT_EQ(amounts(eventsOf(play(30), EventKind::Raw)), (ShooterFigures{30, 30, 30, 20}));
}

TEST_F(ShooterFight, GodStopsEverythingForTwentySeconds) {
    game = with(game, {"items.blaster.fire_rate=0.125", "items.blaster.damage=200", "constants.burn_time.value=60",
                       "characters.dummy.stats.vitality=19"});
    give("shooter", "light_weapon", "blaster");
    pack("dummy", "god");
    // The first shot leaves less than half of 380. The burn, and the shots at 8 and 16 s, then do nothing.
    const FightLog log = play(30);
    EXPECT_EQ(uses(log, "god"), ShooterFigures{0});
    std::vector<LoggedEvent> wounds = eventsOf(log, EventKind::Damage, dummy);
    std::erase_if(wounds, [](const LoggedEvent& wound) { return wound.amount == 0; });
    EXPECT_EQ(wounds.at(1).time, 20.5);
    EXPECT_EQ(timesOf(about(log, EventKind::StatusOn, "burn")).size(), 1U);
    EXPECT_EQ(timesOf(eventsOf(log, EventKind::Fall)), ShooterFigures{24});
}

TEST_F(ShooterFight, ATimedConsumableWaitsForItsOwnEffectToEnd) {
    const Snapshot plain = with(game, {"characters.shooter.equipment={}", "characters.dummy.stats.carry=0",
                                       "items.bullets.weight=1", "fights.trial.settings.dark=true"});
    for (const QString item : {"sniper", "tranquilizer", "mule", "trampoline", "flashlight"}) {
        game = plain;
        game = project(R"({"containers": {"load": {"item": "bullets", "count": 99}, "pair": {"count": 2, "item": ")" +
                           item + R"("}}, "inventories": {"dummy": {"contents": ["load", "pair"]}}})",
                       game);
        EXPECT_EQ(uses(play(60), item), (ShooterFigures{0, 20})) << item.toStdString();
    }
}

TEST_F(ShooterFight, AMuleLiftsTheOverloadSoThatNothingElseIsNeeded) {
    // 1,280 bullets weigh 160, against a carry of 150.
    game = with(game, {"items.bullets.stack=2000", "characters.shooter.equipment={}"});
    pack("dummy", "bullets", 1280);
    pack("dummy", "mule");
    pack("dummy", "trampoline");
    EXPECT_EQ(uses(play(60), "trampoline"), ShooterFigures{20});
}

TEST_F(ShooterFight, AFlashlightCancelsTheDark) {
    set("fights.trial.settings.dark=true");
    EXPECT_NEAR(meanShot(), 0.85, 0.013);
    give("shooter", "relic", "relic_flashlight");
    EXPECT_DOUBLE_EQ(meanShot(), 1);
}

TEST_F(ShooterFight, SpeedCountsOnlyIfEvasionIsSwitchedOn) {
    give("dummy", "relic", "relic_tranquilizer");
    EXPECT_DOUBLE_EQ(meanShot(), 1);
    // A speed of 110 × 1.5 is 65 above 100.
    set("constants.evasion_per_speed.value=0.4");
    EXPECT_NEAR(meanShot(), 1 - 0.65 * 0.4, 0.013);
}

TEST_F(ShooterFight, InstantRelicsRepeatEveryTwentySecondsAndBlockTheirConsumables) {
    plainShotsOnly();
    // One shot takes all 300 defence and 200 of 300 health.
    game = with(game, {"items.pistol.damage=500", "items.pistol.ammo=1"});
    const Snapshot plain = game;
    for (const QString item : {"medkit", "armour", "grenade"}) {
        game = plain;
        set("inventories.dummy.contents=" + container(item, 1));
        EXPECT_EQ(uses(play(70), item).size(), 1U) << item.toStdString();
        give("dummy", "relic", "relic_" + item);
        const FightLog log = play(70);
        const auto events = eventsOf(log, item == "grenade" ? EventKind::Damage : EventKind::Restore,
                                     item == "grenade" ? shooter : dummy);
        EXPECT_EQ(timesOf(events), (ShooterFigures{20, 40, 60})) << item.toStdString();
        EXPECT_EQ(amounts(events), ShooterFigures(3, 50)) << item.toStdString();
        EXPECT_TRUE(uses(log, item).empty()) << item.toStdString();
    }
}

TEST_F(ShooterFight, ARelicOutlastsItsConsumable) {
    set("items.pistol.fire_rate=0.04");
    set("abilities.power_shot.effects=[{\"do\": \"attack\"}]");
    give("shooter", "relic", "relic_sniper");
    pack("shooter", "sniper");
    const FightLog log = play(60);
    EXPECT_EQ(amounts(eventsOf(log, EventKind::Raw)), ShooterFigures(3, 30));
    EXPECT_TRUE(uses(log, "sniper").empty());
}

TEST_F(ShooterFight, EachOfEightRelicsIsDrawnEquallyOftenAndGodNever) {
    game = with(game, {"fights.trial.sides[1].members=relic_finder", "fights.trial.time_limit=1"});
    double total = 0;
    for (const QString status :
         {"medkit", "armour", "grenade", "sniper", "tranquilizer", "mule", "trampoline", "flashlight"}) {
        const double share = figure(game, "trial", "uptime(statuses." + status + ')', 4'000);
        EXPECT_NEAR(share, 0.125, 0.021) << status.toStdString();
        total += share;
    }
    EXPECT_NEAR(total, 1, 1e-9);
}

TEST_F(ShooterFight, TheDestroyerBeatsTheGunnerAtEqualGearUnlessItsVitalityIsTen) {
    // They shoot alike, so with 600 to get through on each side the fight is even.
    EXPECT_LT(figure(sample("shooter"), "equal_gear", "win_rate", 500), 0.3);
    const Snapshot evened = with(sample("shooter"), {"classes.destroyer.stats.vitality=10"});
    EXPECT_NEAR(figure(evened, "equal_gear", "win_rate", 1'000), 0.5, 0.064);
}

} // namespace
} // namespace steelyard::test
