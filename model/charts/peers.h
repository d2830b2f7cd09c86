#pragma once

#include "model/charts/chart_data.h"
#include "model/charts/peer_trial.h"
#include "model/fights/plan/fight_fields.h"

namespace steelyard {

struct PeerFigures {
    Path record; ///< Empty for the wearer without the subject.
    QString name;
    std::optional<Estimate> winRate;
    std::optional<Estimate> damage;     ///< A second or round, while the wearer cannot fall.
    std::optional<Estimate> timeToKill; ///< Likewise. Nothing if the opponent mostly outlasts the fight.
    std::optional<Estimate> survival;   ///< While the opponent cannot fall. Nothing if the wearer mostly outlasts it.
    QString fault;                      ///< Why it could not be tried.
};

struct PeerComparison {
    PeerTrial trial; ///< With what was picked.
    Clock clock = Clock::Turns;
    std::vector<PeerFigures> peers;
    QStringList remarks; ///< Which records of the sort are not among them, and why.

    /// Damage, time to kill, survival and win rate.
    std::vector<ChartData> charts() const;
};

constexpr std::size_t maxPeers = 12;

Result<PeerComparison> comparePeers(Evaluator& evaluator, const Snapshot& snapshot, const PeerTrial& trial);
/// The same with no peers.
Result<PeerComparison> tryAlone(Evaluator& evaluator, const Snapshot& snapshot, const PeerTrial& trial);

} // namespace steelyard
