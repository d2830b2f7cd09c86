#include "model/fights/solve/packed_state.h"

#include "model/fights/engine/effects.h"
#include "model/fights/engine/presence.h"
#include "model/fights/engine/run.h"
#include "model/fights/engine/timers.h"

#include <bit>
#include <cstring>

namespace steelyard {

namespace {

/// Four small numbers in a word.
StateWord packed(int a, int b, int c, int d) {
    return std::bit_cast<StateWord>(std::array{static_cast<std::int16_t>(a), static_cast<std::int16_t>(b),
                                               static_cast<std::int16_t>(c), static_cast<std::int16_t>(d)});
}

std::array<std::int16_t, 4> unpacked(StateWord word) {
    return std::bit_cast<std::array<std::int16_t, 4>>(word);
}

constexpr std::size_t wordsFor(std::size_t bytes) {
    return (bytes + sizeof(StateWord) - 1) / sizeof(StateWord);
}

template <typename T>
constexpr std::size_t wordsOf = wordsFor(sizeof(T));

/// For what has no padding that could differ between equal values.
template <typename T>
void put(StateWord*& out, const T* first, std::size_t count) {
    if (count > 0) {
        out[(count * sizeof(T) - 1) / sizeof(StateWord)] = 0;
        std::memcpy(out, first, count * sizeof(T));
    }
    out += wordsFor(count * sizeof(T));
}

template <typename T>
void take(const StateWord*& in, T* first, std::size_t count) {
    if (count > 0)
        std::memcpy(static_cast<void*>(first), in, count * sizeof(T));
    in += wordsFor(count * sizeof(T));
}

void putTime(StateWord*& out, Ticks time) {
    *out++ = static_cast<StateWord>(time.count());
}

Ticks takeTime(const StateWord*& in) {
    return Ticks(static_cast<Ticks::rep>(*in++));
}

/// What is past is all the same, and what never comes stays so.
Ticks fromNow(Ticks time, Ticks now) {
    return time >= never ? never : std::max(time - now, Ticks());
}

void packFighter(Fight& fight, int fighter, StateWord*& out) {
    const FighterState<Fight>& self = fight.stateOf(fighter);
    const FighterType& type = fight.typeOf(fighter);
    const Ticks time = fight.now(fighter);
    const bool isBusy = self.isStanding() && self.finishes != never;
    const bool isTimed = fight.plan().clock == Clock::Seconds;
    if (self.isStanding())
        tallyTimes(fight, fighter, Ticks());
    *out++ =
        packed(int{self.isSurprised} | int{self.isIdle} << 1 | int{self.isIdle && self.isWaiting} << 2 |
                   int{self.isStanding() && self.hasLanded} << 3 |
                   int{isBusy && self.doing.course == AttackCourse::Astray} << 4 | convert<int>(self.presence) << 5,
               self.stuns, self.taunts, fight.order()[fighter]);
    *out++ = packed(either(self.isStanding(), self.target, none), either(isTimed, self.burst, 0),
                    either(isBusy, self.doing.target, none), either(isBusy, self.doing.weapon, none));
    put(out, fight.frameOf(fighter).data(), type.frame.size());
    putTime(out, fromNow(self.timer, time));
    putTime(out, fromNow(self.beat, time));
    if (isTimed) {
        *out++ = packed(either(isBusy, self.doing.action, none), 0, 0, 0);
        putTime(out, isBusy ? fromNow(self.finishes, time) : never);
        putTime(out, self.isStanding() ? fromNow(self.acts, time) : never);
    }
    for (int status = 0; status < std::ssize(type.statuses); ++status) {
        const StatusState<Fight> held = self.isStanding() && fight.frameOf(fighter)[type.statuses[status].at] > 0
                                            ? fight.statusOf(fighter, status)
                                            : StatusState<Fight>{fighter};
        *out++ = packed(held.source, 0, 0, 0);
        for (const Ticks span : {fromNow(held.ends, time), held.duration, fromNow(held.nextTick, time), held.period})
            putTime(out, span);
    }
    // The gauges are in the frame already.
    for (int item = 0; item < std::ssize(type.items); ++item) {
        const ItemState<Fight>& held = fight.itemOf(fighter, item);
        *out++ = convert<StateWord>(held.where);
        put(out, &held.timeLeft, 1);
        putTime(out, fromNow(held.ends, time));
    }
    for (int timer = 0; timer < type.cooldownTimers; ++timer)
        putTime(out, fromNow(fight.cooldownOf(fighter, timer), time));
}

void unpackFighter(Fight& fight, int fighter, const StateWord*& in) {
    const FighterType& type = fight.typeOf(fighter);
    const auto [flags, stuns, taunts, ranked] = unpacked(*in++);
    const auto [target, burst, aimedAt, weapon] = unpacked(*in++);
    FighterState<Fight>& self = fight.stateOf(fighter);
    take(in, fight.frameOf(fighter).data(), type.frame.size());
    // Field by field, because a whole state built on the stack and then copied stalls the processor.
    self.presence = static_cast<Presence>(flags >> 5);
    self.isSurprised = (flags & 1) != 0;
    self.isIdle = (flags & 2) != 0;
    self.isWaiting = (flags & 4) != 0;
    self.hasLanded = (flags & 8) != 0;
    self.isInTurn = false;
    self.stuns = stuns;
    self.taunts = taunts;
    self.target = target;
    self.burst = burst;
    self.hitsTaken = 0;
    self.firstFelledBy = notFelled;
    self.clock = self.since = Ticks();
    self.timer = takeTime(in);
    self.beat = takeTime(in);
    if (fight.plan().clock == Clock::Seconds) {
        self.doing = {unpacked(*in++)[0], aimedAt, weapon,
                      (flags & 16) != 0 ? AttackCourse::Astray : AttackCourse::Intended};
        self.finishes = takeTime(in);
        self.acts = takeTime(in);
    }
    fight.order().set(fighter, ranked);
    fight.stateOf(ranked).rank = fight.stateOf(ranked).usualRank = fighter;
    if (SideState<Fight>& side = fight.sideState(fight.sideOf(fighter)); self.isStanding() || self.isInReserve()) {
        fight.state().sidesLeft += side.standing + side.inReserve == 0 ? 1 : 0;
        ++(self.isStanding() ? side.standing : side.inReserve);
    }
    for (int status = 0; status < std::ssize(type.statuses); ++status)
        fight.statusOf(fighter, status) = {unpacked(*in++)[0], Ticks(),      takeTime(in),
                                           takeTime(in),       takeTime(in), takeTime(in)};
    for (int item = 0; item < std::ssize(type.items); ++item) {
        ItemState<Fight>& held = fight.itemOf(fighter, item);
        held.where = static_cast<ItemPlace>(*in++);
        take(in, &held.timeLeft, 1);
        held.ends = takeTime(in);
    }
    for (int timer = 0; timer < type.cooldownTimers; ++timer)
        fight.cooldownOf(fighter, timer) = takeTime(in);
}

bool hasChoicesToPack(const FightPlan& plan) {
    return plan.firstStep < 0 || plan.hasExtraActions;
}

void packChoices(Fight& fight, StateWord*& out) {
    for (int fighter = 0; fighter < fight.fighterCount(); ++fighter) {
        const FighterState<Fight>& self = fight.stateOf(fighter);
        *out++ = packed(self.usualRank, self.extraActions, self.choicesLeft, 0);
        for (int index = 0; index < self.choicesLeft; ++index) {
            const Choice<Fight>& chosen = fight.choiceOf(fighter, index);
            *out++ = chosen.action == none ? packed(none, none, none, 0)
                                           : packed(chosen.action, chosen.target, chosen.weapon, 0);
        }
    }
}

void unpackChoices(Fight& fight, const StateWord*& in) {
    for (int fighter = 0; fighter < fight.fighterCount(); ++fighter) {
        FighterState<Fight>& self = fight.stateOf(fighter);
        const auto [usualRank, extraActions, choicesLeft, unused] = unpacked(*in++);
        self.usualRank = usualRank;
        self.extraActions = extraActions;
        self.choicesLeft = choicesLeft;
        for (int index = 0; index < choicesLeft; ++index) {
            const std::array<std::int16_t, 4> numbers = unpacked(*in++);
            fight.choiceOf(fighter, index) = {numbers[0], numbers[1], numbers[2]};
        }
    }
}

} // namespace

void packState(Fight& fight, std::vector<StateWord>& words) {
    const FightState<Fight>& state = fight.state();
    const auto& [delayed, strikes] = fight.delayed;
    // No part takes more words than it has cells.
    words.resize(fight.layout().luck + delayed.size() * (wordsOf<EffectContext<Fight>> + 4) + strikes.size());
    StateWord* out = words.data();
    *out++ = packed(state.turn, state.mayChange ? 1 : 0, state.taunters, static_cast<int>(delayed.size()));
    putTime(out, fight.plan().readsClock ? state.epoch + state.time : Ticks());
    putTime(out, fight.plan().clock == Clock::Seconds ? state.time - state.quietSince : Ticks());
    for (int fighter = 0; fighter < fight.fighterCount(); ++fighter)
        packFighter(fight, fighter, out);
    if (hasChoicesToPack(fight.plan()))
        packChoices(fight, out);
    for (const DelayedEffect& waiting : delayed) {
        put(out, &waiting.context, 1);
        *out++ = std::bit_cast<std::uintptr_t>(waiting.effect);
        putTime(out, fromNow(waiting.due, fight.now(waiting.context.owner)));
        putTime(out, waiting.every);
        *out++ = static_cast<StateWord>(waiting.timesLeft);
    }
    put(out, strikes.data(), strikes.size());
    words.resize(out - words.data());
}

void unpackState(Fight& fight, const StateWord* in) {
    FightState<Fight>& state = fight.state();
    auto& [delayed, strikes] = fight.delayed;
    const auto [turn, mayChange, taunters, delays] = unpacked(*in++);
    state.turn = turn;
    state.mayChange = mayChange != 0;
    state.taunters = taunters;
    state.epoch = takeTime(in);
    state.quietSince = -takeTime(in);
    state.sidesLeft = 0;
    state.steps = 1;
    setTime(fight, Ticks());
    for (int side = 0; side < std::ssize(fight.plan().sides); ++side)
        fight.sideState(side) = {};
    for (int fighter = 0; fighter < fight.fighterCount(); ++fighter)
        unpackFighter(fight, fighter, in);
    if (hasChoicesToPack(fight.plan()))
        unpackChoices(fight, in);
    delayed.resize(delays);
    for (DelayedEffect& waiting : delayed) {
        take(in, &waiting.context, 1);
        waiting.effect = std::bit_cast<const PlannedEffect*>(static_cast<std::uintptr_t>(*in++));
        waiting.due = takeTime(in);
        waiting.every = takeTime(in);
        waiting.timesLeft = static_cast<int>(*in++);
    }
    strikes.resize(delays * fight.plan().blankStrike.size());
    take(in, strikes.data(), strikes.size());
    if (fight.plan().isCrowded())
        listStanding(fight);
    for (int fighter = 0; fighter < fight.fighterCount(); ++fighter) {
        if (fight.typeOf(fighter).hasDelays)
            findNextDelayed(fight, fighter);
        schedule(fight, fighter);
    }
}

} // namespace steelyard
