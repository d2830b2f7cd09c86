#include "model/formula/operation.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"

namespace steelyard {

double applyRareArithmetic(Op op, double a) {
    switch (op) {
    case Op::Log10:
        return std::log10(a);
    case Op::Sin:
        return std::sin(a);
    case Op::Cos:
        return std::cos(a);
    case Op::Tan:
        return std::tan(a);
    case Op::Asin:
        return std::asin(a);
    case Op::Acos:
        return std::acos(a);
    case Op::Atan:
        return std::atan(a);
    case Op::Tidy:
        return toSpreadsheetDigits(a);
    default:
        return NAN;
    }
}

QString arithmeticFault(Op op, double a, double b) {
    if (((op == Op::Divide || op == Op::Mod) && b == 0) || (op == Op::Power && a == 0))
        return Tr::tr("division by zero");
    if (op == Op::Sqrt)
        return Tr::tr("%1 has no square root").arg(numberText(a));
    if (op == Op::Asin || op == Op::Acos)
        return Tr::tr("%1 is no sine or cosine").arg(numberText(a));
    if (op == Op::Log || op == Op::Log10)
        return Tr::tr("%1 has no logarithm").arg(numberText(a));
    if (op == Op::Power && std::isnan(std::pow(a, b)))
        return Tr::tr("%1 to the power %2 is not a number").arg(numberText(a), numberText(b));
    return Tr::tr("the result is too large for a number (infinity)");
}

QString chanceFault(Op op, double a, double b) {
    if (op == Op::Uniform)
        return Tr::tr("uniform needs the lower number first, but got %1 and %2").arg(numberText(a), numberText(b));
    return Tr::tr("cannot roll %1 dice of %2 sides: both must be whole, with 0 to %3 dice of 1 to %4 sides")
        .arg(numberText(a), numberText(b), numberText(maxDiceCount), numberText(maxDiceSides));
}

} // namespace steelyard
