#include "model/balance/balance_fields.h"

namespace steelyard {

GoalFields::GoalFields() = default;
KnobFields::KnobFields() = default;
TuningFields::TuningFields() = default;
SearchFields::SearchFields() = default;

std::vector<TableSchema> balanceTables() {
    return {
        builtInTable<GoalFields>(TableGroup::Studies, Tr::tr("Goals"),
                                 Tr::tr("The design's tests: each is a result and the range that it should lie in.")),
        builtInTable<TuningFields>(
            TableGroup::Studies, Tr::tr("Tunings"),
            Tr::tr("Choose numbers and their ranges, and get the smallest change that meets the goals.")),
        builtInTable<SearchFields>(
            TableGroup::Studies, Tr::tr("Build searches"),
            Tr::tr(
                "Tries legal gear, upgrades and perks on one character, to find the strongest builds and what is never "
                "worth taking.")),
    };
}

} // namespace steelyard
