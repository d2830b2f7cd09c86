// Files as games keep them, and guesses that must not change a value.
#include "tests/support/exchange.h"

namespace steelyard::test {
namespace {

class GameFiles : public testing::Test {
protected:
    ImportOutcome attempt(const QString& name, const QByteArray& bytes, const QString& table = "own",
                          const SheetChoice& choice = {}) {
        source = must(readSource(scratch.write(name, bytes)));
        return planImport(game, source, requestFor(game, source, table, choice));
    }
    /// The formula's value once the file is imported.
    QString read(const QString& name, const QByteArray& bytes, const QString& formula, const QString& table = "own",
                 const SheetChoice& choice = {}) {
        return texts(formula, must(attempt(name, bytes, table, choice).after));
    }

    Scratch scratch;
    Snapshot game;
    SourceFiles source;
};

TEST_F(GameFiles, RowsThatAreNoRecordsArePassedOver) {
    for (const char* file : {"id,hp,cost\n--- Small ---,,\nrat,10,1\n# later\n,Flying,\nbat,20,2\n",
                             "id,hp,cost\nstring,int,int\nName,Health points,Price\nrat,10,1\nbat,20,2\n",
                             "编号,生命,价格\nid,hp,cost\nstring,int,int\nrat,10,1\nbat,20,2\n",
                             "Foes\nversion 2\n\nid,hp,cost\nrat,10,1\nid,hp,cost\nbat,20,2\nTotal,30,3\n",
                             "id,hp,cost,\nrat,10,1,\nbat,20,2,too strong?\n"})
        EXPECT_EQ(read("a.csv", file, "own.*.hp"), "10 20") << file;
    EXPECT_EQ(read("a.json", R"([null, {"id": 1, "hp": 10}, null, {"id": 3, "hp": 20}])", "own.*.hp"), "10 20");
}

TEST_F(GameFiles, ALastRowIsATotalOnlyIfItAddsUp) {
    EXPECT_EQ(read("a.csv", "Name,Hp\nEasy,10\nHard,90\nAverage,35\n", "own.*.hp"), "10 90 35");
    EXPECT_EQ(read("a.csv", "Name,Hp\nEasy,10\nHard,90\nAverage,50\n", "own.*.hp"), "10 90");
}

TEST_F(GameFiles, HeadersMayHaveTwoLevelsOrNone) {
    EXPECT_EQ(read("a.csv", "id,Damage,,Range,\n,min,max,min,max\naxe,1,6,0,2\nbow,2,4,3,9\n",
                   "own.axe.damage_max; own.bow.range_min"),
              "6 3");
    EXPECT_EQ(read("a.csv", "rat,4,1,2\nbat,6,2,3\norc,9,3,4\n", "own.*.column_b"), "4 6 9");
}

TEST_F(GameFiles, RowsWithNoUniqueColumnAreNumbered) {
    EXPECT_EQ(read("a.tsv", "kind\todds\ngem\t5\ngem\t7\nbone\t5\nbone\t7\n", R"(own["3"].kind)"), "bone");
}

TEST_F(GameFiles, RecordsMayBeColumnsSettingsOrSeveralBlocks) {
    EXPECT_EQ(read("a.csv", "Stat,Rat,Bat\nHealth,4,6\nSpeed,1,3\n", "own.bat.speed", "own", {.isTransposed = true}),
              "3");
    EXPECT_EQ(read("a.csv", "Player health,100\nCrit chance,0.05\n", "player_health; crit_chance", {}), "100 0.05");
    const QByteArray blocks = "Foes\nid,hp\nrat,4\nbat,6\n\nGems\nid,price,weight\nruby,50,1\nopal,20,2\n";
    EXPECT_EQ(read("a.csv", blocks, "foes.bat.hp; gems.opal.price", {}), "6 20");
    EXPECT_EQ(read("a.csv", blocks, "own.*.price", "own", {.range = must(parseCellRange("A7:B8"))}), "50");
}

TEST_F(GameFiles, TheLastOfARepeatedIniKeyCountsUnlessRepeatsAreTheRule) {
    EXPECT_EQ(read("a.ini", "[club]\nCost=5\nCost=6\n[axe]\nCost=7\n", "own.club.Cost"), "6");
    EXPECT_EQ(read("a.ini", "[rat]\ndrop=a\ndrop=b\ndrop=c\n[bat]\ndrop=d\n",
                   "count(d for d in own.bat.drop) + count(d for d in own.rat.drop)"),
              "4");
}

TEST_F(GameFiles, XmlUnityAndGodotFilesAreRead) {
    EXPECT_EQ(read("a.xml",
                   "<Defs><Foe id='rat'><hp>4</hp><tags><li>a &amp; b</li></tags></Foe><Foe "
                   "id='bat'><hp><![CDATA[6]]></hp></Foe></Defs>",
                   "own.bat.hp + count(t for t in own.rat.tags if t == \"a & b\")"),
              "7");
    EXPECT_EQ(read("Frog.asset",
                   "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &1\nMonoBehaviour:\n  m_Name: Frog\n  size: "
                   "{x: 1, y: 2.5}\n",
                   "own.Frog.size.y"),
              "2.5");
    EXPECT_EQ(read("axe.tres", "[gd_resource type=\"Resource\" format=3]\n\n[resource]\nhits = Array[int]([3, 4])\n",
                   "sum(h for h in own.axe.hits)"),
              "7");
}

TEST_F(GameFiles, AFileOfAnUnknownKindIsNamedAsSuch) {
    EXPECT_TRUE(mentions(refusal(readSource(scratch.write("a.lua", "return { a = 1, b = 2 }\n"))),
                         "this kind of file (.lua) is unknown"));
    EXPECT_TRUE(mentions(refusal(readSource(scratch.write("a.xml", "<a>\n<b></a>"))), "line 2"));
}

TEST_F(GameFiles, TextIsUtf8UnlessABomOrTheDesignerSaysOtherwise) {
    const std::vector<std::array<const char*, 3>> names{{"windows-1250", "\xa3uk", "Łuk"},
                                                        {"shift-jis", "\x93\xc5", "毒"},
                                                        {"gbk", "\xbd\xa3", "剑"},
                                                        {"cp1251", "\xcc\xe5\xf7", "Меч"}};
    for (const auto& [encoding, bytes, name] : names) {
        const QString file = scratch.write("a.csv", QByteArray("id,name\na,") + bytes + '\n');
        EXPECT_TRUE(mentions(refusal(imported({}, file)), "line 2: this is not UTF-8 text. Name the file's encoding"))
            << encoding;
        EXPECT_EQ(text("own.a.name", must(imported({}, file, "own", {.encoding = encoding}))), name);
    }
    EXPECT_TRUE(mentions(refusal(imported({}, scratch.write("a.csv", "id,name\na,Меч\nb,x\xffy\n"))), "line 3"));
}

TEST_F(GameFiles, WhatOnlyLooksLikeANumberStaysText) {
    EXPECT_EQ(read("a.tsv", "id\tdrops\nrat\t104,105,106\nbat\t107,108\n", "own.bat.drops"), "107,108");
    EXPECT_EQ(read("a.csv", "id,attack\nrat,+2 bite\nbat,+1 bite\n", "own.rat.attack"), "+2 bite");
    EXPECT_TRUE(
        mentions(refusal(attempt("a.csv", "Name;Price\nA;1.200\nB;950\nC;12.500\n").after), "\"1.200\" is ambiguous"));
}

TEST_F(GameFiles, ADecimalCommaThatSplitsACellIsAskedAbout) {
    EXPECT_TRUE(mentions(refusal(attempt("a.csv", "id,weight,cost\naxe,3,5,10\nbow,2,20\n").after), "line 2"));
}

TEST_F(GameFiles, YamlKeepsItsTypesEscapesAndBackticks) {
    EXPECT_EQ(read("a.yml", "- {id: a, v: 0x1F}\n", "own.a.v + 1"), "32");
    EXPECT_EQ(read("a.yml", "- id: a\n  v: \"1\\_000 gold\"\n", "own.a.v"), "1\u00a0000 gold");
    EXPECT_EQ(read("a.yml", "- id: a\n  v: \"one\n```two\n  three\"\n", "own.a.v"), "one ```two three");
}

TEST_F(GameFiles, AListThatIsNullCountsAsEmpty) {
    EXPECT_EQ(read("a.json", R"([{"id": "a", "parts": ["x"]}, {"id": "b", "parts": null}])", "is_empty(own.b.parts)"),
              "true");
}

TEST_F(GameFiles, OnlyAnEmptyCellClearsAValueAndTheSummarySaysSo) {
    game = must(attempt("a.csv", "id,hp,cost\nrat,4,1\nbat,6,2\nimp,7,3\n").after);
    const ImportOutcome outcome = attempt("a.csv", "id,hp,cost\nrat,5\nbat,#N/A,2\nimp,7,\n");
    EXPECT_EQ(texts("own.rat.cost; own.bat.hp; default(own.imp.cost, -1)", must(outcome.after)), "1 6 -1");
    EXPECT_TRUE(mentions(outcome.tables.at(0).summary(), "cleared by empty cells: own.imp.cost"));
}

TEST_F(GameFiles, ANewNameNeverLandsOnAnotherRecordAndTheSameNameAlwaysDoes) {
    game = must(attempt("a.csv", "Name,Price\nLongsword,15\nCaf\xc3\xa9 mug,1\n").after);
    EXPECT_EQ(read("a.csv", "Name,Price\nLongsword+,99\nCafe\xcc\x81 mug,2\n", "own.*.price"), "15 2 99");
}

TEST_F(GameFiles, AChildReadsAsItsRowWhenItsParentChanges) {
    game = project(R"({"items": {"sword": {"price": 8}, "child": {"based_on": "sword"}}})");
    EXPECT_EQ(read("a.csv", "id,price\nsword,12\nchild,8\n", "items.*.price", "items"), "12 8");
}

TEST_F(GameFiles, TwoBlocksWhoseNamesGiveOneIdGetTwoTables) {
    EXPECT_EQ(read("a.json", R"({"Foes!": [{"id": "rat", "hp": 1}], "Foes?": [{"id": "rat", "hp": 2}]})",
                   "foes.rat.hp; foes_2.rat.hp", {}),
              "1 2");
}

} // namespace
} // namespace steelyard::test
