#pragma once

#include "model/game/field_set.h"

namespace steelyard {

/// Which currency a price is in.
Field currencyField();
/// An amount for each of some currencies, or items.
Field amountsBy(const TableId& table, const QString& id, const QString& label, const QString& help = {});
/// By how much the income of each of some currencies is raised.
Field boostField(const QString& label, const QString& help);
Field otherCostsField();
Field materialsField();
/// A formula for a number from 0 to 1.
Field shareField(const QString& id, const QString& label, const QString& help = {});

struct CurrencyFields : FieldSet {
    static inline const TableId& table = tables::currencies;
    CurrencyFields();

    FlagField isMoney = add(Field("is_money", Tr::tr("Is the money"),
                                  Tr::tr("Every price and reward that names no currency is in this one.")));
    FormulaField start = add(Field("start", Tr::tr("At the start")).atLeast(0));
    FormulaField cap =
        add(Field("cap", Tr::tr("Cap"), Tr::tr("The most that can be held. Empty means no limit.")).atLeast(0));
    FormulaField income =
        add(Field("income", Tr::tr("Income"), Tr::tr("What comes by itself, each time that it is paid.")).atLeast(0));
    FormulaField every =
        add(Field("every", Tr::tr("Paid every"), Tr::tr("Empty means each second.")).unit(Tr::tr("s")).atLeast(0.001));
    FormulaField daily =
        add(Field("daily", Tr::tr("Daily reward"), Tr::tr("Given at each day's first login.")).atLeast(0));
    FormulaField perLogin = add(Field("per_login", Tr::tr("Reward for each login")).atLeast(0).formOnly());
    FormulaField offlineShare =
        add(shareField("offline_share", Tr::tr("Income while away"), Tr::tr("A share of the usual. Empty means all."))
                .formOnly());
    FormulaField offlineHours =
        add(Field("offline_hours", Tr::tr("While away, for up to"), Tr::tr("Empty means no limit."))
                .unit(Tr::tr("hours"))
                .atLeast(0)
                .formOnly());
    FlagField overflows =
        add(Field("overflows", Tr::tr("Rewards may pass the cap"), Tr::tr("The cap then stops only the income."))
                .formOnly());
    FormulaField worth = add(
        Field("worth", Tr::tr("Worth in money"), Tr::tr("For comparing prices in different currencies. Empty means 1."))
            .atLeast(0)
            .formOnly());
    MapField<StoredFormula> boost = add(boostField(Tr::tr("Each one held raises the income of"),
                                                   Tr::tr("By a share, such as 2%. For the points that a reset gives."))
                                            .rare());
};

struct RecipeFields : FieldSet {
    static inline const TableId& table = tables::recipes;
    RecipeFields();

    MapField<StoredFormula> outputs = add(amountsBy(tables::items, "outputs", Tr::tr("Makes")));
    MapField<StoredFormula> materials = add(amountsBy(tables::items, "inputs", Tr::tr("Made from")));
    FormulaField price = add(Field("fee", Tr::tr("Fee")).atLeast(0).group(Tr::tr("Each batch")));
    ReferenceField currency = add(currencyField().group(Tr::tr("Each batch")));
    FormulaField chance = add(
        shareField("chance", Tr::tr("Chance"), Tr::tr("Empty means always. A failure loses the fee and the materials."))
            .group(Tr::tr("Each batch")));
    FormulaField time =
        add(Field("time", Tr::tr("Time to make")).unit(Tr::tr("s")).atLeast(0).group(Tr::tr("Each batch")));
    MapField<StoredFormula> costs = add(otherCostsField().group(Tr::tr("Each batch")));
    MapField<StoredFormula> gives =
        add(amountsBy(tables::currencies, "gives", Tr::tr("Gives currencies"), Tr::tr("For an exchange, or salvage."))
                .rare()
                .group(Tr::tr("Each batch")));
};

TableSchema currenciesTable();
TableSchema recipesTable();

} // namespace steelyard
