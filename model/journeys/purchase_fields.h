// What a journey's player spends on, and gets for logging in.
#pragma once

#include "model/game/amounts.h"
#include "model/game/currency_fields.h"
#include "model/game/shared_fields.h"

namespace steelyard {

/// A formula that sees the player and the journey.
Field playerFormula(const QString& id, const QString& label = {}, const QString& help = {});
/// One that sees the activity and its outcome too.
Field killFormula(const QString& id, const QString& label = {}, const QString& help = {});
/// Such a formula for each of some currencies, or items.
Field formulasBy(const TableId& table, const Field& formula);

enum class PriceRounding { None, Nearest, Up, Down };

struct PurchaseFields : FieldSet {
    static inline const TableId& table = tables::purchases;
    PurchaseFields();

    FormulaField price = add(Field("price", Tr::tr("Price"), Tr::tr("What the first one costs.")).atLeast(0));
    ReferenceField currency = add(currencyField());
    FormulaField growth = add(Field("growth", Tr::tr("Price growth"),
                                    Tr::tr("A factor for each one owned, such as 1.15. Empty means that it stays."))
                                  .atLeast(0));
    FormulaField limit =
        add(Field("limit", Tr::tr("At most"), Tr::tr("How many can be owned. Empty means no limit.")).atLeast(0));
    MapField<StoredFormula> income = add(amountsBy(tables::currencies, "income", Tr::tr("Adds to the income of"),
                                                   Tr::tr("For each one owned, each time that income is paid."))
                                             .inGrid()
                                             .group(Tr::tr("Gives")));
    MapField<StoredFormula> boost =
        add(boostField(Tr::tr("Raises the income of"), Tr::tr("By a share for each one owned: 100% doubles it."))
                .group(Tr::tr("Gives")));
    ReferencesField boostOf = add(
        referencesTo(tables::purchases, "boost_of", Tr::tr("Raises only what comes from"), Tr::tr("Empty means all."))
            .rare()
            .group(Tr::tr("Gives")));
    FlagField compounds = add(Field("compounds", Tr::tr("The shares multiply"),
                                    Tr::tr("Two of 100% then give four times as much, and not three."))
                                  .formOnly()
                                  .rare()
                                  .group(Tr::tr("Gives")));
    MapField<StoredFormula> cap =
        add(amountsBy(tables::currencies, "cap", Tr::tr("Adds to the cap of")).rare().group(Tr::tr("Gives")));
    GroupsField<ModifierFields> modifiers = add(modifiersField().formOnly().group(Tr::tr("Gives")));
    MapField<StoredFormula> gives =
        add(formulasBy(tables::currencies, playerFormula("gives", Tr::tr("Gives at once"),
                                                         Tr::tr("Such as energy for gems, or the points of a reset."))
                                               .rolls())
                .group(Tr::tr("Gives")));
    MapField<StoredFormula> items =
        add(amountsBy(tables::items, "items", Tr::tr("Gives items")).rare().group(Tr::tr("Gives")));
    ReferenceField loot =
        add(referenceTo(tables::loot, "loot", Tr::tr("Opens loot")).formOnly().group(Tr::tr("Gives")));

    MapField<StoredFormula> needs =
        add(amountsBy(tables::purchases, "needs", Tr::tr("Needs to own")).group(Tr::tr("To buy")));
    FormulaField condition = add(
        playerFormula("condition", Tr::tr("When"), Tr::tr("Empty means always.")).formOnly().group(Tr::tr("To buy")));
    MapField<StoredFormula> costs = add(otherCostsField().group(Tr::tr("To buy")));
    MapField<StoredFormula> materials = add(materialsField().rare().group(Tr::tr("To buy")));
    FormulaField step = add(
        Field("step", Tr::tr("Price step"), Tr::tr("An amount that is added for each one owned, before the factor."))
            .atLeast(0)
            .formOnly()
            .rare()
            .group(Tr::tr("To buy")));
    ChoiceField<PriceRounding> rounding =
        add(Field("rounding", Tr::tr("The price is rounded"))
                .options({{PriceRounding::None, "none", Tr::tr("not at all")},
                          {PriceRounding::Nearest, "nearest", Tr::tr("to the nearest")},
                          {PriceRounding::Up, "up", Tr::tr("up")},
                          {PriceRounding::Down, "down", Tr::tr("down")}})
                .formOnly()
                .group(Tr::tr("To buy")));
    FormulaField start =
        add(Field("start", Tr::tr("Owned at the start")).atLeast(0).formOnly().rare().group(Tr::tr("To buy")));

    ReferencesField resetsCurrencies =
        add(referencesTo(tables::currencies, "resets_currencies", Tr::tr("Currencies"),
                         Tr::tr("Buying it puts these back to their start. Its own effects stay."))
                .group(Tr::tr("It resets")));
    ReferencesField resetsPurchases =
        add(referencesTo(tables::purchases, "resets_purchases", Tr::tr("Purchases"),
                         Tr::tr("Buying it puts these back to their start. Its own effects stay."))
                .group(Tr::tr("It resets")));
};

/// One line of what a journey's player buys.
struct WishFields : FieldSet {
    WishFields();

    ReferenceField purchase = add(referenceTo(tables::purchases, "purchase", Tr::tr("Purchase")));
    ReferenceField upgrade = add(referenceTo(tables::upgrades, "upgrade", Tr::tr("Or a ladder")));
    ReferenceField recipe = add(referenceTo(tables::recipes, "recipe", Tr::tr("Or a recipe")));
    FormulaField upTo = add(
        Field("up_to", Tr::tr("Up to"), Tr::tr("How many to own or make, or the level to reach. Empty means no limit."))
            .atLeast(0));
    FormulaField condition = add(playerFormula("condition", Tr::tr("When"), Tr::tr("Empty means always.")).rare());
};

struct DailyRewardFields : FieldSet {
    DailyRewardFields();

    MapField<StoredFormula> gives = add(amountsBy(tables::currencies, "gives", Tr::tr("Currencies")));
    MapField<StoredFormula> items = add(amountsBy(tables::items, "items", Tr::tr("Items")));
    ReferenceField loot = add(referenceTo(tables::loot, "loot", Tr::tr("Loot")).rare());
};

/// Throws Failure.
double priceGrowthOf(const StoredRecord<PurchaseFields>& purchase);

double grownPrice(double first, double growth, double owned, PriceRounding rounding);

TableSchema purchasesTable();

} // namespace steelyard
