#include "model/links/part_mapping.h"

#include "model/base/tr.h"
#include "model/export/key_value.h"
#include "model/import/import_columns.h"
#include "model/import/type_guess.h"
#include "model/project/builtin_ids.h"
#include "model/project/completed_value.h"
#include "model/project/validation.h"

namespace steelyard {
namespace {

const Table& tableOfPart(const Snapshot& snapshot, const ProfilePart& part) {
    const Table* table = snapshot.table(part.records.table);
    if (!table || part.block.isEmpty())
        throw Failure{part.records.place.text() + ": " +
                      Tr::tr("this part is not linked to a file; remove it, and import the file with a link")};
    return *table;
}

void sortByKey(KeyValues& values) {
    std::ranges::sort(values, {}, &KeyValues::value_type::first);
    const auto repeats = std::ranges::unique(values, {}, &KeyValues::value_type::first);
    values.erase(repeats.begin(), repeats.end());
}

} // namespace

const Data& valueFor(const KeyValues& values, int key) {
    static const Data none;
    const auto found = std::ranges::lower_bound(values, key, {}, &KeyValues::value_type::first);
    return found != values.end() && found->first == key ? found->second : none;
}

void forEachKey(const KeyValues& a, const KeyValues& b,
                const std::function<void(int, const Data&, const Data&)>& visit) {
    const Data none;
    for (auto x = a.begin(), y = b.begin(); x != a.end() || y != b.end();) {
        const int key = std::min(x == a.end() ? INT_MAX : x->first, y == b.end() ? INT_MAX : y->first);
        const Data& first = x != a.end() && x->first == key ? (x++)->second : none;
        const Data& second = y != b.end() && y->first == key ? (y++)->second : none;
        visit(key, first, second);
    }
}

PartMapping::PartMapping(Evaluator& evaluator, const Snapshot& snapshot, const ProfilePart& profilePart)
    : part(profilePart),
      table(tableOfPart(snapshot, profilePart)),
      writer(snapshot),
      m_snapshot(snapshot),
      m_records(evaluator, snapshot, &linkedExport()),
      m_idKey(profilePart.block[u"id_key"].text()) {
    const BlockLayout layout = blockFromData(part.file, part.block).first;
    // A record that fills the one linked file has no key that could follow its id.
    if (layout.arrangement == Arrangement::Keyed ||
        (layout.arrangement == Arrangement::Alone && (layout.spansFiles() || layout.holdsSettings))) {
        m_byName.insert({}, 0);
        m_derived.push_back(0);
        keys.push_back({{}, LinkedKey::Kind::Id, {}, FieldDef{.type = FieldType::Text}});
    }
    for (const ProfileKey& key : part.keys)
        addKey(key);
}

void PartMapping::addKey(const ProfileKey& key) {
    const int index = static_cast<int>(keys.size());
    m_byName.insert(key.name, index);
    LinkedKey& linked = keys.emplace_back(
        LinkedKey{.name = key.name, .marks = DecimalMarks::only(key.hasDecimalComma ? u',' : u'.'), .source = &key});
    if (key.formula.isEmpty())
        return;
    const QStringList place = ownPlace(m_snapshot, table.id(), key.formula);
    const FieldDef* def = defAt(table, place);
    const bool isReshaped = key.letters != Letters::Same || !key.entryText.isEmpty() || !key.entryKeys.isEmpty();
    if (place == QStringList{fields::id.text()} && !isReshaped) {
        linked.kind = LinkedKey::Kind::Id;
        linked.def.type = FieldType::Text;
        m_derived.push_back(index);
    } else if (!def || def->type == FieldType::Computed || isReshaped ||
               (def->type == FieldType::Formula && key.type > KeyType::Text)) {
        linked.kind = LinkedKey::Kind::Computed;
        linked.def = ValueWriter::anything();
        m_derived.push_back(index);
    } else {
        linked.kind = LinkedKey::Kind::Stored;
        linked.place = place;
        linked.def = *def;
        m_byField[place.front()].push_back(index);
    }
}

std::vector<int> PartMapping::keysOf(const SourceTable& source) {
    std::vector<int> columns;
    for (qsizetype column = 0; column < source.header.size(); ++column) {
        const int key = keyNamed(source.header[column]);
        columns.push_back(key >= 0 && keys[key].kind != LinkedKey::Kind::Idle ? key : -1);
        if (columns.back() >= 0 && keys[key].def.unit.isEmpty() &&
            (keys[key].def.isNumeric() || keys[key].def.type == FieldType::Formula))
            keys[key].def.unit = sharedUnit(source, column);
    }
    return columns;
}

QString PartMapping::nameOf(const SourceTable& source, const SourceRow& row) const {
    return m_idKey.isEmpty() ? row.key : source.valueAt(row, source.header.indexOf(m_idKey)).text();
}

FieldDef PartMapping::defOf(int key, const Record* record) const {
    const FieldDef& def = keys[key].def;
    if (def.type != FieldType::Variant)
        return def;
    return record ? table.specialise(*record, def) : ValueWriter::anything();
}

Path PartMapping::pathOf(const RecordId& id, int key) const {
    return {table.id(), id, FieldId(keys[key].place.value(0)), keys[key].place.mid(1)};
}

KeyValues PartMapping::fileValues(const SourceTable& source, const std::vector<int>& columns, const SourceRow& row,
                                  const Record* record) {
    KeyValues values;
    values.reserve(row.cells.size());
    for (const SourceCell& cell : row.cells) {
        const int key = columns[cell.column];
        if (key < 0)
            continue;
        const LinkedKey& linked = keys[key];
        const FileValue written = source.value(row, cell);
        Data value = linked.def.type == FieldType::Variant ? writer.read(defOf(key, record), written, linked.marks)
                                                           : writer.read(linked.def, written, linked.marks);
        if (!value.isEmpty())
            values.emplace_back(key, std::move(value));
    }
    sortByKey(values);
    return values;
}

void PartMapping::addStoredValues(const Record& record, const FieldId& field, KeyValues& values) const {
    const auto linked = m_byField.constFind(field.text());
    if (linked == m_byField.constEnd())
        return;
    const Data whole = table.inheritedValue(record, *table.schema().field(field));
    for (const int key : *linked) {
        const Data* value = &whole;
        for (qsizetype level = 1; level < keys[key].place.size(); ++level)
            value = &(*value)[keys[key].place[level]];
        if (!value->isEmpty())
            values.emplace_back(
                key, keys[key].def.type == FieldType::Formula ? completed(m_snapshot, keys[key].def, *value) : *value);
    }
}

KeyValues PartMapping::projectValues(const Record& record, const KeyValues& inFile) {
    KeyValues values;
    values.reserve(inFile.size());
    for (const Record* source : table.lineage(record)) {
        for (const auto& entry : source->fields.map())
            addStoredValues(record, FieldId(entry.first), values);
    }
    for (const int key : m_derived) {
        const Result<Data> value = keys[key].kind == LinkedKey::Kind::Id
                                       ? Data(record.id.text())
                                       : m_records.value(*keys[key].source, {table.id(), record.id});
        if (!value)
            throw Failure(value.error());
        if (!value->isEmpty())
            values.emplace_back(key, *value);
    }
    sortByKey(values);
    KeyValues defaults;
    for (const auto& entry : inFile) {
        const LinkedKey& key = keys[entry.first];
        // A record with no name goes by its id.
        const bool namesRecord = key.name == m_idKey && key.place == QStringList{fields::name.text()};
        if ((namesRecord || !key.def.defaultValue.isEmpty()) && valueFor(values, entry.first).isEmpty())
            defaults.emplace_back(entry.first, namesRecord ? record.id.text() : key.def.defaultValue);
    }
    values.insert(values.end(), defaults.begin(), defaults.end());
    sortByKey(values);
    return values;
}

void PartMapping::check(const Record& record, int key, const Data& value) const {
    if (keys[key].kind != LinkedKey::Kind::Stored)
        return;
    for (const Problem& problem : validateValue(m_snapshot, pathOf(record.id, key), defOf(key, &record), value)) {
        if (problem.severity == Severity::Error)
            throw Failure{problem.text()};
    }
    if (const Result<Data> fits = toKeyValue(*keys[key].source, value); !fits)
        throw Failure{
            Tr::tr("%1, key %2: %3").arg(Path{table.id(), record.id}.text(), keys[key].name, fits.error().text())};
}

QSet<RecordId> PartMapping::wantedRecords() {
    const Result<std::vector<Path>> subjects = m_records.subjects(part.records);
    if (!subjects)
        throw Failure(subjects.error());
    QSet<RecordId> wanted;
    for (const Path& subject : *subjects)
        wanted.insert(subject.record);
    for (const RecordPtr& record : table.records()) {
        if (m_byField.contains(fields::draft.text()) && (*record)[fields::draft].isTrue())
            wanted.insert(record->id);
    }
    return wanted;
}

} // namespace steelyard
