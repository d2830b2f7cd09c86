#include "model/import/type_guess.h"

#include "model/base/json.h"
#include "model/formats/ini.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

constexpr qsizetype mostGroupFields = 40;
constexpr int deepestGuess = 12;

FieldDef fieldHolding(const Data::List& values, int depth);

FieldDef fieldHoldingMaps(const Data::List& maps, int depth) {
    QStringList keys;
    QHash<QString, Data::List> members;
    Data::List all;
    for (const Data& map : maps) {
        for (const auto& [key, value] : map.map()) {
            if (!members.contains(key))
                keys << key;
            members[key].push_back(value);
            all.push_back(value);
        }
    }
    if (keys.isEmpty() || keys.size() > mostGroupFields || members.contains({})) {
        // Keys whose values are of many kinds are still fields, unless there are very many.
        const FieldDef entry = fieldHolding(all, depth + 1);
        if (entry.type != FieldType::Any || keys.size() > 10 * mostGroupFields || members.contains({}))
            return {.type = FieldType::Map, .parts = {entry}};
    }
    FieldDef def{.type = FieldType::SubRecord};
    for (const QString& key : keys) {
        def.parts.push_back(fieldHolding(members[key], depth + 1));
        def.parts.back().id = FieldId(key);
    }
    return def;
}

FieldDef fieldHolding(const Data::List& values, int depth) {
    const auto all = [&values](auto fits) {
        return std::ranges::all_of(values, [&](const Data& it) { return it.isEmpty() || std::invoke(fits, it); });
    };
    if (all(&Data::isText) &&
        (all(&Data::isEmpty) || !all([](const Data& it) { return diceOf(it.text()) == it.text(); })))
        return {.type = FieldType::Text, .multiline = !all([](const Data& it) { return !it.text().contains(u'\n'); })};
    if (all(&Data::isNumber) || all(&Data::isBoolean))
        return {.type = all(&Data::isNumber) ? FieldType::Number : FieldType::Boolean};
    if (all([](const Data& it) { return it.isNumber() || (it.isText() && diceOf(it.text()) == it.text()); }))
        return {.type = FieldType::Formula};
    if (depth < deepestGuess && all(&Data::isMap))
        return fieldHoldingMaps(values, depth);
    if (depth == deepestGuess || !all(&Data::isList))
        return {.type = FieldType::Any};
    Data::List entries;
    const auto tellsMore = [&entries](const Data& it) {
        return entries.empty() || !it.isNumber() || !entries.back().isNumber();
    };
    for (const Data& list : values)
        std::ranges::copy_if(list.list(), std::back_inserter(entries), tellsMore);
    return {.type = FieldType::List, .parts = {fieldHolding(entries, depth + 1)}};
}

/// `1,2,3`, or `104,105`, whose groups are all alike where those of a large number would not be.
bool isCommaList(const QString& text) {
    static const QRegularExpression list(R"(\A(?:[1-9]\d\d(?:,[1-9]\d\d)+|-?\d+(?:, ?-?\d+){2,})\z)");
    static const QRegularExpression large(R"(\A-?(?:[1-9]\d?(?:,\d{3})+|[1-9]\d\d(?=.*,0)(?:,\d{3})+)\z)");
    return text.contains(u',') && list.match(text).hasMatch() && !large.match(text).hasMatch();
}

/// How many cells of a column look like each kind of value.
struct CellCensus {
    qsizetype filled = 0;
    qsizetype numbers = 0;
    qsizetype dice = 0;
    qsizetype flags = 0;
    qsizetype placeholders = 0;
    qsizetype commas = 0;
    qsizetype commaLists = 0;
    bool hasLongList = false;
    bool hasCode = false;
    bool hasLineBreak = false;
    Data::List structures;
    QStringList others;

    void add(const FileValue& value) {
        const QString whole = value.text();
        const QStringView text = withoutIniComment(whole);
        const auto isDigit = [](QChar c) { return c.isDigit(); };
        const bool isUntyped = value.typed.isEmpty();
        ++filled;
        hasLineBreak = hasLineBreak || text.contains(u'\n');
        if (isUntyped && isCommaList(whole)) {
            ++commaLists;
            hasLongList = hasLongList || whole.count(u',') > 1;
        }
        if (value.typed.isNumber() || (isUntyped && looksNumeric(text))) {
            ++numbers;
            commas += text.contains(u',') ? 1 : 0;
            return;
        }
        if (isPlaceholder(text)) {
            ++placeholders;
            return;
        }
        if (others.size() < 20 && !others.contains(whole))
            others << whole;
        if (diceOf(text))
            ++dice;
        else if (value.typed.isBoolean() || (isUntyped && text.size() <= 6 && booleanOf(text)))
            ++flags;
        else if (std::ranges::all_of(text, isDigit))
            hasCode = true;
        else if (const Result<Data> json =
                     text.startsWith(u'[') || text.startsWith(u'{') ? parseJson(text.toUtf8()) : Failure{})
            structures.push_back(*json);
    }

    FieldGuess guess() const {
        const qsizetype meant = filled - placeholders;
        const FieldDef text{.type = FieldType::Text, .multiline = hasLineBreak};
        if (hasLongList || (commaLists > 0 && commaLists >= commas))
            return {text, {}, true};
        if (meant > 0 && std::ssize(structures) == meant)
            return {fieldHolding(structures, 0)};
        if (meant > 0 && flags == meant)
            return {FieldDef{.type = FieldType::Boolean}};
        if (dice > 0 && dice + numbers == meant)
            return {FieldDef{.type = FieldType::Formula}};
        if (dice == 0 && !hasCode && 2 * numbers > meant)
            return {FieldDef{.type = FieldType::Number}, others, false, commas > 0};
        return {text};
    }
};

/// For values that state their types, or hold others.
FieldDef fieldHoldingTyped(const SourceTable& table, qsizetype column) {
    Data::List values;
    // YAML takes the name No for a no, which among other names it is not.
    bool areWords = true;
    table.allFilled(column, [&](const FileValue& value) {
        values.push_back(value.guessed());
        areWords = areWords && (values.back().isText() || (values.back().isBoolean() && value.text().size() <= 3));
        return true;
    });
    const FieldDef def = fieldHolding(values, 0);
    return def.type == FieldType::Any && areWords ? FieldDef{.type = FieldType::Text} : def;
}

} // namespace

FieldGuess guessField(const SourceTable& table, qsizetype column) {
    if (const QString unit = sharedUnit(table, column); !unit.isEmpty())
        return {FieldDef{.type = FieldType::Number, .unit = unit}};
    CellCensus census;
    const bool isAllTyped =
        !table.isGrid && table.allFilled(column, [](const FileValue& it) { return !it.typed.isEmpty(); });
    const bool isPlain = !isAllTyped && table.allFilled(column, [&census](const FileValue& value) {
        if (!value.isComposite())
            census.add(value);
        return !value.isComposite();
    });
    return isPlain ? census.guess() : FieldGuess{fieldHoldingTyped(table, column)};
}

FieldType guessType(const FileValue& value) {
    if (!value.typed.isEmpty() || value.isComposite())
        return fieldHolding({value.guessed()}, 0).type;
    CellCensus census;
    census.add(value);
    return census.guess().def.type;
}

QString sharedUnit(const SourceTable& table, qsizetype column) {
    QString unit;
    const bool isShared = table.allFilled(column, [&unit](const FileValue& value) {
        const QString text = value.written.text();
        if (!value.typed.isEmpty() || isPlaceholder(text))
            return value.typed.isEmpty();
        const QString own = unitOf(text);
        return !own.isEmpty() && own == (unit = unit.isEmpty() ? own : unit);
    });
    return isShared ? unit : QString();
}

DecimalMarks marksIn(const SourceTable& table, qsizetype column) {
    // Whoever writes 1.200 beside 950, or between semicolons, may well mean thousands.
    const qsizetype tellingDigits = table.grid() && table.grid()->options.separator == u';' ? 1 : 3;
    DecimalMarks marks;
    table.allFilled(column, [&](const FileValue& value) {
        marks.add(value);
        const QString text = value.written.text();
        marks.doubtsPoint = marks.doubtsPoint || (table.isGrid && text.size() >= tellingDigits && text.size() <= 3 &&
                                                  std::ranges::all_of(text, [](QChar c) { return c.isDigit(); }));
        return true;
    });
    return marks;
}

} // namespace steelyard
