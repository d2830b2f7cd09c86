// Running a plan's formulas on the fight's state.
#pragma once

#include "model/fights/engine/fight.h"

namespace steelyard {

/// A rule's value, with the machine that holds its steps and outputs until it runs again.
struct RuleValue {
    double value = 0;
    Machine* machine = nullptr; ///< Null for a constant.
};

RuleValue runProgram(Fight& fight, const Rule& rule, const EffectContext& context, const double* strike, int recipient);

inline RuleValue runRule(Fight& fight, const Rule& rule, const EffectContext& context, const Strike& strike,
                         int recipient) {
    if (rule.isConstant())
        return {fight.plan().code[rule.constant]};
    return runProgram(fight, rule, context, strike.values, recipient);
}

inline RuleValue runRule(Fight& fight, const Rule& rule, const EffectUse& use) {
    return runRule(fight, rule, use.context, use.strike, use.recipient);
}

RuleValue runSharedProgram(Fight& fight, const Rule& rule, const EffectUse& use, const Strike& strike);

/// An effect's amount, whose dice may be the same for all its targets. `strike` is the attack that it reads.
inline RuleValue runAmount(Fight& fight, const Rule& rule, const EffectUse& use, const Strike& strike) {
    if (use.effect.sharesRolls && rule.rolls)
        return runSharedProgram(fight, rule, use, strike);
    return runRule(fight, rule, use.context, strike, use.recipient);
}

inline double evaluate(Fight& fight, const Rule& rule, const EffectUse& use) {
    return runRule(fight, rule, use).value;
}

/// With the other party as the recipient.
inline double evaluate(Fight& fight, const Rule& rule, const EffectContext& context, const Strike& strike) {
    return runRule(fight, rule, context, strike, context.other).value;
}

/// For a rule that reads only its owner.
inline double evaluate(Fight& fight, const Rule& rule, int owner) {
    if (rule.isConstant())
        return fight.plan().code[rule.constant];
    return runProgram(fight, rule, {owner, owner}, fight.plan().blankStrike.data(), owner).value;
}

/// Whether a condition fails. If chance had a say, that gets a line in a replay.
inline bool fails(Fight& fight, const std::optional<Rule>& condition, const EffectContext& context,
                  const Strike& strike, int recipient) {
    if (!condition || runRule(fight, *condition, context, strike, recipient).value != 0)
        return false;
    if (condition->rolls)
        fight.note({EventKind::PassedOver, context.owner, recipient, context.credit});
    return true;
}

Q_ALWAYS_INLINE int drawFrom(const OutcomeTable& table, Chance& chance) {
    return chance.inlined([&table](auto& luck) { return luck.draw(table); });
}

/// Draws only if there is some doubt.
inline bool comesUp(Fight& fight, int roller, RollKind kind, double probability) {
    return probability >= 1 || (probability > 0 && fight.chanceOf(roller).happens(kind, probability));
}

/// The position of one of the weights, or `none` if none is above 0.
int pickByWeight(Fight& fight, int roller, RollKind kind, std::span<const double> weights);

/// Whether an action's condition holds. All of its tries in one decision meet the same luck.
bool meetsCondition(Fight& fight, const PlannedAction& action, const EffectContext& context, const Strike& strike);

} // namespace steelyard
