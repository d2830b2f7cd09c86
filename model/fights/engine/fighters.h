// Going through fighters, and getting from what is kept of a fighter or a choice to the thing itself.
#pragma once

#include "model/fights/engine/call_out.h"
#include <ranges>

namespace steelyard {

// Each of these three tells by a fighter's number whether it is meant.

inline bool anyone(int /*fighter*/) {
    return true;
}

template <typename F>
auto alliesOf(const F& fight, Who<F> fighter) {
    const PlannedSide& side = fight.plan().sides[fight.sideOf(fighter)];
    return [first = side.first, end = side.end](int other) { return other >= first && other < end; };
}

template <typename F>
auto enemiesOf(const F& fight, Who<F> fighter) {
    return std::not_fn(alliesOf(fight, fighter));
}

template <typename F, typename IsAmong, typename Body>
Q_ALWAYS_INLINE void forEachFighter(const F& fight, const IsAmong& isAmong, const Body& body) {
    fight.forEachWhile(isAmong, [] { return Flag<F>(true); }, body);
}

/// What `ask` says of a fighter who is known by its number.
template <typename F, typename IsAmong, typename Ask>
Q_ALWAYS_INLINE auto askOf(const F& fight, const Whole<F>& fighter, const IsAmong& isAmong, const Ask& ask) {
    using Answer = flat::PlainOf<std::invoke_result_t<Ask, Who<F>>>;
    Var<F, Answer> answer = Answer();
    fight.withFighter(fighter, isAmong, [&](Who<F> it) { answer = ask(it); });
    return flat::valueOf(answer);
}

/// For withCase(): `none` is no position.
inline auto positionsIn(const auto& list) {
    return [&list] { return std::views::iota(0, static_cast<int>(list.size())); };
}

/// Whom an action may have for its target. Code is written for no others.
template <typename F>
auto targetsOf(const F& fight, Who<F> fighter, const ChosenAction<F>& chosen) {
    return [&fight, fighter, &chosen](int other) {
        const Fighter& it = fight.plan().fighters[other];
        const Targeting targeting = chosen.action->targeting;
        if (chosen.course == AttackCourse::Astray)
            return it.side == fight.sideOf(fighter);
        if (aimsAtEnemy(targeting))
            return it.side != fight.sideOf(fighter) ||
                   (chosen.action->mayBeWasted && it.group == fight.groupOf(fighter));
        const bool isReaction = chosen.action->number >= std::ssize(fight.typeOf(fighter).actions);
        return isReaction ||
               (targeting == Targeting::Self ? it.group == fight.groupOf(fighter) : it.side == fight.sideOf(fighter));
    };
}

/// Calls `body` with the action, but not yet its target. It must be one that `mayBe` lets through.
template <typename F, typename Body, typename MayBe = bool (*)(const PlannedAction&)>
Q_ALWAYS_INLINE void withAction(
    const F& fight, Who<F> fighter, const Choice<F>& choice, const Body& body,
    const MayBe& mayBe = [](const PlannedAction& /*action*/) { return true; }) {
    const FighterType& type = fight.typeOf(fighter);
    const auto numbers = [&] {
        return std::views::iota(0, static_cast<int>(type.actions.size() + type.reactions.size())) |
               std::views::filter([&](int number) { return mayBe(type.actionNumbered(number)); });
    };
    const auto courses = [&] {
        return type.hindrances.empty() ? std::vector{AttackCourse::Intended}
                                       : std::vector{AttackCourse::Intended, AttackCourse::Astray};
    };
    withCase(choice.action, numbers, [&](int number) {
        const PlannedAction& action = type.actionNumbered(number);
        withCase(
            choice.weapon, [&action] { return action.weapons; },
            [&](int weapon) {
                withCase(choice.course, courses,
                         [&](AttackCourse course) { body(ChosenAction<F>{&action, none, weapon, course}); });
            });
    });
}

template <typename F, typename Body>
Q_ALWAYS_INLINE void withTarget(const F& fight, Who<F> fighter, const ChosenAction<F>& chosen, const Whole<F>& target,
                                const Body& body) {
    fight.withFighter(target, targetsOf(fight, fighter, chosen),
                      [&](Who<F> it) { body(ChosenAction<F>{chosen.action, it, chosen.weapon, chosen.course}); });
}

/// Both of those.
template <typename F, typename Body>
Q_ALWAYS_INLINE void withChoice(const F& fight, Who<F> fighter, const Choice<F>& choice, const Body& body) {
    withAction(fight, fighter, choice,
               [&](const ChosenAction<F>& chosen) { withTarget(fight, fighter, chosen, choice.target, body); });
}

/// The same for a defence, whose target is the attacker. With none chosen it does nothing.
template <typename F, typename Body>
Q_ALWAYS_INLINE void withDefence(const F& fight, const Strike<F>& strike, const Choice<F>& choice, const Body& body) {
    const FighterType& type = fight.typeOf(strike.defender);
    when(choice.action != none, [&] {
        withCase(
            choice.action, [&type] { return type.defences | std::views::transform(&PlannedAction::number); },
            [&](int number) {
                const PlannedAction& action = type.actionNumbered(number);
                withCase(
                    choice.weapon, [&action] { return action.weapons; },
                    [&](int weapon) { body(ChosenAction<F>{&action, strike.attacker, weapon}); });
            });
    });
}

template <typename F>
auto mayHaveApplied(const F& fight, const PlannedStatus& status) {
    return [&](int fighter) { return positionOf(status.appliers, fight.plan().fighters[fighter].type) != none; };
}

} // namespace steelyard
