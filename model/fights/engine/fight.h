#pragma once

#include "model/fights/engine/decision_luck.h"
#include "model/fights/engine/fight_event.h"
#include "model/fights/engine/fight_parts.h"
#include "model/fights/engine/shared_rolls.h"
#include "model/fights/engine/strike.h"
#include "model/simulation/sampling.h"

namespace steelyard {

class Appraiser;

/// The effects that wait for their time, and for each the attack that set it off.
struct DelayedEffects {
    std::vector<DelayedEffect> effects;
    std::vector<double> strikes;
};

/// All of a run's state, to go back to. It holds no statistics.
struct SavedFight {
    std::vector<std::byte> cells;
    DelayedEffects delayed;
};

/// A planned fight's state, and what a run needs around it: chance, a tally, an observer and limits. The rules that
/// change the state are the functions beside it, a file for each job, and run.h plays it. Most are templates, which a
/// StagedFight turns into flat code.
/// One thread uses it, again and again without allocating, and the plan outlives it.
class Fight : public FightParts<Fight> {
public:
    /// A rule's value, with the machine that holds its steps and outputs until it runs again.
    struct RuleValue {
        double value = 0;
        Machine* machine = nullptr; ///< Null for a constant.

        double output(std::size_t index) const { return machine->output(index); }
    };

    /// It has at least `cells`, for compiled code to work in. Throws Failure.
    explicit Fight(const FightPlan& plan, Engine engine = Engine::Fastest, int cells = 0);

    void attach(Chance& chance, const StopToken& stop, FightObserver* observer = nullptr);
    /// Back to how every run begins.
    void restart();
    SavedFight save() const;
    void restore(const SavedFight& saved);

    flat::Memory memory() const { return flat::Memory({m_cells.get(), m_bytes}); }
    /// For a SampledChance that compiled code draws from too.
    std::span<std::uint64_t> luckCells() const {
        return {&cellsAt<std::uint64_t>(layout().luck), SampledChance::cellsFor(fighterCount())};
    }
    std::span<double> frameOf(int fighter) { return {&valueOf(fighter, 0), typeOf(fighter).frame.size()}; }
    std::span<const double> frameOf(int fighter) const { return {frameStart(fighter), typeOf(fighter).frame.size()}; }
    /// As it is now.
    ContainerState containerOf(int fighter, int item) const;

    /// In the order of Tally::eachSum().
    std::span<double> sums() {
        return {&cellsAt<double>(layout().sums), static_cast<std::size_t>(layout().end - layout().sums)};
    }
    void copyTallyTo(Tally& tally) const;
    void setTally(const Tally& tally);

    double number(NumberId id) const { return plan().code[id]; }
    /// Throws Failure.
    RuleValue run(int program, const RuleInputs<Fight>& inputs);
    Frames framesOf(const RuleInputs<Fight>& inputs) const {
        return {frameStart(inputs.owner), frameStart(inputs.other), frameStart(inputs.recipient),
                inputs.strike ? inputs.strike->values.data() : plan().blankStrike.data(),
                &cellsAt<double>(FightLayout::fightValues)};
    }
    StrikeStack& strikes() { return m_strikes; }

    /// For the rolls that this fighter makes.
    Chance& chanceOf(int fighter) {
        m_chance->setActor(fighter);
        return *m_chance;
    }
    bool happens(int roller, RollKind kind, double probability) {
        return chanceOf(roller).inlined([&](auto& luck) { return luck.happens(kind, probability); });
    }
    /// From 0 up.
    int anyBelow(int roller, RollKind kind, int count) {
        return chanceOf(roller).inlined([&](auto& luck) { return static_cast<int>(luck.dice(kind, 1, count)); }) - 1;
    }
    double uniform(int roller, RollKind kind, double low, double high) {
        return chanceOf(roller).uniform(kind, low, high);
    }
    /// The position of one of the weights, of which `last` is the last above 0.
    int among(int roller, RollKind kind, const ShortList<Fight, double>& weights, int last) {
        return chanceOf(roller).among(kind, weights.items().first(last + 1));
    }
    /// From one of the plan's `blows`.
    std::span<const double> drawBlow(int roller, int program) {
        const OutcomeTable& table = *plan().blows[program];
        return table.valuesOf(table.rolls() ? draw(roller, table) : 0);
    }

    bool mayTakeShortCuts() const { return !m_observer && m_engine != Engine::General; }
    void note(const FightEvent& event) const {
        if (m_observer)
            m_observer->onEvent(*this, event);
    }
    void noteIf(bool happened, const FightEvent& event) const {
        if (m_observer && happened)
            m_observer->onEvent(*this, event);
    }
    void noteProgram(int program) const {
        if (m_observer)
            m_observer->onProgram(program);
    }

    const StopToken& stop() const { return m_stop; }
    /// Counts the work of a run, and stops one that takes too long. `culprit` is then named.
    void countStep(Subject culprit) {
        if (const int steps = ++state().steps; steps % stepsBetweenChecks == 1 || steps > maxFightSteps)
            checkSteps(culprit);
    }
    static constexpr int stepsBetweenChecks = 256;
    /// For compiled code, which only counts its steps, and checks them in each loop that may be long.
    static void checkStepsIfDue() {}
    /// Runs `body` inside a list of effects, and stops a run in which those set one another off without end.
    template <typename Body>
    void nested(Subject credit, const Body& body) {
        if (m_depth >= maxTriggerDepth)
            stopEndlessEffects();
        m_trail[m_depth++] = credit;
        body();
        --m_depth;
    }
    /// How many lists of effects are running, one inside another.
    int depth() const { return m_depth; }
    void setDepth(int depth) { m_depth = depth; }

    /// In compiled code this is written once for each group of fighters, and not at each place that calls it.
    template <typename Body>
    void share(int fighter, const Body& body) {
        body(*this, fighter);
    }
    /// Calls `body` with each fighter whose number `isAmong` lets through, in their order, while `goesOn` holds.
    template <typename IsAmong, typename GoesOn, typename Body>
    Q_ALWAYS_INLINE void forEachWhile(const IsAmong& isAmong, const GoesOn& goesOn, const Body& body) const {
        for (int fighter = 0; fighter < fighterCount(); ++fighter) {
            if (!isAmong(fighter))
                continue;
            if (!flat::resultOf(goesOn))
                return;
            body(fighter);
        }
    }
    /// `isAmong` says for whom code is written.
    template <typename IsAmong, typename Body>
    Q_ALWAYS_INLINE void withFighter(int fighter, const IsAmong& /*isAmong*/, const Body& body) const {
        body(fighter);
    }

    std::vector<Machine> machines; ///< By program.
    DelayedEffects delayed;
    DecisionLuck decisionLuck;
    SharedRolls sharedRolls;
    /// Made when someone first weighs an option. What it remembers changes no result.
    mutable std::shared_ptr<Appraiser> appraiser;

private:
    friend class FightParts<Fight>;

    static int placeOf(int fighter) { return fighter; }
    template <typename T>
    T& cellsAt(int cell) const {
        return *std::launder(reinterpret_cast<T*>(m_cells.get() + static_cast<std::size_t>(cell) * sizeof(flat::Bits)));
    }
    template <typename T>
    T& cellsAt(int /*fighter*/, int start, int offset) const {
        return cellsAt<T>(start + offset);
    }
    template <typename T>
    CellArray<Fight, T> array(int first, int /*count*/) const {
        return CellArray<Fight, T>(&cellsAt<Var<Fight, T>>(first));
    }
    const double* frameStart(int fighter) const { return &own<double>(fighter, FightLayout::frame); }
    int draw(int roller, const OutcomeTable& table) {
        return chanceOf(roller).inlined([&table](auto& luck) { return luck.draw(table); });
    }
    void addFighter(int fighter);
    [[noreturn]] void stopEndlessEffects() const;
    void checkSteps(Subject culprit) const;

    Engine m_engine;
    std::size_t m_bytes;
    std::unique_ptr<std::byte[]> m_cells;
    StrikeStack m_strikes;
    SavedFight m_start; ///< Before the fighters are set up, if that rolls.
    Chance* m_chance = nullptr;
    FightObserver* m_observer = nullptr;
    StopToken m_stop;
    int m_depth = 0;
    bool m_rollsSetUp = false;
    std::array<Subject, maxTriggerDepth> m_trail{}; ///< Whose effects are running.
};

} // namespace steelyard
