#pragma once

#include "views/kit/workspace.h"

class QMenu;

namespace steelyard {

struct TableColumn;

/// The formats for a column's numbers. A constant has its own, so `cell` is asked for where one is known.
void addFormatMenu(QMenu& menu, Workspace& workspace, const Path& cell, const TableColumn& column);
/// All that could be shown as one more column.
void addColumnOffers(QMenu& menu, Workspace& workspace, const TableId& table);
/// For a column that the designer has added.
void addRemoveColumn(QMenu& menu, Workspace& workspace, const TableId& table, const TableColumn& column);

} // namespace steelyard
