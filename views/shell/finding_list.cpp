#include "views/shell/finding_list.h"

#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "views/kit/card.h"
#include "views/kit/look.h"
#include "views/plots/chart_tile.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace steelyard {
namespace {

constexpr int findingKindRole = Qt::UserRole;
constexpr qsizetype mostOfAKind = 50;

class FindingDelegate final : public QStyledItemDelegate {
public:
    explicit FindingDelegate(QListWidget* list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRect room(0, 0, m_list->viewport()->width() - 2 * padding, 1000);
        return {0, option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data().toString()).height() +
                       option.fontMetrics.height() + 2 * padding - 2};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const auto kind = static_cast<FindingKind>(index.data(findingKindRole).toInt());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(option.state.testFlag(QStyle::State_Selected) ? option.palette.highlight() : QBrush());
        painter->drawRoundedRect(option.rect, 5, 5);
        QRect text = option.rect.adjusted(padding, padding - 2, -padding, 0);
        QFont heading = captionFont(option.font);
        heading.setBold(true);
        painter->setFont(heading);
        const QColor mild = kind < FindingKind::Unobtainable ? warningColour() : mutedColour();
        painter->setPen(kind <= FindingKind::CannotBeWon ? errorColour() : mild);
        painter->drawText(text, Qt::TextSingleLine, findingKindTitle(kind));
        text.setTop(text.top() + option.fontMetrics.height());
        painter->setFont(option.font);
        painter->setPen(option.palette.text().color());
        painter->drawText(text, Qt::TextWordWrap, index.data().toString());
        painter->restore();
    }

private:
    static constexpr int padding = 7;
    QListWidget* m_list;
};

} // namespace

FindingList::FindingList(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_status(hintLabel()),
      m_accepted(new QToolButton),
      m_list(new QListWidget),
      m_evidence(new QWidget),
      m_chart(new ChartTile(workspace)),
      m_open(new QPushButton(Tr::tr("Go to it"))),
      m_fix(new QPushButton),
      m_accept(new QPushButton) {
    m_status->setObjectName("findingStatus");
    m_status->setContentsMargins(7, 0, 0, 4);
    m_accepted->setObjectName("accepted");
    m_accepted->setAutoRaise(true);
    m_accepted->setCheckable(true);
    m_list->setObjectName("findings");
    m_list->setAccessibleName(Tr::tr("Findings"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setItemDelegate(new FindingDelegate(m_list));
    m_list->setResizeMode(QListView::Adjust);
    m_list->setWordWrap(true);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_chart->setObjectName("evidence");
    m_open->setObjectName("openFinding");
    m_fix->setObjectName("fixFinding");
    m_accept->setObjectName("acceptFinding");
    makePrimary(m_fix);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(7, 0, 0, 0);
    top->addWidget(sectionTitle(Tr::tr("Findings")), 1);
    top->addWidget(m_accepted);
    auto* card = new Card;
    auto* listed = new QVBoxLayout(card);
    listed->setContentsMargins(4, 6, 4, 4);
    listed->setSpacing(3);
    listed->addLayout(top);
    listed->addWidget(m_list, 1);
    listed->addWidget(m_status);
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {m_fix, m_open, m_accept})
        buttons->addWidget(button);
    buttons->addStretch();
    auto* evidence = new QVBoxLayout(m_evidence);
    evidence->setContentsMargins({});
    evidence->addWidget(m_chart, 1);
    evidence->addLayout(buttons);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(card, 1);
    row->addWidget(m_evidence, 1);

    const auto open = [this] {
        if (const Finding* finding = current())
            emit m_workspace.revealRequested(finding->place);
    };
    connect(m_open, &QPushButton::clicked, this, open);
    connect(m_list, &QListWidget::itemActivated, this, open);
    connect(m_fix, &QPushButton::clicked, this, &FindingList::applyFix);
    connect(m_accept, &QPushButton::clicked, this, &FindingList::toggleAccepted);
    connect(m_accepted, &QToolButton::clicked, this, &FindingList::fill);
    connect(m_list, &QListWidget::currentRowChanged, this, &FindingList::showCurrent);
    connect(&workspace.findings(), &FindingWatch::changed, this, &FindingList::fill);
    connect(&workspace, &Workspace::edited, this, &FindingList::fill);
}

void FindingList::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    fill();
}

const Finding* FindingList::current() const {
    return m_list->currentRow() >= 0 && m_list->currentRow() < std::ssize(m_shown) ? &m_shown[m_list->currentRow()]
                                                                                   : nullptr;
}

void FindingList::fill() {
    if (!isVisible())
        return;
    const Snapshot& snapshot = m_workspace.snapshot();
    const std::vector<Finding>& all = m_workspace.findings().found().findings;
    const auto accepted =
        std::ranges::count_if(all, [&snapshot](const Finding& it) { return it.isAcceptedIn(snapshot); });
    m_accepted->setChecked(m_accepted->isChecked() && accepted > 0);
    const QString key = current() ? current()->key() : QString();
    const int row = m_list->currentRow();
    const int scrolled = m_list->verticalScrollBar()->value();
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    m_shown.clear();
    std::map<FindingKind, qsizetype> counts;
    qsizetype unlisted = 0;
    for (const Finding& finding : all) {
        if (finding.isAcceptedIn(snapshot) != m_accepted->isChecked() ||
            !snapshot.record(finding.place.table, finding.place.record))
            continue;
        if (++counts[finding.kind] > mostOfAKind) {
            ++unlisted;
            continue;
        }
        m_shown.push_back(finding);
        (new QListWidgetItem(finding.sentence, m_list))->setData(findingKindRole, static_cast<int>(finding.kind));
    }
    // Until the designer has chosen one, the first is the one to see.
    const auto kept = row > 0 ? std::ranges::find(m_shown, key, &Finding::key) : m_shown.begin();
    m_list->setCurrentRow(kept == m_shown.end() ? std::min(row, m_list->count() - 1)
                                                : static_cast<int>(kept - m_shown.begin()));
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scrolled);
    m_list->setVisible(!m_shown.empty());
    m_evidence->setVisible(!m_shown.empty());
    showStatus(accepted, unlisted);
    showCurrent();
    emit filled();
}

void FindingList::showStatus(qsizetype accepted, qsizetype unlisted) {
    m_accepted->setText(Tr::tr("Accepted: %1").arg(accepted));
    m_accepted->setVisible(accepted > 0);
    QStringList sentences;
    if (m_workspace.findings().isSearching())
        sentences << Tr::tr("Looking…");
    else if (m_workspace.findings().isStopped())
        sentences << Tr::tr("The search was stopped. The next edit starts it again.");
    else if (m_shown.empty())
        sentences << Tr::tr("Nothing looks unintended. Prices, fights, spikes, walls, loops and unused things are "
                            "checked after each edit.");
    if (unlisted > 0)
        sentences << Tr::tr("%1 more will be listed as these are settled.").arg(unlisted);
    m_status->setText((sentences << leftOutSentence(m_workspace.findings().found())).join(u' ').trimmed());
    m_status->setVisible(!m_status->text().isEmpty());
}

void FindingList::showCurrent() {
    const Finding* finding = current();
    if (!finding)
        return;
    const ChartData chart = finding->chart();
    m_chart->setTitle(chart.title);
    m_chart->draw(chart, std::nullopt);
    m_fix->setVisible(finding->fix && !m_accepted->isChecked());
    if (finding->fix) {
        m_fix->setText(finding->fix->tuning.isEmpty() ? Tr::tr("Fix it") : Tr::tr("Tune…"));
        m_fix->setToolTip(plainToolTip(finding->fix->label));
    }
    m_accept->setText(m_accepted->isChecked() ? Tr::tr("Reopen") : Tr::tr("It is intended"));
}

void FindingList::applyFix() {
    if (!current() || !current()->fix)
        return;
    const Fix fix = *current()->fix;
    if (!m_workspace.apply(fix.label, fix.edit))
        return;
    if (fix.tuning.isEmpty())
        emit m_workspace.noticed(Tr::tr("Done: %1. Ctrl+Z takes it back.").arg(fix.label));
    else
        emit m_workspace.searchRequested({tables::tunings, fix.tuning});
}

void FindingList::toggleAccepted() {
    if (!current())
        return;
    const bool accepts = !m_accepted->isChecked();
    m_workspace.apply(
        accepts ? Tr::tr("Accept a finding") : Tr::tr("Reopen a finding"),
        [finding = *current(), accepts](const Snapshot& now) { return finding.withAccepted(now, accepts); });
}

} // namespace steelyard
