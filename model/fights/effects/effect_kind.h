#pragma once

#include "model/fights/compile/roster_builder.h"
#include "model/fights/compile/rule_compiler.h"
#include "model/fights/effects/action_of.h"

namespace steelyard {

/// An effect, while the roster is being found.
struct EffectReach {
    const StoredEffect& effect;
    const EffectOrigin& origin;
    const FighterTypes& strikers; ///< Who gets the credit.
    const FighterTypes& recipients;
};

/// An effect, while it is being planned. Its formulas see its recipient as `target`.
struct EffectPlanning {
    const StoredEffect& effect;
    const EffectOrigin& origin;
    RuleCompiler& rules;
    const RuleNames& names;

    Rule number(FormulaField EffectFields::* field) const { return rules.number(names, effect[field]); }
    std::optional<Rule> optional(const StoredFormula& formula) const { return rules.optional(names, formula); }
    /// Each of these two is `none` if the effect names none.
    int pool() const;
    int damageType() const;
    /// Fails unless the effect runs while an attack can still be changed.
    void requireAttackInFlight() const;
    /// Fails unless the effect belongs to a trigger for one of these events.
    void requireTrigger(std::initializer_list<TriggerEvent> events, const QString& cause) const;
    /// All of an attack or of damage but its amount.
    PlannedStrike strike() const;
};

/// One kind of effect. A class derived from Effect supplies it, with:
/// - `static Kind describe()`: its id, its label, and the fields that its form shows;
/// - `static constexpr EffectTraits traits`;
/// - a constructor from `const EffectPlanning&`, which compiles its formulas;
/// - `apply()`, which acts on the fight and notes its events. As a template over the fight it is compiled with the rest
///   of a run. As a plain function of a Fight it works too, and compiled code then calls it;
/// - those of Effect's own functions that do not fit it;
/// - `static void addToRoster()`, if it brings statuses or items into a fight.
struct EffectKind {
    Kind (*describe)();
    EffectTraits traits;
    void (*addToRoster)(RosterBuilder&, const EffectReach&);
    std::shared_ptr<const EffectAction> (*plan)(const EffectPlanning&);

    template <typename Action>
    static EffectKind of() {
        return {Action::describe, Action::traits, Action::addToRoster,
                [](const EffectPlanning& planning) -> std::shared_ptr<const EffectAction> {
                    return std::make_shared<const ActionOf<Action>>(planning);
                }};
    }
};

/// EffectAction and EffectRules say what each of these means.
class Effect {
public:
    static void addToRoster(RosterBuilder& /*builder*/, const EffectReach& /*reach*/) {}

    template <typename F>
    static EffectCost<F> cost(const F& /*fight*/, const PlannedEffect& /*effect*/,
                              const EffectContext<F>& /*context*/) {
        return {};
    }
    template <typename F>
    static Number<F> likelihood(F& /*fight*/, const EffectUse<F>& /*use*/) {
        return 1;
    }
    static const PlannedStrike* strike() { return nullptr; }
    /// Other than by a strike.
    static bool mayHurt() { return false; }
    static Subject appliedStatus() { return Subject::None; }

protected:
    /// For describe(): one of the fields that several kinds have. Only its id matters.
    template <typename Value>
    static FieldDef shared(Declared<Value> EffectFields::* field) {
        return {idOf(field)};
    }
};

} // namespace steelyard
