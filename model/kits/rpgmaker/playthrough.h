#pragma once

#include "model/kits/rpgmaker/reader.h"

namespace steelyard::rpgmaker {

/// Links to the maps that have encounters or shops, and adds a journey through them and the events' battles. Throws
/// Failure if a map that the game leads to is missing from the folder.
void addPlaythrough(Reader& reader, const QString& folder);

} // namespace steelyard::rpgmaker
