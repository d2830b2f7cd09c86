#include "model/code/builder.h"

#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/code/structures.h"
#include "model/project/builtin_ids.h"

namespace steelyard::code {
namespace {

using Form = Expr::Form;

Expr composed(Form form, const Type& type, std::vector<Expr> parts) {
    Expr expr{form, type, std::move(parts)};
    expr.rolls = std::ranges::any_of(expr.parts, &Expr::rolls);
    return expr;
}

QString helperFor(Op op) {
    static const std::map<Op, QString> names{
        {Op::Power, "pow"}, {Op::Mod, "mod"},     {Op::Min, "min"},     {Op::Max, "max"}, {Op::Floor, "floor"},
        {Op::Ceil, "ceil"}, {Op::Trunc, "trunc"}, {Op::Round, "round"}, {Op::Abs, "abs"}, {Op::Sqrt, "sqrt"},
        {Op::Log, "log"},   {Op::Log10, "log10"}, {Op::Sin, "sin"},     {Op::Cos, "cos"}, {Op::Tan, "tan"},
        {Op::Asin, "asin"}, {Op::Acos, "acos"},   {Op::Atan, "atan"},   {Op::Exp, "exp"}, {Op::Tidy, "tidy"}};
    return names.contains(op) ? names.at(op) : QString();
}

} // namespace

Expr literal(const Data& value, const Type& type) {
    Expr expr{.type = type, .literal = value, .mayBeEmpty = value.isEmpty()};
    if (value.isEmpty())
        expr.known = type.emptyIsBlank ? Value::blank() : Value();
    else if (value.isBoolean())
        expr.known = value.isTrue();
    else if (value.isNumber())
        expr.known = value.number();
    else if (type.kind == Kind::Text)
        expr.known = value.text();
    return expr;
}

Expr valueOf(Variable* variable) {
    return {.form = Form::Variable, .type = variable->type, .variable = variable, .mayBeEmpty = variable->mayBeEmpty};
}

Expr helper(const QString& name, const Type& type, std::vector<Expr> arguments) {
    Expr call = composed(Form::Helper, type, std::move(arguments));
    call.name = name;
    return call;
}

Expr operation(Op op, Expr a, Expr b) {
    const std::optional<double> left = a.knownNumber();
    const std::optional<double> right = b.knownNumber();
    // Godot refuses a whole file for one constant that it cannot work out.
    const bool dividesByZero = (op == Op::Divide || op == Op::Mod) && right == 0.0;
    if (dividesByZero || (left && right && !std::isfinite(applyArithmetic(op, *left, *right))))
        throw Failure(arithmeticFault(op, left.value_or(0), *right));
    std::vector<Expr> operands;
    operands.push_back(std::move(a));
    if (op < Op::Not)
        operands.push_back(std::move(b));
    const QString name = helperFor(op);
    Expr result = composed(name.isEmpty() ? Form::Operator : Form::Helper, givesBoolean(op) ? flagType : numberType,
                           std::move(operands));
    result.name = name;
    result.op = op;
    if (left && right)
        result.known = calculate(op, *left, *right);
    return result;
}

Expr negation(Expr flag) {
    if (flag.form == Form::Operator && flag.op == Op::Not)
        return std::move(flag.parts.front());
    return operation(Op::Not, std::move(flag));
}

Expr both(Expr a, Expr b) {
    return composed(Form::And, flagType, {std::move(a), std::move(b)});
}

Expr either(Expr a, Expr b) {
    return composed(Form::Or, flagType, {std::move(a), std::move(b)});
}

Expr emptiness(Expr value) {
    if (value.type.kind == Kind::List)
        return operation(Op::Equal, helper("length", numberType, {std::move(value)}), numberLiteral(0));
    if (value.isSimple() && (!value.mayBeEmpty || value.known))
        return literal(value.mayBeEmpty && value.known->isEmpty(), flagType);
    return composed(Form::IsEmpty, flagType, {std::move(value)});
}

Expr memberOf(Expr owner, const Member* member) {
    Expr read = composed(Form::Member, member->type, {std::move(owner)});
    read.members = {member};
    read.mayBeEmpty = true;
    if (member->type.kind == Kind::Flag)
        return composed(Form::IsTrue, flagType, {std::move(read)});
    if (member->type.kind == Kind::List)
        return helper("list", member->type, {std::move(read)});
    if (member->fallback)
        return helper("default", numberType, {std::move(read), numberLiteral(*member->fallback)});
    return read;
}

Expr isAmong(Expr id, const std::vector<RecordId>& ids) {
    Expr list{Form::List, Type::listOf(textType)};
    for (const RecordId& each : ids)
        list.parts.push_back(literal(each.text(), textType));
    return ids.size() == 1 ? operation(Op::Equal, std::move(id), list.parts.front())
                           : helper("has", flagType, {std::move(list), std::move(id)});
}

Variable* Builder::addVariable(const QString& name, const Type& type, bool mayBeEmpty) {
    if (m_function.variables.size() >= m_abilities.mostVariables)
        cannotExport(Tr::tr("it has more steps than this language allows in one function"));
    return &m_function.variables.emplace_back(name, type, mayBeEmpty, true);
}

Variable* Builder::declare(const QString& name, Expr value) {
    Variable* variable = addVariable(name, value.type, value.mayBeEmpty);
    add({Statement::Form::Declare, variable, {std::move(value)}});
    return variable;
}

Expr Builder::held(const QString& name, Expr value) {
    if (value.isSimple() || value.form == Form::Ids)
        return value;
    Expr kept = valueOf(declare(name, value));
    kept.known = value.known;
    kept.path = value.path;
    return kept;
}

Block Builder::captured(const std::function<void()>& work) {
    Block block;
    const ScopedValue inside(m_block, &block);
    work();
    return block;
}

std::vector<Expr> Builder::inOrder(int count, const MakeNth& make) {
    std::vector<Expr> values;
    for (int index = 0; index < count; ++index) {
        Expr value;
        Block block = captured([&] { value = make(index); });
        for (Expr& earlier : values) {
            if (earlier.rolls && !block.empty())
                earlier = held("rolled", std::move(earlier));
        }
        std::ranges::move(block, std::back_inserter(*m_block));
        values.push_back(std::move(value));
    }
    return values;
}

Builder::Branch Builder::branch(const Make& make) {
    Branch made;
    try {
        made.block = captured([&] { made.value = make(); });
    } catch (const Failure& error) {
        if (error.kind != ErrorKind::BadValue)
            throw;
        made.block = captured([&] { made.value = isCatchingAll() ? caught() : failure({}); });
    }
    return made;
}

Expr Builder::select(int count, const MakeNth& test, const MakeNth& outcome) {
    if (count == 0)
        return outcome(0);
    std::vector<Branch> tests(1);
    std::vector<Branch> outcomes;
    tests.front().value = test(0);
    std::optional<Type> type;
    double mostWays = 1;
    for (int index = 0; index <= count; ++index) {
        if (index > 0 && index < count)
            tests.push_back(branch([&] { return test(index); }));
        // Only one outcome is rolled.
        const ScopedValue afresh(m_function.ways, 1.0);
        const Branch& last = outcomes.emplace_back(branch([&] { return outcome(index); }));
        mostWays = std::max(mostWays, m_function.ways);
        if (!last.block.empty() && last.block.back().form == Statement::Form::Fail)
            continue;
        type = joined(type.value_or(last.value.type), last.value.type);
        if (!type)
            cannotExport(Tr::tr("its branches give values of different kinds, such as numbers and text"));
    }
    m_function.ways *= mostWays;
    for (Branch& each : tests)
        each.value = converted(std::move(each.value), flagType);
    return merged(std::move(tests), std::move(outcomes), type.value_or(Type()));
}

Expr Builder::merged(std::vector<Branch> tests, std::vector<Branch> outcomes, const Type& type) {
    bool mayBeEmpty = false;
    for (Branch& each : outcomes) {
        const bool fails = !each.block.empty() && each.block.back().form == Statement::Form::Fail;
        std::ranges::move(captured([&] { each.value = converted(std::move(each.value), type); }),
                          std::back_inserter(each.block));
        mayBeEmpty = mayBeEmpty || (each.value.mayBeEmpty && !fails);
    }
    const bool isShort = tests.size() == 1 && outcomes[0].block.empty() && outcomes[1].block.empty();
    // Lua's `c and a or b` passes over an `a` that is nil or false.
    const bool isSafe = m_abilities.hasConditionalOperator || (!outcomes[0].value.mayBeEmpty && !type.isFlag());
    if (isShort && isSafe && type.kind != Kind::Nothing && type.kind != Kind::MaybeFlag) {
        Expr choice = composed(Form::Choice, type, {tests[0].value, outcomes[0].value, outcomes[1].value});
        choice.mayBeEmpty = mayBeEmpty;
        return choice;
    }
    Variable* chosen = addVariable("chosen", type, mayBeEmpty);
    for (Branch& each : outcomes) {
        if (each.block.empty() || each.block.back().form != Statement::Form::Fail)
            each.block.push_back({Statement::Form::Assign, chosen, {std::move(each.value)}});
    }
    Statement chain{.form = Statement::Form::If, .bodies = {std::move(outcomes.back().block)}};
    for (std::size_t index = tests.size(); index-- > 0;) {
        chain.values.insert(chain.values.begin(), std::move(tests[index].value));
        chain.bodies.insert(chain.bodies.begin(), std::move(outcomes[index].block));
        // A test that needs statements begins a chain of its own, inside the `else` of those before it.
        if (Block& before = tests[index].block; !before.empty()) {
            before.push_back(std::move(chain));
            chain = {.form = Statement::Form::If, .bodies = {std::move(before)}};
        }
    }
    add({Statement::Form::Declare, chosen});
    add(std::move(chain));
    return valueOf(chosen);
}

Expr Builder::choose(const Make& condition, const Make& then, const Make& otherwise) {
    return select(1, [&](int) { return condition(); }, [&](int index) { return index == 0 ? then() : otherwise(); });
}

Expr Builder::logical(Form form, const Make& first, const Make& second) {
    Expr left = first();
    Branch right = branch(second);
    right.value = converted(std::move(right.value), flagType);
    if (right.block.empty())
        return composed(form, flagType, {std::move(left), std::move(right.value)});
    Variable* holds = declare("holds", std::move(left));
    right.block.push_back({Statement::Form::Assign, holds, {std::move(right.value)}});
    Expr goesOn = form == Form::And ? valueOf(holds) : negation(valueOf(holds));
    add({Statement::Form::If, nullptr, {std::move(goesOn)}, {std::move(right.block)}});
    return valueOf(holds);
}

Expr Builder::allOf(const Make& first, const Make& second) {
    return logical(Form::And, first, second);
}

Expr Builder::anyOf(const Make& first, const Make& second) {
    return logical(Form::Or, first, second);
}

void Builder::when(Expr condition, const std::function<void()>& work) {
    Block body = branch([&] {
                     work();
                     return Expr();
                 }).block;
    if (!body.empty() || condition.rolls)
        add({Statement::Form::If, nullptr, {std::move(condition)}, {std::move(body)}});
}

void Builder::forEach(const QString& name, Expr list, const std::function<void(const Expr&)>& work) {
    const Type element = *list.type.element;
    if (element.kind == Kind::Nothing)
        return;
    Variable* entry = addVariable(name, element, element.emptyIsBlank);
    const double waysBefore = m_function.ways;
    Block body = captured([&] { work(valueOf(entry)); });
    if (m_function.ways != waysBefore)
        m_function.ways = HUGE_VAL;
    add({Statement::Form::ForEach, entry, {std::move(list)}, {std::move(body)}});
}

Expr Builder::failure(const QString& message) {
    // The file is the same in every language of the window, so it does not quote our messages.
    add({.form = Statement::Form::Fail,
         .text = m_function.name + ": " + (message.isEmpty() ? "there is no result for these values" : message)});
    return {.mayBeEmpty = true};
}

Expr Builder::caught() {
    assign(guard.failed, literal(true, flagType));
    return literal({}, {});
}

Expr Builder::converted(Expr value, const Type& type) {
    if (value.type.kind == Kind::Nothing && type.kind != Kind::Nothing) {
        if (value.rolls)
            declare("rolled", std::move(value));
        if (type.kind == Kind::List)
            return {Form::List, type};
        return literal(type.kind == Kind::Flag ? Data(false) : Data(), type);
    }
    if (type.kind == Kind::Number && value.type.kind == Kind::MaybeFlag) {
        const Expr flag = held("flag", std::move(value));
        return choose([&] { return emptiness(flag); }, [] { return literal({}, numberType); },
                      [&] { return converted(converted(flag, flagType), numberType); });
    }
    if (type.kind == Kind::Number && value.type.kind == Kind::Flag) {
        const std::optional<double> known = value.knownNumber();
        if (value.form == Form::Literal)
            return numberLiteral(*known);
        Expr number = composed(Form::Choice, numberType, {std::move(value), numberLiteral(1), numberLiteral(0)});
        number.known = known;
        return number;
    }
    if (type.kind == Kind::Flag && value.type.kind == Kind::MaybeFlag)
        return composed(Form::IsTrue, flagType, {std::move(value)});
    if (type.kind == Kind::List && value.type.element->kind == Kind::Nothing)
        return {Form::List, type};
    if (type.kind == Kind::Structure)
        return asStructure(std::move(value));
    return type.isText() ? asId(std::move(value)) : value;
}

Expr Builder::asStructure(Expr value) {
    if (value.type.kind != Kind::Id)
        return value;
    const Type row = Type::of(m_structures.record(value.type.table));
    Expr rows{Form::Rows, value.type};
    const bool mayBeEmpty = value.mayBeEmpty;
    Expr entry = composed(Form::Entry, row, {std::move(rows), std::move(value)});
    entry.mayBeEmpty = mayBeEmpty;
    return entry;
}

Expr Builder::asId(Expr value) {
    if (value.type.kind != Kind::Structure)
        return value;
    if (value.form == Form::Entry && value.parts.front().form == Form::Rows)
        return std::move(value.parts.back());
    const Member* id = m_structures.member(*value.type.structure, fields::id.text());
    if (value.type.recordTable().isEmpty() || !id)
        cannotExport(Tr::tr("it compares a group of fields, or uses one as text"));
    if (!value.mayBeEmpty)
        return memberOf(std::move(value), id);
    Expr read = helper("id", id->type, {std::move(value)});
    read.members = {id};
    read.mayBeEmpty = true;
    return read;
}

Expr Builder::orElse(Expr value, const Make& fallback) {
    if (value.type.kind == Kind::Flag || (!value.mayBeEmpty && value.type.kind != Kind::List))
        return value;
    const Branch other = branch(fallback);
    const std::optional<Type> type = joined(value.type, other.value.type);
    const bool isPlain = other.block.empty() && other.value.isSimple() && value.type.isScalar() &&
                         value.type.kind != Kind::Nothing && other.value.type.kind != Kind::Nothing;
    Expr result;
    if (type && isPlain && value.type.isFlag() == type->isFlag()) {
        const Type own = value.type.isFlag() ? other.value.type : *type;
        result = helper("default", own, {std::move(value), converted(other.value, own)});
    } else {
        const Expr given = held("given", std::move(value));
        result = choose([&] { return negation(emptiness(given)); }, [&] { return Expr(given); },
                        [&] {
                            std::ranges::copy(other.block, std::back_inserter(*m_block));
                            return other.value;
                        });
    }
    result.mayBeEmpty = other.value.mayBeEmpty;
    result.type.emptyIsBlank = other.value.type.emptyIsBlank;
    return result;
}

} // namespace steelyard::code
