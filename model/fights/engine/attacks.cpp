#include "model/fights/engine/attacks.h"

#include "model/fights/engine/actions.h"
#include "model/fights/engine/effects.h"
#include "model/fights/engine/health.h"
#include "model/fights/engine/items.h"
#include "model/fights/engine/layers.h"
#include "model/fights/engine/rules.h"
#include "model/fights/engine/statuses.h"
#include "model/fights/engine/timers.h"
#include "model/fights/engine/triggers.h"

namespace steelyard {
namespace {

template <typename F>
Flag<F> isThere(const F& fight, Who<F> fighter, const PlannedPart& part) {
    return fight.valueOf(fighter, part.at + inPart::health) > 0.0 || part.health == 0;
}

/// By the exposure of those that are still there.
template <typename F>
Whole<F> drawPart(F& fight, const Strike<F>& strike) {
    const std::vector<PlannedPart>& parts = fight.typeOf(strike.defender).parts;
    ShortList<F, double> weights;
    weights.makeRoom(static_cast<int>(parts.size()));
    Var<F, int> last = none;
    Var<F, double> lastExposure = 0;
    Var<F, double> total = 0;
    for (int part = 0; part < std::ssize(parts); ++part) {
        const double exposure = parts[part].exposure;
        when(
            isThere(fight, strike.defender, parts[part]),
            [&] {
                weights.add(exposure);
                total += exposure;
                when(total == 0.0 || exposure > 0, [&] {
                    last = part;
                    lastExposure = exposure;
                });
            },
            [&] { weights.add(0.0); });
    }
    return chosenBy(total == lastExposure, last, [&] {
        const Whole<F> struck = fight.among(strike.attacker, rolls::part, weights, last);
        if constexpr (!isStaged<F>)
            fight.note({EventKind::Aim, strike.attacker, strike.defender, strike.credit, parts[struck].slot});
        return struck;
    });
}

/// The part aimed at if it is still there, or else any. `aim` is a Subject, as formulas read it.
template <typename F>
void choosePart(F& fight, Strike<F>& strike, const Number<F>& aim) {
    const std::vector<PlannedPart>& parts = fight.typeOf(strike.defender).parts;
    for (int part = 0; part < std::ssize(parts); ++part)
        when(aim == static_cast<double>(parts[part].slot) && isThere(fight, strike.defender, parts[part]),
             [&] { strike.part = part; });
    when(strike.part == none, [&] { strike.part = drawPart(fight, strike); });
    Var<F, int> slot = 0;
    for (int part = 0; part < std::ssize(parts); ++part)
        slot = either(strike.part == part, static_cast<int>(parts[part].slot), slot);
    strike[inStrike::part] = convert<double>(slot);
}

template <typename F>
void addAmount(F& fight, Strike<F>& strike, int damageType, const RuleValue<F>& rolled) {
    const Number<F> amount = clamped(rolled.value, 0.0, mostDamage);
    fight.note({EventKind::Raw, strike.attacker, strike.defender, strike.credit, fight.plan().damageTypes[damageType],
                amount, 0.0, strike[inStrike::crit], rolled.machine});
    strike[inStrike::raw] += amount;
    strike[inStrike::damage] += amount;
    strike.amount(damageType) += amount;
    when(strike.isAdjusted, [&] {
        strike.adjusted[damageType].base += amount;
        strike.sumUp();
    });
}

/// The roll to hit, with the defence that is made against it.
template <typename F>
class AttackRoll {
public:
    AttackRoll(F& fight, const EffectUse<F>& use, Strike<F>& strike, bool firesTriggers)
        : m_fight(fight), m_use(use), m_strike(strike), m_firesTriggers(firesTriggers), m_defence(fight) {}

    /// Says whether it hit.
    Flag<F> make(const PlannedStrike& planned) {
        if (!m_firesTriggers)
            return roll(planned);
        fire(m_fight, TriggerEvent::Attacking, m_strike.attacker, m_strike.defender, m_strike);
        fire(m_fight, TriggerEvent::Attacked, m_strike.defender, m_strike.attacker, m_strike);
        return allOf(!m_strike.isCancelled && m_fight.isStanding(m_strike.defender), [&] {
            if (!m_fight.typeOf(m_strike.defender).defences.empty())
                when(m_strike.defender != m_strike.attacker, [&] { defend(); });
            return roll(planned);
        });
    }

private:
    template <typename Body>
    void ifDefended(const Body& body) {
        withDefence(m_fight, m_strike, m_defence.chosen,
                    [&](const ChosenAction<F>& chosen) { body(*chosen.action, defenceContextOf(chosen, m_strike)); });
    }

    void defend() {
        decideDefence(m_fight, m_strike, m_defence);
        ifDefended([&](const PlannedAction& defence, const EffectContext<F>& guard) {
            m_fight.note({EventKind::Defend, guard.owner, guard.other, defence.credit});
            pay(m_fight, defence, m_defence.price, guard, m_strike);
            m_strike[inStrike::defence] = static_cast<double>(guard.ability);
        });
    }

    Flag<F> roll(const PlannedStrike& planned) {
        const RuleValue<F> rule = runAmount(m_fight, planned.amount, m_use, m_strike);
        const Flag<F> isOnTarget = rule.output(0) != 0.0;
        const Flag<F> isCritical = rule.output(1) != 0.0;
        const Flag<F> saysNothingOfBlocks = rule.output(2) < 0.0;
        Var<F, bool> isBlocked = rule.output(2) > 0.0;
        m_fight.note({EventKind::Rule, m_strike.attacker, m_strike.defender, m_strike.credit,
                      convert<Subject>(m_strike[inStrike::part]), rule.value, 0.0, convert<double>(isCritical),
                      rule.machine});
        ifDefended([&](const PlannedAction& defence, const EffectContext<F>& guard) {
            if (!defence.blocks) { // If neither rule speaks of blocking, a miss counts as the defence's doing.
                isBlocked = isBlocked || (saysNothingOfBlocks && !isOnTarget);
                return;
            }
            when(isOnTarget && !isBlocked, [&] {
                const RuleValue<F> blocks =
                    runRule(m_fight, *defence.blocks, {guard.owner, guard.other, guard.other, &m_strike});
                isBlocked = blocks.value != 0.0;
                m_fight.note({EventKind::Rule, guard.owner, guard.other, guard.credit, Subject::None, 0.0, 0.0, 0.0,
                              blocks.machine});
            });
        });
        const Flag<F> hits = isOnTarget && !isBlocked;
        m_strike[inStrike::hit] = convert<double>(hits);
        m_strike[inStrike::crit] = convert<double>(hits && isCritical);
        m_strike[inStrike::blocked] = convert<double>(isBlocked);
        when(hits, [&] { addAmount(m_fight, m_strike, m_strike.mainType, {rule.value}); }, [&] { miss(isBlocked); });
        ifDefended([&](const PlannedAction& defence, const EffectContext<F>& guard) {
            finishUse(m_fight, defence, guard, m_strike);
        });
        return hits;
    }

    void miss(const Flag<F>& isBlocked) {
        const Who<F> attacker = m_strike.attacker;
        const Who<F> defender = m_strike.defender;
        m_strike.isInFlight = false;
        if constexpr (!isStaged<F>) {
            Subject cause = isBlocked ? Subject::None : m_strike.credit;
            when(isBlocked, [&] {
                ifDefended([&cause](const PlannedAction& defence, const auto& /*guard*/) { cause = defence.credit; });
            });
            m_fight.note({isBlocked ? EventKind::Block : EventKind::Miss, attacker, defender, cause});
        }
        if (!m_firesTriggers)
            return;
        fire(m_fight, TriggerEvent::Miss, attacker, defender, m_strike);
        when(isBlocked, [&] {
            ifDefended([&](const PlannedAction& defence, const EffectContext<F>& guard) {
                when(m_fight.isStanding(defender), [&] { runEffects(m_fight, defence.effects, guard, m_strike); });
            });
            fire(m_fight, TriggerEvent::Blocked, defender, attacker, m_strike);
        });
    }

    F& m_fight;
    const EffectUse<F>& m_use;
    Strike<F>& m_strike;
    bool m_firesTriggers;
    Decision<F> m_defence;
};

/// False if that was the end of the attack.
template <typename F>
Flag<F> passPhase(F& fight, TriggerEvent event, Who<F> owner, Who<F> other, Strike<F>& strike) {
    fire(fight, event, owner, other, strike);
    strike.isAdjusted = false;
    return !strike.isCancelled && fight.isStanding(strike.defender);
}

template <typename F>
Number<F> factorOf(const F& fight, const std::vector<NumberId>& byDamageType, int damageType) {
    return fight.number(byDamageType.empty() ? NumberId::One : byDamageType[damageType]);
}

/// Multiplies each amount by the type matrix, and by the attacker's bonus for its own types.
template <typename F>
void applyTypes(F& fight, const PlannedStrike& planned, Strike<F>& strike) {
    Var<F, double> sum = 0;
    for (int type = 0; type < strike.damageTypeCount(); ++type) {
        Var<F, double>& amount = strike.amount(type);
        when(amount > 0.0, [&] {
            const bool isMain = type == strike.mainType;
            Var<F, double> factor = 1;
            if (!isMain || !planned.skipsEffectiveness)
                factor = factorOf(fight, fight.typeOf(strike.defender).effectiveness, type);
            if (planned.isAttack && (!isMain || !planned.skipsOwnType))
                factor *= factorOf(fight, fight.typeOf(strike.attacker).ownTypeBonuses, type);
            when(factor != 1.0, [&] {
                const Number<F> before = exchanged(amount, lesser(mostDamage, amount * factor));
                fight.note({EventKind::Effective, strike.attacker, strike.defender, strike.credit,
                            fight.plan().damageTypes[type], factor, before, amount});
            });
        });
        sum += amount;
    }
    strike[inStrike::damage] = sum;
}

template <typename F>
void tallyDamage(F& fight, Who<F> attacker, Who<F> defender, Subject credit, const Number<F>& damage) {
    fight.tallyOf(defender).taken += damage;
    if (fight.areEnemies(attacker, defender)) {
        fight.tallyOf(attacker).dealt += damage;
        fight.damageBy(attacker, credit) += damage;
    }
}

/// False if a trigger has turned away a hit that would fell.
template <typename F>
Flag<F> passLethal(F& fight, Strike<F>& strike, int pool) {
    const Who<F> defender = strike.defender;
    Var<F, bool> lands = true;
    if (fight.typeOf(defender).triggersAt(TriggerEvent::Lethal).empty())
        return lands;
    when(wouldFall(fight, strike, pool), [&] {
        const auto pass = [&](Who<F> other) {
            lands = passPhase(fight, TriggerEvent::Lethal, defender, other, strike);
        };
        fight.areEnemies(strike.attacker, defender) ? pass(strike.attacker) : withFoe(fight, defender, pass);
    });
    return lands;
}

template <typename F>
void fireAfterHit(F& fight, Strike<F>& strike) {
    fire(fight, TriggerEvent::Hit, strike.attacker, strike.defender, strike);
    when(strike[inStrike::crit] != 0.0,
         [&] { fire(fight, TriggerEvent::Crit, strike.attacker, strike.defender, strike); });
    when(strike[inStrike::dealt] > 0.0,
         [&] { fire(fight, TriggerEvent::Damaged, strike.defender, strike.attacker, strike); });
}

/// Takes a hit from its types of damage to its aftermath. False if it was cancelled on the way.
template <typename F>
Flag<F> deliver(F& fight, const PlannedStrike& planned, Strike<F>& strike, bool firesTriggers) {
    const int pool = planned.pool;
    const Who<F> attacker = strike.attacker;
    const Who<F> defender = strike.defender;
    const FighterType& victim = fight.typeOf(defender);
    if (pool == none && fight.plan().hasTypes)
        applyTypes(fight, planned, strike);
    const Number<F> drained = pool == none ? passLayers(fight, strike) : 0;
    const Flag<F> lands = passLethal(fight, strike, pool);
    strike.isInFlight = false;
    const bool isToHealth = pool == none || std::ranges::count(victim.vitalPools, pool) > 0;
    if (isToHealth)
        tallyDamage(fight, attacker, defender, strike.credit, drained + either(lands, strike[inStrike::damage], 0.0));
    when(strike[inStrike::secondary] == 0.0, [&] { fight.stateOf(defender).hitsTaken += 1.0; });
    when(lands, [&] {
        when(drained == 0.0 || strike[inStrike::damage] > 0.0,
             [&] { strike[inStrike::dealt] += hurt(fight, strike, pool); });
        if (!victim.brittleStatuses.empty() && isToHealth)
            when(strike[inStrike::damage] > 0.0 && !isOutOfHealth(fight, defender),
                 [&] { shakeOffStatuses(fight, strike); });
    });
    const Flag<F> hasFallen = settleFall(fight, defender, attacker);
    when(lands, [&] {
        if (firesTriggers)
            fireAfterHit(fight, strike);
        when(hasFallen && fight.areEnemies(attacker, defender),
             [&] { fire(fight, TriggerEvent::Kill, attacker, defender, strike); });
    });
    return lands;
}

/// Fills in all that is known before the roll.
template <typename F>
void aimStrike(F& fight, const PlannedStrike& planned, const EffectUse<F>& use, int weapon, Strike<F>& strike) {
    const EffectContext<F>& context = use.context;
    const Strike<F>& cause = use.strike;
    strike.attacker = context.striker;
    strike.defender = use.recipient;
    strike.credit = context.credit;
    strike.isInFlight = true;
    strike.mainType = planned.damageType;
    if (strike.mainType == none && planned.isAttack && weapon != none)
        strike.mainType = fight.typeOf(strike.attacker).items[weapon].damageType;
    if (strike.mainType == none)
        strike.mainType = strike.damageTypeCount() - 1;
    strike.setWeapon(weapon);
    strike[inStrike::ability] = static_cast<double>(context.ability);
    strike[inStrike::number] = use.number;
    strike[inStrike::secondary] = planned.isAttack ? 0.0 : 1.0;
    if (fight.plan().hasTypes) {
        strike[inStrike::effectiveness] = factorOf(fight, fight.typeOf(strike.defender).effectiveness, strike.mainType);
        strike[inStrike::ownType] = factorOf(fight, fight.typeOf(strike.attacker).ownTypeBonuses, strike.mainType);
    }
    for (const auto& [variable, start] : planned.variables)
        strike[fight.plan().firstVariable() + variable] = evaluate(fight, start, use);

    if (fight.typeOf(strike.defender).parts.empty() || planned.pool != none)
        return;
    // Damage that comes with an attack goes to the part that the attack struck.
    const Flag<F> followsCause = strike.defender == context.other &&
                                 (cause.defender == strike.defender || isNobody(cause.defender)) && !planned.isAttack &&
                                 context.aim == Subject::None;
    choosePart(fight, strike, either(followsCause, cause[inStrike::part], static_cast<double>(context.aim)));
}

/// Says whether it hit.
template <typename F>
Flag<F> strikeWith(F& fight, const PlannedStrike& planned, const EffectUse<F>& use, int weapon) {
    const EffectContext<F>& context = use.context;
    Strike strike(fight);
    aimStrike(fight, planned, use, weapon, strike);
    const Who<F> attacker = strike.attacker;
    const Who<F> defender = strike.defender;
    const bool firesTriggers =
        planned.firesTriggers && (fight.areEnemies(attacker, defender) ||
                                  (context.course == AttackCourse::Astray && use.effect.to == Recipient::Target));
    const auto passesRoll = [&]() -> Flag<F> {
        if (!planned.isAttack) {
            strike[inStrike::hit] = 1.0;
            addAmount(fight, strike, strike.mainType, runAmount(fight, planned.amount, use, use.strike));
            return true;
        }
        const Flag<F> hasNoEffect = strike[inStrike::effectiveness] == 0.0 && planned.extra.empty();
        fight.noteIf(hasNoEffect, {EventKind::NoEffect, attacker, defender, strike.credit});
        return allOf(!hasNoEffect, [&] { return AttackRoll<F>(fight, use, strike, firesTriggers).make(planned); });
    };
    const auto passesTriggers = [&]() -> Flag<F> {
        for (const auto& [damageType, rule] : planned.extra)
            addAmount(fight, strike, damageType, runAmount(fight, rule, use, use.strike));
        if (!firesTriggers)
            return true;
        return allOf(passPhase(fight, TriggerEvent::Outgoing, attacker, defender, strike),
                     [&] { return passPhase(fight, TriggerEvent::Incoming, defender, attacker, strike); });
    };
    const Flag<F> hits =
        allOf(passesRoll, passesTriggers, [&] { return deliver(fight, planned, strike, firesTriggers); });
    strike[inStrike::hit] = convert<double>(hits);
    // An ability's later effects read how its attack went.
    when(defender == context.other && planned.isAttack && isNobody(use.strike.attacker), [&] {
        for (int at = inStrike::defence; at < std::ssize(strike.values); ++at)
            use.strike[at] = strike[at];
    });
    return hits;
}

} // namespace

template <typename F>
ValueIn<F, EffectOutcome> strikeAt(F& fight, const PlannedStrike& planned, const EffectUse<F>& use) {
    Var<F, bool> hasMissed = false;
    const auto strike = [&](int weapon) { hasMissed = !strikeWith(fight, planned, use, weapon); };
    if (planned.isAttack && use.effect.slot != Subject::None) {
        const Who<F> striker = use.context.striker;
        withItem(fight, striker, wornIn(fight, striker, use.effect.slot),
                 [&](int weapon) { when(holdsWeapon(fight, striker, weapon), [&] { strike(weapon); }); });
    } else {
        strike(use.context.weapon);
    }
    return either(hasMissed, EffectOutcome::Missed, EffectOutcome::Done);
}

template <typename F>
bool strikeBare(F& fight, Who<F> attacker, const ChosenAction<F>& chosen) {
    const Who<F> victim = chosen.target;
    const int program = fight.mayTakeShortCuts() && fight.areEnemies(attacker, victim)
                            ? fight.plan().bareBlowOf(*chosen.action, fight.typeNumberOf(victim))
                            : none;
    if (program == none)
        return false;
    fight.countStep(chosen.action->credit);
    const auto blow = fight.drawBlow(attacker, program);
    const Number<F> damage = blow[0];
    const Number<F> hits = blow[1];
    const int pool = fight.typeOf(victim).vitalPools.front();
    tallyDamage(fight, attacker, victim, chosen.action->credit, damage);
    fight.stateOf(victim).hitsTaken += hits;
    const Number<F> before = fight.poolOf(victim, pool);
    when(
        leavesNothing<Number<F>>(before, damage, fight.maximumOf(victim, pool)),
        [&] {
            setPool(fight, victim, pool, afterDamage<Number<F>>(before, damage, fight.maximumOf(victim, pool)));
            when(hits > 0.0, [&] { settleFall(fight, victim, attacker); });
        },
        [&] {
            fight.poolOf(victim, pool) = before - damage;
            when(fight.stateOf(victim).isIdle && before - damage != before && !fight.plan().takesTurns(),
                 [&] { wake(fight, victim); });
        });
    return true;
}

FOR_BOTH_FIGHTS(strikeAt);
FOR_BOTH_FIGHTS(strikeBare);

} // namespace steelyard
