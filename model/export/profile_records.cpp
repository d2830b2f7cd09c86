#include "model/export/profile_records.h"

#include "model/base/cancel.h"
#include "model/base/json.h"
#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/export/game_data.h"
#include "model/export/json_dialects.h"
#include "model/export/key_value.h"
#include "model/export/value_writer.h"
#include "model/project/builtin_ids.h"
#include "model/project/completed_value.h"
#include "model/project/validation.h"
#include "model/project/value_check.h"
#include "model/project/value_text.h"

#include <numeric>

namespace steelyard {
namespace {

bool isWithin(const QSet<QString>& places, Path place) {
    while (!places.contains(place.text()) && !place.field.isEmpty())
        place = place.parent();
    return places.contains(place.text());
}

} // namespace

Result<Value> ProfileRecords::evaluate(const QString& formula, const Path& site, const Path& subject,
                                       Compiler::Bindings variables) {
    const Result<Answer> answer = m_evaluator.evaluate(
        m_snapshot,
        {.formula = formula, .variables = std::move(variables), .site = site, .mayRoll = false, .subject = subject});
    if (answer)
        return answer->value;
    return Failure{(subject.record.isEmpty() ? QString() : subject.text() + ": ") + answer.error().text()};
}

Result<std::vector<Path>> ProfileRecords::subjects(const RecordChoice& choice) {
    if (choice.table.isEmpty())
        return std::vector<Path>(1);
    std::vector<Path> chosen;
    for (const RecordPtr& record : m_snapshot.table(choice.table)->records()) {
        throwIfCancelled(m_evaluator.execution().stop);
        const Path subject{choice.table, record->id};
        if ((*record)[fields::draft].isTrue())
            continue;
        const Result<Value> isWanted =
            choice.where.isEmpty() ? Value(true) : evaluate(choice.where, choice.place / "where", subject);
        if (!isWanted)
            return isWanted.error();
        if (!isWanted->isNumeric() && !isWanted->isEmpty())
            return Failure{(choice.place / "where").text() + ": " +
                           Tr::tr("\"%1\" is not true or false").arg(isWanted->text())};
        if (isWanted->isNumeric() && isWanted->number() != 0)
            chosen.push_back(subject);
    }
    return chosen;
}

Result<Data> ProfileRecords::storedValue(const Path& place) {
    const Cell cell = *m_snapshot.cell(place);
    if (const QString fault = cell.table->lineageFault(*cell.record); !fault.isEmpty() && !cell.isOwn)
        return Failure{(place.recordPath() / fields::basedOn).text() + ": " + fault};
    for (const Problem& problem : validateValue(m_snapshot, place, cell.def, cell.value)) {
        if (problem.severity == Severity::Error)
            return Failure{problem.text()};
    }
    // As in a formula, a check box that was never touched reads as one that was cleared.
    if (cell.def.type == FieldType::Boolean && cell.value.isEmpty())
        return Data(false);
    return finalValue(m_snapshot, place, cell.def, cell.value);
}

Result<Data> ProfileRecords::value(const ProfileKey& key, const Path& subject) {
    const Result<Value> isIgnored =
        key.ignoredIf.isEmpty() ? Value(false) : evaluate(key.ignoredIf, key.place / "ignored_if", subject);
    if (!isIgnored)
        return isIgnored.error();
    const std::optional<Path> place = plainPlace(m_snapshot, subject, key.formula);
    const bool isStored = place && place->field != fields::id;
    FieldDef def = isStored ? m_snapshot.cell(*place)->def : FieldDef{.type = FieldType::Text};
    Result<Data> raw = isStored ? storedValue(*place) : Data(subject.record.text());
    if (isStored)
        (isIgnored->isNumeric() && isIgnored->number() != 0 ? reach.ignored : reach.places).insert(place->text());
    // A field that holds a formula is written as its text, unless the key asks for a number.
    if (!place || (raw && raw->isText() && def.type == FieldType::Formula && key.type > KeyType::Text)) {
        const ScopedValue noting(m_evaluator.reads, &reach.reads);
        const Result<Value> computed = evaluate(key.formula, key.place / "value", subject);
        raw = computed ? Result(toData(*computed)) : computed.error();
        // A list or a map that a formula hands on is still its field's.
        const Result<Path> origin = computed && computed->object() ? parsePath(computed->object()->path()) : Failure{};
        if (const Result<Cell> cell = origin ? m_snapshot.cell(*origin) : Failure{})
            def = cell->def;
        else if (raw && raw->text().startsWith(u'{'))
            def = {.type = FieldType::Map, .parts = {ValueWriter::anything()}};
        // A list comes out of a formula as its JSON.
        const bool mayBeList =
            raw && key.type != KeyType::Text && (raw->text().startsWith(u'[') || raw->text().startsWith(u'{'));
        if (const Result<Data> structure = mayBeList ? parseJson(raw->text().toUtf8()) : Failure{})
            raw = structure;
    }
    if (!raw)
        return raw;
    const Result<Data> shaped = toKeyValue(key, *raw);
    if (!shaped)
        return Failure{Tr::tr("%1, key %2: %3")
                           .arg((subject.record.isEmpty() ? key.place.recordPath() : subject).text(), key.name,
                                shaped.error().text())};
    const bool keepsShape = key.entryText.isEmpty() && key.entryKeys.isEmpty();
    return keepsShape ? m_format->shape(def, *shaped) : *shaped;
}

Result<Data> ProfileRecords::allFields(const Path& subject) {
    const Table& table = *m_snapshot.table(subject.table);
    Result<Data> resolved = resolveRecord(m_snapshot, table, *table.find(subject.record));
    if (!resolved)
        return resolved;
    reach.places.insert(subject.text());
    Data::Map entries = resolved->map();
    for (auto& [key, value] : entries) {
        if (const FieldDef* def = table.schema().field(FieldId(key)))
            value = m_format->shape(*def, value);
    }
    // An empty value takes its key out of a file that is updated.
    for (const FieldDef& def : table.schema().fields) {
        if (m_format->traits.removesEmptyKeys && (*resolved)[def.id.text()].isEmpty())
            entries.emplace_back(def.id.text(), Data());
    }
    return Data(std::move(entries));
}

/// An INI file may have thousands of keys, of which each section has a few. Other formats need the empty ones too.
std::vector<std::size_t> ProfileRecords::keysToWrite(const ProfilePart& part, const Path& subject) {
    const Record* record = m_snapshot.record(subject.table, subject.record);
    if (!m_format->traits.hasSections() || !record || !(*record)[fields::basedOn].isEmpty()) {
        std::vector<std::size_t> all(part.keys.size());
        std::iota(all.begin(), all.end(), 0);
        return all;
    }
    const auto [known, isNew] = m_keysByField.try_emplace(&part);
    for (std::size_t i = 0; isNew && i < part.keys.size(); ++i) {
        const QString field = ownPlace(m_snapshot, subject.table, part.keys[i].formula).value(0);
        const FieldDef* def = m_snapshot.table(subject.table)->schema().field(FieldId(field));
        const bool needsField = def && !def->builtIn && def->defaultValue.isEmpty() &&
                                part.keys[i].ignoredIf.isEmpty() &&
                                (def->isNumeric() || def->type == FieldType::Text || def->type == FieldType::Any);
        known->second[needsField ? field : QString()].push_back(i);
    }
    std::vector<std::size_t> indices = known->second.value({});
    for (const auto& entry : record->fields.map())
        std::ranges::copy(known->second.value(entry.first), std::back_inserter(indices));
    std::ranges::sort(indices);
    return indices;
}

Result<Data> ProfileRecords::values(const ProfilePart& part, const Path& subject) {
    if (part.keys.empty() && !subject.table.isEmpty())
        return allFields(subject);
    Data::Map entries;
    for (const std::size_t index : keysToWrite(part, subject)) {
        const ProfileKey& key = part.keys[index];
        if (key.formula.isEmpty())
            continue;
        const Result<Data> found = value(key, subject);
        if (!found)
            return found;
        entries.emplace_back(key.name, *found);
    }
    return Data(std::move(entries));
}

Result<QStringList> unexportedEdits(ProfileRecords& records, const Profile& profile, const Snapshot& snapshot,
                                    const Snapshot& original) {
    std::vector<RecordChoice> watched = profile.watched;
    for (const auto& table : snapshot.tables()) {
        if (const TableGroup group = table->schema().group;
            profile.watched.empty() && group != TableGroup::Studies && group != TableGroup::Hidden)
            watched.push_back({{}, table->id()});
    }
    QStringList warnings;
    const auto compare = [&](const Path& place, const FieldDef& /*def*/, const Data& now) {
        const Data was = now.isNumber() ? original.value(place) : Data();
        if (!now.isNumber() || (was.isNumber() && was.number() == now.number()) ||
            isWithin(records.reach.places, place) ||
            records.reach.reads.contains({Read::Kind::Field, place.table, place.record, place.field}))
            return;
        warnings << (isWithin(records.reach.ignored, place)
                         ? Tr::tr("%1 was changed from %2 to %3, but the game ignores its key")
                         : Tr::tr("%1 was changed from %2 to %3, but the game has no key for it"))
                        .arg(place.text(), was.isEmpty() ? Tr::tr("empty") : valueText(was), valueText(now));
    };
    for (const RecordChoice& choice : watched) {
        const Result<std::vector<Path>> subjects = records.subjects(choice);
        if (!subjects)
            return subjects.error();
        for (const Path& subject : *subjects) {
            const Table* table =
                original.record(subject.table, subject.record) ? snapshot.table(subject.table) : nullptr;
            for (std::size_t i = 0; table && i < table->schema().fields.size(); ++i) {
                const FieldDef& def = table->schema().fields[i];
                const bool isLimit = subject.table == tables::constants && def.id != fields::value;
                if (!isLimit)
                    visitValue(subject / def.id, def, table->value(*table->find(subject.record), def), compare);
            }
        }
    }
    return warnings;
}

} // namespace steelyard
