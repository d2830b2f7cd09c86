#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/tr.h"
#include "model/charts/peers.h"
#include "model/project/builtin_ids.h"
#include "model/simulation/figure.h"

namespace steelyard {
namespace {

Data comparisonJson(const PeerComparison& comparison) {
    const auto textOrNull = [](const QString& text) { return text.isEmpty() ? Data() : Data(text); };
    Data::List peers;
    for (const PeerFigures& peer : comparison.peers) {
        Data::Map object{{"record", textOrNull(peer.record.text())}, {"name", peer.name}};
        Data::Map margins;
        for (const auto& [key, figure] :
             {std::pair("damage_per_second", peer.damage), std::pair("time_to_kill", peer.timeToKill),
              std::pair("survival_time", peer.survival), std::pair("win_rate", peer.winRate)}) {
            object.emplace_back(key, figure ? Data::fromNumber(figure->value) : Data());
            margins.emplace_back(key, figure ? Data::fromNumber(figure->margin) : Data());
        }
        object.insert(object.end(), {{"margins", margins}, {"fault", textOrNull(peer.fault)}});
        peers.emplace_back(object);
    }
    const PeerTrial& trial = comparison.trial;
    return Data::Map{{"record", trial.subject.text()},
                     {"on", trial.wearer.text()},
                     {"against", trial.opponent.text()},
                     {"fight", textOrNull(trial.fight.text())},
                     {"clock", comparison.clock == Clock::Turns ? "turns" : "seconds"},
                     {"peers", peers},
                     {"remarks", Data::List(comparison.remarks.begin(), comparison.remarks.end())}};
}

void printComparison(const Snapshot& snapshot, const PeerComparison& comparison) {
    Environment environment(snapshot);
    const PeerTrial& trial = comparison.trial;
    const QString opponent = environment.title(tables::characters, trial.opponent);
    printLine(trial.subject.table == tables::characters
                  ? Tr::tr("Each against %1").arg(opponent)
                  : Tr::tr("%1 against %2").arg(environment.title(tables::characters, trial.wearer), opponent));
    std::vector<QStringList> table{{QString()}};
    for (const PeerFigures& peer : comparison.peers)
        table.push_back({peer.name});
    for (const ChartData& chart : comparison.charts()) {
        table.front() << chart.title;
        for (const ChartPoint& point : chart.series.front().points) {
            const auto index = static_cast<std::size_t>(point.x);
            table[index + 1] << (point.y || !comparison.peers[index].fault.isEmpty()
                                     ? estimateText(point.y ? std::optional(Estimate{*point.y, point.margin})
                                                            : std::nullopt,
                                                    chart.percent)
                                     : point.note);
        }
    }
    printTable(table);
    for (const PeerFigures& peer : comparison.peers) {
        if (!peer.fault.isEmpty())
            printLine(peer.fault);
    }
    for (const QString& remark : comparison.remarks)
        printLine(remark);
}

} // namespace

void runCompare(Invocation& call) {
    Reading reading(call);
    QString record;
    QString wearer;
    QString opponent;
    QString fight;
    call.positional("RECORD", Tr::tr("An item, upgrade, class, perk or character, as table.id"), record);
    call.option("--on", "CHARACTER", Tr::tr("Who is given it"), wearer);
    call.option("--against", "CHARACTER", Tr::tr("The opponent"), opponent);
    call.option("--fight", "ID", Tr::tr("The fight whose clock and settings are used"), fight);
    call.parse();

    const Snapshot snapshot = reading.snapshot();
    Evaluator evaluator = reading.evaluator();
    const PeerComparison comparison = reading.require(comparePeers(
        evaluator, snapshot, {require(parsePath(record)), RecordId(wearer), RecordId(opponent), RecordId(fight)}));
    if (reading.wantsJson())
        printJson(comparisonJson(comparison));
    else
        printComparison(snapshot, comparison);
}

} // namespace steelyard
