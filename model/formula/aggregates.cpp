#include "model/formula/aggregates.h"

#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/formula/matching_rows.h"

#include <limits>

namespace steelyard {
namespace {

constexpr double largestNumber = std::numeric_limits<double>::max();

/// Feeds an aggregate its entries, one at a time and in order.
class Feed {
public:
    /// Turns an entry into a number, or a blank that is left out; `what` names it in an error.
    using Convert = std::function<Term(const Term& entry, const QString& what)>;
    /// Takes that number, or `neutral` for an entry that a run skips, and whether it was not skipped.
    using Take = std::function<void(const Term& number, const Term& included)>;

    Feed(Compiler& compiler, double neutral, Take take)
        : convert([&compiler](const Term& entry, const QString& what) {
              return entry.isBlank() ? entry : compiler.toNumber(entry, what);
          }),
          m_compiler(compiler),
          m_neutral(neutral),
          m_take(std::move(take)) {}

    Convert convert;
    /// any and all clear it, so that they skip what they do not need.
    Term wanted = true;
    bool takesBlanks = false;
    bool isCounting = false; ///< So an entry that is false makes no difference.
    bool hasSeenBlank = false;

    /// These rolls make no sense as the only argument. `example` is like what was probably meant.
    void refuseAlone(CodeBuilder::Rolls rolls, const QString& example) {
        m_refusedAlone = rolls;
        m_example = example;
    }

    void run(Arguments arguments) {
        if (arguments.size() > 1)
            m_refusedAlone.reset();
        for (const Node& argument : arguments) {
            if (argument.kind == NodeKind::Each)
                each(argument, true);
            else
                plain(argument);
        }
    }

private:
    Term both(const Term& first, const std::function<Term()>& second) {
        return m_compiler.choose(first, second, [] { return Term(false); });
    }

    Term whilePresent(const Term& included, const Term& entry) {
        const std::optional<Term> presence = entry.object() ? entry.object()->presence(m_compiler) : std::nullopt;
        return presence ? both(included, [&] { return *presence; }) : included;
    }

    void take(const Term& included, const std::function<Term()>& number) {
        if (included.known() && included.known()->number() == 0)
            return;
        const auto liveNumber = [&] { return m_compiler.toNumber(number(), {}); };
        const Term entry =
            included.known() ? number() : m_compiler.choose(included, liveNumber, [this] { return Term(m_neutral); });
        hasSeenBlank = hasSeenBlank || entry.isBlank();
        if (!entry.isBlank() || takesBlanks)
            m_take(entry, included);
    }

    void plain(const Node& node) {
        const ScopedValue at(m_compiler.place.span, node.span);
        const QString what = m_compiler.textOf(node);
        if (!wanted.known() || wanted.known()->number() == 0) {
            take(wanted, [&] { return convert(m_compiler.value(node), what); });
            return;
        }
        const Term term = m_compiler.value(node);
        if (m_refusedAlone && m_compiler.restsOn(*m_refusedAlone, term))
            m_compiler.fail(
                Tr::tr("%1 is one value, with its dice added up; to take each die on its own, write it like %2")
                    .arg(what, m_example));
        const auto entries = term.object() ? term.object()->elements(m_compiler) : std::nullopt;
        for (const Term& entry : entries.value_or(std::vector{term}))
            take(whilePresent(wanted, entry), [&] { return convert(entry, what); });
    }

    /// Dice are rolled one at a time, so that exact odds need not hold all of them at once.
    void forEntries(const Node& each, const std::function<void(const Term&)>& use) {
        const Node& list = each.children[1];
        constexpr double mostDice = 1000;
        const bool isDiceCall = list.kind == NodeKind::Call && list.children.size() == 3 &&
                                list.children.front().kind == NodeKind::Name &&
                                list.children.front().text.compare(u"dice", Qt::CaseInsensitive) == 0 &&
                                !m_compiler.scope().lookUpFunction(list.children.front().text);
        if (list.kind != NodeKind::Dice && !isDiceCall) {
            const Term table = m_compiler.collection(list);
            const bool hasCondition = each.children.size() == 3;
            const std::optional<std::vector<Term>> few =
                hasCondition || isCounting
                    ? rowsThatMayMatch(m_compiler, table, each.text, each.children[hasCondition ? 2 : 0])
                    : std::nullopt;
            std::ranges::for_each(few ? *few : m_compiler.elements(table), use);
            return;
        }
        const Term count = isDiceCall ? m_compiler.number(list.children[1]) : list.number;
        const Term sides = isDiceCall ? m_compiler.number(list.children[2]) : list.sides;
        const double dice = count.known() ? count.known()->number() : -1;
        if (dice < 0 || dice > mostDice || dice != std::floor(dice))
            m_compiler.fail(
                Tr::tr("to go through dice, their number must be fixed, whole and at most %1").arg(mostDice));
        if (list.rule.takes != DiceRule::Takes::All)
            m_compiler.fail(Tr::tr("%1 is one value; go through the plain dice instead").arg(m_compiler.textOf(list)));
        for (int die = 0; die < static_cast<int>(dice); ++die)
            use(m_compiler.rollDice(1.0, sides, list.rule));
    }

    void each(const Node& node, const Term& outerIncluded) {
        const Node& body = node.children[0];
        const ScopedValue at(m_compiler.place.span, node.children[1].span);
        forEntries(node, [&](const Term& entry) {
            m_compiler.withLocal(node.text, entry, [&] {
                Term included = whilePresent(both(wanted, [&] { return outerIncluded; }), entry);
                if (node.children.size() == 3)
                    included = both(included, [&] { return m_compiler.truth(node.children[2]); });
                const ScopedValue atBody(m_compiler.place.span, body.span);
                if (body.kind != NodeKind::Each)
                    take(included, [&] { return convertBody(body, entry); });
                else if (!included.known() || included.known()->number() != 0)
                    each(body, included);
                return Term();
            });
        });
    }

    Term convertBody(const Node& body, const Term& entry) {
        const Term term = m_compiler.value(body);
        if (term.isNumeric() || term.isBlank() || takesBlanks || !entry.object())
            return convert(term, m_compiler.textOf(body));
        return convert(term, Tr::tr("%1 (for %2)").arg(m_compiler.textOf(body), entry.object()->path()));
    }

    Compiler& m_compiler;
    double m_neutral;
    Take m_take;
    std::optional<CodeBuilder::Rolls> m_refusedAlone;
    QString m_example;
};

struct Folded {
    Term value;
    Term count = 0.0;
    bool hasSeenBlank = false;
};

/// `example` is empty where a single roll makes sense.
Folded fold(Compiler& compiler, Arguments arguments, Op op, double neutral, const QString& example = {}) {
    Folded folded{neutral};
    Feed feed(compiler, neutral, [&](const Term& number, const Term& included) {
        folded.value = compiler.apply(op, folded.value, number);
        folded.count = compiler.apply(Op::Add, folded.count, included);
    });
    if (!example.isEmpty())
        feed.refuseAlone(CodeBuilder::Rolls::Any, example);
    feed.run(arguments);
    folded.hasSeenBlank = feed.hasSeenBlank;
    return folded;
}

Term requireEntries(Compiler& compiler, const Term& count, double needed, const std::function<Term()>& result) {
    return compiler.choose(compiler.apply(Op::GreaterOrEqual, count, needed), result,
                           [&]() -> Term { compiler.fail(tooFewValuesCause(), ErrorKind::BadValue); });
}

Term extreme(Compiler& compiler, Arguments arguments, Op op, double neutral) {
    const Folded folded =
        fold(compiler, arguments, op, neutral,
             op == Op::Max ? QStringLiteral("max(d for d in 2d20)") : QStringLiteral("min(d for d in 2d20)"));
    if (folded.hasSeenBlank && folded.count.known() && folded.count.known()->number() == 0)
        return 0.0;
    return requireEntries(compiler, folded.count, 1, [&] { return folded.value; });
}

/// Whether some entry's truth is `sought`.
Term findTruth(Compiler& compiler, Arguments arguments, bool sought) {
    Term found = false;
    Feed feed(compiler, sought ? 0 : 1, [&](const Term& number, const Term& /*included*/) {
        Term matches = compiler.apply(sought ? Op::NotEqual : Op::Equal, number, 0.0);
        found = compiler.choose(found, [] { return Term(true); }, [&] { return matches; });
        feed.wanted = compiler.apply(Op::Not, found);
    });
    feed.refuseAlone(CodeBuilder::Rolls::OfSeveralDice,
                     sought ? QStringLiteral("any(d == 6 for d in 3d6)") : QStringLiteral("all(d > 1 for d in 3d6)"));
    feed.run(arguments);
    return found;
}

} // namespace

QString tooFewValuesCause() {
    return Tr::tr("there are too few values to choose from");
}

std::vector<Term> entriesOf(Compiler& compiler, Arguments arguments) {
    std::vector<Term> entries;
    Feed feed(compiler, 0, [&](const Term& entry, const Term& included) {
        if (!included.known())
            compiler.fail(Tr::tr("this needs a list that does not change during a simulation"));
        entries.push_back(entry);
    });
    feed.convert = [](const Term& entry, const QString& /*what*/) { return entry; };
    feed.takesBlanks = true;
    feed.run(arguments);
    return entries;
}

std::vector<Term> numbersOf(Compiler& compiler, Arguments arguments) {
    std::vector<Term> numbers;
    for (const Term& entry : entriesOf(compiler, arguments)) {
        if (!entry.isBlank())
            numbers.push_back(compiler.toNumber(entry, Tr::tr("one of the values")));
    }
    return numbers;
}

Term compileProduct(Compiler& compiler, Arguments arguments) {
    const Folded folded = fold(compiler, arguments, Op::Multiply, 1);
    return compiler.apply(Op::Multiply, folded.value, compiler.apply(Op::Greater, folded.count, 0.0));
}

Term compileSum(Compiler& compiler, Arguments arguments) {
    return fold(compiler, arguments, Op::Add, 0).value;
}

Term compileCount(Compiler& compiler, Arguments arguments) {
    Term count = 0.0;
    Feed feed(compiler, 0,
              [&](const Term& one, const Term& /*included*/) { count = compiler.apply(Op::Add, count, one); });
    feed.convert = [&](const Term& entry, const QString& /*what*/) {
        return compiler.forEachChoice(entry, [](const Term& it) { return it.isBoolean() ? it : Term(!it.isEmpty()); });
    };
    feed.isCounting = true;
    feed.refuseAlone(CodeBuilder::Rolls::OfSeveralDice, QStringLiteral("count(d >= 8 for d in 10d10)"));
    feed.run(arguments);
    return count;
}

Term compileAverage(Compiler& compiler, Arguments arguments) {
    const Folded sum =
        fold(compiler, arguments, Op::Add, 0, Tr::tr("average(d for d in 3d6), or for the long-run average mean(3d6)"));
    return requireEntries(compiler, sum.count, 1, [&] { return compiler.apply(Op::Divide, sum.value, sum.count); });
}

Term compileMin(Compiler& compiler, Arguments arguments) {
    return extreme(compiler, arguments, Op::Min, largestNumber);
}

Term compileMax(Compiler& compiler, Arguments arguments) {
    return extreme(compiler, arguments, Op::Max, -largestNumber);
}

Term compileAny(Compiler& compiler, Arguments arguments) {
    return findTruth(compiler, arguments, true);
}

Term compileAll(Compiler& compiler, Arguments arguments) {
    return compiler.apply(Op::Not, findTruth(compiler, arguments, false));
}

Term compileLarge(Compiler& compiler, Arguments arguments) {
    constexpr int maxRank = 1000;
    const Term rankTerm = compiler.number(arguments.back());
    const double rank = rankTerm.known() ? rankTerm.known()->number() : 0;
    if (rank < 1 || rank > maxRank || rank != std::floor(rank))
        compiler.fail(Tr::tr("the rank must be a fixed whole number from 1 to %1").arg(maxRank));
    std::vector<Term> best(static_cast<std::size_t>(rank), -largestNumber);
    Term count = 0.0;
    Feed feed(compiler, -largestNumber, [&](const Term& number, const Term& included) {
        Term sinking = number;
        for (Term& held : best) {
            const Term higher = compiler.apply(Op::Max, held, sinking);
            sinking = compiler.apply(Op::Min, held, sinking);
            held = higher;
        }
        count = compiler.apply(Op::Add, count, included);
    });
    feed.refuseAlone(CodeBuilder::Rolls::Any, QStringLiteral("large(d for d in 4d6, 2)"));
    feed.run(arguments.first(arguments.size() - 1));
    return requireEntries(compiler, count, rank, [&] { return best.back(); });
}

} // namespace steelyard
