#include "views/fights/fight_replay.h"

#include "model/base/tr.h"
#include "views/fights/timeline.h"
#include "views/kit/look.h"

#include "model/fights/study/fight_study.h"
#include "model/fights/study/fight_summary.h"
#include <QApplication>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QClipboard>
#include <QHeaderView>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>
#include <QTreeView>

namespace steelyard {

class LogModel final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    std::shared_ptr<const FightLog> log;

    void show(std::shared_ptr<const FightLog> shown) {
        beginResetModel();
        log = std::move(shown);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return log && !parent.isValid() ? static_cast<int>(log->events.size()) : 0;
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return 2; }

    QVariant data(const QModelIndex& index, int role) const override {
        const LoggedEvent& event = log->events[index.row()];
        const bool isTime = index.column() == 0;
        if (role == Qt::DisplayRole && isTime)
            return index.row() == 0 || log->events[index.row() - 1].time != event.time ? log->timeText(event.time)
                                                                                       : QString();
        if (role == Qt::DisplayRole)
            return QString(qsizetype{4} * std::min(event.depth, 8), u' ') + event.text;
        if (role == Qt::ToolTipRole && !isTime)
            return plainToolTip(event.text);
        if (role == Qt::DecorationRole && !isTime) {
            QPixmap stripe(4, 12);
            const bool leads = event.kind == EventKind::Use || event.kind == EventKind::Fall;
            stripe.fill(
                leads ? seriesColour(log->fighters[event.kind == EventKind::Use ? event.actor : event.target].side)
                      : Qt::transparent);
            return stripe;
        }
        if (role == Qt::FontRole && (event.kind == EventKind::Use || event.kind == EventKind::Fall) && !isTime) {
            QFont bold;
            bold.setBold(true);
            return bold;
        }
        const bool isMinor = event.kind == EventKind::NoLuck || event.kind == EventKind::PassedOver ||
                             event.kind == EventKind::Pay || event.kind == EventKind::Wear ||
                             event.kind == EventKind::Rule;
        return role == Qt::ForegroundRole && (isTime || isMinor) ? mutedColour() : QVariant();
    }
};

FightReplay::FightReplay(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_buttons(new QButtonGroup(this)),
      m_number(new QSpinBox),
      m_conclusion(plainLabel()),
      m_timeline(new Timeline),
      m_model(new LogModel(this)),
      m_lines(new QTreeView),
      m_run(
          workspace, [this](const auto& delivered) { present(delivered.now); },
          [this](bool stale) { m_conclusion->setEnabled(!stale); }) {
    auto* top = new QHBoxLayout;
    m_buttons->setExclusive(false);
    for (const QString& title : {Tr::tr("Shortest"), Tr::tr("Typical"), Tr::tr("Longest")}) {
        auto* button = new QToolButton;
        button->setObjectName("run " + QString::number(m_buttons->buttons().size()));
        button->setText(title);
        button->setCheckable(true);
        m_buttons->addButton(button, static_cast<int>(m_buttons->buttons().size()));
        top->addWidget(button);
    }
    m_number->setObjectName("run");
    m_number->setAccessibleName(Tr::tr("Run"));
    m_number->setRange(1, 9'999'999);
    m_number->setKeyboardTracking(false);
    m_conclusion->setObjectName("conclusion");
    m_conclusion->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_conclusion->setWordWrap(true);
    setBold(m_conclusion);
    QToolButton* copy = iconButton("copy", Tr::tr("Copy the log"));
    top->addWidget(plainLabel(Tr::tr("Run")));
    top->addWidget(m_number);
    top->addWidget(m_conclusion, 1);
    top->addWidget(copy);
    m_lines->setObjectName("log");
    m_lines->setAccessibleName(Tr::tr("Log"));
    m_lines->setModel(m_model);
    m_lines->setRootIsDecorated(false);
    m_lines->setHeaderHidden(true);
    m_lines->setUniformRowHeights(true);
    m_lines->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addLayout(top);
    column->addWidget(m_timeline);
    column->addWidget(m_lines, 1);

    connect(m_buttons, &QButtonGroup::idClicked, this, [this](int id) {
        m_notable = static_cast<NotableRun>(id);
        replay();
    });
    connect(m_number, &QSpinBox::valueChanged, this, [this] {
        m_notable.reset();
        replay();
    });
    connect(copy, &QToolButton::clicked, this, [this] {
        if (m_model->log)
            QApplication::clipboard()->setText(describeLog(*m_model->log).join(u'\n'));
    });
    connect(m_timeline, &Timeline::eventChosen, this, [this](int event) {
        m_lines->setCurrentIndex(m_model->index(event, 0));
        m_lines->scrollTo(m_model->index(event, 0), QAbstractItemView::PositionAtTop);
    });
    connect(m_lines->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) { m_timeline->mark(index.row()); });
    connect(m_lines, &QAbstractItemView::activated, this, [this](const QModelIndex& index) {
        const Path subject = m_model->log->events[index.row()].subject;
        if (m_workspace.snapshot().record(subject.table, subject.record))
            emit m_workspace.revealRequested(subject);
    });
}

void FightReplay::follow(const Snapshot& snapshot, const RecordId& fight) {
    m_snapshot = snapshot;
    if (std::exchange(m_fight, fight) != fight || !m_run.holdsIn(snapshot))
        replay();
}

void FightReplay::replay() {
    for (QAbstractButton* button : m_buttons->buttons())
        button->setChecked(m_notable == static_cast<NotableRun>(m_buttons->id(button)));
    m_run.start(m_snapshot, std::nullopt,
                [fight = m_fight, notable = m_notable,
                 typed = m_number->value() - 1](Evaluator& evaluator, const Snapshot& project) -> Result<Run> {
                    std::int64_t number = typed;
                    // If sampling fails, a replay can still show how it came to that.
                    if (const auto result = notable ? evaluator.run<FightStudy>(project, fight) : Failure())
                        number = runNumber(**result, *notable);
                    Result<FightLog> log = replayRun(evaluator, project, fight, number);
                    if (!log)
                        return log.error();
                    return Run{number, std::make_shared<const FightLog>(std::move(*log))};
                });
}

void FightReplay::present(const Result<Run>& run) {
    QString conclusion = run ? run->log->conclusion() : m_workspace.inWords(run.error().text());
    if (run && run->log->isCutShort)
        conclusion += u' ' + Tr::tr("Only the first %1 events are shown.").arg(maxLoggedEvents);
    if (run && run->log->fighters.size() > Timeline::mostLanes)
        conclusion += u' ' + Tr::tr("The timeline has the first %1 of %2 fighters.")
                                 .arg(Timeline::mostLanes)
                                 .arg(run->log->fighters.size());
    m_conclusion->setText(conclusion);
    m_conclusion->setToolTip(plainToolTip(conclusion));
    setTextColour(m_conclusion, run && !run->log->fault ? palette().color(QPalette::Text) : errorColour());
    m_timeline->setVisible(static_cast<bool>(run));
    m_model->show(run ? run->log : nullptr);
    if (!run)
        return;
    const QSignalBlocker quiet(m_number);
    if (m_notable)
        m_number->setValue(static_cast<int>(run->number + 1));
    m_timeline->showLog(run->log);
    m_lines->setColumnWidth(
        0, fontMetrics().horizontalAdvance(run->log->timeText(run->log->fight.clock == Clock::Turns ? 888 : 88.8888)) +
               12);
    m_lines->resizeColumnToContents(1);
}

} // namespace steelyard
