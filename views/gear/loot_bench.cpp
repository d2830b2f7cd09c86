#include "views/gear/loot_bench.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/game/gear_fields.h"
#include "model/project/builtin_ids.h"
#include "model/project/value_text.h"
#include "views/kit/display_text.h"
#include "views/kit/drop_target.h"
#include "views/kit/look.h"
#include "views/kit/record_look.h"
#include "views/kit/record_palette.h"
#include "views/plots/chart_plot.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace steelyard {
namespace {

enum LootColumn { EntryColumn, ChanceColumn, GuaranteeColumn, OddsColumn, DroppedColumn };
constexpr qint64 trialOpenings = 1000;

/// Paints the odds as a bar behind their figure, and lets only an entry's own numbers be typed over.
class LootDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (index.column() == OddsColumn) {
            QRect bar = option.rect.adjusted(0, 2, 0, -2);
            bar.setWidth(static_cast<int>(std::ceil(bar.width() * index.data(Qt::UserRole).toDouble())));
            painter->fillRect(bar, tinted(seriesColour(0), 0.4));
        }
        QStyledItemDelegate::paint(painter, option, index);
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        const bool isEditable =
            !index.parent().isValid() && (index.column() == ChanceColumn || index.column() == GuaranteeColumn);
        return isEditable ? QStyledItemDelegate::createEditor(parent, option, index) : nullptr;
    }
};

} // namespace

LootBench::LootBench(Workspace& workspace)
    : Bench(workspace, Tr::tr("Odds"), {tables::loot}),
      m_palette(new RecordPalette(workspace)),
      m_entries(new QTreeWidget),
      m_plot(new ChartPlot),
      m_task(workspace.background()) {
    m_entries->setObjectName("entries");
    m_entries->setAccessibleName(Tr::tr("Entries"));
    m_plot->setAccessibleName(title());
    m_entries->setHeaderLabels({Tr::tr("Item"), Tr::tr("Chance", "relative to others"), Tr::tr("By try"),
                                Tr::tr("Real odds"), Tr::tr("Dropped")});
    m_entries->setIndentation(10);
    m_entries->setItemDelegate(new LootDelegate(m_entries));
    m_entries->header()->setStretchLastSection(false);
    m_entries->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_entries->header()->setSectionResizeMode(EntryColumn, QHeaderView::Stretch);
    auto* open = new QPushButton(Tr::tr("Open 1,000 times"));
    open->setObjectName("openMany");
    auto* nothing = new QPushButton(Tr::tr("Add \"nothing\""));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(nothing);
    buttons->addWidget(open);
    auto* column = new QVBoxLayout;
    column->addWidget(m_entries);
    column->addLayout(buttons);
    auto* columns = new QHBoxLayout;
    columns->addWidget(m_palette);
    columns->addLayout(column, 9);
    columns->addWidget(m_plot, 5);
    setContent(columns, Tr::tr("Drag items or other tables in. Double-click a chance to change it."));

    m_entries
        ->addAction(Tr::tr("Remove"), QKeySequence::Delete, this,
                    [this] {
                        if (const int row = m_entries->indexOfTopLevelItem(m_entries->currentItem()); row >= 0)
                            m_workspace.setValue((record() / &LootFields::entries).entry(row), {});
                    })
        ->setShortcutContext(Qt::WidgetShortcut);
    m_entries->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(open, &QPushButton::clicked, this, &LootBench::openMany);
    connect(nothing, &QPushButton::clicked, this, [this] { addEntry({}); });
    connect(m_palette, &RecordPalette::picked, this, &LootBench::addEntry);
    connect(m_entries, &QTreeWidget::currentItemChanged, this, &LootBench::showTries);
    connect(m_entries, &QTreeWidget::itemChanged, this, &LootBench::editEntry);
    const auto isWelcome = [](const QMimeData* mime, const QPoint&) {
        const std::optional<Path> thing = draggedRecord(mime);
        return thing && (thing->table == tables::items || thing->table == tables::loot);
    };
    new DropTarget(m_entries->viewport(), isWelcome,
                   [this](const QMimeData* mime, const QPoint&) { addEntry(*draggedRecord(mime)); });
}

void LootBench::refresh() {
    std::vector<Path> things = finishedRecords(snapshot(), tables::loot);
    std::erase(things, record());
    std::ranges::copy(finishedRecords(snapshot(), tables::items), std::back_inserter(things));
    m_palette->offer(std::move(things));
    m_task.start(
        [this, content = snapshot(), id = record().record](const Execution&, const LiveTask::Deliver& deliver) {
            deliver([this, report = lootReport(content, id)] {
                if (m_task.isOvertaken())
                    return;
                m_report = report ? std::optional(*report) : std::nullopt;
                m_opened.reset();
                showReport();
                if (!report)
                    say(report.error().text(), true);
            });
        });
}

void LootBench::addRow(QTreeWidgetItem* parent, const Path& thing, double share) {
    auto* row =
        new QTreeWidgetItem(parent, {thing.record.isEmpty() ? Tr::tr("nothing") : recordTitle(snapshot(), thing)});
    row->setFlags(row->flags() | Qt::ItemIsEditable);
    row->setToolTip(EntryColumn, plainToolTip(row->text(EntryColumn)));
    if (!thing.record.isEmpty())
        row->setIcon(EntryColumn, recordIcon(snapshot(), thing));
    row->setData(EntryColumn, Qt::UserRole, thing.table == tables::items ? thing.record.text() : QString());
    row->setText(OddsColumn, m_report ? roundedText(share * 100, 4) + u'%' : QString());
    row->setData(OddsColumn, Qt::UserRole, share);
    if (m_opened && thing.table == tables::items && !thing.record.isEmpty())
        row->setText(DroppedColumn, QString::number(m_opened->value(thing.record)));
    for (const int column : {ChanceColumn, GuaranteeColumn, OddsColumn, DroppedColumn})
        row->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
}

void LootBench::showReport() {
    const int selected = std::max(0, m_entries->indexOfTopLevelItem(m_entries->currentItem()));
    {
        const QSignalBlocker quiet(m_entries);
        m_entries->clear();
        m_entries->setColumnHidden(DroppedColumn, !m_opened);
        const Path entries = record() / &LootFields::entries;
        for (std::size_t i = 0; i < snapshot().value(entries).list().size(); ++i) {
            const auto part = [&](const char* key) { return snapshot().value(entries.entry(i) / key); };
            const bool isNested = !part("table").isEmpty();
            addRow(m_entries->invisibleRootItem(),
                   {isNested ? tables::loot : tables::items, RecordId(part(isNested ? "table" : "item").text())},
                   m_report && i < m_report->entryShares.size() ? m_report->entryShares[i] : 0);
            QTreeWidgetItem* row = m_entries->topLevelItem(static_cast<int>(i));
            row->setText(ChanceColumn, valueText(part("weight")));
            row->setText(GuaranteeColumn, valueText(part("guarantee")));
        }
        // An item inside a nested table is listed under it, with its odds from the whole of this table.
        for (const LootDraw& draw :
             m_report ? m_report->plan.draws(PityCounters(m_report->plan.counters)) : std::vector<LootDraw>()) {
            QTreeWidgetItem* row = m_entries->topLevelItem(static_cast<int>(draw.entry));
            if (row && !draw.item.isEmpty() && m_report->plan.tables.back()[draw.entry].table)
                addRow(row, {tables::items, draw.item},
                       std::ranges::find(m_report->drops, draw.item, &LootReport::Drop::item)->share);
        }
        m_entries->expandAll();
        m_entries->setCurrentItem(m_entries->topLevelItem(std::min(selected, m_entries->topLevelItemCount() - 1)));
    }
    showTries();
}

void LootBench::showTries() {
    const RecordId item(m_entries->currentItem() ? m_entries->currentItem()->data(EntryColumn, Qt::UserRole).toString()
                                                 : QString());
    const auto drop = m_report ? std::ranges::find(m_report->drops, item, &LootReport::Drop::item)
                               : std::vector<LootReport::Drop>::iterator();
    if (!m_report || drop == m_report->drops.end() || !drop->tries.everDrops()) {
        m_plot->showMessage(Tr::tr("Select an item to see how many tries it takes."), false);
        return;
    }
    ChartData chart{.shape = ChartShape::Histogram,
                    .xTitle = Tr::tr("Tries until it drops"),
                    .yTitle = Tr::tr("Share of players"),
                    .percent = true};
    ChartSeries& bars = chart.series.emplace_back(
        Tr::tr("Mean %1, median %2").arg(roundedText(drop->tries.mean(), 4), numberText(drop->tries.quantile(0.5))));
    const double last = drop->tries.quantile(0.99);
    const double width = std::ceil(last / 60);
    for (int bar = 1; (bar - 1) * width < last; ++bar)
        bars.points.push_back({bar * width, drop->tries.within(bar * width) - drop->tries.within((bar - 1) * width)});
    m_plot->draw(chart, std::nullopt);
}

void LootBench::addEntry(const Path& thing) {
    const Path entries = record() / &LootFields::entries;
    const Data entry = thing.record.isEmpty()
                           ? Data::Map{}
                           : Data::Map{{thing.table == tables::loot ? "table" : "item", thing.record.text()}};
    attempt(Tr::tr("Add %1").arg(thing.record.isEmpty() ? Tr::tr("nothing") : recordTitle(snapshot(), thing)),
            [&](const Snapshot& now) { return setValue(now, entries.entry(now.value(entries).list().size()), entry); });
}

void LootBench::editEntry(QTreeWidgetItem* row, int column) {
    const int index = m_entries->indexOfTopLevelItem(row);
    const Path path =
        (record() / &LootFields::entries).entry(index) / (column == ChanceColumn ? "weight" : "guarantee");
    if (const Result<Cell> cell = snapshot().cell(path))
        m_workspace.setValue(path, parseTyped(cell->def, row->text(column)));
}

void LootBench::openMany() {
    if (m_report) {
        m_opened = openLoot(m_report->plan, trialOpenings, Seed{++m_openings});
        showReport();
    }
}

} // namespace steelyard
