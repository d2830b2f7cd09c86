#pragma once

#include "model/game/environment.h"

namespace steelyard {

/// For each guaranteed entry, the tries since it last came.
using PityCounters = std::vector<int>;

/// One way that an opening can go.
struct LootDraw {
    double probability = 1;
    RecordId item; ///< Empty for nothing.
    qint64 count = 0;
    std::size_t entry = 0; ///< Of the outermost table.
    PityCounters after;
};

/// A loot table with the tables inside it. It needs no snapshot.
struct LootPlan {
    struct Entry {
        RecordId item;
        std::optional<std::size_t> table;
        double weight = 0;
        qint64 count = 1;
        int guarantee = 0;       ///< 0 for none.
        std::size_t counter = 0; ///< Its place among the pity counters.
    };

    std::vector<std::vector<Entry>> tables; ///< The outermost is the last.
    std::size_t counters = 0;

    /// If several guarantees are due, the first listed comes, and the others stay due.
    std::vector<LootDraw> draws(const PityCounters& pity) const;
    /// Every item that some entry names, in order.
    std::vector<RecordId> items() const;
};

/// Throws Failure.
LootPlan planLoot(Compiler& compiler, Environment& environment, const RecordId& loot);

/// How many of each item some openings give, one after another.
QHash<RecordId, qint64> openLoot(const LootPlan& plan, qint64 times, Seed seed);

} // namespace steelyard
