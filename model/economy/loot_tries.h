#pragma once

#include "model/game/loot_odds.h"
#include "model/simulation/sampling.h"

namespace steelyard {

/// The openings that a new player needs until each of some prizes has come. They are exact where the table's states
/// fit, and otherwise sampled.
class LootTries {
public:
    /// Throws Failure, and Cancelled.
    LootTries(const LootPlan& plan, const std::vector<Path>& prizes, const Sampling& sampling, const StopToken& stop);

    bool isExact() const { return m_exact.has_value(); }
    /// Nothing if they may never all come.
    std::optional<Estimate> mean() const;
    std::optional<Estimate> quantile(double share) const;
    double within(double tries) const;

private:
    std::optional<Wait> m_exact;
    std::vector<Observation> m_players;
};

/// The share of openings that give the prize over a long run, likewise.
Estimate lootShare(const LootPlan& plan, const Path& prize, Seed seed);

} // namespace steelyard
