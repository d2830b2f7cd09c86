#include "views/fights/difficulty_bench.h"

#include "model/base/number_text.h"
#include "model/charts/fight_charts.h"
#include "model/game/labels.h"
#include "model/project/drafts.h"
#include "views/fights/difficulty_dialogs.h"
#include "views/kit/look.h"
#include "views/kit/sorting_table.h"
#include "views/plots/chart_tile.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTabWidget>
#include <QToolButton>

namespace steelyard {
namespace {

constexpr int fightRole = Qt::UserRole + 1;
constexpr int levelColumns = 8;
constexpr int fairColumn = 1;
constexpr int firstLevelColumn = 2;

/// From orange for a sure loss, through none, to blue for a sure win.
QColor colourOfWinRate(double rate) {
    return tinted(seriesColour(rate < 0.5 ? 1 : 0), std::abs(rate - 0.5) * (rate < 0.5 ? 0.9 : 0.45));
}

} // namespace

DifficultyBench::DifficultyBench(Workspace& workspace)
    : Bench(workspace, Tr::tr("Difficulty"), {tables::fights}),
      m_views(new QTabWidget),
      m_table(sortingTable("difficulty", Tr::tr("Difficulty"), {Tr::tr("Fight"), Tr::tr("Fair from level")})),
      m_chart(new ChartTile(workspace)),
      m_task(workspace.background()),
      m_curve(
          workspace, [this](const auto& delivered) { m_chart->draw(delivered.now, delivered.baseline); },
          [this](bool stale) { m_chart->setStale(stale); }) {
    m_table->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setAlternatingRowColors(false);
    m_table->horizontalHeader()->setStretchLastSection(false);
    m_table->horizontalHeader()->setSortIndicator(fairColumn, Qt::DescendingOrder);
    m_views->setObjectName("difficultyViews");
    m_views->addTab(m_table, Tr::tr("All fights"));
    m_views->addTab(m_chart, Tr::tr("The selected one"));
    m_views->setCornerWidget(createTools());
    auto* column = new QVBoxLayout;
    column->addWidget(m_views);
    setContent(column, Tr::tr("Working it out…"));
    followPreviews();
    showWholeTable();

    m_filling.setSingleShot(true);
    m_filling.setInterval(150);
    connect(&m_filling, &QTimer::timeout, this, &DifficultyBench::fillTable);
    connect(m_views, &QTabWidget::currentChanged, this, &DifficultyBench::refresh);
    connect(&m_task, &LiveTask::cancelled, this, [this] {
        m_asked.reset();
        say(Tr::tr("Stopped."));
    });
    connect(m_table, &QTableWidget::currentCellChanged, this, [this](int row) {
        if (row >= 0)
            m_workspace.select({tables::fights, RecordId(m_table->item(row, 0)->data(fightRole).toString())});
    });
    connect(m_table, &QTableWidget::cellActivated, this, [this] { m_views->setCurrentWidget(m_chart); });
}

QWidget* DifficultyBench::createTools() {
    auto* tools = new QWidget;
    auto* line = new QHBoxLayout(tools);
    line->setContentsMargins({});
    addToolButton(line, "table-characters", Tr::tr("Party…"), ButtonLook::Labelled, [this] {
        promptParty(this, m_workspace);
    })->setObjectName("party");
    addToolButton(line, "table-tunings", Tr::tr("Tune this fight…"), ButtonLook::Labelled, [this] {
        if (snapshot().record(record().table, record().record))
            promptFightTuning(this, m_workspace, record().record, m_range, levelToTuneFor());
    })->setObjectName("tuneFight");
    return tools;
}

void DifficultyBench::refresh() {
    const Result<LevelRange> range = levelRangeOf(m_workspace.shown());
    m_views->setEnabled(static_cast<bool>(range));
    if (!range) {
        say(range.error().text(), true);
        return;
    }
    m_range = *range;
    if (std::exchange(m_levels, m_range.roundLevels(levelColumns)) != m_range.roundLevels(levelColumns))
        m_rows.clear();
    if (m_views->currentWidget() == m_chart)
        refreshChart();
    else if (!m_asked || !m_asked->isSameAs(m_workspace.shown()))
        refreshRows();
    selectCurrentRow();
    sayState();
}

void DifficultyBench::refreshRows() {
    const Snapshot& project = m_asked.emplace(m_workspace.shown());
    m_fights = finishedRecords(project.table(tables::fights));
    std::vector<RecordId> wanted;
    for (const RecordId& fight : m_fights) {
        const auto row = m_rows.find(fight);
        if (row != m_rows.end())
            row->second.isStale = !row->second.dependencies.holdIn(project);
        if (row == m_rows.end() || row->second.isStale)
            wanted.insert(fight == record().record ? wanted.begin() : wanted.end(), fight);
    }
    m_task.start([this, evaluators = m_workspace.evaluators(), project, wanted,
                  levels = m_levels](const Execution& execution, const LiveTask::Deliver& deliver) {
        evaluators(execution, Effort::Settled).forEach(wanted.size(), [&](Evaluator& evaluator, std::size_t index) {
            ReadSet reads;
            const ScopedValue noting(evaluator.reads, &reads);
            const Difficulty found = difficultyOf(evaluator, project, wanted[index], levels);
            deliver([this, levels, row = Row{found, Dependencies(project, reads)}] {
                if (levels != m_levels)
                    return;
                Row& kept = m_rows[row.difficulty.fight] = row;
                kept.isStale = m_task.isOvertaken() && !kept.dependencies.holdIn(m_workspace.shown());
                if (!m_filling.isActive())
                    m_filling.start();
            });
        });
        deliver([this] { fillTable(); });
    });
    if (m_table->rowCount() == 0)
        fillTable();
    else if (!m_filling.isActive())
        m_filling.start();
}

void DifficultyBench::refreshChart() {
    if (std::exchange(m_charted, record().record) == record().record && m_curve.holdsIn(m_workspace.shown()))
        return;
    m_chart->setTitle(describePath(snapshot(), record()));
    m_curve.start(m_workspace.shown(), m_workspace.baseline(),
                  [fight = m_charted](Evaluator& evaluator, const Snapshot& project) {
                      return fightChart(evaluator, project, fight, FightChart::Levels);
                  });
}

std::vector<QTableWidgetItem*> DifficultyBench::itemsOf(const RecordId& fight) const {
    const auto found = m_rows.find(fight);
    const Row row =
        found == m_rows.end() ? Row{.isStale = true} : Row{found->second.difficulty, {}, found->second.isStale};
    const Difficulty& known = row.difficulty;
    const bool isKnown = found != m_rows.end();
    const QString fairText = known.fault.isEmpty() ? known.fairLevelText() : Tr::tr("error");
    std::vector<QTableWidgetItem*> items{
        new QTableWidgetItem(describePath(snapshot(), {tables::fights, fight}).simplified() + known.caveatMark()),
        new NumberItem(isKnown ? fairText : QStringLiteral("…"), isKnown ? known.hardness() : -2)};
    items.front()->setData(fightRole, fight.text());
    for (QTableWidgetItem* item : items)
        item->setToolTip(
            plainToolTip(known.fault.isEmpty() ? caveatSentence(known.caveats) : m_workspace.inWords(known.fault)));
    for (std::size_t level = 0; level < m_levels.size(); ++level) {
        const std::optional<Estimate> rate =
            level < known.winRates.size() ? std::optional(known.winRates[level]) : std::nullopt;
        QTableWidgetItem* item =
            items.emplace_back(new NumberItem(rate ? percentText(rate->value, 0) : QString(), rate ? rate->value : 2));
        item->setTextAlignment(Qt::AlignCenter);
        item->setToolTip(rate ? estimateText(rate, true) : QString());
        if (rate && !row.isStale)
            item->setBackground(colourOfWinRate(rate->value));
    }
    for (QTableWidgetItem* item : row.isStale || !known.fault.isEmpty() ? items : std::vector<QTableWidgetItem*>())
        item->setForeground(row.isStale ? mutedColour() : errorColour());
    return items;
}

void DifficultyBench::fillTable() {
    constexpr int widestName = 200;
    m_filling.stop();
    const QSignalBlocker quiet(m_table);
    QStringList headings{Tr::tr("Fight"), Tr::tr("Fair from level")};
    for (const int level : m_levels)
        headings << Tr::tr("Lv %1").arg(level);
    m_table->setColumnCount(static_cast<int>(headings.size()));
    m_table->setHorizontalHeaderLabels(headings);
    std::erase_if(m_fights, [this](const RecordId& fight) { return !snapshot().record(tables::fights, fight); });
    refill(*m_table, m_fights.size(), [this](std::size_t row) { return itemsOf(m_fights[row]); });
    m_table->setColumnWidth(0, std::min(m_table->columnWidth(0), widestName));
    for (int column = firstLevelColumn; column < m_table->columnCount(); ++column) {
        m_table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
        m_table->horizontalHeaderItem(column)->setTextAlignment(Qt::AlignCenter);
    }
    selectCurrentRow();
    sayState();
}

void DifficultyBench::selectCurrentRow() {
    const QSignalBlocker quiet(m_table);
    // The list sorts itself while results come in, and must not scroll by itself.
    m_table->setAutoScroll(false);
    for (int row = 0; row < m_table->rowCount(); ++row) {
        if (m_table->item(row, 0)->data(fightRole).toString() == record().record.text())
            m_table->setCurrentCell(row, std::max(0, m_table->currentColumn()));
    }
    m_table->setAutoScroll(true);
}

void DifficultyBench::sayState() {
    if (m_views->currentWidget() == m_chart) {
        const auto row = m_rows.find(record().record);
        say(row == m_rows.end() ? QString() : caveatSentence(row->second.difficulty.caveats));
        return;
    }
    std::vector<Difficulty> done;
    for (const RecordId& fight : m_fights) {
        if (const auto row = m_rows.find(fight); row != m_rows.end() && !row->second.isStale)
            done.push_back(row->second.difficulty);
    }
    const auto selected = std::ranges::find(done, record().record, &Difficulty::fight);
    if (selected != done.end() && !selected->fault.isEmpty())
        say(selected->fault, true);
    else if (done.size() < m_fights.size())
        say(Tr::tr("Working it out: %1 of %2.").arg(done.size()).arg(m_fights.size()));
    else
        say(QString(difficultyRemark(snapshot(), done) + u'\n' +
                    (selected == done.end() ? QString() : caveatSentence(selected->caveats)))
                .trimmed());
}

int DifficultyBench::levelToTuneFor() const {
    if (const int column = m_table->currentColumn() - firstLevelColumn; column >= 0 && column < std::ssize(m_levels))
        return m_levels[column];
    const auto row = m_rows.find(record().record);
    const std::optional<Estimate> fair = row == m_rows.end() ? std::nullopt : row->second.difficulty.fairLevel;
    return fair ? static_cast<int>(fair->value) : m_range.last;
}

} // namespace steelyard
