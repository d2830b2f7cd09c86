// What the tables and columns of a designer's spreadsheet are to a game.
#pragma once

#include "model/import/import_columns.h"

namespace steelyard {

enum class TableRole { Characters, Abilities, Items, TypeMatrix, XpCurve, Other, Constants };
enum class ColumnRole {
    Column,
    Name,
    Health,
    Stat,
    Level,
    Types,
    Abilities,
    DamageType,
    Uses,
    XpToNext,
    TotalXp,
    Cost,
    Healing,
    Bonus,
    Link
};

struct ColumnMeaning {
    ColumnRole role = ColumnRole::Column;
    std::size_t linksTo = 0; ///< Which of the tables, for a link.
    QString sameAs;          ///< For a stat that another table has, or that is paid or raised: its heading there.

    bool operator==(const ColumnMeaning&) const = default;
};

struct SheetColumn : ColumnMeaning {
    bool isNumeric = false;
    bool isText = false;
    QStringList texts; ///< The different ones that it has, as looseName() gives them, with lists taken apart.
    bool holdsLists = false;
};

struct SheetTable {
    TableImport import; ///< Where it would go as an ordinary import.
    std::shared_ptr<const SourceTable> source;
    TableRole role = TableRole::Other;
    qsizetype nameColumn = -1;
    std::vector<SheetColumn> columns;
};

/// In the order shown. Their values are the enumerators.
std::vector<Option> tableRoles();

struct MeaningOffer {
    ColumnMeaning meaning;
    QString id;
    QString label;
};

/// Those that the column's cells and its table allow. What it means now is among them.
std::vector<MeaningOffer> meaningsOnOffer(const std::vector<SheetTable>& tables, std::size_t table, qsizetype column);

/// The tables of a file, with each one's and each column's role guessed from its name and its cells.
Result<std::vector<SheetTable>> guessRoles(const SourceFiles& source);
/// By its name.
bool holdsFoes(const SheetTable& table);
/// A role that only one column can have is taken from the column that had it.
void setColumnMeaning(SheetTable& table, qsizetype column, const ColumnMeaning& meaning);
/// Guesses again what follows from that for the columns.
void setTableRole(std::vector<SheetTable>& tables, std::size_t table, TableRole role);

} // namespace steelyard
