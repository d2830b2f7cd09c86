#pragma once

#include "model/import/workbook_homes.h"

namespace steelyard {

/// A cell of a workbook that has a formula, and what has become of it.
struct FormulaCell {
    BlockCell where;
    SheetCell cell;
    Path path;
    QString formula;  ///< In our language. Empty if it has no translation.
    ValueKinds kinds; ///< Of its column, or of the constant.
    QString whyFrozen;
};

/// What the import's check of a workbook's formulas has found.
struct FormulaReport {
    int agreeing = 0;                                ///< Live, and equal to the values that the workbook saved.
    int unchecked = 0;                               ///< Live, but the workbook saved no value.
    std::vector<std::pair<QString, QString>> frozen; ///< The place of each, and the cause.

    int total() const { return agreeing + unchecked + static_cast<int>(frozen.size()); }
    QString summary() const;
    /// A line for each cause, with some of its cells.
    QStringList notes() const;
};

// The blocks are those of one workbook that has formulas. All of these throw Cancelled.

/// With each block's records in the order of their rows, which formulas that read the row above rest on.
Snapshot inOrderOfRows(const Snapshot& snapshot, const std::vector<PlacedBlock>& blocks);
/// Those of the cells that have a place in the project, or only the ones that `isWanted` picks.
std::vector<FormulaCell> translatedCells(const Snapshot& snapshot, const std::vector<PlacedBlock>& blocks,
                                         const StopToken& stop,
                                         const std::function<bool(const GridCell&)>& isWanted = {});
/// Compares each formula with the value that the workbook saved, and freezes those that differ or have no translation.
/// The snapshot has the workbook's inputs. Gives it with the formulas, and adds to the report.
Snapshot withCheckedFormulas(const Snapshot& snapshot, const std::vector<PlacedBlock>& blocks,
                             std::vector<FormulaCell>& cells, FormulaReport& report, const StopToken& stop);
/// Puts each formula in its place. One that most of a column has becomes its field's.
Snapshot withFormulas(const Snapshot& snapshot, const std::vector<PlacedBlock>& blocks,
                      const std::vector<FormulaCell>& cells);
/// Gives the columns and constants that have no format yet the one that most of their cells have.
Snapshot withNumberFormats(const Snapshot& snapshot, const std::vector<PlacedBlock>& blocks);

/// The value that the workbook saved for a cell, as a formula. For an error, or with none, one that fails.
QString savedValueFormula(const SourceTable& source, const BlockCell& cell);
/// What each cell gives.
std::vector<Result<Data>> valuesOfCells(const Snapshot& snapshot, const std::vector<FormulaCell>& cells,
                                        const StopToken& stop);
/// To the digits that matter.
bool areSameValue(const Data& a, const Data& b);

} // namespace steelyard
