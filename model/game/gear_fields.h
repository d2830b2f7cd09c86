#pragma once

#include "model/game/currency_fields.h"
#include "model/game/shared_fields.h"

namespace steelyard {

Field rarityField();
Field priceField();
Field descriptionField();
Field slotTagsField();
Field changeOperationField();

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
    ReferenceField currency = add(currencyField().formOnly().rare());
    NumberField sellPrice =
        add(Field("sell_price", Tr::tr("Sells for"),
                  Tr::tr("What the player gets for it. Empty means a journey's share of its price."))
                .atLeast(0)
                .formOnly()
                .rare());
    FlagField notSold = add(
        Field("not_sold", Tr::tr("Cannot be bought"), Tr::tr("Its price is only what it is worth.")).formOnly().rare());
    NumberField gatherTime =
        add(Field("gather_time", Tr::tr("Time to gather one")).unit(Tr::tr("s")).atLeast(0).formOnly().rare());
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
    MapField<StoredInteger> upgradeLevels =
        add(numbersBy(tables::upgrades, "upgrade_levels", Tr::tr("Levels of upgrades"),
                      Tr::tr("How far a fitted upgrade is up its ladder. Empty means 0."))
                .of(Field().atLeast(0))
                .exportedOnceSet()
                .rare());
    MapField<StoredNumber> affixes =
        add(numbersBy(tables::affixes, "affixes", Tr::tr("Affixes"), Tr::tr("Each with the value that it rolled."))
                .exportedOnceSet()
                .rare());
};

enum class ChangeOperation { Add, Percent, Multiply };

struct ItemChangeFields : FieldSet {
    ItemChangeFields();

    TextField field = add(Field("field", Tr::tr("Field")).namingFieldOf(tables::items));
    ChoiceField<ChangeOperation> operation = add(changeOperationField());
    FormulaField amount = add(Field("amount", Tr::tr("Amount")).rolls());
};

enum class OnFailure { Nothing, Drop, Reset, Break };

/// One level of an upgrade's ladder, and the try that reaches it.
struct RungFields : FieldSet {
    RungFields();

    FormulaField chance =
        add(shareField("chance", Tr::tr("Chance"), Tr::tr("Of a try at this level. Empty means always.")));
    ChoiceField<OnFailure> onFailure = add(Field("on_failure", Tr::tr("On failure"))
                                               .options({{OnFailure::Nothing, "nothing", Tr::tr("does nothing")},
                                                         {OnFailure::Drop, "drop", Tr::tr("drops a level")},
                                                         {OnFailure::Reset, "reset", Tr::tr("drops to 0")},
                                                         {OnFailure::Break, "break", Tr::tr("breaks the item")}}));
    FormulaField price = add(Field("price", Tr::tr("Price"), Tr::tr("Of each try.")).atLeast(0));
    ReferenceField currency = add(currencyField());
    MapField<StoredFormula> materials = add(materialsField());
    FormulaField effect =
        add(Field("effect", Tr::tr("Effect"),
                  Tr::tr("How many times the upgrade's changes, modifiers and resists count. Empty means the level."))
                .atLeast(0));
    FormulaField risesBy =
        add(shareField("rises_by", Tr::tr("Odds rise by"), Tr::tr("What each failure in a row adds to the chance.")));
    IntegerField guarantee = add(Field("guarantee", Tr::tr("Guaranteed by"),
                                       Tr::tr("This try in a row cannot fail: 3 means after two failures."))
                                     .atLeast(1)
                                     .atMost(1000));
    FormulaField breakShare = add(shareField("break_share", Tr::tr("Failures that break"),
                                             Tr::tr("The share of failures that break the item instead.")));
    ReferenceField adds = add(referenceTo(tables::upgrades, "adds", Tr::tr("Also gives"),
                                          Tr::tr("Another upgrade, which acts from this level on.")));
    MapField<StoredFormula> costs = add(otherCostsField());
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
    GroupsField<RungFields> ladder =
        add(Field("ladder", Tr::tr("Ladder"), Tr::tr("Its levels from +1 up, each reached by a try that may fail."))
                .shownAs(Presentation::OnBench)
                .exportedOnceSet()
                .formOnly()
                .each(Tr::tr("Level")));
    FormulaField breakPrice =
        add(Field("break_price", Tr::tr("Price of a new item"),
                  Tr::tr("Paid when a try on its ladder breaks the item, in that try's currency."))
                .atLeast(0)
                .formOnly()
                .rare());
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

enum class AffixSide { Prefix, Suffix };

struct AffixFields : FieldSet {
    static inline const TableId& table = tables::affixes;
    AffixFields();

    ChoiceField<AffixSide> side = add(Field("side", Tr::tr("Place"))
                                          .options({{AffixSide::Prefix, "prefix", Tr::tr("prefix")},
                                                    {AffixSide::Suffix, "suffix", Tr::tr("suffix")}}));
    TextField group = add(
        Field("group", Tr::tr("Group"), Tr::tr("An item has at most one of a group, such as the tiers of one bonus.")));
    IntegerField tier = add(Field("tier", Tr::tr("Tier"), Tr::tr("1 is the best.")).atLeast(1));
    NumberField itemLevel = add(Field("item_level", Tr::tr("From item level")));
    NumberField weight =
        add(Field("weight", Tr::tr("Weight"), Tr::tr("Relative to the other entries, so they need not add up to 100."))
                .atLeast(0)
                .byDefault(1));
    ReferenceField stat =
        add(referenceTo(tables::stats, "stat", Tr::tr("Stat"), Tr::tr("The wearer's stat that it changes.")));
    ChoiceField<ChangeOperation> operation = add(changeOperationField());
    NumberField low = add(Field("low", Tr::tr("From")).byDefault(1));
    NumberField high = add(Field("high", Tr::tr("To"), Tr::tr("Empty means that the value is always the same.")));
    NumberField step = add(
        Field("step", Tr::tr("Step"), Tr::tr("Empty means 1, or 0.1 for a range in tenths.")).atLeast(1e-6).formOnly());
    TextField field =
        add(Field("field", Tr::tr("Or the item's field"), Tr::tr("A number of the item itself, such as its damage."))
                .namingFieldOf(tables::items)
                .formOnly());
    ReferenceField resist = add(referenceTo(tables::damageTypes, "resist", Tr::tr("Or the resist to")).formOnly());
    ReferenceField upgrade = add(referenceTo(tables::upgrades, "upgrade", Tr::tr("Or acts as"),
                                             Tr::tr("An upgrade, whose numbers count as many times as the value."))
                                     .formOnly());
    NumberField maxItemLevel = add(Field("max_item_level", Tr::tr("Up to item level")).formOnly());
    ReferencesField kinds =
        add(referencesTo(tables::itemKinds, "kinds", Tr::tr("Only for the kinds"), Tr::tr("Empty means any.")));
};

std::vector<TableSchema> gearTables();
TableSchema affixesTable();

} // namespace steelyard
