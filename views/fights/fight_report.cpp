#include "views/fights/fight_report.h"

#include "model/base/tr.h"
#include "views/kit/figure_tiles.h"
#include "views/kit/look.h"
#include "views/plots/chart_tile.h"

#include "model/fights/study/fight_figures.h"
#include "model/fights/study/fight_study.h"
#include "model/fights/study/fight_summary.h"
#include "model/simulation/figure.h"
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>

namespace steelyard {
namespace {

constexpr std::array reportCharts{FightChart::Health, FightChart::Damage, FightChart::Wins, FightChart::Length};

std::vector<FigureTiles::Tile> leadingFigures(const FightResult& now, const FightResult* before) {
    std::vector<FigureTiles::Tile> tiles;
    for (const FieldId& id : {figures::winRate, figures::meanDuration, figures::unhurtRate, figures::casualtyRate}) {
        const Figure& figure = findFigure(fightFigures(), id)->figure;
        tiles.push_back({figure.label(), fightEstimate(now, id), figure.isShare(),
                         before ? fightEstimate(*before, id) : std::nullopt});
    }
    tiles[0].label = Tr::tr("Wins: %1").arg(now.sideNames.front());
    tiles[1].label += " (" + durationUnit(now.clock) + u')';
    return tiles;
}

} // namespace

FightReport::FightReport(Workspace& workspace, QWidget* parent)
    : QScrollArea(parent),
      m_workspace(workspace),
      m_figures(new FigureTiles),
      m_summary(hintLabel()),
      m_table(new QTableWidget),
      m_report(
          workspace, [this](const auto& delivered) { present(delivered); },
          [this](bool stale) {
              for (ChartTile* tile : m_tiles)
                  tile->setStale(stale);
              m_table->setEnabled(!stale);
          }) {
    m_summary->setObjectName("summary");
    m_summary->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_table->setObjectName("figures");
    m_table->setAccessibleName(Tr::tr("Results"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setAlternatingRowColors(true);
    m_table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    m_table->hide();
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(0, 0, 2, 0);
    grid->setSpacing(6);
    grid->addWidget(m_figures, 0, 0, 1, 2);
    grid->addWidget(m_summary, 1, 0, 1, 2);
    for (int index = 0; index < std::ssize(reportCharts); ++index) {
        m_tiles.push_back(new ChartTile(workspace));
        m_tiles.back()->setMinimumHeight(290);
        grid->addWidget(m_tiles.back(), index < 2 ? 2 : 4, index % 2);
        grid->setColumnStretch(index % 2, 1);
    }
    grid->addWidget(m_table, 3, 0, 1, 2);
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
}

void FightReport::follow(const Snapshot& snapshot, const RecordId& fight, const std::optional<Snapshot>& baseline) {
    if (std::exchange(m_fight, fight) == fight && m_report.holdsIn(snapshot))
        return;
    m_report.start(snapshot, baseline, [fight](Evaluator& evaluator, const Snapshot& project) -> Result<Report> {
        const auto result = evaluator.run<FightStudy>(project, fight);
        if (!result)
            return result.error();
        Report report{*result};
        for (const FightChart kind : reportCharts)
            report.charts.push_back(fightChart(evaluator, project, fight, kind));
        return report;
    });
}

void FightReport::present(const LiveResult<Report>::Delivered& delivered) {
    const auto& [now, baseline, dependencies] = delivered;
    m_summary->setText(now ? summaryParagraph(*now->result) : m_workspace.inWords(now.error().text()));
    setTextColour(m_summary, now ? mutedColour() : errorColour());
    m_figures->showTiles(now ? leadingFigures(*now->result, baseline ? baseline->result.get() : nullptr)
                             : std::vector<FigureTiles::Tile>());
    m_table->setVisible(static_cast<bool>(now));
    for (std::size_t index = 0; index < m_tiles.size(); ++index) {
        m_tiles[index]->setVisible(static_cast<bool>(now));
        if (!now)
            continue;
        const Result<ChartData>& chart = now->charts[index];
        const bool hasGhost = baseline && baseline->charts[index];
        m_tiles[index]->setTitle(chart ? chart->title : QString());
        m_tiles[index]->draw(chart, hasGhost ? std::optional(*baseline->charts[index]) : std::nullopt);
    }
    if (now)
        fillTable(*now->result);
}

void FightReport::fillTable(const FightResult& result) {
    const std::vector<FigureRow> rows = figureRows(result);
    m_table->setRowCount(static_cast<int>(rows.size()));
    m_table->setColumnCount(static_cast<int>(result.groups.size()));
    QStringList titles;
    for (const int group : result.allGroups())
        titles << groupTitle(result, group);
    m_table->setHorizontalHeaderLabels(titles);
    for (int row = 0; row < m_table->rowCount(); ++row) {
        m_table->setVerticalHeaderItem(row, new QTableWidgetItem(rows[row].label));
        for (const int group : result.allGroups()) {
            const std::optional<Estimate>& cell = rows[row].byGroup[group];
            const bool isNothing = cell && cell->value == 0 && !rows[row].subject.table.isEmpty();
            auto* item = new QTableWidgetItem(isNothing ? QString() : estimateText(cell, rows[row].isShare));
            item->setToolTip(plainToolTip(Tr::tr("In formulas: %1").arg(figureFormula(result, rows[row], group))));
            item->setTextAlignment(Qt::AlignCenter);
            m_table->setItem(row, group, item);
        }
    }
    m_table->horizontalHeader()->setSectionResizeMode(result.groups.size() <= 4 ? QHeaderView::Stretch
                                                                                : QHeaderView::ResizeToContents);
    m_table->setFixedHeight(m_table->horizontalHeader()->sizeHint().height() + m_table->verticalHeader()->length() +
                            style()->pixelMetric(QStyle::PM_ScrollBarExtent) + 4);
}

} // namespace steelyard
