#include "model/links/link_memory.h"

#include "model/base/tr.h"
#include "model/project/builtin_ids.h"

#include <set>

namespace steelyard {
namespace {

/// Its ending is not the file's, so that no tool of the game takes the copy for the file.
QString copyNameOf(const QString& file) {
    return digestOf(file.toUtf8()) + ".copy";
}

bool hasFiles(const QString& location, const ProfileMemory& memory, const FileSet& files) {
    const auto isThere = [&](const auto& file) {
        const Result<MemoryParts> copy = recall(location, memory.name, copyNameOf(file.first));
        return copy && !copy->empty() && copy->begin()->second == file.second;
    };
    const auto isKept = [](const Data& file) { return file[u"2"].isEmpty(); };
    return std::ranges::count_if(memory.state[u"files"].list(), isKept) == std::ssize(files) &&
           std::ranges::all_of(files, isThere);
}

/// Each in a list of its own, which the text form gives a line, so that git can merge them.
template <typename Ids>
Data idLines(const Ids& ids) {
    Data::List lines;
    for (const RecordId& id : ids)
        lines.emplace_back(Data::List{id.text()});
    return lines;
}

Data sortedIdLines(const QSet<RecordId>& ids) {
    return idLines(std::set<RecordId>(ids.begin(), ids.end()));
}

std::vector<RecordId> idsInLines(const Data& lines) {
    std::vector<RecordId> ids;
    for (const Data& line : lines.list())
        ids.emplace_back(line[u"1"].text());
    return ids;
}

QSet<RecordId> idSetIn(const Data& lines) {
    const std::vector<RecordId> ids = idsInLines(lines);
    return {ids.begin(), ids.end()};
}

Data partToData(const ProfilePart& part, const PartMemory& memory) {
    Data::List settled;
    for (const auto& [place, value] :
         std::map<std::pair<RecordId, QString>, Data>(memory.settled.keyValueBegin(), memory.settled.keyValueEnd()))
        settled.emplace_back(Data::List{place.first.text(), place.second, value});
    return Data::Map{{"file", part.file},
                     {"block", part.block},
                     {"keys", textList(memory.keys)},
                     {"ids", idLines(memory.ids)},
                     {"others", sortedIdLines(memory.others)},
                     {"drafts", sortedIdLines(memory.drafts)},
                     {"settled", settled}};
}

PartMemory partFromData(const Data& data) {
    PartMemory memory{idsInLines(data[u"ids"]), textsIn(data[u"keys"]), idSetIn(data[u"others"]),
                      idSetIn(data[u"drafts"])};
    for (const Data& entry : data[u"settled"].list())
        memory.settled.insert({RecordId(entry[u"1"].text()), entry[u"2"].text()}, entry[u"3"]);
    return memory;
}

const Data* partIn(const Data& state, const QString& file, const Data& block) {
    const Data::List& parts = state[u"parts"].list();
    const auto found = std::ranges::find_if(
        parts, [&](const Data& it) { return it[u"file"].text() == file && it[u"block"] == block; });
    return found == parts.end() ? nullptr : &*found;
}

const ProfileMemory* chooseMemory(const Profile& profile, const ExportPlace& place, const FileSet& onDisk) {
    const QString folder = canonicalFolder(place.folder);
    const bool isHome = folder == canonicalFolder(folderOf(profile, place.location));
    const auto rankOf = [&](const ProfileMemory& memory) {
        const bool isOwn = memory.owner == profile.link;
        const bool isHere = memory.folder == folder;
        // In the profile's own folder, a file that is put back to an older state has been changed.
        return std::tuple(isOwn, isHome && isHere && memory.name.isShared,
                          isOwn && !isHome && hasFiles(place.location, memory, onDisk), isHere, memory.name.isShared);
    };
    const ProfileMemory* best = nullptr;
    decltype(rankOf({})) bestRank;
    for (const ProfileMemory& memory : place.memories) {
        if (const auto rank = rankOf(memory); memory.owner == profile.link && rank > bestRank) {
            best = &memory;
            bestRank = rank;
        }
    }
    return best;
}

} // namespace

Result<LinkMemory> recallLink(const Profile& profile, const ExportPlace& place, const FileSet& onDisk) {
    const Failure forgotten{profile.place.text() + ": " +
                            Tr::tr("the project no longer remembers the files of this link. Delete the profile, and "
                                   "import them again with a link")};
    const ProfileMemory* chosen = chooseMemory(profile, place, onDisk);
    Result<MemoryParts> copies = chosen ? recall(place.location, chosen->name) : forgotten;
    if (!copies)
        return copies.error();
    LinkMemory memory{.isOfFolder = chosen->folder == canonicalFolder(place.folder)};
    for (const Data& file : chosen->state[u"files"].list()) {
        const QString name = file[u"1"].text();
        if (!copies->contains(copyNameOf(name)))
            return forgotten;
        if (const RecordId retired(file[u"2"].text()); retired.isEmpty())
            memory.files[name] = copies->at(copyNameOf(name));
        else
            memory.retired.insert(retired, {name, copies->at(copyNameOf(name))});
    }
    for (const Data& entry : chosen->state[u"removed"].list())
        memory.removedTexts[entry[u"1"].text()] = {entry[u"2"].text(), entry[u"3"].text()};
    for (const ProfilePart& part : profile.parts) {
        const Data* stored = partIn(chosen->state, part.file, part.block);
        if (!stored)
            return Failure{part.records.place.text() + ": " +
                           Tr::tr("this part is not linked to a file; remove it, and import the file with a link")};
        memory.parts.push_back(partFromData(*stored));
    }
    return memory;
}

NewMemory newLinkMemory(const Profile& profile, const QString& location, const QString& folder,
                        const LinkMemory& memory) {
    MemoryParts copies;
    Data::List files;
    for (const auto& [name, bytes] : memory.files) {
        files.emplace_back(Data::List{name});
        copies[copyNameOf(name)] = bytes;
    }
    for (const auto& [id, file] : std::map<RecordId, std::pair<QString, QByteArray>>(memory.retired.keyValueBegin(),
                                                                                     memory.retired.keyValueEnd())) {
        if (copies.emplace(copyNameOf(file.first), file.second).second)
            files.emplace_back(Data::List{file.first, id.text()});
    }
    Data::List removed;
    for (const auto& [path, text] : memory.removedTexts)
        removed.emplace_back(Data::List{path, text.first, text.second});
    Data::List parts;
    for (std::size_t i = 0; i < profile.parts.size(); ++i)
        parts.push_back(partToData(profile.parts[i], memory.parts[i]));
    const QString place = folder.isEmpty() ? folder : canonicalFolder(folder);
    const bool isShared = place == canonicalFolder(folderOf(profile, location));
    return newMemory(location, profile.link, place, isShared,
                     Data::Map{{"files", files}, {"removed", removed}, {"parts", parts}}, std::move(copies));
}

QSet<RecordId> recordsOfOtherLinks(const Snapshot& snapshot, const Profile& profile,
                                   const std::vector<ProfileMemory>& memories, const TableId& table) {
    QSet<RecordId> ids;
    for (const RecordPtr& other : snapshot.table(tables::exports)->records()) {
        const QString link = other->fields[u"link"].text();
        const auto memory = std::ranges::find_if(
            memories, [&link](const ProfileMemory& it) { return it.owner == link && it.name.isShared; });
        for (const Data& part :
             link == profile.link || memory == memories.end() ? Data::List() : other->fields[u"parts"].list()) {
            if (const Data* stored = part[u"table"].text() == table.text()
                                         ? partIn(memory->state, part[u"file"].text(), part[u"block"])
                                         : nullptr)
                ids += idSetIn((*stored)[u"ids"]);
        }
    }
    return ids;
}

} // namespace steelyard
