#pragma once

#include "model/journeys/builds.h"

namespace steelyard {

/// Spends what points there are. Ranks that were paid for stay; perks that cost nothing are chosen afresh, so that a
/// better one can take the place of another when it unlocks.
Build choosePerks(Builds& builds, Build build, ReadSet& reads);

} // namespace steelyard
