#include "model/base/tr.h"
#include "model/links/block_patch.h"

namespace steelyard {
namespace {

void checkHoldsNoFormula(const LinkedBlock& block, int row, int key) {
    const SourceRow& cells = block.table.rows[row];
    if (block.table.isFormula(cells, block.columns[key]))
        throw Failure{
            Tr::tr("%1 was changed, but %2 holds a formula; change the cells that the formula reads, or undo the edit")
                .arg(block.mapping->pathOf(block.ids[row], key).text(),
                     block.table.placeOf(cells, block.columns[key]))};
}

void addLooseEdits(const LinkedBlock& block, const BlockEdits& edits, GridEdits& out) {
    PartMapping& mapping = *block.mapping;
    for (const auto& [row, values] : edits.changed) {
        for (const auto& [key, value] : values) {
            checkHoldsNoFormula(block, row, key);
            const SourceRow& loose = block.table.rows[row];
            const GridCell* old = block.table.gridCell(loose, block.columns[key]);
            const Spelling spelling = mapping.writer.spell(
                mapping.defOf(key, mapping.table.find(block.ids[row])), holdsNothing(value) ? Data() : value,
                old ? block.table.grid()->spellingOf(old->value) : Spelling(), mapping.keys[key].marks, true);
            out[loose.loose.sheet].cells[loose.loose.place] = {spelling, loose.loose.place};
        }
    }
}

class SheetPatcher {
public:
    SheetPatcher(const LinkedBlock& block, SheetEdits& out)
        : m_block(block),
          m_table(block.table),
          m_mapping(*block.mapping),
          m_view(m_table.view()),
          m_area(m_table.layout.area),
          m_out(out),
          m_nextColumn(m_table.columns.empty() ? m_area.left : m_table.columns.back().place + 1),
          m_lastRow(m_table.rows.empty() ? m_table.region.top + m_area.leadRows - 1 : m_table.rows.back().row) {}

    void patch(const BlockEdits& edits) {
        for (const auto& [row, values] : edits.changed) {
            for (const auto& [key, value] : values)
                change(row, key, value);
        }
        for (const auto& row : edits.removed)
            remove(m_table.rows[row.first].row);
        for (const AddedRecord& record : edits.added)
            add(record, edits.removed);
        for (const QString& key : edits.removedKeys) {
            if (const qsizetype column = m_table.header.indexOf(key); column >= 0)
                removeColumn(m_table.columns[column].place);
        }
    }

private:
    /// Whether its records are whole rows of the sheet, which can come and go.
    bool ownsRows() const { return !m_area.isTransposed && m_area.right < 0; }
    bool isText() const { return m_table.grid()->kind == Grid::Kind::Text; }

    /// A key that the file lacks gets a column after the others.
    int columnFor(int key) {
        if (m_block.columns[key] >= 0)
            return m_table.columns[m_block.columns[key]].place;
        if (!m_newColumns.contains(key)) {
            if (m_area.headerRows == 0 || m_area.right >= 0)
                throw Failure{Tr::tr("there is no room for a column \"%1\"; add it in the file, and refresh")
                                  .arg(m_mapping.keys[key].name)};
            const int top = m_table.region.top;
            m_out.cells[m_view.place(top, m_nextColumn)] = {Spelling{m_mapping.keys[key].name, ValueType::Text},
                                                            m_view.place(top, m_nextColumn - 1)};
            m_newColumns[key] = m_nextColumn++;
        }
        return m_newColumns[key];
    }

    /// The nearest row with a value in the key's column, whose spelling an empty cell takes.
    int modelRow(int row, int key) const {
        if (m_block.columns[key] < 0 || m_table.columns[m_block.columns[key]].filledRows.empty())
            return row < 0 ? m_lastRow : m_table.rows[row].row;
        const std::vector<int>& filled = m_table.columns[m_block.columns[key]].filledRows;
        const auto isMeant = [&](int it) {
            return !isPlaceholder(m_table.valueAt(m_table.rows[it], m_block.columns[key]).text());
        };
        const auto above =
            std::find_if(std::make_reverse_iterator(std::ranges::upper_bound(filled, row)), filled.rend(), isMeant);
        const auto any = above == filled.rend() ? std::ranges::find_if(filled, isMeant) : std::prev(above.base());
        return m_table.rows[any == filled.end() ? filled.front() : *any].row;
    }

    CellEdit edit(int row, int key, const Data& value, const RecordId& id) {
        checkIdFits(m_block, key, value, id);
        const int column = columnFor(key);
        const int model = modelRow(row, key);
        const GridCell* like = m_view.cell(model, column);
        const Spelling spelling = like ? m_table.grid()->spellingOf(like->value) : Spelling();
        const FieldDef def = m_mapping.defOf(key, m_mapping.table.find(id));
        return {m_mapping.writer.spell(def, holdsNothing(value) ? Data() : value, spelling, m_mapping.keys[key].marks,
                                       !isText()),
                m_view.place(model, column)};
    }

    void change(int row, int key, const Data& value) {
        const int line = m_table.rows[row].row;
        const int column = columnFor(key);
        const GridCell* old = m_view.cell(line, column);
        const auto isCopy = [](const GridCell* cell) { return cell && cell->isMergedCopy; };
        const auto sharesOld = [&](const GridCell* cell) {
            return old && isCopy(cell) && cell->value.offset == old->value.offset;
        };
        const QString place = m_mapping.pathOf(m_block.ids[row], key).text();
        checkHoldsNoFormula(m_block, row, key);
        if (isCopy(old) || sharesOld(m_view.cell(line + 1, column)) || sharesOld(m_view.cell(line, column + 1)))
            throw Failure{
                Tr::tr("%1 was changed, but %2 is merged with other cells; unmerge them in the workbook first")
                    .arg(place, m_table.placeOf(m_table.rows[row], m_block.columns[key]))};
        m_out.cells[m_view.place(line, column)] = edit(row, key, value, m_block.ids[row]);
    }

    /// In a text file the cells to the right close the gap, unless they are another block's.
    void removeCell(int row, int column, bool closesGap) {
        const CellPlace place = m_view.place(row, column);
        m_out.cells.erase(place);
        if (closesGap || !isText())
            m_out.removedCells.insert(place);
        else if (m_view.isFilled(row, column))
            m_out.cells[place] = {};
    }

    void remove(int row) {
        if (ownsRows()) {
            m_out.removedRows.insert(row);
            return;
        }
        for (int column = m_table.region.left; column <= m_table.region.right; ++column)
            removeCell(row, column, m_area.isTransposed);
    }

    void removeColumn(int column) {
        if (m_area.isTransposed && m_area.end.text.isEmpty() && m_area.top == 0) {
            m_out.removedRows.insert(column);
            return;
        }
        for (int row = m_table.region.top; row <= m_table.region.bottom; ++row) {
            // The columns of a block with no header are known by their places.
            if (m_view.ownValues(row, m_table.region) > 1 || !startsRemark(m_view.text(row, column)))
                removeCell(row, column, ownsRows() && m_area.headerRows > 0);
        }
    }

    void add(const AddedRecord& record, const std::map<int, RecordId>& removed) {
        const int after = record.after < 0 ? m_lastRow : m_table.rows[record.after].row;
        // Its formulas come from a row that stays.
        int model = record.after;
        while (removed.contains(model))
            --model;
        while (record.after >= 0 && (model < 0 || removed.contains(model)))
            ++model;
        NewGridRow fresh{.after = record.isFirst ? m_table.rows.front().row - 1 : after,
                         .model = model < 0 || model == m_block.size() ? after : m_table.rows[model].row,
                         .ownText = record.ownText};
        const int line = m_freeRow++;
        if (!ownsRows() && m_view.firstFilled(line, m_table.region) >= 0)
            throw Failure{Tr::tr("there is no room for %1 after the last record; add it in the file, and refresh")
                              .arg(Path{m_mapping.table.id(), record.id}.text())};
        for (const SourceColumn& column :
             m_area.isTransposed&& isText() ? m_table.columns : std::vector<SourceColumn>())
            m_out.cells[m_view.place(line, column.place)] = {};
        for (const auto& [key, value] : record.values) {
            if (value == workbookFormula()) {
                if (!ownsRows())
                    m_out.cells[m_view.place(line, columnFor(key))] = {
                        {}, m_view.place(fresh.model, columnFor(key)), true};
                continue;
            }
            const CellEdit cell = edit(record.after, key, value, record.id);
            if (ownsRows())
                fresh.cells[columnFor(key)] = cell.value;
            else
                m_out.cells[m_view.place(line, columnFor(key))] = cell;
        }
        if (ownsRows())
            m_out.addedRows.push_back(std::move(fresh));
    }

    const LinkedBlock& m_block;
    const SourceTable& m_table;
    PartMapping& m_mapping;
    OrientedSheet m_view;
    const SheetArea& m_area;
    SheetEdits& m_out;
    std::map<int, int> m_newColumns;
    int m_nextColumn;
    int m_lastRow;
    int m_freeRow = m_lastRow + 1;
};

} // namespace

void addSheetEdits(const LinkedBlock& block, const BlockEdits& edits, GridEdits& out) {
    if (block.table.isLoose())
        addLooseEdits(block, edits, out);
    else
        SheetPatcher(block, out[block.table.sheet]).patch(edits);
}

void checkIdFits(const LinkedBlock& block, int key, const Data& value, const RecordId& id) {
    const int column = block.columns[key];
    if (block.mapping->keys[key].kind != LinkedKey::Kind::Id || column < 0 || guessedValue(value.text()).isInteger())
        return;
    const auto isNumber = [](const FileValue& it) { return guessedValue(it.text()).isInteger(); };
    if (!block.table.columns[column].filledRows.empty() && !block.table.isKeyed &&
        block.table.allFilled(column, isNumber))
        throw Failure{Tr::tr("%1 cannot go into this file, whose ids are whole numbers; rename it to a number")
                          .arg(Path{block.mapping->table.id(), id}.text())};
}

} // namespace steelyard
