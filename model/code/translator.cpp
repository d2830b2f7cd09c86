#include "model/code/translator.h"

#include "model/base/cancel.h"
#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/formula/lexer.h"
#include "model/game/content_objects.h"
#include "model/game/record_scope.h"

namespace steelyard::code {
namespace {

/// Compilers give up some way past this.
constexpr int deepestExpression = 50;

/// Stands for what differs from call to call, so that a value which uses it is not taken for a constant.
class Varying final : public Object {
public:
    QString path() const override { fail(); }
    std::optional<Term> member(Compiler& /*compiler*/, const QString& /*name*/) const override { fail(); }
    std::optional<std::vector<Term>> elements(Compiler& /*compiler*/) const override { fail(); }
    std::optional<Term> settle(Compiler& /*compiler*/) const override { fail(); }

private:
    [[noreturn]] static void fail() { throw Failure{ErrorKind::MissingContext, {}}; }
};

/// A chain such as `a + b + c` needs no brackets, and so does not count.
int nestingOf(const Expr& expr) {
    int deepest = 0;
    for (const Expr& part : expr.parts) {
        const bool goesOn =
            &part == &expr.parts.front() && part.form == expr.form && part.parts.size() == 2 &&
            (part.form == Expr::Form::And || part.form == Expr::Form::Or ||
             (part.form == Expr::Form::Operator && (part.op <= Op::Subtract) == (expr.op <= Op::Subtract)));
        deepest = std::max(deepest, nestingOf(part) + (goesOn ? 0 : 1));
    }
    return deepest;
}

int nestingOf(const Block& block) {
    int deepest = 0;
    for (const Statement& statement : block) {
        for (const Expr& value : statement.values)
            deepest = std::max(deepest, nestingOf(value));
        for (const Block& body : statement.bodies)
            deepest = std::max(deepest, nestingOf(body) + 1);
    }
    return deepest;
}

/// Each branch that would give the variable its value returns that instead.
void returnAtOnce(Statement& statement, const Variable* variable) {
    if (statement.form == Statement::Form::Assign && statement.variable == variable)
        statement = {Statement::Form::Return, nullptr, std::move(statement.values)};
    for (Block& body : statement.bodies)
        returnAtOnce(body.back(), variable);
}

void noteNeeds(Needs& needs, const Expr& expr) {
    using enum Expr::Form;
    needs.members.insert(expr.members.begin(), expr.members.end());
    if (expr.form == Missing)
        cannotExport(expr.name);
    if (expr.form == Literal && expr.literal.isText())
        needs.texts.insert(expr.literal.text());
    if (expr.form == Constant)
        needs.constants.insert(expr.constant);
    if (expr.form == Rows || expr.form == Ids)
        (expr.form == Rows ? needs.rows : needs.ids).insert(expr.type.table);
    if (expr.form == Helper)
        needs.helpers.insert(expr.name);
    if (expr.form == Call && needs.functions.insert(expr.function).second)
        needs.add(expr.function->needs);
    if (expr.form != Entry || expr.members.empty())
        return;
    if (const Expr& key = expr.parts.back(); key.form == Literal)
        (needs.keys[expr.members.front()] << key.literal.text()).removeDuplicates();
    else
        needs.anyKeys.insert(expr.members.front());
}

} // namespace

void cannotCatch(const QString& what) {
    cannotExport(Tr::tr("the code cannot catch an error of %1").arg(what));
}

QString sourceOf(const Stored& formula) {
    if (formula.isEmpty())
        formula.fail(Tr::tr("a value is needed here"));
    return StoredFormula(formula).source();
}

Expr Translator::formula(const Stored& stored, Names parameters, Names lent) {
    return formula(sourceOf(stored), siteOf(stored), std::move(parameters), std::move(lent));
}

Expr Translator::addParameter(const QString& name, const Type& type) {
    const bool isAlwaysThere = type.kind == Kind::Flag || type.kind == Kind::List;
    Variable* parameter = addVariable(name, type, !isAlwaysThere);
    parameter->isTemporary = false;
    m_function.parameters.push_back(parameter);
    return valueOf(parameter);
}

Expr Translator::formula(const QString& source, const Site& site, Names parameters, Names lent, Names* steps) {
    const std::shared_ptr<const Formula> parsed = orThrow(m_library.environment().snapshot().parse(source));
    Frame frame{parsed.get(), site, std::move(parameters), std::move(lent)};
    const ScopedValue inside(m_frame, &frame);
    std::vector<Token> comments = tokenize(source);
    std::erase_if(comments, [](const Token& it) { return it.kind != TokenKind::Comment; });
    auto comment = comments.begin();
    Expr result;
    for (const Step& each : parsed->steps) {
        const qsizetype lineEnd = source.indexOf(u'\n', each.value.span.end());
        const bool isLast = &each == &parsed->steps.back();
        for (; comment != comments.end() && (isLast || comment->span.start < lineEnd); ++comment)
            add({.form = Statement::Form::Comment,
                 .text = source.mid(comment->span.start + 1, comment->span.length - 1).trimmed()});
        try {
            result = value(each.value);
        } catch (Failure& failure) {
            if (failure.origin.isEmpty())
                failure.origin = site.path.text();
            throw;
        }
        if (each.name.isEmpty())
            break;
        result = step(each.name, std::move(result));
        frame.locals.emplace_back(each.name, result);
        if (steps)
            steps->emplace_back(each.name, result);
    }
    return result;
}

Expr Translator::step(const QString& name, Expr value) {
    // A part of the project that a step only points at is read where it is used.
    if (value.known && !value.type.isScalar() && value.form != Expr::Form::Constant && value.form != Expr::Form::List)
        return value;
    if (value.form == Expr::Form::Missing)
        return value;
    Expr named = value;
    if (value.form != Expr::Form::Variable || !value.variable->isTemporary)
        named = valueOf(declare(name, value));
    named.variable->name = name;
    named.variable->isTemporary = false;
    named.known = value.known;
    named.path = value.path;
    return named;
}

void Translator::finish(Expr result) {
    m_function.result = result.type;
    m_function.mayBeEmpty = result.mayBeEmpty;
    Block& body = m_function.body;
    if (result.variable && result.variable->isTemporary && body.size() >= 2 &&
        body.back().form == Statement::Form::If && body[body.size() - 2].variable == result.variable &&
        body[body.size() - 2].values.empty()) {
        returnAtOnce(body.back(), result.variable);
        body.erase(body.end() - 2);
    } else {
        add({Statement::Form::Return, nullptr, {std::move(result)}});
    }
    std::set<const Variable*> used;
    visit(body, [&used](const Expr& it) { used.insert(it.variable); });
    Block top;
    for (const auto& [member, variable] : m_lent) {
        if (used.contains(variable))
            top.push_back({Statement::Form::Declare, variable, {memberOf(valueOf(m_context), member)}});
    }
    body.insert(body.begin(), top.begin(), top.end());
    visit(body, [this](const Expr& it) {
        noteNeeds(m_function.needs, it);
        if (m_context && it.variable == m_context)
            m_function.context = m_context;
        const bool draws =
            (it.form == Expr::Form::Call && it.function->rolls) || (it.form == Expr::Form::Helper && it.rolls);
        const auto isOwnContext = [this](const Expr& part) { return m_context && part.variable == m_context; };
        m_function.rolls = m_function.rolls || (draws && std::ranges::any_of(it.parts, isOwnContext));
    });
    if (nestingOf(body) > deepestExpression)
        cannotExport(Tr::tr("it is nested too deeply; give some of its parts steps of their own"));
}

Expr Translator::value(const Node& node) {
    throwIfCancelled(m_library.stop());
    if (node.kind != NodeKind::Call)
        return dispatch(node);
    // Odds are worked out here if they can be, and so is whatever the code has no words for.
    const bool isOdds = isBuiltin(node, u"mean") || isBuiltin(node, u"odds");
    if (std::optional<Expr> constant = isOdds ? folded(node) : std::nullopt)
        return std::move(*constant);
    try {
        Expr result;
        for (Statement& statement : captured([&] { result = callNode(node); }))
            add(std::move(statement));
        return result;
    } catch (const Failure& failure) {
        std::optional<Expr> constant = failure.kind == ErrorKind::Limit && !isOdds ? folded(node) : std::nullopt;
        if (!constant)
            throw;
        return std::move(*constant);
    }
}

std::optional<Expr> Translator::folded(const Node& node) {
    const Site& site = m_frame->site;
    if (!site.def)
        return std::nullopt;
    Compiler::Bindings locals;
    if (site.record) {
        for (const FieldDef& own : m_library.environment().snapshot().table(site.path.table)->schema().fields)
            locals.push_back({own.id.text(), makeObject<Varying>()});
    }
    for (const auto& [name, each] : m_frame->locals)
        locals.push_back({name, each.known ? *each.known : makeObject<Varying>()});
    const QString origin = site.path.text();
    const RecordScope scope(m_library.environment(), site.record ? Path{site.path.table} : site.path, site.def);
    const Formula alone{m_frame->formula->source, {Step{{}, node}}};
    Compiler compiler(m_library.stop());
    const Result<Term> term = catching([&] { return compiler.inlineFormula(alone, origin, scope, std::move(locals)); });
    if (!term || !term->known())
        return std::nullopt;
    return fixedValue(*term, m_function.name + u' ' + node.children.front().text, textOf(node).simplified());
}

Expr Translator::dispatch(const Node& node) {
    const auto& parts = node.children;
    switch (node.kind) {
    case NodeKind::Number:
        return numberLiteral(node.number);
    case NodeKind::Text:
        return literal(node.text, textType);
    case NodeKind::Dice:
        return rollDice(numberLiteral(node.number), numberLiteral(node.sides), node.rule);
    case NodeKind::Name:
        return name(node);
    case NodeKind::Member:
        return member(owner(parts[0]), node.text);
    case NodeKind::Index: {
        std::vector<Expr> both = inOrder(2, [&](int i) { return i == 0 ? owner(parts[0]) : value(parts[1]); });
        return member(std::move(both[0]), std::move(both[1]));
    }
    case NodeKind::Operator:
        return comparison(node);
    case NodeKind::And:
        return allOf([&] { return truth(parts[0]); }, [&] { return truth(parts[1]); });
    case NodeKind::Or:
        return anyOf([&] { return truth(parts[0]); }, [&] { return truth(parts[1]); });
    case NodeKind::Call:
    case NodeKind::Each:
    case NodeKind::Assign:
        break;
    }
    cannotExport(misplacedArgumentCause(node));
}

void Translator::withLocal(const QString& name, Expr value, const std::function<void()>& work) {
    const ScopedValue restoring(m_frame->locals, m_frame->locals);
    if (value.variable)
        value.variable->isTemporary = false;
    m_frame->locals.emplace_back(name, std::move(value));
    work();
}

Value Translator::fixed(const Node& node) {
    std::optional<Expr> given;
    captured([&] { given = value(node); });
    if (!given->known && node.kind == NodeKind::Call)
        given = folded(node);
    if (!given || !given->known)
        cannotExport(Tr::tr("the code needs a fixed value for %1").arg(textOf(node)));
    return *given->known->known();
}

} // namespace steelyard::code
