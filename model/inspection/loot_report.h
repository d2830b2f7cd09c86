#pragma once

#include "model/game/loot_odds.h"

namespace steelyard {

struct LootReport {
    struct Drop {
        RecordId item;
        QString name;
        double share = 0;
        TriesToDrop tries;
    };

    LootPlan plan;
    std::vector<double> entryShares; ///< The real odds of each entry, guarantees included.
    std::vector<Drop> drops;
};

Result<LootReport> lootReport(const Snapshot& snapshot, const RecordId& loot);

} // namespace steelyard
