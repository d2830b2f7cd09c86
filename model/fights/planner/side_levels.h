#pragma once

#include "model/game/environment.h"

#include <span>

namespace steelyard {

/// The environment itself if no side of the fight has a `level`. Otherwise one that is made in `room`, in which those
/// sides' members have it. `leads` stand in for the first members. Throws Failure.
Environment& withSideLevels(Environment& environment, const RecordId& fight, std::span<const RecordId> leads,
                            std::optional<Environment>& room);

} // namespace steelyard
