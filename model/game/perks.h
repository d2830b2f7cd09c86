#pragma once

#include "model/game/environment.h"
#include "model/project/validation.h"

namespace steelyard {

/// The perks that a class lists, and those that no class does. The class may be empty.
std::vector<RecordId> perksOpenTo(Environment& environment, const RecordId& characterClass);

/// Why the character cannot have this many ranks. Points are no reason: spending too many is only a warning.
QStringList rankRefusals(Environment& environment, const RecordId& character, const RecordId& perk, double ranks);
/// Nothing if the track gives no points. Negative if too many are spent.
std::optional<double> pointsLeft(Compiler& compiler, Environment& environment, const RecordId& character,
                                 const RecordId& track);
std::vector<Problem> perkProblems(Compiler& compiler, Environment& environment, const RecordId& character);

/// Refused if the ranks are not allowed, or if another perk needs those that would go.
Result<Snapshot> setRanks(const Snapshot& snapshot, const RecordId& character, const RecordId& perk, qint64 ranks);

} // namespace steelyard
