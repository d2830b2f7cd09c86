#pragma once

#include "model/kits/rpgmaker/database.h"

namespace steelyard::rpgmaker {

/// The whole game with the engine's rules. Given a project, each of the game's records that it has is read, named or
/// not. `folder` is for messages. Throws Failure.
Snapshot readGame(const Database& game, const QString& folder, const Snapshot* project = nullptr);

} // namespace steelyard::rpgmaker
