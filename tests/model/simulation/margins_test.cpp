// A 95% interval must hold the true value for at least 180 of 200 seeds. The true values are worked out by hand.
#include "model/balance/goals.h"
#include "model/balance/tuner.h"
#include "tests/model/journeys/road.h"

namespace steelyard::test {
namespace {

/// Each blow fells. `a` lands 30% of its own and strikes first, and `b` lands 20%.
Snapshot suddenDeath(const QString& luck = "chance(%1)") {
    return road({"abilities.strike.effects[1].amount=if(" + luck.arg("owner.power") + ", 100, 0)",
                 "characters.a.stats.power=0.3", "characters.b.stats.power=0.2",
                 R"(characters.b.priorities=[{"ability": "strike"}])", limitOf(1000)});
}

constexpr double endsInARound = 1 - 0.7 * 0.8;
constexpr double winRate = 0.3 / endsInARound;
const QString unsolvable = "uniform(0, 1) < %1";

Answer answerOn(const Snapshot& game, const QString& formula, int seed, std::optional<std::int64_t> runs) {
    Evaluator evaluator(std::make_shared<SimulationCache>(), {static_cast<Seed>(seed), runs}, {1});
    return must(evaluator.evaluate(game, {formula}));
}

/// Also fails if the intervals hold only because they are far too wide.
testing::AssertionResult covers(const Snapshot& game, const QString& formula, double truth,
                                std::optional<std::int64_t> runs = 1000, double widest = 2) {
    constexpr int seeds = 200;
    int held = 0;
    double margins = 0;
    double squares = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
        const Estimate found = answerOn(game, formula, seed, runs).estimate();
        held += std::abs(found.value - truth) <= found.margin ? 1 : 0;
        margins += found.margin / seeds;
        squares += std::pow(found.value - truth, 2) / seeds;
    }
    const double needed = 2 * std::sqrt(squares);
    return (held >= 180 && margins < widest * needed ? testing::AssertionSuccess() : testing::AssertionFailure())
           << formula.toStdString() << ": held " << held << " times, with margins of " << margins << " for " << needed;
}

/// The deaths of the median player on the way to so many wins: a negative binomial's median.
double medianDeaths(int wins, double rate) {
    double chance = std::pow(rate, wins);
    double below = chance;
    int deaths = 0;
    while (below < 0.5) {
        chance *= (1 - rate) * (wins + deaths) / (deaths + 1);
        below += chance;
        ++deaths;
    }
    return deaths;
}

/// 100 wins, each try of which takes a minute and its rounds of a second. A death costs ten minutes.
Snapshot gauntlet(const Snapshot& game) {
    return with(game, {"journeys.j.character=a", "journeys.j.round_time=1", "tracks.xp.curve=250",
                       setActivity("fight=f"), setActivity("death_time=600")});
}

double gauntletHours() {
    const double deaths = medianDeaths(100, winRate);
    return ((100 + deaths) * (60 + 1 / endsInARound) + deaths * 600) / 3600;
}

TEST(Margins, OfRatesAndMeansHold) {
    EXPECT_TRUE(covers(suddenDeath(), "fights.f.win_rate", winRate));
    EXPECT_TRUE(covers(suddenDeath(), "fights.f.mean_duration", 1 / endsInARound));
    EXPECT_TRUE(covers(suddenDeath(), "fights.f.survival_rate", winRate));
    EXPECT_TRUE(covers(suddenDeath(), "fights.f.damage_per_second", 100 * winRate * endsInARound));
}

TEST(Margins, OfARareOutcomeHold) {
    const Snapshot game = with(suddenDeath(), {"characters.a.stats.power=0.001", "characters.b.stats.power=1"});
    EXPECT_TRUE(covers(game, "fights.f.win_rate", 0.001));
    EXPECT_TRUE(covers(game, "fights.f.survival_rate", 0.001));
}

TEST(Margins, OfPercentilesHold) {
    const Snapshot game =
        arena("{}", {inSeconds, "abilities.strike.use_time=uniform(1, 3)", "characters.a.stats.power=90"});
    EXPECT_TRUE(covers(game, "fights.f.median_duration", 2));
    EXPECT_TRUE(covers(game, "fights.f.p90_duration", 2.8));
}

TEST(Margins, OfAFormulaOverOneFightHold) {
    EXPECT_TRUE(covers(suddenDeath(), "fights.f.win_rate - fights.f.loss_rate", 2 * winRate - 1));
    EXPECT_TRUE(
        covers(suddenDeath(), "fights.f.mean_duration / fights.f.win_rate ^ 2", 1 / endsInARound / winRate / winRate));
    EXPECT_LT(answerOn(suddenDeath(), "fights.f.win_rate + fights.f.loss_rate", 1, 1000).margin, 0.005);
}

TEST(Margins, OfTwoVariantsOnTheSameLuckHoldAndAreSharper) {
    const QString gain = "with(characters.a.stats.power = 0.32, fights.f.win_rate) - fights.f.win_rate";
    EXPECT_TRUE(covers(suddenDeath(), gain, 0.32 / (1 - 0.68 * 0.8) - winRate));
    EXPECT_LT(answerOn(suddenDeath(), gain, 1, 1000).margin,
              answerOn(suddenDeath(), "fights.f.win_rate", 1, 1000).margin / 2);
}

TEST(Margins, OfAJourneysPlayersHold) {
    EXPECT_TRUE(covers(gauntlet(suddenDeath()), "journeys.j.hours", gauntletHours(), std::nullopt));
}

TEST(Margins, OfAJourneyWithSampledFightsHold) {
    EXPECT_TRUE(
        covers(gauntlet(suddenDeath(unsolvable)), "journeys.j.hours_to(tracks.xp, 5)", gauntletHours(), std::nullopt));
}

TEST(Margins, OfAJourneyHoldWhereOnlyItsFightsLengthIsSampled) {
    const Snapshot game = with(gauntlet(road({inSeconds, "abilities.strike.use_time=uniform(35, 65)",
                                              "characters.a.stats.power=90", limitOf(100)})),
                               {setActivity("kill_time=0"), setActivity("death_time=0")});
    EXPECT_TRUE(covers(game, "journeys.j.hours", 100 * 50.0 / 3600, std::nullopt));
}

TEST(Margins, OfAJourneyWithFewPlayersHold) {
    for (const int players : {2, 3, 6})
        EXPECT_TRUE(covers(gauntlet(suddenDeath()), "journeys.j.hours", gauntletHours(), players, 6)) << players;
    const Snapshot timed = with(gauntlet(road({inSeconds, "abilities.strike.use_time=uniform(45, 55)",
                                               "characters.a.stats.power=90", limitOf(100)})),
                                {setActivity("kill_time=0"), setActivity("death_time=0")});
    EXPECT_TRUE(covers(timed, "journeys.j.hours", 100 * 50.0 / 3600, 6));
}

TEST(Margins, AJourneysFightIsSolvedWhereItCanBe) {
    EXPECT_TRUE(travelled(gauntlet(suddenDeath())).replays.empty());
    EXPECT_FALSE(travelled(gauntlet(suddenDeath(unsolvable))).replays.empty());
}

TEST(Margins, ARareWinIsNotNever) {
    for (const QString& luck : {QString("chance(%1)"), unsolvable}) {
        const Snapshot game =
            with(gauntlet(suddenDeath(luck)), {"characters.a.stats.power=0.0004", "characters.b.stats.power=1",
                                               "tracks.xp.curve=10", "journeys.j.max_hours=100000"});
        const JourneyResult result = travelled(game);
        EXPECT_EQ(result.ending(), JourneyEnding::TopLevels) << luck.toStdString();
        const Estimate deaths = answerOn(game, "journeys.j.deaths", 1, std::nullopt).estimate();
        EXPECT_NEAR(deaths.value, medianDeaths(4, 0.0004), 1.5 * deaths.margin);
    }
}

TEST(Margins, AConditionIsSureOnlyWhereItsWholeIntervalAgrees) {
    const auto verdictOf = [](const QString& condition, int seed) {
        const Snapshot game = project(R"({"goals": {"g": {"value": ")" + condition + R"("}}})", suddenDeath());
        Evaluator evaluator(std::make_shared<SimulationCache>(), {static_cast<Seed>(seed), 1000}, {1});
        return judgeGoal(evaluator, game, RecordId("g")).verdict();
    };
    int close = 0;
    for (int seed = 1; seed <= 200; ++seed)
        close += verdictOf("fights.f.win_rate > 0.3 / 0.44", seed) == Verdict::TooClose ? 1 : 0;
    EXPECT_GE(close, 180);
    for (const char* narrow :
         {"abs(fights.f.win_rate - 0.3 / 0.44) < 0.0002", "fights.f.win_rate > 0.6817 and fights.f.win_rate < 0.6819"})
        EXPECT_EQ(verdictOf(narrow, 1), Verdict::TooClose) << narrow;
    EXPECT_EQ(answerOn(suddenDeath(), "if(fights.f.win_rate > 0.3 / 0.44, 'a', 'b')", 1, 1000).margin, 1);
    EXPECT_EQ(verdictOf("fights.f.win_rate > fights.f.loss_rate and fights.f.mean_duration < 3", 1), Verdict::Pass);
    EXPECT_EQ(verdictOf("fights.f.win_rate > 0.9", 1), Verdict::Fail);
}

TEST(Margins, TuningDoesNotCallASampledJourneyExact) {
    const Snapshot game = gauntlet(suddenDeath());
    Tuning tuning;
    tuning.knobs = {must(parseKnob(game, "journeys.j.activities[1].death_time=100..2000"))};
    tuning.goals = {must(parseGoal(game, "journeys.j.hours=14..18"))};
    Evaluator evaluator;
    const Proposal proposal = must(tune(evaluator, game, tuning));
    EXPECT_TRUE(mentions(proposal.conclusion(), "confirmed on fresh random numbers"));
    const double hours = gauntletHours() + medianDeaths(100, winRate) * (proposal.values.front() - 600) / 3600;
    EXPECT_NEAR(hours, 16, 2);
}

} // namespace
} // namespace steelyard::test
