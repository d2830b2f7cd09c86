// Rounds of buying, making and selling that end with more than they began with.

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/economy/money_loops.h"
#include "model/findings/finders.h"
#include "model/game/gear_fields.h"

namespace steelyard {
namespace {

/// Where the loop ends in a sale, a price at which that brings a little less than the round costs.
std::optional<Fix> lowerSale(const Survey& survey, const MoneyLoop& loop) {
    const Trade& sale = loop.steps.back();
    const Path price = sale.source / &ItemFields::sellPrice;
    if (sale.kind != Trade::Kind::Sell || !survey.snapshot.value(price).isNumber())
        return std::nullopt;
    const double lower = survey.snapshot.value(price).isInteger() ? std::floor(0.9 * loop.cost)
                                                                  : roundedText(0.9 * loop.cost, 2).toDouble();
    return settingFix(Tr::tr("Let %1 sell for %2").arg(survey.title(sale.source), numberText(lower)), price, lower);
}

} // namespace

void findGainingLoops(Survey& survey) {
    // This reads every item, which the survey's own environment would keep in memory.
    Environment environment(survey.snapshot);
    for (const MoneyLoop& loop : findMoneyLoops(environment, survey.evaluator.execution().stop)) {
        survey.add({FindingKind::MoneyLoop, loop.place, loop.sentence,
                    barEvidence(Tr::tr("Once round the loop"),
                                {EvidenceBar{Tr::tr("It costs"), Estimate{loop.cost}},
                                 EvidenceBar{Tr::tr("It brings"), Estimate{loop.takings}, true}}),
                    lowerSale(survey, loop), loop.steps.back().source.record.text()});
    }
}

} // namespace steelyard
