#include "model/export/yaml_update.h"

#include "model/base/tr.h"
#include "model/export/value_writer.h"
#include "model/formats/yaml.h"

namespace steelyard {
namespace {

/// Works out what the file must hold afterwards.
class YamlMerger {
public:
    YamlMerger(const std::vector<QStringList>& recordLists, const ObsoletePlaces& obsolete)
        : m_recordLists(recordLists.begin(), recordLists.end()), m_obsolete(obsolete.begin(), obsolete.end()) {}

    Data merged(const Data& old, const Data& wanted, const QStringList& place) const {
        if (old.isList() && wanted.isList())
            return mergedList(old, wanted, place);
        if (!old.isMap() || !wanted.isMap())
            return withoutEmptyEntries(wanted);
        QHash<QString, Data> added(wanted.map().begin(), wanted.map().end());
        Data::Map both;
        for (const auto& [key, value] : old.map()) {
            const QStringList inner = place + QStringList{key};
            if (added.contains(key))
                both.emplace_back(key, merged(value, added.take(key), inner));
            else if (!m_obsolete.contains(inner))
                both.emplace_back(key, withoutObsolete(value, inner));
        }
        for (const auto& [key, value] : wanted.map()) {
            if (added.contains(key))
                both.emplace_back(key, withoutEmptyEntries(value));
        }
        return both;
    }

private:
    Data withoutObsolete(const Data& old, const QStringList& place) const {
        if (m_obsolete.isEmpty() || (!old.isMap() && !old.isList()))
            return old;
        if (old.isMap())
            return merged(old, Data::Map{}, place);
        Data::List kept = old.list();
        std::erase_if(kept, [&](const Data& it) { return m_obsolete.contains(place + QStringList{firstValueOf(it)}); });
        return kept;
    }

    /// An entry keeps the other keys of the one that has the same value in its first key. In a list of records, those
    /// that were never ours stay too.
    Data mergedList(const Data& old, const Data& wanted, const QStringList& place) const {
        const Data::Map& sample = wanted.list().empty() ? Data().map() : wanted.list().front().map();
        const auto nameOf = [&](const Data& entry) {
            return sample.empty() ? firstValueOf(entry) : flatText(entry[sample.front().first]);
        };
        QHash<QString, Data> namesakes;
        for (const Data& entry : old.list())
            namesakes.insert(nameOf(entry), namesakes.contains(nameOf(entry)) ? Data() : entry);
        QSet<QString> names;
        for (const Data& entry : wanted.list())
            names.insert(nameOf(entry));
        // Each stranger stays behind the entry of ours that it followed.
        QHash<QString, Data::List> strangers;
        QString previous;
        const bool areNames =
            names.size() == std::ssize(wanted.list()) && (sample.empty() || sample.front().second.isText() ||
                                                          sample.front().first.endsWith(u"id", Qt::CaseInsensitive));
        for (const Data& entry : m_recordLists.contains(place) && areNames ? old.list() : Data::List()) {
            if (names.contains(nameOf(entry)))
                previous = nameOf(entry);
            else if (!m_obsolete.contains(place + QStringList{nameOf(entry)}))
                strangers[previous].push_back(entry);
        }
        Data::List entries = strangers.take({});
        for (const Data& entry : wanted.list()) {
            entries.push_back(merged(entry.isMap() ? namesakes.value(nameOf(entry)) : Data(), entry,
                                     place + QStringList{nameOf(entry)}));
            std::ranges::copy(strangers.take(nameOf(entry)), std::back_inserter(entries));
        }
        return entries;
    }

    QSet<QStringList> m_recordLists;
    QSet<QStringList> m_obsolete;
};

Result<DocumentPtr> readYamlText(const QByteArray& bytes) {
    return readDocument({}, bytes, {.format = "yaml"});
}

} // namespace

Result<QString> updateYaml(const QString& existing, const Data& wanted, const std::vector<QStringList>& recordLists,
                           const ObsoletePlaces& obsolete) {
    const Result<DocumentPtr> document = readYamlText(existing.toUtf8());
    if (!document)
        return document.error();
    const Tree& tree = *(*document)->tree();
    const Data old = tree.valueOf(NodeId::Root).typed;
    const Data none = old.isList() ? Data(Data::List{}) : Data(Data::Map{});
    const Data now = YamlMerger(recordLists, obsolete).merged(old, wanted.isEmpty() ? none : wanted, {});
    const Failure entangled{Tr::tr("the file cannot be updated without changing other values in it, as when they share "
                                   "an anchor; mend it, or have the profile write its files anew")};
    if (meansTheSame(old, now))
        return existing;
    if ((!old.isEmpty() && old.isMap() != now.isMap()) || tree.node(NodeId::Root).style == NodeStyle::Group)
        return entangled;
    static const Snapshot noProject;
    TreeEdits edits;
    ValueWriter(noProject).patch(tree, NodeId::Root, ValueWriter::anything(), old, now, {}, edits);
    const Result<QByteArray> updated = tree.edited(edits);
    const Result<DocumentPtr> proof = updated ? readYamlText(*updated) : updated.error();
    if (!proof || !meansTheSame((*proof)->tree()->valueOf(NodeId::Root).typed, now))
        return entangled;
    return QString::fromUtf8(*updated);
}

} // namespace steelyard
