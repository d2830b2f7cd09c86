#pragma once

#include "model/simulation/ticks.h"

#include <QString>

#include <array>
#include <valarray>
#include <vector>

namespace steelyard {

/// Where money comes from, and then where it goes.
enum class Flow { Kills, Sales, Costs, Deaths, Repairs, Supplies, Shop };
constexpr std::size_t flowCount = 7;

constexpr bool isIncome(Flow flow) {
    return flow <= Flow::Sales;
}

/// What has been done over some stretch of play.
struct Ledger {
    Ledger(std::size_t activities, std::size_t caps) : activitySeconds(activities), lost(caps) {}

    double seconds = 0;
    double kills = 0;
    double deaths = 0;
    double failedSeconds = 0; ///< Spent on tries that were no kill.
    std::valarray<double> money = std::valarray<double>(flowCount);
    std::valarray<double> activitySeconds;
    // For one track.
    double xp = 0;
    std::valarray<double> lost; ///< By cap.

    double moneyBy(Flow flow) const { return money[static_cast<std::size_t>(flow)]; }

    void add(const Ledger& other, double factor = 1) {
        seconds += factor * other.seconds;
        kills += factor * other.kills;
        deaths += factor * other.deaths;
        failedSeconds += factor * other.failedSeconds;
        money += factor * other.money;
        activitySeconds += factor * other.activitySeconds;
        xp += factor * other.xp;
        lost += factor * other.lost;
    }
};

/// One level of one track, summed over the players who got through it.
struct LevelTally {
    Ledger ledger;
    double players = 0;
    double xpNeeded = 0;
    double arrivals = 0; ///< The players who reached it.
    double power = 0;    ///< Theirs, on reaching it.
};

/// By track, then by level from the player's first.
using LevelTallies = std::vector<std::vector<LevelTally>>;

/// A player's money, which writes what it does into a ledger.
class Purse {
public:
    Purse(double money, Ledger& ledger) : m_money(money), m_ledger(ledger) {}

    double money() const { return m_money; }
    void book(Flow flow, double amount) {
        m_ledger.money[static_cast<std::size_t>(flow)] += amount;
        m_money += isIncome(flow) ? amount : -amount;
    }
    /// Pays for as many as it can of those wanted, and says how many that is.
    double buy(Flow flow, double wanted, double price, bool isWhole = true) {
        const double affordable = price > 0 ? std::max(0.0, m_money) / price : wanted;
        const double count = std::max(0.0, std::min(wanted, isWhole ? std::floor(affordable) : affordable));
        book(flow, count * price);
        return count;
    }

private:
    double m_money;
    Ledger& m_ledger;
};

} // namespace steelyard
