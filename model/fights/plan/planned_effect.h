#pragma once

#include "model/fights/plan/frames.h"
#include "model/flat/control.h"
#include "model/game/shared_fields.h"
#include "model/simulation/plan.h"

namespace steelyard {

class Fight;
class StagedFight;
template <>
inline constexpr bool isStaged<StagedFight> = true;

template <typename F>
struct EffectContext;
template <typename F>
struct EffectUse;
struct PlannedEffect;

/// A formula as a fight runs it: a constant, or a program for each type of the other party and of the recipient.
struct Rule {
    NumberId constant = NumberId::Zero;
    int firstCase = none; ///< In `FightPlan::cases`.
    int otherStride = 0;
    int recipientStride = 0;
    bool readsOther = false;
    bool rolls = false;
    bool changesOverTime = false; ///< It rolls or reads the clock, so it may change although nothing happens.

    bool isConstant() const { return firstCase == none; }
};

/// A rule for one entry of a list, such as the cost in one pool.
struct KeyedRule {
    int key = 0;
    Rule rule;
};

/// An attack, or damage that needs no roll.
struct PlannedStrike {
    bool isAttack = false;
    bool firesTriggers = false;
    // As when its rule applies them itself. They are about its main type of damage.
    bool skipsEffectiveness = false;
    bool skipsOwnType = false;
    int pool = none;
    int damageType = none;
    Rule amount; ///< For an attack, its rule, whose outputs are hit, crit and blocked (below 0 if it does not say).
    std::vector<KeyedRule> extra;
    std::vector<KeyedRule> variables;
};

/// What the rest of a fight needs to know about a kind of effect.
struct EffectTraits {
    std::optional<Recipient> recipient; ///< Whom it always acts on, if the designer has no say.
    bool actsOnOwnItem = false;         ///< Unless it names a slot.
    bool isAttack = false;              ///< If it misses, the effects after it pass over its target.
    bool isTrial = false;               ///< Likewise if its chance fails. It reaches the fallen too.
    bool dealsDamage = false;           ///< By a strike, which may use a weapon.
    bool heals = false;
    bool helps = false; ///< In some other way, so that it is for allies.
    bool appliesStatus = false;
    bool removesStatus = false;
    bool changesAttack = false; ///< It acts on the attack under way, so also when its recipient has fallen.
    bool revives = false;       ///< It acts only on a recipient who has fallen.
    bool leavesFight = false;
    bool needsAmmo = false;
    bool mayBeImpossible = false;   ///< An action with it is chosen only if EffectRules::cost() allows.
    bool takesActionPoints = false; ///< As many as its item says. An action with it does not end the turn.
};

/// Whether an effect can be carried out now, and for how many action points.
template <typename F>
struct EffectCost {
    Flag<F> hasSay = false; ///< In whether its action is chosen.
    Flag<F> isPossible = true;
    Number<F> actionPoints = 0;
};

enum class EffectOutcome { Done, Missed };

/// What one planned effect does in a fight, or writes for one that is being compiled.
template <typename F>
class EffectRules {
public:
    virtual ~EffectRules() = default;

    virtual ValueIn<F, EffectOutcome> apply(F& fight, const EffectUse<F>& use) const = 0;
    virtual EffectCost<F> cost(const F& fight, const PlannedEffect& effect, const EffectContext<F>& context) const = 0;
    /// What its chance is multiplied by for this recipient. Only an effect that applies a status is asked.
    virtual Number<F> likelihood(F& fight, const EffectUse<F>& use) const = 0;
};

/// Each kind is a class in model/fights/effects.
class EffectAction {
public:
    virtual ~EffectAction() = default;

    virtual const EffectRules<Fight>& rulesFor(const Fight& fight) const = 0;
    virtual const EffectRules<StagedFight>& rulesFor(const StagedFight& fight) const = 0;
    /// Null unless it is an attack or deals damage.
    virtual const PlannedStrike* strike() const = 0;
    /// Whether it can lower a pool by itself.
    virtual bool mayHurt() const = 0;
    virtual Subject appliedStatus() const = 0;
};

struct PlannedEffect {
    std::shared_ptr<const EffectAction> action;
    EffectTraits traits;
    Recipient to = Recipient::Target;
    Subject slot{};
    bool sharesRolls = false;
    bool followsHits = false; ///< As an effect on the target does, whoever gets it.
    std::optional<Rule> condition, chance, count, delay, times, every;
};

} // namespace steelyard
