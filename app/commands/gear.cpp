#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/game/inventory.h"
#include "model/game/loadout_edits.h"
#include "model/project/builtin_ids.h"

namespace steelyard {
namespace {

/// One thing that can be done to a record of some table.
struct GearVerb {
    TableId table;
    QString name;
    QString arguments;
    std::function<Result<Snapshot>(const Snapshot&, const RecordId&, const QStringList&)> edit;
};

/// `items.ID` or `containers.ID`; a bare id is an item's.
Path thingAt(const QString& text) {
    const Result<Path> path = parsePath(text);
    return path && !path->record.isEmpty() && path->field.isEmpty() ? *path : Path{tables::items, RecordId(text)};
}

GearVerb containerEvent(const QString& name, ContainerAction action, const QString& arguments, double usualAmount = 0) {
    return {tables::containers, name, arguments,
            [=](const Snapshot& now, const RecordId& id, const QStringList& given) -> Result<Snapshot> {
                const std::optional<Data> amount = given.isEmpty() ? Data(usualAmount) : parseNumber(given.front());
                if (!amount)
                    return Failure{Tr::tr("\"%1\" is not a number").arg(given.front())};
                return actOn(now, id, action, amount->number());
            }};
}

std::vector<GearVerb> gearVerbs() {
    const auto withId = [](auto edit) {
        return [edit](const Snapshot& now, const RecordId& id, const QStringList& given) {
            return edit(now, id, RecordId(given.front()));
        };
    };
    return {
        {tables::characters, "equip", "THING [SLOT]",
         [](const Snapshot& now, const RecordId& id, const QStringList& given) {
             return equip(now, id, RecordId(given.value(1)), thingAt(given.front()));
         }},
        {tables::characters, "unequip", "SLOT", withId(unequip)},
        {tables::characters, "consume", "ITEM", withId(consume)},
        {tables::containers, "fit", "UPGRADE", withId(fitUpgrade)},
        {tables::containers, "unfit", "UPGRADE", withId(removeUpgrade)},
        containerEvent("use", ContainerAction::Use, "[SHOTS]", 1),
        containerEvent("hit", ContainerAction::Hit, "DAMAGE"),
        containerEvent("repair", ContainerAction::Repair, "[AMOUNT]", HUGE_VAL),
        containerEvent("reload", ContainerAction::Reload, "[STOCK]", HUGE_VAL),
        containerEvent("end-turn", ContainerAction::EndTurn, {}),
        {tables::inventories, "put", "THING",
         [](const Snapshot& now, const RecordId& id, const QStringList& given) {
             return putInInventory(now, id, thingAt(given.front()));
         }},
        {tables::inventories, "take", "CONTAINER", withId(takeFromInventory)},
    };
}

} // namespace

void runGear(Invocation& call) {
    const std::vector<GearVerb> verbs = gearVerbs();
    QStringList usages;
    for (const GearVerb& verb : verbs)
        usages << (verb.table.text() + ".ID " + verb.name + u' ' + verb.arguments).trimmed();
    Writing writing(call);
    QString subject;
    QStringList words;
    call.positional("PATH", Tr::tr("A character, a container or an inventory"), subject);
    call.positionals("ACTION", usages.join(u'\n'), words);
    call.parse();

    const Path path = require(parsePath(subject));
    const QStringList given = words.mid(1);
    const auto verb = std::ranges::find_if(
        verbs, [&](const GearVerb& it) { return it.table == path.table && it.name == words.front(); });
    const qsizetype most = verb == verbs.end() ? 0 : verb->arguments.split(u' ', Qt::SkipEmptyParts).size();
    if (verb == verbs.end() || !path.field.isEmpty() || given.size() > most ||
        given.size() < most - verb->arguments.count(u'['))
        refuse(Tr::tr("write it as %1").arg(u'\n' + usages.join(u'\n')));
    writing.apply(subject + u' ' + words.join(u' '), [&](const Snapshot& now) {
        return now.record(path.table, path.record) ? verb->edit(now, path.record, given)
                                                   : noSuchRecord(path.table, path.record);
    });
}

} // namespace steelyard
