#include "tests/support/projects.h"

#include "model/inspection/trial.h"

namespace steelyard::test {
namespace {

/// The parts of the one result that the formula reads.
std::vector<Explanation> partsBehind(const QString& formula, const Sampling& sampling = {}) {
    Explanation why;
    must(Evaluator(std::make_shared<SimulationCache>(), sampling).evaluate(sample("starter"), {formula}, &why));
    return why.parts.at(0).parts;
}

TEST(ResultExplanation, AFightsFigureGivesTheMethodEachSidesWinsAndItsFighters) {
    Evaluator evaluator;
    const Explanation why = explainPath(evaluator, sample("starter"), path("fights.duel.win_rate"));
    ASSERT_EQ(why.parts.size(), 5U);
    EXPECT_EQ(why.parts[0].value, "exact");
    EXPECT_EQ(why.parts[1].value, "71.5%");
    EXPECT_EQ(why.parts[2].value, "28.5%");
    const Explanation& hero = why.parts[1].parts.at(0);
    EXPECT_EQ(hero.origin, "characters.hero");
    EXPECT_EQ(std::ranges::count(hero.parts, "Hits to kill", &Explanation::label), 1);
}

TEST(ResultExplanation, ASampledFigureGivesItsRunsAndMargins) {
    const std::vector<Explanation> parts = partsBehind("fights.duel.side[2].win_rate", {.runs = 400});
    EXPECT_EQ(parts.at(0).value, "sampled from 400 runs");
    EXPECT_TRUE(mentions(parts.at(1).value, "±"));
}

TEST(ResultExplanation, AJourneysFigureGivesItsEndAndTheWayToEachLevel) {
    const std::vector<Explanation> parts = partsBehind("journeys.road_to_ten.hours");
    ASSERT_EQ(parts.size(), 3U);
    EXPECT_EQ(parts[0].value, "101");
    EXPECT_EQ(parts[1].label, "Ends: every track is at its highest level");
    ASSERT_EQ(parts[2].parts.size(), 9U);
    // Leaving level n takes 100n² XP at 25n a kill, so 4n kills: 4 × (1 + … + 9) in all.
    EXPECT_TRUE(parts[2].parts.front().value.endsWith("kills: 4"));
    EXPECT_TRUE(parts[2].parts.back().value.endsWith("kills: 180"));
}

} // namespace
} // namespace steelyard::test
