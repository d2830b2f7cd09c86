#pragma once

#include "model/formula/compiler.h"

namespace steelyard {

/// The value of a call such as sum(), which `compile` works out. Over a large table that is done once for each set of
/// values that the call takes from outside, and not once for each record that asks.
Term keptAggregate(Compiler& compiler, const Node& call, const std::function<Term()>& compile);

} // namespace steelyard
