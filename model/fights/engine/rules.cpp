#include "model/fights/engine/rules.h"

namespace steelyard {
namespace {

bool isRolledForSeveral(const PlannedAction& action) {
    return action.condition && action.condition->rolls && (action.condition->readsOther || action.weapons.size() != 1);
}

} // namespace

RuleValue<Fight> runSharedProgram(Fight& fight, const Rule& rule, const PlannedEffect& effect,
                                  const RuleInputs<Fight>& inputs) {
    const int program = programOf(fight, rule, inputs);
    Machine& machine = fight.machines[program];
    fight.noteProgram(program);
    return {fight.sharedRolls.run(effect, machine, fight.framesOf(inputs), fight.chanceOf(inputs.owner)), &machine};
}

template <typename F>
Whole<F> pickByWeight(F& fight, Who<F> roller, RollKind kind, const ShortList<F, double>& weights) {
    constexpr int mostUnrolled = 16;
    Var<F, int> last = none;
    Var<F, int> possible = 0;
    countUp<F>(
        0, weights.size(),
        [&](const Whole<F>& index) {
            const Flag<F> isPossible = weights[index] > 0.0;
            last = either(isPossible, index, last);
            possible += convert<int>(isPossible);
        },
        mostUnrolled);
    return chosenBy(possible <= 1, last, [&] { return fight.among(roller, kind, weights, last); });
}

template <typename F>
void beginTrying(F& fight, const PlannedAction& action) {
    if (isRolledForSeveral(action))
        callDirectly(fight, [](Fight& own) { own.decisionLuck.forget(); });
}

template <typename F>
Flag<F> meetsCondition(F& fight, const PlannedAction& action, const EffectContext<F>& context,
                       const Strike<F>& strike) {
    if (!action.condition)
        return true;
    const Rule& rule = *action.condition;
    if (!isRolledForSeveral(action))
        return evaluate(fight, rule, context, strike) != 0.0;
    const auto meetsSameLuck = [&rule](Fight& own, int owner, int other, const Strike<Fight>& read) {
        const RuleInputs<Fight> inputs{owner, other, other, &read};
        return own.decisionLuck.run(own.machines[programOf(own, rule, inputs)], own.framesOf(inputs),
                                    own.chanceOf(owner)) != 0;
    };
    return callDirectly(fight, meetsSameLuck, context.owner, context.other, strike);
}

FOR_BOTH_FIGHTS(pickByWeight);
FOR_BOTH_FIGHTS(beginTrying);
FOR_BOTH_FIGHTS(meetsCondition);

} // namespace steelyard
