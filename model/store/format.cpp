#include "model/store/format.h"

#include "model/base/files.h"
#include "model/base/json.h"
#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "model/project/definition.h"

#include <QSet>
#include <QtEndian>

#include <cmath>

namespace steelyard {
namespace {

/// A table's file and a step of the history each wrap a record in three more levels.
constexpr int deepestRecord = maxJsonDepth - 3;

std::optional<QString> repeatedKey(const Data::Map& map) {
    constexpr std::size_t fewKeys = 16;
    QSet<QString> seen;
    for (auto entry = map.begin(); entry != map.end(); ++entry) {
        const auto isSame = [&entry](const auto& other) { return other.first == entry->first; };
        if (map.size() <= fewKeys ? std::any_of(map.begin(), entry, isSame) : seen.contains(entry->first))
            return entry->first;
        if (map.size() > fewKeys)
            seen.insert(entry->first);
    }
    return std::nullopt;
}

std::optional<QString> storageFault(const Data& value, int depth) {
    if (value.isNumber() && !std::isfinite(value.number()))
        return Tr::tr("a number is too large to be stored");
    if (!value.isList() && !value.isMap())
        return std::nullopt;
    if (depth > deepestRecord)
        return Tr::tr("its values nest more than %1 levels deep").arg(deepestRecord);
    if (const std::optional<QString> key = repeatedKey(value.map()))
        return Tr::tr("the key \"%1\" appears twice").arg(*key);
    for (const Data& entry : value.list()) {
        if (std::optional<QString> fault = storageFault(entry, depth + 1))
            return fault;
    }
    for (const auto& entry : value.map()) {
        if (std::optional<QString> fault = storageFault(entry.second, depth + 1))
            return fault;
    }
    return std::nullopt;
}

Result<void> checkTableOf(const RecordChange& change, const Snapshot& snapshot) {
    if (!snapshot.table(change.table))
        return noSuchTable(change.table);
    if (change.table != tables::definitions)
        return {};
    if (Result<void> id = checkTableId(TableId(change.id().text())); !id)
        return id;
    if (const Result<TableSchema> schema = extendSchema({}, change.after->fields); !schema)
        return Failure{Tr::tr("table \"%1\": %2").arg(change.id().text(), schema.error().text())};
    return {};
}

} // namespace

std::size_t countValues(const Data& data) {
    std::size_t count = 1;
    for (const Data& entry : data.list())
        count += countValues(entry);
    for (const auto& entry : data.map())
        count += countValues(entry.second);
    return count;
}

Result<void> checkStorable(const ChangeSet& changes, const Snapshot& after) {
    for (const RecordChange& change : changes) {
        if (!change.after)
            continue;
        if (Result<void> table = checkTableOf(change, after); !table)
            return table;
        std::optional<QString> fault = storageFault(change.after->fields, 1);
        if (change.id().isEmpty())
            fault = Tr::tr("an id cannot be empty");
        else if (!(*change.after)[fields::id].isEmpty())
            fault = Tr::tr("the key \"%1\" appears twice").arg(fields::id.text());
        else if (countValues(change.after->fields) > maxJsonValues)
            fault = Tr::tr("the JSON has more than %1 values").arg(maxJsonValues);
        if (fault)
            return Failure{Tr::tr("%1 cannot be stored: %2").arg(Path{change.table, change.id()}.text(), *fault)};
    }
    return {};
}

Failure newerFormatFailure(const QString& path, qint64 version) {
    return fileFailure(path, Tr::tr("it was saved by a newer Steelyard, in format %1; this one reads up to format %2")
                                 .arg(version)
                                 .arg(formatVersion));
}

Result<Snapshot> snapshotFrom(const ChangeSet& additions) {
    const Snapshot snapshot = Snapshot().with(additions);
    for (const RecordChange& change : additions) {
        if (const Result<void> table = checkTableOf(change, snapshot); !table)
            return table.error();
    }
    return snapshot;
}

QByteArray packChanges(const ChangeSet& changes) {
    const auto side = [](const RecordPtr& record) {
        return record ? Data(Data::List{record->order, record->fields}) : Data();
    };
    // One at a time, since a large import would not fit in memory twice.
    QByteArray list = "[";
    for (const RecordChange& change : changes) {
        const Data::List entry{change.table.text(), change.id().text(), side(change.before), side(change.after)};
        list += (list.size() > 1 ? "," : "") + toJson(entry, JsonLayout::Compact);
    }
    return qCompress(list += ']', 1);
}

Result<ChangeSet> unpackChanges(const QByteArray& bytes) {
    const Failure damaged{Tr::tr("the stored history is damaged")};
    // The first four bytes give the unpacked size, for which memory would be taken on trust.
    constexpr quint32 maxUnpackedHistory = 500'000'000;
    if (bytes.size() < 4 || qFromBigEndian<quint32>(bytes.constData()) > maxUnpackedHistory)
        return damaged;
    const Result<Data> list = parseJson(qUncompress(bytes), SIZE_MAX);
    if (!list)
        return damaged;
    ChangeSet changes;
    for (const Data& entry : list->list()) {
        const auto side = [&entry](const Data& stored) {
            return stored.isList() ? makeRecord(RecordId(entry[u"2"].text()), stored[u"1"].integer(), stored[u"2"])
                                   : nullptr;
        };
        changes.push_back({TableId(entry[u"1"].text()), side(entry[u"3"]), side(entry[u"4"])});
        if (!changes.back().before && !changes.back().after)
            return damaged;
    }
    return changes;
}

} // namespace steelyard
