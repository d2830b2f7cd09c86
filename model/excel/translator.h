// The inside of the translation: translator.cpp has values and operators, ranges.cpp goes through ranges, and the
// *_functions.cpp files have Excel's functions.
#pragma once

#include "model/excel/cell_homes.h"

#include <QHash>

#include <functional>
#include <span>

namespace steelyard {

struct ExcelFunction;
using ExcelArguments = std::span<const ExcelNode>;

/// One term of an aggregate, which counts only if its condition, where it has one, holds.
struct Item {
    Phrase value;
    QString condition;
};

/// An item for one cell of a range, for a stretch of void cells, or for a run of records.
struct Piece {
    Item item;
    int index = 0; ///< Of its first cell, along the range.
    int count = 1;
    const HomeColumn* column = nullptr; ///< Of a run: that of the first range which has records there.
    int first = 0;                      ///< The numbers of its records.
    int last = 0;
    QString variable;
    QString rows; ///< The records, as a formula names them.

    /// As an argument of an aggregate.
    QString text() const;
};

/// Writes one formula. Its functions throw Failure.
class Translator {
public:
    /// An address that leads nowhere, which is an error in the workbook too.
    struct BadReference {};
    /// The cells that a call reads depend on a value that is not fixed.
    struct Undecided {
        Phrase subject;
        std::vector<Data> candidates;
        bool isComplete = false;
    };

    Translator(const Spreadsheet& book, const CellHomes& homes, const FormulaHome& home)
        : book(book), homes(homes), home(home) {}

    const Spreadsheet& book;
    const CellHomes& homes;
    const FormulaHome& home;
    /// The names that LET has given.
    std::vector<std::pair<QString, const ExcelNode*>> letNames;

    Phrase value(const ExcelNode& node);
    /// With text that spells a number turned into one.
    Phrase number(const ExcelNode& node);
    static Phrase asNumber(Phrase phrase);
    static Phrase arithmetic(const QString& sign, const Phrase& left, const Phrase& right);
    static Phrase comparison(const QString& sign, const Phrase& left, const Phrase& right);
    [[noreturn]] static void refuse(const QString& cause);

    /// The value of `node` in the branch that is being written. If it is not fixed, the call around it is written once
    /// for each of `candidates`, or with none, for each value that it is likely to have.
    Data decided(const ExcelNode& node, const std::vector<Data>& candidates = {});
    int decidedInteger(const ExcelNode& node, int least, int most);
    /// The node, or what it is a name for.
    const ExcelNode& meaningOf(const ExcelNode& node) const;
    const ExcelNode& meaningOf(ExcelNode&&) const = delete;

    /// The cells that a node stands for; nothing if it gives a value.
    std::optional<CellArea> areaOf(const ExcelNode& node);
    CellArea requiredArea(const ExcelNode& node);
    /// The one cell of the area that counts here: the one that a range is being gone through at, or else the one in
    /// line with the formula.
    Phrase element(const CellArea& area);
    /// Of the row, or the column, of that cell, from 1.
    Phrase lineOf(const CellArea& area, bool isColumn);
    QString tableText(const HomeTable& table) const;
    /// A column's value in a record that `record` names.
    static Phrase cellOf(const HomeColumn& column, const QString& record);
    /// If a node is a cell whose column has links: the record that it leads to, and its table.
    std::optional<std::pair<QString, const HomeTable*>> linkIn(const ExcelNode& node);

    /// The ranges and arrays that some nodes work on cell by cell.
    struct Spread {
        std::vector<CellArea> areas;
        CellPlace size{1, 1};
        bool hasArray = false;
        bool isRowByRow = false; ///< The order of its cells matters.

        void add(const CellArea& area);
        bool isMany() const { return hasArray || !areas.empty(); }
    };
    void addSpread(const ExcelNode& node, Spread& spread);
    using MakeItem = std::function<std::optional<Item>()>;
    /// Calls `make` for each stretch of the ranges, while element() gives that stretch's cells.
    std::vector<Piece> pieces(const Spread& spread, const MakeItem& make);
    /// All the values of a range, an array or a formula over them, in order, as `list(…)`.
    Phrase listOf(const ExcelNode& node);
    Phrase listOf(const CellArea& area);
    bool isInRange() const { return m_cursor.has_value(); }
    QString freeVariable() const;

private:
    /// Where in some ranges the translation is.
    struct Cursor {
        CellPlace offset;
        bool isAcross = false;
        const HomeColumn* column = nullptr; ///< If it stands for a run of records.
        int number = 0;
        QString variable;
    };
    class RangeWalk;

    void countStep();
    Phrase dispatch(const ExcelNode& node);
    Phrase reference(const ExcelNode& node);
    Phrase arrayElement(const ExcelNode& array);
    Phrase joined(const ExcelNode& node);
    Phrase call(const ExcelNode& node);
    Phrase branches(const ExcelNode& node, const Undecided& undecided);
    std::optional<CellArea> areaOfCall(const ExcelNode& call);
    bool mayGiveRange(const ExcelFunction& function, const ExcelNode& call);
    CellArea indexedArea(ExcelArguments arguments);
    CellArea offsetArea(ExcelArguments arguments);
    QString decidedText(const ExcelNode& node);
    SheetCell cellIn(const CellArea& area) const;
    /// Empty for a record that the table does not have, unless it can be named by its place.
    QString recordText(const HomeColumn& column, int number, bool moves) const;
    Phrase listOf(const Spread& spread, const std::function<Phrase()>& entry);

    std::optional<Cursor> m_cursor;
    QStringList m_variables;
    QHash<QString, Data> m_decided;
    int m_depth = 0;
    int m_steps = 0;
};

struct ExcelFunction {
    QString name;
    int fewest = 1;
    int most = 1;
    /// A letter for each argument, of which the last two repeat: `r` takes a whole range, and any other one value.
    QString takes;
    std::function<Phrase(Translator&, ExcelArguments)> translate;

    QChar takesAt(std::size_t index) const;
};

constexpr int manyArguments = 255;

std::vector<ExcelFunction> rangeFunctions();
std::vector<ExcelFunction> lookUpFunctions();
/// Null if there is none. It may have its Russian name.
const ExcelFunction* findExcelFunction(const QString& name);

inline bool isGiven(ExcelArguments arguments, std::size_t index) {
    return index < arguments.size() && arguments[index].kind != ExcelKind::Omitted;
}

} // namespace steelyard
