#pragma once

#include "model/game/field_set.h"

namespace steelyard {

struct EncounterFields : FieldSet {
    EncounterFields();

    ReferenceField fight = add(referenceTo(tables::fights, "fight", Tr::tr("Fight")));
    NumberField weight = add(Field("weight", Tr::tr("Chance", "relative to others"),
                                   Tr::tr("Relative to the other entries, so they need not add up to 100."))
                                 .atLeast(0)
                                 .byDefault(1));
};

struct WareFields : FieldSet {
    WareFields();

    ReferenceField item = add(referenceTo(tables::items, "item", Tr::tr("Item")));
    NumberField price = add(Field("price", Tr::tr("Price"), Tr::tr("Empty means the item's own.")).atLeast(0));
};

struct AreaFields : FieldSet {
    static inline const TableId& table = tables::areas;
    AreaFields();

    GroupsField<EncounterFields> encounters =
        add(Field("encounters", Tr::tr("Encounters"), Tr::tr("The fights that are met at random there.")));
    GroupsField<WareFields> shop =
        add(Field("shop", Tr::tr("Shop"), Tr::tr("What can be bought once the area is reached.")));
};

struct StageFields : FieldSet {
    StageFields();

    ReferenceField area = add(referenceTo(tables::areas, "area", Tr::tr("Area")));
    ReferenceField fight = add(referenceTo(tables::fights, "fight", Tr::tr("Or one fight")));
};

TableSchema areasTable();

} // namespace steelyard
