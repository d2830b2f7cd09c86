#pragma once

#include "model/combat/terms.h"
#include "model/combat/ticks.h"
#include "model/rules/container_state.h"

namespace steelyard {

/// A formula as a fight runs it: a constant, or a program for each make of the other party and of the recipient.
struct Rule {
    double constant = 0;
    int firstCase = none; ///< In `FightPlan::cases`.
    int otherStride = 0;
    int recipientStride = 0;
    bool readsOther = false;
    bool rolls = false;
    bool isRestless = false; ///< It rolls or reads the clock, so it may change although nothing happens.

    bool isConstant() const { return firstCase == none; }
};

/// A rule for one entry of a list, such as the cost in one pool.
struct KeyedRule {
    int key = 0;
    Rule rule;
};

/// One outcome of a grant.
struct PlannedDraw {
    double probability = 1;
    Subject item{};
    int stock = none;
    double count = 1;
    int next = 0; ///< How the guarantees stand afterwards.
};

struct PlannedEffect {
    EffectKind kind = EffectKind::Attack;
    Recipient to = Recipient::Target;
    Adjustment operation = Adjustment::Add;
    int pool = none;
    int type = none;
    int variable = none;
    Subject status{};
    Subject item{};
    Subject slot{};
    bool firesTriggers = false;
    Rule amount; ///< For an attack, its rule, whose outputs are hit, crit and blocked (below 0 if it does not say).
    std::optional<Rule> condition, count, stacks, duration, delay, times, every;
    std::vector<KeyedRule> extra, variables, values;
    /// Of a grant, for each way that its table's guarantees can stand. The first is a new player's.
    std::vector<std::vector<PlannedDraw>> draws;
    int pityAt = none; ///< The place in the recipient's frame that says which.
};

/// An entry of a priority list.
struct PlannedAction {
    Subject ability{};
    Subject credit{}; ///< The item that it uses up, or else the ability.
    Targeting targeting = Targeting::FirstEnemy;
    Subject aim{};
    std::vector<int> gates;   ///< Places in the owner's frame. If there are any, one must be above 0.
    std::vector<int> weapons; ///< Pieces, with `none` last if it can do without.
    int stock = none;
    int useStatus = none;
    int cooldownTimer = none;
    bool landsAtOnce = false;
    bool endsTurn = true;
    bool handlesGear = false;
    bool isBare =
        false; ///< One attack on an enemy, which needs and costs nothing and sets off none of its owner's triggers.
    Rule useTime;
    std::optional<Rule> condition, targets, ammo, wear, cooldown, blocks;
    std::vector<KeyedRule> costs;
    std::vector<PlannedEffect> effects;
};

struct PlannedTrigger {
    Subject bearer{};
    int gate = none;
    int piece = none;
    int status = none;
    bool needsOwnPiece = false; ///< A weapon's triggers follow only the attacks made with it.
    int cooldownTimer = none;
    RollKind roll{};
    std::optional<Rule> condition, chance, cooldown;
    std::vector<PlannedEffect> effects;
};

struct PlannedStatus {
    Subject status{};
    int at = 0; ///< Its stacks in the owner's frame. Its values follow.
    double startStacks = 0;
    bool stuns = false;
    bool taunts = false;
    bool decaysByOne = false;
    bool ticksAtOnce = false;
    Refresh refresh = Refresh::Restart;
    Rule maxStacks, period;
    std::optional<Rule> duration;
    std::vector<Rule> values;
    std::vector<PlannedEffect> effects;
};

/// One item in one slot, which a fighter has there or may come to have.
struct PlannedPiece {
    Subject item{};
    Subject slot{};
    int at = 0;
    Whereabouts start = Whereabouts::Gone;
    ContainerState fresh;
    bool isNew = false;    ///< Granted or transformed, as opposed to one of the character's containers.
    bool isIdle = false;   ///< A rule of its kind makes it give nothing.
    bool vanishes = false; ///< When it is taken off.
    bool statusesRunDown = false;
    int stock = none; ///< Where it comes from when it is equipped.
    int ammoStock = none;
    int type = none;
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
    int piece = none;
    Subject part{}; ///< If set, it counts only when this part is struck.
    std::vector<double> resists;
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
struct Make {
    RecordId character;
    std::vector<double> frame; ///< Its values before gear, statuses and pools are set.
    int cooldownTimers = 0;
    std::vector<int> vitalPools;
    std::vector<KeyedRule> maxima, starts, regeneration;
    bool hasLiveMaxima = false;
    bool hasShields = false;
    bool isUnguarded = false; ///< A hit does nothing but lower its one vital pool.
    std::optional<Rule> initiative;
    std::vector<PlannedPart> parts;
    std::vector<PlannedPiece> pieces;
    std::vector<PlannedStatus> statuses;
    std::vector<PlannedAction> actions, defences;
    std::array<std::vector<PlannedTrigger>, cueCount> triggers;
    std::vector<PlannedLayer> layers;

    const std::vector<PlannedTrigger>& triggersAt(Cue cue) const { return triggers[static_cast<std::size_t>(cue)]; }
};

struct Fighter {
    QString name;
    int side = 0;
    int make = 0;
    int group = 0;
};

/// The fighters of one make on one side. Results are kept for each.
struct FighterGroup {
    int side = 0;
    RecordId character;
    QString name;
    int members = 0;
};

struct NamedRecord {
    Path path;
    QString name;
};

/// Who and what takes part in a fight: all that it takes to read its results.
struct FightOutline {
    RecordId fight;
    Clock clock = Clock::Turns;
    Ticks timeLimit{};
    QStringList sideNames;
    std::vector<bool> unfailing; ///< By side.
    std::vector<FighterGroup> groups;
    std::vector<NamedRecord> subjects{{}};
    QStringList remarks; ///< What a designer may not expect, such as an ability that can never be used.

    const NamedRecord& operator[](Subject subject) const { return subjects[static_cast<std::size_t>(subject)]; }
};

/// A fight with everything that it cannot change worked out. It needs no snapshot, and threads can share it.
struct FightPlan : FightOutline {
    TurnOrder order = TurnOrder::Listed;
    int actionPool = none;
    std::vector<Subject> pools;
    std::vector<Subject> types; ///< The last is for untyped damage.
    std::vector<Subject> variables;
    std::vector<RecordId> stocks;
    std::vector<RecordId> pities; ///< Their places follow those of the stocks.
    std::vector<double> blankStrike;
    int firstStock = 0;
    bool countsFighters = false; ///< Some rule reads `allies` or `enemies`.
    std::vector<Make> makes;
    std::vector<Fighter> fighters;
    std::vector<Program> programs;
    std::vector<std::shared_ptr<const OutcomeTable>> tables; ///< By program; null for most.
    std::vector<std::shared_ptr<const OutcomeTable>> blows;  ///< Likewise, narrowed to what a bare attack needs.
    std::vector<int> cases;
    bool readsClock = false;

    const FightOutline& outline() const { return *this; }
    int programOf(const Rule& rule, int otherMake, int recipientMake) const {
        return cases[rule.firstCase + otherMake * rule.otherStride + recipientMake * rule.recipientStride];
    }
    /// Null unless the attack is bare, the victim unguarded, and the rule has a table.
    const OutcomeTable* blowsOf(const PlannedAction& action, int victimMake) const {
        return action.isBare && makes[victimMake].isUnguarded
                   ? blows[programOf(action.effects.front().amount, victimMake, victimMake)].get()
                   : nullptr;
    }
    int firstVariable() const { return inStrike::firstAmount + static_cast<int>(types.size()); }
};

constexpr int maxFighters = 1000;
constexpr int maxMakes = 200;

/// Throws Failure, and Cancelled.
FightPlan planFight(Environment& environment, const RecordId& fight, const std::stop_token& stop = {});

} // namespace steelyard
