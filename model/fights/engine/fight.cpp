#include "model/fights/engine/fight.h"

#include "model/base/cancel.h"
#include "model/fights/engine/agenda.h"
#include "model/fights/engine/presence.h"
#include "model/fights/engine/set_up.h"

namespace steelyard {

Fight::Fight(const FightPlan& plan, Engine engine, int cells)
    : FightParts(plan),
      m_engine(engine),
      m_bytes(std::max(cells, layout().end) * sizeof(flat::Bits)),
      m_cells(std::make_unique<std::byte[]>(m_bytes)),
      m_strikes(plan) {
    machines.reserve(plan.code.programs.size());
    for (const std::shared_ptr<const Program>& program : plan.code.programs)
        machines.emplace_back(*program);
    state() = {.sidesLeft = static_cast<int>(plan.sides.size())};
    for (int fighter = 0; fighter < fighterCount(); ++fighter)
        addFighter(fighter);
    listStanding(*this);
    clearAgenda(*this);
    m_start = save();

    SampledChance trial(Seed{}, luckCells());
    m_chance = &trial;
    setUpFighters(*this);
    m_chance = nullptr;
    std::ranges::fill(sums(), 0);
    m_rollsSetUp = trial.hasVaried();
    state().steps = 0;
    if (!m_rollsSetUp)
        m_start = save();
}

void Fight::addFighter(int fighter) {
    const Fighter& planned = plan().fighters[fighter];
    const FighterType& type = typeOf(fighter);
    FighterState<Fight>& self = stateOf(fighter) = FighterState<Fight>();
    self.rank = self.usualRank = fighter;
    order().set(fighter, fighter);
    if (planned.isSummoned) {
        self.presence = Presence::Absent;
    } else if (planned.isReserve) {
        self.presence = Presence::Waiting;
        ++sideState(planned.side).inReserve;
    } else {
        ++sideState(planned.side).standing;
    }
    std::ranges::copy(type.frame, frameOf(fighter).begin());
    for (int status = 0; status < std::ssize(type.statuses); ++status)
        statusOf(fighter, status) = {};
    for (int item = 0; item < std::ssize(type.items); ++item)
        itemOf(fighter, item) = {};
    for (int index = 0; index < plan().choicesEach; ++index)
        choiceOf(fighter, index) = {};
}

void Fight::attach(Chance& chance, const StopToken& stop, FightObserver* observer) {
    m_chance = &chance;
    m_observer = observer;
    if (m_stop != stop)
        m_stop = stop;
}

void Fight::restart() {
    restore(m_start);
    if (m_rollsSetUp)
        setUpFighters(*this);
}

SavedFight Fight::save() const {
    return {std::vector(m_cells.get(), m_cells.get() + layout().luck * sizeof(flat::Bits)), delayed};
}

void Fight::restore(const SavedFight& saved) {
    std::memcpy(m_cells.get(), saved.cells.data(), saved.cells.size());
    if (!delayed.effects.empty() || !saved.delayed.effects.empty())
        delayed = saved.delayed;
    m_depth = 0;
}

ContainerState Fight::containerOf(int fighter, int item) const {
    ContainerState container = typeOf(fighter).items[item].fresh;
    container.durability.now = gaugeOf(fighter, item, GaugeKind::Durability);
    container.ammo.now = gaugeOf(fighter, item, GaugeKind::Ammo);
    container.shield.now = gaugeOf(fighter, item, GaugeKind::Shield);
    container.timeLeft = itemOf(fighter, item).timeLeft;
    return container;
}

void Fight::copyTallyTo(Tally& tally) const {
    const double* next = &cellsAt<double>(layout().sums);
    Tally::eachSum(tally, [&next](double& sum) { sum = *next++; });
}

void Fight::setTally(const Tally& tally) {
    double* next = sums().data();
    Tally::eachSum(tally, [&next](double sum) { *next++ = sum; });
}

Fight::RuleValue Fight::run(int program, const RuleInputs<Fight>& inputs) {
    Machine& machine = machines[program];
    noteProgram(program);
    const OutcomeTable* table = plan().tables[program].get();
    if (!table || !table->rolls())
        return {machine.run(framesOf(inputs), chanceOf(inputs.owner)), &machine};
    const int entry = draw(inputs.owner, *table);
    const std::span<const double> values = table->valuesOf(entry);
    for (std::size_t output = 1; output < values.size(); ++output)
        machine.at(machine.program().outputs[output - 1]) = values[output];
    if (m_observer)
        table->replay(machine, entry);
    return {values.front(), &machine};
}

void Fight::stopEndlessEffects() const {
    QStringList names;
    for (const Subject subject : std::span(m_trail).last(maxTriggerDepth / 2)) {
        if (!names.contains(plan()[subject].name))
            names << plan()[subject].name;
    }
    stopAtLimit(Tr::tr("effects set one another off more than %1 deep: %2; give one of them a cooldown, or a condition "
                       "such as \"not strike.secondary\"")
                    .arg(QString::number(maxTriggerDepth), (names << names.front()).join(QStringLiteral(" → "))));
}

void Fight::checkSteps(Subject culprit) const {
    throwIfCancelled(m_stop);
    // A step with no culprit waits a while for one that has.
    if (const int steps = state().steps;
        steps <= maxFightSteps || (culprit == Subject::None && steps <= 2 * maxFightSteps))
        return;
    if (culprit == Subject::None)
        stopAtLimit(Tr::tr("one run takes more than %1 steps; shorten the time limit").arg(maxFightSteps));
    stopAtLimit(Tr::tr("one run takes more than %1 steps, the last of them by %2; shorten the time limit, or "
                       "make it happen less often")
                    .arg(QString::number(maxFightSteps), plan()[culprit].name));
}

} // namespace steelyard
