#include "model/journeys/purchase_fields.h"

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

TableSchema purchasesTable() {
    return builtInTable<PurchaseFields>(
        TableGroup::Content, Tr::tr("Purchases"),
        Tr::tr("What can be bought again and again: generators, training, pulls and resets."));
}

} // namespace steelyard
