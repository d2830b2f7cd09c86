#include "app/commands/project_access.h"

#include "model/base/tr.h"
#include "model/checks/problems.h"
#include "model/import/matrix_cells.h"
#include "model/project/builtin_ids.h"
#include "model/store/location.h"

#include <limits>

namespace steelyard {

Reading::Reading(Invocation& call) {
    call.positional("PROJECT", Tr::tr("A .steelyard file, a text-form folder, or sample:NAME"), m_location);
    call.options("--set", "PATH=VALUE", Tr::tr("Try another value; it is stored nowhere"), m_overrides);
    call.option("--baseline", "NAME", Tr::tr("Read a named baseline instead of the project as it is"), m_baseline);
    call.option("--runs", "N", Tr::tr("Sample exactly this many runs"), m_runs);
    call.option("--seed", "N", Tr::tr("Where the random numbers start (default 1)"), m_seed);
    call.option("--threads", "N", Tr::tr("How many threads to use; it never changes a result"), m_threads);
    call.flag("--json", Tr::tr("Print one JSON object"), m_json);
}

Reading::~Reading() {
    if (m_evaluator && !m_omitsCaveats && !m_evaluator->caveats().isEmpty())
        printError(caveatSentence(m_evaluator->caveats()));
}

Snapshot Reading::snapshot() const {
    const Snapshot stored =
        steelyard::require(m_baseline.isEmpty() ? readProject(m_location) : readBaseline(m_location, m_baseline));
    const Result<Snapshot> varied = applyAssignments(stored, m_overrides);
    if (!varied)
        fail("--set: " + varied.error().text());
    // A faulty override spoils only what reads it, so it is pointed out even if nothing does.
    for (const QString& assignment : m_overrides) {
        const Path path = fieldMeantBy(parseAssignment(assignment)->first);
        const Table& table = *varied->table(path.table);
        for (const Problem& problem : validateRecord(*varied, table, *table.find(path.record))) {
            if (path.contains(problem.place))
                printError(Tr::tr("warning: %1").arg(problem.text()));
        }
    }
    return *varied;
}

Evaluator Reading::evaluator() const {
    if (m_evaluator)
        return *m_evaluator;
    constexpr qint64 largest = std::numeric_limits<qint64>::max();
    Sampling sampling{static_cast<Seed>(wholeNumber("--seed", m_seed, 0, largest))};
    if (!m_runs.isEmpty())
        sampling.runs = wholeNumber("--runs", m_runs, 1, 1'000'000'000'000);
    const int threads = m_threads.isEmpty() ? 0 : static_cast<int>(wholeNumber("--threads", m_threads, 1, 256));
    return m_evaluator.emplace(std::make_shared<SimulationCache>(), sampling,
                               Execution{threads, {}, m_progress.reporter()});
}

Writing::Writing(Invocation& call) {
    call.positional("PROJECT", Tr::tr("A .steelyard file or a text-form folder"), m_location);
}

void Writing::guardAgainstErrors(Invocation& call) {
    m_force = false;
    call.flag("--force", Tr::tr("Make the change even if it brings new errors"), m_force);
}

void Writing::apply(const QString& label, const Edit& edit) const {
    const Edit guarded = m_force ? edit : refusingNewErrors(edit);
    require(open()->apply(label, [&](const Snapshot& snapshot) -> Result<Snapshot> {
        Result<Snapshot> edited = guarded(snapshot);
        return edited ? edited : Failure{m_location + ": " + edited.error().text()};
    }));
}

Result<std::vector<QStringList>> cellsOfSheet(const QString& path, const QString& sheetName) {
    const Result<std::vector<SheetCells>> sheets = readSheetCells(path);
    if (!sheets)
        return sheets.error();
    const auto sheet = sheetName.isEmpty() ? sheets->begin() : std::ranges::find(*sheets, sheetName, &SheetCells::name);
    if (sheet == sheets->end() || (sheetName.isEmpty() && sheets->size() > 1)) {
        QStringList names;
        std::ranges::transform(*sheets, std::back_inserter(names), &SheetCells::name);
        refuseChoice("--sheet", sheetName, names);
    }
    return sheet->rows;
}

Path fieldMeantBy(const Path& path) {
    return path.table == tables::constants && !path.record.isEmpty() && path.field.isEmpty() ? path / fields::value
                                                                                             : path;
}

Result<Snapshot> applyAssignments(const Snapshot& snapshot, QStringList assignments) {
    // A formula's names depend on its parameters.
    std::ranges::stable_partition(assignments, [](const QString& text) {
        const auto assignment = parseAssignment(text);
        return assignment && assignment->first.table == tables::formulas &&
               assignment->first.field == fields::parameters;
    });
    Result<Snapshot> result = snapshot;
    for (const QString& text : assignments) {
        const auto assignment = parseAssignment(text);
        result =
            assignment ? setText(*result, fieldMeantBy(assignment->first), assignment->second) : assignment.error();
        if (!result)
            break;
    }
    return result;
}

Result<Path> parseTarget(const Snapshot& snapshot, const QString& text) {
    Result<Path> path = parsePath(text);
    if (!path)
        return path;
    const Table* table = snapshot.table(path->table);
    if (!table)
        return noSuchTable(path->table);
    if (!path->keys.isEmpty())
        return Failure{Tr::tr("%1 is not a table, a record or a field").arg(path->text())};
    const bool isRecord = table->find(path->record) != nullptr;
    if (path->record.isEmpty() || (isRecord && path->field.isEmpty()))
        return path;
    const FieldId field = isRecord ? path->field : FieldId(path->record.text());
    if (table->schema().field(field) && (isRecord || path->field.isEmpty()))
        return Path{path->table, {}, field};
    return snapshot.cell(*path) ? Failure{Tr::tr("%1 is not a table, a record or a field").arg(path->text())}
                                : snapshot.cell(*path).error();
}

} // namespace steelyard
