// Conditions, empty values, errors and text.

#include "model/code/translator.h"

#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/code/structures.h"

namespace steelyard::code {
namespace {

std::vector<Expr> valuesOf(Translator& t, Arguments arguments) {
    return t.inOrder(static_cast<int>(arguments.size()), [&](int i) { return t.value(arguments[i]); });
}

/// A map counts as empty if it has no keys.
Expr forEmptiness(Translator& t, const Node& node) {
    Expr value = t.value(node);
    const Structure* structure = value.type.structure;
    return structure && structure->sort == Structure::Sort::Map ? t.toList(std::move(value)) : value;
}

Expr translateIf(Translator& t, Arguments arguments) {
    return t.select(
        static_cast<int>(arguments.size() / 2), [&](std::size_t i) { return t.truth(arguments[2 * i]); },
        [&](std::size_t i) { return t.value(arguments[std::min(2 * i + 1, arguments.size() - 1)]); });
}

Expr translateChoose(Translator& t, Arguments arguments) {
    const Expr position = t.held("position", operation(Op::Trunc, operation(Op::Tidy, t.number(arguments[0]))));
    const int count = static_cast<int>(arguments.size()) - 1;
    return t.select(
        count, [&](int i) { return operation(Op::Equal, position, numberLiteral(i + 1)); },
        [&](int i) { return i < count ? t.value(arguments[i + 1]) : t.failure({}); });
}

Expr translateDefault(Translator& t, Arguments arguments) {
    const Node& fallback = arguments[1];
    Type guess = fallback.kind == NodeKind::Text ? textType : numberType;
    if (fallback.kind == NodeKind::Name && builtinConstant(fallback.text).value_or(Value()).isBoolean())
        guess = flagType;
    Expr value;
    {
        const ScopedValue guessing(t.guess, guess);
        value = t.value(arguments[0]);
    }
    if (value.type.structure && value.type.structure->sort == Structure::Sort::Map)
        cannotExport(Tr::tr("%1() can be exported only where its arguments never vary").arg("default"));
    return t.orElse(std::move(value), [&] { return t.value(fallback); });
}

Expr translateIsEmpty(Translator& t, Arguments arguments) {
    Expr value = forEmptiness(t, arguments[0]);
    const bool hasNoEmptyForm = value.type.kind == Kind::Flag || value.type.kind == Kind::Nothing;
    return emptiness(hasNoEmptyForm ? t.held("given", std::move(value)) : std::move(value));
}

Expr translateHasTag(Translator& t, Arguments arguments) {
    const std::vector<Expr> given = valuesOf(t, arguments);
    const Expr owner = t.held("tagged", given[0]);
    const Expr tag = given[1].rolls ? t.held("tag", given[1]) : given[1];
    const auto has = [&] {
        Expr tags = t.toList(t.member(owner, QStringLiteral("tags")));
        if (tags.type.element->kind == Kind::Nothing)
            return literal(false, flagType);
        if (!tags.type.element->isText())
            cannotExport(Tr::tr("its tags are not text"));
        return helper("has", flagType, {std::move(tags), tag.type.isText() ? tag : t.toText(tag)});
    };
    return owner.mayBeEmpty ? t.allOf([&] { return negation(emptiness(owner)); }, has) : has();
}

Expr translateStacks(Translator& t, Arguments arguments) {
    const std::vector<Expr> given = valuesOf(t, arguments);
    return t.orElse(t.member(t.member(given[0], QStringLiteral("statuses")), given[1]),
                    [] { return numberLiteral(0); });
}

/// As a spreadsheet has it: a record by its name, in lower case.
Expr folded(Translator& t, Expr value) {
    if (!value.type.recordTable().isEmpty())
        cannotExport(Tr::tr("it compares a record by its name"));
    if (value.form == Expr::Form::Literal)
        return literal(value.known->known()->text().toLower(), textType);
    return helper("lower", textType, {t.toText(std::move(value))});
}

Expr tidied(Translator& t, const Expr& value) {
    const Expr number = t.orElse(t.converted(value, numberType), [] { return numberLiteral(0); });
    const std::optional<double> known = number.knownNumber();
    return known && applyArithmetic(Op::Tidy, *known, 0) == *known ? number : operation(Op::Tidy, number);
}

Expr translateSame(Translator& t, Arguments arguments) {
    const std::vector<Expr> x = valuesOf(t, arguments);
    const auto each = [&](const std::function<Expr(const Expr&)>& prepared) {
        const std::vector<Expr> sides = t.inOrder(2, [&](int i) { return prepared(x[i]); });
        return operation(Op::Equal, sides[0], sides[1]);
    };
    if (x[0].type.isNumeric() && x[1].type.isNumeric() && x[0].type.isFlag() == x[1].type.isFlag())
        return each([&](const Expr& it) { return tidied(t, it); });
    if (!x[0].type.isNumeric() && !x[1].type.isNumeric())
        return each([&](const Expr& it) { return folded(t, it); });
    // Typed as in Excel, `x = ""` asks whether a number is missing.
    for (const int i : {0, 1}) {
        if (!x[i].known || !x[i].known->isText())
            continue;
        const Expr other = t.held("given", x[1 - i]);
        return x[i].known->known()->text().isEmpty() ? emptiness(other) : literal(false, flagType);
    }
    cannotExport(Tr::tr("it compares values of different kinds, such as a number and text"));
}

Expr translateCompare(Translator& t, Arguments arguments) {
    const std::vector<Expr> x = valuesOf(t, arguments);
    // In a spreadsheet every number comes before every text.
    for (const int i : {0, 1}) {
        if (x[i].known && x[i].known->isText() && !x[i].known->known()->text().isEmpty() &&
            x[1 - i].type.kind == Kind::Number && !x[1 - i].rolls)
            return numberLiteral(i == 0 ? 1 : -1);
    }
    if (x[0].type.kind != Kind::Number || x[1].type.kind != Kind::Number)
        cannotExport(Tr::tr("%1() can be exported only where its arguments never vary").arg("compare"));
    const Function& order = t.library().helperFormula("compare", {"a", "b"}, "(a > b) - (a < b)");
    return t.call(order, t.inOrder(2, [&](int i) { return tidied(t, x[i]); }));
}

struct Tried {
    Expr value;
    Expr failed;
};

Tried tried(Translator& t, const Node& node, bool catchesAll) {
    if (t.isCatchingAll() && !catchesAll)
        cannotCatch("if_missing");
    Variable* failed = t.declare("failed", literal(false, flagType));
    const ScopedValue guarding(t.guard, {failed, catchesAll});
    const Result<Expr> value = catching([&] { return t.held("tried", t.value(node)); });
    if (!value)
        cannotExport(value.error().cause);
    return {*value, valueOf(failed)};
}

Expr translateFallback(Translator& t, Arguments arguments, bool catchesAll) {
    const Tried first = tried(t, arguments[0], catchesAll);
    return t.choose([&] { return negation(first.failed); }, [&] { return first.value; },
                    [&] { return t.value(arguments[1]); });
}

Expr translateError(Translator& t, Arguments arguments) {
    const QString message = t.fixed(arguments[0]).text();
    if (!t.guard.failed || (!t.guard.catchesAll && message != u"#N/A"))
        return t.failure(message);
    return t.caught();
}

Expr translateConcat(Translator& t, Arguments arguments) {
    std::vector<Expr> texts =
        t.inOrder(static_cast<int>(arguments.size()), [&](int i) { return t.toText(t.value(arguments[i])); });
    return helper("join", textType, {Expr{Expr::Form::List, Type::listOf(textType), std::move(texts)}});
}

Expr translateNumber(Translator& t, Arguments arguments) {
    Expr value = t.value(arguments[0]);
    if (!value.type.isNumeric())
        cannotExport(Tr::tr("%1() can be exported only where its arguments never vary").arg("number"));
    return value.type.emptyIsBlank ? value : t.toNumber(std::move(value));
}

} // namespace

std::optional<Expr> translateLogicFunction(Translator& t, const QString& name, Arguments arguments) {
    using Translate = Expr (*)(Translator&, Arguments);
    static const QHash<QString, Translate> all{
        {"if", translateIf},
        {"choose", translateChoose},
        {"default", translateDefault},
        {"is_empty", translateIsEmpty},
        {"has_tag", translateHasTag},
        {"stacks", translateStacks},
        {"has_status", [](Translator& own, Arguments x) { return operation(Op::Greater, translateStacks(own, x)); }},
        {"same", translateSame},
        {"compare", translateCompare},
        {"if_error", [](Translator& own, Arguments x) { return translateFallback(own, x, true); }},
        {"if_missing", [](Translator& own, Arguments x) { return translateFallback(own, x, false); }},
        {"is_error", [](Translator& own, Arguments x) { return tried(own, x[0], true).failed; }},
        {"error", translateError},
        {"concat", translateConcat},
        {"number", translateNumber},
        {"lower",
         [](Translator& own, Arguments x) { return helper("lower", textType, {own.toText(own.value(x[0]))}); }},
        {"contains",
         [](Translator& own, Arguments x) {
             return helper("contains", flagType,
                           own.inOrder(2, [&](int i) { return folded(own, own.toText(own.value(x[i]))); }));
         }},
    };
    return all.contains(name) ? std::optional(all[name](t, arguments)) : std::nullopt;
}

} // namespace steelyard::code
