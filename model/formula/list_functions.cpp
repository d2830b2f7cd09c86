#include "model/base/tr.h"
#include "model/formula/aggregates.h"
#include "model/formula/list_object.h"
#include "model/formula/sheet_values.h"

#include <QSet>

namespace steelyard {
namespace {

Term listOf(std::vector<Term> entries) {
    for (Term& entry : entries) {
        if (entry.known())
            entry = entry.known()->untraced();
    }
    return makeObject<ListObject>(QStringLiteral("list(…)"), std::move(entries));
}

Term compileList(Compiler& compiler, Arguments arguments) {
    return listOf(entriesOf(compiler, arguments));
}

Term compileNumbers(Compiler& compiler, Arguments arguments) {
    std::vector<Term> entries = entriesOf(compiler, arguments);
    const auto isOther = [](const Term& it) { return !it.isNumeric() || it.isBoolean(); };
    // With a blank in their place, the largest of no numbers is 0.
    if (std::erase_if(entries, isOther) > 0 && entries.empty())
        entries.emplace_back(Value::blank());
    return listOf(std::move(entries));
}

Term compileUnique(Compiler& compiler, Arguments arguments) {
    std::vector<Term> entries = entriesOf(compiler, arguments);
    QSet<QString> seen;
    std::erase_if(entries, [&](const Term& it) {
        if (!it.known())
            compiler.fail(fixedNumberCause());
        const qsizetype before = seen.size();
        seen.insert(sheetText(*it.known()).toCaseFolded());
        return seen.size() == before;
    });
    return listOf(std::move(entries));
}

Term compileEntry(Compiler& compiler, Arguments arguments) {
    const std::vector<Term> entries = compiler.elements(compiler.collection(arguments[0]));
    const Term position = compiler.apply(Op::Trunc, compiler.apply(Op::Tidy, compiler.number(arguments[1])));
    const int count = static_cast<int>(entries.size());
    const int length = arguments.size() == 3 ? fixedInteger(compiler, arguments[2]) : count;
    return compiler.select(
        count, [&](int i) { return compiler.apply(Op::Equal, position, i + 1.0); },
        [&](int i) {
            if (i < count)
                return entries[i];
            const Term nearest = compiler.apply(Op::Min, compiler.apply(Op::Max, position, 1.0), length + 0.0);
            return compiler.choose(
                compiler.apply(Op::NotEqual, position, nearest),
                [&]() -> Term {
                    compiler.fail(Tr::tr("the number must be from 1 to %1").arg(length), ErrorKind::BadValue);
                },
                [] { return Term(Value::blank()); });
        });
}

/// Lowest first. Fails if there are fewer than `needed`.
std::vector<Term> sortedNumbers(Compiler& compiler, Arguments arguments, int needed = 1) {
    std::vector<Term> numbers = numbersOf(compiler, arguments);
    if (needed < 1 || std::ssize(numbers) < needed)
        compiler.fail(tooFewValuesCause(), ErrorKind::BadValue);
    if (std::ranges::all_of(numbers, [](const Term& it) { return it.known(); })) {
        std::ranges::sort(numbers, {}, [](const Term& it) { return it.known()->number(); });
        return numbers;
    }
    for (std::size_t end = 1; end < numbers.size(); ++end) {
        for (std::size_t i = end; i > 0; --i) {
            const Term lower = compiler.apply(Op::Min, numbers[i - 1], numbers[i]);
            numbers[i] = compiler.apply(Op::Max, numbers[i - 1], numbers[i]);
            numbers[i - 1] = lower;
        }
    }
    return numbers;
}

Term atShare(Compiler& compiler, const std::vector<Term>& sorted, double share) {
    if (share < 0 || share > 1)
        compiler.fail(Tr::tr("the share must be from 0 to 1"), ErrorKind::BadValue);
    const double place = share * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    if (place == std::floor(place))
        return sorted[below];
    const Term rise = compiler.apply(Op::Subtract, sorted[below + 1], sorted[below]);
    return compiler.apply(Op::Add, sorted[below], compiler.apply(Op::Multiply, rise, place - std::floor(place)));
}

Term compileMedian(Compiler& compiler, Arguments arguments) {
    return atShare(compiler, sortedNumbers(compiler, arguments), 0.5);
}

Term compilePercentile(Compiler& compiler, Arguments arguments) {
    const Term share = compiler.toNumber(fixedValue(compiler, arguments.back()), compiler.textOf(arguments.back()));
    return atShare(compiler, sortedNumbers(compiler, arguments.first(arguments.size() - 1)), share.known()->number());
}

Term compileSmall(Compiler& compiler, Arguments arguments) {
    const int rank = fixedInteger(compiler, arguments.back());
    return sortedNumbers(compiler, arguments.first(arguments.size() - 1), rank)[rank - 1];
}

Term compileCommonest(Compiler& compiler, Arguments arguments) {
    const std::vector<Term> numbers = numbersOf(compiler, arguments);
    std::map<double, int> counts;
    for (const Term& number : numbers) {
        if (!number.known())
            compiler.fail(fixedNumberCause());
        ++counts[number.known()->number()];
    }
    const auto countOf = [&counts](const Term& it) { return counts[it.known()->number()]; };
    const auto most = std::ranges::max_element(numbers, {}, countOf);
    if (most == numbers.end() || countOf(*most) < 2)
        compiler.fail(Tr::tr("no number is there twice"), ErrorKind::NotFound);
    return *most;
}

/// `lost` is 1 for a sample and 0 for a whole population.
Builtin spread(const char* name, int lost, bool isRooted) {
    return {name, "a, b, …", 1, anyNumber, BuiltinFamily::Aggregate, [=](Compiler& compiler, Arguments arguments) {
                const std::vector<Term> numbers = numbersOf(compiler, arguments);
                const auto count = static_cast<double>(numbers.size());
                if (count <= lost)
                    compiler.fail(tooFewValuesCause(), ErrorKind::BadValue);
                Term sum = 0.0;
                for (const Term& number : numbers)
                    sum = compiler.apply(Op::Add, sum, number);
                const Term mean = compiler.apply(Op::Divide, sum, count);
                Term squares = 0.0;
                for (const Term& number : numbers) {
                    const Term off = compiler.apply(Op::Subtract, number, mean);
                    squares = compiler.apply(Op::Add, squares, compiler.apply(Op::Multiply, off, off));
                }
                const Term variance = compiler.apply(Op::Divide, squares, count - lost);
                return isRooted ? compiler.apply(Op::Sqrt, variance) : variance;
            }};
}

} // namespace

std::vector<Builtin> listFunctions() {
    using enum BuiltinFamily;
    return {
        {"list", "a, b, …", 0, anyNumber, Aggregate, compileList},
        {"numbers", "a, b, …", 1, anyNumber, Aggregate, compileNumbers},
        {"unique", "a, b, …", 1, anyNumber, Aggregate, compileUnique},
        {"entry", "list, position, [length]", 2, 3, Plain, compileEntry},
        {"median", "a, b, …", 1, anyNumber, Aggregate, compileMedian},
        {"percentile", "x for r in list, share", 2, anyNumber, Aggregate, compilePercentile},
        {"small", "x for r in list, rank", 2, anyNumber, Aggregate, compileSmall},
        {"commonest", "a, b, …", 1, anyNumber, Aggregate, compileCommonest},
        spread("deviation", 1, true),
        spread("deviation_of_all", 0, true),
        spread("variance", 1, false),
        spread("variance_of_all", 0, false),
    };
}

} // namespace steelyard
