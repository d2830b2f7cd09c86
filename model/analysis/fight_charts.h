#pragma once

#include "model/analysis/chart_data.h"

namespace steelyard {

enum class FightChart { Wins, Length, Health, Damage };

/// By a chart's `kind`.
std::optional<FightChart> fightChartNamed(const QString& kind);

Result<ChartData> fightChart(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& fight, FightChart kind);

} // namespace steelyard
