#include "views/balance/search_bench.h"

#include "model/base/tr.h"
#include "views/kit/look.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace steelyard {

SearchBench::SearchBench(Workspace& workspace, QString title, const TableId& table, QString startText)
    : Bench(workspace, std::move(title), {table}),
      m_startText(std::move(startText)),
      m_start(new QPushButton(m_startText)),
      m_progress(new QProgressBar),
      m_buttons(new QHBoxLayout),
      m_task(workspace.background()) {
    m_start->setObjectName("start");
    makePrimary(m_start);
    m_progress->setAccessibleName(Tr::tr("Simulating"));
    m_progress->hide();
    m_buttons->addWidget(m_start);
    m_ticks.setInterval(100);
    connect(m_start, &QPushButton::clicked, this, [this] { m_task.isBusy() ? m_task.cancel() : start(); });
    connect(&workspace, &Workspace::searchRequested, this, [this](const Path& record) {
        if (!serves(record.table))
            return;
        m_awaited = record;
        emit m_workspace.revealRequested(record);
    });
    connect(&m_ticks, &QTimer::timeout, this, &SearchBench::showProgress);
    connect(&m_task, &LiveTask::cancelled, this, [this] { say(Tr::tr("Stopped.")); });
}

void SearchBench::setFindings(QLayout* findings, const QString& advice) {
    m_buttons->addWidget(m_progress, 1);
    m_buttons->addStretch();
    auto* column = new QVBoxLayout;
    column->addLayout(m_buttons);
    column->addLayout(findings, 1);
    setContent(column, advice);
}

void SearchBench::refresh() {
    const bool starts = m_awaited == record();
    if (!starts && m_searched && m_searched->isSameAs(snapshot()) && m_searchedRecord == record())
        return;
    m_searched.reset();
    if (m_task.isBusy())
        m_task.cancel();
    if (starts)
        start();
    else
        clearFindings();
}

void SearchBench::start() {
    m_awaited = {};
    clearFindings();
    const Result<Search> search = prepare();
    if (!search) {
        say(search.error().text(), true);
        return;
    }
    m_searched = snapshot();
    m_searchedRecord = record();
    say(Tr::tr("Working it out…"));
    m_task.start([evaluators = m_workspace.evaluators(), run = *search](const Execution& execution,
                                                                        const LiveTask::Deliver& deliver) {
        Evaluator evaluator = evaluators(execution, Effort::Settled);
        deliver(run(evaluator));
    });
    m_ticks.start();
    showProgress();
}

void SearchBench::showProgress() {
    m_start->setText(m_task.isBusy() ? Tr::tr("Stop") : m_startText);
    m_progress->setVisible(m_task.isBusy());
    m_progress->setValue(static_cast<int>(m_task.progress() * 100));
    if (!m_task.isBusy())
        m_ticks.stop();
}

} // namespace steelyard
