// Encounters with enemies and level ranges, and the grids that take pasted rows.
#include "tests/model/journeys/road.h"

#include "model/import/grid_edits.h"
#include "model/import/list_cells.h"
#include "model/journeys/kill_reward.h"

namespace steelyard::test {
namespace {

/// A rat has 10 health for each level, and a round takes an hour.
Snapshot wilds(const QStringList& changes = {}) {
    return road(
        QStringList{"journeys.j.character=a", "journeys.j.reward=", "journeys.j.round_time=3600",
                    R"(journeys.j.activities=[{"area": "meadow"}])"} +
            changes,
        R"({"characters": {"rat": {"name": "Rat", "harmless": true, "stats": {"health": "10 * owner.levels.xp"}}, "wolf": {"name": "Grey Wolf", "based_on": "b"}},
        "items": {"ore": {"name": "Ore"}}, "upgrades": {"u": {}}, "areas": {"meadow": {"name": "Meadow", "encounters": [{"enemies": ["rat", "rat"], "level": 3, "xp": 50, "money": "activity.level"}]}}})");
}

Result<PastedList> pasted(const QString& text, const ListLayout& layout = encountersLayout(),
                          std::optional<CellPlace> corner = {}) {
    return pasteList(wilds(), layout, parseClipboard(text), corner);
}

QString gridOf(const Snapshot& game, const ListLayout& layout = encountersLayout()) {
    QStringList lines;
    for (const QStringList& row : listCells(game, layout))
        lines << row.first(4).join(u'|');
    return lines.mid(1).join("; ");
}

TEST(Areas, AnEncounterNeedsNoFightAndNoRewardRule) {
    EXPECT_EQ(problems(wilds()), "");
    EXPECT_EQ(texts("journeys.j.kills; journeys.j.hours; journeys.j.money", wilds()), "2 12 6");
    const Snapshot bare = must(removeRecords(wilds(), TableId("fights"), {RecordId("f")}));
    EXPECT_EQ(number("journeys.j.hours", bare), 12);
    Evaluator evaluator;
    EXPECT_EQ(must(killReward(evaluator, wilds(), {RecordId("j")})).awards.at(0).xp, 50);
}

TEST(Areas, EachLevelOfTheRangeAndEachWeightHasItsShare) {
    const Snapshot game = wilds(
        {"journeys.j.until=journey.kills == 4000", "tracks.xp.max_level=", "tracks.xp.curve=1e9",
         "journeys.j.max_hours=100000",
         R"(areas.meadow.encounters=[{"enemies": ["rat"], "level": 1, "max_level": 3, "weight": 3, "money": "activity.level"}, {"fight": "f"}])"});
    // A fight's length is the rat's level, or 10 for the fight.
    EXPECT_NEAR(number("journeys.j.money", game), 4000 * 0.75 * 2, 200);
    EXPECT_NEAR(number("journeys.j.hours - journeys.j.money", game), 4000 * 0.25 * 10, 1000);
}

TEST(Areas, ARouteWaitsUntilTheWholeRangeCanBeWon) {
    const Snapshot game = project(
        R"({"areas": {"den": {"encounters": [{"enemies": ["ogre"], "level": 1, "max_level": 4}]}},
        "characters": {"ogre": {"stats": {"health": "100 * owner.levels.xp"}, "priorities": [{"ability": "strike"}]}}})",
        wilds({"characters.a.stats.power=10 * (owner.levels.xp - 1)", "areas.meadow.encounters[1].xp=25",
               R"(journeys.j.activities=[{"route": [{"area": "meadow"}, {"area": "den"}], "wins_to_cross": 1}])"}));
    EXPECT_EQ(travelled(game).stages.at(1).levelAtStart, 4);
    EXPECT_EQ(texts("journeys.j.level_at_area(areas.den); journeys.j.hours_to_area(areas.den); "
                    "journeys.j.deaths_in_area(areas.den)",
                    game),
              "2 6 0");
}

TEST(Areas, AJourneyHasAStartingLevelOfItsOwn) {
    const Snapshot game = wilds({"characters.a.stats.power=10 * (owner.levels.xp - 1)", "characters.a.levels.xp=4",
                                 "journeys.j.start_levels.xp=3"});
    EXPECT_EQ(texts("journeys.j.kills; journeys.j.hours", game), "1 2");
    EXPECT_EQ(number("journeys.j.kills", road({"journeys.j.start_levels.xp=4"})), 3);
    EXPECT_TRUE(mentions(problems(road({"journeys.j.start_levels.xp=6"})), "no level 6"));
}

TEST(ListGrids, ASheetWithAHeaderReplacesTheAreasThatItNames) {
    const PastedList list =
        must(pasted("Encounters, v2\n\nZone\tNotes\tWeight\tMonster\tMin level\tMax level\r\n meadow\tx\t3\trat x2 + "
                    "grey wolf\t1\t2\r\n\t\t1\tf\t\t\r\nDark Cave\t\t2,5\t3 Rat\t7\t\r\n"));
    EXPECT_EQ(gridOf(list.snapshot), "Meadow|2 Rat, Grey Wolf|1–2|3; Meadow|f||1; Dark Cave|3 Rat|7|2.5");
    EXPECT_EQ(list.unusedColumns, QStringList{"Notes"});
    EXPECT_EQ(problems(list.snapshot), "");
    EXPECT_TRUE(sameContent(
        must(pasteList(list.snapshot, encountersLayout(), listCells(list.snapshot, encountersLayout()))).snapshot,
        list.snapshot));
}

TEST(ListGrids, ABareBlockGoesOverTheCellsAndBelowThem) {
    EXPECT_EQ(gridOf(must(pasted("Cave\tRat\t3-5\t2", encountersLayout(), CellPlace{1, 0})).snapshot),
              "Meadow|2 Rat|3|1; Cave|Rat|3–5|2");
    EXPECT_EQ(gridOf(must(pasted("wolf\tLv. 4..6\nRat\t1", encountersLayout(), CellPlace{0, 1})).snapshot),
              "Meadow|Grey Wolf|4–6|1; Meadow|Rat|1|1");
    EXPECT_EQ(gridOf(must(typeListCell(wilds(), encountersLayout(), path("areas.meadow.encounters[1]"), 0, "Hills"))),
              "Hills|2 Rat|3|1");
}

TEST(ListGrids, ACellThatDoesNotFitIsNamed) {
    EXPECT_EQ(refusal(pasted("Area\tEnemy\nCave\tRat\nCave\tRat, Wlof")),
              R"(row 3, Enemies: Characters has no "Wlof")");
    EXPECT_TRUE(mentions(refusal(pasted("Cave\tRat\t05-Mar")), "into a date"));
    EXPECT_TRUE(mentions(refusal(pasted("Cave\tRat\t1\t-2")), "row 1, Weight"));
    EXPECT_TRUE(mentions(refusal(pasted("Cave\tRat\t1\t1,000")), "two numbers"));
    EXPECT_TRUE(mentions(refusal(pasted("\tRat")), "Area: a value is needed"));
}

TEST(ListGrids, ALaddersChancesMayBePercentagesOrShares) {
    const ListLayout ladder = ladderLayout(RecordId("u"));
    for (const QString chances : {"100 50 1", "100% 50% 1%", "1 0,5 0,01"}) {
        const QStringList each = chances.split(u' ');
        const QString sheet = QString("Level\tSuccess rate\tOn fail\tCost\tMaterial\n+1\t%1\t-\t10\t\n+2\t%2\tDrop\t1 "
                                      "500\t2 Ore\n+3\t%3\tbreaks\t2 * 20\tore")
                                  .arg(each[0], each[1], each[2]);
        const Snapshot game = must(pasted(sheet, ladder)).snapshot;
        EXPECT_EQ(gridOf(game, ladder),
                  "+1|100%|does nothing|10; +2|50%|drops a level|1500; +3|1%|breaks the item|2 * 20");
        EXPECT_NEAR(number("upgrades.u.mean_cost(2, items.ore)", game), 4, 1e-12);
    }
}

TEST(ListGrids, TheLevelColumnOrdersALadder) {
    const ListLayout ladder = ladderLayout(RecordId("u"));
    const auto refusalOf = [&](const QString& rows) {
        return refusal(pasted("Level\tChance\tPrice\n" + rows, ladder));
    };
    EXPECT_EQ(gridOf(must(pasted("Level\tChance\tPrice\n1 → 2\t50%\t20\n+1\t90%\t10\n0\nTotal\t\t30", ladder)).snapshot,
                     ladder),
              "+1|90%|does nothing|10; +2|50%|does nothing|20");
    EXPECT_TRUE(mentions(refusalOf("1\t90%\t1\n3\t50%\t2"), "row 3, Level: level 2 should come here"));
    EXPECT_TRUE(mentions(refusalOf("0\t90%\t1\n1\t50%\t2"), "row 2, Level: level 1 should come here"));
    EXPECT_TRUE(mentions(refusalOf("1\t90%\t1\nmax\t50%\t2"), R"(row 3, Level: "max" is not a number)"));
    EXPECT_TRUE(mentions(refusalOf("1.0\t90%\t950\n2.0\t12.5%\t1.200"), "row 3, Price: \"1.200\" could be two"));
}

TEST(ListGrids, ALadderTakesTheColumnsThatGamesPublish) {
    const ListLayout ladder = ladderLayout(RecordId("u"));
    const PastedList list = must(pasted("Star\tDestroy\tSuccess\tFail\tMeso cost\tOre\n1\t0%\t100%\t0%\t136,000\t2\n"
                                        "2\t10%\t50%\t40%\t1,000,000\t-",
                                        ladder));
    EXPECT_EQ(list.unusedColumns, QStringList());
    // The second level ends 5 times in success to 1 in a break, and takes two tries in all.
    EXPECT_NEAR(number("upgrades.u.mean_breaks(2)", list.snapshot), 0.2, 1e-12);
    EXPECT_NEAR(number("upgrades.u.mean_cost(2)", list.snapshot), 1.2 * 136'000 + 2e6, 1e-6);
    EXPECT_NEAR(number("upgrades.u.mean_cost(2, items.ore)", list.snapshot), 2.4, 1e-12);
    EXPECT_TRUE(mentions(refusal(pasted("Success\tBreak\n60%\t50%", ladder)), "at most 100%"));
}

TEST(ListGrids, TheEnemiesMayHaveTheGamesOwnWord) {
    EXPECT_EQ(gridOf(must(pasted("Location\tBeast\tLevels\nMeadow\tRat\t2")).snapshot), "Meadow|Rat|2|1");
    EXPECT_EQ(refusal(pasted("Location\tLevels\nMeadow\t2")), R"(the sheet has no column "Enemies")");
}

} // namespace
} // namespace steelyard::test
