#pragma once

#include "model/game/field_set.h"

namespace steelyard {

struct WantedAffixFields : FieldSet {
    WantedAffixFields();

    ReferenceField affix =
        add(referenceTo(tables::affixes, "affix", Tr::tr("Affix"), Tr::tr("A better tier of its group counts too.")));
    NumberField atLeast = add(Field("at_least", Tr::tr("At least"), Tr::tr("Empty means any value.")));
};

struct RandomGearFields : FieldSet {
    static inline const TableId& table = tables::randomGear;
    RandomGearFields();

    ReferenceField item =
        add(referenceTo(tables::items, "item", Tr::tr("Item"),
                        Tr::tr("The one that is studied here. A loot entry rolls its own item by the same rules.")));
    NumberField itemLevel =
        add(Field("item_level", Tr::tr("Item level"),
                  Tr::tr("It decides the tiers that can come. Empty means all, or in an area the enemy's level.")));
    IntegerField fewest = add(Field("fewest", Tr::tr("Fewest affixes")).atLeast(0).atMost(50).byDefault(1));
    IntegerField most = add(Field("most", Tr::tr("Most affixes"), Tr::tr("Each number in the range is as likely."))
                                .atLeast(0)
                                .atMost(50)
                                .byDefault(2));
    IntegerField mostPrefixes =
        add(Field("max_prefixes", Tr::tr("Most prefixes"), Tr::tr("Empty means no limit.")).atLeast(0));
    IntegerField mostSuffixes =
        add(Field("max_suffixes", Tr::tr("Most suffixes"), Tr::tr("Empty means no limit.")).atLeast(0));
    ReferencesField affixes = add(referencesTo(tables::affixes, "affixes", Tr::tr("From these affixes"),
                                               Tr::tr("Empty means all that suit the item's kind.")));
    GroupsField<WantedAffixFields> wanted =
        add(Field("wanted", Tr::tr("The wanted roll"), Tr::tr("The affixes that a player hopes to get together."))
                .formOnly());
    ReferenceField character =
        add(referenceTo(tables::characters, "character", Tr::tr("Worn by")).formOnly().group(Tr::tr("Power")));
    ReferenceField stat =
        add(referenceTo(tables::stats, "stat", Tr::tr("Judged by the stat"),
                        Tr::tr("With no stat or formula, each affix counts as a share of the best in its group."))
                .formOnly()
                .group(Tr::tr("Power")));
    FormulaField power = add(Field("power", Tr::tr("Or by a formula"), Tr::tr("It can read item and owner."))
                                 .sees({Context::Owner, Context::Equip})
                                 .formOnly()
                                 .group(Tr::tr("Power")));
};

TableSchema randomGearTable();

} // namespace steelyard
