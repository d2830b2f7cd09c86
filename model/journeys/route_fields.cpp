#include "model/journeys/route_fields.h"

namespace steelyard {

EncounterFields::EncounterFields() = default;
WareFields::WareFields() = default;
AreaFields::AreaFields() = default;
StageFields::StageFields() = default;

TableSchema areasTable() {
    return builtInTable<AreaFields>(TableGroup::Content, Tr::tr("Areas"),
                                    Tr::tr("The places that a journey's route leads through."));
}

} // namespace steelyard
