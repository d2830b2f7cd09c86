#pragma once

#include "model/journeys/rule_runner.h"
#include "model/journeys/spoils.h"

namespace steelyard {

/// What one player has done with one offer.
struct OfferHistory {
    static constexpr std::size_t mostMoments = 1000;

    double bought = 0; ///< With the failed tries, and those that a reset took.
    double owned = 0;  ///< Or made, or the level of a ladder.
    int failures = 0;  ///< In a row, on a ladder.
    /// When each was bought or made, or each level above the start was first reached.
    std::vector<Moment> moments;
};

/// Buys purchases, climbs ladders and crafts for one player, as the journey's policy says.
class Spender {
public:
    Spender(RuleRunner& rules, Wallet& wallet, Spoils& spoils, Outfitter& outfitter, Chance& chance);

    const std::vector<OfferHistory>& history() const { return m_offers; }

    /// Buys until all that it wants is out of reach. Throws Failure.
    void spend(const Moment& now, const StopToken& stop, const std::function<void()>& afterEach);
    /// After spend(): until the incomes alone pay for something.
    Ticks timeToNext() const;
    bool isSaving() const { return m_saving > 0; }
    /// Adds the conditions that its choice depends on.
    void addConditions(std::vector<RuleId>& conditions) const;

private:
    struct Candidate {
        std::size_t wish = 0;
        Bill price;
        double rank = 0; ///< The lowest goes first.
    };

    const EconomyPlan& economy() const { return m_rules.plan().economy; }
    bool isOpen(const PlannedWish& wish) const;
    Bill priceOf(OfferId id) const;
    void addMaterial(const PlannedMaterial& material, double times, Bill& bill) const;
    double worthOf(const Bill& bill) const;
    /// By resource, with one more of an offer if one is given.
    std::vector<double> incomes(std::optional<OfferId> oneMore = {}) const;
    double incomeWorth(const std::vector<double>& amounts) const;
    void renewTerms();
    void rankCandidates();
    void rankByPayback();
    bool isAllowed(const Candidate& candidate);
    const Candidate* chooseAffordable();
    void buy(OfferId id, const Bill& price, const Moment& now);
    void purchase(OfferId id, const Bill& price);
    void climb(OfferId id, const PlannedClimb& planned);
    void setOwned(OfferId id, double count);

    RuleRunner& m_rules;
    Wallet& m_wallet;
    Spoils& m_spoils;
    Outfitter& m_outfitter;
    Chance& m_chance;
    std::vector<OfferHistory> m_offers;
    std::vector<Candidate> m_candidates;
    std::vector<Bill> m_savedFor; ///< Each with what is kept aside for those before it.
    std::size_t m_saving = 0;     ///< How many of those are in use.
    std::vector<double> m_keptAside;
    bool m_isStale = true;
    bool m_followsWallet = false; ///< Some price or income depends on what the player holds.
    std::int64_t m_bought = 0;
};

} // namespace steelyard
