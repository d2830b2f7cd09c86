// Arithmetic, comparing, and turning one kind of value into another.

#include "model/code/translator.h"

#include "model/base/scoped_value.h"
#include "model/base/tr.h"

namespace steelyard::code {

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

Expr Translator::number(const Node& node) {
    const ScopedValue operand(m_operand, &node);
    return toNumber(value(node), textOf(node));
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
    if (isCatchingAll() && (value.mayBeEmpty || !value.type.isNumeric())) {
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
    if (!isCatchingAll() || !mayFail)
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
