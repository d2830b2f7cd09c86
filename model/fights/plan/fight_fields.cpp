#include "model/fights/plan/fight_fields.h"

namespace steelyard {

WaveFields::WaveFields() = default;
SideFields::SideFields() = default;
FightFields::FightFields() = default;

TableSchema fightsTable() {
    return builtInTable<FightFields>(TableGroup::Studies, Tr::tr("Fights"),
                                     Tr::tr("Who fights whom. Each fight is played many times."));
}

} // namespace steelyard
