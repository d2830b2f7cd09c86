// A goal and a tuning for one fight, from a few choices.
#pragma once

#include "model/project/snapshot.h"

namespace steelyard {

struct FightWish {
    RecordId fight;
    int level = 1; ///< Of its first side.
    double winRate = 0.5;
    RecordId opponent;
    std::vector<RecordId> stats; ///< Those of the opponent's that may change.
};

/// Each once.
std::vector<RecordId> opponentsIn(const Snapshot& snapshot, const RecordId& fight);
/// Those for which it has a plain number of its own.
std::vector<RecordId> tunableStatsOf(const Snapshot& snapshot, const RecordId& character);
/// All but the pools that only pay for abilities.
bool isUsuallyTuned(const Snapshot& snapshot, const RecordId& stat);

/// Of both the goal and the tuning.
inline RecordId fightTuningId(const RecordId& fight) {
    return RecordId("tune_" + fight.text());
}
/// They take the place of those from an earlier wish for that fight.
Result<Snapshot> withFightTuning(const Snapshot& snapshot, const FightWish& wish);

} // namespace steelyard
