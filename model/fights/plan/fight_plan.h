#pragma once

#include "model/fights/plan/effect_cause.h"
#include "model/fights/plan/fight_fields.h"
#include "model/fights/plan/planned_effect.h"
#include "model/game/character_fields.h"
#include "model/game/container_state.h"
#include "model/simulation/ticks.h"

#include <mutex>

namespace steelyard {

/// Something that a fighter can do: an entry of its priority list, or one of its abilities.
struct PlannedAction {
    int number = 0; ///< For FighterType::actionNumbered().
    Subject ability{};
    Subject credit{}; ///< The item that it uses up, or else the ability.
    Targeting targeting = Targeting::FirstEnemy;
    Subject aim{};
    std::vector<int> gates;   ///< Places in the owner's frame. If there are any, one must be above 0.
    std::vector<int> seals;   ///< Likewise, but none may be above 0.
    std::vector<int> weapons; ///< Items, with `none` last if it can do without.
    int stock = none;
    int useStatus = none;
    int cooldownTimer = none;
    int usesAt = none; ///< The place in the owner's frame that counts its uses, if they are limited.
    bool drawsTargets = false;
    bool isLastResort = false; ///< These come last in a fighter's list.
    bool mayBeWasted = false;  ///< It is chosen even with no target, which is looked for when it acts.
    bool sharesRolls = false;  ///< As one of its effects does.
    // Whom it may reach besides its user and its target.
    bool reachesOthers = false;
    bool reachesFallen = false;
    bool reachesWeakest = false;
    bool needsReason = false; ///< It heals, revives or flees, which nobody does for want of anything better.
    bool landsAtOnce = false;
    bool endsTurn = true;
    bool mayBeImpossible = false; ///< As one of its effects may be.
    /// Its rule, if all that it does is one plain attack, which sets off none of its owner's triggers.
    std::optional<Rule> bareAttack;
    Rule useTime{NumberId::One};
    std::optional<Rule> condition, targets, ammo, wear, cooldown, blocks;
    std::optional<Rule> uses, usable, repeats, priority, orderBonus, weight, score;
    std::vector<KeyedRule> costs;
    std::vector<PlannedEffect> effects;

    /// Whether it goes for the target on whom it is worth most.
    bool picksBest() const {
        return aimsAtBest(targeting) || (targeting == Targeting::FallenAlly && score && !mayBeWasted);
    }
    /// Whether its conditions tell one target from another.
    bool picksByCondition() const { return (condition && condition->readsOther) || (usable && usable->readsOther); }
};

struct PlannedTrigger {
    Subject source{}; ///< The record that has it.
    int gate = none;
    int item = none;
    int status = none;
    bool needsOwnWeapon = false; ///< A weapon's triggers follow only the attacks made with it.
    int cooldownTimer = none;
    RollKind roll{};
    std::optional<Rule> condition, chance, cooldown;
    std::vector<PlannedEffect> effects;
};

/// Something that makes a fighter less likely to get one status.
struct StatusResist {
    int gate = none;
    double times = 1;
    NumberId share{}; ///< 1 for an immunity.
    bool isImmunity = false;
};

struct PlannedStatus {
    Subject status{};
    int at = 0; ///< Its stacks in the owner's frame. Its values follow.
    double startStacks = 0;
    bool stuns = false;
    bool taunts = false;
    bool decaysByOne = false;
    bool ticksAtOnce = false;
    bool endsAfterTurn = false;
    bool interrupts = false;
    bool replacesRivals = false;
    Confusion confuses = Confusion::None;
    int confusedAction = none; ///< One of its owner's reactions.
    int opposite = none;
    std::vector<int> rivals; ///< The other statuses of its family.
    std::vector<int> removes;
    std::vector<int> cutsShort; ///< Those that end when their owner is hindered, if it hinders.
    int endedBit = none;        ///< In `inStrike::ended`, if the hit that ends it cannot give it again.
    std::vector<int> appliers;  ///< The types of fighter that may give it.
    std::vector<StatusResist> resists;
    Refresh refresh = Refresh::Restart;
    Rule maxStacks, period;
    std::optional<Rule> duration, losesAction, confusionChance, endsOnDamage;
    std::vector<Rule> values;
    std::vector<PlannedEffect> effects;
};

/// One item in one slot, which a fighter has there or may come to have.
struct PlannedItem {
    Subject record{};
    Subject slot{};
    int at = 0;
    ItemPlace start = ItemPlace::Gone;
    ContainerState fresh;
    bool isNew = false;    ///< Granted or transformed, as opposed to one of the character's containers.
    bool isIdle = false;   ///< A rule of its kind makes it give nothing.
    bool vanishes = false; ///< When it is taken off.
    bool statusesRunDown = false;
    int stock = none; ///< Where it comes from when it is equipped.
    int ammoStock = none;
    int damageType = none;
    int becomes = none;
    double equipCost = 0;
    double reloadCost = 0;
    std::vector<int> statuses;
    std::vector<int> displaces;
};

struct PlannedPart {
    Subject slot{};
    int at = 0;
    double health = 0; ///< 0 for a part that is only a place to be hit.
    double disabledAt = 0;
    double exposure = 1;
    bool isVital = false;
};

/// Something whose resists count in a layer.
struct Protection {
    int gate = none;
    double times = 1;
    int item = none;
    Subject part{};                ///< If set, it counts only when this part is struck.
    std::vector<NumberId> resists; ///< By damage type.
};

struct PlannedLayer {
    Subject layer{};
    Drain drains = Drain::Nothing;
    int pool = none;
    bool losesOverflow = false;
    std::optional<Rule> condition, stopped, wear;
    std::vector<Protection> protections;
};

/// What all the fighters that come from one character record share.
struct FighterType {
    RecordId character;
    std::vector<double> frame; ///< Its values before gear, statuses and pools are set.
    int cooldownTimers = 0;
    int firstUse = 0; ///< From here on its frame counts the uses of abilities.
    std::vector<int> vitalPools;
    std::vector<KeyedRule> maxima, starts, regeneration;
    bool hasLiveMaxima = false;
    bool hasShields = false;
    bool mayBeStunned = false;
    bool hasDelays = false;   ///< Some effect of its own may be put off.
    bool hasTimers = false;   ///< Those, or statuses, regeneration or items that run out.
    bool isUnguarded = false; ///< A hit does nothing but lower its one vital pool.
    std::optional<Rule> initiative, threat, gauge, gaugeStart;
    Choosing choosing = Choosing::List;
    bool weighsOptions = false; ///< It compares abilities or targets, and does not just take the first.
    std::optional<NumberId> weightRange, scoreNoise;
    /// By damage type: what the damage that it takes, and that its attacks deal, is multiplied by. Empty with no types.
    std::vector<NumberId> effectiveness, ownTypeBonuses;
    std::vector<PlannedPart> parts;
    std::vector<PlannedItem> items;
    std::vector<PlannedStatus> statuses;
    /// Those of its statuses that can spoil an action, that damage can end, and that end after a turn.
    std::vector<int> hindrances, brittleStatuses, lingeringStatuses;
    std::vector<PlannedAction> actions, defences;
    std::vector<PlannedAction> reactions; ///< What it does without choosing to, as a counter or in confusion.
    std::array<std::vector<PlannedTrigger>, triggerEventCount> triggers;
    std::vector<PlannedLayer> layers;

    /// Its actions come first, then its reactions, then its defences.
    const PlannedAction& actionNumbered(int number) const {
        if (number < std::ssize(actions))
            return actions[number];
        const std::size_t later = number - actions.size();
        return later < reactions.size() ? reactions[later] : defences[later - reactions.size()];
    }
    const std::vector<PlannedTrigger>& triggersAt(TriggerEvent event) const {
        return triggers[static_cast<std::size_t>(event)];
    }
};

struct Fighter {
    QString name;
    int side = 0;
    int type = 0;
    int group = 0;
    int wave = 0;
    bool isSummoned = false; ///< It is a place that a summons can fill, and no member of its side.
    bool isReserve = false;
};

struct PlannedSide {
    int first = 0; ///< Its fighters lie from here up to `end`.
    int end = 0;
    int members = 0; ///< They come first, before the places for summons.
    int active = 0;  ///< How many of its members fight at once.
    bool entersAtRoundEnd = false;
};

enum class RunMeasure {
    Won,
    Drawn,
    Duration,
    HealthLeft,
    Standing,
    Fallen,
    // These are sums over the run, which no state of the fight tells.
    DamageDealt,
    DamageTaken,
    Healing,
    DamageBy,
    TimesUsed,
};

/// One number about a finished run, which a question reads.
struct RunNumber {
    RunMeasure measure = RunMeasure::Won;
    std::vector<int> groups;
    Subject subject{};

    bool isSum() const { return measure >= RunMeasure::DamageDealt; }
    bool operator==(const RunNumber&) const = default;
};

/// The fighters of one type on one side. Results are kept for each.
struct FighterGroup {
    int side = 0;
    RecordId character;
    QString name;
    int members = 0; ///< Without those that are summoned.
};

struct NamedRecord {
    Path path;
    QString name;
};

/// Who and what takes part in a fight: all that it takes to read its results.
struct FightOutline {
    RecordId fight;
    Clock clock = Clock::Turns;
    bool hasGauges = false; ///< In seconds, each fighter takes a turn whenever its gauge is full.
    Ticks timeLimit{};
    QStringList sideNames;
    std::vector<bool> unfailing; ///< By side.
    std::vector<FighterGroup> groups;
    std::vector<NamedRecord> subjects{{}};
    QStringList questionNames;
    QStringList remarks; ///< What a designer may not expect, such as an ability that can never be used.

    /// Whether durations count turns, each fighter's by a clock of its own.
    bool takesTurns() const { return clock == Clock::Turns || hasGauges; }
    /// By the path of its record.
    std::optional<Subject> findSubject(const QString& path) const {
        const int position = positionOf(subjects, path, [](const NamedRecord& it) { return it.path.text(); });
        return position == none ? std::nullopt : std::optional(static_cast<Subject>(position));
    }

    const NamedRecord& operator[](Subject subject) const { return subjects[static_cast<std::size_t>(subject)]; }
};

class CompiledFights;

/// Holds what a later layer compiles of a plan.
struct CodeSlot {
    std::once_flag isFilled;
    std::shared_ptr<CompiledFights> codes;
};

struct FightPlan final : FightOutline, Plan {
    TurnOrder order = TurnOrder::Listed;
    Ties ties = Ties::Listed;
    bool ordersEachRound = false;
    bool choosesFirst = false;
    TimePassing timePasses = TimePassing::OwnTurn;
    WhenAllFall whenAllFall = WhenAllFall::Draw;
    std::vector<PlannedSide> sides;
    std::vector<NumberId> surprises; ///< The chance for each side. Empty if none has any.
    std::vector<int> questions;      ///< Programs, which read `runNumbers` as their attack's frame.
    std::vector<RunNumber> runNumbers;
    int actionPool = none;
    std::vector<Subject> pools;
    std::vector<Subject> damageTypes;  ///< The last is for untyped damage.
    std::vector<bool> resistsMultiply; ///< By damage type.
    std::vector<Subject> variables;
    std::vector<RecordId> stocks;
    std::vector<RecordId> pities; ///< Their places follow those of the stocks.
    std::vector<double> blankStrike;
    int firstStock = 0;
    bool countsFighters = false; ///< Some rule reads `allies` or `enemies`.
    std::vector<FighterType> fighterTypes;
    std::vector<Fighter> fighters;

    std::vector<std::shared_ptr<const OutcomeTable>> tables; ///< By program; null for most.
    std::vector<std::shared_ptr<const OutcomeTable>> blows;  ///< Likewise, narrowed to what a bare attack needs.
    std::vector<int> cases;
    bool readsClock = false;
    bool hasReserves = false;
    bool hasTypes = false;
    bool hasTaunts = false;
    int mostCosts = 0; ///< Of one action.
    bool hasExtraActions = false;
    bool attacksGoAstray = false;
    bool sumsRuns = false;   ///< Some question reads a sum over the run.
    int choicesEach = 0;     ///< How many actions a fighter can choose ahead.
    bool intercepts = false; ///< Some trigger runs before an ability reaches its target.
    /// A round's steps are its turns, from 0, with one before them and one after them if anything happens there.
    int firstStep = 0;
    int endStep = 0;
    /// Shared by its copies for other numbers. A copy that is changed in any other way must not be sampled.
    std::shared_ptr<CodeSlot> compiled = std::make_shared<CodeSlot>();

    const FightOutline& outline() const { return *this; }
    std::shared_ptr<const Plan> withCode(PlanCode changed) const override;
    int programOf(const Rule& rule, int otherType, int recipientType) const {
        return cases[rule.firstCase + otherType * rule.otherStride + recipientType * rule.recipientStride];
    }
    /// Its place in `blows`, or `none` unless the attack is bare, the victim unguarded, and the rule has a table.
    int bareBlowOf(const PlannedAction& action, int victimType) const {
        if (!action.bareAttack || !fighterTypes[victimType].isUnguarded)
            return none;
        const int program = programOf(*action.bareAttack, victimType, victimType);
        return program != none && blows[program] ? program : none;
    }
    /// So many that the fight keeps a list of those who stand.
    bool isCrowded() const { return fighters.size() > 8; }
    bool sharesTime() const { return timePasses != TimePassing::OwnTurn; }
    int firstVariable() const { return inStrike::firstAmount + static_cast<int>(damageTypes.size()); }
};

constexpr int maxFighters = 1000;
constexpr int maxFighterTypes = 200;

} // namespace steelyard
