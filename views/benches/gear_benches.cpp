#include "views/benches/gear_benches.h"

#include "model/analysis/sheet.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/content/builtin_ids.h"
#include "model/rules/inventory.h"
#include "model/rules/loadout_edits.h"
#include "model/rules/rules_query.h"
#include "views/benches/container_strip.h"
#include "views/benches/record_palette.h"
#include "views/display_text.h"
#include "views/drop_target.h"
#include "views/record_look.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QTreeWidget>

namespace steelyard {
namespace {

QTreeWidget* createList(const char* name, const QStringList& columns) {
    auto* list = new QTreeWidget;
    list->setObjectName(name);
    list->setHeaderLabels(columns);
    list->setAccessibleName(columns.front());
    list->setRootIsDecorated(false);
    list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    return list;
}

QString joined(const Result<std::vector<Difference>>& differences) {
    QStringList texts;
    if (differences)
        std::ranges::transform(*differences, std::back_inserter(texts), &Difference::text);
    return differences ? texts.join(", ") : differences.error().message;
}

void takeDroppedRecords(QWidget* widget, const std::function<void(const Path&)>& take) {
    new DropTarget(
        widget, [](const QMimeData* mime, const QPoint&) { return draggedRecord(mime).has_value(); },
        [take](const QMimeData* mime, const QPoint&) { take(*draggedRecord(mime)); });
}

void showCapacity(QProgressBar& bar, const QString& label, double used, const std::optional<double>& most) {
    bar.setValue(most && *most > 0 ? static_cast<int>(100 * std::min(1.0, used / *most)) : 0);
    bar.setFormat(label + ": " + roundedText(used) + (most ? " / " + roundedText(*most) : QString()));
    bar.setAccessibleName(bar.format());
}

} // namespace

ContainerBench::ContainerBench(Workspace& workspace)
    : Bench(workspace, Tr::tr("This copy"), {tables::containers}),
      m_palette(new RecordPalette(workspace)),
      m_strip(new ContainerStrip(workspace,
                                 [this](const QString& label, const Edit& edit) { return attempt(label, edit); })),
      m_totals(createList("totals", {Tr::tr("Upgrade"), Tr::tr("Before and after")})) {
    auto* column = new QVBoxLayout;
    column->addWidget(m_strip);
    column->addWidget(m_totals, 1);
    auto* columns = new QHBoxLayout;
    columns->addWidget(m_palette);
    columns->addLayout(column);
    setContent(columns, Tr::tr("Drag an upgrade here, or press Enter on it."));
    connect(m_palette, &RecordPalette::picked, this, &ContainerBench::fit);
    takeDroppedRecords(this, [this](const Path& upgrade) { fit(upgrade); });
}

void ContainerBench::refresh() {
    m_strip->showContainer(record().record);
    m_palette->offer(finishedRecords(snapshot(), tables::upgrades), [this](const Path& upgrade) {
        return static_cast<bool>(fitUpgrade(snapshot(), record().record, upgrade.record));
    });
    m_totals->clear();
    const RecordId item(snapshot().value(record() / fields::item).text());
    const Data fitted = snapshot().value(record() / fields::upgrades);
    std::vector<RecordId> earlier;
    for (const Data& id : fitted.list()) {
        const Path upgrade{tables::upgrades, RecordId(id.text())};
        (new QTreeWidgetItem(m_totals, {recordTitle(snapshot(), upgrade),
                                        joined(upgradeDifferences(snapshot(), item, earlier, upgrade.record))}))
            ->setIcon(0, recordIcon(snapshot(), upgrade));
        earlier.push_back(upgrade.record);
    }
}

void ContainerBench::fit(const Path& upgrade) {
    if (upgrade.table == tables::upgrades) {
        attempt(Tr::tr("Fit %1 to %2").arg(recordTitle(snapshot(), upgrade), recordTitle(snapshot(), record())),
                [&](const Snapshot& now) { return fitUpgrade(now, record().record, upgrade.record); });
    }
}

UpgradeBench::UpgradeBench(Workspace& workspace)
    : Bench(workspace, Tr::tr("What it fits"), {tables::upgrades}),
      m_items(createList("fits", {Tr::tr("Item"), Tr::tr("Before and after")})) {
    auto* column = new QVBoxLayout;
    column->addWidget(m_items);
    setContent(column, Tr::tr("Dice count as their mean. Double-click an item to open it."));
    connect(m_items, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        emit m_workspace.revealRequested({tables::items, RecordId(item->data(0, Qt::UserRole).toString())});
    });
}

void UpgradeBench::refresh() {
    constexpr int mostListed = 500;
    m_items->clear();
    const Cell modifiers = *snapshot().cell(record() / fields::modifiers);
    const QString forOwner = displayText(snapshot(), modifiers.def, modifiers.value);
    for (const Path& item : finishedRecords(snapshot(), tables::items)) {
        const auto refusals = askRules(snapshot(), [&](Compiler&, Environment& environment) {
            return fitRefusals(environment, Gear(environment, item.record), record().record);
        });
        if (!refusals || !refusals->isEmpty() || m_items->topLevelItemCount() == mostListed)
            continue;
        QStringList effects{joined(upgradeDifferences(snapshot(), item.record, {}, record().record)), forOwner};
        effects.removeAll(QString());
        auto* row = new QTreeWidgetItem(m_items, {recordTitle(snapshot(), item), effects.join("; ")});
        row->setIcon(0, recordIcon(snapshot(), item));
        row->setData(0, Qt::UserRole, item.record.text());
    }
    if (m_items->topLevelItemCount() == 0)
        say(Tr::tr("It fits no item. Give an item an upgrade slot with this upgrade's tag."));
    else
        advise();
}

InventoryBench::InventoryBench(Workspace& workspace)
    : Bench(workspace, Tr::tr("Inventory"), {tables::inventories, tables::characters}),
      m_palette(new RecordPalette(workspace)),
      m_contents(new QListWidget),
      m_places(new QProgressBar),
      m_weight(new QProgressBar),
      m_use(new QPushButton(Tr::tr("Use one"))) {
    m_contents->setObjectName("contents");
    m_contents->setAccessibleName(Tr::tr("Contents"));
    m_contents->setViewMode(QListView::IconMode);
    m_contents->setMovement(QListView::Static);
    m_contents->setResizeMode(QListView::Adjust);
    m_contents->setIconSize({32, 32});
    m_contents->setGridSize({104, 40 + 3 * fontMetrics().height()});
    m_contents->setWordWrap(true);
    auto* takeOne = new QPushButton(Tr::tr("Take one out"));
    auto* top = new QHBoxLayout;
    for (QWidget* part : std::initializer_list<QWidget*>{m_places, m_weight, takeOne, m_use})
        top->addWidget(part);
    auto* column = new QVBoxLayout;
    column->addLayout(top);
    column->addWidget(m_contents);
    auto* columns = new QHBoxLayout;
    columns->addWidget(m_palette);
    columns->addLayout(column);
    setContent(columns, Tr::tr("Drag items in, or press Enter on them."));

    m_contents->addAction(takeOne->text(), QKeySequence::Delete, this, &InventoryBench::takeOut)
        ->setShortcutContext(Qt::WidgetShortcut);
    connect(takeOne, &QPushButton::clicked, this, &InventoryBench::takeOut);
    connect(m_use, &QPushButton::clicked, this, &InventoryBench::useUp);
    connect(m_palette, &RecordPalette::picked, this, &InventoryBench::put);
    connect(m_contents, &QListWidget::itemActivated, this,
            [this] { emit m_workspace.revealRequested({tables::containers, selectedContainer()}); });
    takeDroppedRecords(m_contents->viewport(), [this](const Path& thing) { put(thing); });
}

RecordId InventoryBench::inventory() const {
    return record().table == tables::inventories ? record().record
                                                 : RecordId(snapshot().value(record() / fields::inventory).text());
}

RecordId InventoryBench::selectedContainer() const {
    return RecordId(m_contents->currentItem() ? m_contents->currentItem()->data(Qt::UserRole).toString() : QString());
}

void InventoryBench::refresh() {
    const int row = m_contents->currentRow();
    m_palette->offer(finishedRecords(snapshot(), tables::items));
    m_use->setVisible(record().table == tables::characters);
    m_contents->clear();
    const Data contents = snapshot().value({tables::inventories, inventory(), fields::contents});
    for (const Data& id : contents.list()) {
        const Path container{tables::containers, RecordId(id.text())};
        (new QListWidgetItem(recordIcon(snapshot(), container), recordTitle(snapshot(), container), m_contents))
            ->setData(Qt::UserRole, id.text());
    }
    m_contents->setCurrentRow(std::min(row, m_contents->count() - 1));
    const Result<InventoryLoad> load = inventory().isEmpty()
                                           ? InventoryLoad()
                                           : askRules(snapshot(), [this](Compiler& compiler, Environment& environment) {
                                                 return inventoryLoad(compiler, environment, inventory());
                                             });
    if (!load || load->excess()) {
        say(load ? *load->excess() : load.error().message, true);
        if (!load)
            return;
    }
    showCapacity(*m_places, Tr::tr("Places"), load->places, load->maxPlaces);
    showCapacity(*m_weight, Tr::tr("Weight"), load->weight, load->maxWeight);
}

void InventoryBench::put(const Path& thing) {
    attempt(Tr::tr("Give %1 to %2").arg(recordTitle(snapshot(), thing), recordTitle(snapshot(), record())),
            [&](const Snapshot& now) {
                if (!inventory().isEmpty())
                    return putInInventory(now, inventory(), thing);
                // A character's first item brings a bag with it.
                const RecordId bag = unusedId(*now.table(tables::inventories), record().record.text());
                const Result<Snapshot> given =
                    setValue(*addRecord(now, tables::inventories, bag), record() / fields::inventory, bag.text());
                return given ? putInInventory(*given, bag, thing) : given;
            });
}

void InventoryBench::takeOut() {
    if (const RecordId container = selectedContainer(); !container.isEmpty()) {
        attempt(Tr::tr("Take out %1").arg(recordTitle(snapshot(), {tables::containers, container})),
                [&](const Snapshot& now) { return takeFromInventory(now, inventory(), container); });
    }
}

void InventoryBench::useUp() {
    const Path item{tables::items,
                    RecordId(snapshot().value({tables::containers, selectedContainer(), fields::item}).text())};
    if (!item.record.isEmpty())
        attempt(Tr::tr("Use %1").arg(recordTitle(snapshot(), item)),
                [&](const Snapshot& now) { return consume(now, record().record, item.record); });
}

} // namespace steelyard
