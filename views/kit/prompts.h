#pragma once

#include "views/kit/workspace.h"

namespace steelyard {

/// Adds a record whose id comes from the name among its `fields`, as one undo step.
Result<RecordId> addNamedRecord(Workspace& workspace, const TableId& table, const Data& fields);

// Each asks what it needs, makes the edit, and shows the result in the window.
void promptNewRecord(QWidget* parent, Workspace& workspace, const TableId& table);
void promptNewTable(QWidget* parent, Workspace& workspace);
/// Of a table, a record or a field.
void promptRename(QWidget* parent, Workspace& workspace, const Path& target);
/// Lists the uses first, if there are any. The targets are one table, one field, or records of one table.
void promptDelete(QWidget* parent, Workspace& workspace, const std::vector<Path>& targets);

} // namespace steelyard
