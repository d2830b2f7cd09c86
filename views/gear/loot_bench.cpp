#include "views/gear/loot_bench.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/formula/lexer.h"
#include "model/project/builtin_ids.h"
#include "model/project/value_text.h"
#include "views/kit/display_text.h"
#include "views/kit/drop_target.h"
#include "views/kit/form_dialog.h"
#include "views/kit/look.h"
#include "views/kit/record_combo.h"
#include "views/kit/record_look.h"
#include "views/kit/record_palette.h"
#include "views/plots/chart_plot.h"

#include <QAction>
#include <QBoxLayout>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace steelyard {
namespace {

enum LootColumn { EntryColumn, ChanceColumn, AloneColumn, GuaranteeColumn, OddsColumn, DroppedColumn };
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
        const bool isEditable = index.column() >= ChanceColumn && index.column() <= GuaranteeColumn;
        return isEditable ? QStyledItemDelegate::createEditor(parent, option, index) : nullptr;
    }
};

void showNumbers(QTreeWidgetItem& row, const LootPlan::Entry& entry) {
    row.setText(ChanceColumn, entry.chance ? QString() : numberText(withoutNoise(entry.weight)));
    row.setText(AloneColumn, entry.chance ? roundedText(*entry.chance * 100, 4) + u'%' : QString());
    row.setText(GuaranteeColumn, entry.guarantee > 0 ? QString::number(entry.guarantee) : QString());
}

} // namespace

LootBench::LootBench(Workspace& workspace)
    : ResultBench(workspace, Tr::tr("Odds"), {tables::loot}),
      m_palette(new RecordPalette(workspace)),
      m_entries(new QTreeWidget),
      m_plot(new ChartPlot),
      m_set(hintLabel()) {
    m_entries->setObjectName("entries");
    m_entries->setAccessibleName(Tr::tr("Entries"));
    m_plot->setAccessibleName(title());
    m_entries->setHeaderLabels({Tr::tr("Item"), Tr::tr("Weight"), Tr::tr("Own chance"), Tr::tr("Guarantee"),
                                Tr::tr("Real odds"), Tr::tr("Dropped")});
    m_entries->headerItem()->setToolTip(AloneColumn, LootEntryFields().defOf(declared<LootEntryFields>().chance).help);
    m_set->setObjectName("setSummary");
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
    auto* pool = new QPushButton(Tr::tr("From a table…"));
    pool->setObjectName("fromTable");
    buttons->addWidget(pool);
    buttons->addWidget(open);
    buttons->addStretch();
    auto* column = new QVBoxLayout;
    column->addWidget(m_entries, 1);
    column->addLayout(buttons);
    column->addWidget(m_plot, 1);
    column->addWidget(m_set);
    auto* columns = new QHBoxLayout;
    m_palette->setFixedWidth(10 * fontMetrics().height());
    columns->addWidget(m_palette);
    columns->addLayout(column, 1);
    setContent(columns, Tr::tr("Drag items, currencies or other tables in. Double-click a number to change it. An "
                               "entry's card on the right has rising odds and more."));

    m_entries
        ->addAction(Tr::tr("Remove"), QKeySequence::Delete, this,
                    [this] {
                        if (const int row = m_entries->indexOfTopLevelItem(m_entries->currentItem());
                            row >= 0 && (m_entries->currentItem()->flags() & Qt::ItemIsEditable))
                            m_workspace.setValue((record() / &LootFields::entries).entry(row), {});
                    })
        ->setShortcutContext(Qt::WidgetShortcut);
    m_entries->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(open, &QPushButton::clicked, this, &LootBench::openMany);
    connect(pool, &QPushButton::clicked, this, &LootBench::addPool);
    connect(nothing, &QPushButton::clicked, this, [this] { addEntry({}); });
    connect(m_palette, &RecordPalette::picked, this, &LootBench::addEntry);
    connect(m_entries, &QTreeWidget::currentItemChanged, this, &LootBench::showTries);
    connect(m_entries, &QTreeWidget::itemChanged, this, &LootBench::editEntry);
    const auto isWelcome = [](const QMimeData* mime, const QPoint&) {
        const std::optional<Path> thing = draggedRecord(mime);
        return thing &&
               (thing->table == tables::items || thing->table == tables::loot || thing->table == tables::currencies);
    };
    new DropTarget(m_entries->viewport(), isWelcome,
                   [this](const QMimeData* mime, const QPoint&) { addEntry(*draggedRecord(mime)); });
}

void LootBench::refresh() {
    std::vector<Path> things = finishedRecords(snapshot(), tables::loot);
    std::erase(things, record());
    std::ranges::copy(finishedRecords(snapshot(), tables::items), std::back_inserter(things));
    std::ranges::copy(finishedRecords(snapshot(), tables::currencies), std::back_inserter(things));
    m_palette->offer(std::move(things));
    // The rows can be edited, so they must never be those of another table while its odds are worked out.
    const Data entries = snapshot().value(record() / &LootFields::entries);
    QStringList prizes;
    for (const Data& entry : entries.list()) {
        for (const auto field : {&LootEntryFields::currency, &LootEntryFields::item, &LootEntryFields::nested})
            prizes << entry[fieldKey(field)].text();
    }
    if (const auto [table, listed] = std::exchange(m_listed, {record(), prizes}); table != record() || listed != prizes)
        takeReport(std::nullopt);
    ask(record().text(), [id = record().record](Evaluator& evaluator, const Snapshot& project) {
        return lootReport(evaluator, project, id);
    });
}

void LootBench::present(const Result<LootReport>& now, const std::optional<LootReport>& /*baseline*/) {
    takeReport(now ? std::optional(*now) : std::nullopt);
    if (!now)
        say(now.error().text(), true);
}

void LootBench::takeReport(std::optional<LootReport> report) {
    m_report = std::move(report);
    m_opened.reset();
    m_set->setText(m_report ? m_report->setSentence : QString());
    showReport();
}

void LootBench::showStale(bool stale) {
    m_plot->setStale(stale);
}

QTreeWidgetItem* LootBench::addRow(QTreeWidgetItem* parent, const Path& thing, const std::optional<double>& share) {
    auto* row =
        new QTreeWidgetItem(parent, {thing.record.isEmpty() ? Tr::tr("nothing") : recordTitle(snapshot(), thing)});
    row->setToolTip(EntryColumn, plainToolTip(row->text(EntryColumn)));
    if (!thing.record.isEmpty())
        row->setIcon(EntryColumn, recordIcon(snapshot(), thing));
    row->setData(EntryColumn, Qt::UserRole, thing.text());
    row->setText(OddsColumn, share ? roundedText(*share * 100, 4) + u'%' : QString());
    row->setData(OddsColumn, Qt::UserRole, share.value_or(0));
    if (m_opened && thing.table != tables::loot && !thing.record.isEmpty())
        row->setText(DroppedColumn, QString::number(m_opened->value(thing)));
    for (int column = ChanceColumn; column <= DroppedColumn; ++column)
        row->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    return row;
}

void LootBench::addInnerRows(QTreeWidgetItem* row, std::size_t table) {
    for (const LootPlan::Entry& entry : m_report->plan.tables[table].entries) {
        if (entry.table)
            addInnerRows(row, *entry.table);
        const auto drop = std::ranges::find(m_report->drops, entry.prize, &LootReport::Drop::prize);
        if (drop == m_report->drops.end())
            continue;
        QTreeWidgetItem* inner = addRow(row, entry.prize, drop->share.value);
        if (!drop->share.isExact())
            inner->setText(OddsColumn, estimateText(drop->share, true));
    }
}

void LootBench::showReport() {
    const int selected = std::max(0, m_entries->indexOfTopLevelItem(m_entries->currentItem()));
    {
        const QSignalBlocker quiet(m_entries);
        m_entries->clear();
        m_entries->setColumnHidden(DroppedColumn, !m_opened);
        const Path entries = record() / &LootFields::entries;
        const std::size_t listed = snapshot().value(entries).list().size();
        const std::vector<LootPlan::Entry> planned =
            m_report ? m_report->plan.tables.back().entries : std::vector<LootPlan::Entry>();
        for (std::size_t i = 0; i < std::max(listed, planned.size()); ++i) {
            const auto part = [&](auto field) {
                return i < listed ? snapshot().value(entries.entry(i) / field) : Data();
            };
            Path thing = i < listed ? Path() : planned[i].prize;
            for (const auto field : {&LootEntryFields::currency, &LootEntryFields::item, &LootEntryFields::nested}) {
                if (!part(field).isEmpty())
                    thing = {declared<LootEntryFields>().defOf(declared<LootEntryFields>().*field).table,
                             RecordId(part(field).text())};
            }
            QTreeWidgetItem* row = addRow(m_entries->invisibleRootItem(), thing,
                                          i < planned.size() ? m_report->entryShares[i] : std::nullopt);
            // The row's odds are those of the whole entry, and its own item has a row inside.
            if (const Data featured = part(&LootEntryFields::featured); !featured.isEmpty())
                row->setData(EntryColumn, Qt::UserRole, Path{tables::items, RecordId(featured.text())}.text());
            if (i < listed)
                row->setFlags(row->flags() | Qt::ItemIsEditable);
            // A formula is shown by what it gives. The card has its text.
            const auto numberOf = [&](auto field) { return part(field).isNumber() ? part(field).number() : 0; };
            LootPlan::Entry shown{.weight = numberOf(&LootEntryFields::weight),
                                  .guarantee = static_cast<int>(numberOf(&LootEntryFields::guarantee))};
            if (!part(&LootEntryFields::chance).isEmpty())
                shown.chance = numberOf(&LootEntryFields::chance);
            if (i < planned.size())
                shown = planned[i];
            showNumbers(*row, shown);
            if (i < planned.size() && planned[i].table)
                addInnerRows(row, *planned[i].table);
        }
        m_entries->expandAll();
        m_entries->setCurrentItem(m_entries->topLevelItem(std::min(selected, m_entries->topLevelItemCount() - 1)));
    }
    showTries();
}

void LootBench::showTries() {
    const QString prize =
        m_entries->currentItem() ? m_entries->currentItem()->data(EntryColumn, Qt::UserRole).toString() : QString();
    const std::span<const LootReport::Drop> drops = m_report ? m_report->drops : std::span<const LootReport::Drop>();
    const auto drop = std::ranges::find(drops, prize, [](const LootReport::Drop& it) { return it.prize.text(); });
    if (drop == drops.end() || !drop->tries.mean()) {
        m_plot->showMessage(Tr::tr("Select an item to see how many tries it takes."), false);
        return;
    }
    ChartData chart{.shape = ChartShape::Histogram,
                    .xTitle = Tr::tr("Tries for %1").arg(recordTitle(snapshot(), drop->prize)),
                    .yTitle = Tr::tr("Share of players"),
                    .percent = true};
    ChartSeries& bars = chart.series.emplace_back(
        Tr::tr("Mean %1, median %2")
            .arg(estimateText(drop->tries.mean(), false), estimateText(drop->tries.quantile(0.5), false)));
    const double last = drop->tries.quantile(0.99)->value;
    const double width = std::ceil(last / 60);
    for (int bar = 1; (bar - 1) * width < last; ++bar)
        bars.points.push_back({bar * width, drop->tries.within(bar * width) - drop->tries.within((bar - 1) * width)});
    m_plot->draw(chart, std::nullopt);
}

void LootBench::addEntry(const Path& thing) {
    const Path entries = record() / &LootFields::entries;
    Data entry = Data::Map{};
    for (const FieldDef& def : declared<LootEntryFields>().defs()) {
        if (entry.map().empty() && def.type == FieldType::Reference && def.table == thing.table)
            entry = entry.with(def.id.text(), thing.record.text());
    }
    attempt(Tr::tr("Add %1").arg(thing.record.isEmpty() ? Tr::tr("nothing") : recordTitle(snapshot(), thing)),
            [&](const Snapshot& now) { return setValue(now, entries.entry(now.value(entries).list().size()), entry); });
}

void LootBench::editEntry(QTreeWidgetItem* row, int column) {
    const int index = m_entries->indexOfTopLevelItem(row);
    const Path entry = (record() / &LootFields::entries).entry(index);
    Path path = entry / &LootEntryFields::guarantee;
    if (column != GuaranteeColumn)
        path = entry / (column == ChanceColumn ? &LootEntryFields::weight : &LootEntryFields::chance);
    const Result<Cell> cell = snapshot().cell(path);
    if (!cell)
        return;
    Data value = parseTyped(cell->def, row->text(column));
    // The cell shows a percentage, so a typed 5 is 5%.
    if (column == AloneColumn && value.number() >= 1 && !row->text(column).contains(u'%'))
        value = withoutNoise(value.number() / 100);
    Data changed = snapshot().value(entry.parent()).list()[index].with(path.keys.back(), value);
    if (column == ChanceColumn)
        changed = changed.with(fieldKey(&LootEntryFields::chance), {});
    m_workspace.setValue(entry, changed.isEmpty() ? Data::Map{} : changed);
}

void LootBench::addPool() {
    FormDialog dialog(window(), Tr::tr("Entries from a table"), Tr::tr("OK"));
    const auto addCombo = [&dialog](const QString& label) {
        auto* combo = new RecordCombo;
        dialog.form()->addRow(label, combo);
        return combo;
    };
    RecordCombo* table = addCombo(Tr::tr("Table"));
    RecordCombo* item = addCombo(Tr::tr("What drops"));
    RecordCombo* chance = addCombo(Tr::tr("Chance"));
    RecordCombo* meaning = addCombo(Tr::tr("That column is"));
    RecordCombo* count = addCombo(Tr::tr("Count"));
    RecordCombo* mostCount = addCombo(Tr::tr("Count up to"));
    meaning->offer({Option(fieldKey(&LootFields::poolWeight), Tr::tr("a weight: one row is drawn")),
                    Option(fieldKey(&LootFields::poolChance), Tr::tr("a chance: each row drops by itself"))});
    const auto listColumns = [&] {
        std::vector<Option> links;
        std::vector<Option> numbers;
        for (const FieldDef& def : snapshot().table(TableId(table->currentId()))->schema().fields) {
            const QString formula = isBareName(def.id.text()) ? def.id.text() : "this" + memberText(def.id.text());
            if (def.isNumeric() || def.type == FieldType::Computed)
                numbers.insert(def.builtIn ? numbers.end() : numbers.begin(), Option(formula, def.title()));
            else if (!def.builtIn && (def.type == FieldType::Reference || def.type == FieldType::Text))
                links.emplace_back(formula, def.title());
        }
        item->offer(links, Tr::tr("the row itself"));
        count->offer(numbers, QStringLiteral("1"));
        mostCount->offer(numbers, Tr::tr("none"));
        // A column of chances such as 1/128 is text.
        numbers.insert(numbers.end(), links.begin(), links.end());
        chance->offer(numbers, Tr::tr("the same for all"));
    };
    table->offer(tableOptions(snapshot()));
    connect(table, &QComboBox::currentIndexChanged, &dialog, listColumns);
    listColumns();
    dialog.run([&] {
        const auto textOf = [](const RecordCombo* combo) {
            return combo->currentId().isEmpty() ? Data() : combo->currentId();
        };
        std::vector<std::pair<Path, Data>> values{std::pair(record() / &LootFields::pool, textOf(table)),
                                                  std::pair(record() / &LootFields::poolItem, textOf(item)),
                                                  std::pair(record() / &LootFields::poolCount, textOf(count)),
                                                  std::pair(record() / &LootFields::poolMostCount, textOf(mostCount))};
        for (const auto field : {&LootFields::poolWeight, &LootFields::poolChance})
            values.emplace_back(record() / field, meaning->currentId() == fieldKey(field) ? textOf(chance) : Data());
        return m_workspace.document().apply(Tr::tr("Entries from a table"),
                                            [&values](const Snapshot& now) { return setValues(now, values); });
    });
}

void LootBench::openMany() {
    if (m_report) {
        m_opened = openLoot(m_report->plan, trialOpenings, Seed{++m_openings});
        showReport();
    }
}

} // namespace steelyard
