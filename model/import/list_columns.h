// The entries of a list as the cells of a sheet: a ladder's levels, or the encounters of all areas.
#pragma once

#include "model/import/cell_reading.h"
#include "model/project/snapshot.h"

#include <functional>

namespace steelyard {

/// Where a cell's text is being read.
struct CellSite {
    const Snapshot& snapshot;
    Path entry;
    bool hasBarePercents = false; ///< In a column of shares, 5 is 5%.
    DecimalMarks marks;
};

struct ListColumn {
    QString title;
    QString help;
    QStringList otherTitles; ///< That a pasted header may have.
    FieldId field;
    bool isShare = false;
    bool isShown = true;
    bool isNeeded = false; ///< In a sheet with no such heading, it is the first column that is not known.
    TableId linksTo;
    QStringList choices;
    std::function<QString(const Snapshot&, const Data& entry)> textOf;
    /// The entry with the cell's text in it.
    std::function<Result<Data>(const CellSite&, const Data& entry, const QString& text)> withText;
};

struct ListLayout {
    TableId table;
    FieldId list;
    RecordId record;  ///< If empty, the rows are those of all records, and a first column names each one's.
    QString rowTitle; ///< Of that column, or of one that only numbers the rows.
    QStringList otherRowTitles;
    std::vector<ListColumn> columns; ///< A row is written in this order.
    /// For a heading that only the project explains, such as a currency's name.
    std::function<std::optional<ListColumn>(const Snapshot&, const QString& heading)> columnFor;
};

ListLayout ladderLayout(const RecordId& upgrade);
ListLayout encountersLayout();

/// By its id or its name, in any letter case.
Result<RecordId> recordNamed(const Snapshot& snapshot, const TableId& table, const QString& name);

} // namespace steelyard
