#include "model/setup/sheet_links.h"

#include "model/base/tr.h"
#include "model/formula/lexer.h"
#include "model/game/character_fields.h"
#include "model/game/gear_fields.h"
#include "model/game/rule_fields.h"
#include "model/project/editing.h"
#include "model/project/references.h"

namespace steelyard {
namespace {

const RecordId playerTag("player");
const RecordId foeTag("foe");

/// Health is one stat, whatever each table calls it.
RecordId statCalled(const Snapshot& game, const QString& heading) {
    const auto& stats = game.table(tables::stats)->records();
    const auto health = std::ranges::find_if(stats, [](const RecordPtr& it) {
        return (*it)[idOf(&StatFields::kind)].text() == optionId(&StatFields::kind, StatKind::VitalPool);
    });
    if (game.record(tables::stats, statIdFor(heading)))
        return statIdFor(heading);
    if (health == stats.end())
        throw Failure{Tr::tr("no column of characters is the stat \"%1\"").arg(heading)};
    return (*health)->id;
}

Data appended(const Data& list, const Data& entry) {
    Data::List entries = list.list();
    entries.push_back(entry);
    return entries;
}

Snapshot withColumnAtWork(Snapshot game, const SheetColumn& column, const TableReport& report, const FieldId& field) {
    const QString amount = "default(this" + memberText(field.text()) + ", 0)";
    const RecordId stat = column.role == ColumnRole::Healing ? RecordId() : statCalled(game, column.sameAs);
    std::vector<std::pair<Path, Data>> values;
    for (const RecordId& id : report.ids) {
        const Path record{report.table, id};
        if (column.role == ColumnRole::Cost) {
            values.emplace_back(record / &AbilityFields::costs / stat, amount);
        } else if (column.role == ColumnRole::Bonus) {
            values.emplace_back(record / &ItemFields::modifiers,
                                appended(game.value(record / &ItemFields::modifiers),
                                         Data::Map{{fieldKey(&ModifierFields::stat), stat.text()},
                                                   {fieldKey(&ModifierFields::amount), amount}}));
        } else if (const Data own = game.value(record / field);
                   !own.isEmpty() && (!own.isNumber() || own.number() > 0)) {
            values.emplace_back(
                record / &AbilityFields::effects,
                appended(game.value(record / &AbilityFields::effects),
                         Data::Map{{fieldKey(&EffectFields::kind), "restore"},
                                   {fieldKey(&EffectFields::to), optionId(&EffectFields::to, Recipient::Self)},
                                   {fieldKey(&EffectFields::amount), amount}}));
        }
    }
    if (const Path kind = Path{tables::stats, stat} / &StatFields::kind;
        column.role == ColumnRole::Cost && storedAt(game, kind).isEmpty())
        values.emplace_back(kind, optionId(&StatFields::kind, StatKind::Pool));
    if (column.role == ColumnRole::Bonus && game.table(tables::slotKinds)->records().empty())
        game = orThrow(
            addRecord(game, tables::slotKinds, RecordId("gear"), Data().with(fields::name.text(), Tr::tr("Gear"))));
    return orThrow(setValues(game, values));
}

} // namespace

RecordId statIdFor(const QString& heading) {
    const QString id = idFromName(nameAndUnit(heading).first);
    return RecordId(isBareName(id) ? id : "stat_" + id);
}

Snapshot withColumnsAtWork(const Snapshot& game, const SheetTable& table, const TableReport& report) {
    Snapshot linked = game;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const ColumnRole role = table.columns[index].role;
        const QStringList& place = report.plans.columns[index].place;
        if ((role == ColumnRole::Cost || role == ColumnRole::Healing || role == ColumnRole::Bonus) && place.size() == 1)
            linked = withColumnAtWork(linked, table.columns[index], report, FieldId(place.front()));
    }
    return linked;
}

Snapshot withCampsTagged(const Snapshot& game, const std::vector<SheetTable>& tables,
                         const std::vector<TableReport>& reports) {
    std::vector<std::pair<Path, Data>> values;
    QSet<RecordId> used;
    for (std::size_t index = 0; index < tables.size(); ++index) {
        const RecordId& tag = holdsFoes(tables[index]) ? foeTag : playerTag;
        for (const RecordId& id :
             tables[index].role == TableRole::Characters ? reports[index].ids : std::vector<RecordId>()) {
            values.emplace_back(Path{tables::characters, id} / &CharacterFields::tags, Data::List{tag.text()});
            used << tag;
        }
    }
    // A sheet's own tags are its to keep.
    if (used.size() < 2 || !game.table(tables::tags)->records().empty())
        return game;
    const Snapshot named =
        orThrow(addRecord(game, tables::tags, playerTag, Data().with(fields::name.text(), Tr::tr("Player"))));
    return orThrow(setValues(
        orThrow(addRecord(named, tables::tags, foeTag, Data().with(fields::name.text(), Tr::tr("Foe")))), values));
}

Camps campsOf(const Snapshot& game) {
    Camps camps;
    for (const RecordPtr& character : game.table(tables::characters)->records()) {
        const Data& tags = (*character)[idOf(&CharacterFields::tags)];
        if (tags == Data(Data::List{playerTag.text()}) || tags == Data(Data::List{foeTag.text()}))
            (tags.list().front().text() == foeTag.text() ? camps.foes : camps.players)
                .emplace_back(character->id.text());
    }
    return camps.players.empty() || camps.foes.empty() ? Camps() : camps;
}

} // namespace steelyard
