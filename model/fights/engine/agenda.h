// Each fighter's next event on the clock in seconds, kept as a tournament whose winner comes first.
#pragma once

#include "model/fights/engine/fighters.h"

namespace steelyard {

/// What happens first at one instant.
enum class Phase { Timers, Landings, Actions };

template <typename F>
struct AgendaEvent {
    Time<F> time; ///< Past every time limit, it says only that much, or `never`.
    ValueIn<F, Phase> phase;
    Whole<F> fighter;
};

void clearAgenda(Fight& fight);
/// Puts the fighter's next event on the agenda. A fight in turns has none.
template <typename F>
void schedule(F& fight, Who<F> fighter);
template <typename F>
AgendaEvent<F> nextEvent(const F& fight);

} // namespace steelyard
