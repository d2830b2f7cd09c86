// The real main window. Each benchmark runs once and reports its figures as counters, in milliseconds.
#include "app/window/main_window.h"
#include "model/project/builtin_ids.h"
#include "model/store/location.h"
#include "views/charts/chart_card.h"

#include <benchmark/benchmark.h>

#include <QApplication>
#include <QDropEvent>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QSlider>
#include <QTableWidget>
#include <QTemporaryDir>

namespace steelyard {
namespace {

double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double percentile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(std::ceil(share * static_cast<double>(values.size()))) - 1);
}

class TimedWindow {
public:
    TimedWindow() {
        window.resize(1366, 740);
        window.show();
        m_pulse.start(1);
    }

    void runUntil(const std::function<bool()>& isDone) {
        QElapsedTimer waited;
        waited.start();
        while (!isDone() && waited.elapsed() < 20'000)
            longestStall = std::max(
                longestStall, millisecondsOf([] { QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents); }));
    }
    static void paint() {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
    }
    void settle() {
        int quietRounds = 0;
        runUntil([&] { return (quietRounds = window.workspace()->background().isBusy() ? 0 : quietRounds + 1) > 20; });
    }

    MainWindow window;
    double longestStall = 0;

private:
    QTimer m_pulse;
};

/// Drags each pinned slider, and times each move until a chart that is in sight shows it and is painted.
void edits(benchmark::State& state, const char* sample) {
    while (state.KeepRunning()) {
        TimedWindow timed;
        timed.window.open(sampleLocation(sample));
        timed.settle();
        timed.longestStall = 0;
        bool isRedrawn = false;
        for (ChartCard* card : timed.window.findChildren<ChartCard*>())
            QObject::connect(card, &ChartCard::redrawn, card, [card, &isRedrawn] {
                isRedrawn = isRedrawn || (card->isCurrent() && !card->visibleRegion().isEmpty());
            });
        std::vector<double> delays;
        const auto sliders = timed.window.findChildren<QSlider*>(QRegularExpression("^slider "));
        for (QSlider* slider : sliders) {
            const int start = slider->value();
            slider->setSliderDown(true);
            // Some move only a table, or a chart further down.
            isRedrawn = false;
            slider->setSliderPosition((start + 1) % (slider->maximum() + 1));
            timed.settle();
            const qsizetype moves = isRedrawn ? 60 / sliders.size() : 0;
            for (int move = 0; move < moves; ++move) {
                isRedrawn = false;
                delays.push_back(millisecondsOf([&] {
                    slider->setSliderPosition((slider->value() + 1) % (slider->maximum() + 1));
                    timed.runUntil([&] { return isRedrawn; });
                    TimedWindow::paint();
                }));
                if (!isRedrawn) {
                    state.SkipWithError(qPrintable("no chart follows the " + slider->objectName()));
                    break;
                }
            }
            slider->setSliderPosition(start);
            slider->setSliderDown(false);
            timed.settle();
        }
        if (delays.empty()) {
            state.SkipWithError("no chart in sight follows a slider");
            break;
        }
        state.counters["median"] = percentile(delays, 0.5);
        state.counters["p95"] = percentile(delays, 0.95);
        state.counters["stall"] = timed.longestStall;
        timed.window.close();
    }
}

/// The project is the one that report.py has made.
void largeTable(benchmark::State& state) {
    while (state.KeepRunning()) {
        TimedWindow timed;
        const auto timeOf = [&timed](const std::function<void()>& work) {
            const double time = millisecondsOf([&] {
                work();
                TimedWindow::paint();
            });
            timed.settle();
            return time;
        };
        state.counters["open"] = timeOf([&] { timed.window.open(qEnvironmentVariable("STEELYARD_BENCH_PROJECT")); });
        Workspace& workspace = *timed.window.workspace();
        const Path cell{tables::items, RecordId("item7"), FieldId("price")};
        timeOf([&] { emit workspace.revealRequested(cell); });
        auto* grid = timed.window.findChild<QTableView*>("grid");
        // Only the cells in sight are worked out, and the computed column is the last.
        timeOf([&] { grid->scrollTo(grid->model()->index(0, grid->model()->columnCount() - 1)); });
        std::vector<double> editTimes;
        for (int price = 1; price <= 5; ++price)
            editTimes.push_back(timeOf([&] { workspace.setValue(cell, price); }));
        state.counters["edit"] = percentile(editTimes, 0.5);

        // As a click on the title does it. QTableView::sortByColumn() sorts twice.
        double slowest = 0;
        for (int column = 0; column < grid->model()->columnCount(); ++column) {
            if (QStringList{"name", "price", "worth"}.contains(
                    grid->model()->headerData(column, Qt::Horizontal).toString().toLower()))
                slowest = std::max(
                    slowest, timeOf([&] { grid->horizontalHeader()->setSortIndicator(column, Qt::DescendingOrder); }));
        }
        state.counters["sort"] = slowest;
        auto* filter = timed.window.findChild<QLineEdit*>("filter");
        slowest = 0;
        for (const char* text : {"blade 77", "worth > 900"}) {
            const int rows = grid->model()->rowCount();
            slowest = std::max(slowest, timeOf([&] {
                                   filter->setText(text);
                                   emit filter->returnPressed();
                                   timed.runUntil([&] { return grid->model()->rowCount() != rows; });
                               }));
        }
        state.counters["filter"] = slowest;
        timed.window.close();
    }
}

/// Drops the folder that report.py has made, and times it until the window shows the fights, and then their first
/// result.
void droppedGame(benchmark::State& state) {
    while (state.KeepRunning()) {
        TimedWindow timed;
        QMimeData mime;
        mime.setUrls({QUrl::fromLocalFile(qEnvironmentVariable("STEELYARD_BENCH_PROJECT"))});
        QDragEnterEvent entering({}, Qt::CopyAction, &mime, Qt::LeftButton, {});
        QDropEvent dropping({}, Qt::CopyAction, &mime, Qt::LeftButton, {});
        const QTableWidget* fights = nullptr;
        const double opening = millisecondsOf([&] {
            QCoreApplication::sendEvent(&timed.window, &entering);
            QCoreApplication::sendEvent(&timed.window, &dropping);
            timed.runUntil([&] { return timed.window.workspace() != nullptr; });
            emit timed.window.workspace()->revealRequested({tables::fights});
            timed.runUntil([&] {
                return (fights = timed.window.findChild<QTableWidget*>("difficulty")) && fights->rowCount() > 0;
            });
            TimedWindow::paint();
        });
        if (!fights || fights->rowCount() == 0) {
            state.SkipWithError("the game did not open");
            break;
        }
        state.counters["open"] = opening;
        state.counters["first"] =
            opening + millisecondsOf([&] { timed.runUntil([&] { return fights->item(0, 1)->text() != u"…"; }); });
        timed.window.close();
    }
}

/// The starter with 2,000 items and 500 characters, in 50 more fights. One price in a hundred has a slip in it.
Snapshot crowdedGame() {
    const Snapshot starter = *readProject(sampleLocation("starter"));
    ChangeSet records;
    const auto add = [&records](const TableId& table, const QString& id, const Data::Map& fields) {
        records.push_back({table, nullptr, makeRecord(RecordId(id), 1000 + std::ssize(records), fields)});
    };
    for (int n = 0; n < 2000; ++n) {
        const int grade = n / 2 % 40;
        const int price = (20 + grade * grade * 5 + n % 4) * (n % 100 == 50 ? 10 : 1);
        const Data armor = Data::List{Data::Map{{"stat", "armor"}, {"amount", 0.2 * grade}}};
        add(tables::items, "item" + QString::number(n),
            {{"kind", n % 2 == 0 ? "weapon" : "armor"},
             {"price", price},
             {"weight", 1 + n % 9},
             n % 2 == 0 ? std::pair<QString, Data>("damage", QString("1d8 + %1").arg(grade))
                        : std::pair<QString, Data>("modifiers", armor)});
    }
    for (int n = 0; n < 500; ++n) {
        const QString id = "foe" + QString::number(n);
        add(tables::characters, id, {{"based_on", "brigand"}, {"stats", Data::Map{{"health", 30 + n % 60}}}});
        if (n % 10 == 0)
            add(tables::fights, id,
                {{"sides",
                  Data::List{Data::Map{{"members", Data::List{"hero"}}}, Data::Map{{"members", Data::List{id}}}}}});
    }
    return starter.with(records);
}

/// From opening the project until the overview lists a finding, until it has them all, and the same after an edit.
void findings(benchmark::State& state) {
    const QTemporaryDir folder;
    if (!createProject(folder.filePath("game.steelyard"), crowdedGame()))
        state.SkipWithError("the project could not be made");
    while (state.KeepRunning()) {
        TimedWindow timed;
        const auto finish = [&timed] {
            while (timed.window.workspace()->findings().isSearching())
                timed.runUntil([&timed] { return !timed.window.workspace()->findings().isSearching(); });
        };
        state.counters["first"] = millisecondsOf([&] {
            timed.window.open(folder.filePath("game.steelyard"));
            timed.runUntil([&] { return timed.window.findChild<QListWidget*>("findings")->count() > 0; });
            TimedWindow::paint();
        });
        state.counters["all"] = state.counters["first"] + millisecondsOf(finish);
        state.counters["found"] = static_cast<double>(timed.window.workspace()->findings().found().findings.size());
        timed.window.workspace()->setValue({tables::items, RecordId("item7"), FieldId("price")}, 9000);
        state.counters["again"] = millisecondsOf(finish);
        timed.window.close();
    }
}

BENCHMARK_CAPTURE(edits, starter, "starter")->Iterations(1);
BENCHMARK_CAPTURE(edits, elitemobs, "elitemobs")->Iterations(1);
BENCHMARK_CAPTURE(edits, spice, "spice")->Iterations(1);
BENCHMARK_CAPTURE(edits, shooter, "shooter")->Iterations(1);
BENCHMARK_CAPTURE(edits, creatures, "creatures")->Iterations(1);
BENCHMARK_CAPTURE(edits, fenlight, "fenlight")->Iterations(1);
BENCHMARK_CAPTURE(edits, idle, "idle")->Iterations(1);
BENCHMARK(largeTable)->Iterations(1);
BENCHMARK(findings)->Iterations(1);
BENCHMARK(droppedGame)->Iterations(1);

} // namespace
} // namespace steelyard
