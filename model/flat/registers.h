#pragma once

#include "model/flat/code.h"

namespace steelyard::flat {

/// For a place that stays in its cell.
constexpr int noRegister = -1;

/// By place. Locals share the registers of their kind, and those that live longest do without.
std::vector<int> assignRegisters(const Code& code, std::span<const int> forWholes, std::span<const int> forNumbers);

} // namespace steelyard::flat
