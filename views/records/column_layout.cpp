#include "views/records/column_layout.h"

#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "views/kit/look.h"
#include "views/records/record_table_model.h"

#include <QHeaderView>
#include <QMenu>
#include <QSettings>
#include <QTableView>

namespace steelyard {

ColumnLayout::ColumnLayout(QTableView& grid, RecordTableModel& model, QString settingsGroup)
    : QObject(&grid), m_grid(grid), m_model(model), m_settingsGroup(std::move(settingsGroup)) {
    QHeaderView* header = grid.horizontalHeader();
    header->setResizeContentsPrecision(30);
    connect(header, &QHeaderView::sectionMoved, this, &ColumnLayout::rememberOrder);
    connect(header, &QHeaderView::sectionResized, this, [this](int column, int old, int width) {
        if (m_isRestoring || old == 0 || width == 0)
            return;
        QVariantMap widths = QSettings().value(setting("widths")).toMap();
        widths[keyOf(column)] = width;
        QSettings().setValue(setting("widths"), widths);
    });
}

QString ColumnLayout::keyOf(int column) const {
    const TableColumn& shown = m_model.columnAt(column);
    return shown.isWorkedOut() ? shown.added.formula : u'.' + shown.place().join(u'.');
}

QString ColumnLayout::setting(const char* name) const {
    return m_settingsGroup + u'/' + m_model.tableId().text() + u'/' + name;
}

QStringList ColumnLayout::listed(const char* name) const {
    return QSettings().value(setting(name)).toStringList();
}

void ColumnLayout::setListed(const char* name, int column, bool isListed) {
    QStringList keys = listed(name);
    keys.removeAll(keyOf(column));
    QSettings().setValue(setting(name), isListed ? keys << keyOf(column) : keys);
    restore();
}

void ColumnLayout::show(int column) {
    if (m_grid.isColumnHidden(column))
        setListed("hidden", column, false);
}

void ColumnLayout::rememberOrder() {
    if (m_isRestoring)
        return;
    QStringList order;
    for (int position = 0; position < m_model.columnCount(); ++position)
        order << keyOf(m_grid.horizontalHeader()->logicalIndex(position));
    QSettings().setValue(setting("order"), order);
    restore();
}

void ColumnLayout::restore() {
    const ScopedValue restoring(m_isRestoring, true);
    QHeaderView* header = m_grid.horizontalHeader();
    const QStringList order = listed("order");
    const QStringList hidden = listed("hidden");
    const QStringList scaled = listed("scaled");
    const QVariantMap widths = QSettings().value(setting("widths")).toMap();
    std::vector<int> columns(m_model.columnCount());
    std::iota(columns.begin(), columns.end(), 0);
    // The id stays first, and new columns go last.
    std::ranges::stable_sort(columns, {}, [&](int it) {
        const qsizetype listed = order.contains(keyOf(it)) ? order.indexOf(keyOf(it)) : order.size();
        return it == 0 ? -1 : listed;
    });
    std::vector<int> coloured;
    for (int position = 0; position < std::ssize(columns); ++position) {
        const int column = columns[position];
        header->moveSection(header->visualIndex(column), position);
        m_grid.setColumnHidden(column, column > 0 && hidden.contains(keyOf(column)));
        if (scaled.contains(keyOf(column)))
            coloured.push_back(column);
        const FieldDef* def = m_model.fieldAt(column);
        int widest = 220;
        if (def && (def->type == FieldType::Variant || def->isComposite()))
            widest = def->type == FieldType::List && def->element().type == FieldType::Reference ? widest : 130;
        else if (def && def->type == FieldType::Formula)
            widest = 340;
        m_grid.resizeColumnToContents(column);
        // A result comes later, with its margin.
        const int narrowest = m_model.columnAt(column).isWorkedOut() ? 120 : 60;
        const int fitted =
            std::clamp(header->sectionSize(column) + 8, narrowest, std::max(widest, header->sectionSizeHint(column)));
        header->resizeSection(column, widths.value(keyOf(column), fitted).toInt());
    }
    m_model.setColourScales(coloured);
}

void ColumnLayout::fillMenu(QMenu& menu, int column) {
    if (column > 0) {
        QAction* scale = menu.addAction(Tr::tr("Colour by value"), this,
                                        [this, column](bool on) { setListed("scaled", column, on); });
        scale->setObjectName("colourScale");
        scale->setCheckable(true);
        scale->setChecked(listed("scaled").contains(keyOf(column)));
        menu.addAction(Tr::tr("Hide this column"), this, [this, column] { setListed("hidden", column, true); })
            ->setObjectName("hideColumn");
    }
    QMenu* shown = menu.addMenu(Tr::tr("Columns"));
    for (int other = 1; other < m_model.columnCount(); ++other) {
        QAction* action =
            shown->addAction(withoutMnemonic(m_model.headerData(other, Qt::Horizontal, Qt::DisplayRole).toString()),
                             this, [this, other](bool on) { setListed("hidden", other, !on); });
        action->setCheckable(true);
        action->setChecked(!m_grid.isColumnHidden(other));
    }
    menu.addAction(Tr::tr("Reset the columns"), this, [this] {
        QSettings().remove(m_settingsGroup + u'/' + m_model.tableId().text());
        restore();
    });
}

} // namespace steelyard
