// Time gauges: on the clock in seconds, each fighter takes a turn whenever its gauge is full.
#pragma once

#include "model/fights/engine/fight.h"

namespace steelyard {

/// Starts the fighter's gauge anew, with a share of it filled already.
void restartGauge(Fight& fight, int fighter, double filled = 0);
void startGauges(Fight& fight);
/// Whose gauge is full next. The fallen have one too, which moves their clocks.
int nextByGauge(const Fight& fight);

} // namespace steelyard
