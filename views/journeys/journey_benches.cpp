#include "views/journeys/journey_benches.h"

#include "model/base/tr.h"
#include "model/charts/economy_charts.h"
#include "model/charts/observed_marks.h"
#include "model/project/builtin_ids.h"
#include "model/project/value_text.h"
#include "views/kit/figure_tiles.h"
#include "views/kit/look.h"
#include "views/kit/note_list.h"
#include "views/plots/chart_tile.h"

#include "model/journeys/journey_figures.h"
#include "model/journeys/journey_study.h"
#include "model/journeys/journey_summary.h"
#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

namespace steelyard {

JourneyBench::JourneyBench(Workspace& workspace, const QString& title)
    : ResultBench(workspace, title, {tables::journeys}) {}

void JourneyBench::refresh() {
    QString question = record().text();
    for (const RecordId& id : observationsOf(snapshot(), record()))
        question += u' ' + QString::number(qHash(valueText(snapshot().record(tables::observations, id)->fields)));
    ask(question, [journey = record().record](Evaluator& evaluator, const Snapshot& project) {
        return evaluator.run<JourneyStudy>(project, journey);
    });
}

void JourneyBench::showStale(bool stale) {
    for (ChartTile* tile : m_tiles)
        tile->setStale(stale);
}

bool JourneyBench::draw(ChartTile& tile, JourneyChart kind, const Result<Played>& now,
                        const std::optional<Played>& baseline) {
    const auto chartOf = [kind](const Played& played) {
        const std::vector<ResourceId> used = resourcesInUse(*played);
        // With no levels to show, a journey is known by its balance.
        if (kind == JourneyChart::Levels && played->tracks.empty() && !used.empty())
            return economyChart({played}, JourneyChart::Balance, played->plan->economy[used.front()].source.path);
        return journeyChart({played}, {}, kind);
    };
    Result<ChartData> chart = now ? chartOf(*now) : now.error();
    const bool takesMarks =
        chart && !(*now)->tracks.empty() && (kind == JourneyChart::Levels || kind == JourneyChart::Hours);
    for (const RecordId& id : takesMarks ? observationsOf(snapshot(), record()) : std::vector<RecordId>())
        addObserved(*chart, kind, compareObserved(**now, snapshot(), id));
    const Result<ChartData> ghost = baseline ? chartOf(*baseline) : Failure();
    tile.setTitle(chart ? chart->title : QString());
    tile.draw(chart, ghost ? std::optional(*ghost) : std::nullopt);
    return static_cast<bool>(chart);
}

ProgressBench::ProgressBench(Workspace& workspace)
    : JourneyBench(workspace, Tr::tr("Progress")),
      m_figures(new FigureTiles),
      m_summary(hintLabel()),
      m_walls(new NoteList(workspace, "walls", Tr::tr("Walls"))),
      m_grid(new QGridLayout) {
    m_summary->setObjectName("summary");
    m_summary->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* page = new QWidget;
    auto* rows = new QVBoxLayout(page);
    rows->setContentsMargins(0, 0, 2, 0);
    rows->setSpacing(6);
    rows->addWidget(m_figures);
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
}

void ProgressBench::present(const Result<Played>& now, const std::optional<Played>& baseline) {
    m_summary->setText(now ? journeyRemarks(**now).join(u' ') : m_workspace.inWords(now.error().text()));
    setTextColour(m_summary, now ? mutedColour() : errorColour());
    std::vector<FigureTiles::Tile> tiles;
    for (const auto& [id, label] : now ? leadingJourneyFigures(**now) : std::vector<std::pair<FieldId, QString>>())
        tiles.push_back({label, journeyFigure(**now, id), false,
                         baseline ? std::optional(journeyFigure(**baseline, id)) : std::nullopt});
    m_figures->showTiles(tiles);
    std::vector<NoteList::Note> walls;
    for (const Wall& wall : now ? (*now)->walls : std::vector<Wall>())
        walls.push_back({(*now)->describe(wall), wall.place});
    m_walls->showNotes(std::move(walls), errorColour());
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
