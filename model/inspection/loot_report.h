#pragma once

#include "model/economy/loot_study.h"

namespace steelyard {

struct LootReport {
    struct Drop {
        Path prize;
        QString name;
        Estimate share;
        LootTries tries;
    };

    LootPlan plan;
    /// The real odds of each entry, guarantees included. Nothing where they cannot be had exactly.
    std::vector<std::optional<double>> entryShares;
    std::vector<Drop> drops;
    std::shared_ptr<const SetResult> set; ///< Null unless there are several things to collect.
    QString setSentence;
};

/// Throws Cancelled.
Result<LootReport> lootReport(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& loot);

} // namespace steelyard
