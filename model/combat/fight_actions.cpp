// How a fighter follows its priority list.

#include "model/base/tr.h"
#include "model/combat/fight.h"

namespace steelyard {
namespace {

struct AcceptsAll {
    bool operator()(int /*fighter*/) const { return true; }
};

} // namespace

int Fight::foeOf(int fighter) const {
    if (const int target = m_state.fighters[fighter].target; target != none && isStanding(target))
        return target;
    if (m_state.standing.size() > static_cast<std::size_t>(m_state.standingBySide[m_seats[fighter].side]))
        return m_state
            .standing[firstStandingOf(m_seats[fighter].side) == 0 ? m_state.standingBySide[m_seats[fighter].side] : 0];
    int foe = fighterCount() - 1;
    while (!areEnemies(fighter, foe))
        --foe;
    return foe;
}

int Fight::firstStandingOf(int side) const {
    return std::accumulate(m_state.standingBySide.begin(), m_state.standingBySide.begin() + side, 0);
}

template <typename Accepts>
int Fight::pickFighter(int chooser, Targeting targeting, Accepts accepts) {
    if (targeting == Targeting::Self)
        return accepts(chooser) ? chooser : none;
    // The allies are one stretch of those who stand, and the enemies are the rest.
    const bool wantsEnemy = aimsAtEnemy(targeting);
    const int firstAlly = firstStandingOf(m_seats[chooser].side);
    const int allies = m_state.standingBySide[m_seats[chooser].side];
    const int about = wantsEnemy ? static_cast<int>(m_state.standing.size()) - allies : allies;
    const auto nth = [&](int n) {
        return m_state.standing[!wantsEnemy ? firstAlly + n : n < firstAlly ? n : n + allies];
    };
    bool isTaunted = false;
    for (int n = 0; wantsEnemy && m_state.taunters > 0 && n < about; ++n)
        isTaunted = isTaunted || m_state.fighters[nth(n)].taunts > 0;
    if (std::is_same_v<Accepts, AcceptsAll> && !isTaunted && about > 1 &&
        (targeting == Targeting::RandomEnemy || targeting == Targeting::LastEnemy)) {
        m_chance->setActor(chooser);
        return nth(targeting == Targeting::LastEnemy ? about - 1
                                                     : static_cast<int>(m_chance->dice(rolls::target, 1, about)) - 1);
    }

    int count = 0;
    for (int n = 0; n < about; ++n) {
        const int fighter = nth(n);
        if ((isTaunted && m_state.fighters[fighter].taunts == 0) ||
            (targeting == Targeting::OtherAlly && fighter == chooser) || !accepts(fighter))
            continue;
        if (targeting == Targeting::FirstEnemy)
            return fighter;
        m_candidates[count++] = fighter;
    }
    if (count <= 1 || targeting == Targeting::LastEnemy)
        return count == 0 ? none : m_candidates[count - 1];
    if (targeting == Targeting::RandomEnemy) {
        m_chance->setActor(chooser);
        return m_candidates[static_cast<int>(m_chance->dice(rolls::target, 1, count)) - 1];
    }
    return std::ranges::min(std::span(m_candidates).first(count), {}, [&](int fighter) {
        return !wantsEnemy                            ? healthShare(fighter)
               : targeting == Targeting::WeakestEnemy ? health(fighter)
                                                      : -health(fighter);
    });
}

int Fight::pickFighter(int chooser, Targeting targeting) {
    if (targeting == Targeting::FirstEnemy && m_state.taunters == 0 && m_state.standingSides > 1) {
        const int first = m_state.standing.front();
        return areEnemies(chooser, first) ? first : m_state.standing[m_state.standingBySide[m_seats[chooser].side]];
    }
    return pickFighter(chooser, targeting, AcceptsAll());
}

void Fight::waitOn(const Rule& obstacle) {
    if (!obstacle.isConstant())
        m_lookAgain = std::min(m_lookAgain, m_state.time + glanceInterval);
    m_hasHope = m_hasHope || obstacle.isRestless;
}

bool Fight::meetsCondition(const PlannedAction& action, const Cast& cast, const Strike& strike) {
    const Rule& rule = *action.condition;
    if (!rule.rolls || (!rule.readsOther && action.weapons.size() == 1))
        return evaluate(rule, cast, strike) != 0;
    const int other = m_seats[cast.other].makeNumber;
    m_chance->setActor(cast.owner);
    return m_decisionLuck.run(m_machines[m_plan.programOf(rule, other, other)],
                              framesOf(cast, strike.values, cast.other), *m_chance) != 0;
}

int Fight::chooseTarget(const Cast& cast, const Strike& strike, const PlannedAction& action) {
    if (!action.condition)
        return pickFighter(cast.owner, action.targeting);
    const auto holds = [&](int target) { return meetsCondition(action, {cast.owner, target}, strike); };
    const int target = action.condition->readsOther ? pickFighter(cast.owner, action.targeting, holds)
                       : holds(cast.owner)          ? pickFighter(cast.owner, action.targeting)
                                                    : none;
    if (target == none)
        waitOn(*action.condition);
    return target;
}

bool Fight::isReady(int fighter, const PlannedAction& action) {
    const double* values = frameOf(fighter);
    bool isGranted = action.gates.empty();
    for (const int gate : action.gates)
        isGranted = isGranted || values[gate] > 0;
    if (!isGranted)
        return false;
    if (action.stock != none && values[m_plan.firstStock + action.stock] < 1)
        return false;
    if (action.useStatus != none && values[makeOf(fighter).statuses[action.useStatus].at] > 0)
        return false;
    if (action.cooldownTimer == none || cooldownOf(fighter, action.cooldownTimer) <= now(fighter))
        return true;
    m_lookAgain = std::min(m_lookAgain, cooldownOf(fighter, action.cooldownTimer));
    m_hasHope = true;
    return false;
}

bool Fight::canAfford(const Cast& cast, const Strike& strike, const PlannedAction& action) {
    const auto refuse = [&](const Rule& price) {
        waitOn(price);
        return false;
    };
    const double* values = frameOf(cast.owner);
    const int actionPool = m_plan.actionPool;
    const std::optional<double> handling = action.handlesGear ? gearCost(action, cast) : 0;
    if (!handling)
        return false;
    if (actionPool != none)
        m_prices[actionPool] = *handling;
    for (const auto& [pool, price] : action.costs) {
        m_prices[pool] = std::max(0.0, evaluate(price, cast, strike)) + (pool == actionPool ? *handling : 0);
        if (m_prices[pool] > values[inFighter::pool(pool)])
            return refuse(price);
    }
    if (actionPool != none && m_prices[actionPool] > values[inFighter::pool(actionPool)])
        return false;
    m_prices.back() = 0;
    if (action.ammo && cast.weapon != none && pieceOf(cast.owner, cast.weapon).container.ammo.exists()) {
        m_prices.back() = std::max(0.0, evaluate(*action.ammo, cast, strike));
        if (!pieceOf(cast.owner, cast.weapon).container.takeAmmo(m_prices.back(), Probe::JustCheck))
            return refuse(*action.ammo);
    }
    return true;
}

void Fight::pay(const Cast& cast, const Strike& strike, const PlannedAction& action) {
    const int fighter = cast.owner;
    const auto take = [&](int pool) {
        const double before = frameOf(fighter)[inFighter::pool(pool)];
        if (m_prices[pool] > 0)
            note({EventKind::Pay, fighter, fighter, cast.credit, m_plan.pools[pool], m_prices[pool], before,
                  before + setPool(fighter, pool, before - m_prices[pool])});
    };
    if (m_plan.actionPool != none)
        take(m_plan.actionPool);
    for (const KeyedRule& cost : action.costs) {
        if (cost.key != m_plan.actionPool)
            take(cost.key);
    }
    if (const double shots = m_prices.back(); shots > 0) {
        ContainerState& weapon = pieceOf(fighter, cast.weapon).container;
        weapon.takeAmmo(shots);
        tallyOf(fighter).ammo += shots;
        publish(fighter, cast.weapon);
        note({EventKind::Pay, fighter, fighter, makeOf(fighter).pieces[cast.weapon].item, Subject::None, shots,
              weapon.ammo.now + shots, weapon.ammo.now});
    }
    if (action.stock != none)
        --valuesOf(fighter)[m_plan.firstStock + action.stock];
    if (action.cooldown)
        cooldownOf(fighter, action.cooldownTimer) =
            now(fighter) + ticksFromSeconds(evaluate(*action.cooldown, cast, strike));
    if (!action.costs.empty())
        settleFall(fighter, none);
}

/// Also tells the blank attack, which the action's formulas read, the weapon and the ability.
Cast Fight::castOf(int fighter, const Intent& intent, const Strike& strike) const {
    const PlannedAction& action = *intent.action;
    strike[inStrike::weapon] = intent.weapon;
    strike[inStrike::ability] = static_cast<double>(action.ability);
    return {fighter, intent.target, fighter, none, intent.weapon, none, action.credit, action.ability, action.aim};
}

Intent Fight::choose(int fighter) {
    const std::vector<PlannedAction>& actions = makeOf(fighter).actions;
    if (const PlannedAction* first = actions.data();
        !actions.empty() && first->isBare && !m_observer && holdsWeapon(fighter, first->weapons.front())) {
        if (const int target = pickFighter(fighter, first->targeting); target != none)
            return {first, target, first->weapons.front()};
    }
    return chooseFromList(fighter);
}

Intent Fight::chooseFromList(int fighter) {
    const Strike blank(*this);
    for (const PlannedAction& action : makeOf(fighter).actions) {
        if (!isReady(fighter, action))
            continue;
        m_decisionLuck.forget();
        for (const int weapon : action.weapons) {
            if (!holdsWeapon(fighter, weapon))
                continue;
            Cast cast = castOf(fighter, {&action, none, weapon}, blank);
            cast.other = chooseTarget(cast, blank, action);
            if (cast.other != none && canAfford(cast, blank, action))
                return {&action, cast.other, weapon};
        }
        if (action.condition && action.condition->rolls)
            note({EventKind::PassedOver, fighter, fighter, action.credit});
    }
    return {};
}

/// Pays for the action that has just been chosen, and gives its use time.
Ticks Fight::commit(int fighter, const Intent& intent) {
    FighterState& self = m_state.fighters[fighter];
    const PlannedAction& action = *intent.action;
    if (++self.burst > maxActionsAtOnce)
        stopEndlessActing(fighter, action);
    if (!action.isBare || m_observer)
        return commitInFull(fighter, intent);
    self.target = intent.target;
    return m_plan.clock == Clock::Turns ? Ticks() : std::max(Ticks(), ticksFromSeconds(action.useTime.constant));
}

void Fight::stopEndlessActing(int fighter, const PlannedAction& action) const {
    stopAtLimit(Tr::tr("%1 acts more than %2 times with no time passing; give %3 a cost, a use time or a cooldown")
                    .arg(m_plan.fighters[fighter].name, QString::number(maxActionsAtOnce), m_plan[action.credit].name));
}

Ticks Fight::commitInFull(int fighter, const Intent& intent) {
    const PlannedAction& action = *intent.action;
    Strike blank(*this);
    const Cast cast = castOf(fighter, intent, blank);
    const Ticks useTime = std::max(Ticks(), ticksFromSeconds(evaluate(action.useTime, cast, blank)));
    note({EventKind::Use, fighter, intent.target, action.credit,
          intent.weapon == none ? Subject::None : makeOf(fighter).pieces[intent.weapon].item,
          m_plan.clock == Clock::Seconds && !action.landsAtOnce ? toSeconds(useTime) : 0});
    pay(cast, blank, action);
    if (aimsAtEnemy(action.targeting)) {
        const int before = std::exchange(m_state.fighters[fighter].target, intent.target);
        if (before != none && before != intent.target)
            fire(Cue::TargetChanged, fighter, intent.target, blank);
    }
    return useTime;
}

void Fight::land(int fighter, Intent intent) {
    if (!isStanding(intent.target))
        intent.target = pickFighter(fighter, intent.action->targeting);
    if (intent.target != none && isStanding(fighter) && !strikeBare(fighter, intent))
        landInFull(fighter, intent);
}

void Fight::landInFull(int fighter, const Intent& intent) {
    const PlannedAction& action = *intent.action;
    Strike strike(*this);
    Cast cast = castOf(fighter, intent, strike);
    if (action.useStatus != none)
        giveStatus(fighter, action.useStatus, fighter, 1);
    const double targets = action.targets ? evaluate(*action.targets, cast, strike) : 1;
    if (targets >= 1)
        runEffects(action.effects, cast, strike);
    int reached = 1;
    for (int other = 0; other < fighterCount() && reached + 1 <= targets && isStanding(fighter); ++other) {
        const bool isAlike = aimsAtEnemy(action.targeting) == areEnemies(fighter, other);
        if (other == intent.target || !isStanding(other) || !isAlike || action.targeting == Targeting::Self ||
            (action.targeting == Targeting::OtherAlly && other == fighter))
            continue;
        Strike next(*this);
        next[inStrike::number] = ++reached;
        runEffects(action.effects, castOf(fighter, {&action, other, intent.weapon}, next), next);
    }
    finishUse(cast, strike, action);
}

/// The weapon wears and empties only now, so that its last use is a full one.
void Fight::finishUse(const Cast& cast, const Strike& strike, const PlannedAction& action) {
    if (cast.weapon == none)
        return;
    if (action.wear)
        wearDown(cast.owner, cast.weapon, 0, evaluate(*action.wear, cast, strike));
    if (action.ammo)
        checkEmptied(cast);
}

Intent Fight::chooseDefence(const Strike& strike) {
    const int fighter = strike.defender;
    if (m_state.fighters[fighter].stuns > 0)
        return {};
    for (const PlannedAction& action : makeOf(fighter).defences) {
        if (!isReady(fighter, action))
            continue;
        m_decisionLuck.forget();
        for (const int weapon : action.weapons) {
            const Cast cast{fighter, strike.attacker, fighter, none, weapon, none, action.credit, action.ability};
            if (!holdsWeapon(fighter, weapon) || (action.condition && !meetsCondition(action, cast, strike)) ||
                !canAfford(cast, strike, action))
                continue;
            note({EventKind::Defend, fighter, strike.attacker, action.credit});
            pay(cast, strike, action);
            return {&action, strike.attacker, weapon};
        }
        if (action.condition && action.condition->rolls)
            note({EventKind::PassedOver, fighter, strike.attacker, action.credit});
    }
    return {};
}

} // namespace steelyard
