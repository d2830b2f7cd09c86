// docs/tutorial.md from its second part, step by step, with nothing but the window's controls.
#include "model/balance/goals.h"
#include "tests/app/program.h"
#include "tests/window/window_fixture.h"
#include "views/editors/value_editor.h"
#include "views/kit/record_combo.h"

#include <QApplication>
#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>

namespace steelyard::test {
namespace {

class Tutorial : public Window {
protected:
    static void pick(QComboBox* combo, const QString& label) {
        const int index = combo->findText(label, Qt::MatchContains);
        if (index < 0)
            throw std::runtime_error("a drop-down lacks " + label.toStdString());
        combo->setCurrentIndex(index);
        emit combo->activated(index);
        QTest::qWait(1);
    }
    void add(const QString& table, const QString& name) {
        select(table);
        inDialog([this] { trigger("add"); },
                 [&](QDialog&) {
                     type(name);
                     press(Qt::Key_Return);
                 });
        settle();
    }
    /// In the form of the selected record.
    void fill(const QString& field, const QString& text) {
        auto* editor = find<ValueEditor>(placeOf(field));
        if (auto* combo = qobject_cast<QComboBox*>(editor->focusProxy())) {
            pick(combo, text);
        } else {
            editor->setFocus();
            press(Qt::Key_A, Qt::ControlModifier);
            press(Qt::Key_Delete);
            type(text);
            press(Qt::Key_Return);
        }
        settle();
    }
    void click(const QString& button, const QString& field, const QString& menuEntry = {}) {
        find<QAbstractButton>(button + u' ' + placeOf(field))->click();
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
            const QList<QAction*> entries = menu->actions();
            menu->setActiveAction(entries.at(std::ranges::find(entries, menuEntry, &QAction::text) - entries.begin()));
            press(Qt::Key_Return);
            activate(*window);
        }
        settle();
    }
    void whenOwners(const QString& field, const QString& stat, const QString& test, const QString& amount) {
        const auto part = [&](int index) {
            return find<ValueEditor>(placeOf(field))->findChildren<QComboBox*>().at(index);
        };
        pick(part(0), "the owner: a stat");
        pick(part(1), stat);
        pick(part(2), test);
        auto* line = find<QLineEdit>("amount", find<ValueEditor>(placeOf(field)));
        line->setFocus();
        line->selectAll();
        type(amount);
        press(Qt::Key_Return);
        settle();
    }
    void drop(const QString& list, const QString& record, int row = 0) {
        dropRecord(find<QAbstractItemView>(list), record, row);
        settle();
    }
    QString placeOf(const QString& field) { return workspace().selection().recordPath().text() + u'.' + field; }
    double result(const QString& formula) { return number(formula, workspace().snapshot()); }
    Verdict classesAreEven() {
        Evaluator evaluator;
        return judgeGoal(evaluator, workspace().snapshot(), RecordId("even")).verdict();
    }

    void startFromASpreadsheet() {
        inDialog([this] { trigger("new"); },
                 [this](QDialog& dialog) {
                     find<QLineEdit>("name", &dialog)->setText("Lamplight");
                     pick(find<QComboBox>("clock", &dialog), "Real time");
                     pick(find<QComboBox>("armor", &dialog), "Stops a percentage");
                     press(Qt::Key_Return);
                 });
        QMimeData mime;
        mime.setUrls({QUrl::fromLocalFile(sourcePath("docs/examples/lamplight.xlsx"))});
        inDialog([&] { dropOn(window.get(), {600, 300}, &mime); },
                 [this](QDialog& dialog) {
                     find<QCheckBox>("makeProfile", &dialog)->click();
                     ASSERT_TRUE(eventually([&] { return find<QPushButton>("import", &dialog)->isEnabled(); }));
                     picture("import", &dialog);
                     find<QPushButton>("import", &dialog)->click();
                 });
        EXPECT_EQ(
            result("mean(items.venom_knife.damage) + items.brass_lantern.drop_chance + characters.shade.sheet.health"),
            80.525);
    }

    void makeOilTheClock() {
        add("stats", "Oil");
        fill("kind", "vital");
        fill("regeneration", "-1");
        fill("base", "");
        for (const QString name : {"warrior", "rogue"}) {
            select("classes." + name);
            fill("stats.oil", "20");
        }
        add("slots", "Lantern");
        select("item_kinds.lantern");
        click("add", "slots", "Lantern");
        click("add", "fields", "Modifiers");
        select("items.brass_lantern");
        click("add", "modifiers");
        fill("modifiers[1].stat", "Oil");
        fill("modifiers[1].amount", "15");
        select("characters.hero");
        drop("slots", "items.brass_lantern", 2);
        EXPECT_EQ(result("characters.hero.sheet.oil"), 35);
    }

    void addTheLampwright() {
        add("abilities", "Flare");
        click("add", "costs", "Oil");
        fill("costs.oil", "4");
        fill("cooldown", "3");
        click("add", "effects");
        fill("effects[1].amount", "4d6");
        add("classes", "Lampwright");
        fill("stats.health", "60");
        fill("stats.oil", "30");
        click("add", "priorities");
        fill("priorities[1].ability", "Flare");
        whenOwners("priorities[1].condition", "Oil", "is above", "10");
        click("add", "priorities");
    }

    void addShadowPoisonAndAPotion() {
        select("characters.shade");
        drop("slots", "items.shadow_claw");
        select("fights.boss");
        fill("name", "The hero against a shade");
        click("add", "sides[2].members", "Shade");
        click("chip", "sides[2].members[1]", "Remove");

        add("statuses", "Poison");
        fill("duration", "3");
        click("add", "effects");
        select("items.venom_knife");
        click("add", "triggers");
        fill("triggers[1].effects[1].do", "status");
        select("characters.goblin");
        drop("slots", "items.venom_knife");

        add("inventories", "Bag");
        drop("contents", "items.healing_potion");
        select("characters.hero");
        fill("inventory", "Bag");
        select("classes.warrior");
        click("add", "priorities");
        fill("priorities[1].ability", "none");
        fill("priorities[1].item", "Healing potion");
        whenOwners("priorities[1].condition", "Health", "is below", "30%");
        EXPECT_GT(result("fights.skirmish.uptime(statuses.poison)"), 0.3);
        EXPECT_GT(result("fights.boss.healing"), 5);
    }

    void addLootAndAnUpgrade() {
        select("loot.chest");
        drop("entries", "items.venom_knife");
        add("upgrades", "Rune of embers");
        fill("slot_tag", "Rune");
        click("add", "modifiers");
        fill("modifiers[1].stat", "Oil");
        fill("modifiers[1].amount", "5");
        select("characters.hero");
        drop("slots", "upgrades.rune_of_embers");
        EXPECT_EQ(result("characters.hero.sheet.oil"), 40);
    }

    void findAndTuneTheBrokenMatchup() {
        inDialog([this] { trigger("newGoal"); },
                 [this](QDialog& dialog) {
                     pick(find<QComboBox>("about", &dialog), "Classes");
                     pick(find<QComboBox>("result", &dialog), "rival");
                     find<QLineEdit>("min", &dialog)->setText("45");
                     find<QLineEdit>("max", &dialog)->setText("55");
                     find<QLineEdit>("name", &dialog)->setText("Even");
                     press(Qt::Key_Return);
                 });
        EXPECT_EQ(classesAreEven(), Verdict::Fail);
        for (const QString name : {"Rogue", "Lampwright"}) {
            trigger("overview");
            find<QAbstractButton>("Tune…")->click();
            settle();
            inDialog([this] { find<QAbstractButton>("Add a number…")->click(); },
                     [&](QDialog& dialog) {
                         const QList<QComboBox*> combos = dialog.findChildren<QComboBox*>();
                         pick(combos.at(0), "Classes");
                         pick(combos.at(1), name);
                         pick(combos.at(2), "Health");
                         press(Qt::Key_Return);
                     });
        }
        click("add", "goals", "Even");
        find<QPushButton>("start")->click();
        ASSERT_TRUE(eventually([this] { return find<QPushButton>("accept")->isEnabled(); }));
        picture("tune-lamplight");
        find<QPushButton>("accept")->click();
        EXPECT_EQ(classesAreEven(), Verdict::Pass);
    }

    void playTenHoursAndExport() {
        select("journeys.campaign");
        fill("max_hours", "10");
        showBench("Progress");
        EXPECT_NEAR(result("journeys.campaign.hours"), 10, 0.1);
        EXPECT_GT(result("journeys.campaign.level_at(tracks.level, 10)"), 5);

        add("exports", "Godot");
        fill("format", "Godot");
        inDialog([this] { trigger("export"); }, [](QDialog&) { press(Qt::Key_Return); });
        settle();
        const QString read = shell(QString("HOME=$PWD godot3-server -s '%1' $(find \"$PWD\" -name '*.cfg')")
                                       .arg(sourcePath("tests/readers/read.gd")),
                                   scratch / "projects");
        EXPECT_EQ(json(read.section("DATA ", 1).section(u'\n', 0, 0))[u"venom_knife"][u"price"], Data(60));
    }
};

TEST_F(Tutorial, LeadsFromASpreadsheetToATunedGameInGodot) {
    startFromASpreadsheet();
    makeOilTheClock();
    addTheLampwright();
    addShadowPoisonAndAPotion();
    addLootAndAnUpgrade();
    findAndTuneTheBrokenMatchup();
    playTenHoursAndExport();
    EXPECT_EQ(problems(workspace().snapshot()), "");
}

} // namespace
} // namespace steelyard::test
