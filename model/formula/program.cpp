#include "model/formula/program.h"

#include "model/formula/odds.h"

namespace steelyard {

bool Program::rolls() const {
    return std::ranges::any_of(code, [](const Instruction& instruction) { return isChance(instruction.op); });
}

bool Program::reads(Frame frame) const {
    return std::ranges::any_of(code, [frame](const Instruction& instruction) {
        return instruction.op == Op::Load && instruction.frame == frame;
    });
}

Q_ALWAYS_INLINE void Machine::compute(Op op, const Instruction& instruction, double* registers) const {
    const double result = applyArithmetic(op, registers[static_cast<std::size_t>(instruction.a)],
                                          registers[static_cast<std::size_t>(instruction.b)]);
    if (!givesBoolean(op) && !std::isfinite(result)) [[unlikely]]
        failArithmetic(instruction);
    registers[static_cast<std::size_t>(instruction.target)] = result;
}

int Machine::advance(int from, int to, const Frames& frames, Chance* chance) {
    const Instruction* const code = m_program->code.data();
    const Instruction* const end = code + to;
    double* const registers = m_registers.data();
    const auto valueIn = [registers](Register place) -> double& { return registers[static_cast<std::size_t>(place)]; };
    for (const Instruction* next = code + from; next < end;) {
        const Instruction& instruction = *next++;
        // Loads are the commonest by far, and a test for them is quicker than the dispatch.
        if (instruction.op == Op::Load) {
            valueIn(instruction.target) = frames[static_cast<std::size_t>(instruction.frame)][instruction.argument];
            continue;
        }
        // The common operations are named one by one, so that each takes one dispatch and not two.
        switch (instruction.op) {
        case Op::Add:
            compute(Op::Add, instruction, registers);
            break;
        case Op::Subtract:
            compute(Op::Subtract, instruction, registers);
            break;
        case Op::Multiply:
            compute(Op::Multiply, instruction, registers);
            break;
        case Op::Divide:
            compute(Op::Divide, instruction, registers);
            break;
        case Op::Min:
            compute(Op::Min, instruction, registers);
            break;
        case Op::Max:
            compute(Op::Max, instruction, registers);
            break;
        case Op::Equal:
            compute(Op::Equal, instruction, registers);
            break;
        case Op::NotEqual:
            compute(Op::NotEqual, instruction, registers);
            break;
        case Op::Less:
            compute(Op::Less, instruction, registers);
            break;
        case Op::LessOrEqual:
            compute(Op::LessOrEqual, instruction, registers);
            break;
        case Op::Greater:
            compute(Op::Greater, instruction, registers);
            break;
        case Op::GreaterOrEqual:
            compute(Op::GreaterOrEqual, instruction, registers);
            break;
        case Op::Not:
            compute(Op::Not, instruction, registers);
            break;
        case Op::Move:
            valueIn(instruction.target) = valueIn(instruction.a);
            break;
        case Op::Jump:
            next = code + instruction.argument;
            break;
        case Op::JumpUnless:
            if (valueIn(instruction.a) == 0)
                next = code + instruction.argument;
            break;
        case Op::Mean:
            valueIn(instruction.target) =
                exactMean(*this, {static_cast<int>(next - code), instruction.argument, instruction.a}, frames);
            next = code + instruction.argument;
            break;
        case Op::Fail:
            throw Failure(m_program->siteOf(static_cast<int>(&instruction - code)));
        case Op::Dice:
        case Op::Chance:
        case Op::Uniform:
            if (!chanceOperandsFit(instruction.op, valueIn(instruction.a), valueIn(instruction.b)))
                failArithmetic(instruction);
            if (!chance)
                return static_cast<int>(&instruction - code);
            valueIn(instruction.target) = roll(static_cast<int>(&instruction - code), *chance);
            break;
        default:
            compute(instruction.op, instruction, registers);
        }
    }
    return to;
}

void Machine::failArithmetic(const Instruction& instruction) const {
    const Op op = instruction.op;
    const double a = m_registers[static_cast<std::size_t>(instruction.a)];
    const double b = m_registers[static_cast<std::size_t>(instruction.b)];
    fail(static_cast<int>(&instruction - m_program->code.data()), ErrorKind::BadValue,
         isChance(op) ? chanceFault(op, a, b) : arithmeticFault(op, a, b));
}

double Machine::roll(int position, Chance& chance) {
    const Instruction& instruction = m_program->code[position];
    const double a = at(instruction.a);
    const double b = at(instruction.b);
    return chance.inlined([&](auto& luck) -> double {
        if (instruction.op == Op::Dice)
            return rollDiceOf(luck, instruction, a, b);
        return instruction.op == Op::Chance ? luck.happens(instruction.roll, a) : luck.uniform(instruction.roll, a, b);
    });
}

Value Machine::valueOf(const Term& term) const {
    const Live* live = term.live();
    if (!live)
        return *term.known();
    const double number = m_registers[static_cast<std::size_t>(live->place)];
    if (!live->choices.empty())
        return live->choices[static_cast<std::size_t>(number)];
    return live->isBoolean ? Value(number != 0) : Value(number);
}

void Machine::fail(int position, ErrorKind kind, const QString& cause) const {
    const Failure& site = m_program->siteOf(position);
    throw Failure{kind, cause, site.origin, site.source, site.span};
}

} // namespace steelyard
