#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "model/project/builtin_schema.h"
#include "model/project/field_builder.h"

namespace steelyard {
namespace {

using enum FieldType;

TableSchema characterTable(const TableId& id, const QString& label, const QString& help, std::vector<FieldDef> fields) {
    return {id, label, help, TableGroup::Content, true, std::move(fields)};
}

FieldDef baseStatsField(const QString& help) {
    return Field("stats", Map, Tr::tr("Stats"), help)
        .keyedBy(tables::stats)
        .of(Field({}, FieldType::Formula).sees({Context::Owner}));
}

Field countsBy(const TableId& table, const QString& id, const QString& label, const QString& help = {}) {
    return numbersBy(table, id, label, help).of(Field({}, Integer).atLeast(0).byDefault(1));
}

TableSchema charactersTable() {
    TableSchema schema =
        characterTable(tables::characters, Tr::tr("Characters"), Tr::tr("Players and enemies."),
                       {
                           referenceTo(tables::classes, "class", Tr::tr("Class")),
                           referenceTo(tables::bodies, "body", Tr::tr("Body"),
                                       Tr::tr("Empty means the class's body, or else every slot.")),
                           baseStatsField(Tr::tr(
                               "Base values. A stat left empty comes from the class, or else from its own formula.")),
                           countsBy(tables::tracks, "levels", Tr::tr("Levels"),
                                    Tr::tr("A track that is not listed is at its first level.")),
                           countsBy(tables::perks, "ranks", Tr::tr("Perk ranks")),
                           Field("equipment", Map, Tr::tr("Equipment"), Tr::tr("The container in each slot."))
                               .keyedBy(tables::slotKinds)
                               .of(referenceTo(tables::containers))
                               .formOnly(),
                           referenceTo(tables::inventories, "inventory", Tr::tr("Inventory")),
                           countsBy(tables::statuses, "statuses", Tr::tr("Statuses"),
                                    Tr::tr("The statuses that it has, with their stacks.")),
                           tagsField(),
                           resistsField(),
                           abilitiesField(),
                           triggersField(),
                           prioritiesField(),
                           Field("harmless", Boolean, Tr::tr("Harmless"),
                                 Tr::tr("It is meant to deal no damage, as a target or a bystander is, so that is not "
                                        "listed as a problem."))
                               .formOnly(),
                       });
    schema.derived = {
        numbersBy(tables::stats, "natural", Tr::tr("Stats with class")),
        numbersBy(tables::stats, "sheet", Tr::tr("Final stats")),
        numbersBy(tables::damageTypes, "total_resists", Tr::tr("Resists")),
        numbersBy(tables::slotKinds, "slot_resists", Tr::tr("Resists by slot")).of(numbersBy(tables::damageTypes, {})),
        numbersBy(tables::slotKinds, "part_health", Tr::tr("Health of body parts")),
        numbersBy(tables::tracks, "points_left", Tr::tr("Points left")),
        referencesTo(tables::abilities, "all_abilities", Tr::tr("Abilities")),
        Field("total_weight", Number, Tr::tr("Weight carried")),
    };
    return schema;
}

TableSchema perksTable() {
    return characterTable(tables::perks, Tr::tr("Perks"),
                          Tr::tr("What characters spend points on. A perk's modifiers count once for each rank."),
                          {
                              iconField(),
                              referenceTo(tables::tracks, "track", Tr::tr("Track"),
                                          Tr::tr("The track whose level unlocks it and whose points pay for it.")),
                              Field("max_ranks", Integer, Tr::tr("Ranks"), Tr::tr("Empty means no limit.")).atLeast(1),
                              Field("cost", Number, Tr::tr("Points a rank")).atLeast(0).byDefault(1),
                              Field("unlock_level", Integer, Tr::tr("Unlocks at level")).atLeast(0),
                              countsBy(tables::perks, "requires", Tr::tr("Needs ranks in")),
                              modifiersField(),
                              resistsField(),
                              abilitiesField(),
                              triggersField(),
                              tagsField(),
                          });
}

} // namespace

std::vector<TableSchema> characterTables() {
    return {
        characterTable(tables::classes, Tr::tr("Classes"), Tr::tr("What characters of one kind have in common."),
                       {iconField(), referenceTo(tables::bodies, "body", Tr::tr("Body")),
                        baseStatsField(Tr::tr("Base values for every character of this class.")),
                        referencesTo(tables::perks, "perks", Tr::tr("Own perks"),
                                     Tr::tr("A perk that no class lists is open to all.")),
                        tagsField(), modifiersField(), resistsField(), abilitiesField(), triggersField(),
                        prioritiesField()}),
        perksTable(),
        charactersTable(),
        abilitiesTable(),
        statusesTable(),
    };
}

} // namespace steelyard
