// A project made from a designer's spreadsheet alone.
#pragma once

#include "model/fights/study/attack_recipe.h"
#include "model/import/import.h"
#include "model/setup/sheet_roles.h"

namespace steelyard {

/// Imports the tables by their roles, with the stats and the track that those call for. Bad cells are kept, flagged.
/// Throws Cancelled.
ImportOutcome importByRoles(const SourceFiles& source, const std::vector<SheetTable>& tables,
                            const Execution& execution = {});

/// Whether the game has what withFirstFight() needs: characters, and a stat for their health.
bool canFight(const Snapshot& snapshot);
AttackRecipe proposedRecipe(const Snapshot& snapshot);
/// Gives the rule to the abilities, or where there are none gives everyone an attack. Then adds a duel and a tier list.
Result<Snapshot> withFirstFight(const Snapshot& snapshot, const AttackRecipe& recipe);

/// Stores the game as a new project that is linked to its source. Gives why it could not be linked, if so.
Result<QString> createLinkedProject(const QString& location, const Snapshot& game, const SourceFiles& source,
                                    const std::vector<TableReport>& reports);

} // namespace steelyard
