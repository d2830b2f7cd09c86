#pragma once

#include "model/journeys/purchase_fields.h"

namespace steelyard {

struct EncounterFields : FieldSet {
    EncounterFields();

    ReferencesField enemies =
        add(referencesTo(tables::characters, "enemies", Tr::tr("Enemies"), Tr::tr("One, or a group: Wolf, 2 Rat."))
                .exportedOnceSet());
    ReferenceField fight = add(referenceTo(tables::fights, "fight", Tr::tr("Or a fight")));
    IntegerField level = add(Field("level", Tr::tr("From level"), Tr::tr("Empty leaves the enemies their own levels."))
                                 .atLeast(1)
                                 .atMost(1'000'000));
    IntegerField maxLevel = add(Field("max_level", Tr::tr("To level"), Tr::tr("Each level in the range is as likely."))
                                    .atLeast(1)
                                    .atMost(1'000'000));
    NumberField weight =
        add(Field("weight", Tr::tr("Weight"), Tr::tr("Relative to the other entries, so they need not add up to 100."))
                .atLeast(0)
                .byDefault(1));
    FormulaField xp = add(killFormula("xp", Tr::tr("XP"), Tr::tr("For a win. It can read activity.level.")).rolls());
    FormulaField money =
        add(killFormula("money", Tr::tr("Money"), Tr::tr("For a win. It can read activity.level.")).rolls());
    ReferenceField loot = add(referenceTo(tables::loot, "loot", Tr::tr("Loot"), Tr::tr("In place of the activity's.")));
};

struct WareFields : FieldSet {
    WareFields();

    ReferenceField item = add(referenceTo(tables::items, "item", Tr::tr("Item")));
    NumberField price = add(Field("price", Tr::tr("Price"), Tr::tr("Empty means the item's own.")).atLeast(0));
    ReferenceField currency = add(
        referenceTo(tables::currencies, "currency", Tr::tr("Currency"), Tr::tr("Empty means the item's own.")).rare());
    MapField<StoredFormula> materials = add(materialsField().rare());
};

struct AreaFields : FieldSet {
    static inline const TableId& table = tables::areas;
    AreaFields();

    GroupsField<EncounterFields> encounters =
        add(Field("encounters", Tr::tr("Encounters"), Tr::tr("The fights that are met at random there."))
                .shownAs(Presentation::OnBench)
                .formOnly()
                .each(Tr::tr("Encounter")));
    ReferenceField rules =
        add(referenceTo(tables::fights, "rules", Tr::tr("Rules from the fight"),
                        Tr::tr("Its enemies take the place of that fight's. Empty means the first fight.")));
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
