#include "model/fights/engine/health.h"

#include "model/fights/engine/presence.h"
#include "model/fights/engine/rules.h"
#include "model/fights/engine/timers.h"

namespace steelyard {
namespace {

/// Whether a body is out when one part has this much health, and the others what the frame says.
template <typename F>
Flag<F> partsFail(const F& fight, Who<F> fighter, int changed, const Number<F>& changedHealth) {
    const FighterType& type = fight.typeOf(fighter);
    Var<F, bool> vitalFails = false;
    Var<F, bool> noneWorks = type.vitalPools.empty();
    for (int index = 0; index < std::ssize(type.parts); ++index) {
        const PlannedPart& part = type.parts[index];
        if (part.health == 0)
            continue;
        const Flag<F> fails =
            (index == changed ? changedHealth : fight.valueOf(fighter, part.at + inPart::health)) <= part.disabledAt;
        vitalFails = vitalFails || (fails && part.isVital);
        noneWorks = noneWorks && fails;
    }
    return vitalFails || noneWorks;
}

void refill(Fight& fight, int fighter) {
    const FighterType& type = fight.typeOf(fighter);
    for (const int pool : type.vitalPools)
        setPool(fight, fighter, pool, fight.maximumOf(fighter, pool));
    for (int part = 0; part < std::ssize(type.parts); ++part)
        setPart(fight, fighter, part, type.parts[part].health);
}

template <typename F>
void fall(F& fight, Who<F> victim, Who<F> killer) {
    FighterState<F>& self = fight.stateOf(victim);
    const bool isKilled = !isNobody(killer) && fight.areEnemies(killer, victim);
    if constexpr (!isStaged<F>) { // Only exact odds ask.
        if (self.firstFelledBy == notFelled)
            self.firstFelledBy = isKilled ? killer : none;
    }
    if (isKilled) {
        fight.tallyOf(killer).kills += 1.0;
        fight.tallyOf(killer).hitsToKill += self.hitsTaken;
    }
    self.hitsTaken = 0.0;
    if (fight.plan().unfailing[fight.sideOf(victim)]) {
        callDirectly(fight, refill, victim);
        fight.note({EventKind::Refill, killer, victim});
        return;
    }
    fight.share(victim, [](F& own, Who<F> it) { leave(own, it, Presence::Fallen); });
    fight.note({EventKind::Fall, killer, victim});
}

} // namespace

template <typename F>
Number<F> health(const F& fight, Who<F> fighter) {
    const FighterType& type = fight.typeOf(fighter);
    if (!type.vitalPools.empty())
        return fight.poolOf(fighter, type.vitalPools.front());
    Var<F, double> sum = 0;
    for (const PlannedPart& part : type.parts)
        sum += fight.valueOf(fighter, part.at + inPart::health);
    return sum;
}

template <typename F>
Number<F> fullHealth(const F& fight, Who<F> fighter) {
    const FighterType& type = fight.typeOf(fighter);
    if (!type.vitalPools.empty())
        return fight.maximumOf(fighter, type.vitalPools.front());
    double sum = 0;
    for (const PlannedPart& part : type.parts)
        sum += part.health;
    return sum;
}

template <typename F>
Number<F> healthShare(const F& fight, Who<F> fighter) {
    const Number<F> full = fullHealth(fight, fighter);
    return chosenBy(
        fight.stateOf(fighter).presence != Presence::Fallen && full > 0.0,
        [&] { return health(fight, fighter) / full; }, 0.0);
}

int poolOrHealth(const FighterType& type, int pool) {
    return pool == none && !type.vitalPools.empty() ? type.vitalPools.front() : pool;
}

template <typename F>
Number<F> setPool(F& fight, Who<F> fighter, int pool, const Number<F>& value) {
    const Number<F> after = clamped(value, 0.0, fight.maximumOf(fighter, pool));
    const Number<F> before = exchanged(fight.poolOf(fighter, pool), after);
    if (!fight.plan().takesTurns())
        when(fight.stateOf(fighter).isIdle && after != before, [&] { wake(fight, fighter); });
    return after - before;
}

template <typename F>
Number<F> setPart(F& fight, Who<F> fighter, int part, const Number<F>& value) {
    const PlannedPart& planned = fight.typeOf(fighter).parts[part];
    const Number<F> after = clamped(value, 0.0, planned.health);
    const Number<F> before = exchanged(fight.valueOf(fighter, planned.at + inPart::health), after);
    fight.valueOf(fighter, planned.at + inPart::works) =
        convert<double>(after > planned.disabledAt || planned.health == 0);
    wake(fight, fighter);
    return after - before;
}

template <typename F>
void refreshMaxima(F& fight, Who<F> fighter) {
    wake(fight, fighter);
    if (!fight.typeOf(fighter).hasLiveMaxima)
        return;
    fight.share(fighter, [](F& own, Who<F> it) {
        for (const auto& [pool, max] : own.typeOf(it).maxima) {
            own.valueOf(it, inFighter::poolMax(pool)) = greater(0.0, evaluate(own, max, it));
            setPool(own, it, pool, own.poolOf(it, pool));
        }
    });
}

template <typename F>
void regenerate(F& fight, Who<F> fighter) {
    const FighterType& type = fight.typeOf(fighter);
    fight.stateOf(fighter).beat += oneBeat;
    for (const auto& [pool, rule] : type.regeneration) {
        const Number<F> before = fight.poolOf(fighter, pool);
        const Number<F> gain = setPool(fight, fighter, pool, before + evaluate(fight, rule, fighter));
        if (std::ranges::count(type.vitalPools, pool) > 0)
            fight.tallyOf(fighter).healing += greater(0.0, gain);
        fight.noteIf(gain != 0.0, {EventKind::Regenerate, fighter, fighter, Subject::None, fight.plan().pools[pool],
                                   gain, before, before + gain});
    }
    settleFall(fight, fighter, none);
}

template <typename F>
Flag<F> wouldFall(const F& fight, const Strike<F>& strike, int pool) {
    const Who<F> fighter = strike.defender;
    const FighterType& type = fight.typeOf(fighter);
    const Number<F> damage = strike[inStrike::damage];
    pool = poolOrHealth(type, pool);
    Var<F, bool> falls = false;
    if (std::ranges::count(type.vitalPools, pool) > 0)
        falls = afterDamage<Number<F>>(fight.poolOf(fighter, pool), damage, fight.maximumOf(fighter, pool)) <= 0.0;
    when(!falls && strike.part != none, [&] {
        withCase(strike.part, positionsIn(type.parts), [&](int index) {
            const PlannedPart& part = type.parts[index];
            falls = partsFail(
                fight, fighter, index,
                afterDamage<Number<F>>(fight.valueOf(fighter, part.at + inPart::health), damage, part.health));
        });
    });
    return falls;
}

template <typename F>
Number<F> hurt(F& fight, const Strike<F>& strike, int pool) {
    const Who<F> fighter = strike.defender;
    const FighterType& type = fight.typeOf(fighter);
    const Number<F> damage = strike[inStrike::damage];
    Var<F, double> lost = 0;
    when(strike.part != none, [&] {
        withCase(strike.part, positionsIn(type.parts), [&](int index) {
            const PlannedPart& part = type.parts[index];
            if (part.health == 0)
                return;
            const Number<F> before = fight.valueOf(fighter, part.at + inPart::health);
            lost = -setPart(fight, fighter, index, afterDamage<Number<F>>(before, damage, part.health));
            fight.note(
                {EventKind::Damage, strike.attacker, fighter, strike.credit, part.slot, damage, before, before - lost});
            fight.noteIf(before > part.disabledAt && fight.valueOf(fighter, part.at + inPart::works) == 0.0,
                         {EventKind::Disable, strike.attacker, fighter, strike.credit, part.slot});
        });
    });
    pool = poolOrHealth(type, pool);
    if (pool != none) {
        const Number<F> before = fight.poolOf(fighter, pool);
        setPool(fight, fighter, pool, afterDamage<Number<F>>(before, damage, fight.maximumOf(fighter, pool)));
        lost = lesser(before, damage);
        fight.note({EventKind::Damage, strike.attacker, fighter, strike.credit, fight.plan().pools[pool], damage,
                    before, fight.poolOf(fighter, pool)});
    }
    return lost;
}

template <typename F>
Flag<F> isOutOfHealth(const F& fight, Who<F> fighter) {
    const FighterType& type = fight.typeOf(fighter);
    Var<F, bool> isOut = type.parts.empty() ? false : partsFail(fight, fighter, none, 0);
    for (const int pool : type.vitalPools)
        isOut = isOut || fight.poolOf(fighter, pool) <= 0.0;
    return isOut;
}

template <typename F>
Flag<F> settleFall(F& fight, Who<F> victim, Who<F> killer) {
    return allOf(isOutOfHealth(fight, victim) && fight.isStanding(victim), [&] {
        fall(fight, victim, killer);
        return Flag<F>(true);
    });
}

FOR_BOTH_FIGHTS(health);
FOR_BOTH_FIGHTS(fullHealth);
FOR_BOTH_FIGHTS(healthShare);
FOR_BOTH_FIGHTS(setPool);
FOR_BOTH_FIGHTS(setPart);
FOR_BOTH_FIGHTS(refreshMaxima);
FOR_BOTH_FIGHTS(regenerate);
FOR_BOTH_FIGHTS(wouldFall);
FOR_BOTH_FIGHTS(hurt);
FOR_BOTH_FIGHTS(isOutOfHealth);
FOR_BOTH_FIGHTS(settleFall);

} // namespace steelyard
