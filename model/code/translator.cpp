#include "model/code/translator.h"

#include "model/base/cancel.h"
#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/formula/lexer.h"
#include "model/game/content_objects.h"
#include "model/game/record_scope.h"
#include "model/project/builtin_ids.h"

namespace steelyard::code {
namespace {

constexpr double mostWays = 1e6;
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
    if (!site.def || site.record)
        return std::nullopt;
    Compiler::Bindings locals;
    for (const auto& [name, each] : m_frame->locals)
        locals.push_back({name, each.known ? *each.known : makeObject<Varying>()});
    const QString origin = site.path.text();
    const RecordScope scope(m_library.environment(), site.path, site.def);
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

Expr Translator::comparison(const Node& node) {
    const auto& parts = node.children;
    if (node.op == Op::Not)
        return negation(truth(parts[0]));
    if (node.op != Op::Equal && node.op != Op::NotEqual) {
        std::vector<Expr> operands = numbers(parts);
        return apply(node.op, std::move(operands.front()),
                     parts.size() == 2 ? std::move(operands.back()) : numberLiteral(0));
    }
    std::vector<Expr> sides = inOrder(2, [&](int i) {
        Expr side = value(parts[i]);
        return guard.failed && side.type.kind == Kind::Number ? toNumber(std::move(side)) : side;
    });
    Expr same = equals(std::move(sides[0]), std::move(sides[1]));
    return node.op == Op::Equal ? same : negation(std::move(same));
}

Expr Translator::equals(Expr a, Expr b) {
    if (a.type.kind == Kind::List || b.type.kind == Kind::List)
        cannotExport(Tr::tr("it compares a list"));
    if (a.type.kind == Kind::Nothing || b.type.kind == Kind::Nothing) {
        const bool isBlank = a.type.emptyIsBlank || b.type.emptyIsBlank;
        Expr other = a.type.kind == Kind::Nothing ? std::move(b) : std::move(a);
        if (other.type.isNumeric() && isBlank)
            return operation(Op::Equal,
                             orElse(converted(std::move(other), numberType), [] { return numberLiteral(0); }));
        return other.type.kind == Kind::Text ? equals(std::move(other), literal("", textType))
                                             : emptiness(std::move(other));
    }
    if (a.type.isNumeric() && b.type.isNumeric()) {
        const bool areFlags = a.type.kind == Kind::Flag && b.type.kind == Kind::Flag;
        std::vector<Expr> sides = inOrder(2, [&](int i) {
            Expr& side = i == 0 ? a : b;
            if (areFlags)
                return std::move(side);
            return side.type.emptyIsBlank ? toNumber(std::move(side)) : converted(std::move(side), numberType);
        });
        return operation(Op::Equal, std::move(sides[0]), std::move(sides[1]));
    }
    const TableId tableOfA = a.type.recordTable();
    const TableId tableOfB = b.type.recordTable();
    if (a.type.isFlag() || b.type.isFlag() || (!tableOfA.isEmpty() && !tableOfB.isEmpty() && tableOfA != tableOfB)) {
        const Expr first = held("first", std::move(a));
        const Expr second = held("second", std::move(b));
        return first.type.isFlag() || second.type.isFlag() ? literal(false, flagType)
                                                           : both(emptiness(first), emptiness(second));
    }
    const bool spellsNumber = a.type.isNumeric() || b.type.isNumeric();
    // An empty value equals "".
    const auto mayBeNoText = [](const Expr& it) {
        return it.type.kind == Kind::Text && (!it.known || it.known->known()->text().isEmpty());
    };
    const bool needsText = mayBeNoText(a) || mayBeNoText(b);
    const bool hasWord = (a.known && !mayBeNoText(a)) || (b.known && !mayBeNoText(b));
    std::vector<Expr> sides = inOrder(2, [&](int i) {
        Expr side = asId(std::move(i == 0 ? a : b));
        if (spellsNumber)
            return side.type.isNumeric() ? toNumber(std::move(side))
                                         : helper("number_of", numberType, {std::move(side)});
        return needsText && !hasWord ? toText(std::move(side)) : side;
    });
    return operation(Op::Equal, std::move(sides[0]), std::move(sides[1]));
}

bool Translator::isBuiltin(const Node& node, QStringView name) const {
    if (node.kind != NodeKind::Call)
        return false;
    const Node& callee = node.children.front();
    return callee.kind == NodeKind::Name && callee.text.compare(name, Qt::CaseInsensitive) == 0 &&
           (!m_frame->site.def || !m_library.environment().hasRecord(tables::formulas, RecordId(callee.text)));
}

Expr Translator::callNode(const Node& node) {
    const Node& callee = node.children.front();
    const Arguments nodes = Arguments(node.children).subspan(1);
    const auto values = [&] { return inOrder(static_cast<int>(nodes.size()), [&](int i) { return value(nodes[i]); }); };
    if (callee.kind != NodeKind::Name) {
        const Expr function = owner(callee);
        if (function.type != Type::idOf(tables::formulas) || !function.known)
            cannotExport(Tr::tr("the code cannot call %1").arg(textOf(callee)));
        return callFormula(RecordId(function.known->known()->text()), values());
    }
    if (!isBuiltin(node, callee.text))
        return callFormula(RecordId(callee.text), values());
    if (!m_frame->site.def && callee.text.startsWith(u'_'))
        return helper(callee.text.mid(1), numberType, values());
    const Builtin* builtin = findBuiltin(callee.text);
    if (const std::optional<QString> cause = builtinMisuse(builtin, callee.text, nodes))
        cannotExport(*cause);
    if (builtin->family == BuiltinFamily::Variant)
        cannotExport(Tr::tr("it reads a variant of the project, through with()"));
    static const QStringList canBeTried{"if",       "default",    "is_empty",  "abs",         "sign",     "sqrt",
                                        "log",      "log10",      "exp",       "mod",         "floor",    "ceil",
                                        "trunc",    "round",      "round_off", "round_down",  "round_up", "tidy",
                                        "same",     "compare",    "lookup",    "lookup_step", "find_row", "position",
                                        "if_error", "if_missing", "is_error",  "is_missing",  "error",    "min",
                                        "max",      "sum",        "concat",    "lower",       "number"};
    if (guard.failed && !canBeTried.contains(builtin->name))
        cannotExport(Tr::tr("the code cannot catch an error of %1").arg(builtin->name));
    for (const auto family : {translateNumberFunction, translateLogicFunction, translateAggregate, translateLookUp}) {
        if (std::optional<Expr> result = family(*this, builtin->name, nodes))
            return std::move(*result);
    }
    cannotExport(Tr::tr("the code has %1 only for fixed values").arg(builtin->name));
}

Expr Translator::callFormula(const RecordId& id, std::vector<Expr> arguments) {
    if (guard.failed)
        cannotExport(Tr::tr("the code cannot catch an error of %1").arg(id.text()));
    std::vector<Type> types;
    for (const Expr& argument : arguments)
        types.push_back(argument.type);
    return call(m_library.formula(id, types), std::move(arguments));
}

Expr Translator::call(const Function& function, std::vector<Expr> arguments) {
    Expr result{
        .form = Expr::Form::Call, .type = function.result, .function = &function, .mayBeEmpty = function.mayBeEmpty};
    result.parts = inOrder(static_cast<int>(arguments.size()),
                           [&](int i) { return converted(std::move(arguments[i]), function.parameters[i]->type); });
    if (function.context)
        result.parts.push_back(context());
    result.rolls = function.rolls || std::ranges::any_of(result.parts, &Expr::rolls);
    m_function.ways *= function.ways;
    return result;
}

Expr Translator::context() {
    if (!m_context)
        m_context = addVariable("context", Type::of(m_structures.context()), false);
    return valueOf(m_ways ? m_ways : m_context);
}

Expr Translator::roll(const QString& name, const Type& type, std::vector<Expr> arguments, double ways) {
    arguments.insert(arguments.begin(), context());
    Expr rolled = helper(name, type, std::move(arguments));
    rolled.rolls = true;
    m_function.ways *= ways;
    return rolled;
}

Expr Translator::rollDice(Expr count, Expr sides, DiceRule rule, std::optional<Expr> ruleNumber) {
    constexpr double usualSides = 20;
    const std::optional<double> dice = count.knownNumber();
    const double faces = sides.knownNumber().value_or(usualSides);
    if (rule.isPlain())
        return roll("dice", numberType, {std::move(count), std::move(sides)}, std::max(2.0, dice.value_or(3) * faces));
    const QString takes = QStringList{"all", "highest", "lowest", "successes"}[static_cast<int>(rule.takes)];
    return roll("pool", numberType,
                {std::move(count), std::move(sides), literal(takes, textType),
                 std::move(ruleNumber).value_or(numberLiteral(rule.number)), literal(rule.explodes, flagType)},
                dice && !rule.explodes ? std::pow(faces, *dice) : HUGE_VAL);
}

Expr Translator::mean(const Make& body) {
    const Expr outer = context();
    Variable* ways = addVariable("ways", outer.type, false);
    const ScopedValue inside(m_ways, ways);
    const ScopedValue afresh(m_function.ways, 1.0);
    Expr more;
    Block block = captured([&] { more = helper("count_way", flagType, {valueOf(ways), body()}); });
    if (m_function.ways > mostWays)
        cannotExport(Tr::tr("its rolls can fall in too many ways for the game to go through them"));
    bool passesNames = false;
    const auto isOfContext = [this](const Member* it) { return it->owner == m_structures.context(); };
    visit(block, [&](const Expr& it) {
        passesNames = passesNames || (it.function && std::ranges::any_of(it.function->needs.members, isOfContext));
    });
    add({Statement::Form::Declare,
         ways,
         {helper("all_ways", outer.type, {passesNames ? outer : literal({}, outer.type)})}});
    Variable* goesOn = declare("more", literal(true, flagType));
    block.push_back({Statement::Form::Assign, goesOn, {std::move(more)}});
    add({Statement::Form::Repeat, nullptr, {valueOf(goesOn)}, {std::move(block)}});
    return helper("mean", numberType, {valueOf(ways)});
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

std::vector<Expr> Translator::numbers(Arguments nodes) {
    return inOrder(static_cast<int>(nodes.size()), [&](int i) { return number(nodes[i]); });
}

Expr Translator::toNumber(Expr value, const QString& what) {
    const auto zero = [] { return numberLiteral(0); };
    if (value.form == Expr::Form::Missing)
        cannotExport(value.name);
    if (value.type.emptyIsBlank)
        return orElse(converted(std::move(value), numberType), zero);
    const bool isEmpty = value.type.kind == Kind::Nothing || (value.known && value.known->isEmpty());
    if (guard.failed && guard.catchesAll && (value.mayBeEmpty || !value.type.isNumeric())) {
        const Expr given =
            value.type.isNumeric() ? held("given", converted(std::move(value), numberType)) : literal({}, numberType);
        assign(guard.failed, either(valueOf(guard.failed), emptiness(given)));
        return given.known ? valueOf(declare("given", numberLiteral(1)))
                           : orElse(given, [] { return numberLiteral(1); });
    }
    if (isEmpty)
        throw Failure(Tr::tr("%1 is empty; give it a value, or use default()").arg(what));
    if (!value.type.isNumeric())
        throw Failure(Tr::tr("%1 is not a number").arg(what));
    Expr number = converted(std::move(value), numberType);
    number.mayBeEmpty = false;
    return number;
}

Expr Translator::toTruth(Expr value, const QString& what) {
    if (value.type.isFlag())
        return converted(std::move(value), flagType);
    Expr number = toNumber(std::move(value), what);
    if (number.form == Expr::Form::Operator || number.known)
        return operation(Op::NotEqual, std::move(number));
    // A game may well pass true or false for a number that is only tested.
    return helper("is_true", flagType, {std::move(number)});
}

Expr Translator::toText(Expr value) {
    if (value.known && value.type.isScalar() && value.form == Expr::Form::Literal)
        return literal(value.known->known()->text(), textType);
    if (value.type.kind == Kind::List)
        cannotExport(Tr::tr("it uses a list as text"));
    if (value.type.kind == Kind::Flag)
        return choose([&] { return value; }, [] { return literal("true", textType); },
                      [] { return literal("false", textType); });
    if (value.type.kind == Kind::MaybeFlag) {
        const Expr flag = held("flag", std::move(value));
        return choose([&] { return emptiness(flag); }, [] { return literal("", textType); },
                      [&] { return toText(converted(flag, flagType)); });
    }
    if (value.type.kind == Kind::Number)
        return helper("text_of", textType, {std::move(value)});
    return orElse(converted(std::move(value), textType), [] { return literal("", textType); });
}

Expr Translator::toList(Expr value) {
    if (value.form == Expr::Form::Missing)
        cannotExport(value.name);
    if (value.type.kind == Kind::List)
        return value;
    if (value.type.kind == Kind::Nothing)
        return {Expr::Form::List, Type::listOf({})};
    if (!value.type.structure || value.type.structure->sort != Structure::Sort::Map)
        throw Failure(Tr::tr("a table or a list is needed here"));
    // Lua keeps no order among a map's keys.
    if (value.form != Expr::Form::Member)
        cannotExport(Tr::tr("the code can go through named values only where it names their field"));
    return memberOf(std::move(value.parts.front()), m_structures.companion(*value.members.front(), Member::Role::Keys));
}

Expr Translator::apply(Op op, Expr a, Expr b) {
    const bool mayFail = op == Op::Divide || op == Op::Power || op == Op::Mod || op == Op::Multiply ||
                         (op >= Op::Sqrt && op != Op::Tidy);
    if (!guard.failed || !guard.catchesAll || !mayFail)
        return operation(op, std::move(a), std::move(b));
    if (op == Op::Divide || op == Op::Mod) {
        const Expr divisor = held("divisor", std::move(b));
        assign(guard.failed, either(valueOf(guard.failed), operation(Op::Equal, divisor)));
        b = valueOf(declare("divisor", choose([&] { return valueOf(guard.failed); }, [] { return numberLiteral(1); },
                                              [&] { return toNumber(divisor); })));
    }
    a.known.reset();
    return checked(operation(op, std::move(a), std::move(b)));
}

/// After an error the rest is worked out with a harmless number, and thrown away.
Expr Translator::checked(Expr number) {
    Variable* tried = declare("tried", std::move(number));
    when(negation(helper("is_finite", flagType, {valueOf(tried)})), [&] {
        assign(guard.failed, literal(true, flagType));
        assign(tried, numberLiteral(1));
    });
    return valueOf(tried);
}

} // namespace steelyard::code
