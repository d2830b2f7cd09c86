#include "model/fights/solve/exact_odds.h"

#include "model/base/cancel.h"
#include "model/fights/solve/fight_graph.h"

namespace steelyard {
namespace {

constexpr double negligibleRest = 5e-13;
constexpr double negligibleFlow = 1e-20;
/// Going over an edge costs about this much less than finding it.
constexpr double visitsPerTransition = 150;

/// Lets probability flow through the graph, one instant after another. Beside each state's probability flow the hits
/// that each fighter has taken, weighted by it.
class FightFlow {
public:
    FightFlow(const FightPlan& plan, double budget, const StopToken& stop)
        : m_plan(plan),
          m_graph(plan, budget, stop),
          m_stop(stop),
          m_width(1 + plan.fighters.size()),
          m_workLeft(budget * visitsPerTransition),
          m_result(plan.outline()),
          m_tally(plan) {}

    FightResult solve() {
        m_waves[Ticks()] = {{FightGraph::start}, std::vector<double>(m_width)};
        m_waves.begin()->second.flows.front() = 1;
        while (!m_waves.empty() && 1 - m_ended > negligibleRest) {
            throwIfCancelled(m_stop);
            auto wave = m_waves.extract(m_waves.begin());
            if (wave.mapped().parts > 1)
                pass(wave.key(), merged(wave.mapped()));
            else
                pass(wave.key(), wave.mapped());
        }
        for (const auto& [state, timeOut] : m_timeOuts)
            m_graph.addTimeOut(state, ticksFromSeconds(timeOut.early / timeOut.odds), timeOut.odds);
        for (int state = 0; state * m_width < m_visits.size(); ++state) {
            m_graph.addVisits(state, m_visits[state * m_width]);
            for (const FightGraph::Felling& felling : m_graph.node(state).fellings)
                m_tally.groups[felling.group].hitsToKill +=
                    felling.odds * m_visits[state * m_width + 1 + felling.victim];
        }
        m_graph.addTotalTo(m_tally);
        m_tally.runs = m_ended;
        m_result.batches = {m_tally};
        m_result.makeExact();
        return std::move(m_result);
    }

private:
    /// The states that are reached at one instant, each with `m_width` numbers.
    struct Wave {
        std::vector<int> states;
        std::vector<double> flows;
        int parts = 0; ///< With more than one, a state may be listed several times.
    };
    struct TimeOut {
        double odds = 0;
        double early = 0; ///< Seconds, weighted by the odds.
    };

    void end(FightOutcome outcome, double odds) {
        m_result.count(outcome, odds);
        m_tally.duration += odds * toSeconds(outcome.duration);
        m_ended += odds;
    }

    double* sumFor(int state) {
        double* sum = &m_sums[state * m_width];
        if (*sum == 0)
            m_reached.push_back(state);
        return sum;
    }

    /// Moves the sums into a wave, and leaves them at zero.
    void takeSums(Wave& wave) {
        ++wave.parts;
        for (const int state : m_reached) {
            double* sum = &m_sums[state * m_width];
            if (*sum > negligibleFlow) {
                wave.states.push_back(state);
                wave.flows.insert(wave.flows.end(), sum, sum + m_width);
            }
            std::fill_n(sum, m_width, 0);
        }
        m_reached.clear();
    }

    Wave merged(const Wave& wave) {
        for (std::size_t i = 0; i < wave.states.size(); ++i) {
            double* sum = sumFor(wave.states[i]);
            std::transform(sum, sum + m_width, &wave.flows[i * m_width], sum, std::plus());
        }
        Wave once;
        takeSums(once);
        return once;
    }

    void pass(Ticks time, const Wave& wave) {
        std::vector<Ticks> delays;
        for (std::size_t i = 0; i < wave.states.size(); ++i) {
            const FightGraph::Node& node = m_graph.follow(wave.states[i]);
            m_visits.resize(m_graph.size() * m_width);
            const double* flow = &wave.flows[i * m_width];
            double* visits = &m_visits[wave.states[i] * m_width];
            std::transform(visits, visits + m_width, flow, visits, std::plus());
            for (const auto& [odds, outcome] : node.exits)
                end({outcome.ending, outcome.winningSide, time + outcome.duration}, odds * *flow);
            for (const FightGraph::Bundle& bundle : node.bundles) {
                if (std::ranges::count(delays, bundle.delay) == 0)
                    delays.push_back(bundle.delay);
            }
        }
        m_sums.resize(m_graph.size() * m_width);
        for (const Ticks delay : delays) {
            m_width == 3 ? spread<3>(wave, delay) : spread<0>(wave, delay);
            if (time + delay <= m_plan.timeLimit) {
                takeSums(m_waves[time + delay]);
                continue;
            }
            Wave late;
            takeSums(late);
            for (std::size_t i = 0; i < late.states.size(); ++i) {
                const double odds = late.flows[i * m_width];
                m_timeOuts[late.states[i]].odds += odds;
                m_timeOuts[late.states[i]].early += odds * toSeconds(time + delay - m_plan.timeLimit);
                end({FightEnding::TimeLimit, std::nullopt, m_plan.timeLimit}, odds);
            }
        }
    }

    /// A width that is known beforehand lets the compiler unroll the innermost loop.
    template <std::size_t KnownWidth>
    void spread(const Wave& wave, Ticks delay) {
        const std::size_t width = KnownWidth > 0 ? KnownWidth : m_width;
        std::size_t work = 50;
        for (std::size_t i = 0; i < wave.states.size(); ++i) {
            const double* flow = &wave.flows[i * width];
            for (const FightGraph::Bundle& bundle : m_graph.node(wave.states[i]).bundles) {
                work += 4 + (bundle.delay == delay ? bundle.last - bundle.first : 0);
                for (std::size_t at = bundle.first; bundle.delay == delay && at < bundle.last; ++at) {
                    const FightGraph::Edge edge = m_graph.edges[at];
                    const double* change = &m_graph.hitChanges[edge.hits];
                    double* sum = sumFor(edge.to);
                    sum[0] += edge.odds * flow[0];
                    for (std::size_t k = 1; k < width; ++k)
                        sum[k] += edge.odds * (flow[k] * change[2 * k - 2] + flow[0] * change[2 * k - 1]);
                }
            }
        }
        m_workLeft -= static_cast<double>(work * width) / 3;
        if (m_workLeft < 0)
            throw beyondExactOdds();
    }

    const FightPlan& m_plan;
    FightGraph m_graph;
    const StopToken& m_stop;
    std::size_t m_width;
    double m_workLeft;
    FightResult m_result;
    Tally m_tally;
    double m_ended = 0;
    std::map<Ticks, Wave> m_waves;
    std::map<int, TimeOut> m_timeOuts;
    std::vector<double> m_visits; ///< By state: all that has flowed through it.
    std::vector<double> m_sums;
    std::vector<int> m_reached;
};

} // namespace

std::optional<FightResult> solveFight(const FightPlan& plan, double transitionBudget, const StopToken& stop) {
    if (plan.hasGauges)
        return std::nullopt; // Each moment of their gauges would be a state of its own.
    try {
        return FightFlow(plan, transitionBudget, stop).solve();
    } catch (const Failure&) {
        return std::nullopt;
    }
}

} // namespace steelyard
