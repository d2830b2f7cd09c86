#include "model/flat/control.h"

namespace steelyard::flat {

Symbol<double> applyArithmetic(Op op, const Symbol<double>& a, const Symbol<double>& b) {
    const auto onFirst = [&a](Opcode same, int argument = 0) {
        return Symbol<double>(Writer::current().compute(same, a.place(), Place::None, argument));
    };
    const auto byFunction = [&] { return computed(Opcode::Function, Opcode::Function, a, b, static_cast<int>(op)); };
    switch (op) {
    case Op::Add:
        return a + b;
    case Op::Subtract:
        return a - b;
    case Op::Multiply:
        return a * b;
    case Op::Divide:
        return a / b;
    case Op::Min:
        return lesser(a, b);
    case Op::Max:
        return greater(a, b);
    case Op::Equal:
        return convert<double>(a == b);
    case Op::NotEqual:
        return convert<double>(a != b);
    case Op::Less:
        return convert<double>(a < b);
    case Op::LessOrEqual:
        return convert<double>(a <= b);
    case Op::Greater:
        return convert<double>(a > b);
    case Op::GreaterOrEqual:
        return convert<double>(a >= b);
    case Op::Not:
        return convert<double>(a == 0.0);
    case Op::Negate:
        return -a;
    case Op::Floor:
        return onFirst(Opcode::Floor);
    case Op::Ceil:
        return onFirst(Opcode::Ceil);
    case Op::Trunc:
        return onFirst(Opcode::Trunc);
    case Op::Round:
        return onFirst(Opcode::Round);
    case Op::Abs:
        return onFirst(Opcode::Abs);
    case Op::Sqrt:
        return onFirst(Opcode::Sqrt);
    case Op::Power: // Most are to the power of a status's stacks.
        return chosenBy(b == 0.0, 1.0, [&] { return chosenBy(b == 1.0, a, byFunction); });
    case Op::Mod:
        return byFunction();
    default:
        return onFirst(Opcode::Function, static_cast<int>(op));
    }
}

} // namespace steelyard::flat
