#pragma once

#include "model/excel/phrase.h"
#include "model/excel/spreadsheet.h"

#include <QSet>

namespace steelyard {

/// A table of the project, as translated formulas name it and its records.
struct HomeTable {
    QString id;
    QStringList records;    ///< Their ids, by their numbers from 1.
    QSet<QString> ownNames; ///< What a formula in one of its records takes for a field.
    bool isHidden = false;  ///< By a constant or a named formula.
    bool hasPlaces = true;  ///< False if `row_number`, `above` or `below` means something else there.
};

/// The place in a table's records that a column of a sheet has gone to.
struct HomeColumn {
    const HomeTable* table = nullptr;
    bool runsAcross = false; ///< Its records are the sheet's columns.
    QString member;          ///< As `.stats.health`.
    QString bare;            ///< How the record's own formulas name it.
    QString before;          ///< What goes around either, to give the cell's value.
    QString after;
    QString keyField; ///< The field that a look-up can search, if there is one.
    QString title;
    ValueKinds kinds;
    bool holdsTitles = false; ///< Of the table's records.
    /// If each cell is a link: the table that it leads to, and what follows the member to reach the record.
    const HomeTable* linksTo = nullptr;
    QString linkSuffix;
};

struct CellHome {
    enum class Kind {
        Void,  ///< An empty cell. With a column, it lies where the table's next records would.
        Fixed, ///< A heading or a remark, which the project does not hold.
        Constant,
        InRecord,
        Nowhere, ///< It was not imported.
    };

    Kind kind = Kind::Void;
    Data value;       ///< If it is fixed.
    QString constant; ///< Its id.
    ValueKinds kinds; ///< Of a constant.
    const HomeColumn* column = nullptr;
    int number = 0; ///< Of the record.
};

/// Where the cells of a workbook have gone in a project.
class CellHomes {
public:
    virtual ~CellHomes() = default;

    virtual CellHome homeOf(SheetCell cell) const = 0;
    /// How many cells from this one on are all void, or are one column's in records that follow each other.
    virtual int lengthOfRun(SheetCell cell, bool isAcross) const = 0;
    /// Whether a constant, a named formula or a table has this name.
    virtual bool isTaken(const QString& name) const = 0;
    /// For a formula that is typed into the project: what one of its names is. Nothing in a workbook.
    virtual std::optional<Phrase> typedName(const QString& /*name*/) const { return std::nullopt; }
    virtual bool isNamedFormula(const QString& /*name*/) const { return false; }
};

/// Where a formula stands.
struct FormulaHome {
    SheetCell cell;
    const HomeTable* table = nullptr; ///< That of the record which is to hold it.
    int number = 0;                   ///< Of that record, if the formula is in a column.
    bool runsAcross = false;
    bool isRepeated = false; ///< Other records have a copy of it.
    /// In an array formula, how far it is from the first cell, which `cell` then is.
    std::optional<CellPlace> offset;
};

/// The formula in our language, with Excel's meaning. A failure says what has no translation.
Result<Phrase> translateExcel(const ExcelNode& formula, const Spreadsheet& book, const CellHomes& homes,
                              const FormulaHome& home);
/// The cells of these areas that the project holds, as the arguments of a function over many values.
QStringList cellsAsArguments(const std::vector<CellArea>& areas, const Spreadsheet& book, const CellHomes& homes,
                             const FormulaHome& home);

/// In capitals, as a workbook spells them.
QStringList excelFunctionNames();

} // namespace steelyard
