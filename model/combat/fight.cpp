#include "model/combat/fight.h"

#include "model/base/cancel.h"

namespace steelyard {

Fight::Fight(const FightPlan& plan) : m_plan(plan), m_machines(plan.programs.begin(), plan.programs.end()) {
    for (const Fighter& fighter : plan.fighters) {
        const std::vector<double>& maxima = plan.makes[fighter.make].maxima;
        m_start.pools.insert(m_start.pools.end(), maxima.begin(), maxima.end());
    }
    m_state = m_start;
}

FightOutcome Fight::play(Chance& chance, const std::stop_token& stop, FightObserver* observer) {
    m_state = m_start;
    if (const std::optional<FightOutcome> outcome = ending())
        return *outcome;
    const int fighters = static_cast<int>(m_plan.fighters.size());
    while (m_state.round < m_plan.roundLimit) {
        throwIfCancelled(stop);
        ++m_state.round;
        for (int actor = 0; actor < fighters; ++actor) {
            if (!isStanding(actor) || !takeTurn(actor, chance, observer))
                continue;
            if (const std::optional<FightOutcome> outcome = ending())
                return *outcome;
        }
    }
    return {std::nullopt, m_state.round};
}

bool Fight::isStanding(int fighter) {
    const double* pools = poolsOf(fighter);
    return std::ranges::all_of(makeOf(fighter).vitalPools, [pools](int pool) { return pools[pool] > 0; });
}

std::optional<FightOutcome> Fight::ending() {
    std::optional<int> standingSide;
    for (int fighter = 0; fighter < std::ssize(m_plan.fighters); ++fighter) {
        if (!isStanding(fighter))
            continue;
        if (standingSide && standingSide != m_plan.fighters[fighter].side)
            return std::nullopt;
        standingSide = m_plan.fighters[fighter].side;
    }
    return FightOutcome{standingSide, m_state.round};
}

std::optional<int> Fight::chooseTarget(int actor, Targeting targeting) {
    if (targeting == Targeting::Self)
        return actor;
    const auto health = [this](int fighter) { return poolsOf(fighter)[makeOf(fighter).vitalPools.front()]; };
    std::optional<int> chosen;
    for (int fighter = 0; fighter < std::ssize(m_plan.fighters); ++fighter) {
        if (m_plan.fighters[fighter].side == m_plan.fighters[actor].side || !isStanding(fighter))
            continue;
        if (targeting == Targeting::FirstEnemy)
            return fighter;
        if (!chosen || health(fighter) < health(*chosen))
            chosen = fighter;
    }
    return chosen;
}

bool Fight::takeTurn(int actor, Chance& chance, FightObserver* observer) {
    chance.setActor(actor);
    for (const PlannedAction& action : makeOf(actor).actions) {
        const std::optional<int> target = chooseTarget(actor, action.targeting);
        if (!target)
            continue;
        const PlannedUse& use = *action.byTargetMake[m_plan.fighters[*target].make];
        const Frames frames{poolsOf(actor), poolsOf(*target)};
        if (machine(use.condition).run(frames, chance) == 0)
            continue;
        for (const PlannedEffect& effect : use.effects) {
            Machine& rule = machine(effect.amount);
            const double amount = std::max(0.0, rule.run(frames, chance));
            double& pool = poolsOf(*target)[effect.pool];
            const double before = pool;
            pool = effect.kind == EffectKind::Restore ? std::min(pool + amount, makeOf(*target).maxima[effect.pool])
                                                      : std::max(pool - amount, 0.0);
            if (observer)
                observer->onEffect({m_state.round, actor, *target, &action, &effect, &rule, before, pool});
            if (!isStanding(*target))
                return true;
        }
        break;
    }
    return false;
}

} // namespace steelyard
