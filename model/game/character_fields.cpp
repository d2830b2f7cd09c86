#include "model/game/character_fields.h"

namespace steelyard {

ClassFields::ClassFields() = default;
PerkFields::PerkFields() = default;
CharacterFields::CharacterFields() = default;
AbilityFields::AbilityFields() = default;
StatusFields::StatusFields() = default;

Field baseStatsField(const QString& help) {
    return Field("stats", Tr::tr("Stats"), help).keyedBy(tables::stats).of(ownerFormula());
}

Field countsBy(const TableId& table, const QString& id, const QString& label, const QString& help) {
    return numbersBy(table, id, label, help).of(Field().atLeast(0).byDefault(1));
}

Field ownerFormula(const QString& id, const QString& label, const QString& help) {
    return Field(id, label, help).sees({Context::Owner});
}

std::vector<TableSchema> characterTables() {
    return {
        builtInTable<ClassFields>(TableGroup::Content, Tr::tr("Classes"),
                                  Tr::tr("What characters of one kind have in common.")),
        builtInTable<PerkFields>(
            TableGroup::Content, Tr::tr("Perks"),
            Tr::tr("What characters spend points on. A perk's modifiers count once for each rank.")),
        builtInTable<CharacterFields>(TableGroup::Content, Tr::tr("Characters"), Tr::tr("Players and enemies.")),
        builtInTable<AbilityFields>(TableGroup::Content, Tr::tr("Abilities"),
                                    Tr::tr("What characters can do in a fight.")),
        builtInTable<StatusFields>(TableGroup::Content, Tr::tr("Statuses"),
                                   Tr::tr("Conditions such as blessed or poisoned.")),
    };
}

} // namespace steelyard
