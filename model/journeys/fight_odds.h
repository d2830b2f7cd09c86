#pragma once

#include "model/journeys/campaign.h"
#include "model/journeys/outfitter.h"
#include "model/journeys/rule_runner.h"

namespace steelyard {

struct FightOdds {
    double win = 0;
    double loss = 0;
    double seconds = 0;
    std::vector<double> figures;
};

/// How one player's fights go, with its build of the moment.
class FightOddsBook {
public:
    FightOddsBook(Builds& builds, RuleRunner& rules, const Outfitter& outfitter, Campaign& campaign, Replay replay)
        : m_builds(builds),
          m_rules(rules),
          m_outfitter(outfitter),
          m_campaign(campaign),
          m_replay(replay),
          m_known(rules.plan().activities.size()) {}

    /// Once the activity's values are worked out. Where wear carries over, this plays the fight.
    const FightOdds& ofTry(std::size_t activity);
    /// With nothing worn out or used up.
    const FightOdds& usual(std::size_t activity);
    /// For a new build.
    void forget();

private:
    void workOutChanges(const PlannedActivity& activity);
    FightOdds oddsIn(const FightResult& result, const PlannedActivity& activity) const;

    Builds& m_builds;
    RuleRunner& m_rules;
    const Outfitter& m_outfitter;
    Campaign& m_campaign;
    Replay m_replay;
    std::vector<std::map<FightChanges, FightOdds>> m_known; ///< By activity.
    FightChanges m_changes;
    FightOdds m_lastFight;
};

} // namespace steelyard
