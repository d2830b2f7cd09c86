#include "views/exchange/sheet_preview.h"

#include "model/base/tr.h"
#include "model/import/sheet_blocks.h"
#include "views/kit/look.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>

namespace steelyard {

/// The cells of one sheet, each in the colour of its block.
class SheetCells final : public QAbstractTableModel {
public:
    struct Area {
        int block = 0;
        SheetArea layout;
        Region region;
        bool isChosen = false;
        bool isCurrent = false;

        /// Turned so that its records are rows.
        CellPlace placeOf(const QModelIndex& index) const {
            return layout.isTransposed ? CellPlace{index.column(), index.row()}
                                       : CellPlace{index.row(), index.column()};
        }
        bool holds(const QModelIndex& index) const {
            const CellPlace place = placeOf(index);
            return place.row >= region.top && place.row <= region.bottom && place.column >= region.left &&
                   place.column <= region.right;
        }
    };

    using QAbstractTableModel::QAbstractTableModel;

    void show(const DocumentPtr& document, std::size_t sheet, std::vector<Area> areas) {
        const bool isOther = document != m_document || sheet != m_sheet;
        if (isOther)
            beginResetModel();
        m_document = document;
        m_sheet = sheet;
        m_areas = std::move(areas);
        if (isOther)
            endResetModel();
        else
            emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }

    /// The current one, if several have the cell. Null if none has.
    const Area* areaAt(const QModelIndex& index) const {
        const Area* found = nullptr;
        for (const Area& area : m_areas)
            found = area.holds(index) && (!found || area.isCurrent) ? &area : found;
        return found;
    }

    int rowCount(const QModelIndex& parent = {}) const override {
        return m_document && !parent.isValid() ? static_cast<int>(sheet().rows.size()) : 0;
    }
    int columnCount(const QModelIndex& parent = {}) const override {
        return m_document && !parent.isValid() ? sheet().width : 0;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const GridCell* cell = sheet().cell({index.row(), index.column()});
        const QString text = cell ? m_document->textOf(cell->value).left(300).toString() : QString();
        const Area* area = areaAt(index);
        const int depth = area ? area->placeOf(index).row - area->region.top : 0;
        const bool isHeader = area && depth < area->layout.headerRows;
        const bool isRecord = area && area->isChosen && depth >= area->layout.leadRows;
        QFont bold;
        bold.setBold(true);
        switch (role) {
        case Qt::DisplayRole:
            return text.simplified();
        case Qt::ToolTipRole:
            return plainToolTip(text);
        case Qt::FontRole:
            return isHeader ? bold : QVariant();
        case Qt::ForegroundRole:
            return (isHeader || isRecord) && !(cell && cell->isMergedCopy) ? QVariant() : mutedColour();
        case Qt::BackgroundRole:
            if (!area)
                return {};
            return tinted(area->isChosen ? seriesColour(area->block) : mutedColour(),
                          (isHeader ? 0.3 : 0.12) * (area->isCurrent ? 1.4 : 0.8));
        default:
            return {};
        }
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole)
            return {};
        return orientation == Qt::Horizontal ? columnLetters(section) : QString::number(section + 1);
    }

private:
    const GridSheet& sheet() const { return m_document->grid()->sheets[m_sheet]; }

    DocumentPtr m_document;
    std::size_t m_sheet = 0;
    std::vector<Area> m_areas;
};

SheetPreview::SheetPreview()
    : m_sheets(new QComboBox),
      m_transposed(new QCheckBox(Tr::tr("Records in columns"))),
      m_view(new QTableView),
      m_cells(new SheetCells(this)) {
    m_sheets->setAccessibleName(Tr::tr("Sheet"));
    m_sheets->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_sheets->setMaximumWidth(200);
    m_transposed->setObjectName("transposed");
    m_view->setObjectName("sheet");
    m_view->setAccessibleName(Tr::tr("Sheet"));
    m_view->setModel(m_cells);
    m_view->setWordWrap(false);
    m_view->setSelectionMode(QAbstractItemView::ContiguousSelection);
    m_view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    auto* line = new QHBoxLayout;
    line->addWidget(m_sheets);
    const auto addButton = [&](const char* name, const QString& text, const QString& help,
                               const std::function<void()>& act) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setToolTip(help);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, act);
        line->addWidget(button);
    };
    addButton("useSelection", Tr::tr("Use the selection"), Tr::tr("Drag over the header and the records first."),
              [this] { markSelection(false); });
    addButton("addBlock", Tr::tr("Add as a block"), Tr::tr("The selected cells are one more table."),
              [this] { markSelection(true); });
    addButton("useAsHeader", Tr::tr("Header here"), Tr::tr("The selected row has the columns' names."),
              [this] { markHeader(true); });
    addButton("noHeader", Tr::tr("No header"), Tr::tr("The first row is a record."), [this] { markHeader(false); });
    line->addWidget(m_transposed);
    line->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(line);
    column->addWidget(m_view);
    connect(m_sheets, &QComboBox::activated, this, &SheetPreview::showSheet);
    connect(m_transposed, &QCheckBox::clicked, this, [this](bool isOn) { mark({0, isOn, currentRange()}, false); });
    connect(m_view, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (const SheetCells::Area* area = m_cells->areaAt(index); area && !area->isCurrent && !selection())
            emit blockClicked(area->block);
    });
}

void SheetPreview::showBlocks(std::shared_ptr<const SourceFiles> source, std::vector<MarkedBlock> blocks, int current) {
    const bool isOther = source != m_source || current != m_current;
    m_source = std::move(source);
    m_blocks = std::move(blocks);
    m_current = current;
    const BlockLayout& layout = m_blocks[m_current].layout;
    m_sheets->clear();
    for (const GridSheet& sheet : m_source->documents.at(layout.file)->grid()->sheets)
        m_sheets->addItem(sheet.name);
    m_sheets->setCurrentText(layout.area.sheet);
    m_sheets->setVisible(m_sheets->count() > 1);
    m_transposed->setChecked(layout.area.isTransposed);
    showSheet();
    const CellPlace corner = currentRange().first;
    if (const QModelIndex index = m_cells->index(corner.row, corner.column);
        isOther && !m_cells->areaAt(m_view->currentIndex()))
        m_view->scrollTo(index);
}

void SheetPreview::showSheet() {
    const QString& file = m_blocks[m_current].layout.file;
    const DocumentPtr& document = m_source->documents.at(file);
    std::vector<SheetCells::Area> areas;
    for (int block = 0; block < std::ssize(m_blocks); ++block) {
        const BlockLayout& layout = m_blocks[block].layout;
        if (layout.file == file && layout.area.sheet == m_sheets->currentText())
            areas.push_back(
                {block, layout.area,
                 locate(OrientedSheet(*document->grid(), m_sheets->currentIndex(), layout.area.isTransposed),
                        layout.area),
                 m_blocks[block].isChosen, block == m_current});
    }
    m_cells->show(document, m_sheets->currentIndex(), std::move(areas));
}

std::optional<CellRange> SheetPreview::selection() const {
    const QItemSelection ranges = m_view->selectionModel()->selection();
    if (ranges.isEmpty() || ranges.front().height() * ranges.front().width() == 1)
        return std::nullopt;
    return CellRange{CellPlace{ranges.front().top(), ranges.front().left()},
                     CellPlace{ranges.front().bottom(), ranges.front().right()}};
}

CellRange SheetPreview::currentRange() const {
    const BlockLayout& layout = m_blocks[m_current].layout;
    const OrientedSheet view(*m_source->documents.at(layout.file)->grid(), m_sheets->findText(layout.area.sheet),
                             layout.area.isTransposed);
    const Region region = locate(view, layout.area);
    return {view.place(region.top, region.left), view.place(region.bottom, region.right)};
}

void SheetPreview::mark(const SheetChoice& choice, bool isNew) {
    const Result<BlockLayout> layout =
        blockOnSheet(*m_source, m_blocks[m_current].layout.file, m_sheets->currentText(), choice);
    if (layout)
        emit blockMarked(*layout, isNew);
    else
        emit refused(layout.error().text());
}

void SheetPreview::markSelection(bool isNew) {
    if (!selection()) {
        emit refused(Tr::tr("Drag over the header and the records first."));
        return;
    }
    mark({0, m_transposed->isChecked(), selection()}, isNew);
    m_view->clearSelection();
}

void SheetPreview::markHeader(bool exists) {
    const QModelIndex cell = m_view->currentIndex();
    const bool isTransposed = m_transposed->isChecked();
    CellRange range = currentRange();
    if (!exists)
        return mark({-1, isTransposed, range}, false);
    if (!cell.isValid()) {
        emit refused(Tr::tr("Click a cell of the header first."));
        return;
    }
    (isTransposed ? range.first.column : range.first.row) = isTransposed ? cell.column() : cell.row();
    const Grid& grid = *m_source->documents.at(m_blocks[m_current].layout.file)->grid();
    mark({isTransposed ? cell.column() + 1 : grid.lineOf(m_sheets->currentIndex(), cell.row()), isTransposed, range},
         false);
}

} // namespace steelyard
