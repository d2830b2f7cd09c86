#pragma once

#include "model/rules/environment.h"

namespace steelyard {

/// What the rules work out for a record, such as `characters.ID.sheet` or `loot.ID.odds`. Needs no simulation.
Term derivedValue(Compiler& compiler, Environment& environment, const Path& path);

} // namespace steelyard
