// Fitting the parts of an attack rule to a project's own stats and columns.
#pragma once

#include "model/fights/study/attack_recipe.h"

namespace steelyard {

/// The stats and columns that could be this part. An option's id is its formula.
std::vector<Option> choicesFor(const Snapshot& snapshot, RulePart part);
/// With the parts that the names of the project's stats and columns suggest.
AttackRecipe guessedRecipe(const Snapshot& snapshot);
/// What the designer has typed for a part, as it is stored.
Result<QString> typedRulePart(const Snapshot& snapshot, const QString& text);
/// The damage, in the designer's words.
QString damageSentence(const Snapshot& snapshot, const AttackRecipe& recipe);

/// Writes the rule into a named formula, which is added if need be.
Result<Snapshot> withAttackRule(const Snapshot& snapshot, const RecordId& rule, const AttackRecipe& recipe);
/// Those that have no rule, effects or defence yet, and have the power that the recipe reads, if it reads any.
std::vector<RecordId> abilitiesWithoutRule(const Snapshot& snapshot, const AttackRecipe& recipe);
/// Gives them the rule, and an attack if they have none.
Result<Snapshot> attackingBy(const Snapshot& snapshot, const RecordId& rule, const std::vector<RecordId>& abilities);

} // namespace steelyard
