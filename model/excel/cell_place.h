#pragma once

#include <QString>

#include <compare>
#include <optional>

namespace steelyard {

constexpr int sheetRows = 1'048'576;
constexpr int sheetColumns = 16'384;

/// Both count from 0.
struct CellPlace {
    int row = 0;
    int column = 0;

    auto operator<=>(const CellPlace&) const = default;
    /// As `B4`.
    QString name() const;
};

QString columnLetters(int column);
/// Reads `B4`, in any letter case.
std::optional<CellPlace> parseCellPlace(QStringView name);

struct SheetCell {
    int sheet = 0;
    CellPlace place;

    auto operator<=>(const SheetCell&) const = default;
};

/// A cell or a range that a spreadsheet's formula names.
struct CellReference {
    struct Corner {
        CellPlace place;
        bool fixesRow = false;
        bool fixesColumn = false;
    };

    QString sheet; ///< Empty for the formula's own.
    Corner first;
    Corner last;
    bool isRange = false;
};

} // namespace steelyard
