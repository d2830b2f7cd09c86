#pragma once

#include "model/project/snapshot.h"

namespace steelyard {

// Edits that go by the rules. A refusal gives the reason in the designer's words.

/// `thing` is an item, which gets a container of its own, or a container. With no slot, the first that takes it is
/// used, free ones first. What was there is taken off.
Result<Snapshot> equip(const Snapshot& snapshot, const RecordId& character, const RecordId& slot, const Path& thing);
/// The statuses that it granted go too. It moves to the character's inventory if there is room, unless it is summoned
/// or of a kind that vanishes.
Result<Snapshot> unequip(const Snapshot& snapshot, const RecordId& character, const RecordId& slot);

Result<Snapshot> fitUpgrade(const Snapshot& snapshot, const RecordId& container, const RecordId& upgrade);
Result<Snapshot> removeUpgrade(const Snapshot& snapshot, const RecordId& container, const RecordId& upgrade);

/// Uses one up from the character's inventory, for its status. Refused while the character has that status.
Result<Snapshot> consume(const Snapshot& snapshot, const RecordId& character, const RecordId& item);

enum class ContainerAction { Use, Hit, Repair, Reload, EndTurn };

/// Plays one event on a container. `amount` is the shots, the damage, the repair or the stock of ammo.
Result<Snapshot> actOn(const Snapshot& snapshot, const RecordId& container, ContainerAction action, double amount);

} // namespace steelyard
