#include "model/journeys/fight_odds.h"

namespace steelyard {

void FightOddsBook::workOutChanges(const PlannedActivity& activity) {
    m_changes.clear();
    for (const auto& [path, rule] : activity.changes)
        m_changes.push_back(m_rules.valueOf(rule));
    if (activity.opponents.levels)
        m_changes.push_back(m_rules.values.front());
}

FightOdds FightOddsBook::oddsIn(const FightResult& result, const PlannedActivity& activity) const {
    const double roundTime = m_builds.habits().roundTime;
    const Estimate length = outcomeFigure(result, {OutcomeFigure::Kind::Duration}, roundTime);
    // A replay may move a rough length down to nothing, and a try must take time.
    FightOdds odds{figureIn(result.winRate(), m_replay), figureIn(result.lossRate(), m_replay),
                   std::max(figureIn(length, m_replay), length.value / 2)};
    for (const OutcomeFigure& figure : activity.figures)
        odds.figures.push_back(figureIn(outcomeFigure(result, figure, roundTime), m_replay));
    return odds;
}

const FightOdds& FightOddsBook::usual(std::size_t activity) {
    const PlannedActivity& planned = m_rules.plan().activities[activity];
    workOutChanges(planned);
    if (const auto known = m_known[activity].find(m_changes); known != m_known[activity].end())
        return known->second;
    return m_known[activity][m_changes] = oddsIn(*m_builds.fight(m_outfitter.build(), planned, m_changes), planned);
}

const FightOdds& FightOddsBook::ofTry(std::size_t activity) {
    if (!m_builds.habits().carriesOver)
        return usual(activity);
    const PlannedActivity& planned = m_rules.plan().activities[activity];
    workOutChanges(planned);
    return m_lastFight =
               oddsIn(m_campaign.play(m_builds.campaignFight(m_outfitter.build(), planned, m_changes)), planned);
}

void FightOddsBook::forget() {
    for (auto& odds : m_known)
        odds.clear();
}

} // namespace steelyard
