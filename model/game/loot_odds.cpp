#include "model/game/loot_odds.h"

#include "model/base/cancel.h"
#include "model/base/numbering.h"

#include <numeric>

namespace steelyard {
namespace {

constexpr std::size_t maxLootTransitions = 1'000'000;
constexpr std::size_t maxLootWork = 20'000'000;

LootPlan withMeanCounts(LootPlan plan) {
    for (LootPlan::Table& table : plan.tables) {
        for (LootPlan::Entry& entry : table.entries)
            entry.count = entry.mostCount = (entry.count + entry.mostCount) / 2;
    }
    return plan;
}

Wait solved(const Chain& chain, const StopToken& stop) {
    std::optional<Wait> wait = waitOf(chain, stop);
    if (!wait)
        throw tooManyLootStates();
    return std::move(*wait);
}

} // namespace

LootOdds::LootOdds(const LootPlan& plan, const Path& prize) {
    const LootPlan narrow = withMeanCounts(plan.narrowedTo({prize}));
    for (Numbering states(narrow.freshState()); m_states.size() < states.size();) {
        std::vector<Transition> transitions;
        for (const LootOutcome& outcome : narrow.outcomes(states[m_states.size()]))
            transitions.push_back({outcome.probability, states.numberOf(outcome.after),
                                   outcome.drops.empty() ? 0 : outcome.drops.front().count});
        m_transitions += transitions.size();
        m_states.push_back(std::move(transitions));
        // The states that are known but not yet followed show early where this is going.
        if (m_transitions > maxLootTransitions ||
            m_transitions * states.size() > 2 * maxLootTransitions * m_states.size())
            throw tooManyLootStates();
    }
}

LootOdds LootOdds::ofEntry(LootPlan plan, std::size_t entry) {
    const Path marker{tables::loot};
    plan.tables.back().entries[entry].table.reset();
    plan.tables.back().entries[entry].prize = marker;
    return {plan, marker};
}

/// States are numbered as they are first reached, so one sweep carries the flow along a whole run of counters. What
/// flows back to an earlier state waits for the next sweep.
std::vector<double> LootOdds::longRun() const {
    constexpr double settled = 1e-13;
    std::vector<double> visits;
    std::vector<double> returning(m_states.size());
    returning.front() = 1;
    double change = 1;
    for (std::size_t work = 0; change > settled && work < maxLootWork; work += m_transitions) {
        visits = returning;
        std::vector<double> next(m_states.size());
        for (int state = 0; state < std::ssize(m_states); ++state) {
            for (const Transition& step : m_states[state])
                (step.to > state ? visits : next)[step.to] += visits[state] * step.probability;
        }
        // Averaging with the last sweep settles counters that would otherwise go round in step for ever.
        change = 0;
        for (std::size_t state = 0; state < m_states.size(); ++state) {
            change += std::abs(next[state] - returning[state]);
            returning[state] = (returning[state] + next[state]) / 2;
        }
    }
    return visits;
}

double LootOdds::longRunMean(double mostCounted) const {
    const std::vector<double> visits = longRun();
    double sum = 0;
    for (std::size_t state = 0; state < m_states.size(); ++state) {
        for (const Transition& step : m_states[state])
            sum += visits[state] * step.probability * std::min(step.count, mostCounted);
    }
    return sum / std::accumulate(visits.begin(), visits.end(), 0.0);
}

double LootOdds::share() const {
    return longRunMean(1);
}

double LootOdds::meanCount() const {
    return longRunMean(HUGE_VAL);
}

Wait LootOdds::tries(const StopToken& stop) const {
    Chain chain;
    for (Numbering states(0); chain.size() < states.size();) {
        std::vector<ChainMove> moves;
        for (const Transition& step : m_states[states[chain.size()]])
            moves.push_back({step.probability, step.count > 0 ? ChainMove::done : states.numberOf(step.to)});
        chain.push_back(std::move(moves));
    }
    return solved(chain, stop);
}

std::map<double, double> countOdds(const LootPlan& plan, const Path& prize) {
    const LootPlan narrow = plan.narrowedTo({prize});
    std::map<double, double> odds;
    for (const LootOutcome& outcome : narrow.outcomes(narrow.freshState()))
        odds[outcome.drops.empty() ? 0 : outcome.drops.front().count] += outcome.probability;
    return odds;
}

Wait triesForSet(const LootPlan& plan, const std::vector<Path>& prizes, const StopToken& stop) {
    constexpr std::size_t largestSet = 14;
    if (prizes.size() > largestSet)
        throw tooManyLootStates();
    LootPlan narrow = withMeanCounts(plan.narrowedTo(prizes));
    narrow.countsCopies = false;
    struct Step {
        double probability = 0;
        int to = 0;
        unsigned found = 0; ///< A bit for each prize.
    };
    Numbering tableStates(narrow.freshState());
    std::map<int, std::vector<Step>> steps;
    const auto stepsFrom = [&](int state) -> const std::vector<Step>& {
        const auto [known, isNew] = steps.try_emplace(state);
        for (const LootOutcome& outcome : isNew ? narrow.outcomes(tableStates[state]) : std::vector<LootOutcome>()) {
            Step& step = known->second.emplace_back(outcome.probability, tableStates.numberOf(outcome.after));
            for (const LootDrop& drop : outcome.drops)
                step.found |= 1U << (std::ranges::find(prizes, drop.prize) - prizes.begin());
        }
        return known->second;
    };
    const unsigned all = (1U << prizes.size()) - 1;
    Chain chain;
    std::size_t transitions = 0;
    for (Numbering states(std::pair(0, 0U)); chain.size() < states.size();) {
        throwIfCancelled(stop);
        const auto [state, had] = states[chain.size()];
        std::vector<ChainMove> moves;
        for (const Step& step : stepsFrom(state))
            moves.push_back({step.probability, (had | step.found) == all
                                                   ? ChainMove::done
                                                   : states.numberOf({step.to, had | step.found})});
        transitions += moves.size();
        if (transitions > maxLootTransitions / 4)
            throw tooManyLootStates();
        chain.push_back(std::move(moves));
    }
    return solved(chain, stop);
}

} // namespace steelyard
