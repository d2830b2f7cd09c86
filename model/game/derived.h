// What the rules work out for a record, such as `characters.ID.sheet` or `loot.ID.odds`. It needs no simulation.
#pragma once

#include "model/game/environment.h"

namespace steelyard {

/// The derived values that the program itself asks for.
namespace derived {
inline const FieldId natural{"natural"};
inline const FieldId sheet{"sheet"};
inline const FieldId totalResists{"total_resists"};
inline const FieldId slotResists{"slot_resists"};
inline const FieldId partHealth{"part_health"};
inline const FieldId pointsLeft{"points_left"};
inline const FieldId totalWeight{"total_weight"};
} // namespace derived

/// Lists each of them in its table's schema.
void addDerivedFields(std::vector<TableSchema>& schemas);
Term derivedValue(Compiler& compiler, Environment& environment, const Path& path);

} // namespace steelyard
