#include "model/fights/engine/effects.h"

#include "model/base/tr.h"
#include "model/fights/engine/rules.h"
#include "model/fights/engine/targets.h"
#include "model/fights/engine/timers.h"

namespace steelyard {
namespace {

template <typename F>
using Outcome = ValueIn<F, EffectOutcome>;

QString failedEffectSentence(const EventWords& words) {
    return Tr::tr("an effect of %1 on %2 does not happen").arg(words.subject, words.target);
}

/// The effect's chance and the recipient's resistance make one roll.
template <typename F>
Flag<F> passesChance(F& fight, const EffectUse<F>& use) {
    const PlannedEffect& effect = use.effect;
    if (!effect.chance && !effect.traits.appliesStatus)
        return true;
    const Number<F> likelihood =
        effect.traits.appliesStatus ? effect.action->rulesFor(fight).likelihood(fight, use) : 1;
    const Number<F> chance = chosenBy(
        likelihood > 0.0 && effect.chance.has_value(), [&] { return evaluate(fight, *effect.chance, use); }, 1.0);
    const Flag<F> passes = comesUp(fight, use.context.owner, rolls::effect, chance * likelihood);
    if (effect.traits.appliesStatus)
        fight.noteIf(!passes, {EventKind::Resist, use.context.striker, use.recipient, effect.action->appliedStatus(),
                               Subject::None, likelihood});
    else
        fight.noteIf(!passes, {.kind = EventKind::NoLuck,
                               .actor = use.context.owner,
                               .target = use.recipient,
                               .subject = use.context.credit,
                               .sentence = &failedEffectSentence});
    return passes;
}

template <typename F>
Flag<F> isWithinReach(const F& fight, const EffectTraits& traits, Who<F> recipient) {
    if (traits.revives)
        return isFallenMember(fight, recipient);
    return fight.isStanding(recipient) || traits.changesAttack || traits.isTrial;
}

template <typename F>
Outcome<F> affect(F& fight, const EffectUse<F>& use) {
    const PlannedEffect& effect = use.effect;
    Var<F, EffectOutcome> outcome = EffectOutcome::Done;
    when(isWithinReach(fight, effect.traits, use.recipient), [&] {
        when(!fails(fight, effect.condition, use.context, use.strike, use.recipient), [&] {
            outcome = chosenBy(
                passesChance(fight, use), [&] { return effect.action->rulesFor(fight).apply(fight, use); },
                EffectOutcome::Missed);
        });
    });
    return outcome;
}

template <typename F>
void affectSeveral(F& fight, const PlannedEffect& effect, const EffectContext<F>& context, Strike<F>& strike) {
    const Number<F> most = effect.count ? evaluate(fight, *effect.count, context, strike) : maxFighters;
    const bool skipsOther = effect.to == Recipient::OtherEnemies;
    const bool isForFallen = effect.to == Recipient::FallenAllies;
    const bool isForAllies = effect.to == Recipient::Allies || isForFallen;
    const auto isOnSide = [isAlly = alliesOf(fight, context.owner), isForAllies](int it) {
        return isAlly(it) == isForAllies;
    };
    Var<F, double> reached = 0;
    fight.forEachWhile(
        isOnSide, [&] { return reached + 1.0 <= most || !effect.count; },
        [&](Who<F> fighter) {
            const Flag<F> fits = isForFallen ? isFallenMember(fight, fighter) : fight.isStanding(fighter);
            when(fits && (fighter != context.other || !skipsOther), [&] {
                reached += 1.0;
                affect<F>(fight, {effect, context, strike, fighter, reached + (skipsOther ? 1.0 : 0.0)});
            });
        });
}

template <typename F>
Outcome<F> reachRecipients(F& fight, const PlannedEffect& effect, const EffectContext<F>& context, Strike<F>& strike) {
    fight.countStep(context.credit);
    Var<F, EffectOutcome> outcome = EffectOutcome::Done;
    const auto reach = [&](Who<F> recipient) {
        outcome = affect<F>(fight, {effect, context, strike, recipient, strike[inStrike::number]});
    };
    const auto reachIfAny = [&](const Whole<F>& recipient, const auto& isAmong) {
        when(recipient != none, [&] { fight.withFighter(recipient, isAmong, reach); });
    };
    switch (effect.to) {
    case Recipient::Target:
        reach(context.other);
        break;
    case Recipient::Self:
        reach(context.owner);
        break;
    case Recipient::Source:
        reachIfAny(context.source, anyone);
        break;
    case Recipient::RandomEnemy:
        reachIfAny(pickFighter(fight, context.owner, Targeting::RandomEnemy), enemiesOf(fight, context.owner));
        break;
    case Recipient::WeakestAlly:
        reachIfAny(pickFighter(fight, context.owner, Targeting::WeakestAlly), alliesOf(fight, context.owner));
        break;
    case Recipient::OtherEnemies:
    case Recipient::Enemies:
    case Recipient::Allies:
    case Recipient::FallenAllies:
        affectSeveral(fight, effect, context, strike);
        break;
    }
    return outcome;
}

template <typename F>
Outcome<F> runOnce(F& fight, const PlannedEffect& effect, const EffectContext<F>& context, Strike<F>& strike) {
    if (!effect.sharesRolls)
        return reachRecipients(fight, effect, context, strike);
    const auto withSharedRolls = [&effect](Fight& own, const EffectContext<Fight>& same, Strike<Fight>& cause) {
        std::optional<SharedRolls::Scope> scope;
        if (!own.sharedRolls.isInScope(effect))
            scope.emplace(own.sharedRolls, std::span(&effect, 1));
        return reachRecipients(own, effect, same, cause);
    };
    return callDirectly(fight, withSharedRolls, context, strike);
}

void delay(Fight& fight, const DelayedEffect& delayed, const Strike<Fight>& strike) {
    if (fight.delayed.effects.size() == maxDelayedEffects) {
        fight.stopAtLimit(Tr::tr("more than %1 delayed effects are waiting, the last of them from %2")
                              .arg(QString::number(maxDelayedEffects), fight.plan()[delayed.context.credit].name));
    }
    fight.delayed.effects.push_back(delayed);
    fight.delayed.strikes.insert(fight.delayed.strikes.end(), strike.values.begin(), strike.values.end());
    Ticks& next = fight.stateOf(delayed.context.owner).nextDelayed;
    next = std::min(next, delayed.due);
    setTimer(fight, delayed.context.owner, delayed.due);
}

/// An attack that is repeated has missed only if all that were made at once have.
template <typename F>
Outcome<F> runRepeated(F& fight, const PlannedEffect& effect, const EffectContext<F>& context, Strike<F>& strike) {
    const auto spanOf = [&](const std::optional<Rule>& rule) -> Time<F> {
        return rule ? greater(Ticks(), ticksFromSeconds(evaluate(fight, *rule, context, strike))) : Ticks();
    };
    const Whole<F> times =
        effect.times ? convert<int>(clamped(evaluate(fight, *effect.times, context, strike), 0.0, 1e9)) : 1;
    const Time<F> firstWait = spanOf(effect.delay);
    const Time<F> every = spanOf(effect.every);
    const Whole<F> atOnce = either(firstWait > Ticks(), 0, either(every > Ticks(), lesser(times, 1), times));
    Var<F, bool> hasHit = atOnce == 0;
    countUp<F>(0, atOnce, [&](const Whole<F>& /*time*/) {
        fight.checkStepsIfDue();
        when(runOnce(fight, effect, context, strike) == EffectOutcome::Done, [&] { hasHit = true; });
    });
    when(times > atOnce, [&] {
        const auto putOff = [&effect](Fight& own, const EffectContext<Fight>& same, const Strike<Fight>& cause,
                                      Ticks due, Ticks period,
                                      int left) { delay(own, {&effect, same, due, period, left}, cause); };
        callDirectly(fight, putOff, context, std::as_const(strike),
                     fight.now(context.owner) + either(atOnce > 0, every, firstWait), every, times - atOnce);
    });
    return either(hasHit, EffectOutcome::Done, EffectOutcome::Missed);
}

template <typename F>
void runList(F& fight, const std::vector<PlannedEffect>& effects, const EffectContext<F>& context, Strike<F>& strike) {
    // An ability with several targets runs its list for each, but what it does to others happens only once.
    const Flag<F> isFurtherTarget =
        strike[inStrike::number] > 1.0 && context.ability != Subject::None && isNobody(strike.attacker);
    Var<F, bool> hasMissed = false;
    for (const PlannedEffect& effect : effects) {
        const bool isOnTarget = effect.to == Recipient::Target;
        const Flag<F> isPassedOver =
            isOnTarget || effect.followsHits ? hasMissed && !effect.traits.isAttack : isFurtherTarget;
        when(!isPassedOver, [&] {
            const Outcome<F> outcome = effect.times || effect.delay ? runRepeated(fight, effect, context, strike)
                                                                    : runOnce(fight, effect, context, strike);
            if (isOnTarget && effect.traits.isAttack)
                hasMissed = outcome == EffectOutcome::Missed;
            else if (effect.traits.isTrial)
                hasMissed = hasMissed || outcome == EffectOutcome::Missed;
        });
    }
}

} // namespace

template <typename F>
void runEffects(F& fight, const std::vector<PlannedEffect>& effects, const EffectContext<F>& context,
                Strike<F>& strike) {
    if constexpr (isStaged<F>) {
        if (fight.isTooDeep()) {
            const auto byEngine = [&effects](Fight& own, const EffectContext<Fight>& same, Strike<Fight>& cause) {
                runEffects(own, effects, same, cause);
            };
            callDirectly(fight, byEngine, context, strike);
            return;
        }
    }
    fight.nested(context.credit, [&] { runList(fight, effects, context, strike); });
}

void runDelayedEffects(Fight& fight, int fighter, Ticks due) {
    auto& [effects, strikes] = fight.delayed;
    const auto size = std::ssize(fight.plan().blankStrike);
    for (std::ptrdiff_t index = 0; index < std::ssize(effects) && !fight.isOver();) {
        DelayedEffect& waiting = effects[index];
        if (waiting.context.owner != fighter || waiting.due > due) {
            ++index;
            continue;
        }
        const DelayedEffect delayed = waiting;
        const auto stored = strikes.begin() + index * size;
        Strike strike(fight);
        std::copy_n(stored, size, strike.values.begin());
        waiting.due += waiting.every;
        if (--waiting.timesLeft == 0) {
            effects.erase(effects.begin() + index);
            strikes.erase(stored, stored + size);
        }
        fight.note({EventKind::Tick, fighter, delayed.context.other, delayed.context.credit});
        fight.nested(delayed.context.credit, [&] { runOnce(fight, *delayed.effect, delayed.context, strike); });
    }
    findNextDelayed(fight, fighter);
}

void findNextDelayed(Fight& fight, int fighter) {
    Ticks& next = fight.stateOf(fighter).nextDelayed = never;
    for (const DelayedEffect& delayed : fight.delayed.effects) {
        if (delayed.context.owner == fighter)
            next = std::min(next, delayed.due);
    }
}

FOR_BOTH_FIGHTS(runEffects);

} // namespace steelyard
