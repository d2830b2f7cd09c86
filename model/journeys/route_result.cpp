// What the players met along a route, and where it held them up.

#include "model/base/number_text.h"
#include "model/journeys/journey_result.h"

namespace steelyard {
namespace {

// A stage is a wall if training for it takes so many levels, and so many times the fights that cross an area.
constexpr double wallLevels = 3;
constexpr double wallCrossings = 2;

StageResult stageOf(const PlannedStage& stage, std::vector<StageVisit> visits, double players) {
    const auto median = [&visits](auto StageVisit::* part) {
        const auto middle = visits.begin() + (std::ssize(visits) - 1) / 2;
        std::ranges::nth_element(visits, middle, {}, part);
        return (*middle).*part;
    };
    StageResult result{stage.source, !stage.encounters.empty()};
    if (visits.empty())
        return result;
    result.reachedShare = static_cast<double>(visits.size()) / players;
    result.passedShare = static_cast<double>(std::ranges::count(visits, true, &StageVisit::isPassed)) / players;
    result.hours = toHours(median(&StageVisit::arrived));
    result.levelOnArrival = median(&StageVisit::levelOnArrival);
    result.levelAtStart = median(&StageVisit::levelAtStart);
    result.trainingHours = toHours(median(&StageVisit::trainingTime));
    result.trainingTries = median(&StageVisit::trainingTries);
    result.deaths = median(&StageVisit::deaths);
    return result;
}

QString trainingText(const StageResult& stage) {
    return Tr::tr("the player trains from level %1 to %2, for %3 hours")
        .arg(numberText(stage.levelOnArrival), numberText(stage.levelAtStart), roundedText(stage.trainingHours, 2));
}

QString stopText(const StageResult& stage) {
    if (stage.deaths == 0 && stage.trainingTries > 0)
        return trainingText(stage) + Tr::tr(", and is still not ready");
    return Tr::tr("the player does not get past it, at level %1").arg(numberText(stage.levelAtStart));
}

} // namespace

void sumUpRoute(const PlannedRoute& route, JourneyResult& result) {
    double crossing = 1;
    for (std::size_t index = 0; index < route.stages.size(); ++index) {
        std::vector<StageVisit> visits;
        for (const PlayerHistory& player : result.players) {
            if (index < player.stages.size())
                visits.push_back(player.stages[index]);
        }
        const StageResult& stage = result.stages.emplace_back(
            stageOf(route.stages[index], std::move(visits), static_cast<double>(result.players.size())));
        const double slowdown = stage.trainingTries / crossing;
        crossing = std::max(crossing, route.stages[index].wins);
        if (stage.reachedShare < 0.5)
            continue;
        const auto addWall = [&](double factor, const QString& cause) {
            result.walls.push_back({0, stage.levelOnArrival, stage.hours, factor, stage.source.name + ": " + cause,
                                    stage.source.path, true});
        };
        const double levels = stage.levelAtStart - stage.levelOnArrival;
        if (stage.passedShare < 0.5 && result.ending() != JourneyEnding::GoalReached)
            addWall(0, stopText(stage));
        else if (levels >= wallLevels && slowdown > wallCrossings)
            addWall(slowdown, trainingText(stage));
        if (!result.isExact && slowdown > wallCrossings / 2 && levels >= wallLevels - 1 &&
            (levels <= wallLevels || slowdown < wallCrossings * 1.25))
            ++result.doubtfulWalls;
        if (stage.hasFights)
            result.marks.push_back({stage.hours, stage.source.name});
    }
    std::ranges::stable_sort(result.marks, {}, &TimelineMark::hours);
}

} // namespace steelyard
