#pragma once

#include "model/game/character_fields.h"

namespace steelyard {

/// Whom an ability is for, as it says or as its effects suggest: the best enemy or ally, its user, or a fallen ally.
/// Throws Failure.
Targeting targetingFor(Environment& environment, const RecordId& ability);

} // namespace steelyard
