#include "model/formula/builtins.h"

#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/formula/aggregates.h"
#include "model/formula/look_ups.h"
#include "model/formula/parser.h"

namespace steelyard {
namespace {

constexpr int anyNumber = 1'000'000;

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

Term compileIf(Compiler& compiler, Arguments arguments) {
    return compiler.select(
        static_cast<int>(arguments.size() / 2), [&](std::size_t i) { return compiler.truth(arguments[2 * i]); },
        [&](std::size_t i) { return compiler.value(arguments[std::min(2 * i + 1, arguments.size() - 1)]); });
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

/// A list that was never set reads as one with no entries, so the two must count alike.
bool holdsNothing(Compiler& compiler, const Term& term) {
    const Object* object = term.object();
    const std::optional<std::vector<Term>> entries =
        object && !object->id() ? object->elements(compiler) : std::nullopt;
    return term.isEmpty() || (entries && entries->empty());
}

Term compileIsEmpty(Compiler& compiler, Arguments arguments) {
    // Only whether there is a value matters, so a field of dice may be asked anywhere.
    const ScopedValue rolling(compiler.mayRoll, true);
    return compiler.forEachChoice(compiler.value(arguments[0]),
                                  [&](const Term& term) { return Term(holdsNothing(compiler, term)); });
}

Term compileLower(Compiler& compiler, Arguments arguments) {
    return compiler.forEachChoice(compiler.value(arguments[0]), [&](const Term& term) -> Term {
        if (!term.known())
            compiler.fail(Tr::tr("text is needed here"), ErrorKind::BadValue);
        return term.known()->text().toLower();
    });
}

QString fixedText(Compiler& compiler, const Node& node) {
    const Term term = compiler.value(node);
    if (!term.known())
        compiler.fail(Tr::tr("text is needed here"), ErrorKind::BadValue);
    return term.known()->text();
}

Term compileConcat(Compiler& compiler, Arguments arguments) {
    QString text;
    for (const Node& argument : arguments) {
        text += fixedText(compiler, argument);
        if (text.size() > maxFormulaLength)
            compiler.fail(Tr::tr("the formula is too large to work out"), ErrorKind::Limit);
    }
    return text;
}

Term compileContains(Compiler& compiler, Arguments arguments) {
    return fixedText(compiler, arguments[0]).contains(fixedText(compiler, arguments[1]), Qt::CaseInsensitive);
}

Term compileDefault(Compiler& compiler, Arguments arguments) {
    return compiler.forEachChoice(compiler.value(arguments[0]), [&](const Term& term) {
        return holdsNothing(compiler, term) ? compiler.value(arguments[1]) : term;
    });
}

Term compileHasTag(Compiler& compiler, Arguments arguments) {
    const Term owner = compiler.value(arguments[0]);
    const Term tag = compiler.value(arguments[1]);
    return compiler.forEachChoice(owner, [&](const Term& chosen) -> Term {
        if (chosen.isEmpty())
            return false;
        const std::vector<Term> tags = compiler.elements(compiler.member(chosen, QStringLiteral("tags")));
        const int count = static_cast<int>(tags.size());
        return compiler.select(
            count, [&](int i) { return compiler.equals(tags[i], tag); }, [&](int i) { return Term(i < count); });
    });
}

Term compileStacks(Compiler& compiler, Arguments arguments) {
    const Term statuses = compiler.member(compiler.value(arguments[0]), QStringLiteral("statuses"));
    return compiler.forEachChoice(compiler.member(statuses, compiler.value(arguments[1])),
                                  [](const Term& stacks) { return stacks.isEmpty() ? Term(0.0) : stacks; });
}

Term compileHasStatus(Compiler& compiler, Arguments arguments) {
    return compiler.apply(Op::Greater, compileStacks(compiler, arguments), 0.0);
}

/// mean() and odds() go through the rolls inside them. With none there, they would hand back one roll's value, or
/// whether a simulation's average meets a condition, as if that were an average or a chance.
Term overRolls(Compiler& compiler, const Node& argument, bool isOdds) {
    return compiler.mean([&] {
        const int start = compiler.here();
        const int resultsBefore = compiler.resultsRead;
        Term term = isOdds ? compiler.truth(argument) : compiler.number(argument);
        if (compiler.rollsSince(start))
            return term;
        if (compiler.restsOn(CodeBuilder::Rolls::Any, term))
            compiler.fail(
                Tr::tr("these dice have been rolled already; write them inside the brackets, as in odds(1d20 >= 15)"));
        if (isOdds && compiler.resultsRead != resultsBefore)
            compiler.fail(Tr::tr("a simulation's result is one number for all its runs, so it has no odds; for a share "
                                 "of the runs read win_rate, loss_rate, draw_rate or survival_rate"));
        return term;
    });
}

Term compileMean(Compiler& compiler, Arguments arguments) {
    return overRolls(compiler, arguments[0], false);
}

Term compileOdds(Compiler& compiler, Arguments arguments) {
    return overRolls(compiler, arguments[0], true);
}

Variation variationOf(Compiler& compiler, const Node& assignment) {
    const Node& target = assignment.children[0];
    const ScopedValue at(compiler.place.span, target.span);
    Variation variation{.key = target.text};
    if (target.kind == NodeKind::Member || target.kind == NodeKind::Index) {
        const Term owner = compiler.owner(target.children[0]);
        const Term key = target.kind == NodeKind::Index ? compiler.value(target.children[1]) : target.text;
        if (!owner.object() || !key.known())
            compiler.fail(Tr::tr("with() needs the path of a field before the = sign"));
        variation.owner = *owner.known();
        variation.key = key.known()->text();
    } else if (target.kind != NodeKind::Name) {
        compiler.fail(Tr::tr("with() needs the path of a field before the = sign"));
    }
    // Dice are handed over as their text, to be rolled wherever the field is read.
    const ScopedValue rolling(compiler.mayRoll, true);
    const Term value = compiler.value(assignment.children[1]);
    variation.value = value.known() ? *value.known() : Value(compiler.textOf(assignment.children[1]));
    return variation;
}

Term compileWith(Compiler& compiler, Arguments arguments) {
    std::vector<Variation> variations;
    for (const Node& assignment : arguments.first(arguments.size() - 1))
        variations.push_back(variationOf(compiler, assignment));
    return compiler.scope().vary(compiler, variations, [&] { return compiler.value(arguments.back()); });
}

std::vector<Builtin> listBuiltins() {
    using enum BuiltinFamily;
    const char* each = "x for r in list if condition";
    const char* lookUp = R"(table, "key field", key, "result field")";
    return {
        {"if", "condition, then, otherwise", 3, anyNumber, Choice, compileIf},
        {"default", "x, fallback", 2, 2, Choice, compileDefault},
        {"is_empty", "x", 1, 1, Odds, compileIsEmpty},
        {"clamp", "x, low, high", 3, 3, Plain, compileClamp},
        {"lower", "text", 1, 1, Plain, compileLower},
        {"concat", "a, b, …", 1, anyNumber, Plain, compileConcat},
        {"contains", "text, part", 2, 2, Plain, compileContains},
        rounding("floor", Op::Floor),
        rounding("ceil", Op::Ceil),
        rounding("trunc", Op::Trunc),
        rounding("round", Op::Round),
        arithmetic("abs", Op::Abs),
        arithmetic("mod", Op::Mod, "x, divisor"),
        arithmetic("sqrt", Op::Sqrt),
        arithmetic("log", Op::Log),
        arithmetic("exp", Op::Exp),
        arithmetic("dice", Op::Dice, "count, sides"),
        arithmetic("chance", Op::Chance, "probability"),
        arithmetic("uniform", Op::Uniform, "low, high"),
        {"mean", "roll", 1, 1, Odds, compileMean},
        {"odds", "condition", 1, 1, Odds, compileOdds},
        {"min", "a, b, …", 1, anyNumber, Aggregate, compileMin},
        {"max", "a, b, …", 1, anyNumber, Aggregate, compileMax},
        {"sum", each, 1, anyNumber, Aggregate, compileSum},
        {"count", each, 1, anyNumber, Aggregate, compileCount},
        {"average", each, 1, anyNumber, Aggregate, compileAverage},
        {"any", each, 1, anyNumber, Aggregate, compileAny},
        {"all", each, 1, anyNumber, Aggregate, compileAll},
        {"large", "x for r in list, rank", 2, anyNumber, Aggregate, compileLarge},
        {"lookup", lookUp, 4, 4, LookUp, compileLookUp},
        {"lookup_step", lookUp, 4, 4, LookUp, compileLookUpStep},
        {"interpolate", lookUp, 4, 4, LookUp, compileInterpolate},
        {"has_tag", "record, tag", 2, 2, Tag, compileHasTag},
        {"has_status", "character, status", 2, 2, Status, compileHasStatus},
        {"stacks", "character, status", 2, 2, Status, compileStacks},
        {"with", "path = value, …, x", 2, anyNumber, Variant, compileWith},
    };
}

} // namespace

std::span<const Builtin> builtins() {
    static const std::vector<Builtin> all = listBuiltins();
    return all;
}

const Builtin* findBuiltin(const QString& name) {
    for (const Builtin& builtin : builtins()) {
        if (builtin.name.size() == name.size() && builtin.name.compare(name, Qt::CaseInsensitive) == 0)
            return &builtin;
    }
    return nullptr;
}

std::optional<bool> builtinConstant(const QString& name) {
    const QString lower = name.toLower();
    return lower == u"true" || lower == u"false" ? std::optional(lower == u"true") : std::nullopt;
}

std::optional<QString> builtinMisuse(const Builtin* builtin, const QString& name, Arguments arguments) {
    if (!builtin)
        return Tr::tr("unknown function \"%1\"").arg(name);
    const int count = static_cast<int>(arguments.size());
    bool fits = count >= builtin->fewest && count <= builtin->most && (builtin->name != u"if" || count % 2 == 1);
    for (const Node& argument : arguments) {
        const bool wantsAssignment = builtin->family == BuiltinFamily::Variant && &argument != &arguments.back();
        if (argument.kind == NodeKind::Assign && !wantsAssignment)
            return misplacedArgumentCause(argument);
        if (argument.kind == NodeKind::Each && builtin->family != BuiltinFamily::Aggregate)
            return misplacedArgumentCause(argument);
        fits = fits && (!wantsAssignment || argument.kind == NodeKind::Assign);
    }
    return fits ? std::nullopt : std::optional(Tr::tr("write it as %1").arg(builtin->signature()));
}

QString misplacedArgumentCause(const Node& node) {
    return node.kind == NodeKind::Assign
               ? Tr::tr("write == to compare two values")
               : Tr::tr("\"for\" belongs inside sum, count, min, max, average, large, any or all");
}

} // namespace steelyard
