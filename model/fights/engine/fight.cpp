#include "model/fights/engine/fight.h"

#include "model/base/cancel.h"
#include "model/fights/engine/set_up.h"

namespace steelyard {

Fight::Fight(const FightPlan& plan, Engine engine)
    : agenda(plan.fighters.size()), strikes(plan), spareFighters(plan.fighters.size()), m_plan(plan), m_engine(engine) {
    for (const std::shared_ptr<const Program>& program : plan.code.programs)
        machines.emplace_back(*program);
    m_state.sides.resize(plan.sides.size());
    m_state.sidesLeft = static_cast<int>(plan.sides.size());
    m_state.choices.resize(plan.fighters.size() * plan.choicesEach);
    for (const Fighter& fighter : plan.fighters)
        addFighter(fighter);

    m_start = m_state;
    SampledChance trial(Seed{}, plan.fighters.size());
    Tally unread(plan);
    m_chance = &trial;
    m_tally = &unread;
    setUpFighters(*this);
    m_chance = nullptr;
    m_tally = nullptr;
    m_rollsSetUp = trial.hasVaried();
    if (!m_rollsSetUp)
        m_start = m_state;
}

void Fight::addFighter(const Fighter& fighter) {
    const FighterType& type = m_plan.fighterTypes[fighter.type];
    m_state.order.push_back(fighterCount());
    FighterState& self = m_state.fighters.emplace_back();
    self.rank = self.usualRank = fighterCount();
    if (fighter.isSummoned) {
        self.presence = Presence::Absent;
    } else if (fighter.isReserve) {
        self.presence = Presence::Waiting;
        ++m_state.sides[fighter.side].inReserve;
    } else {
        m_state.standing.push_back(fighterCount());
        ++m_state.sides[fighter.side].standing;
    }
    m_layouts.push_back({&type, fighter.type, fighter.side, fighter.group, static_cast<int>(m_state.values.size()),
                         static_cast<int>(m_state.statuses.size()), static_cast<int>(m_state.items.size()),
                         static_cast<int>(m_state.cooldowns.size())});
    m_state.values.insert(m_state.values.end(), type.frame.begin(), type.frame.end());
    m_state.statuses.resize(m_state.statuses.size() + type.statuses.size());
    m_state.items.resize(m_state.items.size() + type.items.size());
    m_state.cooldowns.resize(m_state.cooldowns.size() + type.cooldownTimers);
}

void Fight::attach(Chance& chance, Tally& tally, const std::stop_token& stop, FightObserver* observer) {
    m_chance = &chance;
    m_tally = &tally;
    m_observer = observer;
    if (m_stop != stop)
        m_stop = stop;
}

void Fight::restart() {
    m_state = m_start;
    resetLimits(0);
    if (m_rollsSetUp)
        setUpFighters(*this);
}

void Fight::resetLimits(std::int64_t steps) {
    m_steps = steps;
    m_depth = 0;
    holdEnding(false);
}

void Fight::stopEndlessEffects() const {
    QStringList names;
    for (const Subject subject : std::span(m_trail).last(maxTriggerDepth / 2)) {
        if (!names.contains(m_plan[subject].name))
            names << m_plan[subject].name;
    }
    stopAtLimit(Tr::tr("effects set one another off more than %1 deep: %2; give one of them a cooldown, or a condition "
                       "such as \"not strike.secondary\"")
                    .arg(QString::number(maxTriggerDepth), (names << names.front()).join(QStringLiteral(" → "))));
}

void Fight::checkSteps(Subject culprit) const {
    throwIfCancelled(m_stop);
    // A step with no culprit waits a while for one that has.
    if (m_steps <= maxFightSteps || (culprit == Subject::None && m_steps <= 2 * maxFightSteps))
        return;
    if (culprit == Subject::None)
        stopAtLimit(Tr::tr("one run takes more than %1 steps; shorten the time limit").arg(maxFightSteps));
    stopAtLimit(Tr::tr("one run takes more than %1 steps, the last of them by %2; shorten the time limit, or "
                       "make it happen less often")
                    .arg(QString::number(maxFightSteps), m_plan[culprit].name));
}

void Fight::stopAtLimit(const QString& cause) const {
    throw Failure{ErrorKind::Limit, cause, Path{tables::fights, m_plan.fight}.text()};
}

} // namespace steelyard
