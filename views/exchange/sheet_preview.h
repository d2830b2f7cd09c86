#pragma once

#include "model/import/oriented_sheet.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QTableView;

namespace steelyard {

class SheetCells;

struct MarkedBlock {
    BlockLayout layout;
    bool isChosen = false; ///< For the import.
};

/// Shows a sheet as it is, with its blocks marked, and lets the designer correct them by pointing.
class SheetPreview final : public QWidget {
    Q_OBJECT

public:
    SheetPreview();

    /// Shows the sheet of the current block, which must be one of rows.
    void showBlocks(std::shared_ptr<const SourceFiles> source, std::vector<MarkedBlock> blocks, int current);

signals:
    void blockClicked(int index);
    /// The current block is to be this one, or with `isNew`, there is to be one more.
    void blockMarked(const steelyard::BlockLayout& layout, bool isNew);
    void refused(const QString& cause);

private:
    void showSheet();
    std::optional<CellRange> selection() const;
    /// That of the current block, from its top to its last record.
    CellRange currentRange() const;
    void mark(const SheetChoice& choice, bool isNew);
    void markSelection(bool isNew);
    void markHeader(bool exists);

    std::shared_ptr<const SourceFiles> m_source;
    std::vector<MarkedBlock> m_blocks;
    int m_current = 0;
    QComboBox* m_sheets;
    QCheckBox* m_transposed;
    QTableView* m_view;
    SheetCells* m_cells;
};

} // namespace steelyard
