#pragma once

#include "model/flat/code.h"

namespace steelyard::flat {

/// Drops the steps that change nothing, shortens jumps, and gives each local place a cell for its lifetime.
void tidy(Code& code);

} // namespace steelyard::flat
