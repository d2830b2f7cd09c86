// Prints the milliseconds that a slider's move takes to plan the fights and journeys that read it, on average over a
// sample's sliders. scripts/bench builds it against an earlier release too.
#include "model/fights/planner/fight_planner.h"
#include "model/game/record_scope.h"
#include "model/journeys/journey_plan.h"
#include "model/project/builtin_ids.h"
#include "model/project/editing.h"
#include "model/store/location.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <iostream>

namespace steelyard {
namespace {

void plan(const Snapshot& game, const Path& study, ReadSet& reads) {
    Environment environment(game, &reads);
    if (study.table == tables::fights)
        planFight(environment, study.record);
    else
        planJourney(environment, study.record);
}

std::vector<Path> studiesReading(const Snapshot& game, const Path& number) {
    std::vector<Path> studies;
    for (const TableId& table : {tables::fights, tables::journeys}) {
        for (const RecordPtr& record : game.table(table)->records()) {
            ReadSet reads;
            plan(game, {table, record->id}, reads);
            if (reads.contains({Read::Kind::Field, number.table, number.record, number.field}))
                studies.push_back({table, record->id});
        }
    }
    return studies;
}

double millisecondsAMove(const Snapshot& game) {
    constexpr int movesOfEach = 20;
    qint64 nanoseconds = 0;
    int moves = 0;
    for (const RecordPtr& record : game.table(tables::sliders)->records()) {
        const Path slider{tables::sliders, record->id};
        const Path number = *parseNumberPath(game, game.value(slider / "target").text());
        const std::vector<Path> studies = studiesReading(game, number);
        const double min = game.value(slider / "min").number();
        const double step = game.value(slider / "step").number();
        const double notches = std::floor((game.value(slider / "max").number() - min) / step);
        for (int move = 1; move <= movesOfEach; ++move, ++moves) {
            const Snapshot moved =
                *setValue(game, number, Data::fromNumber(min + step * std::round(notches * move / movesOfEach)));
            QElapsedTimer timer;
            timer.start();
            for (const Path& study : studies) {
                ReadSet reads;
                plan(moved, study, reads);
            }
            nanoseconds += timer.nsecsElapsed();
        }
    }
    return static_cast<double>(nanoseconds) / 1e6 / moves;
}

} // namespace
} // namespace steelyard

/// The argument is a project file.
int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    std::cout << steelyard::millisecondsAMove(*steelyard::readProject(QCoreApplication::arguments().at(1))) << '\n';
}
