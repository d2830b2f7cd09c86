#include "views/gear/loadout_bench.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/game/character_fields.h"
#include "model/game/gear_fields.h"
#include "model/game/loadout_edits.h"
#include "model/game/rule_fields.h"
#include "model/game/rules_query.h"
#include "model/project/builtin_ids.h"
#include "views/gear/combat_figures.h"
#include "views/gear/container_strip.h"
#include "views/gear/slot_board.h"
#include "views/kit/drop_target.h"
#include "views/kit/look.h"
#include "views/kit/record_look.h"
#include "views/kit/record_palette.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QScrollBar>
#include <QTreeWidget>

namespace steelyard {

LoadoutBench::LoadoutBench(Workspace& workspace)
    : Bench(workspace, Tr::tr("Sheet", "of a character"), {tables::characters}),
      m_figures(new CombatFigures(workspace)),
      m_board(new SlotBoard(workspace)),
      m_strip(new ContainerStrip(workspace,
                                 [this](const QString& label, const Edit& edit) { return attempt(label, edit); })),
      m_palette(new RecordPalette(workspace)),
      m_numbers(new QTreeWidget) {
    m_numbers->setObjectName("sheet");
    m_numbers->setAccessibleName(Tr::tr("Character sheet"));
    m_numbers->setColumnCount(2);
    m_numbers->setHeaderHidden(true);
    m_numbers->setRootIsDecorated(false);
    m_numbers->header()->setStretchLastSection(false);
    m_numbers->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_numbers->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto* worn = new QVBoxLayout(new QWidget);
    worn->setContentsMargins({});
    worn->addWidget(m_board, 1);
    worn->addWidget(m_strip);
    auto* columns = new QHBoxLayout;
    columns->addWidget(m_palette);
    columns->addWidget(worn->parentWidget(), 8);
    columns->addWidget(m_numbers, 5);
    columns->addStretch();
    auto* page = new QVBoxLayout;
    page->addWidget(m_figures);
    page->addLayout(columns, 1);
    setContent(page,
               Tr::tr("Point at an item to see what it would change, and drag it to a slot or press Enter. Delete "
                      "takes it off. Click a number to see its sources."));

    auto* takeOff = new QAction(Tr::tr("Take off"), m_board);
    takeOff->setShortcut(QKeySequence::Delete);
    takeOff->setShortcutContext(Qt::WidgetShortcut);
    auto* open = new QAction(Tr::tr("Go to it"), m_board);
    m_board->addActions({takeOff, open});
    m_board->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(takeOff, &QAction::triggered, this, &LoadoutBench::takeOffSelected);
    connect(open, &QAction::triggered, this, [this] {
        if (const SlotView* view = m_board->selectedView())
            emit m_workspace.revealRequested(view->item.isEmpty() ? Path{tables::slotKinds, view->slot}
                                                                  : Path{tables::items, view->item});
    });
    connect(m_board, &QListWidget::itemSelectionChanged, this, &LoadoutBench::followSlot);
    connect(m_palette, &RecordPalette::pointedAt, this,
            [this](const Path& thing) { preview(thing, m_board->selectedView()); });
    connect(m_palette, &RecordPalette::picked, this,
            [this](const Path& thing) { place(thing, m_board->selectedView()); });
    connect(m_palette, &RecordPalette::left, this, [this] {
        if (!std::exchange(m_previewed, {}).isEmpty())
            advise();
        showSheet(nullptr);
    });
    const auto explain = [this](const QTreeWidgetItem* item) {
        if (const Result<Path> path = parsePath(item->data(0, Qt::UserRole).toString()))
            emit m_workspace.explainRequested(*path);
    };
    connect(m_numbers, &QTreeWidget::itemClicked, this, explain);
    connect(m_numbers, &QTreeWidget::itemActivated, this, explain);
    acceptDrops();
}

void LoadoutBench::acceptDrops() {
    // A refused thing can still be dropped, so that the reason stays on the screen.
    const auto over = [this](const QMimeData* mime, const QPoint& position) {
        const std::optional<Path> thing = draggedRecord(mime);
        const int row = m_board->indexAt(position).row();
        if (thing)
            m_board->markTarget(row, !preview(*thing, m_board->viewAt(row)));
        return thing.has_value();
    };
    new DropTarget(m_board->viewport(), over, [this](const QMimeData* mime, const QPoint& position) {
        m_board->markTarget(-1, false);
        place(*draggedRecord(mime), m_board->viewAt(m_board->indexAt(position).row()));
    });
}

void LoadoutBench::refresh() {
    m_sheet = *characterSheet(snapshot(), record().record);
    m_previewed.clear();
    m_board->showSlots(m_sheet.loadout);
    showSheet(nullptr);
    m_strip->showContainer(m_board->selectedView() ? m_board->selectedView()->container : RecordId());
    offerCandidates();
    m_figures->follow(record().record);
    m_board->parentWidget()->setVisible(!m_sheet.loadout.empty());
    m_palette->setVisible(!m_sheet.loadout.empty());
    // Numbers far from their names are hard to read.
    m_numbers->setMaximumWidth(m_sheet.loadout.empty() ? 30 * fontMetrics().height() : QWIDGETSIZE_MAX);
    if (m_sheet.loadout.empty())
        say(Tr::tr("To give it gear, add slots: Add to the game, Rules, Slots."));
}

void LoadoutBench::followSlot() {
    const SlotView* view = m_board->selectedView();
    m_strip->showContainer(view ? view->container : RecordId());
    offerCandidates();
    if (view && !view->refusals.isEmpty())
        say(view->refusals.join("; "), true);
    else if (view && !view->inactive.isEmpty())
        say(Tr::tr("gives nothing: %1").arg(view->inactive), true);
    else
        advise();
}

void LoadoutBench::offerCandidates() {
    const SlotView* selected = m_board->selectedView();
    const auto goesHere = [&](const Path& item) {
        const RecordId kind(snapshot().value(item / &ItemFields::kind).text());
        const Data allowed = snapshot().value({tables::itemKinds, kind, idOf(&BodyFields::slotList)});
        return kind.isEmpty() || (selected ? std::ranges::count(allowed.list(), Data(selected->slot.text())) > 0
                                           : !allowed.list().empty());
    };
    std::vector<Path> things;
    const Data carried = snapshot().value({tables::inventories,
                                           RecordId(snapshot().value(record() / &CharacterFields::inventory).text()),
                                           idOf(&InventoryFields::contents)});
    for (const Data& id : carried.list()) {
        const Path container{tables::containers, RecordId(id.text())};
        if (goesHere({tables::items, RecordId(snapshot().value(container / &ContainerFields::item).text())}))
            things.push_back(container);
    }
    std::ranges::copy_if(finishedRecords(snapshot(), tables::items), std::back_inserter(things), goesHere);
    std::ranges::copy_if(finishedRecords(snapshot(), tables::upgrades), std::back_inserter(things),
                         [&](const Path& upgrade) { return !selected || isPossible(upgrade); });
    m_palette->offer(std::move(things), [this](const Path& thing) { return isPossible(thing); });
}

bool LoadoutBench::isPossible(const Path& thing) const {
    const SlotView* selected = m_board->selectedView();
    const Result<bool> possible = askRules(snapshot(), [&](Compiler& compiler, Environment& environment) {
        return std::ranges::any_of(m_sheet.loadout, [&](const SlotView& view) {
            if (selected && view.slot != selected->slot)
                return false;
            if (thing.table == tables::upgrades)
                return !view.item.isEmpty() &&
                       fitRefusals(environment, Gear::inContainer(environment, view.container), thing.record).isEmpty();
            const Gear gear = thing.table == tables::items ? Gear(environment, thing.record)
                                                           : Gear::inContainer(environment, thing.record);
            return equipRefusals(compiler, environment, record().record, {view.slot, gear}).isEmpty();
        });
    });
    return possible && *possible;
}

Edit LoadoutBench::placing(const Path& thing, const SlotView* slot) const {
    if (thing.table != tables::upgrades) {
        return [character = record().record, id = slot ? slot->slot : RecordId(), thing](const Snapshot& now) {
            return equip(now, character, id, thing);
        };
    }
    return [thing, targets = slot ? std::vector{*slot} : m_sheet.loadout](const Snapshot& now) {
        Result<Snapshot> result = Failure{Tr::tr("an upgrade goes on an item that is equipped")};
        for (const SlotView& target : targets) {
            if (!result && !target.container.isEmpty())
                result = fitUpgrade(now, target.container, thing.record);
        }
        return result;
    };
}

bool LoadoutBench::preview(const Path& thing, const SlotView* slot) {
    const QString key = thing.text() + u'/' + (slot ? slot->slot.text() : QString());
    if (std::exchange(m_previewed, key) == key)
        return m_previewHolds;
    const QString name = recordTitle(snapshot(), thing);
    const Result<Snapshot> tried = placing(thing, slot)(snapshot());
    m_previewHolds = static_cast<bool>(tried);
    if (!tried) {
        say(name + ": " + tried.error().text(), true);
        showSheet(nullptr);
        return false;
    }
    const Sheet after = *characterSheet(*tried, record().record);
    QStringList changes;
    for (std::size_t i = 0; i < std::min(after.loadout.size(), m_sheet.loadout.size()); ++i) {
        const SlotView& was = m_sheet.loadout[i];
        const SlotView& now = after.loadout[i];
        if (!now.inactive.isEmpty() && (now.item != was.item || was.inactive.isEmpty()))
            changes << Tr::tr("gives nothing: %1").arg(now.inactive);
        const Path fitted{tables::containers, was.container, idOf(&ContainerFields::upgrades)};
        if (thing.table != tables::upgrades || tried->value(fitted) == snapshot().value(fitted))
            continue;
        Environment environment(snapshot());
        if (const auto own = upgradeDifferences(snapshot(), was.item,
                                                Gear::inContainer(environment, was.container).upgrades, thing.record))
            std::ranges::transform(*own, std::back_inserter(changes), &Difference::text);
    }
    std::ranges::transform(sheetDifferences(m_sheet, after), std::back_inserter(changes), &Difference::text);
    say(name + ": " + (changes.isEmpty() ? Tr::tr("it fits, and changes no stat") : changes.join(", ")));
    showSheet(&after);
    m_figures->tryOut(*tried);
    return true;
}

void LoadoutBench::place(const Path& thing, const SlotView* slot) {
    m_previewed.clear();
    attempt(Tr::tr("Give %1 to %2").arg(recordTitle(snapshot(), thing), recordTitle(snapshot(), record())),
            placing(thing, slot));
    showSheet(nullptr);
}

void LoadoutBench::takeOffSelected() {
    if (const SlotView* view = m_board->selectedView()) {
        attempt(Tr::tr("Take %1 off %2").arg(view->itemName, recordTitle(snapshot(), record())),
                [&](const Snapshot& now) { return unequip(now, record().record, view->slot); });
    }
}

void LoadoutBench::showSheet(const Sheet* tried) {
    if (!tried)
        m_figures->tryOut({});
    const int scrolled = m_numbers->verticalScrollBar()->value();
    m_numbers->clear();
    QString section;
    const auto addLine = [&](const QString& heading, const QStringList& texts) {
        if (std::exchange(section, heading) != heading) {
            auto* item = new QTreeWidgetItem(m_numbers, {heading});
            QFont bold = font();
            bold.setBold(true);
            item->setFont(0, bold);
            item->setFlags(Qt::ItemIsEnabled);
        }
        auto* item = new QTreeWidgetItem(m_numbers, texts);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setToolTip(0, plainToolTip(texts.front()));
        return item;
    };
    const Sheet& shown = tried ? *tried : m_sheet;
    for (const SheetLine& line : shown.lines) {
        const auto old = std::ranges::find(m_sheet.lines, line.path, &SheetLine::path);
        const bool isNew = old == m_sheet.lines.end();
        QString value = line.value ? (roundedText(*line.value, 5) + u' ' + line.unit).trimmed() : Tr::tr("error");
        const bool differs = isNew || old->value != line.value;
        if (differs)
            value.prepend(isNew || !old->value ? "→ " : roundedText(*old->value, 5) + " → ");
        QTreeWidgetItem* item = addLine(line.section, {line.label, value});
        item->setData(0, Qt::UserRole, line.path.text());
        item->setForeground(1, line.value ? palette().link().color() : errorColour());
        item->setToolTip(1, plainToolTip(line.value ? Tr::tr("Why this number?") : m_workspace.inWords(line.error)));
        for (int column = 0; differs && column < 2; ++column)
            item->setBackground(column, tinted(seriesColour(4), 0.3));
    }
    for (const QString& status : shown.statuses)
        addLine(Tr::tr("Statuses"), {status});
    for (const QString& ability : shown.abilities)
        addLine(Tr::tr("Abilities"), {ability});
    m_numbers->doItemsLayout();
    m_numbers->verticalScrollBar()->setValue(scrolled);
}

} // namespace steelyard
