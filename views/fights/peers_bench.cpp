#include "views/fights/peers_bench.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "views/kit/look.h"
#include "views/kit/record_combo.h"
#include "views/plots/chart_tile.h"

#include "model/simulation/figure.h"
#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableWidget>

namespace steelyard {
namespace {

constexpr int barRole = Qt::UserRole;
constexpr int ghostRole = Qt::UserRole + 1;
constexpr int subjectRole = Qt::UserRole + 2;

/// A bar behind the number, with a dashed mark where the baseline has it.
class BarDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRectF room = QRectF(option.rect).adjusted(2, 2, -4, -2);
        painter->save();
        painter->fillRect(QRectF(room.topLeft(), QSizeF(room.width() * index.data(barRole).toDouble(), room.height())),
                          tinted(seriesColour(index.data(subjectRole).toBool() ? 1 : 0), 0.45));
        if (const QVariant ghost = index.data(ghostRole); ghost.isValid()) {
            const double x = room.left() + room.width() * ghost.toDouble();
            painter->setPen(QPen(option.palette.color(QPalette::Text), 1, Qt::DashLine));
            painter->drawLine(QPointF(x, room.top()), QPointF(x, room.bottom()));
        }
        painter->restore();
        QStyledItemDelegate::paint(painter, option, index);
    }
};

QTableWidgetItem* barItem(const Workspace& workspace, const ChartData& chart, int row, const ChartData* baseline) {
    double longest = chart.percent ? 1 : 0;
    for (const ChartData* each : {&chart, baseline}) {
        for (const ChartPoint& point : each ? each->series.front().points : std::vector<ChartPoint>())
            longest = std::max(longest, point.y.value_or(0));
    }
    const ChartPoint& point = chart.series.front().points[row];
    auto* item = new QTableWidgetItem(workspace.inWords(point.note));
    if (point.y)
        item->setText(chart.percent ? percentText(*point.y, 0) : roundedText(*point.y, 3));
    if (!point.y || longest == 0) {
        item->setForeground(mutedColour());
        item->setToolTip(plainToolTip(item->text()));
        return item;
    }
    QString help = estimateText(Estimate{*point.y, point.margin}, chart.percent);
    item->setData(barRole, *point.y / longest);
    item->setData(subjectRole, chart.currentX == row);
    const qsizetype before = baseline ? baseline->categories.indexOf(chart.categories[row]) : -1;
    if (const auto old = before < 0 ? std::nullopt : baseline->series.front().points[before].y; old && old != point.y) {
        item->setData(ghostRole, *old / longest);
        help += u'\n' + Tr::tr("Baseline: %1").arg(estimateText(Estimate{*old}, chart.percent));
    }
    item->setToolTip(plainToolTip(help));
    return item;
}

} // namespace

PeersBench::PeersBench(Workspace& workspace)
    : Bench(workspace, Tr::tr("Peers"),
            {tables::items, tables::upgrades, tables::classes, tables::characters, tables::perks}),
      m_wearerLabel(plainLabel(Tr::tr("Tried on"))),
      m_wearer(new RecordCombo),
      m_opponent(new RecordCombo),
      m_fight(new RecordCombo),
      m_table(new QTableWidget),
      m_result(
          workspace, [this](const auto& delivered) { present(delivered); },
          [this](bool stale) { m_table->setEnabled(!stale); }) {
    auto* top = new QHBoxLayout;
    const auto addChoice = [&](QLabel* label, RecordCombo* combo, const char* name, RecordId* chosen) {
        combo->setObjectName(name);
        combo->setAccessibleName(label->text());
        combo->setMaximumWidth(220);
        top->addWidget(label);
        top->addWidget(combo, 1);
        connect(combo, &QComboBox::activated, this, [this, combo, chosen] {
            *chosen = RecordId(combo->currentId());
            m_result.invalidate();
            refresh();
        });
    };
    addChoice(m_wearerLabel, m_wearer, "wearer", &m_trial.wearer);
    addChoice(plainLabel(Tr::tr("Against")), m_opponent, "opponent", &m_trial.opponent);
    addChoice(plainLabel(Tr::tr("As in")), m_fight, "fight", &m_trial.fight);
    m_fight->setToolTip(Tr::tr("The fight whose clock and settings are used"));
    top->addStretch();
    m_table->setObjectName("peers");
    m_table->setAccessibleName(title());
    m_table->setItemDelegate(new BarDelegate(m_table));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);
    auto* column = new QVBoxLayout;
    column->addLayout(top);
    column->addWidget(m_table);
    setContent(column,
               Tr::tr("Damage and time to kill are measured while the first cannot fall, and survival while the "
                      "opponent cannot. Double-click a row to open it."));
    followPreviews();

    connect(m_table, &QWidget::customContextMenuRequested, this, &PeersBench::showMenu);
    connect(m_table, &QTableWidget::cellActivated, this,
            [this](int row) { emit m_workspace.revealRequested(m_result.last()->now->peers[row].record); });
}

void PeersBench::refresh() {
    const Snapshot& shown = m_workspace.shown();
    if (m_trial.subject.table != record().table)
        m_trial.wearer = {};
    if (std::exchange(m_trial.subject, record()) != record())
        m_result.invalidate();
    for (const auto& [table, chosen] :
         {std::pair(tables::characters, &m_trial.wearer), std::pair(tables::characters, &m_trial.opponent),
          std::pair(tables::fights, &m_trial.fight)}) {
        if (!shown.record(table, *chosen))
            *chosen = {};
    }
    for (QWidget* part : std::initializer_list<QWidget*>{m_wearerLabel, m_wearer})
        part->setVisible(record().table != tables::characters);
    if (!m_result.holdsIn(shown)) {
        m_result.start(shown, m_workspace.baseline(), [trial = m_trial](Evaluator& evaluator, const Snapshot& project) {
            return comparePeers(evaluator, project, trial);
        });
    }
}

void PeersBench::present(const LiveResult<PeerComparison>::Delivered& delivered) {
    const auto& [now, baseline, dependencies] = delivered;
    m_table->setRowCount(now ? static_cast<int>(now->peers.size()) : 0);
    const PeerTrial& trial = now ? now->trial : m_trial;
    for (const auto& [combo, table, id] : {std::tuple(m_wearer, tables::characters, trial.wearer),
                                           std::tuple(m_opponent, tables::characters, trial.opponent),
                                           std::tuple(m_fight, tables::fights, trial.fight)}) {
        combo->offer(snapshot(), table);
        combo->setCurrentId(id.text());
    }
    if (!now) {
        say(now.error().text(), now.error().kind != ErrorKind::NeverReached);
        return;
    }
    const std::vector<ChartData> charts = now->charts();
    const std::vector<ChartData> ghosts = baseline ? baseline->charts() : std::vector<ChartData>();
    QStringList titles{QString()};
    for (const ChartData& chart : charts)
        titles << chart.title;
    m_table->setColumnCount(static_cast<int>(titles.size()));
    m_table->setHorizontalHeaderLabels(titles);
    advise();
    if (!now->remarks.isEmpty())
        say(now->remarks.join(u' '), false);
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const PeerFigures& peer = now->peers[row];
        auto* name = new QTableWidgetItem(peer.name);
        QFont weight = font();
        weight.setBold(peer.record == trial.subject);
        name->setFont(weight);
        name->setToolTip(plainToolTip(peer.name));
        m_table->setItem(row, 0, name);
        for (int index = 0; index < std::ssize(charts); ++index)
            m_table->setItem(row, index + 1,
                             barItem(m_workspace, charts[index], row, ghosts.empty() ? nullptr : &ghosts[index]));
        if (!peer.fault.isEmpty())
            say(peer.fault, true);
    }
}

void PeersBench::showMenu(const QPoint& position) {
    const int column = m_table->columnAt(position.x());
    if (column < 1 || !m_result.last() || !m_result.last()->now)
        return;
    auto* menu = new QMenu(window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addChartOutputs(*menu, m_workspace, m_result.last()->now->charts()[column - 1], std::nullopt);
    menu->popup(m_table->viewport()->mapToGlobal(position));
}

} // namespace steelyard
