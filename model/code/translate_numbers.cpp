// The functions of numbers and of chance.

#include "model/code/translator.h"

namespace steelyard::code {
namespace {

/// What the code needs of number_functions.cpp, in our own language, so that one text serves every other.
struct Recipe {
    QStringList parameters;
    QString text;
};

Recipe toDecimals(const QString& name) {
    const QString start = "scale = 10 ^ abs(decimals)\n";
    const auto unscaled = [](const QString& steps) {
        return QString("if(decimals < 0, %1 * scale, %1 / scale)").arg(steps);
    };
    const auto stepsWithin = [&](const QString& x) {
        return QString(
                   "nearest = round(if(decimals < 0, %1 / scale, %1 * scale))\nsteps = nearest - (not (%1 >= %2))\n")
            .arg(x, unscaled("nearest"));
    };
    const QStringList parameters{"x", "decimals"};
    if (name == u"floor")
        return {parameters, start + stepsWithin("x") + unscaled("steps")};
    if (name == u"ceil")
        return {parameters, "-floor(-x, decimals)"};
    if (name == u"trunc")
        return {parameters, "floor(abs(x), decimals) * (1 - 2 * (x < 0))"};
    return {parameters, start + "size = abs(x)\n" + stepsWithin("size") + "rounded = steps + (size >= " +
                            unscaled("(steps + 0.5)") + ")\n" + unscaled("rounded") + " * (1 - 2 * (x < 0))"};
}

std::optional<Recipe> recipeFor(const QString& name, std::size_t arguments) {
    static const QHash<QString, QString> wholeSteps{
        {"round_off", "round(tidy(x))"},
        {"round_down", "trunc(tidy(x))"},
        {"round_up", "steps = tidy(x)\nif(steps < 0, floor(steps), ceil(steps))"},
        {"round_to", "round(tidy(x))"},
        {"floor_to", "floor(tidy(x))"},
        {"ceil_to", "ceil(tidy(x))"}};
    if (wholeSteps.contains(name) && arguments == 1)
        return Recipe{{"x"}, wholeSteps[name]};
    if (name.endsWith(u"_to"))
        return Recipe{{"x", "step"}, QString("if(step == 0, 0, tidy(%1(x / step) * step))").arg(name)};
    if (wholeSteps.contains(name))
        return Recipe{{"x", "decimals"},
                      QString("scale = 10 ^ abs(trunc(decimals))\n"
                              "if(trunc(decimals) < 0, %1(x / scale) * scale, %1(x * scale) / scale)")
                          .arg(name)};
    if (QStringList{"floor", "ceil", "trunc", "round"}.contains(name) && arguments == 2)
        return toDecimals(name);
    if (name == u"clamp")
        return Recipe{{"x", "low", "high"}, "min(max(x, low), high)"};
    if (name == u"sign")
        return Recipe{{"x"}, "(x > 0) - (x < 0)"};
    return std::nullopt;
}

std::optional<Expr> translateRoll(Translator& t, const QString& name, Arguments arguments) {
    using enum DiceRule::Takes;
    static const QHash<QString, DiceRule> rules{{"dice", {}},
                                                {"keep_highest", {Highest}},
                                                {"keep_lowest", {Lowest}},
                                                {"successes", {Successes}},
                                                {"explode", {All, true}}};
    if (name == u"chance")
        return t.roll(name, flagType, t.numbers(arguments), 2);
    if (name == u"uniform")
        return t.roll(name, numberType, t.numbers(arguments), 1.0001);
    if (name == u"mean")
        return t.mean([&] { return t.number(arguments[0]); });
    if (name == u"odds")
        return t.mean([&] { return t.toNumber(t.truth(arguments[0])); });
    if (name == u"roll_between") {
        const Expr below = t.held("below", t.apply(Op::Subtract, t.number(arguments[0]), numberLiteral(1)));
        return t.apply(Op::Add, below,
                       t.rollDice(numberLiteral(1), t.apply(Op::Subtract, t.number(arguments[1]), below), {}));
    }
    if (!rules.contains(name))
        return std::nullopt;
    const std::vector<Expr> x = t.numbers(arguments);
    std::optional<Expr> number;
    if (x.size() == 3)
        number = x[2].knownNumber() ? x[2] : operation(Op::Tidy, x[2]);
    return t.rollDice(x[0], x[1], rules[name], number);
}

} // namespace

std::optional<Expr> translateNumberFunction(Translator& t, const QString& name, Arguments arguments) {
    static const QHash<QString, Op> operations{
        {"floor", Op::Floor}, {"ceil", Op::Ceil}, {"trunc", Op::Trunc}, {"round", Op::Round}, {"tidy", Op::Tidy},
        {"abs", Op::Abs},     {"mod", Op::Mod},   {"sqrt", Op::Sqrt},   {"log", Op::Log},     {"log10", Op::Log10},
        {"exp", Op::Exp},     {"sin", Op::Sin},   {"cos", Op::Cos},     {"tan", Op::Tan},     {"asin", Op::Asin},
        {"acos", Op::Acos},   {"atan", Op::Atan}};
    if (const std::optional<Recipe> recipe = recipeFor(name, arguments.size())) {
        const QString own = name + (arguments.size() == 2 ? u'_' + recipe->parameters.back() : QString());
        return t.call(t.library().helperFormula(own, recipe->parameters, recipe->text), t.numbers(arguments));
    }
    if (name == u"factorial" || name == u"combinations" || name == u"gcd")
        return helper(name, numberType, t.numbers(arguments));
    if (!operations.contains(name))
        return translateRoll(t, name, arguments);
    const std::vector<Expr> x = t.numbers(arguments);
    if (name == u"log" && x.size() == 2) {
        const std::vector<Expr> logs = t.inOrder(2, [&](int i) { return t.apply(Op::Log, x[i]); });
        return t.apply(Op::Divide, logs[0], logs[1]);
    }
    return t.apply(operations[name], x[0], x.size() == 2 ? x[1] : numberLiteral(0));
}

} // namespace steelyard::code
