#pragma once

#include "model/game/field_set.h"

namespace steelyard {

/// The records of one table that a tier list may be limited to.
Field rankedRecords(const TableId& table);

struct TierListFields : FieldSet {
    static inline const TableId& table = tables::tierLists;
    TierListFields();

    ReferenceField fight =
        add(referenceTo(tables::fights, "fight", Tr::tr("Fight"),
                        Tr::tr("Each pair plays it twice, with each of the two at the head of either side.")));
    /// Its options are the ids of tables.
    Declared<StoredChoice> of = add(
        Field("of", Tr::tr("Compares"),
              Tr::tr("A character takes the place of a side's first member. Anything else is given to that member."))
            .options({{"characters", Tr::tr("characters")},
                      {"classes", Tr::tr("classes")},
                      {"items", Tr::tr("items")},
                      {"upgrades", Tr::tr("upgrades")},
                      {"perks", Tr::tr("perks")}}));
    ReferencesField characters = add(rankedRecords(tables::characters));
    ReferencesField classes = add(rankedRecords(tables::classes));
    ReferencesField items = add(rankedRecords(tables::items));
    ReferencesField upgrades = add(rankedRecords(tables::upgrades));
    ReferencesField perks = add(rankedRecords(tables::perks));
    FormulaField where = add(Field("where", Tr::tr("Only if"), Tr::tr("A condition on each record's fields."))
                                 .forRecordsOf("of")
                                 .formOnly());
    IntegerField mostFights = add(
        Field("most_fights", Tr::tr("Most matchups"),
              Tr::tr("If all pairs would make more, each record meets a sample of the others, and its margin says so."))
            .atLeast(100)
            .atMost(1'000'000)
            .byDefault(40'000)
            .formOnly());
};

TableSchema tierListsTable();

/// Whether a tier list puts characters in the place of its leads, so that it hardly matters who those are.
bool isPatternOfTierList(const Snapshot& snapshot, const RecordId& fight);

} // namespace steelyard
