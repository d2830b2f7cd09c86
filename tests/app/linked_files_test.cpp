// Exchanging files with a game from the command line.
#include "tests/app/program.h"

namespace steelyard::test {
namespace {

class GameFolder : public testing::Test {
protected:
    /// The output of a script, in which `status` prints a command's exit status.
    QString run(const QString& script) const {
        return shell("status() { \"$@\" >said 2>&1 && echo 0 || echo $?; }\n" + script, scratch / "");
    }
    void linkFoes(const QString& project) const {
        scratch.write("game/foes.csv", "id,hp\nrat,4\nbat,6\n");
        run("steelyard new " + project + " --from sample:blank; steelyard import " + project +
            " game/foes.csv --make-profile g");
    }
    /// Runs Python with openpyxl's `book` and its first `sheet`, and saves them as `a.xlsx`.
    void makeWorkbook(const QString& code) const {
        scratch.write("make.py",
                      "import openpyxl\nbook = openpyxl.Workbook()\nsheet = book.active\nsheet.title = 'own'\n" +
                          code.toUtf8() + "\nbook.save('a.xlsx')\n");
        run("/usr/bin/python3 make.py; steelyard new p.steelyard --from sample:blank");
    }

    Scratch scratch;
};

TEST_F(GameFolder, CheckDiffRefreshAndUndo) {
    linkFoes("p.steelyard");
    const QString exports = "steelyard export p.steelyard --profile g --out game";
    EXPECT_EQ(run("steelyard places p.steelyard g"), "foes.csv!B2\tfoes.rat.hp\nfoes.csv!B3\tfoes.bat.hp");
    EXPECT_EQ(
        run("status " + exports + " --check; steelyard set p.steelyard foes.rat.hp=5; status " + exports + " --check"),
        "0\n1");
    EXPECT_TRUE(mentions(run(exports + " --diff").simplified(), "2 - rat,4 2 + rat,5"));

    run(exports + "; sed -i s/bat,6/bat,7/ game/foes.csv");
    EXPECT_EQ(run("status " + exports + " --check"), "1");
    EXPECT_EQ(run("steelyard refresh p.steelyard >said; steelyard get p.steelyard foes.bat.hp; status " + exports +
                  " --check"),
              "7\n0");
    EXPECT_EQ(run("steelyard undo p.steelyard >said; steelyard eval p.steelyard foes.rat.hp foes.bat.hp"), "5\t6");
}

TEST_F(GameFolder, AConflictStopsBothCommandsUntilASideIsChosen) {
    linkFoes("p.steelyard");
    run("steelyard set p.steelyard foes.rat.hp=5; sed -i s/rat,4/rat,9/ game/foes.csv");
    EXPECT_NE(run("status steelyard export p.steelyard --profile g --out game"), "0");
    EXPECT_NE(run("status steelyard refresh p.steelyard"), "0");
    EXPECT_TRUE(mentions(run("cat said"), "foes.rat.hp is 9 in the file, and 5 in the project"));
    EXPECT_EQ(run("steelyard refresh p.steelyard --take file >said; steelyard get p.steelyard foes.rat.hp"), "9");
}

TEST_F(GameFolder, ALinkGoesOnWorkingInATeammatesCloneAndInACopy) {
    linkFoes("p");
    EXPECT_EQ(run(R"(git init -q; git add p game; git -c user.name=a -c user.email=a@example.org commit -qm start
        git clone -q . clone; cd clone
        sed -i s/bat,6/bat,7/ game/foes.csv
        steelyard new copy.steelyard --from p
        steelyard set p foes.rat.hp=5; steelyard export p --profile g --out game >said 2>&1
        steelyard refresh copy.steelyard >said; steelyard eval copy.steelyard foes.rat.hp foes.bat.hp
        cat game/foes.csv ../game/foes.csv)"),
              "5\t7\nid,hp\nrat,5\nbat,7\nid,hp\nrat,4\nbat,6");
}

TEST_F(GameFolder, AProfileThatBuildsItsFilesRemovesOnlyWhatItWrote) {
    EXPECT_EQ(run(R"(steelyard new p.steelyard --from sample:blank; mkdir out
        printf '[theirs]\nprice=9\n' > out/all.ini; echo '{}' > out/theirs.json
        steelyard add p.steelyard exports.e format=ini 'parts=[{"file":"all.ini","table":"items","keys":[{"key":"price","value":"price"},{"key":"w","value":"weight"}]}]'
        steelyard add p.steelyard exports.j format=json 'parts=[{"file":"{id}.json","table":"items","layout":"alone"}]'
        for id in cheat secret old; do steelyard add p.steelyard items.$id price=${#id} weight=2; done
        both() { steelyard export p.steelyard --profile e --profile j --out out "$@"; }
        both >said; echo 'note=mine' >> out/all.ini
        steelyard delete p.steelyard items.cheat; steelyard set p.steelyard items.secret.draft=true 'exports.e.parts[1].keys[2]='
        steelyard rename p.steelyard items.old fresh >said
        status both --check; status both; status both --check; ls out; grep . out/all.ini)")
                  .split(u'\n')
                  .join(u' '),
              "1 0 0 all.ini fresh.json theirs.json [theirs] price=9 [fresh] price=3 note=mine");
}

TEST_F(GameFolder, ARenamedRecordKeepsWhatOthersHaveGivenItInABuiltFile) {
    EXPECT_EQ(run(R"(steelyard new p.steelyard --from sample:blank; steelyard add p.steelyard items.axe price=1 weight=2
        keys='"table":"items","keys":[{"key":"id","value":"id"},{"key":"price","value":"price"},{"key":"w","value":"weight"}]'
        steelyard add p.steelyard exports.e format=yaml "parts=[{\"file\":\"{id}.yml\",\"layout\":\"alone\",$keys},{\"file\":\"list.yml\",$keys}]"
        steelyard export p.steelyard --all --out out; echo 'glow: 1 # mine' >> out/axe.yml; echo '  glow: 2' >> out/list.yml
        steelyard rename p.steelyard items.axe pick >said; steelyard set p.steelyard items.pick.price=3
        steelyard export p.steelyard --all --out out 2>&1; grep '' out/*)"),
              "removed: out/axe.yml\n"
              "out/list.yml:- id: pick\nout/list.yml:  price: 3\nout/list.yml:  w: 2\nout/list.yml:  glow: 2\n"
              "out/pick.yml:id: pick\nout/pick.yml:price: 3\nout/pick.yml:w: 2\nout/pick.yml:glow: 1 # mine");
}

TEST_F(GameFolder, AProfileThatBuildsItsFilesReplacesTheirChangesOnlyByForce) {
    const QString exports = "steelyard export p.steelyard --profile e --out out 2>&1";
    run(R"(steelyard new p.steelyard --from sample:blank; steelyard add p.steelyard items.axe price=1
        steelyard add p.steelyard exports.e format=ini 'parts=[{"file":"a.ini","table":"items","keys":[{"key":"price","value":"price"}]}]'
        )" +
        exports);
    EXPECT_EQ(run("echo note=mine >> out/a.ini; steelyard set p.steelyard items.axe.price=2; " + exports), "");
    EXPECT_TRUE(mentions(run("sed -i s/=2/=9/ out/a.ini; ! " + exports), "the project's values differ: price=9"));
    EXPECT_EQ(run("grep price out/a.ini"), "price=9");
    EXPECT_EQ(run(exports + " --force >said 2>&1; grep price out/a.ini"), "price=2");
}

TEST_F(GameFolder, TwoExportsAtOnceBothFinish) {
    EXPECT_EQ(run(R"(steelyard new p.steelyard --from sample:blank
        seq 200 | sed 's/.*/r&,1/;1i id,v' > t.csv; steelyard import p.steelyard t.csv >said
        steelyard add p.steelyard exports.e format=json 'parts=[{"file":"{id}.json","table":"t","layout":"alone"}]'
        steelyard export p.steelyard --profile e --out out >first & steelyard export p.steelyard --profile e --out out >second
        wait $!; ls -A out | wc -l)"),
              "200");
}

TEST_F(GameFolder, ADatabasesOldJournalDoesNotUndoTheExport) {
    EXPECT_EQ(
        run(R"sh(steelyard new p.steelyard --from sample:blank; printf 'id,hp\na,9\n' > t.csv; steelyard import p.steelyard t.csv >said
        python3 -c "import sqlite3, os; c = sqlite3.connect('g.db'); c.executescript('pragma journal_mode=wal; create table t(id, hp); insert into t values(1, 5)'); os._exit(0)"
        steelyard export p.steelyard --format sqlite --table t --out g.db >said
        python3 -c "import sqlite3; print(sqlite3.connect('g.db').execute('select hp from t').fetchall())")sh"),
        "[(9,)]");
}

TEST_F(GameFolder, AWorkbooksMergedCellsAndNumberFormatsReadAsShown) {
    makeWorkbook(
        R"(for row in [['id', 'easy', 'hard', 'time', 'wait', 'price'], ['rat', 5, None, 1.5, 2.5 / 86400, 5], ['bat', 1, 2, 0.5, 1 / 86400, 6]]:
    sheet.append(row)
sheet.merge_cells('B2:C2')
for row in '23':
    for column, look in zip('DEF', ['[h]:mm:ss', 'ss.0', '#,##0.00 _D_M']):
        sheet[column + row].number_format = look)");
    EXPECT_EQ(run("steelyard import p.steelyard a.xlsx --make-profile g >said 2>&1; steelyard eval p.steelyard "
                  "own.rat.hard own.rat.time own.rat.wait own.rat.price"),
              "5\t36:00:00\t00:00:02.5\t5");
    run("steelyard set p.steelyard own.rat.hard=6; status steelyard export p.steelyard --profile g --out .");
    EXPECT_TRUE(mentions(run("cat said"), "own!C2 is merged with other cells"));
}

TEST_F(GameFolder, AWorkbookIsFoundWhereverItsPackageSaysAndWithBackslashes) {
    makeWorkbook("sheet.append(['id', 'hp'])\nsheet.append(['rat', 5])");
    scratch.write("move.py", R"(import zipfile
with zipfile.ZipFile('a.xlsx') as old, zipfile.ZipFile('b.xlsx', 'w') as new:
    for name in old.namelist():
        new.writestr(name.replace('xl/', 'book/').replace('/', '\\'), old.read(name).replace(b'xl/', b'book/'))
)");
    EXPECT_EQ(run("python3 move.py; steelyard import p.steelyard b.xlsx >said; steelyard get p.steelyard own.rat.hp"),
              "5");
}

TEST_F(GameFolder, AFormulaCellIsNeverOverwritten) {
    makeWorkbook("for row in [['id', 'hp', 'twice'], ['rat', 5, '=B2*2'], ['bat', 6, 12]]:\n    sheet.append(row)");
    run("steelyard import p.steelyard a.xlsx --make-profile g >said 2>&1; steelyard set p.steelyard own.rat.twice=3");
    EXPECT_EQ(run("status steelyard export p.steelyard --profile g --out ."), "2");
    EXPECT_TRUE(mentions(run("cat said"), "own.rat.twice was changed, but own!C2 holds a formula"));
    EXPECT_TRUE(mentions(run("steelyard places p.steelyard g"), "own!C2\town.rat.twice"));
}

TEST_F(GameFolder, EveryFormatIsTheSameUnderADecimalCommaLocale) {
    EXPECT_EQ(run(R"sh(mkdir locales; localedef -i ru_RU -f UTF-8 locales/ru_RU.UTF-8
        russian() { LOCPATH=$PWD/locales LC_ALL=ru_RU.UTF-8 "$@"; }
        russian /usr/bin/printf '%.1f\n' 1
        steelyard new p.steelyard --from sample:blank; printf 'id,w,note\na,1.5,x\xef\xbf\xbey\n' > t.csv; steelyard import p.steelyard t.csv >said
        for format in json ini csv yaml xlsx sqlite; do
            steelyard export p.steelyard --format $format --table t --out plain.$format >said
            russian steelyard export p.steelyard --format $format --table t --out russian.$format >said
            cmp plain.$format russian.$format
        done
        steelyard import p.steelyard russian.xlsx --table linked --make-profile g >said; steelyard set p.steelyard linked.a.w=2.25
        russian steelyard export p.steelyard --profile g --out . >said
        /usr/bin/python3 -c "import openpyxl; print([openpyxl.load_workbook(f).active['B2'].value for f in ('plain.xlsx', 'russian.xlsx')])")sh"),
              "1,0\n[1.5, 2.25]");
}

TEST_F(GameFolder, AChartWithAControlCharacterInItsNameIsStillXml) {
    EXPECT_EQ(
        run(R"sh(steelyard chart sample:starter weapon_odds --set "charts.weapon_odds.name=$(printf 'a\001b')" --out c.svg >said
        python3 -c "import xml.etree.ElementTree as tree; print(tree.parse('c.svg').getroot().tag.split('}')[1])")sh"),
        "svg");
}

TEST_F(GameFolder, ThePluginsBossesAreReadInEitherFormAndFromSubfolders) {
    const QByteArray boss = "name: B\nentityType: ZOMBIE\nlevel: 10\ndamageModifiers:\n- ";
    scratch.write("plugin/custombosses/a.yml", boss + "material=IRON_AXE:multiplier=2.0\n");
    scratch.write("plugin/custombosses/pack/b.yml", boss + "material:IRON_AXE,multiplier:3.0\n");
    EXPECT_EQ(run(R"(steelyard new p --from sample:elitemobs; steelyard import p plugin --profile plugin >said 2>&1
        steelyard eval p 'characters.a.damageModifiers.IRON_AXE + characters.b.damageModifiers.IRON_AXE'
        steelyard set p characters.b.damageModifiers.IRON_AXE=4; steelyard export p --profile plugin --out plugin >said 2>&1
        grep -rh IRON_AXE plugin/custombosses/pack; find plugin -name b.yml)"),
              "5\n- \"material=IRON_AXE:multiplier=4\"\nplugin/custombosses/pack/b.yml");
}

} // namespace
} // namespace steelyard::test
