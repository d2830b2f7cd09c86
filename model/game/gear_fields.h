#pragma once

#include "model/game/shared_fields.h"

namespace steelyard {

Field rarityField();
Field priceField();
Field descriptionField();
Field slotTagsField();

struct ItemFields : FieldSet {
    static inline const TableId& table = tables::items;
    ItemFields();

    ReferenceField kind = add(referenceTo(tables::itemKinds, "kind", Tr::tr("Kind"),
                                          Tr::tr("It decides which fields the item has, and where it goes.")));
    ReferenceField rarity = add(rarityField());
    TextField icon = add(iconField());
    FormulaField damage = add(Field("damage", Tr::tr("Damage"), Tr::tr("A number, or dice such as 2d6 + 1."))
                                  .sees(callerContexts())
                                  .rolls()
                                  .byKind());
    ReferenceField damageType = add(referenceTo(tables::damageTypes, "damage_type", Tr::tr("Damage type")).byKind());
    FlagField twoHanded =
        add(Field("two_handed", Tr::tr("Two-handed"), Tr::tr("It fills its slot's second hand too.")).byKind());
    NumberField weight = add(Field("weight", Tr::tr("Weight")).atLeast(0).byKind());
    IntegerField stack = add(
        Field("stack", Tr::tr("Stack size"), Tr::tr("How many share one place in an inventory.")).atLeast(1).byKind());
    NumberField price = add(priceField());
    ReferencesField tags = add(tagsField());
    GroupsField<ModifierFields> modifiers = add(modifiersField().byKind().group(Tr::tr("Gives")));
    MapField<StoredNumber> resists = add(resistsField().byKind().group(Tr::tr("Gives")));
    MapField<StoredNumber> statusResists = add(statusResistsField().group(Tr::tr("Gives")));
    ReferencesField immunities = add(immunitiesField().group(Tr::tr("Gives")));
    ReferencesField seals = add(sealsField().formOnly().rare().group(Tr::tr("Gives")));
    ReferencesField sealedTags = add(sealedTagsField().formOnly().rare().group(Tr::tr("Gives")));
    ReferencesField abilities = add(abilitiesField().byKind().group(Tr::tr("Gives")));
    GroupsField<TriggerFields> triggers = add(triggersField().byKind().group(Tr::tr("Gives")));
    ReferencesField statuses = add(referencesTo(tables::statuses, "statuses", Tr::tr("Statuses"),
                                                Tr::tr("Its owner has these while it is equipped."))
                                       .byKind()
                                       .group(Tr::tr("Gives")));
    ReferenceField useStatus = add(referenceTo(tables::statuses, "use_status", Tr::tr("When used"),
                                               Tr::tr("Using it up gives this status, unless the user has it already."))
                                       .byKind()
                                       .group(Tr::tr("Gives")));
    GroupsField<EffectFields> effects =
        add(effectsField(Tr::tr("When used in a fight"), Tr::tr("What happens to the target, in order."))
                .byKind()
                .group(Tr::tr("Gives")));
    ReferencesField upgradeSlots = add(referencesTo(tables::tags, "upgrade_slots", Tr::tr("Upgrade slots"),
                                                    Tr::tr("Each tag is a slot for one upgrade with that tag."))
                                           .byKind()
                                           .group(Tr::tr("Gives")));
    MapField<StoredNumber> requirements =
        add(numbersBy(tables::stats, "requirements", Tr::tr("Needs at least")).byKind().group(Tr::tr("To equip")));
    ReferencesField requiredTags =
        add(referencesTo(tables::tags, "required_tags", Tr::tr("Needs the tags")).byKind().group(Tr::tr("To equip")));
    ReferencesField stopTags = add(
        referencesTo(tables::tags, "stop_tags", Tr::tr("Refused with the tags")).byKind().group(Tr::tr("To equip")));
    ReferencesField slotTags = add(slotTagsField().byKind().group(Tr::tr("To equip")));
    NumberField equipCost = add(Field("equip_cost", Tr::tr("Cost to equip"), Tr::tr("In action points."))
                                    .atLeast(0)
                                    .byKind()
                                    .group(Tr::tr("To equip")));
    NumberField durability =
        add(Field("durability", Tr::tr("Durability"), Tr::tr("At 0 it stays equipped but gives nothing."))
                .atLeast(0)
                .byKind()
                .group(Tr::tr("Wear")));
    NumberField wearRate =
        add(Field("wear_rate", Tr::tr("Wear rate"), Tr::tr("All wear is multiplied by this. Empty means 1."))
                .atLeast(0)
                .byKind()
                .group(Tr::tr("Wear")));
    NumberField regeneration =
        add(Field("regeneration", Tr::tr("Self-repair"), Tr::tr("The share of each hit that comes back as durability."))
                .atLeast(0)
                .byKind()
                .group(Tr::tr("Wear")));
    ReferenceField repairItem =
        add(referenceTo(tables::items, "repair_item", Tr::tr("Repaired with")).byKind().group(Tr::tr("Wear")));
    NumberField shieldHp = add(Field("shield_hp", Tr::tr("Shield HP")).atLeast(0).byKind().group(Tr::tr("Wear")));
    IntegerField lifetime = add(Field("lifetime", Tr::tr("Lasts for"), Tr::tr("Empty or 0 means for ever."))
                                    .unit(Tr::tr("turns"))
                                    .atLeast(0)
                                    .byKind()
                                    .group(Tr::tr("Wear")));
    FlagField summoned = add(Field("summoned", Tr::tr("Summoned"), Tr::tr("It vanishes when it is taken off."))
                                 .byKind()
                                 .group(Tr::tr("Wear")));
    IntegerField ammo = add(
        Field("ammo", Tr::tr("Ammo"), Tr::tr("The shots that it holds.")).atLeast(0).byKind().group(Tr::tr("Ammo")));
    ReferenceField ammoItem =
        add(referenceTo(tables::items, "ammo_item", Tr::tr("Loaded with")).byKind().group(Tr::tr("Ammo")));
    NumberField reloadCost = add(Field("reload_cost", Tr::tr("Cost to reload"), Tr::tr("In action points."))
                                     .atLeast(0)
                                     .byKind()
                                     .group(Tr::tr("Ammo")));
    FlagField destroyOnEmpty = add(Field("destroy_on_empty", Tr::tr("Gone when empty")).byKind().group(Tr::tr("Ammo")));
    ReferenceField transformItem =
        add(referenceTo(tables::items, "transform_item", Tr::tr("When empty becomes")).byKind().group(Tr::tr("Ammo")));
    TextField description = add(descriptionField());
};

struct ContainerFields : FieldSet {
    static inline const TableId& table = tables::containers;
    ContainerFields();

    ReferenceField item =
        add(referenceTo(tables::items, "item", Tr::tr("Item"), Tr::tr("The item that this is a copy of.")));
    IntegerField count =
        add(Field("count", Tr::tr("Count"), Tr::tr("For a stack of equal items.")).atLeast(1).byDefault(1));
    NumberField durability = add(Field("durability", Tr::tr("Durability"), Tr::tr("Empty means full.")).atLeast(0));
    IntegerField ammo = add(Field("ammo", Tr::tr("Ammo"), Tr::tr("Empty means full.")).atLeast(0));
    NumberField shieldHp = add(Field("shield_hp", Tr::tr("Shield HP"), Tr::tr("Empty means full.")).atLeast(0));
    IntegerField timeLeft =
        add(Field("time_left", Tr::tr("Time left"), Tr::tr("Empty means as long as the item lasts; 0 means for ever."))
                .unit(Tr::tr("turns"))
                .atLeast(0));
    ReferencesField upgrades = add(Field("upgrades", Tr::tr("Upgrades"), Tr::tr("The upgrades fitted to this copy."))
                                       .of(referenceTo(tables::upgrades)));
};

enum class ChangeOperation { Add, Percent, Multiply };

struct ItemChangeFields : FieldSet {
    ItemChangeFields();

    TextField field = add(Field("field", Tr::tr("Field")).namingFieldOf(tables::items));
    ChoiceField<ChangeOperation> operation =
        add(Field("operation", Tr::tr("Operation"))
                .options({{ChangeOperation::Add, "add", Tr::tr("add")},
                          {ChangeOperation::Percent, "percent", Tr::tr("add a share")},
                          {ChangeOperation::Multiply, "multiply", Tr::tr("multiply by")}}));
    FormulaField amount = add(Field("amount", Tr::tr("Amount")).rolls());
};

struct UpgradeFields : FieldSet {
    static inline const TableId& table = tables::upgrades;
    UpgradeFields();

    ReferenceField rarity = add(rarityField());
    TextField icon = add(iconField());
    ReferenceField slotTag =
        add(referenceTo(tables::tags, "slot_tag", Tr::tr("Fits the slot"),
                        Tr::tr("It takes one of an item's upgrade slots with this tag. Empty needs no slot.")));
    ReferencesField kinds =
        add(referencesTo(tables::itemKinds, "kinds", Tr::tr("Only for the kinds"), Tr::tr("Empty means any.")));
    ReferencesField slotTags = add(slotTagsField());
    NumberField price = add(priceField());
    ReferencesField tags = add(tagsField());
    GroupsField<ItemChangeFields> changes =
        add(Field("changes", Tr::tr("Changes to the item"), Tr::tr("Sums apply first, then shares, then factors."))
                .of(Field().shownAs(Presentation::Sentence))
                .group(Tr::tr("Gives")));
    GroupsField<ModifierFields> modifiers = add(modifiersField().group(Tr::tr("Gives")));
    MapField<StoredNumber> resists = add(resistsField().group(Tr::tr("Gives")));
    MapField<StoredNumber> statusResists = add(statusResistsField().group(Tr::tr("Gives")));
    ReferencesField immunities = add(immunitiesField().group(Tr::tr("Gives")));
    ReferencesField seals = add(sealsField().formOnly().rare().group(Tr::tr("Gives")));
    ReferencesField sealedTags = add(sealedTagsField().formOnly().rare().group(Tr::tr("Gives")));
    ReferencesField abilities = add(abilitiesField().group(Tr::tr("Gives")));
    GroupsField<TriggerFields> triggers = add(triggersField().group(Tr::tr("Gives")));
    TextField description = add(descriptionField());
};

struct InventoryFields : FieldSet {
    static inline const TableId& table = tables::inventories;
    InventoryFields();

    FormulaField maxCount = add(Field("max_count", Tr::tr("Places"), Tr::tr("Empty means no limit.")).atLeast(0));
    FormulaField maxWeight =
        add(Field("max_weight", Tr::tr("Weight limit"), Tr::tr("Empty means no limit.")).atLeast(0));
    ReferencesField contents = add(Field("contents", Tr::tr("Contents")).of(referenceTo(tables::containers)));
};

struct LootEntryFields : FieldSet {
    LootEntryFields();

    ReferenceField item = add(referenceTo(tables::items, "item", Tr::tr("Item")));
    ReferenceField nested = add(referenceTo(tables::loot, "table", Tr::tr("Or a draw from")));
    FormulaField weight = add(Field("weight", Tr::tr("Chance", "relative to others"),
                                    Tr::tr("Relative to the other entries, so they need not add up to 100."))
                                  .atLeast(0)
                                  .byDefault(1));
    IntegerField count = add(Field("count", Tr::tr("Count")).atLeast(1).atMost(1'000'000).byDefault(1));
    IntegerField guarantee = add(Field("guarantee", Tr::tr("Guaranteed by"),
                                       Tr::tr("It comes on this try at the latest, counted from when it last came."))
                                     .atLeast(1)
                                     .atMost(100'000));
};

struct LootFields : FieldSet {
    static inline const TableId& table = tables::loot;
    LootFields();

    GroupsField<LootEntryFields> entries =
        add(Field("entries", Tr::tr("Entries"), Tr::tr("An entry with neither an item nor a table drops nothing.")));
};

std::vector<TableSchema> gearTables();

} // namespace steelyard
