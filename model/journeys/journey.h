#pragma once

#include "model/journeys/balance_log.h"
#include "model/journeys/route_walker.h"
#include "model/journeys/spender.h"

namespace steelyard {

enum class JourneyEnding {
    GoalReached,
    RouteDone,
    TopLevels,
    TimeUp,
    TimeLimit,
    NothingToDo,
    KillLimit,
    NoProgress,
    NeverWins
};

constexpr std::int64_t maxJourneyKills = 100'000'000;
/// A journey is given up after so many tries in a row with no kill and no hope of one, or kills with no XP. Where
/// chance has a say it takes a hundred times as many such kills.
constexpr std::int64_t maxFruitlessTries = 1000;

/// The balances over time are kept for so many of the players.
constexpr std::int64_t loggedPlayers = 256;

/// A track that had long stopped gaining XP when the journey ended.
struct Stall {
    enum class Cause { Reward, Cap, Defeats, RareWins };

    std::size_t track = 0;
    Ticks since{};
    Cause cause = Cause::Reward;
    std::size_t index = 0; ///< Of the cap, or of the activity that is lost.
};

/// One player's way through a journey.
struct PlayerHistory {
    /// By track, then by level: when it was reached. The first entry is the player's first level.
    std::vector<std::vector<Moment>> levelUps;
    std::vector<std::pair<QString, Moment>> unlocks;
    std::vector<std::pair<QString, Moment>> gear;
    std::vector<Stall> stalls;
    std::vector<StageVisit> stages; ///< Those of the route that it has reached.
    Moment end;
    Ledger total{0, 0}; ///< With the XP of all tracks together.
    std::vector<Holding> holdings;
    std::vector<double> flows; ///< As the wallet has them.
    std::vector<OfferHistory> offers;
    std::vector<RecordId> wares; ///< Those that it has bought.
    BalanceLog balances;
    double hoursPerDay = 24;
    std::int64_t unpaidKills = 0; ///< Those that a reward limit left without XP.
    JourneyEnding ending = JourneyEnding::GoalReached;
    bool hasVaried = false; ///< Chance had a say.

    double money() const { return holdings.front().left; }
    double daysAt(const Moment& moment) const;
};

/// Plays one player, counted from 0, and adds its levels to the tallies. `plan` is for the character that it starts
/// as. Throws Failure, and Cancelled.
PlayerHistory playJourney(const std::shared_ptr<const JourneyPlan>& plan, Builds& builds, std::int64_t player,
                          LevelTallies& tallies, Replay replay = {});

} // namespace steelyard
