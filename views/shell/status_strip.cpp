#include "views/shell/status_strip.h"

#include "model/base/tr.h"
#include "views/kit/look.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace steelyard {

StatusStrip::StatusStrip(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_goals(iconButton("check", Tr::tr("Goals"))),
      m_problems(iconButton("check", Tr::tr("Problems"))),
      m_progress(new QProgressBar),
      m_cancel(iconButton("close", Tr::tr("Stop"))),
      m_saved(plainLabel()) {
    QToolButton* history = iconButton("history", Tr::tr("History"));
    history->setText(Tr::tr("History"));
    m_cancel->setText(Tr::tr("Stop"));
    m_cancel->setObjectName("stop");
    for (QToolButton* button : {m_goals, m_problems, history, m_cancel})
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_progress->setFixedSize(120, 8);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(Tr::tr("Simulating"));
    setTextColour(m_saved, mutedColour());
    const QFileInfo file(workspace.document().location());
    m_saved->setText(Tr::tr("Every change is saved in %1").arg(file.fileName()));
    m_saved->setToolTip(plainToolTip(QDir::toNativeSeparators(file.absoluteFilePath())));
    auto* line = new QHBoxLayout(this);
    line->setContentsMargins(0, 0, 4, 0);
    for (QWidget* part : std::initializer_list<QWidget*>{m_progress, m_cancel, m_goals, m_problems, history, m_saved})
        line->addWidget(part);

    m_goals->setObjectName("goalTally");
    m_goals->hide();
    connect(m_goals, &QToolButton::clicked, this, &StatusStrip::goalsClicked);
    connect(m_problems, &QToolButton::clicked, this, &StatusStrip::problemsClicked);
    connect(history, &QToolButton::clicked, this, &StatusStrip::historyClicked);
    connect(m_cancel, &QToolButton::clicked, &workspace, &Workspace::stopWork);
    connect(&workspace, &Workspace::problemsChanged, this, &StatusStrip::showProblemCount);
    // Work that is over before the first tick never shows the bar.
    m_ticks.setInterval(300);
    connect(&m_ticks, &QTimer::timeout, this, &StatusStrip::showProgress);
    const auto followBusy = [this](bool busy) {
        m_progress->hide();
        m_cancel->hide();
        if (busy)
            m_ticks.start();
        else
            m_ticks.stop();
    };
    connect(&workspace.background(), &Background::busyChanged, this, followBusy);
    followBusy(workspace.background().isBusy());
    showProblemCount();
}

void StatusStrip::showGoals(const QIcon& worst, const QString& tally) {
    m_goals->setIcon(worst);
    m_goals->setText(tally);
    m_goals->setVisible(!tally.isEmpty());
}

void StatusStrip::showProblemCount() {
    const std::vector<Problem>& problems = m_workspace.problems();
    const bool hasErrors = std::ranges::count(problems, Severity::Error, &Problem::severity) > 0;
    m_problems->setText(problems.empty() ? Tr::tr("No problems") : Tr::tr("Problems: %1").arg(problems.size()));
    m_problems->setIcon(problems.empty() ? lineIcon("check", goodColour())
                                         : lineIcon("problem", hasErrors ? errorColour() : warningColour()));
}

void StatusStrip::showProgress() {
    const double share = m_workspace.background().progress();
    // With nothing to measure yet, the bar only shows that work is going on.
    m_progress->setMaximum(share > 0 && share < 1 ? 100 : 0);
    m_progress->setValue(static_cast<int>(share * 100));
    m_progress->show();
    m_cancel->show();
}

} // namespace steelyard
