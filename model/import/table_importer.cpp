#include "model/import/table_importer.h"

#include "model/base/tr.h"
#include "model/import/type_guess.h"
#include "model/project/builtin_ids.h"
#include "model/project/cell_formula.h"
#include "model/project/completed_value.h"
#include "model/project/editing.h"
#include "model/project/value_check.h"
#include "model/project/value_text.h"
#include "model/simulation/evaluator.h"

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

/// An export holds what a formula gave. Where a file still says just that, the formula stays.
Data withFormulasKept(const Snapshot& snapshot, const Path& place, const Data& held, Data given) {
    if (given.isEmpty() || !hasCellFormulaInside(held))
        return given;
    if (isCellFormula(held)) {
        const auto result = Evaluator().valueAt(snapshot, place);
        return result && flatText(toData(result->value)) == flatText(given) ? held : given;
    }
    if (given.isList()) {
        Data::List entries = given.list();
        for (std::size_t i = 0; i < std::min(entries.size(), held.list().size()); ++i)
            entries[i] = withFormulasKept(snapshot, place.entry(i), held.list()[i], entries[i]);
        return entries;
    }
    for (const auto& [key, inner] : held.map()) {
        if (given.isMap() && hasCellFormulaInside(inner))
            given = given.with(key, withFormulasKept(snapshot, place / key, inner, given[key]));
    }
    return given;
}

} // namespace

Data withTypeFor(const Data& fields, const FieldDef& variant, const FileValue& value) {
    const auto fitting = std::ranges::find(variant.parts, guessType(value), &FieldDef::type);
    const bool isUsual = fitting == variant.parts.end() || fitting == variant.parts.begin() || value.isBlank();
    return isUsual || !fields[variant.selector.text()].isEmpty()
               ? fields
               : fields.with(variant.selector.text(), fitting->id.text());
}

Snapshot TableImporter::withBareRecords(const Snapshot& snapshot) const {
    const Table& table = *snapshot.table(m_report.table);
    const auto& columns = m_report.plans.columns;
    const qsizetype names =
        std::ranges::find(columns, QStringList{fields::name.text()}, &ColumnPlan::place) - columns.begin();
    ChangeSet changes;
    for (std::size_t i = 0; i < m_report.ids.size(); ++i) {
        const RecordId& id = m_report.ids[i];
        const QString name = m_source.valueAt(m_source.rows[i], names).text();
        if (!id.isEmpty() && !table.find(id))
            changes.push_back({m_report.table, nullptr,
                               makeRecord(id, table.nextOrder() + std::ssize(changes),
                                          Data().with(fields::name.text(), name.isEmpty() ? Data() : name))});
    }
    return snapshot.with(changes);
}

/// A stat that is made for a column is called what the column is.
RecordChange TableImporter::withColumnTitle(RecordChange made, LinkFinder& links) const {
    const Table& table = *links.snapshot().table(m_report.table);
    for (qsizetype column = 0; column < m_source.header.size(); ++column) {
        const QStringList& place = m_report.plans.columns[column].place;
        const FieldDef* map = place.size() == 2 ? defAt(table, place.first(1)) : nullptr;
        if (!map || map->keyTable != made.table || links.linkedId(made.table, place.back()) != made.id().text())
            continue;
        const auto [title, unit] = nameAndUnit(m_source.header[column]);
        if (m_source.columns[column].isUnnamed || title == made.id().text() ||
            title.startsWith(place.front() + u'.', Qt::CaseInsensitive))
            continue;
        const bool hasUnit = made.table == tables::stats && !unit.isEmpty();
        const Data fields = made.after->fields.with(fields::name.text(), hasUnit ? title : m_source.header[column]);
        made.after =
            makeRecord(made.id(), made.after->order, fields.with(fields::unit.text(), hasUnit ? unit : Data()));
        break;
    }
    return made;
}

Snapshot TableImporter::fill(const Snapshot& before, const Snapshot& prepared,
                             const std::function<void(double)>& progress) {
    const Table& table = *prepared.table(m_report.table);
    const std::vector<RecordId>& ids = m_report.ids;
    LinkFinder links(prepared);
    links.makesMissing = true;
    ChangeSet changes;
    qint64 nextOrder = table.nextOrder();
    for (int row = 0; row < std::ssize(ids); ++row) {
        if (row % 1024 == 0)
            progress(static_cast<double>(row) / static_cast<double>(ids.size()));
        if (ids[row].isEmpty())
            continue;
        m_rows.insert(ids[row], row);
        const RecordPtr old = table.share(ids[row]);
        const bool isNew = !before.record(m_report.table, ids[row]);
        Record record{ids[row], old ? old->order : nextOrder++, isNew ? Data::Map{} : old->fields};
        fillRecord(table, row, record, isNew, links);
        changes.push_back({m_report.table, old, makeRecord(record.id, record.order, record.fields)});
    }
    QStringList made;
    for (const RecordChange& change : links.made()) {
        if (change.table != m_report.table || !m_rows.contains(change.id())) {
            made << Path{change.table, change.id()}.text();
            changes.push_back(change.table == tables::itemKinds ? withImportedFields(change)
                                                                : withColumnTitle(change, links));
        }
    }
    if (!made.isEmpty())
        m_report.notes << Tr::tr("The file refers to these, so they are added: %1").arg(made.mid(0, 30).join(", "));
    Snapshot after = withInheritedValuesPinned(prepared.with(changes), links);
    for (auto row = m_rows.keyBegin(); row != m_rows.keyEnd(); ++row) {
        const Record* old = before.record(m_report.table, *row);
        if (!old)
            ++m_report.added;
        else
            ++(old->fields == after.record(m_report.table, *row)->fields ? m_report.unchanged : m_report.changed);
    }
    return after;
}

/// A record that agreed with its row by inheritance no longer does once the import has changed its parent.
Snapshot TableImporter::withInheritedValuesPinned(Snapshot snapshot, LinkFinder& links) {
    constexpr int longestChain = 100;
    for (int pass = 0; pass < longestChain; ++pass) {
        const Table& table = *snapshot.table(m_report.table);
        ChangeSet changes;
        for (const RecordPtr& old : table.records()) {
            if ((*old)[fields::basedOn].isEmpty() || !m_rows.contains(old->id))
                continue;
            Record record = *old;
            fillRecord(table, m_rows[old->id], record, false, links);
            if (record.fields != old->fields)
                changes.push_back(putRecord(table, record.id, record.fields));
        }
        if (changes.empty())
            break;
        snapshot = snapshot.with(changes);
    }
    return snapshot;
}

bool TableImporter::claim(const Problem& problem) {
    if (problem.place.table != m_report.table || !m_rows.contains(problem.place.record))
        return false;
    const QStringList place = QStringList{problem.place.field.text()} + problem.place.keys;
    const auto holds = [&](const ColumnPlan& it) {
        return !it.place.isEmpty() && place.mid(0, it.place.size()) == it.place;
    };
    const std::size_t column = std::ranges::find_if(m_report.plans.columns, holds) - m_report.plans.columns.begin();
    const int row = m_rows[problem.place.record];
    if (!m_faulty.contains({row, column}))
        m_report.faults.push_back({row, m_source.header.value(column, place.join(u'.')), problem.message});
    return true;
}

void TableImporter::fillRecord(const Table& table, int row, Record& record, bool isNew, LinkFinder& links) {
    // The commonest case by far, a new record of plain values, is built in one go.
    Data::Map plain = record.fields.map();
    plain.reserve(isNew ? m_source.rows[row].cells.size() : 0);
    std::vector<SourceCell> others;
    for (const SourceCell& cell : m_source.rows[row].cells) {
        const ColumnPlan& plan = m_report.plans.columns[cell.column];
        // A formula takes its place once all the inputs are there.
        if (plan.place.isEmpty() || isListEntry(table, plan.place) ||
            m_source.isUnknown(m_source.rows[row], cell.column) || m_source.isFormula(m_source.rows[row], cell.column))
            continue;
        if (!isNew || plan.place.size() > 1 || plan.def.type == FieldType::Variant)
            others.push_back(cell);
        else if (Data value = valueAt(row, cell, plan.def, links); !value.isEmpty())
            plain.emplace_back(plan.place.front(), std::move(value));
    }
    if (isNew && m_source.isLoose())
        plain.emplace_back("section", m_source.grid()->sheets[m_source.rows[row].loose.sheet].name);
    if (isNew)
        dropNeedlessEmptyLists(table.schema(), plain);
    plain.shrink_to_fit();
    record.fields = std::move(plain);
    // A constant's value is read by its type, which may come from another column.
    std::ranges::stable_partition(others, [this](const SourceCell& it) {
        return m_report.plans.columns[it.column].def.type != FieldType::Variant;
    });
    for (const SourceCell& cell : others)
        updateField(table, row, cell, record, isNew, links);
    gatherLists(table, row, record, links);
}

void TableImporter::gatherLists(const Table& table, int row, Record& record, LinkFinder& links) {
    std::map<QString, std::map<int, Data>> lists;
    for (const SourceCell& cell : m_source.rows[row].cells) {
        if (const ColumnPlan& plan = m_report.plans.columns[cell.column]; isListEntry(table, plan.place))
            lists[plan.place.front()][plan.place.back().toInt()] = valueAt(row, cell, plan.def, links);
    }
    for (const auto& [field, cells] : lists) {
        Data::List entries;
        for (const auto& cell : cells) {
            if (!cell.second.isEmpty())
                entries.push_back(cell.second);
        }
        if (entries != table.value(record, FieldId(field)).list())
            record.fields = record.fields.with(field, entries);
    }
}

void TableImporter::updateField(const Table& table, int row, const SourceCell& cell, Record& record, bool isNew,
                                LinkFinder& links) {
    const ColumnPlan& plan = m_report.plans.columns[cell.column];
    const FieldDef& field = *table.schema().field(FieldId(plan.place.front()));
    if (field.type == FieldType::Variant && isNew)
        record.fields = withTypeFor(record.fields, field, m_source.value(m_source.rows[row], cell));
    const std::optional<FieldDef> special =
        plan.def.type == FieldType::Variant ? std::optional(table.specialise(record, plan.def)) : std::nullopt;
    const FieldDef& def = special ? *special : plan.def;
    Data value = valueAt(row, cell, def, links);
    QStringList place = plan.place;
    if (place.size() > 1 && field.type == FieldType::Map && !value.isEmpty())
        place[1] = links.linkedId(field.keyTable, place[1]);
    Data now = table.value(record, field);
    for (const QString& key : place.mid(1))
        now = Data(now[key]);
    if (value.isEmpty() && now == cellFormula(emptyCellFormula))
        return;
    if (!m_source.formulas())
        value = withFormulasKept(links.snapshot(), {table.id(), record.id, field.id, place.mid(1)}, now, value);
    const bool isSameNumber = now.isNumber() && value.isNumber() && m_source.isGrid &&
                              flatText(Data::fromNumber(now.number())) == flatText(value);
    if (isNew ? value.isEmpty()
              : isSameNumber || completed(links.snapshot(), def, now) == completed(links.snapshot(), def, value))
        return;
    const Data old = record.fields;
    if (place.size() > 1 && field.type == FieldType::SubRecord)
        record.fields = record.fields.with(place.front(), table.value(record, field));
    if (place.size() == 1 || !value.isEmpty() || !record[field.id].isEmpty())
        record.fields = replacedAt(record.fields, place, value);
    if (value.isEmpty() && record.fields != old)
        m_report.cleared << Path{table.id(), record.id, field.id, place.mid(1)}.text();
}

Data TableImporter::valueAt(int row, const SourceCell& cell, const FieldDef& def, LinkFinder& links) {
    const FileValue given = m_source.value(m_source.rows[row], cell);
    const Result<Data> read = readCell(def, given, m_report.plans.columns[cell.column].marks);
    std::optional<QString> fault = read ? valueFault(def, *read) : read.error().text();
    if (!fault)
        return holdsLinks(def) ? links.linked(def, *read) : *read;
    const QString& heading = m_source.header[cell.column];
    if ((!read || read->isText()) && def.isNumeric() && !def.builtIn)
        *fault += ". " + Tr::tr("To keep it, make the column text (--type \"%1=text\")").arg(heading);
    if (!m_faulty.contains({row, cell.column}))
        m_report.faults.push_back({row, heading, *fault});
    m_faulty.insert({row, cell.column});
    return read ? *read : given.text();
}

/// A kind that lists no fields would hide the very values that came with it.
RecordChange TableImporter::withImportedFields(RecordChange kind) const {
    Data::List listed;
    for (const ColumnPlan& column : m_report.plans.columns) {
        if (column.def.byKind)
            listed.emplace_back(column.def.id.text());
    }
    kind.after =
        makeRecord(kind.id(), kind.after->order, kind.after->fields.with("fields", listed.empty() ? Data() : listed));
    return kind;
}

} // namespace steelyard
