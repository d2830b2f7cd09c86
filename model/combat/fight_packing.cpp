// A fight's state as plain words with the clock taken out, so that equal situations can be told to be equal.

#include "model/combat/fight.h"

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

} // namespace

void Fight::pack(std::vector<StateWord>& words) {
    const std::size_t strikeSize = m_plan.blankStrike.size();
    words.resize(4 + m_state.values.size() + m_seats.size() * 8 + m_state.statuses.size() * 5 +
                 m_state.pieces.size() * 3 + m_state.cooldowns.size() +
                 m_state.delayed.size() * (wordsOf<Cast> + 4 + strikeSize));
    StateWord* out = words.data();
    *out++ =
        packed(m_state.turn, m_state.mayChange ? 1 : 0, m_state.taunters, static_cast<int>(m_state.delayed.size()));
    putTime(out, m_plan.readsClock ? m_state.epoch + m_state.time : Ticks());
    putTime(out, m_plan.clock == Clock::Seconds ? m_state.time - m_state.quietSince : Ticks());
    put(out, m_state.values.data(), m_state.values.size());
    for (int fighter = 0; fighter < fighterCount(); ++fighter)
        packFighter(fighter, out);
    for (const DelayedEffect& delayed : m_state.delayed) {
        put(out, &delayed.cast, 1);
        *out++ = std::bit_cast<std::uintptr_t>(delayed.effect);
        putTime(out, fromNow(delayed.due, now(delayed.cast.owner)));
        putTime(out, delayed.every);
        *out++ = static_cast<StateWord>(delayed.timesLeft);
    }
    put(out, m_state.delayedStrikes.data(), m_state.delayedStrikes.size());
    words.resize(out - words.data());
}

void Fight::packFighter(int fighter, StateWord*& out) {
    const FighterState& self = m_state.fighters[fighter];
    const Make& make = makeOf(fighter);
    const Ticks time = now(fighter);
    const bool isBusy = self.isStanding && self.finishes != never;
    const bool isTimed = m_plan.clock == Clock::Seconds;
    if (self.isStanding)
        closeAccounts(fighter);
    *out++ = packed(int{self.isStanding} | int{self.isIdle} << 1 | int{self.isIdle && self.hasHope} << 2 |
                        int{isBusy && self.hasLanded} << 3,
                    self.stuns, self.taunts, m_state.order[fighter]);
    *out++ = packed(self.isStanding ? self.target : none, isTimed ? self.burst : 0, isBusy ? self.doing.target : none,
                    isBusy ? self.doing.weapon : none);
    putTime(out, fromNow(self.timer, time));
    putTime(out, fromNow(self.beat, time));
    if (isTimed) {
        *out++ = isBusy ? std::bit_cast<std::uintptr_t>(self.doing.action) : 0;
        putTime(out, isBusy ? fromNow(self.finishes, time) : never);
        putTime(out, self.isStanding ? fromNow(self.acts, time) : never);
    }
    for (int status = 0; status < std::ssize(make.statuses); ++status) {
        const StatusState state = self.isStanding && frameOf(fighter)[make.statuses[status].at] > 0
                                      ? statusOf(fighter, status)
                                      : StatusState{fighter};
        *out++ = packed(state.source, 0, 0, 0);
        for (const Ticks span :
             {fromNow(state.ends, time), state.duration, fromNow(state.nextTick, time), state.period})
            putTime(out, span);
    }
    // The gauges are in the frame already.
    for (const PieceState& piece : piecesOf(fighter)) {
        *out++ = static_cast<StateWord>(piece.where);
        put(out, &piece.container.timeLeft, 1);
        putTime(out, fromNow(piece.ends, time));
    }
    for (int timer = 0; timer < make.cooldownTimers; ++timer)
        putTime(out, fromNow(cooldownOf(fighter, timer), time));
}

void Fight::unpack(const StateWord* in) {
    const auto [turn, mayChange, taunters, waiting] = unpacked(*in++);
    m_state.turn = turn;
    m_state.mayChange = mayChange != 0;
    m_state.taunters = taunters;
    m_state.epoch = takeTime(in);
    m_state.quietSince = -takeTime(in);
    setTime(Ticks());
    take(in, m_state.values.data(), m_state.values.size());
    std::ranges::fill(m_state.standingBySide, 0);
    m_state.standing.clear();
    m_state.standingSides = 0;
    for (int fighter = 0; fighter < fighterCount(); ++fighter)
        unpackFighter(fighter, in);
    m_state.delayed.resize(waiting);
    for (DelayedEffect& delayed : m_state.delayed) {
        take(in, &delayed.cast, 1);
        delayed.effect = std::bit_cast<const PlannedEffect*>(static_cast<std::uintptr_t>(*in++));
        delayed.due = takeTime(in);
        delayed.every = takeTime(in);
        delayed.timesLeft = static_cast<int>(*in++);
    }
    m_state.delayedStrikes.resize(waiting * m_plan.blankStrike.size());
    take(in, m_state.delayedStrikes.data(), m_state.delayedStrikes.size());
    for (int fighter = 0; fighter < fighterCount(); ++fighter)
        schedule(fighter);
    m_steps = 1;
    m_depth = 0;
}

void Fight::unpackFighter(int fighter, const StateWord*& in) {
    const Make& make = makeOf(fighter);
    const auto [flags, stuns, taunts, ranked] = unpacked(*in++);
    const auto [target, burst, aimedAt, weapon] = unpacked(*in++);
    FighterState& self = m_state.fighters[fighter];
    // Field by field, because a whole state built on the stack and then copied stalls the processor.
    self.isStanding = (flags & 1) != 0;
    self.isIdle = (flags & 2) != 0;
    self.hasHope = (flags & 4) != 0;
    self.hasLanded = (flags & 8) != 0;
    self.isInTurn = false;
    self.stuns = stuns;
    self.taunts = taunts;
    self.target = target;
    self.burst = burst;
    self.hitsTaken = 0;
    self.firstFelledBy.reset();
    self.clock = Ticks();
    self.timer = takeTime(in);
    self.beat = takeTime(in);
    if (m_plan.clock == Clock::Seconds) {
        self.doing = {std::bit_cast<const PlannedAction*>(static_cast<std::uintptr_t>(*in++)), aimedAt, weapon};
        self.finishes = takeTime(in);
        self.acts = takeTime(in);
    }
    m_state.order[fighter] = ranked;
    m_seats[ranked].rank = fighter;
    if (self.isStanding) {
        m_state.standing.push_back(fighter);
        m_state.standingSides += m_state.standingBySide[m_seats[fighter].side]++ == 0 ? 1 : 0;
    }
    for (int status = 0; status < std::ssize(make.statuses); ++status)
        statusOf(fighter, status) = {unpacked(*in++)[0], Ticks(),      takeTime(in),
                                     takeTime(in),       takeTime(in), takeTime(in)};
    for (int piece = 0; piece < std::ssize(make.pieces); ++piece) {
        PieceState& state = pieceOf(fighter, piece);
        state.where = static_cast<Whereabouts>(*in++);
        take(in, &state.container.timeLeft, 1);
        state.ends = takeTime(in);
        const double* gauges = frameOf(fighter) + make.pieces[piece].at + inPiece::firstGauge;
        for (Gauge* gauge : {&state.container.durability, &state.container.ammo, &state.container.shield})
            gauge->now = *gauges++;
    }
    for (int timer = 0; timer < make.cooldownTimers; ++timer)
        cooldownOf(fighter, timer) = takeTime(in);
}

} // namespace steelyard
