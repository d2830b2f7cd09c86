#pragma once

#include "model/links/link_refresh.h"
#include "model/links/new_link.h"
#include "model/project/rename.h"
#include "model/store/location.h"
#include "tests/support/exchange.h"

namespace steelyard::test {

/// A project beside a folder `game`, whose files it links.
class LinkedGame {
public:
    explicit LinkedGame(const QString& projectName = "p.steelyard") : location(scratch / projectName) {
        must(createProject(location, {}));
    }
    /// Links one file, whose records go to the table `own`.
    LinkedGame(const QString& name, const QByteArray& bytes, const ReadOptions& options = {},
               const SheetChoice& choice = {})
        : LinkedGame() {
        m_name = name;
        link(write(bytes), "own", options, choice);
    }

    Scratch scratch;
    QString location;
    Snapshot game;

    QString pathOf(const QString& name = {}) const { return scratch / "game/" + (name.isEmpty() ? m_name : name); }
    QString write(const QByteArray& bytes, const QString& name = {}) const {
        return scratch.write("game/" + (name.isEmpty() ? m_name : name), bytes);
    }
    QByteArray bytes(const QString& name = {}) const { return bytesOf(pathOf(name)); }

    void link(const QString& path, const QString& table = {}, const ReadOptions& options = {},
              const SheetChoice& choice = {}) {
        const SourceFiles source = must(readSource(path, options));
        const ImportOutcome outcome = planImport(game, source, requestFor(game, source, table, choice));
        const NewLink made = must(linkImport(must(outcome.after), source, outcome.tables, RecordId("link"), location));
        must(rememberAll(location, made.memories));
        game = made.after;
    }

    void set(const QStringList& assignments) { game = with(game, assignments); }
    void add(const QString& record, const QString& fields) {
        game = must(addRecord(game, path(record).table, path(record).record, json(fields)));
    }
    void remove(const QString& target) { game = must(removeTarget(game, path(target))); }
    void rename(const QString& target, const QString& id) { game = must(steelyard::rename(game, path(target), id)); }

    Result<PreparedExport> prepare() const {
        return prepared(game, "link", folderOf(must(readProfile(game, RecordId("link"))), location), location);
    }
    /// Exports, and gives the file as it is then.
    QByteArray exported(const QString& name = {}, OnConflict onConflict = OnConflict::Stop) const {
        must(writeExport(must(prepare()), location, onConflict));
        return bytes(name);
    }

    /// Takes the result in, unless a conflict is open.
    Refreshed refresh(std::optional<LinkSide> winner = {}) {
        Evaluator evaluator;
        Refreshed result = must(refreshLinks(evaluator, game, {RecordId("link")}, location,
                                             {[winner](const FileChange&) { return winner; }}));
        if (result.conflicts.empty()) {
            must(rememberAll(location, result.memories));
            game = result.after;
        }
        return result;
    }

private:
    QString m_name;
};

} // namespace steelyard::test
