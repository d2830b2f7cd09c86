#include "model/fights/plan/plan_analysis.h"

#include "model/fights/plan/damage_rules.h"

#include <ranges>

namespace steelyard {
namespace {

bool hasTriggersAt(const FighterType& type, std::initializer_list<TriggerEvent> events) {
    return std::ranges::any_of(events, [&type](TriggerEvent event) { return !type.triggersAt(event).empty(); });
}

std::optional<Rule> bareAttackOf(const PlannedAction& action) {
    if (action.effects.size() != 1 || !aimsAtEnemy(action.targeting))
        return std::nullopt;
    const PlannedEffect& effect = action.effects.front();
    const PlannedStrike* strike = effect.action->strike();
    const bool isAllThatHappens = action.useStatus == none && !action.ammo && !action.wear;
    const bool isOneBlow = !action.targets && effect.to == Recipient::Target && effect.slot == Subject::None &&
                           !effect.condition && !effect.delay && !effect.times && !effect.chance && !action.repeats &&
                           !action.drawsTargets;
    const bool isPlain = strike && strike->isAttack && strike->pool == none && strike->extra.empty() &&
                         strike->variables.empty() && !strike->amount.isConstant();
    return isAllThatHappens && isOneBlow && isPlain ? std::optional(strike->amount) : std::nullopt;
}

bool readsTime(const Instruction& instruction) {
    return instruction.op == Op::Load && instruction.frame == fightFrame && instruction.argument <= inFight::round;
}

std::shared_ptr<const OutcomeTable> tableOf(const Program& program) {
    return program.rolls() || !program.outputs.empty() ? OutcomeTable::of(program) : nullptr;
}

/// Fills in those that are missing.
void tabulateBlows(FightPlan& plan) {
    for (const FighterType& type : plan.fighterTypes) {
        for (const PlannedAction& action : type.actions) {
            for (int victim = 0; action.bareAttack && victim < std::ssize(plan.fighterTypes); ++victim) {
                const int program = plan.programOf(*action.bareAttack, victim, victim);
                if (plan.fighterTypes[victim].isUnguarded && program != none && plan.tables[program] &&
                    !plan.blows[program])
                    plan.blows[program] = plan.tables[program]->narrowed(bareBlowFrom);
            }
        }
    }
}

bool someoneHasTriggersAt(const FightPlan& plan, std::initializer_list<TriggerEvent> events) {
    return std::ranges::any_of(plan.fighterTypes,
                               [events](const FighterType& type) { return hasTriggersAt(type, events); });
}

void analyseType(FightPlan& plan, FighterType& type) {
    const auto noteDelays = [&type](const std::vector<PlannedEffect>& effects) {
        for (const PlannedEffect& effect : effects)
            type.hasDelays = type.hasDelays || effect.delay || effect.every;
    };
    int number = 0;
    for (std::vector<PlannedAction>* actions : {&type.actions, &type.reactions, &type.defences}) {
        for (PlannedAction& action : *actions) {
            action.number = number++;
            plan.mostCosts = std::max(plan.mostCosts, static_cast<int>(action.costs.size()));
            noteDelays(action.effects);
        }
    }
    for (const PlannedTrigger& trigger : type.triggers | std::views::join)
        noteDelays(trigger.effects);
    for (const PlannedStatus& status : type.statuses) {
        noteDelays(status.effects);
        type.mayBeStunned = type.mayBeStunned || status.stuns;
        plan.hasTaunts = plan.hasTaunts || status.taunts;
    }
    type.hasTimers = type.hasDelays || !type.statuses.empty() || !type.regeneration.empty();
    for (const PlannedItem& item : type.items) {
        type.hasShields = type.hasShields || item.fresh.shield.exists();
        type.hasTimers = type.hasTimers || item.fresh.timeLeft > 0;
    }
}

void analyseRounds(FightPlan& plan) {
    constexpr int mostChosenAhead = 8;
    plan.hasReserves = std::ranges::any_of(plan.fighters, &Fighter::isReserve);
    plan.endStep = static_cast<int>(plan.fighters.size());
    if (plan.clock == Clock::Seconds)
        return;
    for (const FighterType& type : plan.fighterTypes) {
        for (const PlannedAction& action : type.actions)
            plan.choosesFirst = plan.choosesFirst || action.priority || action.orderBonus;
    }
    if (plan.choosesFirst)
        plan.choicesEach = plan.hasExtraActions ? mostChosenAhead : 1;
    const bool reorders = plan.ordersEachRound || plan.choosesFirst;
    if (reorders || someoneHasTriggersAt(plan, {TriggerEvent::RoundStart}))
        plan.firstStep = -1;
    if (reorders || plan.sharesTime() || someoneHasTriggersAt(plan, {TriggerEvent::RoundEnd}) ||
        std::ranges::any_of(plan.sides, &PlannedSide::entersAtRoundEnd))
        ++plan.endStep;
}

} // namespace

void analysePlan(FightPlan& plan) {
    using enum TriggerEvent;
    for (const std::shared_ptr<const Program>& program : plan.code.programs) {
        plan.tables.push_back(tableOf(*program));
        plan.readsClock = plan.readsClock || std::ranges::any_of(program->code, readsTime);
    }
    plan.readsClock =
        plan.readsClock || std::ranges::count(plan.runNumbers, RunMeasure::Duration, &RunNumber::measure) > 0;
    plan.sumsRuns = std::ranges::any_of(plan.runNumbers, &RunNumber::isSum);
    plan.intercepts = someoneHasTriggersAt(plan, {Targeted, AllyTargeted, Aided});
    analyseRounds(plan);
    for (FighterType& type : plan.fighterTypes) {
        plan.hasTypes = plan.hasTypes || !type.effectiveness.empty() || !type.ownTypeBonuses.empty();
        type.isUnguarded = type.effectiveness.empty() && type.brittleStatuses.empty() && type.parts.empty() &&
                           type.layers.empty() && type.defences.empty() && type.vitalPools.size() == 1 &&
                           !hasTriggersAt(type, {Attacked, Incoming, Lethal, Damaged, Blocked});
        analyseType(plan, type);
        if (plan.intercepts || !type.ownTypeBonuses.empty() ||
            hasTriggersAt(type, {Hit, Crit, Miss, Kill, Attacking, Outgoing, TargetChanged}))
            continue;
        for (PlannedAction& action : type.actions)
            action.bareAttack = bareAttackOf(action);
    }
    plan.blows.resize(plan.tables.size());
    tabulateBlows(plan);
}

std::shared_ptr<const Plan> FightPlan::withCode(PlanCode changed) const {
    auto plan = std::make_shared<FightPlan>(*this);
    plan->code = std::move(changed);
    for (std::size_t program = 0; program < tables.size(); ++program) {
        if (plan->code.programs[program] != code.programs[program]) {
            plan->tables[program] = tableOf(*plan->code.programs[program]);
            plan->blows[program] = nullptr;
        }
    }
    tabulateBlows(*plan);
    return plan;
}

} // namespace steelyard
