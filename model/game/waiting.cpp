#include "model/game/waiting.h"

#include "model/base/cancel.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace steelyard {
namespace {

constexpr double mostSolvingWork = 5e6;
constexpr double mostFlowWork = 4e7;
constexpr double negligibleShare = 1e-13;

bool canAlwaysEnd(const Chain& chain) {
    std::vector<std::vector<int>> leadingTo(chain.size() + 1);
    for (int state = 0; state < std::ssize(chain); ++state) {
        for (const ChainMove& move : chain[state])
            leadingTo[move.to + 1].push_back(state);
    }
    std::vector<bool> canEnd(chain.size());
    for (std::vector<int> open{ChainMove::done}; !open.empty();) {
        const int state = open.back();
        open.pop_back();
        for (const int before : leadingTo[state + 1]) {
            if (!canEnd[before])
                open.push_back(before);
            canEnd[before] = true;
        }
    }
    return std::ranges::all_of(canEnd, std::identity());
}

/// The largest step of which all the costs are multiples, to nine digits.
double commonStep(const Chain& chain, double largest) {
    double step = 0;
    for (const std::vector<ChainMove>& moves : chain) {
        for (const ChainMove& move : moves) {
            for (double other = move.cost; other > largest * 1e-9;)
                other = std::abs(std::remainder(std::exchange(step, other), other));
        }
    }
    return largest / std::round(largest / step);
}

/// Lets the players flow through the chain, one unit of cost at a time.
class CostFlow {
public:
    /// A cost between two units is split between them, so that its mean stays.
    CostFlow(const Chain& chain, double unit) : m_steps(chain.size()) {
        std::size_t longest = 0;
        for (std::size_t state = 0; state < chain.size(); ++state) {
            for (const ChainMove& move : chain[state]) {
                const double whole = std::floor(move.cost / unit + 1e-6);
                const double rest = move.cost / unit - whole > 1e-6 ? move.cost / unit - whole : 0;
                const auto units = static_cast<std::size_t>(whole);
                const std::size_t to = move.to == ChainMove::done ? chain.size() : move.to;
                m_steps[state].push_back({move.probability * (1 - rest), to, units});
                if (rest > 0)
                    m_steps[state].push_back({move.probability * rest, to, units + 1});
                longest = std::max(longest, m_steps[state].back().units);
            }
        }
        m_ahead.assign(longest + 1, std::vector<double>(chain.size() + 1));
        m_ahead.front().front() = 1;
    }

    double work = 0;

    std::size_t span() const { return m_ahead.size() * m_steps.size(); }

    /// The share that ends at the next total.
    double advance() {
        std::vector<double>& now = m_ahead[m_position];
        for (double moved = 1; moved > 1e-18 && work < mostFlowWork;) {
            moved = 0;
            work += static_cast<double>(m_steps.size());
            for (std::size_t state = 0; state < m_steps.size(); ++state)
                moved += now[state] > 0 ? leave(state, std::exchange(now[state], 0)) : 0;
        }
        m_position = (m_position + 1) % m_ahead.size();
        return std::exchange(now.back(), 0);
    }

    double left() const {
        double sum = 0;
        for (const std::vector<double>& states : m_ahead)
            sum = std::accumulate(states.begin(), states.end(), sum);
        return sum;
    }

private:
    struct Step {
        double probability = 0;
        std::size_t to = 0;
        std::size_t units = 0;
    };

    /// Gives the part that has moved at no cost, and must move again.
    double leave(std::size_t state, double share) {
        double free = 0;
        work += static_cast<double>(m_steps[state].size());
        for (const Step& step : m_steps[state]) {
            const std::size_t at = m_position + step.units;
            m_ahead[at < m_ahead.size() ? at : at - m_ahead.size()][step.to] += share * step.probability;
            free += step.units == 0 ? share * step.probability : 0;
        }
        return free;
    }

    std::vector<std::vector<Step>> m_steps;
    std::vector<std::vector<double>> m_ahead; ///< A ring, by total and then by state. The last state is the end.
    std::size_t m_position = 0;
};

void chooseUnit(const Chain& chain, Wait& wait) {
    double largest = 0;
    double moves = 0;
    for (const std::vector<ChainMove>& from : chain) {
        moves += static_cast<double>(from.size());
        for (const ChainMove& move : from)
            largest = std::max(largest, move.cost);
    }
    const double longest = std::clamp(2e6 / static_cast<double>(chain.size()), 50.0, 5000.0);
    const double exact = commonStep(chain, largest);
    wait.unit = std::max({exact, largest / longest, std::min(wait.mean * 8 * moves / mostFlowWork, largest / 50)});
    wait.isRounded = wait.unit != exact;
}

/// Some never get through, and the others are followed until no more arrive.
Wait endlessWait(const Chain& chain, const StopToken& stop) {
    Wait wait{.mean = HUGE_VAL, .later = 1};
    const auto hasMove = [&chain](const auto& test) {
        return std::ranges::any_of(chain, [&](const auto& moves) { return std::ranges::any_of(moves, test); });
    };
    if (!hasMove([](const ChainMove& it) { return it.to == ChainMove::done; }) ||
        !hasMove([](const ChainMove& it) { return it.cost > 0; }))
        return wait;
    chooseUnit(chain, wait);
    CostFlow flow(chain, wait.unit);
    for (double before = 2; before - wait.later > negligibleShare && flow.work < mostFlowWork;) {
        throwIfCancelled(stop);
        before = wait.later;
        for (std::size_t step = 0; step < flow.span() && flow.work < mostFlowWork; ++step)
            wait.later -= wait.doneAt.emplace_back(flow.advance());
    }
    return wait;
}

} // namespace

bool Wait::ends() const {
    return std::isfinite(mean);
}

double Wait::within(double total) const {
    const double counted = std::floor(total / unit + 1e-9) + 1;
    const auto listed = static_cast<double>(doneAt.size());
    if (counted <= 0)
        return 0;
    if (counted > listed)
        return 1 - later * std::exp((counted - listed) * std::log1p(-laterRate));
    return std::min(1.0, std::accumulate(doneAt.begin(), doneAt.begin() + static_cast<std::ptrdiff_t>(counted), 0.0));
}

double Wait::quantile(double share) const {
    double have = 0;
    for (std::size_t units = 0; units < doneAt.size(); ++units) {
        have += doneAt[units];
        if (have > 0 && have >= share - negligibleShare &&
            (share < 1 || (later == 0 && doneAt[units] > 0 && units + 1 == doneAt.size())))
            return static_cast<double>(units) * unit;
    }
    if (!ends())
        return HUGE_VAL;
    const double more = laterRate >= 1 ? 1 : std::ceil(std::log((1 - share) / later) / std::log1p(-laterRate) - 1e-9);
    return (static_cast<double>(doneAt.size()) - 1 + std::max(1.0, more)) * unit;
}

/// Takes the states out one by one, and hands their moves to those that lead to them. It never subtracts, so it keeps
/// its digits however rare the end is.
std::optional<double> meanCost(const Chain& chain, const StopToken& stop) {
    if (!canAlwaysEnd(chain))
        return HUGE_VAL;
    std::vector<std::map<int, double>> moves(chain.size());
    std::vector<std::set<int>> leadingTo(chain.size() + 1);
    std::vector<double> costs(chain.size());
    for (int state = 0; state < std::ssize(chain); ++state) {
        for (const ChainMove& move : chain[state]) {
            moves[state][move.to] += move.probability;
            leadingTo[move.to + 1].insert(state);
            costs[state] += move.probability * move.cost;
        }
    }
    double work = 0;
    for (int state = static_cast<int>(chain.size()) - 1; state > 0; --state) {
        throwIfCancelled(stop);
        moves[state].erase(state);
        double leaving = 0;
        for (const auto& [to, probability] : moves[state])
            leaving += probability;
        for (const int before : leadingTo[state + 1]) {
            if (before >= state)
                break;
            const double share = moves[before].extract(state).mapped() / leaving;
            costs[before] += share * costs[state];
            for (const auto& [to, probability] : moves[state]) {
                moves[before][to] += share * probability;
                leadingTo[to + 1].insert(before);
            }
            work += static_cast<double>(moves[state].size());
        }
        moves[state].clear();
        if (work > mostSolvingWork)
            return std::nullopt;
    }
    return costs.front() / moves.front()[ChainMove::done];
}

std::optional<Wait> waitOf(const Chain& chain, const StopToken& stop) {
    const std::optional<double> mean = meanCost(chain, stop);
    Wait wait{.mean = mean.value_or(0), .later = 1};
    if (mean == HUGE_VAL)
        return endlessWait(chain, stop);
    if (mean == 0)
        return Wait{.doneAt = {1}};
    chooseUnit(chain, wait);
    CostFlow flow(chain, wait.unit);
    double headMean = 0; // In units, of those who have ended.
    // Once two looks at the tail find the same rate, the start has been forgotten. 60 is a multiple of any likely
    // period.
    for (std::size_t look = 60; wait.later > negligibleShare && flow.work < mostFlowWork; look *= 2) {
        throwIfCancelled(stop);
        while (wait.doneAt.size() < look && flow.work < mostFlowWork) {
            wait.doneAt.push_back(flow.advance());
            headMean += static_cast<double>(wait.doneAt.size() - 1) * wait.doneAt.back();
        }
        wait.later = flow.left();
        const double beyond =
            wait.mean / wait.unit - headMean - wait.later * static_cast<double>(wait.doneAt.size() - 1);
        const double rate = wait.later > 1e-9 && beyond > 0 ? std::min(1.0, wait.later / beyond) : 1;
        if (std::abs(std::exchange(wait.laterRate, rate) - rate) < rate * 1e-9 && rate < 1e-2 && look > flow.span())
            break;
    }
    while (wait.later == 0 && wait.doneAt.back() == 0)
        wait.doneAt.pop_back();
    if (!mean && wait.later > 1e-9)
        return std::nullopt;
    wait.mean = mean.value_or(headMean * wait.unit);
    return wait;
}

} // namespace steelyard
