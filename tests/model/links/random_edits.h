#pragma once

#include "model/project/value_text.h"
#include "tests/model/links/generated_files.h"
#include "tests/support/linked_game.h"

namespace steelyard::test {

inline Data fieldsOf(const Creature& creature) {
    return Data(Data::Map{{"health", creature.health},
                          {"rate", Data::fromNumber(creature.quarters / 4.0)},
                          {"label", creature.label},
                          {"rare", creature.isRare}})
        .with("bonus", creature.bonus ? Data(*creature.bonus) : Data());
}

/// Unity and SQLite keep yes and no as 1 and 0.
inline QString shown(const Data& value) {
    return valueText(value.isBoolean() ? Data(int{value.isTrue()}) : value);
}

/// A line for each record, in the order of the ids.
inline QStringList linesOf(const Snapshot& game) {
    QStringList lines;
    for (const RecordPtr& record : game.table(TableId("own"))->records()) {
        lines << record->id.text();
        for (const char* field : {"health", "rate", "label", "rare", "bonus"})
            lines.back() += u' ' + shown((*record)[FieldId(field)]);
    }
    lines.sort();
    return lines;
}

inline QStringList linesOf(const Bestiary& bestiary) {
    QStringList lines;
    for (const Creature& it : bestiary.creatures) {
        lines << it.id;
        for (const char16_t* field : {u"health", u"rate", u"label", u"rare", u"bonus"})
            lines.back() += u' ' + shown(fieldsOf(it)[field]);
    }
    lines.sort();
    return lines;
}

inline void storeCreature(LinkedGame& linked, const Creature& creature) {
    const bool hasFlag = linked.game.table(TableId("own"))->schema().field(FieldId("rare"))->type == FieldType::Boolean;
    const Data fields = hasFlag ? fieldsOf(creature) : fieldsOf(creature).with("rare", int{creature.isRare});
    for (const char* field : {"health", "rate", "label", "rare", "bonus"})
        linked.game = must(setValue(linked.game, path("own." + creature.id + u'.' + field), fields[QString(field)]));
}

/// Changes a value that the file has to another that can be spelt in the same way. Gives the record's id.
inline QString changeAValue(Dice& dice, Bestiary& bestiary, LinkedGame& linked) {
    Creature& creature = bestiary.creatures[dice.below(static_cast<int>(bestiary.creatures.size()))];
    const int field = dice.below(4);
    if (field == 0)
        creature.health = 1 + dice.below(100'000);
    else if (field == 1)
        creature.quarters = dice.below(400);
    else if (field == 2)
        creature.label = randomLabel(dice, false);
    else
        creature.isRare = !creature.isRare;
    storeCreature(linked, creature);
    return creature.id;
}

/// Changes, clears or fills a value, or adds, deletes or renames a record. Gives the id of the record before that.
inline QString makeAnyEdit(Dice& dice, Bestiary& bestiary, LinkedGame& linked, bool keepsRecords) {
    std::vector<Creature>& all = bestiary.creatures;
    const auto creature = all.begin() + dice.below(static_cast<int>(all.size()));
    QString id = creature->id;
    QString fresh = "n" + QString::number(dice.seed());
    const int kind = dice.below(keepsRecords ? 3 : 6);
    if (kind == 0)
        return changeAValue(dice, bestiary, linked);
    if (kind == 1) {
        creature->label = randomLabel(dice, true);
        storeCreature(linked, *creature);
    } else if (kind == 2) {
        creature->bonus = creature->bonus ? std::nullopt : std::optional(7);
        storeCreature(linked, *creature);
    } else if (kind == 3) {
        creature->id = fresh;
        linked.rename("own." + id, fresh);
    } else if (kind == 4 && all.size() > 3) {
        all.erase(creature);
        linked.remove("own." + id);
    } else {
        all.push_back(randomCreature(dice, fresh));
        linked.add("own." + fresh, "{}");
        storeCreature(linked, all.back());
        return fresh;
    }
    return id;
}

} // namespace steelyard::test
