#include "model/findings/findings.h"

#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/balance/tuner.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/project/value_text.h"

#include "model/balance/field_changes.h"

namespace steelyard {
namespace {

Data findingJson(const Finding& finding, const Snapshot& snapshot) {
    return Data::Map{{"path", finding.place.recordPath().text()},
                     {"kind", findingKindId(finding.kind)},
                     {"sentence", finding.sentence},
                     {"fix", finding.fix ? Data(finding.fix->label) : Data()},
                     {"accepted", finding.isAcceptedIn(snapshot)}};
}

void printFindings(const Reading& reading, const Snapshot& snapshot, const FindingBatch& all, bool showsAccepted) {
    Data::List list;
    for (const Finding& finding : all.findings) {
        if (finding.isAcceptedIn(snapshot) && !showsAccepted)
            continue;
        list.push_back(findingJson(finding, snapshot));
        if (!reading.wantsJson())
            printLine(finding.place.recordPath().text() + u'\t' + findingKindId(finding.kind) + u'\t' +
                      finding.sentence.simplified());
    }
    if (reading.wantsJson())
        printJson(Data::Map{{"findings", list}, {"not_checked", Data::List(all.leftOut.begin(), all.leftOut.end())}});
    else if (!all.leftOut.isEmpty())
        printError(leftOutSentence(all));
}

/// With the numbers that the tuner finds, if the fix is a tuning.
Snapshot fixed(const Reading& reading, const Snapshot& snapshot, const Fix& fix) {
    Snapshot edited = reading.require(fix.edit(snapshot));
    if (fix.tuning.isEmpty())
        return edited;
    Evaluator evaluator = reading.evaluator();
    const Proposal proposal = reading.require(tune(evaluator, edited, reading.require(readTuning(edited, fix.tuning))));
    printError(proposal.conclusion());
    if (!proposal.meetsGoals())
        throw CommandExit{ExitStatus::CheckFailed, Tr::tr("nothing was changed")};
    return reading.require(setValues(edited, proposal.changes()));
}

} // namespace

void runFindings(Invocation& call) {
    Reading reading(call);
    bool showsAccepted = false;
    QString accept;
    QString reopen;
    QString fix;
    QString kind;
    call.flag("--all", Tr::tr("List the accepted ones too"), showsAccepted);
    call.option("--accept", "PATH", Tr::tr("Accept this record's findings as intended"), accept);
    call.option("--reopen", "PATH", Tr::tr("Take that back"), reopen);
    call.option("--fix", "PATH", Tr::tr("Make the fix that this record's finding offers, as one undo step"), fix);
    call.option("--kind", "KIND", Tr::tr("Only the findings of this kind, as the list spells it"), kind);
    call.parse();
    QStringList targets{accept, reopen, fix};
    targets.removeAll(QString());
    if (targets.size() > 1 || (!targets.isEmpty() && reading.isVaried()))
        refuse(Tr::tr("give only one of --accept, --reopen and --fix, and neither --set nor --baseline with it"));
    std::vector<std::pair<QString, std::optional<FindingKind>>> kinds;
    for (int index = 0; index <= static_cast<int>(FindingKind::IdleStat); ++index)
        kinds.emplace_back(findingKindId(static_cast<FindingKind>(index)), static_cast<FindingKind>(index));
    const std::optional<FindingKind> only = kind.isEmpty() ? std::nullopt : choiceNamed("--kind", kind, kinds);

    const std::unique_ptr<Document> document =
        targets.isEmpty() ? nullptr : require(Document::open(reading.location()));
    const Snapshot snapshot = document ? document->snapshot() : reading.snapshot();
    reading.omitCaveats();
    FindingBatch all = allFindings(reading.evaluator(), snapshot);
    std::erase_if(all.findings, [&only](const Finding& it) { return only && it.kind != *only; });
    if (!document) {
        printFindings(reading, snapshot, all, showsAccepted);
        return;
    }
    const Path record = require(parsePath(targets.front()));
    std::erase_if(all.findings,
                  [&](const Finding& it) { return it.place.recordPath() != record || (!fix.isEmpty() && !it.fix); });
    if (all.findings.empty())
        reading.fail((fix.isEmpty() ? Tr::tr("%1 has no finding") : Tr::tr("%1 has no finding that offers a fix"))
                         .arg(record.text()));
    Snapshot changed = fix.isEmpty() ? snapshot : fixed(reading, snapshot, *all.findings.front().fix);
    for (const Finding& finding : fix.isEmpty() ? all.findings : std::vector<Finding>())
        changed = finding.withAccepted(changed, !accept.isEmpty());
    const QString acceptance = accept.isEmpty() ? Tr::tr("Reopen a finding") : Tr::tr("Accept a finding");
    require(document->apply(fix.isEmpty() ? acceptance : all.findings.front().fix->label,
                            [&](const Snapshot& now) { return now.with(diff(snapshot, changed)); }));
    for (const FieldChange& change : fieldChanges(snapshot, changed))
        printLine(change.place.text() + ": " + change.text());
}

} // namespace steelyard
