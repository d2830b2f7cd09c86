#include "model/base/files.h"
#include "model/store/backups.h"
#include "model/store/location.h"
#include "model/store/merge.h"
#include "tests/window/window_fixture.h"
#include "views/charts/chart_card.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPointer>
#include <QPushButton>
#include <QTextBrowser>
#include <QTreeWidget>

namespace steelyard::test {
namespace {

QString wordsIn(QTreeWidget* tree) {
    QStringList cells;
    for (QTreeWidgetItemIterator row(tree); *row; ++row) {
        for (int column = 0; column < tree->columnCount(); ++column)
            cells << (*row)->text(column);
    }
    return cells.join(u'|');
}

TEST_F(Window, AChartSaysWhetherItIsExactOrSampled) {
    open("sample:starter");
    const auto method = [this] {
        return window->findChild<ChartCard*>("duel_length")->findChild<QLabel*>("method")->text().toLower();
    };
    EXPECT_TRUE(mentions(method(), "exact"));
    typeIntoCell("items.longsword.damage", "uniform(1, 8)");
    EXPECT_TRUE(mentions(method(), "sampled"));
}

TEST_F(Window, AGoalIsBuiltFromDropDownsAndFollowsEdits) {
    open("sample:starter");
    select("fights.duel");
    inDialog([this] { trigger("newGoal"); },
             [this](QDialog& dialog) {
                 find<QLineEdit>("min", &dialog)->setText("45");
                 find<QLineEdit>("max", &dialog)->setText("55");
                 find<QLineEdit>("name", &dialog)->setText("even");
                 press(Qt::Key_Return);
             });
    EXPECT_EQ(stored("goals.even.value") + u' ' + stored("goals.even.min"), "fights.duel.win_rate 0.45");
    auto* goals = find<QTreeWidget>("goals");
    EXPECT_TRUE(eventually([&] { return wordsIn(goals).contains("even") && wordsIn(goals).contains("71.5%"); }));
    workspace().setValue(path("characters.brigand.stats.health"), 73);
    EXPECT_TRUE(eventually([&] { return !wordsIn(goals).contains("71.5%"); }));
}

TEST_F(Window, AProposalChangesNothingUntilItIsAccepted) {
    must(createProject(scratch / "game",
                       with(sample("starter"), {"goals.hero_favoured.min=0.49", "goals.hero_favoured.max=0.51"})));
    open(scratch / "game");
    select("tunings.foes");
    find<QPushButton>("start")->click();
    ASSERT_TRUE(eventually([this] { return find<QPushButton>("accept")->isEnabled(); }));
    EXPECT_TRUE(mentions(wordsIn(find<QTreeWidget>("knobs")), "58|73"));
    EXPECT_EQ(stored("characters.brigand.stats.health"), "58");
    find<QPushButton>("accept")->click();
    EXPECT_EQ(stored("characters.brigand.stats.health"), "73");
    EXPECT_EQ(must(workspace().document().history()).size(), 1U);

    trigger("changes");
    EXPECT_TRUE(eventually([this] { return wordsIn(find<QTreeWidget>("changes")).contains("58 → 73"); }));
}

TEST_F(Window, ABuildSearchListsTheStrongest) {
    open("sample:starter");
    select("searches.hero_gear");
    find<QPushButton>("start")->click();
    EXPECT_TRUE(eventually([this] { return find<QTreeWidget>("builds")->topLevelItemCount() > 1; }));
    EXPECT_TRUE(mentions(wordsIn(find<QTreeWidget>("choices")), "Longsword"));
}

TEST_F(Window, AMergeOnDiskShowsItsConflictSideBySide) {
    must(createProject(scratch / "game", sample("starter")));
    open(scratch / "game");
    must(must(Document::open(scratch / "game"))->apply("Merge", [](const Snapshot& now) {
        return mergeProjects(now, with(now, {"items.maul.price=12"}), with(now, {"items.maul.price=11"}));
    }));
    EXPECT_TRUE(mentions(wordsIn(find<QTreeWidget>("conflicts")), "10|12|11"));
    find<QPushButton>("theirs")->click();
    EXPECT_EQ(stored("items.maul.price"), "11");
}

TEST_F(Window, ADamagedProjectOffersItsBackup) {
    const QString game = scratch / "game.steelyard";
    must(createProject(game, with(sample("starter"), {"items.maul.price=77"})));
    open(game);
    EXPECT_EQ(listBackups(game).size(), 1U);
    workspace().setValue(path("items.maul.price"), 1);
    inDialog([this] { trigger("restoreBackup"); }, [](QDialog&) { press(Qt::Key_Return); });
    EXPECT_EQ(stored("items.maul.price"), "77");

    restart();
    must(writeFiles({{game, bytesOf(game).left(5000)}}));
    inDialog([&] { open(game); }, [](QDialog&) { press(Qt::Key_Return); });
    EXPECT_EQ(stored("items.maul.price"), "77");
    EXPECT_EQ(bytesOf(game).size(), 5000);
}

TEST_F(Window, TheTourEndsAndF1OpensThePageForWhatIsSelected) {
    open("sample:starter");
    trigger("startTour");
    int stops = 0;
    for (QPointer next = find<QPushButton>("next"); next && next->isVisible() && stops < 20; ++stops) {
        next->click();
        QTest::qWait(1);
    }
    EXPECT_GT(stops, 2);
    EXPECT_LT(stops, 20);
    select("fights.duel");
    trigger("manual");
    EXPECT_TRUE(window->findChild<QDialog*>()->findChild<QTextBrowser*>()->toPlainText().startsWith("Try a fight"));
}

TEST_F(Window, AFileDroppedOnAFightIsJudgedAndFitted) {
    open("sample:starter");
    select("fights.duel");
    QMimeData mime;
    mime.setUrls({QUrl::fromLocalFile(scratch.write("even.csv", "Wins;Losses\n5000;5000\n"))});
    inDialog([&] { dropOn(window.get(), {600, 300}, &mime); },
             [this](QDialog& dialog) {
                 EXPECT_TRUE(mentions(find<QLabel>("account", &dialog)->text(), "Fights read: 10000"));
                 press(Qt::Key_Return);
             });
    const auto verdictSays = [this](const char* words) {
        return eventually([&] { return find<QLabel>("observedVerdict")->text().contains(words); });
    };
    EXPECT_TRUE(verdictSays("even contradicts"));
    find<QAbstractButton>("fit")->click();
    workspace().setValue(path("tunings.fit_even.knobs"),
                         json(R"([{"target": "characters.brigand.stats.health", "min": 30, "max": 120}])"));
    find<QPushButton>("start")->click();
    ASSERT_TRUE(eventually([this] { return find<QPushButton>("accept")->isEnabled(); }));
    find<QPushButton>("accept")->click();
    EXPECT_EQ(stored("characters.brigand.stats.health"), "73");
    select("observations.even");
    EXPECT_TRUE(verdictSays("even does not contradict"));
}

TEST_F(Window, TheDialogOfObservationsAsksWhichBlockAndTakesAColumnBack) {
    open("sample:starter");
    select("fights.duel");
    QMimeData mime;
    mime.setUrls({QUrl::fromLocalFile(
        scratch.write("two.csv", "Outcome,Rounds,,Outcome,Rounds\nwin,8,,loss,10\nwin,9,,loss,12\nwin,9,,,\n"))});
    inDialog([&] { dropOn(window.get(), {600, 300}, &mime); },
             [this](QDialog& dialog) {
                 const QLabel* account = find<QLabel>("account", &dialog);
                 EXPECT_TRUE(mentions(account->text(), "several blocks"));
                 find<QComboBox>("block", &dialog)->setCurrentIndex(1);
                 find<QComboBox>("length", &dialog)->setCurrentIndex(0);
                 EXPECT_TRUE(mentions(account->text(), "Columns not used: Rounds"));
                 press(Qt::Key_Return);
             });
    EXPECT_EQ(workspace().snapshot().value(path("observations.two.rows")),
              json(R"([{"outcome": "win", "count": 3}, {"outcome": "loss", "count": 2}])"));
}

} // namespace
} // namespace steelyard::test
