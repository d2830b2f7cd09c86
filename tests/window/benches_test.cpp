#include "tests/support/projects.h"

#include "model/store/location.h"
#include "tests/window/window_fixture.h"
#include "views/editors/value_editor.h"
#include "views/kit/record_combo.h"
#include "views/kit/record_look.h"

#include <QAbstractButton>
#include <QChartView>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QTabWidget>
#include <QTreeWidget>
#include <QXYSeries>

namespace steelyard::test {
namespace {

TEST_F(Window, ALoadoutTakesDropsAndSaysWhyItRefuses) {
    open("sample:starter");
    select("characters.squire");
    auto* board = find<QListWidget>("slots");
    dropRecord(board, "items.maul");
    EXPECT_EQ(find<QLabel>("reason")->text(), "needs \"Off hand\" to be free");
    dropRecord(board, "items.chain_shirt", 2);
    dropRecord(board, "upgrades.whetted_edge");
    EXPECT_EQ(stored("characters.squire.equipment.body"), "squire_chain_shirt");
    EXPECT_EQ(stored("containers.squire_longsword.upgrades"), R"(["whetted_edge"])");
    board->setCurrentRow(1);
    board->setFocus();
    press(Qt::Key_Delete);
    EXPECT_EQ(stored("characters.squire.equipment.off_hand"), "");
}

TEST_F(Window, ACandidateShowsItsChangesAndIsPlacedByKeyboard) {
    open("sample:starter");
    select("characters.hero");
    find<QLineEdit>("search")->setText("chain");
    find<QListView>("palette")->setFocus();
    press(Qt::Key_Home);
    EXPECT_TRUE(mentions(find<QLabel>("reason")->text(), "Armor 16 → 19"));
    EXPECT_EQ(stored("characters.hero.equipment.body"), "");
    press(Qt::Key_Return);
    settle();

    auto* sheet = find<QTreeWidget>("sheet");
    QTest::mouseClick(sheet->viewport(), Qt::LeftButton, {},
                      sheet->visualItemRect(sheet->findItems("Armor", Qt::MatchExactly).front()).center());
    settle();
    auto* why = find<QTreeWidget>("explanation");
    const QList<QTreeWidgetItem*> sources = why->findItems("Chain shirt", Qt::MatchContains | Qt::MatchRecursive);
    ASSERT_EQ(sources.size(), 1);
    QTest::mouseClick(why->viewport(), Qt::LeftButton, {}, why->visualItemRect(sources.front()).center());
    EXPECT_TRUE(eventually([this] { return workspace().selection().recordPath() == path("items.chain_shirt"); }));
}

TEST_F(Window, TheSkillTreeSpendsPointsAndExplainsALockedPerk) {
    open("sample:starter");
    select("classes.rogue");
    QTest::mouseClick(find<QAbstractButton>("perk cutthroat"), Qt::LeftButton);
    EXPECT_TRUE(mentions(find<QLabel>("reason")->text(), "needs Level 3, has 2"));
    QTest::mouseClick(find<QAbstractButton>("perk drilled"), Qt::LeftButton);
    EXPECT_EQ(stored("characters.scout.ranks.drilled"), "1");
    EXPECT_TRUE(eventually([this] { return find<QLabel>("points")->text() == u"Points left: 0"; }));
}

TEST_F(Window, BagsAndLootTablesAreFilledByDropping) {
    open("sample:starter");
    select("inventories.scout_pack");
    dropRecord(find<QListWidget>("contents"), "items.chain_shirt");
    dropRecord(find<QListWidget>("contents"), "items.maul");
    EXPECT_TRUE(mentions(find<QLabel>("reason")->text(), "the limit is 25"));
    EXPECT_EQ(text("inventories.scout_pack.total_weight", workspace().snapshot()), "21");

    select("loot.armoury");
    auto* entries = find<QTreeWidget>("entries");
    dropRecord(entries, "items.maul");
    settle();
    EXPECT_EQ(entries->topLevelItem(3)->text(4), "14.29%");
    QTest::mouseClick(find<QAbstractButton>("openMany"), Qt::LeftButton);
    int dropped = 0;
    for (int row = 0; row < entries->topLevelItemCount(); ++row)
        dropped += entries->topLevelItem(row)->text(5).toInt();
    EXPECT_EQ(dropped, 1000);
}

TEST_F(Window, ANewItemStartsFromItsKindAndShowsOnlyItsFields) {
    open("sample:starter");
    select("items");
    inDialog([this] { trigger("add"); },
             [](QDialog&) {
                 type("Great Sword");
                 press(Qt::Key_Return);
             });
    settle();
    EXPECT_EQ(stored("items.great_sword.damage"), "1d6");
    EXPECT_TRUE(find<ValueEditor>("items.great_sword.damage"));
    select("items.strength_potion");
    EXPECT_FALSE(window->findChild<ValueEditor*>("items.strength_potion.damage"));
}

TEST_F(Window, AConditionIsBuiltFromDropDowns) {
    open("sample:starter");
    select("items.buckler");
    const auto* editor = find<ValueEditor>("items.buckler.modifiers[1].condition");
    choose(editor->findChild<RecordCombo*>("mode"), "owner/stats");
    auto* amount = find<QLineEdit>("amount", editor);
    amount->setFocus();
    amount->selectAll();
    type("30%");
    press(Qt::Key_Return);
    EXPECT_EQ(stored("items.buckler.modifiers[1].condition"), "owner.health < 30% * owner.health.max");
}

TEST_F(Window, ACardTakesADroppedPicture) {
    open("sample:starter");
    select("items");
    trigger("asGrid");
    const auto* cards = find<QListView>("cards");
    QImage picture(300, 200, QImage::Format_RGB32);
    picture.fill(Qt::red);
    QMimeData mime;
    mime.setImageData(picture);
    dropOn(cards->viewport(), cards->visualRect(cards->model()->index(1, 0)).center(), &mime);
    EXPECT_EQ(storedIcon(stored("items.maul.icon")).pixmap(20).toImage().pixelColor(5, 5), QColor(Qt::red));
}

TEST_F(Window, AClickInTheScatterOpensTheItem) {
    open("sample:starter");
    select("items");
    showBench("Outliers");
    const auto* view = find<QChartView>("scatter");
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->mapFromScene(view->chart()->mapToPosition({10, 7})));
    EXPECT_TRUE(eventually([this] { return workspace().selection().recordPath() == path("items.maul"); }));
}

} // namespace
} // namespace steelyard::test
