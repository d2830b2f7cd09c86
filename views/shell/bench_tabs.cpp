#include "views/shell/bench_tabs.h"

#include "model/base/tr.h"
#include "model/links/kit_link.h"
#include "views/balance/builds_bench.h"
#include "views/balance/goal_bench.h"
#include "views/balance/observed_bench.h"
#include "views/balance/tuning_bench.h"
#include "views/charts/chart_panel.h"
#include "views/economy/area_bench.h"
#include "views/economy/economy_bench.h"
#include "views/economy/ladder_bench.h"
#include "views/economy/recipe_benches.h"
#include "views/economy/roll_bench.h"
#include "views/exchange/profile_bench.h"
#include "views/fights/attack_rule_bench.h"
#include "views/fights/difficulty_bench.h"
#include "views/fights/fight_benches.h"
#include "views/fights/growth_bench.h"
#include "views/fights/peers_bench.h"
#include "views/fights/steps_bench.h"
#include "views/fights/tactics_bench.h"
#include "views/fights/tier_list_bench.h"
#include "views/fights/type_matrix_bench.h"
#include "views/gear/comparison_benches.h"
#include "views/gear/inventory_bench.h"
#include "views/gear/loadout_bench.h"
#include "views/gear/loot_bench.h"
#include "views/gear/skill_bench.h"
#include "views/gear/upgrade_benches.h"
#include "views/journeys/curve_bench.h"
#include "views/journeys/journey_benches.h"
#include "views/journeys/kill_bench.h"

#include <QBoxLayout>
#include <ranges>

namespace steelyard {

BenchTabs::BenchTabs(Workspace& workspace, QWidget* parent) : Drawer(Opening::Full, parent), m_workspace(workspace) {
    setObjectName("benches");
    auto* difficulty = new DifficultyBench(workspace);
    auto* observed = new ObservedBench(workspace);
    auto* economy = new EconomyBench(workspace);
    for (Bench* bench : std::initializer_list<Bench*>{new LoadoutBench(workspace),
                                                      new SkillBench(workspace),
                                                      new InventoryBench(workspace),
                                                      new ClassChartBench(workspace),
                                                      new ContainerBench(workspace),
                                                      new UpgradeBench(workspace),
                                                      new LadderBench(workspace),
                                                      new RecipeBench(workspace),
                                                      new CostsBench(workspace),
                                                      new RollBench(workspace),
                                                      new AreaBench(workspace),
                                                      new LootBench(workspace),
                                                      new ScatterBench(workspace),
                                                      new PeersBench(workspace),
                                                      new GrowthBench(workspace),
                                                      new AttackRuleBench(workspace),
                                                      new StepsBench(workspace),
                                                      new TypeMatrixBench(workspace),
                                                      new TierListBench(workspace),
                                                      new ResultsBench(workspace),
                                                      new ReplayBench(workspace),
                                                      new TacticsBench(workspace),
                                                      difficulty,
                                                      new ProgressBench(workspace),
                                                      economy,
                                                      new KillBench(workspace),
                                                      new CurveBench(workspace),
                                                      observed,
                                                      new ProfileBench(workspace),
                                                      new GoalBench(workspace),
                                                      new TuningBench(workspace),
                                                      new BuildsBench(workspace)})
        addTab(bench, bench->title());
    auto* panel = new ChartPanel(workspace);
    m_charts = panel;
    const int charts = addTab(new QWidget, Tr::tr("Charts"));
    (new QVBoxLayout(widget(charts)))->setContentsMargins({});
    takeChartsBack();
    connect(panel, &ChartPanel::wanted, this, [this, charts, difficulty] {
        // A page that has all the height shows results, which follow a slider themselves.
        if (isVisible() && opening() != Opening::Full && currentWidget() != difficulty)
            open(charts);
    });
    // These are best judged by their charts, so those come up first.
    for (const TableId& table : {tables::items, tables::abilities})
        m_chosen[table] = charts;
    if (workspace.snapshot().table(tables::charts)->records().empty())
        m_chosen.remove(tables::abilities);
    // For a game that has come in whole, how hard its fights are is the first question.
    if (hasKitLink(workspace.snapshot()))
        m_chosen[tables::fights] = indexOf(difficulty);
    m_chosen[tables::formulas] = tabThatEdits({tables::formulas, {}, fields::text});
    // With no levels a journey is about what is earned and spent.
    if (workspace.snapshot().table(tables::tracks)->records().empty() &&
        !workspace.snapshot().table(tables::currencies)->records().empty())
        m_chosen[tables::journeys] = indexOf(economy);
    const auto& upgrades = workspace.snapshot().table(tables::upgrades)->records();
    if (!upgrades.empty() && !(*upgrades.front())[idOf(&UpgradeFields::ladder)].isEmpty())
        m_chosen[tables::upgrades] = tabThatEdits({tables::upgrades, {}, idOf(&UpgradeFields::ladder)});
    connect(&workspace, &Workspace::selectionChanged, this, &BenchTabs::followTable);
    connect(&workspace, &Workspace::observed, this, [this, observed] { open(indexOf(observed)); });
    connect(&workspace, &Workspace::chartAdded, this, [this, charts] { open(charts); });
}

int BenchTabs::tabThatEdits(const Path& place) const {
    for (int index = 0; index < count() - 1; ++index) {
        if (const auto* bench = static_cast<Bench*>(widget(index)); bench->serves(place.table) && bench->edits(place))
            return index;
    }
    return -1;
}

void BenchTabs::reveal(const Path& place) {
    if (const int tab = tabThatEdits(place); tab >= 0)
        open(tab);
}

bool BenchTabs::hasBench() const {
    return std::ranges::any_of(std::views::iota(0, count() - 1), [this](int tab) { return isTabVisible(tab); });
}

bool BenchTabs::needsNoRecord() const {
    const auto* bench = qobject_cast<const Bench*>(currentWidget());
    return bench && bench->showsWholeTable();
}

void BenchTabs::takeChartsBack() {
    widget(count() - 1)->layout()->addWidget(m_charts);
}

void BenchTabs::followTable() {
    const TableId table = m_workspace.selection().table;
    if (table == m_table || table.isEmpty())
        return;
    m_chosen[std::exchange(m_table, table)] = currentIndex();
    int first = count() - 1;
    setCurrentIndex(first);
    for (int index = count() - 2; index >= 0; --index) {
        const bool serves = static_cast<Bench*>(widget(index))->serves(table);
        setTabVisible(index, serves);
        first = serves ? index : first;
    }
    // A tab bar lays itself out again only if the last call changed a tab.
    setElideMode(elideMode());
    setCurrentIndex(m_chosen.value(table, first));
}

} // namespace steelyard
