#pragma once

#include <QObject>
#include <QPoint>

#include <functional>

class QMimeData;
class QWidget;

namespace steelyard {

struct Path;

/// The dragged files that are not pictures.
QStringList droppedDataFiles(const QMimeData* mime);

/// Makes a widget take drops. `over` is asked on every move whether a drop there is welcome.
class DropTarget : public QObject {
public:
    using Over = std::function<bool(const QMimeData*, const QPoint&)>;
    using Drop = std::function<void(const QMimeData*, const QPoint&)>;

    DropTarget(QWidget* widget, Over over, Drop drop);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Over m_over;
    Drop m_drop;
};

/// Has the widget take any record that is dropped on it.
void takeDroppedRecords(QWidget* widget, const std::function<void(const Path&)>& take);

} // namespace steelyard
