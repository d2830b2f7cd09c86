#include "model/formula/look_ups.h"

#include "model/base/tr.h"
#include "model/formula/lexer.h"

namespace steelyard {
namespace {

struct LookUp {
    LookUp(Compiler& owner, Arguments arguments, bool numeric)
        : compiler(owner),
          rows(compiler.elements(compiler.value(arguments[0]))),
          keyField(compiler.value(arguments[1])),
          key(numeric ? compiler.number(arguments[2]) : compiler.value(arguments[2])),
          resultField(compiler.value(arguments[3])) {}

    int count() const { return static_cast<int>(rows.size()); }
    Term cell(const Term& row, const Term& field) const { return compiler.settle(compiler.member(row, field)); }

    Term numberIn(const Term& row, const Term& field) const {
        const Term term = cell(row, field);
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
