#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "model/project/builtin_schema.h"
#include "model/project/field_builder.h"

namespace steelyard {
namespace {

using enum FieldType;

TableSchema gearTable(const TableId& id, const QString& label, const QString& help, std::vector<FieldDef> fields) {
    return {id, label, help, TableGroup::Content, true, std::move(fields)};
}

/// Adds fields under a heading, each for the kinds of item that list it.
void addOptional(std::vector<FieldDef>& fields, const QString& group, const std::vector<FieldDef>& added) {
    for (FieldDef def : added) {
        def.group = group;
        def.byKind = true;
        fields.push_back(std::move(def));
    }
}

FieldDef rarityField() {
    return referenceTo(tables::rarities, "rarity", Tr::tr("Rarity"));
}

FieldDef priceField() {
    return Field("price", Number, Tr::tr("Price"), Tr::tr("What it costs, in the game's currency.")).atLeast(0);
}

FieldDef descriptionField() {
    return Field("description", Text, Tr::tr("Description"), Tr::tr("What players read about it."))
        .multiline()
        .formOnly()
        .group(Tr::tr("About"));
}

FieldDef partTagsField() {
    return referencesTo(tables::tags, "slot_tags", Tr::tr("Needs a slot with"),
                        Tr::tr("The slot or body part must have all of these tags."));
}

TableSchema itemsTable() {
    std::vector<FieldDef> fields{referenceTo(tables::itemKinds, "kind", Tr::tr("Kind"),
                                             Tr::tr("It decides which fields the item has, and where it goes.")),
                                 rarityField(), iconField()};
    addOptional(fields, {},
                {Field("damage", FieldType::Formula, Tr::tr("Damage"), Tr::tr("A number, or dice such as 2d6 + 1."))
                     .sees(callerContexts())
                     .rolls(),
                 referenceTo(tables::damageTypes, "damage_type", Tr::tr("Damage type")),
                 Field("two_handed", Boolean, Tr::tr("Two-handed"), Tr::tr("It fills its slot's second hand too.")),
                 Field("weight", Number, Tr::tr("Weight")).atLeast(0),
                 Field("stack", Integer, Tr::tr("Stack size"), Tr::tr("How many share one place in an inventory."))
                     .atLeast(1)});
    fields.insert(fields.end(), {priceField(), tagsField()});
    addOptional(fields, Tr::tr("Gives"),
                {modifiersField(), resistsField(), abilitiesField(), triggersField(),
                 referencesTo(tables::statuses, "statuses", Tr::tr("Statuses"),
                              Tr::tr("Its owner has these while it is equipped.")),
                 referenceTo(tables::statuses, "use_status", Tr::tr("When used"),
                             Tr::tr("Using it up gives this status, unless the user has it already.")),
                 effectsField(Tr::tr("When used in a fight"), Tr::tr("What happens to the target, in order.")),
                 referencesTo(tables::tags, "upgrade_slots", Tr::tr("Upgrade slots"),
                              Tr::tr("Each tag is a slot for one upgrade with that tag."))});
    addOptional(fields, Tr::tr("To equip"),
                {numbersBy(tables::stats, "requirements", Tr::tr("Needs at least")),
                 referencesTo(tables::tags, "required_tags", Tr::tr("Needs the tags")),
                 referencesTo(tables::tags, "stop_tags", Tr::tr("Refused with the tags")), partTagsField(),
                 Field("equip_cost", Number, Tr::tr("Cost to equip"), Tr::tr("In action points.")).atLeast(0)});
    addOptional(
        fields, Tr::tr("Wear"),
        {Field("durability", Number, Tr::tr("Durability"), Tr::tr("At 0 it stays equipped but gives nothing."))
             .atLeast(0),
         Field("wear_rate", Number, Tr::tr("Wear rate"), Tr::tr("All wear is multiplied by this. Empty means 1."))
             .atLeast(0),
         Field("regeneration", Number, Tr::tr("Self-repair"),
               Tr::tr("The share of each hit that comes back as durability."))
             .atLeast(0),
         referenceTo(tables::items, "repair_item", Tr::tr("Repaired with")),
         Field("shield_hp", Number, Tr::tr("Shield HP")).atLeast(0),
         Field("lifetime", Integer, Tr::tr("Lasts for"), Tr::tr("Empty or 0 means for ever."))
             .unit(Tr::tr("turns"))
             .atLeast(0),
         Field("summoned", Boolean, Tr::tr("Summoned"), Tr::tr("It vanishes when it is taken off."))});
    addOptional(fields, Tr::tr("Ammo"),
                {Field("ammo", Integer, Tr::tr("Ammo"), Tr::tr("The shots that it holds.")).atLeast(0),
                 referenceTo(tables::items, "ammo_item", Tr::tr("Loaded with")),
                 Field("reload_cost", Number, Tr::tr("Cost to reload"), Tr::tr("In action points.")).atLeast(0),
                 Field("destroy_on_empty", Boolean, Tr::tr("Gone when empty")),
                 referenceTo(tables::items, "transform_item", Tr::tr("When empty becomes"))});
    fields.push_back(descriptionField());
    TableSchema schema = gearTable(tables::items, Tr::tr("Items"),
                                   Tr::tr("Weapons, armour and everything else that can be owned."), fields);
    schema.derived = {Field("ammo_left", Number, Tr::tr("Ammo left")),
                      Field("durability_left", Number, Tr::tr("Durability left")),
                      Field("shield_left", Number, Tr::tr("Shield HP left"))};
    return schema;
}

TableSchema containersTable() {
    const QString full = Tr::tr("Empty means full.");
    TableSchema schema = gearTable(
        tables::containers, Tr::tr("Containers"),
        Tr::tr("A container is one copy of an item. Editing the item reaches every copy."),
        {
            referenceTo(tables::items, "item", Tr::tr("Item"), Tr::tr("The item that this is a copy of.")),
            Field("count", Integer, Tr::tr("Count"), Tr::tr("For a stack of equal items.")).atLeast(1).byDefault(1),
            Field("durability", Number, Tr::tr("Durability"), full).atLeast(0),
            Field("ammo", Integer, Tr::tr("Ammo"), full).atLeast(0),
            Field("shield_hp", Number, Tr::tr("Shield HP"), full).atLeast(0),
            Field("time_left", Integer, Tr::tr("Time left"),
                  Tr::tr("Empty means as long as the item lasts; 0 means for ever."))
                .unit(Tr::tr("turns"))
                .atLeast(0),
            Field("upgrades", List, Tr::tr("Upgrades"), Tr::tr("The upgrades fitted to this copy."))
                .of(referenceTo(tables::upgrades)),
        });
    schema.derived = {referenceTo(tables::items, "total", Tr::tr("With upgrades"))};
    return schema;
}

TableSchema upgradesTable() {
    const auto gives = [](FieldDef def) {
        def.group = Tr::tr("Gives");
        return def;
    };
    return gearTable(
        tables::upgrades, Tr::tr("Upgrades"), Tr::tr("Parts that are fitted to a copy of an item."),
        {
            rarityField(),
            iconField(),
            referenceTo(tables::tags, "slot_tag", Tr::tr("Fits the slot"),
                        Tr::tr("It takes one of an item's upgrade slots with this tag. Empty needs no slot.")),
            referencesTo(tables::itemKinds, "kinds", Tr::tr("Only for the kinds"), Tr::tr("Empty means any.")),
            partTagsField(),
            priceField(),
            tagsField(),
            gives(Field("changes", List, Tr::tr("Changes to the item"),
                        Tr::tr("Sums apply first, then shares, then factors."))
                      .of(subRecord({
                                        Field("field", Text, Tr::tr("Field")).namingFieldOf(tables::items),
                                        Field("operation", Choice, Tr::tr("Operation"))
                                            .options({{"add", Tr::tr("add")},
                                                      {"percent", Tr::tr("add a share")},
                                                      {"multiply", Tr::tr("multiply by")}}),
                                        Field("amount", FieldType::Formula, Tr::tr("Amount")).rolls(),
                                    })
                              .shownAs(Presentation::Sentence))),
            gives(modifiersField()),
            gives(resistsField()),
            gives(abilitiesField()),
            gives(triggersField()),
            descriptionField(),
        });
}

TableSchema inventoriesTable() {
    const QString unlimited = Tr::tr("Empty means no limit.");
    TableSchema schema =
        gearTable(tables::inventories, Tr::tr("Inventories"), Tr::tr("Bags and chests of containers."),
                  {
                      Field("max_count", FieldType::Formula, Tr::tr("Places"), unlimited).atLeast(0),
                      Field("max_weight", FieldType::Formula, Tr::tr("Weight limit"), unlimited).atLeast(0),
                      Field("contents", List, Tr::tr("Contents")).of(referenceTo(tables::containers)),
                  });
    schema.derived = {Field("places_used", Number, Tr::tr("Places used")),
                      Field("total_weight", Number, Tr::tr("Weight"))};
    return schema;
}

TableSchema lootTable() {
    TableSchema schema = gearTable(
        tables::loot, Tr::tr("Loot"), Tr::tr("Each opening picks one entry, by weight."),
        {Field("entries", List, Tr::tr("Entries"), Tr::tr("An entry with neither an item nor a table drops nothing."))
             .of(subRecord({
                 referenceTo(tables::items, "item", Tr::tr("Item")),
                 referenceTo(tables::loot, "table", Tr::tr("Or a draw from")),
                 Field("weight", FieldType::Formula, Tr::tr("Chance", "relative to others"),
                       Tr::tr("Relative to the other entries, so they need not add up to 100."))
                     .atLeast(0)
                     .byDefault(1),
                 Field("count", Integer, Tr::tr("Count")).atLeast(1).atMost(1'000'000).byDefault(1),
                 Field("guarantee", Integer, Tr::tr("Guaranteed by"),
                       Tr::tr("It comes on this try at the latest, counted from when it last came."))
                     .atLeast(1)
                     .atMost(100'000),
             }))});
    const FieldDef item = referenceTo(tables::items, "item");
    schema.derived = {Field("odds", Number, Tr::tr("Real odds")).parts({item}),
                      Field("mean_tries", Number, Tr::tr("Mean tries")).parts({item}),
                      Field("median_tries", Number, Tr::tr("Median tries")).parts({item}),
                      Field("within", Number, Tr::tr("Odds within some tries")).parts({item, Field("tries", Number)})};
    return schema;
}

} // namespace

std::vector<TableSchema> gearTables() {
    return {itemsTable(), containersTable(), upgradesTable(), inventoriesTable(), lootTable()};
}

} // namespace steelyard
