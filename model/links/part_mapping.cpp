#include "model/links/part_mapping.h"

#include "model/base/tr.h"
#include "model/export/key_value.h"
#include "model/import/import_columns.h"
#include "model/import/type_guess.h"
#include "model/inspection/shown_values.h"
#include "model/project/builtin_ids.h"
#include "model/project/cell_formula.h"
#include "model/project/completed_value.h"
#include "model/project/editing.h"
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

const Data& workbookFormula() {
    static const Data marker = cellFormula(QStringLiteral("="));
    return marker;
}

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
      m_evaluator(evaluator),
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
    const FieldDef* def = columnDefAt(table, place);
    const bool isReshaped = key.letters != Letters::Same || !key.entryText.isEmpty() || !key.entryKeys.isEmpty();
    if (place == QStringList{fields::id.text()} && !isReshaped) {
        linked.kind = LinkedKey::Kind::Id;
        linked.def.type = FieldType::Text;
        m_derived.push_back(index);
    } else if (!def || def->type == FieldType::Computed || isReshaped ||
               (def->type == FieldType::Formula && key.type > KeyType::Text)) {
        linked.kind = LinkedKey::Kind::Computed;
        linked.place = def && def->type == FieldType::Computed && !isReshaped ? place : QStringList();
        linked.def = ValueWriter::anything();
        m_derived.push_back(index);
    } else {
        linked.kind = LinkedKey::Kind::Stored;
        linked.place = place;
        linked.def = *def;
        if (!isListEntry(table, place)) {
            m_byField[place.front()].push_back(index);
            return;
        }
        std::vector<int>& entries = m_entries[place.front()];
        entries.push_back(index);
        std::ranges::stable_sort(entries, {}, [this](int it) { return keys[it].place.back().toInt(); });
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
        if (source.isFormula(row, cell.column)) {
            values.emplace_back(key, workbookFormula());
            continue;
        }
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

/// A list that is as long as the row's keeps to the row's gaps.
void PartMapping::addEntries(const Record& record, const QString& field, const KeyValues& inFile,
                             KeyValues& values) const {
    const Data list = table.value(record, FieldId(field));
    std::vector<int> places = m_entries.at(field);
    const auto isGap = [&inFile](int key) { return valueFor(inFile, key).isEmpty(); };
    if (std::ssize(places) - std::ranges::count_if(places, isGap) == std::ssize(list.list()))
        std::erase_if(places, isGap);
    for (std::size_t i = 0; i < std::min(places.size(), list.list().size()); ++i)
        values.emplace_back(places[i], list.list()[i]);
    // No file holds this, so it is an edit, which check() refuses.
    if (list.list().size() > places.size())
        values.back().second = list;
}

std::optional<Data> PartMapping::listOf(int key, const KeyValues& values) const {
    if (!isListEntry(table, keys[key].place))
        return std::nullopt;
    Data::List list;
    for (const int entry : m_entries.at(keys[key].place.front())) {
        const Data& value = valueFor(values, entry);
        for (std::size_t i = list.size(); i < value.list().size(); ++i)
            list.push_back(value.list()[i]);
        if (!value.isEmpty() && !value.isList())
            list.push_back(value);
    }
    return list;
}

KeyValues PartMapping::projectValues(const Record& record, const KeyValues& inFile) {
    KeyValues values;
    values.reserve(inFile.size());
    for (const Record* source : table.lineage(record)) {
        for (const auto& entry : source->fields.map())
            addStoredValues(record, FieldId(entry.first), values);
    }
    for (const auto& list : m_entries)
        addEntries(record, list.first, inFile, values);
    for (const int key : m_derived) {
        if (valueFor(inFile, key) == workbookFormula())
            continue;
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
        if (!valueFor(values, entry.first).isEmpty())
            continue;
        if (entry.second == workbookFormula())
            defaults.push_back(entry);
        else if (namesRecord || !key.def.defaultValue.isEmpty())
            defaults.emplace_back(entry.first, namesRecord ? record.id.text() : key.def.defaultValue);
    }
    values.insert(values.end(), defaults.begin(), defaults.end());
    for (auto& [key, value] : values) {
        if (isCellFormula(value))
            value = valueFor(inFile, key) == workbookFormula() ? workbookFormula() : workedOut(record, key, value);
        // Where the file has a number, a formula that gives one goes as that.
        else if (value.isText() && keys[key].def.type == FieldType::Formula && valueFor(inFile, key).isNumber())
            value = shownData(m_evaluator, m_snapshot, pathOf(record.id, key));
    }
    std::erase_if(values, [](const auto& it) { return it.second.isEmpty(); });
    sortByKey(values);
    return values;
}

Data PartMapping::workedOut(const Record& record, int key, const Data& formula) const {
    const Result<Answer> answer = m_evaluator.valueAt(m_snapshot, pathOf(record.id, key));
    return answer ? toData(answer->value) : formula;
}

Data PartMapping::withFileValue(const Data& fields, int key, const KeyValues& inFile) const {
    if (const std::optional<Data> list = listOf(key, inFile))
        return fields.with(keys[key].place.front(), *list);
    const Data& value = valueFor(inFile, key);
    const bool hidesFormula = value.isEmpty() && isCellFormula(keys[key].def.defaultValue);
    return replacedAt(fields, keys[key].place, hidesFormula ? cellFormula(emptyCellFormula) : value);
}

void PartMapping::check(const Record& record, int key, const Data& value) const {
    if (keys[key].kind != LinkedKey::Kind::Stored || value == workbookFormula())
        return;
    if (value.isList() && isListEntry(table, keys[key].place))
        throw Failure{Tr::tr("%1 has %2 entries, and the file has columns for %3")
                          .arg(pathOf(record.id, key).parent().text())
                          .arg(value.list().size())
                          .arg(m_entries.at(keys[key].place.front()).size())};
    if (const Result<Answer> answer =
            isCellFormula(value) ? m_evaluator.valueAt(m_snapshot, pathOf(record.id, key)) : Answer();
        !answer)
        throw Failure{answer.error().text()};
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
