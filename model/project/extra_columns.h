// Columns that a table's grid shows besides its fields. They are no data: formulas and exports do not see them.
#pragma once

#include "model/project/editing.h"

namespace steelyard {

struct ExtraColumn {
    QString formula; ///< Over a record's fields. One that only names a place in the record can be edited there.
    QString title;
    QString format;

    bool operator==(const ExtraColumn&) const = default;
};

/// What such a formula may do: it may read results.
const FieldDef& extraColumnSite();

std::vector<ExtraColumn> extraColumns(const Snapshot& snapshot, const TableId& table);
/// Its formula is as it was typed. It takes the place of one that has the same. Fails for a formula with an error.
Result<Snapshot> addExtraColumn(const Snapshot& snapshot, const TableId& table, ExtraColumn column);
/// By its title or its formula.
Result<Snapshot> removeExtraColumn(const Snapshot& snapshot, const TableId& table, const QString& name);

} // namespace steelyard
