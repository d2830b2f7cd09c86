// When a fight is compiled, and what a compiled one does at its limits.

#include "model/base/cancel.h"
#include "model/fights/planner/fight_planner.h"
#include "model/fights/solve/compiled_fights.h"
#include "model/fights/solve/fight_sampling.h"
#include "model/game/record_scope.h"
#include "tests/model/fights/random_games.h"

namespace steelyard::test {
namespace {

std::shared_ptr<const FightPlan> keptPlanOf(const Snapshot& game, const char* fight = "f") {
    Environment environment(game);
    return planFight(environment, RecordId(fight));
}

Result<FightResult> sampled(const FightPlan& plan, std::int64_t runs, Engine engine, int threads = 1) {
    return catching([&] { return sampleFight(plan, {.runs = runs}, {.threads = threads, .engine = engine}); });
}

TEST(KeptCode, ServesEveryPlaceOfEverySliderWithTheEnginesDigits) {
    for (const auto& [name, fight] :
         {std::pair("starter", "duel"), {"shooter", "equal_gear"}, {"spice", "duel"}, {"elitemobs", "duel"}}) {
        const Snapshot game = sample(name);
        int moves = 0;
        int compiledAgain = 0;
        for (const RecordPtr& record : game.table(tables::sliders)->records()) {
            const Path slider{tables::sliders, record->id};
            const auto setting = [&](const char* field) { return game.value(slider / field).number(); };
            const Path number = *parseNumberPath(game, game.value(slider / "target").text());
            std::shared_ptr<CodeSlot> earlier;
            for (int notch = 2; notch < 7; ++notch) {
                const auto plan = keptPlanOf(
                    must(setValue(game, number, Data::fromNumber(setting("min") + notch * setting("step")))), fight);
                const int before = CompiledFights::of(*plan).timesCompiled();
                EXPECT_TRUE(sampled(*plan, 60, Engine::Native)->batches == sampled(*plan, 60, Engine::Direct)->batches)
                    << name;
                if (std::exchange(earlier, plan->compiled) == plan->compiled) {
                    ++moves;
                    compiledAgain += CompiledFights::of(*plan).timesCompiled() - before;
                }
            }
        }
        EXPECT_GT(moves, 3) << name;
        EXPECT_EQ(compiledAgain, 0) << name;
    }
}

TEST(KeptCode, ServesAnotherMatchupOfTheSameShape) {
    const Snapshot game =
        arena("{}", {bStrikes, "abilities.strike.effects[1].amount=1d6 + attacker.power + owner.health / 50",
                     "characters.a.stats.power=2"});
    const auto first = keptPlanOf(game);
    const auto second = keptPlanOf(with(game, {"characters.a.stats.power=9", "stats.health.base=70"}));
    const double slow = sampled(*first, 500, Engine::Native)->meanDuration().value;
    EXPECT_LT(sampled(*second, 500, Engine::Native)->meanDuration().value, slow / 2);
    EXPECT_EQ(CompiledFights::of(*second).timesCompiled(), 1);
    EXPECT_EQ(first->compiled, second->compiled);
}

TEST(KeptCode, IsNotUsedForNumbersThatTakeAnotherBranch) {
    const Snapshot game =
        arena("{}", {bStrikes, "abilities.strike.effects[1].amount=1d12", "abilities.strike.effects[1].chance=0.5"});
    for (const char* chance : {"0.5", "1", "0", "0.25"}) {
        const auto plan = keptPlanOf(with(game, {QString("abilities.strike.effects[1].chance=") + chance}));
        EXPECT_TRUE(sampled(*plan, 50, Engine::Native)->batches == sampled(*plan, 50, Engine::Direct)->batches)
            << chance;
    }
    EXPECT_EQ(CompiledFights::of(*keptPlanOf(game)).timesCompiled(), 3);
}

TEST(KeptCode, IsNeverMadeForAFirstEstimateButIsForASettledOne) {
    const auto plan = keptPlanOf(with(sample("shooter"), {"fights.equal_gear.time_limit=171"}), "equal_gear");
    for (int glance = 0; glance < 5; ++glance)
        sampleFight(*plan, {.effort = Effort::Glance}, {});
    probeFight(*plan, Seed{1}, {.runs = 5'000, .kind = Effort::Glance}, {});
    EXPECT_EQ(CompiledFights::of(*plan).timesCompiled(), 0);
    sampleFight(*plan, {}, {});
    EXPECT_EQ(CompiledFights::of(*plan).timesCompiled(), 1);
}

TEST(KeptCode, IsRejectedIfItsFirstRunsDifferFromTheEngines) {
    const auto plan = keptPlanOf(arena("{}", {bStrikes, "abilities.strike.effects[1].amount=1d12"}));
    FightPlan shorter = *plan;
    shorter.timeLimit = 3 * oneBeat;
    FightPlayer player(*plan, Seed{1}, Engine::Fastest, {});
    ASSERT_TRUE(player.use({CompiledFight::of(*plan, 10'000)}));
    EXPECT_TRUE(player.agreesWithEngine());
    ASSERT_TRUE(player.use({CompiledFight::of(shorter, 10'000)}));
    EXPECT_FALSE(player.agreesWithEngine());
}

TEST(CompiledRuns, ComeToTheSameOnAnyNumberOfThreads) {
    for (unsigned seed = 0; seed < 12; ++seed) {
        const auto plan = keptPlanOf(GameMaker(seed).make());
        const Result<FightResult> expected = sampled(*plan, 700, Engine::Direct);
        for (const Engine engine : {Engine::Native, Engine::Interpreted}) {
            const Result<FightResult> played = sampled(*plan, 700, engine, 3);
            ASSERT_EQ(refusal(played), refusal(expected)) << seed;
            EXPECT_TRUE(!expected ||
                        (played->batches == expected->batches && played->notableRuns == expected->notableRuns))
                << seed;
        }
    }
}

TEST(CompiledRuns, NameTheFirstRunThatFailsHoweverManyAreAskedFor) {
    const auto plan = keptPlanOf(arena("{}", {bStrikes, "abilities.strike.effects[1].amount=40 + 1 / (1d2000 - 1)"}));
    FightPlayer player(*plan, Seed{1}, Engine::Direct, {});
    Tally tally(*plan);
    FightEndings endings(2);
    const QString first = refusal(catching([&] {
        player.play({0, 100'000}, tally, endings);
        return true;
    }));
    ASSERT_TRUE(mentions(first, "division by zero (in run"));
    for (const Engine engine : {Engine::Native, Engine::Interpreted, Engine::Direct}) {
        for (const int runs : {10'000, 100'000})
            EXPECT_EQ(refusal(sampled(*plan, runs, engine, 3)), first);
    }
}

/// The error of the first run, when code plays it.
QString errorOfCompiled(const Snapshot& game, const StopToken& stop = {}) {
    const auto plan = keptPlanOf(game);
    const auto compiled = CompiledFight::of(*plan, 100'000);
    FightPlayer player(*plan, Seed{1}, Engine::Fastest, stop);
    EXPECT_TRUE(player.use({compiled, compiled->has(BackEnd::Native) ? BackEnd::Native : BackEnd::Interpreter}));
    Tally tally(*plan);
    FightEndings endings(2);
    return refusal(catching([&] {
        player.play({0, 1}, tally, endings);
        return true;
    }));
}

const QStringList endlessRun{"abilities.strike.effects[1].amount=0", "abilities.strike.effects[1].times=1e9"};

TEST(CompiledRuns, StopAtEachLimitInTheEnginesWords) {
    const QString thorns = R"(.triggers=[{"when": "attacked", "effects": [{"do": "attack", "amount": 0}]}])";
    const std::vector<std::pair<QStringList, QString>> limits{
        {endlessRun, "steps"},
        {{"characters.a" + thorns, "characters.b" + thorns}, "deep"},
        {{inSeconds, "abilities.strike.use_time=0", "abilities.strike.effects[1].amount=0"}, "no time passing"},
        {{"abilities.strike.repeats=20000", "abilities.strike.effects[1].delay=5"}, "delayed effects"},
        {{"abilities.strike.effects[1].amount=10 + 1 / floor(target.health / 50)"}, "division by zero"}};
    for (const auto& [changes, words] : limits) {
        const Snapshot game = arena("{}", changes);
        EXPECT_TRUE(mentions(errorOfCompiled(game), words));
        EXPECT_EQ(errorOfCompiled(game), refusal(sampled(*keptPlanOf(game), 1, Engine::Direct)));
    }
}

TEST(CompiledRuns, NoticeInTheMiddleOfARunThatTheyAreCancelled) {
    const auto plan = keptPlanOf(arena("{}", endlessRun));
    const auto compiled = CompiledFight::of(*plan, 100'000);
    StopSource source;
    source.request();
    for (const BackEnd backEnd :
         {BackEnd::Interpreter, compiled->has(BackEnd::Native) ? BackEnd::Native : BackEnd::Interpreter}) {
        Fight fight(*plan, Engine::Fastest, compiled->cellsFor(*plan));
        SampledChance chance(Seed{1}, fight.luckCells());
        fight.attach(chance, source.token());
        ASSERT_TRUE(compiled->load(fight));
        EXPECT_FALSE(compiled->playToEnd(fight, backEnd));
        EXPECT_LE(fight.state().steps, 2 * Fight::stepsBetweenChecks);
    }
    EXPECT_THROW(errorOfCompiled(arena("{}", endlessRun), source.token()), Cancelled);
}

} // namespace
} // namespace steelyard::test
