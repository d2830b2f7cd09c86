#include "model/fights/plan/fight_fields.h"

namespace steelyard {

WaveFields::WaveFields() = default;
SideFields::SideFields() = default;
FightFields::FightFields() = default;

TableSchema fightsTable() {
    TableSchema table = builtInTable<FightFields>(TableGroup::Studies, Tr::tr("Fights"),
                                                  Tr::tr("Who fights whom. Each fight is played many times."));
    // A form shows ungrouped fields first, and who fights matters most.
    for (FieldDef& def : table.fields)
        def.group = def.id == idOf(&FightFields::sides) ? QString() : Tr::tr("Rules");
    return table;
}

} // namespace steelyard
