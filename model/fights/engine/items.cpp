#include "model/fights/engine/items.h"

#include "model/fights/engine/health.h"
#include "model/fights/engine/statuses.h"
#include "model/fights/engine/targets.h"
#include "model/fights/engine/timers.h"
#include "model/fights/engine/triggers.h"

namespace steelyard {
namespace {

void removeStatusesOf(Fight& fight, int fighter, const PlannedItem& item) {
    for (const int status : item.statuses)
        removeStatus(fight, fighter, status);
    refreshMaxima(fight, fighter);
}

} // namespace

int wornIn(const Fight& fight, int fighter, Subject slot) {
    const std::vector<PlannedItem>& items = fight.typeOf(fighter).items;
    for (int item = 0; item < std::ssize(items); ++item) {
        if (items[item].slot == slot && fight.itemsOf(fighter)[item].where == ItemPlace::Worn)
            return item;
    }
    return none;
}

int liveShield(const Fight& fight, int fighter) {
    const std::span<const ItemState> items = fight.itemsOf(fighter);
    for (int item = 0; item < std::ssize(items); ++item) {
        if (items[item].container.shield.now > 0 && holdsWeapon(fight, fighter, item))
            return item;
    }
    return none;
}

int wornItemMeant(const Fight& fight, const EffectUse& use) {
    if (use.effect.slot != Subject::None)
        return wornIn(fight, use.recipient, use.effect.slot);
    const int item = use.context.item != none ? use.context.item : use.context.weapon;
    return item != none && fight.itemsOf(use.recipient)[item].where == ItemPlace::Worn ? item : none;
}

int newItem(const Fight& fight, int fighter, Subject record, Subject slot) {
    return positionOf(fight.typeOf(fighter).items, true, [&](const PlannedItem& item) {
        return item.isNew && item.record == record && (slot == Subject::None || item.slot == slot);
    });
}

bool isSlotBlocked(const Fight& fight, int fighter, int item) {
    const int present = wornIn(fight, fighter, fight.typeOf(fighter).items[item].slot);
    return present != none && fight.itemsOf(fighter)[present].container.isSpentShield();
}

void publishItem(Fight& fight, int fighter, int item) {
    const PlannedItem& planned = fight.typeOf(fighter).items[item];
    const auto& [container, where, ends] = fight.itemOf(fighter, item);
    double* values = fight.frameOf(fighter) + planned.at;
    values[inItem::worn] = where == ItemPlace::Worn ? 1 : 0;
    values[inItem::works] = where == ItemPlace::Worn && !container.isBroken() && !planned.isIdle ? 1 : 0;
    for (const GaugeKind kind : gaugeKinds)
        values[inItem::firstGauge + static_cast<int>(kind)] = container.gauge(kind).now;
}

void putOn(Fight& fight, int fighter, int item) {
    const FighterType& type = fight.typeOf(fighter);
    const PlannedItem& planned = type.items[item];
    ItemState& state = fight.itemOf(fighter, item);
    for (const int other : planned.displaces) {
        if (other != item && fight.itemOf(fighter, other).where == ItemPlace::Worn && state.where != ItemPlace::Worn)
            takeOff(fight, fighter, other, type.items[other].vanishes ? ItemPlace::Gone : ItemPlace::Packed);
    }
    if (state.where == ItemPlace::Gone)
        state.container = planned.fresh;
    state.where = ItemPlace::Worn;
    if (state.container.timeLeft > 0) {
        state.ends = fight.now(fighter) + ticksFromSeconds(state.container.timeLeft);
        setTimer(fight, fighter, state.ends);
    }
    publishItem(fight, fighter, item);
    fight.note({EventKind::Equip, fighter, fighter, planned.record, planned.slot, state.container.timeLeft});
    refreshMaxima(fight, fighter);
    for (const int status : planned.statuses) {
        if (holdsWeapon(fight, fighter, item) && fight.frameOf(fighter)[type.statuses[status].at] <= 0)
            giveStatus(fight, fighter, status, 1, planned.statusesRunDown ? std::nullopt : std::optional(never));
    }
}

void putOnNew(Fight& fight, int fighter, int item) {
    fight.itemOf(fighter, item).where = ItemPlace::Gone;
    putOn(fight, fighter, item);
}

void takeOff(Fight& fight, int fighter, int item, ItemPlace to) {
    const PlannedItem& planned = fight.typeOf(fighter).items[item];
    ItemState& state = fight.itemOf(fighter, item);
    if (state.ends != never)
        state.container.timeLeft = toSeconds(std::max(Ticks(1), state.ends - fight.now(fighter)));
    state.where = to;
    state.ends = never;
    publishItem(fight, fighter, item);
    fight.note({to == ItemPlace::Gone ? EventKind::Gone : EventKind::Unequip, fighter, fighter, planned.record});
    removeStatusesOf(fight, fighter, planned);
}

void dropSpentShields(Fight& fight, int fighter) {
    for (int item = 0; item < std::ssize(fight.typeOf(fighter).items); ++item) {
        const ItemState& state = fight.itemOf(fighter, item);
        if (state.where == ItemPlace::Worn && state.container.isSpentShield())
            takeOff(fight, fighter, item, ItemPlace::Gone);
    }
}

void wearDown(Fight& fight, int fighter, int item, double damage, double wear) {
    ContainerState& container = fight.itemOf(fighter, item).container;
    const double before = container.durability.now;
    container.takeHit(damage, std::max(0.0, wear));
    const double after = container.durability.now;
    if (after == before)
        return;
    const PlannedItem& planned = fight.typeOf(fighter).items[item];
    fight.tallyOf(fighter).durability += before - after;
    publishItem(fight, fighter, item);
    fight.note({EventKind::Wear, fighter, fighter, planned.record, Subject::None, before - after, before, after});
    if (after > 0)
        return;
    fight.note({EventKind::Break, fighter, fighter, planned.record});
    removeStatusesOf(fight, fighter, planned);
}

void checkEmptied(Fight& fight, int fighter, int weapon) {
    const ItemState& state = fight.itemOf(fighter, weapon);
    if (state.where != ItemPlace::Worn || !state.container.ammo.isSpent())
        return;
    Strike blank(fight.strikes);
    blank[inStrike::weapon] = weapon;
    if (!fight.isOver())
        fire(fight, TriggerEvent::ItemEmptied, fighter, foeOf(fight, fighter), blank);
    if (state.where != ItemPlace::Worn || state.container.afterUse() == AfterUse::Stays)
        return;
    takeOff(fight, fighter, weapon, ItemPlace::Gone);
    if (const int next = fight.typeOf(fighter).items[weapon].becomes; next != none)
        putOnNew(fight, fighter, next);
}

} // namespace steelyard
