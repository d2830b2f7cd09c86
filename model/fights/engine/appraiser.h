#pragma once

#include "model/fights/engine/forecasts.h"

namespace steelyard {

/// Says what an action is worth, from what the project's own rules make of it in a sandbox. A whole side's health is
/// worth 1. docs/choosing.md gives the reckoning.
class Appraiser {
public:
    explicit Appraiser(const FightPlan& plan) : m_plan(plan) {}

    /// The fight must not change from then until the decision is made.
    void beginDecision();
    /// For each turn, second or action point that it takes. Throws Failure, and Cancelled.
    double worthOf(const Fight& fight, int fighter, const ChosenAction<Fight>& chosen, double actionPoints);

private:
    class Appraisal;

    SketchId roughSketch(const Fight& fight, int fighter);

    const FightPlan& m_plan;
    std::unique_ptr<Forecasts> m_forecasts;
    std::vector<std::pair<int, SketchId>> m_rough; ///< Of the fighters that this decision has looked at.
};

} // namespace steelyard
