#pragma once

#include "model/fights/engine/agenda.h"
#include "model/fights/engine/decision_luck.h"
#include "model/fights/engine/fight_event.h"
#include "model/fights/engine/shared_rolls.h"
#include "model/fights/engine/strike.h"
#include "model/fights/plan/tally.h"
#include "model/simulation/sampling.h"

namespace steelyard {

class Appraiser;

constexpr std::int64_t maxFightSteps = 5'000'000;

/// A planned fight's state, and what a run needs around it: chance, a tally, an observer and limits. The rules that
/// change the state are the functions beside it, a file for each job, and run.h plays it.
/// One thread uses it, again and again without allocating, and the plan outlives it. Fighters are known by their place
/// in the plan; statuses, items and parts by their place in the fighter's type.
class Fight {
public:
    /// Throws Failure.
    explicit Fight(const FightPlan& plan, Engine engine = Engine::Fastest);

    void attach(Chance& chance, Tally& tally, const std::stop_token& stop, FightObserver* observer = nullptr);
    /// Back to how every run begins.
    void restart();
    /// Whether setting the fighters up takes a roll, so that each run does it anew.
    bool rollsSetUp() const { return m_rollsSetUp; }

    const FightPlan& plan() const { return m_plan; }
    FightState& state() { return m_state; }
    const FightState& state() const { return m_state; }
    int fighterCount() const { return static_cast<int>(m_layouts.size()); }
    bool isOver() const { return m_state.sidesLeft <= m_sidesAtEnd; }
    /// While it is held, what is under way goes on although a side is out.
    void holdEnding(bool isHeld) { m_sidesAtEnd = isHeld ? -1 : 1; }

    // One fighter's parts of the plan and of the state.
    const FighterType& typeOf(int fighter) const { return *m_layouts[fighter].type; }
    int typeNumberOf(int fighter) const { return m_layouts[fighter].typeNumber; }
    int sideOf(int fighter) const { return m_layouts[fighter].side; }
    int groupOf(int fighter) const { return m_layouts[fighter].group; }
    FighterState& stateOf(int fighter) { return m_state.fighters[fighter]; }
    const FighterState& stateOf(int fighter) const { return m_state.fighters[fighter]; }
    double* frameOf(int fighter) { return m_state.values.data() + m_layouts[fighter].values; }
    const double* frameOf(int fighter) const { return m_state.values.data() + m_layouts[fighter].values; }
    double& stockOf(int fighter, int stock) { return frameOf(fighter)[m_plan.firstStock + stock]; }
    double stockOf(int fighter, int stock) const { return frameOf(fighter)[m_plan.firstStock + stock]; }
    StatusState& statusOf(int fighter, int status) { return m_state.statuses[m_layouts[fighter].statuses + status]; }
    ItemState& itemOf(int fighter, int item) { return m_state.items[m_layouts[fighter].items + item]; }
    std::span<const ItemState> itemsOf(int fighter) const {
        return std::span(m_state.items).subspan(m_layouts[fighter].items, typeOf(fighter).items.size());
    }
    Ticks& cooldownOf(int fighter, int timer) { return m_state.cooldowns[m_layouts[fighter].cooldowns + timer]; }
    bool isStanding(int fighter) const { return m_state.fighters[fighter].isStanding(); }
    bool hasStatus(int fighter, int status) const { return frameOf(fighter)[typeOf(fighter).statuses[status].at] > 0; }
    ChosenAction& choiceOf(int fighter, int index) { return m_state.choices[fighter * m_plan.choicesEach + index]; }
    bool areEnemies(int one, int other) const { return sideOf(one) != sideOf(other); }
    /// In turns, each fighter has a clock of its own.
    Ticks now(int fighter) const { return m_plan.takesTurns() ? m_state.fighters[fighter].clock : m_state.time; }

    Tally& tally() { return *m_tally; }
    GroupTally& tallyOf(int fighter) { return m_tally->groups[m_layouts[fighter].group]; }
    /// For the rolls that this fighter makes.
    Chance& chanceOf(int fighter) {
        m_chance->setActor(fighter);
        return *m_chance;
    }
    bool isWatched() const { return m_observer != nullptr; }
    bool mayTakeShortCuts() const { return !m_observer && m_engine != Engine::General; }
    void note(const FightEvent& event) const {
        if (m_observer)
            m_observer->onEvent(*this, event);
    }

    void noteProgram(int program) const {
        if (m_observer)
            m_observer->onProgram(program);
    }
    const std::stop_token& stop() const { return m_stop; }

    /// Counts the work of a run, and stops one that takes too long. `culprit` is then named.
    void countStep(Subject culprit) {
        ++m_steps;
        if (m_steps % 256 == 1 || m_steps > maxFightSteps)
            checkSteps(culprit);
    }
    std::int64_t steps() const { return m_steps; }
    /// Enters a list of effects, and stops a run in which they set one another off without end.
    void enterEffects(Subject credit) {
        if (m_depth >= maxTriggerDepth)
            stopEndlessEffects();
        m_trail[m_depth++] = credit;
    }
    void leaveEffects() { --m_depth; }
    /// How many lists of effects are running, one inside another.
    int depth() const { return m_depth; }
    /// For a run that goes on from a state that was put there.
    void resetLimits(std::int64_t steps);
    [[noreturn]] void stopAtLimit(const QString& cause) const;

    Agenda agenda;
    StrikeStack strikes;
    std::vector<Machine> machines; ///< By program.
    /// The clock, and what the layer at work reads.
    std::array<double, inFight::size> fightValues{};
    DecisionLuck decisionLuck;
    SharedRolls sharedRolls;
    bool isReacting = false; ///< A counter is under way, which nothing intercepts or counters in turn.
    /// Made when someone first weighs an option. What it remembers changes no result.
    std::shared_ptr<Appraiser> appraiser;
    // Room to work in. Neither holds anything between two calls.
    std::vector<int> spareFighters;
    std::vector<double> spareNumbers;

private:
    /// Where a fighter's parts of the state begin.
    struct Layout {
        const FighterType* type = nullptr;
        int typeNumber = 0;
        int side = 0;
        int group = 0;
        int values = 0;
        int statuses = 0;
        int items = 0;
        int cooldowns = 0;
    };

    void addFighter(const Fighter& fighter);
    [[noreturn]] void stopEndlessEffects() const;
    void checkSteps(Subject culprit) const;

    const FightPlan& m_plan;
    Engine m_engine;
    std::vector<Layout> m_layouts;
    FightState m_start; ///< Before the fighters are set up, if that rolls.
    FightState m_state;
    Chance* m_chance = nullptr;
    Tally* m_tally = nullptr;
    FightObserver* m_observer = nullptr;
    std::stop_token m_stop;
    std::int64_t m_steps = 0;
    int m_depth = 0;
    int m_sidesAtEnd = 1;
    bool m_rollsSetUp = false;
    std::array<Subject, maxTriggerDepth> m_trail{}; ///< Whose effects are running.
};

} // namespace steelyard
