#pragma once

#include "model/game/shared_fields.h"

namespace steelyard {

/// Why a list of effects runs.
enum class EffectCause {
    Action,
    Defence,
    Tick,        ///< The other party is whoever applied the status.
    OwnAttack,   ///< A trigger, while its owner attacks.
    EnemyAttack, ///< A trigger, while its owner is attacked.
    AllyAttack,  ///< A trigger, while an ally of its owner is aimed at. The other party is that ally.
    Clock,       ///< A trigger with no attack under way.
};

constexpr EffectCause causeOf(TriggerEvent event) {
    using enum TriggerEvent;
    switch (event) {
    case Hit:
    case Crit:
    case Miss:
    case Kill:
    case Attacking:
    case Outgoing:
    case TargetChanged:
    case ItemEmptied:
        return EffectCause::OwnAttack;
    case Attacked:
    case Incoming:
    case Lethal:
    case Damaged:
    case Blocked:
    case Targeted:
    case Aided:
        return EffectCause::EnemyAttack;
    case AllyTargeted:
        return EffectCause::AllyAttack;
    case FightStart:
    case TurnStart:
    case TurnEnd:
    case RoundStart:
    case RoundEnd:
        break;
    }
    return EffectCause::Clock;
}

/// Whether the attack can still be adjusted or cancelled.
constexpr bool comesBeforeLanding(TriggerEvent event) {
    using enum TriggerEvent;
    return event == Attacking || event == Outgoing || event == Attacked || event == Incoming || event == Lethal;
}

/// Whether a whole ability can still be cancelled, or turned on someone else.
constexpr bool comesBeforeReaching(TriggerEvent event) {
    return event == TriggerEvent::Targeted || event == TriggerEvent::AllyTargeted || event == TriggerEvent::Aided;
}

} // namespace steelyard
