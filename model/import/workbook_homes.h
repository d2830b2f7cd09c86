#pragma once

#include "model/excel/cell_homes.h"
#include "model/formats/workbook_formulas.h"
#include "model/import/source_table.h"
#include "model/project/typed_excel.h"

namespace steelyard {

/// A block of a workbook, and where its cells are in a project.
struct PlacedBlock {
    const SourceTable* source = nullptr;
    TableId table;
    std::vector<RecordId> ids;       ///< For each row. Empty if it has no record.
    std::vector<QStringList> places; ///< For each column: a field and any keys, `id`, or nothing.

    Path pathOf(int row, int column) const {
        return {table, ids[row], FieldId(places[column].front()), places[column].mid(1)};
    }
};

/// One cell of one of some blocks.
struct BlockCell {
    int block = 0;
    int row = 0;
    int column = 0;
};

/// The homes of one workbook's cells. The snapshot and the blocks outlive it.
class WorkbookHomes final : public CellHomes {
public:
    WorkbookHomes(const Snapshot& snapshot, const std::vector<PlacedBlock>& blocks);

    CellHome homeOf(SheetCell cell) const override;
    int lengthOfRun(SheetCell cell, bool isAcross) const override;
    bool isTaken(const QString& name) const override;

    /// With no word on whether it is repeated.
    FormulaHome formulaHome(const BlockCell& cell) const;
    bool isConstant(const BlockCell& cell) const;
    /// Notes what the cell's formula may give, and says whether that is news.
    bool widen(const BlockCell& cell, ValueKinds kinds);
    ValueKinds kindsAt(const BlockCell& cell) const;

private:
    /// A block's records and columns, by their places in the view of its sheet.
    struct Placing {
        const PlacedBlock* block = nullptr;
        Region records;
        std::vector<int> rowAt;               ///< -1 between records.
        std::vector<int> columnAt;            ///< -1 for a margin.
        std::vector<int> numbers;             ///< For each row, that of its record in the table, or 0.
        std::vector<int> runs;                ///< For each row, how many from it on follow each other in both.
        std::vector<HomeColumn> columns;      ///< One that was left out has no table.
        std::vector<std::vector<int>> merged; ///< For each column, the rows in which it only shows another cell.
    };

    const HomeTable& tableFor(const TableId& id);
    void addConstants(const PlacedBlock& block);
    Placing placingOf(const PlacedBlock& block);
    HomeColumn columnOf(const PlacedBlock& block, int column);
    std::optional<CellHome> homeIn(const Placing& placing, SheetCell cell) const;
    /// The first place after this one, along its row or its column, that is not void.
    int nextTaken(SheetCell cell, bool isAcross) const;

    const Snapshot& m_snapshot;
    const std::vector<PlacedBlock>& m_blocks;
    const Grid& m_grid;
    std::map<TableId, HomeTable> m_tables;
    std::vector<Placing> m_placings; ///< One for each block.
    std::map<SheetCell, CellHome> m_constants;
    /// By the sheet and the column, the rows that have a cell.
    std::vector<std::vector<std::vector<int>>> m_filledRows;
};

} // namespace steelyard
