#pragma once

#include "model/fights/engine/fight.h"

namespace steelyard {

/// Counts, in the tally, each of the fight's questions that holds for the run that has just ended.
void answerQuestions(Fight& fight);

} // namespace steelyard
