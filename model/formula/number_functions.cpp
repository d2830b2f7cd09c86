#include "model/base/tr.h"
#include "model/formula/builtins.h"

#include <numbers>
#include <numeric>

namespace steelyard {
namespace {

Builtin arithmetic(const char* name, Op op, const char* parameters = "x") {
    const int count = op == Op::Mod || op == Op::Dice || op == Op::Uniform ? 2 : 1;
    const BuiltinFamily family = isChance(op) ? BuiltinFamily::Roll : BuiltinFamily::Plain;
    return {name, parameters, count, count, family, [op](Compiler& compiler, Arguments arguments) {
                const Term a = compiler.number(arguments[0]);
                const Term b = arguments.size() == 2 ? compiler.number(arguments[1]) : 0.0;
                return isChance(op) ? compiler.roll(op, a, b) : compiler.apply(op, a, b);
            }};
}

/// Rounds to a multiple of a power of ten. 4.35 * 100 is a hair below 435, so each candidate is scaled back and
/// compared with the number itself.
class DecimalRounding {
public:
    DecimalRounding(Compiler& compiler, Term scale, Op there, Op back)
        : m_compiler(compiler), m_scale(std::move(scale)), m_there(there), m_back(back) {}

    Term rounded(Op op, const Term& x) const {
        if (op == Op::Floor)
            return unscaled(stepsWithin(x));
        if (op == Op::Ceil)
            return apply(Op::Negate, unscaled(stepsWithin(apply(Op::Negate, x))));
        const Term size = apply(Op::Abs, x);
        Term steps = stepsWithin(size);
        if (op == Op::Round)
            steps = apply(Op::Add, steps, reaches(size, apply(Op::Add, steps, 0.5)));
        return apply(Op::Multiply, unscaled(steps),
                     apply(Op::Subtract, 1.0, apply(Op::Multiply, 2.0, apply(Op::Less, x, 0.0))));
    }

private:
    Term apply(Op op, const Term& a, const Term& b = 0.0) const { return m_compiler.apply(op, a, b); }
    Term unscaled(const Term& steps) const { return apply(m_back, steps, m_scale); }
    Term reaches(const Term& x, const Term& steps) const { return apply(Op::GreaterOrEqual, x, unscaled(steps)); }

    Term stepsWithin(const Term& x) const {
        const Term nearest = apply(Op::Round, apply(m_there, x, m_scale));
        return apply(Op::Subtract, nearest, apply(Op::Not, reaches(x, nearest)));
    }

    Compiler& m_compiler;
    Term m_scale;
    Op m_there;
    Op m_back;
};

/// floor, ceil, trunc and round, to a number of decimals if one is given.
Builtin rounding(const char* name, Op op) {
    return {name, "x, [decimals]", 1, 2, BuiltinFamily::Plain, [op](Compiler& compiler, Arguments arguments) {
                const Term x = compiler.number(arguments[0]);
                if (arguments.size() == 1)
                    return compiler.apply(op, x);
                const Term decimals = compiler.number(arguments[1]);
                const Term scale = compiler.apply(Op::Power, 10.0, compiler.apply(Op::Abs, decimals));
                return compiler.choose(
                    compiler.apply(Op::Less, decimals, 0.0),
                    [&] { return DecimalRounding(compiler, scale, Op::Divide, Op::Multiply).rounded(op, x); },
                    [&] { return DecimalRounding(compiler, scale, Op::Multiply, Op::Divide).rounded(op, x); });
            }};
}

Term compileClamp(Compiler& compiler, Arguments arguments) {
    const Term x = compiler.number(arguments[0]);
    const Term low = compiler.number(arguments[1]);
    const Term high = compiler.number(arguments[2]);
    return compiler.choose(
        compiler.apply(Op::LessOrEqual, low, high),
        [&] { return compiler.apply(Op::Min, compiler.apply(Op::Max, x, low), high); },
        [&]() -> Term { compiler.fail(Tr::tr("the lower limit is above the upper one"), ErrorKind::BadValue); });
}

/// Whole steps of `x`, after the noise of binary arithmetic has gone, as a spreadsheet counts them. Op::Trunc rounds
/// toward zero, and Op::Abs away from it.
Term wholeSteps(Compiler& compiler, Op op, const Term& x) {
    const Term steps = compiler.apply(Op::Tidy, x);
    if (op != Op::Abs)
        return compiler.apply(op, steps);
    return compiler.choose(
        compiler.apply(Op::Less, steps, 0.0), [&] { return compiler.apply(Op::Floor, steps); },
        [&] { return compiler.apply(Op::Ceil, steps); });
}

Builtin toDecimals(const char* name, Op op) {
    return {name, "x, [decimals]", 1, 2, BuiltinFamily::Plain, [op](Compiler& compiler, Arguments arguments) {
                const Term x = compiler.number(arguments[0]);
                if (arguments.size() == 1)
                    return wholeSteps(compiler, op, x);
                const Term decimals = compiler.apply(Op::Trunc, compiler.number(arguments[1]));
                const Term scale = compiler.apply(Op::Power, 10.0, compiler.apply(Op::Abs, decimals));
                const auto by = [&](Op there, Op back) {
                    return compiler.apply(back, wholeSteps(compiler, op, compiler.apply(there, x, scale)), scale);
                };
                return compiler.choose(
                    compiler.apply(Op::Less, decimals, 0.0), [&] { return by(Op::Divide, Op::Multiply); },
                    [&] { return by(Op::Multiply, Op::Divide); });
            }};
}

Builtin toMultiple(const char* name, Op op) {
    return {name, "x, [step]", 1, 2, BuiltinFamily::Plain, [op](Compiler& compiler, Arguments arguments) {
                const Term x = compiler.number(arguments[0]);
                if (arguments.size() == 1)
                    return wholeSteps(compiler, op, x);
                const Term step = compiler.number(arguments[1]);
                const auto multiple = [&] {
                    const Term steps = wholeSteps(compiler, op, compiler.apply(Op::Divide, x, step));
                    return compiler.apply(Op::Tidy, compiler.apply(Op::Multiply, steps, step));
                };
                return compiler.choose(compiler.apply(Op::Equal, step, 0.0), [] { return Term(0.0); }, multiple);
            }};
}

Term compileLog(Compiler& compiler, Arguments arguments) {
    const Term natural = compiler.apply(Op::Log, compiler.number(arguments[0]));
    return arguments.size() == 1
               ? natural
               : compiler.apply(Op::Divide, natural, compiler.apply(Op::Log, compiler.number(arguments[1])));
}

Term compileSign(Compiler& compiler, Arguments arguments) {
    const Term x = compiler.number(arguments[0]);
    return compiler.apply(Op::Subtract, compiler.apply(Op::Greater, x, 0.0), compiler.apply(Op::Less, x, 0.0));
}

/// A function of numbers that stay the same through a simulation. `work` gives NaN for those that it cannot take.
Builtin ofFixedNumbers(const char* name, const char* parameters, int count,
                       double (*work)(const std::vector<double>&)) {
    return {name, parameters, count, count, BuiltinFamily::Plain, [=](Compiler& compiler, Arguments arguments) -> Term {
                std::vector<double> numbers;
                for (const Node& argument : arguments) {
                    const Term term = compiler.number(argument);
                    if (!term.known())
                        compiler.fail(fixedNumberCause());
                    numbers.push_back(term.known()->number());
                }
                const double result = work(numbers);
                if (!std::isfinite(result))
                    compiler.fail(Tr::tr("%1 has no result for these numbers").arg(name), ErrorKind::BadValue);
                return result;
            }};
}

constexpr double mostTrials = 1e6;

double logOfWays(double count, double chosen) {
    double sum = 0;
    for (int i = 1; i <= static_cast<int>(std::min(chosen, count - chosen)); ++i)
        sum += std::log((count - i + 1) / i);
    return sum;
}

double ways(const std::vector<double>& x) {
    const double count = std::trunc(x[0]);
    const double chosen = std::trunc(x[1]);
    if (chosen < 0 || chosen > count || count > mostTrials)
        return NAN;
    double product = 1;
    for (int i = 1; i <= static_cast<int>(std::min(chosen, count - chosen)); ++i)
        product = product * (count - i + 1) / i;
    return std::round(product);
}

double factorial(const std::vector<double>& x) {
    constexpr double largest = 170;
    if (x[0] < 0 || x[0] >= largest + 1)
        return NAN;
    double product = 1;
    for (int i = 2; i <= static_cast<int>(x[0]); ++i)
        product *= i;
    return product;
}

double binomial(const std::vector<double>& x) {
    const double hits = std::trunc(x[0]);
    const double tries = std::trunc(x[1]);
    const double chance = x[2];
    if (hits < 0 || hits > tries || tries > mostTrials || chance < 0 || chance > 1)
        return NAN;
    if (chance == 0 || chance == 1)
        return x[3] != 0 ? hits >= chance * tries : hits == chance * tries;
    const int first = x[3] != 0 ? 0 : static_cast<int>(hits);
    double logWays = logOfWays(tries, first);
    double sum = 0;
    for (int k = first; k <= static_cast<int>(hits); ++k) {
        sum += std::exp(logWays + k * std::log(chance) + (tries - k) * std::log1p(-chance));
        logWays += std::log((tries - k) / (k + 1));
    }
    return sum;
}

double normal(const std::vector<double>& x) {
    const double z = x[2] > 0 ? (x[0] - x[1]) / x[2] : NAN;
    return x[3] != 0 ? std::erfc(-z / std::numbers::sqrt2) / 2
                     : std::exp(-z * z / 2) / (x[2] * std::sqrt(2 * std::numbers::pi));
}

double commonDivisor(const std::vector<double>& x) {
    if (std::min(x[0], x[1]) < 0 || std::max(x[0], x[1]) > 0x1p53)
        return NAN;
    return static_cast<double>(std::gcd(static_cast<qint64>(x[0]), static_cast<qint64>(x[1])));
}

} // namespace

std::vector<Builtin> numberFunctions() {
    using enum BuiltinFamily;
    return {
        {"clamp", "x, low, high", 3, 3, Plain, compileClamp},
        rounding("floor", Op::Floor),
        rounding("ceil", Op::Ceil),
        rounding("trunc", Op::Trunc),
        rounding("round", Op::Round),
        toDecimals("round_off", Op::Round),
        toDecimals("round_down", Op::Trunc),
        toDecimals("round_up", Op::Abs),
        toMultiple("round_to", Op::Round),
        toMultiple("floor_to", Op::Floor),
        toMultiple("ceil_to", Op::Ceil),
        arithmetic("tidy", Op::Tidy),
        arithmetic("abs", Op::Abs),
        {"sign", "x", 1, 1, Plain, compileSign},
        arithmetic("mod", Op::Mod, "x, divisor"),
        arithmetic("sqrt", Op::Sqrt),
        {"log", "x, [base]", 1, 2, Plain, compileLog},
        arithmetic("log10", Op::Log10),
        arithmetic("exp", Op::Exp),
        arithmetic("sin", Op::Sin),
        arithmetic("cos", Op::Cos),
        arithmetic("tan", Op::Tan),
        arithmetic("asin", Op::Asin),
        arithmetic("acos", Op::Acos),
        arithmetic("atan", Op::Atan),
        ofFixedNumbers("factorial", "n", 1, factorial),
        ofFixedNumbers("combinations", "n, chosen", 2, ways),
        ofFixedNumbers("gcd", "a, b", 2, commonDivisor),
        ofFixedNumbers("binomial", "hits, tries, chance, or_fewer", 4, binomial),
        ofFixedNumbers("normal", "x, mean, deviation, or_less", 4, normal),
        arithmetic("dice", Op::Dice, "count, sides"),
        arithmetic("chance", Op::Chance, "probability"),
        arithmetic("uniform", Op::Uniform, "low, high"),
    };
}

} // namespace steelyard
