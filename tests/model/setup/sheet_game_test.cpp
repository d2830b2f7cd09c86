#include "model/charts/chart_list.h"
#include "model/game/loadout_edits.h"
#include "model/import/curve_cells.h"
#include "model/import/grid_edits.h"
#include "model/inspection/grid_columns.h"
#include "model/inspection/trial.h"
#include "model/journeys/track_curve.h"
#include "model/links/line_diff.h"
#include "model/setup/checklist.h"
#include "model/setup/first_fight.h"
#include "model/setup/sheet_game.h"
#include "tests/support/linked_game.h"
#include "tests/support/workbooks.h"

#include <QRegularExpression>

namespace steelyard::test {
namespace {

/// A game made from a workbook by the guesses alone, and linked to it.
class SheetGame : public testing::Test {
protected:
    void start(const QByteArray& bytes) {
        const SourceFiles source = must(readSource(linked.write(bytes, "b.xlsx")));
        const ImportOutcome outcome = importByRoles(source, must(guessRoles(source)));
        Snapshot game = must(outcome.after);
        game = canFight(game) ? must(withFirstFight(game, proposedRecipe(game))) : game;
        const NewLink link = must(linkImport(game, source, outcome.tables, RecordId("link"), linked.location));
        must(rememberAll(linked.location, link.memories));
        linked.game = link.after;
    }

    /// Imp and Newt have 40 and 60 health. Newt's second move has a gap before it.
    static QByteArray smallBook(const QString& newtsMoves = "Splash||Nip", const QString& half = "0.5") {
        return workbook({{"Beasts", "Name|Type 1|Type 2|HP|Attack|Defense|Speed|Move 1|Move 2|Move 3|Level|Home|Sum",
                          "Imp|Fire||40|50|20|9|Flame|Nip||10|Cave|=SUM(D2:G2)→119",
                          "Newt|Water|Fire|60|30|25|5|" + newtsMoves + "|10|Pond|=SUM(D3:G3)→120"},
                         {"Tricks", "Name|Type|Power|PP", "Flame|Fire|50|9", "Splash|Water|60|9", "Nip|Fire|10|9",
                          "Growl|Water||9"},
                         {"Chart", "Attack|Fire|Water", "Fire|1|" + half, "Water|2|1"},
                         {"Places", "Name|Depth", "Cave|3", "Pond|1"},
                         {"Levels", "Level|XP", "1|0", "2|10", "3|30", "10|900"}});
    }

    QString missing() const {
        QStringList lines;
        for (const ChecklistLine& line : checklistOf(linked.game)) {
            if (line.state != ChecklistState::Done)
                lines << line.text + " → " + line.place.text();
        }
        return lines.join(u'\n');
    }

    LinkedGame linked;
};

TEST_F(SheetGame, GuessesTheRolesAndBringsNothingElse) {
    start(smallBook());
    const Snapshot& game = linked.game;
    EXPECT_EQ(game.value(path("characters.newt.abilities")), json(R"(["splash", "nip"])"));
    EXPECT_EQ(game.value(path("characters.newt.types")), json(R"(["water", "fire"])"));
    EXPECT_EQ(
        texts("characters.newt.sheet.hp; characters.newt.level; characters.newt.home.depth; characters.newt.sum", game),
        "60 10 1 120");
    EXPECT_EQ(
        texts("damage_types.water.against.fire; abilities.nip.uses; count(characters); count(stats); count(items)",
              game),
        "2 9 2 4 0");
    EXPECT_EQ(game.value(path("fights.duel.order_stat")), Data("speed"));
}

QByteArray cardGame() {
    return workbook({{"Heroes", "Name|HP|Attack|Armor|Energy", "Nun|50|2|1|2", "Monk|40|3|0|2"},
                     {"Monsters", "Name|HP|Attack|Armor", "Rat|10|4|0", "Troll|28|6|1", "Wyrm|90|20|3"},
                     {"Cards", "Name|Energy Cost|Damage|Heal|Block", "Leech|1|6|2|", "Defend|1|||5"},
                     {"Relics", "Name|Price|Attack Bonus|HP Bonus", "Sword|100|7|", "Heart|90||10"}});
}

TEST_F(SheetGame, CardsCostAndHealAndRelicsAddToStats) {
    start(cardGame());
    EXPECT_EQ(problems(linked.game), "");
    // Two cards a turn, of 6 + 2 − 1, fell the troll's 28 in round 2. It has struck once, for 6 − 1, and 4 are healed.
    EXPECT_EQ(texts("fights.duel.mean_duration; fights.duel.health_left", linked.game), "2 0.98");
    const Snapshot armed = must(equip(linked.game, RecordId("nun"), {}, path("items.sword")));
    EXPECT_EQ(texts("characters.nun.sheet.attack; characters.nun.sheet.hp; fights.duel.mean_duration", armed),
              "9 50 1");
    EXPECT_EQ(text("characters.nun.sheet.attack", with(armed, {"items.sword.attack_bonus=1"})), "3");
    EXPECT_TRUE(mentions(missing(), "Defend"));
}

TEST_F(SheetGame, AnAttackSpeedMakesTheFightOneInSeconds) {
    start(workbook({{"Units", "Name|HP|Damage|Armour|Attacks per Second", "Archer|40|6|0|2", "Ogre|60|10|1|0.5"},
                    {"Upgrades", "Name|Price|Damage Bonus", "Whetstone|50|2"}}));
    // The archer's twelfth arrow of 5 lands after 6 seconds, by when the ogre has dealt at most 30.
    EXPECT_EQ(texts("fights.duel.mean_duration; fights.duel.win_rate; count(items)", linked.game), "6 1 1");
}

TEST_F(SheetGame, PlayersAreRankedAmongThemselvesAndChartedAgainstFoes) {
    start(cardGame());
    EXPECT_EQ(linked.game.value(path("tier_lists.everyone.characters")), json(R"(["nun", "monk"])"));
    Evaluator evaluator;
    const ChartData chart = must(computeChart(evaluator, linked.game, RecordId("matchups")));
    EXPECT_EQ(chart.categories.join(u' '), "Rat Troll Wyrm");
    EXPECT_EQ(chart.series.at(0).points.at(0).y, 1);
    EXPECT_EQ(chart.series.at(1).points.at(2).y, 0);
    QList<int> rows;
    const QStringList lines = readableLines(cardGame(), &rows);
    EXPECT_EQ(rows.value(lines.indexOf(QRegularExpression("Monsters:\tTroll.*"))), 3);
}

// (2 × 10 ÷ 5 + 2) × 60 × 30 ÷ 20 ÷ 50 + 2 is 12, doubled against Fire: Newt needs 2 blows. Imp needs 9 of 7.
TEST_F(SheetGame, FightsByItsOwnMovesAndTypeMatrix) {
    start(smallBook());
    Evaluator evaluator;
    const Path rule = path("formulas.attack_rule.text");
    const auto damage = [&](const char* attacker, const char* ability, const char* defender) {
        return trySteps(evaluator, linked.game, rule, linked.game.value(rule).text(),
                        {RecordId(attacker), RecordId(ability), RecordId(defender)})
            .back()
            .text;
    };
    EXPECT_EQ(damage("newt", "splash", "imp"), "24");
    EXPECT_EQ(damage("imp", "flame", "newt"), "7");
    EXPECT_EQ(texts("fights.duel.win_rate; fights.duel.mean_duration; tier_lists.everyone.win_rate(characters.newt)",
                    linked.game),
              "0 2 1");
}

TEST_F(SheetGame, ARuleReadsAFightersFieldsAndLevel) {
    start(smallBook());
    linked.set({"formulas.attack_rule.text=hit = true\ndamage = attacker.Level * attacker.Home.Depth ^ 2"});
    EXPECT_EQ(texts("fights.duel.win_rate; fights.duel.mean_duration", linked.game), "1 2");
}

TEST_F(SheetGame, AMatrixOfFractionsIsCopied) {
    start(smallBook("Splash||Nip", "½"));
    EXPECT_EQ(number("damage_types.fire.against.water", linked.game), 0.5);
}

TEST_F(SheetGame, GatheredListsGoBackIntoTheirColumns) {
    const QByteArray book = smallBook();
    start(book);
    EXPECT_TRUE(linked.exported("b.xlsx") == book);
    linked.set({"characters.newt.abilities=splash, flame", "characters.imp.abilities=nip, flame, growl",
                "characters.newt.types=water", "characters.imp.stats.hp=Attack * 2",
                "damage_types.fire.against.water=0.25", "characters.imp.home=pond"});
    linked.exported("b.xlsx");
    const Data saved = savedValues(linked.pathOf("b.xlsx"));
    QStringList cells;
    for (const QString place : {"H2", "I2", "J2", "H3", "I3", "J3", "C3", "D2", "L2", "M2"})
        cells << flatText(saved["Beasts!" + place]);
    EXPECT_EQ(cells.join(u'|'), "Nip|Flame|Growl|Splash||Flame||100|Pond|179");
    EXPECT_EQ(saved[u"Chart!C2"], Data(0.25));
    linked.set({"characters.imp.abilities=nip, flame, growl, splash"});
    EXPECT_TRUE(mentions(refusal(linked.prepare()), "has 4 entries, and the file has columns for 3"));
}

TEST_F(SheetGame, ARefreshGathersAgain) {
    start(smallBook());
    linked.write(smallBook("|Growl|Nip"), "b.xlsx");
    EXPECT_TRUE(linked.refresh().conflicts.empty());
    EXPECT_EQ(linked.game.value(path("characters.newt.abilities")), json(R"(["growl", "nip"])"));
    EXPECT_TRUE(must(linked.prepare()).changedFiles().empty());
}

TEST_F(SheetGame, WithNoAbilitiesEveryoneGetsAPlainAttack) {
    start(workbook({{"Units", "Name|Health|Damage|Armor|Cost", "Pike|30|12|2|5", "Bow|25|8|0|4"}}));
    EXPECT_EQ(texts("fights.duel.win_rate; fights.duel.mean_duration; count(stats)", linked.game), "1 3 3");
    EXPECT_EQ(problems(linked.game), "");
}

TEST_F(SheetGame, TheExampleHasNoProblemsAndItsCurveFollowsItsTable) {
    start(bytesOf(sourcePath("docs/examples/bestiary.xlsx")));
    EXPECT_EQ(problems(linked.game), "");
    const auto xpToLeave = [this](int level) {
        Environment environment(linked.game);
        return curvePoints(environment, RecordId("level"), 100).at(level - 1).xp;
    };
    EXPECT_EQ(xpToLeave(2), 50);
    linked.set({R"(xp["3"].total_xp=100)"});
    EXPECT_EQ(xpToLeave(2), 70);
}

TEST_F(SheetGame, TheChecklistLeadsToWhatIsMissing) {
    EXPECT_TRUE(mentions(missing(), "Characters → characters"));
    start(smallBook("||"));
    EXPECT_TRUE(mentions(missing(), "no abilities: Newt → characters.newt.abilities"));
    EXPECT_TRUE(mentions(missing(), "Growl → abilities.growl.effects"));
    linked.add("journeys.road", R"({"tracks": ["level"], "activities": [{"fight": "duel"}]})");
    EXPECT_TRUE(mentions(missing(), "journeys.road.character"));
    EXPECT_TRUE(mentions(missing(), "from a reward rule → journeys.road.activities"));
    linked.game = sample("starter");
    for (const ChecklistLine& line : checklistOf(linked.game))
        EXPECT_NE(line.state, ChecklistState::Missing) << line.text.toStdString();
}

TEST_F(SheetGame, TheChecklistNamesAGapInAStatsColumn) {
    start(workbook({{"Units", "Name|Health|Attack", "Pike|30|12", "Bow|25|", "Axe|20|9"}}));
    EXPECT_TRUE(mentions(missing(), "Attack: empty, and so 0, for Bow → characters.bow.stats.attack"));
}

/// Two tables of characters with their own headings, a caption, a dash for none, and an average over a gap.
QByteArray heroesAndEnemies() {
    return workbook(
        {{"Heroes", "Name|HP|ATK|DEF|Accuracy|Skill 1|Skill 2|Mean", "Front",
          "Knight|90|12|8|90|Slash|Shot|=AVERAGE(D$3:D$7)→6", "Squire|50|7|4|80|Slash|-|=AVERAGE(D$3:D$7)→6", "",
          "Back", "Archer|40|9||70|Shot||=AVERAGE(D$3:D$7)→6"},
         {"Enemies", "Name|Hit Points|Damage|Armor|Skill|Gold", "Rat|10|3|1|Slash|2", "Dragon|400|35|12|Slash|90"},
         {"Skills", "Name|Power", "Slash|10", "Shot|14"}});
}

TEST_F(SheetGame, TwoTablesOfCharactersShareTheirStats) {
    start(heroesAndEnemies());
    EXPECT_EQ(problems(linked.game), "");
    EXPECT_EQ(texts("count(characters); count(stats); characters.dragon.atk; characters.dragon.sheet.accuracy; "
                    "characters.knight.mean",
                    linked.game),
              "5 4 35 100 6");
    EXPECT_EQ(number("fights.duel.versus(characters.dragon, characters.knight).win_rate", linked.game), 1);
    linked.set({"characters.squire.stats.def="});
    EXPECT_EQ(number("characters.knight.mean", linked.game), 8);
}

TEST_F(SheetGame, ANewRecordGoesToTheTableThatHasItsColumns) {
    start(heroesAndEnemies());
    linked.add("characters.paladin",
               R"({"name": "Paladin", "stats": {"hp": 70, "atk": 5, "accuracy": 95}, "abilities": ["shot"]})");
    linked.set({"characters.knight.gold=3"});
    EXPECT_TRUE(mentions(must(linked.prepare()).warnings.join(u' '), "no column for them: Knight · Gold"));
    linked.exported("b.xlsx");
    const Data saved = savedValues(linked.pathOf("b.xlsx"));
    EXPECT_EQ(saved[u"Heroes!A8"], Data("Paladin"));
    EXPECT_EQ(saved[u"Heroes!E8"], Data(95));
    EXPECT_EQ(saved[u"Heroes!G4"], Data("-"));
    EXPECT_EQ(saved[u"Enemies!A4"], Data());
    EXPECT_TRUE(must(linked.prepare()).changedFiles().empty());
}

TEST_F(SheetGame, ALowestAndAHighestDamageAreOneRoll) {
    start(workbook({{"Units", "Name|HP|Min dmg|Max dmg|Luck", "Pike|30|3|6|1", "Bow|25|2|9|2"}}));
    Evaluator evaluator;
    const Path rule = path("formulas.attack_rule.text");
    EXPECT_EQ(
        trySteps(evaluator, linked.game, rule, linked.game.value(rule).text(), usualCast(linked.game, rule.record, {}))
            .back()
            .text,
        "4.5 on average, from 3 to 6");
    EXPECT_TRUE(mentions(missing(), "fights ignore them: Luck"));
}

// 10 less 50% fells 20 health in four blows, and the other side needs eight.
TEST_F(SheetGame, ArmourInPercentStopsAShare) {
    start(workbook({{"Units", "Name|HP|Damage|Armour %", "Pike|40|10|50", "Bow|20|10|50"}}));
    EXPECT_EQ(texts("fights.duel.win_rate; fights.duel.mean_duration", linked.game), "1 4");
}

TEST_F(SheetGame, TheChecklistSaysIfNothingGivesAnAttackItsStrength) {
    start(workbook({{"Monsters", "Name|HP|Bite", "Pike|30|3", "Bow|25|2"}}));
    EXPECT_TRUE(mentions(missing(), "the strength of an attack → abilities.attack.rule"));
}

TEST_F(SheetGame, AnyValueCanBeAColumnAndFollowsRenames) {
    start(smallBook());
    QStringList formulas;
    for (const ColumnOffer& offer : columnOffers(linked.game, tables::characters))
        formulas << offer.column.formula;
    for (const char* formula :
         {"this.levels.level", "this.abilities", "this.sheet.attack", "tier_lists.everyone.win_rate(this)"})
        EXPECT_TRUE(formulas.contains(formula)) << formula;
    Evaluator evaluator;
    for (const QString& formula : formulas)
        EXPECT_EQ(refusal(extraColumnValues(evaluator, linked.game, tables::characters, {formula}).front()),
                  "(it succeeded)")
            << formula.toStdString();
    linked.game =
        must(addExtraColumn(linked.game, tables::characters, {"tier_lists.everyone.win_rate(this)", "Wins", "0%"}));
    linked.rename("tier_lists.everyone", "all");
    const ExtraColumn column = extraColumns(linked.game, tables::characters).at(0);
    EXPECT_EQ(
        answerText(must(extraColumnValues(evaluator, linked.game, tables::characters, column).back()), column.format),
        "100%");
}

TEST(CurvePaste, TakesAColumnWithOrWithoutLevelsHeadingsAndTotals) {
    const Snapshot game = project(R"({"tracks": {"t": {}}})");
    const auto pasted = [&](const QString& text, const CurvePaste& how = {}) {
        return pasteCurve(game, RecordId("t"), parseClipboard(text), how);
    };
    for (const QString text :
         {"10\n25\n1,200\n", "Level\tXP to next\r\n1\t10\r\n2\t25\r\n3\t1 200\r\n4\t\r\n", "0\n10\n35\n1235",
          "My curve\nXP\tLevel\n10\t1\n25\t2\n1200\t3", "Total XP\n5\n15\n40\n1240"})
        EXPECT_EQ(must(pasted(text)).value(path("tracks.t.xp")), json(R"({"1": 10, "2": 25, "3": 1200})"))
            << text.toStdString();
    EXPECT_EQ(must(pasted("7\n8", {.firstLevel = 5})).value(path("tracks.t.xp")), json(R"({"5": 7, "6": 8})"));
    EXPECT_TRUE(mentions(refusal(pasted("10\nmany")), "many"));
    EXPECT_TRUE(mentions(refusal(pasted("0\n10\n5")), "after level 2"));
}

} // namespace
} // namespace steelyard::test
