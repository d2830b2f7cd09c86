#include "model/combat/event_text.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"

namespace steelyard {
namespace {

class EventWriter {
public:
    EventWriter(const FightLog& log, const LoggedEvent& event)
        : m_log(log),
          m_event(event),
          m_actor(nameOf(event.actor)),
          m_target(nameOf(event.target)),
          m_subject(event.subjectName),
          m_detail(event.detail),
          m_amount(roundedText(event.amount)),
          m_change(roundedText(event.before) + " → " + roundedText(event.after)) {}

    QString sentence() const {
        if (m_event.kind <= EventKind::Pay)
            return action();
        return m_event.kind <= EventKind::Set ? strike() : change();
    }

private:
    QString nameOf(int fighter) const { return fighter == none ? QString() : m_log.fighters[fighter].name; }
    QString lasting() const {
        if (m_event.amount == 0)
            return {};
        return m_log.fight.clock == Clock::Turns ? Tr::tr(", turns: %1").arg(m_amount)
                                                 : Tr::tr(", for %1 s").arg(m_amount);
    }

    QString action() const {
        switch (m_event.kind) {
        case EventKind::Order:
            return Tr::tr("The order is %1").arg(m_detail);
        case EventKind::Aim:
            return Tr::tr("it goes for: %1").arg(m_detail);
        case EventKind::Use: {
            const QString what = m_detail.isEmpty() ? m_subject : m_subject + " (" + m_detail + u')';
            const QString wait = m_event.amount > 0 ? Tr::tr(", landing in %1 s").arg(m_amount) : QString();
            return (m_event.actor == m_event.target ? Tr::tr("%1 uses %2").arg(m_actor, what)
                                                    : Tr::tr("%1 uses %2 on %3").arg(m_actor, what, m_target)) +
                   wait;
        }
        case EventKind::Defend:
            return Tr::tr("%1 defends with %2").arg(m_actor, m_subject);
        case EventKind::Trigger:
            return Tr::tr("%1: %2 triggers").arg(m_actor, m_subject);
        case EventKind::NoLuck:
            return Tr::tr("%1: %2 does not trigger").arg(m_actor, m_subject);
        case EventKind::PassedOver:
            return Tr::tr("%1: a condition of %2 does not hold").arg(m_actor, m_subject);
        case EventKind::Tick:
            return Tr::tr("%1 acts on %2").arg(m_subject, m_target);
        case EventKind::Stunned:
            return Tr::tr("%1 is stunned").arg(m_actor);
        case EventKind::Interrupted:
            return Tr::tr("%1 is interrupted, and %2 is lost").arg(m_target, m_subject);
        case EventKind::Idle:
            return Tr::tr("%1 has nothing that it can do").arg(m_actor);
        default:
            return m_detail.isEmpty() ? Tr::tr("%1: ammo %2").arg(m_subject, m_change)
                                      : Tr::tr("%1 pays %2: %3 %4").arg(m_actor, m_amount, m_detail, m_change);
        }
    }

    QString strike() const {
        const QString typed = m_detail.isEmpty() ? m_amount : m_amount + " (" + m_detail + u')';
        const QString pool = m_detail.isEmpty() ? Tr::tr("health") : m_detail;
        switch (m_event.kind) {
        case EventKind::Rule:
            return m_actor + " → " + m_target + (m_detail.isEmpty() ? "" : " (" + m_detail + u')') + ", " + m_subject;
        case EventKind::Miss:
            return Tr::tr("a miss");
        case EventKind::Block:
            return m_subject.isEmpty() ? Tr::tr("%1 blocks it").arg(m_target)
                                       : Tr::tr("%1 blocks it with %2").arg(m_target, m_subject);
        case EventKind::Cancel:
            return Tr::tr("%1 cancels the attack on %2").arg(m_subject, m_target);
        case EventKind::Raw:
            return m_event.after != 0 ? Tr::tr("a critical hit, raw damage %1").arg(typed)
                                      : Tr::tr("raw damage %1").arg(typed);
        case EventKind::Adjust:
            return m_detail.isEmpty() ? Tr::tr("damage %1").arg(m_change) : m_detail + u' ' + m_change;
        case EventKind::Layer:
            return m_subject + (m_event.amount == 0 ? QString() : Tr::tr(", resist %1").arg(m_amount)) + ": " +
                   (m_detail.isEmpty() ? Tr::tr("damage %1").arg(m_change) : m_detail + u' ' + m_change);
        case EventKind::Drain:
            return Tr::tr("%1 takes %2: %3").arg(m_detail, m_amount, m_change);
        case EventKind::Damage:
            return Tr::tr("%1 takes %2: %3 %4").arg(m_target, m_amount, pool, m_change);
        case EventKind::Restore:
            return Tr::tr("%1 regains %2: %3 %4").arg(m_target, m_amount, pool, m_change);
        case EventKind::Regenerate:
            return Tr::tr("%1, regeneration: %2 %3").arg(m_target, pool, m_change);
        default:
            return m_target + ": " + pool + u' ' + m_change;
        }
    }

    QString change() const {
        const QString stacked = m_subject + (m_event.after > 1 ? " ×" + roundedText(m_event.after) : QString());
        switch (m_event.kind) {
        case EventKind::StatusOn:
            return Tr::tr("%1 has %2").arg(m_target, stacked) + lasting();
        case EventKind::StatusOff:
            return m_event.after > 0
                       ? Tr::tr("%1 is down to %2").arg(m_target, m_subject + " ×" + roundedText(m_event.after))
                       : Tr::tr("%1 no longer has %2").arg(m_target, m_subject);
        case EventKind::Reload:
            return Tr::tr("%1: ammo %2, with %3 in stock").arg(m_subject, m_change, m_amount);
        case EventKind::Equip:
            return Tr::tr("%1 equips %2 (%3)").arg(m_target, m_subject, m_detail) + lasting();
        case EventKind::Unequip:
            return Tr::tr("%1 puts away %2").arg(m_target, m_subject);
        case EventKind::Gain:
            return Tr::tr("%1 gets %2").arg(m_target, m_subject + (m_event.amount > 1 ? " ×" + m_amount : QString()));
        case EventKind::Wear:
            return Tr::tr("%1: durability %2").arg(m_subject, m_change);
        case EventKind::Break:
            return Tr::tr("%1: %2 breaks").arg(m_target, m_subject);
        case EventKind::Gone:
            return Tr::tr("%1: %2 is gone").arg(m_target, m_subject);
        case EventKind::Disable:
            return Tr::tr("%1: %2 is disabled").arg(m_target, m_detail);
        case EventKind::Fall:
            return Tr::tr("%1 falls").arg(m_target);
        default:
            return Tr::tr("%1 would fall, and gets all its health back").arg(m_target);
        }
    }

    const FightLog& m_log;
    const LoggedEvent& m_event;
    QString m_actor;
    QString m_target;
    QString m_subject;
    QString m_detail;
    QString m_amount;
    QString m_change;
};

} // namespace

QString describeEvent(const FightLog& log, const LoggedEvent& event) {
    QString text = EventWriter(log, event).sentence();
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
