#include "tests/support/projects.h"

#include "tests/app/program.h"

namespace steelyard::test {
namespace {

class CommandLine : public testing::Test {
protected:
    CommandLine() { output({"new", game, "--from", "sample:starter"}); }

    Scratch scratch;
    QString game = scratch / "моя игра.steelyard";
};

TEST_F(CommandLine, OneSetIsOneUndoStep) {
    output({"set", game, "items.longsword.damage=1d10", "characters.hero.stats.health=70"});
    EXPECT_EQ(output({"get", game, "items.longsword.damage"}), "1d10");
    EXPECT_EQ(output({"get", game, "characters.hero.sheet.health"}), "70");
    output({"undo", game});
    EXPECT_EQ(output({"eval", game, "items.longsword.average_damage", "characters.hero.stats.health"}), "4.5\t60");
    EXPECT_EQ(launch({"undo", game}).status, 2);
    output({"redo", game});
    EXPECT_EQ(output({"get", game, "items.longsword.average_damage", "--json"}),
              R"({"path":"items.longsword.average_damage","value":5.5})");
}

TEST_F(CommandLine, SetRefusesNewErrorsAndChangesNothing) {
    const QByteArray before = bytesOf(game);
    for (const char* bad : {"items.maul.damage=2d", "items.maul.price=1,5", "items.mall.price=1", "items.maul.price",
                            "items.maul.damage=1/0"}) {
        const Finished run = launch({"set", game, "items.longsword.price=1", bad});
        EXPECT_EQ(run.status, 2) << bad;
        EXPECT_TRUE(mentions(run.err, "ma"));
    }
    EXPECT_EQ(bytesOf(game), before);
}

TEST_F(CommandLine, AnOldErrorBlocksNeitherOtherEditsNorOtherResults) {
    output({"set", game, "items.maul.damage=oops", "--force"});
    output({"set", game, "items.longsword.price=1"});
    EXPECT_EQ(output({"eval", game, "items.longsword.price"}), "1");
    EXPECT_TRUE(
        mentions(launch({"eval", game, "fights.duel.win_rate"}).err, "items.maul.damage, column 1: unknown name"));
    EXPECT_EQ(launch({"check", game}).status, 1);
}

TEST_F(CommandLine, BuildsRenamesAndDeletesADesignersTable) {
    output({"add", game, "spells"});
    output({"field", game, "spells", "cost", "type=integer", "min=0"});
    output({"field", game, "spells", "double", "formula=cost * 2"});
    output({"add", game, R"(spells["fire-ball"])", "cost=4"});
    output({"rename", game, "spells.cost", "mana"});
    output({"rename", game, R"(spells["fire-ball"])", "005"});
    EXPECT_EQ(output({"get", game, R"(spells["005"].double)"}), "8");
    EXPECT_EQ(output({"uses", game, "spells.mana"}), "spells.double");
    EXPECT_EQ(launch({"delete", game, "spells.mana"}).status, 2);
    output({"delete", game, "spells"});
    EXPECT_EQ(launch({"get", game, "spells"}).status, 2);
}

TEST_F(CommandLine, OverridesAndBaselinesAreReadWithoutChangingTheProject) {
    output({"baseline", game, "v1"});
    output({"set", game, "items.maul.price=11"});
    const QByteArray before = bytesOf(game);
    EXPECT_EQ(output({"eval", game, "--set", "items.maul.price=2", "items.maul.price", "--set",
                      "items.longsword.price=3", "items.longsword.price"}),
              "2\t3");
    EXPECT_EQ(output({"get", game, "items.maul.price", "--baseline", "v1"}), "10");
    EXPECT_TRUE(mentions(output({"history", game}), "v1"));
    EXPECT_EQ(bytesOf(game), before);
}

TEST_F(CommandLine, TakesFormulasThatLookLikeOptions) {
    EXPECT_EQ(output({"eval", game, "-2^2", "-abs(3)", "--", "--1"}), "-4\t-3\t1");
}

TEST_F(CommandLine, ABadRowPrintsNoPartialResult) {
    const Finished run = launch({"eval", game, "1 / x", "--rows", scratch.write("rows.csv", "x\n2\n0\n")});
    EXPECT_EQ(run.status, 2);
    EXPECT_EQ(run.out, "");
    EXPECT_TRUE(mentions(run.err, "rows.csv, line 3"));
}

TEST_F(CommandLine, SavesChartsWithoutADisplay) {
    for (const char* file : {"c.png", "c.svg", "c.csv"})
        output({"chart", game, "weapon_odds", "--out", scratch / file, "--set", "charts.weapon_odds.name=<b>A & B"});
    EXPECT_TRUE(bytesOf(scratch / "c.png").startsWith("\x89PNG"));
    EXPECT_TRUE(mentions(bytesOf(scratch / "c.svg"), "&lt;b&gt;A &amp; B"));
    EXPECT_TRUE(bytesOf(scratch / "c.csv").startsWith("Damage,Longsword,Maul\n1,0.125,\n"));
}

TEST_F(CommandLine, AFailedExportLeavesTheOldFile) {
    output({"export", game, "--format", "json", "--out", scratch / "game.json"});
    const QByteArray before = bytesOf(scratch / "game.json");
    EXPECT_EQ(json(before)[u"items"][u"1"][u"damage"], Data("1d8"));
    EXPECT_EQ(
        launch({"export", game, "--format", "json", "--out", scratch / "game.json", "--set", "items.maul.damage=("})
            .status,
        2);
    EXPECT_EQ(bytesOf(scratch / "game.json"), before);
    output({"export", game, "--format", "ini", "--out", scratch / "ini/"});
    EXPECT_TRUE(mentions(bytesOf(scratch / "ini/characters.ini"), "stats.health=60"));
}

TEST_F(CommandLine, FightsAndJourneysPrintTextAndJson) {
    EXPECT_TRUE(mentions(output({"fight", game, "duel", "--log", "1"}), "roll = "));
    EXPECT_EQ(json(output({"fight", game, "duel", "--json", "--runs", "10"}))[u"runs"], Data(10));
    EXPECT_EQ(json(output({"journey", "sample:elitemobs", "sword_grind", "--json"}))[u"kills"], Data(343'753));
}

TEST_F(CommandLine, EquipsByTheRulesAndPrintsTheSheet) {
    EXPECT_TRUE(mentions(launch({"gear", game, "characters.squire", "equip", "maul"}).err, "to be free"));
    output({"gear", game, "characters.hero", "equip", "chain_shirt"});
    output({"gear", game, "containers.hero_longsword", "fit", "whetted_edge"});
    EXPECT_TRUE(mentions(output({"sheet", game, "hero"}), "Longsword, +Whetted edge"));
    EXPECT_EQ(json(output({"sheet", game, "hero", "--json"}))[u"stats"][u"armor"], Data(19));
    EXPECT_TRUE(mentions(output({"loot", game, "chest", "--open", "100"}), "31.79\t35"));
    output({"add", game, "items.club", "kind=weapon"});
    EXPECT_EQ(output({"get", game, "items.club.damage"}), "1d6");
}

TEST_F(CommandLine, BadUsageExitsWithTwo) {
    for (const QStringList& arguments : std::vector<QStringList>{{"frobnicate"},
                                                                 {},
                                                                 {"eval", game},
                                                                 {"eval", game, "1", "--runs", "0"},
                                                                 {"set", "sample:starter", "items.maul.price=1"},
                                                                 {"new", game},
                                                                 {"fight", game, "nope"},
                                                                 {"get", scratch / "missing", "items"}}) {
        const Finished run = launch(arguments);
        EXPECT_EQ(run.status, 2) << arguments.join(u' ').toStdString();
        EXPECT_TRUE(run.err.startsWith("steelyard: "));
    }
}

TEST_F(CommandLine, EveryCommandHasHelpAndIsInTheManual) {
    const QString manual = QString::fromUtf8(bytesOf(sourcePath("docs/command-line.md")));
    int commands = 0;
    for (const QString& line : output({"--help"}).split(u'\n')) {
        if (!line.startsWith("  "))
            continue;
        const QString command = line.trimmed().section(u' ', 0, 0);
        EXPECT_TRUE(mentions(output({command, "--help"}), "steelyard " + command));
        EXPECT_TRUE(manual.contains(u'`' + command + u' ')) << command.toStdString();
        ++commands;
    }
    EXPECT_GE(commands, 10);
}

TEST(Fields, APathWithADotChangesTheFieldInside) {
    const Scratch scratch;
    scratch.write("m.json",
                  R"([{"id": "orc", "actions": [{"name": "Axe", "dice": "1d12"}, {"name": "Kick", "dice": "3"}]}])");
    EXPECT_EQ(shell(R"(steelyard new g --from sample:blank; steelyard import g m.json --type actions=list >/dev/null
                       steelyard field g m actions.dice type=text; steelyard field g m actions.dice type=formula
                       steelyard field g m actions.uses type=integer default=2
                       steelyard eval g 'sum(mean(a.dice) * a.uses for a in m.orc.actions)')",
                    scratch / ""),
              "19");
    EXPECT_EQ(json(bytesOf(scratch / "g/m.json"))[u"fields"].list().size(), 1U);
    EXPECT_TRUE(mentions(launch({"field", scratch / "g", "m", "actions.uses.x"}).err, "only a record has parts"));
}

TEST(Conditions, NameAStatAsItsColumnDoesOrSayWhatIsWrong) {
    const Scratch scratch;
    scratch.write("c.csv", "id,Top Speed (m/s)\nhare,120\nsnail,1\n");
    shell(
        R"(steelyard new g --from sample:blank; steelyard import g c.csv --table characters --map 'Top Speed (m/s)=stats.speed'
             steelyard add g classes.scout stats.speed=150; steelyard add g characters.ranger class=scout; steelyard add g characters.rock)",
        scratch / "");
    EXPECT_EQ(output({"eval", scratch / "g", "stats.speed.name", "stats.speed.unit"}), "Top Speed\tm/s");
    for (const char* condition : {"stats.speed > 100", "speed > 100"})
        EXPECT_EQ(output({"find", scratch / "g", "--table", "characters", "--where", condition}),
                  "characters.hare\ncharacters.ranger");
    EXPECT_TRUE(
        mentions(launch({"find", scratch / "g", "--table", "characters", "--where", "id > 100"}).err, "not a number"));
}

} // namespace
} // namespace steelyard::test
