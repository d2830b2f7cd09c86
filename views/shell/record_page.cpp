#include "views/shell/record_page.h"

#include "model/project/builtin_ids.h"
#include "views/records/table_page.h"
#include "views/shell/bench_tabs.h"

#include <QSettings>

namespace steelyard {
namespace {

const QString openingSettings = QStringLiteral("layout/tabs/");
/// Of the height, which a table shares with its tabs.
constexpr double largestShare = 0.45;

/// Its records are worked on one at a time.
bool opensOnOneRecord(const TableSchema& table) {
    return table.builtIn && table.id != tables::sliders &&
           (table.group == TableGroup::Studies || table.study || table.id == tables::tracks ||
            table.id == tables::inventories);
}

} // namespace

RecordPage::RecordPage(Workspace& workspace, QWidget* parent)
    : QSplitter(Qt::Vertical, parent),
      m_workspace(workspace),
      m_table(new TablePage(workspace)),
      m_benches(new BenchTabs(workspace)) {
    setChildrenCollapsible(false);
    addWidget(m_table);
    addWidget(m_benches);
    connect(&workspace, &Workspace::selectionChanged, this, &RecordPage::followTable);
    connect(m_table, &TablePage::shapeChanged, this, &RecordPage::followTable);
    connect(m_table, &TablePage::shapeChanged, this, &RecordPage::share, Qt::QueuedConnection);
    connect(m_table, &TablePage::unfoldRequested, this, [this] { m_benches->step(-1); });
    connect(m_benches, &Drawer::openingChanged, this, [this] {
        m_table->setFolded(m_benches->opening() == Drawer::Opening::Full);
        share();
    });
    connect(m_benches, &Drawer::openingChosen, this, [this] {
        if (!m_wasEmpty)
            QSettings().setValue(settingName(), static_cast<int>(m_benches->opening()));
    });
    connect(this, &QSplitter::splitterMoved, this, [this](int position) { m_draggedHeights[m_arranged] = position; });
}

QString RecordPage::settingName() const {
    return openingSettings + m_workspace.settingsKey() + u'/' + m_arranged.text();
}

void RecordPage::forgetChoices() {
    QSettings().remove(openingSettings + m_workspace.settingsKey());
    m_draggedHeights.clear();
    m_arranged = {};
    followTable();
}

void RecordPage::followTable() {
    const Table* table = m_workspace.snapshot().table(m_workspace.selection().table);
    // The tabs follow a new table after its rows do.
    if (!table || m_benches->table() != table->id() ||
        (table->id() == m_arranged && table->records().empty() == m_wasEmpty))
        return;
    m_arranged = table->id();
    m_wasEmpty = table->records().empty();
    const bool hasCharts =
        !m_workspace.snapshot().table(tables::charts)->records().empty() &&
        (table->id() == tables::constants || table->id() == tables::stats || table->id() == tables::statuses);
    const bool fits = m_table->wholeHeight() < 1.35 * largestShare * window()->height();
    Drawer::Opening usual =
        (m_benches->hasBench() || hasCharts) && fits ? Drawer::Opening::Half : Drawer::Opening::Shut;
    if (opensOnOneRecord(table->schema()))
        usual = Drawer::Opening::Full;
    const int chosen = std::clamp(QSettings().value(settingName(), static_cast<int>(usual)).toInt(), 0,
                                  static_cast<int>(Drawer::Opening::Full));
    const Drawer::Opening ofEmpty = m_benches->needsNoRecord() && table->schema().group != TableGroup::Studies
                                        ? Drawer::Opening::Half
                                        : Drawer::Opening::Shut;
    m_benches->setOpening(m_wasEmpty ? ofEmpty : static_cast<Drawer::Opening>(chosen));
}

void RecordPage::share() {
    const int most = static_cast<int>(largestShare * height());
    int rows = m_draggedHeights.value(m_arranged, m_wasEmpty ? most : std::min(m_table->wholeHeight(), most));
    if (m_benches->opening() != Drawer::Opening::Half)
        rows = m_benches->opening() == Drawer::Opening::Full ? m_table->maximumHeight()
                                                             : height() - m_benches->maximumHeight();
    setSizes({rows, height() - rows - handleWidth()});
}

void RecordPage::resizeEvent(QResizeEvent* event) {
    QSplitter::resizeEvent(event);
    share();
}

} // namespace steelyard
