#pragma once

#include "model/game/loot.h"

namespace steelyard {

/// How many openings a new player needs to get an item for the first time.
struct TriesToDrop {
    /// The chance that it first comes on try 1, 2, 3 …
    std::vector<double> firstAt;
    /// Beyond those tries it is taken to come at this steady rate, which is exact where there are no guarantees.
    double laterRate = 0;
    double later = 1; ///< The chance that it has not come by then.

    bool everDrops() const { return later < 1e-9 || laterRate > 0; }
    double within(double tries) const;
    double mean() const;
    /// The fewest tries after which this share of players has it.
    double quantile(double share) const;
};

/// Exact odds, from every state that the guarantees' counters can be in. Throws Failure if there are too many.
class LootOdds {
public:
    explicit LootOdds(const LootPlan& plan);

    /// The share of openings, over a long run, that give the item.
    double longRunShare(const RecordId& item) const;
    /// The same for an entry of the outermost table.
    double entryShare(std::size_t entry) const;
    TriesToDrop triesUntil(const RecordId& item) const;

private:
    struct Transition {
        double probability = 0;
        std::size_t to = 0;
        std::size_t entry = 0;
        RecordId item;
    };

    void findLongRun();
    double shareOf(const std::function<bool(const Transition&)>& counts) const;

    std::vector<std::vector<Transition>> m_states;
    std::vector<double> m_longRun;
    std::size_t m_transitions = 0;
};

} // namespace steelyard
