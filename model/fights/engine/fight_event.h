#pragma once

#include "model/fights/plan/frames.h"

#include <QString>

namespace steelyard {

class Fight;

enum class EventKind {
    Order, ///< The turn order has been rolled.
    Use,
    Aim, ///< Chance has picked the body part.
    Defend,
    Trigger,
    NoLuck,     ///< A trigger's chance did not come up.
    PassedOver, ///< A condition in which chance has a say did not hold.
    Tick,
    Stunned,
    Interrupted,
    Idle,
    Pay,
    Rule, ///< An attack's rule, or a defence's, has run.
    Miss,
    Block,
    Cancel,
    Raw, ///< One typed amount of a hit, before triggers and layers.
    Adjust,
    Layer,
    Drain,
    Damage,
    Restore,
    Regenerate,
    Set,
    StatusOn,
    StatusOff,
    Reload,
    Equip,
    Unequip,
    Gain,
    Wear,
    Break,
    Gone,
    Disable,
    Fall,
    Surprise,
    Weigh, ///< What one of its options is worth to a fighter who is choosing.
    Hindered,
    Misled,
    Lost, ///< An action that was chosen ahead can no longer be taken.
    Effective,
    NoEffect,
    Resist,
    Cover,
    Reflect,
    Counter,
    ExtraAction,
    Enter,
    Revive,
    Summon,
    Flee,
    Refill,
};

/// An event's members in words, for its line in a log.
struct EventWords {
    QString actor;
    QString target;
    QString subject;
    QString detail;
    QString pool; ///< The detail, or "health" if there is none.
    QString amount;
    QString change;         ///< "20 → 12".
    QString countedSubject; ///< The subject, with "×3" if the amount is above 1.
};
using Sentence = QString (*)(const EventWords&);

/// One thing that happens in a fight. Each kind uses the members that it needs.
struct FightEvent {
    EventKind kind = EventKind::Use;
    int actor = none;
    int target = none;
    Subject subject{}; ///< The ability, trigger, status, layer or item at work.
    Subject detail{};  ///< The pool, part, damage type or variable that it concerns.
    double amount = 0;
    double before = 0;
    double after = 0;
    const Machine* machine = nullptr; ///< Holds the steps of the formula behind it.
    Sentence sentence = nullptr;      ///< An effect words its own events. The engine's are in event_text.cpp.
};

class FightObserver {
public:
    virtual ~FightObserver() = default;
    virtual void onEvent(const Fight& fight, const FightEvent& event) = 0;
    /// One of the plan's programs is about to run.
    virtual void onProgram(int /*program*/) {}
};

} // namespace steelyard
