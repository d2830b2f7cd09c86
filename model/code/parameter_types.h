#pragma once

#include "model/code/library.h"

namespace steelyard::code {

/// For a named formula that nothing calls: what its parameters seem to be, by how it uses them.
std::vector<Type> guessParameterTypes(Library& library, const RecordId& formula);

/// As `id` is in `towers[id].cost`.
bool isOnlyKey(Library& library, const RecordId& formula, std::size_t parameter);

} // namespace steelyard::code
