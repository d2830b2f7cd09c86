#pragma once

#include "model/game/environment.h"

namespace steelyard {

namespace figures {
inline const FieldId versus{"versus"};
}

FieldDef versusField();

/// Gives the result that the path ends in, for this fight of this variant of the project.
using FightReader = std::function<Term(const Snapshot&, const RecordId&, const Path&)>;

/// `fights.ID.versus(a, b)`: the fight with other characters, classes, items, upgrades or perks for its two leads.
Term versusTerm(Environment& environment, const Path& path, FightReader read);
/// `fights.ID.at_level(n)`: the fight with all of its first side at that level.
Term atLevelTerm(Environment& environment, const Path& path, FightReader read);

} // namespace steelyard
