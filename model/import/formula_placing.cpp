#include "model/import/import_columns.h"
#include "model/import/live_formulas.h"
#include "model/project/builtin_ids.h"
#include "model/project/cell_formula.h"
#include "model/project/editing.h"

namespace steelyard {
namespace {

/// Changes many values of many records, and makes one snapshot.
class RecordEdits {
public:
    explicit RecordEdits(const Snapshot& snapshot) : m_snapshot(snapshot) {}

    const Data& fieldsOf(const Path& record) const {
        const auto edited = m_fields.constFind({record.table, record.record});
        return edited == m_fields.constEnd() ? m_snapshot.record(record.table, record.record)->fields : *edited;
    }

    void set(const Path& path, const Data& value) {
        const Data& fields = fieldsOf(path);
        if (!path.keys.isEmpty() || fields[path.field.text()] != value)
            m_fields.insert({path.table, path.record},
                            replacedAt(fields, QStringList{path.field.text()} + path.keys, value));
    }

    Snapshot finished() const {
        ChangeSet changes;
        for (auto record = m_fields.begin(); record != m_fields.end(); ++record)
            changes.push_back(putRecord(*m_snapshot.table(record.key().first), record.key().second, record.value()));
        return m_snapshot.with(changes);
    }

private:
    const Snapshot& m_snapshot;
    QHash<std::pair<TableId, RecordId>, Data> m_fields;
};

FieldType typeHolding(ValueKinds kinds) {
    const Phrase some{{}, kinds};
    if (some.isOnly(anyNumbers | ValueKind::Blank))
        return FieldType::Number;
    if (some.isOnly(anyTexts | ValueKind::Blank))
        return FieldType::Text;
    return some.isOnly(ValueKind::Boolean | ValueKind::Blank) ? FieldType::Boolean : FieldType::Any;
}

void placeConstant(const FormulaCell& cell, RecordEdits& edits) {
    static const QHash<FieldType, QString> cases{
        {FieldType::Text, "text"}, {FieldType::Boolean, "boolean"}, {FieldType::Any, "formula"}};
    const QString type = cases.value(typeHolding(cell.kinds));
    edits.set(cell.path.recordPath() / "type", type.isEmpty() ? Data() : type);
    edits.set(cell.path, cellFormula(cell.formula));
}

QString commonestOf(std::span<const FormulaCell> cells, qsizetype& most) {
    QHash<QString, qsizetype> counts;
    QString commonest;
    most = 0;
    for (const FormulaCell& cell : cells) {
        if (const qsizetype count = ++counts[cell.formula]; count > most && !isFrozenFormula(cell.formula))
            std::tie(commonest, most) = std::pair(cell.formula, count);
    }
    return commonest;
}

/// Gives the field that is to hold the column.
FieldDef placeColumn(const Table& table, const PlacedBlock& block, FieldDef def, std::span<const FormulaCell> cells,
                     RecordEdits& edits) {
    const int column = cells.front().where.column;
    const QSet<RecordId> own(block.ids.begin(), block.ids.end());
    const qsizetype records = std::ssize(table.records());
    const qsizetype placed =
        std::ranges::count_if(table.records(), [&](const RecordPtr& it) { return own.contains(it->id); });
    qsizetype most = 0;
    QString common = commonestOf(cells, most);
    // The records that are not the workbook's keep what they had, unless the column has given them its formula already.
    const bool hadFormula = def.type == FieldType::Computed || isCellFormula(def.defaultValue);
    if (2 * most < placed || (most < 2 && placed > 1) || (placed < records && !hadFormula))
        common.clear();
    const bool wasComputed = def.type == FieldType::Computed;
    const bool othersHaveOwn = !wasComputed && std::ranges::any_of(table.records(), [&](const RecordPtr& it) {
        return !own.contains(it->id) && !(*it)[def.id].isEmpty();
    });
    const bool isComputed = !common.isEmpty() && most == placed && !othersHaveOwn;
    ValueKinds kinds = cells.front().kinds;
    for (const RecordPtr& record : wasComputed ? std::vector<RecordPtr>() : table.records())
        kinds |= isCellFormula((*record)[def.id]) ? ValueKinds() : kindsOf((*record)[def.id]);
    const FieldType type = typeHolding(kinds);
    if (!othersHaveOwn)
        def.type = type;
    else if (type != def.type && def.type != FieldType::Formula)
        def.type = FieldType::Any;
    def.type = isComputed ? FieldType::Computed : def.type;
    def.formula = isComputed ? common : QString();
    def.defaultValue = isComputed || common.isEmpty() ? Data() : cellFormula(common);
    auto next = cells.begin();
    for (int row = 0; row < std::ssize(block.ids); ++row) {
        if (!table.find(block.ids[row]))
            continue;
        const Path path = block.pathOf(row, column);
        if (next != cells.end() && next->where.row == row) {
            edits.set(path, next->formula == common ? Data() : cellFormula(next->formula));
            ++next;
            continue;
        }
        const Data inFile =
            block.source->formulas()->savedValueAt(block.source->sheetCell(block.source->rows[row], column));
        const Data value = wasComputed ? inFile : edits.fieldsOf(path)[def.id.text()];
        if (inFile.isEmpty() && (value.isEmpty() || value == cellFormula(emptyCellFormula)))
            edits.set(path, common.isEmpty() ? Data() : cellFormula(emptyCellFormula));
        else
            edits.set(path, value);
    }
    return def;
}

QString commonestFormat(const SourceTable& source, int column) {
    QHash<QString, std::size_t> counts;
    for (const SourceRow& row : source.rows) {
        const GridCell* cell = source.gridCell(row, column);
        if (cell && (cell->value.type == ValueType::Number || cell->value.type == ValueType::Unknown))
            ++counts[source.grid()->formatOf(*cell)];
    }
    QStringList formats = counts.keys();
    formats.sort();
    return formats.isEmpty() ? QString()
                             : *std::ranges::max_element(formats, {}, [&](const QString& it) { return counts[it]; });
}

} // namespace

Snapshot inOrderOfRows(const Snapshot& snapshot, const std::vector<PlacedBlock>& blocks) {
    Snapshot ordered = snapshot;
    for (const PlacedBlock& block : blocks) {
        const Table& table = *ordered.table(block.table);
        std::vector<RecordPtr> records;
        std::vector<qint64> orders;
        for (const RecordId& id : block.table == tables::constants ? std::vector<RecordId>() : block.ids) {
            if (RecordPtr record = table.share(id))
                orders.push_back(records.emplace_back(std::move(record))->order);
        }
        std::ranges::sort(orders);
        ChangeSet changes;
        for (std::size_t i = 0; i < records.size(); ++i) {
            if (records[i]->order != orders[i])
                changes.push_back({block.table, records[i], makeRecord(records[i]->id, orders[i], records[i]->fields)});
        }
        ordered = changes.empty() ? ordered : ordered.with(changes);
    }
    return ordered;
}

Snapshot withFormulas(const Snapshot& snapshot, const std::vector<PlacedBlock>& blocks,
                      const std::vector<FormulaCell>& cells) {
    RecordEdits edits(snapshot);
    std::map<TableId, std::vector<FieldDef>> fields;
    for (auto first = cells.begin(); first != cells.end();) {
        const auto end = std::find_if(first, cells.end(), [&](const FormulaCell& it) {
            return it.where.block != first->where.block || it.where.column != first->where.column;
        });
        const std::span<const FormulaCell> column(std::exchange(first, end), end);
        const Path& path = column.front().path;
        const Table& table = *snapshot.table(path.table);
        const FieldDef& def = *table.schema().field(path.field);
        const bool isShared = std::ranges::count(blocks, path.table, &PlacedBlock::table) > 1;
        if (!def.builtIn && path.keys.isEmpty() && (!isShared || def.type == FieldType::Computed)) {
            fields[path.table].push_back(placeColumn(table, blocks[column.front().where.block], def, column, edits));
            continue;
        }
        for (const FormulaCell& cell : column) {
            if (def.type == FieldType::Variant)
                placeConstant(cell, edits);
            else
                edits.set(cell.path, cellFormula(cell.formula));
        }
    }
    Snapshot after = edits.finished();
    for (const auto& [table, defs] : fields)
        after = withFieldsReplaced(after, table, defs);
    return after;
}

Snapshot withNumberFormats(const Snapshot& snapshot, const std::vector<PlacedBlock>& blocks) {
    RecordEdits edits(snapshot);
    std::map<TableId, QHash<QString, QString>> formats;
    for (const PlacedBlock& block : blocks) {
        const SourceTable& source = *block.source;
        const Table& table = *snapshot.table(block.table);
        for (int column = 0; column < std::ssize(block.places); ++column) {
            const FieldDef* def = defAt(table, block.places[column]);
            const QString key = block.places[column].join(u'.');
            if (def && def->type != FieldType::Variant && !table.schema().formats.contains(key)) {
                if (const QString format = commonestFormat(source, column); !format.isEmpty())
                    formats[block.table].insert(key, format);
            }
            for (int row = 0; def && def->type == FieldType::Variant && row < std::ssize(block.ids); ++row) {
                const GridCell* cell = source.gridCell(source.rows[row], column);
                const Record* record = table.find(block.ids[row]);
                if (cell && record && (*record)[fields::format].isEmpty() && !source.grid()->formatOf(*cell).isEmpty())
                    edits.set({block.table, record->id, fields::format}, source.grid()->formatOf(*cell));
            }
        }
    }
    Snapshot after = edits.finished();
    for (const auto& [table, added] : formats)
        after = withFormats(after, table, added);
    return after;
}

} // namespace steelyard
