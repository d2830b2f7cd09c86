#include "model/formula/builtins.h"

#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/formula/aggregates.h"
#include "model/formula/look_ups.h"

#include <QMap>

#include <numbers>

namespace steelyard {
namespace {

Term compileIf(Compiler& compiler, Arguments arguments) {
    return compiler.select(
        static_cast<int>(arguments.size() / 2), [&](std::size_t i) { return compiler.truth(arguments[2 * i]); },
        [&](std::size_t i) { return compiler.value(arguments[std::min(2 * i + 1, arguments.size() - 1)]); });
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

Term compileBetween(Compiler& compiler, Arguments arguments) {
    const std::array parties{compiler.value(arguments[0]), compiler.value(arguments[1])};
    const Term level = arguments.size() > 3 ? compiler.number(arguments[3]) : Term();
    const std::optional<Term> value =
        compiler.scope().between(compiler, parties, level, [&] { return compiler.value(arguments[2]); });
    if (!value)
        compiler.fail(Tr::tr("write it as %1").arg("between(characters.A, characters.B, x)"));
    return *value;
}

std::vector<Builtin> listBuiltins() {
    using enum BuiltinFamily;
    const char* each = "x for r in list if condition";
    const char* lookUp = R"(table, "key field", key, "result field")";
    std::vector<Builtin> all{
        {"if", "condition, then, otherwise", 3, anyNumber, Choice, compileIf},
        {"default", "x, fallback", 2, 2, Choice, compileDefault},
        {"is_empty", "x", 1, 1, Odds, compileIsEmpty},
        {"mean", "roll", 1, 1, Odds, compileMean},
        {"odds", "condition", 1, 1, Odds, compileOdds},
        {"min", "a, b, …", 1, anyNumber, Aggregate, compileMin},
        {"max", "a, b, …", 1, anyNumber, Aggregate, compileMax},
        {"sum", each, 1, anyNumber, Aggregate, compileSum},
        {"product", each, 1, anyNumber, Aggregate, compileProduct},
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
        {"between", "attacker, target, x, [level]", 3, 4, Parties, compileBetween},
    };
    for (const auto family :
         {numberFunctions, textFunctions, logicFunctions, listFunctions, diceFunctions, rowFunctions})
        std::ranges::move(family(), std::back_inserter(all));
    return all;
}

const QMap<QString, Value>& constantsByName() {
    static const QMap<QString, Value> all{
        {"true", true}, {"false", false}, {"pi", std::numbers::pi}, {"empty", Value()}, {"blank", Value::blank()}};
    return all;
}

} // namespace

std::span<const Builtin> builtins() {
    static const std::vector<Builtin> all = listBuiltins();
    return all;
}

const Builtin* findBuiltin(const QString& name) {
    static const QHash<QString, const Builtin*> byName = [] {
        QHash<QString, const Builtin*> all;
        for (const Builtin& builtin : builtins())
            all.insert(builtin.name, &builtin);
        return all;
    }();
    return byName.value(name.toLower());
}

std::optional<Value> builtinConstant(const QString& name) {
    const auto found = constantsByName().constFind(name.toLower());
    return found == constantsByName().constEnd() ? std::nullopt : std::optional(*found);
}

QStringList builtinConstantNames() {
    return constantsByName().keys();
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
