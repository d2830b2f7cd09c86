#include "model/store/location.h"
#include "tests/app/program.h"

#include <QXmlStreamReader>

namespace steelyard::test {
namespace {

TEST(Balance, TheOnlyHealthThatEvensTheStarterDuelIsSeventyThree) {
    EXPECT_EQ(output({"tune", "sample:starter", "--knob", "characters.brigand.stats.health=30..120", "--goal",
                      "fights.duel.win_rate=0.49..0.51"}),
              "characters.brigand.stats.health=73");
}

TEST(Balance, CheckExposesTheDestroyersLeadAndTuningEvensTheClasses) {
    const Scratch scratch;
    const QString game = scratch / "game.steelyard";
    output({"new", game, "--from", "sample:shooter"});
    const Finished check = launch({"check", game, "--junit", scratch / "report.xml"});
    EXPECT_EQ(check.status, 1);
    QStringList failed;
    QString testCase;
    QXmlStreamReader xml(bytesOf(scratch / "report.xml"));
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"testcase")
            testCase = xml.attributes().value("name").toString();
        else if (xml.isStartElement() && xml.name() == u"failure")
            failed << testCase;
    }
    EXPECT_FALSE(xml.hasError());
    EXPECT_EQ(failed.filter("Destroyer").filter("Gunner").size(), 1);

    output({"tune", game, "--tuning", "even_classes", "--apply"});
    EXPECT_EQ(launch({"check", game, "--seed", "77"}).status, 0);
    output({"undo", game});
    EXPECT_TRUE(sameContent(must(readProject(game)), sample("shooter")));
}

TEST(Balance, DevastatingBlowLeadsTheAxeBonuses) {
    const Data found = json(output({"builds", "sample:elitemobs", "axe_bonuses", "--json"}));
    EXPECT_TRUE(found[u"complete"].isTrue());
    const auto blow = std::ranges::find_if(
        found[u"options"].list(), [](const Data& it) { return it[u"record"] == Data("perks.axes_devastating_blow"); });
    ASSERT_NE(blow, found[u"options"].list().end());
    EXPECT_TRUE((*blow)[u"in_all_strongest"].isTrue());
}

TEST(Balance, ShardsFromGnuParallelCombineToExactlyTheWholeSweep) {
    const Scratch scratch;
    shell(R"(sweep='steelyard sweep sample:starter fights.duel.win_rate fights.duel.mean_duration --runs 300
                    --vary characters.brigand.stats.health=50..60 --vary characters.hero.stats.armor=14..17:1'
             HOME=$PWD parallel --will-cite $sweep --shard {}/5 --out part{}.json ::: 1 2 3 4 5
             $sweep --out whole.json
             steelyard combine part{3,1,5,2,4}.json --out joined.json
             $sweep --shard 5/5 --seed 2 --out other.json)",
          scratch / "");
    EXPECT_EQ(bytesOf(scratch / "joined.json"), bytesOf(scratch / "whole.json"));
    EXPECT_EQ(json(bytesOf(scratch / "whole.json"))[u"cells"].list().size(), 44U);
    const QStringList four{"combine", "part1.json", "part2.json", "part3.json", "part4.json"};
    EXPECT_TRUE(mentions(launch(four, scratch / "").err, "5"));
    EXPECT_TRUE(mentions(launch(four + QStringList{"other.json"}, scratch / "").err, "other.json"));
}

TEST(Balance, AReportIsOnePageThatNeedsNothingElseAndKeepsTextAsText) {
    const Scratch scratch;
    output({"report", "sample:starter", "--against", "sample:starter", "--set", "items.longsword.damage=2d8", "--set",
            "items.longsword.name=<script>x</script>", "--out", scratch / "patch.html"});
    const QString page = QString::fromUtf8(bytesOf(scratch / "patch.html"));
    EXPECT_TRUE(mentions(page, "1d8 → 2d8"));
    EXPECT_TRUE(mentions(page, "The hero is the favourite"));
    EXPECT_TRUE(mentions(page, "&lt;script&gt;"));
    EXPECT_FALSE(page.contains("<script"));
    EXPECT_GT(page.count("src=\"data:"), 0);
    EXPECT_EQ(page.count("src="), page.count("src=\"data:"));
}

class Team : public testing::Test {
protected:
    Team() {
        run(R"(steelyard new game && git init -q -b main . && git config user.name A && git config user.email a@example.invalid
               echo 'game/*.json merge=steelyard' > .gitattributes
               git config merge.steelyard.driver 'steelyard merge %O %A %B --name %P'
               git add -A && git commit -qm Start)");
    }
    QString run(const QString& script) const {
        return shell("export HOME=$PWD GIT_CONFIG_NOSYSTEM=1\n" + script, scratch / "");
    }
    void branches(const QString& theirs, const QString& ours) const {
        run("git switch -qc other\n" + theirs + "\ngit add -A && git commit -qm Theirs && git switch -q main\n" + ours +
            "\ngit add -A && git commit -qm Ours");
    }

    Scratch scratch;
};

TEST_F(Team, TwoBranchesThatAddItemsAndEditOtherFieldsMerge) {
    branches("steelyard add game items.bow price=7; steelyard set game items.maul.price=11",
             "steelyard add game items.axe price=8; steelyard set game items.maul.damage=3d4");
    run("git merge -q --no-edit other");
    EXPECT_EQ(run("steelyard eval game items.bow.price items.axe.price items.maul.price items.maul.average_damage"),
              "7\t8\t11\t7.5");
    EXPECT_EQ(run("steelyard set game items.axe.price=9; steelyard undo game >/dev/null; git status --porcelain"), "");
    EXPECT_EQ(run("steelyard undo game >/dev/null; steelyard eval game items.maul.price"), "10")
        << "the merge is one undo step";
}

TEST_F(Team, ARealConflictShowsBothSidesAndIsAnErrorUntilItIsSettled) {
    branches("steelyard set game items.maul.price=11 items.longsword.price=1",
             "steelyard set game items.maul.price=12");
    EXPECT_EQ(run("git merge -q other >/dev/null 2>&1 || git status --porcelain"), "UU game/items.json");
    EXPECT_EQ(json(run("steelyard resolve game --json")),
              json(R"({"conflicts": [{"path": "items.maul.price", "base": 10, "ours": 12, "theirs": 11}]})"));
    EXPECT_EQ(launch({"check", scratch / "game", "--no-goals"}).status, 1);
    run("steelyard resolve game --take theirs && steelyard check game --no-goals && git commit -qam Merge");
    EXPECT_EQ(run("steelyard eval game items.maul.price items.longsword.price"), "11\t1");
}

TEST_F(Team, ARecordThatOneSideDeletesAndTheOtherEditsIsAConflict) {
    run("steelyard add game items.bow price=1 && git commit -qam Bow");
    branches("steelyard set game items.bow.price=2", "steelyard delete game items.bow");
    run("! git merge -q other; steelyard resolve game --take theirs");
    EXPECT_EQ(run("steelyard get game items.bow.price"), "2");
}

TEST_F(Team, ProjectFilesMergeToo) {
    EXPECT_EQ(run(R"(for copy in base ours theirs; do steelyard new $copy.steelyard; done
                     steelyard set ours.steelyard characters.hero.stats.health=61
                     steelyard set theirs.steelyard characters.hero.stats.armor=17
                     steelyard merge base.steelyard ours.steelyard theirs.steelyard
                     steelyard eval ours.steelyard characters.hero.stats.{health,armor})")
                  .section(u'\n', -1),
              "61\t17");
}

TEST_F(Team, TwoSettlementsOfOneConflictAreAConflictAgain) {
    branches("steelyard set game items.maul.price=11", "steelyard set game items.maul.price=12");
    run(R"(first=$(git rev-parse main)
           ! git merge -q other; steelyard resolve game --take ours; git commit -qam Twelve
           git switch -q other; ! git merge -q $first; steelyard resolve game --take ours; git commit -qam Eleven
           git switch -q main)");
    EXPECT_EQ(run("git merge -q --no-edit other >/dev/null 2>&1 || git status --porcelain"), "UU game/items.json");
    EXPECT_EQ(run("steelyard resolve game --take theirs >/dev/null; steelyard get game items.maul.price"), "11");
}

TEST_F(Team, ATableThatOneSideEmptiesIsMergedLikeAnother) {
    run("steelyard add game constants.a value=1 && git add -A && git commit -qm A");
    branches("steelyard delete game constants.a", "steelyard add game constants.b value=2");
    EXPECT_EQ(run("git merge -q --no-edit other >/dev/null; steelyard eval game 'count(constants)' b"), "1\t2");
}

TEST_F(Team, OtherJsonInTheFolderIsMergedAsText) {
    run(R"(printf '{"a": 1,\n"b": 0,\n"c": 0,\n"d": 1}\n' > game/other.json && git add -A && git commit -qm Other)");
    branches("sed -i '1s/1/2/' game/other.json", "sed -i '4s/1/3/' game/other.json");
    EXPECT_EQ(json(run("git merge -q --no-edit other >/dev/null; cat game/other.json")),
              json(R"({"a": 2, "b": 0, "c": 0, "d": 3})"));
    run("git branch -qD other");
    branches("sed -i '1s/2/4/' game/other.json", "sed -i '1s/2/5/' game/other.json");
    EXPECT_TRUE(mentions(run("git merge -q other >/dev/null 2>&1 || cat game/other.json"), "<<<<<<< ours"));
}

TEST_F(Team, ARenameReachesTheOtherBranchsUsesInAnotherFile) {
    branches("steelyard add game formulas.double 'text=2 * items.maul.price'; steelyard set game items.maul.price=11",
             "steelyard rename game items.maul hammer");
    run("git merge -q --no-edit other");
    EXPECT_EQ(launch({"check", scratch / "game", "--no-goals"}).status, 1);
    EXPECT_EQ(run("steelyard rename game items.maul hammer; steelyard eval game double"), "22");
    EXPECT_EQ(launch({"rename", scratch / "game", "items.maul", "hammer"}).status, 2);
}

TEST(Baselines, ANameThatIsGivenAgainLosesNothing) {
    const Scratch scratch;
    const auto run = [&scratch](const QString& script) { return shell(script, scratch / ""); };
    run("steelyard new g.steelyard; steelyard baseline g.steelyard v1; steelyard baseline g.steelyard v1; steelyard "
        "set g.steelyard items.maul.price=99");
    EXPECT_TRUE(
        mentions(launch({"baseline", scratch / "g.steelyard", "v1"}).err, "there is already a baseline \"v1\""));
    EXPECT_EQ(run("steelyard get g.steelyard items.maul.price --baseline v1"), "10");
    const Data named =
        json(run("steelyard baseline g.steelyard v1 --replace; steelyard history g.steelyard --json"))[u"baselines"];
    ASSERT_EQ(named.list().size(), 2U);
    EXPECT_EQ(output({"get", scratch / "g.steelyard", "items.maul.price", "--baseline", named[u"1"][u"name"].text()}),
              "10");
    EXPECT_EQ(run("steelyard get g.steelyard items.maul.price --baseline v1"), "99");
}

TEST(Tuning, ShowsARateThatIsNoShareAsItIs) {
    const Finished run = launch(
        {"tune", "sample:shooter", "--knob", "items.pistol.fire_rate=1..20", "--goal", "items.pistol.fire_rate=5..6"});
    EXPECT_TRUE(mentions(run.out + run.err, "5 to 6"));
}

TEST(Balance, ObservationsAreJudgedKeptAndFitted) {
    const Scratch scratch;
    const QString game = scratch / "game.steelyard";
    output({"new", game, "--from", "sample:starter"});
    EXPECT_TRUE(mentions(output({"observe", game, "fights.duel", scratch.write("few.csv", "wins,fights\n8,10\n")}),
                         "few does not contradict"));
    const QString even = scratch.write("even.csv", "ok;of\n5000;10000\n");
    EXPECT_TRUE(mentions(launch({"observe", game, "fights.duel", even}).err, "even.csv: no column seems to hold"));
    EXPECT_TRUE(sameContent(must(readProject(game)), sample("starter")));

    const Finished kept = launch(
        {"observe", game, "fights.duel", even, "--column", "wins=ok", "--column", "count=of", "--keep", "--json"});
    EXPECT_EQ(kept.status, 1);
    EXPECT_EQ(json(kept.out.toUtf8())[u"observations"].list().at(0)[u"verdict"], Data("contradicts"));
    EXPECT_EQ(
        output({"tune", game, "--observed", "even", "--knob", "characters.brigand.stats.health=30..120", "--apply"}),
        "characters.brigand.stats.health=73");
    EXPECT_EQ(launch({"observe", game, "fights.duel"}).status, 0);
}

} // namespace
} // namespace steelyard::test
