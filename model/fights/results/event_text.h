#pragma once

#include "model/fights/results/fight_log.h"

namespace steelyard {

/// An event as a sentence, with its rolls and the steps of its formula. `own` words it, if an effect has given one.
QString describeEvent(const FightLog& log, const LoggedEvent& event, Sentence own);

} // namespace steelyard
