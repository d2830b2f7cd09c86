#include "views/balance/goal_dialog.h"

#include "model/balance/goals.h"
#include "model/base/tr.h"
#include "model/fights/tiers/tier_list_study.h"
#include "model/game/labels.h"
#include "model/project/binder.h"
#include "model/project/builtin_ids.h"
#include "model/project/context_names.h"
#include "model/project/drafts.h"
#include "model/project/value_text.h"
#include "views/balance/goal_list.h"
#include "views/editors/number_picker.h"
#include "views/editors/result_picker.h"
#include "views/kit/display_text.h"
#include "views/kit/form_dialog.h"
#include "views/kit/live_result.h"
#include "views/kit/look.h"
#include "views/kit/prompts.h"
#include "views/kit/record_combo.h"

#include "model/fights/study/fight_figures.h"
#include <QBoxLayout>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace steelyard {
namespace {

class GoalDialog final : public FormDialog {
public:
    GoalDialog(QWidget* parent, Workspace& workspace, const Path& place)
        : FormDialog(parent, Tr::tr("New goal"), Tr::tr("Add")),
          m_workspace(workspace),
          m_place(place),
          m_site(Path{tables::goals, unusedId(*workspace.snapshot().table(tables::goals), "draft")} / "value"),
          m_trial(
              workspace,
              [this](const auto& result) {
                  m_verdict->showGoals({*result.now},
                                       awaitsRange() ? GoalList::Detail::Values : GoalList::Detail::Checks);
              },
              [this](bool stale) { m_verdict->setEnabled(!stale); }) {
        resize(620, 420);
        m_about->setObjectName("about");
        m_about->offer(subjects(), Tr::tr("One result"));
        form()->addRow(Tr::tr("About", "what a goal tests"), m_about);
        m_result = new ResultPicker(workspace, form(), Tr::tr("Result"),
                                    *addRecord(workspace.snapshot(), m_site.table, m_site.record), m_site);
        addRange();
        m_name = addLine(Tr::tr("Name"));
        m_name->setObjectName("name");
        form()->addRow(Tr::tr("Now"), m_verdict);

        m_retry.setSingleShot(true);
        connect(&m_retry, &QTimer::timeout, this, &GoalDialog::tryOut);
        connect(m_about, &QComboBox::currentIndexChanged, this, &GoalDialog::listResults);
        connect(m_result, &ResultPicker::changed, this, [this] { m_retry.start(); });
        listResults();
        (place.field == figures::highestWinRate ? m_max : m_min)->setFocus();
    }

    Result<void> add() {
        const Data goal = fields();
        for (const auto& [key, line] : {std::pair(u"min", m_min), std::pair(u"max", m_max)}) {
            if (!goal[key].isEmpty() && !goal[key].isNumber())
                return Failure{line->text() + ": " + Tr::tr("a number is needed here")};
        }
        if (const Result<Goal> read = readGoal(draft(), m_site.record); !read)
            return Failure{read.error().cause};
        const Result<RecordId> id = addNamedRecord(m_workspace, tables::goals, goal);
        if (id)
            emit m_workspace.goalAdded();
        return id ? Result<void>() : id.error();
    }

private:
    /// The tables whose records can be set against one another.
    std::vector<Option> subjects() const {
        std::vector<Option> options;
        const Snapshot& project = m_workspace.snapshot();
        for (const TableId& table : {tables::classes, tables::characters, tables::items}) {
            if (finishedRecords(project.table(table)).size() > 1 && !project.table(tables::fights)->records().empty())
                options.push_back(
                    {table.text(), Tr::tr("%1: each against every other").arg(describePath(project, {table}))});
        }
        return options;
    }

    void addRange() {
        m_min->setObjectName("min");
        m_max->setObjectName("max");
        m_min->setAccessibleName(Tr::tr("At least"));
        m_max->setAccessibleName(Tr::tr("At most"));
        auto* row = new QHBoxLayout;
        row->addWidget(m_min);
        row->addWidget(plainLabel(Tr::tr("and at most")));
        row->addWidget(m_max);
        form()->addRow(Tr::tr("At least"), row);
        for (const QLineEdit* line : {m_min, m_max})
            connect(line, &QLineEdit::textChanged, this, [this] { m_retry.start(); });
    }

    void listResults() {
        const Snapshot& project = m_workspace.snapshot();
        std::vector<Option> options;
        if (m_about->currentId().isEmpty()) {
            options = resultOptions(project, m_place.recordPath());
            if (!m_place.field.isEmpty())
                options.insert(options.begin(), {m_place.text(), describePath(project, m_place)});
        } else {
            for (const RecordId& fight : finishedRecords(project.table(tables::fights))) {
                for (const Option& result : plainFightFigures())
                    options.push_back({Path{tables::fights, fight}.text() + ".versus(a, b)." + result.id,
                                       describePath(project, {tables::fights, fight, FieldId(result.id)})});
            }
        }
        m_result->offer(options);
    }

    bool isOfShare() const { return isShareFormula(m_workspace.snapshot(), m_result->formula()); }

    /// Of a share, 45 means 45%.
    Data end(const QLineEdit* line) const {
        const Data typed = parseTyped({.type = FieldType::Number}, line->text());
        const bool isBare = isOfShare() && typed.number() > 1 && !line->text().contains(u'%');
        return isBare ? parseTyped({.type = FieldType::Number}, line->text().trimmed() + u'%') : typed;
    }

    Data fields() const {
        const bool isShare = isOfShare() || m_min->text().contains(u'%') || m_max->text().contains(u'%');
        const Data goal = Data()
                              .with("name", m_name->text().isEmpty() ? suggestedName() : m_name->text())
                              .with("value", m_result->formula())
                              .with("min", end(m_min))
                              .with("max", end(m_max))
                              .with("percent", isShare ? Data(true) : Data());
        return m_about->currentId().isEmpty() ? goal : goal.with("applies", "pairs").with("over", m_about->currentId());
    }

    QString suggestedName() const {
        return m_about->currentId().isEmpty() ? m_result->label() : m_about->currentText();
    }
    Snapshot draft() const { return *addRecord(m_workspace.snapshot(), m_site.table, m_site.record, fields()); }

    bool awaitsRange() const { return isOfShare() && (m_min->text() + m_max->text()).trimmed().isEmpty(); }

    void tryOut() {
        const bool isShare = isOfShare();
        m_name->setPlaceholderText(suggestedName());
        m_min->setPlaceholderText(isShare ? Tr::tr("such as %1").arg("45%") : Tr::tr("no limit"));
        m_max->setPlaceholderText(isShare ? Tr::tr("such as %1").arg("55%") : Tr::tr("no limit"));
        Snapshot tried = draft();
        m_result->setDraft(tried, m_site);
        // The present values help to choose a range, and a goal gives none until it has one.
        if (awaitsRange())
            tried = *setValue(tried, m_site.recordPath() / "min", 0);
        m_trial.start(tried, {}, [id = m_site.record](Evaluator& evaluator, const Snapshot& project) {
            return judgeGoal(evaluator, project, id);
        });
    }

    Workspace& m_workspace;
    Path m_place;
    Path m_site;
    RecordCombo* m_about = new RecordCombo;
    ResultPicker* m_result = nullptr;
    QLineEdit* m_min = new QLineEdit;
    QLineEdit* m_max = new QLineEdit;
    QLineEdit* m_name = nullptr;
    GoalList* m_verdict = new GoalList(m_workspace, Tr::tr("Working it out…"));
    LiveResult<GoalResult> m_trial;
    QTimer m_retry;
};

} // namespace

void promptNewGoal(QWidget* parent, Workspace& workspace, const Path& place) {
    if (!workspace.snapshot().builtIn(tables::goals)) {
        workspace.report(Failure{Tr::tr("a table of your own has the id \"%1\"; rename it to use the built-in one")
                                     .arg(tables::goals.text())});
        return;
    }
    GoalDialog dialog(parent, workspace, place);
    dialog.run([&dialog] { return dialog.add(); });
}

} // namespace steelyard
