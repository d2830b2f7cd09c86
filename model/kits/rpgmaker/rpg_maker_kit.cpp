#include "model/kits/rpgmaker/rpg_maker_kit.h"

#include "model/formats/tree.h"
#include "model/kits/rpgmaker/database.h"
#include "model/kits/rpgmaker/game_reading.h"
#include "model/kits/rpgmaker/game_writing.h"

#include <QDir>
#include <QRegularExpression>

#include <ranges>

namespace steelyard::rpgmaker {

QString RpgMakerKit::dataFolderAt(const QString& path) const {
    // Enough to tell a game with a missing file from any folder of JSON.
    constexpr int fewestFiles = 6;
    const QFileInfo given(path);
    const bool isProjectFile =
        given.isFile() && QStringList{"rpgproject", "rmmzproject"}.contains(given.suffix().toLower());
    const QDir root(isProjectFile ? given.path() : path);
    for (const char* inner : {"data", "www/data", "."}) {
        const QDir folder(root.filePath(inner));
        if (std::ranges::count_if(databaseFiles(), [&folder](const QString& name) { return folder.exists(name); }) >=
            fewestFiles)
            return QDir::cleanPath(folder.path());
    }
    return {};
}

QStringList RpgMakerKit::filesIn(const QString& folder) const {
    static const QRegularExpression mapFile(R"(\AMap[0-9]{3,}\.json\z)");
    QStringList names = databaseFiles() << pluginsFile;
    names.removeIf([&folder](const QString& name) { return !QFileInfo(QDir(folder).filePath(name)).isFile(); });
    return names + QDir(folder).entryList(QDir::Files, QDir::Name).filter(mapFile);
}

KitReading RpgMakerKit::read(const GameFiles& files, const StopToken& stop) const {
    const Database game(files, stop);
    KitReading reading{readGame(game, files.folder)};
    std::ranges::copy(game.documents() | std::views::keys, std::back_inserter(reading.used));
    if (files.bytes.contains(pluginsFile))
        reading.used << pluginsFile;
    return reading;
}

KitWriting RpgMakerKit::write(const Snapshot& project, const GameFiles& files, const StopToken& stop) const {
    return writeGame(project, files, stop);
}

QString RpgMakerKit::fileOf(const Path& record) const {
    const std::optional<Entry> entry = entryAt(record);
    return entry ? entry->file() : QString();
}

QHash<Path, int> RpgMakerKit::linesOf(const GameFiles& files) const {
    QHash<Path, int> lines;
    for (const SortFacts& facts : allSorts()) {
        if (!facts.isListFile())
            continue;
        const DocumentPtr document = orThrow(readDocument({}, files.bytes.at(facts.source), {.format = "json"}));
        const std::vector<NodeId> records = document->tree()->children(NodeId::Root);
        for (int number = 1; number < std::ssize(records); ++number)
            lines.insert(Entry{facts.sort, number}.path(), document->tree()->lineOf(records[number]));
    }
    return lines;
}

} // namespace steelyard::rpgmaker
