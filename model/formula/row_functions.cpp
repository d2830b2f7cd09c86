#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/formula/builtins.h"
#include "model/formula/sheet_values.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

enum class MatchWay { Exact, Last, Sorted, Descending, Below, Above };

MatchWay matchWayOf(Compiler& compiler, Arguments arguments, std::size_t index) {
    static const QStringList words{"exact", "last", "sorted", "descending", "below", "above"};
    const qsizetype way = index < arguments.size() ? words.indexOf(fixedValue(compiler, arguments[index]).text()) : 0;
    if (way < 0)
        compiler.fail(Tr::tr("\"%1\" is not one of: %2")
                          .arg(fixedValue(compiler, arguments[index]).text(), words.join(QStringLiteral(", "))));
    return static_cast<MatchWay>(way);
}

/// The keys that a look-up searches, as a spreadsheet does. One that fails is empty.
struct SearchedKeys : Summary {
    std::vector<Value> keys;
    std::vector<QString> ids;   ///< Of a table's rows.
    QHash<QString, int> firsts; ///< If they are many.

    static QString indexKey(const Value& key) {
        return QChar(key.isNumeric() ? u'#' : u'"') + sheetText(key).toCaseFolded();
    }

    void add(const Term& key) {
        if (key.object())
            keys.emplace_back(sheetText(*key.known()));
        else
            keys.push_back(key.known() ? key.known()->untraced() : Value());
    }

    void index() {
        for (int i = count() - 1; i >= 0; --i) {
            if (!keys[i].isEmpty())
                firsts.insert(indexKey(keys[i]), i);
        }
    }

    int count() const { return static_cast<int>(keys.size()); }

    /// -1 if there is none.
    int find(const Value& sought, MatchWay way) const {
        if (sought.isEmpty())
            return way == MatchWay::Exact || way == MatchWay::Last ? -1 : find(0.0, way);
        if (way == MatchWay::Sorted || way == MatchWay::Descending)
            return bisect(sought, way == MatchWay::Descending);
        if (way == MatchWay::Below || way == MatchWay::Above)
            return nearest(sought, way == MatchWay::Above);
        const bool isPattern = sought.isText() && hasWildcards(sought.text());
        if (!isPattern && way == MatchWay::Exact && !firsts.isEmpty())
            return firsts.value(indexKey(sought), -1);
        const QRegularExpression pattern = isPattern ? wildcardPattern(sought.text(), true) : QRegularExpression();
        for (int n = 0; n < count(); ++n) {
            const int i = way == MatchWay::Last ? count() - 1 - n : n;
            if (areOfOneKind(keys[i], sought) &&
                (isPattern ? keys[i].text().contains(pattern) : sheetOrder(keys[i], sought) == 0))
                return i;
        }
        return -1;
    }

private:
    /// It halves the range whether or not the keys are in order, so as to land where a spreadsheet does.
    int bisect(const Value& sought, bool isDescending) const {
        int found = -1;
        for (int low = 0, high = count() - 1; low <= high;) {
            const int middle = (low + high) / 2;
            int probe = middle;
            while (probe <= high && !areOfOneKind(keys[probe], sought))
                ++probe;
            const std::weak_ordering order =
                probe > high ? std::weak_ordering::equivalent : sheetOrder(keys[probe], sought);
            if (probe > high || (isDescending ? order < 0 : order > 0)) {
                high = middle - 1;
                continue;
            }
            if (found >= 0 && order != 0 && sheetOrder(keys[found], sought) == 0)
                break;
            found = probe;
            low = probe + 1;
        }
        return found;
    }

    int nearest(const Value& sought, bool isAbove) const {
        int found = -1;
        const auto isBefore = [isAbove](const Value& a, const Value& b) {
            return isAbove ? sheetOrder(a, b) > 0 : sheetOrder(a, b) < 0;
        };
        for (int i = 0; i < count(); ++i) {
            if (areOfOneKind(keys[i], sought) && !isBefore(sought, keys[i]) &&
                (found < 0 || isBefore(keys[found], keys[i])))
                found = i;
        }
        return found;
    }
};

/// A number that is not known yet is compared with each key in turn, nearest first.
Term selectByLiveKey(Compiler& compiler, const SearchedKeys& searched, const Term& key, MatchWay way,
                     const CodeBuilder::Branch& outcome) {
    std::vector<double> steps;
    for (const Value& each : searched.keys) {
        if (areOfOneKind(each, 0.0))
            steps.push_back(each.number());
    }
    Op op = way == MatchWay::Above || way == MatchWay::Descending ? Op::LessOrEqual : Op::GreaterOrEqual;
    op = way == MatchWay::Exact || way == MatchWay::Last ? Op::Equal : op;
    std::ranges::sort(steps, {}, [op](double it) { return op == Op::LessOrEqual ? it : -it; });
    const int count = static_cast<int>(steps.size());
    return compiler.select(
        count, [&](int i) { return compiler.apply(op, key, steps[i]); },
        [&](int i) { return outcome(i < count ? searched.find(steps[i], way) : -1); });
}

/// `found` of the position of the key, from 0.
Term searching(Compiler& compiler, const SearchedKeys& searched, const Term& key, MatchWay way, bool areIds,
               const CodeBuilder::Branch& found) {
    return compiler.forEachChoice(key, [&](const Term& sought) {
        const auto outcome = [&](int position) {
            if (position < 0)
                compiler.fail(sought.known() ? Tr::tr("the look-up finds no \"%1\"").arg(sheetText(*sought.known()))
                                             : Tr::tr("the look-up finds nothing"),
                              ErrorKind::NotFound);
            return found(position);
        };
        if (sought.live())
            return selectByLiveKey(compiler, searched, sought, way, outcome);
        // Ids are text, even where a game numbers its records.
        if (areIds)
            return outcome(searched.find(sought.isEmpty() ? Value() : Value(sought.known()->text()), way));
        return outcome(searched.find(sought.object() ? Value(sheetText(*sought.known())) : *sought.known(), way));
    });
}

Term compilePosition(Compiler& compiler, Arguments arguments) {
    SearchedKeys searched;
    for (const Term& entry : compiler.elements(compiler.collection(arguments[0])))
        searched.add(entry);
    const Term key = compiler.value(arguments[1]);
    return searching(compiler, searched, key, matchWayOf(compiler, arguments, 2), false,
                     [](int position) { return Term(position + 1.0); });
}

Term compileFindRow(Compiler& compiler, Arguments arguments) {
    const Term table = compiler.collection(arguments[0]);
    const QString field = fixedValue(compiler, arguments[1]).text();
    const Term key = compiler.value(arguments[2]);
    const bool isKept = table.object() && table.object()->keepsSummaries();
    const auto make = [&] {
        auto searched = std::make_shared<SearchedKeys>();
        compiler.unexplained([&] {
            for (const Term& row : compiler.elements(table)) {
                const Result<Term> cell =
                    compiler.attempt([&] { return compiler.settle(compiler.member(row, field)); });
                searched->add(cell ? *cell : Term());
                searched->ids.push_back(row.known() ? row.known()->text() : QString());
            }
            return Term();
        });
        if (isKept)
            searched->index();
        searched->size = searched->keys.size();
        return searched;
    };
    const std::shared_ptr<const SearchedKeys> searched =
        isKept ? std::static_pointer_cast<const SearchedKeys>(table.object()->summary("keys of " + field, make))
               : make();
    return searching(compiler, *searched, key, matchWayOf(compiler, arguments, 3), field == u"id",
                     [&](int position) { return compiler.member(table, searched->ids[position]); });
}

Term required(Compiler& compiler, std::optional<Term> term) {
    if (!term)
        compiler.fail(Tr::tr("a table or one of its records is needed here"));
    return std::move(*term);
}

Term compileRow(Compiler& compiler, Arguments arguments) {
    const Term table = compiler.collection(arguments[0]);
    const int number = fixedInteger(compiler, arguments[1]);
    return required(compiler, table.object() ? table.object()->row(compiler, number) : std::nullopt);
}

Term compileRows(Compiler& compiler, Arguments arguments) {
    const Term first = compiler.owner(arguments.front());
    const Term last = arguments.size() == 2 ? compiler.owner(arguments.back()) : first;
    if (!first.object() || !last.object())
        return required(compiler, {});
    return required(compiler, first.object()->rowsThrough(compiler, arguments.size() == 2 ? last.object() : nullptr));
}

Term compileColumn(Compiler& compiler, Arguments arguments) {
    const Term row = compiler.owner(arguments[0]);
    return compiler.forEachChoice(compiler.value(arguments[1]), [&](const Term& key) {
        const QString title = key.known() ? sheetText(*key.known()) : QString();
        return compiler.forEachChoice(row, [&](const Term& record) {
            const std::optional<Term> cell =
                record.object() ? record.object()->memberTitled(compiler, title) : std::nullopt;
            if (!cell)
                compiler.fail(Tr::tr("the look-up finds no \"%1\"").arg(title), ErrorKind::NotFound);
            return *cell;
        });
    });
}

Term compileTable(Compiler& compiler, Arguments arguments) {
    const QString id = fixedValue(compiler, arguments[0]).text();
    std::optional<Term> table = compiler.scope().lookUpTable(id);
    if (!table)
        compiler.fail(unknownNameCause(id));
    return std::move(*table);
}

} // namespace

std::vector<Builtin> rowFunctions() {
    using enum BuiltinFamily;
    return {
        {"find_row", R"(table, "key field", key, [way])", 3, 4, FindRow, compileFindRow},
        {"position", "list, key, [way]", 2, 3, Plain, compilePosition},
        {"row", "table, number", 2, 2, Row, compileRow},
        {"rows", "first, [last]", 1, 2, Rows, compileRows},
        {"column", "record, title", 2, 2, Plain, compileColumn},
        {"table", R"("id")", 1, 1, Table, compileTable},
    };
}

} // namespace steelyard
