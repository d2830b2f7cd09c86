#include "model/export/profile_memory.h"

#include "model/base/json.h"
#include "model/export/profile.h"

#include <QDir>

namespace steelyard {
namespace {

const QString statePart = QStringLiteral("state");

/// Folders are stored from here, so that a project and its game can move together.
QDir folderBeside(const QString& location) {
    return canonicalFolder(folderOf({.folder = "."}, location));
}

} // namespace

Result<std::vector<ProfileMemory>> profileMemories(const QString& location) {
    const Result<std::vector<MemoryName>> names = listMemories(location);
    if (!names)
        return names.error();
    std::vector<ProfileMemory> memories;
    for (const MemoryName& name : *names) {
        const Result<MemoryParts> parts = recall(location, name, statePart);
        const Result<Data> state =
            parts && parts->contains(statePart) ? parseJson(parts->at(statePart), SIZE_MAX) : Failure{};
        if (!state)
            continue;
        const QString folder = (*state)[u"folder"].text();
        memories.push_back({name, (*state)[u"owner"].text(),
                            folder.isEmpty() ? folder : canonicalFolder(folderBeside(location).filePath(folder)),
                            *state});
    }
    return memories;
}

NewMemory newMemory(const QString& location, const QString& owner, const QString& folder, bool isShared,
                    const Data& state, MemoryParts parts) {
    const QString relative =
        folder.isEmpty() ? folder : QDir::cleanPath("./" + folderBeside(location).relativeFilePath(folder));
    const QString stored = QDir::isAbsolutePath(folderBeside(location).relativeFilePath(folder)) ? folder : relative;
    Data::Map entries{{"owner", owner}, {"folder", stored}};
    entries.insert(entries.end(), state.map().begin(), state.map().end());
    parts[statePart] = toJson(entries, isShared ? JsonLayout::Indented : JsonLayout::Compact);
    return {MemoryName{digestOf((owner + (isShared ? QString() : u'\n' + stored)).toUtf8()), isShared},
            std::move(parts)};
}

Result<void> rememberAll(const QString& location, const std::vector<NewMemory>& memories) {
    for (const NewMemory& memory : memories) {
        if (Result<void> stored = remember(location, memory.name, memory.parts); !stored)
            return stored;
    }
    return {};
}

Data textList(const QStringList& texts) {
    return Data::List(texts.begin(), texts.end());
}

QStringList textsIn(const Data& list) {
    QStringList texts;
    for (const Data& entry : list.list())
        texts << entry.text();
    return texts;
}

} // namespace steelyard
