#include "views/kit/card_view.h"

#include "model/base/tr.h"
#include "model/game/gear_fields.h"
#include "model/project/builtin_ids.h"
#include "views/kit/card_delegate.h"
#include "views/kit/drop_target.h"
#include "views/kit/look.h"
#include "views/kit/record_look.h"

#include <QDrag>

namespace steelyard {

CardView::CardView(Workspace& workspace, const PathOf& pathOf, QWidget* parent)
    : QListView(parent), m_workspace(workspace), m_pathOf(pathOf) {
    setObjectName("cards");
    setAccessibleName(Tr::tr("Records"));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    setVerticalScrollMode(ScrollPerPixel);
    setDragEnabled(true);
    setItemDelegate(new CardDelegate(workspace, pathOf, this));
    setFrameShape(NoFrame);
    viewport()->setBackgroundRole(QPalette::Window);
    connect(&workspace.findings(), &FindingWatch::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&workspace, &Workspace::edited, this, &CardView::scheduleDelayedItemsLayout);
    const auto takesPicture = [this](const QMimeData* mime, const QPoint& position) {
        return holdsPicture(mime) && m_workspace.snapshot().cell(m_pathOf(indexAt(position)) / &ItemFields::icon);
    };
    new DropTarget(viewport(), takesPicture, [this](const QMimeData* mime, const QPoint& position) {
        if (const Result<QString> picture = storedPicture(mime))
            m_workspace.setValue(m_pathOf(indexAt(position)) / &ItemFields::icon, *picture);
        else
            m_workspace.report(picture.error());
    });
}

bool CardView::suits(const TableId& table) {
    return table == tables::items || table == tables::containers || table == tables::upgrades ||
           table == tables::classes || table == tables::perks;
}

void CardView::startDrag(Qt::DropActions /*actions*/) {
    dragRecord(this, m_workspace.snapshot(), m_pathOf(currentIndex()).recordPath());
}

void dragRecord(QWidget* source, const Snapshot& snapshot, const Path& record) {
    auto* drag = new QDrag(source);
    drag->setMimeData(recordMime(record));
    drag->setPixmap(recordIcon(snapshot, record).pixmap(28, 28));
    drag->exec(Qt::CopyAction);
}

} // namespace steelyard
