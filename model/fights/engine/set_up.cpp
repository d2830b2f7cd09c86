#include "model/fights/engine/set_up.h"

#include "model/fights/engine/health.h"
#include "model/fights/engine/items.h"
#include "model/fights/engine/rules.h"
#include "model/fights/engine/statuses.h"
#include "model/fights/engine/timers.h"

namespace steelyard {
namespace {

void fillPools(Fight& fight, int fighter) {
    for (const auto& [pool, max] : fight.typeOf(fighter).maxima) {
        const double full = std::max(0.0, evaluate(fight, max, fighter));
        fight.frameOf(fighter)[inFighter::pool(pool)] = fight.frameOf(fighter)[inFighter::poolMax(pool)] = full;
    }
}

void setUpFighter(Fight& fight, int fighter) {
    const FighterType& type = fight.typeOf(fighter);
    for (int item = 0; item < std::ssize(type.items); ++item) {
        fight.itemOf(fighter, item) = {type.items[item].fresh, type.items[item].start};
        publishItem(fight, fighter, item);
    }
    // Statuses may read the pools, and may change their maxima.
    fillPools(fight, fighter);
    for (int status = 0; status < std::ssize(type.statuses); ++status) {
        if (const double stacks = type.statuses[status].startStacks; stacks > 0) {
            giveStatus(fight, fighter, status, stacks);
            double& held = fight.frameOf(fighter)[type.statuses[status].at];
            held = held > 0 ? stacks : 0;
        }
    }
    for (int item = 0; item < std::ssize(type.items); ++item) {
        if (type.items[item].start == ItemPlace::Worn)
            putOn(fight, fighter, item);
    }
    fillPools(fight, fighter);
    for (const auto& [pool, start] : type.starts)
        setPool(fight, fighter, pool, evaluate(fight, start, fighter));
    if (!type.regeneration.empty()) {
        fight.stateOf(fighter).beat = oneBeat;
        setTimer(fight, fighter, oneBeat);
    }
}

} // namespace

void setUpFighters(Fight& fight) {
    countFighters(fight);
    for (int fighter = 0; fighter < fight.fighterCount(); ++fighter)
        setUpFighter(fight, fighter);
}

} // namespace steelyard
