#include "model/code/cases/cases.h"

#include "model/base/cancel.h"
#include "model/base/json.h"
#include "model/code/cases/examples.h"
#include "model/code/cases/plain_values.h"
#include "model/code/cases/probe.h"

namespace steelyard::code {
namespace {

constexpr std::size_t ordinaryCases = 5;
constexpr std::size_t mostCases = 150;
constexpr std::size_t givenRolls = 16;
constexpr int mostRounds = 400;
constexpr int mostRuns = 30'000;

bool isRounding(Op op) {
    return (op >= Op::Floor && op <= Op::Round) || op == Op::Mod;
}

std::optional<double> sideAt(const std::vector<Side>& sides, Edge edge) {
    const auto found = std::ranges::find(sides, edge, &Side::edge);
    return found == sides.end() ? std::nullopt : std::optional(found->side);
}

double toDigits(double number, int digits) {
    return std::abs(number) < 1e-9 ? 0 : QString::number(number, 'g', digits).toDouble();
}

class CaseFinder {
public:
    CaseFinder(Library& library, const Function& function)
        : m_library(library), m_function(function), m_examples(library, function) {}

    std::vector<Case> run() {
        for (int round = 0;
             round < std::min(m_examples.rounds() * (m_cases.size() < ordinaryCases ? 4 : 2), mostRounds); ++round) {
            throwIfCancelled(m_library.stop());
            m_inputs = m_examples.inputs(round);
            Call call{numbersIn(m_inputs)};
            call.rollsFrom = call.numbers.size();
            while (call.numbers.size() < call.rollsFrom + givenRolls)
                call.numbers.push_back(m_examples.unit());
            if (!m_tried.insert(toJson(m_inputs, JsonLayout::Compact)).second && !m_function.rolls)
                continue;
            if (std::optional<Case> plain = worked(call))
                tryExample(call, std::move(*plain));
        }
        return std::move(m_cases);
    }

private:
    void tryExample(const Call& call, Case plain) {
        const bool isNewResult = m_results.insert(toJson(plain.result, JsonLayout::Compact)).second;
        // Each record that has a formula of its own is tried.
        const bool isWanted = m_cases.empty() || (isNewResult && m_results.size() <= ordinaryCases) ||
                              (m_function.group == Function::Group::Fields && m_results.size() < mostCases);
        const bool hasProbe = m_runs < mostRuns && prepare(call);
        if (const bool isNew = hasProbe && note(sidesOf(call)); isWanted || isNew)
            keep(std::move(plain));
        for (std::deque<Call> starts{call}; hasProbe && !starts.empty() && m_runs < mostRuns; starts.pop_front())
            explore(starts.front(), starts);
    }

    /// With as many of the numbers free as can be: a range, say, needs fixed ones.
    bool prepare(const Call& call) {
        const auto works = [&] {
            const Result<bool> ran =
                catching([&] { return m_probe.emplace(m_library, m_function, m_inputs, m_free).run(call); });
            return ran && *ran;
        };
        m_free.assign(call.rollsFrom, true);
        if (works())
            return true;
        m_free.assign(call.rollsFrom, false);
        constexpr int costOfCompiling = 50;
        for (std::size_t i = 0; i < m_free.size(); ++i, m_runs += costOfCompiling) {
            m_free[i] = true;
            m_free[i] = works();
        }
        return works();
    }

    std::vector<Side> sidesOf(const Call& call) {
        constexpr int costOfSlowRun = 60;
        m_runs += m_probe->isSlow() ? costOfSlowRun : 1;
        return m_probe->run(call) ? m_probe->sides() : std::vector<Side>();
    }

    /// Whether something has gone a way that it had not.
    bool note(const std::vector<Side>& sides) {
        const std::size_t before = m_seen.size();
        for (const Side& each : sides)
            m_seen.emplace(each.edge, isRounding(each.op) ? 0 : each.side);
        return m_seen.size() > before;
    }

    /// Moves one number at a time, far enough to cross what edges it can.
    void explore(const Call& start, std::deque<Call>& starts) {
        const std::vector<Side> before = sidesOf(start);
        const std::size_t rolls = std::min(m_probe->rolls().size(), givenRolls);
        if (std::ranges::all_of(before, [this](const Side& it) { return m_crossed.contains(it.edge); }))
            return;
        for (std::size_t index = 0; index < start.rollsFrom + rolls && m_runs < mostRuns; ++index) {
            const bool isRoll = index >= start.rollsFrom;
            const double x = start.numbers[index];
            if (!isRoll && !m_free[index])
                continue;
            for (const double other : isRoll
                                          ? std::vector{0.0, 0.5, 0.9999}
                                          : std::vector{x + 1, x / 2, 0.0, 2 * x + 10, 100 * x + 100, 1e6, -x - 10}) {
                Call moved = start;
                moved.numbers[index] = other;
                const std::vector<Side> after = sidesOf(moved);
                bool isCrossed = false;
                for (const Side& side : before) {
                    if (const std::optional<double> now = sideAt(after, side.edge);
                        now && *now != side.side && !m_crossed.contains(side.edge)) {
                        addEdge(start, index, other, side, starts);
                        isCrossed = true;
                    }
                }
                if (note(after) && !isCrossed)
                    add(moved, starts);
            }
        }
    }

    void addEdge(Call call, std::size_t index, double far, const Side& side, std::deque<Call>& starts) {
        constexpr int halvings = 64;
        m_crossed.insert(side.edge);
        double& x = call.numbers[index];
        const bool isWhole = index < call.rollsFrom && x == std::floor(x);
        const auto sideFor = [&](double number) {
            x = number;
            return sideAt(sidesOf(call), side.edge);
        };
        double near = x;
        for (int i = 0; i < halvings && std::abs(far - near) > 1e-11 * std::abs(far); ++i) {
            const double middle = near + (far - near) / 2;
            (sideFor(middle) == side.side ? near : far) = middle;
        }
        const double edge = toDigits(far, 6);
        const double step = isWhole && edge == std::floor(edge)
                                ? 1
                                : std::pow(10, std::floor(std::log10(std::max(std::abs(edge), 0.01))) - 3);
        std::vector numbers{toDigits(edge - step, 9), edge, toDigits(edge + step, 9)};
        // A game that counts in whole numbers can run these too, but only a half shows which way a half is rounded.
        if (isWhole && edge != std::floor(edge) && side.op != Op::Round)
            numbers = {std::floor(edge), std::ceil(edge)};
        for (const double number : numbers) {
            x = number;
            if (index < call.rollsFrom || (x >= 0 && x < 1))
                add(call, starts);
        }
    }

    void add(const Call& call, std::deque<Call>& starts) {
        if (std::optional<Case> found = m_cases.size() < mostCases ? worked(call) : std::nullopt) {
            keep(std::move(*found));
            note(sidesOf(call));
            starts.push_back(call);
        }
    }

    void keep(Case found) {
        const Data all = Data::List{found.arguments, found.context, found.rolls};
        if (m_kept.insert(toJson(all, JsonLayout::Compact)).second)
            m_cases.push_back(std::move(found));
    }

    /// As a cell is worked out, with nothing free. Nothing if that fails.
    std::optional<Case> worked(const Call& call) const {
        std::span<const double> numbers = call.numbers;
        Data::List inputs = withNumbers(m_inputs, numbers).list();
        const Result<Case> made = catching([&] {
            Probe probe(m_library, m_function, inputs, std::vector<bool>(call.rollsFrom));
            if (!probe.run(call))
                throw Failure();
            const Data context = inputs.back();
            inputs.pop_back();
            return Case{inputs, context, Data::List(probe.rolls().begin(), probe.rolls().end()), probe.result()};
        });
        return made ? std::optional(*made) : std::nullopt;
    }

    Library& m_library;
    const Function& m_function;
    Examples m_examples;
    Data m_inputs;
    std::vector<bool> m_free;
    std::optional<Probe> m_probe;
    std::vector<Case> m_cases;
    std::set<QByteArray> m_tried;
    std::set<QByteArray> m_kept;
    std::set<QByteArray> m_results;
    std::set<std::pair<Edge, double>> m_seen;
    std::set<Edge> m_crossed;
    int m_runs = 0;
};

} // namespace

std::vector<Case> casesOf(Library& library, const Function& function) {
    const Type& result = function.result;
    const bool isPlain =
        result.isScalar() || !result.recordTable().isEmpty() ||
        (result.structure ? result.structure->sort == Structure::Sort::Made : result.element->isScalar());
    return function.oracle && isPlain ? CaseFinder(library, function).run() : std::vector<Case>();
}

double toleranceOf(const Function& function) {
    static const QStringList inexact{"pow",  "exp",  "log",  "log10", "sin",      "cos",       "tan",
                                     "asin", "acos", "atan", "mean",  "compound", "multiplier"};
    return std::ranges::any_of(inexact, [&](const QString& it) { return function.needs.helpers.contains(it); }) ? 1e-12
                                                                                                                : 0;
}

} // namespace steelyard::code
