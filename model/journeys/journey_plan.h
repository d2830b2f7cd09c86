#pragma once

#include "model/game/loot.h"
#include "model/journeys/journey_fields.h"
#include "model/journeys/outcome.h"
#include "model/journeys/route_plan.h"
#include "model/journeys/track_curve.h"
#include "model/simulation/plan.h"

namespace steelyard {

/// The frames that a journey's programs read.
constexpr Frame levelsFrame{0};   ///< The level of every track in the project.
constexpr Frame clockFrame{1};    ///< By `clockNames`.
constexpr Frame activityFrame{2}; ///< The activity's values that are not fixed.
constexpr Frame traitsFrame{3};   ///< The journey's values that are not fixed.
constexpr Frame outcomeFrame{4};  ///< The figures that the activity reads from its fight.

inline const QStringList clockNames{"hours", "kills", "days", "deaths", "money"};

struct JourneyRule {
    QString origin;
    /// Whether it must run for every kill. Otherwise its value holds until a level changes.
    bool varies = false;
};

/// A place among the rules, and among the programs of the plan's code.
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
    bool isOnRoute = false; ///< The first of these stands for the whole route when an activity is chosen.
    std::vector<PlannedDrop> drops;
    std::vector<std::pair<Path, RuleId>> changes;
    std::vector<OutcomeFigure> figures;
    std::optional<LootPlan> loot;
    std::vector<std::pair<FieldId, RuleId>> lootValues;
    std::vector<RuleId> limitApplies; ///< By limit.
    std::vector<RuleId> rewards;      ///< By track. Their outputs are the XP lost to each cap.
};

/// A journey's rules, compiled for one build of its player. It needs no snapshot, and threads can share it.
struct JourneyPlan final : Plan {
    QHash<RecordId, int> levelSlots;
    std::vector<double> startLevels;
    std::vector<PlannedTrack> tracks;
    std::vector<PlannedLimit> limits;
    std::vector<PlannedActivity> activities;
    std::optional<PlannedRoute> route;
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

    std::shared_ptr<const Plan> withCode(PlanCode changed) const override;
};

/// `player` is the character that rules read as `owner`. Empty means the journey's own.
/// The plan is kept and used again while only its numbers change. Throws Failure, and Cancelled.
std::shared_ptr<const JourneyPlan> planJourney(Environment& environment, const RecordId& journey,
                                               const std::stop_token& stop = {}, const RecordId& player = {});

double toHours(Ticks ticks);

} // namespace steelyard
