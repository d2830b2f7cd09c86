#pragma once

#include "model/journeys/route_plan.h"

namespace steelyard {

/// What one player met at one stage of the route.
struct StageVisit {
    Ticks arrived{};
    double levelOnArrival = 0;
    double levelAtStart = 0; ///< After training for it.
    Ticks trainingTime{};
    double trainingTries = 0;
    double deaths = 0; ///< At the stage itself.
    bool isPassed = false;
};

/// Leads one player along a route: it takes on each stage once it is ready, and trains in the last area until then.
class RouteWalker {
public:
    struct Progress {
        Ticks time{};
        double level = 0;
        bool canGrow = true;
    };
    /// The chance to win an encounter, as the player is now.
    using WinChance = std::function<double(const PlannedEncounter&)>;

    /// Goes on to the first stage that is not passed, and gives the shops that it comes to.
    std::vector<Ware> advance(const PlannedRoute& route, const Progress& progress);
    bool isDone(const PlannedRoute& route) const { return m_stage == route.stages.size(); }
    /// Where the next fight is.
    const PlannedStage& choose(const PlannedRoute& route, const Progress& progress, const WinChance& winChance);
    /// After a try at what choose() gave.
    void count(const PlannedRoute& route, Ticks taken, bool hasWon, bool hasDied);

    /// Of the stages that it has reached.
    const std::vector<StageVisit>& visits() const { return m_visits; }

private:
    std::vector<StageVisit> m_visits;
    std::size_t m_stage = 0;
    std::optional<std::size_t> m_trainingGround;
    double m_wins = 0;
    bool m_hasStarted = false;
};

} // namespace steelyard
