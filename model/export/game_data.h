#pragma once

#include "model/base/cancel.h"
#include "model/project/snapshot.h"

namespace steelyard {

/// A table as a game gets it: no drafts, inheritance and defaults resolved, computed fields as their values.
struct ExportedTable {
    TableId id;
    Data::List records; ///< Each a map that starts with `id`.
};

/// What a game gets for the value at a place: with its formulas worked out, and its defaults filled in.
Result<Data> finalValue(const Snapshot& snapshot, const Path& path, const FieldDef& def, const Data& value);

/// One record of such a table. Fails as resolveTable() does.
Result<Data> resolveRecord(const Snapshot& snapshot, const Table& table, const Record& record);

/// Fails, naming the place, if anything in an exported record of the game is at fault. Throws Cancelled.
Result<ExportedTable> resolveTable(const Snapshot& snapshot, const TableId& table, const StopToken& stop = {});

} // namespace steelyard
