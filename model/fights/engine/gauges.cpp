#include "model/fights/engine/gauges.h"

#include "model/base/tr.h"
#include "model/fights/engine/targets.h"

namespace steelyard {

template <typename F>
void restartGauge(F& fight, Who<F> fighter, const Number<F>& filled) {
    const Number<F> seconds = evaluateAgainstFoe(fight, *fight.typeOf(fighter).gauge, fighter);
    failIf(ticksFromSeconds(seconds) <= Ticks(), [&] {
        throw Failure{ErrorKind::BadValue, Tr::tr("a gauge must take some time to fill"),
                      (Path{tables::fights, fight.plan().fight} / &FightFields::gauge).text()};
    });
    fight.stateOf(fighter).acts = fight.state().time + ticksFromSeconds(seconds * (1.0 - clamped(filled, 0.0, 1.0)));
}

template <typename F>
void startGauges(F& fight) {
    forEachFighter(fight, anyone, [&](Who<F> fighter) {
        const std::optional<Rule>& start = fight.typeOf(fighter).gaugeStart;
        restartGauge(fight, fighter, start ? evaluateAgainstFoe(fight, *start, fighter) : 0);
    });
}

template <typename F>
AgendaEvent<F> nextByGauge(const F& fight) {
    Var<F, Ticks> time = Ticks::max();
    Var<F, int> rank = 0;
    forEachFighter(fight, anyone, [&](Who<F> fighter) {
        const FighterState<F>& self = fight.stateOf(fighter);
        rank = either(self.acts < time || (self.acts == time && self.rank < rank), self.rank, rank);
        time = lesser(time, self.acts);
    });
    return {time, Phase::Actions, fight.order()[rank]};
}

FOR_BOTH_FIGHTS(restartGauge);
FOR_BOTH_FIGHTS(startGauges);
FOR_BOTH_FIGHTS(nextByGauge);

} // namespace steelyard
