#include "tests/model/fights/arena.h"

namespace steelyard::test {
namespace {

/// a's strike only applies `rot`, at once, and `rot` deals 2 a stack on each tick.
Snapshot rotting(const QStringList& changes) {
    return arena(R"({"statuses": {"rot": {"duration": 3, "effects": [{"do": "damage", "amount": "2 * status.stacks"}]}},
        "abilities": {"strike": {"lands": "at_once", "cooldown": 99, "effects": [{"do": "apply", "status": "rot"}]}}})",
                 QStringList{inSeconds, limitOf(10)} + changes);
}

Numbers tickTimes(const Snapshot& game) {
    return timesOf(eventsOf(bout(game), EventKind::Damage));
}

TEST(Status, TicksUpToItsLastInstantAndIsCreditedToItsSource) {
    EXPECT_EQ(tickTimes(rotting({})), (Numbers{1, 2, 3}));
    EXPECT_EQ(tickTimes(rotting({"statuses.rot.ticks_at_once=true", "statuses.rot.period=1.25"})),
              (Numbers{0, 1.25, 2.5}));
    EXPECT_EQ(tickTimes(rotting({"fights.f.clock=turns"})), (Numbers{1, 2, 3}));
    EXPECT_EQ(figure(rotting({}), "f", "side[1].damage_by(statuses.rot)"), 6);
    EXPECT_DOUBLE_EQ(figure(rotting({}), "f", "uptime(statuses.rot)"), 0.3);
    EXPECT_DOUBLE_EQ(figure(rotting({"fights.f.clock=turns"}), "f", "uptime(statuses.rot)"), 0.3);
}

TEST(Status, EachRefreshRuleGivesItsOwnTicks) {
    // It is applied at 0 s and again at 1.5 s.
    const QStringList twice{"abilities.strike.cooldown=1.5", "stats.mana.base=2", "abilities.strike.costs.mana=1"};
    for (const auto& [rule, expected] :
         {std::pair("restart", Numbers{1, 2, 3, 4}), std::pair("replace", Numbers{1, 2.5, 3.5, 4.5}),
          std::pair("extend", Numbers{1, 2, 3, 4, 5, 6}), std::pair("keep", Numbers{1, 2, 3})})
        EXPECT_EQ(tickTimes(rotting(twice + QStringList{QString("statuses.rot.refresh=") + rule})), expected) << rule;
}

TEST(Status, StacksAreCappedAndDecayTogetherOrOneByOne) {
    const QStringList stacked{"abilities.strike.effects[1].stacks=5", "statuses.rot.max_stacks=3",
                              "statuses.rot.duration=2"};
    EXPECT_EQ(damageTo(bout(rotting(stacked)), 1), (Numbers{6, 6}));
    EXPECT_EQ(damageTo(bout(rotting(stacked + QStringList{"statuses.rot.decay=one"})), 1), (Numbers{6, 6, 4, 4, 2, 2}));
}

TEST(Status, KeepsTheValuesOfTheMomentItWasApplied) {
    const Snapshot game =
        rotting({"statuses.rot.effects[1].amount=status.bite + status.own", "statuses.rot.values.own=1",
                 "abilities.strike.effects[1].values.bite=target.health / 10"});
    EXPECT_EQ(damageTo(bout(game), 1), Numbers(3, 11));
}

TEST(Status, ATickCanHealWhoeverAppliedIt) {
    const Snapshot game =
        rotting({R"(statuses.rot.effects[2]={"do": "restore", "to": "source", "amount": 7})", "stats.health.start=50"});
    EXPECT_DOUBLE_EQ(figure(game, "f", "health_left"), 0.71);
}

TEST(Status, ModifiersCountForEachStackWhileItLasts) {
    const Snapshot game =
        arena(R"({"statuses": {"rage": {"max_stacks": 3, "modifiers": [{"stat": "power", "amount": 2}]}}})",
              {limitOf(7),
               R"(characters.a.triggers=[{"when": "hit", "effects": [{"do": "apply", "to": "self", "status": "rage"},
        {"do": "remove", "to": "self", "status": "rage", "stacks": 2, "condition": "fight.round == 5"}]}])"});
    EXPECT_EQ(damageTo(bout(game), 1), (Numbers{10, 12, 14, 16, 16, 12, 14}));
}

TEST(Status, APoolsMaximumFollowsIt) {
    const Snapshot game =
        rotting({"statuses.rot.effects=", R"(statuses.rot.modifiers=[{"stat": "health", "amount": -40}])"});
    EXPECT_DOUBLE_EQ(figure(game, "f", "side[2].health_left"), 0.6);
}

TEST(Status, AStunCostsTurnsOrInterruptsAnAction) {
    const QStringList stunning{"statuses.rot.effects=", "statuses.rot.stuns=true", "statuses.rot.duration=2",
                               limitOf(5), R"(characters.b.priorities=[{"ability": "bite"}])"};
    const Snapshot game =
        project(R"({"abilities": {"bite": {"effects": [{"do": "attack", "amount": 1}]}}})", rotting(stunning));
    EXPECT_EQ(tickTimes(with(game, {"fights.f.clock=turns"})), (Numbers{3, 4, 5}));
    // The bite begun at 0 s is lost at 0.5 s, and the next begins at 2.5 s.
    EXPECT_EQ(tickTimes(with(game, {"abilities.strike.lands=at_end", "abilities.strike.use_time=0.5"})),
              (Numbers{3.5, 4.5}));
}

TEST(Status, GrantsItsAbilitiesAndResistsOnlyWhileItLasts) {
    const Snapshot game = arena(R"({"statuses": {"wolf": {"duration": 2, "abilities": ["maul"], "resists": {"cut": 3}}},
        "layers": {"hide": {"sources": ["own"], "stopped": "resist"}},
        "abilities": {"maul": {"effects": [{"do": "attack", "amount": 20}]}},
        "characters": {"b": {"statuses": {"wolf": 1}, "priorities": [{"ability": "maul"}, {"ability": "strike"}]}}})",
                                {limitOf(3)});
    EXPECT_EQ(actionsOf(bout(game), 1), "maul maul strike");
    EXPECT_EQ(damageTo(bout(game), 1), (Numbers{7, 7, 10}));
}

TEST(Status, TicksWithNoTimeBetweenAreAnError) {
    EXPECT_TRUE(mentions(text("fights.f.win_rate", rotting({"statuses.rot.period=1 - 1"})),
                         "statuses.rot.period: the time between ticks must be above 0"));
}

const QString gunsAndBag = R"({
    "items": {"gun": {"kind": "arm", "damage": 10, "ammo": 2, "ammo_item": "round", "reload_cost": 3},
              "club": {"kind": "arm", "damage": 4, "equip_cost": 1}, "round": {},
              "tonic": {"use_status": "bold", "effects": [{"do": "restore", "amount": 1}]},
              "bubble": {"kind": "ward", "shield_hp": 5}},
    "statuses": {"bold": {"duration": 3, "modifiers": [{"stat": "power", "amount": 5}]}},
    "containers": {"gun": {"item": "gun"}, "club": {"item": "club"}, "rounds": {"item": "round", "count": 3},
                   "tonics": {"item": "tonic", "count": 2}},
    "inventories": {"bag": {"contents": ["club", "rounds", "tonics"]}},
    "abilities": {"use": {"slot": "hand", "ammo_cost": 1, "effects": [{"do": "attack"}]},
                  "load": {"effects": [{"do": "reload"}]}, "draw": {"effects": [{"do": "equip", "item": "club"}]}},
    "characters": {"a": {"equipment": {"hand": "gun"}, "inventory": "bag",
                         "priorities": [{"ability": "use"}, {"ability": "load"}, {"ability": "draw"}]}}})";

TEST(FightGear, AGunIsReloadedFromStockAndThenPutAway) {
    const Snapshot game = arena(gunsAndBag, {limitOf(10)});
    EXPECT_EQ(actionsOf(bout(game), 0), "use use load use use load use draw use use");
    EXPECT_EQ(damageTo(bout(game), 1), (Numbers{10, 10, 10, 10, 10, 4, 4}));
    EXPECT_EQ(figure(game, "f", "ammo_spent"), 5);
}

TEST(FightGear, ReloadingAndEquippingCostTheItemsActionPoints) {
    const Snapshot game =
        arena(gunsAndBag, {limitOf(3), "stats.mana.base=4", "fights.f.action_pool=mana", "abilities.use.costs.mana=1",
                           "characters.a.priorities[3].condition=owner.stock.round == 0"});
    // Two shots and too few points to load; load and a shot; a shot and load.
    EXPECT_EQ(timesOf(eventsOf(bout(game), EventKind::Use)), (Numbers{1, 1, 2, 2, 3, 3}));
    EXPECT_EQ(actionsOf(bout(game), 0), "use use load use use load");
}

TEST(FightGear, AnEmptyItemIsDestroyedOrTransformed) {
    const Snapshot game = arena(gunsAndBag, {limitOf(4), R"(characters.a.priorities=[{"ability": "use"}])"});
    EXPECT_EQ(timesOf(eventsOf(bout(with(game, {"items.gun.destroy_on_empty=true"})), EventKind::Gone)), Numbers{2});
    EXPECT_EQ(damageTo(bout(with(game, {"items.gun.transform_item=club"})), 1), (Numbers{10, 10, 4, 4}));
    const QString lastGasp =
        R"(items.gun.triggers=[{"when": "item_emptied", "effects": [{"do": "damage", "amount": 1}, {"do": "transform", "item": "club"}]}])";
    EXPECT_EQ(damageTo(bout(with(game, {lastGasp})), 1), (Numbers{10, 10, 1, 4, 4}));
}

TEST(FightGear, AWeaponsLastUseIsAFullOneAndThenItGivesNothing) {
    const Snapshot game = arena(
        gunsAndBag, {limitOf(4), "items.gun.ammo=", "items.gun.durability=5", "abilities.use.wear=3",
                     R"(items.gun.modifiers=[{"stat": "power", "amount": 2}])", "items.gun.damage=20 + owner.power",
                     R"(characters.a.priorities=[{"ability": "use"}, {"ability": "strike"}])"});
    EXPECT_EQ(damageTo(bout(game), 1), (Numbers{22, 22, 10, 10}));
    EXPECT_EQ(figure(game, "f", "durability_spent"), 5);
}

TEST(FightGear, AConsumableIsUsedUpAndNotWhileItsStatusRuns) {
    const Snapshot game =
        arena(gunsAndBag,
              {limitOf(7), R"(characters.a.priorities=[{"item": "tonic", "target": "self"}, {"ability": "strike"}])"});
    EXPECT_EQ(actionsOf(bout(game), 0), "tonic strike strike tonic strike strike strike");
    EXPECT_EQ(damageTo(bout(game), 1), (Numbers{15, 15, 15, 15, 10}));
}

TEST(FightGear, ASummonedItemDisplacesBothHandsAndExpires) {
    const Snapshot game = project(
        R"({"abilities": {"conjure": {"cooldown": 99, "effects": [{"do": "grant", "to": "self", "item": "pike"}]}},
        "items": {"pike": {"kind": "arm", "damage": 25, "two_handed": true, "lifetime": 3, "summoned": true, "statuses": ["bold"]}}})",
        arena(gunsAndBag,
              {limitOf(5), R"(characters.a.equipment={"other_hand": "gun"})",
               R"(characters.a.priorities=[{"ability": "conjure"}, {"ability": "use"}, {"ability": "strike"}])"}));
    EXPECT_EQ(damageTo(bout(game), 1), (Numbers{25, 25, 10, 10}));
    EXPECT_EQ(eventsOf(bout(game), EventKind::Unequip).at(0).subjectName, "gun");
}

TEST(FightGear, ASpentShieldKeepsItsSlotUntilItsOwnersTurnEnds) {
    const Snapshot game = project(R"({"layers": {"barrier": {"drains": "shield", "overflow": "lost"}},
        "abilities": {"raise": {"effects": [{"do": "grant", "to": "self", "item": "bubble"}]}},
        "characters": {"a": {"priorities": [{"ability": "strike"}]}, "b": {"priorities": [{"ability": "raise"}]}}})",
                                  arena(gunsAndBag, {limitOf(5)}));
    EXPECT_EQ(timesOf(eventsOf(bout(game), EventKind::Equip)), (Numbers{1, 3, 5}));
    EXPECT_EQ(timesOf(eventsOf(bout(game), EventKind::Damage)), (Numbers{1, 3, 5}));
}

TEST(FightGear, AnEnemysItemCanBeDestroyedAndOnesOwnMended) {
    const Snapshot game =
        arena(gunsAndBag, {limitOf(3), "items.gun.ammo=", "items.gun.durability=4", "abilities.use.wear=3",
                           R"(characters.a.priorities=[{"ability": "use"}])"});
    EXPECT_EQ(
        damageTo(
            bout(with(
                game,
                {R"(characters.b.triggers=[{"when": "damaged", "effects": [{"do": "destroy", "slot": "hand"}]}])"})),
            1)
            .size(),
        1);
    EXPECT_EQ(
        damageTo(
            bout(with(
                game,
                {R"(characters.a.triggers=[{"when": "turn_end", "effects": [{"do": "restore", "to": "self", "slot": "hand", "amount": 2}]}])"})),
            1)
            .size(),
        3);
    EXPECT_EQ(damageTo(bout(game), 1).size(), 2);
}

TEST(FightGear, ADrawFromLootAgreesWithItsOdds) {
    const Snapshot game = project(
        R"({"loot": {"rack": {"entries": [{"item": "gun", "weight": 1}, {"item": "club", "weight": 2}, {"weight": 1}]}}})",
        arena(
            gunsAndBag,
            {limitOf(1), "characters.a.equipment=", R"(characters.a.priorities=[{"ability": "use"}])",
             R"(characters.a.triggers=[{"when": "fight_start", "effects": [{"do": "grant", "to": "self", "loot": "rack"}]}])"}));
    EXPECT_NEAR(figure(game, "f", "damage_dealt", 20'000), 10 * 0.25 + 4 * 0.5, 0.1);
}

} // namespace
} // namespace steelyard::test
