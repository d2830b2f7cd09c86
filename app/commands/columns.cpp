#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/number_format.h"
#include "model/base/tr.h"
#include "model/export/profile.h"
#include "model/inspection/grid_columns.h"
#include "model/inspection/shown_values.h"
#include "model/project/builtin_ids.h"
#include "model/project/typed_formula.h"

namespace steelyard {

void runColumns(Invocation& call) {
    Writing writing(call);
    QString id;
    QString added;
    QString title;
    QString removed;
    QStringList formats;
    call.positional("TABLE", Tr::tr("The table's id"), id);
    call.option("--add", "FORMULA", Tr::tr("Show this for each record, such as sheet.attack or a win rate"), added);
    call.option("--title", "TEXT", Tr::tr("The added column's heading"), title);
    call.option("--remove", "COLUMN", Tr::tr("An added column, by its heading or its formula"), removed);
    call.options("--format", "COLUMN=FORMAT", Tr::tr("How its numbers are shown, such as 0.0% or #,##0"), formats);
    call.parse();
    const TableId table(id);
    if (added.isEmpty() && removed.isEmpty() && formats.isEmpty())
        refuse(Tr::tr("give --add, --remove or --format"));
    writing.apply(Tr::tr("Change the columns of %1").arg(id), [&](const Snapshot& before) -> Result<Snapshot> {
        Result<Snapshot> now = removed.isEmpty() ? before : removeExtraColumn(before, table, removed);
        if (now && !added.isEmpty())
            now = addExtraColumn(*now, table, {added, title});
        for (const QString& text : formats)
            now = now ? setColumnFormat(*now, table, text.section(u'=', 0, 0), text.section(u'=', 1)) : now;
        return now;
    });
}

void runTable(Invocation& call) {
    Reading reading(call);
    QString id;
    QStringList formulas;
    call.positional("TABLE", Tr::tr("The table's id"), id);
    call.positionals("COLUMN", Tr::tr("Fields or formulas; by default your own fields and the added columns"), formulas,
                     Need::Optional);
    call.parse();
    const Snapshot snapshot = reading.snapshot();
    const TableId table(id);
    if (!snapshot.table(table))
        reading.fail(noSuchTable(table).text());
    std::vector<ExtraColumn> columns;
    for (const QString& formula : formulas)
        columns.push_back(
            {reading.require(typedFormula(snapshot, {Path{table}, &extraColumnSite()}, formula)), formula});
    for (const FieldDef& def : formulas.isEmpty() ? snapshot.table(table)->schema().fields : std::vector<FieldDef>()) {
        if (!def.builtIn)
            columns.push_back({formulaFor(snapshot, table, {def.id.text()}), def.title()});
    }
    if (formulas.isEmpty())
        std::ranges::copy(extraColumns(snapshot, table), std::back_inserter(columns));

    std::vector<QStringList> rows{{fields::id.text()}};
    Data::List records;
    for (const RecordPtr& record : snapshot.table(table)->records()) {
        rows.push_back({record->id.text()});
        records.push_back(Data().with(fields::id.text(), record->id.text()));
    }
    Evaluator evaluator = reading.evaluator();
    for (const ExtraColumn& column : columns) {
        const QString& title = rows.front().emplace_back(column.title.isEmpty() ? column.formula : column.title);
        const QStringList place = ownPlace(snapshot, table, column.formula);
        const QString format = column.format.isEmpty()
                                   ? formatAt(snapshot, {table, {}, FieldId(place.value(0)), place.mid(1)})
                                   : column.format;
        std::size_t row = 0;
        for (const Result<Answer>& answer : extraColumnValues(evaluator, snapshot, table, column)) {
            if (!answer && answer.error().kind == ErrorKind::Mistake && !formulas.isEmpty())
                reading.fail(answer.error().text());
            records[row] = records[row].with(title, answer ? toData(answer->value) : Data());
            rows[++row] << (answer ? answerText(*answer, format).simplified() : Tr::tr("error"));
        }
    }
    if (reading.wantsJson())
        printJson(Data::Map{{"records", records}});
    else
        printTable(rows);
}

} // namespace steelyard
