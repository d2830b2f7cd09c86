#include "model/findings/findings.h"

#include "model/base/tr.h"
#include "model/findings/finders.h"
#include "model/game/labels.h"

namespace steelyard {

void searchForFindings(const Evaluator& evaluator, const Snapshot& snapshot,
                       const std::function<void(std::size_t, FindingBatch)>& take) {
    const std::array finders{findGainingLoops,        findLevelSpikes,      findSlippedDigits, findOutclassedGear,
                             findUnobtainableItems,   findUnownedAbilities, findIdleStats,     findLopsidedFights,
                             findUnchosenAbilities,   findAreaSpikes,       findPriceOutliers, findJourneyWalls,
                             findRecordsAboveTheField};
    Survey survey(evaluator, snapshot);
    for (std::size_t index = 0; index < finders.size(); ++index) {
        survey.attempt({}, [&] { finders[index](survey); });
        take(index, std::exchange(survey.batch, {}));
        if (evaluator.execution().progress)
            evaluator.execution().progress(static_cast<double>(index + 1) / finders.size());
    }
}

FindingBatch joined(const std::vector<FindingBatch>& batches) {
    FindingBatch all;
    for (const FindingBatch& batch : batches) {
        all.findings.insert(all.findings.end(), batch.findings.begin(), batch.findings.end());
        all.leftOut += batch.leftOut;
    }
    all.leftOut.removeDuplicates();
    std::ranges::stable_sort(all.findings, {}, &Finding::kind);
    return all;
}

FindingBatch allFindings(const Evaluator& evaluator, const Snapshot& snapshot) {
    std::vector<FindingBatch> batches;
    searchForFindings(evaluator, snapshot,
                      [&batches](std::size_t, FindingBatch it) { batches.push_back(std::move(it)); });
    return joined(batches);
}

QString leftOutSentence(const FindingBatch& batch) {
    return batch.leftOut.isEmpty() ? QString()
                                   : Tr::tr("Not checked, because of a problem: %1.").arg(firstOf(batch.leftOut, 5));
}

} // namespace steelyard
