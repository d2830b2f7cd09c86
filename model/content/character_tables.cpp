#include "model/base/tr.h"
#include "model/content/builtin_ids.h"
#include "model/content/builtin_schema.h"
#include "model/content/field_builder.h"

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
                           Field("priorities", List, Tr::tr("Priorities"),
                                 Tr::tr("In a fight it does the first of these that it can."))
                               .of(subRecord({
                                   referenceTo(tables::abilities, "ability", Tr::tr("Ability")),
                                   Field("target", Choice, Tr::tr("Target"))
                                       .options({{"first_enemy", Tr::tr("the first enemy")},
                                                 {"weakest_enemy", Tr::tr("the weakest enemy")},
                                                 {"self", Tr::tr("itself")}}),
                                   Field("condition", FieldType::Formula, Tr::tr("When"), Tr::tr("Empty means always."))
                                       .sees({Context::Attack})
                                       .rolls()
                                       .shownAs(Presentation::Condition),
                               })),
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

TableSchema abilitiesTable() {
    return characterTable(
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
                    Field("amount", FieldType::Formula, Tr::tr("Amount"))
                        .sees({Context::Attack})
                        .rolls()
                        .selectedBy("do", {"damage", "restore"}),
                })),
            tagsField(),
        });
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
                        tagsField(), modifiersField(), resistsField(), abilitiesField()}),
        perksTable(),
        charactersTable(),
        abilitiesTable(),
        characterTable(tables::statuses, Tr::tr("Statuses"), Tr::tr("Conditions such as blessed or poisoned."),
                       {Field("duration", FieldType::Formula, Tr::tr("Duration"),
                              Tr::tr("In the game's turns or seconds. Empty means for ever."))
                            .atLeast(0),
                        tagsField(), modifiersField(), resistsField(), abilitiesField()}),
    };
}

} // namespace steelyard
