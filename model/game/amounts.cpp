#include "model/game/amounts.h"

#include "model/project/value_check.h"

namespace steelyard {

void addAmount(Amounts& amounts, const Path& resource, double amount) {
    if (const auto known = std::ranges::find(amounts, resource, &Amount::resource); known != amounts.end())
        known->amount += amount;
    else if (amount != 0)
        amounts.push_back({resource, amount});
}

void addAmounts(Amounts& amounts, const Amounts& more, double factor) {
    for (const auto& [resource, amount] : more)
        addAmount(amounts, resource, amount * factor);
}

double amountOf(const Amounts& amounts, const Path& resource) {
    const auto found = std::ranges::find(amounts, resource, &Amount::resource);
    return found == amounts.end() ? 0 : found->amount;
}

std::vector<RecordId> builtInMembers(Environment& environment, const TableId& table) {
    return environment.hasTable(table) && environment.snapshot().builtIn(table) ? environment.finishedMembers(table)
                                                                                : std::vector<RecordId>();
}

Path moneyOf(Environment& environment) {
    Path money;
    for (const RecordId& id : builtInMembers(environment, tables::currencies)) {
        const auto currency = environment.record<CurrencyFields>(id);
        if (!currency[&CurrencyFields::isMoney])
            continue;
        if (money != Path())
            currency.at(&CurrencyFields::isMoney)
                .fail(Tr::tr("%1 is the money already; untick it there first").arg(resourceTitle(environment, money)));
        money = currency.path();
    }
    return money;
}

Path currencyOrMoney(Environment& environment, const StoredReference& currency) {
    return currency.isEmpty() ? moneyOf(environment) : Path{tables::currencies, currency.id()};
}

QString resourceTitle(Environment& environment, const Path& resource) {
    return resource == Path() ? Tr::tr("Money") : environment.title(resource.table, resource.record);
}

QString amountsText(Environment& environment, const Amounts& amounts) {
    QStringList parts;
    for (const auto& [resource, amount] : amounts) {
        const QString number = roundedText(std::abs(amount) < 1000 ? amount : std::round(amount), 4);
        parts << (resource == Path() ? number : number + u' ' + resourceTitle(environment, resource));
    }
    return parts.isEmpty() ? QStringLiteral("0") : parts.join(", ");
}

double worthOf(Environment& environment, const Amounts& amounts) {
    double sum = 0;
    for (const auto& [resource, amount] : amounts) {
        if (resource.table == tables::currencies && resource != moneyOf(environment))
            sum +=
                amount * fixedNumberOr(environment.record<CurrencyFields>(resource.record)[&CurrencyFields::worth], 1);
        else if (resource.table != tables::items)
            sum += amount;
    }
    return sum;
}

double fixedNumberOr(const StoredFormula& formula, double otherwise) {
    if (formula.isEmpty())
        return otherwise;
    const double value = formula.fixedNumber();
    if (const std::optional<QString> fault = valueFault(formula.def(), Data::fromNumber(value)))
        formula.fail(*fault);
    return value;
}

Amounts fixedAmounts(const StoredMap<StoredFormula>& amounts) {
    Amounts all;
    for (const StoredFormula& amount : amounts.entries())
        addAmount(all, {amounts.def().keyTable, RecordId(amount.key())}, fixedNumberOr(amount, 0));
    return all;
}

} // namespace steelyard
