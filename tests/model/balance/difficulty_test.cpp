// A fight by its first side's level, tuning it from there, and what is not simulated.
#include "model/balance/fight_tuning.h"
#include "model/balance/tuning.h"
#include "model/charts/chart_list.h"
#include "model/fights/study/difficulty.h"
#include "tests/model/fights/arena.h"

namespace steelyard::test {
namespace {

/// `a` strikes first, for 10 a level, and has ten rounds. `b` needs level 6.
Snapshot climbing(const QStringList& changes = {}) {
    return with(arena(R"({"tracks": {"level": {"curve": 1, "max_level": 30}}})",
                      {bStrikes, "characters.a.stats.power=10 * (owner.level - 1)", "characters.b.stats.health=555"}),
                changes);
}

TEST(Difficulty, ASideCanBePutAtALevel) {
    EXPECT_EQ(texts("fights.f.at_level(5).win_rate; fights.f.at_level(6).win_rate; fights.f.at_level(30).mean_duration",
                    climbing()),
              "0 1 2");
    EXPECT_EQ(exactly(climbing({"fights.f.sides[1].level=6"}), "win_rate"), 1);
    EXPECT_EQ(exactly(climbing({"fights.f.sides[1].level=0", "characters.a.levels.level=6"}), "win_rate"), 1);
    EXPECT_TRUE(
        mentions(text("fights.f.win_rate", climbing({"fights.f.sides[1].level=6", "fights.f.sides[2].members=a"})),
                 "is on two sides"));
}

TEST(Difficulty, TheFairLevelIsTheFirstThatWinsOftenEnough) {
    for (const int level : {1, 2, 3, 6, 17, 30})
        EXPECT_EQ(number("fights.f.fair_level", climbing({QString("characters.b.stats.health=%1").arg(level * 100)})),
                  level);
    Evaluator evaluator;
    const Difficulty never =
        difficultyOf(evaluator, climbing({"characters.b.stats.health=3001"}), RecordId("f"), {1, 30});
    EXPECT_EQ(never.fairLevelText(), "never");
    EXPECT_GT(never.hardness(), difficultyOf(evaluator, climbing(), RecordId("f"), {1, 30}).hardness());
    const auto hardnessAt = [&evaluator](const char* health) {
        return difficultyOf(evaluator, climbing({QString("characters.b.stats.health=") + health}), RecordId("f"), {1})
            .hardness();
    };
    EXPECT_GT(hardnessAt("90"), hardnessAt("20")) << "both are always won";

    // One blow of 1d10 a level against 12: 1/2 at level 2, and 7/10 at level 3.
    const Snapshot dicey =
        climbing({limitOf(1), "characters.b.stats.health=12", "abilities.strike.effects[1].amount=1d10 * owner.level"});
    EXPECT_EQ(number("fights.f.fair_level", with(dicey, {"fights.f.fair_at=0.45"})), 2);
    EXPECT_EQ(number("fights.f.fair_level", with(dicey, {"fights.f.fair_at=0.65"})), 3);
}

TEST(Difficulty, ATuningFindsANarrowStretchFarFromTheValue) {
    // One blow of 1d100 wins 70% of the time against 31, out of a range of 400,000.
    const Snapshot game =
        climbing({limitOf(1), "characters.b.stats.health=100000", "abilities.strike.effects[1].amount=1d100"});
    const FightWish wish{RecordId("f"), 3, 0.7, RecordId("b"), tunableStatsOf(game, RecordId("b"))};
    const Snapshot wished = must(withFightTuning(must(withFightTuning(game, wish)), wish));
    Evaluator evaluator;
    const Proposal proposal = must(tune(evaluator, wished, must(readTuning(wished, fightTuningId(wish.fight)))));
    EXPECT_TRUE(proposal.meetsGoals());
    EXPECT_EQ(proposal.values, Numbers{34}) << "the smallest change that leaves 67%";
}

TEST(Difficulty, ASampledTuningLeavesAloneWhatDoesNotMatter) {
    const Snapshot game = project(
        R"({"stats": {"charm": {}}})",
        climbing({limitOf(1), "characters.b.stats.health=5000", "abilities.strike.effects[1].amount=uniform(0, 100)"}));
    const Snapshot wished =
        must(withFightTuning(with(game, {"characters.b.stats.charm=40"}),
                             {RecordId("f"), 1, 0.7, RecordId("b"), {RecordId("health"), RecordId("charm")}}));
    Evaluator evaluator;
    const Proposal proposal = must(tune(evaluator, wished, must(readTuning(wished, RecordId("tune_f")))));
    EXPECT_TRUE(proposal.meetsGoals());
    EXPECT_NEAR(proposal.values[0], 30, 3);
    EXPECT_EQ(proposal.values[1], 40);
}

TEST(Between, LendsTwoCharactersToAFormulaAndToThoseThatItCalls) {
    const Snapshot game = project(R"({"formulas": {"edge": {"text": "attacker.power - target.health"}}})", climbing());
    EXPECT_EQ(
        texts("between(characters.a, characters.b, edge); between(characters.a, characters.b, edge + owner.power, 4)",
              game),
        "-555 -495");
    EXPECT_TRUE(mentions(text("between(1, characters.b, 2)", game), "write it as"));
}

TEST(Caveats, MarkTheGoalsAndChartsOfResultsThatReadTheirRecords) {
    const Snapshot game = project(R"({"abilities": {"spare": {}},
        "caveats": {"bleeding": {"name": "bleeding", "abilities": ["strike"]}, "other": {"abilities": ["spare"]}},
        "goals": {"short": {"value": "fights.f.mean_duration", "max": 20}, "plain": {"value": "1", "max": 2}},
        "charts": {"levels": {"kind": "fight_levels", "fight": "f"}}})",
                                  climbing());
    Evaluator evaluator;
    // The second time, the result comes from the cache.
    for (int time = 0; time < 2; ++time)
        EXPECT_EQ(judgeGoal(evaluator, game, RecordId("short")).caveats, QStringList{"bleeding"});
    EXPECT_EQ(judgeGoal(evaluator, game, RecordId("plain")).caveats, QStringList());
    const ChartData chart = must(computeChart(evaluator, game, RecordId("levels")));
    EXPECT_TRUE(mentions(chart.remark, "Not simulated, and may change this: bleeding."));
    EXPECT_EQ(chart.headlines.at(0).estimate.value, 6);
    EXPECT_EQ(judgeGoal(evaluator, with(game, {"caveats.bleeding.draft=true"}), RecordId("short")).caveats,
              QStringList());
}

} // namespace
} // namespace steelyard::test
