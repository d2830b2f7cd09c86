#pragma once

#include "model/progression/journey_plan.h"

namespace steelyard {

enum class JourneyEnding { GoalReached, TopLevels, TimeLimit, NothingToDo, KillLimit };

constexpr std::int64_t maxJourneyKills = 100'000'000;
constexpr double maxTrackLevel = 1'000'000;

struct Moment {
    Ticks time{};
    std::int64_t kills = 0;
};

/// One player's way through a journey.
struct PlayerHistory {
    /// By track, then by level: when it was reached. The first entry is the track's first level.
    std::vector<std::vector<Moment>> levelUps;
    Moment end;
    std::int64_t unpaidKills = 0; ///< Those that a reward limit left without XP.
    JourneyEnding ending = JourneyEnding::GoalReached;
};

/// Throws FormulaError, and Cancelled.
PlayerHistory playJourney(const JourneyPlan& plan, Chance& chance, const std::stop_token& stop = {});

} // namespace steelyard
