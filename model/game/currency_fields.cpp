#include "model/game/currency_fields.h"

namespace steelyard {

CurrencyFields::CurrencyFields() = default;
RecipeFields::RecipeFields() = default;

Field currencyField() {
    return referenceTo(tables::currencies, "currency", Tr::tr("Currency"), Tr::tr("Empty means the money."));
}

Field amountsBy(const TableId& table, const QString& id, const QString& label, const QString& help) {
    return Field(id, label, help).keyedBy(table).of(Field().atLeast(0).startingAs(1)).formOnly().exportedOnceSet();
}

Field boostField(const QString& label, const QString& help) {
    return amountsBy(tables::currencies, "boost", label, help)
        .of(Field().atLeast(0).startingAs(0.1).shownAs(Presentation::Share));
}

Field otherCostsField() {
    return amountsBy(tables::currencies, "costs", Tr::tr("Also costs")).rare();
}

Field materialsField() {
    return amountsBy(tables::items, "materials", Tr::tr("Uses up"), Tr::tr("Items that are part of the price."));
}

Field shareField(const QString& id, const QString& label, const QString& help) {
    return Field(id, label, help).atLeast(0).atMost(1).shownAs(Presentation::Share);
}

TableSchema currenciesTable() {
    return builtInTable<CurrencyFields>(TableGroup::Content, Tr::tr("Currencies"),
                                        Tr::tr("Gold, gems, energy: whatever is earned and spent."));
}

TableSchema recipesTable() {
    return builtInTable<RecipeFields>(TableGroup::Content, Tr::tr("Recipes"),
                                      Tr::tr("Each turns some items and a fee into others."));
}

} // namespace steelyard
