#include "model/formula/odds.h"

#include "model/base/tr.h"

#include <map>
#include <set>

namespace steelyard {
namespace {

// The extra bits keep rounding out of the printed digits: the mean of 2d6 is 7, not 6.999999999999999.
using Weight = long double;
using Weighted = std::map<double, Weight>;

constexpr double maxExactWork = 5e6;

class Enumeration {
public:
    Enumeration(Machine& machine, CodeRange range, const Frames& frames)
        : m_machine(machine), m_code(machine.program().code), m_range(range), m_frames(frames) {
        for (int position = range.from; position < range.to; ++position) {
            const Instruction& instruction = m_code[position];
            m_lastRead[instruction.a] = m_lastRead[instruction.b] = position;
            m_firstWrite.emplace(instruction.target, position);
        }
        m_lastRead[range.result] = range.to;
    }

    /// uniform() is replaced by its midpoint, which the caller has checked to be right.
    Weighted run() {
        proceed(m_range.from, 1);
        while (!m_waiting.empty()) {
            auto next = m_waiting.extract(m_waiting.begin());
            const int position = next.key();
            const Instruction& roll = m_code[position];
            for (const auto& [state, weight] : next.mapped().states) {
                restore(next.mapped().needed, state);
                for (const auto& [value, share] : outcomesOf(position)) {
                    spend(position, 1);
                    restore(next.mapped().needed, state);
                    m_machine.at(roll.target) = value;
                    proceed(position + 1, weight * share);
                }
            }
        }
        return std::move(m_results);
    }

private:
    /// The states that have come as far as one roll. A state holds only the registers that are still to be read.
    struct Waiting {
        std::vector<Register> needed;
        std::map<std::vector<double>, Weight> states;
    };

    void restore(const std::vector<Register>& places, const std::vector<double>& state) {
        for (std::size_t i = 0; i < places.size(); ++i)
            m_machine.at(places[i]) = state[i];
    }

    void proceed(int from, Weight weight) {
        const int stop = m_machine.advance(from, m_range.to, m_frames, nullptr);
        if (stop == m_range.to) {
            m_results[m_machine.at(m_range.result)] += weight;
            return;
        }
        const auto [entry, isNew] = m_waiting.try_emplace(stop);
        Waiting& waiting = entry->second;
        if (isNew) {
            for (const auto& [place, written] : m_firstWrite) {
                if (written < stop && m_lastRead[place] >= stop)
                    waiting.needed.push_back(place);
            }
        }
        std::vector<double> state;
        state.reserve(waiting.needed.size());
        for (const Register place : waiting.needed)
            state.push_back(m_machine.at(place));
        waiting.states[std::move(state)] += weight;
    }

    const Weighted& outcomesOf(int position) {
        const Instruction& roll = m_code[position];
        const double a = m_machine.at(roll.a);
        const double b = m_machine.at(roll.b);
        Weighted& outcomes = m_rolls[{roll.op, a, b, roll.argument}];
        if (!outcomes.empty())
            return outcomes;
        if (roll.op == Op::Uniform) {
            outcomes[a + (b - a) / 2] = 1;
        } else if (roll.op == Op::Chance) {
            if (a > 0)
                outcomes[1] = std::min(a, 1.0);
            if (a < 1)
                outcomes[0] = 1 - Weight{std::max(a, 0.0)};
        } else if (roll.argument != 0) {
            const std::optional<std::vector<Weight>> odds = poolOf(roll, a, b).odds();
            spend(position, odds ? 0 : HUGE_VAL);
            for (std::size_t result = 0; odds && result < odds->size(); ++result) {
                if ((*odds)[result] > 0)
                    outcomes[static_cast<double>(result)] = (*odds)[result];
            }
        } else {
            spend(position, a * b + a * (a - 1) * b * b / 100);
            outcomes = diceSums(static_cast<std::size_t>(a), static_cast<std::size_t>(b));
        }
        return outcomes;
    }

    static Weighted diceSums(std::size_t count, std::size_t sides) {
        std::vector<Weight> odds{1};
        for (std::size_t die = 0; die < count; ++die) {
            std::vector<Weight> next(odds.size() + sides - 1);
            for (std::size_t total = 0; total < odds.size(); ++total) {
                const Weight share = odds[total] / static_cast<Weight>(sides);
                for (std::size_t face = 0; face < sides; ++face)
                    next[total + face] += share;
            }
            odds = std::move(next);
        }
        Weighted sums;
        for (std::size_t total = 0; total < odds.size(); ++total)
            sums.emplace_hint(sums.end(), static_cast<double>(total + count), odds[total]);
        return sums;
    }

    void spend(int position, double work) {
        m_work += work;
        if (m_work > maxExactWork)
            m_machine.fail(position, ErrorKind::Limit, Tr::tr("these rolls have too many outcomes for exact odds"));
    }

    Machine& m_machine;
    const std::vector<Instruction>& m_code;
    CodeRange m_range;
    const Frames& m_frames;
    std::map<Register, int> m_firstWrite;
    std::map<Register, int> m_lastRead;
    std::map<int, Waiting> m_waiting;
    std::map<std::tuple<Op, double, double, int>, Weighted> m_rolls;
    Weighted m_results;
    double m_work = 0;
};

void requireLinearUniforms(const Machine& machine, CodeRange range) {
    std::set<Register> continuous;
    for (int position = range.from; position < range.to; ++position) {
        const Instruction& instruction = machine.program().code[position];
        const Op op = instruction.op;
        const bool a = continuous.contains(instruction.a);
        const bool b = continuous.contains(instruction.b);
        const bool linear = op == Op::Add || op == Op::Subtract || op == Op::Negate || op == Op::Move ||
                            op == Op::Mean || (op == Op::Multiply && !(a && b)) || (op == Op::Divide && !b);
        if ((a || b) && !linear) {
            machine.fail(position, ErrorKind::Mistake,
                         Tr::tr("there are no exact odds for this use of uniform(); use dice or chance() instead"));
        }
        if (a || b || op == Op::Uniform)
            continuous.insert(instruction.target);
    }
}

} // namespace

std::vector<Outcome> exactOutcomes(Machine& machine, CodeRange range, const Frames& frames) {
    for (int position = range.from; position < range.to; ++position) {
        if (machine.program().code[position].op == Op::Uniform)
            machine.fail(position, ErrorKind::Mistake, Tr::tr("uniform() has too many outcomes to list; use dice"));
    }
    std::vector<Outcome> outcomes;
    for (const auto& [value, weight] : Enumeration(machine, range, frames).run())
        outcomes.push_back({value, static_cast<double>(weight)});
    return outcomes;
}

double exactMean(Machine& machine, CodeRange range, const Frames& frames) {
    requireLinearUniforms(machine, range);
    Weight sum = 0;
    Weight total = 0;
    for (const auto& [value, weight] : Enumeration(machine, range, frames).run()) {
        sum += value * weight;
        total += weight;
    }
    return static_cast<double>(sum / total);
}

} // namespace steelyard
