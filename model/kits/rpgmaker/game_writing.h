#pragma once

#include "model/kits/kit.h"

namespace steelyard::rpgmaker {

/// Writes the project's edits into the game's files, and reads those back to see that they hold what it has.
KitWriting writeGame(const Snapshot& project, const GameFiles& files, const StopToken& stop);

} // namespace steelyard::rpgmaker
