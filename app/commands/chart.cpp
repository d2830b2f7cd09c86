#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/tr.h"
#include "model/charts/chart_list.h"
#include "model/export/export.h"
#include "model/store/location.h"
#include "views/plots/chart_file.h"

namespace steelyard {

void runChart(Invocation& call) {
    Reading reading(call);
    QString id;
    QString out;
    QString ghost;
    call.positional("ID", Tr::tr("The chart's id"), id);
    call.option("--out", "FILE", Tr::tr("A .png, .svg or .csv file"), out, Need::Required);
    call.option("--against", "PROJECT", Tr::tr("Draw the same chart of another project as the ghost line"), ghost);
    call.parse();

    Evaluator evaluator = reading.evaluator();
    const ChartData chart = reading.require(computeChart(evaluator, reading.snapshot(), RecordId(id)));
    if (!chart.faults.isEmpty())
        reading.fail(chart.faults.front());
    if (!chart.remark.isEmpty())
        printError(chart.remark);
    std::optional<ChartData> baseline;
    if (!ghost.isEmpty())
        baseline = reading.require(computeChart(evaluator, require(readProject(ghost)), RecordId(id)));
    require(writeOutput({require(chartFile(out, chart, baseline))}));
    if (reading.wantsJson())
        printJson(Data::Map{{"files", Data::List{out}}});
}

} // namespace steelyard
