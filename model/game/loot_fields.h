#pragma once

#include "model/game/currency_fields.h"

namespace steelyard {

struct LootEntryFields : FieldSet {
    LootEntryFields();

    ReferenceField item = add(referenceTo(tables::items, "item", Tr::tr("Item")));
    ReferenceField nested = add(referenceTo(tables::loot, "table", Tr::tr("Or a draw from")));
    ReferenceField currency = add(referenceTo(tables::currencies, "currency", Tr::tr("Or a currency")).rare());
    FormulaField weight =
        add(Field("weight", Tr::tr("Weight"), Tr::tr("Relative to the other entries, so they need not add up to 100."))
                .atLeast(0)
                .byDefault(1));
    FormulaField chance = add(shareField("chance", Tr::tr("Or a chance of its own"),
                                         Tr::tr("It then drops by itself, whatever else the opening gives."))
                                  .rare());
    IntegerField count = add(Field("count", Tr::tr("Count")).atLeast(1).atMost(1'000'000).byDefault(1));
    IntegerField mostCount =
        add(Field("max_count", Tr::tr("Count up to"), Tr::tr("Each count in the range is as likely."))
                .atLeast(1)
                .atMost(1'000'000)
                .rare());
    IntegerField guarantee = add(Field("guarantee", Tr::tr("Guaranteed by"),
                                       Tr::tr("It comes on this try at the latest, counted from when it last came."))
                                     .atLeast(1)
                                     .atMost(100'000));
    FormulaField risesBy =
        add(shareField("rises_by", Tr::tr("Odds rise by"), Tr::tr("What each try adds to its odds, until it comes."))
                .rare());
    IntegerField risesFrom = add(Field("rises_from", Tr::tr("Rising from try"),
                                       Tr::tr("The first try whose odds are raised. Empty means the second."))
                                     .atLeast(1)
                                     .atMost(100'000)
                                     .rare());
    ReferenceField featured =
        add(referenceTo(tables::items, "featured", Tr::tr("Featured item"),
                        Tr::tr("A coin toss gives it in the entry's place. After a lost toss, the next is won."))
                .rare());
    FormulaField featuredChance =
        add(shareField("featured_chance", Tr::tr("Chance to win the toss"), Tr::tr("Empty means 50%.")).rare());
    ReferenceField rolledAs = add(referenceTo(tables::randomGear, "rolled_as", Tr::tr("Rolled as"),
                                              Tr::tr("The random gear that gives it affixes in a journey."))
                                      .rare());
};

enum class Repeats { Allowed, NotInOpening, Deck, Box };

struct LootFields : FieldSet {
    static inline const TableId& table = tables::loot;
    LootFields();

    IntegerField draws =
        add(Field("draws", Tr::tr("Draws in an opening"), Tr::tr("Empty means 1.")).atLeast(1).atMost(1000));
    ChoiceField<Repeats> repeats =
        add(Field("repeats", Tr::tr("What is drawn"),
                  Tr::tr("In a deck or a box, an entry's weight is the number of its copies."))
                .options({{Repeats::Allowed, "allowed", Tr::tr("can come again")},
                          {Repeats::NotInOpening, "not_in_opening", Tr::tr("comes once an opening")},
                          {Repeats::Deck, "deck", Tr::tr("leaves a deck, until the next opening")},
                          {Repeats::Box, "box", Tr::tr("leaves a box, until that is empty")}})
                .exportedOnceSet());
    FormulaField openingTime = add(Field("opening_time", Tr::tr("An opening takes"),
                                         Tr::tr("For the time to gather an item, or to complete the set."))
                                       .unit(Tr::tr("s"))
                                       .atLeast(0)
                                       .formOnly());
    GroupsField<LootEntryFields> entries =
        add(Field("entries", Tr::tr("Entries"), Tr::tr("An entry with neither an item nor a table drops nothing."))
                .each(Tr::tr("Entry")));
    ReferencesField set =
        add(referencesTo(tables::items, "set", Tr::tr("The set to collect"), Tr::tr("Empty means all that drops."))
                .exportedOnceSet()
                .rare());
    TextField pool = add(Field("pool", Tr::tr("Table"), Tr::tr("Each of its rows is one more entry."))
                             .namingTable()
                             .formOnly()
                             .group(Tr::tr("Entries from a table")));
    FormulaField poolWeight = add(poolFormula(
        "pool_weight", Tr::tr("Weight"), Tr::tr("The name of a column, or a formula. Empty means equal chances.")));
    FormulaField poolChance = add(poolFormula("pool_chance", Tr::tr("Or a chance of its own"),
                                              Tr::tr("The name of a column, for rows that each drop by themselves.")));
    FormulaField poolItem = add(poolFormula(
        "pool_item", Tr::tr("Item"), Tr::tr("The column that links to what drops. Empty means the row itself.")));
    FormulaField poolCount =
        add(poolFormula("pool_count", Tr::tr("Count"), Tr::tr("The name of a column. Empty means 1.")));
    FormulaField poolMostCount =
        add(poolFormula("pool_max_count", Tr::tr("Count up to"), Tr::tr("Each count in the range is as likely.")));
    FormulaField poolWhere =
        add(poolFormula("pool_where", Tr::tr("Only if"), Tr::tr("A condition that picks the rows. Empty means all.")));

private:
    static Field poolFormula(const QString& id, const QString& label, const QString& help);
};

TableSchema lootTable();

} // namespace steelyard
