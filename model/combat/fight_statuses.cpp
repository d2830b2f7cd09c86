// Statuses: their stacks, their time and their ticks.

#include "model/base/tr.h"
#include "model/combat/fight.h"

namespace steelyard {

int Fight::findStatus(int fighter, Subject status) const {
    const std::vector<PlannedStatus>& statuses = makeOf(fighter).statuses;
    const auto found = std::ranges::find(statuses, status, &PlannedStatus::status);
    return found == statuses.end() ? none : static_cast<int>(found - statuses.begin());
}

void Fight::applyStatus(const PlannedEffect& effect, const Cast& cast, const Strike& strike, int recipient) {
    const int status = findStatus(recipient, effect.status);
    const PlannedStatus& planned = makeOf(recipient).statuses[status];
    const double stacks = effect.stacks ? evaluate(*effect.stacks, cast, strike, recipient) : 1;
    std::optional<Ticks> duration;
    if (effect.duration)
        duration = ticksFromSeconds(evaluate(*effect.duration, cast, strike, recipient));
    if (stacks <= 0 || (duration && *duration <= Ticks()))
        return;
    // Before the stacks change, so that a value can build on the one that it replaces.
    double* values = valuesOf(recipient) + planned.at + 1;
    for (int value = 0; value < std::ssize(planned.values); ++value) {
        const auto given = std::ranges::find(effect.values, value, &KeyedRule::key);
        values[value] = given == effect.values.end() ? evaluate(planned.values[value], recipient)
                                                     : evaluate(given->rule, cast, strike, recipient);
    }
    if (startStatus(recipient, status, cast.striker, stacks, duration))
        tick(recipient, status);
    settleFall(recipient, none);
}

/// With its own values. A first tick at once is left to the timers.
void Fight::giveStatus(int fighter, int status, int source, double stacks, std::optional<Ticks> duration) {
    const PlannedStatus& planned = makeOf(fighter).statuses[status];
    for (int value = 0; value < std::ssize(planned.values); ++value)
        valuesOf(fighter)[planned.at + 1 + value] = evaluate(planned.values[value], fighter);
    if (startStatus(fighter, status, source, stacks, duration))
        setTimer(fighter, now(fighter));
}

/// True if a tick is due at once.
bool Fight::startStatus(int fighter, int status, int source, double stacks, std::optional<Ticks> duration) {
    const PlannedStatus& planned = makeOf(fighter).statuses[status];
    if (!duration)
        duration = planned.duration ? ticksFromSeconds(evaluate(*planned.duration, fighter)) : never;
    if (*duration <= Ticks())
        return false;
    FighterState& self = m_state.fighters[fighter];
    StatusState& state = statusOf(fighter, status);
    const Ticks time = now(fighter);
    const double before = frameOf(fighter)[planned.at];
    const double after =
        std::max(before, std::min(before + stacks, std::max(1.0, evaluate(planned.maxStacks, fighter))));
    const bool isNew = before <= 0;
    valuesOf(fighter)[planned.at] = after;
    state.source = source;
    state.duration = *duration;
    // What lasts for ever, as a status from gear does, is not cut short by being applied again.
    if (isNew || (state.ends != never && planned.refresh != Refresh::Keep))
        state.ends = std::min(never, (!isNew && planned.refresh == Refresh::Extend ? state.ends : time) + *duration);
    if (isNew) {
        state.since = time;
        self.stuns += planned.stuns ? 1 : 0;
        self.taunts += planned.taunts ? 1 : 0;
        m_state.taunters += planned.taunts ? 1 : 0;
    }
    note({EventKind::StatusOn, source, fighter, planned.status, Subject::None,
          state.ends == never ? 0 : toSeconds(state.ends - time), before, after});
    if (planned.stuns && self.finishes != never && !std::exchange(self.hasLanded, true)) {
        note({EventKind::Interrupted, source, fighter, self.doing.action->credit});
        self.finishes = time;
        schedule(fighter);
    }
    refreshMaxima(fighter);
    setTimer(fighter, state.ends);
    if (planned.effects.empty() || (!isNew && planned.refresh != Refresh::Replace))
        return false;
    state.period = ticksFromSeconds(evaluate(planned.period, fighter));
    if (state.period <= Ticks()) {
        throw Failure{ErrorKind::BadValue, Tr::tr("the time between ticks must be above 0"),
                      (m_plan[planned.status].path / "period").text()};
    }
    state.nextTick = planned.ticksAtOnce ? time : time + state.period;
    setTimer(fighter, time + state.period);
    return planned.ticksAtOnce;
}

void Fight::removeStatus(int fighter, int status, double stacks) {
    const PlannedStatus& planned = makeOf(fighter).statuses[status];
    double& held = valuesOf(fighter)[planned.at];
    if (held <= 0 || stacks <= 0)
        return;
    const double before = std::exchange(held, std::max(0.0, held - stacks));
    if (held == 0) {
        StatusState& state = statusOf(fighter, status);
        state.ends = state.nextTick = never;
        if (isStanding(fighter))
            tallyOf(fighter).uptime[static_cast<std::size_t>(planned.status)] += toSeconds(now(fighter) - state.since);
        m_state.fighters[fighter].stuns -= planned.stuns ? 1 : 0;
        m_state.fighters[fighter].taunts -= planned.taunts ? 1 : 0;
        m_state.taunters -= planned.taunts ? 1 : 0;
    }
    note({EventKind::StatusOff, fighter, fighter, planned.status, Subject::None, 0, before, held});
    refreshMaxima(fighter);
}

void Fight::tick(int fighter, int status) {
    const PlannedStatus& planned = makeOf(fighter).statuses[status];
    StatusState& state = statusOf(fighter, status);
    state.nextTick += state.period;
    Strike blank(*this);
    note({EventKind::Tick, state.source, fighter, planned.status});
    runEffects(planned.effects, {fighter, state.source, state.source, state.source, none, none, planned.status}, blank);
}

void Fight::expire(int fighter, int status) {
    const PlannedStatus& planned = makeOf(fighter).statuses[status];
    countStep(planned.status);
    if (!planned.decaysByOne) {
        removeStatus(fighter, status);
        return;
    }
    StatusState& state = statusOf(fighter, status);
    state.ends = std::min(never, state.ends + state.duration);
    removeStatus(fighter, status, 1);
}

} // namespace steelyard
