#include "app/commands/balance_output.h"
#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/economy/random_gear_study.h"

namespace steelyard {

void runRolls(Invocation& call) {
    Reading reading(call);
    QString id;
    call.positional("ID", Tr::tr("The random gear's id"), id);
    call.parse();
    const auto result = reading.require(reading.evaluator().run<RandomGearStudy>(reading.snapshot(), RecordId(id)));
    if (!reading.wantsJson()) {
        std::ranges::for_each(randomGearSummary(*result), printLine);
        printLine({});
        printTable(affixTable(*result));
        return;
    }
    Data::Map affixes;
    for (const RandomGearResult::Affix& affix : result->affixes)
        affixes.emplace_back(affix.id.text(), estimateJson(affix.odds));
    printJson(Data::Map{{"random_gear", id},
                        {"wanted_odds", estimateJson(result->wantedOdds)},
                        {"mean_tries", estimateJson(result->meanRolls())},
                        {"mean_power", estimateJson(sampledMean(result->powers))},
                        {"power_p10", estimateJson(sampledPercentile(result->powers, 0.1))},
                        {"power_p90", estimateJson(sampledPercentile(result->powers, 0.9))},
                        {"affixes", affixes}});
}

} // namespace steelyard
