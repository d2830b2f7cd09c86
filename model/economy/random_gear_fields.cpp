#include "model/economy/random_gear_fields.h"

namespace steelyard {

WantedAffixFields::WantedAffixFields() = default;
RandomGearFields::RandomGearFields() = default;

TableSchema randomGearTable() {
    return builtInTable<RandomGearFields>(TableGroup::Content, Tr::tr("Random gear"),
                                          Tr::tr("How an item rolls its affixes, such as a magic or a rare one."));
}

} // namespace steelyard
