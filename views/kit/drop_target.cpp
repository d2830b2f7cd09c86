#include "views/kit/drop_target.h"

#include "views/kit/record_look.h"

#include <QDropEvent>
#include <QImageReader>
#include <QMimeData>
#include <QWidget>

namespace steelyard {

QStringList droppedDataFiles(const QMimeData* mime) {
    QStringList paths;
    for (const QUrl& url : mime->urls()) {
        if (url.isLocalFile() && QImageReader::imageFormat(url.toLocalFile()).isEmpty())
            paths << url.toLocalFile();
    }
    return paths;
}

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
    // A file goes on to the window, which imports it.
    const bool welcome = (type == QEvent::DragEnter && droppedDataFiles(drop->mimeData()).isEmpty()) ||
                         m_over(drop->mimeData(), position);
    drop->setDropAction(Qt::CopyAction);
    drop->setAccepted(welcome);
    if (welcome && type == QEvent::Drop)
        m_drop(drop->mimeData(), position);
    return true;
}

void takeDroppedRecords(QWidget* widget, const std::function<void(const Path&)>& take) {
    new DropTarget(
        widget, [](const QMimeData* mime, const QPoint&) { return draggedRecord(mime).has_value(); },
        [take](const QMimeData* mime, const QPoint&) { take(*draggedRecord(mime)); });
}

} // namespace steelyard
