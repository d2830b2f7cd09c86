#pragma once

#include "model/formats/grid.h"

namespace steelyard {

/// An Excel workbook. A cell with a formula has the value that was saved with it.
class Workbook final : public Grid {
public:
    /// What a cell's number stands for.
    enum class NumberLook { Plain, Date, Time, Elapsed, Padded, Text };
    struct Style {
        NumberLook look = NumberLook::Plain;
        int digits = 0; ///< Of a padded number.
    };
    struct SheetPart {
        QString part;
        std::map<CellPlace, QString> formulas; ///< Each spelt out for its own cell, with no `=`.
    };

    Workbook() : Grid(Kind::Workbook) {}

    QByteArray bytes;
    QString mainPart;
    std::vector<SheetPart> sheetParts; ///< One for each sheet.
    std::vector<Style> styles;
    std::map<QString, QString> names; ///< What each defined name, in lower case, stands for.
    bool countsFrom1904 = false;

    Result<QByteArray> edited(const GridEdits& edits) const override;

    Style styleAt(int index) const { return index >= 0 && index < std::ssize(styles) ? styles[index] : Style(); }
    /// A date or a time as text; nothing for another number.
    std::optional<QString> timeText(double days, NumberLook look) const;
    std::optional<double> daysIn(const QString& time) const;
};

/// With what XML cannot hold, and what looks like such an escape, spelt as `_x000D_`.
QString withXlsxEscapes(const QString& text);

} // namespace steelyard
