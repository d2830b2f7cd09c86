#include "model/fights/engine/effects.h"

#include "model/fights/engine/rules.h"
#include "model/fights/engine/targets.h"
#include "model/fights/engine/timers.h"

namespace steelyard {
namespace {

QString failedEffectSentence(const EventWords& words) {
    return Tr::tr("an effect of %1 on %2 does not happen").arg(words.subject, words.target);
}

/// The effect's chance and the recipient's resistance make one roll.
bool passesChance(Fight& fight, const EffectUse& use) {
    const PlannedEffect& effect = use.effect;
    const double likelihood = effect.traits.appliesStatus ? effect.action->likelihood(fight, use) : 1;
    const double chance = effect.chance && likelihood > 0 ? evaluate(fight, *effect.chance, use) : 1;
    if (comesUp(fight, use.context.owner, rolls::effect, chance * likelihood))
        return true;
    if (effect.traits.appliesStatus)
        fight.note({EventKind::Resist, use.context.striker, use.recipient, effect.action->appliedStatus(),
                    Subject::None, likelihood});
    else
        fight.note({.kind = EventKind::NoLuck,
                    .actor = use.context.owner,
                    .target = use.recipient,
                    .subject = use.context.credit,
                    .sentence = failedEffectSentence});
    return false;
}

bool isWithinReach(const Fight& fight, const EffectTraits& traits, int recipient) {
    if (traits.revives)
        return isFallenMember(fight, recipient);
    return fight.isStanding(recipient) || traits.changesAttack || traits.isTrial;
}

EffectOutcome affect(Fight& fight, const EffectUse& use) {
    const PlannedEffect& effect = use.effect;
    if (use.recipient == none || !isWithinReach(fight, effect.traits, use.recipient) ||
        fails(fight, effect.condition, use.context, use.strike, use.recipient))
        return EffectOutcome::Done;
    if ((effect.chance || effect.traits.appliesStatus) && !passesChance(fight, use))
        return EffectOutcome::Missed;
    return effect.action->apply(fight, use);
}

void affectSeveral(Fight& fight, const PlannedEffect& effect, const EffectContext& context, Strike& strike) {
    const double most = effect.count ? evaluate(fight, *effect.count, context, strike) : maxFighters;
    const bool skipsOther = effect.to == Recipient::OtherEnemies;
    const bool isForFallen = effect.to == Recipient::FallenAllies;
    const bool isForEnemies = effect.to != Recipient::Allies && !isForFallen;
    int reached = 0;
    for (int fighter = 0; fighter < fight.fighterCount() && reached + 1 <= most; ++fighter) {
        if ((isForFallen ? isFallenMember(fight, fighter) : fight.isStanding(fighter)) &&
            fight.areEnemies(context.owner, fighter) == isForEnemies && (!skipsOther || fighter != context.other))
            affect(fight, {effect, context, strike, fighter, ++reached + (skipsOther ? 1 : 0)});
    }
}

EffectOutcome runOnce(Fight& fight, const PlannedEffect& effect, const EffectContext& context, Strike& strike) {
    if (effect.sharesRolls && !fight.sharedRolls.isInScope(effect)) {
        const SharedRolls::Scope scope(fight.sharedRolls, {&effect, 1});
        return runOnce(fight, effect, context, strike);
    }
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
    case Recipient::FallenAllies:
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
        if (isOnTarget || effect.followsHits ? hasMissed && !effect.traits.isAttack : isFurtherTarget)
            continue;
        const EffectOutcome outcome = effect.times || effect.delay ? runRepeated(fight, effect, context, strike)
                                                                   : runOnce(fight, effect, context, strike);
        if (isOnTarget && effect.traits.isAttack)
            hasMissed = outcome == EffectOutcome::Missed;
        else if (effect.traits.isTrial)
            hasMissed = hasMissed || outcome == EffectOutcome::Missed;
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
