#include "tests/app/program.h"

namespace steelyard::test {
namespace {

/// Three creatures that beat one another in a ring, and a slower one with no type. A hit is 30, 60 or 15 of 100 health.
class Sheets : public testing::Test {
protected:
    Sheets() {
        run(R"(
            printf 'Name,Damage type,Power\nSpark,Fire,30\nSplash,Water,30\nVine,Grass,30\nShove,Plain,30\nGlare,Plain,\n' > moves.csv
            printf 'Name,Types,Abilities,HP,Attack,Defense,Speed\nEmber,Fire,"Glare, Spark",100,10,10,9\n' > creatures.csv
            printf 'Drip,Water,Splash,100,10,10,9\nLeaf,Grass,Vine,100,10,10,9\nBlob,,Shove,100,10,10,5\n' >> creatures.csv
            printf ';Fire;Water;Grass\nFire;;0,5;2\nWater;2;;1/2\nGrass;50%%;x2;\n' > chart.csv
            steelyard new game.steelyard --from sample:blank
            steelyard import game.steelyard moves.csv --table abilities
            steelyard import game.steelyard creatures.csv --table characters --map HP=stats.hp --map Attack=stats.attack \
                --map Defense=stats.defense --map Speed=stats.speed
            steelyard set game.steelyard stats.hp.kind=vital
            steelyard set-types game.steelyard chart.csv
            steelyard rule game.steelyard attack --give
            steelyard add game.steelyard fights.duel 'sides=[{"members": ["ember"]}, {"members": ["leaf"]}]')");
    }

    QString run(const QString& script) { return shell(script, scratch / "."); }

    Scratch scratch;
    QString game = scratch / "game.steelyard";
};

TEST_F(Sheets, FightWithNoPriorityAndNoTypedFormula) {
    EXPECT_EQ(output({"check", game}), "No problems.");
    EXPECT_EQ(output({"eval", game, "fights.duel.win_rate", "fights.duel.mean_duration", "fights.duel.damage_dealt",
                      "fights.duel.times_used(abilities.glare)"}),
              "1\t2\t120\t0");
    EXPECT_TRUE(mentions(output({"types", game}), "Grass\t0.5\t2\t1\t1"));
}

TEST_F(Sheets, RankAsARingAboveTheSlowOne) {
    const Data ranked = json(output({"rank", game, "duel", "--json"}));
    EXPECT_EQ(ranked[u"method"].text(), "exact");
    ASSERT_EQ(ranked[u"records"].list().size(), 4U);
    for (const Data& record : ranked[u"records"].list()) {
        const bool isSlow = record[u"id"].text() == u"blob";
        EXPECT_NEAR(record[u"win_rate"].number(), isSlow ? 0 : 2.0 / 3, 1e-9);
        EXPECT_NEAR(record[u"pick_rate"].number(), isSlow ? 0 : 1.0 / 3, 1e-6);
    }
    EXPECT_EQ(output({"rank", game, "duel", "--where", "name == \"Ember\" or name == \"Drip\""}),
              "drip\t1\t0\t1\tember\t0\tDrip\nember\t0\t0\t0\tdrip\t1\tEmber");
}

TEST_F(Sheets, ABadCellOrPartIsNamedAndChangesNothing) {
    const QString before = output({"history", game});
    run("printf ',Fire,Ice\\nFire,1,2\\nIce,lots,1\\n' > bad.csv");
    const Finished cell = launch({"set-types", game, scratch / "bad.csv"});
    EXPECT_EQ(cell.status, 2);
    EXPECT_TRUE(mentions(cell.err, "bad.csv"));
    EXPECT_TRUE(mentions(cell.err, "lots"));
    const Finished part = launch({"rule", game, "attack", "spred_low=90"});
    EXPECT_EQ(part.status, 2);
    EXPECT_TRUE(mentions(part.err, "spred_low"));
    EXPECT_EQ(output({"history", game}), before);
}

} // namespace
} // namespace steelyard::test
