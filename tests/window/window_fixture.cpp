#include "tests/window/window_fixture.h"

#include "model/project/value_text.h"
#include "model/store/location.h"
#include "tests/support/patience.h"
#include "tests/window/screen_faults.h"
#include "views/charts/chart_card.h"
#include "views/kit/record_combo.h"
#include "views/kit/record_look.h"
#include "views/plots/chart_plot.h"

#include <QAction>
#include <QApplication>
#include <QAreaSeries>
#include <QDialog>
#include <QLabel>
#include <QLineSeries>
#include <QMimeData>
#include <QSettings>
#include <QStatusBar>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>

namespace steelyard::test {

namespace {

QWidget* focused() {
    if (!QApplication::focusWidget())
        throw std::runtime_error("nothing has the focus");
    return QApplication::focusWidget();
}

void clickTab(QTabWidget& tabs, int tab) {
    QTest::mouseClick(tabs.tabBar(), Qt::LeftButton, {}, tabs.tabBar()->tabRect(tab).center());
}

} // namespace

void activate(QWidget& top) {
    EXPECT_TRUE(QTest::qWaitFor(
        [&top] {
            top.activateWindow();
            QCoreApplication::processEvents();
            return QApplication::activeWindow() == &top;
        },
        20'000));
}

Window::Window() {
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, scratch / "settings");
    QSettings().setValue("projectsFolder", scratch / "projects");
    QSettings().setValue("layout/grid/items", true);
    QSettings().setValue("tourSeen", true);
    rememberLanguage(Language::English);
    restart();
}

void Window::restart() {
    if (window)
        window->close();
    window.reset();
    window = std::make_unique<MainWindow>();
    window->resize(1366, 740);
    window->show();
    activate(*window);
}

void Window::open(const QString& location) {
    if (!window->open(location))
        throw std::runtime_error("cannot open " + location.toStdString());
    settle();
}

QString Window::stored(const QString& place) {
    return valueText(must(readProject(workspace().document().location())).value(path(place)));
}

bool Window::eventually(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, patienceMs);
}

void Window::settle() {
    // A queued request can start a timer, which starts work, whose result queues more.
    for (int quietRounds = 0; quietRounds < 4; ++quietRounds) {
        QTest::qWait(1);
        EXPECT_TRUE(eventually([this] { return !workspace().background().isBusy(); }));
    }
}

void Window::awaitFindings() {
    settle();
    EXPECT_TRUE(eventually([this] { return !workspace().findings().isSearching(); }));
}

void Window::trigger(const QString& action) {
    find<QAction>(action)->trigger();
    QCoreApplication::processEvents();
    QTest::qWait(1);
}

void Window::type(const QString& text) {
    for (const QChar key : text)
        QTest::keyClicks(focused(), key);
}

void Window::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QWidget* popup = QApplication::activePopupWidget();
    QTest::keyClick(popup ? popup : focused(), key, modifiers);
    QTest::qWait(1);
}

void Window::select(const QString& place) {
    emit workspace().revealRequested(path(place));
    settle();
}

void Window::typeIntoCell(const QString& place, const QString& text) {
    select(place);
    type(text);
    press(Qt::Key_Return);
    settle();
}

void Window::inDialog(const std::function<void()>& opener, const std::function<void(QDialog&)>& script) {
    bool ran = false;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        const QPointer dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog)
            return;
        watch.stop();
        activate(*dialog);
        EXPECT_EQ(screenFaults(*dialog).join(u'\n').toStdString(), "");
        script(*dialog);
        if (dialog && dialog->isVisible())
            dialog->reject();
        ran = true;
    });
    watch.start(5);
    opener();
    EXPECT_TRUE(eventually([&ran] { return ran; }));
    activate(*window);
}

void Window::showBench(const QString& title) {
    auto* tabs = find<QTabWidget>("benches");
    for (int index = 0; index < tabs->count(); ++index) {
        if (tabs->isTabVisible(index) && tabs->tabText(index) == title)
            clickTab(*tabs, index);
    }
    EXPECT_EQ(tabs->tabText(tabs->currentIndex()), title);
    settle();
}

void Window::visitTabs(const QString& name, const std::function<void(int)>& visit, int skippedAtEnd) {
    auto* tabs = find<QTabWidget>(name);
    for (int tab = 0; tab < tabs->count() - skippedAtEnd; ++tab) {
        if (tabs->isTabVisible(tab)) {
            clickTab(*tabs, tab);
            visit(tab);
        }
    }
}

void Window::picture(const QString& name, QWidget* shown) {
    const QString folder = qEnvironmentVariable("STEELYARD_PICTURES");
    if (folder.isEmpty())
        return;
    // A scratch folder's path is of no use to a reader.
    window->statusBar()->clearMessage();
    QTest::qWait(400);
    if (window->workspace())
        awaitFindings();
    QTest::qWait(100);
    for (QLabel* label : (shown ? shown : window.get())->findChildren<QLabel*>()) {
        if (label->text().contains(scratch / ""))
            label->setText(
                label->text().replace(scratch / "projects", "Steelyard").replace(scratch / "", "Documents/"));
    }
    const QString file = folder + (chosenLanguage() == Language::Russian ? "/ru/" : "/") + "images/" + name + ".png";
    EXPECT_TRUE((shown ? shown : window.get())->grab().save(file));
}

QTableView* Window::grid() {
    return find<QTableView>("grid");
}

QStringList Window::column(int index) {
    QStringList cells;
    for (int row = 0; row < grid()->model()->rowCount(); ++row)
        cells << grid()->model()->index(row, index).data().toString();
    return cells;
}

QList<QList<QPointF>> Window::drawn(const QString& chart) {
    QList<QList<QPointF>> lines;
    for (QAbstractSeries* series : window->findChild<ChartCard*>(chart)->findChild<ChartPlot*>()->chart()->series()) {
        const auto* area = qobject_cast<QAreaSeries*>(series);
        if (const auto* line = area ? area->upperSeries() : qobject_cast<QLineSeries*>(series))
            lines << line->points();
    }
    return lines;
}

void dropOn(QWidget* target, const QPoint& position, const QMimeData* mime) {
    QDragEnterEvent enter(position, Qt::CopyAction, mime, Qt::LeftButton, {});
    QDropEvent drop(position, Qt::CopyAction, mime, Qt::LeftButton, {});
    QCoreApplication::sendEvent(target, &enter);
    QCoreApplication::sendEvent(target, &drop);
    QTest::qWait(1);
}

void dropRecord(QAbstractItemView* view, const QString& record, int row) {
    const std::unique_ptr<QMimeData> mime(recordMime(path(record)));
    dropOn(view->viewport(), view->visualRect(view->model()->index(row, 0)).center(), mime.get());
}

void choose(RecordCombo* combo, const QString& id) {
    combo->setCurrentId(id);
    emit combo->activated(combo->currentIndex());
    QTest::qWait(1);
}

} // namespace steelyard::test
