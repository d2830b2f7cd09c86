#pragma once

#include "model/combat/ticks.h"
#include "model/rules/environment.h"

namespace steelyard {

/// The frames that a journey's programs read.
constexpr Frame levelsFrame{0};   ///< The level of every track in the project.
constexpr Frame clockFrame{1};    ///< Hours, then kills.
constexpr Frame activityFrame{2}; ///< The activity's values that are not fixed.

struct JourneyRule {
    Program program;
    QString origin;
    /// Whether it must run for every kill. Otherwise its value holds until a level changes.
    bool varies = false;
};

enum class RuleId : std::int32_t {};

struct PlannedTrack {
    RecordId id;
    QString name;
    int slot = 0; ///< In the levels frame.
    std::optional<double> maxLevel;
    RuleId curve{};
};

struct PlannedLimit {
    std::size_t kills = 0;
    Ticks window{};
    Ticks lock{};
};

struct PlannedActivity {
    RuleId condition{};
    std::vector<RuleId> values;
    RuleId killTime{};
    std::vector<RuleId> limitApplies; ///< By limit.
    std::vector<RuleId> rewards;      ///< By track.
};

/// A journey with everything that it cannot change worked out. It needs no snapshot, and threads can share it.
struct JourneyPlan {
    QHash<RecordId, int> levelSlots;
    std::vector<double> startLevels;
    std::vector<PlannedTrack> tracks;
    std::vector<PlannedLimit> limits;
    std::vector<PlannedActivity> activities;
    std::vector<JourneyRule> rules;
    RuleId until{};
    Ticks timeLimit{};
    std::int64_t players = 1;
};

/// Throws FormulaError, and Cancelled.
JourneyPlan planJourney(Environment& environment, const RecordId& journey, const std::stop_token& stop = {});

double toHours(Ticks ticks);

} // namespace steelyard
