#pragma once

#include "model/economy/random_gear_fields.h"
#include "model/game/gear.h"

namespace steelyard {

struct PlannedAffix {
    RecordId id;
    std::size_t group = 0;
    AffixSide side = AffixSide::Prefix;
    double tier = 0; ///< 0 for none.
    double weight = 0;
    double low = 0;
    double step = 1;
    int values = 1; ///< From `low` up.
    double fromLevel = -HUGE_VAL;
    double toLevel = HUGE_VAL;

    double valueAt(int index) const { return withoutNoise(low + index * step); }
};

/// How one item rolls its affixes. It needs no snapshot.
struct AffixPool {
    std::vector<PlannedAffix> affixes;
    std::size_t groups = 0;
    int fewest = 0;
    int most = 0;
    std::array<int, 2> mostOnSide{};
    std::optional<double> itemLevel;

    /// Without the affixes that cannot come at that level. With no level, all can.
    AffixPool atLevel(std::optional<double> level) const;
    /// Each is drawn by weight from the groups that the item lacks, on a side that has room. They come in the order of
    /// the affixes' table.
    std::vector<RolledAffix> roll(Chance& chance, RollKind kind) const;
};

/// Throws Failure.
AffixPool planAffixes(Environment& environment, const RecordId& randomGear, const RecordId& item);

} // namespace steelyard
