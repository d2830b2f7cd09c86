#pragma once

#include "model/charts/chart_data.h"
#include "model/fights/study/fight_variant.h"

namespace steelyard {

constexpr int maxMatchups = 900;

/// A fight that exists only in a variant of the project.
struct MatchupFight {
    Snapshot project;
    RecordId fight;
    bool onlyAdds = true; ///< The variant differs by new records alone, so it can be kept.
};

/// The fight behind one cell, counted from 0.
Result<MatchupFight> matchupAt(const Snapshot& snapshot, const RecordId& chart, int row, int column);

} // namespace steelyard
