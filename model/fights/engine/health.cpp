#include "model/fights/engine/health.h"

#include "model/fights/engine/presence.h"
#include "model/fights/engine/rules.h"
#include "model/fights/engine/timers.h"
#include "model/fights/plan/damage_rules.h"

namespace steelyard {
namespace {

/// Whether a body is out when one part has this much health, and the others what the frame says.
bool partsFail(const FighterType& type, const double* frame, int changed = none, double changedHealth = 0) {
    bool someWork = false;
    for (int index = 0; index < std::ssize(type.parts); ++index) {
        const PlannedPart& part = type.parts[index];
        if (part.health == 0)
            continue;
        const bool works = (index == changed ? changedHealth : frame[part.at + inPart::health]) > part.disabledAt;
        if (!works && part.isVital)
            return true;
        someWork = someWork || works;
    }
    return !someWork && type.vitalPools.empty();
}

Q_ALWAYS_INLINE bool isOut(const Fight& fight, int fighter) {
    const FighterType& type = fight.typeOf(fighter);
    const double* values = fight.frameOf(fighter);
    for (const int pool : type.vitalPools) {
        if (values[inFighter::pool(pool)] <= 0)
            return true;
    }
    return !type.parts.empty() && partsFail(type, values);
}

void refill(Fight& fight, int fighter) {
    const FighterType& type = fight.typeOf(fighter);
    for (const int pool : type.vitalPools)
        setPool(fight, fighter, pool, fight.frameOf(fighter)[inFighter::poolMax(pool)]);
    for (int part = 0; part < std::ssize(type.parts); ++part)
        setPart(fight, fighter, part, type.parts[part].health);
}

void fall(Fight& fight, int victim, int killer) {
    FighterState& self = fight.stateOf(victim);
    const bool isKilled = killer != none && fight.areEnemies(killer, victim);
    self.firstFelledBy = self.firstFelledBy.value_or(isKilled ? killer : none);
    if (isKilled) {
        ++fight.tallyOf(killer).kills;
        fight.tallyOf(killer).hitsToKill += self.hitsTaken;
    }
    self.hitsTaken = 0;

    if (fight.plan().unfailing[fight.sideOf(victim)]) {
        refill(fight, victim);
        fight.note({EventKind::Refill, killer, victim});
        return;
    }
    leave(fight, victim, Presence::Fallen);
    fight.note({EventKind::Fall, killer, victim});
}

} // namespace

double health(const Fight& fight, int fighter) {
    const FighterType& type = fight.typeOf(fighter);
    if (!type.vitalPools.empty())
        return fight.frameOf(fighter)[inFighter::pool(type.vitalPools.front())];
    double sum = 0;
    for (const PlannedPart& part : type.parts)
        sum += fight.frameOf(fighter)[part.at + inPart::health];
    return sum;
}

double fullHealth(const Fight& fight, int fighter) {
    const FighterType& type = fight.typeOf(fighter);
    if (!type.vitalPools.empty())
        return fight.frameOf(fighter)[inFighter::poolMax(type.vitalPools.front())];
    double sum = 0;
    for (const PlannedPart& part : type.parts)
        sum += part.health;
    return sum;
}

double healthShare(const Fight& fight, int fighter) {
    const double full = fullHealth(fight, fighter);
    return fight.stateOf(fighter).presence != Presence::Fallen && full > 0 ? health(fight, fighter) / full : 0;
}

int poolOrHealth(const FighterType& type, int pool) {
    return pool == none && !type.vitalPools.empty() ? type.vitalPools.front() : pool;
}

double setPool(Fight& fight, int fighter, int pool, double value) {
    double* values = fight.frameOf(fighter);
    double& current = values[inFighter::pool(pool)];
    const double before = std::exchange(current, std::clamp(value, 0.0, values[inFighter::poolMax(pool)]));
    if (current != before)
        wake(fight, fighter);
    return current - before;
}

double setPart(Fight& fight, int fighter, int part, double value) {
    const PlannedPart& planned = fight.typeOf(fighter).parts[part];
    double* values = fight.frameOf(fighter) + planned.at;
    const double before = std::exchange(values[inPart::health], std::clamp(value, 0.0, planned.health));
    values[inPart::works] = planned.health == 0 || values[inPart::health] > planned.disabledAt ? 1 : 0;
    wake(fight, fighter);
    return values[inPart::health] - before;
}

void refreshMaxima(Fight& fight, int fighter) {
    wake(fight, fighter);
    if (!fight.typeOf(fighter).hasLiveMaxima)
        return;
    for (const auto& [pool, max] : fight.typeOf(fighter).maxima) {
        fight.frameOf(fighter)[inFighter::poolMax(pool)] = std::max(0.0, evaluate(fight, max, fighter));
        setPool(fight, fighter, pool, fight.frameOf(fighter)[inFighter::pool(pool)]);
    }
}

void regenerate(Fight& fight, int fighter) {
    const FighterType& type = fight.typeOf(fighter);
    fight.stateOf(fighter).beat += oneBeat;
    for (const auto& [pool, rule] : type.regeneration) {
        const double before = fight.frameOf(fighter)[inFighter::pool(pool)];
        const double gain = setPool(fight, fighter, pool, before + evaluate(fight, rule, fighter));
        if (gain > 0 && std::ranges::count(type.vitalPools, pool) > 0)
            fight.tallyOf(fighter).healing += gain;
        if (gain != 0)
            fight.note({EventKind::Regenerate, fighter, fighter, Subject::None, fight.plan().pools[pool], gain, before,
                        before + gain});
    }
    settleFall(fight, fighter, none);
}

bool wouldFall(const Fight& fight, const Strike& strike, int pool) {
    const FighterType& type = fight.typeOf(strike.defender);
    const double* values = fight.frameOf(strike.defender);
    const double damage = strike[inStrike::damage];
    pool = poolOrHealth(type, pool);
    if (std::ranges::count(type.vitalPools, pool) > 0 &&
        afterDamage(values[inFighter::pool(pool)], damage, values[inFighter::poolMax(pool)]) <= 0)
        return true;
    if (strike.part == none)
        return false;
    const PlannedPart& part = type.parts[strike.part];
    return partsFail(type, values, strike.part, afterDamage(values[part.at + inPart::health], damage, part.health));
}

double hurt(Fight& fight, const Strike& strike, int pool) {
    const int fighter = strike.defender;
    const FighterType& type = fight.typeOf(fighter);
    const double* values = fight.frameOf(fighter);
    const double damage = strike[inStrike::damage];
    double lost = 0;
    if (strike.part != none && type.parts[strike.part].health > 0) {
        const PlannedPart& part = type.parts[strike.part];
        const double before = values[part.at + inPart::health];
        lost = -setPart(fight, fighter, strike.part, afterDamage(before, damage, part.health));
        fight.note(
            {EventKind::Damage, strike.attacker, fighter, strike.credit, part.slot, damage, before, before - lost});
        if (before > part.disabledAt && values[part.at + inPart::works] == 0)
            fight.note({EventKind::Disable, strike.attacker, fighter, strike.credit, part.slot});
    }
    pool = poolOrHealth(type, pool);
    if (pool != none) {
        const double before = values[inFighter::pool(pool)];
        setPool(fight, fighter, pool, afterDamage(before, damage, values[inFighter::poolMax(pool)]));
        lost = std::min(before, damage);
        fight.note({EventKind::Damage, strike.attacker, fighter, strike.credit, fight.plan().pools[pool], damage,
                    before, values[inFighter::pool(pool)]});
    }
    return lost;
}

bool isOutOfHealth(const Fight& fight, int fighter) {
    return isOut(fight, fighter);
}

bool settleFall(Fight& fight, int victim, int killer) {
    if (!isOut(fight, victim) || !fight.isStanding(victim))
        return false;
    fall(fight, victim, killer);
    return true;
}

} // namespace steelyard
