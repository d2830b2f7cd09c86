#pragma once

#include "model/progression/outcome.h"
#include "model/progression/track_curve.h"
#include "model/rules/loot.h"

namespace steelyard {

/// The frames that a journey's programs read.
constexpr Frame levelsFrame{0};   ///< The level of every track in the project.
constexpr Frame clockFrame{1};    ///< By `clockNames`.
constexpr Frame activityFrame{2}; ///< The activity's values that are not fixed.
constexpr Frame traitsFrame{3};   ///< The journey's values that are not fixed.
constexpr Frame outcomeFrame{4};  ///< The figures that the activity reads from its fight.

inline const QStringList clockNames{"hours", "kills", "days", "deaths", "money"};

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
    std::optional<RuleId> curve;
    std::map<double, double> singleLevels;
};

struct PlannedLimit {
    std::size_t kills = 0;
    Ticks window{};
    Ticks lock{};
};

struct PlannedActivity {
    NamedRecord source;
    RuleId condition{};
    std::vector<RuleId> values;
    std::optional<RuleId> weight, killTime, deathChance, deathTime, deathCost, income, cost, lootChance;
    RecordId fight;
    std::vector<std::pair<Path, RuleId>> changes;
    std::vector<OutcomeFigure> figures;
    std::optional<LootPlan> loot;
    std::vector<std::pair<FieldId, RuleId>> lootValues;
    std::vector<RuleId> limitApplies; ///< By limit.
    std::vector<RuleId> rewards;      ///< By track. Their outputs are the XP lost to each cap.
};

/// A journey's rules, compiled for one build of its player. It needs no snapshot, and threads can share it.
struct JourneyPlan {
    QHash<RecordId, int> levelSlots;
    std::vector<double> startLevels;
    std::vector<PlannedTrack> tracks;
    std::vector<PlannedLimit> limits;
    std::vector<PlannedActivity> activities;
    std::vector<std::pair<QString, RuleId>> unlocks;
    /// What XP can be lost to: the reward limits, then the reward rule's `lost_` steps.
    std::vector<NamedRecord> caps;
    Path reward; ///< The rule's text.
    std::vector<JourneyRule> rules;
    std::vector<RuleId> traits;
    RuleId until{};
    std::optional<RuleId> hoursPerDay;
    double sessionsPerDay = 1;
    bool mixesInRotation = false;
    bool waitsOnClock = false; ///< Time or money alone may change what the player does or gains.
    Ticks timeLimit{};
    std::int64_t players = 1;
};

/// `player` is the character that rules read as `owner`. Empty means the journey's own.
/// Throws Failure, and Cancelled.
JourneyPlan planJourney(Environment& environment, const RecordId& journey, const std::stop_token& stop = {},
                        RecordId player = {});

double toHours(Ticks ticks);

} // namespace steelyard
