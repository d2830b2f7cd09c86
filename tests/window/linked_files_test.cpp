#include "model/store/location.h"
#include "tests/window/window_fixture.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>

namespace steelyard::test {
namespace {

class LinkedFilesInWindow : public Window {
protected:
    LinkedFilesInWindow() {
        must(createProject(scratch / "game.steelyard", {}));
        open(scratch / "game.steelyard");
    }

    void import(const QByteArray& bytes, const std::function<void(QDialog&)>& correct = {}) {
        const auto drop = [&] {
            QMimeData mime;
            mime.setUrls({QUrl::fromLocalFile(scratch.write("foes.csv", bytes))});
            dropOn(window.get(), {600, 300}, &mime);
        };
        inDialog(drop, [&](QDialog& dialog) {
            if (correct)
                correct(dialog);
            ASSERT_TRUE(eventually([&] { return find<QPushButton>("import", &dialog)->isEnabled(); }));
            find<QPushButton>("import", &dialog)->click();
        });
    }
    static void confirm(const QDialog& dialog) {
        dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
    }
    static void pressExport() { press(Qt::Key_E, Qt::ControlModifier); }
    QString shownDiff(const QDialog& dialog) {
        return find<QPlainTextEdit>("diff", &dialog)->toPlainText().simplified();
    }
    QByteArray file() { return bytesOf(scratch / "foes.csv"); }

    const QByteArray foes = "id, hp\r\n# small\r\nrat, 4\r\nbat, 6\r\n";
};

TEST_F(LinkedFilesInWindow, ADroppedTableGetsOneChangedLineWhichIsShownAsADiff) {
    import(foes);
    typeIntoCell("foes.rat.hp", "5");
    inDialog(pressExport, [this](QDialog& dialog) {
        EXPECT_TRUE(mentions(shownDiff(dialog), "foes.rat.hp: 4 → 5"));
        EXPECT_TRUE(mentions(shownDiff(dialog), "3 − rat, 4 3 + rat, 5"));
        confirm(dialog);
    });
    EXPECT_EQ(file(), "id, hp\r\n# small\r\nrat, 5\r\nbat, 6\r\n");

    typeIntoCell("foes.bat.hp", "7");
    pressExport();
    inDialog([this] { find<QPushButton>("exportedButton")->click(); },
             [this](QDialog& dialog) { EXPECT_TRUE(mentions(shownDiff(dialog), "4 − bat, 6 4 + bat, 7")); });
    EXPECT_TRUE(file().endsWith("bat, 7\r\n"));
}

TEST_F(LinkedFilesInWindow, ATableWithNoFightsIsChartedAsBars) {
    import(foes);
    inDialog([this] { emit workspace().chartRequested(path("foes.rat.hp")); }, confirm);
    EXPECT_EQ(stored("charts.hp.kind") + u' ' + stored("charts.hp.over"), "bars foes");
}

TEST_F(LinkedFilesInWindow, AChangeInTheFileIsOfferedAndTakenInAsOneStep) {
    import(foes);
    settle();
    scratch.write("foes.csv", "id, hp\nrat, 40\nbat, 6\nimp, 1\n");
    find<QPushButton>("changedButton")->click();
    ASSERT_TRUE(eventually([this] { return stored("foes.rat.hp") == "40"; }));
    EXPECT_EQ(stored("foes.imp.hp"), "1");
    EXPECT_EQ(must(workspace().document().history()).size(), 2U);
}

TEST_F(LinkedFilesInWindow, EachConflictGoesToTheSideThatIsTicked) {
    import(foes);
    typeIntoCell("foes.rat.hp", "5");
    typeIntoCell("foes.bat.hp", "7");
    scratch.write("foes.csv", "id, hp\nrat, 40\nbat, 60\n");
    inDialog(pressExport, [](QDialog& dialog) { dialog.reject(); });
    EXPECT_EQ(file(), "id, hp\nrat, 40\nbat, 60\n");

    inDialog([] { press(Qt::Key_F5); },
             [this](QDialog& dialog) {
                 find<QTableWidget>("conflicts", &dialog)->item(1, 3)->setCheckState(Qt::Checked);
                 confirm(dialog);
             });
    inDialog(pressExport, confirm);
    EXPECT_EQ(file(), "id, hp\nrat, 40\nbat, 7\n");
    EXPECT_EQ(stored("foes.rat.hp"), "40");
}

TEST_F(LinkedFilesInWindow, ABlockIsCorrectedByPointingAtIt) {
    import("id,rat,bat,sum\nhp,4,6,10\ncost,1,2,3\n", [this](QDialog& dialog) {
        auto* sheet = find<QTableView>("sheet", &dialog);
        const auto middleOf = [sheet](int row, int column) {
            return sheet->visualRect(sheet->model()->index(row, column)).center();
        };
        QTest::mouseClick(sheet->viewport(), Qt::LeftButton, {}, middleOf(0, 0));
        QTest::mouseClick(sheet->viewport(), Qt::LeftButton, Qt::ShiftModifier, middleOf(2, 2));
        find<QPushButton>("useSelection", &dialog)->click();
        find<QCheckBox>("transposed", &dialog)->click();
    });
    EXPECT_EQ(texts("foes.*.hp; foes.*.cost", workspace().snapshot()), "4 6 1 2");
}

TEST_F(LinkedFilesInWindow, AnotherEncodingIsChosenFromTheList) {
    import("id;name\na;\xa3uk\n", [this](QDialog& dialog) {
        ASSERT_TRUE(eventually([&] { return find<QLabel>("summary", &dialog)->text().contains("not UTF-8"); }));
        auto* encodings = find<QComboBox>("encoding", &dialog);
        encodings->setCurrentIndex(encodings->findText("1250", Qt::MatchContains));
    });
    EXPECT_EQ(stored("foes.a.name"), "Łuk");
}

} // namespace
} // namespace steelyard::test
