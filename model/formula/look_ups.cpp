#include "model/formula/look_ups.h"

#include "model/base/tr.h"
#include "model/formula/lexer.h"

namespace steelyard {
namespace {

/// The rows of a large table by their keys.
struct RowIndex : Summary {
    std::vector<QString> ids;
    QHash<QString, std::vector<int>> byKey;
    std::vector<std::pair<double, int>> inOrder;
    std::vector<int> unkeyed; ///< Their keys fail or roll, so they are always looked at.
};

/// The same for all values that may be equal.
QString looseKey(const Value& key) {
    const std::optional<double> number = key.spelledNumber();
    return number ? Value(*number + 0.0).text() : key.text();
}

struct LookUp {
    LookUp(Compiler& owner, Arguments arguments, bool numeric)
        : compiler(owner),
          source(compiler.collection(arguments[0])),
          keyField(compiler.value(arguments[1])),
          key(numeric ? compiler.number(arguments[2]) : compiler.value(arguments[2])),
          resultField(compiler.value(arguments[3])) {
        const Object* table = source.object();
        if (!table || !table->keepsSummaries() || !key.known() || !keyField.known() || !compiler.mayTakeShortCuts()) {
            rows = compiler.elements(source);
            return;
        }
        const QString question = (numeric ? "order by " : "index by ") + keyField.known()->text();
        const auto index =
            std::static_pointer_cast<const RowIndex>(table->summary(question, [&] { return indexed(numeric); }));
        for (const int row : candidates(*index, numeric))
            rows.push_back(compiler.member(source, index->ids[row]));
    }

    SummaryPtr indexed(bool numeric) const {
        auto index = std::make_shared<RowIndex>();
        const int resultsBefore = compiler.resultsRead;
        for (const Term& row : compiler.elements(source)) {
            const auto position = static_cast<int>(index->ids.size());
            index->ids.push_back(row.known()->text());
            const std::optional<Value> found =
                compiler.ifKnown([&] { return numeric ? numberIn(row, keyField) : cell(row, keyField); });
            if (!found)
                index->unkeyed.push_back(position);
            else if (numeric)
                index->inOrder.emplace_back(found->number(), position);
            else
                index->byKey[looseKey(*found)].push_back(position);
        }
        std::ranges::sort(index->inOrder);
        index->size = index->ids.size();
        index->isReusable = compiler.resultsRead == resultsBefore;
        return index;
    }

    /// The few rows among which the answer is the same as among all, in the table's order.
    std::vector<int> candidates(const RowIndex& index, bool numeric) const {
        std::vector<int> found = numeric ? std::vector<int>() : index.byKey.value(looseKey(*key.known()));
        if (numeric) {
            const auto above =
                std::ranges::upper_bound(index.inOrder, key.known()->number(), {}, &std::pair<double, int>::first);
            if (above != index.inOrder.begin())
                found.push_back(std::prev(above)->second);
            if (above != index.inOrder.end())
                found.push_back(above->second);
        }
        found.insert(found.end(), index.unkeyed.begin(), index.unkeyed.end());
        std::ranges::sort(found);
        return found;
    }

    int count() const { return static_cast<int>(rows.size()); }
    Term cell(const Term& row, const Term& field) const { return compiler.settle(compiler.member(row, field)); }

    Term numberIn(const Term& row, const Term& field) const {
        const Term term = cell(row, field);
        if (const std::optional<double> spelled =
                term.known() && !term.isNumeric() ? term.known()->spelledNumber() : std::nullopt)
            return *spelled;
        const QString name = field.known() ? memberText(field.known()->text()) : QString();
        return compiler.toNumber(term, (row.object() ? row.object()->path() : QString()) + name);
    }

    /// Orders the rows by rising key, and gives the keys.
    std::vector<double> sortRows() {
        std::vector<std::pair<double, Term>> keyed;
        for (const Term& row : rows) {
            const Term number = numberIn(row, keyField);
            if (!number.known())
                compiler.fail(Tr::tr("the keys of a look-up must be fixed numbers"));
            keyed.emplace_back(number.known()->number(), row);
        }
        std::ranges::stable_sort(keyed, {}, &std::pair<double, Term>::first);
        std::vector<double> keys;
        rows.clear();
        for (auto& [number, row] : keyed) {
            keys.push_back(number);
            rows.push_back(std::move(row));
        }
        return keys;
    }

    /// `outcome(i)` where row i is the first with a higher key.
    Term selectFirstAbove(const std::vector<double>& keys, const CodeBuilder::Branch& outcome) const {
        return compiler.select(count(), [&](int i) { return compiler.apply(Op::Less, key, keys[i]); }, outcome);
    }

    Compiler& compiler;
    Term source;
    std::vector<Term> rows;
    Term keyField;
    Term key;
    Term resultField;
};

} // namespace

Term compileLookUp(Compiler& compiler, Arguments arguments) {
    const LookUp table(compiler, arguments, false);
    return compiler.select(
        table.count(), [&](int i) { return compiler.equals(table.cell(table.rows[i], table.keyField), table.key); },
        [&](int i) { return i < table.count() ? table.cell(table.rows[i], table.resultField) : Term(); });
}

Term compileLookUpStep(Compiler& compiler, Arguments arguments) {
    LookUp table(compiler, arguments, true);
    return table.selectFirstAbove(table.sortRows(), [&](int above) {
        return above == 0 ? Term() : table.cell(table.rows[above - 1], table.resultField);
    });
}

Term compileInterpolate(Compiler& compiler, Arguments arguments) {
    LookUp table(compiler, arguments, true);
    const std::vector<double> keys = table.sortRows();
    if (keys.empty())
        compiler.fail(Tr::tr("the table has no rows to interpolate between"), ErrorKind::BadValue);
    return table.selectFirstAbove(keys, [&](int above) {
        Term low = table.numberIn(table.rows[std::max(above - 1, 0)], table.resultField);
        if (above == 0 || above == table.count())
            return low;
        const Term rise = compiler.apply(Op::Subtract, table.numberIn(table.rows[above], table.resultField), low);
        const Term along = compiler.apply(Op::Subtract, table.key, keys[above - 1]);
        const Term gain = compiler.apply(Op::Multiply, rise, along);
        return compiler.apply(Op::Add, low, compiler.apply(Op::Divide, gain, keys[above] - keys[above - 1]));
    });
}

} // namespace steelyard
