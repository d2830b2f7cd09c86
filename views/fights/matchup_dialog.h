#pragma once

#include "model/charts/matchups.h"
#include "views/kit/workspace.h"

class QWidget;

namespace steelyard {

/// The results and the replay of a fight that is not in the project, with a button that adds it.
void showMatchup(QWidget* parent, Workspace& workspace, const MatchupFight& staged);

} // namespace steelyard
