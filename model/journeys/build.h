#pragma once

#include "model/project/ids.h"

#include <map>
#include <vector>

namespace steelyard {

/// An item as it dropped, which may have numbers of its own.
struct FoundItem {
    RecordId item;
    std::vector<std::pair<FieldId, double>> values;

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
    std::map<RecordId, double> ranks; ///< Added to the character's own.
    std::vector<WornItem> gear;       ///< By member, and then in the order of equipping.

    /// Equal for builds that are equal but for their levels.
    QString key() const;
    QString levelsKey() const;
    Build wearing(const WornItem& item) const;
    /// Without the gear of the others.
    Build ofMember(int member) const;
};

/// Numbers of the project that are set for one fight.
using FightChanges = std::vector<double>;

} // namespace steelyard
