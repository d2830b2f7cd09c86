#pragma once

#include "model/journeys/economy_plan.h"

namespace steelyard {

/// One resource of one player. The start, plus what is earned, less what is spent, is what is left.
struct Holding {
    double left = 0;
    double earned = 0;
    double spent = 0;
    double lostToCap = 0; ///< It is not counted as earned.
    double cap = HUGE_VAL;
    double income = 0; ///< Of each payment.
    Ticks sincePaid{}; ///< It stays 0 at the cap.
    bool hasHeldUpRepairs = false;
};

/// Why a balance changes.
struct Booking {
    Booking(Flow kind) : flow(kind), source(static_cast<SourceId>(kind)) {}
    Booking(Flow kind, SourceId from) : flow(kind), source(from) {}

    Flow flow;
    SourceId source;
};

/// A player's currencies and materials. What it does with the money is written into a ledger too.
class Wallet {
public:
    /// The plan and the ledger outlive it.
    Wallet(const EconomyPlan& plan, Ledger& ledger);

    const Holding& operator[](ResourceId id) const { return m_holdings[placeOf(id)]; }
    double money() const { return m_holdings.front().left; }
    /// Of all resources, only to tell whether any has grown.
    double total() const;
    const std::vector<Holding>& holdings() const { return m_holdings; }
    /// By source, then by resource, and then what came and what went.
    const std::vector<double>& flows() const { return m_flows; }

    /// A gain or a payment, as its flow says. A payment may leave a debt. Throws Failure.
    void book(Booking booking, ResourceId resource, double amount);
    /// A negative charge is change that comes back.
    void pay(Booking booking, const Bill& bill);
    /// Pays for as many as it can of those wanted, and says how many that is.
    double buy(Flow flow, double wanted, Charge price, bool isWhole = true);
    bool covers(Charge charge) const { return (*this)[charge.resource].left >= charge.amount * (1 - slack); }
    bool covers(const Bill& bill) const;

    void setTerms(ResourceId resource, double income, double cap);
    /// Pays the incomes for a stretch of play, or of a break.
    void pass(Ticks time, bool isAway);
    /// As pass() would leave it.
    Holding after(ResourceId resource, Ticks time, bool isAway) const;
    /// Until the incomes alone cover it: `never` if they do not.
    Ticks timeToCover(const Bill& bill) const;

private:
    /// A sum of tenths may fall a hair short of the price that it equals.
    static constexpr double slack = 1e-12;

    void note(Booking booking, ResourceId resource, double amount);

    const EconomyPlan& m_plan;
    Ledger& m_ledger;
    std::vector<Holding> m_holdings;
    std::vector<double> m_flows;
};

} // namespace steelyard
