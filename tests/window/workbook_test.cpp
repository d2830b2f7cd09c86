// The first part of docs/tutorial.md, and the grid over a workbook.
#include "model/project/cell_formula.h"
#include "tests/window/screen_faults.h"
#include "tests/window/window_fixture.h"
#include "views/kit/record_combo.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>
#include <QToolButton>
#include <QTreeWidget>

namespace steelyard::test {
namespace {

class FromSpreadsheet : public Window {
protected:
    void clickOn(QWidget* control) {
        ASSERT_TRUE(eventually([control] { return control->isEnabled(); }));
        ++clicks;
        QTest::mouseClick(control, Qt::LeftButton);
    }

    /// From the welcome page, with every guess left as it is.
    void startFromExample(const std::function<void(QDialog&)>& onFirstPage = {}) {
        const QString book = scratch.write("bestiary.xlsx", bytesOf(sourcePath("docs/examples/bestiary.xlsx")));
        const auto modal = [](const char* type) {
            const QWidget* dialog = QApplication::activeModalWidget();
            return dialog && dialog->inherits(type) ? qobject_cast<QDialog*>(QApplication::activeModalWidget())
                                                    : nullptr;
        };
        QTimer chooser;
        QObject::connect(&chooser, &QTimer::timeout, [&] {
            if (QDialog* files = modal("QFileDialog")) {
                files->findChild<QLineEdit*>("fileNameEdit")->setText(book);
                clicks += 2;
                files->accept();
            }
        });
        QTimer wizard;
        QObject::connect(&wizard, &QTimer::timeout, [&] {
            QDialog* dialog = modal("steelyard::SheetWizard");
            if (!dialog || !dialog->findChild<QPushButton*>("next")->isEnabled())
                return;
            wizard.stop();
            if (onFirstPage)
                onFirstPage(*dialog);
            for (int page = 0; page < 2; ++page) {
                QTest::qWait(20);
                EXPECT_EQ(screenFaults(*dialog).join(u'\n').toStdString(), "");
                clickOn(dialog->findChild<QPushButton*>("next"));
            }
            if (dialog->isVisible())
                dialog->reject();
        });
        chooser.start(5);
        wizard.start(5);
        clickOn(find<QAbstractButton>("fromSheet"));
        ASSERT_TRUE(eventually([this] { return window->workspace() != nullptr; }));
        activate(*window);
        settle();
    }

    int columnTitled(const QString& title) {
        for (int index = 0; index < grid()->model()->columnCount(); ++index) {
            if (grid()->model()->headerData(index, Qt::Horizontal).toString() == title)
                return index;
        }
        throw std::runtime_error("the grid has no column " + title.toStdString());
    }

    void typeIntoBar(const QString& text) {
        find<QPlainTextEdit>("formulaBar")->setFocus();
        press(Qt::Key_A, Qt::ControlModifier);
        type(text);
        press(Qt::Key_Return);
        // The list of names was a window of its own.
        activate(*window);
        settle();
    }

    double valueOf(const QString& formula) { return number(formula, workspace().snapshot()); }

    int clicks = 0;
};

TEST_F(FromSpreadsheet, TheWelcomePageLeadsToATierListInAFewClicks) {
    startFromExample([this](QDialog& dialog) {
        EXPECT_EQ(find<QComboBox>("role Type chart", &dialog)->currentText(), "Type matrix");
        EXPECT_EQ(find<QComboBox>("role Move 3", &dialog)->currentText(), "One of its abilities");
        EXPECT_TRUE(mentions(find<QLabel>("summary", &dialog)->text(), "saved values: 87"));
    });
    EXPECT_LE(clicks, 25);
    EXPECT_EQ(workspace().selection().table, tables::tierLists);
    EXPECT_EQ(find<QTableView>("ranks")->model()->rowCount(), 12);
    EXPECT_TRUE(workspace().problems().empty());
    EXPECT_EQ(screenFaults(*window).join(u'\n').toStdString(), "");

    // It rests on their own moves and on the matrix.
    const QString rate = "tier_lists.everyone.win_rate(characters.puddler)";
    const double before = valueOf(rate);
    EXPECT_GT(valueOf("with(abilities.undertow.power = 900, " + rate + u')'), before + 0.1);
    EXPECT_LT(valueOf("with(damage_types.plain.against.tide = 9, damage_types.stone.against.tide = 9, " + rate + u')'),
              before - 0.1);

    auto* checklist = find<QTreeWidget>("checklist");
    EXPECT_TRUE(mentions(checklist->topLevelItem(0)->text(1), "Effect, Effect chance"));
    QTest::mouseClick(checklist->viewport(), Qt::LeftButton, {},
                      checklist->visualItemRect(checklist->topLevelItem(0)).center());
    settle();
    EXPECT_EQ(workspace().selection(), path("abilities.singe.effects"));
}

TEST_F(FromSpreadsheet, CellsShowValuesAndTheBarTheirFormulas) {
    startFromExample();
    select("abilities.trample.expected_power");
    EXPECT_EQ(column(columnTitled("Accuracy")).at(1), "90%");
    EXPECT_EQ(grid()->currentIndex().data().toString(), "76.5");
    EXPECT_EQ(find<QPlainTextEdit>("formulaBar")->toPlainText(), "power * accuracy");

    typeIntoBar("=FLOOR(Power * Accuracy, 10) ");
    EXPECT_EQ(column(columnTitled("Expected power")).mid(0, 2), QStringList({"50", "70"}));
    find<QComboBox>("reach")->setCurrentIndex(1);
    typeIntoBar("Power + 1");
    EXPECT_EQ(column(columnTitled("Expected power")).mid(0, 2), QStringList({"50", "86"}));

    typeIntoCell("abilities.trample.accuracy", "75");
    EXPECT_EQ(stored("abilities.trample.accuracy"), "0.75");
    typeIntoCell("abilities.trample.power", "=Uses*3");
    EXPECT_EQ(workspace().snapshot().value(path("abilities.trample.power")), cellFormula("uses * 3"));
    EXPECT_EQ(column(columnTitled("Power")).at(1), "30");
}

TEST_F(FromSpreadsheet, CtrlArrowsJumpAndTheSelectionIsAddedUp) {
    startFromExample();
    select("abilities.bump.effect");
    press(Qt::Key_Down, Qt::ControlModifier);
    EXPECT_EQ(workspace().selection(), path("abilities.singe.effect"));
    press(Qt::Key_Down, Qt::ControlModifier);
    EXPECT_EQ(workspace().selection(), path("abilities.spore_cloud.effect"));
    select("abilities.bump.power");
    press(Qt::Key_Right, Qt::ControlModifier);
    EXPECT_EQ(workspace().selection(), path("abilities.bump.uses"));
    select("abilities.storm_call.power");
    press(Qt::Key_Down, Qt::ControlModifier | Qt::ShiftModifier);
    settle();
    EXPECT_EQ(find<QLabel>("selectionSummary")->text().simplified(), "Sum 255 Mean 85 Count 3");
}

TEST_F(FromSpreadsheet, AWinRateIsAColumnThatFollowsEdits) {
    startFromExample();
    select("characters.puddler");
    EXPECT_EQ(column(columnTitled("Abilities")).at(2), "Squirt, Undertow, Bump");
    QMenu* menu = find<QToolButton>("showColumn")->menu();
    emit menu->aboutToShow();
    find<QAction>("tier_lists.everyone.win_rate(this)", menu)->trigger();
    typeIntoCell("characters.puddler.stats.hp", "5000");
    EXPECT_TRUE(
        eventually([this] { return column(columnTitled("Win rate in All against all")).at(2).startsWith(u"100.0%"); }));
}

TEST_F(FromSpreadsheet, ARulesStepsShowTheirValuesForWhoIsPicked) {
    startFromExample();
    select("formulas.attack_rule");
    const auto step = [this](const QString& name) {
        settle();
        return find<QLabel>("step " + name)->text();
    };
    choose(find<RecordCombo>("attacker"), "cobble");
    choose(find<RecordCombo>("ability"), "landslip");
    EXPECT_EQ(step("power"), "95");
    EXPECT_EQ(step("attack").toDouble(), valueOf("characters.cobble.stats.attack"));
    find<QPlainTextEdit>("steps")->setFocus();
    press(Qt::Key_A, Qt::ControlModifier);
    type("damage = ability.Power * 2");
    EXPECT_EQ(step("damage"), "190");
    press(Qt::Key_Return, Qt::ControlModifier);
    EXPECT_EQ(stored("formulas.attack_rule.text"), "damage = ability.power * 2");
}

TEST_F(FromSpreadsheet, AColumnPastesIntoACurve) {
    startFromExample();
    select("tracks.level.curve");
    QApplication::clipboard()->setText("XP to next\n11\n22\n");
    clickOn(find<QAbstractButton>("pasteCurve"));
    EXPECT_EQ(stored("tracks.level.xp"), R"({"1":11,"2":22})");
}

} // namespace
} // namespace steelyard::test
