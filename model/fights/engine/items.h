// Items coming and going in a fight. What happens to their gauges is ContainerState's business.
#pragma once

#include "model/fights/engine/fighters.h"

namespace steelyard {

/// Whether the item is worn and works. An action that needs no weapon has `none`, which always does.
template <typename F>
Flag<F> holdsWeapon(const F& fight, Who<F> fighter, int item) {
    return item == none ? true : fight.valueOf(fighter, fight.typeOf(fighter).items[item].at + inItem::works) > 0.0;
}

template <typename F>
Flag<F> isSpent(const F& fight, Who<F> fighter, int item, GaugeKind kind) {
    return fight.typeOf(fighter).items[item].fresh.gauge(kind).isSpentAt(fight.gaugeOf(fighter, item, kind));
}

/// The first of the fighter's items that `isIt` accepts, or `none`.
template <typename F, typename IsIt>
Whole<F> firstItem(const F& fight, Who<F> fighter, const IsIt& isIt) {
    Var<F, int> found = none;
    const std::vector<PlannedItem>& items = fight.typeOf(fighter).items;
    const auto search = [&] {
        const Exit<F> exit;
        for (int item = 0; item < std::ssize(items); ++item) {
            found = item;
            if (exit.when(isIt(item, items[item])))
                return;
        }
        found = none;
    };
    search();
    return found;
}

/// Calls `body` unless the item is `none`.
template <typename F, typename Body>
void withItem(const F& fight, Who<F> fighter, const Whole<F>& item, const Body& body) {
    when(item != none, [&] { withCase(item, positionsIn(fight.typeOf(fighter).items), body); });
}

// Each of these four gives `none` if there is no such item.
template <typename F>
Whole<F> wornIn(const F& fight, Who<F> fighter, Subject slot);
template <typename F>
Whole<F> liveShield(const F& fight, Who<F> fighter);
/// The one in the effect's slot, or else the one whose trigger it is, or else the weapon in use.
int wornItemMeant(const Fight& fight, const EffectUse<Fight>& use);
/// A copy of the record that the fighter may be given, in that slot if one is named.
int newItem(const FighterType& type, Subject record, Subject slot);

/// Whether a spent shield still keeps the item's slot.
template <typename F>
Flag<F> isSlotBlocked(const F& fight, Who<F> fighter, int item);

/// Makes it as new, and leaves it where it is.
void renewItem(Fight& fight, int fighter, int item);
/// Tells formulas whether it is worn and works.
void publishItem(Fight& fight, int fighter, int item);
void putOn(Fight& fight, int fighter, int item);
/// As a new copy, whatever became of the last one.
void putOnNew(Fight& fight, int fighter, int item);
void takeOff(Fight& fight, int fighter, int item, ItemPlace to);
template <typename F>
void dropSpentShields(F& fight, Who<F> fighter);
template <typename F>
void wearDown(F& fight, Who<F> fighter, int item, const Number<F>& damage, const Number<F>& wear);
/// Fires the triggers of a weapon that has run empty, and then destroys or transforms it if its item says so.
template <typename F>
void checkEmptied(F& fight, Who<F> fighter, int weapon);

} // namespace steelyard
