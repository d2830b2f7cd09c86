#pragma once

#include "model/fights/study/attack_recipe.h"
#include "model/project/snapshot.h"

namespace steelyard {

/// Whether the game has what withFirstFight() needs: characters, and a stat for their health.
bool canFight(const Snapshot& snapshot);
AttackRecipe proposedRecipe(const Snapshot& snapshot);
/// Gives the rule to the abilities, and abilities to the characters if they have none. Then adds a duel and a tier
/// list.
Result<Snapshot> withFirstFight(const Snapshot& snapshot, const AttackRecipe& recipe);

} // namespace steelyard
