// The phases of an attack: roll, outgoing, incoming, layers, lethal, after.

#include "model/combat/damage_rules.h"
#include "model/combat/fight.h"

#include <numeric>

namespace steelyard {

/// The whole of an attack that has no phase but its roll. False, with nothing done, for any other, and for one that is
/// being watched.
bool Fight::strikeBare(int attacker, const Intent& intent) {
    const PlannedAction& action = *intent.action;
    const Seat& victim = m_seats[intent.target];
    const OutcomeTable* table = m_observer ? nullptr : m_plan.blowsOf(action, victim.makeNumber);
    if (!table)
        return false;
    countStep(action.credit);
    m_chance->setActor(attacker);
    const BareBlow blow = BareBlow::of(*table, table->rolls() ? m_chance->draw(*table) : 0);
    tallyOf(intent.target).taken += blow.damage;
    tallyOf(attacker).dealt += blow.damage;
    tallyOf(attacker).damageBy[static_cast<std::size_t>(action.credit)] += blow.damage;
    FighterState& state = m_state.fighters[intent.target];
    state.hitsTaken += blow.hits;
    double* pool = valuesOf(intent.target) + inFighter::pool(victim.make->vitalPools.front());
    const double before = std::exchange(pool[0], afterDamage(pool[0], blow.damage, pool[1]));
    if (state.isIdle && pool[0] != before)
        wake(intent.target);
    if (pool[0] <= 0 && blow.hits > 0)
        fall(intent.target, attacker);
    return true;
}

/// Says whether it hit.
bool Fight::strikeAt(const PlannedEffect& effect, const Cast& cast, Strike& cause, int defender, int number) {
    const bool isAttack = effect.kind == EffectKind::Attack;
    const int attacker = cast.striker;
    const bool picksWeapon = isAttack && effect.slot != Subject::None;
    const int weapon = picksWeapon ? wornIn(attacker, effect.slot) : cast.weapon;
    if (picksWeapon && (weapon == none || !holdsWeapon(attacker, weapon)))
        return true;

    Strike strike(*this);
    strike.attacker = attacker;
    strike.defender = defender;
    strike.credit = cast.credit;
    strike.isInFlight = true;
    strike.mainType =
        effect.type != none || !isAttack || weapon == none ? effect.type : makeOf(attacker).pieces[weapon].type;
    if (strike.mainType == none)
        strike.mainType = static_cast<int>(m_plan.types.size()) - 1;
    strike[inStrike::weapon] = weapon;
    strike[inStrike::ability] = static_cast<double>(cast.ability);
    strike[inStrike::number] = number;
    strike[inStrike::secondary] = isAttack ? 0 : 1;
    for (const auto& [variable, start] : effect.variables)
        strike[m_plan.firstVariable() + variable] = evaluate(start, cast, cause, defender);
    if (!makeOf(defender).parts.empty() && effect.pool == none) {
        const bool followsCause = !isAttack && defender == cast.other && cast.aim == Subject::None &&
                                  (cause.defender == defender || cause.defender == none);
        strike.part = choosePart(strike, followsCause ? static_cast<Subject>(cause[inStrike::part]) : cast.aim);
        if (strike.part != none)
            strike[inStrike::part] = static_cast<double>(makeOf(defender).parts[strike.part].slot);
    }

    const bool firesTriggers = (isAttack || effect.firesTriggers) && areEnemies(attacker, defender);
    bool hits = true;
    if (isAttack) {
        hits = roll(effect, cast, strike, firesTriggers);
    } else {
        const double amount = evaluate(effect.amount, cast, cause, defender);
        strike[inStrike::hit] = 1;
        addAmount(strike, strike.mainType, amount, m_lastRun);
    }
    if (hits) {
        for (const auto& [type, rule] : effect.extra) {
            const double amount = evaluate(rule, cast, cause, defender);
            addAmount(strike, type, amount, m_lastRun);
        }
        hits = deliver(strike, effect.pool, firesTriggers);
    }
    strike[inStrike::hit] = hits ? 1 : 0;
    // An ability's later effects read how its attack went.
    if (isAttack && cause.attacker == none && defender == cast.other)
        std::copy(&strike[inStrike::defence], strike.values + m_plan.blankStrike.size(), &cause[inStrike::defence]);
    return hits;
}

int Fight::choosePart(const Strike& strike, Subject aim) {
    const std::vector<PlannedPart>& parts = makeOf(strike.defender).parts;
    const auto isThere = [&](const PlannedPart& part) {
        return part.health == 0 || frameOf(strike.defender)[part.at + inPart::health] > 0;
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
    m_chance->setActor(strike.attacker);
    m_weights.clear();
    for (const PlannedPart& part : std::span(parts).first(last + 1))
        m_weights.push_back(isThere(part) ? part.exposure : 0);
    const int struck = m_chance->among(rolls::part, m_weights);
    note({EventKind::Aim, strike.attacker, strike.defender, strike.credit, parts[struck].slot});
    return struck;
}

bool Fight::roll(const PlannedEffect& effect, const Cast& cast, Strike& strike, bool firesTriggers) {
    const int attacker = strike.attacker;
    const int defender = strike.defender;
    Intent defence;
    if (firesTriggers) {
        fire(Cue::Attacking, attacker, defender, strike);
        fire(Cue::Attacked, defender, attacker, strike);
        if (strike.isCancelled || !isStanding(defender))
            return false;
        if (!makeOf(defender).defences.empty())
            defence = chooseDefence(strike);
    }
    Cast guard{defender, attacker, defender, none, defence.weapon};
    if (defence.action) {
        guard.credit = defence.action->credit;
        guard.ability = defence.action->ability;
        strike[inStrike::defence] = static_cast<double>(guard.ability);
    }

    const double damage = evaluate(effect.amount, cast, strike, defender);
    Machine& rule = *m_lastRun;
    const bool isOnTarget = rule.output(0) != 0;
    const bool isCritical = rule.output(1) != 0;
    bool isBlocked =
        rule.output(2) < 0 ? defence.action && !defence.action->blocks && !isOnTarget : rule.output(2) != 0;
    const Subject part = static_cast<Subject>(strike[inStrike::part]);
    note({EventKind::Rule, attacker, defender, cast.credit, part, damage, 0, isCritical ? 1.0 : 0.0, &rule});
    if (isOnTarget && !isBlocked && defence.action && defence.action->blocks) {
        isBlocked = evaluate(*defence.action->blocks, guard, strike) != 0;
        note({EventKind::Rule, defender, attacker, guard.credit, Subject::None, 0, 0, 0, m_lastRun});
    }
    const bool hits = isOnTarget && !isBlocked;
    strike[inStrike::hit] = hits ? 1 : 0;
    strike[inStrike::crit] = hits && isCritical ? 1 : 0;
    strike[inStrike::blocked] = isBlocked ? 1 : 0;
    if (hits) {
        addAmount(strike, strike.mainType, damage);
    } else {
        strike.isInFlight = false;
        note({isBlocked ? EventKind::Block : EventKind::Miss, attacker, defender,
              isBlocked ? guard.credit : cast.credit});
        if (firesTriggers)
            fire(Cue::Miss, attacker, defender, strike);
        if (isBlocked && defence.action && isStanding(defender))
            runEffects(defence.action->effects, guard, strike);
        if (isBlocked && firesTriggers)
            fire(Cue::Blocked, defender, attacker, strike);
    }
    if (defence.action)
        finishUse(guard, strike, *defence.action);
    return hits;
}

void Fight::addAmount(Strike& strike, int type, double amount, const Machine* steps) {
    amount = std::clamp(amount, 0.0, mostDamage);
    note({EventKind::Raw, strike.attacker, strike.defender, strike.credit, m_plan.types[type], amount, 0,
          strike[inStrike::crit], steps});
    strike[inStrike::raw] += amount;
    strike[inStrike::damage] += amount;
    strike.amount(type) += amount;
    if (strike.isAdjusted) {
        strike.adjusted[type].base += amount;
        sumUp(strike);
    }
}

void Fight::sumUp(Strike& strike) {
    double sum = 0;
    for (int type = 0; type < std::ssize(m_plan.types); ++type) {
        const Adjusted& of = strike.adjusted[type];
        const bool isPresent = strike[inStrike::hit] != 0 && (of.base > 0 || of.isIncluded || type == strike.mainType);
        const double amount = (of.base + of.add) * std::max(0.0, 1 + of.share) * of.factor;
        strike.amount(type) = isPresent && amount > 0 ? std::min(amount, mostDamage) : 0;
        sum += strike.amount(type);
    }
    strike[inStrike::damage] = sum;
}

void Fight::adjust(const PlannedEffect& effect, Strike& strike, double amount) {
    using enum Adjustment;
    const Adjustment operation = effect.operation;
    FightEvent event{EventKind::Adjust, strike.attacker, strike.defender, m_trail[m_depth - 1]};
    event.machine = m_lastRun;
    if (effect.variable != none) {
        double& value = strike[m_plan.firstVariable() + effect.variable];
        event.detail = m_plan.variables[effect.variable];
        event.before = value;
        value = operation == Override   ? amount
                : operation == Multiply ? value * amount
                : operation == Percent  ? value * (1 + amount)
                                        : value + amount;
        event.after = value = std::clamp(value, -mostDamage, mostDamage);
        note(event);
        return;
    }
    if (!strike.isInFlight)
        return;
    const double total = event.before = strike[inStrike::damage];
    const bool isFirst = !std::exchange(strike.isAdjusted, true);
    for (int type = 0; type < std::ssize(m_plan.types); ++type) {
        Adjusted& of = strike.adjusted[type];
        if (isFirst)
            of = {strike.amount(type)};
        const bool isMeant = type == (effect.type == none ? strike.mainType : effect.type);
        if (!isMeant && (effect.type != none || operation == Add || operation == Include))
            continue;
        if (operation == Percent) {
            of.share += amount;
        } else if (operation == Multiply) {
            of.factor *= std::max(0.0, amount);
        } else if (operation == Override) {
            // The types keep their proportions. The base stays, so that a type that is absent remains so.
            const double part = effect.type != none || total == 0 ? (isMeant ? 1 : 0) : strike.amount(type) / total;
            of = {of.base, amount * part - of.base, 0, 1, of.isIncluded};
        } else {
            of.add += amount;
            of.isIncluded = of.isIncluded || operation == Include;
        }
    }
    sumUp(strike);
    event.after = strike[inStrike::damage];
    note(event);
}

/// False if that was the end of the attack.
bool Fight::passPhase(Cue cue, int owner, int other, Strike& strike) {
    fire(cue, owner, other, strike);
    strike.isAdjusted = false;
    return !strike.isCancelled && isStanding(strike.defender);
}

double Fight::resistOf(const Protection& protection, const Strike& strike, int type) const {
    if (protection.part != Subject::None && static_cast<double>(protection.part) != strike[inStrike::part])
        return 0;
    const double count = protection.gate == none ? protection.times : frameOf(strike.defender)[protection.gate];
    return protection.resists[type] * count;
}

/// Says how much it drained.
double Fight::passLayer(const PlannedLayer& layer, Strike& strike) {
    const int defender = strike.defender;
    const int shield = layer.drains == Drain::Shield ? liveShield(defender) : none;
    const double* store = layer.drains == Drain::Pool ? frameOf(defender) + inFighter::pool(layer.pool)
                          : shield != none            ? &pieceOf(defender, shield).container.shield.now
                                                      : nullptr;
    if (layer.drains != Drain::Nothing && (!store || *store <= 0))
        return 0;
    const Cast cast{.owner = defender, .other = strike.attacker, .credit = layer.layer};
    double drained = 0;
    for (int type = 0; type < std::ssize(m_plan.types); ++type) {
        const double damage = strike.amount(type);
        if (damage <= 0)
            continue;
        double resist = 0;
        for (const Protection& protection : layer.protections)
            resist += resistOf(protection, strike, type);
        m_fightFrame[inFight::type] = type;
        m_fightFrame[inFight::damage] = damage;
        m_fightFrame[inFight::resist] = resist;
        m_fightFrame[inFight::stopped] = m_fightFrame[inFight::share] = 0;
        m_fightFrame[inFight::piece] = none;
        if (fails(layer.condition, cast, strike, cast.other))
            continue;
        const double stopped =
            layer.stopped ? std::clamp(evaluate(*layer.stopped, cast, strike), -mostDamage, damage) : 0;
        double rest = damage - stopped;
        if (stopped != 0)
            note({EventKind::Layer, strike.attacker, defender, layer.layer, m_plan.types[type], resist, damage, rest,
                  m_lastRun});
        m_fightFrame[inFight::stopped] = stopped;
        if (layer.wear)
            wearProtections(layer, cast, strike, type);
        if (store) {
            const double before = *store;
            const double taken = std::min(rest, before);
            if (shield == none) {
                setPool(defender, layer.pool, before - taken);
            } else {
                pieceOf(defender, shield).container.takeShield(taken);
                publish(defender, shield);
            }
            note({EventKind::Drain, strike.attacker, defender, layer.layer,
                  shield == none ? m_plan.pools[layer.pool] : makeOf(defender).pieces[shield].item,
                  layer.losesOverflow ? rest : taken, before, *store});
            strike[inStrike::dealt] += taken;
            drained += taken;
            rest = layer.losesOverflow ? 0 : rest - taken;
        }
        strike.amount(type) = rest;
    }
    strike[inStrike::damage] = std::accumulate(&strike.amount(0), &strike.amount(0) + m_plan.types.size(), 0.0);
    return drained;
}

void Fight::wearProtections(const PlannedLayer& layer, const Cast& cast, const Strike& strike, int type) {
    double helpful = 0;
    for (const Protection& protection : layer.protections)
        helpful += std::max(0.0, resistOf(protection, strike, type));
    for (const Protection& protection : layer.protections) {
        const int piece = protection.piece;
        if (piece == none || !holdsWeapon(strike.defender, piece) ||
            !pieceOf(strike.defender, piece).container.durability.exists() ||
            (protection.part != Subject::None && static_cast<double>(protection.part) != strike[inStrike::part]))
            continue;
        m_fightFrame[inFight::share] = helpful > 0 ? std::max(0.0, resistOf(protection, strike, type)) / helpful : 0;
        m_fightFrame[inFight::piece] = piece;
        wearDown(strike.defender, piece, m_fightFrame[inFight::damage], evaluate(*layer.wear, cast, strike));
    }
}

/// Takes a hit from its raw damage to its aftermath. False if it was cancelled on the way.
bool Fight::deliver(Strike& strike, int pool, bool firesTriggers) {
    const int attacker = strike.attacker;
    const int defender = strike.defender;
    if (firesTriggers && (!passPhase(Cue::Outgoing, attacker, defender, strike) ||
                          !passPhase(Cue::Incoming, defender, attacker, strike)))
        return false;
    double drained = 0;
    for (const PlannedLayer& layer : makeOf(defender).layers)
        drained += pool == none ? passLayer(layer, strike) : 0;
    const bool isHostile = areEnemies(attacker, defender);
    const bool lands = makeOf(defender).triggersAt(Cue::Lethal).empty() || !wouldFall(strike, pool) ||
                       passPhase(Cue::Lethal, defender, isHostile ? attacker : foeOf(defender), strike);
    strike.isInFlight = false;

    const std::vector<int>& vital = makeOf(defender).vitalPools;
    if (pool == none || std::ranges::count(vital, pool) > 0) {
        const double damage = drained + (lands ? strike[inStrike::damage] : 0);
        tallyOf(defender).taken += damage;
        tallyOf(attacker).dealt += isHostile ? damage : 0;
        tallyOf(attacker).damageBy[static_cast<std::size_t>(strike.credit)] += isHostile ? damage : 0;
    }
    if (strike[inStrike::secondary] == 0)
        ++m_state.fighters[defender].hitsTaken;
    if (!lands) {
        settleFall(defender, attacker);
        return false;
    }
    if (strike[inStrike::damage] > 0 || drained == 0)
        strike[inStrike::dealt] += hurt(strike, pool);
    const bool hasFallen = settleFall(defender, attacker);
    if (firesTriggers) {
        fire(Cue::Hit, attacker, defender, strike);
        if (strike[inStrike::crit] != 0)
            fire(Cue::Crit, attacker, defender, strike);
        if (strike[inStrike::dealt] > 0)
            fire(Cue::Damaged, defender, attacker, strike);
    }
    if (hasFallen && isHostile)
        fire(Cue::Kill, attacker, defender, strike);
    return true;
}

} // namespace steelyard
