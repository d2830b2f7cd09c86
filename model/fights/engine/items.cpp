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

void breakItem(Fight& fight, int fighter, int item) {
    const PlannedItem& planned = fight.typeOf(fighter).items[item];
    publishItem(fight, fighter, item);
    fight.note({EventKind::Break, fighter, fighter, planned.record});
    removeStatusesOf(fight, fighter, planned);
}

void settleEmptied(Fight& fight, int fighter, int weapon) {
    Strike blank(fight);
    blank.setWeapon(weapon);
    if (!fight.isOver())
        fire(fight, TriggerEvent::ItemEmptied, fighter, foeOf(fight, fighter), blank);
    if (!fight.isWorn(fighter, weapon) || fight.containerOf(fighter, weapon).afterUse() == AfterUse::Stays)
        return;
    takeOff(fight, fighter, weapon, ItemPlace::Gone);
    if (const int next = fight.typeOf(fighter).items[weapon].becomes; next != none)
        putOnNew(fight, fighter, next);
}

} // namespace

template <typename F>
Whole<F> wornIn(const F& fight, Who<F> fighter, Subject slot) {
    return firstItem(fight, fighter, [&](int item, const PlannedItem& planned) {
        return planned.slot == slot ? fight.isWorn(fighter, item) : false;
    });
}

template <typename F>
Whole<F> liveShield(const F& fight, Who<F> fighter) {
    return firstItem(fight, fighter, [&](int item, const PlannedItem& planned) {
        const bool hasShield = planned.fresh.shield.exists() || planned.fresh.shield.now > 0;
        return hasShield ? fight.gaugeOf(fighter, item, GaugeKind::Shield) > 0.0 && holdsWeapon(fight, fighter, item)
                         : false;
    });
}

int wornItemMeant(const Fight& fight, const EffectUse<Fight>& use) {
    if (use.effect.slot != Subject::None)
        return wornIn(fight, use.recipient, use.effect.slot);
    const int item = use.context.item != none ? use.context.item : use.context.weapon;
    return item != none && fight.isWorn(use.recipient, item) ? item : none;
}

int newItem(const FighterType& type, Subject record, Subject slot) {
    return positionOf(type.items, true, [&](const PlannedItem& item) {
        return item.isNew && item.record == record && (slot == Subject::None || item.slot == slot);
    });
}

template <typename F>
Flag<F> isSlotBlocked(const F& fight, Who<F> fighter, int item) {
    const Subject slot = fight.typeOf(fighter).items[item].slot;
    return firstItem(fight, fighter, [&](int other, const PlannedItem& planned) {
               return planned.slot == slot
                          ? isSpent(fight, fighter, other, GaugeKind::Shield) && fight.isWorn(fighter, other)
                          : false;
           }) != none;
}

void renewItem(Fight& fight, int fighter, int item) {
    const ContainerState& fresh = fight.typeOf(fighter).items[item].fresh;
    for (const GaugeKind kind : gaugeKinds)
        fight.gaugeOf(fighter, item, kind) = fresh.gauge(kind).now;
    fight.itemOf(fighter, item).timeLeft = fresh.timeLeft;
}

void publishItem(Fight& fight, int fighter, int item) {
    const PlannedItem& planned = fight.typeOf(fighter).items[item];
    const bool isWorn = fight.isWorn(fighter, item);
    fight.valueOf(fighter, planned.at + inItem::worn) = isWorn ? 1 : 0;
    fight.valueOf(fighter, planned.at + inItem::works) =
        isWorn && !isSpent(fight, fighter, item, GaugeKind::Durability) && !planned.isIdle ? 1 : 0;
}

void putOn(Fight& fight, int fighter, int item) {
    const FighterType& type = fight.typeOf(fighter);
    const PlannedItem& planned = type.items[item];
    ItemState<Fight>& state = fight.itemOf(fighter, item);
    for (const int other : planned.displaces) {
        if (other != item && fight.itemOf(fighter, other).where == ItemPlace::Worn && state.where != ItemPlace::Worn)
            takeOff(fight, fighter, other, type.items[other].vanishes ? ItemPlace::Gone : ItemPlace::Packed);
    }
    if (state.where == ItemPlace::Gone)
        renewItem(fight, fighter, item);
    state.where = ItemPlace::Worn;
    if (state.timeLeft > 0) {
        state.ends = fight.now(fighter) + ticksFromSeconds(state.timeLeft);
        setTimer(fight, fighter, state.ends);
    }
    publishItem(fight, fighter, item);
    fight.note({EventKind::Equip, fighter, fighter, planned.record, planned.slot, state.timeLeft});
    refreshMaxima(fight, fighter);
    for (const int status : planned.statuses) {
        if (holdsWeapon(fight, fighter, item) && !fight.hasStatus(fighter, status))
            giveStatus(fight, fighter, status, 1, planned.statusesRunDown ? std::nullopt : std::optional(never));
    }
}

void putOnNew(Fight& fight, int fighter, int item) {
    fight.itemOf(fighter, item).where = ItemPlace::Gone;
    putOn(fight, fighter, item);
}

void takeOff(Fight& fight, int fighter, int item, ItemPlace to) {
    const PlannedItem& planned = fight.typeOf(fighter).items[item];
    ItemState<Fight>& state = fight.itemOf(fighter, item);
    if (state.ends != never)
        state.timeLeft = toSeconds(std::max(Ticks(1), state.ends - fight.now(fighter)));
    state.where = to;
    state.ends = never;
    publishItem(fight, fighter, item);
    fight.note({to == ItemPlace::Gone ? EventKind::Gone : EventKind::Unequip, fighter, fighter, planned.record});
    removeStatusesOf(fight, fighter, planned);
}

template <typename F>
void dropSpentShields(F& fight, Who<F> fighter) {
    for (int item = 0; item < std::ssize(fight.typeOf(fighter).items); ++item) {
        when(isSpent(fight, fighter, item, GaugeKind::Shield) && fight.isWorn(fighter, item),
             [&] { callDirectly(fight, takeOff, fighter, item, ItemPlace::Gone); });
    }
}

template <typename F>
void wearDown(F& fight, Who<F> fighter, int item, const Number<F>& damage, const Number<F>& wear) {
    const PlannedItem& planned = fight.typeOf(fighter).items[item];
    Var<F, double>& left = fight.gaugeOf(fighter, item, GaugeKind::Durability);
    const Number<F> before = left;
    const Number<F> after = left = planned.fresh.durabilityAfterHit<Number<F>>(before, damage, greater(0.0, wear));
    fight.tallyOf(fighter).durability += before - after;
    fight.noteIf(after != before,
                 {EventKind::Wear, fighter, fighter, planned.record, Subject::None, before - after, before, after});
    when(after <= 0.0 && after != before, [&] { callDirectly(fight, breakItem, fighter, item); });
}

template <typename F>
void checkEmptied(F& fight, Who<F> fighter, int weapon) {
    const FighterType& type = fight.typeOf(fighter);
    if (type.items[weapon].fresh.whenEmpty == AfterUse::Stays && type.triggersAt(TriggerEvent::ItemEmptied).empty())
        return;
    when(isSpent(fight, fighter, weapon, GaugeKind::Ammo) && fight.isWorn(fighter, weapon),
         [&] { callDirectly(fight, settleEmptied, fighter, weapon); });
}

FOR_BOTH_FIGHTS(wornIn);
FOR_BOTH_FIGHTS(liveShield);
FOR_BOTH_FIGHTS(isSlotBlocked);
FOR_BOTH_FIGHTS(dropSpentShields);
FOR_BOTH_FIGHTS(wearDown);
FOR_BOTH_FIGHTS(checkEmptied);

} // namespace steelyard
