#include "model/project/builtin_ids.h"
#include "model/store/location.h"
#include "tests/support/spoiling.h"
#include "tests/window/screen_faults.h"
#include "tests/window/window_fixture.h"
#include "views/kit/look.h"
#include "views/shell/help_window.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QMimeData>

#include <ranges>

namespace steelyard::test {
namespace {

/// Goes through the window in English and light, and in Russian and dark. With STEELYARD_SCREENS set to a folder, it
/// leaves a picture of each screen there. STEELYARD_SCREENS_AS may hold "large", for 1920×1080, and "swapped", for the
/// other colours.
class EveryScreen : public Window, public testing::WithParamInterface<Language> {
protected:
    EveryScreen() {
        window->switchLanguage(GetParam());
        const QString manner = qEnvironmentVariable("STEELYARD_SCREENS_AS");
        window->switchTheme(isEnglish() != manner.contains(u"swapped") ? Theme::Light : Theme::Dark);
        if (manner.contains(u"large"))
            m_screen = {1920, 1050};
        window->resize(m_screen);
    }

    void TearDown() override {
        m_faults.removeDuplicates();
        EXPECT_EQ(m_faults.join(u'\n').toStdString(), "");
    }

    static bool isEnglish() { return GetParam() == Language::English; }

    void look(QWidget& top, const QString& name) {
        QTest::qWait(1);
        if (window->workspace())
            settle();
        m_faults << screenFaults(top, m_screen);
        if (const QString folder = qEnvironmentVariable("STEELYARD_SCREENS"); !folder.isEmpty())
            top.grab().save(folder + (isEnglish() ? "/en-" : "/ru-") + name + ".png");
    }

    void lookAtTabs(const QString& tabsName, const QString& name, int skippedAtEnd = 0) {
        visitTabs(tabsName, [&](int tab) { look(*window, name + u'-' + QString::number(tab)); }, skippedAtEnd);
    }

    void lookAtTables(const QString& name) {
        const Snapshot game = workspace().snapshot();
        awaitFindings();
        look(*window, name + "-overview");
        for (const auto& table : game.tables()) {
            if (table->schema().group == TableGroup::Hidden)
                continue;
            const Path record{table->id(), table->records().empty() ? RecordId() : table->records().back()->id};
            select(record.text());
            EXPECT_EQ(workspace().selection().recordPath(), record);
            look(*window, name + u'-' + table->id().text());
            // The last tab has the charts, which are the same for every table.
            lookAtTabs("benches", name + u'-' + table->id().text(), 1);
        }
        EXPECT_TRUE(must(workspace().document().history()).empty()) << name.toStdString();
    }

    /// Also with each choice of the drop-down `kinds`, if the dialog has it.
    void lookAtDialog(const QString& action, const QString& kinds = "-") {
        inDialog([&] { trigger(action); },
                 [&](QDialog& dialog) {
                     look(dialog, "dialog-" + action);
                     auto* choice = dialog.findChild<QComboBox*>(kinds);
                     for (int kind = 1; choice && kind < choice->count(); ++kind) {
                         choice->setCurrentIndex(kind);
                         emit choice->activated(kind);
                         look(dialog, "dialog-" + action + u'-' + QString::number(kind));
                     }
                 });
    }

private:
    QSize m_screen = smallestScreen;
    QStringList m_faults;
};

TEST_P(EveryScreen, OfEverySampleIsSoundAndMakesNoEdit) {
    for (const QString& name : sampleNames()) {
        open(sampleLocation(name));
        lookAtTables(name);
    }
}

TEST_P(EveryScreen, OfAnEmptyProjectIsSound) {
    look(*window, "welcome");
    open("sample:blank");
    trigger("history");
    lookAtTabs("tools", "empty-tools");
    lookAtTabs("panels", "empty-panels");
}

TEST_P(EveryScreen, OfThePanelsAndDialogsIsSound) {
    open("sample:starter");
    workspace().setValue(path("items.maul.damage"), QString("2d6 + unknown"));
    trigger("history");
    lookAtTabs("panels", "panels");
    trigger("undo");
    trigger("resetLayout");
    select("items.maul.price");
    emit workspace().explainRequested(path("fights.duel.win_rate"));
    lookAtTabs("tools", "tools");
    for (const char* action : {"new", "baseline", "restoreBackup", "exportTables", "exportRules", "goTo", "add",
                               "rename", "delete", "table"})
        lookAtDialog(action);
    lookAtDialog("field", "type");
    lookAtDialog("chart", "recipe");
    lookAtDialog("newGoal", "about");

    QMimeData mime;
    mime.setUrls({QUrl::fromLocalFile(scratch.write("items.csv", "Name;Price;Note\nClub;3;old\nMaul;many;\n"))});
    inDialog([&] { dropOn(window.get(), {600, 300}, &mime); }, [this](QDialog& dialog) { look(dialog, "import"); });
    trigger("startTour");
    look(*window, "tour");
    trigger("find");
    look(*find<QDialog>("findDialog"), "find");
    trigger("tutorial");
    look(*find<HelpWindow>({}), "help");
}

INSTANTIATE_TEST_SUITE_P(, EveryScreen, testing::Values(Language::English, Language::Russian),
                         [](const auto& run) { return run.param == Language::English ? "English" : "Russian"; });

TEST_F(Window, EveryTabOpensOnAProjectFullOfFaults) {
    for (const char* name : {"starter", "spice"}) {
        must(createProject(scratch / name, Spoiler(0).spoil(sample(name), 2)));
        open(scratch / name);
        QStringList paths;
        const Snapshot game = workspace().snapshot();
        for (const auto& table : game.tables()) {
            if (table->schema().group == TableGroup::Hidden)
                continue;
            for (const RecordPtr& record : table->records() | std::views::take(3)) {
                select(Path{table->id(), record->id}.text());
                visitTabs(
                    "benches",
                    [&](int) {
                        settle();
                        paths << pathsInMessages(*window, game);
                    },
                    record == table->records().front() && table->id() == tables::charts ? 0 : 1);
            }
        }
        trigger("overview");
        trigger("problem");
        awaitFindings();
        paths << pathsInMessages(*window, game);
        paths.removeDuplicates();
        EXPECT_EQ(paths.join(u'\n').toStdString(), "");
        EXPECT_FALSE(workspace().problems().empty());
        EXPECT_TRUE(must(workspace().document().history()).empty()) << name;
    }
}

TEST_F(Window, ANumbersMenuOpensByKeyboard) {
    open("sample:starter");
    select("items.maul");
    find<QWidget>("items.maul.price")->setFocus();
    press(Qt::Key_Return, Qt::AltModifier);
    press(Qt::Key_Down);
    press(Qt::Key_Return);
    settle();
    EXPECT_TRUE(mentions(must(workspace().document().history()).at(0).label, "Pin Maul"));
}

TEST_F(Window, TheColoursAreRememberedAndGoBackToTheSystems) {
    open("sample:starter");
    select("items.maul");
    trigger("darkTheme");
    EXPECT_TRUE(isDarkPalette());
    EXPECT_EQ(workspace().selection().recordPath(), path("items.maul"));
    useTheme(Theme::Light);
    restart();
    EXPECT_TRUE(isDarkPalette());
    trigger("systemTheme");
    EXPECT_FALSE(isDarkPalette());
}

TEST(ScreenFaults, AreFoundInAFaultyWindow) {
    QWidget window;
    plainLabel("Too long for its place", &window)->setFixedWidth(20);
    (new QComboBox(&window))->setFocusPolicy(Qt::NoFocus);
    window.show();
    const QString faults = screenFaults(window).join(u'\n');
    for (const char* fault : {"cut off: QLabel", "no accessible name: QComboBox", "no keyboard route: QComboBox"})
        EXPECT_TRUE(mentions(faults, fault));
}

} // namespace
} // namespace steelyard::test
