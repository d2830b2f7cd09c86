#pragma once

#include "model/import/import.h"

class QComboBox;

namespace steelyard {

// The two drop-downs above each column of a file that is being imported.

using ImportChange = std::function<void(TableImport&)>;

struct ImportedColumn {
    QString heading;
    ColumnPlan plan;
    /// Called with what the designer has chosen.
    std::function<void(const ImportChange&)> change;
};

/// Where in the table the column goes.
QComboBox* createTargetChoice(const ImportedColumn& column, const Snapshot& snapshot, const TableId& target);
QComboBox* createTypeChoice(const ImportedColumn& column);

} // namespace steelyard
