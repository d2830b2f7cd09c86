#include "views/shell/overview_page.h"

#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "views/kit/card.h"
#include "views/kit/empty_state.h"
#include "views/kit/look.h"
#include "views/shell/checklist_panel.h"
#include "views/shell/finding_list.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QPushButton>

namespace steelyard {

OverviewPage::OverviewPage(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_title(pageTitle()),
      m_findings(new FindingList(workspace)),
      m_empty(new EmptyState),
      m_steps(titledCard(Tr::tr("Next steps"), new ChecklistPanel(workspace))),
      m_charts(new QWidget),
      m_column(new QVBoxLayout(this)) {
    setObjectName("overview");
    m_title->setWordWrap(true);
    m_title->setContentsMargins(2, 4, 0, 2);
    m_empty->explain(lineIcon("overview", accentColour()), Tr::tr("Your game starts here"),
                     Tr::tr("Bring in a spreadsheet or one of your game's files, or type in your first records. "
                            "This page then shows what looks wrong, your goals and your charts."));
    m_empty->addStep(Tr::tr("Import…"), [&workspace] { emit workspace.importRequested(); });
    m_empty->addStep(Tr::tr("Add characters"), [&workspace] { emit workspace.revealRequested({tables::characters}); });
    m_empty->addStep(Tr::tr("Add items"), [&workspace] { emit workspace.revealRequested({tables::items}); });
    (new QVBoxLayout(m_charts))->setContentsMargins({});
    m_column->setContentsMargins(0, 4, 0, 0);
    m_column->setSpacing(6);
    m_column->addWidget(m_title);
    m_column->addWidget(m_empty, 10);
    m_column->addWidget(m_findings);
    m_column->addWidget(m_steps, 6);
    m_column->addWidget(m_charts, 10);
    connect(m_findings, &FindingList::filled, this,
            [this] { m_column->setStretchFactor(m_findings, m_findings->isEmpty() ? 0 : 10); });
    connect(&workspace, &Workspace::edited, this, &OverviewPage::followProject);
    followProject();
}

void OverviewPage::takeCharts(QWidget* charts) {
    m_charts->layout()->addWidget(charts);
}

void OverviewPage::followProject() {
    const Snapshot& snapshot = m_workspace.snapshot();
    const QString name = snapshot.about()[fields::name.text()].text();
    m_title->setText(name.isEmpty() ? QFileInfo(QDir::cleanPath(m_workspace.document().location())).completeBaseName()
                                    : name);
    m_title->setToolTip(plainToolTip(snapshot.about()[fields::notes.text()].text()));
    const auto has = [&snapshot](const TableId& table) { return !snapshot.table(table)->records().empty(); };
    const bool isBlank = std::ranges::all_of(snapshot.tables(), [](const auto& it) {
        return it->schema().group == TableGroup::Hidden || it->records().empty();
    });
    m_empty->setVisible(isBlank);
    m_findings->setVisible(!isBlank);
    m_steps->setVisible(!isBlank && !has(tables::fights) && !has(tables::journeys));
    m_charts->setVisible(!isBlank);
}

} // namespace steelyard
