#pragma once

#include "model/journeys/journey.h"

namespace steelyard {

enum class Measure { Hours, Kills, Days };

/// A level that is much slower than those before it, or one at which a track stops.
struct Wall {
    std::size_t track = 0;
    double level = 0;
    double hours = 0;    ///< When the median player meets it.
    double slowdown = 0; ///< How many times as long it takes as the level before. 0 if there is no progress at all.
    QString cause;
    Path place;             ///< The rule at fault.
    bool isOnRoute = false; ///< It is a stage, and `slowdown` compares the training for it with crossing an area.
};

/// One stage of a route, for the median of the players who reach it.
struct StageResult {
    NamedRecord source;
    bool hasFights = false;
    double reachedShare = 0;
    double passedShare = 0;
    double hours = 0; ///< On arrival.
    double levelOnArrival = 0;
    double levelAtStart = 0;
    double trainingHours = 0;
    double trainingTries = 0;
    double deaths = 0;
};

struct TimelineMark {
    enum class Kind { Unlock, Milestone, Gear };

    double hours = 0;
    QString name;
    Kind kind = Kind::Unlock;
    std::optional<std::size_t> track;
};

/// One number about a player. A player who has none counts as later than all who have one.
using PlayerFigure = std::function<std::optional<double>(const PlayerHistory&)>;

/// What a journey's players did. A figure for the population is a percentile's, by default the median's: with an even
/// number of players, the earlier of the middle two.
class JourneyResult {
public:
    struct Track {
        RecordId id;
        QString name;
        double firstLevel = 0;
        std::vector<LevelTally> levels;
        std::map<double, double> singleLevels;
        /// `levels` for each batch of players, and for each batch of the replays.
        std::vector<std::vector<LevelTally>> byBatch;
        std::vector<std::vector<LevelTally>> byReplay;
    };

    QString name;
    std::shared_ptr<const JourneyPlan> plan; ///< For the player as it starts.
    std::vector<NamedRecord> wares;          ///< Those of the shops that some player comes to.
    std::vector<Track> tracks;
    std::vector<NamedRecord> activities;
    std::vector<NamedRecord> caps;
    Path reward;
    std::vector<PlayerHistory> players;
    /// The first players again, each with its batch's error in the sampled fights. Empty if no fight is sampled.
    std::vector<PlayerHistory> replays;
    std::int64_t fightRuns = 0;      ///< Of each sampled fight.
    std::vector<TimelineMark> marks; ///< Those that most players reach, in order.
    std::vector<Wall> walls;
    std::vector<StageResult> stages; ///< Of its route, if it has one.
    QStringList caveats;
    int doubtfulWalls = 0; ///< The levels that are within their margins of counting otherwise.
    bool hasPower = false;
    bool hasSessions = false;
    bool isExact = false;
    bool isFinal = true; ///< False for a first estimate.

    Method method() const { return isExact ? Method::None : Method::Sampled; }

    /// Nothing if the track earns no XP in this journey.
    std::optional<std::size_t> findTrack(const RecordId& id) const;
    PlayerFigure reaching(std::size_t track, double level, Measure measure) const;
    PlayerFigure levelAt(std::size_t track, double amount, Measure measure) const;
    static PlayerFigure atEnd(Measure measure);
    static PlayerFigure moneyFlow(bool isIn);

    /// A percentile, with the margin that both the players and the sampled fights give it.
    std::optional<Estimate> estimate(const PlayerFigure& figure, double share = 0.5) const;
    /// The part of that error which comes from the fights.
    SampleError fightError(const PlayerFigure& figure, double share = 0.5) const;
    /// The mean of all players, likewise.
    Estimate mean(const std::function<double(const PlayerHistory&)>& valueOf) const;
    /// A mean over the players at one level, counted from their first, with its margin likewise.
    std::optional<Estimate> mean(std::size_t track, std::size_t level,
                                 const std::function<Ratio(const LevelTally&)>& partsOf) const;

    /// Nothing if the player at that share never reaches the level.
    std::optional<double> toReach(std::size_t track, double level, Measure measure, double share = 0.5) const;
    /// From reaching a level to leaving it.
    std::optional<double> toPass(std::size_t track, double level, Measure measure, double share = 0.5) const;
    /// Nothing if the journey is over by then.
    std::optional<double> levelAfter(std::size_t track, double amount, Measure measure, double share = 0.5) const;
    /// The mean of those who reach the level.
    std::optional<Estimate> powerAt(std::size_t track, double level) const;
    double length(Measure measure, double share = 0.5) const;
    double finalLevel(std::size_t track) const;
    double median(const std::function<double(const PlayerHistory&)>& valueOf) const;
    /// The commonest ending.
    JourneyEnding ending() const;
    /// Why it ends, as the end of a sentence.
    QString endingCause() const;
    QString describe(const Wall& wall) const;
};

/// A journey with no chance in it is played once. Throws Failure, and Cancelled.
JourneyResult sampleJourney(Environment& environment, const RecordId& journey, const Sampling& sampling,
                            const Execution& execution);

/// Fills in the walls.
void findWalls(JourneyResult& result);
/// Fills in the stages, and the walls among them.
void sumUpRoute(const PlannedRoute& route, JourneyResult& result);

} // namespace steelyard
