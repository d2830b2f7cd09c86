#include "model/project/typed_excel.h"

#include "model/base/tr.h"
#include "model/formula/lexer.h"
#include "model/project/cell_formula.h"
#include "model/project/drafts.h"
#include "model/project/editing.h"

#include <deque>

namespace steelyard {
namespace {

/// Null if there is none. The designer's own come first.
const FieldDef* fieldCalled(const Table& table, const QString& name) {
    const FieldDef* found = table.schema().field(FieldId(name));
    for (const FieldDef& def : found ? std::vector<FieldDef>() : table.schema().fields) {
        if ((!found || found->builtIn) &&
            (looseName(def.id.text()) == looseName(name) || looseName(def.label) == looseName(name)))
            found = table.schema().field(def.id);
    }
    return found;
}

/// Whether a formula would meet an empty value in the field, where a spreadsheet's has a blank.
bool hasGaps(const Table& table, const FieldDef& def) {
    return !def.emptyIsBlank && mayHoldCellFormula(def) &&
           std::ranges::any_of(table.records(), [&](const RecordPtr& it) { return table.value(*it, def).isEmpty(); });
}

/// Each column that a formula names as a sheet of its own, with no header.
class ColumnsAsSheets final : public Spreadsheet, public CellHomes {
public:
    ColumnsAsSheets(const Snapshot& snapshot, const Path& subject, QStringList parameters)
        : own(homeTableOf(snapshot, subject.table)),
          m_snapshot(snapshot),
          m_subject(subject),
          m_parameters(std::move(parameters)) {}

    const HomeTable own;

    /// Makes a sheet of each column that is named in it. Throws Failure.
    void takeRangesOf(ExcelNode& node) {
        if (node.kind != ExcelKind::TablePart) {
            for (ExcelNode& child : node.children)
                takeRangesOf(child);
            return;
        }
        if (std::ranges::count(node.children, QStringLiteral("#this row"), &ExcelNode::text) > 0)
            node.text.clear();
        // The designer can put the columns in any order, so none lie between two others.
        if (std::ranges::count_if(node.children, [](const ExcelNode& it) { return it.kind != ExcelKind::Name; }) != 1)
            throw Failure{ErrorKind::Mistake,
                          Tr::tr("name one column at a time, as in Table[Column]; XLOOKUP does what VLOOKUP does")};
        if (node.text.isEmpty())
            return;
        const auto table = std::ranges::find_if(m_snapshot.tables(), [&node](const auto& it) {
            return looseName(it->id().text()) == looseName(node.text) ||
                   looseName(it->schema().title()) == looseName(node.text);
        });
        if (table == m_snapshot.tables().end())
            throw noSuchTable(TableId(node.text));
        const QString& name = node.children.back().text;
        std::optional<HomeColumn> column = columnOf(**table, name);
        if (!column)
            throw Failure{ErrorKind::Mistake, unknownMemberCause(node.text, name)};
        column->table = &m_tables.try_emplace((*table)->id(), homeTableOf(m_snapshot, (*table)->id())).first->second;
        if (column->table->records.isEmpty())
            throw Failure{Tr::tr("%1 has no records yet").arg(node.text)};
        const int sheet = static_cast<int>(m_columns.size());
        m_columns.push_back(*column);
        node.text += u' ' + QString::number(sheet);
        m_named.push_back({node.text, CellArea{sheet, {}, CellPlace{extentOf(sheet).row - 1, 0}}, {name}, false});
    }

    std::optional<int> sheetNamed(const QString& /*name*/) const override { return std::nullopt; }
    const ExcelNode* definedName(const QString& /*name*/, int /*sheet*/) const override { return nullptr; }
    const std::vector<NamedTable>& namedTables() const override { return m_named; }
    CellPlace extentOf(int sheet) const override {
        return {sheet < 0 ? 0 : static_cast<int>(m_columns[sheet].table->records.size()), 1};
    }
    const ExcelNode* formulaAt(SheetCell /*cell*/) const override { return nullptr; }
    Data savedValueAt(SheetCell /*cell*/) const override { return {}; }

    CellHome homeOf(SheetCell cell) const override {
        const CellPlace extent = extentOf(cell.sheet);
        if (cell.place.row < 0 || cell.place.column < 0 || cell.place.row >= extent.row ||
            cell.place.column >= extent.column)
            return {};
        return {.kind = CellHome::Kind::InRecord, .column = &m_columns[cell.sheet], .number = cell.place.row + 1};
    }
    int lengthOfRun(SheetCell cell, bool isAcross) const override {
        return isAcross ? 1 : std::max(1, extentOf(cell.sheet).row - cell.place.row);
    }
    bool isTaken(const QString& name) const override {
        return m_snapshot.record(tables::constants, RecordId(name)) || isNamedFormula(name) ||
               m_snapshot.table(TableId(name)) || m_parameters.contains(name) ||
               rowNameShape(m_snapshot, m_subject.table, name);
    }
    bool isNamedFormula(const QString& name) const override {
        return m_snapshot.record(tables::formulas, RecordId(name)) != nullptr;
    }
    std::optional<Phrase> typedName(const QString& name) const override {
        const QString word = std::ranges::all_of(name.split(u'.'), isPlainName) ? name : idFromName(name);
        const QString text = isBareName(word) || word.contains(u'.') ? word : "this" + memberText(name);
        const Table* table = m_parameters.contains(name) ? nullptr : m_snapshot.table(m_subject.table);
        const FieldDef* def = table ? fieldCalled(*table, name) : nullptr;
        if (def && !def->builtIn && hasGaps(*table, *def))
            return Phrase::call("default", {text, "blank"}, ValueKind::Unknown | ValueKind::Blank);
        if (def && def->type == FieldType::Reference && !def->builtIn)
            return Phrase::call("title", {text}, ValueKind::Text);
        return Phrase{text, ValueKind::Unknown};
    }

private:
    std::optional<HomeColumn> columnOf(const Table& table, const QString& name) const {
        const FieldDef* def = fieldCalled(table, name);
        QString id = looseName(name) == fields::id.text() ? fields::id.text() : QString();
        for (const QString& ofRow : rowNames(m_snapshot, table.id())) {
            const QString title = m_snapshot.value({tables::stats, RecordId(ofRow), fields::name}).text();
            if ((!def || def->builtIn) && (looseName(ofRow) == looseName(name) || looseName(title) == looseName(name)))
                std::tie(id, def) = std::pair(ofRow, nullptr);
        }
        if (def ? def->isComposite() : id.isEmpty())
            return std::nullopt;
        id = def ? def->id.text() : id;
        HomeColumn column{.member = memberText(id), .keyField = id, .title = def ? def->title() : name};
        column.bare = "this" + column.member;
        const bool isText =
            def ? def->type == FieldType::Text || def->type == FieldType::Choice || def->type == FieldType::Reference
                : id == fields::id.text();
        column.kinds = isText ? ValueKinds(ValueKind::Text) : anyNumbers;
        if (def && (def->type == FieldType::Any || def->type == FieldType::Computed || def->type == FieldType::Variant))
            column.kinds |= ValueKind::Text;
        if (def && def->type == FieldType::Boolean)
            column.kinds = ValueKind::Boolean;
        if (def && def->type == FieldType::Reference)
            std::tie(column.before, column.after) = std::pair("title(", ")");
        else if (def && hasGaps(table, *def))
            std::tie(column.before, column.after) = std::pair("default(", ", blank)");
        if (def ? def->emptyIsBlank || !column.after.isEmpty() : !isText)
            column.kinds |= ValueKind::Blank;
        return column;
    }

    const Snapshot& m_snapshot;
    Path m_subject;
    QStringList m_parameters;
    std::map<TableId, HomeTable> m_tables;
    std::deque<HomeColumn> m_columns;
    std::vector<NamedTable> m_named;
};

} // namespace

Result<QString> translateTypedExcel(const Snapshot& snapshot, const FormulaSite& site, const QString& source) {
    Result<ExcelFormula> parsed = parseTypedExcel(source);
    if (!parsed)
        return parsed.error();
    ColumnsAsSheets sheets(snapshot, subjectOf(snapshot, site), parametersOf(snapshot, site));
    try {
        sheets.takeRangesOf(parsed->root);
    } catch (const Failure& failure) {
        return failure;
    }
    // It stands on no sheet, and in line with no row, so a range never narrows to one cell.
    const FormulaHome home{.cell = {-1, CellPlace{sheetRows, sheetColumns}}, .table = &sheets.own};
    const Result<Phrase> phrase = translateExcel(parsed->root, sheets, sheets, home);
    return phrase ? Result(phrase->text) : phrase.error();
}

HomeTable homeTableOf(const Snapshot& snapshot, const TableId& id) {
    const auto isGlobal = [&snapshot](const QString& name) {
        return snapshot.record(tables::constants, RecordId(name)) || snapshot.record(tables::formulas, RecordId(name));
    };
    HomeTable home{.id = id.text(), .ownNames = {"this"}, .isHidden = isGlobal(id.text())};
    const Table* table = snapshot.table(id);
    if (!table)
        return home;
    for (const RecordId& record : finishedRecords(table))
        home.records << record.text();
    for (const FieldDef& def : table->schema().fields) {
        if (isOwnFieldInScope(snapshot, {id}, def, {}))
            home.ownNames << def.id.text();
    }
    for (const FieldId& place : {fields::rowNumber, fields::above, fields::below})
        home.hasPlaces = home.hasPlaces && !table->schema().field(place) && !isGlobal(place.text()) &&
                         !snapshot.table(TableId(place.text()));
    return home;
}

} // namespace steelyard
