#include "model/project/editing.h"

#include "model/base/tr.h"
#include "model/formula/lexer.h"
#include "model/project/builtin_ids.h"
#include "model/project/definition.h"
#include "model/project/intended.h"
#include "model/project/typed_formula.h"
#include "model/project/value_check.h"
#include "model/project/value_text.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

/// Like replacedAt(), but makes the lists that are missing on the way.
Data replacedInField(const FieldDef& def, const Data& container, const QStringList& keys, const Data& value) {
    if (keys.isEmpty())
        return value;
    const QString& key = keys.front();
    const bool isList = def.type == FieldType::List;
    const Data inner = replacedInField(*def.inside(key), container[key], keys.mid(1), value);
    Data result = replacedAt(isList ? Data(container.list()) : Data(container.map()), {key}, inner);
    return def.type == FieldType::Map && result.map().empty() ? Data() : result;
}

Data fieldsWith(const Table& table, const Record& record, const Path& path, const Data& value) {
    if (path.keys.isEmpty())
        return record.fields.with(path.field.text(), value);
    // A map inherits key by key, so only the entry that is edited is copied from the parent. Anything else is
    // inherited as a whole.
    const FieldDef def = table.specialise(record, *table.schema().field(path.field));
    const Data whole = table.value(record, path.field);
    Data start = whole;
    if (def.type == FieldType::Map) {
        start = table.inheritedValue(record, def).isEmpty() ? whole : record[path.field];
        if (path.keys.size() > 1)
            start = start.with(path.keys.front(), whole[path.keys.front()]);
    }
    const Data updated = replacedInField(def, start, path.keys, value);
    const bool hidesOtherValue = !record[fields::basedOn].isEmpty() || !def.defaultValue.isEmpty();
    const bool isDropped = updated.isList() && updated.list().empty() && !hidesOtherValue;
    return record.fields.with(path.field.text(), isDropped ? Data() : updated);
}

RecordChange putDefinition(const Snapshot& snapshot, const TableId& table, const Data& definition) {
    const Table& definitions = *snapshot.table(tables::definitions);
    const RecordId id(table.text());
    if (definition.map().empty() && snapshot.table(table)->schema().builtIn)
        return {tables::definitions, definitions.share(id), nullptr};
    return putRecord(definitions, id, definition);
}

RecordChange putFieldList(const Snapshot& snapshot, const TableId& table, Data::List list) {
    return putDefinition(snapshot, table,
                         snapshot.definition(table).with("fields", list.empty() ? Data() : Data(std::move(list))));
}

Result<void> checkDefinition(const Snapshot& snapshot, const FieldDef& def) {
    if (const Result<FieldDef> readable = fieldFromData(fieldToData(def)); !readable)
        return readable.error();
    if (const std::optional<QString> fault = valueFault(def, def.defaultValue))
        return Failure{Tr::tr("the default: %1").arg(*fault)};
    for (const TableId& table : {def.table, def.keyTable}) {
        if (!table.isEmpty() && !snapshot.table(table))
            return noSuchTable(table);
    }
    for (const FieldDef& part : def.parts) {
        if (Result<void> status = checkDefinition(snapshot, part); !status)
            return status;
    }
    return {};
}

void removeLinkedKeys(const Snapshot& snapshot, const TableId& table, const FieldId& field, ChangeSet& changes) {
    const Table* profiles = snapshot.builtIn(tables::exports);
    const auto namesField = [&field](const Data& key) {
        return key[u"value"].text() == field.text() || key[u"value"].text() == "this" + memberText(field.text());
    };
    for (const RecordPtr& profile : profiles ? profiles->records() : std::vector<RecordPtr>()) {
        Data::List parts = profile->fields[u"parts"].list();
        for (Data& part : parts) {
            Data::List keys = part[u"keys"].list();
            if (!part[u"block"].isEmpty() && part[u"table"].text() == table.text() &&
                std::erase_if(keys, namesField) > 0)
                part = part.with("keys", keys);
        }
        if (parts != profile->fields[u"parts"].list())
            changes.push_back(putRecord(*profiles, profile->id, profile->fields.with("parts", parts)));
    }
}

/// Each part of the value that does not fit is read again by its new type, where that helps.
Data converted(const FieldDef& def, const Data& value) {
    if (valueFault(def, value)) {
        const Data read = parseValue(def, valueText(value));
        return !read.isEmpty() && !valueFault(def, read) ? read : value;
    }
    if (def.type == FieldType::List && value.isList()) {
        Data::List entries;
        for (const Data& entry : value.list())
            entries.push_back(converted(def.element(), entry));
        return entries;
    }
    if (!def.isComposite() || !value.isMap())
        return value;
    Data::Map entries = value.map();
    for (auto& [key, entry] : entries) {
        if (const FieldDef* inner = def.inside(key))
            entry = converted(*inner, entry);
    }
    return entries;
}

} // namespace

Data replacedAt(const Data& container, const QStringList& keys, const Data& value) {
    if (keys.isEmpty())
        return value;
    Data inner = replacedAt(container[keys.front()], keys.mid(1), value);
    if (!container.isList())
        return container.with(keys.front(), std::move(inner));
    Data::List entries = container.list();
    const std::size_t index = keys.front().toUInt() - 1;
    if (index >= entries.size() && !inner.isEmpty())
        entries.push_back(std::move(inner));
    else if (!inner.isEmpty())
        entries[index] = std::move(inner);
    else if (index < entries.size())
        entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(index));
    return entries;
}

RecordChange putRecord(const Table& table, const RecordId& id, const Data& fields) {
    RecordPtr before = table.share(id);
    const qint64 order = before ? before->order : table.nextOrder();
    return {table.id(), std::move(before), makeRecord(id, order, fields)};
}

Result<Snapshot> setValue(const Snapshot& snapshot, const Path& path, const Data& value) {
    return setValues(snapshot, {{path, value}});
}

Result<Snapshot> setValues(const Snapshot& snapshot, const std::vector<std::pair<Path, Data>>& values) {
    ChangeSet changes;
    QHash<std::pair<TableId, RecordId>, std::size_t> positions;
    for (const auto& [path, value] : values) {
        const Result<Cell> target = snapshot.cell(path);
        if (!target)
            return target.error();
        if (target->def.type == FieldType::Computed)
            return Failure{Tr::tr("%1 is computed; change the field's formula instead").arg(path.text())};
        const std::size_t position =
            *positions.insert({path.table, path.record}, positions.value({path.table, path.record}, changes.size()));
        if (position == changes.size())
            changes.push_back(putRecord(*target->table, path.record, target->record->fields));
        RecordPtr& record = changes[position].after;
        record = makeRecord(record->id, record->order, fieldsWith(*target->table, *record, path, value));
    }
    return snapshot.with(changes);
}

Result<Snapshot> setText(const Snapshot& snapshot, const Path& path, const QString& text) {
    const Result<Cell> cell = snapshot.cell(path);
    if (!cell)
        return cell.error();
    const Result<Data> value = typedValue(snapshot, path, cell->def, text);
    return value ? setValue(snapshot, path, *value) : Failure{path.text() + ": " + value.error().cause};
}

Snapshot setAbout(const Snapshot& snapshot, const FieldId& field, const Data& value) {
    const Data about = snapshot.about().with(field.text(), value);
    return snapshot.with({putRecord(*snapshot.table(tables::project), Snapshot::aboutId(), about)});
}

Result<void> checkNewRecordId(const Snapshot& snapshot, const TableId& table, const RecordId& id) {
    if (!snapshot.table(table))
        return noSuchTable(table);
    if (id.isEmpty())
        return Failure{Tr::tr("an id cannot be empty")};
    if (snapshot.record(table, id))
        return Failure{Tr::tr("there is already a \"%1\" in %2").arg(id.text(), table.text())};
    return {};
}

Result<Snapshot> addRecord(const Snapshot& snapshot, const TableId& table, const RecordId& id, const Data& fields) {
    if (const Result<void> status = checkNewRecordId(snapshot, table, id); !status)
        return status.error();
    return snapshot.with({putRecord(*snapshot.table(table), id, fields)});
}

Result<Snapshot> removeRecords(const Snapshot& snapshot, const TableId& table, const std::vector<RecordId>& ids) {
    if (!snapshot.table(table))
        return noSuchTable(table);
    ChangeSet changes;
    QSet<RecordId> seen;
    for (const RecordId& id : ids) {
        RecordPtr record = snapshot.table(table)->share(id);
        if (!record)
            return noSuchRecord(table, id);
        if (!seen.contains(id))
            changes.push_back({table, std::move(record), nullptr});
        seen.insert(id);
    }
    Snapshot result = snapshot.with(changes);
    for (const RecordId& id : ids)
        result = withIntendedMoved(result, {table, id}, {});
    return result;
}

RecordId unusedId(const Table& table, const QString& wanted) {
    RecordId id(wanted);
    for (int number = 2; table.find(id); ++number)
        id = RecordId(wanted + u'_' + QString::number(number));
    return id;
}

RecordId idForCopy(const Table& table, const RecordId& original) {
    static const QRegularExpression numbered(R"(\A(.+_)([0-9]{1,6})\z)");
    const QString stem = numbered.match(original.text()).captured(1);
    int highest = 0;
    for (const RecordPtr& record : table.records()) {
        if (const QRegularExpressionMatch parts = numbered.match(record->id.text()); parts.captured(1) == stem)
            highest = std::max(highest, parts.captured(2).toInt());
    }
    return unusedId(table, stem.isEmpty() ? original.text() : stem + QString::number(highest + 1));
}

QString idFromName(const QString& name) {
    static const QRegularExpression gaps(R"([^\p{L}0-9]+)");
    return name.normalized(QString::NormalizationForm_C).toLower().split(gaps, Qt::SkipEmptyParts).join(u'_');
}

QString looseName(const QString& name) {
    return idFromName(name).remove(u'_');
}

Result<void> checkNewFieldId(const Table& table, const FieldId& id) {
    if (id.isEmpty())
        return Failure{Tr::tr("an id cannot be empty")};
    if (id == fields::id || table.schema().field(id) || table.schema().derivedField(id))
        return Failure{Tr::tr("there is already a field \"%1\"").arg(id.text())};
    return {};
}

Result<void> checkOwnField(const Snapshot& snapshot, const TableId& table, const FieldId& field) {
    if (!snapshot.table(table))
        return noSuchTable(table);
    const FieldDef* def = snapshot.table(table)->schema().field(field);
    if (!def)
        return noSuchField(table, field);
    if (def->builtIn)
        return Failure{Tr::tr("\"%1\" is built in, so it stays as it is").arg(field.text())};
    return {};
}

Result<Snapshot> addField(const Snapshot& snapshot, const TableId& table, const FieldDef& def) {
    return addFields(snapshot, table, {def});
}

Result<Snapshot> addFields(const Snapshot& snapshot, const TableId& table, const std::vector<FieldDef>& defs) {
    if (!snapshot.table(table))
        return noSuchTable(table);
    Data::List list = snapshot.definition(table)[u"fields"].list();
    for (const FieldDef& def : defs) {
        for (const Result<void>& status :
             {checkNewFieldId(*snapshot.table(table), def.id), checkDefinition(snapshot, def)}) {
            if (!status)
                return status.error();
        }
        list.push_back(fieldToData(def));
    }
    return defs.empty() ? snapshot : snapshot.with({putFieldList(snapshot, table, std::move(list))});
}

Result<Snapshot> changeField(const Snapshot& snapshot, const TableId& table, const FieldDef& def) {
    for (const Result<void>& status : {checkOwnField(snapshot, table, def.id), checkDefinition(snapshot, def)}) {
        if (!status)
            return status.error();
    }
    Data::List list = snapshot.definition(table)[u"fields"].list();
    std::ranges::replace_if(list, [&](const Data& it) { return it[u"id"].text() == def.id.text(); }, fieldToData(def));
    ChangeSet changes{putFieldList(snapshot, table, std::move(list))};
    for (const RecordPtr& record : snapshot.table(table)->records()) {
        const Data& value = (*record)[def.id];
        if (const Data now = converted(def, value); now != value)
            changes.push_back(putRecord(*snapshot.table(table), record->id, record->fields.with(def.id.text(), now)));
    }
    return snapshot.with(changes);
}

Snapshot withFieldsReplaced(const Snapshot& snapshot, const TableId& table, const std::vector<FieldDef>& defs) {
    Data::List list = snapshot.definition(table)[u"fields"].list();
    for (const FieldDef& def : defs)
        std::ranges::replace_if(
            list, [&](const Data& it) { return it[u"id"].text() == def.id.text(); }, fieldToData(def));
    return snapshot.with({putFieldList(snapshot, table, std::move(list))});
}

Snapshot withFormats(const Snapshot& snapshot, const TableId& table, const QHash<QString, QString>& formats) {
    const Data old = snapshot.definition(table)[u"formats"];
    Data all = old;
    QStringList columns = formats.keys();
    columns.sort();
    for (const QString& column : columns)
        all = all.with(column, formats[column].isEmpty() ? Data() : formats[column]);
    if (all.map() == old.map())
        return snapshot;
    return withDefinition(snapshot, table,
                          snapshot.definition(table).with("formats", all.map().empty() ? Data() : all));
}

Snapshot withDefinition(const Snapshot& snapshot, const TableId& table, const Data& definition) {
    return snapshot.with({putDefinition(snapshot, table, definition)});
}

Result<Snapshot> removeField(const Snapshot& snapshot, const TableId& table, const FieldId& field) {
    if (const Result<void> status = checkOwnField(snapshot, table, field); !status)
        return status.error();
    Data::List list = snapshot.definition(table)[u"fields"].list();
    std::erase_if(list, [&](const Data& entry) { return entry[u"id"].text() == field.text(); });
    ChangeSet changes{putFieldList(snapshot, table, std::move(list))};
    for (const RecordPtr& record : snapshot.table(table)->records()) {
        if (!(*record)[field].isEmpty())
            changes.push_back(putRecord(*snapshot.table(table), record->id, record->fields.with(field.text(), {})));
    }
    removeLinkedKeys(snapshot, table, field, changes);
    return withFormats(snapshot.with(changes), table, {{field.text(), {}}});
}

Result<void> checkNewTableId(const Snapshot& snapshot, const TableId& id) {
    for (const auto& table : snapshot.tables()) {
        // Tables become files, and Windows does not tell names apart by letter case.
        if (table->id().text().compare(id.text(), Qt::CaseInsensitive) == 0)
            return Failure{Tr::tr("there is already a table \"%1\"").arg(table->id().text())};
    }
    return checkTableId(id);
}

Result<void> checkOwnTable(const Snapshot& snapshot, const TableId& id) {
    if (!snapshot.table(id))
        return noSuchTable(id);
    if (snapshot.table(id)->schema().builtIn)
        return Failure{Tr::tr("\"%1\" is built in, so it stays as it is").arg(id.text())};
    return {};
}

Result<Snapshot> addTable(const Snapshot& snapshot, const TableId& id, const QString& label) {
    if (const Result<void> status = checkNewTableId(snapshot, id); !status)
        return status.error();
    return relabelTable(snapshot, id, label);
}

Result<Snapshot> relabelTable(const Snapshot& snapshot, const TableId& id, const QString& label) {
    const Data definition = snapshot.definition(id).with("label", label.isEmpty() ? id.text() : label);
    return snapshot.with({putRecord(*snapshot.table(tables::definitions), RecordId(id.text()), definition)});
}

Result<Snapshot> removeTable(const Snapshot& snapshot, const TableId& id) {
    if (const Result<void> status = checkOwnTable(snapshot, id); !status)
        return status.error();
    ChangeSet changes{{tables::definitions, snapshot.table(tables::definitions)->share(RecordId(id.text())), nullptr}};
    for (const RecordPtr& record : snapshot.table(id)->records())
        changes.push_back({id, record, nullptr});
    return snapshot.with(changes);
}

Result<Snapshot> removeTarget(const Snapshot& snapshot, const Path& target) {
    if (!target.field.isEmpty())
        return removeField(snapshot, target.table, target.field);
    return target.record.isEmpty() ? removeTable(snapshot, target.table)
                                   : removeRecords(snapshot, target.table, {target.record});
}

} // namespace steelyard
