#include "model/journeys/wallet.h"

namespace steelyard {

Wallet::Wallet(const EconomyPlan& plan, Ledger& ledger)
    : m_plan(plan), m_ledger(ledger), m_flows(plan.sources.size() * plan.resources.size() * 2) {
    for (const PlannedResource& resource : plan.resources)
        m_holdings.push_back({.left = resource.start, .cap = resource.cap, .income = resource.income});
}

double Wallet::total() const {
    double sum = 0;
    for (const Holding& held : m_holdings)
        sum += held.left;
    return sum;
}

void Wallet::note(Booking booking, ResourceId resource, double amount) {
    m_flows[(placeOf(booking.source) * m_holdings.size() + placeOf(resource)) * 2 + (isIncome(booking.flow) ? 0 : 1)] +=
        amount;
    if (resource == ResourceId::Money)
        m_ledger.money[placeOf(booking.flow)] += amount;
    if (!std::isfinite((*this)[resource].earned)) [[unlikely]]
        throw Failure{ErrorKind::Limit,
                      Tr::tr("%1 grows beyond the range of numbers").arg(m_plan[resource].source.name),
                      m_plan[resource].source.path.text()};
}

void Wallet::book(Booking booking, ResourceId resource, double amount) {
    Holding& held = m_holdings[placeOf(resource)];
    if (isIncome(booking.flow)) {
        const double room = m_plan[resource].overflows ? amount : std::max(0.0, held.cap - held.left);
        held.lostToCap += std::max(0.0, amount - room);
        amount = std::min(amount, room);
        held.earned += amount;
        held.left += amount;
    } else {
        held.spent += amount;
        held.left -= amount;
    }
    if (held.left >= held.cap)
        held.sincePaid = {};
    note(booking, resource, amount);
}

void Wallet::pay(Booking booking, const Bill& bill) {
    for (const Charge& charge : bill) {
        if (charge.amount < 0)
            book({Flow::Gifts, booking.source}, charge.resource, -charge.amount);
        else
            book(booking, charge.resource,
                 covers(charge) ? std::min(charge.amount, (*this)[charge.resource].left) : charge.amount);
    }
}

double Wallet::buy(Flow flow, double wanted, Charge price, bool isWhole) {
    const double affordable = price.amount > 0 ? std::max(0.0, (*this)[price.resource].left) / price.amount : wanted;
    const double count = std::max(0.0, std::min(wanted, isWhole ? std::floor(affordable) : affordable));
    if (flow == Flow::Repairs && count < wanted)
        m_holdings[placeOf(price.resource)].hasHeldUpRepairs = true;
    book(flow, price.resource, count * price.amount);
    return count;
}

bool Wallet::covers(const Bill& bill) const {
    return std::ranges::all_of(bill, [this](Charge charge) { return covers(charge); });
}

void Wallet::setTerms(ResourceId resource, double income, double cap) {
    m_holdings[placeOf(resource)].income = income;
    m_holdings[placeOf(resource)].cap = cap;
}

Holding Wallet::after(ResourceId resource, Ticks time, bool isAway) const {
    const PlannedResource& terms = m_plan[resource];
    Holding held = (*this)[resource];
    const Ticks counted = held.sincePaid + (isAway ? std::min(time, terms.offlineLimit) : time);
    const double each = held.income * (isAway ? terms.offlineShare : 1);
    const std::int64_t payments = counted / terms.every;
    const double room = std::max(0.0, held.cap - held.left);
    const double due = static_cast<double>(payments) * each;
    if (due < room) {
        held.sincePaid = counted % terms.every;
    } else {
        held.lostToCap += std::max(0.0, toSeconds(counted) / toSeconds(terms.every) * each - room);
        held.sincePaid = {};
    }
    held.earned += std::min(due, room);
    held.left = due < room || room == 0 ? held.left + std::min(due, room) : held.cap;
    return held;
}

void Wallet::pass(Ticks time, bool isAway) {
    for (std::size_t index = 0; index < m_holdings.size(); ++index) {
        const auto resource = static_cast<ResourceId>(index);
        if (m_plan[resource].isItem())
            continue;
        const double before = std::exchange(m_holdings[index], after(resource, time, isAway)).earned;
        if (m_holdings[index].earned != before)
            note(Flow::Income, resource, m_holdings[index].earned - before);
    }
}

Ticks Wallet::timeToCover(const Bill& bill) const {
    Ticks longest{};
    for (const Charge& charge : bill) {
        const Holding& held = (*this)[charge.resource];
        if (covers(charge))
            continue;
        const Ticks every = m_plan[charge.resource].every;
        const double payments = std::ceil((charge.amount * (1 - slack / 2) - held.left) / held.income);
        if (held.income <= 0 || charge.amount > held.cap || payments * toSeconds(every) > toSeconds(never))
            return never;
        longest = std::max(longest, static_cast<std::int64_t>(payments) * every - held.sincePaid);
    }
    return longest;
}

} // namespace steelyard
