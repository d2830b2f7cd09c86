#pragma once

#include "model/fights/study/difficulty.h"
#include "views/kit/workspace.h"

namespace steelyard {

/// Asks who is the first side of every fight.
void promptParty(QWidget* parent, Workspace& workspace);
/// Asks for a win rate, a level and what may change, and starts a tuning for that.
void promptFightTuning(QWidget* parent, Workspace& workspace, const RecordId& fight, const LevelRange& range,
                       int level);

} // namespace steelyard
