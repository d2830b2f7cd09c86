#include "views/gear/inventory_bench.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/game/character_fields.h"
#include "model/game/gear_fields.h"
#include "model/game/inventory.h"
#include "model/game/loadout_edits.h"
#include "model/game/rules_query.h"
#include "model/project/builtin_ids.h"
#include "views/kit/drop_target.h"
#include "views/kit/record_look.h"
#include "views/kit/record_palette.h"

#include <QAction>
#include <QBoxLayout>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>

namespace steelyard {
namespace {

void showCapacity(QProgressBar& bar, const QString& label, double used, const std::optional<double>& most) {
    bar.setValue(most && *most > 0 ? static_cast<int>(100 * std::min(1.0, used / *most)) : 0);
    bar.setFormat(label + ": " + roundedText(used) + (most ? " / " + roundedText(*most) : QString()));
    bar.setAccessibleName(bar.format());
}

} // namespace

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
    return record().table == tables::inventories
               ? record().record
               : RecordId(snapshot().value(record() / &CharacterFields::inventory).text());
}

RecordId InventoryBench::selectedContainer() const {
    return RecordId(m_contents->currentItem() ? m_contents->currentItem()->data(Qt::UserRole).toString() : QString());
}

void InventoryBench::refresh() {
    const int row = m_contents->currentRow();
    m_palette->offer(finishedRecords(snapshot(), tables::items));
    m_use->setVisible(record().table == tables::characters);
    m_contents->clear();
    const Data contents = snapshot().value({tables::inventories, inventory(), idOf(&InventoryFields::contents)});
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
        say(load ? *load->excess() : load.error().text(), true);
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
                const Result<Snapshot> given = setValue(*addRecord(now, tables::inventories, bag),
                                                        record() / &CharacterFields::inventory, bag.text());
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
    const Path item{
        tables::items,
        RecordId(snapshot().value({tables::containers, selectedContainer(), idOf(&ContainerFields::item)}).text())};
    if (!item.record.isEmpty())
        attempt(Tr::tr("Use %1").arg(recordTitle(snapshot(), item)),
                [&](const Snapshot& now) { return consume(now, record().record, item.record); });
}

} // namespace steelyard
