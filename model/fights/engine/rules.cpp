#include "model/fights/engine/rules.h"

namespace steelyard {
namespace {

Frames framesOf(const Fight& fight, const EffectContext& context, const double* strike, int recipient) {
    return {fight.frameOf(context.owner), fight.frameOf(context.other), fight.frameOf(recipient), strike,
            fight.fightValues.data()};
}

} // namespace

RuleValue runProgram(Fight& fight, const Rule& rule, const EffectContext& context, const double* strike,
                     int recipient) {
    // Many rules have one case, and need not wait for the parties' types.
    const int program =
        rule.otherStride == 0 && rule.recipientStride == 0
            ? fight.plan().programOf(rule, 0, 0)
            : fight.plan().programOf(rule, fight.typeNumberOf(context.other), fight.typeNumberOf(recipient));
    Machine& machine = fight.machines[program];
    fight.noteProgram(program);
    Chance& chance = fight.chanceOf(context.owner);
    const OutcomeTable* table = fight.plan().tables[program].get();
    if (!table || !table->rolls())
        return {machine.run(framesOf(fight, context, strike, recipient), chance), &machine};

    const int entry = drawFrom(*table, chance);
    const std::span<const double> values = table->valuesOf(entry);
    for (std::size_t output = 1; output < values.size(); ++output)
        machine.at(machine.program().outputs[output - 1]) = values[output];
    if (fight.isWatched())
        table->replay(machine, entry);
    return {values.front(), &machine};
}

RuleValue runSharedProgram(Fight& fight, const Rule& rule, const EffectUse& use, const Strike& strike) {
    const EffectContext& context = use.context;
    const int program =
        fight.plan().programOf(rule, fight.typeNumberOf(context.other), fight.typeNumberOf(use.recipient));
    Machine& machine = fight.machines[program];
    fight.noteProgram(program);
    return {fight.sharedRolls.run(use.effect, machine, framesOf(fight, context, strike.values, use.recipient),
                                  fight.chanceOf(context.owner)),
            &machine};
}

int pickByWeight(Fight& fight, int roller, RollKind kind, std::span<const double> weights) {
    while (!weights.empty() && weights.back() <= 0)
        weights = weights.first(weights.size() - 1);
    if (std::ranges::count_if(weights, [](double weight) { return weight > 0; }) <= 1)
        return static_cast<int>(weights.size()) - 1;
    return fight.chanceOf(roller).among(kind, weights);
}

bool meetsCondition(Fight& fight, const PlannedAction& action, const EffectContext& context, const Strike& strike) {
    const Rule& rule = *action.condition;
    if (!rule.rolls || (!rule.readsOther && action.weapons.size() == 1))
        return evaluate(fight, rule, context, strike) != 0;
    const int other = fight.typeNumberOf(context.other);
    Machine& machine = fight.machines[fight.plan().programOf(rule, other, other)];
    return fight.decisionLuck.run(machine, framesOf(fight, context, strike.values, context.other),
                                  fight.chanceOf(context.owner)) != 0;
}

} // namespace steelyard
