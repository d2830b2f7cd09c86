#include "tests/support/projects.h"

#include "model/base/json.h"
#include "model/export/export.h"
#include "model/formats/csv.h"
#include "model/import/variable_rows.h"
#include "model/store/location.h"

#include <QLocale>
#include <QProcess>

namespace steelyard::test {
namespace {

Result<std::vector<FileContent>> exported(const Snapshot& game, const ExportFormat* format,
                                          const char* table = "items") {
    return prepareExport(game, {format, {TableId(table)}, "out"});
}

Snapshot exportGame() {
    return project(
        R"({"@tables": {"own": {"fields": [{"id": "n", "type": "number", "default": 2}, {"id": "big", "type": "integer"},
            {"id": "roll", "type": "formula"}, {"id": "list", "type": "list", "of": {"type": "text"}}, {"id": "on", "type": "boolean"},
            {"id": "twice", "type": "computed", "formula": "n * 2"}]}},
        "own": {"template": {"draft": true, "n": 0.25, "roll": "1d8"},
                "005": {"based_on": "template", "big": 9007199254740993, "list": ["a"], "on": true, "name": "Меч; x=1"},
                "5": {"roll": "7", "notes": "two\nlines"}}})");
}

TEST(Export, JsonResolvesInheritanceDefaultsAndComputedFieldsWithoutDrafts) {
    EXPECT_EQ(must(parseJson(must(exported(exportGame(), &jsonExport(), "own")).front().bytes)), json(R"({"own": [
        {"id": "005", "name": "Меч; x=1", "n": 0.25, "big": 9007199254740993, "roll": "1d8", "list": ["a"], "on": true, "twice": 0.5},
        {"id": "5", "n": 2, "roll": 7, "list": [], "twice": 4, "notes": "two\nlines"}]})"));
}

TEST(Export, PythonReadsTheIni) {
    const Scratch scratch;
    const QString file = scratch.write("own.ini", must(exported(exportGame(), &iniExport(), "own")).front().bytes);
    QProcess python;
    python.start("python3",
                 {"-c",
                  "import configparser, json, sys\nc = configparser.ConfigParser()\nc.read(sys.argv[1], 'utf-8')\n"
                  "print(json.dumps({s: dict(c[s]) for s in c.sections()}))",
                  file});
    ASSERT_TRUE(python.waitForFinished());
    EXPECT_EQ(json(python.readAllStandardOutput()), json(R"({
        "005": {"name": "Меч; x=1", "n": "0.25", "big": "9007199254740993", "roll": "1d8", "list.1": "a", "on": "1", "twice": "0.5"},
        "5": {"n": "2", "roll": "7", "twice": "4", "notes": "\"two\\nlines\""}})"));
}

TEST(Export, IniRefusesByNameWhatReadersWouldConfuse) {
    EXPECT_TRUE(
        mentions(refusal(exported(project(R"({"items": {"Axe": {}, "axe": {}}})"), &iniExport())), "items.axe"));
    EXPECT_TRUE(mentions(refusal(exported(project(R"({"items": {"a]b": {}}})"), &iniExport())), "a]b"));
}

TEST(Export, StopsAtAFaultInWhatItWrites) {
    const Snapshot game = with(exportGame(), {"own.template.roll=1d"});
    EXPECT_TRUE(mentions(refusal(exported(game, &jsonExport(), "own")), "own.template.roll"));
    EXPECT_TRUE(exported(with(game, {R"(own["005"].roll=1)"}), &jsonExport(), "own"));
    EXPECT_TRUE(exported(game, &jsonExport(), "items"));
}

TEST(Export, GivesTheSameBytesInAnyLocale) {
    const QByteArray plain = must(exported(exportGame(), &iniExport(), "own")).front().bytes;
    QLocale::setDefault(QLocale(QLocale::Russian));
    EXPECT_EQ(must(exported(exportGame(), &iniExport(), "own")).front().bytes, plain);
    QLocale::setDefault(QLocale::c());
}

TEST(Export, NeverOverwritesAProject) {
    const Scratch scratch;
    must(createProject(scratch / "game", sample("starter")));
    EXPECT_TRUE(mentions(refusal(writeOutput({{scratch / "game/items.json", "{}"}})), "project's own file"));
    EXPECT_TRUE(writeOutput({{scratch / "game/for_the_game.json", "{}"}}));
    EXPECT_TRUE(sameContent(must(readProject(scratch / "game")), sample("starter")));
}

QString rowsOf(const QByteArray& csv, const QString& encoding = {}) {
    const Scratch scratch;
    const Result<std::vector<VariableRow>> rows =
        readVariableRows(scratch.write("rows.csv", csv), {}, {"dmg", "id"}, encoding);
    if (!rows)
        return rows.error().text();
    QStringList cells;
    for (const VariableRow& row : *rows) {
        for (const NamedTerm& variable : row.variables)
            cells << variable.term.known()->text();
    }
    return cells.join(u'|');
}

TEST(Rows, AreReadAsPeopleSaveThem) {
    EXPECT_EQ(rowsOf("id,dmg\nмеч,1.5\n"), "1.5|меч");
    EXPECT_EQ(rowsOf("\xef\xbb\xbfMy weapons\r\n\r\nID;Dmg\r\nмеч;1,5\r\n;\r\n"), "1.5|меч");
    EXPECT_EQ(rowsOf(QByteArray("\xff\xfe"
                                "i\0d\0\t\0d\0m\0g\0\n\0a\0\t\0"
                                "2\0",
                                22)),
              "2|a");
    EXPECT_EQ(rowsOf("id,dmg\n\"a,\n\"\"b\",15%\n005,\"1,234.5\""), "0.15|a,\n\"b|1234.5|005");
    EXPECT_EQ(rowsOf("```\nid,dmg\na,2\n```\n"), "2|a");
    EXPECT_EQ(rowsOf("id;dmg\n\xec\xe5\xf7;1,5", "windows-1251"), "1.5|меч");
    EXPECT_EQ(rowsOf("dmg\n1,5\n2,25\n"), "1.5|2.25");
}

TEST(Rows, AnAmbiguousOrBrokenFileIsRefusedWithItsLine) {
    EXPECT_TRUE(mentions(rowsOf("id;dmg\na;1,000\n"), "line 2, column dmg: \"1,000\" is ambiguous"));
    EXPECT_TRUE(mentions(rowsOf("id,dmg\na,1\nb,2,3\n"), "line 3"));
    EXPECT_TRUE(mentions(rowsOf("dmg,dmg\n1,2\n"), "two columns"));
}

TEST(Csv, TextDoesNotBecomeASpreadsheetFormula) {
    EXPECT_EQ(toCsv({{"=A1", "-5", "a,b"}}), "'=A1,-5,\"a,b\"\n");
}

} // namespace
} // namespace steelyard::test
