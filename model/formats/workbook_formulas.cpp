#include "model/formats/workbook_formulas.h"

#include "model/base/cancel.h"
#include "model/formats/xlsx.h"

namespace steelyard {

WorkbookFormulas::WorkbookFormulas(const Workbook& book, const StopToken& stop)
    : entries(book.sheets.size()), m_book(book) {
    for (int sheet = 0; sheet < std::ssize(book.sheets); ++sheet)
        m_sheets.insert(book.sheets[sheet].name.toCaseFolded(), sheet);
    for (const Workbook::DefinedName& name : book.names) {
        const ExcelNode* meaning = parsed(name.formula, {});
        m_names.insert({name.name.toCaseFolded(), name.sheet}, meaning);
        const std::optional<CellArea> area =
            meaning && !meaning->cells.sheet.isEmpty() ? namedArea(*this, *meaning, {}) : std::nullopt;
        if (area && area->isOneCell() && !area->firstMoves.row && !area->firstMoves.column &&
            !name.name.startsWith(u'_'))
            m_namedCells.emplace(SheetCell{area->sheet, area->first}, name.name);
    }
    for (std::size_t sheet = 0; sheet < entries.size(); ++sheet) {
        for (const auto& [place, text] : book.sheetParts[sheet].formulas) {
            throwIfCancelled(stop);
            entries[sheet].emplace_hint(entries[sheet].end(), place, Entry{parsed(text, place), place});
        }
        for (const auto& [first, last] : book.sheetParts[sheet].arrays) {
            const Entry entry{entries[sheet].at(first).root, first, true};
            for (int row = first.row; row <= last.row; ++row) {
                for (int column = first.column; column <= last.column; ++column)
                    entries[sheet][{row, column}] = entry;
            }
        }
    }
    m_byShape.clear();
    findReads(stop);
}

const ExcelNode* WorkbookFormulas::parsed(const QString& text, CellPlace place) {
    Result<ExcelFormula> formula = parseStoredExcel(text, place);
    if (!formula)
        return nullptr;
    const ExcelNode*& known = m_byShape[formula->shape];
    if (!known)
        known = &m_roots.emplace_back(std::move(formula->root));
    return known;
}

void WorkbookFormulas::findReads(const StopToken& stop) {
    std::set<std::tuple<int, CellPlace, CellPlace>> seen;
    for (int sheet = 0; sheet < std::ssize(entries); ++sheet) {
        for (const auto& [place, entry] : entries[sheet]) {
            throwIfCancelled(stop);
            if (!entry.root || entry.origin != place)
                continue;
            for (const CellArea& area : areasRead(*this, *entry.root, {sheet, place})) {
                if (area.isOneCell())
                    m_readAlone.insert({area.sheet, area.first});
                else if (seen.emplace(area.sheet, area.first, area.last).second)
                    m_readRanges.push_back(area);
            }
        }
    }
}

void WorkbookFormulas::forEachRead(const std::function<void(SheetCell, bool)>& visit) const {
    std::vector<CellArea> ranges = m_readRanges;
    std::ranges::sort(ranges, {}, [](const CellArea& it) { return it.first.row; });
    // By the sheet and the column, the row that has been reached. Ranges overlap a lot.
    std::map<std::pair<int, int>, int> reached;
    for (const CellArea& area : ranges) {
        const CellPlace extent = extentOf(area.sheet);
        for (int column = area.first.column; column <= std::min(area.last.column, extent.column - 1); ++column) {
            int& row = reached[{area.sheet, column}];
            for (row = std::max(row, area.first.row); row <= std::min(area.last.row, extent.row - 1); ++row) {
                if (m_book.sheets[area.sheet].cell({row, column}))
                    visit({area.sheet, CellPlace{row, column}}, false);
            }
        }
    }
    for (const SheetCell& cell : m_readAlone) {
        if (m_book.sheets[cell.sheet].cell(cell.place))
            visit(cell, true);
    }
}

const WorkbookFormulas::Entry* WorkbookFormulas::entryAt(SheetCell cell) const {
    const auto found = entries[cell.sheet].find(cell.place);
    return found == entries[cell.sheet].end() ? nullptr : &found->second;
}

const QString& WorkbookFormulas::textOf(SheetCell cell) const {
    return m_book.sheetParts[cell.sheet].formulas.at(entries[cell.sheet].at(cell.place).origin);
}

QString WorkbookFormulas::nameOf(SheetCell cell) const {
    const auto found = m_namedCells.find(cell);
    return found == m_namedCells.end() ? QString() : found->second;
}

std::optional<int> WorkbookFormulas::sheetNamed(const QString& name) const {
    const int sheet = m_sheets.value(name.toCaseFolded(), -1);
    return sheet < 0 ? std::nullopt : std::optional(sheet);
}

const ExcelNode* WorkbookFormulas::definedName(const QString& name, int sheet) const {
    const QString folded = name.toCaseFolded();
    return m_names.value({folded, sheet}, m_names.value({folded, -1}));
}

const std::vector<NamedTable>& WorkbookFormulas::namedTables() const {
    return m_book.tables;
}

CellPlace WorkbookFormulas::extentOf(int sheet) const {
    return {static_cast<int>(m_book.sheets[sheet].rows.size()), m_book.sheets[sheet].width};
}

const ExcelNode* WorkbookFormulas::formulaAt(SheetCell cell) const {
    const Entry* entry = entryAt(cell);
    return entry && entry->origin == cell.place ? entry->root : nullptr;
}

Data WorkbookFormulas::savedValueAt(SheetCell cell) const {
    const GridCell* found = m_book.sheets[cell.sheet].cell(cell.place);
    if (!found || found->isMergedCopy)
        return {};
    const FileValue value = FileValue::of(m_book.spellingOf(found->value));
    return value.typed.isEmpty() ? value.written : value.typed;
}

} // namespace steelyard
