#include "model/fights/results/event_text.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"

namespace steelyard {
namespace {

EventWords wordsOf(const FightLog& log, const LoggedEvent& event) {
    const auto nameOf = [&log](int fighter) { return fighter == none ? QString() : log.fighters[fighter].name; };
    const QString amount = roundedText(event.amount);
    return {nameOf(event.actor),
            nameOf(event.target),
            event.subjectName,
            event.detail,
            event.detail.isEmpty() ? Tr::tr("health") : event.detail,
            amount,
            roundedText(event.before) + " → " + roundedText(event.after),
            event.subjectName + (event.amount > 1 ? " ×" + amount : QString())};
}

QString withDetail(const QString& text, const EventWords& words) {
    return words.detail.isEmpty() ? text : text + " (" + words.detail + u')';
}

QString lastingText(Clock clock, const LoggedEvent& event) {
    if (event.amount == 0)
        return {};
    return (clock == Clock::Turns ? Tr::tr(", turns: %1") : Tr::tr(", for %1 s")).arg(roundedText(event.amount));
}

QString useText(const LoggedEvent& event, const EventWords& words) {
    const QString what = withDetail(words.subject, words);
    const QString wait = event.amount > 0 ? Tr::tr(", landing in %1 s").arg(words.amount) : QString();
    if (event.actor == event.target)
        return Tr::tr("%1 uses %2").arg(words.actor, what) + wait;
    return Tr::tr("%1 uses %2 on %3").arg(words.actor, what, words.target) + wait;
}

QString layerText(const LoggedEvent& event, const EventWords& words) {
    const QString resist = event.amount == 0 ? QString() : Tr::tr(", resist %1").arg(words.amount);
    return words.subject + resist + ": " +
           (words.detail.isEmpty() ? Tr::tr("damage %1").arg(words.change) : words.detail + u' ' + words.change);
}

QString engineSentence(Clock clock, const LoggedEvent& event, const EventWords& words) {
    const auto& [actor, target, subject, detail, pool, amount, change, countedSubject] = words;
    const QString stacks = subject + " ×" + roundedText(event.after);
    switch (event.kind) {
    case EventKind::Order:
        return Tr::tr("The order is %1").arg(detail);
    case EventKind::Use:
        return useText(event, words);
    case EventKind::Aim:
        return Tr::tr("it goes for: %1").arg(detail);
    case EventKind::Defend:
        return Tr::tr("%1 defends with %2").arg(actor, subject);
    case EventKind::Trigger:
        return Tr::tr("%1: %2 triggers").arg(actor, subject);
    case EventKind::NoLuck:
        return Tr::tr("%1: %2 does not trigger").arg(actor, subject);
    case EventKind::PassedOver:
        return Tr::tr("%1: a condition of %2 does not hold").arg(actor, subject);
    case EventKind::Tick:
        return Tr::tr("%1 acts on %2").arg(subject, target);
    case EventKind::Stunned:
        return Tr::tr("%1 is stunned").arg(actor);
    case EventKind::Interrupted:
        return Tr::tr("%1 is interrupted, and %2 is lost").arg(target, subject);
    case EventKind::Idle:
        return Tr::tr("%1 has nothing that it can do").arg(actor);
    case EventKind::Pay:
        return detail.isEmpty() ? Tr::tr("%1: ammo %2").arg(subject, change)
                                : Tr::tr("%1 pays %2: %3 %4").arg(actor, amount, detail, change);
    case EventKind::Rule:
        return withDetail(actor + " → " + target, words) + ", " + subject;
    case EventKind::Miss:
        return Tr::tr("a miss");
    case EventKind::Block:
        return subject.isEmpty() ? Tr::tr("%1 blocks it").arg(target)
                                 : Tr::tr("%1 blocks it with %2").arg(target, subject);
    case EventKind::Raw:
        return (event.after != 0 ? Tr::tr("a critical hit, raw damage %1") : Tr::tr("raw damage %1"))
            .arg(withDetail(amount, words));
    case EventKind::Layer:
        return layerText(event, words);
    case EventKind::Drain:
        return Tr::tr("%1 takes %2: %3").arg(detail, amount, change);
    case EventKind::Damage:
        return Tr::tr("%1 takes %2: %3 %4").arg(target, amount, pool, change);
    case EventKind::Regenerate:
        return Tr::tr("%1, regeneration: %2 %3").arg(target, pool, change);
    case EventKind::StatusOn:
        return Tr::tr("%1 has %2").arg(target, event.after > 1 ? stacks : subject) + lastingText(clock, event);
    case EventKind::StatusOff:
        return event.after > 0 ? Tr::tr("%1 is down to %2").arg(target, stacks)
                               : Tr::tr("%1 no longer has %2").arg(target, subject);
    case EventKind::Equip:
        return Tr::tr("%1 equips %2 (%3)").arg(target, subject, detail) + lastingText(clock, event);
    case EventKind::Unequip:
        return Tr::tr("%1 puts away %2").arg(target, subject);
    case EventKind::Wear:
        return Tr::tr("%1: durability %2").arg(subject, change);
    case EventKind::Break:
        return Tr::tr("%1: %2 breaks").arg(target, subject);
    case EventKind::Gone:
        return Tr::tr("%1: %2 is gone").arg(target, subject);
    case EventKind::Disable:
        return Tr::tr("%1: %2 is disabled").arg(target, detail);
    case EventKind::Fall:
        return Tr::tr("%1 falls").arg(target);
    case EventKind::Refill:
        return Tr::tr("%1 would fall, and gets all its health back").arg(target);
    case EventKind::Surprise:
        return Tr::tr("%1 is surprised").arg(target);
    case EventKind::Weigh:
        return event.actor == event.target
                   ? Tr::tr("%1 weighs %2: %3").arg(actor, subject, roundedText(event.amount, 3))
                   : Tr::tr("%1 weighs %2 on %3: %4").arg(actor, subject, target, roundedText(event.amount, 3));
    case EventKind::Hindered:
        return Tr::tr("%1 loses its action to %2").arg(actor, subject);
    case EventKind::Misled:
        return Tr::tr("%2 is confused by %1, and turns on %3").arg(subject, actor, target);
    case EventKind::Lost:
        return Tr::tr("%1 can no longer use %2").arg(actor, subject);
    case EventKind::Effective:
        return Tr::tr("types multiply %1 by %2: %3").arg(detail, amount, change);
    case EventKind::NoEffect:
        return Tr::tr("%1 has no effect on %2").arg(subject, target);
    case EventKind::Resist:
        return (event.amount == 0 ? Tr::tr("%1 cannot get %2") : Tr::tr("%1 does not get %2")).arg(target, subject);
    case EventKind::Enter:
        return Tr::tr("%1 enters the fight").arg(target);
    case EventKind::Cover:
    case EventKind::Reflect:
    case EventKind::Counter:
    case EventKind::ExtraAction:
    case EventKind::Revive:
    case EventKind::Summon:
    case EventKind::Flee:
    case EventKind::Cancel:
    case EventKind::Adjust:
    case EventKind::Restore:
    case EventKind::Set:
    case EventKind::Reload:
    case EventKind::Gain:
        break; // Only effects note these.
    }
    return subject;
}

} // namespace

QString describeEvent(const FightLog& log, const LoggedEvent& event, Sentence own) {
    const EventWords words = wordsOf(log, event);
    QString text =
        own ? own(words) : engineSentence(log.fight.takesTurns() ? Clock::Turns : Clock::Seconds, event, words);
    if (!event.rolls.isEmpty())
        text += " [" + event.rolls.join("; ") + u']';
    QStringList steps;
    for (const auto& [name, value] : event.steps)
        steps << name + " = " + (value.isEmpty() ? Tr::tr("empty") : value.displayText());
    if (steps.isEmpty())
        return text;
    return event.kind == EventKind::Rule ? text + ": " + steps.join(", ") : text + " (" + steps.join(", ") + u')';
}

} // namespace steelyard
