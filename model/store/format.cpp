#include "model/store/format.h"

#include "model/base/files.h"
#include "model/base/json.h"
#include "model/base/tr.h"
#include "model/content/builtin_ids.h"
#include "model/content/definition.h"
#include <QtEndian>

namespace steelyard {

Failure newerFormatFailure(const QString& path, qint64 version) {
    return fileFailure(path, Tr::tr("it was saved by a newer Steelyard, in format %1; this one reads up to format %2")
                                 .arg(version)
                                 .arg(formatVersion));
}

Result<Snapshot> snapshotFrom(const ChangeSet& additions) {
    const Snapshot snapshot = Snapshot().with(additions);
    for (const RecordChange& change : additions) {
        if (!snapshot.table(change.table))
            return noSuchTable(change.table);
        if (change.table != tables::definitions)
            continue;
        if (const Status id = checkTableId(TableId(change.id().text())); !id)
            return id.error();
        if (const Result<TableSchema> schema = extendSchema({}, change.after->fields); !schema)
            return Failure{Tr::tr("table \"%1\": %2").arg(change.id().text(), schema.error().message)};
    }
    return snapshot;
}

QByteArray packChanges(const ChangeSet& changes) {
    const auto side = [](const RecordPtr& record) {
        return record ? Data(Data::List{record->order, record->fields}) : Data();
    };
    Data::List list;
    for (const RecordChange& change : changes)
        list.emplace_back(Data::List{change.table.text(), change.id().text(), side(change.before), side(change.after)});
    return qCompress(toJson(list, JsonLayout::Compact), 1);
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
