#include "app/commands/balance_output.h"
#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/balance/tuning.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"

namespace steelyard {
namespace {

Data proposalJson(const Proposal& proposal, bool isApplied) {
    Data::List knobs;
    for (std::size_t i = 0; i < proposal.knobs.size(); ++i) {
        const Knob& knob = proposal.knobs[i];
        knobs.emplace_back(Data::Map{{"path", knob.number.text()},
                                     {"before", knob.isUnset ? Data() : Data::fromNumber(knob.now)},
                                     {"after", Data::fromNumber(proposal.values[i])}});
    }
    return Data::Map{{"met", proposal.meetsGoals()},
                     {"applied", isApplied},
                     {"knobs", knobs},
                     {"before", goalsJson(proposal.before)},
                     {"after", goalsJson(proposal.after)}};
}

void printAccount(const Proposal& proposal) {
    for (std::size_t goal = 0; goal < proposal.after.size(); ++goal) {
        const GoalResult& after = proposal.after[goal];
        printError(after.goal.title + " (" + after.rangeText() + u')');
        for (std::size_t i = 0; i < after.checks.size(); ++i) {
            const CheckResult& check = after.checks[i];
            printError("    " + (check.label.isEmpty() ? QString() : check.label + ": ") +
                       after.valueText(proposal.before[goal].checks[i]) + " → " + after.valueText(check) + ", " +
                       verdictText(check.verdict));
        }
    }
    printError(proposal.conclusion());
}

} // namespace

void runTune(Invocation& call) {
    Reading reading(call);
    QStringList knobs;
    QStringList goals;
    QStringList observed;
    QString stored;
    bool applies = false;
    call.options("--knob", "PATH=LOW..HIGH[:STEP]", Tr::tr("A number that may move, and its range"), knobs);
    call.options("--goal", "FORMULA=LOW..HIGH", Tr::tr("A goal to meet, in place of the project's"), goals);
    call.options("--observed", "ID", Tr::tr("Observations to fit the numbers to, in place of any goals"), observed);
    call.option("--tuning", "ID", Tr::tr("Start from the numbers and goals of this tuning"), stored);
    call.flag("--apply", Tr::tr("Store the answer if it meets the goals, as one undo step"), applies);
    call.parse();
    if (applies && reading.isVaried())
        refuse(Tr::tr("--apply cannot go with --set or --baseline, since the answer would not hold without them"));

    const std::unique_ptr<Document> document = applies ? require(Document::open(reading.location())) : nullptr;
    const Snapshot snapshot = document ? document->snapshot() : reading.snapshot();
    Tuning tuning = stored.isEmpty() ? Tuning() : require(readTuning(snapshot, RecordId(stored)));
    for (const QString& knob : knobs)
        tuning.knobs.push_back(require(parseKnob(snapshot, knob)));
    if (!observed.isEmpty() && !goals.isEmpty())
        refuse(Tr::tr("give either --goal or --observed"));
    if (!observed.isEmpty() || !goals.isEmpty())
        tuning.observations = std::vector<RecordId>(observed.begin(), observed.end());
    if (!goals.isEmpty() || (stored.isEmpty() && observed.isEmpty()))
        tuning.goals = goals.isEmpty() ? require(readGoals(snapshot, {})) : std::vector<Goal>();
    for (const QString& goal : goals)
        tuning.goals.push_back(require(parseGoal(snapshot, goal)));

    Evaluator evaluator = reading.evaluator();
    const Proposal proposal = require(tune(evaluator, snapshot, tuning));
    const bool isApplied = applies && proposal.meetsGoals();
    if (isApplied)
        require(
            document->apply(Tr::tr("Tune"), [&](const Snapshot& now) { return setValues(now, proposal.changes()); }));
    if (reading.wantsJson())
        printJson(proposalJson(proposal, isApplied));
    for (std::size_t i = 0; !reading.wantsJson() && i < proposal.knobs.size(); ++i)
        printLine(proposal.knobs[i].number.text() + u'=' + numberText(proposal.values[i]));
    printAccount(proposal);
    if (!proposal.meetsGoals())
        throw CommandExit{ExitStatus::CheckFailed, applies ? Tr::tr("nothing was changed") : QString()};
}

} // namespace steelyard
