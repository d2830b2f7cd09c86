#pragma once

#include "model/game/character.h"

namespace steelyard {

/// `owner.all`. Its member for a field of links lists the records that this field names in any of the sources.
Term lendGathered(Environment& environment, const QString& path, Sources sources);

} // namespace steelyard
