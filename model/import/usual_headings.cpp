#include "model/import/usual_headings.h"

#include "model/game/gear_fields.h"
#include "model/journeys/purchase_fields.h"

namespace steelyard {

std::vector<std::pair<QString, QStringList>> usualHeadings(const Table& table) {
    std::vector<std::pair<QString, QStringList>> all;
    const auto add = [&]<typename Fields, typename Kind>(Kind Fields::* field, const QStringList& headings) {
        for (const QString& heading : table.id() == Fields::table && table.schema().builtIn ? headings : QStringList())
            all.emplace_back(heading, QStringList{fieldKey(field)});
    };
    add(&AffixFields::side, {"type", "affix type"});
    add(&AffixFields::itemLevel, {"ilvl", "level"});
    add(&AffixFields::weight, {"frequency", "spawn weight"});
    add(&AffixFields::low, {"min"});
    add(&AffixFields::high, {"max"});
    add(&PurchaseFields::price, {"cost", "base cost", "base price"});
    add(&PurchaseFields::growth, {"cost growth", "cost multiplier", "price multiplier"});
    add(&PurchaseFields::income, {"production", "base income"});
    add(&RecipeFields::outputs, {"output", "result", "product"});
    add(&RecipeFields::materials, {"input", "ingredients", "materials"});
    return all;
}

RecordId usualCurrency(const Snapshot& snapshot) {
    const Table* currencies = snapshot.builtIn(tables::currencies);
    for (const RecordPtr& currency : currencies ? currencies->records() : std::vector<RecordPtr>()) {
        if (currencies->records().size() == 1 || (*currency)[idOf(&CurrencyFields::isMoney)].isTrue())
            return currency->id;
    }
    return {};
}

} // namespace steelyard
