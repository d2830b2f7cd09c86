// Projects as a release stored them. tests/data/README.md tells how they were made.
#include "model/export/game_data.h"
#include "model/store/document.h"
#include "model/store/location.h"
#include "model/store/text_form.h"
#include "tests/support/projects.h"

#include <filesystem>

namespace steelyard::test {
namespace {

class FormatOne : public testing::TestWithParam<const char*> {
protected:
    FormatOne() {
        std::filesystem::copy(sourcePath("tests/data/format-1").toStdU16String(), (scratch / "").toStdU16String(),
                              std::filesystem::copy_options::recursive);
    }

    Scratch scratch;
};

TEST_P(FormatOne, ExportsNoKeyThatItsGameHasNotSeen) {
    const Snapshot game = must(readProject(scratch / GetParam()));
    const Data exported = json(QString::fromUtf8(bytesOf(sourcePath("tests/data/format-1-export.json"))));
    ASSERT_GT(exported.map().size(), 10U);
    for (const auto& [table, records] : exported.map())
        EXPECT_EQ(Data(must(resolveTable(game, TableId(table), {})).records), records) << table.toStdString();
}

TEST_P(FormatOne, OpensWithEveryValueStepAndBaseline) {
    const auto document = must(Document::open(scratch / GetParam()));
    const QDir folder(scratch / "game");
    const TextFiles opened = toTextFiles(document->snapshot());
    EXPECT_EQ(std::ssize(opened), folder.entryList(QDir::Files).size());
    for (const QFileInfo& file : folder.entryInfoList(QDir::Files)) {
        if (file.fileName() != manifestName) {
            EXPECT_EQ(opened.at(TableId(file.baseName())), json(bytesOf(file.filePath())));
        }
    }
    EXPECT_EQ(problems(document->snapshot()), "");
    EXPECT_EQ(
        texts("items.longsword.average_damage; spells['fire ball'].cost; spells.spark.serial", document->snapshot()),
        "5.5 24 12345678901");
    EXPECT_NEAR(number("fights.duel.win_rate", must(document->baseline("first"))), 0.715, 0.0005);

    must(document->travel(Direction::Redo));
    EXPECT_EQ(text("items.maul.price", document->snapshot()), "99");
    const std::vector<HistoryStep> steps = must(document->history());
    EXPECT_EQ(steps.size(), 9U);
    for (std::size_t step = 0; step < steps.size(); ++step)
        must(document->travel(Direction::Undo));
    EXPECT_TRUE(sameContent(document->snapshot(), must(document->baseline("first"))));
}

INSTANTIATE_TEST_SUITE_P(BothForms, FormatOne, testing::Values("game", "game.steelyard"));

} // namespace
} // namespace steelyard::test
