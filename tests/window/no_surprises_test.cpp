// What a new user does must not store or show something else than was meant.
#include "model/charts/chart_data.h"
#include "model/store/location.h"
#include "tests/window/window_fixture.h"
#include "views/editors/value_editor.h"
#include "views/kit/record_combo.h"

#include "model/charts/chart_list.h"
#include <QApplication>
#include <QContextMenuEvent>
#include <QDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTableView>
#include <QTest>
#include <QTimer>

namespace steelyard::test {
namespace {

/// To the open list, if there is one, as the keyboard's keys go.
void typeSlowly(const QString& text) {
    for (const QChar key : text) {
        QWidget* popup = QApplication::activePopupWidget();
        QTest::keyClicks(popup ? popup->findChild<QAbstractItemView*>() : QApplication::focusWidget(), key);
        QTest::qWait(2 * QApplication::keyboardInputInterval());
    }
}

QAction* actionCalled(const QMenu& menu, const QString& text) {
    const QList<QAction*> actions = menu.actions();
    return actions.at(std::ranges::find(actions, text, &QAction::text) - actions.begin());
}

TEST_F(Window, TypingANameIntoLinkCellsStoresThatRecordOnEnter) {
    QApplication::setKeyboardInputInterval(5);
    must(createProject(
        scratch / "game",
        project(
            R"({"items": {"x": {}, "y": {}, "aa": {"name": "Amulet"}, "tt": {"name": "Attack up"}, "at": {"name": "Attack"}}})")));
    open(scratch / "game");
    select("items.x.based_on");
    grid()->selectionModel()->select(grid()->currentIndex().siblingAtRow(1), QItemSelectionModel::Select);
    typeSlowly("Attackk");
    const auto enter = [] {
        QTest::keyClick(QApplication::activePopupWidget()->findChild<QAbstractItemView*>(), Qt::Key_Return);
    };
    enter();
    EXPECT_EQ(must(workspace().document().history()).size(), 0U);
    QTest::keyClick(QApplication::activePopupWidget()->findChild<QAbstractItemView*>(), Qt::Key_Backspace);
    enter();
    settle();
    EXPECT_EQ(stored("items.x.based_on") + stored("items.y.based_on"), "atat");
    EXPECT_EQ(must(workspace().document().history()).size(), 1U);
}

TEST_F(Window, HiddenColumnsBelongToTheirProject) {
    for (const char* name : {"first", "second"})
        must(createProject(scratch / name, sample("starter")));
    const auto isNameHiddenIn = [this](const char* name) {
        open(scratch / name);
        select("items.maul");
        return grid()->isColumnHidden(1);
    };
    EXPECT_FALSE(isNameHiddenIn("first"));
    QTimer::singleShot(0, [] {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        actionCalled(*menu, "Hide this column")->trigger();
        menu->close();
    });
    emit grid() -> horizontalHeader()->customContextMenuRequested({grid()->columnViewportPosition(1) + 5, 5});
    EXPECT_FALSE(isNameHiddenIn("second"));
    EXPECT_TRUE(isNameHiddenIn("first"));
}

TEST_F(Window, ARightClickPinsAStatThatComesFromTheClass) {
    must(createProject(
        scratch / "game",
        project(
            R"({"stats": {"speed": {}}, "classes": {"scout": {"stats": {"speed": 40}}}, "characters": {"a": {"class": "scout"}}})")));
    open(scratch / "game");
    select("characters.a");
    QContextMenuEvent click(QContextMenuEvent::Mouse, {5, 5}, {5, 5});
    QCoreApplication::sendEvent(find<ValueEditor>("characters.a.stats.speed")->findChild<QPlainTextEdit*>()->viewport(),
                                &click);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    ASSERT_NE(menu, nullptr);
    EXPECT_TRUE(actionCalled(*menu, "Tune…")->isEnabled());
    actionCalled(*menu, "Pin as a slider")->trigger();
    menu->close();
    settle();
    EXPECT_EQ(stored("sliders.characters_a_stats_speed.max"), "80");
    EXPECT_TRUE(find<QSlider>("slider characters_a_stats_speed")->isEnabled());
}

TEST_F(Window, ANewHeatMapHasEveryCharacter) {
    Snapshot game = sample("starter");
    for (int number = 1; number <= 18; ++number)
        game = project(QString(R"({"characters": {"m%1": {"harmless": true, "stats": {"health": 1}}}})").arg(number),
                       game);
    must(createProject(scratch / "game", game));
    open(scratch / "game");
    inDialog([this] { trigger("chart"); },
             [this](QDialog& dialog) {
                 auto* recipes = find<QComboBox>("recipe", &dialog);
                 recipes->setCurrentText("A heat map of matchups");
                 press(Qt::Key_Return);
             });
    Evaluator evaluator(std::make_shared<SimulationCache>(), {.runs = 1});
    const ChartData chart =
        must(computeChart(evaluator, workspace().snapshot(), RecordId("characters_against_characters")));
    EXPECT_EQ(chart.series.size(), game.table(TableId("characters"))->records().size());
}

TEST_F(Window, AReplaySaysHowManyFightersItsTimelineHas) {
    must(createProject(scratch / "game", with(sample("starter"), {"fights.duel.sides[2].members=" +
                                                                  QStringList(13, "brigand").join(u',')})));
    open(scratch / "game");
    select("fights.duel");
    showBench("Replay");
    const auto saysSo = [](const QLabel* label) { return label->text().contains("the first 12 of 14 fighters"); };
    EXPECT_TRUE(std::ranges::any_of(window->findChildren<QLabel*>(), saysSo));
}

TEST_F(Window, AGoalOnARateThatIsNoShareIsStoredAsTyped) {
    must(createProject(
        scratch / "game",
        project(
            R"({"@tables": {"items": {"fields": [{"id": "fire_rate", "type": "number"}]}}, "items": {"gun": {"fire_rate": 4}}})")));
    open(scratch / "game");
    inDialog([this] { emit workspace().goalRequested(path("items.gun.fire_rate")); },
             [this](QDialog& dialog) {
                 find<QLineEdit>("min", &dialog)->setText("5");
                 find<QLineEdit>("name", &dialog)->setText("quick");
                 press(Qt::Key_Return);
             });
    EXPECT_EQ(stored("goals.quick.min") + stored("goals.quick.percent"), "5");
}

} // namespace
} // namespace steelyard::test
