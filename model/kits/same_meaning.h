// Whether an edit comes back from a game's file as it went in, however each is spelt.
#pragma once

#include "model/formula/value.h"
#include "model/project/validation.h"

namespace steelyard {

/// Of a formula as if it stood at this place. Nothing if it fails, or needs a fight or a roll.
std::optional<Value> fixedValueAt(const Snapshot& project, const Path& place, const QString& formula);

/// The first place inside a field where the project says something else than the game, with what the game has there.
/// The order of a list does not count, nor does a value that changes nothing, such as a chance of 100%.
std::optional<Problem> differenceInMeaning(const Snapshot& project, const Snapshot& game, const Path& field);

} // namespace steelyard
