// Exact odds of an item's affixes. Each gives nothing if the groups can be drawn in too many ways.
#pragma once

#include "model/base/cancel.h"
#include "model/economy/affix_pool.h"

namespace steelyard {

/// For each affix of a pool, how many of its highest values are good enough. A roll is wanted if it has such a value in
/// each of the groups.
struct WantedRoll {
    std::vector<std::size_t> groups;
    std::vector<int> goodValues;

    bool isMetBy(const AffixPool& pool, const std::vector<RolledAffix>& roll) const;
};

// These throw Cancelled.

/// The chance that an item has each affix.
std::optional<std::vector<double>> oddsOfAffixes(const AffixPool& pool, const StopToken& stop);
std::optional<double> oddsOfRoll(const AffixPool& pool, const WantedRoll& wanted, const StopToken& stop);

} // namespace steelyard
