#include "model/fights/results/health_curve.h"

#include "model/fights/engine/health.h"
#include "model/fights/engine/run.h"

namespace steelyard {
namespace {

constexpr int mostCurvePoints = 120;

/// One side's health after each instant at which it changed.
using HealthSteps = std::vector<std::pair<Ticks, double>>;

class HealthWatcher final : public FightObserver {
public:
    HealthWatcher(const FightPlan& plan, const Fight& fresh) : m_plan(plan) {
        for (int side = 0; side < plan.sideNames.size(); ++side)
            bySide.push_back({{Ticks(-1), shareOf(fresh, side)}});
    }

    std::vector<HealthSteps> bySide;

    void onEvent(const Fight& fight, const FightEvent& event) override {
        if (event.target == none || (event.kind < EventKind::Damage && event.kind != EventKind::Pay))
            return;
        const int side = m_plan.fighters[event.target].side;
        HealthSteps& steps = bySide[side];
        const double share = shareOf(fight, side);
        if (steps.back().first == fight.state().time)
            steps.back().second = share;
        else if (steps.back().second != share)
            steps.emplace_back(fight.state().time, share);
    }

private:
    double shareOf(const Fight& fight, int side) const {
        const PlannedSide& planned = m_plan.sides[side];
        double sum = 0;
        for (int member = planned.first; member < planned.first + planned.members; ++member)
            sum += healthShare(fight, member);
        return sum / planned.members;
    }

    const FightPlan& m_plan;
};

} // namespace

HealthCurve healthCurve(const FightPlan& plan, Seed seed, std::int64_t runs, const StopToken& stop) {
    Fight fight(plan);
    const HealthWatcher fresh(plan, fight);
    SampledChance chance(seed, plan.fighters.size());
    std::vector<HealthWatcher> watched;
    std::vector<Ticks> durations;
    for (std::int64_t run = 0; run < runs; ++run) {
        chance.beginRun(run);
        durations.push_back(playRun(fight, chance, stop, &watched.emplace_back(fresh)).duration);
    }
    // The few longest runs would leave most of the chart flat.
    std::ranges::sort(durations);
    const Ticks end =
        std::max(durations[durations.size() * 98 / 100], plan.clock == Clock::Turns ? oneBeat : Ticks(1000));
    Ticks step = (end + Ticks(mostCurvePoints - 1)) / mostCurvePoints;
    if (plan.clock == Clock::Turns)
        step = std::chrono::ceil<std::chrono::seconds>(step);

    HealthCurve curve{{}, std::vector<std::vector<HealthSpread>>(plan.sideNames.size())};
    for (Ticks time{}; time < end + step; time += step) {
        curve.times.push_back(toSeconds(time));
        for (std::size_t side = 0; side < curve.bySide.size(); ++side) {
            std::vector<double> shares;
            for (const HealthWatcher& run : watched) {
                const HealthSteps& steps = run.bySide[side];
                shares.push_back(
                    std::prev(std::ranges::upper_bound(steps, time, {}, &HealthSteps::value_type::first))->second);
            }
            std::ranges::sort(shares);
            const std::size_t count = shares.size();
            curve.bySide[side].push_back({shares[count / 10], shares[count / 2], shares[count * 9 / 10]});
        }
    }
    return curve;
}

} // namespace steelyard
