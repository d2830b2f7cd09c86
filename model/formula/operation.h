#pragma once

#include <QString>

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace steelyard {

/// What an instruction does. The parser uses the same codes for its operators.
enum class Op : std::uint8_t {
    // Arithmetic on two operands.
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Mod,
    Min,
    Max,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    // Arithmetic on one.
    Not,
    Negate,
    Floor,
    Ceil,
    Trunc,
    Round,
    Abs,
    Sqrt,
    Log,
    Log10,
    Sin,
    Cos,
    Tan,
    Asin,
    Acos,
    Atan,
    Tidy,
    Exp,
    // Chance.
    Dice,
    Chance,
    Uniform,
    // Control.
    Move,
    Load,
    Jump,
    JumpUnless,
    Mean,
    Fail,
};

constexpr bool givesBoolean(Op op) {
    return (op >= Op::Equal && op <= Op::Not) || op == Op::Chance;
}

constexpr bool isChance(Op op) {
    return op >= Op::Dice && op <= Op::Uniform;
}

/// The part of applyArithmetic() that is too rare to be inlined.
double applyRareArithmetic(Op op, double a);

/// All arithmetic is here, so folding a formula and running it give the same bits. A fault gives a number that is
/// not finite, which arithmeticFault() puts into words.
Q_ALWAYS_INLINE double applyArithmetic(Op op, double a, double b) {
    switch (op) {
    case Op::Add:
        return a + b;
    case Op::Subtract:
        return a - b;
    case Op::Multiply:
        return a * b;
    case Op::Divide:
        return a / b;
    case Op::Power:
        return std::pow(a, b);
    case Op::Mod: {
        const double rest = std::fmod(a, b);
        return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
    }
    case Op::Min:
        return std::min(a, b);
    case Op::Max:
        return std::max(a, b);
    case Op::Equal:
        return a == b;
    case Op::NotEqual:
        return a != b;
    case Op::Less:
        return a < b;
    case Op::LessOrEqual:
        return a <= b;
    case Op::Greater:
        return a > b;
    case Op::GreaterOrEqual:
        return a >= b;
    case Op::Not:
        return a == 0;
    case Op::Negate:
        return -a;
    case Op::Floor:
        return std::floor(a);
    case Op::Ceil:
        return std::ceil(a);
    case Op::Trunc:
        return std::trunc(a);
    case Op::Round:
        return std::round(a);
    case Op::Abs:
        return std::abs(a);
    case Op::Sqrt:
        return std::sqrt(a);
    case Op::Log:
        return std::log(a);
    case Op::Exp:
        return std::exp(a);
    default:
        return applyRareArithmetic(op, a);
    }
}

QString arithmeticFault(Op op, double a, double b);

constexpr double maxDiceCount = 10'000;
constexpr double maxDiceSides = 1'000'000'000;

/// Also for symbols of flat code.
template <typename Number>
auto diceFit(const Number& count, const Number& sides) {
    return count >= 0.0 && count <= maxDiceCount && sides >= 1.0 && sides <= maxDiceSides &&
           count == applyArithmetic(Op::Trunc, count, 0.0) && sides == applyArithmetic(Op::Trunc, sides, 0.0);
}

inline bool chanceOperandsFit(Op op, double a, double b) {
    if (op == Op::Dice)
        return diceFit(a, b);
    return op == Op::Chance || (a <= b && std::isfinite(b - a));
}

QString chanceFault(Op op, double a, double b);

} // namespace steelyard
