#include "model/exchange/type_guess.h"

#include "model/base/json.h"
#include "model/exchange/cell_reading.h"
#include "model/exchange/ini.h"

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
    if (keys.isEmpty() || keys.size() > mostGroupFields || members.contains({}))
        return {.type = FieldType::Map, .parts = {fieldHolding(all, depth + 1)}};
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
    for (const Data& list : values)
        entries.insert(entries.end(), list.list().begin(), list.list().end());
    return {.type = FieldType::List, .parts = {fieldHolding(entries, depth + 1)}};
}

/// How many cells of a column look like each kind of value.
struct CellCensus {
    qsizetype filled = 0;
    qsizetype numbers = 0;
    qsizetype dice = 0;
    qsizetype flags = 0;
    qsizetype placeholders = 0;
    bool hasCode = false;
    bool hasLineBreak = false;
    Data::List structures;

    void add(const QString& whole, const Data& typed) {
        const QStringView text = withoutIniComment(whole);
        const auto isDigit = [](QChar c) { return c.isDigit(); };
        ++filled;
        if (typed.isNumber() || (typed.isEmpty() && looksNumeric(text)))
            ++numbers;
        else if (isPlaceholder(text))
            ++placeholders;
        else if (diceOf(text))
            ++dice;
        else if (typed.isBoolean() || (typed.isEmpty() && text.size() <= 6 && booleanOf(text)))
            ++flags;
        else if (std::ranges::all_of(text, isDigit))
            hasCode = true;
        else if (const Result<Data> json =
                     text.startsWith(u'[') || text.startsWith(u'{') ? parseJson(text.toUtf8()) : Failure{})
            structures.push_back(*json);
        hasLineBreak = hasLineBreak || text.contains(u'\n');
    }
};

} // namespace

FieldDef guessField(const SourceTable& table, qsizetype column) {
    if (const QString unit = sharedUnit(table, column); !unit.isEmpty())
        return {.type = FieldType::Number, .unit = unit};
    CellCensus census;
    Data::List typed;
    bool isAllTyped = !table.isGrid;
    for (const SourceRow& row : table.rows) {
        if (row.isBlankAt(column))
            continue;
        const Data& value = row.typedAt(column);
        isAllTyped = isAllTyped && !value.isEmpty();
        if (!table.isGrid)
            typed.push_back(value.isEmpty() ? guessedValue(row.cells[column]) : value);
        if (value.isList() || value.isMap())
            census.structures.push_back(value);
        else
            census.add(row.cells[column], value);
    }
    if (isAllTyped || (!table.isGrid && !census.structures.empty())) {
        // YAML takes the name No for a no, which among other names it is not.
        const FieldDef def = fieldHolding(typed, 0);
        const auto isWord = [column](const SourceRow& row) {
            const Data& value = row.typedAt(column);
            return value.isEmpty() || value.isText() ||
                   (value.isBoolean() && row.cells[column].size() <= 3 && !row.cells[column].isEmpty());
        };
        return def.type == FieldType::Any && std::ranges::all_of(table.rows, isWord) ? FieldDef{.type = FieldType::Text}
                                                                                     : def;
    }
    const qsizetype meant = census.filled - census.placeholders;
    if (meant > 0 && std::ssize(census.structures) == meant)
        return fieldHolding(census.structures, 0);
    if (meant > 0 && census.flags == meant)
        return {.type = FieldType::Boolean};
    if (census.dice > 0 && census.dice + census.numbers == meant)
        return {.type = FieldType::Formula};
    if (census.dice == 0 && !census.hasCode &&
        (table.isGrid ? 2 * census.numbers > meant : census.numbers == meant && meant > 0))
        return {.type = FieldType::Number};
    return {.type = FieldType::Text, .multiline = census.hasLineBreak};
}

} // namespace steelyard
