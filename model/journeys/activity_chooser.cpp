#include "model/journeys/activity_chooser.h"

namespace steelyard {

const Bill& ActivityChooser::costOf(const PlannedActivity& activity) {
    m_cost = activity.materials;
    for (const auto& [resource, rule] : activity.costs) {
        const double amount = m_rules.valueOf(rule);
        if (amount < 0)
            m_rules.fail(rule, Tr::tr("it cannot be negative"));
        addCharge(m_cost, resource, amount);
    }
    return m_cost;
}

std::optional<std::size_t> ActivityChooser::choose() {
    const std::vector<PlannedActivity>& activities = m_rules.plan().activities;
    m_mix.clear();
    m_timeToNext = never;
    for (const std::size_t index : m_rules.plan().choices) {
        const PlannedActivity& activity = activities[index];
        if ((!m_mix.empty() && !activity.weight) || m_rules.valueOf(activity.condition) == 0)
            continue;
        if (!m_wallet.covers(costOf(activity))) {
            m_timeToNext = std::min(m_timeToNext, m_wallet.timeToCover(m_cost));
            continue;
        }
        if (!activity.weight)
            return index;
        if (const double weight = m_rules.valueOf(*activity.weight); weight > 0)
            m_mix.emplace_back(index, weight);
    }
    return m_mix.empty() ? std::nullopt : std::optional(drawFromMix());
}

std::size_t ActivityChooser::chooseAmong(const std::vector<PlannedEncounter>& encounters) {
    m_mix.clear();
    for (const PlannedEncounter& encounter : encounters)
        m_mix.emplace_back(encounter.activity, encounter.weight);
    return drawFromMix();
}

std::size_t ActivityChooser::drawFromMix() {
    if (m_mix.size() == 1)
        return m_mix.front().first;
    double total = 0;
    for (const auto& [index, weight] : m_mix)
        total += weight;
    if (m_rules.plan().mixesInRotation) {
        // Each gains credit by its weight, and the richest pays for its turn.
        for (const auto& [index, weight] : m_mix)
            m_credits[index] += weight;
        const std::size_t richest =
            std::ranges::max(m_mix, {}, [this](const auto& it) { return m_credits[it.first]; }).first;
        m_credits[richest] -= total;
        return richest;
    }
    double left = m_chance.uniform(journeyRolls::mix, 0, total);
    for (const auto& [index, weight] : m_mix) {
        left -= weight;
        if (left < 0)
            return index;
    }
    return m_mix.back().first;
}

} // namespace steelyard
