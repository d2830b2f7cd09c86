#pragma once

#include "model/game/environment.h"

namespace steelyard {

/// A stat or the level of a character or a class, as its row shows it: before growth, gear and statuses. A stat that
/// is left to a base of 0 is a blank. Nothing for
/// any other name or table.
std::optional<Term> rowName(Compiler& compiler, Environment& environment, const Path& record, const QString& name);

/// The track that is called `level`, or else the first. Empty if there are none.
RecordId mainTrack(Environment& environment);

} // namespace steelyard
