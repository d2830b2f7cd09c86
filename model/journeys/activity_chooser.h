#pragma once

#include "model/journeys/route_walker.h"
#include "model/journeys/rule_runner.h"
#include "model/journeys/wallet.h"

namespace steelyard {

/// Says which of the plan's activities one player does next.
class ActivityChooser {
public:
    ActivityChooser(RuleRunner& rules, const Wallet& wallet, Chance& chance)
        : m_rules(rules), m_wallet(wallet), m_chance(chance), m_credits(rules.plan().activities.size()) {}

    /// Among those whose conditions hold, and that the player can pay for. A route or an area is still to be looked
    /// into.
    std::optional<std::size_t> choose();
    std::size_t chooseAmong(const std::vector<PlannedEncounter>& encounters);
    /// What a try needs. It holds until the next call.
    const Bill& costOf(const PlannedActivity& activity);
    /// After choose() has found nothing: until the incomes alone pay for something.
    Ticks timeToNext() const { return m_timeToNext; }

private:
    std::size_t drawFromMix();

    RuleRunner& m_rules;
    const Wallet& m_wallet;
    Chance& m_chance;
    std::vector<double> m_credits; ///< In a rotation.
    std::vector<std::pair<std::size_t, double>> m_mix;
    Bill m_cost;
    Ticks m_timeToNext = never;
};

} // namespace steelyard
