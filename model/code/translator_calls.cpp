// Calls of functions, named formulas and columns, and rolls.

#include "model/code/translator.h"

#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/project/binder.h"
#include "model/project/builtin_ids.h"

namespace steelyard::code {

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
                                        "max",      "sum",        "concat",    "lower",       "number",   "list"};
    if (guard.failed && !canBeTried.contains(builtin->name))
        cannotCatch(builtin->name);
    for (const auto family : {translateNumberFunction, translateLogicFunction, translateAggregate, translateLookUp}) {
        if (std::optional<Expr> result = family(*this, builtin->name, nodes))
            return std::move(*result);
    }
    cannotExport(Tr::tr("%1() can be exported only where its arguments never vary").arg(builtin->name));
}

Expr Translator::callFormula(const RecordId& id, std::vector<Expr> arguments) {
    std::vector<Type> types;
    for (const Expr& argument : arguments)
        types.push_back(argument.type);
    const Function& function = m_library.formula(id, types);
    if (!isWrittenOut(function))
        return call(function, std::move(arguments));
    const Stored text = storedAt(m_library.environment(), textOfFormula(id));
    Names given;
    for (const QString& name : parametersOf(m_library.environment().snapshot(), {text.path(), &text.def()}))
        given.emplace_back(name, held(name, std::move(arguments[given.size()])));
    return formula(text, std::move(given));
}

Expr Translator::callColumn(const Column& column, const Expr& record, bool isOperand) {
    const Function& function = m_library.function(column);
    // Arithmetic refuses text and nothing alike. Anything else would tell them apart.
    if (function.emptyIsText && !isOperand)
        cannotExport(
            Tr::tr("\"%1\" holds values of different kinds, such as numbers and text").arg(column.path.text()));
    const ScopedValue own(m_function.emptyIsText, false);
    return isWrittenOut(function) ? translateColumn(*this, column, record) : call(function, {record});
}

/// A function cannot set its caller's flag, so where errors are caught, its formula takes the place of the call.
bool Translator::isWrittenOut(const Function& function) {
    constexpr int most = 100;
    if (guard.failed && ++m_writtenOut > most)
        cannotCatch(function.name);
    return guard.failed != nullptr;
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
    constexpr double mostWays = 1e6;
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

} // namespace steelyard::code
