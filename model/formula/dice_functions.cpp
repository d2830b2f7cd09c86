// Dice pools whose size is a formula, and ranges of numbers.

#include "model/base/tr.h"
#include "model/formula/builtins.h"
#include "model/formula/list_object.h"
#include "model/formula/sheet_values.h"

namespace steelyard {
namespace {

Builtin poolFunction(const char* name, const char* parameters, DiceRule rule) {
    const int count = rule.takes == DiceRule::Takes::All ? 2 : 3;
    return {name, parameters, count, count, BuiltinFamily::Roll, [rule](Compiler& compiler, Arguments arguments) {
                const Term dice = compiler.number(arguments[0]);
                const Term sides = compiler.number(arguments[1]);
                DiceRule own = rule;
                own.number = arguments.size() == 3 ? fixedInteger(compiler, arguments[2]) : 0;
                if (own.number < 0 || own.number > DiceRule::mostNumber)
                    compiler.fail(Tr::tr("the number must be from 0 to %1").arg(DiceRule::mostNumber),
                                  ErrorKind::BadValue);
                return compiler.rollDice(dice, sides, own);
            }};
}

Term compileRollBetween(Compiler& compiler, Arguments arguments) {
    const Term below = compiler.apply(Op::Subtract, compiler.number(arguments[0]), 1.0);
    const Term sides = compiler.apply(Op::Subtract, compiler.number(arguments[1]), below);
    return compiler.apply(Op::Add, below, compiler.roll(Op::Dice, 1.0, sides));
}

Term compileRange(Compiler& compiler, Arguments arguments) {
    constexpr double mostInRange = 100'000;
    const auto fixed = [&](std::size_t index) {
        return compiler.toNumber(fixedValue(compiler, arguments[index]), compiler.textOf(arguments[index]))
            .known()
            ->number();
    };
    const double first = fixed(0);
    const double step = arguments.size() == 3 ? fixed(2) : 1;
    const double count = std::floor((fixed(1) - first) / step + 1e-9) + 1;
    if (step == 0 || count > mostInRange)
        compiler.fail(Tr::tr("a range needs a step that is not 0, and has at most %1 numbers").arg(mostInRange),
                      ErrorKind::BadValue);
    std::vector<Term> numbers;
    for (int index = 0; index < count; ++index)
        numbers.emplace_back(step == std::floor(step) ? first + index * step
                                                      : applyArithmetic(Op::Tidy, first + index * step, 0));
    return makeObject<ListObject>(QStringLiteral("range(…)"), std::move(numbers));
}

} // namespace

std::vector<Builtin> diceFunctions() {
    using enum DiceRule::Takes;
    return {
        poolFunction("keep_highest", "count, sides, kept", {Highest}),
        poolFunction("keep_lowest", "count, sides, kept", {Lowest}),
        poolFunction("successes", "count, sides, at_least", {Successes}),
        poolFunction("explode", "count, sides", {All, true}),
        {"roll_between", "low, high", 2, 2, BuiltinFamily::Roll, compileRollBetween},
        {"range", "first, last, [step]", 2, 3, BuiltinFamily::Plain, compileRange},
    };
}

} // namespace steelyard
