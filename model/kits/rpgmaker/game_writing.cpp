#include "model/kits/rpgmaker/game_writing.h"

#include "model/base/cancel.h"
#include "model/base/files.h"
#include "model/base/json.h"
#include "model/game/labels.h"
#include "model/kits/json_patch.h"
#include "model/kits/rpgmaker/game_reading.h"
#include "model/kits/rpgmaker/records.h"
#include "model/project/drafts.h"

#include <QDir>

namespace steelyard::rpgmaker {
namespace {

/// The editor's own limit.
constexpr int mostRecords = 2000;

Data writeEntry(Writer& writer, const Data& record) {
    using Write = Data (*)(Writer&, const Data&);
    static const std::map<Sort, Write> all{
        {Sort::Actor, writeActor}, {Sort::Class, writeClass}, {Sort::Skill, writeSkill}, {Sort::Item, writeItem},
        {Sort::Weapon, writeGear}, {Sort::Armor, writeGear},  {Sort::Enemy, writeEnemy}, {Sort::Troop, writeTroop},
        {Sort::State, writeState}, {Sort::Map, writeMap}};
    return all.at(writer.entry.sort)(writer, record);
}

std::optional<Entry> heldEntryAt(const Path& record) {
    const std::optional<Entry> entry = entryAt(record);
    return entry && !factsOf(entry->sort).isName() ? entry : std::nullopt;
}

/// Without what only people read, which may be in another language.
Data withoutWords(const Data& value) {
    Data::List entries = value.list();
    std::ranges::transform(entries, entries.begin(), withoutWords);
    Data::Map fields;
    for (const auto& [key, part] : value.map()) {
        if (!QStringList{"name", "notes", "icon", "section", "unit", "reason"}.contains(key))
            fields.emplace_back(key, withoutWords(part));
    }
    if (value.isList())
        return entries;
    return value.isMap() ? Data(fields) : value;
}

Data meaningfulPart(const Record* record) {
    return record ? withoutWords(record->fields) : Data();
}

class GameWriter {
public:
    GameWriter(const Snapshot& project, const GameFiles& files, const StopToken& stop)
        : m_project(project), m_files(files), m_stop(stop), m_original(files, stop), m_game(m_original) {}

    KitWriting write() {
        m_result.before = readGame(m_original, m_files.folder, &m_project);
        refuseRemovals();
        m_result.after = findEntries() ? readGame(m_game, m_files.folder, &m_project) : m_result.before;
        // An edit can change what another record means, as a class's new gear type does for an actor's equipment.
        for (int pass = 0; pass < 2 && writeEntries(); ++pass)
            m_result.after = readGame(m_game, m_files.folder, &m_project);
        checkEntries();
        warnOfRules();
        patchFiles();
        return std::move(m_result);
    }

private:
    void refuse(const Path& place, const QString& cause) {
        m_result.refusals.push_back({Severity::Error, place, cause});
    }

    void refuseRemovals() {
        for (const SortFacts& facts : allSorts()) {
            for (const RecordPtr& record :
                 facts.isListFile() ? m_result.before.table(facts.table)->records() : std::vector<RecordPtr>()) {
                const Record* own = m_project.record(facts.table, record->id);
                if (numberIn(facts.sort, record->id.text()) && (!own || (*own)[fields::draft].isTrue()))
                    refuse(
                        {facts.table, record->id},
                        Tr::tr("the game's files know it by its number, so it cannot be deleted, made a draft or given "
                               "another id here; clear it in RPG Maker"));
            }
        }
    }

    void refuseStranger(const Path& record) {
        QStringList ids;
        for (const SortFacts& facts : allSorts()) {
            if (facts.isListFile() && facts.table == record.table)
                ids << Entry{facts.sort, std::max(1, m_game.count(facts.sort))}.id();
        }
        refuse(record, Tr::tr("the game's files have no place for this id; rename it to %1, or make it a draft")
                           .arg(ids.join(Tr::tr(" or "))));
    }

    void addBlank(const Entry& entry) {
        m_game.extendTo(entry);
        if (entry.sort == Sort::Enemy || entry.sort == Sort::Actor)
            m_result.warnings << Tr::tr("%1 is new, and has no picture yet; choose one in RPG Maker")
                                     .arg(describePath(m_project, entry.path()));
    }

    /// Says whether the files have gained records.
    bool findEntries() {
        bool hasGrown = false;
        for (const TableId& table : {tables::characters, tables::classes, tables::abilities, tables::items,
                                     tables::statuses, tables::fights, tables::areas}) {
            for (const RecordId& id : finishedRecords(m_project.builtIn(table))) {
                const std::optional<Entry> entry = heldEntryAt({table, id});
                const bool canBeAdded = entry && entry->sort != Sort::Map && entry->number <= mostRecords;
                if (!entry || (!m_game.has(*entry) && !canBeAdded)) {
                    // A fight or an area of the designer's own is a study.
                    if (table != tables::fights && table != tables::areas && !m_result.before.record(table, id))
                        refuseStranger({table, id});
                    continue;
                }
                hasGrown = hasGrown || !m_game.has(*entry);
                if (!m_game.has(*entry))
                    addBlank(*entry);
                m_entries.push_back(*entry);
            }
        }
        return hasGrown;
    }

    /// An actor's gear lies in containers, and what it inherits in other records.
    bool isUnchanged(const Entry& entry) const {
        const Path path = entry.path();
        const Table& ours = *m_project.table(path.table);
        const Table& theirs = *m_result.after.table(path.table);
        const Record* read = theirs.find(path.record);
        return read && entry.sort != Sort::Actor &&
               std::ranges::equal(ours.lineage(*ours.find(path.record)), theirs.lineage(*read), {}, &Record::fields,
                                  &Record::fields);
    }

    /// The game's record as the project has it, and as what was last read from the game has it.
    std::pair<Data, Data> bothSpellings(Writer& writer) const {
        const Data& record = m_game[writer.entry];
        const Path path = writer.entry.path();
        const Data ours = writeEntry(writer, record);
        Writer back(m_result.after, m_game, writer.entry);
        // What the game has may itself be more than we can write.
        const Result<Data> theirs = m_result.after.record(path.table, path.record)
                                        ? catching([&] { return writeEntry(back, record); })
                                        : Failure{};
        return {ours, theirs ? *theirs : record};
    }

    /// Says whether it has changed anything. One that is refused is left as it is, and is named when it is checked.
    bool writeEntries() {
        bool hasChanged = false;
        for (const Entry& entry : m_entries) {
            throwIfCancelled(m_stop);
            Writer writer(m_project, m_game, entry);
            if (entry.sort == Sort::Map && writer.text("name") != m_game.nameOf(entry)) {
                m_game.renameMap(entry.number, writer.text("name"));
                hasChanged = true;
            }
            const auto spellings = isUnchanged(entry) ? Failure{} : catching([&] { return bothSpellings(writer); });
            const Data changed =
                spellings ? withChangesBetween(m_game[entry], spellings->second, spellings->first) : m_game[entry];
            if (!isSameJson(changed, m_game[entry])) {
                m_game.put(entry, changed);
                hasChanged = true;
            }
        }
        return hasChanged;
    }

    void checkEntry(const Entry& entry) {
        const Path path = entry.path();
        Writer writer(m_project, m_game, entry);
        const auto [ours, theirs] = bothSpellings(writer);
        m_result.warnings += writer.warnings;
        if (!m_result.after.record(path.table, path.record))
            writer.refuse({}, Tr::tr("the game's files cannot hold this as it is"));
        const std::vector<Problem> differences = writer.differencesFrom(m_result.after);
        m_result.refusals.insert(m_result.refusals.end(), differences.begin(), differences.end());
        if (!isSameJson(ours[u"equips"], theirs[u"equips"]))
            writer.refuse("equipment", Tr::tr("the game would take some of this off, since the actor cannot wear it"));
    }

    void checkEntries() {
        for (const Entry& entry : m_entries) {
            throwIfCancelled(m_stop);
            try {
                if (!isUnchanged(entry))
                    checkEntry(entry);
            } catch (const Failure& failure) {
                const Result<Path> place = parsePath(failure.origin);
                refuse(place ? *place : entry.path(), failure.textWithinField());
            }
        }
    }

    /// A rule may be changed to follow a plugin, so that stops no export.
    void warnOfRules() {
        QStringList changed;
        for (const TableId& table :
             {tables::stats, tables::formulas, tables::bodies, tables::damageTypes, tables::itemKinds,
              tables::slotKinds, tables::tracks, tables::variables, tables::statuses, tables::layers}) {
            for (const RecordPtr& record :
                 (table == tables::layers ? m_project : m_result.before).table(table)->records()) {
                const Path path{table, record->id};
                if (!heldEntryAt(path) && meaningfulPart(m_project.record(table, record->id)) !=
                                              meaningfulPart(m_result.before.record(table, record->id)))
                    changed << path.text();
            }
        }
        if (!changed.isEmpty())
            m_result.warnings << Tr::tr("These differ from the engine's own rules, which no file of the game holds: %1")
                                     .arg(firstOf(changed, 6));
    }

    void patchFiles() {
        m_result.files = m_files.bytes;
        for (const auto& [name, after] : m_game.documents()) {
            const Data& before = m_original.documents().at(name);
            if (isSameJson(before, after))
                continue;
            const Data whole = orThrow(parseJson(m_files.bytes.at(name)));
            const Result<QByteArray> patched = patchedJson(
                m_files.bytes.at(name), whole, after.isList() ? after : withChangesBetween(whole, before, after));
            if (!patched)
                throw fileFailure(QDir(m_files.folder).filePath(name), patched.error().text());
            m_result.files[name] = *patched;
        }
    }

    const Snapshot& m_project;
    const GameFiles& m_files;
    const StopToken& m_stop;
    Database m_original;
    Database m_game;
    std::vector<Entry> m_entries;
    KitWriting m_result;
};

} // namespace

KitWriting writeGame(const Snapshot& project, const GameFiles& files, const StopToken& stop) {
    return GameWriter(project, files, stop).write();
}

} // namespace steelyard::rpgmaker
