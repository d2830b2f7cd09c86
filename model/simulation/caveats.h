// What a game does and its project does not simulate, and which results that may touch.
#pragma once

#include "model/game/field_set.h"
#include "model/project/validation.h"

namespace steelyard {

Field touchedRecords(const TableId& table, const QString& label);

struct CaveatFields : FieldSet {
    static inline const TableId& table = tables::caveats;
    CaveatFields();

    FlagField everything = add(Field("everything", Tr::tr("May touch every result")));
    ReferencesField abilities = add(touchedRecords(tables::abilities, Tr::tr("Abilities")));
    ReferencesField items = add(touchedRecords(tables::items, Tr::tr("Items")));
    ReferencesField statuses = add(touchedRecords(tables::statuses, Tr::tr("Statuses")));
    ReferencesField characters = add(touchedRecords(tables::characters, Tr::tr("Characters")));
    ReferencesField classes = add(touchedRecords(tables::classes, Tr::tr("Classes")));
    ReferencesField fights = add(touchedRecords(tables::fights, Tr::tr("Fights")));
    ReferencesField journeys = add(touchedRecords(tables::journeys, Tr::tr("Journeys")));
};

TableSchema caveatsTable();

/// The names of those that may touch a simulation, by the records that its environment has read.
QStringList caveatsOn(Environment& environment);
/// Empty if there are none.
QString caveatSentence(const QStringList& caveats);
/// A warning for each that is not a draft.
std::vector<Problem> caveatProblems(const Snapshot& snapshot);

} // namespace steelyard
