#pragma once

#include "model/game/environment.h"

namespace steelyard {

struct InventoryLoad {
    double places = 0; ///< A stack takes one.
    double weight = 0;
    std::optional<double> maxPlaces;
    std::optional<double> maxWeight;

    /// Which limit is passed, in words.
    std::optional<QString> excess() const;
};

InventoryLoad inventoryLoad(Compiler& compiler, Environment& environment, const RecordId& inventory);
/// With its upgrades, times its count.
double containerWeight(Compiler& compiler, Environment& environment, const RecordId& container);

/// A new container for an item, named after whoever gets it.
std::pair<Snapshot, RecordId> newContainer(const Snapshot& snapshot, const RecordId& holder, const RecordId& item);
/// Deletes a container that nothing refers to any more, unless that would lose a name, a note, wear or upgrades.
Snapshot dropIfPlain(const Snapshot& snapshot, const RecordId& container);

/// `thing` is an item, which joins a stack or gets a new container, or a container. Refused past a limit.
Result<Snapshot> putInInventory(const Snapshot& snapshot, const RecordId& inventory, const Path& thing);
/// Takes one from a stack, or else the container.
Result<Snapshot> takeFromInventory(const Snapshot& snapshot, const RecordId& inventory, const RecordId& container);

} // namespace steelyard
