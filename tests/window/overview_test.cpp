#include "model/project/builtin_ids.h"
#include "model/project/drafts.h"
#include "model/store/local_names.h"
#include "model/store/location.h"
#include "tests/support/fights.h"
#include "tests/window/window_fixture.h"
#include "views/gear/tree_page.h"
#include "views/kit/card_lines.h"
#include "views/kit/record_palette.h"
#include "views/plots/chart_plot.h"
#include "views/shell/help_window.h"

#include <QAction>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QTableView>
#include <QTextBrowser>
#include <QToolButton>
#include <QTreeWidget>

#include <ranges>

namespace steelyard::test {
namespace {

QStringList rowsOf(QTreeWidget* tree) {
    QStringList rows;
    for (QTreeWidgetItemIterator row(tree); *row; ++row)
        rows << (*row)->text(0);
    return rows;
}

TEST_F(Window, FindingsFollowEditsAndLeadToTheirRecords) {
    open("sample:starter");
    awaitFindings();
    EXPECT_TRUE(mentions(find<QLabel>("findingStatus")->text(), "Nothing looks unintended"));
    workspace().apply("Add", [](const Snapshot& now) {
        return project(
            R"({"items": {"club": {"name": "Club", "based_on": "longsword", "damage": "1d4", "price": 40}}})", now);
    });
    awaitFindings();
    auto* findings = find<QListWidget>("findings");
    ASSERT_EQ(findings->count(), 1);
    EXPECT_TRUE(findings->item(0)->text().startsWith("Club costs 40, but Longsword is better for 15"));
    EXPECT_EQ(find<QWidget>("evidence")->findChild<ChartPlot*>()->chart()->series().size(), 3);
    EXPECT_TRUE(rowsOf(find<QTreeWidget>("briefChanges")).contains("Items › Club\nadded"));
    find<QPushButton>("openFinding")->click();
    settle();
    EXPECT_EQ(workspace().selection(), path("items.club.price"));
}

TEST_F(Window, AFindingIsAcceptedReopenedAndFixed) {
    open("sample:idle");
    awaitFindings();
    find<QPushButton>("acceptFinding")->click();
    EXPECT_FALSE(window->findChild<QListWidget*>("findings")->isVisible());
    const QString location = workspace().document().location();
    restart();
    open(location);
    awaitFindings();
    find<QToolButton>("accepted")->click();
    find<QPushButton>("acceptFinding")->click();
    find<QPushButton>("fixFinding")->click();
    awaitFindings();
    // Nine tenths of the 29 that a sword costs to make.
    EXPECT_EQ(stored("items.sword.sell_price"), "26");
    EXPECT_TRUE(workspace().findings().found().findings.empty());
}

TEST_F(Window, AFindingsTuningStartsAndChangesNothingUntilItIsAccepted) {
    must(createProject(scratch / "game", with(sample("starter"),
                                              {"characters.chief.stats.health=1500",
                                               "journeys.brigand_trail.draft=true", "journeys.adventure.draft=true"})));
    open(scratch / "game");
    awaitFindings();
    find<QPushButton>("fixFinding")->click();
    auto* accept = find<QPushButton>("accept");
    ASSERT_TRUE(eventually([accept] { return accept->isEnabled(); }));
    EXPECT_EQ(stored("characters.chief.stats.health"), "1500");
    accept->click();
    EXPECT_NEAR(number(stored("goals.tune_ambush.value"), workspace().snapshot()), 0.5, 0.035);
}

TEST_F(Window, AProjectWithNoChartsIsShownKeyOnesThatFollowEditsAndAreNotStored) {
    const Snapshot starter = sample("starter");
    must(createProject(scratch / "game",
                       must(removeRecords(starter, tables::charts, finishedRecords(starter.table(tables::charts))))));
    open(scratch / "game");
    const auto headline = [this] { return find<QWidget>("key_fights")->findChild<QLabel*>("headline")->text(); };
    EXPECT_TRUE(mentions(headline(), "71.5%"));
    workspace().setValue(path("characters.brigand.stats.health"), 73);
    settle();
    EXPECT_TRUE(mentions(headline(), "49.6%"));
    EXPECT_TRUE(workspace().snapshot().table(tables::charts)->records().empty());
}

TEST_F(Window, TheNavigatorListsWhatIsUsedAndOffersTheRest) {
    open("sample:creatures");
    auto* navigator = find<QTreeWidget>("navigator");
    EXPECT_TRUE(rowsOf(navigator).contains("Tier lists"));
    EXPECT_FALSE(rowsOf(navigator).contains("Items"));
    // No table is in front, so there is nothing to add a record to.
    EXPECT_FALSE(find<QAction>("add")->isEnabled());
    QMenu* menu = find<QToolButton>("addTable")->menu();
    emit menu->aboutToShow();
    EXPECT_FALSE(menu->findChild<QAction*>("characters"));
    menu->findChild<QAction*>("items")->trigger();
    settle();
    EXPECT_EQ(workspace().selection().table, tables::items);
    EXPECT_TRUE(rowsOf(navigator).contains("Items"));
    trigger("overview");
    settle();
    EXPECT_FALSE(rowsOf(navigator).contains("Items"));
}

TEST_F(Window, ALongTableHasTheWholeHeightUntilItsTabsAreWanted) {
    open("sample:elitemobs");
    select("characters");
    const int whole = grid()->height();
    EXPECT_GT(whole, window->height() * 3 / 4);
    showBench("Sheet");
    EXPECT_LT(grid()->height(), whole / 2);
    select("items");
    select("characters");
    EXPECT_LT(grid()->height(), whole / 2);
    trigger("down");
    settle();
    EXPECT_EQ(grid()->height(), whole);
}

TEST_F(Window, PointingAtGearShowsWhatItDoesToDamageAndSurvival) {
    open("sample:starter");
    workspace().setValue(path("formulas.attack.text"), QString("damage = mean(default(weapon.damage, 0))"));
    workspace().setBaseline(workspace().snapshot(), {});
    select("characters.hero");
    const auto damage = [this](const char* part) {
        return find<QWidget>("tiles")->findChild<QLabel*>(part)->text().trimmed();
    };
    const double longsword = damage("value").toDouble();
    EXPECT_NEAR(longsword, 4.5, 0.1);
    emit find<RecordPalette>({})->pointedAt(path("items.maul"));
    settle();
    EXPECT_NEAR(damage("value").toDouble(), 7, 0.3);
    EXPECT_TRUE(damage("note").startsWith("+"));
    emit find<RecordPalette>({})->left();
    EXPECT_EQ(damage("value").toDouble(), longsword);
    EXPECT_EQ(stored("characters.hero.equipment.main_hand"), "hero_longsword");
}

TEST_F(Window, EachSampleComesInRussianWithTheSameResults) {
    for (const QString& name : sampleNames()) {
        const Snapshot english = sample(name);
        window->switchLanguage(Language::Russian);
        const Snapshot russian = withLocalNames(english);
        window->switchLanguage(Language::English);
        EXPECT_EQ(problems(russian).count(u'\n'), problems(english).count(u'\n'));
        for (const auto& table : russian.tables()) {
            for (const RecordPtr& record : table->schema().group == TableGroup::Hidden || table->id() == tables::exports
                                               ? std::vector<RecordPtr>()
                                               : table->records()) {
                const QString title = (*record)[fields::name].text();
                EXPECT_TRUE(title.isEmpty() || title.contains(QRegularExpression("[а-яА-Я]"))) << title.toStdString();
            }
        }
        for (const RecordPtr& fight : english.table(tables::fights)->records() | std::views::take(1))
            EXPECT_EQ(figure(russian, fight->id.text(), "mean_duration", 50),
                      figure(english, fight->id.text(), "mean_duration", 50));
    }
}

TEST(Cards, GiveEachNumberALineAndAShortValue) {
    const Snapshot game = with(sample("starter"),
                               {"items.maul.damage=2d6 + characters.hero.stats.damage_bonus",
                                R"(items.maul.modifiers=[{"stat": "armor", "operation": "percent", "amount": -0.1}])"});
    const QString text = cardText(game, path("items.maul"));
    for (const char* line : {"\nDamage: 11\n", "\nTwo-handed\n", "\nArmor: -10%\n", "\nWeight: 10\n"})
        EXPECT_TRUE(mentions(text, line));
}

TEST(SkillTree, HangsEachPerkUnderWhatItNeedsAndOverlapsNone) {
    // 0 has two children, 3 needs both, 4 comes later, and 5 and 6 need each other.
    const std::vector<std::vector<std::size_t>> needs{{}, {0}, {0}, {1, 2}, {}, {6}, {5}, {}, {}};
    for (const int width : {300, 700, 1400}) {
        std::vector<TreePage::Node> nodes;
        for (const std::vector<std::size_t>& each : needs)
            nodes.push_back({new QPushButton("Perk"), nodes.size() == 4 ? 10 : 1, each});
        TreePage page("Root", nodes);
        page.resize(width, 900);
        page.show();
        const auto box = [&nodes](std::size_t node) { return nodes[node].widget->geometry(); };
        EXPECT_GT(box(1).top(), box(0).bottom());
        EXPECT_GT(box(3).top(), box(2).bottom());
        EXPECT_GT(box(4).top(), box(3).bottom());
        for (std::size_t a = 0; a < nodes.size(); ++a) {
            EXPECT_TRUE(page.rect().contains(box(a))) << width << ' ' << a;
            for (std::size_t b = 0; b < a; ++b)
                EXPECT_FALSE(box(a).intersects(box(b))) << width << ' ' << a << ' ' << b;
        }
    }
}

TEST_F(Window, TheManualHasEachTaskInBothLanguagesAndNoPageForDevelopers) {
    for (const Language language : {Language::English, Language::Russian}) {
        window->switchLanguage(language);
        trigger("manual");
        auto* help = find<HelpWindow>({});
        auto* pages = help->findChild<QListWidget*>();
        int tasks = 0;
        for (int row = 0; row < pages->count(); ++row) {
            const QString page = pages->item(row)->data(Qt::UserRole).toString();
            if (page.isEmpty())
                continue;
            pages->setCurrentRow(row);
            const QString text = help->findChild<QTextBrowser*>()->toPlainText();
            EXPECT_GT(text.size(), 300) << page.toStdString();
            EXPECT_FALSE(page == u"architecture.md" || page == u"performance.md");
            if (!page.startsWith(u"guide/") && !page.startsWith(u"reference/"))
                continue;
            ++tasks;
            EXPECT_EQ(text.front().script() == QChar::Script_Cyrillic, language == Language::Russian)
                << page.toStdString();
        }
        EXPECT_GT(tasks, 12);
    }
}

} // namespace
} // namespace steelyard::test
