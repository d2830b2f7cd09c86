#include "tests/support/projects.h"

#include "model/game/container_state.h"
#include "model/game/item_kinds.h"
#include "model/game/loadout_edits.h"
#include "model/game/rules_query.h"

namespace steelyard::test {
namespace {

/// Each test is a rule from the Spice manual's page on items, tried on the sample's own kinds, slots and bodies.
class Spice : public testing::Test {
protected:
    /// Adds an item, and a container of the same id.
    void item(const QString& id, const QString& kind, const QString& fields = {}) {
        game = project(QString(R"({"items": {"%1": {"kind": "%2"%3}}, "containers": {"%1": {"item": "%1"}}})")
                           .arg(id, kind, fields.isEmpty() ? fields : ", " + fields),
                       game);
    }
    void upgrade(const QString& id, const QString& fields) {
        game = project(QString(R"({"upgrades": {"%1": {%2}}})").arg(id, fields), game);
    }
    void set(const QString& assignment) { game = with(game, {assignment}); }

    /// Each gives the refusal, or nothing if it is done.
    QString take(const Result<Snapshot>& result) {
        game = result ? *result : game;
        return result ? QString("") : result.error().text();
    }
    QString wear(const QString& container, const QString& slot, const QString& who = "tester") {
        return take(equip(game, RecordId(who), RecordId(slot), {TableId("containers"), RecordId(container)}));
    }
    QString takeOff(const QString& slot) { return take(unequip(game, RecordId("tester"), RecordId(slot))); }
    QString fit(const QString& container, const QString& id) {
        return take(fitUpgrade(game, RecordId(container), RecordId(id)));
    }
    QString act(const QString& container, ContainerAction action, double amount = 1) {
        return take(actOn(game, RecordId(container), action, amount));
    }

    QString of(const QString& value) const { return text("characters.tester." + value, game); }
    bool exists(const QString& container) const {
        return game.record(TableId("containers"), RecordId(container)) != nullptr;
    }
    ContainerState state(const QString& container) const {
        return must(askRules(game, [&](Compiler& c, Environment& environment) {
            return ContainerState::read(c, environment, RecordId(container));
        }));
    }
    QString reloaded(const QString& id, const QString& ammo, double stock) const {
        ContainerState loaded = state(id);
        Environment environment(game);
        const Result<double> taken = reload(loaded, Gear(environment, RecordId(id)), RecordId(ammo), stock);
        return taken ? QString("took %1, has %2").arg(*taken).arg(loaded.ammo.now) : taken.error().text();
    }

    Snapshot game = project(R"({"characters": {"tester": {"body": "human"}, "robot": {"body": "mecha"}},
        "tags": {"t1": {}, "t2": {}}, "abilities": {"a1": {}, "a2": {}}, "items": {"round": {"kind": "supply"}},
        "statuses": {"glow": {"modifiers": [{"stat": "strength", "amount": 1}]}}})",
                            sample("spice"));
};

TEST_F(Spice, TheFiveKindsHaveTheirOwnFields) {
    const auto has = [this](const char* kind, const QString& field) {
        const FieldDef* def = game.table(TableId("items"))->schema().field(FieldId(field));
        return def && kindHasField(game, RecordId(kind), *def);
    };
    const QString common =
        "name description requirements required_tags stop_tags equip_cost resists rarity ars tags events ";
    const QString wearing = "lifetime summoned durability repair_item wear_rate upgrade_slots abilities ";
    for (const auto& [kind, fields] : std::initializer_list<std::pair<const char*, QString>>{
             {"holdable",
              common + wearing +
                  "two_handed ammo ammo_item weapon_distance_type destroy_on_empty transform_item reload_cost"},
             {"wearable", common + wearing + "modifiers slot_tags statuses"},
             {"energy_shield", common + "lifetime summoned shield_hp for_mecha"},
             {"trinket", common + "modifiers statuses abilities"},
             {"clothes", common + wearing + "beauty is_power_armor modifiers statuses"}}) {
        for (const QString& field : fields.split(u' '))
            EXPECT_TRUE(has(kind, field)) << kind << ' ' << field.toStdString();
    }
    EXPECT_FALSE(has("trinket", "durability") || has("trinket", "lifetime") || has("energy_shield", "upgrade_slots"));
}

TEST_F(Spice, EditingAnItemReachesEveryContainer) {
    item("x", "holdable", R"("durability": 10)");
    game = project(R"({"containers": {"worn": {"item": "x", "durability": 4}}})", game);
    set("items.x.durability=30");
    EXPECT_EQ(state("x").durability.now, 30);
    EXPECT_EQ(state("worn").durability.max, 30);
    EXPECT_EQ(state("worn").durability.now, 4);
}

TEST_F(Spice, EachKindSitsInItsOwnPlace) {
    item("x", "trinket");
    EXPECT_TRUE(mentions(wear("x", "main_hand"), "does not take"));
    EXPECT_EQ(wear("x", {}), "");
    EXPECT_EQ(of("equipment.trinket"), "x");
}

TEST_F(Spice, TheBleedingSwordNeedsVitaismFifteenAndGrantsItsAbilities) {
    const auto give = [this] { return take(equip(game, RecordId("tester"), {}, path("items.bleeding_sword"))); };
    set("characters.tester.stats.vitaism=12");
    EXPECT_EQ(give(), "needs VITAISM 15, has 12");
    set("characters.tester.stats.vitaism=15");
    EXPECT_EQ(give(), "");
    EXPECT_EQ(of("equipment.main_hand.total.durability"), "50");
    EXPECT_TRUE(mentions(of("all_abilities"), R"("falcon_punch","only_while_bleeding")"));
}

TEST_F(Spice, OtherGearButNotTheItemItselfMeetsAnAttributeRequirement) {
    item("heavy", "wearable", R"("requirements": {"strength": 12}, "modifiers": [{"stat": "strength", "amount": 5}])");
    item("charm", "trinket", R"("modifiers": [{"stat": "strength", "amount": 2}])");
    EXPECT_TRUE(mentions(wear("heavy", "torso"), "12, has 10"));
    EXPECT_EQ(wear("charm", "trinket"), "");
    EXPECT_EQ(wear("heavy", "torso"), "");
    EXPECT_EQ(takeOff("trinket"), "");
    EXPECT_TRUE(mentions(problems(game), "characters.tester.equipment.torso: needs"));
}

TEST_F(Spice, RequiredTagsAreNeededAndStopTagsBlock) {
    item("x", "trinket", R"("required_tags": ["t1"], "stop_tags": ["t2"])");
    EXPECT_EQ(wear("x", "trinket"), "needs the tag t1");
    set("characters.tester.tags=t1, t2");
    EXPECT_EQ(wear("x", "trinket"), "not for anyone with the tag t2");
    set("characters.tester.tags=t1");
    EXPECT_EQ(wear("x", "trinket"), "");
}

TEST_F(Spice, ATwoHandedItemIsRefusedInTheOffhandAndFillsIt) {
    item("big", "holdable", R"("two_handed": true)");
    item("small", "holdable");
    EXPECT_TRUE(mentions(wear("big", "off_hand"), "two-handed"));
    EXPECT_EQ(wear("small", "off_hand"), "");
    EXPECT_TRUE(mentions(wear("big", "main_hand"), "to be free"));
    EXPECT_EQ(wear("small", "main_hand"), "");
    EXPECT_EQ(wear("big", "main_hand"), "");
    item("small", "holdable");
    EXPECT_EQ(wear("small", "off_hand"), "big takes both hands");
}

TEST_F(Spice, AWearableNeedsAllItsPartTagsAndAPartTakesOne) {
    item("a", "wearable", R"("slot_tags": ["arm"])");
    item("b", "wearable", R"("slot_tags": ["arm"])");
    item("odd", "wearable", R"("slot_tags": ["arm", "leg"])");
    EXPECT_TRUE(mentions(wear("a", "head"), "needs a slot with the tag"));
    EXPECT_TRUE(mentions(wear("odd", "left_arm"), "needs a slot with the tag"));
    EXPECT_EQ(wear("a", "left_arm"), "");
    EXPECT_EQ(wear("b", "left_arm"), "");
    EXPECT_EQ(of("equipment"), R"({"left_arm":"b"})");
}

TEST_F(Spice, AnUpgradeMayNeedFurtherPartTags) {
    item("x", "wearable", R"("upgrade_slots": ["t1"])");
    upgrade("visor", R"("slot_tag": "t1", "slot_tags": ["head"])");
    EXPECT_EQ(wear("x", "torso"), "");
    EXPECT_TRUE(mentions(fit("x", "visor"), "needs a slot with the tag"));
    EXPECT_EQ(wear("x", "head"), "");
    EXPECT_EQ(fit("x", "visor"), "");
}

TEST_F(Spice, PowerArmourAndWearablesExcludeEachOtherButOrdinaryClothesDoNot) {
    item("suit", "clothes", R"("is_power_armor": true)");
    item("coat", "clothes");
    item("plate", "wearable");
    EXPECT_EQ(wear("coat", "clothes"), "");
    EXPECT_EQ(wear("plate", "torso"), "");
    EXPECT_TRUE(mentions(wear("suit", "clothes").toLower(), "power armour"));
    EXPECT_EQ(takeOff("torso"), "");
    EXPECT_EQ(wear("suit", "clothes"), "");
    item("plate", "wearable");
    EXPECT_TRUE(mentions(wear("plate", "torso").toLower(), "power armour"));
}

TEST_F(Spice, MechaShieldsAreOnlyForMechs) {
    item("big", "energy_shield", R"("shield_hp": 90, "for_mecha": true)");
    item("small", "energy_shield", R"("shield_hp": 20)");
    EXPECT_TRUE(mentions(wear("big", "shield").toLower(), "mecha"));
    EXPECT_TRUE(mentions(wear("small", "shield", "robot").toLower(), "mecha"));
    EXPECT_EQ(wear("big", "shield", "robot"), "");
}

TEST_F(Spice, EachUpgradeTagIsOneSlot) {
    item("x", "holdable", R"("upgrade_slots": ["t1", "t1"])");
    upgrade("u", R"("slot_tag": "t1")");
    upgrade("other", R"("slot_tag": "t2")");
    EXPECT_TRUE(mentions(fit("x", "other"), "no upgrade slot"));
    EXPECT_EQ(fit("x", "u"), "");
    EXPECT_EQ(fit("x", "u"), "");
    EXPECT_TRUE(mentions(fit("x", "u"), "is taken"));
    EXPECT_EQ(take(removeUpgrade(game, RecordId("x"), RecordId("u"))), "");
    EXPECT_EQ(fit("x", "u"), "");
}

TEST_F(Spice, UpgradesAddToDamagePrecisionDurabilityAmmoAndBeautyAndMultiplyDepletion) {
    item("x", "holdable", R"("durability": 50, "ammo": 6, "upgrade_slots": ["t1", "t1"], "resists": {"fire": 1})");
    upgrade(
        "u",
        R"("slot_tag": "t1", "resists": {"fire": 2}, "changes": [{"field": "damage", "amount": 3}, {"field": "precision", "amount": 2.5},
        {"field": "durability", "amount": 10}, {"field": "ammo", "amount": 2}, {"field": "beauty", "amount": 4},
        {"field": "wear_rate", "operation": "multiply", "amount": 0.5}])");
    set("containers.x.upgrades=u, u");
    for (const auto& [field, total] :
         {std::pair("damage", 6.0), std::pair("precision", 5.0), std::pair("durability", 70.0), std::pair("ammo", 10.0),
          std::pair("beauty", 8.0), std::pair("wear_rate", 0.25), std::pair("resists.fire", 5.0)})
        EXPECT_EQ(number(QString("containers.x.total.") + field, game), total) << field;
}

TEST_F(Spice, ADepletionRateCannotBeNegative) {
    item("x", "holdable", R"("upgrade_slots": ["t1"])");
    upgrade("u", R"("slot_tag": "t1", "changes": [{"field": "wear_rate", "operation": "multiply", "amount": -1}])");
    set("containers.x.upgrades=u");
    EXPECT_TRUE(mentions(problems(game), "items.x.wear_rate: upgrades make it negative"));
}

TEST_F(Spice, DurabilityMayBeOverdrawnOnceAndJustCheckChangesNothing) {
    ContainerState sword{.durability = {25, 50}};
    EXPECT_TRUE(sword.takeDurability(50, Probe::JustCheck));
    EXPECT_EQ(sword.durability.now, 25);
    EXPECT_TRUE(sword.takeDurability(50));
    EXPECT_EQ(sword.durability.now, 0);
    EXPECT_FALSE(sword.takeDurability(1));
}

TEST_F(Spice, BrokenGearStaysOnAndGivesNothingUntilRepairedToItsMaximum) {
    item(
        "x", "wearable",
        R"("durability": 10, "wear_rate": 2, "resists": {"fire": 5}, "abilities": ["a1"], "modifiers": [{"stat": "strength", "amount": 3}])");
    EXPECT_EQ(wear("x", "torso"), "");
    EXPECT_EQ(act("x", ContainerAction::Hit, 5), "");
    EXPECT_EQ(of("equipment.torso") + of("sheet.strength") + of("slot_resists.torso.fire"), "x100");
    EXPECT_FALSE(of("all_abilities").contains("\"a1\""));
    EXPECT_EQ(act("x", ContainerAction::Repair, 99), "");
    EXPECT_EQ(state("x").durability.now, 10);
    EXPECT_EQ(of("sheet.strength"), "13");
}

TEST_F(Spice, ClothesRegenerateAndAboveOneNeverWear) {
    item("x", "clothes", R"("durability": 100, "wear_rate": 3, "upgrade_slots": ["t1", "t1"])");
    upgrade("u", R"("slot_tag": "t1", "changes": [{"field": "regeneration", "amount": 0.6}])");
    set("containers.x.upgrades=u");
    EXPECT_EQ(act("x", ContainerAction::Hit, 10), "");
    EXPECT_EQ(state("x").durability.now, 100 - 30 + 6);
    set("containers.x.upgrades=u, u");
    EXPECT_EQ(act("x", ContainerAction::Hit, 10), "");
    EXPECT_EQ(state("x").durability.now, 76 + 12);
}

TEST_F(Spice, AmmoIsSpentStrictlyAndRestoredUpToCapacity) {
    ContainerState gun{.ammo = {2, 6}};
    EXPECT_FALSE(gun.takeAmmo(3));
    EXPECT_TRUE(gun.takeAmmo(2, Probe::JustCheck));
    EXPECT_TRUE(gun.takeAmmo(1));
    EXPECT_EQ(gun.ammo.restore(10), 5);
}

TEST_F(Spice, ReloadTakesOnlyItsOwnAmmoAndSaysHowMuch) {
    item("gun", "holdable", R"("ammo": 6, "ammo_item": "round")");
    item("club", "holdable");
    EXPECT_EQ(reloaded("gun", "round", 30), "gun is full");
    set("containers.gun.ammo=1");
    EXPECT_EQ(reloaded("gun", "round", 30), "took 5, has 6");
    EXPECT_EQ(reloaded("gun", "round", 2), "took 2, has 3");
    EXPECT_EQ(reloaded("gun", "club", 30), "gun is loaded with round");
    EXPECT_EQ(reloaded("club", "round", 30), "club cannot be reloaded");
}

TEST_F(Spice, AnEmptiedItemIsDestroyedOrTransformed) {
    item("bomb", "holdable", R"("ammo": 2, "destroy_on_empty": true)");
    item("husk", "holdable");
    item("tube", "holdable", R"("ammo": 1, "destroy_on_empty": true, "transform_item": "husk")");
    EXPECT_EQ(wear("bomb", "main_hand"), "");
    EXPECT_EQ(act("bomb", ContainerAction::Use), "");
    EXPECT_TRUE(exists("bomb"));
    EXPECT_EQ(act("bomb", ContainerAction::Use), "");
    EXPECT_EQ(of("equipment"), "{}");
    EXPECT_EQ(act("tube", ContainerAction::Use), "");
    EXPECT_EQ(text("containers.tube.item", game), "husk");
}

TEST_F(Spice, ALifetimeRunsOutAndAnOrdinaryItemCanBeTemporary) {
    item("timed", "holdable", R"("lifetime": 2)");
    item("plain", "holdable");
    EXPECT_EQ(act("timed", ContainerAction::EndTurn) + act("plain", ContainerAction::EndTurn), "");
    EXPECT_TRUE(exists("timed") && exists("plain"));
    set("containers.plain.time_left=1");
    EXPECT_EQ(act("timed", ContainerAction::EndTurn) + act("plain", ContainerAction::EndTurn), "");
    EXPECT_FALSE(exists("timed") || exists("plain"));
}

TEST_F(Spice, TakenOffAnItemKeepsItsStateButASummonedOneOrAShieldVanishes) {
    game = project(R"({"inventories": {"bag": {}}})", game);
    set("characters.tester.inventory=bag");
    item("real", "holdable", R"("durability": 9)");
    item("conjured", "holdable", R"("summoned": true)");
    item("field", "energy_shield", R"("shield_hp": 5)");
    set("containers.real.durability=4");
    for (const auto& [id, slot] :
         {std::pair("real", "main_hand"), std::pair("conjured", "main_hand"), std::pair("field", "shield")}) {
        EXPECT_EQ(wear(id, slot), "");
        EXPECT_EQ(takeOff(slot), "");
    }
    EXPECT_EQ(of("inventory.contents"), R"(["real"])");
    EXPECT_EQ(state("real").durability.now, 4);
    EXPECT_FALSE(exists("conjured") || exists("field"));
}

TEST_F(Spice, ShieldHpStopsAtZeroAndAtItsMaximum) {
    item("x", "energy_shield", R"("shield_hp": 20)");
    EXPECT_EQ(act("x", ContainerAction::Hit, 50), "");
    EXPECT_EQ(state("x").shield.now, 0);
    EXPECT_EQ(act("x", ContainerAction::Repair, 50), "");
    EXPECT_EQ(state("x").shield.now, 20);
}

TEST_F(Spice, ASpentShieldKeepsItsSlotUntilTheTurnEnds) {
    item("old", "energy_shield", R"("shield_hp": 20)");
    item("fresh", "energy_shield", R"("shield_hp": 20)");
    EXPECT_EQ(wear("old", "shield"), "");
    EXPECT_EQ(act("old", ContainerAction::Hit, 20), "");
    EXPECT_TRUE(mentions(wear("fresh", "shield"), "end of the turn"));
    EXPECT_TRUE(mentions(takeOff("shield"), "end of the turn"));
    EXPECT_EQ(act("old", ContainerAction::EndTurn), "");
    EXPECT_EQ(wear("fresh", "shield"), "");
}

TEST_F(Spice, StatusesComeWithEquippingAndGoByIdWhateverTheirSource) {
    item("x", "trinket", R"("statuses": ["glow"])");
    EXPECT_EQ(wear("x", "trinket"), "");
    EXPECT_EQ(of("sheet.strength"), "11");
    set("characters.tester.statuses.glow=1");
    EXPECT_EQ(of("sheet.strength"), "11");
    EXPECT_EQ(takeOff("trinket"), "");
    EXPECT_EQ(of("sheet.strength"), "10");
}

TEST_F(Spice, ItemsAndUpgradesGrantAbilitiesBuffsSkillsAndAdaptation) {
    item("x", "clothes", R"("upgrade_slots": ["t1"], "abilities": ["a1"],
        "modifiers": [{"stat": "adaptation_cold", "amount": 10}, {"stat": "vitaism", "amount": 1}])");
    upgrade(
        "u",
        R"("slot_tag": "t1", "abilities": ["a2"], "modifiers": [{"stat": "adaptation_cold", "amount": 5}, {"stat": "vitaism", "amount": 2}])");
    set("containers.x.upgrades=u");
    EXPECT_EQ(wear("x", "clothes"), "");
    EXPECT_EQ(text("containers.x.total.abilities", game), R"(["a1","a2"])");
    EXPECT_TRUE(mentions(of("all_abilities"), R"("a1","a2")"));
    EXPECT_EQ(of("sheet.adaptation_cold"), "15");
    EXPECT_EQ(of("sheet.vitaism"), "3");
}

TEST_F(Spice, ArmourGuardsItsPartHeldItemsCountOnlyAtAHitAndAShieldUsesOnlyItsOwnResists) {
    int resist = 1;
    for (const auto& [kind, slot] : {std::pair("wearable", "torso"), std::pair("clothes", "clothes"),
                                     std::pair("holdable", "main_hand"), std::pair("energy_shield", "shield")}) {
        item(slot, kind, QString(R"("resists": {"fire": %1})").arg(std::exchange(resist, resist * 10)));
        EXPECT_EQ(wear(slot, slot), "");
    }
    EXPECT_EQ(of("total_resists.fire"), "10");
    EXPECT_EQ(of("slot_resists.torso.fire"), "111");
    EXPECT_EQ(of("slot_resists.head.fire"), "110");
    EXPECT_EQ(of("slot_resists.shield.fire"), "1000");
    set("containers.main_hand.durability=0");
    EXPECT_EQ(of("slot_resists.head.fire"), "10");
}

} // namespace
} // namespace steelyard::test
