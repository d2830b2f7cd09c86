#pragma once

#include "model/charts/chart_data.h"

namespace steelyard {

enum class FightChart { Wins, Length, Health, Damage, Levels };

/// Whether what was seen in the real game is drawn over it.
enum class Observed { Shown, Hidden };

Result<ChartData> fightChart(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& fight, FightChart kind,
                             Observed observed = Observed::Shown);

} // namespace steelyard
