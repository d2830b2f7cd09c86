#pragma once

#include "model/simulation/evaluator.h"

namespace steelyard {

// An item's power is the damage that its wearer deals before falling, to an opponent who cannot fall. So it counts
// attack and defence alike, and needs no formula from the designer.

/// The duel in which all the items of one kind are tried.
struct PowerTrial {
    RecordId fight;
    RecordId wearer;
    RecordId opponent;
    RecordId slot;
};

/// Nothing if the project has no fight, or nobody can wear the item.
std::optional<PowerTrial> powerTrialFor(const Snapshot& snapshot, const RecordId& item);
/// With no item, the slot is empty. Nothing if the item gives this wearer nothing, or the duel cannot be played. It is
/// kept for as long as what it has read is unchanged. Throws Cancelled.
std::optional<Estimate> powerOf(const Evaluator& evaluator, const Snapshot& snapshot, const PowerTrial& trial,
                                const RecordId& item);

/// An item among those of its kind.
struct GearPower {
    Estimate power;
    double least = 0; ///< With the slot empty, or of the weakest item if that is lower.
    double most = 0;
    int rank = 1;
    int peers = 1; ///< With itself.
    PowerTrial trial;
};

using GearPowers = QHash<RecordId, GearPower>;

/// Of items of one kind. Empty if the duel does not tell them from an empty slot. Throws Cancelled.
GearPowers powersOf(Evaluator& evaluator, const Snapshot& snapshot, const std::vector<RecordId>& items);

} // namespace steelyard
