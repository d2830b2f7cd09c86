#pragma once

#include "model/combat/fight_log.h"

namespace steelyard {

/// An event as a sentence, with its rolls and the steps of its formula.
QString describeEvent(const FightLog& log, const LoggedEvent& event);

} // namespace steelyard
