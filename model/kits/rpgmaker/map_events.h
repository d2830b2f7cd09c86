#pragma once

#include "model/kits/rpgmaker/database.h"

namespace steelyard::rpgmaker {

struct ShopWare {
    Entry item;
    std::optional<int> price; ///< In place of the item's own.
    QStringList place;        ///< Of its command's parameters in the map, counted from 1. Empty in a common event.
};

/// What a map's events do, with the common events that they call, whatever their conditions.
struct MapEvents {
    std::vector<ShopWare> wares;
    std::vector<int> battles; ///< The troops that must be beaten.
    std::vector<int> exits;   ///< The maps that they lead to.
    std::vector<int> recruits;
    bool givesThings = false; ///< Gold, items, levels or skills.
};

MapEvents eventsOf(const Database& game, int map);

} // namespace steelyard::rpgmaker
