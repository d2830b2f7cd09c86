#pragma once

#include "model/formats/workbook_formulas.h"

namespace steelyard {

/// An Excel workbook. A cell with a formula has the value that was saved with it.
class Workbook final : public Grid {
public:
    /// What a cell's number stands for.
    enum class NumberLook { Plain, Date, Time, Elapsed, Padded, Text };
    struct Style {
        NumberLook look = NumberLook::Plain;
        int digits = 0; ///< Of a padded number.
        QString format;
    };
    struct SheetPart {
        QString part;
        std::map<CellPlace, QString> formulas; ///< Each spelt out for its own cell, with no `=`.
        std::map<CellPlace, CellPlace> arrays; ///< The first and the last cell of each array formula.
    };

    Workbook() : Grid(Kind::Workbook) {}

    QByteArray bytes;
    QString mainPart;
    std::vector<SheetPart> sheetParts; ///< One for each sheet.
    std::vector<Style> styles;
    struct DefinedName {
        QString name;
        int sheet = -1; ///< The one that it belongs to, if it is not the whole workbook's.
        QString formula;
    };
    std::vector<DefinedName> names;
    std::vector<NamedTable> tables;
    std::unique_ptr<const WorkbookFormulas> parsedFormulas;
    bool countsFrom1904 = false;

    Result<QByteArray> edited(const GridEdits& edits) const override;

    const WorkbookFormulas* formulas() const override { return parsedFormulas.get(); }
    QString formatOf(const GridCell& cell) const override { return styleAt(cell.style).format; }
    /// The file with these as the saved values of its formulas.
    Result<QByteArray> withSavedValues(const std::map<SheetCell, Data>& values) const;

    Style styleAt(int index) const { return index >= 0 && index < std::ssize(styles) ? styles[index] : Style(); }
    /// A date or a time as text; nothing for another number.
    std::optional<QString> timeText(double days, NumberLook look) const;
    std::optional<double> daysIn(const QString& time) const;
};

/// With what XML cannot hold, and what looks like such an escape, spelt as `_x000D_`.
QString withXlsxEscapes(const QString& text);

} // namespace steelyard
