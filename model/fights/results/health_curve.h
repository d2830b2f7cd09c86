#pragma once

#include "model/fights/plan/fight_plan.h"
#include "model/simulation/sampling.h"

namespace steelyard {

/// A side's health at one time, as a share of full health, over many runs. A run that has ended stays as it ended.
struct HealthSpread {
    double low = 0; ///< P10.
    double median = 0;
    double high = 0; ///< P90.
};

struct HealthCurve {
    std::vector<double> times; ///< Seconds, or the ends of rounds.
    std::vector<std::vector<HealthSpread>> bySide;
};

/// From the first `runs` runs. Throws Failure, and Cancelled.
HealthCurve healthCurve(const FightPlan& plan, Seed seed, std::int64_t runs, const StopToken& stop);

} // namespace steelyard
