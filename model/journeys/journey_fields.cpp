#include "model/journeys/journey_fields.h"

namespace steelyard {

FightChangeFields::FightChangeFields() = default;
ActivityFields::ActivityFields() = default;
RewardLimitFields::RewardLimitFields() = default;
UnlockFields::UnlockFields() = default;
JourneyFields::JourneyFields() = default;

Field playerFormula(const QString& id, const QString& label, const QString& help) {
    return Field(id, label, help).sees({Context::Journey, Context::Owner});
}

Field killFormula(const QString& id, const QString& label, const QString& help) {
    return Field(id, label, help).sees({Context::Journey, Context::Owner, Context::Reward});
}

TableSchema journeysTable() {
    return builtInTable<JourneyFields>(TableGroup::Studies, Tr::tr("Journeys"),
                                       Tr::tr("A virtual player who kills and levels for hours."));
}

} // namespace steelyard
