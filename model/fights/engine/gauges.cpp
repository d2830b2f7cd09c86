#include "model/fights/engine/gauges.h"

#include "model/fights/engine/rules.h"
#include "model/fights/engine/targets.h"

namespace steelyard {
namespace {

double ownValue(Fight& fight, const Rule& rule, int fighter) {
    const Strike blank(fight.strikes);
    return evaluate(fight, rule, {fighter, foeOf(fight, fighter)}, blank);
}

} // namespace

void restartGauge(Fight& fight, int fighter, double filled) {
    const double seconds = ownValue(fight, *fight.typeOf(fighter).gauge, fighter);
    if (ticksFromSeconds(seconds) <= Ticks())
        throw Failure{ErrorKind::BadValue, Tr::tr("a gauge must take some time to fill"),
                      (Path{tables::fights, fight.plan().fight} / &FightFields::gauge).text()};
    fight.stateOf(fighter).acts = fight.state().time + ticksFromSeconds(seconds * (1 - std::clamp(filled, 0.0, 1.0)));
}

void startGauges(Fight& fight) {
    for (int fighter = 0; fighter < fight.fighterCount(); ++fighter) {
        const std::optional<Rule>& start = fight.typeOf(fighter).gaugeStart;
        restartGauge(fight, fighter, start ? ownValue(fight, *start, fighter) : 0);
    }
}

int nextByGauge(const Fight& fight) {
    return std::ranges::min(fight.state().order, {}, [&fight](int fighter) { return fight.stateOf(fighter).acts; });
}

} // namespace steelyard
