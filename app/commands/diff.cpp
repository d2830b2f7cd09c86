#include "app/commands/balance_output.h"
#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/balance/patch.h"
#include "model/base/tr.h"
#include "model/export/export.h"
#include "model/store/location.h"
#include "views/balance/patch_page.h"

#include <QDir>

namespace steelyard {
namespace {

/// The arguments that name the older version.
class EarlierVersion {
public:
    explicit EarlierVersion(Invocation& call) {
        call.option("--against", "PROJECT", Tr::tr("The older version, as another project"), m_project);
        call.option("--since", "NAME", Tr::tr("The older version, as a named baseline"), m_baseline);
    }

    Snapshot snapshot(const Reading& reading) const {
        if (m_project.isEmpty() && m_baseline.isEmpty() && !reading.isVaried())
            refuse(Tr::tr("say what to compare with: --against, --since, or --set to try a change"));
        const QString location = m_project.isEmpty() ? reading.location() : m_project;
        return require(m_baseline.isEmpty() ? readProject(location) : readBaseline(location, m_baseline));
    }

    /// Empty for the project itself, as it is stored.
    QString name() const {
        return m_baseline.isEmpty() ? QFileInfo(QDir::cleanPath(m_project)).fileName() : m_baseline;
    }

private:
    QString m_project;
    QString m_baseline;
};

Data patchJson(const Patch& patch) {
    Data::List fields;
    for (const FieldChange& field : patch.fields)
        fields.emplace_back(Data::Map{{"path", field.place.text()}, {"before", field.before}, {"after", field.after}});
    Data::List outcomes;
    for (const OutcomeChange& outcome : patch.outcomes)
        outcomes.emplace_back(Data::Map{{"path", outcome.place.text()},
                                        {"text", outcome.text()},
                                        {"before", estimateJson(outcome.before)},
                                        {"after", estimateJson(outcome.after)},
                                        {"change", outcome.before && outcome.after
                                                       ? estimateJson(difference(*outcome.before, *outcome.after))
                                                       : Data()}});
    Data::List hits;
    for (const HitsChange& change : patch.hits) {
        for (const HitsChange::Enemy& enemy : change.enemies)
            hits.emplace_back(Data::Map{{"attacker", change.attacker},
                                        {"enemy", enemy.id.text()},
                                        {"before", numberOrNull(enemy.before)},
                                        {"after", numberOrNull(enemy.after)}});
    }
    Data::List goals;
    for (const GoalChange& goal : patch.goals)
        goals.emplace_back(
            Data::Map{{"before", goal.before ? goalJson(*goal.before) : Data()}, {"after", goalJson(goal.after)}});
    return Data::Map{{"fields", fields},
                     {"outcomes", outcomes},
                     {"hits_to_kill", hits},
                     {"attackers_left_out", Data::List(patch.attackersLeftOut.begin(), patch.attackersLeftOut.end())},
                     {"goals", goals}};
}

void printPatch(const Patch& patch) {
    if (patch.fields.empty())
        printLine(Tr::tr("Nothing has changed."));
    for (const PatchSection& section : patch.sections()) {
        printLine(section.title);
        for (const PatchSection::Line& line : section.lines)
            printLine("    " + (line.change.isEmpty() ? line.subject : line.place.text() + ": " + line.change));
    }
}

} // namespace

void runDiff(Invocation& call) {
    Reading reading(call);
    EarlierVersion earlier(call); // NOLINT(misc-const-correctness): parsing fills it in.
    bool fieldsOnly = false;
    call.flag("--fields", Tr::tr("List only the edits, and simulate nothing"), fieldsOnly);
    call.parse();

    Evaluator evaluator = reading.evaluator();
    const Patch patch = comparePatch(evaluator, earlier.snapshot(reading), reading.snapshot(),
                                     fieldsOnly ? PatchDepth::Fields : PatchDepth::Outcomes);
    if (reading.wantsJson())
        printJson(patchJson(patch));
    else
        printPatch(patch);
}

void runReport(Invocation& call) {
    Reading reading(call);
    EarlierVersion earlier(call); // NOLINT(misc-const-correctness): parsing fills it in.
    QString out;
    call.option("--out", "FILE", Tr::tr("The HTML file"), out, Need::Required);
    call.parse();

    Evaluator evaluator = reading.evaluator();
    const Snapshot now = reading.snapshot();
    const Patch patch = comparePatch(evaluator, earlier.snapshot(reading), now, PatchDepth::Charts);
    require(writeOutput({{out, patchPage(patch, now, earlier.name())}}));
    if (reading.wantsJson())
        printJson(patchJson(patch).with("files", Data::List{out}));
}

} // namespace steelyard
