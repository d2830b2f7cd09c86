#include "views/fights/tier_list_bench.h"

#include "model/base/number_text.h"
#include "model/charts/tier_charts.h"
#include "model/fights/tiers/tier_list_study.h"
#include "views/kit/look.h"
#include "views/kit/record_look.h"
#include "views/kit/sorting_table.h"
#include "views/plots/chart_tile.h"

#include <QBoxLayout>
#include <QTabWidget>
#include <QToolButton>

namespace steelyard {
namespace {

constexpr int rankedRole = Qt::UserRole + 1;

QTableWidgetItem* placeItem(std::size_t place, const Path& record) {
    auto* item = new NumberItem(QString::number(place + 1), static_cast<double>(place));
    item->setData(rankedRole, record.text());
    return item;
}

} // namespace

TierListBench::TierListBench(Workspace& workspace)
    : Bench(workspace, Tr::tr("Ranking"), {tables::tierLists}),
      m_ranks(sortingTable("ranks", Tr::tr("Ranking"),
                           {"#", Tr::tr("Name"), Tr::tr("Win rate"), Tr::tr("Change", "in a result"), Tr::tr("Picked"),
                            Tr::tr("Loses most to")})),
      m_counters(sortingTable("counters", Tr::tr("Counters"),
                              {"#", Tr::tr("This one"), Tr::tr("Beats one above it"), Tr::tr("Win rate")})),
      m_bars(new ChartTile(workspace)),
      m_heatMap(new ChartTile(workspace)),
      m_result(
          workspace, [this](const auto& delivered) { present(delivered); },
          [this](bool stale) {
              m_ranks->setEnabled(!stale);
              m_counters->setEnabled(!stale);
              m_bars->setStale(stale);
              m_heatMap->setStale(stale);
          }) {
    m_ranks->horizontalHeaderItem(4)->setToolTip(
        Tr::tr("How often rational players would pick it, if both pick at once"));
    auto* tabs = new QTabWidget;
    tabs->setObjectName("tierViews");
    tabs->setDocumentMode(true);
    auto* best = new QWidget;
    auto* rows = new QVBoxLayout(best);
    rows->setContentsMargins(0, 4, 0, 0);
    rows->addWidget(m_bars, 4);
    rows->addWidget(m_ranks, 5);
    m_bars->setTitle(Tr::tr("Win rate against all the others"));
    tabs->addTab(best, Tr::tr("Best first"));
    tabs->addTab(m_heatMap, Tr::tr("Heat map"));
    tabs->addTab(m_counters, Tr::tr("Counters"));
    auto* tools = new QWidget;
    auto* line = new QHBoxLayout(tools);
    line->setContentsMargins({});
    addToolButton(line, "check", Tr::tr("Nobody above…"), ButtonLook::Labelled, [this] {
        emit m_workspace.goalRequested(record() / figures::highestWinRate);
    })->setObjectName("tierGoal");
    tabs->setCornerWidget(tools);
    auto* column = new QVBoxLayout;
    column->addWidget(tabs);
    setContent(column, Tr::tr("Working it out…"));
    followPreviews();
    for (QTableWidget* table : {m_ranks, m_counters}) {
        connect(table, &QTableWidget::cellActivated, this, [this, table](int row) {
            emit m_workspace.revealRequested(*parsePath(table->item(row, 0)->data(rankedRole).toString()));
        });
    }
}

void TierListBench::resizeEvent(QResizeEvent* event) {
    constexpr int roomForBoth = 560;
    Bench::resizeEvent(event);
    m_bars->setVisible(height() >= roomForBoth);
}

void TierListBench::refresh() {
    if (std::exchange(m_shown, record().record) == record().record && m_result.holdsIn(m_workspace.shown()))
        return;
    m_result.start(m_workspace.shown(), m_workspace.baseline(),
                   [id = m_shown](Evaluator& evaluator, const Snapshot& project) {
                       return evaluator.run<TierListStudy>(project, id);
                   });
}

void TierListBench::present(const LiveResult<Ranking>::Delivered& delivered) {
    const auto& [now, baseline, dependencies] = delivered;
    if (!now) {
        m_ranks->setRowCount(0);
        m_counters->setRowCount(0);
        m_bars->draw(now.error(), std::nullopt);
        m_heatMap->draw(now.error(), std::nullopt);
        say(now.error().text(), true);
        return;
    }
    const TierList& list = **now;
    fillRanks(list, baseline ? baseline->get() : nullptr);
    fillCounters(list);
    m_bars->draw(tierBars(list), baseline ? std::optional(tierBars(**baseline)) : std::nullopt);
    const ChartData heatMap = tierHeatMap(list);
    m_heatMap->setTitle(heatMap.title);
    m_heatMap->draw(heatMap, baseline ? std::optional(tierHeatMap(**baseline)) : std::nullopt);
    say((list.isFinal ? QString() : Tr::tr("A first estimate.") + u' ') + list.explanations().join(u' '));
}

void TierListBench::fillRanks(const TierList& list, const TierList* baseline) {
    m_ranks->setColumnHidden(3, !baseline);
    refill(*m_ranks, list.records.size(), [&](std::size_t place) -> std::vector<QTableWidgetItem*> {
        const RankedRecord& ranked = list.records[place];
        const RankedRecord* before = baseline ? baseline->find(ranked.id) : nullptr;
        const bool hasChanged = before && differsClearly(before->winRate, ranked.winRate);
        const Estimate change = hasChanged ? difference(before->winRate, ranked.winRate) : Estimate();
        const double picked = ranked.pickRate.value_or(0);
        const std::optional<std::size_t> hardest = list.hardestFor(place);
        const double lost = hardest ? list.pairs[*hardest][place].value : 0;
        return {
            placeItem(place, {list.table, ranked.id}),
            new QTableWidgetItem(recordIcon(snapshot(), {list.table, ranked.id}), ranked.name),
            new NumberItem(estimateText(ranked.winRate, true), ranked.winRate.value),
            new NumberItem(hasChanged ? changeText(change, true) : QString(), change.value),
            new NumberItem(picked >= 0.005 ? percentText(picked, 0) : QString(), picked),
            new NumberItem(lost >= 0.005 ? list.records[*hardest].name + " (" + percentText(lost, 0) + u')' : QString(),
                           lost)};
    });
}

void TierListBench::fillCounters(const TierList& list) {
    constexpr std::size_t mostShown = 200;
    const std::vector<Counter> counters = list.counters();
    const auto named = [&list](std::size_t place) {
        return new NumberItem(Tr::tr("%1, in place %2").arg(list.records[place].name, QString::number(place + 1)),
                              static_cast<double>(place));
    };
    refill(*m_counters, std::min(counters.size(), mostShown), [&](std::size_t index) -> std::vector<QTableWidgetItem*> {
        const Counter& counter = counters[index];
        return {placeItem(index, {list.table, list.records[counter.winner].id}), named(counter.winner),
                named(counter.loser), new NumberItem(estimateText(counter.winRate, true), counter.winRate.value)};
    });
}

} // namespace steelyard
