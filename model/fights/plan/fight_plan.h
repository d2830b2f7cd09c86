#pragma once

#include "model/fights/plan/effect_cause.h"
#include "model/fights/plan/fight_fields.h"
#include "model/fights/plan/planned_effect.h"
#include "model/game/character_fields.h"
#include "model/game/container_state.h"
#include "model/simulation/ticks.h"

namespace steelyard {

/// An entry of a priority list.
struct PlannedAction {
    Subject ability{};
    Subject credit{}; ///< The item that it uses up, or else the ability.
    Targeting targeting = Targeting::FirstEnemy;
    Subject aim{};
    std::vector<int> gates;   ///< Places in the owner's frame. If there are any, one must be above 0.
    std::vector<int> weapons; ///< Items, with `none` last if it can do without.
    int stock = none;
    int useStatus = none;
    int cooldownTimer = none;
    bool landsAtOnce = false;
    bool endsTurn = true;
    bool mayBeImpossible = false; ///< As one of its effects may be.
    /// Its rule, if it is one attack on an enemy, which needs and costs nothing and sets off none of its owner's
    /// triggers.
    std::optional<Rule> bareAttack;
    Rule useTime{NumberId::One};
    std::optional<Rule> condition, targets, ammo, wear, cooldown, blocks;
    std::vector<KeyedRule> costs;
    std::vector<PlannedEffect> effects;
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
    std::vector<int> vitalPools;
    std::vector<KeyedRule> maxima, starts, regeneration;
    bool hasLiveMaxima = false;
    bool hasShields = false;
    bool isUnguarded = false; ///< A hit does nothing but lower its one vital pool.
    std::optional<Rule> initiative;
    std::vector<PlannedPart> parts;
    std::vector<PlannedItem> items;
    std::vector<PlannedStatus> statuses;
    std::vector<PlannedAction> actions, defences;
    std::array<std::vector<PlannedTrigger>, triggerEventCount> triggers;
    std::vector<PlannedLayer> layers;

    const std::vector<PlannedTrigger>& triggersAt(TriggerEvent event) const {
        return triggers[static_cast<std::size_t>(event)];
    }
};

struct Fighter {
    QString name;
    int side = 0;
    int type = 0;
    int group = 0;
};

/// The fighters of one type on one side. Results are kept for each.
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

    /// By the path of its record.
    std::optional<Subject> findSubject(const QString& path) const {
        const int position = positionOf(subjects, path, [](const NamedRecord& it) { return it.path.text(); });
        return position == none ? std::nullopt : std::optional(static_cast<Subject>(position));
    }

    const NamedRecord& operator[](Subject subject) const { return subjects[static_cast<std::size_t>(subject)]; }
};

struct FightPlan final : FightOutline, Plan {
    TurnOrder order = TurnOrder::Listed;
    int actionPool = none;
    std::vector<Subject> pools;
    std::vector<Subject> damageTypes; ///< The last is for untyped damage.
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

    const FightOutline& outline() const { return *this; }
    std::shared_ptr<const Plan> withCode(PlanCode changed) const override;
    int programOf(const Rule& rule, int otherType, int recipientType) const {
        return cases[rule.firstCase + otherType * rule.otherStride + recipientType * rule.recipientStride];
    }
    /// Null unless the attack is bare, the victim unguarded, and the rule has a table.
    const OutcomeTable* blowsOf(const PlannedAction& action, int victimType) const {
        if (!action.bareAttack || !fighterTypes[victimType].isUnguarded)
            return nullptr;
        return blows[programOf(*action.bareAttack, victimType, victimType)].get();
    }
    int firstVariable() const { return inStrike::firstAmount + static_cast<int>(damageTypes.size()); }
};

constexpr int maxFighters = 1000;
constexpr int maxFighterTypes = 200;

} // namespace steelyard
