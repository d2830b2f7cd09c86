#pragma once

#include "model/combat/fight_plan.h"
#include "model/combat/sampling.h"

#include <map>

namespace steelyard {

/// How many runs ended each way, and how long they took.
struct FightResult {
    /// The runs of one length.
    struct Endings {
        std::int64_t wins = 0; ///< The first side's.
        std::int64_t losses = 0;
        std::int64_t draws = 0;

        std::int64_t total() const { return wins + losses + draws; }
    };

    QStringList sideNames;
    std::int64_t runs = 0;
    std::vector<std::int64_t> winsBySide;
    std::map<int, Endings> byRounds;
    bool isFinal = true; ///< False for a first estimate.

    Estimate rateOf(std::int64_t count) const;
    Estimate winRate(int side = 0) const { return rateOf(winsBySide[side]); }
    Estimate lossRate() const;
    Estimate drawRate() const;
    Estimate meanDuration() const;
    /// The shortest length within which at least this share of the runs ends.
    double durationQuantile(double share) const;
};

/// Throws FormulaError, and Cancelled.
FightResult sampleFight(const FightPlan& plan, const Sampling& sampling, const Execution& execution);

} // namespace steelyard
