#include "model/journeys/journey_fields.h"

namespace steelyard {

FightChangeFields::FightChangeFields() = default;
ActivityFields::ActivityFields() = default;
RewardLimitFields::RewardLimitFields() = default;
UnlockFields::UnlockFields() = default;
JourneyFields::JourneyFields() = default;

TableSchema journeysTable() {
    return builtInTable<JourneyFields>(TableGroup::Studies, Tr::tr("Journeys"),
                                       Tr::tr("A virtual player who fights, levels, earns and spends for hours."));
}

} // namespace steelyard
