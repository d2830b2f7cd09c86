#include "model/inspection/loot_report.h"

#include "model/base/cancel.h"

namespace steelyard {
namespace {

QString setSentence(const SetResult& set) {
    const std::optional<Estimate> mean = set.tries.mean();
    if (!mean)
        return Tr::tr("The set of %1 things is never complete.").arg(set.prizes.size());
    QString sentence =
        Tr::tr("The set of %1 things takes %2 openings on average. Half of the players need %3, and nine in ten %4.")
            .arg(QString::number(set.prizes.size()), estimateText(mean, false),
                 estimateText(set.tries.quantile(0.5), false), estimateText(set.tries.quantile(0.9), false));
    if (set.openingSeconds)
        sentence += u' ' + Tr::tr("That is %1 on average.").arg(durationText(mean->value * *set.openingSeconds));
    return sentence;
}

} // namespace

Result<LootReport> lootReport(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& loot) {
    return catching([&] {
        const StopToken& stop = evaluator.execution().stop;
        Environment environment(snapshot, evaluator.reads);
        Compiler compiler(stop);
        LootReport report{planLoot(compiler, environment, loot)};
        for (std::size_t entry = 0; entry < report.plan.tables.back().entries.size(); ++entry) {
            throwIfCancelled(stop);
            const Result<double> share = catching([&] { return LootOdds::ofEntry(report.plan, entry).share(); });
            report.entryShares.push_back(share ? std::optional(*share) : std::nullopt);
        }
        for (const Path& prize : report.plan.prizes()) {
            report.drops.push_back({prize, environment.title(prize.table, prize.record),
                                    lootShare(report.plan, prize, evaluator.sampling().seed),
                                    LootTries(report.plan, {prize}, evaluator.sampling(), stop)});
            if (!report.drops.back().tries.isExact() && evaluator.sampling().effort == Effort::Glance)
                evaluator.noteGlance();
        }
        const auto set = evaluator.run<LootStudy>(snapshot, loot);
        if (set && (*set)->prizes.size() > 1) {
            report.set = *set;
            report.setSentence = setSentence(**set);
        } else if (!set && set.error().kind != ErrorKind::NeverReached) {
            report.setSentence = Tr::tr("The set: %1.").arg(set.error().cause);
        }
        return report;
    });
}

} // namespace steelyard
