// Exact odds, from every state that a table can be in. These throw Failure if there are too many.
#pragma once

#include "model/game/loot.h"
#include "model/game/waiting.h"

namespace steelyard {

class LootOdds {
public:
    LootOdds(const LootPlan& plan, const Path& prize);
    /// Of one entry of the outermost table, whatever it gives.
    static LootOdds ofEntry(LootPlan plan, std::size_t entry);

    /// The share of openings, over a long run, that give it.
    double share() const;
    /// How many an opening gives, over a long run.
    double meanCount() const;
    /// The openings that a new player needs.
    Wait tries(const StopToken& stop = {}) const;

private:
    struct Transition {
        double probability = 0;
        int to = 0;
        double count = 0;
    };

    std::vector<double> longRun() const;
    double longRunMean(double mostCounted) const;

    std::vector<std::vector<Transition>> m_states;
    std::size_t m_transitions = 0;
};

/// The chance of each count of a prize in a new player's first opening.
std::map<double, double> countOdds(const LootPlan& plan, const Path& prize);
/// The openings until each of the prizes has come.
Wait triesForSet(const LootPlan& plan, const std::vector<Path>& prizes, const StopToken& stop = {});

} // namespace steelyard
