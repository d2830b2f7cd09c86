#include "model/checks/problems.h"

#include "model/base/tr.h"
#include "model/checks/kept_checks.h"
#include "model/fights/study/harmless.h"
#include "model/project/conflicts.h"
#include "model/simulation/caveats.h"

#include <QSet>

namespace steelyard {
namespace {

class ProblemList {
public:
    void add(const Problem& problem) {
        m_problems.push_back(problem);
        m_places.insert(problem.place);
        if (problem.severity == Severity::Error)
            m_errorPlaces.insert(problem.place);
    }

    void add(const TrialProblem& tried) {
        if (isNew(tried))
            add(tried.problem);
    }

    template <typename T>
    void add(const std::vector<T>& all) {
        for (const T& each : all)
            add(each);
    }

    std::vector<Problem> take() { return std::move(m_problems); }

private:
    bool isNew(const TrialProblem& tried) const {
        const Path& place = tried.problem.place;
        switch (tried.listed) {
        case TrialProblem::Listed::UnlessPlaceHasError:
            return !m_errorPlaces.contains(place) && !m_errorPlaces.contains({place.table, {}, place.field});
        case TrialProblem::Listed::UnlessPlaceHasProblem:
            return !m_places.contains(place);
        case TrialProblem::Listed::Always:
            break;
        }
        return true;
    }

    std::vector<Problem> m_problems;
    QSet<Path> m_places;
    QSet<Path> m_errorPlaces;
};

} // namespace

std::vector<Problem> findProblems(const Snapshot& snapshot, const StopToken& stop) {
    const std::shared_ptr<const ProjectChecks> checks = checkRecords(snapshot, stop);
    ProblemList list;
    list.add(conflictProblems(snapshot));
    for (const TableChecks& table : *checks) {
        list.add(validateDefinitions(snapshot, *table.table));
        for (const RecordCheck& record : table.records)
            list.add(record.invalid);
    }
    for (const TableChecks& table : *checks) {
        for (const RecordCheck& record : table.records)
            list.add(record.trial->problems);
    }
    list.add(checkNumberPaths(snapshot));
    list.add(caveatProblems(snapshot));
    list.add(harmlessBystanders(snapshot));
    return list.take();
}

std::vector<Problem> findNewErrors(const Snapshot& before, const Snapshot& after, const StopToken& stop) {
    std::vector<Problem> errors = findProblems(after, stop);
    // An input of a frozen cell must be free to change: that is how the workbook gets to work the cell out again.
    std::erase_if(errors,
                  [](const Problem& problem) { return problem.severity != Severity::Error || problem.isOutdated; });
    QSet<QString> known;
    for (const Problem& problem : errors.empty() ? std::vector<Problem>() : findProblems(before, stop))
        known.insert(problem.text());
    std::erase_if(errors, [&known](const Problem& problem) { return known.contains(problem.text()); });
    return errors;
}

Failure refusalFor(const QStringList& errors) {
    constexpr qsizetype mostShown = 20;
    const QString more =
        errors.size() > mostShown ? u'\n' + Tr::tr("… and %1 more").arg(errors.size() - mostShown) : QString();
    return Failure{errors.mid(0, mostShown).join(u'\n') + more + u'\n' + Tr::tr("Nothing was changed.")};
}

Edit refusingNewErrors(Edit edit) {
    return [edit = std::move(edit)](const Snapshot& before) -> Result<Snapshot> {
        Result<Snapshot> after = edit(before);
        if (!after)
            return after;
        QStringList errors;
        for (const Problem& problem : findNewErrors(before, *after))
            errors << problem.text();
        return errors.isEmpty() ? after : refusalFor(errors);
    };
}

} // namespace steelyard
