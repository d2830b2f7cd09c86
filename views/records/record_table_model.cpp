#include "views/records/record_table_model.h"

#include "model/base/tr.h"
#include "model/export/profile.h"
#include "model/game/gear_fields.h"
#include "model/game/number_range.h"
#include "model/inspection/column_values.h"
#include "model/inspection/grid_columns.h"
#include "model/inspection/shown_values.h"
#include "model/project/builtin_ids.h"
#include "model/project/cell_formula.h"
#include "model/project/rename.h"
#include "model/project/value_text.h"
#include "views/editors/form_structure.h"
#include "views/kit/display_text.h"
#include "views/kit/look.h"

#include <QFont>

namespace steelyard {
namespace {

/// On all cores.
void forEachRow(std::size_t rows, const std::function<void(std::size_t)>& work) {
    constexpr std::size_t batch = 1024;
    forEachInParallel(static_cast<std::int64_t>((rows + batch - 1) / batch), {},
                      [&](int /*worker*/, std::int64_t index) {
                          for (std::size_t row = index * batch; row < std::min(rows, (index + 1) * batch); ++row)
                              work(row);
                      });
}

QVariant cellAlignment(bool isNumber) {
    return (Qt::AlignVCenter | (isNumber ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

QFont styledFont(bool italic, bool bold) {
    QFont font;
    font.setItalic(italic);
    font.setBold(bold);
    return font;
}

} // namespace

RecordTableModel::RecordTableModel(Workspace& workspace, QObject* parent)
    : QAbstractTableModel(parent),
      m_workspace(workspace),
      m_snapshot(workspace.snapshot()),
      m_addedTask(workspace.background()) {
    connect(&workspace, &Workspace::edited, this, &RecordTableModel::takeEdit);
    connect(&workspace, &Workspace::problemsChanged, this, &RecordTableModel::repaintAll);
    connect(&workspace, &Workspace::baselineChanged, this, &RecordTableModel::repaintAll);
}

void RecordTableModel::setTable(const TableId& table) {
    beginResetModel();
    m_tableId = table;
    m_snapshot = m_workspace.snapshot();
    m_columns = columnsOf(m_snapshot, table);
    m_computed.clear();
    m_added.clear();
    workOutAddedColumns();
    m_scales.clear();
    endResetModel();
}

void RecordTableModel::workOutAddedColumns() {
    m_areAddedCurrent = false;
    if (std::ranges::none_of(m_columns, &TableColumn::isWorkedOut))
        return m_addedTask.cancel();
    m_addedTask.start([this, evaluators = m_workspace.evaluators(), snapshot = m_snapshot, table = m_tableId,
                       columns = m_columns](const Execution& execution, const LiveTask::Deliver& deliver) {
        for (const Effort effort : {Effort::Glance, Effort::Settled}) {
            Evaluator evaluator = evaluators(execution, effort);
            std::map<int, std::vector<Result<Answer>>> values;
            for (int column = 0; column < std::ssize(columns); ++column) {
                if (columns[column].isWorkedOut())
                    values[column] = extraColumnValues(evaluator, snapshot, table, columns[column].added);
            }
            deliver([this, values] {
                if (m_addedTask.isOvertaken())
                    return;
                m_added = values;
                m_areAddedCurrent = true;
                for (auto& scale : m_scales)
                    scale.second.reset();
                repaintAll();
            });
            if (!evaluator.hasGlanced())
                return;
        }
    });
}

const Result<Answer>* RecordTableModel::addedValue(int row, int column) const {
    return m_added.contains(column) ? &m_added.at(column)[row] : nullptr;
}

void RecordTableModel::takeEdit(const ChangeSet& changes) {
    const bool rowsMove = std::ranges::any_of(changes, [this](const RecordChange& change) {
        return change.table == m_tableId &&
               (!change.before || !change.after || change.before->order != change.after->order);
    });
    if (rowsMove || columnsOf(m_workspace.snapshot(), m_tableId) != m_columns) {
        setTable(m_tableId);
        return;
    }
    m_snapshot = m_workspace.snapshot();
    m_computed.clear();
    workOutAddedColumns();
    for (auto& scale : m_scales)
        scale.second.reset();
    repaintAll();
}

// Inheritance and computed fields let any edit reach any cell, and only the visible ones are asked for again.
void RecordTableModel::repaintAll() {
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

int RecordTableModel::rowCount(const QModelIndex& parent) const {
    const Table* table = m_snapshot.table(m_tableId);
    return table && !parent.isValid() ? static_cast<int>(table->records().size()) : 0;
}

int RecordTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

Path RecordTableModel::pathAt(const QModelIndex& index) const {
    if (!index.isValid())
        return {m_tableId};
    const TableColumn& column = m_columns[index.column()];
    const Path path{m_tableId, m_snapshot.table(m_tableId)->records()[index.row()]->id, column.field};
    return column.key.isEmpty() ? path : path / column.key;
}

QModelIndex RecordTableModel::indexOf(const Path& path) const {
    const Table* table = m_snapshot.table(m_tableId);
    const int row = table && path.table == m_tableId ? table->positionOf(path.record) : -1;
    const auto column = std::ranges::find_if(m_columns, [&path](const TableColumn& it) {
        return it.field == path.field && (it.key.isEmpty() || it.key == path.keys.value(0));
    });
    return row < 0 ? QModelIndex()
                   : index(row, column == m_columns.end() ? 0 : static_cast<int>(column - m_columns.begin()));
}

const FieldDef* RecordTableModel::fieldAt(int column) const {
    return column <= 0 ? nullptr : m_snapshot.table(m_tableId)->schema().field(m_columns[column].field);
}

Data RecordTableModel::valueAt(int row, int column) const {
    const TableColumn& shown = m_columns[column];
    const auto dataOf = [](const Value& value) { return value.isBoolean() ? value.displayText() : toData(value); };
    if (shown.isWorkedOut())
        return addedValue(row, column) && *addedValue(row, column) ? dataOf((*addedValue(row, column))->value) : Data();
    const Table& table = *m_snapshot.table(m_tableId);
    const Record& record = *table.records()[row];
    const FieldDef* def = fieldAt(column);
    if (!def)
        return record.id.text();
    Data value = table.value(record, *def);
    if (!shown.key.isEmpty())
        value = value[shown.key].isEmpty() ? fallbackStat(m_snapshot, {m_tableId, record.id, def->id, {shown.key}})
                                           : Data(value[shown.key]);
    if (value == Data(0) && !shown.key.isEmpty() && table.value(record, *def)[shown.key].isEmpty())
        return {};
    const FieldDef& own = shown.key.isEmpty() ? *def : def->element();
    const bool mayBeFormula = value.isText() && (own.type == FieldType::Formula || own.type == FieldType::Variant);
    if (own.type == FieldType::Computed || isCellFormula(value) || mayBeFormula) {
        Evaluator evaluator;
        value = shownData(evaluator, m_snapshot, pathAt(index(row, column)));
    }
    return value.isEmpty() || value.isNumber() || (value.isText() && own.type == FieldType::Text)
               ? value
               : displayText(m_snapshot, own, value);
}

std::vector<Data> RecordTableModel::valuesOf(int column) const {
    const Table& table = *m_snapshot.table(m_tableId);
    const FieldDef* def = fieldAt(column);
    std::vector<Data> values;
    values.reserve(table.records().size());
    if (def && def->type == FieldType::Computed) {
        for (const std::optional<Value>& value :
             columnValues(m_snapshot, m_tableId, formulaFor(m_snapshot, m_tableId, m_columns[column].place()))) {
            if (value)
                values.push_back(value->isBoolean() ? value->displayText() : toData(*value));
            else
                values.emplace_back();
        }
        return values;
    }
    values.resize(table.records().size());
    forEachRow(values.size(), [&](std::size_t row) { values[row] = valueAt(static_cast<int>(row), column); });
    return values;
}

std::vector<bool> RecordTableModel::rowsContaining(const QStringList& words) const {
    const Table& table = *m_snapshot.table(m_tableId);
    const bool seeksNumbers =
        std::ranges::any_of(words, [](const QString& word) { return parseNumber(word + u'0').has_value(); });
    QHash<QString, const FieldDef*> worded;
    std::vector<std::vector<Data>> computedColumns;
    for (int column = 1; column < columnCount(); ++column) {
        if (const FieldDef* def = fieldAt(column);
            !def || def->type == FieldType::Computed || isCellFormula(def->defaultValue))
            computedColumns.push_back(valuesOf(column));
        else if (def->isComposite() || def->type == FieldType::Reference || def->type == FieldType::Choice)
            worded.insert(def->id.text(), def);
    }
    const auto holds = [&](const Data& value, const QString& word) {
        return (value.isText() || (seeksNumbers && value.isNumber())) &&
               valueText(value).contains(word, Qt::CaseInsensitive);
    };
    const auto rowHolds = [&](std::size_t row, const QString& word) {
        const Record& record = *table.records()[row];
        for (const Record* source : table.lineage(record)) {
            for (const auto& [field, value] : source->fields.map()) {
                const FieldDef* def = value.isNumber() ? nullptr : worded.value(field);
                if ((holds(value, word) || (def && holds(displayText(m_snapshot, *def, value), word))) &&
                    field != idOf(&ItemFields::icon).text() && (source == &record || record.fields[field].isEmpty()))
                    return true;
            }
        }
        return holds(record.id.text(), word) ||
               std::ranges::any_of(computedColumns, [&](const auto& it) { return holds(it[row], word); });
    };
    std::vector<char> found(table.records().size());
    forEachRow(found.size(), [&](std::size_t row) {
        found[row] = std::ranges::all_of(words, [&](const QString& word) { return rowHolds(row, word); }) ? 1 : 0;
    });
    return {found.begin(), found.end()};
}

void RecordTableModel::setColourScales(const std::vector<int>& columns) {
    m_scales.clear();
    for (const int column : columns)
        m_scales[column] = std::nullopt;
    repaintAll();
}

QVariant RecordTableModel::scaleColour(int column, double value) const {
    std::optional<std::pair<double, double>>& range = m_scales[column];
    for (const Data& other : range ? std::vector<Data>() : valuesOf(column)) {
        if (other.isNumber())
            range = range ? std::pair(std::min(range->first, other.number()), std::max(range->second, other.number()))
                          : std::pair(other.number(), other.number());
    }
    // From blue through the plain background to orange.
    const double share =
        range && range->second > range->first ? (value - range->first) / (range->second - range->first) : 0.5;
    return tinted(seriesColour(share < 0.5 ? 0 : 1), std::abs(share - 0.5));
}

QVariant RecordTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || section >= columnCount())
        return {};
    if (role == Qt::ToolTipRole)
        return plainToolTip(m_columns[section].help);
    return role == Qt::DisplayRole ? m_columns[section].title : QVariant();
}

const std::optional<Result<Value>>& RecordTableModel::workedOut(const Path& path, const Cell& cell) const {
    static const std::optional<Result<Value>> none;
    if (cell.def.type != FieldType::Computed && !isCellFormula(cell.value) &&
        (cell.def.type != FieldType::Formula || !cell.value.isText()))
        return none;
    const QString key = path.text();
    if (!m_computed.contains(key)) {
        Evaluator evaluator;
        m_computed.emplace(key, workedOutValue(evaluator, m_snapshot, path, cell));
    }
    return m_computed.at(key);
}

QVariant RecordTableModel::data(const QModelIndex& index, int role) const {
    const Path path = pathAt(index);
    if (index.column() == 0) {
        if (role == Qt::FontRole)
            return styledFont(m_snapshot.value(path / fields::draft).isTrue(), false);
        return role == Qt::DisplayRole || role == Qt::EditRole ? path.record.text() : QVariant();
    }
    if (role == Qt::BackgroundRole && m_scales.contains(index.column()) && !m_workspace.problemAt(path)) {
        if (const Data value = valueAt(index.row(), index.column()); value.isNumber())
            return scaleColour(index.column(), value.number());
    }
    if (m_columns[index.column()].isWorkedOut())
        return addedData(index, role);
    Result<Cell> cell = m_snapshot.cell(path);
    const FieldDef& field = *fieldAt(index.column());
    if (!cell || (field.inGrid && !isShown(m_snapshot, path.recordPath(), field)))
        return role == Qt::BackgroundRole ? tinted(mutedColour(), 0.08) : QVariant();
    if (cell->value.isEmpty())
        cell->value = fallbackStat(m_snapshot, path);
    const std::optional<Result<Value>>& value = workedOut(path, *cell);
    return value ? workedOutData(path, *cell, *value, role) : cellData(path, *cell, role);
}

QVariant RecordTableModel::addedData(const QModelIndex& index, int role) const {
    const Result<Answer>* answer = addedValue(index.row(), index.column());
    switch (role) {
    case Qt::DisplayRole:
        if (!answer)
            return QStringLiteral("…");
        return *answer ? answerText(**answer, m_columns[index.column()].added.format) : Tr::tr("error");
    case Qt::ToolTipRole:
        return answer ? plainToolTip(*answer ? (*answer)->value.text() : m_workspace.inWords(answer->error().text()))
                      : QVariant();
    case Qt::ForegroundRole:
        return m_areAddedCurrent ? QVariant() : mutedColour();
    case Qt::BackgroundRole:
        return answer && !*answer ? tinted(errorColour()) : tinted(seriesColour(0), 0.07);
    case Qt::TextAlignmentRole:
        return cellAlignment(answer && *answer && (*answer)->value.isNumeric());
    default:
        return {};
    }
}

QVariant RecordTableModel::workedOutData(const Path& path, const Cell& cell, const Result<Value>& value,
                                         int role) const {
    const QString formula = cell.value.isText() ? cell.value.text() : formulaBehind(cell.def, cell.value);
    const bool isFrozen = isFrozenFormula(formula);
    switch (role) {
    case Qt::DisplayRole:
        if (value)
            return numberTextAt(m_snapshot, path, *value);
        return value.error().kind == ErrorKind::Outdated ? Tr::tr("outdated") : Tr::tr("error");
    case Qt::DecorationRole:
        return isFrozen ? lineIcon("frozen", seriesColour(0)) : QVariant();
    case Qt::ToolTipRole:
        if (!value)
            return plainToolTip(m_workspace.inWords(value.error().text()));
        return plainToolTip(value->text() + u'\n' +
                            (isFrozen
                                 ? Tr::tr("Frozen at the value that the workbook saved. It does not follow your edits.")
                                 : "= " + formula.left(500)));
    case Qt::BackgroundRole:
        if (value && !m_workspace.problemAt(path))
            return isFrozen ? tinted(mutedColour(), 0.2) : tinted(seriesColour(0), 0.07);
        return tinted(errorColour());
    case Qt::TextAlignmentRole:
        return cellAlignment(value && value->isNumeric());
    default:
        return {};
    }
}

QVariant RecordTableModel::cellData(const Path& path, const Cell& cell, int role) const {
    const bool isCheckBox = cell.def.type == FieldType::Boolean && (cell.value.isBoolean() || cell.value.isEmpty());
    const auto baselineValue = [&]() -> std::optional<Data> {
        const Result<Cell> old = m_workspace.baseline().cell(path);
        return old && old->value != m_snapshot.value(path) ? std::optional(old->value) : std::nullopt;
    };
    switch (role) {
    case Qt::DisplayRole:
        if (cell.value.isNumber() && !formatAt(m_snapshot, path).isEmpty())
            return numberTextAt(m_snapshot, path, cell.value.number());
        return isCheckBox ? QString() : displayText(m_snapshot, cell.def, cell.value);
    case Qt::CheckStateRole:
        return isCheckBox ? QVariant(cell.value.isTrue() ? Qt::Checked : Qt::Unchecked) : QVariant();
    case Qt::TextAlignmentRole:
        return cellAlignment(cell.value.isNumber());
    case Qt::ForegroundRole:
        return cell.isOwn ? QVariant() : mutedColour();
    case Qt::FontRole:
        return styledFont(!cell.isOwn, baselineValue().has_value());
    case Qt::BackgroundRole: {
        const Problem* problem = m_workspace.problemAt(path);
        return problem ? tinted(problem->severity == Severity::Error ? errorColour() : warningColour(), 0.22)
                       : QVariant();
    }
    case Qt::ToolTipRole:
        if (const Problem* problem = m_workspace.problemAt(path))
            return plainToolTip(problem->message);
        if (const std::optional<Data> old = baselineValue())
            return plainToolTip(
                Tr::tr("Baseline: %1").arg(old->isEmpty() ? Tr::tr("empty") : displayText(m_snapshot, cell.def, *old)));
        return cell.isOwn || cell.value.isEmpty()
                   ? QString()
                   : Tr::tr("Inherited, or the field's default. Type to set its own value.");
    default:
        return {};
    }
}

Qt::ItemFlags RecordTableModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags plain = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    if (index.column() <= 0)
        return plain | Qt::ItemIsEditable | Qt::ItemIsDragEnabled;
    const Result<Cell> cell = fieldAt(index.column()) ? m_snapshot.cell(pathAt(index)) : Failure{};
    if (!cell || cell->def.type == FieldType::Computed)
        return plain;
    if (cell->def.type == FieldType::Boolean && !isCellFormula(cell->value))
        return plain | (cell->value.isText() ? Qt::ItemIsEditable : Qt::ItemIsUserCheckable);
    // What does not fit on a line is edited in the form.
    const bool isPlainList = cell->def.type == FieldType::List && !cell->def.element().isComposite() &&
                             cell->def.element().type != FieldType::Reference && cell->def.element().fieldsOf.isEmpty();
    const bool fitsLine = !cell->value.text().contains(u'\n') && !cell->def.multiline;
    return (!cell->def.isComposite() || isPlainList) && fitsLine ? plain | Qt::ItemIsEditable : plain;
}

bool RecordTableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const Path path = pathAt(index);
    const QString text = value.toString();
    if (index.column() == 0) {
        // Renaming resets the model, which must wait until the view has closed its editor.
        QTimer::singleShot(0, this, [this, path, text] {
            const Edit edit = [&](const Snapshot& now) { return rename(now, path, text); };
            if (text != path.record.text() && m_snapshot.record(path.table, path.record) &&
                m_workspace.apply(Tr::tr("Rename %1 to %2").arg(path.text(), text), edit))
                emit m_workspace.revealRequested({path.table, RecordId(text)});
        });
        return true;
    }
    const Result<Cell> cell = m_snapshot.cell(path);
    return cell && m_workspace.setValue(path, role == Qt::CheckStateRole ? Data(value.toInt() == Qt::Checked)
                                                                         : parseTyped(cell->def, text));
}

} // namespace steelyard
