#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/inspection/loot_report.h"

namespace steelyard {
namespace {

Data triesJson(const LootTries& tries) {
    Data object = Data::Map{{"exact", tries.isExact()}};
    for (const auto& [name, found] :
         {std::pair("mean_tries", tries.mean()), std::pair("median_tries", tries.quantile(0.5)),
          std::pair("p90_tries", tries.quantile(0.9))}) {
        Data::Map entries = object.map();
        entries.emplace_back(name, found ? Data::fromNumber(found->value) : Data());
        object =
            Data(entries).with(QString(name) + "_margin", found && !tries.isExact() ? Data(found->margin) : Data());
    }
    return object;
}

Data lootJson(const QString& id, const LootReport& report, const std::optional<QHash<Path, qint64>>& got) {
    Data::List drops;
    for (const LootReport::Drop& drop : report.drops) {
        Data::Map entries{{"item", drop.prize.record.text()},
                          {"table", drop.prize.table.text()},
                          {"odds", drop.share.value},
                          {"odds_margin", Data::fromNumber(drop.share.margin)}};
        const Data tries = triesJson(drop.tries);
        entries.insert(entries.end(), tries.map().begin(), tries.map().end());
        drops.push_back(Data(entries).with("dropped", got ? Data(got->value(drop.prize)) : Data()));
    }
    Data::List shares;
    for (const std::optional<double>& share : report.entryShares)
        shares.push_back(share ? Data(*share) : Data());
    return Data::Map{{"loot", id},
                     {"entry_odds", shares},
                     {"drops", drops},
                     {"set", report.set ? triesJson(report.set->tries) : Data()}};
}

} // namespace

void runLoot(Invocation& call) {
    Reading reading(call);
    QString id;
    QString openings;
    call.positional("ID", Tr::tr("The loot table's id"), id);
    call.option("--open", "N", Tr::tr("Also open it this many times"), openings);
    call.parse();
    Evaluator evaluator = reading.evaluator();
    const LootReport report = reading.require(lootReport(evaluator, reading.snapshot(), RecordId(id)));
    std::optional<QHash<Path, qint64>> got;
    if (!openings.isEmpty())
        got = openLoot(report.plan, wholeNumber("--open", openings, 1, 10'000'000), evaluator.sampling().seed);
    if (reading.wantsJson()) {
        printJson(lootJson(id, report, got));
        return;
    }
    printLine(
        QStringList{Tr::tr("Item"), Tr::tr("Real odds"), Tr::tr("Mean tries"), Tr::tr("Median tries"), "P90"}.join(
            u'\t') +
        (got ? u'\t' + Tr::tr("Dropped") : QString()));
    for (const LootReport::Drop& drop : report.drops) {
        printLine(
            QStringList{drop.name,
                        (drop.share.value > 0 && drop.share.value < 1e-4 ? roundedText(drop.share.value * 100, 3) + u'%'
                                                                         : percentText(drop.share.value, 3)) +
                            (drop.share.margin > 0 ? " ± " + roundedText(drop.share.margin * 100, 2) : QString()),
                        estimateText(drop.tries.mean(), false), estimateText(drop.tries.quantile(0.5), false),
                        estimateText(drop.tries.quantile(0.9), false)}
                .join(u'\t') +
            (got ? u'\t' + QString::number(got->value(drop.prize)) : QString()));
    }
    // Standard output stays a table, which programs read.
    if (!report.setSentence.isEmpty())
        printError(report.setSentence);
}

} // namespace steelyard
