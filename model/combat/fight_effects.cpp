// Effects, the triggers that set them off, and the timers that they wait on.

#include "model/base/tr.h"
#include "model/combat/fight.h"

namespace steelyard {

void Fight::enter(Subject credit) {
    if (m_depth < maxTriggerDepth) {
        m_trail[m_depth++] = credit;
        return;
    }
    QStringList names;
    for (const Subject subject : std::span(m_trail).last(maxTriggerDepth / 2)) {
        if (!names.contains(m_plan[subject].name))
            names << m_plan[subject].name;
    }
    stopAtLimit(Tr::tr("effects set one another off more than %1 deep: %2; give one of them a cooldown, or a condition "
                       "such as \"not strike.secondary\"")
                    .arg(QString::number(maxTriggerDepth), (names << names.front()).join(QStringLiteral(" → "))));
}

void Fight::runEffects(const std::vector<PlannedEffect>& effects, const Cast& cast, Strike& strike) {
    enter(cast.credit);
    const bool isFurtherTarget =
        cast.ability != Subject::None && strike.attacker == none && strike[inStrike::number] > 1;
    bool hasMissed = false;
    for (const PlannedEffect& effect : effects) {
        const bool isOnTarget = effect.to == Recipient::Target;
        const bool isAttack = effect.kind == EffectKind::Attack;
        if (isOnTarget ? hasMissed && !isAttack : isFurtherTarget)
            continue;
        const bool hasHit = startEffect(effect, cast, strike);
        if (isOnTarget && isAttack)
            hasMissed = !hasHit;
    }
    --m_depth;
}

/// False only for an attack that was made and did not hit.
bool Fight::startEffect(const PlannedEffect& effect, const Cast& cast, Strike& strike) {
    if (!effect.times && !effect.delay)
        return spread(effect, cast, strike);
    const auto span = [&](const std::optional<Rule>& rule) {
        return rule ? std::max(Ticks(), ticksFromSeconds(evaluate(*rule, cast, strike))) : Ticks();
    };
    int times = effect.times ? static_cast<int>(std::clamp(evaluate(*effect.times, cast, strike), 0.0, 1e9)) : 1;
    const Ticks delay = span(effect.delay);
    const Ticks every = span(effect.every);
    const int atOnce = delay > Ticks() ? 0 : every > Ticks() ? std::min(times, 1) : times;
    bool hasHit = atOnce == 0;
    for (int time = 0; time < atOnce; ++time)
        hasHit = spread(effect, cast, strike) || hasHit;
    times -= atOnce;
    if (times == 0)
        return hasHit;
    if (m_state.delayed.size() == maxDelayedEffects) {
        stopAtLimit(Tr::tr("more than %1 delayed effects are waiting, the last of them from %2")
                        .arg(QString::number(maxDelayedEffects), m_plan[cast.credit].name));
    }
    const Ticks due = now(cast.owner) + (atOnce > 0 ? every : delay);
    m_state.delayed.push_back({&effect, cast, due, every, times});
    m_state.delayedStrikes.insert(m_state.delayedStrikes.end(), strike.values,
                                  strike.values + m_plan.blankStrike.size());
    setTimer(cast.owner, due);
    return hasHit;
}

bool Fight::spread(const PlannedEffect& effect, const Cast& cast, Strike& strike) {
    countStep(cast.credit);
    const auto one = [&](int recipient) {
        return recipient == none || affect(effect, cast, strike, recipient, static_cast<int>(strike[inStrike::number]));
    };
    switch (effect.to) {
    case Recipient::Target:
        return one(cast.other);
    case Recipient::Self:
        return one(cast.owner);
    case Recipient::Source:
        return one(cast.source);
    case Recipient::RandomEnemy:
        return one(pickFighter(cast.owner, Targeting::RandomEnemy));
    case Recipient::WeakestAlly:
        return one(pickFighter(cast.owner, Targeting::WeakestAlly));
    default:
        break;
    }
    const double most = effect.count ? evaluate(*effect.count, cast, strike) : maxFighters;
    const bool skipsOther = effect.to == Recipient::OtherEnemies;
    int reached = 0;
    for (int fighter = 0; fighter < fighterCount() && reached + 1 <= most; ++fighter) {
        if (isStanding(fighter) && areEnemies(cast.owner, fighter) != (effect.to == Recipient::Allies) &&
            (!skipsOther || fighter != cast.other))
            affect(effect, cast, strike, fighter, ++reached + (skipsOther ? 1 : 0));
    }
    return true;
}

bool Fight::affect(const PlannedEffect& effect, const Cast& cast, Strike& strike, int recipient, int number) {
    const bool isOnAttack = effect.kind == EffectKind::Adjust || effect.kind == EffectKind::Cancel;
    if ((!isStanding(recipient) && !isOnAttack) || fails(effect.condition, cast, strike, recipient))
        return true;
    switch (effect.kind) {
    case EffectKind::Attack:
    case EffectKind::Damage:
        return strikeAt(effect, cast, strike, recipient, number);
    case EffectKind::Restore:
        restore(effect, cast, recipient, std::max(0.0, evaluate(effect.amount, cast, strike, recipient)));
        break;
    case EffectKind::Set:
        assign(effect, cast, recipient, evaluate(effect.amount, cast, strike, recipient));
        break;
    case EffectKind::Apply:
        applyStatus(effect, cast, strike, recipient);
        break;
    case EffectKind::Remove:
        if (const int status = findStatus(recipient, effect.status); status != none) {
            removeStatus(recipient, status,
                         effect.stacks ? evaluate(*effect.stacks, cast, strike, recipient)
                                       : std::numeric_limits<double>::infinity());
            settleFall(recipient, none);
        }
        break;
    case EffectKind::Adjust:
        adjust(effect, strike, evaluate(effect.amount, cast, strike, recipient));
        break;
    case EffectKind::Cancel:
        if (strike.isInFlight && !std::exchange(strike.isCancelled, true))
            note({EventKind::Cancel, cast.owner, strike.defender, cast.credit});
        break;
    default:
        handleGear(effect, cast, recipient);
        settleFall(recipient, none);
    }
    return true;
}

void Fight::runTriggers(Cue cue, int owner) {
    Strike blank(*this);
    runTriggers(cue, owner, foeOf(owner), blank);
}

void Fight::runTriggers(Cue cue, int owner, int other, Strike& strike) {
    const bool ownsWeapon = cue < Cue::Attacked || cue >= Cue::TargetChanged;
    const int weapon = ownsWeapon ? static_cast<int>(strike[inStrike::weapon]) : none;
    for (const PlannedTrigger& trigger : makeOf(owner).triggersAt(cue)) {
        if (!isStanding(owner) || strike.isCancelled)
            return;
        if ((trigger.gate != none && frameOf(owner)[trigger.gate] <= 0) ||
            (trigger.needsOwnPiece && trigger.piece != weapon) ||
            (trigger.cooldown && cooldownOf(owner, trigger.cooldownTimer) > now(owner)))
            continue;
        const int source = trigger.status == none ? none : statusOf(owner, trigger.status).source;
        const Cast cast{owner, other, owner, source, weapon, trigger.piece, trigger.bearer};
        if (fails(trigger.condition, cast, strike, other))
            continue;
        if (trigger.chance) {
            const double probability = std::clamp(evaluate(*trigger.chance, cast, strike), 0.0, 1.0);
            m_chance->setActor(owner);
            if (!m_chance->happens(trigger.roll, probability)) {
                note({EventKind::NoLuck, owner, other, trigger.bearer});
                continue;
            }
        }
        if (trigger.cooldown)
            cooldownOf(owner, trigger.cooldownTimer) =
                now(owner) + ticksFromSeconds(evaluate(*trigger.cooldown, cast, strike));
        note({EventKind::Trigger, owner, other, trigger.bearer});
        runEffects(trigger.effects, cast, strike);
    }
}

void Fight::setTimer(int fighter, Ticks due) {
    if (Ticks& timer = m_state.fighters[fighter].timer; due < timer) {
        timer = due;
        schedule(fighter);
    }
}

void Fight::runTimers(int fighter) {
    FighterState& self = m_state.fighters[fighter];
    const Make& make = makeOf(fighter);
    const int statuses = static_cast<int>(make.statuses.size());
    const auto goesOn = [&] { return self.isStanding && !isOver(); };
    while (self.timer <= now(fighter) && !isOver()) {
        const Ticks due = self.timer;
        for (int status = 0; status < statuses && goesOn(); ++status) {
            if (statusOf(fighter, status).nextTick <= due)
                tick(fighter, status);
        }
        runDelayed(fighter, due);
        if (self.beat <= due && goesOn())
            regenerate(fighter);
        for (int status = 0; status < statuses && goesOn(); ++status) {
            if (statusOf(fighter, status).ends <= due)
                expire(fighter, status);
        }
        for (int piece = 0; piece < std::ssize(make.pieces) && goesOn(); ++piece) {
            if (pieceOf(fighter, piece).ends <= due)
                takeOff(fighter, piece, Whereabouts::Gone);
        }
        settleFall(fighter, none);
        self.timer = nextTimer(fighter);
    }
    schedule(fighter);
}

void Fight::runDelayed(int fighter, Ticks due) {
    const auto size = std::ssize(m_plan.blankStrike);
    for (std::ptrdiff_t index = 0; index < std::ssize(m_state.delayed) && !isOver();) {
        DelayedEffect& waiting = m_state.delayed[index];
        if (waiting.cast.owner != fighter || waiting.due > due) {
            ++index;
            continue;
        }
        const DelayedEffect delayed = waiting;
        const auto stored = m_state.delayedStrikes.begin() + index * size;
        Strike strike(*this);
        std::copy_n(stored, size, strike.values);
        waiting.due += waiting.every;
        if (--waiting.timesLeft == 0) {
            m_state.delayed.erase(m_state.delayed.begin() + index);
            m_state.delayedStrikes.erase(stored, stored + size);
        }
        note({EventKind::Tick, fighter, delayed.cast.other, delayed.cast.credit});
        enter(delayed.cast.credit);
        spread(*delayed.effect, delayed.cast, strike);
        --m_depth;
    }
}

Ticks Fight::nextTimer(int fighter) const {
    Ticks next = never;
    for (const DelayedEffect& delayed : m_state.delayed) {
        if (delayed.cast.owner == fighter)
            next = std::min(next, delayed.due);
    }
    if (!isStanding(fighter))
        return next;
    for (const StatusState& status :
         std::span(m_state.statuses).subspan(m_seats[fighter].statuses, makeOf(fighter).statuses.size()))
        next = std::min({next, status.ends, status.nextTick});
    for (const PieceState& piece : piecesOf(fighter))
        next = std::min(next, piece.ends);
    return std::min(next, m_state.fighters[fighter].beat);
}

} // namespace steelyard
