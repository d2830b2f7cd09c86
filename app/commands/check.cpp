#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/analysis/problems.h"
#include "model/base/tr.h"

namespace steelyard {

void runCheck(Invocation& call) {
    Reading reading(call);
    call.parse();
    const std::vector<Problem> problems = findProblems(reading.snapshot());
    Data::List list;
    for (const Problem& problem : problems) {
        const bool isError = problem.severity == Severity::Error;
        list.emplace_back(Data::Map{
            {"severity", isError ? "error" : "warning"}, {"path", problem.place.text()}, {"message", problem.message}});
        if (!reading.wantsJson())
            printLine((isError ? Tr::tr("error: %1") : Tr::tr("warning: %1")).arg(problem.text()));
    }
    if (reading.wantsJson())
        printJson(Data::Map{{"problems", list}});
    else if (problems.empty())
        printLine(Tr::tr("No problems."));
    if (std::ranges::count(problems, Severity::Error, &Problem::severity) > 0)
        throw CommandExit{ExitStatus::CheckFailed, {}};
}

} // namespace steelyard
