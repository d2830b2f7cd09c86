#include "views/journeys/journey_benches.h"

#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "views/editors/inspector.h"
#include "views/kit/look.h"
#include "views/plots/chart_tile.h"

#include "model/journeys/journey_study.h"
#include "model/journeys/journey_summary.h"
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QScrollArea>

namespace steelyard {

JourneyBench::JourneyBench(Workspace& workspace, const QString& title)
    : Bench(workspace, title, {tables::journeys}),
      m_result(
          workspace, [this](const auto& delivered) { present(delivered.now, delivered.baseline); },
          [this](bool stale) {
              for (ChartTile* tile : m_tiles)
                  tile->setStale(stale);
          }) {
    followPreviews();
}

void JourneyBench::refresh() {
    if (std::exchange(m_journey, record().record) == record().record && m_result.holdsIn(m_workspace.shown()))
        return;
    m_result.start(m_workspace.shown(), m_workspace.baseline(),
                   [journey = m_journey](Evaluator& evaluator, const Snapshot& project) {
                       return evaluator.run<JourneyStudy>(project, journey);
                   });
}

bool JourneyBench::draw(ChartTile& tile, JourneyChart kind, const Result<Played>& now,
                        const std::optional<Played>& baseline) {
    const Result<ChartData> chart = now ? journeyChart({*now}, {}, kind) : now.error();
    const Result<ChartData> ghost = baseline ? journeyChart({*baseline}, {}, kind) : Failure();
    tile.setTitle(chart ? chart->title : QString());
    tile.draw(chart, ghost ? std::optional(*ghost) : std::nullopt);
    return static_cast<bool>(chart);
}

PlanBench::PlanBench(Workspace& workspace)
    : JourneyBench(workspace, Tr::tr("Plan")), m_activities(new Inspector(workspace, FieldId("activities"))) {
    m_tiles = {new ChartTile(workspace)};
    m_tiles.front()->setObjectName("levels");
    auto* columns = new QHBoxLayout;
    columns->addWidget(m_activities, 1);
    columns->addWidget(m_tiles.front(), 1);
    setContent(columns, Tr::tr("Say what the player does. The form on the right has its tracks, build and money."));
}

void PlanBench::refresh() {
    m_activities->showRecord(record());
    JourneyBench::refresh();
}

void PlanBench::present(const Result<Played>& now, const std::optional<Played>& baseline) {
    draw(*m_tiles.front(), JourneyChart::Levels, now, baseline);
    if (now)
        say(journeySummary(**now).front());
    else
        advise();
}

ProgressBench::ProgressBench(Workspace& workspace)
    : JourneyBench(workspace, Tr::tr("Progress")),
      m_summary(hintLabel()),
      m_walls(new QListWidget),
      m_grid(new QGridLayout) {
    m_summary->setObjectName("summary");
    m_summary->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_walls->setObjectName("walls");
    m_walls->setAccessibleName(Tr::tr("Walls"));
    m_walls->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_walls->hide();
    auto* page = new QWidget;
    auto* rows = new QVBoxLayout(page);
    rows->setContentsMargins(0, 0, 2, 0);
    rows->setSpacing(4);
    rows->addWidget(m_summary);
    rows->addWidget(m_walls);
    rows->addLayout(m_grid, 1);
    for (int kind = 0; kind <= static_cast<int>(JourneyChart::Power); ++kind) {
        m_tiles.push_back(new ChartTile(workspace, page));
        m_tiles.back()->setMinimumHeight(270);
        m_tiles.back()->setVisible(kind == 0);
        m_grid->setColumnStretch(kind % 2, 1);
    }
    m_grid->addWidget(m_tiles.front(), 0, 0);
    auto* scroll = new QScrollArea;
    scroll->setWidget(page);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    auto* column = new QVBoxLayout;
    column->addWidget(scroll);
    setContent(column, {});
    connect(m_walls, &QListWidget::itemActivated, this, [this](const QListWidgetItem* item) {
        emit m_workspace.revealRequested(m_wallPlaces[m_walls->row(item)]);
    });
}

void ProgressBench::present(const Result<Played>& now, const std::optional<Played>& baseline) {
    constexpr int mostWallsAtOnce = 3;
    m_summary->setText(now ? journeySummary(**now).join(u' ') : now.error().text());
    setTextColour(m_summary, now ? palette().color(QPalette::Text) : errorColour());
    m_walls->clear();
    m_wallPlaces.clear();
    for (const Wall& wall : now ? (*now)->walls : std::vector<Wall>()) {
        auto* item = new QListWidgetItem(lineIcon("problem", errorColour()), (*now)->describe(wall), m_walls);
        item->setToolTip(
            plainToolTip(item->text() + u'\n' + Tr::tr("Double-click to go to %1").arg(wall.place.text())));
        m_wallPlaces.push_back(wall.place);
    }
    m_walls->setVisible(m_walls->count() > 0);
    m_walls->setFixedHeight(std::min(m_walls->count(), mostWallsAtOnce) * std::max(0, m_walls->sizeHintForRow(0)) + 4);
    int shown = 0;
    for (std::size_t kind = 0; kind < m_tiles.size(); ++kind) {
        ChartTile* tile = m_tiles[kind];
        const bool hasChart = draw(*tile, static_cast<JourneyChart>(kind), now, baseline);
        m_grid->removeWidget(tile);
        if (hasChart) {
            m_grid->addWidget(tile, shown / 2, shown % 2);
            ++shown;
        }
        tile->setVisible(hasChart);
    }
}

} // namespace steelyard
