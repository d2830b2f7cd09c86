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

Q_ALWAYS_INLINE double Machine::compute(Op op, int position, double a, double b) const {
    const double result = applyArithmetic(op, a, b);
    if (!givesBoolean(op) && !std::isfinite(result)) [[unlikely]]
        failArithmetic(position, a, b);
    return result;
}

int Machine::advance(int from, int to, const Frames& frames, Chance* chance) {
    const Instruction* const code = m_program->code.data();
    double* const registers = m_registers.data();
    for (const Instruction* next = code + from; next < code + to;) {
        const Instruction& instruction = *next++;
        const double a = registers[static_cast<std::size_t>(instruction.a)];
        const double b = registers[static_cast<std::size_t>(instruction.b)];
        double& target = registers[static_cast<std::size_t>(instruction.target)];
        const auto position = static_cast<int>(&instruction - code);
        // The common operations are named one by one, so that each takes one dispatch and not two.

        switch (instruction.op) {
        case Op::Add:
            target = compute(Op::Add, position, a, b);
            break;
        case Op::Subtract:
            target = compute(Op::Subtract, position, a, b);
            break;
        case Op::Multiply:
            target = compute(Op::Multiply, position, a, b);
            break;
        case Op::Divide:
            target = compute(Op::Divide, position, a, b);
            break;
        case Op::Min:
            target = compute(Op::Min, position, a, b);
            break;
        case Op::Max:
            target = compute(Op::Max, position, a, b);
            break;
        case Op::Equal:
            target = compute(Op::Equal, position, a, b);
            break;
        case Op::NotEqual:
            target = compute(Op::NotEqual, position, a, b);
            break;
        case Op::Less:
            target = compute(Op::Less, position, a, b);
            break;
        case Op::LessOrEqual:
            target = compute(Op::LessOrEqual, position, a, b);
            break;
        case Op::Greater:
            target = compute(Op::Greater, position, a, b);
            break;
        case Op::GreaterOrEqual:
            target = compute(Op::GreaterOrEqual, position, a, b);
            break;
        case Op::Not:
            target = compute(Op::Not, position, a, b);
            break;
        case Op::Move:
            target = a;
            break;
        case Op::Load:
            target = frames[static_cast<std::size_t>(instruction.frame)][instruction.argument];
            break;
        case Op::Jump:
            next = code + instruction.argument;
            break;
        case Op::JumpUnless:
            if (a == 0)
                next = code + instruction.argument;
            break;
        case Op::Mean:
            target = exactMean(*this, {position + 1, instruction.argument, instruction.a}, frames);
            next = code + instruction.argument;
            break;
        case Op::Fail:
            throw Failure(m_program->siteOf(position));
        case Op::Dice:
        case Op::Chance:
        case Op::Uniform:
            if (!chanceOperandsFit(instruction.op, a, b))
                failArithmetic(position, a, b);
            if (!chance)
                return position;
            target = roll(position, *chance);
            break;
        default:
            target = compute(instruction.op, position, a, b);
        }
    }
    return to;
}

void Machine::failArithmetic(int position, double a, double b) const {
    const Op op = m_program->code[position].op;
    fail(position, ErrorKind::BadValue, isChance(op) ? chanceFault(op, a, b) : arithmeticFault(op, a, b));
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
    const Failure& site = m_program->siteOf(position);
    throw Failure{kind, cause, site.origin, site.source, site.span};
}

} // namespace steelyard
