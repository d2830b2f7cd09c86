#include "app/commands/balance_output.h"
#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/balance/junit.h"
#include "model/base/tr.h"
#include "model/checks/problems.h"
#include "model/export/export.h"

namespace steelyard {
namespace {

Data problemsJson(const std::vector<Problem>& problems) {
    Data::List list;
    for (const Problem& problem : problems) {
        list.emplace_back(Data::Map{{"severity", problem.severity == Severity::Error ? "error" : "warning"},
                                    {"path", problem.place.text()},
                                    {"message", problem.message}});
    }
    return list;
}

void printFindings(const std::vector<Problem>& problems, const std::vector<GoalResult>& goals) {
    for (const Problem& problem : problems)
        printLine(
            (problem.severity == Severity::Error ? Tr::tr("error: %1") : Tr::tr("warning: %1")).arg(problem.text()));
    if (problems.empty())
        printLine(Tr::tr("No problems."));
    for (const GoalResult& result : goals) {
        const QString heading = verdictText(result.verdict()) + ": " + result.goal.title;
        const bool isListed = result.checks.size() > 1 && result.verdict() != Verdict::Pass;
        printLine(isListed ? heading : heading + " — " + result.summary());
        for (const CheckResult& check : result.checks) {
            if (isListed && check.verdict != Verdict::Pass)
                printLine("    " + result.describe(check));
        }
    }
}

} // namespace

void runCheck(Invocation& call) {
    Reading reading(call);
    QString junit;
    bool skipsGoals = false;
    bool isStrict = false;
    call.option("--junit", "FILE", Tr::tr("Also write the results as JUnit XML"), junit);
    call.flag("--no-goals", Tr::tr("Only look for problems, and simulate nothing"), skipsGoals);
    call.flag("--strict", Tr::tr("Count a goal that is too close to call as a failure"), isStrict);
    call.parse();

    const Snapshot snapshot = reading.snapshot();
    Evaluator evaluator = reading.evaluator();
    const std::vector<Problem> problems = findProblems(snapshot);
    const std::vector<GoalResult> goals = skipsGoals ? std::vector<GoalResult>() : judgeGoals(evaluator, snapshot);
    if (!junit.isEmpty())
        require(writeOutput({{junit, toJUnit(problems, goals)}}));
    if (reading.wantsJson())
        printJson(Data::Map{{"problems", problemsJson(problems)}, {"goals", goalsJson(goals)}});
    else
        printFindings(problems, goals);
    const auto fails = [isStrict](const GoalResult& goal) {
        return goal.verdict() >= (isStrict ? Verdict::TooClose : Verdict::Fail);
    };
    if (std::ranges::count(problems, Severity::Error, &Problem::severity) > 0 || std::ranges::any_of(goals, fails))
        throw CommandExit{ExitStatus::CheckFailed, {}};
}

} // namespace steelyard
