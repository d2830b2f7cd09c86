#pragma once

#include "model/game/environment.h"

#include <map>

namespace steelyard {

constexpr double maxTrackLevel = 1'000'000;

/// The XP that a track sets for single levels. Throws Failure, as all of these do.
std::map<double, double> singleLevels(Environment& environment, const RecordId& track);
/// Its own limit, or where its table ends if it has no formula.
std::optional<double> highestLevel(Environment& environment, const RecordId& track);

struct CurvePoint {
    double level = 0;
    double xp = 0;                   ///< To leave the level.
    std::optional<double> byFormula; ///< Nothing if the track has none.
    bool isSingle = false;
    double total = 0; ///< To reach the level.
};

/// From the first level on, for at most so many.
std::vector<CurvePoint> curvePoints(Environment& environment, const RecordId& track, int mostLevels);

struct TrackUnlock {
    double level = 0;
    QString name;
    bool isMilestone = false;
};

/// The track's own unlocks, and those of `perks` that are on it, up to a level, in order.
std::vector<TrackUnlock> trackUnlocks(Environment& environment, const RecordId& track,
                                      const std::vector<RecordId>& perks, double upTo);

} // namespace steelyard
