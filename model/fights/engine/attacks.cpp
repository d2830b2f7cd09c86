#include "model/fights/engine/attacks.h"

#include "model/fights/engine/actions.h"
#include "model/fights/engine/effects.h"
#include "model/fights/engine/health.h"
#include "model/fights/engine/items.h"
#include "model/fights/engine/layers.h"
#include "model/fights/engine/rules.h"
#include "model/fights/engine/statuses.h"
#include "model/fights/engine/targets.h"
#include "model/fights/engine/timers.h"
#include "model/fights/engine/triggers.h"
#include "model/fights/plan/damage_rules.h"

namespace steelyard {
namespace {

/// The part aimed at if it is still there, or else one by its exposure.
int choosePart(Fight& fight, const Strike& strike, Subject aim) {
    const std::vector<PlannedPart>& parts = fight.typeOf(strike.defender).parts;
    const auto isThere = [&](const PlannedPart& part) {
        return part.health == 0 || fight.frameOf(strike.defender)[part.at + inPart::health] > 0;
    };
    double total = 0;
    int last = none;
    for (int part = 0; part < std::ssize(parts); ++part) {
        if (!isThere(parts[part]))
            continue;
        if (parts[part].slot == aim)
            return part;
        total += parts[part].exposure;
        last = parts[part].exposure > 0 || total == 0 ? part : last;
    }
    if (last == none || total == parts[last].exposure)
        return last;
    std::vector<double>& weights = fight.spareNumbers;
    weights.clear();
    for (const PlannedPart& part : std::span(parts).first(last + 1))
        weights.push_back(isThere(part) ? part.exposure : 0);
    const int struck = fight.chanceOf(strike.attacker).among(rolls::part, weights);
    fight.note({EventKind::Aim, strike.attacker, strike.defender, strike.credit, parts[struck].slot});
    return struck;
}

void addAmount(Fight& fight, Strike& strike, int damageType, const RuleValue& rolled) {
    const double amount = std::clamp(rolled.value, 0.0, mostDamage);
    fight.note({EventKind::Raw, strike.attacker, strike.defender, strike.credit, fight.plan().damageTypes[damageType],
                amount, 0, strike[inStrike::crit], rolled.machine});
    strike[inStrike::raw] += amount;
    strike[inStrike::damage] += amount;
    strike.amount(damageType) += amount;
    if (strike.isAdjusted) {
        strike.adjusted[damageType].base += amount;
        strike.sumUp();
    }
}

ChosenAction defend(Fight& fight, const Strike& strike) {
    const Decision decision = decideDefence(fight, strike);
    if (decision.chosen.action) {
        fight.note({EventKind::Defend, strike.defender, strike.attacker, decision.chosen.action->credit});
        pay(fight, decision, defenceContextOf(decision.chosen, strike), strike);
    }
    return decision.chosen;
}

/// Says whether it hit.
bool rollAttack(Fight& fight, const PlannedStrike& planned, const EffectUse& use, Strike& strike, bool firesTriggers) {
    const EffectContext& context = use.context;
    const int attacker = strike.attacker;
    const int defender = strike.defender;
    ChosenAction defence;
    if (firesTriggers) {
        fire(fight, TriggerEvent::Attacking, attacker, defender, strike);
        fire(fight, TriggerEvent::Attacked, defender, attacker, strike);
        if (strike.isCancelled || !fight.isStanding(defender))
            return false;
        if (!fight.typeOf(defender).defences.empty() && defender != attacker)
            defence = defend(fight, strike);
    }
    const EffectContext guard = defenceContextOf(defence, strike);
    if (defence.action)
        strike[inStrike::defence] = static_cast<double>(guard.ability);

    const auto [damage, rule] = runAmount(fight, planned.amount, use, strike);
    const bool isOnTarget = rule->output(0) != 0;
    const bool isCritical = rule->output(1) != 0;
    // If neither rule speaks of blocking, a miss counts as the defence's doing.
    bool isBlocked =
        rule->output(2) < 0 ? defence.action && !defence.action->blocks && !isOnTarget : rule->output(2) != 0;
    fight.note({EventKind::Rule, attacker, defender, context.credit, static_cast<Subject>(strike[inStrike::part]),
                damage, 0, isCritical ? 1.0 : 0.0, rule});
    if (isOnTarget && !isBlocked && defence.action && defence.action->blocks) {
        const RuleValue blocks = runRule(fight, *defence.action->blocks, guard, strike, attacker);
        isBlocked = blocks.value != 0;
        fight.note({EventKind::Rule, defender, attacker, guard.credit, Subject::None, 0, 0, 0, blocks.machine});
    }

    const bool hits = isOnTarget && !isBlocked;
    strike[inStrike::hit] = hits ? 1 : 0;
    strike[inStrike::crit] = hits && isCritical ? 1 : 0;
    strike[inStrike::blocked] = isBlocked ? 1 : 0;
    if (hits) {
        addAmount(fight, strike, strike.mainType, {damage});
    } else {
        strike.isInFlight = false;
        fight.note({isBlocked ? EventKind::Block : EventKind::Miss, attacker, defender,
                    isBlocked ? guard.credit : context.credit});
        if (firesTriggers)
            fire(fight, TriggerEvent::Miss, attacker, defender, strike);
        if (isBlocked && defence.action && fight.isStanding(defender))
            runEffects(fight, defence.action->effects, guard, strike);
        if (isBlocked && firesTriggers)
            fire(fight, TriggerEvent::Blocked, defender, attacker, strike);
    }
    if (defence.action)
        finishUse(fight, *defence.action, guard, strike);
    return hits;
}

/// False if that was the end of the attack.
bool passPhase(Fight& fight, TriggerEvent event, int owner, int other, Strike& strike) {
    fire(fight, event, owner, other, strike);
    strike.isAdjusted = false;
    return !strike.isCancelled && fight.isStanding(strike.defender);
}

double factorOf(const Fight& fight, const std::vector<NumberId>& byDamageType, int damageType) {
    return byDamageType.empty() ? 1 : fight.plan().code[byDamageType[damageType]];
}

/// Multiplies each amount by the type matrix, and by the attacker's bonus for its own types.
void applyTypes(Fight& fight, const PlannedStrike& planned, Strike& strike) {
    double sum = 0;
    for (int type = 0; type < strike.damageTypeCount(); ++type) {
        const bool isMain = type == strike.mainType;
        double factor = 1;
        if (!isMain || !planned.skipsEffectiveness)
            factor = factorOf(fight, fight.typeOf(strike.defender).effectiveness, type);
        if (planned.isAttack && (!isMain || !planned.skipsOwnType))
            factor *= factorOf(fight, fight.typeOf(strike.attacker).ownTypeBonuses, type);
        double& amount = strike.amount(type);
        if (amount > 0 && factor != 1) {
            const double before = std::exchange(amount, std::min(mostDamage, amount * factor));
            fight.note({EventKind::Effective, strike.attacker, strike.defender, strike.credit,
                        fight.plan().damageTypes[type], factor, before, amount});
        }
        sum += amount;
    }
    strike[inStrike::damage] = sum;
}

/// Takes a hit from its raw damage to its aftermath. False if it was cancelled on the way.
bool deliver(Fight& fight, const PlannedStrike& planned, Strike& strike, bool firesTriggers) {
    const int pool = planned.pool;
    const int attacker = strike.attacker;
    const int defender = strike.defender;
    const FighterType& victim = fight.typeOf(defender);
    if (firesTriggers && (!passPhase(fight, TriggerEvent::Outgoing, attacker, defender, strike) ||
                          !passPhase(fight, TriggerEvent::Incoming, defender, attacker, strike)))
        return false;
    if (pool == none && fight.plan().hasTypes)
        applyTypes(fight, planned, strike);
    const double drained = pool == none ? passLayers(fight, strike) : 0;
    const bool isHostile = fight.areEnemies(attacker, defender);
    const bool lands =
        victim.triggersAt(TriggerEvent::Lethal).empty() || !wouldFall(fight, strike, pool) ||
        passPhase(fight, TriggerEvent::Lethal, defender, isHostile ? attacker : foeOf(fight, defender), strike);
    strike.isInFlight = false;

    const bool isToHealth = pool == none || std::ranges::count(victim.vitalPools, pool) > 0;
    if (isToHealth) {
        const double damage = drained + (lands ? strike[inStrike::damage] : 0);
        fight.tallyOf(defender).taken += damage;
        if (isHostile)
            fight.tallyOf(attacker).addDamage(strike.credit, damage);
    }
    if (strike[inStrike::secondary] == 0)
        ++fight.stateOf(defender).hitsTaken;
    if (!lands) {
        settleFall(fight, defender, attacker);
        return false;
    }
    if (strike[inStrike::damage] > 0 || drained == 0)
        strike[inStrike::dealt] += hurt(fight, strike, pool);
    if (!victim.brittleStatuses.empty() && isToHealth && strike[inStrike::damage] > 0 &&
        !isOutOfHealth(fight, defender))
        shakeOffStatuses(fight, strike);
    const bool hasFallen = settleFall(fight, defender, attacker);
    if (firesTriggers) {
        fire(fight, TriggerEvent::Hit, attacker, defender, strike);
        if (strike[inStrike::crit] != 0)
            fire(fight, TriggerEvent::Crit, attacker, defender, strike);
        if (strike[inStrike::dealt] > 0)
            fire(fight, TriggerEvent::Damaged, defender, attacker, strike);
    }
    if (hasFallen && isHostile)
        fire(fight, TriggerEvent::Kill, attacker, defender, strike);
    return true;
}

/// Fills in all that is known before the roll.
void aimStrike(Fight& fight, const PlannedStrike& planned, const EffectUse& use, int weapon, Strike& strike) {
    const EffectContext& context = use.context;
    const Strike& cause = use.strike;
    strike.attacker = context.striker;
    strike.defender = use.recipient;
    strike.credit = context.credit;
    strike.isInFlight = true;
    strike.mainType = planned.damageType;
    if (strike.mainType == none && planned.isAttack && weapon != none)
        strike.mainType = fight.typeOf(strike.attacker).items[weapon].damageType;
    if (strike.mainType == none)
        strike.mainType = strike.damageTypeCount() - 1;
    strike[inStrike::weapon] = weapon;
    strike[inStrike::ability] = static_cast<double>(context.ability);
    strike[inStrike::number] = use.number;
    strike[inStrike::secondary] = planned.isAttack ? 0 : 1;
    if (fight.plan().hasTypes) {
        strike[inStrike::effectiveness] = factorOf(fight, fight.typeOf(strike.defender).effectiveness, strike.mainType);
        strike[inStrike::ownType] = factorOf(fight, fight.typeOf(strike.attacker).ownTypeBonuses, strike.mainType);
    }
    for (const auto& [variable, start] : planned.variables)
        strike[fight.plan().firstVariable() + variable] = evaluate(fight, start, use);

    const std::vector<PlannedPart>& parts = fight.typeOf(strike.defender).parts;
    if (parts.empty() || planned.pool != none)
        return;
    // Damage that comes with an attack goes to the part that the attack struck.
    const bool followsCause = !planned.isAttack && strike.defender == context.other && context.aim == Subject::None &&
                              (cause.defender == strike.defender || cause.defender == none);
    strike.part = choosePart(fight, strike, followsCause ? static_cast<Subject>(cause[inStrike::part]) : context.aim);
    if (strike.part != none)
        strike[inStrike::part] = static_cast<double>(parts[strike.part].slot);
}

} // namespace

EffectOutcome strikeAt(Fight& fight, const PlannedStrike& planned, const EffectUse& use) {
    const EffectContext& context = use.context;
    const bool picksWeapon = planned.isAttack && use.effect.slot != Subject::None;
    const int weapon = picksWeapon ? wornIn(fight, context.striker, use.effect.slot) : context.weapon;
    if (picksWeapon && (weapon == none || !holdsWeapon(fight, context.striker, weapon)))
        return EffectOutcome::Done;

    Strike strike(fight.strikes);
    aimStrike(fight, planned, use, weapon, strike);
    const bool firesTriggers =
        planned.firesTriggers && (fight.areEnemies(strike.attacker, strike.defender) ||
                                  (context.course == AttackCourse::Astray && use.effect.to == Recipient::Target));
    bool hits = true;
    if (planned.isAttack && strike[inStrike::effectiveness] == 0 && planned.extra.empty()) {
        hits = false;
        fight.note({EventKind::NoEffect, strike.attacker, strike.defender, strike.credit});
    } else if (planned.isAttack) {
        hits = rollAttack(fight, planned, use, strike, firesTriggers);
    } else {
        strike[inStrike::hit] = 1;
        addAmount(fight, strike, strike.mainType, runAmount(fight, planned.amount, use, use.strike));
    }
    if (hits) {
        for (const auto& [damageType, rule] : planned.extra)
            addAmount(fight, strike, damageType, runAmount(fight, rule, use, use.strike));
        hits = deliver(fight, planned, strike, firesTriggers);
    }
    strike[inStrike::hit] = hits ? 1 : 0;
    // An ability's later effects read how its attack went.
    if (planned.isAttack && use.strike.attacker == none && strike.defender == context.other)
        std::copy(&strike[inStrike::defence], strike.values + fight.plan().blankStrike.size(),
                  &use.strike[inStrike::defence]);
    return hits ? EffectOutcome::Done : EffectOutcome::Missed;
}

bool strikeBare(Fight& fight, int attacker, const ChosenAction& chosen) {
    const int victim = chosen.target;
    const OutcomeTable* table = fight.mayTakeShortCuts() && chosen.course == AttackCourse::Intended
                                    ? fight.plan().blowsOf(*chosen.action, fight.typeNumberOf(victim))
                                    : nullptr;
    if (!table)
        return false;
    fight.countStep(chosen.action->credit);
    const BareBlow blow = BareBlow::of(*table, table->rolls() ? drawFrom(*table, fight.chanceOf(attacker)) : 0);
    FighterState& state = fight.stateOf(victim);
    const int pool = fight.typeOf(victim).vitalPools.front();
    double& left = fight.frameOf(victim)[inFighter::pool(pool)];
    const double before = left;
    blow.land(fight.tallyOf(attacker), chosen.action->credit,
              {fight.tallyOf(victim), state.hitsTaken, left, fight.frameOf(victim)[inFighter::poolMax(pool)]});
    if (state.isIdle && left != before)
        wake(fight, victim);
    if (left <= 0 && blow.hits > 0)
        settleFall(fight, victim, attacker);
    return true;
}

} // namespace steelyard
