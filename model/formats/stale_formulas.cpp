#include "model/formats/stale_formulas.h"

#include "model/formats/cell_references.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

struct FormulaReads {
    std::size_t sheet = 0;
    CellPlace place;
    std::vector<std::pair<std::size_t, CellReference>> ranges;
    bool readsAnything = false; ///< Its text does not show which cells it reads.
};

void addReads(const Workbook& book, const QString& formula, FormulaReads& reads, int depth) {
    static const QRegularExpression hidden(R"(\b(INDIRECT|OFFSET|ROW|ROWS|_xlfn\.ANCHORARRAY)\(|\w\[|\w:[^!()]*!)");
    static const QRegularExpression word(R"([\p{L}_\\][\w.]*)", QRegularExpression::UseUnicodePropertiesOption);
    reads.readsAnything = reads.readsAnything || formula.isEmpty() || depth > 4 || formula.contains(hidden);
    withReferences(formula, [&](CellReference& reference) {
        reads.ranges.emplace_back(sheetNamed(book, reference.sheet, reads.sheet), reference);
    });
    for (const QRegularExpressionMatch& match : word.globalMatch(book.names.empty() ? QString() : formula)) {
        if (const auto name = book.names.find(match.captured().toLower());
            name != book.names.end() && !reads.readsAnything)
            addReads(book, name->second, reads, depth + 1);
    }
}

/// The changed cells of a sheet: for each column, its rows. The column -1 stands for all.
using ChangedCells = std::map<int, std::set<int>>;

bool touches(const ChangedCells& changed, const CellReference& range) {
    const auto [top, bottom] = std::minmax(range.first.place.row, range.last.place.row);
    const auto [left, right] = std::minmax(range.first.place.column, range.last.place.column);
    return std::ranges::any_of(
        changed, [&, top = top, bottom = bottom, left = left, right = right](const auto& column) {
            const auto row = column.second.lower_bound(top);
            const bool isInside = column.first < 0 || left < 0 || (column.first >= left && column.first <= right);
            return isInside && row != column.second.end() && (top < 0 || *row <= bottom) &&
                   (column.first >= 0 || range.isRange);
        });
}

} // namespace

std::size_t sheetNamed(const Workbook& book, const QString& name, std::size_t own) {
    const auto isNamed = [&name](const GridSheet& it) { return it.name.compare(name, Qt::CaseInsensitive) == 0; };
    return name.isEmpty() ? own : std::ranges::find_if(book.sheets, isNamed) - book.sheets.begin();
}

std::vector<std::set<CellPlace>> staleFormulas(const Workbook& book, const GridEdits& edits) {
    std::vector<ChangedCells> changed(book.sheets.size() + 1);
    for (const auto& [sheet, changes] : edits) {
        for (const auto& cell : changes.cells)
            changed[sheet][cell.first.column].insert(cell.first.row);
        for (const CellPlace& place : changes.removedCells)
            changed[sheet][place.column].insert(place.row);
        changed[sheet][-1] = changes.removedRows;
        for (const NewGridRow& row : changes.addedRows)
            changed[sheet][-1].insert(row.after);
    }
    std::vector<FormulaReads> waiting;
    for (std::size_t sheet = 0; sheet < book.sheets.size(); ++sheet) {
        for (const auto& [place, formula] : book.sheetParts[sheet].formulas)
            addReads(book, formula, waiting.emplace_back(FormulaReads{sheet, place}), 0);
    }
    // A long chain that runs against the order of the cells would take a pass for each link.
    constexpr int mostPasses = 30;
    std::vector<std::set<CellPlace>> stale(book.sheets.size());
    for (int pass = 1;; ++pass) {
        const auto takeIfStale = [&](const FormulaReads& reads) {
            const auto isTouched = [&](const auto& range) { return touches(changed[range.first], range.second); };
            if (pass < mostPasses && !reads.readsAnything && std::ranges::none_of(reads.ranges, isTouched))
                return false;
            changed[reads.sheet][reads.place.column].insert(reads.place.row);
            stale[reads.sheet].insert(reads.place);
            return true;
        };
        if (std::erase_if(waiting, takeIfStale) == 0)
            return stale;
    }
}

} // namespace steelyard
