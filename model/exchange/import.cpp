#include "model/exchange/import.h"

#include "model/analysis/problems.h"
#include "model/base/cancel.h"
#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/content/builtin_ids.h"
#include "model/content/value_check.h"
#include "model/exchange/cell_reading.h"
#include "model/exchange/game_data.h"
#include "model/exchange/links.h"
#include "model/exchange/output_block.h"
#include "model/exchange/type_guess.h"

#include <QFileInfo>

namespace steelyard {
namespace {

/// An export writes [] for a list that was never filled. It is worth storing only where it hides another list.
void dropNeedlessEmptyLists(const TableSchema& schema, Data::Map& values) {
    const auto isNeedless = [&](const auto& it) {
        const FieldDef* def =
            it.second.isList() && it.second.list().empty() ? schema.field(FieldId(it.first)) : nullptr;
        return def && def->type == FieldType::List && def->defaultValue.isEmpty();
    };
    if (std::ranges::count(values, fields::basedOn.text(), &Data::Map::value_type::first) == 0)
        std::erase_if(values, isNeedless);
}

/// A file of settings has a key for each constant, where a table of them would have a row.
SourceTable asConstants(const SourceTable& settings) {
    SourceTable table{settings.name, {fields::id.text(), fields::value.text()}, {}, false};
    for (const SourceRow& row : settings.rows) {
        for (qsizetype column = 1; column < settings.header.size(); ++column) {
            if (!row.isBlankAt(column))
                table.rows.push_back(
                    {row.line, {settings.header[column], row.cells[column]}, {{}, row.typedAt(column)}});
        }
    }
    return table;
}

/// Brings one table of a file into a project, in two steps: its fields and ids, and then its values. So the tables of
/// one file can refer to each other in any order.
class TableImporter {
public:
    TableImporter(const SourceTable& source, const TableImport& wanted, const ImportRequest& request)
        : report{wanted.source, wanted.table}, m_given(source), m_wanted(wanted), m_request(request) {
        if (wanted.table == tables::constants && source.isKeyed && !source.header.contains(fields::value.text()))
            m_settings = asConstants(source);
    }

    TableReport report;
    bool isBlocked = false; ///< By a fault that cannot be stored and flagged.

    const SourceTable& source() const { return m_settings ? *m_settings : m_given; }

    Snapshot prepare(const Snapshot& before) {
        report.faults = source().faults;
        report.notes = source().notes;
        const Result<Snapshot> shaped =
            source().header.isEmpty() && !report.faults.empty() ? before : withFields(before);
        if (!shaped)
            report.faults.push_back({.cause = shaped.error().message});
        isBlocked = !shaped || source().header.isEmpty();
        if (isBlocked)
            return before;
        findIds(*shaped->table(report.table));
        return m_request.tables.size() > 1 || refersToItself() ? withBareRecords(*shaped) : *shaped;
    }

    Snapshot fill(const Snapshot& before, const Snapshot& prepared, const std::function<void(double)>& progress) {
        const Table& table = *prepared.table(report.table);
        LinkFinder links(prepared);
        links.makesMissing = true;
        chooseMarks();
        ChangeSet changes;
        qint64 nextOrder = table.nextOrder();
        for (std::size_t index = 0; index < m_ids.size(); ++index) {
            if (index % 1024 == 0)
                progress(static_cast<double>(index) / static_cast<double>(m_ids.size()));
            if (m_ids[index].isEmpty())
                continue;
            const RecordPtr old = table.share(m_ids[index]);
            const bool isNew = !before.record(report.table, m_ids[index]);
            Record record{m_ids[index], old ? old->order : nextOrder++, old ? old->fields : Data::Map{}};
            fillRecord(table, source().rows[index], record, isNew, links);
            ++(isNew ? report.added : record.fields == old->fields ? report.unchanged : report.changed);
            changes.push_back({report.table, old, makeRecord(record.id, record.order, record.fields)});
        }
        QStringList made;
        for (const RecordChange& change : links.made()) {
            if (change.table != report.table || !m_lines.contains(change.id())) {
                made << Path{change.table, change.id()}.text();
                changes.push_back(change.table == tables::itemKinds ? withImportedFields(change) : change);
            }
        }
        if (!made.isEmpty())
            report.notes << Tr::tr("The file refers to these, so they are added: %1").arg(made.mid(0, 30).join(", "));
        return prepared.with(changes);
    }

    /// False if the problem does not lie in one of this table's rows.
    bool claim(const Problem& problem) {
        if (problem.place.table != report.table || !m_lines.contains(problem.place.record))
            return false;
        const QStringList place = QStringList{problem.place.field.text()} + problem.place.keys;
        const auto holds = [&](const ColumnPlan& it) {
            return !it.place.isEmpty() && place.mid(0, it.place.size()) == it.place;
        };
        const std::size_t column = std::ranges::find_if(report.plans.columns, holds) - report.plans.columns.begin();
        const int line = m_lines[problem.place.record];
        if (!m_faulty.contains({line, column}))
            report.faults.push_back({line, source().header.value(column, place.join(u'.')), problem.message});
        return true;
    }

private:
    Result<Snapshot> withFields(const Snapshot& before) {
        const Table* known = before.table(report.table);
        if (known && known->schema().group == TableGroup::Hidden)
            return noSuchTable(report.table);
        report.isNewTable = known == nullptr;
        const bool isNamedAfterSheet = idFromName(source().name) == report.table.text();
        Result<Snapshot> now =
            known ? before : addTable(before, report.table, isNamedAfterSheet ? source().name : QString());
        Result<ColumnPlans> plans = now ? planColumns(*now, source(), m_wanted) : now.error();
        if (!plans)
            return plans.error();
        report.plans = std::move(*plans);
        report.notes += report.plans.notes;
        for (const ColumnPlan& column : report.plans.columns) {
            if (now && column.use == ColumnUse::NewField)
                now = addField(*now, report.table, column.def);
            else if (now && column.isRetyped)
                now = changeField(*now, report.table, column.def);
        }
        return now;
    }

    bool refersToItself() const {
        return std::ranges::any_of(report.plans.columns,
                                   [this](const ColumnPlan& it) { return it.def.table == report.table; });
    }

    bool isTotalsRow(const SourceRow& row) const {
        static const QRegularExpression word(R"(\A(Total|TOTAL|Totals|Sum|SUM|Average|Итого|ИТОГО|Всего|Среднее):?\z)");
        return &row == &source().rows.back() && word.match(row.cells.front()).hasMatch();
    }

    bool isUnitsRow(const SourceRow& row) const {
        return &row == &source().rows.front() && row.cells.front().isEmpty() &&
               std::ranges::all_of(row.cells, [](const QString& it) {
                   return it.size() <= 8 && std::ranges::none_of(it, [](QChar c) { return c.isDigit(); });
               });
    }

    void findIds(const Table& table) {
        const qsizetype column = report.plans.idColumn;
        const QString& heading = source().header[column];
        QHash<QString, RecordId> byName;
        for (const RecordPtr& record : report.plans.makesIdsFromNames ? table.records() : std::vector<RecordPtr>())
            byName.insert(table.titleOf(*record), record->id);
        for (const SourceRow& row : source().rows) {
            const Data& typed = row.typedAt(column);
            const QString written = typed.isList() || typed.isMap() ? QString() : row.textAt(column);
            RecordId id(written);
            if (report.plans.makesIdsFromNames && !table.find(id) && !idFromName(written).isEmpty())
                id = byName.value(written, RecordId(idFromName(written)));
            if (source().isGrid && !table.find(id) && (isTotalsRow(row) || (id.isEmpty() && isUnitsRow(row)))) {
                report.notes << Tr::tr("Line %1 holds totals or units, and is left out.").arg(row.line);
                m_ids.emplace_back();
                continue;
            }
            const bool isRepeat = m_lines.contains(id);
            if (id.isEmpty() || isRepeat) {
                report.faults.push_back(
                    {row.line, heading,
                     isRepeat ? Tr::tr("the id \"%1\" was used before, at %2. If the ids are in another column, choose "
                                       "it (--id COLUMN)")
                                    .arg(id.text())
                                    .arg(m_lines[id])
                              : Tr::tr("the id is empty. If the ids are in another column, choose it (--id COLUMN)")});
                isBlocked = true;
                id = {};
            } else {
                m_lines.insert(id, row.line);
            }
            m_ids.push_back(id);
        }
    }

    Snapshot withBareRecords(const Snapshot& shaped) const {
        const Table& table = *shaped.table(report.table);
        const auto& columns = report.plans.columns;
        const std::size_t names =
            std::ranges::find(columns, QStringList{fields::name.text()}, &ColumnPlan::place) - columns.begin();
        ChangeSet changes;
        for (std::size_t i = 0; i < m_ids.size(); ++i) {
            const SourceRow& row = source().rows[i];
            const QString name = names == columns.size() ? QString() : row.textAt(names);
            if (!m_ids[i].isEmpty() && !table.find(m_ids[i])) {
                changes.push_back({report.table, nullptr,
                                   makeRecord(m_ids[i], table.nextOrder() + std::ssize(changes),
                                              Data().with(fields::name.text(), name.isEmpty() ? Data() : name))});
            }
        }
        return shaped.with(changes);
    }

    /// A column's own numbers decide its decimal mark, and failing that the whole table's.
    void chooseMarks() {
        DecimalMarks overall;
        for (qsizetype column = 0; column < source().header.size(); ++column) {
            const ColumnPlan& plan = report.plans.columns[column];
            const bool holdsNumbers =
                plan.use != ColumnUse::Skipped && plan.use != ColumnUse::Id && plan.def.type != FieldType::Text;
            m_marks.push_back(m_request.decimalMark ? DecimalMarks::only(*m_request.decimalMark)
                              : holdsNumbers        ? marksIn(source(), column)
                                                    : DecimalMarks());
            overall = {overall.comma || m_marks.back().comma, overall.point || m_marks.back().point};
        }
        std::ranges::replace_if(m_marks, [](DecimalMarks it) { return !it.comma && !it.point; }, overall);
    }

    void fillRecord(const Table& table, const SourceRow& row, Record& record, bool isNew, LinkFinder& links) {
        // The commonest case by far, a new record of plain values, is built in one go.
        Data::Map plain = record.fields.map();
        std::vector<qsizetype> others;
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            const ColumnPlan& plan = report.plans.columns[column];
            if (plan.place.isEmpty() || row.lacks(column) || (isNew && row.isBlankAt(column)))
                continue;
            if (!isNew || plan.place.size() > 1 || plan.def.type == FieldType::Variant ||
                (!record.fields.map().empty() && plan.def.id == fields::name))
                others.push_back(column);
            else if (Data value = valueAt(row, column, plan.def, links); !value.isEmpty())
                plain.emplace_back(plan.place.front(), std::move(value));
        }
        if (isNew)
            dropNeedlessEmptyLists(table.schema(), plain);
        record.fields = std::move(plain);
        // A constant's value is read by its type, which may come from another column.
        std::ranges::stable_partition(
            others, [this](qsizetype it) { return report.plans.columns[it].def.type != FieldType::Variant; });
        for (const qsizetype column : others)
            updateField(table, row, column, record, isNew, links);
    }

    void updateField(const Table& table, const SourceRow& row, qsizetype column, Record& record, bool isNew,
                     LinkFinder& links) {
        const ColumnPlan& plan = report.plans.columns[column];
        const FieldDef& field = *table.schema().field(FieldId(plan.place.front()));
        if (field.type == FieldType::Variant && isNew && record[field.selector].isEmpty()) {
            const FieldType type =
                guessField({.header = {{}}, .rows = {{0, {row.cells[column]}, {row.typedAt(column)}}}, .isGrid = false},
                           0)
                    .type;
            if (const auto fitting = std::ranges::find(field.parts, type, &FieldDef::type);
                fitting != field.parts.end() && fitting != field.parts.begin())
                record.fields = record.fields.with(field.selector.text(), fitting->id.text());
        }
        const FieldDef def = table.specialise(record, plan.def);
        const Data value = valueAt(row, column, def, links);
        QStringList place = plan.place;
        if (place.size() > 1 && field.type == FieldType::Map && !value.isEmpty())
            place[1] = links.linkedId(field.keyTable, place[1]);
        Data now = table.value(record, field);
        for (const QString& key : place.mid(1))
            now = Data(now[key]);
        const bool isSameNumber = now.isNumber() && value.isNumber() && source().isGrid &&
                                  flatText(Data::fromNumber(now.number())) == flatText(value);
        if (!isNew && (isSameNumber || completed(def, now) == completed(def, value)))
            return;
        if (place.size() > 1 && field.type == FieldType::SubRecord)
            record.fields = record.fields.with(place.front(), table.value(record, field));
        if (place.size() == 1 || !value.isEmpty() || !record[field.id].isEmpty())
            record.fields = replacedAt(record.fields, place, value);
    }

    Data valueAt(const SourceRow& row, qsizetype column, const FieldDef& def, LinkFinder& links) {
        const Result<Data> read = readCell(def, row.cells[column], row.typedAt(column), m_marks[column]);
        std::optional<QString> fault = read ? valueFault(def, *read) : read.error().message;
        if (!fault)
            return holdsLinks(def) ? links.linked(def, *read) : *read;
        const QString& heading = source().header[column];
        if (read && read->isText() && def.isNumeric() && !def.builtIn)
            *fault += ". " + Tr::tr("To keep it, make the column text (--type \"%1=text\")").arg(heading);
        report.faults.push_back({row.line, heading, *fault});
        m_faulty.insert({row.line, column});
        return read ? *read : row.cells[column];
    }

    /// A kind that lists no fields would hide the very values that came with it.
    RecordChange withImportedFields(RecordChange kind) const {
        Data::List listed;
        for (const ColumnPlan& column : report.plans.columns) {
            if (column.def.byKind)
                listed.emplace_back(column.def.id.text());
        }
        kind.after = makeRecord(kind.id(), kind.after->order,
                                kind.after->fields.with("fields", listed.empty() ? Data() : listed));
        return kind;
    }

    const SourceTable& m_given;
    std::optional<SourceTable> m_settings;
    const TableImport& m_wanted;
    const ImportRequest& m_request;
    std::vector<RecordId> m_ids; ///< For each row; empty where it has none of its own.
    QHash<RecordId, int> m_lines;
    std::vector<DecimalMarks> m_marks;
    QSet<std::pair<int, std::size_t>> m_faulty;
};

} // namespace

QString TableReport::summary() const {
    return Tr::tr("%1: %2 added, %3 changed, %4 unchanged").arg(table.text()).arg(added).arg(changed).arg(unchanged);
}

std::vector<TableImport> allTablesOf(const Snapshot& snapshot, const SourceFile& file) {
    std::vector<TableImport> imports;
    for (const SourceTable& table : file.tables)
        imports.push_back(
            {imports.size(),
             tableNamed(snapshot, table.name.isEmpty() ? QFileInfo(file.path).completeBaseName() : table.name)});
    return imports;
}

QString describeBadCell(const SourceTable& source, const BadCell& cell) {
    const QString sheet = source.name.isEmpty() ? QString() : source.name + ": ";
    if (cell.line == 0)
        return sheet + cell.cause;
    return sheet + (source.isGrid ? Tr::tr("line %1, column %2: %3") : Tr::tr("record %1, key %2: %3"))
                       .arg(QString::number(cell.line), cell.column, cell.cause);
}

ImportOutcome planImport(const Snapshot& snapshot, const SourceFile& file, const ImportRequest& request,
                         const Execution& execution) {
    std::vector<TableImporter> importers;
    Snapshot after = snapshot;
    for (const TableImport& wanted : request.tables)
        after = importers.emplace_back(file.tables[wanted.source], wanted, request).prepare(after);
    for (std::size_t i = 0; i < importers.size(); ++i) {
        const auto progress = [&](double share) {
            throwIfCancelled(execution.stop);
            if (execution.progress)
                execution.progress(0.2 +
                                   0.6 * (static_cast<double>(i) + share) / static_cast<double>(importers.size()));
        };
        if (!importers[i].report.plans.columns.empty() && after.table(importers[i].report.table))
            after = importers[i].fill(snapshot, after, progress);
    }
    QStringList elsewhere;
    for (const Problem& problem : findNewErrors(snapshot, after, execution.stop)) {
        if (std::ranges::none_of(importers, [&](TableImporter& it) { return it.claim(problem); }))
            elsewhere << problem.text();
    }
    ImportOutcome outcome{after};
    QStringList errors;
    for (TableImporter& importer : importers) {
        std::ranges::stable_sort(importer.report.faults, {}, &BadCell::line);
        for (QString& note : importer.report.notes)
            note.prepend(importers.size() > 1 ? importer.source().name + ": " : QString());
        for (const BadCell& cell :
             importer.isBlocked || !request.keepsFaults ? importer.report.faults : std::vector<BadCell>())
            errors << fileFailure(file.path, describeBadCell(importer.source(), cell)).message;
        outcome.tables.push_back(std::move(importer.report));
    }
    errors += request.keepsFaults ? QStringList() : elsewhere;
    if (!errors.isEmpty())
        outcome.after = refusalFor(errors);
    return outcome;
}

} // namespace steelyard
