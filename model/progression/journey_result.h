#pragma once

#include "model/combat/sampling.h"
#include "model/progression/journey.h"

namespace steelyard {

enum class Measure { Hours, Kills };

/// What a journey's players did. A figure for the population is the median player's: with an even number of
/// players, the earlier of the middle two.
class JourneyResult {
public:
    struct Track {
        RecordId id;
        QString name;
        double firstLevel = 0;
    };

    std::vector<Track> tracks;
    std::vector<PlayerHistory> players;
    bool isFinal = true; ///< False for a first estimate.

    /// Nothing if the track earns no XP in this journey.
    std::optional<std::size_t> findTrack(const RecordId& id) const;
    /// Nothing if the median player never reaches the level.
    std::optional<double> toReach(std::size_t track, double level, Measure measure) const;
    /// Nothing if the journey is over by then.
    std::optional<double> levelAfter(std::size_t track, double amount, Measure measure) const;
    double length(Measure measure) const;
    double finalLevel(std::size_t track) const;
    double unpaidKills() const;
    /// The commonest ending.
    JourneyEnding ending() const;
};

QString describeEnding(JourneyEnding ending);

/// A journey with no chance in it is played once. Throws FormulaError, and Cancelled.
JourneyResult sampleJourney(const JourneyPlan& plan, const Sampling& sampling, const Execution& execution);

} // namespace steelyard
