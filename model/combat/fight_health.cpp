// Pools, body parts, and falling.

#include "model/combat/damage_rules.h"
#include "model/combat/fight.h"

namespace steelyard {
namespace {

/// Whether a body is out when one part has this much health, and the others what the frame says.
bool partsFail(const Make& make, const double* frame, int changed = none, double health = 0) {
    bool someWork = false;
    for (int index = 0; index < std::ssize(make.parts); ++index) {
        const PlannedPart& part = make.parts[index];
        if (part.health == 0)
            continue;
        const bool works = (index == changed ? health : frame[part.at + inPart::health]) > part.disabledAt;
        if (!works && part.isVital)
            return true;
        someWork = someWork || works;
    }
    return !someWork && make.vitalPools.empty();
}

} // namespace

double Fight::health(int fighter) const {
    const Make& make = makeOf(fighter);
    if (!make.vitalPools.empty())
        return frameOf(fighter)[inFighter::pool(make.vitalPools.front())];
    double sum = 0;
    for (const PlannedPart& part : make.parts)
        sum += frameOf(fighter)[part.at + inPart::health];
    return sum;
}

double Fight::healthShare(int fighter) const {
    const Make& make = makeOf(fighter);
    double full = 0;
    if (!make.vitalPools.empty()) {
        full = frameOf(fighter)[inFighter::poolMax(make.vitalPools.front())];
    } else {
        for (const PlannedPart& part : make.parts)
            full += part.health;
    }
    return isStanding(fighter) && full > 0 ? health(fighter) / full : 0;
}

/// Says by how much it changed.
double Fight::setPool(int fighter, int pool, double value) {
    double* values = valuesOf(fighter);
    double& current = values[inFighter::pool(pool)];
    const double before = std::exchange(current, std::clamp(value, 0.0, values[inFighter::poolMax(pool)]));
    if (current != before)
        wake(fighter);
    return current - before;
}

double Fight::setPart(int fighter, int part, double value) {
    const PlannedPart& planned = makeOf(fighter).parts[part];
    double* values = valuesOf(fighter) + planned.at;
    const double before = std::exchange(values[inPart::health], std::clamp(value, 0.0, planned.health));
    values[inPart::works] = planned.health == 0 || values[inPart::health] > planned.disabledAt ? 1 : 0;
    wake(fighter);
    return values[inPart::health] - before;
}

void Fight::refreshMaxima(int fighter) {
    wake(fighter);
    if (!makeOf(fighter).hasLiveMaxima)
        return;
    for (const auto& [pool, max] : makeOf(fighter).maxima) {
        valuesOf(fighter)[inFighter::poolMax(pool)] = std::max(0.0, evaluate(max, fighter));
        setPool(fighter, pool, frameOf(fighter)[inFighter::pool(pool)]);
    }
}

void Fight::regenerate(int fighter) {
    m_state.fighters[fighter].beat += oneBeat;
    for (const auto& [pool, rule] : makeOf(fighter).regeneration) {
        const double before = frameOf(fighter)[inFighter::pool(pool)];
        const double gain = setPool(fighter, pool, before + evaluate(rule, fighter));
        if (gain > 0 && std::ranges::count(makeOf(fighter).vitalPools, pool) > 0)
            tallyOf(fighter).healing += gain;
        if (gain != 0)
            note({EventKind::Regenerate, fighter, fighter, Subject::None, m_plan.pools[pool], gain, before,
                  before + gain});
    }
    settleFall(fighter, none);
}

bool Fight::wouldFall(const Strike& strike, int pool) const {
    const Make& make = makeOf(strike.defender);
    const double* values = frameOf(strike.defender);
    const double damage = strike[inStrike::damage];
    if (pool == none && !make.vitalPools.empty())
        pool = make.vitalPools.front();
    if (std::ranges::count(make.vitalPools, pool) > 0 &&
        afterDamage(values[inFighter::pool(pool)], damage, values[inFighter::poolMax(pool)]) <= 0)
        return true;
    return strike.part != none && partsFail(make, values, strike.part,
                                            afterDamage(values[make.parts[strike.part].at + inPart::health], damage,
                                                        make.parts[strike.part].health));
}

/// Says how much was lost.
double Fight::hurt(const Strike& strike, int pool) {
    const int fighter = strike.defender;
    const Make& make = makeOf(fighter);
    const double damage = strike[inStrike::damage];
    double lost = 0;
    if (strike.part != none && make.parts[strike.part].health > 0) {
        const PlannedPart& part = make.parts[strike.part];
        const double before = frameOf(fighter)[part.at + inPart::health];
        lost = -setPart(fighter, strike.part, afterDamage(before, damage, part.health));
        note({EventKind::Damage, strike.attacker, fighter, strike.credit, part.slot, damage, before, before - lost});
        if (before > part.disabledAt && frameOf(fighter)[part.at + inPart::works] == 0)
            note({EventKind::Disable, strike.attacker, fighter, strike.credit, part.slot});
    }
    if (pool == none && !make.vitalPools.empty())
        pool = make.vitalPools.front();
    if (pool != none) {
        const double before = frameOf(fighter)[inFighter::pool(pool)];
        setPool(fighter, pool, afterDamage(before, damage, frameOf(fighter)[inFighter::poolMax(pool)]));
        lost = std::min(before, damage);
        note({EventKind::Damage, strike.attacker, fighter, strike.credit, m_plan.pools[pool], damage, before,
              frameOf(fighter)[inFighter::pool(pool)]});
    }
    return lost;
}

/// The worst hurt first, unless `only` names one.
double Fight::healParts(const Cast& cast, int recipient, double amount, int only) {
    const std::vector<PlannedPart>& parts = makeOf(recipient).parts;
    const auto left = [&](const PlannedPart& part) { return frameOf(recipient)[part.at + inPart::health]; };
    const auto share = [&](const PlannedPart& part) { return part.health > 0 ? left(part) / part.health : 1; };
    double healed = 0;
    for (std::size_t turn = 0; turn < (only == none ? parts.size() : 1) && healed < amount; ++turn) {
        const int part =
            only != none ? only : static_cast<int>(std::ranges::min_element(parts, {}, share) - parts.begin());
        const double before = left(parts[part]);
        const double gain = setPart(recipient, part, before + (amount - healed));
        if (gain > 0)
            note({EventKind::Restore, cast.striker, recipient, cast.credit, parts[part].slot, gain, before,
                  before + gain});
        healed += gain;
    }
    return healed;
}

void Fight::restore(const PlannedEffect& effect, const Cast& cast, int recipient, double amount) {
    const Make& make = makeOf(recipient);
    const Machine* steps = m_lastRun;
    if (effect.slot != Subject::None) {
        const auto part = std::ranges::find(make.parts, effect.slot, &PlannedPart::slot);
        if (part != make.parts.end() && part->health > 0)
            tallyOf(cast.striker).healing +=
                healParts(cast, recipient, amount, static_cast<int>(part - make.parts.begin()));
        else if (const int piece = wornIn(recipient, effect.slot); piece != none)
            mend(cast, recipient, piece, amount);
        return;
    }
    if (effect.pool == none && make.vitalPools.empty()) {
        tallyOf(cast.striker).healing += healParts(cast, recipient, amount, none);
        return;
    }
    const int pool = effect.pool == none ? make.vitalPools.front() : effect.pool;
    const double before = frameOf(recipient)[inFighter::pool(pool)];
    const double gain = setPool(recipient, pool, before + amount);
    if (std::ranges::count(make.vitalPools, pool) > 0)
        tallyOf(cast.striker).healing += gain;
    note({EventKind::Restore, cast.striker, recipient, cast.credit, m_plan.pools[pool], amount, before, before + gain,
          steps});
}

void Fight::assign(const PlannedEffect& effect, const Cast& cast, int recipient, double amount) {
    const Make& make = makeOf(recipient);
    FightEvent event{EventKind::Set, cast.striker, recipient, cast.credit, Subject::None, amount};
    event.machine = m_lastRun;
    if (effect.pool == none && make.vitalPools.empty()) {
        event.before = health(recipient);
        const double full = event.before / healthShare(recipient);
        for (int part = 0; part < std::ssize(make.parts); ++part)
            setPart(recipient, part, make.parts[part].health * amount / full);
        event.after = health(recipient);
    } else {
        const int pool = effect.pool == none ? make.vitalPools.front() : effect.pool;
        event.detail = m_plan.pools[pool];
        event.before = frameOf(recipient)[inFighter::pool(pool)];
        setPool(recipient, pool, amount);
        event.after = frameOf(recipient)[inFighter::pool(pool)];
    }
    note(event);
    settleFall(recipient, cast.striker);
}

/// Takes the victim out of the fight if its health says so. True if it has just fallen, or would have.
bool Fight::settleFall(int victim, int killer) {
    const Make& make = makeOf(victim);
    const double* values = frameOf(victim);
    bool isOut = !make.parts.empty() && partsFail(make, values);
    for (const int pool : make.vitalPools)
        isOut = isOut || values[inFighter::pool(pool)] <= 0;
    if (!isOut || !isStanding(victim))
        return false;
    fall(victim, killer);
    return true;
}

void Fight::fall(int victim, int killer) {
    const Make& make = makeOf(victim);
    const double* values = frameOf(victim);
    FighterState& self = m_state.fighters[victim];
    const bool isKilled = killer != none && areEnemies(killer, victim);
    self.firstFelledBy = self.firstFelledBy.value_or(isKilled ? killer : none);
    if (isKilled) {
        ++tallyOf(killer).kills;
        tallyOf(killer).hitsToKill += self.hitsTaken;
    }
    self.hitsTaken = 0;
    const int side = m_seats[victim].side;
    if (m_plan.unfailing[side]) {
        for (const int pool : make.vitalPools)
            setPool(victim, pool, values[inFighter::poolMax(pool)]);
        for (int part = 0; part < std::ssize(make.parts); ++part)
            setPart(victim, part, make.parts[part].health);
        note({EventKind::Refill, killer, victim});
        return;
    }
    closeAccounts(victim);
    self.isStanding = false;
    std::erase(m_state.standing, victim);
    if (--m_state.standingBySide[side] == 0)
        --m_state.standingSides;
    schedule(victim);
    countFighters();
    note({EventKind::Fall, killer, victim});
}

void Fight::countFighters() {
    if (!m_plan.countsFighters)
        return;
    int standing = 0;
    for (const int count : m_state.standingBySide)
        standing += count;
    for (int fighter = 0; fighter < fighterCount(); ++fighter) {
        const int onSide = m_state.standingBySide[m_seats[fighter].side];
        valuesOf(fighter)[inFighter::allies] = onSide - (isStanding(fighter) ? 1 : 0);
        valuesOf(fighter)[inFighter::enemies] = standing - onSide;
    }
}

} // namespace steelyard
