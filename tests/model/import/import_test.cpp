#include "model/base/cancel.h"
#include "model/base/json.h"
#include "model/export/profile_proposal.h"
#include "model/store/location.h"
#include "tests/support/exchange.h"

namespace steelyard::test {
namespace {

class Import : public testing::Test {
protected:
    Result<Snapshot> from(const QString& name, const QByteArray& bytes, const Snapshot& game = {}) const {
        return imported(game, scratch.write(name, bytes), "own");
    }
    QByteArray whole(const Snapshot& game, const ExportFormat* format) const {
        return must(prepareExport(game, {format, {TableId("own")}, scratch / "out"})).front().bytes;
    }
    Data records(const Snapshot& game) const { return must(parseJson(whole(game, &jsonExport())))[u"own"]; }

    Scratch scratch;
};

TEST_F(Import, EachWayOfSavingASheetGivesTheSameRecords) {
    const Data clean = json(
        R"([{"id": "меч", "dmg": 1.5, "crit": 0.15, "roll": "2d6+1"}, {"id": "лук", "dmg": 1200, "crit": 0.05, "roll": "1d8"}])");
    const QString plain = "id,dmg,crit,roll\nмеч,1.5,0.15,2d6+1\nлук,1200,0.05,1d8\n";
    const QString european = "id;dmg;crit;roll\nмеч;1,5;15%;2d6+1\nлук;1 200;5%;1d8\n";
    const std::vector<QByteArray> files{
        plain.toUtf8(),
        european.toUtf8(),
        QString(plain).replace(u',', u'\t').toUtf8(),
        must(encodeText(QString(european).replace("\n", "\r\n"), {"utf-8", true})),
        must(encodeText(QString(european).replace("\n", "\r\n"), {"utf-16", true})),
        must(encodeText(plain, {"utf-16be", true})),
        QString(plain).replace(u'\n', u'\r').chopped(1).toUtf8(),
        ("My weapons;;;\n;;;\n" + QString(european).replace("\nлук", "\n;;;\n\nлук")).toUtf8(),
        QString(plain).replace("id,dmg,crit,roll", "ID, Dmg ,CRIT,Roll").toUtf8()};
    for (const QByteArray& file : files)
        EXPECT_EQ(records(must(from("w.csv", file))), clean) << file.toStdString();
}

TEST_F(Import, AThousandWithACommaIsAmbiguousUntilTheMarkIsGiven) {
    EXPECT_TRUE(mentions(refusal(from("w.csv", "id;dmg\na;1,000\n")), "ambiguous"));
    EXPECT_TRUE(mentions(refusal(from("w.csv", "id;dmg\na;1,000\n")), "--decimal"));
    const SourceFiles file = must(readSource(scratch / "w.csv"));
    ImportRequest request = requestFor({}, file, "own");
    for (const auto& [mark, expected] : {std::pair(u',', 1), std::pair(u'.', 1000)}) {
        request.tables.front().decimalMark = mark;
        EXPECT_EQ(number("own.a.dmg", must(planImport({}, file, request).after)), expected);
    }
}

TEST_F(Import, TextThatLooksLikeSomethingElseStaysTextInEveryFormat) {
    const Snapshot game = must(from("w.csv", "id,note\n005,1-3\n5,=A1\n1E3,no\n"));
    const Data expected =
        json(R"([{"id": "005", "note": "1-3"}, {"id": "5", "note": "=A1"}, {"id": "1E3", "note": "no"}])");
    EXPECT_EQ(records(game), expected);
    for (const auto& [name, format] : plainFormats())
        EXPECT_EQ(records(must(from("again." + name, whole(game, format)))), expected) << name.toStdString();
    EXPECT_TRUE(mentions(whole(game, &csvExport()), "'=A1"));
}

TEST_F(Import, AColumnThatNoRuleKnowsSurvivesAnEdit) {
    const Snapshot game = must(from("w.csv", "id,dmg,witch_spell\na,1,\"Hex, greater\"\n"));
    EXPECT_EQ(records(with(game, {"own.a.dmg=7"})), json(R"([{"id": "a", "dmg": 7, "witch_spell": "Hex, greater"}])"));
}

TEST_F(Import, JsonNumbersKeepTheirDigitsAndADuplicateKeyIsRefused) {
    const QByteArray list = R"([{"id": "a", "n": 1, "big": 9007199254740993, "f": 1.0, "text": "5"}])";
    EXPECT_EQ(records(must(from("w.json", list))), json(list));
    EXPECT_TRUE(mentions(refusal(from("w.json", R"([{"id": "a", "n": 1, "n": 2}])")), "\"n\""));
    EXPECT_TRUE(mentions(refusal(from("w.yml", "a:\n  n: 1\n  n: 2\n")), "line 3"));
}

TEST_F(Import, NestedRecordsComeInFromAListOrFromAnObject) {
    const Data expected = json(
        R"([{"id": "a", "cost": {"gold": 5, "gems": ["ruby"]}}, {"id": "b", "cost": {"gold": 1, "gems": ["jade", "opal"]}}])");
    EXPECT_EQ(records(must(from("list.json", toJson(expected, JsonLayout::Indented)))), expected);
    EXPECT_EQ(
        records(must(from(
            "keyed.json",
            R"({"a": {"cost": {"gold": 5, "gems": ["ruby"]}}, "b": {"cost": {"gold": 1, "gems": ["jade", "opal"]}}})"))),
        expected);
    EXPECT_EQ(
        records(must(from(
            "w.yml",
            "a:\n  cost: {gold: 5, gems: [ruby]}\nb:\n  cost:\n    gold: 1\n    gems:\n    - jade\n    - opal\n"))),
        expected);
    EXPECT_EQ(
        records(must(from(
            "w.ini",
            "[a]\ncost.gold=5\ncost.gems.1=ruby\n[b]\ncost.gold=1 ; cheap\ncost.gems.1=jade\ncost.gems.2=opal\n"))),
        expected);
}

TEST_F(Import, AgainUpdatesByIdAndLeavesTheRest) {
    const Snapshot first = must(from("w.csv", "id,dmg,price\na,1,10\nb,2,20\n"));
    EXPECT_EQ(
        records(must(from("w.csv", "ID,Dmg\nb,5\nc,6\n", first))),
        json(R"([{"id": "a", "dmg": 1, "price": 10}, {"id": "b", "dmg": 5, "price": 20}, {"id": "c", "dmg": 6}])"));
}

TEST_F(Import, ListsEveryBadCellAndTakesNothing) {
    const QString file = scratch.write("w.csv", "id,price,damage\na,cheap,1d6\nb,5,2d\nc,7,D8\n");
    const QString message = refusal(imported(sample("starter"), file, "items"));
    EXPECT_TRUE(mentions(message, "line 2, column price"));
    EXPECT_TRUE(mentions(message, "line 3, column damage"));
    const SourceFiles source = must(readSource(file));
    const Snapshot kept = must(
        planImport(sample("starter"), source, {.tables = requestFor({}, source, "items").tables, .keepsFaults = true})
            .after);
    EXPECT_EQ(kept.value(path("items.a.price")), Data("cheap"));
    EXPECT_EQ(number("mean(items.c.damage)", kept), 4.5);
}

TEST_F(Import, ReportsProgressAndCanBeCancelled) {
    QByteArray rows = "id,n\n";
    for (int i = 0; i < 20'000; ++i)
        rows += 'r' + QByteArray::number(i) + ",1\n";
    const SourceFiles file = must(readSource(scratch.write("w.csv", rows)));
    StopSource source;
    const Execution execution{1, source.token(), [&source](double) { source.request(); }};
    EXPECT_THROW(planImport({}, file, requestFor({}, file, "own"), execution), Cancelled);
}

TEST_F(Import, UnrealsFirstColumnIsTheIdBothWays) {
    const QString file = scratch.write("DT_Weapons.csv", "---,Damage\nSword,25\n");
    Snapshot game = must(imported({}, file, "own"));
    EXPECT_EQ(number("own.Sword.damage", game), 25);
    game = must(addRecord(game, TableId("exports"), RecordId("p"),
                          must(proposeProfile(game, must(readSource(file)), scratch / "game.steelyard"))));
    EXPECT_EQ(bytesOf(written(with(game, {"own.Sword.damage=30"}), "p", scratch / "")), "---,Damage\nSword,30\n");
}

TEST_F(Import, AProfileProposedFromAGamesFileWritesItBackUnchanged) {
    const std::vector<std::pair<QString, QByteArray>> files{
        {"w.ini",
         "; Weapons\r\n[Axe]\r\nMaxDamage = 12\r\nTitle=Big axe\r\n\r\n[Bow]\r\nMaxDamage = 7\r\nTitle=Bow\r\n"},
        {"w.yml",
         "# Weapons\nAxe:\n  maxDamage: 12 # tuned\n  title: 'Big axe'\nBow:\n  maxDamage: 7\n  title: Bow\n"}};
    for (const auto& [name, bytes] : files) {
        const QString file = scratch.write(name, bytes);
        const Snapshot records = must(imported({}, file, "own"));
        const Snapshot game =
            must(addRecord(records, TableId("exports"), RecordId("p"),
                           must(proposeProfile(records, must(readSource(file)), scratch / "game.steelyard"))));
        EXPECT_EQ(bytesOf(written(game, "p", scratch / "")), bytes);
        EXPECT_EQ(bytesOf(written(with(game, {name == "w.ini" ? "own.Axe.MaxDamage=15" : "own.Axe.maxDamage=15"}), "p",
                                  scratch / "")),
                  QByteArray(bytes).replace("12", "15"));
    }
}

} // namespace
} // namespace steelyard::test
