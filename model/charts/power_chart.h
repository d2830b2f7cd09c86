#pragma once

#include "model/charts/chart_data.h"
#include "model/economy/random_gear_study.h"

namespace steelyard {

/// How a piece of random gear's power is spread.
ChartData powerChart(const RandomGearResult& result);

} // namespace steelyard
