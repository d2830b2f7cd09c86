#include "model/export/record_renames.h"

#include "model/formats/format.h"
#include "model/formats/tree.h"

#include <QCryptographicHash>

namespace steelyard {
namespace {

constexpr qsizetype markLength = 4;

double likeness(QStringView a, QStringView b) {
    QSet<QStringView> marks;
    for (qsizetype at = 0; at < a.size(); at += markLength)
        marks.insert(a.mid(at, markLength));
    qsizetype same = 0;
    for (qsizetype at = 0; at < b.size(); at += markLength)
        same += marks.contains(b.mid(at, markLength)) ? markLength : 0;
    return a == b ? 1 : static_cast<double>(same) / static_cast<double>(std::max(a.size(), b.size()));
}

std::vector<MarkedRecord> onlyIn(std::vector<MarkedRecord> records, const std::vector<MarkedRecord>& others) {
    QSet<QStringList> places;
    for (const MarkedRecord& other : others)
        places.insert(other.place);
    std::erase_if(records,
                  [&places](const MarkedRecord& it) { return it.place.isEmpty() || places.contains(it.place); });
    return records;
}

/// What spells the last name of a place: its key, or the first value of a list's entry.
NodeId nameAt(const Tree& tree, const QStringList& place, bool& isKey) {
    NodeId holder = NodeId::Root;
    for (const QString& key : place.first(place.size() - 1))
        holder = tree.child(holder, key);
    isKey = holder == NodeId::None || tree.node(holder).shape != NodeShape::List;
    if (isKey)
        return tree.child(holder, place.back());
    for (const NodeId entry : tree.children(holder)) {
        if (const NodeId first = tree.node(entry).first;
            first != NodeId::None && tree.valueOf(first).text() == place.back())
            return first;
    }
    return NodeId::None;
}

} // namespace

QString valueMarksOf(const OutputRecord& record) {
    QString marks;
    for (const auto& [key, value] : record.values.map()) {
        if (!value.isEmpty() && value.text() != record.place.record.text())
            marks += QCryptographicHash::hash((key + u'=' + flatText(value)).toUtf8(), QCryptographicHash::Md5)
                         .toBase64()
                         .left(markLength);
    }
    return marks;
}

Renames findRenames(const std::vector<MarkedRecord>& before, const std::vector<MarkedRecord>& now) {
    // Renaming keeps the order of the records, so only the first few that are left need be compared.
    constexpr std::size_t mostCompared = 200;
    std::vector<MarkedRecord> gone = onlyIn(before, now);
    Renames renames;
    for (const MarkedRecord& fresh : gone.empty() ? gone : onlyIn(now, before)) {
        std::size_t best = gone.size();
        double bestLikeness = 0.49;
        for (std::size_t i = 0; i < std::min(gone.size(), mostCompared) && bestLikeness < 1; ++i) {
            const bool areNeighbours =
                gone[i].place.mid(0, gone[i].place.size() - 1) == fresh.place.mid(0, fresh.place.size() - 1);
            if (const double score = areNeighbours ? likeness(gone[i].marks, fresh.marks) : 0; score > bestLikeness) {
                best = i;
                bestLikeness = score;
            }
        }
        if (best < gone.size()) {
            renames[fresh.place] = gone[best].place;
            gone.erase(gone.begin() + static_cast<std::ptrdiff_t>(best));
        }
    }
    return renames;
}

QByteArray withRenames(const QByteArray& file, const Renames& renames, const Dialect& dialect) {
    const ReadOptions options{dialect.format->traits.readAs, file.isValidUtf8() ? QString() : dialect.encoding};
    const Result<DocumentPtr> document = renames.empty() ? Failure{} : readDocument({}, file, options);
    if (!document)
        return file;
    const Tree& tree = *(*document)->tree();
    TreeEdits edits;
    for (const auto& [fresh, old] : renames) {
        bool isKey = false;
        const NodeId name = nameAt(tree, fresh, isKey) == NodeId::None ? nameAt(tree, old, isKey) : NodeId::None;
        if (name != NodeId::None && isKey)
            edits.renamed[name] = fresh.back();
        else if (name != NodeId::None)
            edits.replaced[name] = {.value = Spelling{fresh.back(), ValueType::Text}, .model = name};
    }
    const Result<QByteArray> renamed = tree.edited(edits);
    return renamed ? *renamed : file;
}

} // namespace steelyard
