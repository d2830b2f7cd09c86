#include "model/fights/engine/agenda.h"

namespace steelyard {
namespace {

// An entry is one whole number, so that the earliest is the least: its time, phase, rank and fighter, from the top.
constexpr int placeBits = std::bit_width(static_cast<unsigned>(maxFighters));
constexpr int phaseShift = 2 * placeBits;
constexpr int phaseBits = 2;
constexpr int timeShift = phaseShift + phaseBits;
constexpr Ticks farAhead{std::int64_t{1} << (62 - timeShift)};

template <typename Value>
auto shiftedUp(const Value& value, int bits) {
    return convert<std::int64_t>(value) * (std::int64_t{1} << bits);
}

template <typename F>
void putOnAgenda(F& fight, Who<F> fighter) {
    const FighterState<F>& self = fight.stateOf(fighter);
    const auto momentOf = [](const Time<F>& time, Phase phase) {
        return shiftedUp(time, phaseBits) + convert<std::int64_t>(phase);
    };
    Var<F, std::int64_t> moment = lesser(momentOf(self.timer, Phase::Timers), momentOf(farAhead, Phase::Timers));
    when(self.isStanding(), [&] {
        moment = lesser(moment, lesser(momentOf(self.finishes, Phase::Landings), momentOf(self.acts, Phase::Actions)));
    });
    const CellArray<F, std::int64_t> tree = fight.agenda();
    Var<F, std::int64_t> least =
        shiftedUp(moment, phaseShift) + (shiftedUp(self.rank, placeBits) + convert<std::int64_t>(fighter));
    Var<F, int> node = fighter + fight.layout().agendaLeaves;
    tree.set(node, least);
    for (int width = fight.layout().agendaLeaves; width > 1; width /= 2) {
        const Whole<F> parent = shiftedDown(node, 1);
        least = lesser(least, tree[parent * 4 + 1 - node]);
        tree.set(node = parent, least);
    }
}

template <typename F>
Flag<F> hasNothingAhead(const F& fight) {
    Var<F, bool> isEmpty = true;
    forEachFighter(fight, anyone, [&](Who<F> fighter) {
        const FighterState<F>& self = fight.stateOf(fighter);
        isEmpty = isEmpty && self.timer >= never && (!self.isStanding() || lesser(self.finishes, self.acts) >= never);
    });
    return isEmpty;
}

} // namespace

void clearAgenda(Fight& fight) {
    for (int node = 0; node < 2 * fight.layout().agendaLeaves; ++node)
        fight.agenda().set(node, INT64_MAX);
}

template <typename F>
void schedule(F& fight, Who<F> fighter) {
    if (!fight.plan().takesTurns())
        fight.share(fighter, [](F& own, Who<F> it) { putOnAgenda(own, it); });
}

template <typename F>
AgendaEvent<F> nextEvent(const F& fight) {
    const auto entry = fight.agenda()[1];
    const Time<F> time = convert<Ticks>(shiftedDown(entry, timeShift));
    return {chosenBy(allOf(time >= farAhead, [&] { return hasNothingAhead(fight); }), never, time),
            convert<Phase>(lowBits(shiftedDown(entry, phaseShift), phaseBits)),
            convert<int>(lowBits(entry, placeBits))};
}

FOR_BOTH_FIGHTS(schedule);
FOR_BOTH_FIGHTS(nextEvent);

} // namespace steelyard
