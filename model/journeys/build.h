#pragma once

#include "model/game/gear.h"

#include <map>
#include <vector>

namespace steelyard {

/// An item as it dropped, which may have numbers of its own.
struct FoundItem {
    RecordId item;
    std::vector<std::pair<FieldId, double>> values;
    std::vector<RolledAffix> affixes;

    QString key() const;
    bool operator==(const FoundItem&) const = default;
};

struct WornItem {
    int member = 0; ///< Of the party: the player, and then its companions.
    RecordId slot;
    FoundItem found;
};

/// How a journey's player differs by now from the character that it began as.
struct Build {
    std::map<RecordId, double> levels;
    std::map<RecordId, double> ranks;     ///< Added to the character's own.
    std::vector<WornItem> gear;           ///< By member, and then in the order of equipping.
    std::map<RecordId, double> purchases; ///< Those that change stats.
    std::map<RecordId, double> upgrades;  ///< The levels of the ladders that it has climbed.

    /// Equal for builds that are equal but for their levels.
    QString key() const;
    QString levelsKey() const;
    Build wearing(const WornItem& item) const;
    /// Without the gear of the others.
    Build ofMember(int member) const;
};

/// Numbers of the project that are set for one fight, and last its opponents' level if they have a range.
using FightChanges = std::vector<double>;

} // namespace steelyard
