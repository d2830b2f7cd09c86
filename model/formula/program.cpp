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

int Machine::advance(int from, int to, const Frames& frames, Chance* chance) {
    const Instruction* const code = m_program->code.data();
    int position = from;
    while (position < to) {
        const Instruction& instruction = code[position];
        const double a = at(instruction.a);
        const double b = at(instruction.b);
        switch (instruction.op) {
        case Op::Move:
            at(instruction.target) = a;
            break;
        case Op::Load:
            at(instruction.target) = frames[static_cast<std::size_t>(instruction.frame)][instruction.argument];
            break;
        case Op::Jump:
            position = instruction.argument;
            continue;
        case Op::JumpUnless:
            position = a == 0 ? instruction.argument : position + 1;
            continue;
        case Op::Mean:
            at(instruction.target) = exactMean(*this, {position + 1, instruction.argument, instruction.a}, frames);
            position = instruction.argument;
            continue;
        case Op::Fail:
            throw FormulaError(m_program->sites[position]);
        case Op::Dice:
        case Op::Chance:
        case Op::Uniform:
            if (!chanceOperandsFit(instruction.op, a, b))
                fail(position, ErrorKind::BadValue, chanceFault(instruction.op, a, b));
            if (!chance)
                return position;
            at(instruction.target) = roll(position, *chance);
            break;
        default: {
            const double result = applyArithmetic(instruction.op, a, b);
            if (!std::isfinite(result))
                fail(position, ErrorKind::BadValue, arithmeticFault(instruction.op, a, b));
            at(instruction.target) = result;
        }
        }
        ++position;
    }
    return to;
}

double Machine::roll(int position, Chance& chance) {
    const Instruction& instruction = m_program->code[position];
    const double a = at(instruction.a);
    const double b = at(instruction.b);
    if (instruction.op == Op::Dice)
        return chance.dice(instruction.roll, static_cast<int>(a), static_cast<int>(b));
    return instruction.op == Op::Chance ? chance.happens(instruction.roll, a) : chance.uniform(instruction.roll, a, b);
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
    const FormulaError& site = m_program->sites[position];
    throw FormulaError{kind, cause, site.origin, site.source, site.span};
}

} // namespace steelyard
