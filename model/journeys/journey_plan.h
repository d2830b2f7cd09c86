#pragma once

#include "model/journeys/outcome.h"
#include "model/journeys/route_plan.h"
#include "model/journeys/track_curve.h"
#include "model/simulation/plan.h"

namespace steelyard {

/// The frames that a journey's programs read.
constexpr Frame levelsFrame{0};   ///< The level of every track in the project.
constexpr Frame clockFrame{1};    ///< By `clockNames`, and then the plan's counts.
constexpr Frame activityFrame{2}; ///< The activity's values that are not fixed.
constexpr Frame traitsFrame{3};   ///< The journey's values that are not fixed.
constexpr Frame outcomeFrame{4};  ///< The figures that the activity reads from its fight.

inline const QStringList clockNames{"hours", "kills", "days", "deaths", "money", "seconds"};

/// A journey's own rolls, apart from those of its formulas' steps.
namespace journeyRolls {
constexpr RollKind mix{24};
constexpr RollKind fight{25};
constexpr RollKind death{26};
constexpr RollKind loot{27};
constexpr RollKind affixes{28};
constexpr RollKind spending{29};
constexpr RollKind level{30};
} // namespace journeyRolls

/// Something of the player's that a rule reads, such as `journey.left.ID`.
struct PlannedCount {
    enum class Kind { Left, Earned, Owned, Found };

    Kind kind = Kind::Left;
    std::size_t index = 0; ///< Of the resource, or the offer.
    RecordId item;         ///< That is found.

    bool operator==(const PlannedCount&) const = default;
};

struct JourneyRule {
    QString origin;
    /// Whether it must run for every kill. Otherwise its value holds until a level changes.
    bool varies = false;
    bool readsClock = false;
    bool rolls = false;
};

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
    Path entry; ///< In the journey's list. All the encounters of a route or an area share one.
    SourceId booked{};
    RuleId condition{};
    std::vector<RuleId> values; ///< The first is the opponents' level, if they have a range.
    std::optional<RuleId> weight, killTime, deathChance, deathTime, deathCost, cost, lootChance, itemLevel;
    Bill materials;
    RuledBill costs, gives, deathCosts;
    Opponents opponents;
    bool isOnRoute = false;
    std::optional<PlannedStage> area; ///< Of the first of its encounters.
    std::vector<PlannedDrop> drops;
    std::vector<std::pair<Path, RuleId>> changes;
    std::vector<OutcomeFigure> figures;
    std::optional<LootId> loot;
    std::vector<std::pair<FieldId, RuleId>> lootValues;
    std::vector<RuleId> limitApplies; ///< By limit.
    std::vector<RuleId> rewards;      ///< By track. Their outputs are the XP lost to each cap.
};

/// A journey's rules, compiled for one build of its player. It needs no snapshot, and threads can share it.
struct JourneyPlan final : Plan {
    QHash<RecordId, int> levelSlots;
    std::vector<double> startLevels;
    std::map<RecordId, double> ownLevels; ///< Those that the journey sets.
    std::vector<PlannedTrack> tracks;
    std::vector<PlannedLimit> limits;
    std::vector<PlannedActivity> activities;
    /// The activities that are chosen among. The first encounter of a route or an area stands for all of it.
    std::vector<std::size_t> choices;
    std::optional<PlannedRoute> route;
    EconomyPlan economy;
    std::vector<PlannedCount> counts;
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
    bool rewardsWaiting = false;
    bool hasLength = false; ///< The time limit is its planned end, on the calendar.
    Ticks timeLimit{};
    std::int64_t players = 1;

    std::shared_ptr<const Plan> withCode(PlanCode changed) const override;
};

/// `player` is the character that rules read as `owner`. Empty means the journey's own.
/// The plan is kept and used again while only its numbers change. Throws Failure, and Cancelled.
std::shared_ptr<const JourneyPlan> planJourney(Environment& environment, const RecordId& journey,
                                               const StopToken& stop = {}, const RecordId& player = {});

double toHours(Ticks ticks);

} // namespace steelyard
