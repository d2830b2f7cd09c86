#pragma once

#include "model/excel/spreadsheet.h"
#include "model/formats/grid.h"

#include <QHash>

#include <deque>

namespace steelyard {

class Workbook;

/// A workbook's formulas, parsed. The workbook owns it.
class WorkbookFormulas final : public Spreadsheet {
public:
    struct Entry {
        const ExcelNode* root = nullptr; ///< Copies of a formula share one. Null if it cannot be read.
        CellPlace origin;                ///< The cell that holds it: another one, in an array formula.
        bool isArray = false;
    };

    WorkbookFormulas(const Workbook& book, const StopToken& stop);

    /// For each sheet.
    std::vector<std::map<CellPlace, Entry>> entries;
    /// Null if the cell has no formula.
    const Entry* entryAt(SheetCell cell) const;
    /// As the workbook spells it, with no `=`.
    const QString& textOf(SheetCell cell) const;
    /// Visits each cell that formulas read and the sheet has, and says whether one reads it alone.
    void forEachRead(const std::function<void(SheetCell, bool isAlone)>& visit) const;
    /// The cells that formulas read one at a time, the empty ones too.
    const std::set<SheetCell>& readAlone() const { return m_readAlone; }
    /// The ranges that they read, each once.
    const std::vector<CellArea>& readRanges() const { return m_readRanges; }
    /// The name that is defined for just this cell, if there is one.
    QString nameOf(SheetCell cell) const;

    std::optional<int> sheetNamed(const QString& name) const override;
    const ExcelNode* definedName(const QString& name, int sheet) const override;
    const std::vector<NamedTable>& namedTables() const override;
    CellPlace extentOf(int sheet) const override;
    const ExcelNode* formulaAt(SheetCell cell) const override;
    Data savedValueAt(SheetCell cell) const override;

private:
    const ExcelNode* parsed(const QString& text, CellPlace place);
    void findReads(const StopToken& stop);

    const Workbook& m_book;
    std::deque<ExcelNode> m_roots;
    QHash<QString, const ExcelNode*> m_byShape;
    QHash<QString, int> m_sheets;
    QHash<std::pair<QString, int>, const ExcelNode*> m_names;
    std::map<SheetCell, QString> m_namedCells;
    std::set<SheetCell> m_readAlone;
    std::vector<CellArea> m_readRanges;
};

} // namespace steelyard
