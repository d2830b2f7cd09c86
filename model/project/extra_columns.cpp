#include "model/project/extra_columns.h"

#include "model/base/tr.h"
#include "model/project/name_advice.h"
#include "model/project/typed_formula.h"

namespace steelyard {
namespace {

Snapshot withExtraColumns(const Snapshot& snapshot, const TableId& table, const std::vector<ExtraColumn>& columns) {
    const auto unlessEmpty = [](const QString& text) { return text.isEmpty() ? Data() : text; };
    Data::List entries;
    for (const ExtraColumn& column : columns)
        entries.push_back(Data()
                              .with("formula", column.formula)
                              .with("title", unlessEmpty(column.title))
                              .with("format", unlessEmpty(column.format)));
    return withDefinition(snapshot, table,
                          snapshot.definition(table).with("columns", entries.empty() ? Data() : entries));
}

} // namespace

const FieldDef& extraColumnSite() {
    static const FieldDef site{.type = FieldType::Formula, .readsResults = true};
    return site;
}

std::vector<ExtraColumn> extraColumns(const Snapshot& snapshot, const TableId& table) {
    const Data entries = snapshot.definition(table)[u"columns"];
    std::vector<ExtraColumn> columns;
    for (const Data& entry : entries.list())
        columns.push_back({entry[u"formula"].text(), entry[u"title"].text(), entry[u"format"].text()});
    return columns;
}

Result<Snapshot> addExtraColumn(const Snapshot& snapshot, const TableId& table, ExtraColumn column) {
    if (!snapshot.table(table))
        return noSuchTable(table);
    const FormulaSite site{Path{table}, &extraColumnSite()};
    const Result<QString> formula = typedFormula(snapshot, site, column.formula);
    if (!formula)
        return formula.error();
    if (const std::vector<Failure> errors = formulaErrors(snapshot, site, *formula); !errors.empty())
        return Failure{errors.front().cause};
    column.formula = *formula;
    std::vector<ExtraColumn> columns = extraColumns(snapshot, table);
    const auto same = std::ranges::find(columns, column.formula, &ExtraColumn::formula);
    (same == columns.end() ? columns.emplace_back() : *same) = column;
    return withExtraColumns(snapshot, table, columns);
}

Result<Snapshot> removeExtraColumn(const Snapshot& snapshot, const TableId& table, const QString& name) {
    std::vector<ExtraColumn> columns = extraColumns(snapshot, table);
    if (std::erase_if(columns, [&name](const ExtraColumn& it) { return it.formula == name || it.title == name; }) == 0)
        return Failure{Tr::tr("%1 has no added column \"%2\"").arg(table.text(), name)};
    return withExtraColumns(snapshot, table, columns);
}

} // namespace steelyard
