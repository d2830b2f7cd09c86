#pragma once

#include "app/window/main_window.h"
#include "tests/support/projects.h"

#include <QTest>

class QAbstractItemView;
class QDialog;
class QMimeData;
class QTableView;

namespace steelyard {
class RecordCombo;
}

namespace steelyard::test {

/// Keys go to the application's focus widget, which moves a moment after the window becomes active.
void activate(QWidget& top);
void dropOn(QWidget* target, const QPoint& position, const QMimeData* mime);
void dropRecord(QAbstractItemView* view, const QString& record, int row = 0);
void choose(RecordCombo* combo, const QString& id);

/// Drives the real main window by keys and clicks, with settings and projects in a scratch folder.
class Window : public testing::Test {
protected:
    Window();

    void restart();
    void open(const QString& location);
    Workspace& workspace() { return *window->workspace(); }
    QString stored(const QString& place);

    template <typename T>
    T* find(const QString& name, const QObject* parent = nullptr) {
        T* found = nullptr;
        const auto isThere = [&] {
            // A form that is being replaced lingers, hidden, until the event loop removes it.
            for (T* candidate : (parent ? parent : window.get())->findChildren<T*>(name)) {
                if (const auto* widget = qobject_cast<QWidget*>(candidate); !widget || widget->isVisible())
                    found = candidate;
            }
            return found != nullptr;
        };
        if (!eventually(isThere))
            throw std::runtime_error("the window has no " + name.toStdString());
        return found;
    }

    static bool eventually(const std::function<bool()>& condition);
    /// Waits until nothing is being worked out.
    void settle();
    /// They come after that.
    void awaitFindings();
    void trigger(const QString& action);
    /// Types into whatever has the focus.
    static void type(const QString& text);
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void select(const QString& place);
    void typeIntoCell(const QString& place, const QString& text);
    /// Runs `script` inside the dialog that `opener` shows, which must have no screen faults.
    void inDialog(const std::function<void()>& opener, const std::function<void(QDialog&)>& script);
    void showBench(const QString& title);
    /// Brings up each of the tabs that are on offer, and calls `visit` with its index.
    void visitTabs(const QString& name, const std::function<void(int)>& visit, int skippedAtEnd = 0);
    /// With STEELYARD_PICTURES set to a folder, it leaves a picture for the manual there, by default of the whole
    /// window.
    void picture(const QString& name, QWidget* shown = nullptr);
    QTableView* grid();
    QStringList column(int index);
    /// The points that Qt Charts holds for each line or area of a chart.
    QList<QList<QPointF>> drawn(const QString& chart);

    Scratch scratch;
    std::unique_ptr<MainWindow> window;
};

} // namespace steelyard::test
