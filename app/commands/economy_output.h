#pragma once

#include "model/journeys/economy_result.h"

namespace steelyard {

/// Of the first journey, with the milestones of all.
void printEconomy(const Journeys& journeys);
Data economyJson(const JourneyResult& result);

} // namespace steelyard
