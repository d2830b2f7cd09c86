#include "model/import/live_formulas.h"

#include "model/base/cancel.h"
#include "model/base/tr.h"
#include "model/formula/lexer.h"
#include "model/game/record_scope.h"
#include "model/import/import_columns.h"
#include "model/project/cell_formula.h"
#include "model/project/value_text.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

class CellTranslator {
public:
    CellTranslator(const Snapshot& snapshot, const std::vector<PlacedBlock>& blocks)
        : homes(snapshot, blocks), m_book(*blocks.front().source->formulas()) {
        for (int block = 0; block < std::ssize(blocks); ++block) {
            for (int column = 0; column < std::ssize(blocks[block].places); ++column)
                addColumn(snapshot, blocks[block], {block, 0, column});
        }
    }

    WorkbookHomes homes;
    std::vector<FormulaCell> cells;

    /// What a column may hold rests on its formulas, and how they are written on what other columns may hold.
    void settleKinds(const StopToken& stop) {
        constexpr int mostPasses = 6;
        bool hasNews = true;
        for (int pass = 0; pass < mostPasses && std::exchange(hasNews, false); ++pass) {
            for (const std::size_t index : m_samples) {
                throwIfCancelled(stop);
                if (const Result<Phrase>& phrase =
                        m_settled.insert_or_assign(index, translatedAfresh(index)).first->second)
                    hasNews = homes.widen(cells[index].where, phrase->kinds & ~ValueKinds(ValueKind::Error)) || hasNews;
            }
        }
        if (hasNews)
            m_settled.clear();
    }

    FormulaHome homeOf(std::size_t index) const {
        FormulaHome home = homes.formulaHome(cells[index].where);
        home.isRepeated = m_isRepeated[index];
        if (const WorkbookFormulas::Entry* entry = m_book.entryAt(home.cell); entry && entry->isArray) {
            const CellPlace own = std::exchange(home.cell.place, entry->origin);
            home.offset = CellPlace{own.row - entry->origin.row, own.column - entry->origin.column};
        }
        return home;
    }

    Result<Phrase> translated(std::size_t index) const {
        const auto known = m_settled.find(index);
        return known == m_settled.end() ? translatedAfresh(index) : known->second;
    }

private:
    Result<Phrase> translatedAfresh(std::size_t index) const {
        const WorkbookFormulas::Entry* entry = m_book.entryAt(cells[index].cell);
        // A cell that is merged with a formula's shows that one's value.
        if (!entry)
            return Phrase{emptyCellFormula, ValueKind::Blank};
        if (!entry->root)
            return Failure{parseStoredExcel(m_book.textOf(cells[index].cell), entry->origin).error().cause};
        return translateExcel(*entry->root, m_book, homes, homeOf(index));
    }

    void addColumn(const Snapshot& snapshot, const PlacedBlock& block, BlockCell where) {
        const SourceTable& source = *block.source;
        const Table& table = *snapshot.table(block.table);
        const FieldDef* def =
            source.columns[where.column].hasFormulas ? defAt(table, block.places[where.column]) : nullptr;
        if (!def || (!mayHoldCellFormula(*def) && def->type != FieldType::Computed && def->type != FieldType::Variant))
            return;
        QHash<const ExcelNode*, std::size_t> firsts;
        for (; where.row < std::ssize(source.rows); ++where.row) {
            if (!source.isFormula(source.rows[where.row], where.column) || !table.find(block.ids[where.row]))
                continue;
            const SheetCell cell = source.sheetCell(source.rows[where.row], where.column);
            const WorkbookFormulas::Entry* entry = m_book.entryAt(cell);
            const ExcelNode* shape = entry && !homes.isConstant(where) ? entry->root : nullptr;
            const std::size_t first = shape ? *firsts.insert(shape, firsts.value(shape, cells.size())) : cells.size();
            m_isRepeated.push_back(first != cells.size());
            m_isRepeated[first] = m_isRepeated.back();
            if (first == cells.size())
                m_samples.push_back(first);
            cells.push_back({where, cell, block.pathOf(where.row, where.column)});
        }
    }

    const WorkbookFormulas& m_book;
    std::vector<bool> m_isRepeated;
    std::vector<std::size_t> m_samples; ///< One cell for each formula and its copies.
    std::unordered_map<std::size_t, Result<Phrase>> m_settled;
};

/// Evaluates in one environment, so that each cell is worked out once.
class CellReader {
public:
    CellReader(const Snapshot& snapshot, StopToken stop) : m_environment(snapshot), m_stop(std::move(stop)) {}

    Result<Data> valueAt(const Path& path) {
        return catching([&] {
            Compiler compiler(m_stop);
            Stored value = m_environment.field(path.table, path.record, path.field);
            for (const QString& key : path.keys)
                value = value[key];
            return toData(*value.term(compiler).known());
        });
    }

    /// What a formula would give if it stood there.
    Result<Data> valueOf(const QString& formula, const Path& path) {
        return catching([&] {
            Compiler compiler(m_stop);
            const Term term = compiler.inlineFormula(*orThrow(m_environment.snapshot().parse(formula)), path.text(),
                                                     RecordScope(m_environment, path, &cellFormulaSite()));
            return term.isBlank() ? Data(0) : toData(*term.known());
        });
    }

private:
    Environment m_environment;
    StopToken m_stop;
};

class FormulaChecker {
public:
    FormulaChecker(const Snapshot& snapshot, const std::vector<PlacedBlock>& blocks, std::vector<FormulaCell>& cells,
                   const StopToken& stop)
        : m_snapshot(snapshot),
          m_blocks(blocks),
          m_cells(cells),
          m_stop(stop),
          m_book(*blocks.front().source->formulas()) {}

    Snapshot run() {
        for (FormulaCell& cell : m_cells) {
            if (cell.formula.isEmpty())
                freeze(cell, cell.whyFrozen);
        }
        Snapshot live = withFormulas(m_snapshot, m_blocks, m_cells);
        // The first round finds the cells that differ by themselves. Later ones take what is left, such as cycles.
        constexpr int mostRounds = 4;
        for (int round = 0; round < mostRounds; ++round) {
            const std::vector<std::pair<FormulaCell*, QString>> differing = differences(live);
            if (differing.empty())
                break;
            for (const auto& [cell, cause] : round == 0 ? rootsOf(differing) : differing)
                freeze(*cell, cause);
            live = withFormulas(m_snapshot, m_blocks, m_cells);
        }
        return std::ranges::all_of(m_cells, &QString::isEmpty, &FormulaCell::whyFrozen) ? live
                                                                                        : withReadsOfFrozen(live);
    }

    const GridCell& savedCell(const FormulaCell& cell) const {
        return *m_blocks.front().source->grid()->sheets[cell.cell.sheet].cell(cell.cell.place);
    }

private:
    using Differences = std::vector<std::pair<FormulaCell*, QString>>;

    QString savedFormula(const FormulaCell& cell) const {
        return savedValueFormula(*m_blocks[cell.where.block].source, cell.where);
    }

    QStringList frozenParts(const FormulaCell& cell) const {
        constexpr qsizetype longest = 300;
        return {savedFormula(cell), quotedText(u'=' + m_book.textOf(cell.cell).left(longest))};
    }

    void freeze(FormulaCell& cell, const QString& cause) const {
        cell.whyFrozen = cause;
        cell.formula = Phrase::call("frozen", frozenParts(cell), {}).text;
    }

    /// Empty if the value is the one that was saved.
    QString differenceOf(const FormulaCell& cell, const Result<Data>& value) const {
        const GridCell& saved = savedCell(cell);
        const bool isSheetError =
            !value && (value.error().kind == ErrorKind::BadValue || value.error().kind == ErrorKind::NotFound);
        const bool isUnknown = saved.value.type == ValueType::Unknown;
        if (saved.isMergedCopy || (isUnknown && (isSheetError || (value && saved.value.length == 0))) ||
            (value && !isUnknown && areSameValue(*value, m_book.savedValueAt(cell.cell))))
            return {};
        const QString wanted = m_blocks.front().source->grid()->textOf(saved.value).left(40).toString();
        return value ? Tr::tr("it gives %1, but the workbook saved %2").arg(valueText(*value).left(40), wanted)
                     : value.error().cause;
    }

    Differences differences(const Snapshot& live) const {
        CellReader reader(live, m_stop);
        Differences found;
        for (FormulaCell& cell : m_cells) {
            if (QString cause = cell.whyFrozen.isEmpty() ? differenceOf(cell, reader.valueAt(cell.path)) : QString();
                !cause.isEmpty())
                found.emplace_back(&cell, std::move(cause));
        }
        return found;
    }

    /// Those that still differ when the cells that they read have their saved values.
    Differences rootsOf(const Differences& differing) const {
        std::vector<FormulaCell> pinned = m_cells;
        for (const auto& difference : differing)
            pinned[difference.first - m_cells.data()].formula = savedFormula(*difference.first);
        CellReader reader(withFormulas(m_snapshot, m_blocks, pinned), m_stop);
        Differences roots;
        for (const auto& difference : differing) {
            FormulaCell& cell = *difference.first;
            if (QString cause = differenceOf(cell, reader.valueOf(cell.formula, cell.path)); !cause.isEmpty())
                roots.emplace_back(&cell, std::move(cause));
        }
        return roots;
    }

    bool holdsFormulas(const CellArea& area) const {
        const auto& entries = m_book.entries[area.sheet];
        return std::any_of(entries.lower_bound(area.first), entries.upper_bound(area.last),
                           [&](const auto& it) { return area.contains({area.sheet, it.first}); });
    }

    /// Each frozen cell notes what it reads, so that it can tell when its value no longer holds.
    Snapshot withReadsOfFrozen(const Snapshot& live) {
        const WorkbookHomes homes(m_snapshot, m_blocks);
        CellReader reader(live, m_stop);
        const auto note = [&](FormulaCell& cell, bool onlyInputs) {
            const WorkbookFormulas::Entry& entry = *m_book.entryAt(cell.cell);
            std::vector<CellArea> areas =
                entry.root ? areasRead(m_book, *entry.root, {cell.cell.sheet, entry.origin}) : std::vector<CellArea>();
            std::erase_if(areas, [&](const CellArea& it) { return onlyInputs && holdsFormulas(it); });
            const QStringList reads = cellsAsArguments(areas, m_book, homes, homes.formulaHome(cell.where));
            const Result<Data> print =
                reads.isEmpty() ? Failure() : reader.valueOf(Phrase::call("fingerprint", reads, {}).text, cell.path);
            cell.formula = Phrase::call("frozen",
                                        frozenParts(cell) +
                                            (print ? QStringList{quotedText(print->text())} + reads : QStringList()),
                                        {})
                               .text;
        };
        for (FormulaCell& cell : m_cells) {
            if (!cell.whyFrozen.isEmpty())
                note(cell, false);
        }
        // Cells that read each other in a circle would still do so.
        CellReader noted(withFormulas(m_snapshot, m_blocks, m_cells), m_stop);
        for (FormulaCell& cell : m_cells) {
            const Result<Data> value = cell.whyFrozen.isEmpty() ? Data() : noted.valueAt(cell.path);
            if (!value && value.error().kind != ErrorKind::BadValue && value.error().kind != ErrorKind::NotFound)
                note(cell, true);
        }
        return withFormulas(m_snapshot, m_blocks, m_cells);
    }

    const Snapshot& m_snapshot;
    const std::vector<PlacedBlock>& m_blocks;
    std::vector<FormulaCell>& m_cells;
    StopToken m_stop;
    const WorkbookFormulas& m_book;
};

} // namespace

QString FormulaReport::summary() const {
    QString text =
        Tr::tr("Formulas: %1. Live, and equal to the workbook's saved values: %2.").arg(total()).arg(agreeing);
    if (unchecked > 0)
        text += u' ' + Tr::tr("Live, with no saved value to compare: %1.").arg(unchecked);
    if (!frozen.empty())
        text += u' ' + Tr::tr("Frozen at their saved values: %1.").arg(frozen.size());
    return text;
}

QStringList FormulaReport::notes() const {
    constexpr qsizetype mostCauses = 20;
    constexpr qsizetype mostPlaces = 5;
    QStringList causes;
    QHash<QString, QStringList> places;
    for (const auto& [place, cause] : frozen) {
        if (!places.contains(cause))
            causes << cause;
        places[cause] << place;
    }
    QStringList lines;
    for (const QString& cause : causes.mid(0, mostCauses)) {
        const QStringList& all = places[cause];
        const QString more =
            all.size() > mostPlaces ? u' ' + Tr::tr("… and %1 more").arg(all.size() - mostPlaces) : QString();
        lines << Tr::tr("Frozen: %1: %2").arg(all.mid(0, mostPlaces).join(", ") + more, cause);
    }
    if (causes.size() > mostCauses)
        lines << Tr::tr("… and %1 more").arg(causes.size() - mostCauses);
    return lines;
}

bool areSameValue(const Data& a, const Data& b) {
    constexpr double tolerance = 1e-9;
    const auto numberIn = [](const Data& it) {
        return it.isBoolean() ? static_cast<double>(it.isTrue()) : it.number();
    };
    if ((a.isNumber() || a.isBoolean()) && (b.isNumber() || b.isBoolean()))
        return std::abs(numberIn(a) - numberIn(b)) <=
               tolerance * std::max({std::abs(numberIn(a)), std::abs(numberIn(b)), 1e-3});
    // A number inside a text has the decimal mark of whoever saved the workbook.
    static const QRegularExpression decimalComma(R"((?<=\d),(?=\d))");
    return (a.isEmpty() || a.isText()) && (b.isEmpty() || b.isText()) &&
           (a.text() == b.text() || a.text().replace(decimalComma, ".") == b.text().replace(decimalComma, "."));
}

QString savedValueFormula(const SourceTable& source, const BlockCell& cell) {
    const SourceRow& row = source.rows[cell.row];
    if (!source.isUnknown(row, cell.column))
        return Phrase::of(source.formulas()->savedValueAt(source.sheetCell(row, cell.column))).text;
    const QString error = source.grid()->textOf(source.gridCell(row, cell.column)->value).toString();
    return Phrase::call("error",
                        {quotedText(error.isEmpty() ? Tr::tr("the workbook saved no value for this formula") : error)},
                        {})
        .text;
}

std::vector<Result<Data>> valuesOfCells(const Snapshot& snapshot, const std::vector<FormulaCell>& cells,
                                        const StopToken& stop) {
    CellReader reader(snapshot, stop);
    std::vector<Result<Data>> values;
    for (const FormulaCell& cell : cells)
        values.push_back(reader.valueAt(cell.path));
    return values;
}

std::vector<FormulaCell> translatedCells(const Snapshot& snapshot, const std::vector<PlacedBlock>& blocks,
                                         const StopToken& stop, const std::function<bool(const GridCell&)>& isWanted) {
    CellTranslator translator(snapshot, blocks);
    translator.settleKinds(stop);
    const Grid& grid = *blocks.front().source->grid();
    for (std::size_t index = 0; index < translator.cells.size(); ++index) {
        throwIfCancelled(stop);
        FormulaCell& cell = translator.cells[index];
        cell.kinds = translator.homes.kindsAt(cell.where);
        if (isWanted && !isWanted(*grid.sheets[cell.cell.sheet].cell(cell.cell.place)))
            continue;
        const Result<Phrase> phrase = translator.translated(index);
        // The copies of a formula share its text.
        const bool isAsBefore = phrase && index > 0 && translator.cells[index - 1].formula == phrase->text;
        if (phrase)
            cell.formula = isAsBefore ? translator.cells[index - 1].formula : phrase->text;
        else
            cell.whyFrozen = phrase.error().cause;
    }
    return std::move(translator.cells);
}

Snapshot withCheckedFormulas(const Snapshot& snapshot, const std::vector<PlacedBlock>& blocks,
                             std::vector<FormulaCell>& cells, FormulaReport& report, const StopToken& stop) {
    FormulaChecker checker(snapshot, blocks, cells, stop);
    Snapshot live = checker.run();
    for (const FormulaCell& cell : cells) {
        const GridCell& saved = checker.savedCell(cell);
        const SourceTable& source = *blocks[cell.where.block].source;
        if (!cell.whyFrozen.isEmpty())
            report.frozen.emplace_back(source.placeOf(source.rows[cell.where.row], cell.where.column), cell.whyFrozen);
        else if (!saved.isMergedCopy)
            ++(saved.value.type == ValueType::Unknown && saved.value.length == 0 ? report.unchecked : report.agreeing);
    }
    return live;
}

} // namespace steelyard
