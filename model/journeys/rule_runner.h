#pragma once

#include "model/journeys/journey_plan.h"

namespace steelyard {

/// Runs a journey's rules for one player, and holds the frames that they read.
class RuleRunner {
public:
    using FillClock = std::function<void(std::vector<double>&)>;

    /// `fillClock` is asked for the clock's frame before a rule reads it.
    RuleRunner(const std::shared_ptr<const JourneyPlan>& first, Chance& chance, FillClock fillClock)
        : levels(first->startLevels), m_chance(chance), m_fillClock(std::move(fillClock)) {
        adopt(first);
    }

    const JourneyPlan& plan() const { return *m_plan; }
    /// For another build.
    void adopt(const std::shared_ptr<const JourneyPlan>& next);

    // These throw Failure.
    double valueOf(RuleId id);
    double valueOr(const std::optional<RuleId>& rule, double otherwise = 0) {
        return rule ? valueOf(*rule) : otherwise;
    }
    [[noreturn]] void fail(RuleId rule, const QString& cause) const;

    /// Of the rule's last run.
    double output(RuleId rule, std::size_t index) { return m_rules[placeOf(rule)].machine.output(index); }
    void gainLevel(int slot) {
        ++levels[slot];
        ++m_levelUps;
    }

    std::vector<double> levels;
    std::vector<double> values;
    std::vector<double> traits;
    const double* figures = nullptr;

private:
    struct RunningRule {
        Machine machine;
        bool varies = false;
        bool readsClock = false;
        std::int64_t levelsSeen = -1;
        double value = 0;
    };

    Chance& m_chance;
    FillClock m_fillClock;
    std::shared_ptr<const JourneyPlan> m_plan;
    std::vector<RunningRule> m_rules;
    std::vector<double> m_clock;
    std::int64_t m_levelUps = 0;
};

} // namespace steelyard
