#include "model/kits/rpgmaker/game_reading.h"

#include "model/kits/rpgmaker/playthrough.h"
#include "model/kits/rpgmaker/records.h"
#include "model/kits/rpgmaker/rules.h"
#include "model/project/editing.h"

#include <QDir>

namespace steelyard::rpgmaker {
namespace {

Data readEntry(Reader& reader, const Entry& entry) {
    switch (entry.sort) {
    case Sort::Actor:
        return readActor(reader, entry);
    case Sort::Class:
        return readClass(reader, entry);
    case Sort::Skill:
        return readSkill(reader, entry);
    case Sort::Item:
        return readItem(reader, entry);
    case Sort::Weapon:
    case Sort::Armor:
        return readGear(reader, entry);
    case Sort::Enemy:
        return readEnemy(reader, entry);
    case Sort::Troop:
        return readTroop(reader, entry);
    case Sort::State:
        return readState(reader, entry);
    case Sort::Map:
        return readMap(reader, entry);
    case Sort::Element:
    case Sort::SkillType:
    case Sort::WeaponType:
    case Sort::ArmorType:
    case Sort::Slot:
    case Sort::Variable:
    case Sort::Switch:
        break;
    }
    return readName(reader, entry);
}

/// Without being linked to.
bool isWanted(const Database& game, const Entry& entry) {
    if (entry.sort == Sort::Map || factsOf(entry.sort).table == tables::constants)
        return false;
    return entry.sort == Sort::Troop || entry.sort == Sort::Slot || !game.nameOf(entry).isEmpty();
}

QString titleOfGame(const Database& game, const QString& folder) {
    QString title = game.system()[u"gameTitle"].text().simplified();
    if (!title.isEmpty())
        return title;
    QDir place(QDir(folder).absolutePath());
    while ((place.dirName() == u"data" || place.dirName() == u"www") && place.cdUp()) {
    }
    return place.dirName();
}

} // namespace

Snapshot readGame(const Database& game, const QString& folder, const Snapshot* project) {
    Reader reader(game);
    for (const SortFacts& facts : allSorts()) {
        for (Entry entry{facts.sort, 1}; entry.number < game.count(facts.sort); ++entry.number) {
            if (isWanted(game, entry) || (project && project->record(facts.table, RecordId(entry.id()))))
                reader.link(entry.sort, entry.number);
        }
    }
    // The rules name these.
    for (const Sort sort : {Sort::State, Sort::Element})
        reader.link(sort, 1);
    for (const int skill : game.attacks())
        reader.link(Sort::Skill, skill);
    addPlaythrough(reader, folder);
    while (const std::optional<Entry> entry = reader.nextLinked()) {
        if (const Data fields = readEntry(reader, *entry); !fields.isEmpty())
            reader.add(*entry, fields);
    }
    completeRules(reader);
    return setAbout(reader.finished(engineRules(game)), fields::name, titleOfGame(game, folder));
}

} // namespace steelyard::rpgmaker
