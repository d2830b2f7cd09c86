// What characters' types do to damage.
#pragma once

#include "model/game/rule_fields.h"

namespace steelyard {

/// The product of the matrix's entries for this type of damage against each of the defender's types. An entry that is
/// not set is 1.
Value effectiveness(Environment& environment, const RecordId& damageType, const std::vector<RecordId>& defenderTypes);
/// What damage of this type is multiplied by for an attacker of these types.
Value ownTypeBonus(Environment& environment, const RecordId& damageType, const std::vector<RecordId>& attackerTypes);

} // namespace steelyard
