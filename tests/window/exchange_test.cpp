#include "model/store/location.h"
#include "tests/window/window_fixture.h"
#include "views/kit/record_combo.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QTableView>

namespace steelyard::test {
namespace {

class Sheet : public Window {
protected:
    void openOwn(const QString& records) {
        must(createProject(
            scratch / "game.steelyard",
            project(
                R"({"@tables": {"own": {"fields": [{"id": "n", "type": "number"}, {"id": "word", "type": "text"}]}}, "own": )" +
                records + u'}')));
        open(scratch / "game.steelyard");
        select("own");
    }
    int columnOf(const QString& title) {
        int at = 0;
        while (at < grid()->model()->columnCount() &&
               grid()->model()->headerData(at, Qt::Horizontal).toString().toLower() != title)
            ++at;
        return at;
    }
    void selectDown(const QString& title, int rows) {
        grid()->setFocus();
        const QRect first = grid()->visualRect(grid()->model()->index(0, columnOf(title)));
        QTest::mouseClick(grid()->viewport(), Qt::LeftButton, {}, first.center());
        for (int row = 1; row < rows; ++row)
            press(Qt::Key_Down, Qt::ShiftModifier);
    }
    void paste(const QString& text) {
        QApplication::clipboard()->setText(text);
        grid()->setFocus();
        press(Qt::Key_V, Qt::ControlModifier);
    }
    QString numbers() { return stored("own.a.n") + u' ' + stored("own.b.n") + u' ' + stored("own.c.n"); }
    std::size_t steps() { return must(workspace().document().history()).size(); }

    const QString three = R"({"a": {"n": 3}, "b": {"n": 1}, "c": {"n": 2}})";
};

TEST_F(Sheet, APasteGoesToTheRowsAsTheyWereShown) {
    openOwn(three);
    grid()->sortByColumn(columnOf("n"), Qt::AscendingOrder);
    find<QLineEdit>("filter")->setText("n != 2");
    ASSERT_TRUE(eventually([this] { return column(0) == QStringList{"b", "a"}; }));
    selectDown("n", 1);
    paste("9\r\n8\r\n");
    EXPECT_EQ(numbers(), "8 9 2");
}

TEST_F(Sheet, ABlockPastedIntoAnEmptyTableIsThreeRowsAndOneStep) {
    openOwn("{}");
    paste("a\t\"two\r\nlines\"\t1\r\nb\tB\t2\r\nc\tC\t3\r\n");
    EXPECT_EQ(stored("own.a.name"), "two\nlines");
    EXPECT_EQ(numbers(), "1 2 3");
    EXPECT_EQ(steps(), 1U);
}

TEST_F(Sheet, SeveralCellsAreFilledTypedOverChangedAndCopied) {
    openOwn(three);
    selectDown("n", 3);
    inDialog([] { press(Qt::Key_M, Qt::ControlModifier); },
             [](QDialog&) {
                 type("* 1.5, round down");
                 press(Qt::Key_Return);
             });
    EXPECT_EQ(numbers(), "4 1 3");
    selectDown("n", 2);
    press(Qt::Key_D, Qt::ControlModifier);
    EXPECT_EQ(numbers(), "4 4 3");
    selectDown("n", 3);
    press(Qt::Key_C, Qt::ControlModifier);
    EXPECT_EQ(QApplication::clipboard()->text().trimmed(), "4\n4\n3");
    type("7");
    press(Qt::Key_Return);
    settle();
    EXPECT_EQ(numbers(), "7 7 7");
    EXPECT_EQ(steps(), 3U);
}

TEST_F(Sheet, FindsReplacesAndGoesToAnything) {
    openOwn(R"({"a": {"word": "iron axe"}, "b": {"name": "Longbow", "word": "Iron bow"}})");
    inDialog([this] { trigger("goTo"); },
             [](QDialog&) {
                 type("longb");
                 press(Qt::Key_Return);
             });
    EXPECT_EQ(workspace().selection().recordPath(), path("own.b"));
    inDialog([this] { trigger("goTo"); },
             [](QDialog&) {
                 type("own.a");
                 press(Qt::Key_Return);
             });
    EXPECT_EQ(workspace().selection().recordPath(), path("own.a"));
    trigger("find");
    const auto* dialog = find<QDialog>("findDialog");
    find<QLineEdit>("text", dialog)->setText("iron");
    find<QLineEdit>("replacement", dialog)->setText("Steel");
    ASSERT_TRUE(eventually([&] { return find<QAbstractItemView>("found", dialog)->model()->rowCount() == 2; }));
    find<QPushButton>("replaceAll", dialog)->click();
    settle();
    EXPECT_EQ(stored("own.a.word") + u'/' + stored("own.b.word"), "Steel axe/Steel bow");
}

TEST_F(Sheet, ADroppedFileIsPreviewedWithItsBadCellsAndImportedAsOneStep) {
    openOwn(three);
    const auto drop = [this](const QByteArray& bytes) {
        QMimeData mime;
        mime.setUrls({QUrl::fromLocalFile(scratch.write("own.csv", bytes))});
        dropOn(window.get(), {600, 300}, &mime);
    };
    inDialog([&] { drop("id;n\na;many\nb;few\nc;1\n"); },
             [this](QDialog& dialog) {
                 EXPECT_TRUE(
                     eventually([&] { return find<QAbstractItemView>("faults", &dialog)->model()->rowCount() == 2; }));
                 EXPECT_FALSE(find<QPushButton>("import", &dialog)->isEnabled());
             });
    inDialog([&] { drop("ID;N;Rank\na;1,5;x\nd;4;y\n"); },
             [this](QDialog& dialog) {
                 ASSERT_TRUE(eventually([&] { return find<QPushButton>("import", &dialog)->isEnabled(); }));
                 find<QPushButton>("import", &dialog)->click();
             });
    EXPECT_EQ(numbers() + u' ' + stored("own.d.rank"), "1.5 1 2 y");
    EXPECT_EQ(steps(), 1U);
}

TEST_F(Sheet, ALiveProfileWritesNothingUntilItsPlaceIsApprovedAndThenFollowsEachEdit) {
    openOwn(three);
    workspace().apply("Profile", [](const Snapshot& now) {
        return project(
            R"({"exports": {"p": {"live": true, "folder": "out", "parts": [{"file": "own.json", "table": "own"}]}}})",
            now);
    });
    typeIntoCell("own.a.n", "4");
    EXPECT_FALSE(QFile::exists(scratch / "out"));
    inDialog([] { press(Qt::Key_E, Qt::ControlModifier); },
             [](QDialog& dialog) { dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click(); });
    const auto exported = [this] { return json(bytesOf(scratch / "out/own.json"))[u"1"][u"n"]; };
    settle();
    EXPECT_EQ(exported(), Data(4));
    typeIntoCell("own.a.n", "5");
    EXPECT_EQ(exported(), Data(5));
}

} // namespace
} // namespace steelyard::test
