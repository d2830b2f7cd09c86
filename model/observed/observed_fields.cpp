#include "model/observed/observed_fields.h"

namespace steelyard {

ObservedRowFields::ObservedRowFields() = default;
ObservationFields::ObservationFields() = default;

TableSchema observationsTable() {
    return builtInTable<ObservationFields>(
        TableGroup::Studies, Tr::tr("Observations"),
        Tr::tr(
            "Fights and level times from the real game, to check the simulations against. Drop a CSV file of them on a "
            "fight or a journey."));
}

} // namespace steelyard
