#include "model/export/written_files.h"

#include "model/export/profile_memory.h"

#include <QSet>

#include <QCryptographicHash>
#include <QStringConverter>

namespace steelyard {
namespace {

/// The names that lead to a record's keys.
QStringList placeOfRecord(const OutputBlock& block, const OutputRecord& record, const Dialect& dialect) {
    if (dialect.format->traits.hasSections())
        return {record.section};
    if (block.layout == Layout::Alone)
        return keyLevels(block.name);
    return keyLevels(block.name) << (block.layout == Layout::Keyed ? record.place.record.text()
                                                                   : firstValueOf(record.values));
}

constexpr qsizetype lineMarkLength = 6;

/// Enough of a line's digest to know it again, whatever line break it has.
QByteArray markOf(const QByteArray& line) {
    return QCryptographicHash::hash(line.trimmed(), QCryptographicHash::Md5).toBase64().left(lineMarkLength);
}

QSet<QByteArray> lineMarks(const QByteArray& bytes) {
    QSet<QByteArray> marks;
    for (const QByteArray& line : bytes.split('\n'))
        marks.insert(markOf(line));
    return marks;
}

} // namespace

Data describeWritten(const QString& name, const QByteArray& bytes, bool isRecordFile,
                     const std::vector<OutputBlock>& blocks, const Dialect& dialect) {
    Data::List described;
    for (const OutputBlock& block : dialect.updatesFiles ? blocks : std::vector<OutputBlock>()) {
        Data::List records;
        Data::List valueMarks;
        bool areRecords = false;
        for (const OutputRecord& record : block.records) {
            records.push_back(textList(placeOfRecord(block, record, dialect)));
            valueMarks.emplace_back(valueMarksOf(record));
            areRecords = block.layout != Layout::Alone ||
                         (dialect.format->traits.hasSections() && record.section.contains(record.place.record.text()));
        }
        described.emplace_back(Data::Map{
            {"keys", textList(block.keys)}, {"places", records}, {"marks", valueMarks}, {"records", areRecords}});
    }
    QByteArrayList marks = lineMarks(bytes).values();
    std::ranges::sort(marks);
    return Data::Map{{"name", name},
                     {"digest", digestOf(bytes)},
                     {"whole", isRecordFile || !dialect.updatesFiles},
                     {"blocks", described},
                     {"lines", QString::fromLatin1(marks.join())}};
}

std::vector<MarkedRecord> markedRecords(const Data& written) {
    std::vector<MarkedRecord> records;
    for (const Data& block : written[u"blocks"].list()) {
        const Data::List& places = block[u"places"].list();
        const Data::List& marks = block[u"marks"].list();
        for (std::size_t i = 0; i < std::min(places.size(), marks.size()); ++i)
            records.push_back({block[u"records"].isTrue() ? textsIn(places[i]) : QStringList(), marks[i].text()});
    }
    return records;
}

std::vector<MarkedRecord> markedRecords(const std::vector<OutputBlock>& blocks, const Dialect& dialect) {
    std::vector<MarkedRecord> records;
    for (const OutputBlock& block : blocks) {
        for (const OutputRecord& record : block.records)
            records.push_back({placeOfRecord(block, record, dialect), valueMarksOf(record)});
    }
    return records;
}

QStringList foreignLinesLost(const Data& written, const QByteArray& old, const QByteArray& fresh) {
    if (old.contains('\0') && !QStringConverter::encodingForData(old))
        return {"…"};
    QSet<QByteArray> known = lineMarks(fresh);
    const QByteArray marks = written[u"lines"].text().toLatin1();
    for (qsizetype at = 0; at < marks.size(); at += lineMarkLength)
        known.insert(marks.mid(at, lineMarkLength));
    QStringList lost;
    for (const QByteArray& line : old.split('\n')) {
        if (!known.contains(markOf(line)))
            lost << QString::fromUtf8(QByteArray(line).replace('\0', "")).simplified().left(80);
    }
    return lost;
}

ObsoletePlaces obsoletePlaces(const Data& written, const std::vector<OutputBlock>& blocks, const Dialect& dialect,
                              const Renames& renames) {
    QHash<QStringList, QStringList> newPlaces;
    for (const auto& [fresh, old] : renames)
        newPlaces.insert(old, fresh);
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
            const QStringList place = newPlaces.value(textsIn(entry), textsIn(entry));
            if (place != textsIn(entry))
                obsolete.push_back(textsIn(entry));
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
                obsolete.push_back(place + (dialect.format->traits.hasSections() ? QStringList{key} : keyLevels(key)));
        }
    }
    return obsolete;
}

} // namespace steelyard
