#include "model/inspection/shown_values.h"

#include "model/game/number_range.h"
#include "model/project/builtin_ids.h"
#include "model/project/cell_formula.h"

namespace steelyard {

std::optional<Result<Value>> workedOutValue(Evaluator& evaluator, const Snapshot& snapshot, const Path& path,
                                            const Cell& cell) {
    const bool isCellsOwn = !formulaBehind(cell.def, cell.value).isEmpty() || cell.def.type == FieldType::Computed;
    const TableGroup group = cell.table->schema().group;
    const bool isData = group == TableGroup::Content || group == TableGroup::Own || path.table == tables::constants;
    if (!isCellsOwn && (!isData || cell.def.type != FieldType::Formula || !cell.value.isText()))
        return std::nullopt;
    // A stat may be its class's, and may need its owner.
    const bool isStat = path.field == fields::stats && path.keys.size() == 1 && cell.table->schema().builtIn &&
                        !cell.table->schema().field(FieldId(path.keys.front()));
    const Result<Answer> answer = evaluator.valueAt(snapshot, isStat ? path.recordPath() / path.keys.front() : path);
    if (isCellsOwn)
        return answer ? Result(answer->value) : answer.error();
    return answer && answer->value.isNumeric() ? std::optional(Result(answer->value)) : std::nullopt;
}

Data shownData(Evaluator& evaluator, const Snapshot& snapshot, const Path& path) {
    Result<Cell> cell = snapshot.cell(path);
    if (!cell)
        return {};
    if (cell->value.isEmpty())
        cell->value = fallbackStat(snapshot, path);
    const std::optional<Result<Value>> value = workedOutValue(evaluator, snapshot, path, *cell);
    if (!value)
        return cell->value;
    return *value ? toData(**value) : Data();
}

QString formatAt(const Snapshot& snapshot, const Path& path) {
    const Table* table = snapshot.table(path.table);
    if (path.table == tables::constants && path.field == fields::value) {
        if (const Data own = snapshot.value(path.recordPath() / fields::format); own.isText())
            return own.text();
    }
    if (path.table == tables::goals && (path.field == fields::min || path.field == fields::max) &&
        snapshot.value(path.recordPath() / "percent").isTrue())
        return QStringLiteral("0.0%");
    return table ? table->schema().formats.value((QStringList{path.field.text()} + path.keys).join(u'.')) : QString();
}

} // namespace steelyard
