#include "model/combat/plan_analysis.h"

#include "model/combat/damage_rules.h"

namespace steelyard {
namespace {

bool hasTriggersAt(const Make& make, std::initializer_list<Cue> cues) {
    return std::ranges::any_of(cues, [&make](Cue cue) { return !make.triggersAt(cue).empty(); });
}

bool isBareAttack(const PlannedAction& action) {
    if (action.effects.size() != 1 || action.weapons.size() != 1 || !aimsAtEnemy(action.targeting))
        return false;
    const PlannedEffect& effect = action.effects.front();
    const bool isFree = action.gates.empty() && action.costs.empty() && action.stock == none &&
                        action.useStatus == none && !action.handlesGear && !action.condition && !action.ammo &&
                        !action.wear && !action.cooldown;
    return isFree && !action.targets && action.useTime.isConstant() && effect.kind == EffectKind::Attack &&
           effect.to == Recipient::Target && effect.slot == Subject::None && effect.pool == none && !effect.condition &&
           !effect.delay && !effect.times && effect.extra.empty() && effect.variables.empty() &&
           !effect.amount.isConstant();
}

bool readsTime(const Instruction& instruction) {
    return instruction.op == Op::Load && instruction.frame == fightFrame && instruction.argument <= inFight::round;
}

void tabulateBlows(FightPlan& plan, const PlannedAction& attack) {
    for (int victim = 0; victim < std::ssize(plan.makes); ++victim) {
        const int program = plan.programOf(attack.effects.front().amount, victim, victim);
        if (plan.makes[victim].isUnguarded && program != none && plan.tables[program] && !plan.blows[program])
            plan.blows[program] = plan.tables[program]->narrowed(BareBlow::valuesFrom);
    }
}

} // namespace

void analysePlan(FightPlan& plan) {
    using enum Cue;
    for (const Program& program : plan.programs) {
        plan.tables.push_back(program.rolls() || !program.outputs.empty() ? OutcomeTable::of(program) : nullptr);
        plan.readsClock = plan.readsClock || std::ranges::any_of(program.code, readsTime);
    }
    for (Make& make : plan.makes) {
        make.isUnguarded = make.parts.empty() && make.layers.empty() && make.defences.empty() &&
                           make.vitalPools.size() == 1 &&
                           !hasTriggersAt(make, {Attacked, Incoming, Lethal, Damaged, Blocked});
        make.hasShields =
            std::ranges::any_of(make.pieces, [](const PlannedPiece& piece) { return piece.fresh.shield.exists(); });
        for (PlannedAction& action : make.actions)
            action.isBare = isBareAttack(action) &&
                            !hasTriggersAt(make, {Hit, Crit, Miss, Kill, Attacking, Outgoing, TargetChanged});
    }
    plan.blows.resize(plan.programs.size());
    for (const Make& make : plan.makes) {
        for (const PlannedAction& action : make.actions) {
            if (action.isBare)
                tabulateBlows(plan, action);
        }
    }
}

} // namespace steelyard
