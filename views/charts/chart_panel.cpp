#include "views/charts/chart_panel.h"

#include "model/base/tr.h"
#include "model/charts/key_charts.h"
#include "model/game/labels.h"
#include "model/project/builtin_ids.h"
#include "views/charts/chart_card.h"
#include "views/kit/empty_state.h"
#include "views/kit/look.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace steelyard {

ChartPanel::ChartPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_asOpened(workspace.baseline()),
      m_scope(sectionTitle()),
      m_showAll(new QCheckBox(Tr::tr("All"))),
      m_baselines(new QComboBox),
      m_scroll(new QScrollArea),
      m_grid(new QGridLayout),
      m_emptyHint(new EmptyState) {
    m_emptyHint->explain(lineIcon("chart", accentColour()), Tr::tr("No charts yet"),
                         Tr::tr("A chart redraws as you type. Make one here, or right-click any number."));
    m_emptyHint->addStep(Tr::tr("New chart…"), [this] { emit m_workspace.chartRequested({}); });
    QToolButton* add = iconButton("chart", Tr::tr("New chart…"));
    add->setObjectName("newChart");
    add->setText(Tr::tr("New chart…"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_scope->setObjectName("chartScope");
    m_scope->setWordWrap(true);
    m_scope->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_showAll->setToolTip(Tr::tr("Show every chart, not only those that depend on the selected record."));
    m_baselines->setToolTip(Tr::tr("The dashed line in each chart shows this version of the project."));
    m_baselines->setAccessibleName(Tr::tr("Baseline"));
    m_baselines->setMaximumWidth(190);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(2, 4, 0, 2);
    top->addWidget(m_scope, 1);
    top->addWidget(m_showAll);
    top->addWidget(plainLabel(Tr::tr("Compare with")));
    top->addWidget(m_baselines);
    top->addWidget(add);

    auto* page = new QWidget;
    m_grid->setContentsMargins({});
    m_grid->setSpacing(6);
    page->setLayout(m_grid);
    m_emptyHint->setParent(page);
    m_scroll->setWidget(page);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(top);
    column->addWidget(m_scroll);

    connect(add, &QToolButton::clicked, this, [this] { emit m_workspace.chartRequested({}); });
    connect(m_showAll, &QCheckBox::toggled, this, &ChartPanel::arrange);
    connect(m_baselines, &QComboBox::activated, this, &ChartPanel::chooseBaseline);
    connect(&workspace, &Workspace::edited, this, &ChartPanel::syncCards);
    connect(&workspace, &Workspace::selectionChanged, this, [this] {
        m_newest = {};
        m_subject = m_workspace.selection().recordPath();
        arrange();
    });
    connect(&workspace, &Workspace::sliderMoved, this, [this](const Path& number) {
        const auto reads = [&number](const ChartCard* card) { return card->dependsOn(number); };
        if (std::ranges::none_of(m_cards, reads))
            return;
        const bool namesAnotherNumber = m_subject != m_subject.recordPath() && m_subject != number;
        if (namesAnotherNumber || !std::ranges::all_of(m_arranged, reads)) {
            m_subject = number;
            arrange();
        }
        emit wanted();
    });
    connect(&workspace, &Workspace::chartAdded, this, [this](const RecordId& chart) {
        m_newest = chart;
        arrange();
        m_scroll->ensureVisible(0, 0);
    });
    connect(&workspace, &Workspace::baselineChanged, this, &ChartPanel::listBaselines);
    listBaselines();
    syncCards();
}

void ChartPanel::syncCards() {
    std::vector<ChartCard*> cards;
    const Snapshot project = withKeyCharts(m_workspace.snapshot());
    for (const RecordPtr& chart : project.table(tables::charts)->records()) {
        if (const auto kept = std::ranges::find(m_cards, chart->id, &ChartCard::chartId); kept != m_cards.end()) {
            cards.push_back(*kept);
            m_cards.erase(kept);
        } else {
            cards.push_back(new ChartCard(m_workspace, chart->id, ChartCard::Role::Live, m_scroll->widget()));
            connect(cards.back(), &ChartCard::redrawn, this, &ChartPanel::arrange);
        }
    }
    for (ChartCard* gone : std::exchange(m_cards, cards)) {
        gone->hide();
        gone->deleteLater();
    }
    arrange();
}

std::vector<ChartCard*> ChartPanel::cardsToShow() const {
    std::vector<ChartCard*> related;
    for (ChartCard* card : m_cards) {
        if (m_subject == Path{tables::charts, card->chartId()} || card->dependsOn(m_subject))
            related.push_back(card);
    }
    if (m_showAll->isChecked() || related.empty())
        related = m_cards;
    if (const auto newest = std::ranges::find(m_cards, m_newest, &ChartCard::chartId); newest != m_cards.end()) {
        std::erase(related, *newest);
        related.insert(related.begin(), *newest);
    }
    return related;
}

void ChartPanel::arrange() {
    constexpr int narrowestCard = 370;
    const std::vector<ChartCard*> shown = cardsToShow();
    const int count = static_cast<int>(shown.size());
    const int columns = std::clamp(width() / narrowestCard, 1, std::max(count, 1));
    m_showAll->setVisible(m_showAll->isChecked() || shown.size() < m_cards.size());
    m_scope->setText(shown.size() == m_cards.size()
                         ? Tr::tr("Charts")
                         : Tr::tr("Charts of %1").arg(describePath(m_workspace.snapshot(), m_subject)));
    // One row fills the panel. With more, part of the next row is visible, to show that there is more to scroll to.
    for (ChartCard* card : shown)
        card->setMinimumHeight(count > columns ? std::clamp(m_scroll->height() - 30, 220, 340) : 200);
    if (shown == m_arranged && columns == m_columns)
        return;
    while (QLayoutItem* item = m_grid->takeAt(0))
        delete item;
    for (int column = 0; column < std::max(columns, m_columns); ++column)
        m_grid->setColumnStretch(column, column < columns ? 1 : 0);
    for (ChartCard* card : m_cards)
        card->setVisible(std::ranges::count(shown, card) > 0);
    for (int index = 0; index < count; ++index)
        m_grid->addWidget(shown[index], index / columns, index % columns);
    m_emptyHint->setVisible(shown.empty());
    if (shown.empty())
        m_grid->addWidget(m_emptyHint, 0, 0);
    m_arranged = shown;
    m_columns = columns;
}

void ChartPanel::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    arrange();
}

void ChartPanel::listBaselines() {
    m_baselines->clear();
    m_baselines->addItem(Tr::tr("as it was opened"), QString());
    if (const Result<std::vector<BaselineInfo>> named = m_workspace.document().baselines()) {
        for (const BaselineInfo& baseline : *named)
            m_baselines->addItem(baseline.name, baseline.name);
    }
    m_baselines->setCurrentIndex(std::max(0, m_baselines->findData(m_workspace.baselineName())));
}

void ChartPanel::chooseBaseline(int index) {
    const QString name = m_baselines->itemData(index).toString();
    const Result<Snapshot> baseline = name.isEmpty() ? m_asOpened : m_workspace.document().baseline(name);
    if (baseline)
        m_workspace.setBaseline(*baseline, name);
    else
        m_workspace.report(baseline.error());
}

} // namespace steelyard
