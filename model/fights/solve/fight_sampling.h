#pragma once

#include "model/fights/results/fight_result.h"

namespace steelyard {

/// Exact where that can be had, unless a number of runs is asked for. Throws Failure, and Cancelled.
FightResult sampleFight(const FightPlan& plan, const Sampling& sampling, const Execution& execution);

/// What may be spent on one of many fights.
struct ProbeEffort {
    std::int64_t runs = 0;
    double transitions = 0;        ///< For solving it.
    Effort kind = Effort::Settled; ///< A glance never waits for the compiler.

    bool operator==(const ProbeEffort&) const = default;
};

/// Exact if that can be had within the effort, and else sampled, on the calling thread.
FightResult probeFight(const FightPlan& plan, Seed seed, ProbeEffort effort, const StopToken& stop);

} // namespace steelyard
