#pragma once

#include "model/base/json.h"
#include "model/links/kit_link.h"
#include "model/store/location.h"
#include "tests/support/exchange.h"

#include <QDir>

namespace steelyard::test {

/// A copy of Fenlight's folder, and once it is opened, a project beside it.
class KitGame {
public:
    KitGame() {
        const QDir source(sourcePath("tests/data/rpgmaker/data"));
        for (const QString& name : source.entryList(QDir::Files))
            write(name, bytesOf(source.filePath(name)));
    }

    Scratch scratch;
    QString location = scratch / "p.steelyard";
    Snapshot game;

    QString folder() const { return scratch / "game/data"; }
    QByteArray bytes(const QString& name) const { return bytesOf(folder() + u'/' + name); }
    void write(const QString& name, const QByteArray& content) const { scratch.write("game/data/" + name, content); }

    /// A value of a file, at a place such as `Enemies/6/params/0`, with lists counted from 0 as the editor does.
    Data inFile(const QString& place) const {
        Data value = must(parseJson(bytes(fileIn(place))));
        for (const QString& key : keysIn(place))
            value = Data(value[key]);
        return value;
    }
    /// Changes one, as the editor would. The position after a list's last entry appends.
    void edit(const QString& place, const QString& text) const {
        const Data whole = replaced(must(parseJson(bytes(fileIn(place)))), keysIn(place), json(text));
        QByteArrayList records;
        for (const Data& record : whole.list())
            records << toJson(record, JsonLayout::Compact);
        write(fileIn(place), whole.isList() ? "[\n" + records.join(",\n") + "\n]" : toJson(whole, JsonLayout::Compact));
    }

    Result<OpenedGame> tryToOpen() const { return openGame(findGame(scratch / "game").value()); }
    const Snapshot& open() {
        must(createGameProject(location, must(tryToOpen())));
        return game = must(readProject(location));
    }

    void set(const QStringList& assignments) { game = with(game, assignments); }
    Result<PreparedExport> prepare() const { return prepared(game, "game", folder(), location); }
    /// Exports, and gives the lines that have changed, as `FILE:LINE` with spaces between.
    QString exported() const {
        QStringList changed;
        const PreparedExport output = must(prepare());
        for (const auto& file : output.files) {
            const QByteArrayList before = bytesOf(file.path).split('\n');
            const QByteArrayList after = file.bytes.split('\n');
            for (qsizetype line = 0; line < after.size(); ++line) {
                if (before.value(line) != after[line])
                    changed << QFileInfo(file.path).baseName() + u':' + QString::number(line + 1);
            }
        }
        must(writeExport(output, location));
        return changed.join(u' ');
    }

    /// Takes the result in, unless a conflict is open.
    Refreshed refresh(std::optional<LinkSide> winner = {}) {
        Evaluator evaluator;
        Refreshed result = must(refreshLinks(evaluator, game, {RecordId("game")}, location,
                                             {[winner](const FileChange&) { return winner; }}));
        if (result.conflicts.empty()) {
            must(rememberAll(location, result.memories));
            game = result.after;
        }
        return result;
    }

private:
    static QString fileIn(const QString& place) { return place.section(u'/', 0, 0) + ".json"; }

    static QStringList keysIn(const QString& place) {
        QStringList keys = place.split(u'/').mid(1);
        for (QString& key : keys)
            key = key.front().isDigit() ? QString::number(key.toInt() + 1) : key;
        return keys;
    }

    static Data replaced(const Data& whole, const QStringList& keys, const Data& value) {
        if (keys.isEmpty())
            return value;
        const Data inner = replaced(whole[keys.front()], keys.mid(1), value);
        if (!whole.isList())
            return whole.with(keys.front(), inner);
        Data::List entries = whole.list();
        entries.resize(std::max<std::size_t>(entries.size(), keys.front().toInt()));
        entries[keys.front().toInt() - 1] = inner;
        return entries;
    }
};

} // namespace steelyard::test
