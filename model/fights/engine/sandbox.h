#pragma once

#include "model/fights/engine/sketches.h"
#include "model/formula/branches.h"

#include <QVarLengthArray>

namespace steelyard {

/// Those who take part in a trial, the one who acts first. Their places here are their roles.
using Lineup = QVarLengthArray<SketchId, 4>;

/// What may come of one action. Amounts of health are shares of full health, and are not cut off at empty or full.
struct Forecast {
    struct HealthChange {
        int role = 0;
        double share = 0;
        double odds = 0;
    };
    /// Other statuses or gear, or with no role, a summons.
    struct LastingChange {
        int role = none;
        SketchId before = SketchId::None;
        SketchId after = SketchId::None;
        double odds = 0;
        double lasts = 0; ///< Rounds or seconds, times the odds.
    };
    /// Means.
    struct Lesser {
        double drained = 0; ///< From shields.
        double extraActions = 0;
    };

    std::vector<HealthChange> health;
    std::vector<LastingChange> changes;
    std::vector<Lesser> lesser; ///< By role.
    double time = 0;            ///< The mean use time. A turn is 1.
    bool needsDetail = false;   ///< It might have gone otherwise with closer sketches.
    std::optional<Failure> fault;

    /// The mean share that a role loses, of at most all.
    double meanLoss(int role) const;
};

/// How far ahead anything is valued, in rounds or seconds.
double horizonOf(const FightPlan& plan);

/// A second fight, in which the engine itself plays actions out on sketches. What it finds depends on nothing else.
class Sandbox final : private FightObserver {
public:
    Sandbox(const FightPlan& plan, Sketches& sketches);

    /// Puts these alone on the field, at this time on the clock.
    void stage(const Lineup& lineup, Ticks time, const StopToken& stop);
    /// Of the action of the first role, on the role that is its target. Throws Cancelled.
    Forecast tryAction(const ChosenAction<Fight>& chosen);
    /// Of one round's or second's ticks on a role.
    Forecast tryTicks(int role);
    /// Whether the first role can take the action, cooldowns aside. Throws Failure.
    bool allows(const ChosenAction<Fight>& chosen);
    /// Of the first role's actions. Throws Failure.
    double shareUnhindered();
    /// Rough, of a member of the group as it starts.
    SketchId usualSketch(int group);

private:
    void onEvent(const Fight& fight, const FightEvent& event) override;
    void onProgram(int program) override;

    void impose(int fighter, const Sketch& sketch);
    int sourceOf(int fighter, const PlannedStatus& status) const;
    void begin(Chance& chance);
    /// `play` gives the time that it took.
    Forecast forecast(const std::function<double()>& play);
    bool followBranches(const std::function<double()>& play);
    void sample(const std::function<double()>& play);
    void record(double odds, double time);
    void recordChange(int role, int fighter, double odds);

    const FightPlan& m_plan;
    Sketches& m_sketches;
    Fight m_fight;
    Branches m_branches;
    SampledChance m_sampled;
    StopToken m_stop;
    std::vector<bool> m_readsDetail; ///< By program.
    SavedFight m_empty;
    SavedFight m_staged;
    std::vector<int> m_cast;        ///< The fighter that plays each role.
    std::vector<SketchId> m_before; ///< Rough, by role.
    std::vector<double> m_startShares;
    std::vector<double> m_gains; ///< By role, in the trial under way.
    std::vector<double> m_drained;
    double m_scale = 1; ///< What those count for.
    Forecast m_forecast;
};

} // namespace steelyard
