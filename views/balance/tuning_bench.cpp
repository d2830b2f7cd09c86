#include "views/balance/tuning_bench.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/game/labels.h"
#include "model/project/builtin_ids.h"
#include "views/balance/goal_list.h"
#include "views/editors/number_picker.h"
#include "views/kit/form_dialog.h"
#include "views/kit/look.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace steelyard {

TuningBench::TuningBench(Workspace& workspace)
    : SearchBench(workspace, Tr::tr("Proposal"), tables::tunings, Tr::tr("Find values")),
      m_numbers(new PlaceTable(
          workspace, {Tr::tr("Number"), Tr::tr("Range"), Tr::tr("Now"), Tr::tr("Proposed")},
          Tr::tr("Add the numbers that may change. You can also right-click any number and choose Tune."))),
      m_goals(new PlaceTable(workspace, {Tr::tr("Goal"), Tr::tr("Wanted"), Tr::tr("Now"), Tr::tr("Proposed")},
                             Tr::tr("There is no goal to tune for yet. Add one under Goals."))),
      m_accept(new QPushButton(Tr::tr("Accept"))) {
    m_numbers->setObjectName("knobs");
    m_goals->setObjectName("tunedGoals");
    m_accept->setObjectName("accept");
    m_accept->setToolTip(Tr::tr("One step, which Undo takes back."));
    buttons()->addWidget(m_accept);
    addToolButton(buttons(), "add", Tr::tr("Add a number…"), ButtonLook::Labelled, [this] { addNumber(); });
    connect(m_accept, &QPushButton::clicked, this, &TuningBench::acceptProposal);
    auto* lists = new QVBoxLayout;
    lists->addWidget(m_numbers);
    lists->addWidget(m_goals);
    setFindings(lists,
                Tr::tr("It looks for the smallest change that meets the goals. Nothing changes until you accept it."));
}

void TuningBench::clearFindings() {
    m_changes.clear();
    m_accept->setEnabled(false);
    m_numbers->clearRows();
    m_goals->clearRows();
    const Result<Tuning> tuning = readTuning(snapshot(), record().record);
    if (!tuning) {
        say(tuning.error().text(), true);
        return;
    }
    for (const Knob& knob : tuning->knobs) {
        m_numbers->addRow(nullptr,
                          {describePath(snapshot(), knob.number),
                           Tr::tr("%1 to %2").arg(roundedText(knob.min), roundedText(knob.max)),
                           knob.isUnset ? QString() : roundedText(knob.now)},
                          {});
    }
    for (const Goal& goal : tuning->goals)
        m_goals->addRow(nullptr, {goal.title, GoalResult{goal}.rangeText()}, {});
    const bool fits = !tuning->observations.empty();
    m_goals->headerItem()->setText(0, fits ? Tr::tr("Observed") : Tr::tr("Goal"));
    m_goals->headerItem()->setText(1, fits ? Tr::tr("Which allows") : Tr::tr("Wanted"));
    for (const RecordId& id : tuning->observations)
        m_goals->addRow(nullptr, {describePath(snapshot(), {tables::observations, id})}, {tables::observations, id});
    if (fits)
        say(Tr::tr("It looks for the values that fit the observations best. Nothing changes until you accept them."));
}

Result<SearchBench::Search> TuningBench::prepare() {
    const Result<Tuning> tuning = readTuning(snapshot(), record().record);
    if (!tuning)
        return tuning.error();
    return Search([this, project = snapshot(), wanted = *tuning](Evaluator& evaluator) {
        return [this, proposal = tune(evaluator, project, wanted)] { showProposal(proposal); };
    });
}

void TuningBench::showProposal(const Result<Proposal>& proposal) {
    say(proposal ? proposal->conclusion() : proposal.error().text(), !proposal || !proposal->meetsGoals());
    if (!proposal)
        return;
    m_changes = proposal->changes();
    m_accept->setEnabled(!m_changes.empty());
    for (int row = 0; row < std::min<int>(m_numbers->topLevelItemCount(), std::ssize(proposal->knobs)); ++row)
        m_numbers->topLevelItem(row)->setText(3, proposal->values[row] == proposal->knobs[row].now
                                                     ? Tr::tr("as it is")
                                                     : numberText(proposal->values[row]));
    m_goals->clearRows();
    for (std::size_t goal = 0; goal < proposal->after.size(); ++goal) {
        const GoalResult& after = proposal->after[goal];
        for (std::size_t i = 0; i < after.checks.size(); ++i) {
            const CheckResult& was = proposal->before[goal].checks[i];
            const CheckResult& check = after.checks[i];
            QTreeWidgetItem* row = m_goals->addRow(nullptr,
                                                   {check.label.isEmpty() ? after.goal.title : check.label,
                                                    after.rangeText(), after.valueText(was), after.valueText(check)},
                                                   {});
            row->setIcon(2, verdictIcon(was.verdict));
            row->setIcon(3, verdictIcon(check.verdict));
        }
    }
}

void TuningBench::addNumber() {
    FormDialog dialog(this, Tr::tr("Add a number to tune"), Tr::tr("Add"));
    const auto* picker = new NumberPicker(snapshot(), dialog.form(), Tr::tr("Number"));
    dialog.run([&]() -> Result<void> {
        if (picker->number().table.isEmpty())
            return Failure{Tr::tr("a number is needed here")};
        return m_workspace.document().apply(
            Tr::tr("Tune %1").arg(describePath(snapshot(), picker->number())),
            [&](const Snapshot& now) { return addKnob(now, record().record, picker->number()); });
    });
}

void TuningBench::acceptProposal() {
    if (attempt(Tr::tr("Accept the proposal of %1").arg(describePath(snapshot(), record())),
                [this](const Snapshot& now) { return setValues(now, m_changes); }))
        say(Tr::tr(
            "The new numbers are in the project. Ctrl+Z takes them back, and Export writes them to your files."));
}

void openTuning(Workspace& workspace, const Path& number) {
    const Table* tunings = workspace.snapshot().builtIn(tables::tunings);
    if (!tunings) {
        workspace.report(Failure{Tr::tr("a table of your own has the id \"%1\"; rename it to use the built-in one")
                                     .arg(tables::tunings.text())});
        return;
    }
    const RecordId id = tunings->records().empty() ? RecordId("tuning") : tunings->records().back()->id;
    const auto edit = [&](const Snapshot& now) {
        const Result<Snapshot> ready =
            now.record(tables::tunings, id)
                ? now
                : addRecord(now, tables::tunings, id, Data::Map{{"name", Tr::tr("My tuning")}});
        return ready && !number.table.isEmpty() ? addKnob(*ready, id, number) : ready;
    };
    if (workspace.apply(number.table.isEmpty() ? Tr::tr("Add %1").arg(Tr::tr("My tuning"))
                                               : Tr::tr("Tune %1").arg(describePath(workspace.snapshot(), number)),
                        edit))
        emit workspace.revealRequested({tables::tunings, id});
}

} // namespace steelyard
