// Input past each limit of docs/limits.md, under a cap of 1 GB.
#include "model/store/location.h"
#include "tests/app/program.h"

namespace steelyard::test {
namespace {

// A sanitizer reserves terabytes of addresses, so there only the messages are checked.
#ifdef STEELYARD_SANITIZED
const QString memoryCap;
#else
const QString memoryCap = "ulimit -d 1000000; ";
#endif

class Limits : public testing::Test {
protected:
    Limits() { must(createProject(scratch / "game", sample("starter"))); }

    QString refusalOf(const QString& arguments) const {
        const Finished run = runProgram("bash", {"-c", memoryCap + "steelyard " + arguments}, scratch / "");
        EXPECT_EQ(run.status, 2) << (arguments.left(80) + run.err.left(300)).toStdString();
        EXPECT_TRUE(sameContent(must(readProject(scratch / "game")), sample("starter")));
        return run.err;
    }
    QString importing(const QString& name, const QByteArray& bytes) const {
        return refusalOf("import game --table own " + scratch.write(name, bytes));
    }

    Scratch scratch;
};

TEST_F(Limits, FileSize) {
    shell("truncate -s 3G huge.csv", scratch / "");
    EXPECT_TRUE(mentions(refusalOf("import game huge.csv"), "200 MB"));
    EXPECT_TRUE(mentions(importing("rows.csv", "id,n\n" + QByteArray("a,1\n").repeated(20'000'000)), "500000"));
    EXPECT_TRUE(mentions(importing("wide.csv", QByteArray("a,").repeated(30'000'000)), "cells"));
    EXPECT_TRUE(mentions(importing("many.json", '[' + QByteArray("0,").repeated(40'000'000) + "0]"), "values"));
}

TEST_F(Limits, UnpackedSize) {
    output({"export", "sample:starter", "--format", "xlsx", "--table", "items", "--out", scratch / "small.xlsx"});
    shell(R"py(python3 -c "
import zipfile
small = zipfile.ZipFile('small.xlsx')
with zipfile.ZipFile('bomb.xlsx', 'w', zipfile.ZIP_DEFLATED, compresslevel=1) as bomb:
    for name in small.namelist():
        bomb.writestr(name, small.read(name).replace(b'<sheetData>', b'<sheetData>' + b' ' * 210_000_000))")py",
          scratch / "");
    EXPECT_TRUE(mentions(refusalOf("import game bomb.xlsx"), "200 MB"));
    QByteArray laughs = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n";
    for (int i = 1; i < 12; ++i)
        laughs += QString("a%1: &a%1 [%2x]\n").arg(i).arg(QString("*a%1, ").arg(i - 1).repeated(10)).toUtf8();
    EXPECT_TRUE(mentions(importing("laughs.yml", laughs), "values"));
}

TEST_F(Limits, Nesting) {
    EXPECT_TRUE(mentions(importing("deep.json", QByteArray(1'000'000, '[')), "deep"));
    EXPECT_TRUE(mentions(importing("deep.yml", QByteArray(1'000'000, '[')), "deep"));
    EXPECT_TRUE(mentions(refusalOf("eval game '" + QString(5000, u'(') + "1'"), "deep"));
}

TEST_F(Limits, XmlGodotAndLinks) {
    EXPECT_TRUE(mentions(importing("deep.xml", QByteArray("<a>").repeated(100'000)), "deep"));
    EXPECT_TRUE(
        mentions(importing("many.xml", "<a>" + QByteArray("<b/>").repeated(1'100'000) + "</a>"), "1000000 values"));
    EXPECT_TRUE(mentions(importing("deep.tres", "[gd_resource]\n[resource]\na = " + QByteArray("[").repeated(100'000)),
                         "deep"));
    scratch.write("long.csv", "id,words\na," + QByteArray("x").repeated(31'000'000) + "\nb,y\n");
    EXPECT_TRUE(mentions(refusalOf("import game long.csv --make-profile g"), "too large to link"));
}

TEST_F(Limits, WhatCouldNotBeOpenedAgainIsNotStored) {
    const QByteArray deep = QByteArray("[").repeated(198) + "1" + QByteArray("]").repeated(198);
    EXPECT_TRUE(mentions(importing("deep.json", R"([{"id": "a", "v": )" + deep + "}]"), "own.a cannot be stored"));
}

TEST_F(Limits, FormulaLengthAndDice) {
    EXPECT_TRUE(mentions(refusalOf("eval game '" + QString("1+").repeated(55'000) + "1'"), "100000"));
    EXPECT_TRUE(mentions(refusalOf("eval game 1000000000d6"), "10000"));
}

TEST_F(Limits, CharactersInAFightAndCellsInASweep) {
    EXPECT_TRUE(mentions(refusalOf("fight game duel --set 'fights.duel.sides[2].members=" +
                                   QString("brigand,").repeated(5000) + "brigand'"),
                         "1000"));
    EXPECT_TRUE(mentions(
        refusalOf("sweep game 1 --vary items.maul.price=0..100000 --vary items.longsword.price=0..100000"), "1000000"));
}

} // namespace
} // namespace steelyard::test
