#include "model/journeys/route_walker.h"

namespace steelyard {
namespace {

double meanWinChance(const PlannedStage& stage, const RouteWalker::WinChance& winChance) {
    double won = 0;
    double weights = 0;
    for (const PlannedEncounter& encounter : stage.encounters) {
        won += encounter.weight * winChance(encounter);
        weights += encounter.weight;
    }
    return won / weights;
}

} // namespace

std::vector<Ware> RouteWalker::advance(const PlannedRoute& route, const Progress& progress) {
    std::vector<Ware> wares;
    for (; !isDone(route); ++m_stage) {
        const PlannedStage& stage = route.stages[m_stage];
        if (m_visits.size() == m_stage) {
            m_visits.push_back({.arrived = progress.time,
                                .levelOnArrival = progress.level,
                                .levelAtStart = progress.level,
                                .isPassed = stage.encounters.empty()});
            wares.insert(wares.end(), stage.shop.begin(), stage.shop.end());
            m_wins = 0;
            m_hasStarted = false;
        }
        if (!m_visits.back().isPassed)
            break;
        if (stage.isArea() && !stage.encounters.empty())
            m_trainingGround = m_stage;
    }
    return wares;
}

const PlannedStage& RouteWalker::choose(const PlannedRoute& route, const Progress& progress,
                                        const WinChance& winChance) {
    const PlannedStage& stage = route.stages[m_stage];
    if (m_hasStarted)
        return stage;
    m_visits.back().levelAtStart = progress.level;
    m_hasStarted = !m_trainingGround || !progress.canGrow || meanWinChance(stage, winChance) >= route.readyAt;
    return m_hasStarted ? stage : route.stages[*m_trainingGround];
}

void RouteWalker::count(const PlannedRoute& route, Ticks taken, bool hasWon, bool hasDied) {
    StageVisit& visit = m_visits.back();
    if (!m_hasStarted) {
        visit.trainingTime += taken;
        ++visit.trainingTries;
        return;
    }
    visit.deaths += hasDied ? 1 : 0;
    m_wins += hasWon ? 1 : 0;
    visit.isPassed = m_wins >= route.stages[m_stage].wins;
}

} // namespace steelyard
