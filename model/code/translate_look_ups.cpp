// Look-ups, as loops through a table that the file carries.

#include "model/code/translator.h"

#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/code/structures.h"
#include "model/formula/sheet_values.h"

namespace steelyard::code {
namespace {

class Search {
public:
    Search(Translator& translator, Expr rows, QString keyField)
        : m_t(translator), m_rows(m_t.held("rows", std::move(rows))), m_keyField(std::move(keyField)) {
        if (m_rows.type.element->isNumeric() && !m_keyField.isEmpty())
            throw Failure(Tr::tr("a table or a list is needed here"));
    }

    Expr keyOf(const Expr& row) const { return m_keyField.isEmpty() ? row : cell(row, m_keyField); }

    Expr cell(Expr row, const QString& field) const {
        row.mayBeEmpty = false;
        return m_t.member(std::move(row), field);
    }

    /// Text counts if it spells a number, as ids do.
    Expr numberIn(Expr value) const {
        const ScopedValue unguarded(m_t.guard, {});
        return value.type.isText() ? helper("number_of", numberType, {std::move(value)})
                                   : m_t.toNumber(std::move(value));
    }

    /// Empty if there is none.
    Expr first(const std::function<Expr(const Expr& row)>& matches) const {
        Variable* found = none("found");
        m_t.forEach("row", m_rows, [&](const Expr& row) {
            m_t.when(matches(row), [&] {
                m_t.assign(found, row);
                m_t.add({Statement::Form::Break});
            });
        });
        return valueOf(found);
    }

    /// The row whose key has that `relation` to the one sought, and is nearest. `beats` settles ties.
    Expr nearest(const QString& name, const Expr& sought, Op relation, Op beats) const {
        Variable* found = none(name);
        m_t.forEach("row", m_rows, [&](const Expr& row) {
            const Expr key = m_t.held("key", numberIn(keyOf(row)));
            const Expr isNearer = m_t.anyOf([&] { return emptiness(valueOf(found)); },
                                            [&] { return operation(beats, key, numberIn(keyOf(valueOf(found)))); });
            m_t.when(both(operation(relation, key, sought), isNearer), [&] { m_t.assign(found, row); });
        });
        return valueOf(found);
    }

    Expr resultIn(const Expr& row, const QString& field) const {
        return m_t.choose([&] { return negation(emptiness(row)); }, [&] { return cell(row, field); },
                          [] { return literal({}, {}); });
    }

private:
    Variable* none(const QString& name) const { return m_t.declare(name, literal({}, *m_rows.type.element)); }

    Translator& m_t;
    Expr m_rows;
    QString m_keyField;
};

Expr translateLookUpKind(Translator& t, const QString& name, Arguments arguments) {
    const Search search(t, t.collection(arguments[0]), t.fixed(arguments[1]).text());
    const Expr key = t.held("sought", name == u"lookup" ? t.value(arguments[2]) : t.number(arguments[2]));
    const QString field = t.fixed(arguments[3]).text();
    if (name == u"lookup")
        return search.resultIn(search.first([&](const Expr& row) { return t.equals(search.keyOf(row), key); }), field);
    const Expr below = search.nearest("below", key, Op::LessOrEqual, Op::GreaterOrEqual);
    if (name == u"lookup_step")
        return search.resultIn(below, field);
    const Expr above = search.nearest("above", key, Op::Greater, Op::Less);
    const auto at = [&](const Expr& row) { return search.numberIn(search.cell(row, field)); };
    const auto between = [&] {
        return t.glue("low + (high - low) * (sought - from) / (to - from)",
                      {{"low", t.held("low", at(below))},
                       {"high", at(above)},
                       {"sought", key},
                       {"from", t.held("from", search.numberIn(search.keyOf(below)))},
                       {"to", search.numberIn(search.keyOf(above))}});
    };
    return t.select(
        2, [&](int i) { return emptiness(i == 0 ? below : above); },
        [&](int i) { return i == 2 ? between() : at(i == 0 ? above : below); });
}

/// The keys of a spreadsheet's look-up must be fixed, as a table's are.
std::vector<Value> keysOf(Translator& t, const Expr& rows, const QString& field) {
    if (!rows.known)
        cannotExport(Tr::tr("the code can search only a table or a fixed list"));
    Compiler compiler;
    std::vector<Value> keys;
    for (const Term& row : compiler.elements(*rows.known)) {
        Expr entry = literal(row.known()->text(), *rows.type.element);
        entry.known = row;
        entry.path = row.object() ? row.object()->path() : QString();
        const std::optional<Term> key = field.isEmpty() ? row : t.member(std::move(entry), field).known;
        keys.push_back(key && key->known() ? *key->known() : Value());
    }
    return keys;
}

/// The position that `find_row` or `position` finds, from 1, or 0. The keys go into the file as a list of their own.
Expr searchedPosition(Translator& t, const Expr& rows, const QString& field, const Node& keyNode, const QString& way) {
    const std::vector<Value> keys = keysOf(t, rows, field);
    Expr sought = t.value(keyNode);
    const bool isText = !sought.type.isNumeric() || field == u"id";
    const bool isExact = way == u"exact" || way == u"last";
    if (!sought.type.recordTable().isEmpty() && field != u"id")
        cannotExport(Tr::tr("it compares a record by its name"));
    if ((isText && !isExact) || sought.type.isFlag())
        cannotExport(Tr::tr("the code can search for the nearest only among numbers"));
    Data::List listed;
    Data::List positions;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (!areOfOneKind(keys[i], isText ? Value(QString()) : Value(0.0)))
            continue;
        listed.push_back(isText ? Data(sheetText(keys[i]).toLower())
                                : Data::fromNumber(applyArithmetic(Op::Tidy, keys[i].number(), 0)));
        positions.emplace_back(static_cast<int>(i) + 1);
    }
    const bool isInOrder = std::ranges::is_sorted(
        listed, {}, [&way](const Data& it) { return way == u"descending" ? -it.number() : it.number(); });
    if ((way == u"sorted" || way == u"descending") && !isInOrder)
        cannotExport(Tr::tr("it looks for the nearest key, but the keys are not sorted"));
    const auto constant = [&](const QString& what, const Type& element, const Data::List& values) {
        Expr list{Expr::Form::Constant, Type::listOf(element)};
        list.constant =
            &t.library().constant({(rows.path + u' ' + field + u' ' + what).simplified(), {}, list.type, values});
        return list;
    };
    const Expr key = t.held("sought", isText ? helper("lower", textType, {t.toText(std::move(sought))})
                                             : operation(Op::Tidy, t.toNumber(std::move(sought))));
    Variable* found = t.declare("found", numberLiteral(0));
    Variable* index = t.declare("index", numberLiteral(0));
    const Expr all = constant("keys", isText ? textType : numberType, listed);
    t.forEach("key", all, [&](const Expr& each) {
        t.assign(index, operation(Op::Add, valueOf(index), numberLiteral(1)));
        const bool looksUp = way == u"above" || way == u"descending";
        const Op beyond = looksUp ? Op::GreaterOrEqual : Op::LessOrEqual;
        Expr takes = operation(isExact ? Op::Equal : beyond, each, key);
        const Expr isFirst = operation(Op::Equal, valueOf(found));
        if (way == u"exact")
            takes = both(isFirst, takes);
        if (way == u"above" || way == u"below") {
            const Expr best = helper("entry", numberType, {all, valueOf(found)});
            takes = both(takes, either(isFirst, operation(looksUp ? Op::Less : Op::Greater, each, best)));
        }
        t.when(takes, [&] { t.assign(found, valueOf(index)); });
    });
    if (t.guard.failed && listed.empty())
        cannotCatch(t.textOf(keyNode));
    t.when(operation(Op::Equal, valueOf(found)), [&] {
        if (t.guard.failed) {
            t.assign(t.guard.failed, literal(true, flagType));
            t.assign(found, numberLiteral(1));
        } else {
            t.failure("the look-up finds nothing");
        }
    });
    if (listed.size() == keys.size())
        return valueOf(found);
    return helper("entry", numberType, {constant("positions", numberType, positions), valueOf(found)});
}

Expr wholeNumber(Translator& t, const Node& node) {
    Expr number = t.number(node);
    const std::optional<double> known = number.knownNumber();
    return known && *known == std::floor(*known) ? number
                                                 : operation(Op::Trunc, operation(Op::Tidy, std::move(number)));
}

} // namespace

std::optional<Expr> translateLookUp(Translator& t, const QString& name, Arguments arguments) {
    const auto wayAt = [&](std::size_t i) { return i < arguments.size() ? t.fixed(arguments[i]).text() : "exact"; };
    if (name == u"lookup" || name == u"lookup_step" || name == u"interpolate")
        return translateLookUpKind(t, name, arguments);
    if (name == u"position")
        return searchedPosition(t, t.collection(arguments[0]), {}, arguments[1], wayAt(2));
    if (name != u"find_row" && name != u"row" && name != u"entry")
        return std::nullopt;
    const Expr rows = t.held("rows", t.collection(arguments[0]));
    if (rows.type.element->kind == Kind::Nothing || rows.type.element->emptyIsBlank)
        return std::nullopt;
    const Expr position = name == u"find_row"
                              ? searchedPosition(t, rows, t.fixed(arguments[1]).text(), arguments[2], wayAt(3))
                              : wholeNumber(t, arguments[1]);
    // Past a table's ends, and in a list that is given a length, formulas find blanks.
    if (name == u"row" || (name == u"entry" && arguments.size() == 3))
        return std::nullopt;
    return helper("entry", *rows.type.element, {rows, position});
}

} // namespace steelyard::code
