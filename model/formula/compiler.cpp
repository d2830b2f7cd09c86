#include "model/formula/compiler.h"

#include "model/base/cancel.h"
#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/formula/builtins.h"
#include "model/formula/kept_aggregates.h"

#include <QHash>
#include <QScopeGuard>
#include <QStringList>

namespace steelyard {
namespace {

constexpr int maxCompileDepth = 600;
constexpr std::int64_t maxCompileWork = 50'000'000;

QString explainedValue(const Term& term) {
    if (term.live())
        return Tr::tr("varies");
    return term.isEmpty() ? Tr::tr("empty") : term.known()->displayText();
}

} // namespace

Term Compiler::inlineFormula(const Formula& formula, const QString& origin, const Scope& scope, Bindings parameters,
                             Bindings* namedSteps) {
    Activation activation{&scope, std::move(parameters)};
    const bool outermost = m_activation == nullptr;
    const ScopedValue active(m_activation, &activation);
    const ScopedValue at(place, {&origin, &formula, {}});
    if (m_explanation && m_explanation->formula.isEmpty()) {
        m_explanation->formula = formula.source;
        explainOrigin([&] { return origin; });
    }
    Term result;
    for (const Step& step : formula.steps) {
        if (outermost)
            rollKind = nthRollKind(firstRollKind, static_cast<int>(&step - formula.steps.data()));
        if (step.name.isEmpty())
            return value(step.value);
        const int resultsBefore = resultsRead;
        result = explain(step.name, [&] {
            if (m_explanation)
                m_explanation->formula = textOf(step.value);
            return value(step.value);
        });
        activation.locals.push_back({step.name, result});
        if (resultsRead != resultsBefore)
            activation.stepsWithResults << step.name;
        if (namedSteps)
            namedSteps->push_back({step.name, result});
    }
    return result;
}

Term Compiler::guardCycle(const QString& name, const std::function<Term()>& work) {
    const std::size_t hash = qHash(name, QHashSeed::globalSeed());
    if (std::ranges::count(m_hashesUnderWay, hash) > 0) {
        if (const auto start = std::ranges::find(m_underWay, name); start != m_underWay.end())
            fail(cycleCause({start, m_underWay.end()}));
    }
    m_underWay.push_back(name);
    m_hashesUnderWay.push_back(hash);
    if (guardedNames)
        guardedNames->push_back(hash);
    const auto done = qScopeGuard([this] {
        m_underWay.pop_back();
        m_hashesUnderWay.pop_back();
    });
    return work();
}

bool Compiler::isWorkingOnAny(std::span<const std::size_t> names) const {
    return std::ranges::any_of(m_hashesUnderWay,
                               [names](std::size_t name) { return std::ranges::binary_search(names, name); });
}

Term Compiler::explain(const QString& label, const std::function<Term()>& work) {
    if (!m_explanation)
        return work();
    std::vector<Explanation>& parts = m_explanation->parts;
    const ScopedValue inside(m_explanation,
                             parts.size() < maxExplainedParts ? &parts.emplace_back(Explanation{label}) : nullptr);
    Term term = work();
    if (m_explanation)
        m_explanation->value = explainedValue(term);
    return term;
}

Term Compiler::unexplained(const std::function<Term()>& work) {
    const ScopedValue silent(m_explanation, nullptr);
    return work();
}

void Compiler::explainOrigin(const std::function<QString()>& origin) {
    if (m_explanation)
        m_explanation->origin = origin();
}

void Compiler::explainBy(const std::function<std::vector<Explanation>()>& parts) {
    if (m_explanation)
        std::ranges::move(parts(), std::back_inserter(m_explanation->parts));
}

bool Compiler::isWorthExplaining(const Node& node) const {
    if (node.kind == NodeKind::Call) {
        const Node& callee = node.children.front();
        return callee.kind != NodeKind::Name || scope().lookUpFunction(callee.text);
    }
    return node.kind == NodeKind::Name || node.kind == NodeKind::Member || node.kind == NodeKind::Index;
}

Term Compiler::value(const Node& node) {
    const ScopedValue at(place.span, node.span);
    if (m_explanation && isWorthExplaining(node))
        return explain(textOf(node), [&] { return settle(unsettled(node)); });
    return settle(unsettled(node));
}

Term Compiler::number(const Node& node) {
    Term term = value(node);
    if (term.isNumeric())
        return term;
    const ScopedValue at(place.span, node.span);
    return toNumber(term, textOf(node));
}

Term Compiler::truth(const Node& node) {
    return toTruth(number(node));
}

Term Compiler::toNumber(const Term& term, const QString& what) {
    return forEachChoice(term, [&](const Term& choice) -> Term {
        if (choice.isBlank())
            return 0.0;
        if (choice.isEmpty())
            fail(Tr::tr("%1 is empty; give it a value, or use default()").arg(what), ErrorKind::BadValue);
        if (!choice.isNumeric())
            fail(Tr::tr("%1 is \"%2\", not a number").arg(what, choice.known()->text().left(60)), ErrorKind::BadValue);
        return choice;
    });
}

Term Compiler::toTruth(const Term& number) {
    return number.isBoolean() ? number : apply(Op::NotEqual, number, 0.0);
}

Term Compiler::settle(Term term) {
    std::optional<Term> settled = term.object() ? term.object()->settle(*this) : std::nullopt;
    return std::move(settled ? *settled : term);
}

Term Compiler::unsettled(const Node& node) {
    const ScopedValue at(place.span, node.focus);
    const ScopedValue deeper(m_depth, m_depth + 1);
    if (m_depth > maxCompileDepth)
        fail(Tr::tr("formulas lead into one another more than %1 deep").arg(maxCompileDepth), ErrorKind::Limit);
    if (++m_work > maxCompileWork)
        fail(Tr::tr("the formula is too large to work out"), ErrorKind::Limit);
    throwIfCancelled(m_stop);
    return dispatch(node);
}

std::optional<Term> Compiler::hiddenTable(const Node& node) const {
    return node.kind == NodeKind::Name && !local(node.text) ? scope().lookUpHiddenTable(node.text) : std::nullopt;
}

Term Compiler::owner(const Node& node) {
    const std::optional<Term> table = hiddenTable(node);
    return table ? *table : unsettled(node);
}

Term Compiler::collection(const Node& node) {
    const std::optional<Term> table = hiddenTable(node);
    return table ? *table : value(node);
}

Term Compiler::dispatch(const Node& node) {
    const auto& parts = node.children;
    switch (node.kind) {
    case NodeKind::Number:
        return node.number;
    case NodeKind::Text:
        return node.text;
    case NodeKind::Dice:
        return rollDice(node.number, node.sides, node.rule);
    case NodeKind::Name:
        return name(node);
    case NodeKind::Member:
    case NodeKind::Index: {
        const Term whole = owner(parts[0]);
        if (whole.isEmpty()) {
            place.span = parts[0].span;
            fail(Tr::tr("%1 is empty").arg(textOf(parts[0])), ErrorKind::BadValue);
        }
        return member(whole, node.kind == NodeKind::Member ? Term(node.text) : value(parts[1]));
    }
    case NodeKind::Call:
        return call(node);
    case NodeKind::Operator:
        return operation(node);
    case NodeKind::And:
        return choose(truth(parts[0]), [&] { return truth(parts[1]); }, [] { return Term(false); });
    case NodeKind::Or:
        return choose(truth(parts[0]), [] { return Term(true); }, [&] { return truth(parts[1]); });
    case NodeKind::Each:
    case NodeKind::Assign:
        break;
    }
    fail(misplacedArgumentCause(node));
}

const Term* Compiler::local(const QString& name) const {
    const Bindings& locals = m_activation->locals;
    const auto found = std::find_if(locals.rbegin(), locals.rend(), [&](const auto& it) { return it.name == name; });
    return found == locals.rend() ? nullptr : &found->term;
}

Term Compiler::within(const Scope& scope, const std::function<Term()>& work) {
    Activation activation{&scope, {}};
    const ScopedValue active(m_activation, &activation);
    return work();
}

Term Compiler::withLocal(const QString& name, Term term, const std::function<Term()>& work) {
    Bindings& locals = m_activation->locals;
    locals.push_back({name, std::move(term)});
    const auto done = qScopeGuard([&locals] { locals.pop_back(); });
    return work();
}

Term Compiler::name(const Node& node) {
    if (const Term* term = local(node.text)) {
        resultsRead += m_activation->stepsWithResults.contains(node.text) ? 1 : 0;
        return *term;
    }
    if (std::optional<Term> term = scope().lookUp(*this, node.text))
        return std::move(*term);
    if (const std::optional<Value> constant = builtinConstant(node.text))
        return *constant;
    fail(unknownNameCause(node.text));
}

Term Compiler::call(const Node& node) {
    const Node& callee = node.children.front();
    const Arguments nodes = Arguments(node.children).subspan(1);
    const std::optional<Term> function =
        callee.kind == NodeKind::Name ? scope().lookUpFunction(callee.text) : unsettled(callee);
    if (!function) {
        const Builtin* builtin = findBuiltin(callee.text);
        if (const std::optional<QString> cause = builtinMisuse(builtin, callee.text, nodes))
            fail(*cause);
        const auto compile = [&] { return builtin->compile(*this, nodes); };
        return builtin->family == BuiltinFamily::Aggregate ? keptAggregate(*this, node, compile) : compile();
    }
    std::vector<Term> arguments;
    for (const Node& argument : nodes)
        arguments.push_back(value(argument));
    const Object* object = function->object();
    std::optional<Term> result = object ? object->call(*this, arguments) : std::nullopt;
    if (!result)
        fail(notAFunctionCause(textOf(callee)));
    return std::move(*result);
}

Term Compiler::operation(const Node& node) {
    const auto& parts = node.children;
    if (node.op != Op::Equal && node.op != Op::NotEqual) {
        const Term left = number(parts[0]);
        return apply(node.op, left, parts.size() == 2 ? number(parts[1]) : 0.0);
    }
    const Term left = value(parts[0]);
    const Term right = value(parts[1]);
    if (left.isNumeric() && right.isNumeric())
        return apply(node.op, left, right);
    // Comparing an empty value with a number is nearly always a forgotten cell, so it is not quietly false.
    if (left.isEmpty() && right.isNumeric())
        toNumber(left, textOf(parts[0]));
    if (right.isEmpty() && left.isNumeric())
        toNumber(right, textOf(parts[1]));
    const Term same = equals(left, right);
    return node.op == Op::Equal ? same : apply(Op::Not, same);
}

Term Compiler::equals(const Term& a, const Term& b) {
    return forEachChoice(a, [&](const Term& left) {
        return forEachChoice(b, [&](const Term& right) -> Term {
            if (left.isNumeric() && right.isNumeric())
                return apply(Op::Equal, left, right);
            if ((left.isNumeric() && right.isBlank()) || (left.isBlank() && right.isNumeric()))
                return apply(Op::Equal, left.isBlank() ? right : left, 0.0);
            if (left.isNumeric() || right.isNumeric()) {
                // Ids are text, even where a game numbers its records.
                const Term& number = left.isNumeric() ? left : right;
                const std::optional<double> spelled = (left.isNumeric() ? right : left).known()->spelledNumber();
                return spelled && !number.isBoolean() ? apply(Op::Equal, number, *spelled) : false;
            }
            if (left.object() && right.object())
                return left.object()->path() == right.object()->path();
            return left.known()->text() == right.known()->text();
        });
    });
}

Term Compiler::member(const Term& owner, const Term& key) {
    return forEachChoice(owner, [&](const Term& chosenOwner) {
        return forEachChoice(key, [&](const Term& chosenKey) {
            if (chosenKey.isEmpty())
                fail(Tr::tr("the key is empty"), ErrorKind::BadValue);
            return chosenKey.known() ? memberByName(chosenOwner, chosenKey.known()->text())
                                     : memberByLiveNumber(chosenOwner, chosenKey);
        });
    });
}

Term Compiler::memberByName(const Term& owner, const QString& key) {
    const Object* object = owner.object();
    if (!object)
        fail(Tr::tr("only a record has parts such as \"%1\"").arg(key));
    if (std::optional<Term> term = object->member(*this, key))
        return std::move(*term);
    if (const std::optional<Term> settled = object->settle(*this); settled && settled->object())
        return memberByName(*settled, key);
    fail(unknownMemberCause(object->path(), key));
}

/// A number that is not known yet picks a record by its id, or an entry of a list by its position.
Term Compiler::memberByLiveNumber(const Term& owner, const Term& key) {
    const std::vector<Term> entries = elements(owner);
    const bool isList = entries.empty() || !entries.front().object() || !entries.front().object()->id() ||
                        !owner.object()->member(*this, *entries.front().object()->id());
    const int count = static_cast<int>(entries.size());
    const auto test = [&](int index) -> Term {
        bool isNumber = true;
        const double number = isList ? index + 1 : entries[index].known()->text().toDouble(&isNumber);
        return isNumber ? apply(Op::Equal, key, number) : false;
    };
    return select(count, test, [&](int index) {
        if (index == count)
            fail(Tr::tr("%1 has no entry with this number").arg(owner.object()->path()), ErrorKind::BadValue);
        return entries[index];
    });
}

std::vector<Term> Compiler::elements(const Term& list) {
    if (list.isEmpty())
        return {};
    std::optional<std::vector<Term>> entries = list.object() ? list.object()->elements(*this) : std::nullopt;
    if (!entries)
        fail(Tr::tr("a table or a list is needed here"));
    return std::move(*entries);
}

QString unknownNameCause(const QString& name) {
    if (name.size() > 1 && name.front() == u'd' && QStringView(name).mid(1).toInt() > 0)
        return Tr::tr("unknown name \"%1\"; for one die write 1%1").arg(name);
    return Tr::tr("unknown name \"%1\"").arg(name);
}

QString unknownMemberCause(const QString& owner, const QString& member) {
    return Tr::tr("%1 has no \"%2\"").arg(owner, member);
}

QString notAFunctionCause(const QString& callee) {
    return Tr::tr("%1 is not a function; is a * missing before the bracket?").arg(callee);
}

QString resultsForbiddenCause() {
    return Tr::tr("only charts, goals and exports may read simulation results or use with()");
}

QString cycleCause(std::span<const QString> chain) {
    QStringList names(chain.begin(), chain.end());
    names << chain.front();
    return Tr::tr("this is a cycle: %1").arg(names.join(QStringLiteral(" → ")));
}

} // namespace steelyard
