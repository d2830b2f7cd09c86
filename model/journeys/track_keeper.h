#pragma once

#include "model/journeys/journey.h"
#include "model/journeys/rule_runner.h"

namespace steelyard {

/// One player's XP and levels, and what each level took.
class TrackKeeper {
public:
    /// It reads the player's ledger, and fills in the history's levels and stalls.
    TrackKeeper(RuleRunner& rules, const Ledger& ledger, PlayerHistory& history, LevelTallies& tallies);

    bool canGrow() const;
    /// Gives a kill's XP, unless a reward limit locks it, and says whether any track gained some. All of it is worked
    /// out from the levels before the kill.
    bool award(const std::vector<RuleId>& rewards, const std::optional<std::size_t>& lock);
    /// As often as each track can pay for. Says whether any did.
    bool levelUp();
    /// Blames an activity, on the tracks that have gained since `lastKill`, or on all.
    void noteFailure(Stall::Cause cause, std::size_t activity, Ticks lastKill, bool isOnAll);
    /// Counts the player as having arrived at its new levels.
    void greetLevels(const std::function<double()>& power);
    void finish();

private:
    struct TrackState {
        double xp = 0; ///< Towards the next level.
        Ledger gains;  ///< Its XP and losses alone.
        Ledger atLevelStart;
        std::size_t levelsGreeted = 0;
        Stall drought; ///< Since when it has gained nothing, and why.
    };

    const JourneyPlan& plan() const { return m_rules.plan(); }
    bool isAtTop(const PlannedTrack& track) const;
    bool award(std::size_t index, RuleId rule, const std::optional<std::size_t>& lock);
    double xpNeeded(const PlannedTrack& track);
    LevelTally& tallyOf(std::size_t track, std::size_t level);
    bool levelUp(std::size_t index);
    void noteStall(std::size_t track);

    RuleRunner& m_rules;
    const Ledger& m_ledger;
    PlayerHistory& m_history;
    LevelTallies& m_tallies;
    std::vector<TrackState> m_tracks;
};

} // namespace steelyard
