#include "model/fights/engine/set_up.h"

#include "model/fights/engine/health.h"
#include "model/fights/engine/items.h"
#include "model/fights/engine/presence.h"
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

void packItems(Fight& fight, int fighter) {
    const FighterType& type = fight.typeOf(fighter);
    for (int item = 0; item < std::ssize(type.items); ++item) {
        fight.itemOf(fighter, item) = {type.items[item].start};
        renewItem(fight, fighter, item);
        publishItem(fight, fighter, item);
    }
}

void giveStartingStacks(Fight& fight, int fighter, int status) {
    const PlannedStatus& planned = fight.typeOf(fighter).statuses[status];
    if (planned.startStacks <= 0)
        return;
    giveStatus(fight, fighter, status, planned.startStacks);
    double& held = fight.frameOf(fighter)[planned.at];
    held = held > 0 ? planned.startStacks : 0;
}

void startRegeneration(Fight& fight, int fighter) {
    if (fight.typeOf(fighter).regeneration.empty())
        return;
    fight.stateOf(fighter).beat = fight.now(fighter) + oneBeat;
    setTimer(fight, fighter, fight.stateOf(fighter).beat);
}

} // namespace

void setUpFighter(Fight& fight, int fighter) {
    const FighterType& type = fight.typeOf(fighter);
    packItems(fight, fighter);
    // Statuses may read the pools, and may change their maxima.
    fillPools(fight, fighter);
    for (int status = 0; status < std::ssize(type.statuses); ++status)
        giveStartingStacks(fight, fighter, status);
    for (int item = 0; item < std::ssize(type.items); ++item) {
        if (type.items[item].start == ItemPlace::Worn)
            putOn(fight, fighter, item);
    }
    fillPools(fight, fighter);
    for (const auto& [pool, start] : type.starts)
        setPool(fight, fighter, pool, evaluate(fight, start, fighter));
    startRegeneration(fight, fighter);
}

void resetFighter(Fight& fight, int fighter) {
    const FighterType& type = fight.typeOf(fighter);
    forgetStatuses(fight, fighter);
    std::ranges::copy(type.frame, fight.frameOf(fighter).begin());
    for (int timer = 0; timer < type.cooldownTimers; ++timer)
        fight.cooldownOf(fighter, timer) = {};
    countFighters(fight);
    packItems(fight, fighter);
    fillPools(fight, fighter);
}

void resumeFighter(Fight& fight, int fighter) {
    const FighterType& type = fight.typeOf(fighter);
    for (int status = 0; status < std::ssize(type.statuses); ++status) {
        if (!type.statuses[status].duration)
            giveStartingStacks(fight, fighter, status);
    }
    for (int item = 0; item < std::ssize(type.items); ++item) {
        const PlannedItem& planned = type.items[item];
        setTimer(fight, fighter, std::max(fight.now(fighter), fight.itemOf(fighter, item).ends));
        for (const int status : planned.statuses) {
            if (holdsWeapon(fight, fighter, item) && !planned.statusesRunDown && !fight.hasStatus(fighter, status))
                giveStatus(fight, fighter, status, 1, never);
        }
    }
    startRegeneration(fight, fighter);
}

void setUpFighters(Fight& fight) {
    countFighters(fight);
    for (int fighter = 0; fighter < fight.fighterCount(); ++fighter)
        fight.isStanding(fighter) ? setUpFighter(fight, fighter) : resetFighter(fight, fighter);
}

} // namespace steelyard
