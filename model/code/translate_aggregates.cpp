// The functions over many values, as loops.

#include "model/code/translator.h"

#include "model/base/tr.h"
#include "model/code/structures.h"
#include "model/formula/list_object.h"

namespace steelyard::code {
namespace {

/// Goes through an aggregate's entries, in the order of formula/aggregates.cpp.
class Entries {
public:
    using Take = std::function<void(Expr entry)>;

    Entries(Translator& translator, Take take) : m_t(translator), m_take(std::move(take)) {}

    /// If set, an entry is worked out only while it holds. Dice that are gone through are rolled all the same.
    std::optional<Expr> wanted;

    void run(Arguments arguments) {
        for (const Node& argument : arguments) {
            if (argument.kind == NodeKind::Each)
                each(argument);
            else
                whileWanted([&] { plain(argument); }, &argument == &arguments.front());
        }
    }

private:
    void whileWanted(const std::function<void()>& work, bool isSure = false) {
        if (wanted && !isSure)
            m_t.when(*wanted, work);
        else
            work();
    }

    void plain(const Node& node) {
        Expr value = m_t.value(node);
        const Structure* structure = value.type.structure;
        if (value.type.kind != Kind::List && (!structure || structure->sort != Structure::Sort::Map))
            return m_take(std::move(value));
        m_t.forEach("entry", m_t.toList(std::move(value)),
                    [&](const Expr& entry) { whileWanted([&] { m_take(entry); }); });
    }

    void each(const Node& node) {
        const Node& list = node.children[1];
        const auto use = [&](const Expr& entry) { m_t.withLocal(node.text, entry, [&] { body(node); }); };
        const bool isDiceCall = m_t.isBuiltin(list, u"dice") && list.children.size() == 3;
        if (list.kind != NodeKind::Dice && !isDiceCall)
            return m_t.forEach(node.text, m_t.collection(list), use);
        const Expr count = isDiceCall ? m_t.held("dice", m_t.number(list.children[1])) : numberLiteral(list.number);
        const Expr sides = isDiceCall ? m_t.held("sides", m_t.number(list.children[2])) : numberLiteral(list.sides);
        double& ways = m_t.function().ways;
        const double before = std::exchange(ways, 1);
        double ofOneDie = 1;
        m_t.forEach("die", helper("range", Type::listOf(numberType), {numberLiteral(1), count, numberLiteral(1)}),
                    [&](const Expr&) {
                        use(valueOf(m_t.declare(node.text, m_t.rollDice(numberLiteral(1), sides, list.rule))));
                        ofOneDie = ways;
                    });
        ways = before * std::pow(ofOneDie, count.knownNumber().value_or(HUGE_VAL));
    }

    void body(const Node& node) {
        const Node& inner = node.children[0];
        const auto work = [&] { inner.kind == NodeKind::Each ? each(inner) : m_take(m_t.value(inner)); };
        if (node.children.size() < 3)
            return whileWanted(work, inner.kind == NodeKind::Each);
        const auto condition = [&] { return m_t.truth(node.children[2]); };
        m_t.when(wanted ? m_t.allOf([&] { return *wanted; }, condition) : condition(), work);
    }

    Translator& m_t;
    Take m_take;
};

/// Passes over blanks.
void forNumbers(Translator& t, Arguments arguments, const Entries::Take& take, std::optional<Expr> wanted = {}) {
    Entries entries(t, [&](Expr entry) {
        if (!entry.type.emptyIsBlank)
            return take(entry.type.kind == Kind::Flag ? std::move(entry) : t.toNumber(std::move(entry)));
        Expr given = t.held("given", t.converted(std::move(entry), numberType));
        const Expr isThere = negation(emptiness(given));
        given.type = numberType;
        if (!given.known || !given.known->isEmpty())
            t.when(isThere, [&] { take(given); });
    });
    entries.wanted = std::move(wanted);
    entries.run(arguments);
}

Variable* counter(Translator& t, const QString& name, double start) {
    return t.declare(name, numberLiteral(start));
}

void update(Translator& t, Variable* total, Op op, Expr number) {
    t.assign(total, t.apply(op, valueOf(total), t.toNumber(std::move(number))));
}

/// Nothing unless each argument is one number.
std::optional<Expr> ofPlainNumbers(Translator& t, Op op, Arguments arguments) {
    if (std::ranges::count(arguments, NodeKind::Each, &Node::kind) > 0)
        return std::nullopt;
    bool arePlain = true;
    std::vector<Expr> numbers;
    const double ways = t.function().ways;
    Block block = t.captured([&] {
        numbers = t.inOrder(static_cast<int>(arguments.size()), [&](int i) {
            Expr value = t.value(arguments[i]);
            arePlain = arePlain && value.type.isNumeric() && !value.type.emptyIsBlank;
            return arePlain ? t.toNumber(std::move(value), t.textOf(arguments[i])) : value;
        });
    });
    if (!arePlain) {
        t.function().ways = ways;
        return std::nullopt;
    }
    for (Statement& statement : block)
        t.add(std::move(statement));
    for (std::size_t i = 1; i < numbers.size(); ++i)
        numbers.front() = t.apply(op, std::move(numbers.front()), std::move(numbers[i]));
    return std::move(numbers.front());
}

Expr translateSum(Translator& t, Arguments arguments) {
    Variable* sum = counter(t, "sum", 0);
    forNumbers(t, arguments, [&](Expr number) { update(t, sum, Op::Add, std::move(number)); });
    return valueOf(sum);
}

/// `name` is that of the running value, which `finish` is given with the count of entries.
Expr counted(Translator& t, Arguments arguments, const QString& name, Op op, double start,
             const std::function<Expr(Expr total, Expr count)>& finish) {
    Variable* total = counter(t, name, start);
    Variable* count = counter(t, "count", 0);
    forNumbers(t, arguments, [&](Expr number) {
        update(t, total, op, std::move(number));
        update(t, count, Op::Add, numberLiteral(1));
    });
    return finish(valueOf(total), valueOf(count));
}

Expr zeroIfNone(Translator& t, const Expr& total, const Expr& count) {
    return t.choose([&] { return operation(Op::Greater, count); }, [&] { return total; },
                    [] { return numberLiteral(0); });
}

Expr listOfNumbers(Translator& t, Arguments arguments) {
    const Expr list = valueOf(t.declare("values", {Expr::Form::List, Type::listOf(numberType)}));
    forNumbers(t, arguments, [&](Expr number) {
        t.add({Statement::Form::Do, nullptr, {helper("append", {}, {list, t.toNumber(std::move(number))})}});
    });
    return list;
}

Expr translateExtreme(Translator& t, Arguments arguments, Op op) {
    if (t.guard.failed)
        cannotCatch(op == Op::Max ? "max" : "min");
    return helper(op == Op::Max ? "highest" : "lowest", numberType, {listOfNumbers(t, arguments)});
}

Expr translateCount(Translator& t, Arguments arguments) {
    Variable* count = counter(t, "count", 0);
    Entries(t, [&](Expr entry) {
        const bool isFlag = entry.type.isFlag();
        if (entry.type.kind == Kind::List)
            cannotExport(Tr::tr("it counts lists"));
        t.when(isFlag ? t.toTruth(std::move(entry)) : negation(emptiness(t.held("entry", std::move(entry)))),
               [&] { update(t, count, Op::Add, numberLiteral(1)); });
    }).run(arguments);
    return valueOf(count);
}

Expr findTruth(Translator& t, Arguments arguments, bool sought) {
    Variable* answer = t.declare(sought ? "found" : "holds", literal(!sought, flagType));
    forNumbers(
        t, arguments, [&](Expr entry) { t.assign(answer, t.toTruth(std::move(entry))); },
        sought ? negation(valueOf(answer)) : valueOf(answer));
    return valueOf(answer);
}

Expr listOfParts(Expr list) {
    list.rolls = std::ranges::any_of(list.parts, &Expr::rolls);
    std::vector<Term> known;
    for (const Expr& part : list.parts) {
        if (part.known)
            known.push_back(*part.known);
    }
    if (known.size() == list.parts.size()) {
        list.known = makeObject<ListObject>(QStringLiteral("list(…)"), std::move(known));
        list.path = "list";
    }
    return list;
}

Expr translateList(Translator& t, Arguments arguments, bool takesOnlyNumbers) {
    // The entries are translated twice: first only for their type.
    std::optional<Type> type;
    const double ways = t.function().ways;
    const bool arePlain =
        t.captured([&] {
             Entries(t, [&](const Expr& entry) {
                 type = joined(type.value_or(entry.type), entry.type);
                 if (!type || (takesOnlyNumbers && entry.type.kind != Kind::Number))
                     cannotExport(Tr::tr("its list holds values of different kinds, such as numbers and text"));
             }).run(arguments);
         }).empty();
    t.function().ways = ways;
    Type element = type.value_or(Type());
    element.emptyIsBlank = element.emptyIsBlank || takesOnlyNumbers;
    Expr list{Expr::Form::List, Type::listOf(element)};
    if (arePlain && element.kind != Kind::Number) {
        Entries(t, [&](Expr entry) { list.parts.push_back(t.converted(std::move(entry), element)); }).run(arguments);
        return listOfParts(std::move(list));
    }
    if (arePlain && !element.emptyIsBlank && std::ranges::count(arguments, NodeKind::Each, &Node::kind) == 0) {
        list.parts = t.numbers(arguments);
        return listOfParts(std::move(list));
    }
    if (type && type->emptyIsBlank && !takesOnlyNumbers)
        cannotExport(Tr::tr("its list may hold empty cells"));
    const Expr built = valueOf(t.declare("values", list));
    const auto append = [&](const Expr& entry) {
        t.add({Statement::Form::Do, nullptr, {helper("append", {}, {built, t.converted(entry, element)})}});
    };
    Entries(t, [&](Expr entry) {
        const Expr given = takesOnlyNumbers ? t.held("given", std::move(entry)) : std::move(entry);
        takesOnlyNumbers ? t.when(negation(emptiness(given)), [&] { append(given); }) : append(given);
    }).run(arguments);
    return built;
}

/// The last argument is a rank or a share.
Expr ofSorted(Translator& t, const QString& name, Arguments arguments) {
    Expr last = t.held("rank", t.number(arguments.back()));
    if (name == u"small" && !last.knownNumber())
        last = operation(Op::Trunc, operation(Op::Tidy, std::move(last)));
    return helper(name, numberType, {listOfNumbers(t, arguments.first(arguments.size() - 1)), std::move(last)});
}

} // namespace

std::optional<Expr> translateAggregate(Translator& t, const QString& name, Arguments arguments) {
    if (name == u"min" || name == u"max") {
        const Op op = name == u"min" ? Op::Min : Op::Max;
        std::optional<Expr> plain = ofPlainNumbers(t, op, arguments);
        return plain ? plain : translateExtreme(t, arguments, op);
    }
    if (name == u"sum") {
        std::optional<Expr> plain = ofPlainNumbers(t, Op::Add, arguments);
        return plain ? plain : translateSum(t, arguments);
    }
    if (name == u"product")
        return counted(t, arguments, name, Op::Multiply, 1,
                       [&](const Expr& total, const Expr& count) { return zeroIfNone(t, total, count); });
    if (name == u"average")
        return counted(t, arguments, "sum", Op::Add, 0,
                       [&](const Expr& total, const Expr& count) { return t.apply(Op::Divide, total, count); });
    if (name == u"count")
        return translateCount(t, arguments);
    if (name == u"any" || name == u"all")
        return findTruth(t, arguments, name == u"any");
    if (name == u"list" || name == u"numbers")
        return translateList(t, arguments, name == u"numbers");
    if (name == u"large" || name == u"small" || name == u"percentile")
        return ofSorted(t, name, arguments);
    if (name == u"median")
        return helper("percentile", numberType, {listOfNumbers(t, arguments), numberLiteral(0.5)});
    if (name.startsWith(u"variance") || name.startsWith(u"deviation")) {
        Expr variance = helper("variance", numberType,
                               {listOfNumbers(t, arguments), numberLiteral(name.endsWith(u"_all") ? 0 : 1)});
        return name.startsWith(u"variance") ? variance : operation(Op::Sqrt, std::move(variance));
    }
    if (name != u"range")
        return std::nullopt;
    std::vector<Expr> ends = t.numbers(arguments);
    ends.resize(3, numberLiteral(1));
    return helper("range", Type::listOf(numberType), std::move(ends));
}

} // namespace steelyard::code
