// Items coming and going in a fight. What happens to their gauges is ContainerState's business.
#pragma once

#include "model/fights/engine/fight.h"

namespace steelyard {

/// Whether the item is worn and works. An action that needs no weapon has `none`, which always does.
inline bool holdsWeapon(const Fight& fight, int fighter, int item) {
    return item == none || fight.frameOf(fighter)[fight.typeOf(fighter).items[item].at + inItem::works] > 0;
}

// Each of these four gives `none` if there is no such item.
int wornIn(const Fight& fight, int fighter, Subject slot);
int liveShield(const Fight& fight, int fighter);
/// The one in the effect's slot, or else the one whose trigger it is, or else the weapon in use.
int wornItemMeant(const Fight& fight, const EffectUse& use);
/// A copy of the record that the fighter may be given, in that slot if one is named.
int newItem(const Fight& fight, int fighter, Subject record, Subject slot);
/// Whether a spent shield still keeps the item's slot.
bool isSlotBlocked(const Fight& fight, int fighter, int item);

/// Copies an item's state to where formulas read it.
void publishItem(Fight& fight, int fighter, int item);
void putOn(Fight& fight, int fighter, int item);
/// As a new copy, whatever became of the last one.
void putOnNew(Fight& fight, int fighter, int item);
void takeOff(Fight& fight, int fighter, int item, ItemPlace to);
void dropSpentShields(Fight& fight, int fighter);
void wearDown(Fight& fight, int fighter, int item, double damage, double wear);
/// Fires the triggers of a weapon that has run empty, and then destroys or transforms it if its item says so.
void checkEmptied(Fight& fight, int fighter, int weapon);

} // namespace steelyard
