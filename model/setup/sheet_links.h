#pragma once

#include "model/import/import.h"
#include "model/setup/sheet_roles.h"

namespace steelyard {

// What ties a spreadsheet's tables into one game. The columns stay where they are, and these read them. They throw
// Failure.

/// The id of the stat that a column of characters with this heading becomes.
RecordId statIdFor(const QString& heading);

/// Gives abilities their costs and healing, and items their bonuses.
Snapshot withColumnsAtWork(const Snapshot& game, const SheetTable& table, const TableReport& report);
/// If some tables of characters hold foes and others do not, each character is tagged as one or the other.
Snapshot withCampsTagged(const Snapshot& game, const std::vector<SheetTable>& tables,
                         const std::vector<TableReport>& reports);

/// Both are empty unless the characters are tagged so.
struct Camps {
    Data::List players;
    Data::List foes;
};

Camps campsOf(const Snapshot& game);

} // namespace steelyard
