#include "views/drop_target.h"

#include <QDropEvent>
#include <QWidget>

namespace steelyard {

DropTarget::DropTarget(QWidget* widget, Over over, Drop drop)
    : QObject(widget), m_over(std::move(over)), m_drop(std::move(drop)) {
    widget->setAcceptDrops(true);
    widget->installEventFilter(this);
}

bool DropTarget::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop)
        return false;
    auto* drop = static_cast<QDropEvent*>(event);
    const QPoint position = drop->position().toPoint();
    // A widget that turns a drag away as it enters hears no more of it.
    const bool welcome = type == QEvent::DragEnter || m_over(drop->mimeData(), position);
    drop->setDropAction(Qt::CopyAction);
    drop->setAccepted(welcome);
    if (welcome && type == QEvent::Drop)
        m_drop(drop->mimeData(), position);
    return true;
}

} // namespace steelyard
