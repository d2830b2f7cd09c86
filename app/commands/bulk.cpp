#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/tr.h"
#include "model/import/grid_edits.h"
#include "model/import/record_condition.h"
#include "model/project/typed_formula.h"
#include "model/project/value_text.h"

namespace steelyard {
namespace {

std::vector<Path> chosenRecords(const Snapshot& snapshot, const TableId& table, const QString& condition) {
    const std::vector<bool> isChosen = require(recordsWhere(snapshot, table, condition.isEmpty() ? "true" : condition));
    std::vector<Path> records;
    for (std::size_t i = 0; i < isChosen.size(); ++i) {
        if (isChosen[i])
            records.push_back({table, snapshot.table(table)->records()[i]->id});
    }
    return records;
}

class SearchOptions {
public:
    explicit SearchOptions(Invocation& call) {
        call.option("--table", "ID", Tr::tr("Only this table"), table);
        call.flag("--case", Tr::tr("Tell upper from lower case"), m_search.matchesCase);
        call.flag("--whole", Tr::tr("Only values that are nothing but the text"), m_search.matchesWholeCell);
    }

    QString table;

    TextSearch searchFor(const Snapshot& snapshot, const QString& text) const {
        if (!table.isEmpty() && !snapshot.table(TableId(table)))
            refuse(noSuchTable(TableId(table)).text());
        return {text, TableId(table), m_search.matchesCase, m_search.matchesWholeCell};
    }

private:
    TextSearch m_search;
};

} // namespace

void runBulk(Invocation& call) {
    Writing writing(call);
    QString columnText;
    QString change;
    QString condition;
    QString rounding = "none";
    bool fills = false;
    call.positional("COLUMN", Tr::tr("table.field, or table.field.key"), columnText);
    call.positional("CHANGE", Tr::tr("Such as \"* 1.15\", \"+ 10%\", or a formula of x and the record's fields"),
                    change);
    call.option("--where", "CONDITION", Tr::tr("Only the records for which this holds"), condition);
    call.option("--round", "nearest|down|up", Tr::tr("Round the results to whole numbers"), rounding);
    call.flag("--fill", Tr::tr("CHANGE is the value that every cell gets"), fills);
    writing.guardAgainstErrors(call);
    call.parse();
    const auto way = choiceNamed<Rounding>(
        "--round", rounding,
        {{"none", Rounding::None}, {"nearest", Rounding::Nearest}, {"down", Rounding::Down}, {"up", Rounding::Up}});
    const Path column = require(parsePath(columnText));
    writing.apply(columnText + u' ' + change, [&](const Snapshot& now) -> Result<Snapshot> {
        std::vector<Path> cells = chosenRecords(now, column.table, condition);
        std::vector<std::pair<Path, Data>> filled;
        for (Path& cell : cells) {
            cell = cell / column.record;
            for (const QString& key :
                 column.field.isEmpty() ? QStringList() : QStringList{column.field.text()} + column.keys)
                cell = cell / key;
            if (fills)
                filled.emplace_back(cell, require(typedValue(now, cell, require(now.cell(cell)).def, change)));
        }
        return fills ? setValues(now, filled) : changeNumbers(now, cells, change, way);
    });
}

void runFind(Invocation& call) {
    Reading reading(call);
    QString text;
    QString condition;
    call.positional("TEXT", Tr::tr("What to look for in ids and values"), text, Need::Optional);
    call.option("--where", "CONDITION", Tr::tr("Instead, the records of --table for which this holds"), condition);
    const SearchOptions options(call);
    call.parse();
    if (text.isEmpty() == condition.isEmpty() || (!condition.isEmpty() && options.table.isEmpty()))
        refuse(Tr::tr("give a TEXT, or both --table and --where"));
    const Snapshot snapshot = reading.snapshot();
    Data::List found;
    for (const Path& place : text.isEmpty() ? chosenRecords(snapshot, TableId(options.table), condition)
                                            : findText(snapshot, options.searchFor(snapshot, text))) {
        found.emplace_back(place.text());
        if (!reading.wantsJson())
            printLine(place.field.isEmpty() ? place.text()
                                            : place.text() + u'\t' + valueText(snapshot.value(place)).simplified());
    }
    if (reading.wantsJson())
        printJson(Data::Map{{"places", found}});
}

void runReplace(Invocation& call) {
    Writing writing(call);
    QString text;
    QString replacement;
    call.positional("TEXT", Tr::tr("What to look for in values"), text);
    call.positional("NEW", Tr::tr("What to put in its place"), replacement);
    const SearchOptions options(call);
    writing.guardAgainstErrors(call);
    call.parse();
    writing.apply(Tr::tr("Replace %1 with %2").arg(text, replacement), [&](const Snapshot& now) {
        const TextSearch search = options.searchFor(now, text);
        return replaceText(now, search, replacement, findText(now, search));
    });
}

} // namespace steelyard
