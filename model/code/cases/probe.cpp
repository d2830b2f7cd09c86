#include "model/code/cases/probe.h"

#include "model/base/scoped_value.h"
#include "model/code/cases/plain_values.h"
#include "model/game/record_scope.h"

namespace steelyard::code {
namespace {

/// Turns given numbers into rolls as SampledChance turns its own, and as the code does.
class GivenChance final : public Chance {
public:
    GivenChance(std::span<const double> units, std::vector<double>& used) : m_units(units), m_used(used) {}

    double dice(RollKind /*kind*/, int count, int sides) override {
        double total = count;
        for (int die = 0; die < count; ++die)
            total += std::floor(next() * sides);
        return total;
    }
    double pool(RollKind kind, const DicePool& pool) override {
        return pool.roll([&] { return static_cast<int>(dice(kind, 1, pool.sides)); });
    }
    bool happens(RollKind /*kind*/, double probability) override { return next() < probability; }
    double uniform(RollKind /*kind*/, double low, double high) override { return low + next() * (high - low); }
    int among(RollKind /*kind*/, std::span<const double> /*weights*/) override { throw Failure(); }
    int draw(const OutcomeTable& /*table*/) override { throw Failure(); }

private:
    double next() {
        constexpr std::size_t mostRolls = 200;
        if (m_used.size() == mostRolls)
            throw Failure();
        return m_used.emplace_back(m_units[m_used.size() % m_units.size()]);
    }

    std::span<const double> m_units;
    std::vector<double>& m_used;
};

bool hasSides(Op op) {
    return (op >= Op::Min && op <= Op::GreaterOrEqual) || (op >= Op::Floor && op <= Op::Abs) || op == Op::Chance ||
           op == Op::Mod;
}

} // namespace

Probe::Probe(Library& library, const Function& function, const Data& inputs, const std::vector<bool>& free)
    : m_library(library), m_function(function) {
    Environment& environment = library.environment();
    Compiler compiler(library.stop());
    compiler.mayRoll = true;
    int position = -1;
    const NumberSource number = [&](double value) {
        return free[++position] ? compiler.load({}, position) : Term(value);
    };
    std::vector<Term> arguments;
    for (const Variable* parameter : function.parameters)
        arguments.push_back(termOf(environment, inputs.list()[arguments.size()], parameter->type, number));
    Structure* names = library.structures().context();
    const Term given = termOf(environment, inputs.list().back(), Type::of(names), number);
    Compiler::Bindings context;
    for (const Member& member : names->members) {
        if (function.needs.members.contains(&member))
            context.push_back({member.name, *given.object()->member(compiler, member.name)});
    }
    const ScopedValue lending(environment.context, std::move(context));
    const RecordScope scope(environment);
    Compiler::Bindings steps;
    const Term result =
        compiler.within(scope, [&] { return compiler.settle(function.oracle(compiler, arguments, steps)); });
    m_program = compiler.finish(result, std::move(steps));
    m_machine.emplace(m_program);
    QHash<Edge, int> seen;
    for (int at = 0; at < std::ssize(m_program.code); ++at) {
        const Failure& site = m_program.siteOf(at);
        const Edge place =
            qHashMulti(0, site.origin, site.span.start, site.span.length, static_cast<int>(m_program.code[at].op));
        // A look-up has one for each of its rows.
        m_edges.push_back(qHashMulti(0, place, seen[place]++));
    }
}

bool Probe::run(const Call& call) {
    m_rolls.clear();
    GivenChance chance(std::span(call.numbers).subspan(call.rollsFrom), m_rolls);
    return static_cast<bool>(catching([&] { return m_machine->run({call.numbers.data()}, chance); }));
}

std::vector<Side> Probe::sides() {
    std::vector<Side> sides;
    for (std::size_t at = 0; at < m_program.code.size();) {
        const Instruction& instruction = m_program.code[at];
        const Op op = instruction.op;
        const double a = m_machine->at(instruction.a);
        const double b = m_machine->at(instruction.b);
        const bool isOpenEnd = std::max(std::abs(a), std::abs(b)) == std::numeric_limits<double>::max();
        if (hasSides(op) && !isOpenEnd) {
            double side = op == Op::Mod ? std::floor(a / b) : m_machine->at(instruction.target);
            if (op == Op::Abs || (op >= Op::Min && op <= Op::GreaterOrEqual))
                side = int{a > b} - int{a < b};
            sides.push_back({m_edges[at], op, side});
        }
        const bool jumps = op == Op::Jump || op == Op::Mean || (op == Op::JumpUnless && a == 0);
        at = jumps ? instruction.argument : at + 1;
    }
    return sides;
}

Data Probe::result() {
    const auto plain = [this](const Term& term, const Type& type) {
        const Value value = m_machine->valueOf(term);
        const Type shown = type.recordTable().isEmpty() ? type : textType;
        return m_library.structures().plain(value, shown, {});
    };
    const Structure* steps = m_function.result.structure;
    if (!steps || steps->sort != Structure::Sort::Made)
        return plain(m_program.result, m_function.result);
    Data::Map values;
    for (const Member& member : steps->members) {
        const auto step = std::find_if(m_program.steps.rbegin(), m_program.steps.rend(),
                                       [&](const NamedTerm& it) { return it.name == member.name; });
        values.emplace_back(member.name,
                            plain(&member == &steps->members.back() ? m_program.result : step->term, member.type));
    }
    return values;
}

bool Probe::isSlow() const {
    constexpr std::size_t longProgram = 2000;
    return m_program.code.size() > longProgram || std::ranges::count(m_program.code, Op::Mean, &Instruction::op) > 0;
}

} // namespace steelyard::code
