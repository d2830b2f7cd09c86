#include "tests/support/projects.h"

#include "model/base/number_text.h"
#include "model/store/location.h"
#include "tests/window/window_fixture.h"
#include "views/charts/chart_card.h"
#include "views/editors/formula_edit.h"
#include "views/editors/value_editor.h"

#include "model/charts/chart_list.h"
#include <QAbstractButton>
#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QSlider>
#include <QSplitter>
#include <QTableView>
#include <QTreeWidget>

namespace steelyard::test {
namespace {

TEST_F(Window, EditingACellMovesTheChartUndoesReopensAndExports) {
    QTest::mouseClick(find<QAbstractButton>("sample:starter"), Qt::LeftButton);
    ASSERT_TRUE(eventually([this] { return window->workspace() != nullptr; }));
    settle();
    const auto before = drawn("duel_length");
    ASSERT_FALSE(before.isEmpty());

    typeIntoCell("items.longsword.damage", "2d8");
    EXPECT_EQ(stored("items.longsword.damage"), "2d8");
    EXPECT_TRUE(eventually([&] { return drawn("duel_length").front() != before.front(); }));
    EXPECT_EQ(drawn("duel_length").size(), before.size() + 1) << "the baseline's ghost";

    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(eventually([&] { return drawn("duel_length") == before; }));
    EXPECT_EQ(stored("items.longsword.damage"), "1d8");

    const QString file = workspace().document().location();
    restart();
    open(file);
    trigger("redo");
    inDialog([this] { trigger("exportTables"); },
             [this](QDialog& dialog) {
                 find<QLineEdit>("folder", &dialog)->setText(scratch / "game");
                 ASSERT_TRUE(eventually([&] { return find<QPushButton>("write", &dialog)->isEnabled(); }));
                 EXPECT_TRUE(mentions(find<QPlainTextEdit>("preview", &dialog)->toPlainText(), "2d8"));
                 QTest::mouseClick(find<QPushButton>("write", &dialog), Qt::LeftButton);
             });
    EXPECT_EQ(json(bytesOf(scratch / "game/starter.json"))[u"items"][u"1"][u"damage"], Data("2d8"));
}

TEST_F(Window, TheRulesAreExportedAsCodeAndWhatIsLeftOutIsNamed) {
    open("sample:starter");
    workspace().setValue(path("formulas.kill_reward.text"), "fights.duel.win_rate");
    inDialog(
        [this] { trigger("exportRules"); },
        [this](QDialog& dialog) {
            find<QComboBox>("format", &dialog)->setCurrentText("the rules in Lua");
            find<QLineEdit>("folder", &dialog)->setText(scratch / "game");
            ASSERT_TRUE(eventually([&] { return find<QPushButton>("write", &dialog)->isEnabled(); }));
            EXPECT_TRUE(mentions(find<QPlainTextEdit>("preview", &dialog)->toPlainText(), "function rules.attack("));
            EXPECT_TRUE(mentions(find<QLabel>("note", &dialog)->text(), "is left out: it reads a simulation's result"));
            QTest::mouseClick(find<QPushButton>("write", &dialog), Qt::LeftButton);
        });
    EXPECT_EQ(QDir(scratch / "game").entryList(QDir::Files),
              (QStringList{"rules.lua", "rules_cases.json", "rules_selftest.lua"}));
}

TEST_F(Window, ChartsFollowTypingAndEscapeStoresNothing) {
    open("sample:starter");
    const auto before = drawn("duel_length");
    select("items.longsword.damage");
    type("1d4");
    EXPECT_TRUE(eventually([&] { return drawn("duel_length") != before; }));
    press(Qt::Key_Escape);
    EXPECT_TRUE(eventually([&] { return drawn("duel_length") == before; }));
    EXPECT_TRUE(must(workspace().document().history()).empty());
}

TEST_F(Window, ASliderDragIsOneUndoStepAndOneLineOfTheTextForm) {
    must(createProject(scratch / "game", project(R"({"constants": {"k": {"value": 0.8}},
        "charts": {"line": {"series": [{"formula": "k * x"}]}},
        "sliders": {"k": {"target": "k", "min": 0, "max": 1, "step": 0.01}}})")));
    const QByteArray before = bytesOf(scratch / "game/constants.json");
    open(scratch / "game");
    auto* slider = find<QSlider>("slider k");
    slider->setSliderDown(true);
    for (int position = 81; position <= 85; ++position)
        slider->setSliderPosition(position);
    EXPECT_TRUE(eventually([&] { return drawn("line").front().front().y() == 0.85; }));
    EXPECT_EQ(stored("constants.k.value"), "0.8");
    slider->setSliderDown(false);
    EXPECT_EQ(must(workspace().document().history()).size(), 1U);
    EXPECT_EQ(bytesOf(scratch / "game/constants.json"), QByteArray(before).replace("0.8", "0.85"));
    QTest::mouseClick(find<QAbstractButton>("reset k"), Qt::LeftButton);
    EXPECT_EQ(bytesOf(scratch / "game/constants.json"), before);
}

TEST_F(Window, DraggingTheXpCurveBringsUpTheHoursChartOverItsBaseline) {
    open("sample:elitemobs");
    const auto before = drawn("hours_to_level");
    auto* slider = find<QSlider>("slider xp_curve_factor");
    slider->setSliderDown(true);
    slider->setSliderPosition(slider->maximum());
    settle();
    EXPECT_TRUE(window->findChild<ChartCard*>("hours_to_level")->isVisible());
    EXPECT_GT(drawn("hours_to_level").front().back().y(), before.front().back().y());
    EXPECT_EQ(drawn("hours_to_level").mid(2), before);
}

TEST_F(Window, ASliderBringsUpOnlyTheChartsThatReadItsOwnNumber) {
    must(createProject(scratch / "game", project(R"({"items": {"axe": {"price": 5, "weight": 2}},
        "charts": {"load": {"series": [{"formula": "items.axe.weight * x"}]},
                   "cost": {"series": [{"formula": "items.axe.price * x"}]}},
        "sliders": {"price": {"target": "items.axe.price", "min": 0, "max": 10, "step": 1}}})")));
    open(scratch / "game");
    auto* slider = find<QSlider>("slider price");
    slider->setSliderDown(true);
    slider->setSliderPosition(7);
    EXPECT_TRUE(eventually([&] { return drawn("cost").front().front().y() == 7; }));
    EXPECT_FALSE(window->findChild<ChartCard*>("load")->isVisible());
}

TEST_F(Window, StopCancelsLongWork) {
    open("sample:starter");
    workspace().setValue(path("charts.win_rate_by_health.step"), 0.01);
    QTest::mouseClick(find<QAbstractButton>("stop"), Qt::LeftButton);
    EXPECT_FALSE(workspace().background().isBusy());
    EXPECT_TRUE(
        mentions(find<QLabel>("headline", window->findChild<ChartCard*>("win_rate_by_health"))->text(), "Stopped"));
}

TEST_F(Window, StopEndsTheSearchForFindingsUntilTheNextEdit) {
    open("sample:starter");
    workspace().setValue(path("characters.hero.stats.armor"), 17);
    ASSERT_TRUE(workspace().findings().isSearching());
    window->findChild<QAbstractButton*>("stop")->click();
    EXPECT_TRUE(workspace().findings().isStopped());
    workspace().setValue(path("characters.hero.stats.armor"), 18);
    EXPECT_TRUE(workspace().findings().isSearching());
}

TEST_F(Window, TheChartsHeadingNamesTheSliderThatMovedLast) {
    must(createProject(scratch / "game", project(R"({"items": {"axe": {"price": 5, "weight": 2}},
        "charts": {"line": {"series": [{"formula": "x"}]},
                   "cost": {"series": [{"formula": "items.axe.price * items.axe.weight * x"}]}},
        "sliders": {"price": {"target": "items.axe.price", "min": 0, "max": 10, "step": 1},
                    "weight": {"target": "items.axe.weight", "min": 0, "max": 10, "step": 1}}})")));
    open(scratch / "game");
    for (const QString field : {"price", "weight"}) {
        find<QSlider>("slider " + field)->setValue(7);
        settle();
        EXPECT_TRUE(mentions(find<QLabel>("chartScope")->text().toLower(), field));
    }
}

TEST_F(Window, TypingOverAnIdRenamesTheRecord) {
    open("sample:starter");
    typeIntoCell("items.maul", "club");
    EXPECT_EQ(stored("containers.brigand_maul.item"), "club");
}

TEST_F(Window, OnlyTheChartsThatReadAnEditAreRedrawn) {
    open("sample:starter");
    QStringList redrawn;
    QObject listener;
    for (ChartCard* card : window->findChildren<ChartCard*>())
        QObject::connect(card, &ChartCard::redrawn, &listener, [&redrawn, card] { redrawn << card->objectName(); });
    typeIntoCell("characters.hero.stats.armor", "18");
    EXPECT_TRUE(redrawn.contains("duel_length"));
    EXPECT_FALSE(redrawn.contains("weapon_odds"));
    EXPECT_FALSE(window->findChild<ChartCard*>("weapon_odds")->isVisible());
}

TEST_F(Window, AFaultyFormulaIsStoredUnderlinedAndListed) {
    open("sample:starter");
    typeIntoCell("items.maul.damage", "2d6 + qq");
    EXPECT_EQ(stored("items.maul.damage"), "2d6 + qq");
    EXPECT_EQ(workspace().selection(), path("items.dagger.damage"));
    select("items.maul");
    const auto* editor = find<ValueEditor>("items.maul.damage");
    EXPECT_EQ(editor->findChild<FormulaEdit*>()->extraSelections().value(0).cursor.selectedText(), "qq");
    EXPECT_TRUE(mentions(find<QLabel>("feedback", editor)->text(), "unknown name"));

    select("characters.hero");
    trigger("problem");
    settle();
    auto* list = find<QTreeWidget>("problems");
    ASSERT_EQ(list->topLevelItemCount(), 1);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                      list->visualItemRect(list->topLevelItem(0)).topLeft() + QPoint(30, 5));
    EXPECT_TRUE(eventually([this] { return workspace().selection() == path("items.maul.damage"); }));
}

TEST_F(Window, TheFormulaEditorCompletesNamesAndShowsALiveValue) {
    open("sample:starter");
    select("items.maul");
    auto* editor = find<ValueEditor>("items.maul.damage");
    editor->setFocus();
    editor->beginEditing();
    type("items.longs");
    press(Qt::Key_Return);
    type(".dam");
    press(Qt::Key_Return);
    EXPECT_EQ(editor->value(), Data("items.longsword.damage"));
    EXPECT_TRUE(
        eventually([&] { return find<QLabel>("feedback", editor)->text() == u"= 4.5 on average, from 1 to 8"; }));
}

TEST_F(Window, TheValueUnderAFormulaSettlesToWhatACommandGives) {
    open("sample:starter");
    const QString formula = "journeys.road_to_ten.hours * 60";
    select("goals.duel_length.value");
    press(Qt::Key_A, Qt::ControlModifier);
    type(formula);
    press(Qt::Key_Return);
    activate(*window);
    settle();
    const Answer answer = must(Evaluator().evaluate(workspace().snapshot(), {formula}));
    const QString settled = "= " + marginText(answer.value.number(), answer.margin);
    const auto* feedback = find<QLabel>("feedback", find<ValueEditor>("goals.duel_length.value"));
    EXPECT_TRUE(eventually([&] { return feedback->text() == settled; })) << feedback->text().toStdString();
}

TEST_F(Window, EitherDecimalMarkIsReadAndOpeningAnEditorChangesNothing) {
    open("sample:starter");
    QLocale::setDefault(QLocale(QLocale::German));
    typeIntoCell("items.maul.price", "0,05");
    EXPECT_EQ(stored("items.maul.price"), "0.05");
    typeIntoCell("items.maul.price", "0.125");
    press(Qt::Key_F2);
    press(Qt::Key_Return);
    EXPECT_EQ(stored("items.maul.price"), "0.125");
    EXPECT_EQ(must(workspace().document().history()).size(), 2U);
    QLocale::setDefault(QLocale::c());
}

TEST_F(Window, WhatWasTypedIsKeptWhenTheWindowCloses) {
    open("sample:starter");
    const QString file = workspace().document().location();
    select("items.maul.price");
    type("77");
    restart();
    open(file);
    EXPECT_EQ(stored("items.maul.price"), "77");
}

TEST_F(Window, ADesignerBuildsSortsAndFiltersATableOfTheirOwn) {
    open("sample:blank");
    const auto enterName = [](const QString& name) {
        return [name](QDialog&) {
            type(name);
            press(Qt::Key_Return);
        };
    };
    inDialog([this] { trigger("table"); }, enterName("Spell book"));
    settle();
    inDialog([this] { trigger("field"); }, enterName("Mana cost"));
    ASSERT_EQ(must(workspace().document().history()).back().label, "Define spell_book.mana_cost");
    for (const auto& [name, cost] : {std::pair("Fire", "30"), std::pair("Ice", "4"), std::pair("Fire wall", "100")}) {
        inDialog([this] { trigger("add"); }, enterName(name));
        typeIntoCell("spell_book." + idFromName(name) + ".mana_cost", cost);
    }
    grid()->sortByColumn(2, Qt::AscendingOrder);
    EXPECT_EQ(column(0), (QStringList{"ice", "fire", "fire_wall"}));
    find<QLineEdit>("filter")->setText("FIRE");
    EXPECT_EQ(column(2), (QStringList{"30", "100"}));

    select("spell_book.fire");
    trigger("copy");
    inDialog([this] { trigger("rename"); }, enterName("blaze"));
    EXPECT_EQ(stored("spell_book.blaze.mana_cost"), "30");
    select("spell_book.fire");
    trigger("delete");
    EXPECT_EQ(column(0), (QStringList{"blaze", "fire_wall"}));
}

TEST_F(Window, DeletingShowsTheUsesFirst) {
    open("sample:starter");
    select("items.maul");
    inDialog([this] { trigger("delete"); },
             [](QDialog& dialog) {
                 EXPECT_FALSE(
                     dialog.findChild<QListWidget*>()->findItems("Brigand's maul", Qt::MatchContains).isEmpty());
             });
    EXPECT_EQ(stored("items.maul.damage"), "2d6");
}

TEST_F(Window, EveryKindOfNewChartDrawsFromItsDefaults) {
    for (const char* name : {"sample:starter", "sample:elitemobs"}) {
        open(name);
        int kinds = 1;
        for (int kind = 0; kind < kinds; ++kind) {
            inDialog([this] { trigger("chart"); },
                     [&](QDialog& dialog) {
                         kinds = find<QComboBox>("recipe", &dialog)->count();
                         find<QComboBox>("recipe", &dialog)->setCurrentIndex(kind);
                         dialog.accept();
                     });
            const Snapshot game = workspace().snapshot();
            Evaluator evaluator(std::make_shared<SimulationCache>(), {.effort = Effort::Glance});
            const ChartData chart =
                must(computeChart(evaluator, game, game.table(TableId("charts"))->records().back()->id));
            // No number moves the win rate of a fight that is never lost, and the tornado says so.
            EXPECT_TRUE(
                chart.remark.startsWith("No effect") ||
                std::ranges::any_of(chart.series.front().points, [](const ChartPoint& it) { return it.y.has_value(); }))
                << name << kind;
        }
        EXPECT_GE(kinds, 4);
        EXPECT_EQ(std::ssize(must(workspace().document().history())), kinds);
        EXPECT_EQ(problems(workspace().snapshot()), "");
    }
}

TEST_F(Window, AFileThatIsNoProjectIsRefusedAndTheOpenOneStays) {
    open("sample:starter");
    EXPECT_FALSE(window->open(scratch.write("notes.steelyard", "hello")));
    EXPECT_TRUE(mentions(window->findChild<QMessageBox*>()->text(), "not a Steelyard project"));
    EXPECT_EQ(stored("items.maul.damage"), "2d6");
}

TEST_F(Window, ShowsAnEditMadeByAnotherProgram) {
    open("sample:starter");
    select("items.maul");
    must(must(Document::open(workspace().document().location()))->apply("edit", [](const Snapshot& now) {
        return with(now, {"items.maul.name=Mallet"});
    }));
    EXPECT_TRUE(eventually([this] { return column(1).contains("Mallet"); }));
}

TEST_F(Window, RemembersItsLayoutAndLanguage) {
    open("sample:starter");
    find<QSplitter>("columns")->setSizes({210, 800, 350});
    const int width = find<QSplitter>("columns")->sizes().front();
    trigger("Русский");
    EXPECT_TRUE(eventually([this] { return find<QAction>("undo")->text() == u"Отменить"; }));
    EXPECT_EQ(workspace().snapshot().table(TableId("items"))->schema().label, "Предметы");
    restart();
    open("sample:starter");
    EXPECT_EQ(find<QAction>("undo")->text(), "Отменить");
    EXPECT_NEAR(find<QSplitter>("columns")->sizes().front(), width, 5);
}

} // namespace
} // namespace steelyard::test
