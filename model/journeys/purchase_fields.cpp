#include "model/journeys/purchase_fields.h"

#include "model/base/number_text.h"

namespace steelyard {

PurchaseFields::PurchaseFields() = default;
WishFields::WishFields() = default;
DailyRewardFields::DailyRewardFields() = default;

Field playerFormula(const QString& id, const QString& label, const QString& help) {
    return Field(id, label, help).sees({Context::Journey, Context::Owner});
}

Field killFormula(const QString& id, const QString& label, const QString& help) {
    return Field(id, label, help).sees({Context::Journey, Context::Owner, Context::Reward});
}

Field formulasBy(const TableId& table, const Field& formula) {
    const FieldDef named = formula;
    Field amounts = amountsBy(table, named.id.text(), named.label, named.help);
    FieldDef element = FieldDef(amounts).element();
    element.contexts = named.contexts;
    element.mayRoll = named.mayRoll;
    return amounts.of(element);
}

double priceGrowthOf(const StoredRecord<PurchaseFields>& purchase) {
    const double growth = fixedNumberOr(purchase[&PurchaseFields::growth], 1);
    // "15%" is an easy slip for 1.15, and would make it cheaper with each one.
    if (growth < 1)
        purchase[&PurchaseFields::growth].fail(Tr::tr("it is a factor of at least 1: write 1.15 for 15% more"));
    return growth;
}

double grownPrice(double first, double growth, double owned, PriceRounding rounding) {
    const double price = first * std::pow(growth, owned);
    switch (rounding) {
    case PriceRounding::Nearest:
        return std::round(toSpreadsheetDigits(price));
    case PriceRounding::Up:
        return std::ceil(toSpreadsheetDigits(price));
    case PriceRounding::Down:
        return std::floor(toSpreadsheetDigits(price));
    case PriceRounding::None:
        break;
    }
    return price;
}

TableSchema purchasesTable() {
    return builtInTable<PurchaseFields>(
        TableGroup::Content, Tr::tr("Purchases"),
        Tr::tr("What can be bought again and again: generators, training, pulls and resets."));
}

} // namespace steelyard
