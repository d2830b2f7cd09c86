// Crashes, failing disks and damaged files. tests/faults makes the program's system calls fail.
#include "model/base/files.h"
#include "model/store/backups.h"
#include "model/store/document.h"
#include "model/store/location.h"
#include "tests/app/program.h"

#include <future>
#include <random>

namespace steelyard::test {
namespace {

using Exported = std::map<QString, QByteArray>;

/// A file or a folder, by the parameter.
class NothingLost : public testing::TestWithParam<const char*> {
protected:
    NothingLost() {
        must(createProject(game, sample("starter")));
        QByteArray rows = "id,price,lore\n";
        for (int i = 0; i < 40; ++i)
            rows += "thing" + QByteArray::number(i) + ",5," + QByteArray(200, 'x') + '\n';
        scratch.write("rows.csv", rows);
    }

    Finished withFault(const QString& fault, unsigned moment, const QStringList& command) const {
        return runProgram("env", QStringList{"LD_PRELOAD=" + QString(STEELYARD_FAULTS),
                                             "ASAN_OPTIONS=verify_asan_link_order=0", "STEELYARD_FAULT=" + fault,
                                             "STEELYARD_FAULT_AT=" + QString::number(moment), STEELYARD_PROGRAM} +
                                     command);
    }
    /// Runs it to its end, and gives the number of its calls that change the disk.
    unsigned momentsOf(const QStringList& command) const {
        return withFault("count", 0, command).err.section("calls ", -1).trimmed().toUInt();
    }

    std::vector<QStringList> edits() const {
        return {{"set", game, "items.maul.price=11", "characters.hero.stats.health=61"},
                {"rename", game, "items.longsword", "sabre"},
                {"import", game, scratch / "rows.csv", "--table", "items"}};
    }
    QStringList exportCommand(const QString& change) const {
        return {"export",   game,
                "--format", "json",
                "--out",    scratch / "out/",
                "--set",    "items.maul.price=" + change,
                "--set",    "characters.hero.stats.health=" + change};
    }
    Exported exported() const {
        Exported files;
        for (const QFileInfo& file : QDir(scratch / "out").entryInfoList(QDir::Files))
            files[file.fileName()] = bytesOf(file.filePath());
        return files;
    }
    Snapshot content() const { return must(Document::open(game))->snapshot(); }
    void put(const Snapshot& snapshot) const {
        must(must(Document::open(game))->apply("Put", [&](const Snapshot&) { return snapshot; }));
    }

    Scratch scratch;
    QString game = scratch / GetParam();
    std::mt19937 random{9}; // NOLINT(bugprone-random-generator-seed): a failure must repeat
};

TEST_P(NothingLost, AKilledEditOrImportIsWholeOrAbsent) {
    int whole = 0;
    for (const QStringList& command : edits()) {
        put(sample("starter"));
        const unsigned moments = momentsOf(command);
        ASSERT_GT(moments, 3U);
        const Snapshot done = content();
        for (int kill = 0; kill < 28; ++kill) {
            const QString acknowledged = "characters.brigand.stats.health=" + QString::number(100 + kill);
            put(with(sample("starter"), {acknowledged}));
            // The number of pages that are written varies a little, so a late moment may never come.
            const unsigned moment = 1 + random() % moments;
            const Finished run = withFault("kill", moment, command);
            const Snapshot read = must(readProject(game));
            const bool isWhole = sameContent(read, with(done, {acknowledged}));
            EXPECT_TRUE(isWhole || (run.status == -1 && sameContent(read, with(sample("starter"), {acknowledged}))))
                << command[0].toStdString() << moment;
            EXPECT_TRUE(sameContent(content(), read)) << command[0].toStdString() << moment;
            whole += isWhole ? 1 : 0;
        }
    }
    EXPECT_LT(whole, 80) << "the kills come too late to test anything";
}

TEST_P(NothingLost, AKilledExportLeavesEachFileOldOrNew) {
    output(exportCommand("1"));
    const Exported before = exported();
    const unsigned moments = momentsOf(exportCommand("2"));
    const Exported after = exported();
    for (int kill = 0; kill < 16; ++kill) {
        output(exportCommand("1"));
        EXPECT_EQ(withFault("kill", 1 + random() % moments, exportCommand("2")).status, -1);
        EXPECT_EQ(exported().size(), before.size());
        for (const auto& [name, bytes] : exported())
            EXPECT_TRUE(bytes == before.at(name) || bytes == after.at(name)) << name.toStdString();
    }
}

TEST_P(NothingLost, AFileThatCannotBeReplacedLeavesTheWholeOldExport) {
    output(exportCommand("1"));
    const Exported before = exported();
    int refusals = 0;
    for (Finished run = withFault("broken", 1, exportCommand("2")); run.status != 0;
         run = withFault("broken", 1 + ++refusals, exportCommand("2"))) {
        ASSERT_TRUE(mentions(run.err, ".json: it cannot be written"));
        ASSERT_EQ(exported(), before) << refusals;
    }
    EXPECT_GE(refusals, 4) << "two files are written and renamed";
    EXPECT_NE(exported(), before);
}

TEST_P(NothingLost, AFileThatAGameHoldsOpenIsWrittenAllTheSame) {
    std::map<QString, Exported> wanted;
    for (const char* change : {"2", "1000", "1"}) {
        output(exportCommand(change));
        wanted[change] = exported();
    }
    for (const char* change : {"1000", "2"}) {
        EXPECT_EQ(withFault("held", 0, exportCommand(change)).status, 0);
        EXPECT_EQ(exported(), wanted[change]);
    }
    EXPECT_EQ(QDir(scratch / "out").entryList(QDir::Files | QDir::Hidden).size(), std::ssize(exported()));
    EXPECT_TRUE(mentions(withFault("held-tight", 0, exportCommand("1")).err, "items.json: another program holds it"));
    EXPECT_EQ(exported(), wanted["2"]);
}

TEST_P(NothingLost, ADatabaseThatAGameHoldsOpenIsLeftAlone) {
    const QStringList command{"export", game, "--format", "sqlite", "--out", scratch / "items.db"};
    output(command);
    const QByteArray before = bytesOf(scratch / "items.db");
    const QStringList changed = command + QStringList{"--set", "items.maul.price=1"};
    EXPECT_TRUE(mentions(withFault("held", 0, changed).err, "another program holds it"));
    EXPECT_EQ(bytesOf(scratch / "items.db"), before);
    // One that is in use for a moment only is waited for.
    for (unsigned moment = momentsOf(changed); moment > 0; --moment) {
        output(command);
        if (const Finished run = withFault("scanned", moment, changed); run.status != 0)
            ADD_FAILURE() << moment << run.err.toStdString();
    }
}

TEST_P(NothingLost, ADiskThatFillsUpGivesAMessageAndHalfAppliesNothing) {
    const QStringList command = edits().back();
    const unsigned moments = momentsOf(command);
    const Snapshot done = content();
    for (unsigned moment = 1; moment < moments; moment += 2) {
        put(sample("starter"));
        const Finished run = withFault("full", moment, command);
        EXPECT_TRUE(sameContent(content(), run.status == 0 ? done : sample("starter")))
            << moment << run.err.toStdString();
        EXPECT_TRUE(run.status == 0 || run.err.contains("disk is full") || run.err.contains("No space left"))
            << run.err.toStdString();
        EXPECT_TRUE(moment > 1 || run.status == 2);
    }
    output(exportCommand("1"));
    const Exported before = exported();
    EXPECT_TRUE(mentions(withFault("full", 2, exportCommand("2")).err, "No space left"));
    EXPECT_EQ(exported(), before);
}

TEST_P(NothingLost, AReadOnlyPlaceCanBeReadAndRefusesEditsByName) {
    EXPECT_EQ(withFault("read-only", 0, {"get", game, "items.maul.price"}).out, "10\n");
    const Finished run = withFault("read-only", 0, edits().front());
    EXPECT_EQ(run.status, 2);
    EXPECT_TRUE(mentions(run.err, GetParam()));
    EXPECT_TRUE(sameContent(content(), sample("starter")));
}

TEST_P(NothingLost, CommandsThatRunAtOnceKeepEveryEditThatTheyAcknowledge) {
    const QStringList added =
        shell(QString("for i in {1..12}; do (steelyard add '%1' items.n$i 2>&1 >/dev/null && echo n$i) & done; wait")
                  .arg(game),
              {})
            .split(u'\n');
    EXPECT_EQ(added.size(), 12) << added.join(u'\n').toStdString();
    for (const QString& id : added)
        EXPECT_NE(content().record(TableId("items"), RecordId(id)), nullptr) << id.toStdString();
}

TEST(MadeAtOnce, AFileIsMadeByOneAndLeftAloneByTheRest) {
    const Scratch scratch;
    std::atomic<int> made = 0;
    const auto make = [&made](const QString& aside) {
        const QByteArray place = QByteArray::number(++made);
        // Long enough for the others to find that there is no file yet.
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
        return writeFiles({{aside, place}});
    };
    std::vector<std::future<Result<void>>> attempts(4);
    for (auto& attempt : attempts)
        attempt = std::async(std::launch::async, createAside, scratch / "game.steelyard", make);
    int refused = 0;
    for (auto& attempt : attempts) {
        const Result<void> status = attempt.get();
        refused += !status && status.error().text().contains("it already exists") ? 1 : 0;
    }
    EXPECT_EQ(refused, 3);
    EXPECT_EQ(bytesOf(scratch / "game.steelyard"), "1");
}

TEST_P(NothingLost, ATruncatedFileIsNamedAndLeftAsItIsAndItsBackupOpens) {
    output(edits().front());
    const Snapshot edited = content();
    const QString backup = output({"backup", game});
    const QString file = historyFileOf(game);
    const QByteArray whole = bytesOf(file);
    for (const qsizetype size : {qsizetype{0}, qsizetype{50}, qsizetype{4096}, whole.size() / 2}) {
        must(writeFiles({{file, whole.left(size)}}));
        const Finished run = launch(edits().back());
        EXPECT_EQ(run.status, 2) << size;
        EXPECT_TRUE(mentions(run.err, file));
        EXPECT_EQ(bytesOf(file), whole.left(size));
        EXPECT_FALSE(makeBackup(game, QDateTime::currentDateTime().addDays(1)));
    }
    EXPECT_EQ(output({"backup", game, "--list"}), backup);
    EXPECT_TRUE(sameContent(must(readProject(backup)), edited));
}

TEST_P(NothingLost, AWorkbookThatLacksASheetIsRefusedAndNotImportedWithoutIt) {
    output({"export", "sample:starter", "--format", "xlsx", "--table", "items", "--table", "perks", "--out",
            scratch / "whole.xlsx"});
    shell(R"py(python3 -c "
import zipfile
whole = zipfile.ZipFile('whole.xlsx')
with zipfile.ZipFile('no_part.xlsx', 'w') as no_part, zipfile.ZipFile('no_link.xlsx', 'w') as no_link:
    for name in whole.namelist():
        no_link.writestr(name, whole.read(name).replace(b'r:id=\"rId2', b'r:id=\"rId99'))
        if not name.endswith('sheet2.xml'):
            no_part.writestr(name, whole.read(name))")py",
          scratch / "");
    for (const QString file : {"no_part.xlsx", "no_link.xlsx"})
        EXPECT_TRUE(mentions(runProgram(STEELYARD_PROGRAM, {"import", game, scratch / file}).err,
                             "the sheet \"perks\" is missing"));
}

TEST_P(NothingLost, BackupsRotateAndOneCanBeRestored) {
    content();
    const QDateTime start(QDate(2026, 1, 1), QTime(10, 0));
    for (int day = 0; day < 15; ++day) {
        for (int minute = 0; minute < 4; ++minute)
            must(makeBackup(game, start.addDays(day).addSecs(qint64{60} * minute)));
    }
    // The newest ten cover three days, and each of the seven days before them keeps one.
    const std::vector<Backup> backups = listBackups(game);
    EXPECT_EQ(backups.size(), 17U);
    output(edits().back());
    output({"backup", game, "--restore", backups.back().path});
    EXPECT_TRUE(sameContent(content(), sample("starter")));
}

INSTANTIATE_TEST_SUITE_P(BothForms, NothingLost, testing::Values("game.steelyard", "game"));

TEST(AStrangersFolder, CannotWriteThroughALink) {
    for (const char* link : {"constants.json", ".history/.gitignore", ".steelyard-journal"}) {
        const Scratch scratch;
        must(createProject(scratch / "game", project(R"({"items": {"a": {}}})")));
        QDir().mkpath(scratch / "game/.history");
        ASSERT_TRUE(QFile::link(scratch / "elsewhere", scratch / "game/" + link));
        launch({"add", scratch / "game", "constants.k", "value=1"});
        launch({"delete", scratch / "game", "items.a"});
        EXPECT_FALSE(QFile::exists(scratch / "elsewhere")) << link;
    }
}

} // namespace
} // namespace steelyard::test
