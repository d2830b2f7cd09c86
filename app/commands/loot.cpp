#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/inspection/loot_report.h"

namespace steelyard {

void runLoot(Invocation& call) {
    Reading reading(call);
    QString id;
    QString openings;
    call.positional("ID", Tr::tr("The loot table's id"), id);
    call.option("--open", "N", Tr::tr("Also open it this many times"), openings);
    call.parse();
    const Result<LootReport> report = lootReport(reading.snapshot(), RecordId(id));
    if (!report)
        reading.fail(report.error().text());
    const qint64 times = openings.isEmpty() ? 0 : wholeNumber("--open", openings, 1, 10'000'000);
    const QHash<RecordId, qint64> got = openLoot(report->plan, times, reading.evaluator().sampling().seed);

    QStringList lines{
        QStringList{Tr::tr("Item"), Tr::tr("Real odds"), Tr::tr("Mean tries"), Tr::tr("Median tries"), "P90"}.join(
            u'\t') +
        (times > 0 ? u'\t' + Tr::tr("Dropped") : QString())};
    Data::List drops;
    for (const LootReport::Drop& drop : report->drops) {
        const bool comes = drop.tries.everDrops();
        const auto tries = [comes](double value) { return comes ? Data::fromNumber(value) : Data(); };
        const auto shown = [comes](double value) { return comes ? roundedText(value, 4) : QStringLiteral("—"); };
        drops.push_back(Data(Data::Map{{"item", drop.item.text()},
                                       {"odds", drop.share},
                                       {"mean_tries", tries(drop.tries.mean())},
                                       {"median_tries", tries(drop.tries.quantile(0.5))},
                                       {"p90_tries", tries(drop.tries.quantile(0.9))}})
                            .with("dropped", times > 0 ? Data(got.value(drop.item)) : Data()));
        lines << QStringList{drop.name, percentText(drop.share, 3), shown(drop.tries.mean()),
                             shown(drop.tries.quantile(0.5)), shown(drop.tries.quantile(0.9))}
                         .join(u'\t') +
                     (times > 0 ? u'\t' + QString::number(got.value(drop.item)) : QString());
    }
    if (reading.wantsJson())
        printJson(Data::Map{{"loot", id},
                            {"entry_odds", Data::List(report->entryShares.begin(), report->entryShares.end())},
                            {"drops", drops}});
    else
        std::ranges::for_each(lines, printLine);
}

} // namespace steelyard
