#pragma once

#include "model/project/snapshot.h"

namespace steelyard {

enum class ChecklistGoal { Fight, Journey };
enum class ChecklistState { Missing, Advised, Done };

struct ChecklistLine {
    ChecklistGoal goal = ChecklistGoal::Fight;
    ChecklistState state = ChecklistState::Missing;
    QString text;
    Path place; ///< Where it is put right.
};

/// What a game needs before it can play a fight, and then a journey, in the order in which it is best done.
std::vector<ChecklistLine> checklistOf(const Snapshot& snapshot);
QString goalTitle(ChecklistGoal goal);

} // namespace steelyard
