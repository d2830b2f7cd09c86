// Prices and rewards, in any mix of currencies and items.
#pragma once

#include "model/game/currency_fields.h"

namespace steelyard {

struct Amount {
    Path resource; ///< A currency or an item. Empty for the money of a game that does not name it.
    double amount = 0;
};
using Amounts = std::vector<Amount>;

void addAmount(Amounts& amounts, const Path& resource, double amount);
void addAmounts(Amounts& amounts, const Amounts& more, double factor = 1);
double amountOf(const Amounts& amounts, const Path& resource);

// These throw Failure.

/// Without drafts. None if a designer's table has displaced the built-in one.
std::vector<RecordId> builtInMembers(Environment& environment, const TableId& table);
/// The currency that is marked as the money, if there is one.
Path moneyOf(Environment& environment);
Path currencyOrMoney(Environment& environment, const StoredReference& currency);
QString resourceTitle(Environment& environment, const Path& resource);
/// "120 Gold, 3 Ore"
QString amountsText(Environment& environment, const Amounts& amounts);
/// In money. Items count for nothing.
double worthOf(Environment& environment, const Amounts& amounts);

/// Fails if the formula's value is outside its field's limits.
double fixedNumberOr(const StoredFormula& formula, double otherwise);
Amounts fixedAmounts(const StoredMap<StoredFormula>& amounts);

/// Of a record or group that has a price, a currency, other costs and materials.
template <typename Fields, template <typename> typename Holder>
Amounts costOf(Environment& environment, const Holder<Fields>& holder) {
    Amounts cost;
    addAmount(cost, currencyOrMoney(environment, holder[&Fields::currency]), fixedNumberOr(holder[&Fields::price], 0));
    addAmounts(cost, fixedAmounts(holder[&Fields::costs]));
    addAmounts(cost, fixedAmounts(holder[&Fields::materials]));
    return cost;
}

} // namespace steelyard
