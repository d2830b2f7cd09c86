#pragma once

#include "model/fights/engine/fight_layout.h"

namespace steelyard {

constexpr int maxFightSteps = 5'000'000;

/// The parts of a fight's plan and state, by the same names for Fight and for StagedFight. Fighters are known by their
/// place in the plan; statuses, items and parts by their place in the fighter's type.
template <typename F>
class FightParts {
public:
    const FightPlan& plan() const { return m_plan; }
    const FightLayout& layout() const { return m_layout; }
    int fighterCount() const { return static_cast<int>(m_layout.fighters.size()); }

    FightState<F>& state() { return at<FightState<F>>(0); }
    const FightState<F>& state() const { return at<FightState<F>>(0); }
    SideState<F>& sideState(int side) { return at<SideState<F>>(sideCell(side)); }
    const SideState<F>& sideState(int side) const { return at<SideState<F>>(sideCell(side)); }
    /// The clock, and what the layer at work reads.
    Var<F, double>& fightValue(int place) { return at<Var<F, double>>(FightLayout::fightValues + place); }
    /// Fighters by rank.
    CellArray<F, int> order() const { return self().template array<int>(m_layout.order, fighterCount()); }
    /// Only in a crowded fight. They are in the order of the plan, in which each side stands together.
    CellArray<F, int> standing() const { return self().template array<int>(m_layout.standing, fighterCount()); }
    CellArray<F, std::int64_t> agenda() const {
        return self().template array<std::int64_t>(m_layout.agenda, 2 * m_layout.agendaLeaves);
    }

    Flag<F> isOver() const { return state().sidesLeft <= 1; }
    /// While it is held, what is under way goes on although a side is out.
    void holdEnding() { state().sidesLeft += 2; }
    void releaseEnding() { state().sidesLeft -= 2; }

    const FighterType& typeOf(Who<F> fighter) const { return *layoutOf(fighter).type; }
    int typeNumberOf(Who<F> fighter) const { return layoutOf(fighter).typeNumber; }
    int sideOf(Who<F> fighter) const { return layoutOf(fighter).side; }
    int groupOf(Who<F> fighter) const { return layoutOf(fighter).group; }
    bool areEnemies(Who<F> one, Who<F> other) const { return sideOf(one) != sideOf(other); }
    const QString& nameOf(Who<F> fighter) const { return m_plan.fighters[F::placeOf(fighter)].name; }

    FighterState<F>& stateOf(Who<F> fighter) { return own<FighterState<F>>(fighter, 0); }
    const FighterState<F>& stateOf(Who<F> fighter) const { return own<FighterState<F>>(fighter, 0); }
    /// One of the numbers in its frame.
    Var<F, double>& valueOf(Who<F> fighter, int place) {
        return own<Var<F, double>>(fighter, FightLayout::frame + place);
    }
    Number<F> valueOf(Who<F> fighter, int place) const {
        return own<Var<F, double>>(fighter, FightLayout::frame + place);
    }
    Var<F, double>& poolOf(Who<F> fighter, int pool) { return valueOf(fighter, inFighter::pool(pool)); }
    Number<F> poolOf(Who<F> fighter, int pool) const { return valueOf(fighter, inFighter::pool(pool)); }
    Number<F> maximumOf(Who<F> fighter, int pool) const { return valueOf(fighter, inFighter::poolMax(pool)); }
    Var<F, double>& stockOf(Who<F> fighter, int stock) { return valueOf(fighter, m_plan.firstStock + stock); }
    Number<F> stockOf(Who<F> fighter, int stock) const { return valueOf(fighter, m_plan.firstStock + stock); }
    Var<F, double>& gaugeOf(Who<F> fighter, int item, GaugeKind kind) {
        return valueOf(fighter, gaugePlace(fighter, item, kind));
    }
    Number<F> gaugeOf(Who<F> fighter, int item, GaugeKind kind) const {
        return valueOf(fighter, gaugePlace(fighter, item, kind));
    }
    StatusState<F>& statusOf(Who<F> fighter, int status) {
        return own<StatusState<F>>(fighter, layoutOf(fighter).statuses + status * cellsOf<StatusState<Fight>>);
    }
    ItemState<F>& itemOf(Who<F> fighter, int item) { return own<ItemState<F>>(fighter, itemCell(fighter, item)); }
    const ItemState<F>& itemOf(Who<F> fighter, int item) const {
        return own<ItemState<F>>(fighter, itemCell(fighter, item));
    }
    Var<F, Ticks>& cooldownOf(Who<F> fighter, int timer) {
        return own<Var<F, Ticks>>(fighter, layoutOf(fighter).cooldowns + timer);
    }
    /// One of `FightPlan::choicesEach`. Its next one is its last.
    Choice<F>& choiceOf(Who<F> fighter, int index) {
        return own<Choice<F>>(fighter, layoutOf(fighter).choices + index * cellsOf<Choice<Fight>>);
    }

    Flag<F> isStanding(Who<F> fighter) const { return stateOf(fighter).isStanding(); }
    Flag<F> isStunned(Who<F> fighter) const { return stateOf(fighter).stuns > 0 && typeOf(fighter).mayBeStunned; }
    Flag<F> hasStatus(Who<F> fighter, int status) const {
        return valueOf(fighter, typeOf(fighter).statuses[status].at) > 0.0;
    }
    Flag<F> isWorn(Who<F> fighter, int item) const { return itemOf(fighter, item).where == ItemPlace::Worn; }
    /// In turns, each fighter has a clock of its own.
    Time<F> now(Who<F> fighter) const { return m_plan.takesTurns() ? stateOf(fighter).clock : state().time; }

    // The sums over all the runs so far.
    GroupSums<Var<F, double>>& tallyOf(Who<F> fighter) { return at<GroupSums<Var<F, double>>>(layoutOf(fighter).sums); }
    Var<F, double>& damageBy(Who<F> fighter, Subject subject) { return bySubject(fighter, 0, subject); }
    Var<F, double>& uptime(Who<F> fighter, Subject subject) { return bySubject(fighter, 1, subject); }
    Var<F, double>& timesUsed(Who<F> fighter, Subject subject) { return bySubject(fighter, 2, subject); }
    SideSums<Var<F, double>>& tallyOfSide(int side) {
        return at<SideSums<Var<F, double>>>(m_layout.sideSums + side * cellsOf<SideTally>);
    }
    Var<F, double>& answersTo(int question) { return at<Var<F, double>>(m_layout.answers + question); }
    Var<F, double>& runsTallied() { return at<Var<F, double>>(m_layout.runs); }
    Var<F, double>& timeTallied() { return at<Var<F, double>>(m_layout.duration); }

    [[noreturn]] void stopAtLimit(const QString& cause) const {
        throw Failure{ErrorKind::Limit, cause, Path{tables::fights, m_plan.fight}.text()};
    }

private:
    friend F;

    explicit FightParts(const FightPlan& plan) : m_plan(plan), m_layout(plan) {}

    const F& self() const { return static_cast<const F&>(*this); }
    const FighterLayout& layoutOf(Who<F> fighter) const { return m_layout.fighters[F::placeOf(fighter)]; }
    template <typename T>
    T& at(int cell) const {
        return self().template cellsAt<T>(cell);
    }
    template <typename T>
    T& own(Who<F> fighter, int offset) const {
        return self().template cellsAt<T>(fighter, layoutOf(fighter).start, offset);
    }
    static int sideCell(int side) { return FightLayout::sides + side * cellsOf<SideState<Fight>>; }
    int itemCell(Who<F> fighter, int item) const { return layoutOf(fighter).items + item * cellsOf<ItemState<Fight>>; }
    int gaugePlace(Who<F> fighter, int item, GaugeKind kind) const {
        return typeOf(fighter).items[item].at + inItem::firstGauge + static_cast<int>(kind);
    }
    Var<F, double>& bySubject(Who<F> fighter, int row, Subject subject) {
        return at<Var<F, double>>(layoutOf(fighter).sums + cellsOf<GroupSums<double>> +
                                  row * static_cast<int>(m_plan.subjects.size()) + static_cast<int>(subject));
    }

    const FightPlan& m_plan;
    FightLayout m_layout;
};

} // namespace steelyard
