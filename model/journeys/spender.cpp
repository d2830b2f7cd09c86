#include "model/journeys/spender.h"

#include "model/base/cancel.h"

namespace steelyard {
namespace {

constexpr std::int64_t mostBoughtAtOnce = 1'000'000;
constexpr std::int64_t mostBought = 20'000'000;

double chargeOf(const Bill& bill, ResourceId resource) {
    const auto found = std::ranges::find(bill, resource, &Charge::resource);
    return found == bill.end() ? 0 : found->amount;
}

} // namespace

Spender::Spender(RuleRunner& rules, Wallet& wallet, Spoils& spoils, Outfitter& outfitter, Chance& chance)
    : m_rules(rules),
      m_wallet(wallet),
      m_spoils(spoils),
      m_outfitter(outfitter),
      m_chance(chance),
      m_offers(economy().offers.size()) {
    for (std::size_t index = 0; index < m_offers.size(); ++index) {
        const PlannedOffer& offer = economy().offers[index];
        m_followsWallet = m_followsWallet || std::holds_alternative<PlannedCraft>(offer.kind);
        if (offer.start > 0)
            setOwned(static_cast<OfferId>(index), offer.start);
    }
    for (const PlannedResource& resource : economy().resources)
        m_followsWallet = m_followsWallet || !resource.boost.empty();
}

void Spender::setOwned(OfferId id, double count) {
    const PlannedOffer& offer = economy()[id];
    const bool isInBuild =
        offer.purchase() ? offer.purchase()->changesStats : std::holds_alternative<PlannedClimb>(offer.kind);
    if (std::exchange(m_offers[placeOf(id)].owned, count) != count && isInBuild)
        m_outfitter.own(offer.source.path, count);
}

bool Spender::isOpen(const PlannedWish& wish) const {
    const PlannedOffer& offer = economy()[wish.offer];
    const auto isOwned = [this](const auto& need) { return m_offers[placeOf(need.first)].owned >= need.second; };
    return m_offers[placeOf(wish.offer)].owned + 1 <= std::min(offer.limit, wish.upTo) &&
           (!offer.purchase() || std::ranges::all_of(offer.purchase()->needs, isOwned));
}

/// What the player holds is used first. The rest is made in whole turns, and what is over is kept.
void Spender::addMaterial(const PlannedMaterial& material, double times, Bill& bill) const {
    const double needed = material.count * times;
    const double missing = needed - (m_wallet[material.resource].left - chargeOf(bill, material.resource));
    const double turns = material.yield > 0 && missing > 0 ? std::ceil(missing / material.yield - 1e-9) : 0;
    addCharge(bill, material.resource, needed - turns * material.yield);
    if (turns == 0)
        return;
    for (const Charge& fee : material.fee)
        addCharge(bill, fee.resource, fee.amount * turns);
    for (const PlannedMaterial& part : material.parts)
        addMaterial(part, turns, bill);
}

Bill Spender::priceOf(OfferId id) const {
    const PlannedOffer& offer = economy()[id];
    const double owned = m_offers[placeOf(id)].owned;
    Bill price = offer.cost;
    if (const PlannedPurchase* purchase = offer.purchase()) {
        addCharge(price, purchase->currency, purchase->step * owned);
        for (Charge& charge : price)
            charge.amount = grownPrice(charge.amount, purchase->growth, owned, purchase->rounding);
    } else if (const auto* climb = std::get_if<PlannedClimb>(&offer.kind)) {
        price = climb->costs[static_cast<std::size_t>(owned)];
    } else {
        for (const PlannedMaterial& material : std::get<PlannedCraft>(offer.kind).materials)
            addMaterial(material, 1, price);
    }
    std::erase_if(price, [](const Charge& it) { return it.amount == 0; });
    return price;
}

double Spender::worthOf(const Bill& bill) const {
    double sum = 0;
    for (const Charge& charge : bill)
        sum += charge.amount * economy()[charge.resource].worth;
    return sum;
}

std::vector<double> Spender::incomes(std::optional<OfferId> oneMore) const {
    const std::size_t resources = economy().resources.size();
    const auto ownedOf = [&](std::size_t offer) {
        return m_offers[offer].owned + (oneMore == static_cast<OfferId>(offer) ? 1 : 0);
    };
    // By offer and then by resource. The last row is for all income.
    std::vector<double> factors((m_offers.size() + 1) * resources, 1);
    const std::size_t overall = m_offers.size() * resources;
    std::vector<double> amounts;
    for (std::size_t index = 0; index < resources; ++index) {
        amounts.push_back(economy().resources[index].income);
        for (const Charge& boost : economy().resources[index].boost)
            factors[overall + placeOf(boost.resource)] *=
                1 + boost.amount * std::max(0.0, m_wallet.holdings()[index].left);
    }
    for (std::size_t offer = 0; offer < m_offers.size() && economy().offers[offer].purchase(); ++offer) {
        const PlannedPurchase& purchase = *economy().offers[offer].purchase();
        for (const Charge& boost : purchase.boost) {
            const double factor =
                purchase.compounds ? std::pow(1 + boost.amount, ownedOf(offer)) : 1 + boost.amount * ownedOf(offer);
            if (purchase.boostOf.empty())
                factors[overall + placeOf(boost.resource)] *= factor;
            for (const OfferId boosted : purchase.boostOf)
                factors[placeOf(boosted) * resources + placeOf(boost.resource)] *= factor;
        }
    }
    for (std::size_t offer = 0; offer < m_offers.size() && economy().offers[offer].purchase(); ++offer) {
        for (const Charge& income : economy().offers[offer].purchase()->income)
            amounts[placeOf(income.resource)] +=
                income.amount * ownedOf(offer) * factors[offer * resources + placeOf(income.resource)];
    }
    for (std::size_t index = 0; index < resources; ++index)
        amounts[index] *= factors[overall + index];
    return amounts;
}

double Spender::incomeWorth(const std::vector<double>& amounts) const {
    double perSecond = 0;
    for (std::size_t index = 0; index < amounts.size(); ++index)
        perSecond += amounts[index] * economy().resources[index].worth / toSeconds(economy().resources[index].every);
    return perSecond;
}

void Spender::renewTerms() {
    const std::vector<double> amounts = incomes();
    for (std::size_t index = 0; index < amounts.size(); ++index) {
        const auto resource = static_cast<ResourceId>(index);
        double cap = economy()[resource].cap;
        for (std::size_t offer = 0; offer < m_offers.size() && economy().offers[offer].purchase(); ++offer)
            cap += chargeOf(economy().offers[offer].purchase()->cap, resource) * m_offers[offer].owned;
        m_wallet.setTerms(resource, amounts[index], cap);
    }
}

/// The time to earn the price, plus the time that the purchase takes to earn it back. What adds no income goes first
/// if it is cheaper than the best of those that do, and otherwise last.
void Spender::rankByPayback() {
    const std::vector<double> now = incomes();
    const double income = incomeWorth(now);
    std::vector<Candidate> paying;
    std::vector<Candidate> others;
    for (Candidate& candidate : m_candidates) {
        const double gain = incomeWorth(incomes(economy().wishes[candidate.wish].offer)) - income;
        double earning = 0;
        for (const auto& [resource, amount] : candidate.price) {
            if (const double each = now[placeOf(resource)]; each > 0)
                earning = std::max(earning, amount / each * toSeconds(economy()[resource].every));
        }
        if (gain > 0)
            candidate.rank = earning + candidate.rank / gain;
        (gain > 0 ? paying : others).push_back(std::move(candidate));
    }
    std::ranges::stable_sort(paying, {}, &Candidate::rank);
    const auto best = std::ranges::find_if(paying, [this](const Candidate& it) { return isAllowed(it); });
    const double bestPrice = best == paying.end() ? HUGE_VAL : worthOf(best->price);
    others.insert(std::ranges::lower_bound(others, bestPrice, {}, &Candidate::rank), paying.begin(), paying.end());
    m_candidates = std::move(others);
}

void Spender::rankCandidates() {
    renewTerms();
    m_candidates.clear();
    const auto isBeyondCap = [this](const Charge& charge) {
        return !std::isfinite(charge.amount) ||
               (charge.amount > m_wallet[charge.resource].cap && !economy()[charge.resource].overflows);
    };
    for (std::size_t wish = 0; wish < economy().wishes.size(); ++wish) {
        if (!isOpen(economy().wishes[wish]))
            continue;
        Bill price = priceOf(economy().wishes[wish].offer);
        const double worth = worthOf(price);
        if (std::ranges::none_of(price, isBeyondCap))
            m_candidates.push_back({wish, std::move(price), worth});
    }
    if (economy().policy != BuyPolicy::InOrder)
        std::ranges::stable_sort(m_candidates, {}, &Candidate::rank);
    if (economy().policy == BuyPolicy::Payback)
        rankByPayback();
}

bool Spender::isAllowed(const Candidate& candidate) {
    const PlannedWish& wish = economy().wishes[candidate.wish];
    return m_rules.valueOr(wish.condition, 1) != 0 && m_rules.valueOr(economy()[wish.offer].condition, 1) != 0;
}

/// The price of each that it cannot pay yet is kept aside, so later ones get only other currencies, or a surplus.
const Spender::Candidate* Spender::chooseAffordable() {
    m_savedFor.resize(m_candidates.size());
    m_saving = 0;
    m_keptAside.assign(economy().resources.size(), 0);
    for (const Candidate& candidate : m_candidates) {
        if (!isAllowed(candidate))
            continue;
        Bill& needed = m_savedFor[m_saving];
        needed.clear();
        for (const auto& [resource, amount] : candidate.price) {
            if (amount > 0)
                needed.push_back({resource, m_keptAside[placeOf(resource)] += amount});
        }
        if (m_wallet.covers(needed))
            return &candidate;
        ++m_saving;
    }
    return nullptr;
}

void Spender::spend(const Moment& now, const StopToken& stop, const std::function<void()>& afterEach) {
    for (std::int64_t atOnce = 0;; ++atOnce) {
        if (std::exchange(m_isStale, false) || m_followsWallet)
            rankCandidates();
        const Candidate* chosen = m_candidates.empty() ? nullptr : chooseAffordable();
        if (!chosen) {
            m_saving = m_candidates.empty() ? 0 : m_saving;
            return;
        }
        throwIfCancelled(stop);
        const OfferId offer = economy().wishes[chosen->wish].offer;
        if (atOnce == mostBoughtAtOnce || ++m_bought == mostBought)
            throw Failure{ErrorKind::Limit, Tr::tr("it is bought without end; give it a limit, or a price that grows"),
                          economy()[offer].source.path.text()};
        buy(offer, chosen->price, now);
        m_isStale = true;
        afterEach();
    }
}

void Spender::buy(OfferId id, const Bill& price, const Moment& now) {
    const PlannedOffer& offer = economy()[id];
    OfferHistory& history = m_offers[placeOf(id)];
    ++history.bought;
    bool isNew = true;
    if (offer.purchase()) {
        purchase(id, price);
    } else if (const auto* planned = std::get_if<PlannedClimb>(&offer.kind)) {
        m_wallet.pay({Flow::Purchases, offer.booked}, price);
        climb(id, *planned);
        isNew = history.owned > offer.start + static_cast<double>(history.moments.size());
    } else {
        m_wallet.pay({Flow::Purchases, offer.booked}, price);
        isNew = m_chance.happens(journeyRolls::spending, std::get<PlannedCraft>(offer.kind).chance);
        history.owned += isNew ? 1 : 0;
    }
    if (!isNew)
        return;
    m_spoils.take(offer.gift, {Flow::Gifts, offer.booked});
    if (history.moments.size() < OfferHistory::mostMoments)
        history.moments.push_back(now);
}

/// What it gives is worked out first, so that a reset can pay by what it takes.
void Spender::purchase(OfferId id, const Bill& price) {
    const PlannedOffer& offer = economy()[id];
    Bill gives;
    for (const auto& [resource, rule] : offer.purchase()->gives)
        gives.push_back({resource, m_rules.valueOf(rule)});
    m_wallet.pay({Flow::Purchases, offer.booked}, price);
    for (const ResourceId resource : offer.purchase()->resetsResources)
        m_wallet.pay({Flow::Resets, offer.booked},
                     {Charge{resource, m_wallet[resource].left - economy()[resource].start}});
    for (const OfferId lost : offer.purchase()->resetsOffers) {
        if (lost != id)
            setOwned(lost, economy()[lost].start);
    }
    setOwned(id, m_offers[placeOf(id)].owned + 1);
    if (!offer.purchase()->cap.empty())
        renewTerms();
    for (const auto& [resource, amount] : gives)
        m_wallet.book({Flow::Gifts, offer.booked}, resource, amount);
}

void Spender::climb(OfferId id, const PlannedClimb& planned) {
    OfferHistory& history = m_offers[placeOf(id)];
    const LadderState before{static_cast<int>(history.owned), history.failures};
    const std::vector<LadderOutcome> outcomes = planned.ladder.outcomes(before);
    std::vector<double> odds(outcomes.size());
    std::ranges::transform(outcomes, odds.begin(), &LadderOutcome::probability);
    const LadderOutcome& outcome = outcomes[outcomes.size() == 1 ? 0 : m_chance.among(journeyRolls::spending, odds)];
    if (outcome.breaks)
        m_wallet.pay({Flow::Purchases, economy()[id].booked}, planned.breakCosts[before.level]);
    history.failures = outcome.after.failures;
    setOwned(id, outcome.after.level);
}

Ticks Spender::timeToNext() const {
    Ticks soonest = never;
    for (const Bill& bill : std::span(m_savedFor).first(m_saving))
        soonest = std::min(soonest, m_wallet.timeToCover(bill));
    return soonest;
}

void Spender::addConditions(std::vector<RuleId>& conditions) const {
    for (const Candidate& candidate : m_candidates) {
        const PlannedWish& wish = economy().wishes[candidate.wish];
        for (const std::optional<RuleId>& condition : {wish.condition, economy()[wish.offer].condition}) {
            if (condition)
                conditions.push_back(*condition);
        }
    }
}

} // namespace steelyard
