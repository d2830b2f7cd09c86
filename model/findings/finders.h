#pragma once

#include "model/findings/survey.h"

namespace steelyard {

// A search for each kind of finding. They throw Failure, and Cancelled.

void findGainingLoops(Survey& survey);
void findLevelSpikes(Survey& survey);
void findSlippedDigits(Survey& survey);
void findOutclassedGear(Survey& survey);
void findUnobtainableItems(Survey& survey);
void findUnownedAbilities(Survey& survey);
void findIdleStats(Survey& survey);
void findLopsidedFights(Survey& survey);
void findUnchosenAbilities(Survey& survey);
void findAreaSpikes(Survey& survey);
void findPriceOutliers(Survey& survey);
void findJourneyWalls(Survey& survey);
void findRecordsAboveTheField(Survey& survey);

} // namespace steelyard
