#pragma once

#include "model/simulation/ticks.h"

#include <QString>

#include <array>
#include <valarray>
#include <vector>

namespace steelyard {

/// Where money comes from, and then where it goes.
enum class Flow { Kills, Sales, Income, Logins, Gifts, Costs, Deaths, Repairs, Supplies, Shop, Purchases, Resets };
constexpr std::size_t flowCount = 12;

constexpr bool isIncome(Flow flow) {
    return flow <= Flow::Gifts;
}

QString flowTitle(Flow flow);

struct Moment {
    Ticks time{}; ///< Of play.
    std::int64_t kills = 0;
    Ticks calendar{};
};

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

} // namespace steelyard
