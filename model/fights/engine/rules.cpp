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
    const int program = fight.plan().programOf(rule, fight.typeNumberOf(context.other), fight.typeNumberOf(recipient));
    Machine& machine = fight.machines[program];
    Chance& chance = fight.chanceOf(context.owner);
    const OutcomeTable* table = fight.plan().tables[program].get();
    if (!table || !table->rolls())
        return {machine.run(framesOf(fight, context, strike, recipient), chance), &machine};

    const int entry = chance.draw(*table);
    const std::span<const double> values = table->valuesOf(entry);
    for (std::size_t output = 1; output < values.size(); ++output)
        machine.at(machine.program().outputs[output - 1]) = values[output];
    if (fight.isWatched())
        table->replay(machine, entry);
    return {values.front(), &machine};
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
