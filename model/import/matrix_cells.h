// The type matrix as the cells of a sheet.
#pragma once

#include "model/formats/grid.h"
#include "model/project/editing.h"

namespace steelyard {

/// A row for each type of damage and a column for each type of defender, under and beside their names.
std::vector<QStringList> matrixCells(const Snapshot& snapshot);

struct SheetCells {
    QString name;
    std::vector<QStringList> rows;
};
/// The sheets of a CSV file or a workbook: at least one.
Result<std::vector<SheetCells>> readSheetCells(const QString& path);

/// Reads `2`, `0,5`, `½`, `1/2`, `×2` or `50%`. Empty text gives 1.
std::optional<double> parseMultiplier(QString text);
/// Where the multiplier of one type against another is stored, and what is stored for it. 1 is left out.
std::pair<Path, Data> matrixEntry(const RecordId& attacking, const RecordId& defending, double multiplier);

/// Takes a block in one of three forms: with the types' names above and beside it, as rows of two names and a
/// multiplier, or bare, with its first cell at `corner`. Names that the project lacks become new types. Fails for a
/// cell that is no multiplier.
Result<Snapshot> pasteMatrix(const Snapshot& snapshot, std::vector<QStringList> block, CellPlace corner = {});

} // namespace steelyard
