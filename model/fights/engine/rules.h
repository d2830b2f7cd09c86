// Running a plan's formulas on the fight's state.
#pragma once

#include "model/fights/engine/fighters.h"

namespace steelyard {

template <typename F>
using RuleValue = F::RuleValue;

template <typename F>
int programOf(const F& fight, const Rule& rule, const RuleInputs<F>& inputs) {
    // Many rules have one case, and need not wait for the parties' types.
    return rule.otherStride == 0 && rule.recipientStride == 0
               ? fight.plan().programOf(rule, 0, 0)
               : fight.plan().programOf(rule, fight.typeNumberOf(inputs.other), fight.typeNumberOf(inputs.recipient));
}

template <typename F>
Q_ALWAYS_INLINE RuleValue<F> runRule(F& fight, const Rule& rule, const RuleInputs<F>& inputs) {
    if (rule.isConstant())
        return {fight.number(rule.constant)};
    return fight.run(programOf(fight, rule, inputs), inputs);
}

template <typename F>
RuleValue<F> runRule(F& fight, const Rule& rule, const EffectUse<F>& use) {
    return runRule(fight, rule, {use.context.owner, use.context.other, use.recipient, &use.strike});
}

RuleValue<Fight> runSharedProgram(Fight& fight, const Rule& rule, const PlannedEffect& effect,
                                  const RuleInputs<Fight>& inputs);

/// An effect's amount, whose dice may be the same for all its targets. `strike` is the attack that it reads.
template <typename F>
RuleValue<F> runAmount(F& fight, const Rule& rule, const EffectUse<F>& use, const Strike<F>& strike) {
    const RuleInputs<F> inputs{use.context.owner, use.context.other, use.recipient, &strike};
    if constexpr (!isStaged<F>) { // Compiled code leaves such an effect to the engine.
        if (use.effect.sharesRolls && rule.rolls)
            return runSharedProgram(fight, rule, use.effect, inputs);
    }
    return runRule(fight, rule, inputs);
}

template <typename F>
Number<F> evaluate(F& fight, const Rule& rule, const EffectUse<F>& use) {
    return runRule(fight, rule, use).value;
}

/// With the other party as the recipient.
template <typename F>
Number<F> evaluate(F& fight, const Rule& rule, const EffectContext<F>& context, const Strike<F>& strike) {
    return runRule(fight, rule, {context.owner, context.other, context.other, &strike}).value;
}

/// For a rule that reads only its owner.
template <typename F>
Number<F> evaluate(F& fight, const Rule& rule, Who<F> owner) {
    return runRule(fight, rule, {owner, owner, owner}).value;
}

/// Whether a condition fails. If chance had a say, that gets a line in a replay.
template <typename F>
Flag<F> fails(F& fight, const std::optional<Rule>& condition, const EffectContext<F>& context, const Strike<F>& strike,
              Who<F> recipient) {
    if (!condition)
        return false;
    const Flag<F> hasFailed =
        runRule(fight, *condition, {context.owner, context.other, recipient, &strike}).value == 0.0;
    fight.noteIf(hasFailed && condition->rolls, {EventKind::PassedOver, context.owner, recipient, context.credit});
    return hasFailed;
}

/// Draws only if there is some doubt.
template <typename F>
Flag<F> comesUp(F& fight, Who<F> roller, RollKind kind, const Number<F>& probability) {
    return anyOf(probability >= 1.0,
                 [&] { return allOf(probability > 0.0, [&] { return fight.happens(roller, kind, probability); }); });
}

/// The position of one of the weights, or `none` if none is above 0.
template <typename F>
Whole<F> pickByWeight(F& fight, Who<F> roller, RollKind kind, const ShortList<F, double>& weights);

/// The tries of its condition that follow meet luck of their own.
template <typename F>
void beginTrying(F& fight, const PlannedAction& action);
/// Whether an action's condition holds. All of its tries in one decision meet the same luck.
template <typename F>
Flag<F> meetsCondition(F& fight, const PlannedAction& action, const EffectContext<F>& context, const Strike<F>& strike);

} // namespace steelyard
