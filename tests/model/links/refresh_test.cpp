// Changes that someone else makes to a linked file.
#include "tests/support/linked_game.h"

namespace steelyard::test {
namespace {

class Refresh : public testing::Test {
protected:
    LinkedGame linked{"a.csv", "id,hp,cost\nrat,4,1\nbat,6,2\n"};
};

TEST_F(Refresh, AnExportLeavesWhatOnlyTheFileHasChanged) {
    linked.write("id,hp,cost\nrat,40,1\nbat,6,2\n");
    linked.set({"own.rat.cost=3"});
    EXPECT_TRUE(mentions(must(linked.prepare()).fileChanges.join(u'\n'),
                         "a.csv!B2: own.rat.hp is 40 in the file, and 4 in the project"));
    EXPECT_EQ(linked.exported(), "id,hp,cost\nrat,40,3\nbat,6,2\n");
    EXPECT_EQ(linked.exported(), "id,hp,cost\nrat,40,3\nbat,6,2\n");
    EXPECT_EQ(linked.refresh().changed, 1);
    EXPECT_EQ(number("own.rat.hp", linked.game), 40);
}

TEST_F(Refresh, TakesInValuesRecordsAndColumnsWhereverTheyHaveMoved) {
    linked.write("Foes of the first act\n\ncost,id,speed,hp\n9,orc,1.5,20\n1,rat,3,5\n");
    EXPECT_EQ(linked.refresh().summary(), "Records added: 1. Changed: 1. Removed: 1.");
    EXPECT_EQ(texts("own.rat.hp; own.rat.speed; own.orc.cost; count(r for r in own)", linked.game), "5 3 9 2");
    linked.set({"own.orc.speed=2"});
    EXPECT_EQ(linked.exported(), "Foes of the first act\n\ncost,id,speed,hp\n9,orc,2.0,20\n1,rat,3,5\n");
}

TEST_F(Refresh, KeepsTheProjectsOwnEditsForTheNextExport) {
    linked.set({"own.bat.hp=7"});
    linked.add("own.imp", R"({"hp": 1, "cost": 1})");
    linked.write("id,hp,cost\nrat,5,1\nbat,6,8\n");
    linked.refresh();
    EXPECT_EQ(linked.exported(), "id,hp,cost\nrat,5,1\nbat,7,8\nimp,1,1\n");
}

TEST_F(Refresh, AValueChangedOnBothSidesIsAConflictThatChangesNothing) {
    const QByteArray theirs = "id,hp,cost\nrat,40,1\nbat,6,2\n";
    linked.write(theirs);
    linked.set({"own.rat.hp=5", "own.bat.hp=7"});
    EXPECT_TRUE(mentions(refusal(writeExport(must(linked.prepare()), linked.location)),
                         "own.rat.hp is 40 in the file, and 5 in the project"));
    EXPECT_EQ(linked.bytes(), theirs);
    EXPECT_EQ(linked.refresh().conflicts.at(0).path, path("own.rat.hp"));

    linked.refresh(LinkSide::Project);
    EXPECT_EQ(linked.exported(), "id,hp,cost\nrat,5,1\nbat,7,2\n");
}

TEST_F(Refresh, AConflictCanGoToTheFileOrBeOverwritten) {
    linked.write("id,hp,cost\nrat,40,1\nbat,6,2\n");
    linked.set({"own.rat.hp=5"});
    linked.refresh(LinkSide::File);
    EXPECT_EQ(number("own.rat.hp", linked.game), 40);

    linked.write("id,hp,cost\nrat,41,9\nbat,6,2\n");
    linked.set({"own.rat.hp=5"});
    EXPECT_EQ(linked.exported({}, OnConflict::Overwrite), "id,hp,cost\nrat,5,9\nbat,6,2\n");
}

TEST_F(Refresh, TheSameChangeOnBothSidesIsNoConflict) {
    linked.write("id,hp,cost\nrat,5.0,1\nbat,6,2\n");
    linked.set({"own.rat.hp=5"});
    EXPECT_EQ(linked.exported(), "id,hp,cost\nrat,5.0,1\nbat,6,2\n");
}

TEST_F(Refresh, ARecordDeletedOnOneSideAndChangedOnTheOtherIsAConflict) {
    linked.write("id,hp,cost\nbat,60,2\n");
    linked.set({"own.rat.hp=5"});
    linked.remove("own.bat");
    EXPECT_EQ(must(linked.prepare()).conflicts.size(), 2);
    EXPECT_EQ(linked.refresh().conflicts.size(), 2);
    linked.refresh(LinkSide::File);
    EXPECT_EQ(texts("own.*.hp", linked.game), "60");
}

TEST_F(Refresh, ARecordThatTheFileRenamesKeepsWhatRefersToIt) {
    linked.add("formulas.f", R"({"text": "own.rat.hp"})");
    linked.write("id,hp,cost\nmouse,4,1\nbat,6,2\n");
    linked.refresh();
    EXPECT_EQ(linked.game.value(path("formulas.f.text")), Data("own.mouse.hp"));
}

TEST_F(Refresh, AColumnWithANewHeadingIsFollowedAndNotWrittenAgain) {
    linked.set({"own.rat.cost=5"});
    linked.write("id,hp,price\nrat,4,1\nbat,6,2\n");
    EXPECT_EQ(must(linked.prepare()).conflicts.size(), 1);
    linked.refresh(LinkSide::Project);
    EXPECT_EQ(linked.exported(), "id,hp,price\nrat,4,5\nbat,6,2\n");
}

TEST_F(Refresh, ANewColumnIsStillTakenInAfterAnExport) {
    linked.write("id,hp,cost,speed\nrat,4,1,3\nbat,6,2,4\n");
    linked.set({"own.rat.hp=5"});
    linked.exported();
    linked.refresh();
    EXPECT_EQ(texts("own.*.speed", linked.game), "3 4");
}

TEST_F(Refresh, DroppingARecordThatIsInUseNamesTheFileAndTheWayOut) {
    linked.add("formulas.f", R"({"text": "own.rat.hp"})");
    linked.write("id,hp,cost\nbat,6,2\n");
    Evaluator evaluator;
    const QString message = refusal(refreshLinks(evaluator, linked.game, {RecordId("link")}, linked.location));
    EXPECT_TRUE(mentions(message, "a.csv: own.rat is deleted in the file"));
    EXPECT_TRUE(mentions(message, "--force"));
}

TEST_F(Refresh, AShortRowAndAnErrorCellEraseNothingButAnEmptyCellDoes) {
    linked.write("id,hp,cost\nrat,#N/A\nbat,6,\n");
    linked.refresh();
    EXPECT_EQ(texts("own.rat.hp; own.rat.cost; default(own.bat.cost, -1)", linked.game), "4 1 -1");
}

TEST_F(Refresh, AFileThatIsBrokenOrGoneChangesNothing) {
    Evaluator evaluator;
    const auto attempt = [&] {
        return refusal(refreshLinks(evaluator, linked.game, {RecordId("link")}, linked.location));
    };
    linked.write("id,hp,cost\nrat,lots,1\nbat,6,2\n");
    EXPECT_TRUE(mentions(attempt(), "a.csv!B2"));
    linked.write("id,hp,cost\nrat,\"4,1\n");
    EXPECT_TRUE(mentions(attempt(), "line 2: the closing quote is missing"));
    EXPECT_TRUE(mentions(refusal(linked.prepare()), "line 2: the closing quote is missing"));
    QFile::remove(linked.pathOf());
    EXPECT_TRUE(mentions(attempt(), "there is no such file"));
}

TEST_F(Refresh, AFileThatChangesBetweenThePreviewAndTheWriteIsLeft) {
    linked.set({"own.rat.hp=5"});
    const PreparedExport ready = must(linked.prepare());
    linked.write("id,hp,cost\nrat,4,1\nbat,66,2\n");
    EXPECT_TRUE(mentions(refusal(writeExport(ready, linked.location)), "another program is changing it"));
    EXPECT_TRUE(linked.bytes().contains("66"));
}

TEST(RefreshInside, EditsToDifferentPartsOfOneValueAreBothKept) {
    LinkedGame linked("a.json", R"([{"id": "a", "cost": {"gold": 1, "wood": 2}, "hp": [10, 20, 30]}])");
    linked.write(R"([{"id": "a", "cost": {"gold": 1, "wood": 5}, "hp": [10, 20, 35]}])");
    linked.set({"own.a.cost.gold=3", "own.a.hp[1]=11"});
    EXPECT_EQ(linked.exported(), R"([{"id": "a", "cost": {"gold": 3, "wood": 5}, "hp": [11, 20, 35]}])");
}

TEST(RefreshInside, NumberedRowsAreFollowedWhenOneIsPutAboveThem) {
    LinkedGame linked("a.csv", "kind,odds\ngem,5\ngem,7\nbone,5\nbone,7\n");
    linked.write("kind,odds\nbone,1\ngem,5\ngem,7\nbone,5\nbone,7\n");
    linked.set({R"(own["2"].odds=8)"});
    EXPECT_EQ(linked.exported(), "kind,odds\nbone,1\ngem,5\ngem,8\nbone,5\nbone,7\n");
}

} // namespace
} // namespace steelyard::test
