// Compiled fights against the engine that they are written from.

#include "model/fights/planner/fight_planner.h"
#include "model/fights/solve/compiled_fights.h"
#include "model/fights/study/fight_study.h"
#include "tests/model/fights/random_games.h"

namespace steelyard::test {
namespace {

constexpr std::size_t ampleSteps = 400'000;

/// All that some runs come to, with each sum as its bits.
struct Played {
    std::vector<std::uint64_t> sums;
    std::vector<double> wins;
    std::int64_t steps = 0;
    std::string error;

    bool operator==(const Played&) const = default;
};

Played playRuns(FightPlayer& player, const FightPlan& plan, std::int64_t runs) {
    Played played;
    Tally tally(plan);
    FightEndings endings(plan.sideNames.size());
    try {
        player.play({0, runs}, tally, endings);
    } catch (const Failure& error) {
        return {.error = error.text().toStdString()};
    }
    Tally::eachSum(tally, [&played](double sum) { played.sums.push_back(std::bit_cast<std::uint64_t>(sum)); });
    played.wins = endings.winsBySide;
    played.steps = player.steps;
    return played;
}

struct Comparison {
    int compared = 0;
    int failed = 0;
    int givenUp = 0; ///< Games in which code left a run with no error to the engine.
};

/// The code is used as it is, without the check of its first runs that would hide a fault.
void compareBackEnds(const FightPlan& plan, const std::shared_ptr<const CompiledFight>& compiled, unsigned seed,
                     std::int64_t runs, Comparison& comparison) {
    FightPlayer direct(plan, Seed{seed}, Engine::Direct, {});
    const Played expected = playRuns(direct, plan, runs);
    for (const BackEnd backEnd : {BackEnd::Interpreter, BackEnd::Native}) {
        if (backEnd == BackEnd::Native && QSysInfo::buildCpuArchitecture() != "x86_64")
            continue;
        ASSERT_TRUE(compiled->has(backEnd));
        FightPlayer player(plan, Seed{seed}, Engine::Direct, {});
        ASSERT_TRUE(player.use({compiled, backEnd})) << seed;
        const Played played = playRuns(player, plan, runs);
        EXPECT_EQ(played.error, expected.error) << seed;
        EXPECT_TRUE(played == expected) << seed << (backEnd == BackEnd::Native ? " native" : " interpreted");
        comparison.givenUp +=
            backEnd == BackEnd::Interpreter && expected.error.empty() && player.runsGivenUp > 0 ? 1 : 0;
    }
    ++comparison.compared;
    comparison.failed += expected.error.empty() ? 0 : 1;
}

std::shared_ptr<const FightPlan> planOf(const Snapshot& game, const char* fight = "f") {
    Environment environment(game);
    return planFight(environment, RecordId(fight));
}

Comparison compareRandomGames(unsigned games, const std::function<Snapshot(GameMaker&)>& make) {
    Comparison comparison;
    const unsigned first = 10'000 * static_cast<unsigned>(GTEST_FLAG_GET(random_seed));
    for (unsigned seed = first; seed < first + games; ++seed) {
        GameMaker maker(seed);
        const auto plan = planOf(make(maker));
        // The shallowest code leaves the most to the engine, and so tries the crossing between them.
        const auto compiled = seed % 4 == 0 ? std::make_shared<CompiledFight>(*plan, 10 * ampleSteps, 1)
                                            : CompiledFight::of(*plan, ampleSteps);
        if (compiled && catching([&] { return Fight(*plan).fighterCount(); }))
            compareBackEnds(*plan, compiled, seed, 24, comparison);
    }
    return comparison;
}

TEST(CompiledFights, PlayRandomGamesBitForBit) {
    const Comparison comparison = compareRandomGames(80, &GameMaker::make);
    EXPECT_GT(comparison.compared, 72);
    EXPECT_LT(comparison.givenUp, 4);
}

TEST(CompiledFights, PlayRandomCrowdsBitForBit) {
    const Comparison comparison = compareRandomGames(40, &GameMaker::makeCrowd);
    EXPECT_GT(comparison.compared, 36);
    EXPECT_LT(comparison.givenUp, 3);
}

TEST(CompiledFights, PlayRandomFormulasBitForBitAndMeetTheSameErrors) {
    const Comparison comparison = compareRandomGames(200, &GameMaker::makeWithRandomFormulas);
    EXPECT_GT(comparison.failed, 30);
    EXPECT_GT(comparison.compared - comparison.failed, 80);
    EXPECT_LT(comparison.givenUp, 4);
}

TEST(CompiledFights, PlayEverySampleBitForBitAndLeaveNoRunToTheEngine) {
    Comparison comparison;
    for (const char* name : {"starter", "shooter", "spice", "elitemobs", "fenlight", "creatures"}) {
        const Snapshot game = sample(name);
        for (const RecordPtr& fight : game.table(tables::fights)->records()) {
            if (game.value(Path{tables::fights, fight->id} / "sides").isEmpty())
                continue; // It only holds rules for others.
            const auto plan = planOf(game, qPrintable(fight->id.text()));
            const auto compiled = CompiledFight::of(*plan, ampleSteps);
            ASSERT_TRUE(compiled) << name;
            compareBackEnds(*plan, compiled, 1, 200, comparison);
        }
    }
    EXPECT_GT(comparison.compared, 30);
    EXPECT_EQ(comparison.failed, 0);
    EXPECT_EQ(comparison.givenUp, 0);
}

} // namespace
} // namespace steelyard::test
