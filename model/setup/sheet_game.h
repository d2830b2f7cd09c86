// A project made from a designer's spreadsheet alone.
#pragma once

#include "model/import/import.h"
#include "model/setup/sheet_roles.h"

namespace steelyard {

/// Imports the tables by their roles, with the stats and the track that those call for. Bad cells are kept, flagged.
/// Throws Cancelled.
ImportOutcome importByRoles(const SourceFiles& source, const std::vector<SheetTable>& tables,
                            const Execution& execution = {});

/// Stores the game as a new project that is linked to its source. Gives why it could not be linked, if so.
Result<QString> createLinkedProject(const QString& location, const Snapshot& game, const SourceFiles& source,
                                    const std::vector<TableReport>& reports);

} // namespace steelyard
