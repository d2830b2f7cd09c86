#include "tests/support/projects.h"

#include "model/project/rename.h"
#include "model/store/document.h"
#include "model/store/location.h"

#include <QDir>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <rapidcheck.h>

namespace steelyard::test {
namespace {

Edit setting(const QString& assignment) {
    return [assignment](const Snapshot& snapshot) { return with(snapshot, {assignment}); };
}

void runSql(const QString& file, const QString& sql) {
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "test");
        database.setDatabaseName(file);
        ASSERT_TRUE(database.open() && QSqlQuery(database).exec(sql));
    }
    QSqlDatabase::removeDatabase("test");
}

/// Everything here holds for a file and for a folder.
class Storage : public testing::TestWithParam<const char*> {
protected:
    Storage() { must(createProject(location, sample("starter"))); }
    std::unique_ptr<Document> open() const { return must(Document::open(location)); }

    Scratch scratch;
    QString location = scratch / GetParam();
};

INSTANTIATE_TEST_SUITE_P(Forms, Storage, testing::Values("game.steelyard", "game"),
                         [](const auto& form) { return form.index == 0 ? "File" : "Folder"; });

TEST_P(Storage, AnEditIsOnDiskAtOnce) {
    const auto document = open();
    must(document->apply("edit", setting("items.maul.notes='); DROP TABLE records; --")));
    EXPECT_EQ(must(readProject(location)).value(path("items.maul.notes")), Data("'); DROP TABLE records; --"));
}

TEST_P(Storage, UndoAndRedoSurviveARestart) {
    must(open()->apply("first", setting("items.maul.price=1")));
    must(open()->apply("second", setting("items.maul.price=2")));
    must(open()->travel(Direction::Undo));
    EXPECT_EQ(text("items.maul.price", open()->snapshot()), "1");
    must(open()->travel(Direction::Redo));
    EXPECT_EQ(text("items.maul.price", open()->snapshot()), "2");
    must(open()->travel(Direction::Undo));
    must(open()->apply("third", setting("items.maul.price=3")));
    EXPECT_TRUE(mentions(refusal(open()->travel(Direction::Redo)), "nothing to redo"));
    EXPECT_EQ(must(open()->history()).size(), 2U);
}

TEST_P(Storage, AnEditThatChangesNothingOrFailsLeavesNoStep) {
    const auto document = open();
    must(document->apply("same", setting("items.maul.damage=2d6")));
    EXPECT_FALSE(document->apply("failing", [](const Snapshot&) { return Failure{"no"}; }));
    EXPECT_TRUE(must(document->history()).empty());
}

TEST_P(Storage, ANamedBaselineSurvivesAndCanBeRestored) {
    must(open()->saveBaseline("v1"));
    must(open()->apply("edit", setting("items.maul.price=1")));
    EXPECT_TRUE(sameContent(must(open()->baseline("v1")), sample("starter")));
    must(open()->restoreBaseline("v1"));
    EXPECT_TRUE(sameContent(open()->snapshot(), sample("starter")));
}

TEST_P(Storage, TwoWritersKeepEachOthersEdits) {
    const auto first = open();
    const auto second = open();
    must(first->apply("a", setting("items.maul.price=1")));
    must(second->apply("b", setting("items.maul.damage=3d6")));
    must(first->refresh());
    EXPECT_EQ(text("items.maul.price + mean(items.maul.damage)", first->snapshot()), "11.5");
}

TEST_P(Storage, DeletingAFieldOfSubRecordsReopensAndUndoes) {
    must(open()->apply("add", [](const Snapshot& now) {
        return project(R"({"@tables": {"upgrades": {"fields": [{"id": "steps", "type": "list",
            "of": {"type": "record", "fields": [{"id": "cost", "type": "integer"}]}}]}},
            "upgrades": {"edge": {"steps": [{"cost": 1}, {"cost": 2}]}}})",
                       now);
    }));
    const Snapshot before = open()->snapshot();
    must(open()->apply("delete",
                       [](const Snapshot& now) { return removeField(now, TableId("upgrades"), FieldId("steps")); }));
    EXPECT_EQ(problems(open()->snapshot()), "");
    EXPECT_TRUE(mentions(text("upgrades.edge.steps", open()->snapshot()), "has no"));
    must(open()->travel(Direction::Undo));
    EXPECT_TRUE(sameContent(open()->snapshot(), before));
}

TEST_P(Storage, IsNeverOverwritten) {
    EXPECT_TRUE(mentions(refusal(createProject(location, Snapshot())), "already exists"));
    EXPECT_TRUE(sameContent(must(readProject(location)), sample("starter")));
}

Result<Snapshot> randomEdit(const Snapshot& now) {
    const TableId table(*rc::gen::element<QString>("items", "own", "other"));
    const RecordId id(*rc::gen::element<QString>("maul", "005", "5", "меч"));
    const FieldId field(*rc::gen::element<QString>("price", "x", "y z"));
    switch (*rc::gen::inRange(0, 9)) {
    case 0:
        return addTable(now, table, "Label");
    case 1:
        return addRecord(now, table, id);
    case 2:
        return addField(now, table, {field});
    case 3:
        return removeTarget(now, *rc::gen::element<Path>(Path{table}, Path{table, id}, Path{table, {}, field}));
    case 4:
        return rename(now, {table, id}, "5");
    case 5:
        return rename(now, {table}, "other");
    default:
        return setValue(now, {table, id, field}, *rc::gen::element<Data>(Data(1), Data(1.0), Data("x\n"), Data()));
    }
}

TEST_P(Storage, RandomEditsUndoAndRedoExactly) {
    int round = 0;
    EXPECT_TRUE(rc::check([&] {
        if (++round > 12)
            return;
        const QString copy = scratch / (QString::number(round) + GetParam());
        must(createProject(copy, sample("starter")));
        const auto document = must(Document::open(copy));
        std::vector<Snapshot> states{document->snapshot()};
        for (int attempt = 0; attempt < 40; ++attempt) {
            if (document->apply("edit", randomEdit) && !document->snapshot().isSameAs(states.back()))
                states.push_back(document->snapshot());
        }
        for (std::size_t step = states.size() - 1; step > 0; --step) {
            RC_ASSERT(static_cast<bool>(sameContent(must(readProject(copy)), states[step])));
            must(document->travel(Direction::Undo));
        }
        for (std::size_t step = 0; step + 1 < states.size(); ++step) {
            RC_ASSERT(static_cast<bool>(sameContent(document->snapshot(), states[step])));
            must(document->travel(Direction::Redo));
        }
    }));
}

TEST(ProjectFile, RefusesOtherFilesAndNewerFormatsUntouched) {
    const Scratch scratch;
    runSql(scratch / "other.steelyard", "CREATE TABLE t (x)");
    must(createProject(scratch / "newer.steelyard", Snapshot()));
    runSql(scratch / "newer.steelyard", "PRAGMA user_version = 2");
    must(createProject(scratch / "whole.steelyard", sample("elitemobs")));
    const std::vector<std::pair<QString, QString>> cases{
        {scratch.write("text.steelyard", "hello"), "not a Steelyard project"},
        {scratch.write("empty.steelyard", ""), "not a Steelyard project"},
        {scratch / "other.steelyard", "not a Steelyard project"},
        {scratch / "newer.steelyard", "newer Steelyard"},
        {scratch.write("cut.steelyard", bytesOf(scratch / "whole.steelyard").left(20'000)), "damaged"}};
    for (const auto& [file, cause] : cases) {
        const QByteArray before = bytesOf(file);
        EXPECT_TRUE(mentions(refusal(Document::open(file)), cause));
        EXPECT_TRUE(mentions(refusal(Document::open(file)), file));
        EXPECT_EQ(bytesOf(file), before);
    }
}

TEST(ProjectFile, ACopyKeepsTheHistory) {
    const Scratch scratch;
    must(createProject(scratch / "a.steelyard", sample("starter")));
    const auto document = must(Document::open(scratch / "a.steelyard"));
    must(document->apply("edit", setting("items.maul.price=1")));
    must(document->saveCopy(scratch / "b.steelyard"));
    const auto copy = must(Document::open(scratch / "b.steelyard"));
    must(copy->travel(Direction::Undo));
    EXPECT_TRUE(sameContent(copy->snapshot(), sample("starter")));
}

TEST(TextForm, EverySampleSurvivesBothConversionsByteForByte) {
    for (const QString& name : sampleNames()) {
        const Scratch scratch;
        must(createProject(scratch / "a.steelyard", sample(name)));
        must(createProject(scratch / "b", must(readProject(scratch / "a.steelyard"))));
        const QDir original(sourcePath("resources/samples/" + name));
        EXPECT_EQ(QDir(scratch / "b").entryList(QDir::Files), original.entryList(QDir::Files));
        for (const QString& file : original.entryList(QDir::Files))
            EXPECT_TRUE(bytesOf(scratch / ("b/" + file)) == bytesOf(original.filePath(file)))
                << (name + u'/' + file).toStdString();
        const QString gifts = "caveats.gifts: not simulated: the gold, items, levels and skills that events give";
        EXPECT_EQ(problems(sample(name)), name == "fenlight" ? gifts : QString());
    }
}

TEST(TextForm, AnOddRecordSurvivesAnotherEditAndIsListed) {
    const Scratch scratch;
    must(createProject(scratch / "game", Snapshot()));
    scratch.write(
        "game/items.json",
        R"({"records": [{"id": "odd", "price": "free", "glow": {"n": 9007199254740993, "r": 1.0}}, {"id": "b"}]})");
    must(must(Document::open(scratch / "game"))->apply("edit", setting("items.b.price=1")));
    const Snapshot game = must(readProject(scratch / "game"));
    EXPECT_EQ(game.record(TableId("items"), RecordId("odd"))->fields,
              json(R"({"price": "free", "glow": {"n": 9007199254740993, "r": 1.0}})"));
    EXPECT_TRUE(mentions(problems(game), "items.odd.price"));
    EXPECT_TRUE(mentions(problems(game), "items.odd.glow"));
}

TEST(TextForm, AChangeOnDiskBecomesOneUndoStep) {
    const Scratch scratch;
    must(createProject(scratch / "game", sample("starter")));
    const auto document = must(Document::open(scratch / "game"));
    scratch.write("game/items.json", bytesOf(scratch / "game/items.json").replace("\"1d8\"", "\"1d12\""));
    must(document->apply("edit", setting("items.maul.price=1")));
    EXPECT_EQ(document->snapshot().value(path("items.longsword.damage")), Data("1d12"));
    EXPECT_EQ(must(document->history()).size(), 2U);
}

TEST(TextForm, BadFilesAreRefusedWithTheirPlace) {
    const std::vector<std::tuple<QString, QByteArray, QString>> cases{
        {"items.json", "{\"records\": [\n{\"id\": \"a\",}]}", "line 2"},
        {"items.json", R"({"records": [{"id": "a", "price": 1, "price": 2}]})", "/records/1/price"},
        {"items.json", R"({"records": [{"id": "a"}, {"id": "a"}]})", "already"},
        {"items.json", R"({"records": [{"price": 1}]})", "record 1"},
        {"items.json", R"({"fields": [{"id": "x", "type": "colour"}], "records": []})",
         "\"colour\" is not a field type"},
        {"steelyard.project.json", R"({"format": "steelyard", "version": 2})", "newer Steelyard"}};
    for (const auto& [file, bytes, cause] : cases) {
        const Scratch scratch;
        must(createProject(scratch / "game", Snapshot()));
        scratch.write("game/" + file, bytes);
        const QString message = refusal(Document::open(scratch / "game"));
        EXPECT_TRUE(mentions(message, file));
        EXPECT_TRUE(mentions(message, cause));
        EXPECT_FALSE(QDir(scratch / "game/.history").exists());
    }
}

} // namespace
} // namespace steelyard::test
