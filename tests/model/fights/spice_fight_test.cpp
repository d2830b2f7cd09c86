#include "tests/support/fights.h"

namespace steelyard::test {
namespace {

using SpiceFigures = std::vector<double>;

/// Small fights on the sample's own rules. "striker" goes first and wins every roll; "dummy" only waits. Blows land on
/// the torso unless they are aimed, and a human torso is too big to be disabled.
class SpiceFight : public testing::Test {
protected:
    static constexpr int striker = 0;
    static constexpr int dummy = 1;

    SpiceFight() {
        for (const QString part : {"head", "left_arm", "right_arm", "left_leg", "right_leg", "mecha_cockpit",
                                   "mecha_left_arm", "mecha_right_arm", "mecha_legs"})
            set("slots." + part + ".exposure=0");
        set("slots.torso.health=1000");
    }

    void set(const QString& assignment) { game = with(game, {assignment}); }

    QString container(const QString& item, const QString& fields) {
        const QString id = QString("copy_%1").arg(++m_copies);
        game = project(QString(R"({"containers": {"%1": {"item": "%2"%3}}})")
                           .arg(id, item, fields.isEmpty() ? fields : ", " + fields),
                       game);
        return id;
    }
    void give(const QString& who, const QString& slot, const QString& item, const QString& fields = {}) {
        set("characters." + who + ".equipment." + slot + '=' + container(item, fields));
    }
    void pack(const QString& item, int count = 1) {
        m_packed << container(item, QString(R"("count": %1)").arg(count));
        set("inventories.bag.contents=" + m_packed.join(", "));
    }
    /// Replaces the body's priorities.
    void follow(const QString& who, const QStringList& abilities) {
        set("characters." + who + R"(.priorities=[{"ability": ")" + abilities.join(R"("}, {"ability": ")") + R"("}])");
    }

    FightLog play(int rounds) {
        set(QString("fights.trial.time_limit=%1").arg(rounds));
        return replay(game, "trial");
    }
    static std::vector<LoggedEvent> about(const FightLog& log, EventKind kind, const QString& record) {
        std::vector<LoggedEvent> events = eventsOf(log, kind);
        std::erase_if(events, [&](const LoggedEvent& event) { return event.subject.record.text() != record; });
        return events;
    }
    static SpiceFigures roundsOf(const FightLog& log, const QString& ability) {
        return timesOf(about(log, EventKind::Use, ability));
    }
    static void expectNear(const SpiceFigures& found, const SpiceFigures& expected) {
        ASSERT_EQ(found.size(), expected.size()) << testing::PrintToString(found);
        for (std::size_t i = 0; i < found.size(); ++i)
            EXPECT_NEAR(found[i], expected[i], 1e-9) << "entry " << i;
    }
    /// The share of 20,000 punches of 8 that land. Four standard errors are at most 0.0142.
    double punchRate() {
        set("fights.trial.time_limit=1");
        return figure(game, "trial", "damage_dealt", 5'000) / (4 * 8);
    }

    Snapshot game = project(R"({"abilities": {"wait": {}}, "inventories": {"bag": {}},
        "characters": {
            "striker": {"body": "human", "tags": ["psionic"], "inventory": "bag",
                        "stats": {"precision": 1000, "perception": 12, "vitaism": 15, "helitics": 12}},
            "dummy": {"body": "human", "priorities": [{"ability": "wait"}]}},
        "fights": {"trial": {"based_on": "duel", "order": "listed",
                             "sides": [{"members": ["striker"]}, {"members": ["dummy"]}]}}})",
                            sample("spice"));

private:
    int m_copies = 0;
    QStringList m_packed;
};

TEST_F(SpiceFight, FourActionPointsAreSpentEachTurnAndDoNotCarryOver) {
    set("characters.striker.stats.strength=14");
    give("striker", "main_hand", "breaching_hammer");
    // A smash costs 3 and a punch 1.
    expectNear(damageTo(play(2), dummy), {34, 8, 34, 8});
    follow("striker", {"smash"});
    EXPECT_EQ(roundsOf(play(4), "smash"), (SpiceFigures{1, 2, 3, 4}));
}

TEST_F(SpiceFight, EquippingCostsTheItemsActionPoints) {
    pack("boarding_sabre");
    EXPECT_EQ(roundsOf(play(2), "slash"), (SpiceFigures{1, 2, 2}));
    set("items.boarding_sabre.equip_cost=3");
    EXPECT_EQ(roundsOf(play(2), "slash"), (SpiceFigures{2, 2}));
}

TEST_F(SpiceFight, ReloadingCostsActionPointsAndTheStockRunsOut) {
    give("striker", "main_hand", "service_pistol", R"("ammo": 1)");
    pack("pistol_rounds", 4);
    follow("striker", {"shoot", "reload"});
    EXPECT_EQ(roundsOf(play(9), "shoot"), (SpiceFigures{1, 2, 2, 3, 3}));
    set("items.service_pistol.reload_cost=3");
    EXPECT_EQ(roundsOf(play(9), "shoot"), (SpiceFigures{1, 3, 3, 4, 4}));
}

// With a lead of k, one d100 beats another in 1 - (100 - k)(101 - k) / 20000 of the rolls.
TEST_F(SpiceFight, TheAttackRollMustBeatTheDefenceRollAndThenFindThePart) {
    set("characters.striker.stats.precision=0");
    EXPECT_NEAR(punchRate(), 1 - 90.0 * 91 / 20'000, 0.0142);
    follow("dummy", {"dodge", "wait"});
    EXPECT_NEAR(punchRate(), 0.495, 0.0142);
    set("characters.striker.stats.precision=30");
    set("slots.head.health=1000");
    set(R"(characters.striker.priorities=[{"ability": "punch", "part": "head"}])");
    EXPECT_NEAR(punchRate(), (1 - 70.0 * 71 / 20'000) * 0.5, 0.0142);
}

TEST_F(SpiceFight, TheDefenderWinsTies) {
    set("characters.striker.stats.precision=0");
    set("constants.roll_sides.value=2");
    follow("dummy", {"dodge", "wait"});
    EXPECT_NEAR(punchRate(), 0.25, 0.0142);
}

TEST_F(SpiceFight, AParryThatSucceedsNicksTheAttacker) {
    give("dummy", "main_hand", "boarding_sabre");
    follow("dummy", {"parry", "wait"});
    expectNear(damageTo(play(1), striker), {});
    set("characters.striker.stats.precision=-1000");
    expectNear(damageTo(play(1), striker), {5, 5, 5, 5});
    expectNear(damageTo(play(1), dummy), {});
}

TEST_F(SpiceFight, WithBothLegsDisabledThereIsNoDodging) {
    give("striker", "main_hand", "boarding_sabre");
    follow("dummy", {"dodge", "wait"});
    set("slots.left_leg.accuracy_coefficient=1");
    set("slots.right_leg.accuracy_coefficient=1");
    set(R"(characters.striker.priorities=[{"ability": "slash", "part": "left_leg", "condition": "defender.parts.left_leg > 0"},
                                          {"ability": "slash", "part": "right_leg"}])");
    // A leg of 60 stops working at 12, and so takes three cuts of 20.
    const FightLog log = play(5);
    EXPECT_EQ(timesOf(eventsOf(log, EventKind::Disable)), (SpiceFigures{2, 3}));
    EXPECT_EQ(timesOf(eventsOf(log, EventKind::Defend)), (SpiceFigures{1, 1, 2, 2, 3, 3}));
    EXPECT_EQ(log.winner(), "");
}

TEST_F(SpiceFight, ADeadlyPartAtAFifthOfItsHealthIsAKnockout) {
    set("slots.torso.health=100");
    give("striker", "main_hand", "boarding_sabre");
    expectNear(damageTo(play(9), dummy), {20, 20, 20, 20});
    EXPECT_EQ(play(9).winner(), "striker");
    // A chassis of 240 holds until a tenth is left, and resists a fifth of each cut: 216 / 16 is 13.5.
    set("characters.dummy.body=mecha");
    expectNear(damageTo(play(9), dummy), SpiceFigures(14, 16));
}

TEST_F(SpiceFight, ALiveShieldTakesTheHitAloneAndOverflowIsLost) {
    give("striker", "main_hand", "service_pistol");
    give("dummy", "shield", "pocket_barrier");
    give("dummy", "torso", "flak_vest");
    // Its own 10% leaves 18 of each shot for its 30 HP. Only then do the vest's 30% count.
    const FightLog log = play(2);
    const std::vector<LoggedEvent> drains = eventsOf(log, EventKind::Drain);
    ASSERT_EQ(drains.size(), 2U);
    expectNear({drains[0].after, drains[1].after}, {12, 0});
    expectNear(damageTo(log, dummy), {14, 14});
    EXPECT_EQ(timesOf(about(log, EventKind::Wear, "flak_vest")), (SpiceFigures{2, 2}));
}

TEST_F(SpiceFight, ASpentShieldKeepsItsSlotUntilItsOwnersTurnEnds) {
    give("striker", "main_hand", "service_pistol");
    game = project(R"({"characters": {"dummy": {"based_on": "adept", "equipment": {},
        "priorities": [{"ability": "conjure_ward", "target": "self", "condition": "unshielded"}, {"ability": "wait"}]}}})",
                   game);
    give("dummy", "shield", "pocket_barrier");
    const FightLog log = play(2);
    EXPECT_EQ(timesOf(about(log, EventKind::Gone, "pocket_barrier")), SpiceFigures{1});
    EXPECT_EQ(roundsOf(log, "conjure_ward"), SpiceFigures{2});
}

TEST_F(SpiceFight, ResistsAddUpAsPercentagesOrFlatAmounts) {
    give("striker", "main_hand", "bleeding_sword");
    set("abilities.falcon_punch.base_damage=50");
    set("abilities.falcon_punch.damage_type=slashing");
    follow("striker", {"falcon_punch"});
    // 15 on the torso, 10 in the hand, 5 from clothes and 2 of its own. The helmet covers another part.
    give("dummy", "torso", "flak_vest");
    give("dummy", "off_hand", "riot_buckler");
    give("dummy", "clothes", "envoy_coat");
    give("dummy", "head", "combat_helmet");
    set("characters.dummy.resists.slashing=2");
    expectNear(damageTo(play(1), dummy), {34});
    set("constants.flat_resists.value=true");
    expectNear(damageTo(play(1), dummy), {18});
    set("constants.flat_resists.value=false");
    set("characters.dummy.resists.slashing=500");
    expectNear(damageTo(play(1), dummy), {5});
}

TEST_F(SpiceFight, ArmourWearsByItsShareAndGivesNothingOnceBroken) {
    give("striker", "main_hand", "service_pistol");
    give("dummy", "torso", "flak_vest", R"("durability": 10)");
    give("dummy", "off_hand", "riot_buckler");
    // Of each shot of 20 the vest stops 6 and the buckler 2.
    const FightLog log = play(2);
    expectNear(damageTo(log, dummy), {12, 12, 18, 18});
    EXPECT_EQ(timesOf(about(log, EventKind::Break, "flak_vest")), SpiceFigures{1});
    EXPECT_NEAR(about(log, EventKind::Wear, "riot_buckler").at(3).after, 80 - 4 * 2, 1e-9);
}

TEST_F(SpiceFight, AWeaponWearsAtItsRateAndItsUpgradeAddsDamage) {
    give("striker", "main_hand", "boarding_sabre", R"("durability": 4, "upgrades": ["serrated_edge"])");
    follow("striker", {"slash"});
    // Each use costs 1.5, and the third overdraws.
    expectNear(damageTo(play(5), dummy), {26, 26, 26});
}

TEST_F(SpiceFight, ClothesRegenerateAndAboveOneNeverWear) {
    give("striker", "main_hand", "boarding_sabre");
    const auto afterOneCut = [this](const QString& upgrades) {
        give("dummy", "clothes", "envoy_coat", R"("durability": 5, "upgrades": [)" + upgrades + u']');
        return about(play(1), EventKind::Wear, "envoy_coat").at(0).after;
    };
    EXPECT_NEAR(afterOneCut(""), 5 - 1, 1e-9);
    EXPECT_NEAR(afterOneCut(R"("mending_weave")"), 5 - 1 + 20 * 0.4, 1e-9);
    EXPECT_NEAR(afterOneCut(R"("mending_weave", "nanite_lining")"), 5 + 20 * 1.1, 1e-9);
}

TEST_F(SpiceFight, AGrenadeIsGoneAfterItsThrowAndTheFireComesLater) {
    give("striker", "main_hand", "fire_grenade");
    follow("striker", {"throw_fire"});
    const FightLog log = play(6);
    EXPECT_EQ(timesOf(about(log, EventKind::Gone, "fire_grenade")), SpiceFigures{1});
    expectNear(damageTo(log, dummy), {24, 8, 8});
    EXPECT_EQ(timesOf(eventsOf(log, EventKind::Damage, dummy)), (SpiceFigures{1, 2, 3}));
}

TEST_F(SpiceFight, AFiredRocketTubeBecomesAClub) {
    give("striker", "main_hand", "rocket_tube");
    expectNear(damageTo(play(2), dummy), {80, 34, 8});
}

TEST_F(SpiceFight, ASummonedBladeLastsThreeTurnsAndCanBeConjuredAgain) {
    give("striker", "main_hand", "frost_blade");
    EXPECT_EQ(roundsOf(play(5), "frost_cut"), (SpiceFigures{1, 1, 2, 2, 3, 3}));
    set("characters.striker.abilities=conjure_blade");
    EXPECT_EQ(roundsOf(play(5), "frost_cut"), (SpiceFigures{1, 1, 2, 2, 3, 3, 4, 5, 5}));
}

TEST_F(SpiceFight, AStatusFromGearRunsDownUnlessItIsEndless) {
    give("striker", "left_leg", "sprinter_greave");
    give("striker", "trinket", "star_shard");
    follow("striker", {"punch"});
    // Adrenaline gives a fifth action point for three turns.
    EXPECT_EQ(roundsOf(play(5), "punch").size(), 3 * 5 + 2 * 4U);
    EXPECT_DOUBLE_EQ(figure(game, "trial", "uptime(statuses.clarity)", 10), 1);
}

TEST_F(SpiceFight, BleedingWakesTheSwordAndTheLocketForThreeTurnsAndGetsPastAShield) {
    give("striker", "main_hand", "bleeding_sword");
    give("striker", "trinket", "blood_locket");
    give("striker", "shield", "pocket_barrier");
    set("characters.striker.statuses.bleeding=1");
    const FightLog log = play(4);
    expectNear(damageTo(log, dummy), {50, 50, 50, 50, 50, 50, 28, 8, 8});
    expectNear(damageTo(log, striker), {4, 4, 4});
}

TEST_F(SpiceFight, RelativeBuffsAddBeforeTheyMultiplyAndNeedTheirTags) {
    give("striker", "right_arm", "servo_bracer");
    give("striker", "trinket", "hunters_lens");
    EXPECT_DOUBLE_EQ(damageTo(play(1), dummy).at(0), 8 + 5);
    set("characters.dummy.body=mecha");
    EXPECT_DOUBLE_EQ(damageTo(play(1), dummy).at(0), (8 + 5) * 1.25);
    // A shot is no close combat, and the chassis resists a tenth of it.
    give("striker", "main_hand", "service_pistol");
    EXPECT_DOUBLE_EQ(damageTo(play(1), dummy).at(0), 20 * 1.25 * 0.9);
}

TEST_F(SpiceFight, PrecisionComesFromUpgradesAndRelativeBuffs) {
    set("characters.striker.stats.precision=0");
    give("striker", "main_hand", "service_pistol", R"("upgrades": ["reflex_sight"])");
    give("striker", "trinket", "hunters_lens");
    give("striker", "head", "combat_helmet", R"("upgrades": ["tracking_visor"])");
    set("fights.trial.time_limit=1");
    // Perception 12 + 2 - 1 + 2, the sight's 10, the lens's 10 and the visor's 5 + 5 make a lead of 45.
    EXPECT_NEAR(figure(game, "trial", "damage_dealt", 10'000) / (2 * 20), 1 - 55.0 * 56 / 20'000, 0.0102);
}

TEST_F(SpiceFight, OnlyRangedWeaponsReachBeyondOneStep) {
    give("striker", "main_hand", "boarding_sabre");
    give("striker", "off_hand", "service_pistol");
    EXPECT_EQ(roundsOf(play(1), "slash").size(), 2U);
    set("fights.trial.settings.distance=2");
    const FightLog log = play(5);
    EXPECT_EQ(roundsOf(log, "shoot"), (SpiceFigures{1, 1, 2, 2, 3, 3}));
    EXPECT_EQ(eventsOf(log, EventKind::Use, dummy).size(), 6U);
}

TEST_F(SpiceFight, TheOrderIsShuffledAndAHundredRoundsMakeADraw) {
    game = project(R"({"fights": {"trial": {"based_on": "duel",
        "sides": [{"members": ["striker"]}, {"members": ["striker"]}]}}})",
                   game);
    set("abilities.punch.base_damage=1000");
    EXPECT_NEAR(figure(game, "trial", "win_rate", 4'000), 0.5, 0.032);
    set("abilities.punch.base_damage=0");
    EXPECT_EQ(figure(game, "trial", "draw_rate"), 1);
    EXPECT_EQ(figure(game, "trial", "mean_duration"), 100);
}

TEST_F(SpiceFight, TheFirefightShowsAShieldFallingArmourBreakingAndAmmoRunningOut) {
    int showingAll = 0;
    for (int run = 0; run < 20; ++run) {
        const FightLog log = replay(sample("spice"), "firefight", run);
        // The mecha has 5 bursts loaded and 10 in its hold.
        showingAll += !about(log, EventKind::Gone, "bastion_field").empty() &&
                      !about(log, EventKind::Break, "reactive_plating").empty() &&
                      roundsOf(log, "cannon_burst").size() == 15;
    }
    EXPECT_GE(showingAll, 5);
}

} // namespace
} // namespace steelyard::test
