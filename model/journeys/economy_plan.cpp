#include "model/journeys/economy_plan.h"

namespace steelyard {

void addCharge(Bill& bill, ResourceId resource, double amount) {
    if (const auto known = std::ranges::find(bill, resource, &Charge::resource); known != bill.end())
        known->amount += amount;
    else if (amount != 0)
        bill.push_back({resource, amount});
}

std::optional<ResourceId> EconomyPlan::findResource(const Path& resource) const {
    const auto found = resourceIds.constFind(resource);
    return found == resourceIds.constEnd() ? std::nullopt : std::optional(*found);
}

ResourceId EconomyPlan::currencyAt(const Path& currency) const {
    const std::optional<ResourceId> found = findResource(currency);
    if (!found)
        throw Failure{ErrorKind::BadValue, Tr::tr("%1 is a draft").arg(currency.text()), currency.text()};
    return *found;
}

std::optional<OfferId> EconomyPlan::findOffer(const Path& record) const {
    const auto found = std::ranges::find(offers, record, [](const PlannedOffer& it) { return it.source.path; });
    return found == offers.end() ? std::nullopt : std::optional(static_cast<OfferId>(found - offers.begin()));
}

bool EconomyPlan::rewardsLogins() const {
    return !dailyRewards.empty() ||
           std::ranges::any_of(resources, [](const PlannedResource& it) { return it.daily > 0 || it.perLogin > 0; });
}

bool EconomyPlan::rewardsWaiting() const {
    const auto earns = [](const PlannedOffer& it) { return it.purchase() && !it.purchase()->income.empty(); };
    return rewardsLogins() || std::ranges::any_of(resources, [](const PlannedResource& it) { return it.income > 0; }) ||
           std::ranges::any_of(offers, earns);
}

PlannedResource planCurrency(Environment& environment, const RecordId& currency) {
    const auto stored = environment.record<CurrencyFields>(currency);
    const auto number = [&stored](FormulaField CurrencyFields::* field, double otherwise) {
        return fixedNumberOr(stored[field], otherwise);
    };
    return {.source = NamedRecord{stored.path(), stored.title()},
            .start = number(&CurrencyFields::start, 0),
            .cap = number(&CurrencyFields::cap, HUGE_VAL),
            .overflows = stored[&CurrencyFields::overflows],
            .income = number(&CurrencyFields::income, 0),
            .every = ticksFromSeconds(number(&CurrencyFields::every, 1)),
            .offlineShare = number(&CurrencyFields::offlineShare, 1),
            .offlineLimit = ticksFromSeconds(number(&CurrencyFields::offlineHours, HUGE_VAL) * 3600),
            .daily = number(&CurrencyFields::daily, 0),
            .perLogin = number(&CurrencyFields::perLogin, 0),
            .worth = moneyOf(environment) == stored.path() ? 1 : number(&CurrencyFields::worth, 1)};
}

} // namespace steelyard
