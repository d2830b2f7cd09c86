#include "model/game/loot_odds.h"

#include "model/base/tr.h"

#include <map>
#include <numeric>

namespace steelyard {
namespace {

constexpr std::size_t maxLootTransitions = 1'000'000;
constexpr std::size_t maxLootWork = 20'000'000;
constexpr double negligible = 1e-13;

} // namespace

double TriesToDrop::within(double tries) const {
    const double whole = std::max(0.0, std::floor(tries));
    const auto listed = static_cast<double>(firstAt.size());
    if (whole > listed)
        return 1 - later * std::pow(1 - laterRate, whole - listed);
    return std::min(1.0, std::accumulate(firstAt.begin(), firstAt.begin() + static_cast<std::ptrdiff_t>(whole), 0.0));
}

double TriesToDrop::mean() const {
    double sum = laterRate > 0 ? later * (static_cast<double>(firstAt.size()) + 1 / laterRate) : 0;
    for (std::size_t tries = 1; tries <= firstAt.size(); ++tries)
        sum += static_cast<double>(tries) * firstAt[tries - 1];
    return sum;
}

double TriesToDrop::quantile(double share) const {
    double have = 0;
    for (std::size_t tries = 1; tries <= firstAt.size(); ++tries) {
        have += firstAt[tries - 1];
        if (have >= share - negligible)
            return static_cast<double>(tries);
    }
    const double more = laterRate >= 1 ? 1 : std::ceil(std::log((1 - share) / later) / std::log1p(-laterRate) - 1e-9);
    return static_cast<double>(firstAt.size()) + std::max(1.0, more);
}

LootOdds::LootOdds(const LootPlan& plan) {
    std::vector<PityCounters> found{PityCounters(plan.counters)};
    std::map<PityCounters, std::size_t> numbers{{found.front(), 0}};
    while (m_states.size() < found.size()) {
        std::vector<Transition> transitions;
        for (const LootDraw& draw : plan.draws(found[m_states.size()])) {
            const auto [known, isNew] = numbers.try_emplace(draw.after, found.size());
            if (isNew)
                found.push_back(draw.after);
            transitions.push_back({draw.probability, known->second, draw.entry, draw.item});
        }
        m_transitions += transitions.size();
        if (m_transitions > maxLootTransitions)
            throw Failure{ErrorKind::Limit, Tr::tr("these guarantees have too many combinations for exact odds")};
        m_states.push_back(std::move(transitions));
    }
    findLongRun();
}

/// States are numbered as they are first reached, so one sweep carries the flow along a whole run of counters. What
/// flows back to an earlier state waits for the next sweep.
void LootOdds::findLongRun() {
    std::vector<double> returning(m_states.size());
    returning.front() = 1;
    double change = 1;
    for (std::size_t work = 0; change > negligible && work < maxLootWork; work += m_transitions) {
        m_longRun = returning;
        std::vector<double> next(m_states.size());
        for (std::size_t state = 0; state < m_states.size(); ++state) {
            for (const Transition& step : m_states[state])
                (step.to > state ? m_longRun : next)[step.to] += m_longRun[state] * step.probability;
        }
        // Averaging with the last sweep settles counters that would otherwise go round in step for ever.
        change = 0;
        for (std::size_t state = 0; state < m_states.size(); ++state) {
            change += std::abs(next[state] - returning[state]);
            returning[state] = (returning[state] + next[state]) / 2;
        }
    }
}

double LootOdds::shareOf(const std::function<bool(const Transition&)>& counts) const {
    double share = 0;
    for (std::size_t state = 0; state < m_states.size(); ++state) {
        for (const Transition& step : m_states[state])
            share += counts(step) ? m_longRun[state] * step.probability : 0;
    }
    return share / std::accumulate(m_longRun.begin(), m_longRun.end(), 0.0);
}

double LootOdds::longRunShare(const RecordId& item) const {
    return shareOf([&item](const Transition& step) { return step.item == item; });
}

double LootOdds::entryShare(std::size_t entry) const {
    return shareOf([entry](const Transition& step) { return step.entry == entry; });
}

TriesToDrop LootOdds::triesUntil(const RecordId& item) const {
    TriesToDrop tries{.laterRate = longRunShare(item)};
    std::vector<double> waiting(m_states.size());
    waiting.front() = 1;
    for (std::size_t work = 0; m_states.size() > 1 && tries.later > negligible && work < maxLootWork;
         work += m_transitions) {
        std::vector<double> next(m_states.size());
        double dropped = 0;
        for (std::size_t state = 0; state < m_states.size(); ++state) {
            for (const Transition& step :
                 waiting[state] > 0 ? std::span(m_states[state]) : std::span<const Transition>())
                (step.item == item ? dropped : next[step.to]) += waiting[state] * step.probability;
        }
        waiting = std::move(next);
        tries.firstAt.push_back(dropped);
        tries.later = std::accumulate(waiting.begin(), waiting.end(), 0.0);
    }
    return tries;
}

} // namespace steelyard
