#include "model/catalogue/starting_fields.h"

#include "model/fights/plan/fight_fields.h"
#include "model/journeys/journey_fields.h"

namespace steelyard {
namespace {

/// Empty if the order is best left as listed.
RecordId usualOrderStat(const Snapshot& snapshot) {
    if (const auto& fights = snapshot.table(tables::fights)->records(); !fights.empty()) {
        const Path first{tables::fights, fights.front()->id};
        const bool goesByStat =
            snapshot.value(first / &FightFields::order).text() == optionId(&FightFields::order, TurnOrder::Stat);
        return goesByStat ? RecordId(snapshot.value(first / &FightFields::orderStat).text()) : RecordId();
    }
    static const QStringList usualNames{"speed", "spd",        "spe",      "agility",
                                        "agi",   "initiative", "скорость", "инициатива"};
    for (const RecordPtr& stat : snapshot.table(tables::stats)->records()) {
        if (usualNames.contains(stat->id.text(), Qt::CaseInsensitive))
            return stat->id;
    }
    return {};
}

} // namespace

Data startingFields(const Snapshot& snapshot, const TableId& table) {
    const Table* found = snapshot.table(table);
    if (!found)
        return {};
    Data fields;
    for (const FieldDef& def : found->schema().fields) {
        if (!def.startValue.isEmpty())
            fields = fields.with(def.id.text(), def.startValue);
    }
    // A game's first currency is nearly always its money.
    if (table == tables::currencies && snapshot.builtIn(table) && found->records().empty())
        return fields.with(fieldKey(&CurrencyFields::isMoney), true);
    if (const auto& tracks = snapshot.table(tables::tracks)->records();
        table == tables::journeys && tracks.size() == 1 && snapshot.builtIn(table))
        return fields.with(fieldKey(&JourneyFields::tracks), Data::List{tracks.front()->id.text()});
    if (const RecordId stat = table == tables::fights ? usualOrderStat(snapshot) : RecordId(); !stat.isEmpty())
        return fields.with(fieldKey(&FightFields::order), optionId(&FightFields::order, TurnOrder::Stat))
            .with(fieldKey(&FightFields::orderStat), stat.text());
    return fields;
}

} // namespace steelyard
