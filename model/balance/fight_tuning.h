// A goal and a tuning for one fight, from a few choices.
#pragma once

#include "model/balance/goals.h"

namespace steelyard {

struct FightWish {
    RecordId fight;
    std::optional<int> level; ///< Of its first side. With none, the fight is as it stands.
    double winRate = 0.5;
    RecordId opponent;
    std::vector<RecordId> stats; ///< Those of the opponent's that may change.
};

/// Each once.
std::vector<RecordId> opponentsIn(const Snapshot& snapshot, const RecordId& fight);
/// Those for which it has a plain number of its own.
std::vector<RecordId> tunableStatsOf(const Snapshot& snapshot, const RecordId& character);
/// The places of those that are usually tuned, of a character or a class.
std::vector<Path> usualKnobsOf(const Snapshot& snapshot, const Path& owner);
/// All but the pools that only pay for abilities.
bool isUsuallyTuned(const Snapshot& snapshot, const RecordId& stat);

/// A goal for a share, and a tuning for it, which have one id and take the place of any others with that id. Each
/// number may fall far, or rise to a few times itself.
Result<Snapshot> withTuning(const Snapshot& snapshot, const RecordId& id, const QString& name, const QString& share,
                            const GoalRange& range, const std::vector<Path>& numbers);

/// Of both the goal and the tuning.
inline RecordId fightTuningId(const RecordId& fight) {
    return RecordId("tune_" + fight.text());
}
/// They take the place of those from an earlier wish for that fight.
Result<Snapshot> withFightTuning(const Snapshot& snapshot, const FightWish& wish);

} // namespace steelyard
