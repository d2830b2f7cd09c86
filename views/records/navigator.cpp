#include "views/records/navigator.h"

#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "views/kit/look.h"
#include "views/kit/prompts.h"
#include "views/kit/record_look.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QTreeWidget>

namespace steelyard {
namespace {

constexpr int tableIdRole = Qt::UserRole;
constexpr int countRole = Qt::UserRole + 1;

bool isSection(const QModelIndex& index) {
    return !index.data(tableIdRole).isValid();
}

class NavigatorDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {0, option.fontMetrics.height() + (isSection(index) ? 11 : 8)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRect row = option.rect.adjusted(4, 0, -2, 0);
        const bool isCurrent = option.state.testFlag(QStyle::State_Selected);
        QFont font = option.font;
        painter->save();
        painter->fillRect(option.rect, option.palette.window());
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) && !isCurrent ? QPen(accentColour())
                                                                                    : QPen(Qt::NoPen));
        const QBrush hover = option.state.testFlag(QStyle::State_MouseOver) ? option.palette.base() : QBrush();
        painter->setBrush(isCurrent ? option.palette.highlight() : hover);
        painter->drawRoundedRect(row, 5, 5);
        painter->setPen(mutedColour());
        if (isSection(index)) {
            font.setBold(true);
            font.setPointSizeF(font.pointSizeF() * 0.8);
            painter->setFont(font);
            const QRect text = row.adjusted(6, 0, -6, -3);
            painter->drawText(text, Qt::AlignBottom, index.data().toString().toUpper());
            if (!option.state.testFlag(QStyle::State_Open))
                lineIcon("down", mutedColour()).paint(painter, {text.right() - 12, text.bottom() - 13, 14, 14});
        } else {
            const QString count = index.data(countRole).toString();
            const QRect text = row.adjusted(28, 0, -6, 0);
            painter->setFont(captionFont(font));
            painter->drawText(text, Qt::AlignVCenter | Qt::AlignRight, count);
            const int room = text.width() - painter->fontMetrics().horizontalAdvance(count) - 4;
            index.data(Qt::DecorationRole)
                .value<QIcon>()
                .paint(painter, {row.left() + 6, row.center().y() - 7, 16, 16});
            painter->setFont(font);
            painter->setPen(option.palette.text().color());
            painter->drawText(text, Qt::AlignVCenter | Qt::TextSingleLine,
                              option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, room));
        }
        painter->restore();
    }
};

} // namespace

Navigator::Navigator(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_tree(new QTreeWidget), m_folded{Tr::tr("Rules")} {
    m_tree->setObjectName("navigator");
    m_tree->setAccessibleName(Tr::tr("Tables"));
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(0);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setItemDelegate(new NavigatorDelegate(m_tree));
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    m_tree->viewport()->setBackgroundRole(QPalette::Window);
    m_tree->viewport()->setAttribute(Qt::WA_Hover);
    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(4, 0, 0, 0);
    QToolButton* add = addToolButton(foot, "add", Tr::tr("Add to the game"), ButtonLook::Labelled, {});
    add->setObjectName("addTable");
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(this));
    foot->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(2);
    column->addWidget(m_tree, 1);
    column->addLayout(foot);
    fill();

    connect(add->menu(), &QMenu::aboutToShow, this, [this, menu = add->menu()] { offerTables(*menu); });
    connect(&workspace, &Workspace::edited, this, &Navigator::fill);
    // Queued, since a row must outlive its own click.
    connect(&workspace, &Workspace::selectionChanged, this, &Navigator::fill, Qt::QueuedConnection);
    connect(&workspace.findings(), &FindingWatch::changed, this, &Navigator::showCounts);
    connect(m_tree, &QWidget::customContextMenuRequested, this, &Navigator::showMenu);
    connect(m_tree, &QTreeWidget::itemExpanded, this,
            [this](const QTreeWidgetItem* item) { m_folded.remove(item->text(0)); });
    connect(m_tree, &QTreeWidget::itemCollapsed, this,
            [this](const QTreeWidgetItem* item) { m_folded << item->text(0); });
    connect(m_tree, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item) {
        if (item->childCount() > 0)
            item->setExpanded(!item->isExpanded());
        choose(item);
    });
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (m_tree->hasFocus())
            choose(item);
    });
}

std::vector<Navigator::Section> Navigator::sections() const {
    std::vector<Section> all{
        Section{Tr::tr("Characters"),
                {tables::characters, tables::classes, tables::abilities, tables::perks, tables::statuses}},
        Section{Tr::tr("Gear"),
                {tables::items, tables::upgrades, tables::affixes, tables::randomGear, tables::containers,
                 tables::inventories}},
        Section{Tr::tr("World and economy"),
                {tables::areas, tables::loot, tables::currencies, tables::purchases, tables::recipes}},
        Section{Tr::tr("Your tables")},
        Section{Tr::tr("Studies")},
        Section{Tr::tr("Rules")}};
    const Snapshot& snapshot = m_workspace.snapshot();
    for (Section& section : all)
        std::erase_if(section.tables, [&snapshot](const TableId& it) { return !snapshot.builtIn(it); });
    for (const auto& table : snapshot.tables()) {
        const TableGroup group = table->schema().group;
        const auto hasIt = [&table](const Section& it) { return std::ranges::count(it.tables, table->id()) > 0; };
        if (group == TableGroup::Hidden || std::ranges::any_of(all, hasIt))
            continue;
        const std::map<TableGroup, QString> titles{{TableGroup::Content, Tr::tr("World and economy")},
                                                   {TableGroup::Own, Tr::tr("Your tables")},
                                                   {TableGroup::Studies, Tr::tr("Studies")},
                                                   {TableGroup::Rules, Tr::tr("Rules")}};
        std::ranges::find(all, titles.at(group), &Section::title)->tables.push_back(table->id());
    }
    return all;
}

bool Navigator::isListed(const TableId& table) const {
    const Snapshot& snapshot = m_workspace.snapshot();
    return !snapshot.table(table)->records().empty() || !snapshot.builtIn(table) ||
           table == m_workspace.selection().table;
}

void Navigator::fill() {
    std::vector<Section> shown = sections();
    QStringList listed;
    for (Section& section : shown) {
        std::erase_if(section.tables, [this](const TableId& it) { return !isListed(it); });
        for (const TableId& table : section.tables)
            listed << table.text() << m_workspace.snapshot().table(table)->schema().title();
    }
    if (std::exchange(m_listed, listed) != listed || m_rows.isEmpty()) {
        const QSignalBlocker quiet(m_tree);
        m_tree->clear();
        m_rows.clear();
        const auto addRow = [this](QTreeWidgetItem* parent, const TableId& table, const QString& title,
                                   const QString& help) {
            auto* row = m_rows[table] = new QTreeWidgetItem(parent, {title});
            row->setData(0, tableIdRole, table.text());
            row->setIcon(0, table.isEmpty() ? lineIcon("overview") : tableIcon(table));
            row->setToolTip(0, plainToolTip(title + u'\n' + help));
        };
        addRow(m_tree->invisibleRootItem(), {}, Tr::tr("Overview"), Tr::tr("Findings, goals, charts and changes."));
        for (const Section& section : shown) {
            if (section.tables.empty())
                continue;
            auto* heading = new QTreeWidgetItem(m_tree, {section.title});
            heading->setFlags(Qt::ItemIsEnabled);
            for (const TableId& table : section.tables) {
                const TableSchema& schema = m_workspace.snapshot().table(table)->schema();
                addRow(heading, table, schema.title(), schema.help);
            }
            heading->setExpanded(!m_folded.contains(section.title));
        }
    }
    showCounts();
    followSelection();
}

void Navigator::showCounts() {
    const Snapshot& snapshot = m_workspace.snapshot();
    const auto open = std::ranges::count_if(m_workspace.findings().found().findings,
                                            [&snapshot](const Finding& it) { return !it.isAcceptedIn(snapshot); });
    for (auto row = m_rows.begin(); row != m_rows.end(); ++row) {
        const Table* table = snapshot.table(row.key());
        const std::ptrdiff_t count = table ? std::ssize(table->records()) : open;
        (*row)->setData(0, countRole, count > 0 ? QString::number(count) : QString());
    }
}

void Navigator::followSelection() {
    QTreeWidgetItem* row = m_rows.value(m_workspace.selection().table);
    if (!row || row->isSelected())
        return;
    if (row->parent())
        row->parent()->setExpanded(true);
    m_tree->setCurrentItem(row);
}

void Navigator::choose(const QTreeWidgetItem* item) {
    const QVariant id = item ? item->data(0, tableIdRole) : QVariant();
    if (id.isValid() && TableId(id.toString()) != m_workspace.selection().table)
        m_workspace.select({TableId(id.toString())});
}

void Navigator::offerTables(QMenu& menu) {
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    for (const Section& section : sections()) {
        QMenu* part = nullptr;
        for (const TableId& table : section.tables) {
            if (isListed(table))
                continue;
            part = part ? part : menu.addMenu(section.title);
            part->setToolTipsVisible(true);
            const TableSchema& schema = m_workspace.snapshot().table(table)->schema();
            QAction* action = part->addAction(tableIcon(table), withoutMnemonic(schema.title()), this,
                                              [this, table] { emit m_workspace.revealRequested({table}); });
            action->setObjectName(table.text());
            action->setToolTip(plainToolTip(schema.help));
        }
    }
    menu.addSeparator();
    menu.addAction(
        lineIcon("table"), Tr::tr("New table…"), this, [this] { promptNewTable(window(), m_workspace); },
        Qt::QueuedConnection);
}

void Navigator::showMenu(const QPoint& position) {
    QMenu menu;
    menu.addAction(Tr::tr("New table…"), [this] { promptNewTable(window(), m_workspace); });
    const Path table{TableId(m_tree->indexAt(position).data(tableIdRole).toString())};
    if (checkOwnTable(m_workspace.snapshot(), table.table)) {
        menu.addAction(Tr::tr("Rename…"), [&] { promptRename(window(), m_workspace, table); });
        menu.addAction(Tr::tr("Delete"), [&] { promptDelete(window(), m_workspace, {table}); });
    }
    menu.exec(m_tree->viewport()->mapToGlobal(position));
}

} // namespace steelyard
