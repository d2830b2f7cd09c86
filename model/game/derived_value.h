// For the files that list derived values.
#pragma once

#include "model/game/environment.h"

namespace steelyard {

/// Where a derived value is being read.
struct DerivedSite {
    Compiler& compiler;
    Environment& environment;
    const Path& path;
};

struct DerivedValue {
    TableId table;
    FieldDef def;
    std::function<Term(const DerivedSite&)> read;
};

/// Those of loot tables, ladders and recipes.
std::vector<DerivedValue> economyValues();

} // namespace steelyard
