#include "model/flat/interpreter.h"

namespace steelyard::flat {
namespace {

constexpr std::uint8_t keyOf(Opcode op) {
    return static_cast<std::uint8_t>(op);
}

/// Each kind of branch has a key of its own, so that it takes one dispatch and not two.
constexpr std::uint8_t keyOf(Test test) {
    return keyOf(Opcode::Return) + 1 + static_cast<std::uint8_t>(test);
}

} // namespace

Interpreter::Interpreter(const Code& code, std::span<const Routine> routines)
    : m_steps{{keyOf(Opcode::GiveUp)}}, m_farthestOffset(code.farthestOffset) {
    const auto cellOf = [&code](Place place) -> std::uint32_t { return place == Place::None ? 0 : code[place].cell; };
    std::vector<std::uint32_t> starts;
    for (const Routine& routine : routines) {
        m_start = starts.emplace_back(m_steps.size());
        std::vector<std::uint32_t> positions(routine.labels);
        std::uint32_t next = starts.back();
        for (const Step& step : routine.steps) {
            if (step.op == Opcode::Label)
                positions[step.argument] = next;
            else
                ++next;
        }
        for (const Step& step : routine.steps) {
            auto argument = static_cast<std::uint32_t>(step.argument);
            if (step.op == Opcode::Jump || step.op == Opcode::Branch)
                argument = step.goesToLabel() ? positions[argument] : 0;
            else if (step.op == Opcode::Call)
                argument = starts[argument];
            else if (step.op == Opcode::Select)
                argument = cellOf(step.c);
            if (step.op != Opcode::Label)
                m_steps.push_back({step.op == Opcode::Branch ? keyOf(step.test) : keyOf(step.op), step.test,
                                   cellOf(step.target), cellOf(step.a), cellOf(step.b), argument});
        }
    }
}

#define CALCULATE(op)                                                                                                  \
    case keyOf(Opcode::op):                                                                                            \
        memory.set(step.target, calculate(Opcode::op, memory.get(step.a), memory.get(step.b),                          \
                                          static_cast<int>(step.argument)));                                           \
        continue
#define BRANCH(test)                                                                                                   \
    case keyOf(Test::test):                                                                                            \
        if (passes(Test::test, memory.get(step.a), memory.get(step.b)))                                                \
            next = first + step.argument;                                                                              \
        continue

bool Interpreter::runFrom(std::size_t start, Memory memory, Host& host) const {
    const Bits limit = memory.size() - m_farthestOffset;
    const Decoded* const first = m_steps.data();
    for (const Decoded* next = first + start;;) {
        const Decoded& step = *next++;
        switch (step.key) {
            CALCULATE(Add);
            CALCULATE(Subtract);
            CALCULATE(Multiply);
            CALCULATE(Divide);
            CALCULATE(Min);
            CALCULATE(Max);
            CALCULATE(Abs);
            CALCULATE(Floor);
            CALCULATE(Ceil);
            CALCULATE(Trunc);
            CALCULATE(Round);
            CALCULATE(Sqrt);
            CALCULATE(Function);
            CALCULATE(ToWhole);
            CALCULATE(AddWhole);
            CALCULATE(SubtractWhole);
            CALCULATE(MultiplyWhole);
            CALCULATE(MinWhole);
            CALCULATE(MaxWhole);
            CALCULATE(And);
            CALCULATE(Or);
            CALCULATE(Xor);
            CALCULATE(ShiftRight);
            CALCULATE(Mix);
            CALCULATE(Unit);
            CALCULATE(ToNumber);
            BRANCH(Equal);
            BRANCH(NotEqual);
            BRANCH(Less);
            BRANCH(LessOrEqual);
            BRANCH(NotLess);
            BRANCH(NotLessOrEqual);
            BRANCH(EqualWhole);
            BRANCH(NotEqualWhole);
            BRANCH(LessWhole);
            BRANCH(LessOrEqualWhole);
        case keyOf(Opcode::Compare):
            memory.set(step.target, passes(step.test, memory.get(step.a), memory.get(step.b)) ? 1 : 0);
            continue;
        case keyOf(Opcode::Select):
            memory.set(step.target, memory.get(memory.get(step.argument) != 0 ? step.a : step.b));
            continue;
        case keyOf(Opcode::Move):
            memory.set(step.target, memory.get(step.a));
            continue;
        case keyOf(Opcode::Load):
            if (memory.get(step.a) >= limit)
                return false;
            memory.set(step.target, memory.get(memory.get(step.a) + step.argument));
            continue;
        case keyOf(Opcode::Store):
            if (memory.get(step.a) >= limit)
                return false;
            memory.set(memory.get(step.a) + step.argument, memory.get(step.b));
            continue;
        case keyOf(Opcode::Scan): {
            Bits cell = memory.get(step.a);
            while (cell < limit && memory.get(cell) < memory.get(step.b))
                cell += step.argument;
            if (cell >= limit)
                return false;
            memory.set(step.target, cell);
            continue;
        }
        case keyOf(Opcode::RequireFinite):
            if (!std::isfinite(numberIn(memory.get(step.a))))
                return false;
            continue;
        case keyOf(Opcode::Jump):
            next = first + step.argument;
            continue;
        case keyOf(Opcode::Call):
            if (!runFrom(step.argument, memory, host))
                return false;
            continue;
        case keyOf(Opcode::CallOut):
            if (!host.callOut(static_cast<int>(step.argument)))
                return false;
            continue;
        case keyOf(Opcode::GiveUp):
            return false;
        case keyOf(Opcode::Return):
            return true;
        default:
            Q_UNREACHABLE();
        }
    }
}

#undef CALCULATE
#undef BRANCH

} // namespace steelyard::flat
