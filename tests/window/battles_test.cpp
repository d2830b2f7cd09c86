#include "model/store/location.h"
#include "tests/window/window_fixture.h"
#include "views/kit/record_combo.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTableWidget>
#include <QToolButton>

namespace steelyard::test {
namespace {

TEST_F(Window, TheTypeMatrixTakesTypingAndAPastedChart) {
    open("sample:creatures");
    select("damage_types.plain");
    showBench("Type matrix");
    auto* matrix = find<QTableWidget>("matrix");
    matrix->setCurrentCell(0, 1);
    matrix->setFocus();
    type("0,25");
    press(Qt::Key_Return);
    settle();
    EXPECT_EQ(stored("damage_types.plain.against.flame"), "0.25");

    QApplication::clipboard()->setText("\tFlame\tGhost\r\nPlain\t1\t0\r\nGhost\t½\t2\r\n");
    find<QToolButton>("pasteMatrix")->click();
    settle();
    EXPECT_EQ(json(stored("damage_types.plain.against")), json(R"({"stone": 0.5, "ghost": 0})"));
    EXPECT_EQ(json(stored("damage_types.ghost.against")), json(R"({"flame": 0.5, "ghost": 2})"));
    EXPECT_EQ(matrix->rowCount(), 9);
}

TEST_F(Window, ValuesPastedIntoTheGrowthTableGiveTheStatAtEachLevel) {
    open("sample:creatures");
    select("characters.cindrel");
    showBench("Growth");
    choose(find<RecordCombo>("grownStat"), "speed");
    auto* levels = find<QTableWidget>("growth");
    levels->setCurrentCell(48, 1);
    levels->setFocus();
    QApplication::clipboard()->setText("200\r\n210\r\n");
    press(Qt::Key_V, Qt::ControlModifier);
    settle();
    EXPECT_EQ(number("characters.cindrel.sheet.speed", workspace().snapshot()), 210);
    EXPECT_EQ(levels->item(48, 1)->text(), "200");
}

TEST_F(Window, AnAttackRuleIsProposedGivenToAbilitiesAndChanged) {
    must(createProject(scratch / "game", project(R"({
        "stats": {"hp": {"kind": "vital", "base": 100}, "attack": {"base": 10}, "defence": {"base": 5}},
        "abilities": {"hit": {}},
        "characters": {"a": {"abilities": ["hit"]}, "b": {"harmless": true}},
        "fights": {"f": {"sides": [{"members": ["a"]}, {"members": ["b"]}], "time_limit": 1}}})")));
    open(scratch / "game");
    select("abilities.hit");
    showBench("Attack rule");
    find<QPushButton>("giveRule")->click();
    settle();
    const auto dealt = [this] { return number("fights.f.damage_dealt", workspace().snapshot()); };
    EXPECT_EQ(dealt(), 10 * 4 - 5 * 2);
    auto* times = find<QLineEdit>("part attack_times");
    times->setFocus();
    times->selectAll();
    type("2,5");
    press(Qt::Key_Return);
    settle();
    EXPECT_EQ(dealt(), 10 * 2.5 - 5 * 2);
}

TEST_F(Window, ATierListSortsAndFollowsAnEdit) {
    open("sample:creatures");
    select("tier_lists.creatures");
    showBench("Ranking");
    settle();
    auto* ranks = find<QTableWidget>("ranks");
    ASSERT_EQ(ranks->rowCount(), 12);
    EXPECT_EQ(ranks->item(0, 1)->text(), "Stormowl");
    ranks->sortByColumn(2, Qt::AscendingOrder);
    EXPECT_EQ(ranks->item(11, 1)->text(), "Stormowl");

    typeIntoCell("characters.stormowl.stats.health", "-50");
    select("tier_lists.creatures");
    settle();
    EXPECT_EQ(find<QTableWidget>("ranks")->item(0, 1)->text(), "Stormowl");
}

TEST_F(Window, ARareSettingOfARecordIsOfferedUnderItsForm) {
    open("sample:creatures");
    select("abilities.bump");
    find<QToolButton>("more abilities.bump")->click();
    auto* menu = find<QMenu>({});
    const QList<QAction*> offered = menu->actions();
    const auto repeats = std::ranges::find(offered, "Times on each", &QAction::text);
    ASSERT_NE(repeats, offered.end());
    (*repeats)->trigger();
    menu->close();
    activate(*window);
    find<QWidget>("abilities.bump.repeats")->setFocus();
    type("2");
    press(Qt::Key_Return);
    EXPECT_EQ(stored("abilities.bump.repeats"), "2");
}

TEST_F(Window, NewProjectOffersCreatures) {
    inDialog([this] { trigger("new"); },
             [this](QDialog& dialog) {
                 auto* clock = find<RecordCombo>("clock", &dialog);
                 choose(find<RecordCombo>("game", &dialog), "creatures");
                 EXPECT_FALSE(clock->isVisible());
                 press(Qt::Key_Return);
             });
    ASSERT_TRUE(eventually([this] { return window->workspace() != nullptr; }));
    settle();
    EXPECT_TRUE(find<QWidget>("overview"));
    EXPECT_EQ(stored("fights.duel.order_stat"), "speed");
    EXPECT_TRUE(workspace().problems().empty());
}

} // namespace
} // namespace steelyard::test
