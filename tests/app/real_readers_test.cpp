// Exports as the programs that games are written with read them.
#include "tests/app/program.h"
#include "tests/support/exchange.h"

namespace steelyard::test {
namespace {

class RealReaders : public testing::Test {
protected:
    QString exported(const QString& format, const QString& file, const QStringList& changes = {}) const {
        const Snapshot game = project(
            R"({"@tables": {"own": {"fields": [{"id": "n", "type": "number"}, {"id": "count", "type": "integer"},
            {"id": "word", "type": "text"}, {"id": "on", "type": "boolean"}, {"id": "list", "type": "list", "of": {"type": "text"}}]}},
            "own": {"005": {"n": 0.25, "count": 7, "word": "Меч \"А\"; x=1\nsecond line", "on": true, "list": ["a", "no"]},
                    "1E3": {"n": -1500.5, "count": 0, "word": "=A1", "on": false, "list": ["1-3"]}},
            "exports": {"p": {"schema": true, "parts": [{"table": "own", "keys": [{"key": "id", "value": "id"}, {"key": "n", "value": "n"},
                {"key": "count", "value": "count", "type": "byte"}, {"key": "max hp", "value": "word"}, {"key": "on", "value": "on"},
                {"key": "list", "value": "list"}]}]}}})");
        return written(
            with(game, QStringList{"exports.p.format=" + format, "exports.p.parts[1].file=" + file} + changes), "p",
            scratch / "out");
    }

    // Debian's modules are for its own Python, which need not be the first on the path.
    static Finished python(const QString& kind, const QString& file) {
        return runProgram("/usr/bin/python3", {sourcePath("tests/readers/read.py"), kind, file});
    }
    static Data pythonReads(const QString& kind, const QString& file) {
        const Finished run = python(kind, file);
        EXPECT_EQ(run.status, 0) << run.err.toStdString();
        return json(run.out);
    }
    Data godotReads(const QString& file) const {
        const QString out = shell(
            QString("HOME=$PWD godot3-server --no-window -s '%1' '%2'").arg(sourcePath("tests/readers/read.gd"), file),
            scratch / "");
        return json(out.section("DATA ", 1).section(u'\n', 0, 0));
    }
    QString pascalReads(const QString& file, const QString& arguments) const {
        return shell(QString("[ -f read_ini ] || fpc -FE. '%1' >fpc.log; ./read_ini '%2' %3")
                         .arg(sourcePath("tests/readers/read_ini.pas"), file, arguments),
                     scratch / "");
    }

    const Data typed = json(
        R"([{"id": "005", "n": 0.25, "count": 7, "max hp": "Меч \"А\"; x=1\nsecond line", "on": true, "list": ["a", "no"]},
                                {"id": "1E3", "n": -1500.5, "count": 0, "max hp": "=A1", "on": false, "list": ["1-3"]}])");
    const QString oneLine = R"(own["005"].word=Меч "А"; x=1 100%)";
    Scratch scratch;
};

TEST_F(RealReaders, PythonLoadsJsonThatFitsItsSchema) {
    const QString file = exported("json", "w.json");
    EXPECT_EQ(pythonReads("json", file), typed);
    must(writeFiles({{file, bytesOf(file).replace("\"count\": 7", "\"count\": 256")}}));
    EXPECT_TRUE(mentions(python("json", file).err, "256 is greater than the maximum of 255"));
}

TEST_F(RealReaders, PythonLoadsYaml) {
    EXPECT_EQ(pythonReads("yaml", exported("yaml", "w.yml")), typed);
}

TEST_F(RealReaders, PythonLoadsIni) {
    EXPECT_EQ(
        pythonReads("ini", exported("ini", "w.ini", {oneLine}))[u"005"],
        json(
            R"({"id": "005", "n": "0.25", "count": "7", "max hp": "Меч \"А\"; x=1 100%", "on": "1", "list.1": "a", "list.2": "no"})"));
}

TEST_F(RealReaders, PythonLoadsTables) {
    for (const QString kind : {"xlsx", "sqlite"}) {
        const Data rows = pythonReads(kind, exported(kind, "w." + kind));
        ASSERT_EQ(rows.list().size(), 2U);
        for (const QString row : {"1", "2"}) {
            for (const QString key : {"id", "n", "count", "max hp"})
                EXPECT_EQ(rows[row][key], typed[row][key]) << kind.toStdString();
            EXPECT_EQ(json(rows[row][u"list"].text()), typed[row][u"list"]);
        }
    }
    const Data rows = pythonReads("csv", exported("csv", "w.csv", {"exports.p.unguarded=true"}));
    EXPECT_EQ(rows[u"1"][u"max hp"], typed[u"1"][u"max hp"]);
    EXPECT_EQ(rows[u"2"][u"max hp"], Data("=A1"));
    EXPECT_EQ(rows[u"2"][u"n"], Data("-1500.5"));
}

TEST_F(RealReaders, AWorkbookFromOpenpyxlImportsWithEverySheet) {
    shell(R"py(/usr/bin/python3 -c "
import openpyxl
book = openpyxl.Workbook()
sheet = book.active
sheet.title = 'Items'
for row in [['Weapons of the north'], [], ['Name', 'Damage', 'Price', 'Code no'], ['Great Axe', 'D12', 30, '005'], [], ['Bow', '1d8', 12.5, '1-3']]:
    sheet.append(row)
for row in [['id', 'Cost', 'Rare'], ['bolt', 3, True]]:
    (book['Spells'] if 'Spells' in book else book.create_sheet('Spells')).append(row)
book.save('game.xlsx')")py",
          scratch / "");
    const Snapshot game = must(imported({}, scratch / "game.xlsx"));
    EXPECT_EQ(number("mean(items.great_axe.damage) + items.bow.price + spells.bolt.cost", game), 22);
    EXPECT_EQ(game.value(path("items.great_axe.code_no")), Data("005"));
    EXPECT_EQ(game.value(path("spells.bolt.rare")), Data(true));
}

TEST_F(RealReaders, GodotLoadsAConfigFileAndJson) {
    EXPECT_EQ(godotReads(exported("godot", "w.cfg")), Data(Data::Map{{"005", typed[u"1"]}, {"1E3", typed[u"2"]}}));
    EXPECT_EQ(godotReads(exported("json", "w.json")), typed);
}

TEST_F(RealReaders, FreePascalLoadsIni) {
    EXPECT_EQ(pascalReads(exported("pascal_ini", "w.ini", {oneLine, "exports.p.encoding=utf-8"}),
                          "005 f:n i:count 's:max hp' b:on s:list.2"),
              "0.25|7|Меч \"А\"; x=1 100%|TRUE|no|");
    EXPECT_EQ(pascalReads(
                  exported("pascal_ini", "w.ini", {oneLine, "exports.p.encoding=utf-8", R"(own["1E3"].word="quoted")"}),
                  "1E3 f:n 's:max hp' b:on"),
              "-1500.5|\"quoted\"|FALSE|");
}

TEST_F(RealReaders, FreePascalLoadsTheShootersSavesAndCompilesItsConstants) {
    written(sample("shooter"), "saves", scratch / "");
    EXPECT_EQ(pascalReads(scratch / "veteran.ini",
                          "Pers i:Pers_Class i:Pers_Exp i:Pers_Str i:Pers_Hit i:Pers_Metk i:Pers_Atlet i:Pers_LP"),
              "2|6750|16|17|75|165|0|");
    const Snapshot changed = with(sample("shooter"), {"classes.gunner.stats.accuracy=77"});
    written(changed, "class_constants", scratch / "");
    scratch.write("show.pas", "uses ClassBase; begin Write(Base_Pers_Metk_2) end.");
    EXPECT_EQ(shell("fpc show.pas >fpc.log; ./show", scratch / ""), "77");
}

} // namespace
} // namespace steelyard::test
