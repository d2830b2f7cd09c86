#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/tr.h"

namespace steelyard {
namespace {

void runTravel(Invocation& call, Direction direction) {
    Writing writing(call);
    call.parse();
    require(writing.open()->travel(direction));
}

} // namespace

void runUndo(Invocation& call) {
    runTravel(call, Direction::Undo);
}

void runRedo(Invocation& call) {
    runTravel(call, Direction::Redo);
}

void runHistory(Invocation& call) {
    Writing writing(call);
    bool json = false;
    call.flag("--json", Tr::tr("Print one JSON object"), json);
    call.parse();
    const std::unique_ptr<Document> document = writing.open();
    QStringList lines;
    Data::List steps;
    for (const HistoryStep& step : require(document->history())) {
        const QString time = step.time.toString(Qt::ISODate);
        steps.emplace_back(Data::Map{{"time", time}, {"label", step.label}, {"undone", step.undone}});
        lines << time + "  " + (step.undone ? Tr::tr("%1 (undone)").arg(step.label) : step.label).simplified();
    }
    Data::List baselines;
    for (const BaselineInfo& baseline : require(document->baselines())) {
        const QString time = baseline.time.toString(Qt::ISODate);
        baselines.emplace_back(Data::Map{{"time", time}, {"name", baseline.name}});
        lines << time + "  " + Tr::tr("Baseline: %1").arg(baseline.name);
    }
    if (json)
        printJson(Data::Map{{"steps", steps}, {"baselines", baselines}});
    else
        std::ranges::for_each(lines, printLine);
}

} // namespace steelyard
