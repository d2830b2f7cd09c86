#include "tests/support/projects.h"

#include "tests/window/window_fixture.h"
#include "views/charts/chart_card.h"
#include "views/editors/value_editor.h"
#include "views/kit/record_combo.h"
#include "views/plots/chart_plot.h"

#include "model/fights/study/fight_study.h"
#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QSpinBox>
#include <QTableWidget>
#include <QTreeWidget>

namespace steelyard::test {
namespace {

TEST_F(Window, AFightIsSetUpBesideItsResultsWhichFollow) {
    open("sample:starter");
    select("fights.duel");
    const auto pickFrom = [this](const QString& button, const QString& entry) {
        find<QAbstractButton>(button)->click();
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        const QList<QAction*> entries = menu->actions();
        menu->setActiveAction(entries.at(std::ranges::find(entries, entry, &QAction::text) - entries.begin()));
        press(Qt::Key_Return);
        settle();
        activate(*window);
    };
    EXPECT_FALSE(window->findChild<QTableView*>("grid")->isVisible());
    pickFrom("add fights.duel.sides[1].members", "Scout");
    pickFrom("chip fights.duel.sides[1].members[2]", "Move earlier");
    EXPECT_EQ(stored("fights.duel.sides[1].members"), R"(["scout","hero"])");
    inDialog([&] { pickFrom("chip fights.duel.sides[2].members[1]", "How many…"); },
             [](QDialog&) {
                 type("3");
                 press(Qt::Key_Return);
             });
    EXPECT_EQ(stored("fights.duel.sides[2].members"), R"(["brigand","brigand","brigand"])");
    EXPECT_EQ(find<QAbstractButton>("chip fights.duel.sides[2].members[1]")->text(), "Brigand ×3");
    trigger("undo");
    showBench("Tactics");
    choose(find<ValueEditor>("characters.scout.priorities[2].target")->findChild<RecordCombo*>(), "random_enemy");
    EXPECT_EQ(stored("characters.scout.priorities[2].target"), "random_enemy");
    pickFrom("chip fights.duel.sides[1].members[1]", "Remove");
    EXPECT_EQ(stored("fights.duel.sides[1].members"), R"(["hero"])");

    ASSERT_TRUE(workspace().setValue(path("formulas.attack.text"), "damage = 12"));
    showBench("Results");
    const auto winRate = [this] { return find<QWidget>("tiles")->findChild<QLabel*>("value")->text(); };
    EXPECT_EQ(winRate(), "100.0%");
    EXPECT_EQ(find<QTableWidget>("figures")->item(0, 0)->text(), "20.0%");
    choose(find<RecordCombo>("picker"), "hideout");
    settle();
    EXPECT_EQ(workspace().selection().recordPath(), path("fights.hideout"));
    // The chief's 70 health takes a blow more than the hero's 60.
    EXPECT_EQ(winRate(), "0.0%");
}

TEST_F(Window, ATriggerIsBuiltFromDropDowns) {
    open("sample:starter");
    select("items.longsword");
    find<QAbstractButton>("add items.longsword.triggers")->click();
    const QString trigger = "items.longsword.triggers[1]";
    const auto combo = [&](const QString& place) {
        return find<ValueEditor>(trigger + place)->findChild<RecordCombo*>();
    };
    choose(combo(".condition"), "strike.crit");
    choose(combo(".effects[1].do"), "apply");
    choose(combo(".effects[1].status"), "poisoned");
    find<QAbstractButton>("more " + trigger)->click();
    press(Qt::Key_Down);
    press(Qt::Key_Return);
    find<ValueEditor>(trigger + ".chance")->setFocus();
    ASSERT_TRUE(eventually([] { return QApplication::focusWidget() != nullptr; }));
    type("25%");
    press(Qt::Key_Return);
    EXPECT_EQ(
        json(stored(trigger)),
        json(
            R"({"when": "hit", "condition": "strike.crit", "chance": 0.25, "effects": [{"do": "apply", "status": "poisoned"}]})"));
}

TEST_F(Window, AReplayShowsTheRunThatIsAskedFor) {
    open("sample:starter");
    select("fights.duel");
    showBench("Replay");
    find<QSpinBox>("run")->setValue(3);
    settle();
    const FightLog log = must(replayRun(Evaluator(), workspace().snapshot(), RecordId("duel"), 2));
    auto* lines = find<QTreeView>("log");
    ASSERT_EQ(lines->model()->rowCount(), std::ssize(log.events));
    EXPECT_EQ(lines->model()->index(1, 1).data().toString().trimmed(), log.events[1].text);
    auto* timeline = find<QWidget>("timeline");
    QTest::mouseClick(timeline, Qt::LeftButton, {}, {timeline->width() - 2, 10});
    EXPECT_EQ(lines->currentIndex().row(), lines->model()->rowCount() - 1);
    find<QAbstractButton>("run 0")->click();
    settle();
    // The shortest of the sampled runs, which is longer than the rarest that the exact odds know of.
    const int rounds = find<QLabel>("conclusion")->text().section("in round ", 1).section(u'.', 0, 0).toInt();
    const auto duel = must(Evaluator().run<FightStudy>(workspace().snapshot(), RecordId("duel")));
    EXPECT_GE(rounds, duel->durationQuantile(0));
    EXPECT_LE(rounds, duel->durationQuantile(0.02));
}

TEST_F(Window, AHeatMapsCellOpensItsFightWhichCanBeKept) {
    open("sample:starter");
    select("charts.weapon_matchups");
    auto* plot = find<ChartCard>("weapon_matchups")->findChild<ChartPlot*>();
    inDialog([plot] { QTest::mouseClick(plot->viewport(), Qt::LeftButton, {}, {plot->width() - 12, 34}); },
             [this](QDialog& dialog) {
                 EXPECT_EQ(dialog.windowTitle(), "Dagger against Maul");
                 find<QAbstractButton>("keep", &dialog)->click();
             });
    settle();
    EXPECT_EQ(stored("containers." +
                     stored("characters." + stored("fights.dagger_against_maul.sides[1].members[1]") +
                            ".equipment.main_hand") +
                     ".item"),
              "dagger");
    EXPECT_EQ(stored("characters.hero.equipment.main_hand"), "hero_longsword");
    EXPECT_EQ(problems(workspace().snapshot()), "");
}

TEST_F(Window, AnItemStandsBesideItsPeersAgainstAChosenOpponent) {
    open("sample:starter");
    ASSERT_TRUE(workspace().setValue(path("formulas.attack.text"), "damage = mean(default(weapon.damage, 0))"));
    select("items.maul");
    showBench("Peers");
    auto* peers = find<QTableWidget>("peers");
    const auto roundsWithMaul = [peers] {
        return peers->item(peers->findItems("Maul", Qt::MatchExactly).at(0)->row(), 2)->text();
    };
    EXPECT_EQ(roundsWithMaul(), "9");
    choose(find<RecordCombo>("opponent"), "chief");
    settle();
    EXPECT_EQ(roundsWithMaul(), "10");
}

TEST_F(Window, ACurvesPointIsTypedOrDraggedAndMakesAWall) {
    open("sample:starter");
    select("tracks.level");
    auto* table = find<QTableWidget>("points");
    table->item(5, 1)->setText("30000");
    EXPECT_EQ(stored("tracks.level.xp[6]"), "30000");
    settle();
    auto* plot = find<ChartPlot>("curve");
    const auto at = [plot](double xp) { return plot->chart()->mapToPosition({3, xp}).toPoint(); };
    QTest::mousePress(plot->viewport(), Qt::LeftButton, {}, at(900));
    QTest::mouseMove(plot->viewport(), at(15'000));
    QTest::mouseRelease(plot->viewport(), Qt::LeftButton, {}, at(15'000));
    EXPECT_NEAR(stored("tracks.level.xp[3]").toDouble(), 15'000, 300);
    settle();
    table->setFocus();
    press(Qt::Key_Delete);
    EXPECT_EQ(stored("tracks.level.xp"), R"({"6":30000})");

    select("journeys.road_to_ten");
    showBench("Progress");
    EXPECT_TRUE(mentions(find<QListWidget>("walls")->item(0)->text(), "the XP needed goes 2500 → 30000"));
}

TEST_F(Window, TheKillCalculatorFollowsItsInputsAndStoresNothing) {
    open("sample:starter");
    select("journeys.road_to_ten");
    showBench("One kill");
    const Snapshot before = workspace().snapshot();
    find<QSpinBox>("level level")->setValue(4);
    settle();
    EXPECT_EQ(find<QTreeWidget>("awards")->topLevelItem(0)->text(1), "100");
    QTest::keyClicks(find<QLineEdit>("value xp"), "7 * 6");
    settle();
    EXPECT_EQ(find<QTreeWidget>("awards")->topLevelItem(0)->text(1), "42");
    EXPECT_TRUE(sameContent(workspace().snapshot(), before));
}

} // namespace
} // namespace steelyard::test
