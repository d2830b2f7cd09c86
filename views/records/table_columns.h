#pragma once

#include "model/project/extra_columns.h"

namespace steelyard {

/// One column of a table's grid: the id, a field, an entry of a map, or a formula that is only shown.
struct TableColumn {
    FieldId field;
    QString key;
    QString title;
    QString help;
    ExtraColumn added; ///< If the designer has added it. With no `field`, it is worked out.

    bool isWorkedOut() const { return field.isEmpty() && !added.formula.isEmpty(); }
    /// The field and any key in it. Empty for the id, and for one that is worked out.
    QStringList place() const;
    bool operator==(const TableColumn&) const = default;
};

/// The id first. Those of a linked file follow in its order, and then the added ones and the rest.
std::vector<TableColumn> columnsOf(const Snapshot& snapshot, const TableId& table);

} // namespace steelyard
