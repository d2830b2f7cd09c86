#pragma once

#include "model/formula/builtins.h"

namespace steelyard {

// Each takes (table, "key field", key, "result field").

/// The first row whose key is equal; empty if there is none.
Term compileLookUp(Compiler& compiler, Arguments arguments);
/// The row with the highest key that is not above the one given; empty if there is none.
Term compileLookUpStep(Compiler& compiler, Arguments arguments);
/// A straight line between the two nearest rows, level beyond the first and the last.
Term compileInterpolate(Compiler& compiler, Arguments arguments);

} // namespace steelyard
