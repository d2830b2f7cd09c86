#include "model/project/snapshot.h"

#include "model/base/tr.h"
#include "model/formula/compiler.h"
#include "model/project/builtin_ids.h"
#include "model/project/definition.h"
#include "model/project/field_builder.h"
#include "model/project/summary_store.h"

#include <atomic>

namespace steelyard {
namespace {

void diffTable(const TableId& id, const Table* from, const Table* to, ChangeSet& changes) {
    static const std::vector<RecordPtr> none;
    const std::vector<RecordPtr>& before = from ? from->records() : none;
    const std::vector<RecordPtr>& after = to ? to->records() : none;
    for (std::size_t i = 0; i < before.size(); ++i) {
        if (i < after.size() && before[i] == after[i])
            continue;
        RecordPtr now = to ? to->share(before[i]->id) : nullptr;
        if (!now || (now != before[i] && *now != *before[i]))
            changes.push_back({id, before[i], std::move(now)});
    }
    for (std::size_t i = 0; i < after.size(); ++i) {
        if ((i >= before.size() || before[i] != after[i]) && (!from || !from->find(after[i]->id)))
            changes.push_back({id, nullptr, after[i]});
    }
}

} // namespace

Snapshot::Snapshot() : m_shared(std::make_shared<Shared>()) {
    std::vector<TableSchema>& builtIn = m_shared->builtIn;
    builtIn = builtInTables();
    for (const TableId& id : {tables::definitions, tables::project})
        builtIn.push_back({.id = id, .group = TableGroup::Hidden, .builtIn = true});
    std::vector<TablePtr> tables;
    tables.reserve(builtIn.size());
    for (const TableSchema& schema : builtIn)
        tables.push_back(std::make_shared<const Table>(withCommonFields(schema)));
    setTables(std::move(tables));
}

void Snapshot::setTables(std::vector<TablePtr> tables, QHash<TableId, int> positions) {
    for (auto position = static_cast<int>(positions.size()); position < std::ssize(tables); ++position)
        positions.insert(tables[position]->id(), position);
    static std::atomic<std::int64_t> made = 0;
    m_content =
        std::make_shared<const Content>(std::move(tables), std::move(positions), std::make_shared<SummaryStore>(),
                                        std::make_shared<SummaryStore>(), ++made);
}

Snapshot::TablePtr Snapshot::share(const TableId& id) const {
    const int position = m_content->positions.value(id, -1);
    return position < 0 ? nullptr : m_content->tables[position];
}

const Table* Snapshot::builtIn(const TableId& id) const {
    const Table* found = table(id);
    return found && found->schema().builtIn ? found : nullptr;
}

const Record* Snapshot::record(const TableId& tableId, const RecordId& id) const {
    const Table* found = table(tableId);
    return found ? found->find(id) : nullptr;
}

/// A Cell whose definition has not been copied yet.
struct Snapshot::Place {
    const Table* table = nullptr;
    const Record* record = nullptr;
    const FieldDef* def = nullptr;
    std::shared_ptr<const FieldDef> madeDef; ///< Owns `def`, or what holds it, if the schema does not.
    Data value;
    Data own;
};

Result<Snapshot::Place> Snapshot::locate(const Path& path) const {
    Place place{table(path.table)};
    if (!place.table)
        return noSuchTable(path.table);
    place.record = place.table->find(path.record);
    if (!place.record && !path.record.isEmpty())
        return noSuchRecord(path.table, path.record);
    if (!place.record || path.field.isEmpty())
        return Failure{Tr::tr("%1 is not a field; write table.id.field").arg(path.text())};

    place.def = place.table->schema().field(path.field);
    place.own = (*place.record)[path.field];
    if (!place.def && (place.own.isEmpty() || !path.keys.isEmpty()))
        return Failure{unknownMemberCause(path.recordPath().text(), path.field.text())};
    // A field that the schema does not know can still be seen and cleared.
    if (!place.def || place.def->type == FieldType::Variant) {
        place.madeDef = std::make_shared<const FieldDef>(place.def ? place.table->specialise(*place.record, *place.def)
                                                                   : FieldDef{path.field, FieldType::Text});
        place.def = place.madeDef.get();
    }
    place.value = place.table->value(*place.record, path.field);

    for (qsizetype depth = 0; depth < path.keys.size(); ++depth) {
        const QString& key = path.keys[depth];
        const FieldDef* inner = place.def->inside(key);
        const bool isPosition = key.toUInt() >= 1 && key.toUInt() <= place.value.list().size() + 1;
        if (!inner || (place.def->type == FieldType::List && !isPosition))
            return Failure{
                unknownMemberCause(Path{path.table, path.record, path.field, path.keys.first(depth)}.text(), key)};
        const bool takesDefault = place.def->type == FieldType::SubRecord && place.value[key].isEmpty();
        place.value = Data(takesDefault ? inner->defaultValue : place.value[key]);
        place.def = inner;
        place.own = Data(place.own[key]);
    }
    return place;
}

Result<Cell> Snapshot::cell(const Path& path) const {
    const Result<Place> place = locate(path);
    if (!place)
        return place.error();
    return Cell{place->table, place->record, *place->def, place->value, !place->own.isEmpty()};
}

Data Snapshot::value(const Path& path) const {
    const Result<Place> place = locate(path);
    return place ? place->value : Data();
}

Data Snapshot::definition(const TableId& id) const {
    const Record* found = record(tables::definitions, RecordId(id.text()));
    return found ? found->fields : Data();
}

Data Snapshot::about() const {
    const Record* found = record(tables::project, aboutId());
    return found ? found->fields : Data();
}

std::vector<Snapshot::TablePtr> Snapshot::redefinedTables(const Table& definitions) const {
    std::vector<TableSchema> bases = m_shared->builtIn;
    for (const RecordPtr& definition : definitions.records()) {
        const TableId id(definition->id.text());
        const auto namesake = std::ranges::find(bases, id, &TableSchema::id);
        if (namesake == bases.end())
            bases.push_back({.id = id});
        else if (isOwnTableDefinition(definition->fields))
            *namesake = {.id = id};
    }
    // By id, because the text form has no order of tables to keep.
    std::ranges::sort(bases.begin() + std::ssize(m_shared->builtIn), bases.end(), std::less(), &TableSchema::id);

    std::vector<TablePtr> result;
    for (const TableSchema& base : bases) {
        const Record* stored = definitions.find(RecordId(base.id.text()));
        const Data now = stored ? stored->fields : Data();
        const auto old = std::ranges::find(tables(), base.id, &Table::id);
        if (old != tables().end() && now == definition(base.id)) {
            result.push_back(*old);
            continue;
        }
        // Editing and loading both refuse a faulty definition. Should one get here, its records are still kept.
        const Result<TableSchema> extended = extendSchema(base, now);
        Table table = old != tables().end() ? **old : Table({});
        table.setSchema(extended ? *extended : withCommonFields(base));
        result.push_back(std::make_shared<const Table>(std::move(table)));
    }
    return result;
}

Snapshot Snapshot::with(const ChangeSet& changes) const {
    QHash<TableId, std::vector<const RecordChange*>> byTable;
    for (const RecordChange& change : changes)
        byTable[change.table].push_back(&change);

    std::vector<TablePtr> result = tables();
    if (byTable.contains(tables::definitions)) {
        Table definitions = *table(tables::definitions);
        definitions.apply(byTable[tables::definitions]);
        result = redefinedTables(definitions);
    }
    for (TablePtr& entry : result) {
        if (const auto found = byTable.constFind(entry->id()); found != byTable.constEnd()) {
            auto changed = std::make_shared<Table>(*entry);
            changed->apply(*found);
            entry = std::move(changed);
        }
    }
    Snapshot next = *this;
    next.setTables(std::move(result),
                   byTable.contains(tables::definitions) ? QHash<TableId, int>() : m_content->positions);
    return next;
}

ChangeSet diff(const Snapshot& from, const Snapshot& to) {
    ChangeSet changes;
    for (const auto& table : from.tables()) {
        if (table.get() != to.table(table->id()))
            diffTable(table->id(), table.get(), to.table(table->id()), changes);
    }
    for (const auto& table : to.tables()) {
        if (!from.table(table->id()))
            diffTable(table->id(), nullptr, table.get(), changes);
    }
    return changes;
}

Failure noSuchTable(const TableId& table) {
    return Failure{Tr::tr("there is no table \"%1\"").arg(table.text())};
}

Failure noSuchField(const TableId& table, const FieldId& field) {
    return Failure{Tr::tr("there is no field \"%1\" in %2").arg(field.text(), table.text())};
}

Failure noSuchRecord(const TableId& table, const RecordId& record) {
    return Failure{Tr::tr("there is no \"%1\" in %2").arg(record.text(), table.text())};
}

} // namespace steelyard
