// The screens that the manual shows. scripts/manual saves them.

#include "model/store/location.h"
#include "tests/window/screen_faults.h"
#include "tests/window/window_fixture.h"
#include "views/kit/drawer.h"
#include "views/kit/record_palette.h"
#include "views/shell/sheet_wizard.h"

#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>

namespace steelyard::test {
namespace {

class Pictures : public Window, public testing::WithParamInterface<Language> {
protected:
    Pictures() {
        QSettings().remove("layout/grid");
        window->switchLanguage(GetParam());
        window->switchTheme(Theme::Light);
    }

    void take(const QString& name, QWidget* shown = nullptr) {
        EXPECT_EQ(screenFaults(shown ? *shown : *window).join(u'\n').toStdString(), "") << name.toStdString();
        picture(name, shown);
    }

    /// `tab` counts those on offer.
    void show(const QString& place, Drawer::Opening opening, int tab = 0) {
        select(place);
        auto* tabs = find<Drawer>("benches");
        for (int index = 0; index < tabs->count(); ++index) {
            if (tabs->isTabVisible(index) && tab-- == 0)
                tabs->setCurrentIndex(index);
        }
        tabs->setOpening(opening);
        settle();
    }

    void search() {
        find<QPushButton>("start")->click();
        settle();
    }
};

TEST_P(Pictures, OfTheStarterAreSound) {
    using enum Drawer::Opening;
    take("welcome");
    open("sample:starter");
    workspace().setValue(path("items.longsword.damage"), QString("2d6"));
    show("fights.duel", Full);
    take("fight");
    show("items.longsword", Half, 2);
    trigger("asGrid");
    settle();
    take("charts");
    trigger("undo");
    show("journeys.brigand_trail", Full);
    take("journey");
    show("loot.chest", Full);
    take("loot");
    show("exports", Full);
    take("export");
    show("characters.hero", Full);
    emit find<RecordPalette>({})->pointedAt(path("items.maul"));
    settle();
    take("sheet");
    workspace().setValue(path("goals.hero_favoured.min"), 0.49);
    workspace().setValue(path("goals.hero_favoured.max"), 0.51);
    select("tunings.foes");
    search();
    take("tuning");
}

TEST_P(Pictures, OfObservationsAreSound) {
    open("sample:starter");
    select("fights.duel");
    QByteArray fights = "won,rounds\n";
    for (int fight = 0; fight < 40; ++fight)
        fights +=
            QByteArray::number(fight % 3 > 0 ? 1 : 0) + ',' + QByteArray::number(7 + fight % 5 + fight % 7) + '\n';
    QMimeData mime;
    mime.setUrls({QUrl::fromLocalFile(scratch.write("playtest.csv", fights))});
    inDialog([&] { dropOn(window.get(), {600, 300}, &mime); }, [](QDialog&) { press(Qt::Key_Return); });
    EXPECT_EQ(stored("observations.playtest.fight"), "duel");
    find<QLabel>("observedVerdict");
    settle();
    take("observed");
}

TEST_P(Pictures, OfTheOtherSamplesAreSound) {
    using enum Drawer::Opening;
    open("sample:shooter");
    workspace().setValue(path("characters.destroyer.stats.vitality"), 18);
    take("overview");
    show("items.shotgun", Shut);
    take("items");
    open("sample:elitemobs");
    show("characters.wand_spellcaster", Full, 1);
    take("skill-tree");
    open("sample:creatures");
    show("characters", Shut);
    take("table");
    show("abilities", Half);
    take("attack-rule");
    open("sample:idle");
    show("journeys", Full, 1);
    take("economy");
    open("sample:fenlight");
    select("fights");
    take("difficulty");
}

TEST_P(Pictures, OfASpreadsheetAreSound) {
    SheetWizard wizard(scratch.write("bestiary.xlsx", bytesOf(sourcePath("docs/examples/bestiary.xlsx"))),
                       scratch / "bestiary.steelyard", window.get());
    wizard.show();
    auto* next = find<QPushButton>("next", &wizard);
    ASSERT_TRUE(eventually([next] { return next->isEnabled(); }));
    take("spreadsheet", &wizard);
    for (int page = 0; page < 2; ++page) {
        ASSERT_TRUE(eventually([next] { return next->isEnabled(); }));
        next->click();
    }
    open(wizard.location());
    select(wizard.firstPlace().text());
    take("tier-list");
    trigger("overview");
    take("your-game");
}

INSTANTIATE_TEST_SUITE_P(, Pictures, testing::Values(Language::English, Language::Russian),
                         [](const auto& run) { return run.param == Language::English ? "English" : "Russian"; });

} // namespace
} // namespace steelyard::test
