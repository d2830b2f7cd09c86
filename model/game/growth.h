// How a stat follows a character's level.
#pragma once

#include "model/game/character.h"

namespace steelyard {

/// The track that is named, or else the project's first. Fails if there is none.
RecordId trackOrFirst(Environment& environment, const StoredReference& track);

/// The project with these characters at one level on every track.
Snapshot withLevel(Environment& environment, const std::vector<RecordId>& characters, double level);

/// Whether it lists the values themselves, and so needs no base value.
bool isByTable(const StoredGroup<GrowthFields>& growth);

/// Whether it changes a stat at all.
bool grows(const StoredGroup<GrowthFields>& growth);
/// The values of one that is by a table.
std::map<double, StoredNumber> valuesByLevel(const StoredGroup<GrowthFields>& growth);
/// For one that grows. `base` gives the stat at the first level.
Term grownTo(Compiler& compiler, Environment& environment, const StoredGroup<GrowthFields>& growth, const Term& level,
             const std::function<Term()>& base);

/// The stat at the character's level, before modifiers. `base` gives it at the first level.
Term grownStat(Compiler& compiler, Environment& environment, const Character& character,
               const StoredGroup<GrowthFields>& growth, const std::function<Term()>& base);

struct GrowthPoint {
    double level = 0;
    double value = 0;
};

/// A stat of a character or a class at each level of the track that it follows, without gear and statuses. Throws
/// Failure.
std::vector<GrowthPoint> growthCurve(const Snapshot& snapshot, const Path& owner, const RecordId& stat);

} // namespace steelyard
