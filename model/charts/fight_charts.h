#pragma once

#include "model/charts/chart_data.h"

namespace steelyard {

enum class FightChart { Wins, Length, Health, Damage, Levels };

Result<ChartData> fightChart(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& fight, FightChart kind);

} // namespace steelyard
