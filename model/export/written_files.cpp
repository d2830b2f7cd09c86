#include "model/export/written_files.h"

#include "model/export/profile_memory.h"

#include <QSet>

namespace steelyard {
namespace {

/// The names that lead to a record's keys.
QStringList placeOfRecord(const OutputBlock& block, const OutputRecord& record, const Dialect& dialect) {
    if (isIniFormat(dialect.format))
        return {record.section};
    if (block.layout == Layout::Alone)
        return keyLevels(block.name);
    return keyLevels(block.name) << (block.layout == Layout::Keyed ? record.place.record.text()
                                                                   : firstValueOf(record.values));
}

} // namespace

Data describeWritten(const QString& name, const QByteArray& bytes, bool isRecordFile,
                     const std::vector<OutputBlock>& blocks, const Dialect& dialect) {
    Data::List described;
    for (const OutputBlock& block : dialect.updatesFiles ? blocks : std::vector<OutputBlock>()) {
        Data::List records;
        bool areRecords = false;
        for (const OutputRecord& record : block.records) {
            records.push_back(textList(placeOfRecord(block, record, dialect)));
            areRecords = block.layout != Layout::Alone ||
                         (isIniFormat(dialect.format) && record.section.contains(record.place.record.text()));
        }
        described.emplace_back(Data::Map{{"keys", textList(block.keys)}, {"places", records}, {"records", areRecords}});
    }
    return Data::Map{{"name", name},
                     {"digest", digestOf(bytes)},
                     {"whole", isRecordFile || !dialect.updatesFiles},
                     {"blocks", described}};
}

ObsoletePlaces obsoletePlaces(const Data& written, const std::vector<OutputBlock>& blocks, const Dialect& dialect) {
    QHash<QStringList, std::vector<std::size_t>> holders;
    std::vector<QSet<QString>> keys;
    for (const OutputBlock& block : blocks) {
        for (const OutputRecord& record : block.records)
            holders[placeOfRecord(block, record, dialect)].push_back(keys.size());
        const QStringList known = block.keys + block.idleKeys;
        keys.emplace_back(known.begin(), known.end());
    }
    ObsoletePlaces obsolete;
    for (const Data& former : written[u"blocks"].list()) {
        // Most records are in the same blocks, so the keys that those lack are looked for once.
        std::map<std::vector<std::size_t>, QStringList> lostKeys;
        for (const Data& entry : former[u"places"].list()) {
            const QStringList place = textsIn(entry);
            const std::vector<std::size_t> now = holders.value(place);
            if (now.empty() && former[u"records"].isTrue()) {
                obsolete.push_back(place);
                continue;
            }
            if (!lostKeys.contains(now)) {
                lostKeys[now] = textsIn(former[u"keys"]);
                lostKeys[now].removeIf([&](const QString& key) {
                    return std::ranges::any_of(now, [&](std::size_t it) { return keys[it].contains(key); });
                });
            }
            for (const QString& key : lostKeys[now])
                obsolete.push_back(place + (isIniFormat(dialect.format) ? QStringList{key} : keyLevels(key)));
        }
    }
    return obsolete;
}

} // namespace steelyard
