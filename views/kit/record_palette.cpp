#include "views/kit/record_palette.h"

#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "views/kit/card_lines.h"
#include "views/kit/card_view.h"
#include "views/kit/look.h"
#include "views/kit/record_look.h"

#include <QAbstractListModel>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace steelyard {

class PaletteModel final : public QAbstractListModel {
public:
    PaletteModel(const Workspace& workspace, QObject* parent) : QAbstractListModel(parent), m_workspace(workspace) {}

    std::vector<Path> records;
    RecordPalette::Test isPossible;

    void show(std::vector<Path> shown) {
        m_possible.clear();
        if (shown == records && !shown.empty()) {
            emit dataChanged(index(0), index(rowCount({}) - 1));
            return;
        }
        beginResetModel();
        records = std::move(shown);
        endResetModel();
    }

    int rowCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(records.size()); }
    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Snapshot& snapshot = m_workspace.snapshot();
        const Path& record = records[index.row()];
        if (role == Qt::DisplayRole) {
            const QString title = recordTitle(snapshot, record);
            if (record.table == tables::upgrades)
                return "+ " + title;
            return record.table == tables::containers ? Tr::tr("%1 (carried)").arg(title) : title;
        }
        if (role == Qt::DecorationRole)
            return recordIcon(snapshot, record);
        if (role == Qt::ToolTipRole)
            return plainToolTip(cardText(snapshot, record));
        if (role != Qt::ForegroundRole || !isPossible)
            return {};
        if (!m_possible.contains(index.row()))
            m_possible[index.row()] = isPossible(record);
        return m_possible[index.row()] ? QVariant() : tinted(mutedColour(), 0.7);
    }

private:
    const Workspace& m_workspace;
    mutable QHash<int, bool> m_possible;
};

namespace {

class PaletteList final : public QListView {
public:
    explicit PaletteList(std::function<void()> drag) : m_drag(std::move(drag)) {}

private:
    void startDrag(Qt::DropActions /*actions*/) override { m_drag(); }

    std::function<void()> m_drag;
};

} // namespace

RecordPalette::RecordPalette(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_search(new QLineEdit),
      m_list(new PaletteList(
          [this] { dragRecord(this, m_workspace.snapshot(), Path(m_model->records[m_list->currentIndex().row()])); })),
      m_model(new PaletteModel(workspace, this)),
      m_emptyHint(hintLabel()) {
    m_search->setObjectName("search");
    m_search->setPlaceholderText(Tr::tr("Search"));
    m_search->setAccessibleName(Tr::tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_list->setObjectName("palette");
    m_list->setAccessibleName(Tr::tr("Things to add"));
    m_list->setModel(m_model);
    m_list->setUniformItemSizes(true);
    m_list->setDragEnabled(true);
    m_list->setMouseTracking(true);
    m_list->setIconSize({18, 18});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->installEventFilter(this);
    m_emptyHint->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(m_list->viewport()))->addWidget(m_emptyHint);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_search);
    column->addWidget(m_list);
    setFixedWidth(fontMetrics().height() * 13);

    const auto point = [this](const QModelIndex& index) {
        if (index.isValid())
            emit pointedAt(Path(m_model->records[index.row()]));
    };
    connect(m_search, &QLineEdit::textChanged, this, &RecordPalette::applySearch);
    connect(m_list, &QAbstractItemView::entered, this, point);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, point);
    connect(m_list, &QAbstractItemView::activated, this,
            [this](const QModelIndex& index) { emit picked(Path(m_model->records[index.row()])); });
}

void RecordPalette::offer(std::vector<Path> records, Test isPossible) {
    m_offered = std::move(records);
    m_model->isPossible = std::move(isPossible);
    applySearch();
}

void RecordPalette::applySearch() {
    std::vector<Path> shown = m_offered;
    if (const QString text = m_search->text().trimmed(); !text.isEmpty())
        std::erase_if(shown, [&](const Path& it) {
            return !recordTitle(m_workspace.snapshot(), it).contains(text, Qt::CaseInsensitive);
        });
    m_emptyHint->setText(m_offered.empty() ? Tr::tr("Nothing fits here yet. Add it in its own table first.")
                                           : Tr::tr("Nothing found."));
    m_emptyHint->setVisible(shown.empty());
    m_model->show(std::move(shown));
}

bool RecordPalette::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Leave)
        emit left();
    return false;
}

std::vector<Path> finishedRecords(const Snapshot& snapshot, const TableId& table) {
    std::vector<Path> records;
    for (const RecordPtr& record : snapshot.table(table)->records()) {
        if (!(*record)[fields::draft].isTrue())
            records.push_back({table, record->id});
    }
    return records;
}

} // namespace steelyard
