#include "model/import/import.h"

#include "model/base/cancel.h"
#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/checks/problems.h"
#include "model/import/table_importer.h"
#include "model/project/builtin_ids.h"
#include "model/project/cell_formula.h"

#include <deque>

namespace steelyard {
namespace {

const QString ownTableSuffix = QStringLiteral("_sheet");

/// Brings blocks into a project in two steps: their fields and ids, and then their values. So they can refer to each
/// other in any order.
class ImportRun {
public:
    ImportRun(const Snapshot& before, const SourceFiles& source, const ImportRequest& request,
              const Execution& execution)
        : m_before(before),
          m_after(before),
          m_source(source),
          m_request(request),
          m_execution(execution),
          m_reports(request.tables.size()) {}

    ImportOutcome run() {
        // Constants come last, when the tables whose names they must not take are known.
        for (const bool areConstants : {false, true}) {
            for (std::size_t i = 0; i < m_reports.size(); ++i) {
                if ((m_request.tables[i].table == tables::constants) == areConstants)
                    prepareOrReport(m_request.tables[i], m_reports[i]);
            }
        }
        std::deque<TableImporter> importers;
        for (std::size_t i = 0; i < m_reports.size(); ++i) {
            if (!m_reports[i].plans.columns.empty())
                m_after = importers.emplace_back(m_reports[i]).fill(m_before, m_after, [&](double share) {
                    advance(i, share);
                });
        }
        QStringList elsewhere;
        for (const Problem& problem : findNewErrors(m_before, m_after, m_execution.stop)) {
            // A workbook's formulas are yet to be renewed, and may then show the errors that the workbook has.
            const Result<Cell> cell = m_after.cell(problem.place);
            const auto isRenewed = [&](const TableReport& it) {
                return it.table == problem.place.table && it.source->formulas();
            };
            if (cell && !formulaBehind(cell->def, cell->value).isEmpty() && std::ranges::any_of(m_reports, isRenewed))
                continue;
            if (std::ranges::none_of(importers, [&](TableImporter& it) { return it.claim(problem); }))
                elsewhere << problem.text();
        }
        QStringList errors = finishReports();
        errors += m_request.keepsFaults ? QStringList() : elsewhere;
        FormulaReport formulas;
        if (errors.isEmpty())
            bringToLife(formulas);
        return {errors.isEmpty() ? Result(m_after) : refusalFor(errors), std::move(m_reports), std::move(formulas)};
    }

private:
    void prepareOrReport(const TableImport& wanted, TableReport& report) {
        report.table = wanted.table;
        if (const Result<void> status = prepare(wanted, report); !status)
            report.faults.push_back({.cause = status.error().text()});
        m_isBlocked = m_isBlocked || !report.faults.empty();
        if (wanted.decimalMark != u'.')
            std::ranges::copy(report.source->splitNumbers(), std::back_inserter(report.faults));
    }

    void bringToLife(FormulaReport& formulas) {
        std::map<QString, std::vector<PlacedBlock>> byFile;
        for (const TableReport& report : m_reports) {
            if (!report.source->grid() || report.source->grid()->kind != Grid::Kind::Workbook)
                continue;
            PlacedBlock& block =
                byFile[report.source->layout.file].emplace_back(report.source.get(), report.table, report.ids);
            for (const ColumnPlan& plan : report.plans.columns)
                block.places.push_back(
                    plan.use == ColumnUse::Id && plan.place.isEmpty() ? QStringList{fields::id.text()} : plan.place);
        }
        for (const auto& [file, blocks] : byFile) {
            m_after = withNumberFormats(m_after, blocks);
            if (!blocks.front().source->formulas())
                continue;
            m_after = inOrderOfRows(m_after, blocks);
            std::vector<FormulaCell> cells = translatedCells(m_after, blocks, m_execution.stop);
            m_after = withCheckedFormulas(m_after, blocks, cells, formulas, m_execution.stop);
        }
    }

    void advance(std::size_t table, double share) const {
        throwIfCancelled(m_execution.stop);
        if (m_execution.progress)
            m_execution.progress(0.2 +
                                 0.6 * (static_cast<double>(table) + share) / static_cast<double>(m_reports.size()));
    }

    Result<void> prepare(const TableImport& wanted, TableReport& report) {
        std::vector<const SourceTable*> others;
        for (const TableReport& other : m_reports) {
            if (other.source)
                others.push_back(other.source.get());
        }
        Result<SourceTable> read = tableOf(
            m_source, wanted.table == tables::constants ? asSettings(m_source, wanted.block) : wanted.block, others);
        report.source = std::make_shared<const SourceTable>(read ? std::move(*read) : SourceTable{wanted.block});
        if (!read)
            return read.error();
        const Table* known = m_after.table(report.table);
        if (known && known->schema().group == TableGroup::Hidden)
            return noSuchTable(report.table);
        const bool isNamedAfterBlock =
            QStringList{idFromName(wanted.block.name), idFromName(wanted.block.name) + ownTableSuffix}.contains(
                report.table.text());
        Result<Snapshot> now =
            known ? m_after : addTable(m_after, report.table, isNamedAfterBlock ? wanted.block.name : QString());
        Result<ColumnPlans> plans = now ? planColumns(*now, *report.source, wanted) : now.error();
        now = plans ? withPlannedFields(*now, report.table, *plans) : plans.error();
        if (!now)
            return now.error();
        report.plans = std::move(*plans);
        const Table& target = m_before.table(report.table) ? *m_before.table(report.table) : Table({});
        if (report.table == tables::constants && report.source->formulas())
            m_taken[report.table] += namesKeptFromConstants(*now);
        RowIds ids = idsOf(*report.source, report.plans.ids, target, m_taken[report.table]);
        report.ids = std::move(ids.ids);
        report.isNeedless = report.source->isLoose() && report.ids.empty();
        report.faults = std::move(ids.faults);
        report.notes = report.source->notes + report.plans.notes + ids.notes;
        const bool refersToItself = std::ranges::any_of(
            report.plans.columns, [&](const ColumnPlan& it) { return it.def.table == report.table; });
        m_after = m_reports.size() > 1 || refersToItself ? TableImporter(report).withBareRecords(*now) : *now;
        return {};
    }

    QStringList finishReports() {
        QStringList errors;
        QSet<QString> said;
        for (TableReport& report : m_reports) {
            const BlockLayout& block = report.source->layout;
            std::ranges::stable_sort(report.faults, {}, &BadCell::row);
            if (!report.cleared.isEmpty())
                report.notes << Tr::tr("Empty cells clear these values: %1")
                                    .arg(report.cleared.mid(0, 100).join(", ") +
                                         (report.cleared.size() > 100 ? "…" : ""));
            // What is said of a whole file is said once.
            for (const TableFile& file : report.source->files) {
                const Tree* tree = said.contains(file.name) ? nullptr : file.document->tree();
                for (const QString& note : tree ? tree->notes : QStringList())
                    report.notes << (block.spansFiles() ? file.name + ": " + note : note);
                said.insert(file.name);
            }
            for (QString& note : report.notes)
                note.prepend(m_reports.size() > 1 ? block.name + ": " : QString());
            const QString path = block.spansFiles() ? m_source.path : m_source.pathOf(block.file);
            for (const BadCell& cell : m_isBlocked || !m_request.keepsFaults ? report.faults : std::vector<BadCell>())
                errors << fileFailure(path, report.source->describe(cell)).text();
        }
        if (!m_reports.empty())
            m_reports.front().notes = m_source.notes + m_reports.front().notes;
        return errors;
    }

    const Snapshot& m_before;
    Snapshot m_after;
    const SourceFiles& m_source;
    const ImportRequest& m_request;
    const Execution& m_execution;
    std::vector<TableReport> m_reports;
    QHash<TableId, QSet<RecordId>> m_taken;
    bool m_isBlocked = false; ///< By a fault that cannot be stored and flagged.
};

/// A column may share its name with a built-in field and mean something else. That shows where most of its cells do
/// not fit, or in a table with no records yet, where several do not. Says whether it has found any.
bool avoidUnfitFields(const Snapshot& snapshot, const TableReport& report, TableImport& wanted) {
    constexpr qsizetype mostSlips = 2;
    QHash<QString, QSet<int>> badRows;
    for (const BadCell& cell : report.faults)
        badRows[cell.column].insert(cell.row);
    const Table* table = snapshot.table(report.table);
    const bool isUnused = !table || table->records().empty();
    bool hasFound = false;
    for (std::size_t column = 0; column < report.plans.columns.size(); ++column) {
        const ColumnPlan& plan = report.plans.columns[column];
        const QString& heading = report.source->header[static_cast<qsizetype>(column)];
        const qsizetype bad = badRows.value(heading).size();
        const bool isMostlyBad = 2 * bad > std::ssize(report.source->columns[column].filledRows);
        const bool isUnfit = isUnused ? isMostlyBad || bad > mostSlips || (bad > 0 && !report.source->isGrid)
                                      : isMostlyBad && bad > mostSlips;
        if (wanted.columns.contains(heading) || plan.def.type == FieldType::Variant)
            continue;
        // A workbook with formulas is the design itself, so whatever it holds is meant.
        const bool isMeant = bad > 0 && report.source->formulas() && (isUnused || plan.use == ColumnUse::NewField);
        if ((isUnfit || isMeant) && plan.use == ColumnUse::Field && plan.def.builtIn)
            hasFound = wanted.columns[heading].avoidsBuiltIn = true;
        else if (isMeant && plan.use == ColumnUse::NewField)
            hasFound = wanted.columns[heading].keepsCells = true;
    }
    return hasFound;
}

/// A sheet named Stats or Charts is rarely our table of that name, unless it has that table's columns.
bool isMerelyNamedAlike(const Snapshot& snapshot, const SourceFiles& source, const BlockLayout& block,
                        const TableId& id) {
    const Table* table = snapshot.builtIn(id);
    const Grid* grid = block.spansFiles() ? nullptr : source.documents.at(block.file)->grid();
    if (!table || table->schema().group == TableGroup::Content || !grid || !grid->formulas())
        return false;
    const Result<SourceTable> read = tableOf(source, block);
    const PlaceFinder places(snapshot, *table);
    const auto isKnown = [&](const QString& it) { return it == fields::id.text() || !places.placeNamed(it).isEmpty(); };
    return read && (std::ranges::count_if(read->header, isKnown) < 2 ||
                    4 * std::ranges::count_if(read->header, isKnown) < 3 * read->header.size());
}

/// With a block for the cells of each workbook that lie in no other.
ImportRequest withLooseCells(const SourceFiles& source, ImportRequest request) {
    for (const auto& [name, document] : source.documents) {
        if (!document->grid() || !document->grid()->formulas())
            continue;
        BlockLayout block{
            .name = Tr::tr("Single cells"), .file = name, .arrangement = Arrangement::Cells, .holdsSettings = true};
        for (const GridSheet& sheet : document->grid()->sheets) {
            const auto isThere = [&, &name = name](const BlockLayout& it) {
                return !it.isOptional && it.file == name && it.area.sheet == sheet.name;
            };
            if (!request.isPartial && std::ranges::none_of(request.leftOut, isThere))
                block.path << sheet.name;
        }
        request.tables.push_back({block, tables::constants});
    }
    return request;
}

} // namespace

QString TableReport::summary() const {
    const QString counts =
        Tr::tr("%1: %2 added, %3 changed, %4 unchanged").arg(table.text()).arg(added).arg(changed).arg(unchanged);
    return cleared.isEmpty() ? counts
                             : counts + "; " +
                                   Tr::tr("cleared by empty cells: %1")
                                       .arg(cleared.mid(0, 5).join(", ") + (cleared.size() > 5 ? "…" : ""));
}

std::vector<TableImport> proposeTables(const Snapshot& snapshot, const SourceFiles& source,
                                       const std::vector<BlockLayout>& blocks) {
    std::vector<TableImport> imports(blocks.size());
    QSet<QString> taken;
    for (const bool optional : {false, true}) {
        for (std::size_t i = 0; i < blocks.size(); ++i) {
            if (blocks[i].isOptional != optional)
                continue;
            QString wanted =
                blocks[i].holdsSettings ? tables::constants.text() : tableNamed(snapshot, blocks[i].name).text();
            if (!blocks[i].holdsSettings && isMerelyNamedAlike(snapshot, source, blocks[i], TableId(wanted)))
                wanted += ownTableSuffix;
            QString id = wanted;
            for (int number = 2; taken.contains(id.toCaseFolded()) && !blocks[i].holdsSettings; ++number)
                id = wanted + u'_' + QString::number(number);
            taken.insert(id.toCaseFolded());
            imports[i] = {blocks[i], TableId(id)};
        }
    }
    return imports;
}

ImportOutcome planImport(const Snapshot& snapshot, const SourceFiles& source, const ImportRequest& request,
                         const Execution& execution) {
    const ImportRequest first = withLooseCells(source, request);
    ImportRequest second = first;
    {
        ImportOutcome outcome = ImportRun(snapshot, source, first, execution).run();
        bool hasUnfit = false;
        for (std::size_t i = 0; i < outcome.tables.size(); ++i)
            hasUnfit = avoidUnfitFields(snapshot, outcome.tables[i], second.tables[i]) || hasUnfit;
        if (!hasUnfit)
            return outcome;
    }
    return ImportRun(snapshot, source, second, execution).run();
}

} // namespace steelyard
