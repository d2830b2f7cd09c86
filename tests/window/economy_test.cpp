// Ladders, recipes, areas, random gear and economies, built as a designer would.
#include "tests/window/window_fixture.h"

#include "views/kit/record_combo.h"
#include "views/kit/record_look.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPushButton>
#include <QTableWidget>
#include <QToolButton>
#include <QTreeWidget>

namespace steelyard::test {
namespace {

void typeIntoList(QTableWidget* table, int row, int column, const QString& text) {
    table->setCurrentCell(row, column);
    table->editItem(table->currentItem());
    auto* line = table->viewport()->findChildren<QLineEdit*>().back();
    QTest::keyClicks(line, text);
    QTest::keyClick(line, Qt::Key_Return);
    QApplication::processEvents();
}

TEST_F(Window, ALadderIsTypedOrPastedAndItsOddsFollow) {
    open("sample:starter");
    select("upgrades.whetted_edge");
    showBench("Ladder");
    auto* ladder = find<QTableWidget>("ladder");
    for (int level = 0; level < 3; ++level)
        find<QToolButton>("addLevel")->click();
    typeIntoList(ladder, 1, 1, "50");
    typeIntoList(ladder, 2, 1, "25%");
    typeIntoList(ladder, 1, 2, "drop");
    typeIntoList(ladder, 2, 2, "drops a level");
    settle();
    EXPECT_EQ(find<QTableWidget>("ladderResults")->item(2, 1)->text(), "17");
    typeIntoList(ladder, 2, 1, "250");
    EXPECT_TRUE(mentions(find<QLabel>("reason")->text(), "above the highest"));

    QApplication::clipboard()->setText("Level\tChance\tGold\n1\t10\t5\n");
    find<QToolButton>("pasteList")->click();
    EXPECT_EQ(find<QLabel>("reason")->text(), "These columns were not used: Gold");
    EXPECT_EQ(stored("upgrades.whetted_edge.ladder"), R"([{"chance":0.1}])");
    trigger("undo");
    EXPECT_EQ(number("upgrades.whetted_edge.median_tries(3)", workspace().snapshot()), 13);
}

TEST_F(Window, ARecipeIsBuiltFromItemsAndDrawnWithItsLoop) {
    open("sample:idle");
    ASSERT_TRUE(workspace().apply(
        "Add", [](const Snapshot& now) { return addRecord(now, TableId("recipes"), RecordId("fuse")); }));
    select("recipes.fuse");
    showBench("Tree");
    auto* tree = find<QWidget>("recipeTree");
    for (const QString item : {"relic", "sword", "sword"}) {
        const std::unique_ptr<QMimeData> mime(recordMime(path("items." + item)));
        dropOn(tree->parentWidget()->parentWidget(), {200, 100}, mime.get());
        settle();
    }
    EXPECT_EQ(stored("recipes.fuse.inputs"), R"({"sword":2})");
    QStringList boxes;
    for (const QAbstractButton* box : tree->findChildren<QAbstractButton*>())
        boxes << box->accessibleName();
    EXPECT_TRUE(boxes.contains("12 Ore, bought, costs 48 Gold")) << boxes.join(u'\n').toStdString();
    EXPECT_TRUE(mentions(find<QListWidget>("loops")->item(0)->text(), "It costs 29 and brings 30"));
    showBench("Costs");
    settle();
    EXPECT_EQ(find<QTableWidget>("itemCosts")->item(3, 1)->text(), "58 Gold");
}

TEST_F(Window, PastedAreasLeadToAJourney) {
    open("sample:idle");
    select("areas");
    QApplication::clipboard()->setText("Quarry\tGolem\t\t3\t\t10\nDeep mine\t2 golem\t\t1\t\t25\n");
    find<QToolButton>("pasteList")->click();
    settle();
    select("areas.quarry");
    settle();
    dropRecord(find<QTableWidget>("encounters"), "fights.golem");
    settle();
    EXPECT_EQ(find<QTableWidget>("encounters")->item(1, 1)->text(), "The golem");
    inDialog([this] { find<QToolButton>("journeyThrough")->click(); }, [](QDialog& dialog) { dialog.accept(); });
    EXPECT_EQ(workspace().selection().recordPath(), path("journeys.through_the_areas"));
    EXPECT_GT(number("journeys.through_the_areas.hours_to_area(areas.deep_mine)", workspace().snapshot()),
              10 * 30 / 3600.0);
}

TEST_F(Window, TickingAnAffixChangesTheWantedRoll) {
    open("sample:idle");
    select("random_gear.magic_sword");
    settle();
    find<QTableWidget>("affixOdds")->item(0, 0)->setCheckState(Qt::Checked);
    settle();
    EXPECT_EQ(stored("random_gear.magic_sword.wanted[2].affix"), "sharp");
    EXPECT_EQ(find<QTableWidget>("affixOdds")->item(1, 0)->checkState(), Qt::Unchecked);
    EXPECT_TRUE(
        mentions(find<QLabel>("rollSummary")->text(),
                 "1 item in " + roundedText(number("random_gear.magic_sword.mean_tries", workspace().snapshot()), 4)));
}

TEST_F(Window, ALootTableShowsItsOwnRowsBeforeItsOddsAreKnown) {
    open("sample:idle");
    must(workspace().document().apply("Slow", [](const Snapshot& now) {
        return with(
            now,
            {"loot.cache.draws=10",
             R"(loot.cache.entries=[{"item": "ore", "guarantee": 300}, {"item": "sword", "guarantee": 40}, {"weight": 500}])"});
    }));
    select("loot.shards");
    settle();
    emit workspace().revealRequested(path("loot.cache"));
    const QTreeWidget* entries = find<QTreeWidget>("entries");
    ASSERT_TRUE(QTest::qWaitFor([entries] { return entries->topLevelItem(0)->text(0) == "Ore"; }));
    EXPECT_EQ(entries->topLevelItem(0)->text(4), "");
}

TEST_F(Window, ALootTableTakesATablesRows) {
    open("sample:idle");
    select("loot.banner");
    inDialog([this] { find<QPushButton>("fromTable")->click(); },
             [](QDialog& dialog) {
                 const QList<RecordCombo*> combos = dialog.findChildren<RecordCombo*>();
                 choose(combos[0], "affixes");
                 choose(combos[2], "weight");
                 dialog.accept();
             });
    settle();
    EXPECT_EQ(find<QTreeWidget>("entries")->topLevelItem(1)->text(4), "23.81%");
}

TEST_F(Window, AnotherKindOfPlayerStandsBesideTheFirstAndFollowsThePurchases) {
    open("sample:idle");
    select("purchases.foundry");
    settle();
    EXPECT_EQ(find<QListWidget>("economyNotes")->item(0)->text(), "Nobody buys Foundry.");
    inDialog([this] { find<QToolButton>("addKind")->click(); },
             [](QDialog& dialog) {
                 dialog.findChildren<QLineEdit*>().front()->setText("Third");
                 dialog.accept();
             });
    workspace().setValue(path("purchases.foundry.price"), 20);
    settle();
    EXPECT_EQ(stored("journeys.third.based_on"), "clicker");
    auto* milestones = find<QTableWidget>("milestones");
    ASSERT_EQ(milestones->columnCount(), 4);
    EXPECT_EQ(milestones->item(1, 0)->text(), "Foundry");
    EXPECT_EQ(milestones->item(1, 3)->text(), milestones->item(1, 1)->text());
}

} // namespace
} // namespace steelyard::test
