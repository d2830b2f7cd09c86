#pragma once

#include "model/game/amounts.h"
#include "model/game/gear_fields.h"
#include "model/game/waiting.h"

namespace steelyard {

struct LadderState {
    int level = 0;
    int failures = 0; ///< In a row.

    auto operator<=>(const LadderState&) const = default;
};

struct LadderOutcome {
    double probability = 0;
    LadderState after;
    bool breaks = false;
};

/// An upgrade's levels. It needs no snapshot.
struct Ladder {
    struct Rung {
        double chance = 1;
        OnFailure onFailure = OnFailure::Nothing;
        double breakShare = 0;
        double risesBy = 0;
        int guarantee = 0; ///< 0 for none.
        Amounts cost;
        Amounts breakCost;
    };

    std::vector<Rung> rungs; ///< The first leads from 0 to 1.
    int mostFailures = 0;    ///< More in a row would change no chance.

    int top() const { return static_cast<int>(rungs.size()); }
    /// Of one try, below the top.
    std::vector<LadderOutcome> outcomes(LadderState state) const;
    /// All that the tries up to a level can cost.
    std::vector<Path> resources(int level) const;

    // From level 0 until a level is first reached. These throw Failure if the states are too many, and Cancelled.
    Wait tries(int level, const StopToken& stop = {}) const;
    Wait cost(int level, const Path& resource, const StopToken& stop = {}) const;
    double meanTries(int level) const;
    double meanSpent(int level, const Path& resource) const;
    double meanBreaks(int level) const;
};

/// Throws Failure.
Ladder planLadder(Environment& environment, const RecordId& upgrade);

} // namespace steelyard
