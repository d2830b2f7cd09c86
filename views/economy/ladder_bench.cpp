#include "views/economy/ladder_bench.h"

#include "views/economy/list_grid.h"
#include "views/kit/look.h"
#include "views/kit/sorting_table.h"
#include "views/plots/chart_plot.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QToolButton>

namespace steelyard {

LadderBench::LadderBench(Workspace& workspace)
    : ResultBench(workspace, Tr::tr("Ladder"), {tables::upgrades}),
      m_grid(new ListGrid(workspace, title(),
                          [this](const QString& label, const Edit& edit) { return attempt(label, edit); })),
      m_results(sortingTable("ladderResults", Tr::tr("Tries to reach each level"), {})),
      m_plot(new ChartPlot) {
    m_grid->table()->setObjectName("ladder");
    m_plot->setAccessibleName(m_results->accessibleName());
    addToolButton(m_grid->buttons(), "add", Tr::tr("Add a level"), ButtonLook::Labelled, [this] {
        addLevel();
    })->setObjectName("addLevel");
    auto* below = new QWidget;
    auto* results = new QHBoxLayout(below);
    results->setContentsMargins({});
    results->addWidget(m_results, 3);
    results->addWidget(m_plot, 2);
    auto* halves = new QSplitter(Qt::Vertical);
    halves->addWidget(m_grid);
    halves->addWidget(below);
    halves->setSizes({1000, 1000});
    auto* column = new QVBoxLayout;
    column->addWidget(halves);
    setContent(column, Tr::tr("Each row is the try for that level. The results count from level 0, and a cost's first "
                              "column is its mean."));
    connect(m_grid, &ListGrid::noticed, this, [this](const QString& message) { say(message); });
}

void LadderBench::refresh() {
    m_grid->showList(ladderLayout(record().record));
    ask(record().text(), [id = record().record](Evaluator& evaluator, const Snapshot& project) {
        return ladderReport(evaluator, project, id);
    });
}

void LadderBench::present(const Result<LadderReport>& now, const std::optional<LadderReport>& baseline) {
    const bool hasLevels = now && !now->levels.empty();
    showRows(*m_results, hasLevels ? now->table() : std::vector<QStringList>());
    m_results->setVisible(hasLevels);
    if (hasLevels)
        m_plot->draw(now->triesChart(),
                     baseline && !baseline->levels.empty() ? std::optional(baseline->triesChart()) : std::nullopt);
    else
        m_plot->showMessage(now ? Tr::tr("This upgrade has no levels. Add one, or paste your table with its header.")
                                : m_workspace.inWords(now.error().text()),
                            !now);
}

void LadderBench::showStale(bool stale) {
    m_plot->setStale(stale);
}

/// A new level starts as the one before it, but for its effect.
void LadderBench::addLevel() {
    const Path ladder = record() / &UpgradeFields::ladder;
    const Data::List levels = snapshot().value(ladder).list();
    const Data level =
        levels.empty() ? Data::Map{{fieldKey(&RungFields::chance), 1}}
                       : levels.back().with(fieldKey(&RungFields::effect), {}).with(fieldKey(&RungFields::adds), {});
    const Path entry = ladder.entry(levels.size());
    if (attempt(Tr::tr("Add a level"), [&](const Snapshot& now) { return setValue(now, entry, level); }))
        m_grid->goTo(entry);
}

} // namespace steelyard
