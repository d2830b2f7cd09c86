#include "model/base/tr.h"
#include "model/content/builtin_ids.h"
#include "model/content/builtin_schema.h"
#include "model/content/field_builder.h"

namespace steelyard {
namespace {

using enum FieldType;

FieldDef modifiersField() {
    return Field("modifiers", List, Tr::tr("Modifiers"), Tr::tr("How it changes its owner's stats."))
        .of(subRecord({
            referenceTo(tables::stats, "stat", Tr::tr("Stat")),
            Field("operation", Choice, Tr::tr("Operation"))
                .options({{"add", Tr::tr("add")},
                          {"percent", Tr::tr("add a share")},
                          {"multiply", Tr::tr("multiply by")},
                          {"highest", Tr::tr("at least")},
                          {"lowest", Tr::tr("at most")},
                          {"override", Tr::tr("set to")}}),
            Field("amount", Formula, Tr::tr("Amount")).sees({Context::Owner}),
            Field("condition", Formula, Tr::tr("When"), Tr::tr("Empty means always.")).sees({Context::Owner}),
        }));
}

FieldDef tagsField() {
    return Field("tags", List, Tr::tr("Tags"), Tr::tr("Labels that rules can test for.")).of(referenceTo(tables::tags));
}

FieldDef baseStatsField(const QString& help) {
    return Field("stats", Map, Tr::tr("Stats"), help)
        .keyedBy(tables::stats)
        .of(Field({}, Formula).sees({Context::Owner}));
}

TableSchema contentTable(const TableId& id, const QString& label, const QString& help, std::vector<FieldDef> fields) {
    return {id, label, help, TableGroup::Content, true, std::move(fields)};
}

TableSchema itemsTable() {
    return contentTable(
        tables::items, Tr::tr("Items"), Tr::tr("Weapons, armour and everything else that can be owned."),
        {
            Field("damage", Formula, Tr::tr("Damage"), Tr::tr("A number, or dice such as 2d6 + 1."))
                .sees(callerContexts())
                .rolls(),
            Field("price", Number, Tr::tr("Price"), Tr::tr("What it costs, in the game's currency.")).atLeast(0),
            tagsField(),
            modifiersField(),
        });
}

TableSchema containersTable() {
    return contentTable(
        tables::containers, Tr::tr("Containers"),
        Tr::tr("A container is one copy of an item. Editing the item reaches every copy."),
        {
            referenceTo(tables::items, "item", Tr::tr("Item"), Tr::tr("The item that this is a copy of.")),
            Field("upgrades", List, Tr::tr("Upgrades"), Tr::tr("The upgrades fitted to this copy."))
                .of(referenceTo(tables::upgrades)),
        });
}

TableSchema charactersTable() {
    TableSchema schema = contentTable(
        tables::characters, Tr::tr("Characters"), Tr::tr("Players and enemies."),
        {
            referenceTo(tables::classes, "class", Tr::tr("Class")),
            baseStatsField(
                Tr::tr("Base values. A stat left empty comes from the class, or else from its own formula.")),
            Field("equipment", Map, Tr::tr("Equipment"), Tr::tr("The container in each slot."))
                .keyedBy(tables::slotKinds)
                .of(referenceTo(tables::containers)),
            Field("statuses", Map, Tr::tr("Statuses"), Tr::tr("The statuses that it has, with their stacks."))
                .keyedBy(tables::statuses)
                .of(Field({}, Integer).atLeast(1).byDefault(1))
                .formOnly(),
            tagsField(),
            Field("priorities", List, Tr::tr("Priorities"),
                  Tr::tr("In a fight it does the first of these that it can."))
                .of(subRecord({
                    referenceTo(tables::abilities, "ability", Tr::tr("Ability")),
                    Field("target", Choice, Tr::tr("Target"))
                        .options({{"first_enemy", Tr::tr("the first enemy")},
                                  {"weakest_enemy", Tr::tr("the weakest enemy")},
                                  {"self", Tr::tr("itself")}}),
                    Field("condition", Formula, Tr::tr("When"), Tr::tr("Empty means always."))
                        .sees({Context::Attack})
                        .rolls(),
                })),
        });
    schema.derived = {
        Field("natural", Map, Tr::tr("Stats with class")).keyedBy(tables::stats).of(Field({}, Number)),
        Field("sheet", Map, Tr::tr("Final stats")).keyedBy(tables::stats).of(Field({}, Number)),
    };
    return schema;
}

TableSchema abilitiesTable() {
    return contentTable(
        tables::abilities, Tr::tr("Abilities"), Tr::tr("What characters can do in a fight."),
        {
            referenceTo(tables::formulas, "rule", Tr::tr("Attack rule"),
                        Tr::tr("The formula whose steps hit, crit and damage decide an attack.")),
            referenceTo(tables::slotKinds, "slot", Tr::tr("Weapon slot"),
                        Tr::tr("The item in this slot is the weapon that formulas see.")),
            Field("effects", List, Tr::tr("Effects"), Tr::tr("What happens to the target, in order."))
                .of(subRecord({
                    Field("do", Choice, Tr::tr("Do"))
                        .options({{"attack", Tr::tr("attack")},
                                  {"damage", Tr::tr("deal damage")},
                                  {"restore", Tr::tr("restore")}}),
                    referenceTo(tables::stats, "pool", Tr::tr("Pool"), Tr::tr("Empty means the first vital pool.")),
                    Field("amount", Formula, Tr::tr("Amount"))
                        .sees({Context::Attack})
                        .rolls()
                        .selectedBy("do", {"damage", "restore"}),
                })),
        });
}

} // namespace

std::vector<TableSchema> contentTables() {
    return {
        itemsTable(),
        containersTable(),
        contentTable(tables::upgrades, Tr::tr("Upgrades"), Tr::tr("Parts that are fitted to a copy of an item."),
                     {tagsField(), modifiersField()}),
        contentTable(
            tables::classes, Tr::tr("Classes"), Tr::tr("What characters of one kind have in common."),
            {baseStatsField(Tr::tr("Base values for every character of this class.")), tagsField(), modifiersField()}),
        charactersTable(),
        abilitiesTable(),
        contentTable(tables::statuses, Tr::tr("Statuses"), Tr::tr("Conditions such as blessed or poisoned."),
                     {tagsField(), modifiersField()}),
    };
}

} // namespace steelyard
