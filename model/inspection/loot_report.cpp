#include "model/inspection/loot_report.h"

#include "model/game/rules_query.h"
#include "model/project/builtin_ids.h"

namespace steelyard {

Result<LootReport> lootReport(const Snapshot& snapshot, const RecordId& loot) {
    return askRules(snapshot, [&](Compiler& compiler, Environment& environment) {
        LootReport report{planLoot(compiler, environment, loot)};
        const LootOdds odds(report.plan);
        for (std::size_t entry = 0; entry < report.plan.tables.back().size(); ++entry)
            report.entryShares.push_back(odds.entryShare(entry));
        for (const RecordId& item : report.plan.items())
            report.drops.push_back(
                {item, environment.title(tables::items, item), odds.longRunShare(item), odds.triesUntil(item)});
        return report;
    });
}

} // namespace steelyard
