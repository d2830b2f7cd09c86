// A formula that is typed into the project in Excel's words. Its ranges are the columns of the project's tables.
#pragma once

#include "model/excel/cell_homes.h"
#include "model/project/binder.h"

namespace steelyard {

/// What follows the `=`, in our language. Names stay as they were typed.
Result<QString> translateTypedExcel(const Snapshot& snapshot, const FormulaSite& site, const QString& source);

/// How formulas name a table and its records.
HomeTable homeTableOf(const Snapshot& snapshot, const TableId& id);

} // namespace steelyard
