// Time gauges: on the clock in seconds, each fighter takes a turn whenever its gauge is full.
#pragma once

#include "model/fights/engine/agenda.h"

namespace steelyard {

/// Starts the fighter's gauge anew, with a share of it filled already.
template <typename F>
void restartGauge(F& fight, Who<F> fighter, const Number<F>& filled = 0);
template <typename F>
void startGauges(F& fight);
/// Whose gauge is full next. The fallen have one too, which moves their clocks.
template <typename F>
AgendaEvent<F> nextByGauge(const F& fight);

} // namespace steelyard
