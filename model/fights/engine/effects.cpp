#include "model/fights/engine/effects.h"

#include "model/fights/engine/rules.h"
#include "model/fights/engine/targets.h"
#include "model/fights/engine/timers.h"

namespace steelyard {
namespace {

EffectOutcome affect(Fight& fight, const EffectUse& use) {
    if (use.recipient == none || (!fight.isStanding(use.recipient) && !use.effect.traits.changesAttack) ||
        fails(fight, use.effect.condition, use.context, use.strike, use.recipient))
        return EffectOutcome::Done;
    return use.effect.action->apply(fight, use);
}

void affectSeveral(Fight& fight, const PlannedEffect& effect, const EffectContext& context, Strike& strike) {
    const double most = effect.count ? evaluate(fight, *effect.count, context, strike) : maxFighters;
    const bool skipsOther = effect.to == Recipient::OtherEnemies;
    int reached = 0;
    for (int fighter = 0; fighter < fight.fighterCount() && reached + 1 <= most; ++fighter) {
        if (fight.isStanding(fighter) && fight.areEnemies(context.owner, fighter) != (effect.to == Recipient::Allies) &&
            (!skipsOther || fighter != context.other))
            affect(fight, {effect, context, strike, fighter, ++reached + (skipsOther ? 1 : 0)});
    }
}

EffectOutcome runOnce(Fight& fight, const PlannedEffect& effect, const EffectContext& context, Strike& strike) {
    fight.countStep(context.credit);
    int recipient = none;
    switch (effect.to) {
    case Recipient::Target:
        recipient = context.other;
        break;
    case Recipient::Self:
        recipient = context.owner;
        break;
    case Recipient::Source:
        recipient = context.source;
        break;
    case Recipient::RandomEnemy:
        recipient = pickFighter(fight, context.owner, Targeting::RandomEnemy);
        break;
    case Recipient::WeakestAlly:
        recipient = pickFighter(fight, context.owner, Targeting::WeakestAlly);
        break;
    case Recipient::OtherEnemies:
    case Recipient::Enemies:
    case Recipient::Allies:
        affectSeveral(fight, effect, context, strike);
        return EffectOutcome::Done;
    }
    return affect(fight, {effect, context, strike, recipient, static_cast<int>(strike[inStrike::number])});
}

void delay(Fight& fight, const DelayedEffect& delayed, const Strike& strike) {
    FightState& state = fight.state();
    if (state.delayed.size() == maxDelayedEffects) {
        fight.stopAtLimit(Tr::tr("more than %1 delayed effects are waiting, the last of them from %2")
                              .arg(QString::number(maxDelayedEffects), fight.plan()[delayed.context.credit].name));
    }
    state.delayed.push_back(delayed);
    state.delayedStrikes.insert(state.delayedStrikes.end(), strike.values,
                                strike.values + fight.plan().blankStrike.size());
    setTimer(fight, delayed.context.owner, delayed.due);
}

/// An attack that is repeated has missed only if all that were made at once have.
EffectOutcome runRepeated(Fight& fight, const PlannedEffect& effect, const EffectContext& context, Strike& strike) {
    const auto spanOf = [&](const std::optional<Rule>& rule) {
        return rule ? std::max(Ticks(), ticksFromSeconds(evaluate(fight, *rule, context, strike))) : Ticks();
    };
    const int times =
        effect.times ? static_cast<int>(std::clamp(evaluate(fight, *effect.times, context, strike), 0.0, 1e9)) : 1;
    const Ticks firstWait = spanOf(effect.delay);
    const Ticks every = spanOf(effect.every);
    int atOnce = every > Ticks() ? std::min(times, 1) : times;
    if (firstWait > Ticks())
        atOnce = 0;

    bool hasHit = atOnce == 0;
    for (int time = 0; time < atOnce; ++time)
        hasHit = runOnce(fight, effect, context, strike) == EffectOutcome::Done || hasHit;
    if (times > atOnce)
        delay(fight,
              {&effect, context, fight.now(context.owner) + (atOnce > 0 ? every : firstWait), every, times - atOnce},
              strike);
    return hasHit ? EffectOutcome::Done : EffectOutcome::Missed;
}

} // namespace

void runEffects(Fight& fight, const std::vector<PlannedEffect>& effects, const EffectContext& context, Strike& strike) {
    fight.enterEffects(context.credit);
    // An ability with several targets runs its list for each, but what it does to others happens only once.
    const bool isFurtherTarget =
        context.ability != Subject::None && strike.attacker == none && strike[inStrike::number] > 1;
    bool hasMissed = false;
    for (const PlannedEffect& effect : effects) {
        const bool isOnTarget = effect.to == Recipient::Target;
        if (isOnTarget ? hasMissed && !effect.traits.isAttack : isFurtherTarget)
            continue;
        const EffectOutcome outcome = effect.times || effect.delay ? runRepeated(fight, effect, context, strike)
                                                                   : runOnce(fight, effect, context, strike);
        if (isOnTarget && effect.traits.isAttack)
            hasMissed = outcome == EffectOutcome::Missed;
    }
    fight.leaveEffects();
}

void runDelayedEffects(Fight& fight, int fighter, Ticks due) {
    FightState& state = fight.state();
    const auto size = std::ssize(fight.plan().blankStrike);
    for (std::ptrdiff_t index = 0; index < std::ssize(state.delayed) && !fight.isOver();) {
        DelayedEffect& waiting = state.delayed[index];
        if (waiting.context.owner != fighter || waiting.due > due) {
            ++index;
            continue;
        }
        const DelayedEffect delayed = waiting;
        const auto stored = state.delayedStrikes.begin() + index * size;
        Strike strike(fight.strikes);
        std::copy_n(stored, size, strike.values);
        waiting.due += waiting.every;
        if (--waiting.timesLeft == 0) {
            state.delayed.erase(state.delayed.begin() + index);
            state.delayedStrikes.erase(stored, stored + size);
        }
        fight.note({EventKind::Tick, fighter, delayed.context.other, delayed.context.credit});
        fight.enterEffects(delayed.context.credit);
        runOnce(fight, *delayed.effect, delayed.context, strike);
        fight.leaveEffects();
    }
}

} // namespace steelyard
