#include "model/links/linked_formulas.h"

#include "model/base/tr.h"
#include "model/formats/xlsx.h"
#include "model/import/live_formulas.h"
#include "model/project/builtin_ids.h"
#include "model/project/cell_formula.h"
#include "model/project/editing.h"

namespace steelyard {
namespace {

/// One workbook's blocks, in a project that has just that workbook's records and inputs.
struct WorkbookView {
    Snapshot snapshot;
    std::vector<PlacedBlock> blocks;
    std::vector<std::size_t> parts; ///< For each block, which of the link's it is.
};

QStringList workbooksWithFormulas(const LinkedFiles& files) {
    QStringList names;
    for (const auto& [name, document] : files.source.documents) {
        if (document->grid() && document->grid()->formulas())
            names << name;
    }
    return names;
}

std::vector<QStringList> placesOf(const LinkedBlock& block) {
    std::vector<QStringList> places;
    for (const int key : block.keys) {
        const bool isId = key >= 0 && block.mapping->keys[key].kind == LinkedKey::Kind::Id;
        places.push_back(key < 0 ? QStringList()
                                 : block.mapping->keys[key].place + QStringList(isId ? 1 : 0, fields::id.text()));
    }
    return places;
}

/// With the file's value wherever a formula reads one that the project does not have.
Snapshot withInputsOf(const Snapshot& snapshot, const LinkedBlock& block, PlacedBlock& placed) {
    const Table& table = *snapshot.table(placed.table);
    ChangeSet changes;
    for (int row = 0; row < block.size(); ++row) {
        RecordId& id = placed.ids[row];
        id = id.isEmpty() ? unusedId(table, "row " + QString::number(row + 1)) : id;
        const RecordPtr old = table.share(id);
        const Data before = old ? old->fields : Data::Map();
        Data fields = before[fields::draft.text()].isEmpty() ? before : before.with(fields::draft.text(), {});
        const KeyValues inFile = block.valuesOf(row);
        for (int column = 0; column < std::ssize(block.keys); ++column) {
            const int key = block.keys[column];
            if (key < 0 || !block.table.columns[column].isLive ||
                block.mapping->keys[key].kind != LinkedKey::Kind::Stored)
                continue;
            const Data& wanted = valueFor(inFile, key);
            const Data now = old ? snapshot.value(placed.pathOf(row, column)) : Data();
            if (wanted != workbookFormula() && !meansTheSame(wanted, now))
                fields = block.mapping->withFileValue(fields, key, inFile);
        }
        if (!old || fields != before)
            changes.push_back({table.id(), old, makeRecord(id, old ? old->order : table.nextOrder() + row, fields)});
    }
    return changes.empty() ? snapshot : snapshot.with(changes);
}

/// `edits` tell which of the project's records the files do not have yet.
WorkbookView viewOf(const Snapshot& snapshot, const LinkedFiles& files, const QString& name,
                    const std::vector<BlockEdits>& edits = {}) {
    WorkbookView view{snapshot};
    for (std::size_t part = 0; part < files.blocks.size(); ++part) {
        const LinkedBlock& block = files.blocks[part];
        if (block.table.layout.file != name)
            continue;
        view.parts.push_back(part);
        PlacedBlock& placed =
            view.blocks.emplace_back(&block.table, block.mapping->table.id(), block.ids, placesOf(block));
        std::vector<RecordId> unwritten;
        for (const AddedRecord& record : edits.empty() ? std::vector<AddedRecord>() : edits[part].added) {
            if (view.snapshot.record(placed.table, record.id) && std::ranges::count(placed.ids, record.id) == 0)
                unwritten.push_back(record.id);
        }
        view.snapshot = withInputsOf(orThrow(removeRecords(view.snapshot, placed.table, unwritten)), block, placed);
    }
    view.snapshot = inOrderOfRows(view.snapshot, view.blocks);
    return view;
}

QString formulaAt(const Snapshot& snapshot, const Path& path) {
    const Table* table = snapshot.table(path.table);
    const FieldDef* def = table && table->find(path.record) ? table->schema().field(path.field) : nullptr;
    if (def && def->type == FieldType::Computed)
        return def->formula;
    const Data value = def ? snapshot.value(path) : Data();
    return isCellFormula(value) ? value[cellFormulaKey].text() : QString();
}

QString placeOf(const WorkbookView& view, const FormulaCell& cell) {
    const SourceTable& source = *view.blocks[cell.where.block].source;
    return source.layout.file + ", " + source.placeOf(source.rows[cell.where.row], cell.where.column);
}

/// Empty unless the workbook is sure to show this error, which leaves the cell to the spreadsheet.
QString errorCodeOf(const Failure& error) {
    if (error.kind == ErrorKind::NotFound)
        return QStringLiteral("#N/A");
    return error.cause == arithmeticFault(Op::Divide, 1, 0) ? QStringLiteral("#DIV/0!") : QString();
}

/// Works out the formulas of one workbook that have no saved value.
class Recalculation {
public:
    Recalculation(const Snapshot& project, const WorkbookView& view, const StopToken& stop)
        : m_project(project), m_view(view), m_stop(stop), m_cells(translatedCells(view.snapshot, view.blocks, stop)) {}

    std::map<SheetCell, Data> run(QStringList& warnings) {
        std::vector<FormulaCell> unlike;
        std::vector<std::size_t> positions;
        for (FormulaCell& cell : m_cells) {
            const QString ours = formulaAt(m_project, cell.path);
            if (ours.contains(u"untranslated(") && cell.formula.contains(u"untranslated("))
                cell.formula = ours;
            if (!ours.isEmpty() && !isFrozenFormula(ours) && ours != cell.formula) {
                unlike.push_back(cell);
                positions.push_back(&cell - m_cells.data());
            }
            if (!lacksValue(cell) || cell.formula.isEmpty() || isFrozenFormula(ours))
                pin(cell);
        }
        std::vector<Result<Data>> values = valuesOfAll();
        const std::vector<Result<Data>> inProject = valuesOfCells(m_project, unlike, m_stop);
        QStringList edited;
        for (std::size_t i = 0; i < unlike.size(); ++i) {
            const Result<Data>& inFile = values[positions[i]];
            if (inFile && inProject[i] ? areSameValue(*inFile, *inProject[i]) : !inFile && !inProject[i])
                continue;
            edited << unlike[i].path.text();
            // The designer may have replaced it because its translation was wrong.
            pin(m_cells[positions[i]]);
        }
        if (!edited.isEmpty()) {
            warnings << Tr::tr("%1 keeps its own formulas, which give other values than the project's for %2")
                            .arg(m_view.blocks.front().source->layout.file,
                                 edited.mid(0, 5).join(", ") + (edited.size() > 5 ? "…" : ""));
            values = valuesOfAll();
        }
        std::map<SheetCell, Data> saved;
        for (std::size_t i = 0; i < m_cells.size(); ++i) {
            if (lacksValue(m_cells[i]) && values[i] &&
                m_view.blocks.front().source->formulas()->entryAt(m_cells[i].cell))
                saved.emplace(m_cells[i].cell, values[i]->isEmpty() ? Data("") : *values[i]);
            else if (lacksValue(m_cells[i]) && !values[i] && !errorCodeOf(values[i].error()).isEmpty())
                saved.emplace(m_cells[i].cell, errorCodeOf(values[i].error()));
        }
        return saved;
    }

private:
    bool lacksValue(const FormulaCell& cell) const {
        const SourceTable& source = *m_view.blocks[cell.where.block].source;
        const StoredValue saved = source.gridCell(source.rows[cell.where.row], cell.where.column)->value;
        return saved.type == ValueType::Unknown && saved.length == 0;
    }

    /// One that has no value must fail in a way that no formula catches.
    void pin(FormulaCell& cell) const {
        cell.formula = lacksValue(cell) ? QStringLiteral("untranslated(0)")
                                        : savedValueFormula(*m_view.blocks[cell.where.block].source, cell.where);
    }

    std::vector<Result<Data>> valuesOfAll() const {
        return valuesOfCells(withFormulas(m_view.snapshot, m_view.blocks, m_cells), m_cells, m_stop);
    }

    const Snapshot& m_project;
    const WorkbookView& m_view;
    StopToken m_stop;
    std::vector<FormulaCell> m_cells;
};

/// A column that has lost all its formulas is one of plain values.
Snapshot withoutLostColumnFormulas(Snapshot snapshot, const LinkedBlock& base, const LinkedBlock& disk) {
    const TableId& table = base.mapping->table.id();
    for (int key = 0; key < std::ssize(base.columns); ++key) {
        const FieldDef* def = snapshot.table(table)->schema().field(FieldId(base.mapping->keys[key].place.value(0)));
        if (!def || !isCellFormula(def->defaultValue) || base.columns[key] < 0 || disk.columns[key] < 0 ||
            !base.table.columns[base.columns[key]].hasFormulas || disk.table.columns[disk.columns[key]].hasFormulas)
            continue;
        FieldDef plain = *def;
        plain.defaultValue = {};
        snapshot = withFieldsReplaced(snapshot, table, {plain});
    }
    return snapshot;
}

class FormulaTaker {
public:
    FormulaTaker(const Snapshot& before, const LinkState& state, std::deque<BlockRefresher>& blocks, Refreshed& result,
                 const StopToken& stop)
        : m_before(before), m_state(state), m_blocks(blocks), m_result(result), m_stop(stop) {}

    void take(const LinkedFiles& disk, const QString& name) {
        WorkbookView view = viewOf(m_result.after, disk, name, m_state.edits);
        const std::vector<FormulaCell> fresh = translatedCells(view.snapshot, view.blocks, m_stop);
        std::vector<FormulaCell> checked = fresh;
        FormulaReport report;
        withCheckedFormulas(view.snapshot, view.blocks, checked, report, m_stop);
        m_result.notes += report.notes();
        rememberBase(name);
        std::vector<FormulaCell> taken;
        QSet<Path> changed;
        for (std::size_t i = 0; i < checked.size(); ++i) {
            FormulaCell& cell = checked[i];
            if (!m_result.after.record(cell.path.table, cell.path.record))
                continue;
            const FileChange change{placeOf(view, cell), cell.path, shortText(cellFormula(cell.formula)),
                                    shortText(m_result.after.value(cell.path))};
            const QString ours = formulaAt(m_result.after, cell.path);
            BlockRefresher& block = m_blocks[view.parts[cell.where.block]];
            if (keepsOwn(view, fresh[i], block, change))
                cell.formula = ours;
            if (cell.formula != ours && block.originOf(cell.where.row) >= 0) {
                m_result.taken.push_back(change);
                changed.insert(cell.path.recordPath());
            }
            if (!cell.formula.isEmpty())
                taken.push_back(std::move(cell));
        }
        m_result.changed += static_cast<int>(changed.size());
        m_result.after = withNumberFormats(withFormulas(inOrderOfRows(m_result.after, view.blocks), view.blocks, taken),
                                           view.blocks);
    }

private:
    void rememberBase(const QString& name) {
        m_base.clear();
        if (!workbooksWithFormulas(m_state.base).contains(name))
            return;
        const WorkbookView base = viewOf(m_before, m_state.base, name, m_state.edits);
        for (const FormulaCell& cell : translatedCells(base.snapshot, base.blocks, m_stop))
            m_base.emplace(std::tuple(base.parts[cell.where.block], cell.where.row,
                                      cell.path.field.text() + cell.path.keys.join(u'.')),
                           cell);
    }

    /// Whether the designer has changed it, and the file has not, or has lost the conflict.
    bool keepsOwn(const WorkbookView& view, const FormulaCell& cell, BlockRefresher& block,
                  const FileChange& change) const {
        const auto base = m_base.find({view.parts[cell.where.block], block.originOf(cell.where.row),
                                       cell.path.field.text() + cell.path.keys.join(u'.')});
        if (base == m_base.end())
            return false;
        const QString had = formulaAt(m_before, base->second.path);
        const bool isEdited = had.isEmpty() ? !m_before.value(base->second.path).isEmpty()
                                            : had != base->second.formula && !isFrozenFormula(had);
        if (!isEdited || formulaAt(m_result.after, cell.path) == cell.formula)
            return false;
        return cell.formula == base->second.formula || !block.fileWins(change);
    }

    const Snapshot& m_before;
    const LinkState& m_state;
    std::deque<BlockRefresher>& m_blocks;
    Refreshed& m_result;
    StopToken m_stop;
    /// By the part, the remembered row and the place.
    std::map<std::tuple<std::size_t, int, QString>, FormulaCell> m_base;
};

} // namespace

void renewSavedValues(const Snapshot& snapshot, Mappings& mappings, LinkedFiles& files, const QStringList& changed,
                      QStringList& warnings, const StopToken& stop) {
    FileSet bytes = files.source.bytes;
    for (const QString& name : workbooksWithFormulas(files)) {
        const WorkbookView view = viewOf(snapshot, files, name);
        const std::map<SheetCell, Data> values = Recalculation(snapshot, view, stop).run(warnings);
        if (changed.contains(name) && !values.empty())
            bytes[name] =
                orThrow(static_cast<const Workbook&>(*files.source.documents.at(name)).withSavedValues(values));
    }
    if (bytes == files.source.bytes)
        return;
    LinkedFiles renewed = readLinkedFiles(mappings, std::move(bytes), files.source.path, stop, &files.source);
    for (std::size_t part = 0; part < files.blocks.size(); ++part) {
        if (renewed.blocks[part].size() == files.blocks[part].size())
            renewed.blocks[part].ids = files.blocks[part].ids;
        else
            followRows(files.blocks[part], renewed.blocks[part]);
    }
    files = std::move(renewed);
}

Snapshot withFormulaColumnsOpened(const Snapshot& snapshot, const LinkedFiles& base) {
    Snapshot opened = snapshot;
    for (const LinkedBlock& block : base.blocks) {
        std::vector<FieldDef> defs;
        for (int column = 0; column < std::ssize(block.keys); ++column) {
            const LinkedKey* key = block.keys[column] < 0 ? nullptr : &block.mapping->keys[block.keys[column]];
            if (key && key->kind == LinkedKey::Kind::Computed && !key->place.isEmpty() &&
                block.table.columns[column].hasFormulas)
                defs.push_back(openToOwnValues(*block.mapping->table.schema().field(FieldId(key->place.front()))));
        }
        opened = defs.empty() ? opened : withFieldsReplaced(opened, block.mapping->table.id(), defs);
    }
    return opened;
}

void takeFormulas(const Snapshot& before, const LinkState& state, const LinkedFiles& disk,
                  std::deque<BlockRefresher>& blocks, Refreshed& result, const StopToken& stop) {
    for (std::size_t part = 0; part < disk.blocks.size(); ++part)
        result.after = withoutLostColumnFormulas(result.after, state.base.blocks[part], disk.blocks[part]);
    FormulaTaker taker(before, state, blocks, result, stop);
    for (const QString& name : workbooksWithFormulas(disk))
        taker.take(disk, name);
}

} // namespace steelyard
