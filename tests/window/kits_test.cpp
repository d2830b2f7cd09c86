#include "tests/support/kit_game.h"
#include "tests/window/window_fixture.h"
#include "views/editors/value_editor.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTableWidget>
#include <QToolButton>

namespace steelyard::test {
namespace {

void dropFolder(QWidget* window, const QString& folder) {
    QMimeData mime;
    mime.setUrls({QUrl::fromLocalFile(folder)});
    dropOn(window, {600, 300}, &mime);
}

TEST_F(Window, ADroppedGamesHardestTroopIsTunedAndExportedAlone) {
    const KitGame kit;
    kit.edit("Enemies/4/params/2", "300");
    const QByteArrayList before = kit.bytes("Enemies.json").split('\n');
    dropFolder(window.get(), kit.scratch / "game");
    ASSERT_TRUE(eventually([this] { return window->workspace() != nullptr; }));
    select("fights");
    auto* fights = find<QTableWidget>("difficulty");
    settle();
    ASSERT_EQ(fights->rowCount(), 8);
    EXPECT_EQ(fights->item(0, 0)->text(), "Barrow Hunt");
    fights->setCurrentCell(0, 5);
    settle();
    EXPECT_EQ(workspace().selection().recordPath(), path("fights.troop_7"));
    EXPECT_EQ(find<QComboBox>("picker")->currentText(), "Barrow Hunt");

    inDialog([this] { find<QToolButton>("tuneFight")->click(); },
             [this](QDialog& dialog) {
                 EXPECT_EQ(find<QSpinBox>("level", &dialog)->value(), 10);
                 auto* stats = find<QListWidget>("stats", &dialog);
                 for (int row = 2; row < stats->count(); ++row)
                     stats->item(row)->setCheckState(Qt::Unchecked);
                 picture("rpg-maker-tuning", &dialog);
                 dialog.accept();
             });
    auto* accept = find<QPushButton>("accept");
    ASSERT_TRUE(eventually([accept] { return accept->isEnabled(); }));
    accept->click();
    EXPECT_NEAR(number("fights.troop_7.at_level(10).win_rate", workspace().snapshot()), 0.7, 0.035);

    inDialog([this] { emit workspace().exportRequested({RecordId("game")}); },
             [this](QDialog& dialog) {
                 EXPECT_TRUE(
                     mentions(find<QPlainTextEdit>("diff", &dialog)->toPlainText(), "characters.enemy_4.stats."));
                 picture("rpg-maker-export", &dialog);
                 dialog.accept();
             });
    ASSERT_TRUE(eventually([&] { return kit.bytes("Enemies.json") != before.join('\n'); }));
    const QByteArrayList after = kit.bytes("Enemies.json").split('\n');
    for (qsizetype line = 0; line < before.size(); ++line)
        EXPECT_EQ(after.value(line) != before[line], line == 5) << line;
}

TEST_F(Window, TheListOfFightsStaysOnShowAndFollowsASlider) {
    open("sample:fenlight");
    select("fights");
    auto* fights = find<QTableWidget>("difficulty");
    settle();
    EXPECT_EQ(fights->item(0, 0)->text(), "Stalker in the Reeds");
    const Path health = path("characters.enemy_7.stats.mhp");
    workspace().preview(health, 200);
    emit workspace().sliderMoved(health);
    settle();
    ASSERT_TRUE(fights->isVisible());
    EXPECT_TRUE(eventually([fights] { return fights->item(0, 0)->text() == u"Last Firing"; }));
}

TEST_F(Window, ADraftsFormulaThatWaitsForItsSidesIsNotShownAsAFault) {
    open("sample:fenlight");
    select("fights.battle");
    const auto* feedback = find<QLabel>("feedback", find<ValueEditor>("fights.battle.settings.top_level"));
    EXPECT_TRUE(eventually([feedback] { return feedback->text().startsWith("No value in this draft"); }));
    EXPECT_TRUE(mentions(feedback->toolTip(), "sides has no"));
}

TEST_F(Window, ThePartyOfEveryFightIsChosenAtOnce) {
    open("sample:fenlight");
    select("fights");
    inDialog([this] { find<QToolButton>("party")->click(); },
             [this](QDialog& dialog) {
                 auto* members = find<QListWidget>("members", &dialog);
                 ASSERT_EQ(members->count(), 3);
                 members->item(1)->setCheckState(Qt::Unchecked);
                 dialog.accept();
             });
    settle();
    EXPECT_EQ(json(stored("fights.troop_9.sides[1].members")), json(R"(["actor_1", "actor_3"])"));
    EXPECT_TRUE(mentions(find<QLabel>("reason")->text(), "Brenna, Tilly"));
}

TEST_F(Window, AChangeInTheGamesEditorIsOfferedForRefresh) {
    KitGame kit;
    kit.open();
    open(kit.location);
    settle();
    kit.edit("Enemies/6/gold", "5");
    find<QPushButton>("changedButton")->click();
    EXPECT_TRUE(eventually([this] { return stored("characters.enemy_6.gold") == "5"; }));
}

} // namespace
} // namespace steelyard::test
