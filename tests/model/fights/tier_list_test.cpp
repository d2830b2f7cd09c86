#include "tests/model/fights/arena.h"

#include "model/charts/tier_charts.h"
#include "model/fights/tiers/best_mix.h"
#include "model/fights/tiers/tier_list_study.h"

#include <random>

namespace steelyard::test {
namespace {

std::shared_ptr<const TierList> ranked(const Snapshot& game, Sampling sampling = {}, int threads = 0) {
    return must(
        Evaluator(std::make_shared<SimulationCache>(), sampling, {threads}).run<TierListStudy>(game, RecordId("t")));
}

/// Each of three fells the next with one blow and otherwise needs two. Whoever is listed first strikes first.
Snapshot circle() {
    return arena(
        R"({"damage_types": {"rock": {"against": {"blade": 2}}, "blade": {"against": {"paper": 2}}, "paper": {"against": {"rock": 2}}},
        "abilities": {"rock": {"effects": [{"amount": 50, "damage_type": "rock"}]}, "blade": {"effects": [{"amount": 50, "damage_type": "blade"}]},
                      "paper": {"effects": [{"amount": 50, "damage_type": "paper"}]}},
        "characters": {"rock": {"types": ["rock"], "abilities": ["rock"]}, "blade": {"types": ["blade"], "abilities": ["blade"]},
                       "paper": {"types": ["paper"], "abilities": ["paper"]}, "pebble": {"based_on": "rock", "stats": {"health": 50}}},
        "tier_lists": {"t": {"fight": "f", "where": "count(types) > 0"}}})");
}

TEST(TierLists, GiveEachRecordsMeanFromBothSidesWithItsCountersAndTheMix) {
    const Snapshot game = circle();
    // Rock beats blade and pebble from both sides. Blade beats paper, and pebble when it strikes first.
    EXPECT_EQ(
        texts("round(6 * tier_lists.t.win_rate(characters.rock)); round(6 * tier_lists.t.win_rate(characters.blade)); "
              "round(6 * tier_lists.t.win_rate(characters.paper)); round(6 * tier_lists.t.win_rate(characters.pebble))",
              game),
        "4 3 4 1");
    EXPECT_DOUBLE_EQ(number("tier_lists.t.highest", game), 4.0 / 6);
    EXPECT_DOUBLE_EQ(number("tier_lists.t.lowest", game), 1.0 / 6);
    EXPECT_EQ(text("is_empty(tier_lists.t.win_rate(characters.a))", game), "true");
    const auto list = ranked(game);
    EXPECT_EQ(list->method(), Method::Exact);
    EXPECT_NEAR(*list->find(RecordId("blade"))->pickRate, 1.0 / 3, 1e-6);
    EXPECT_EQ(*list->find(RecordId("pebble"))->pickRate, 0);
    const Counter upset = list->counters().front();
    EXPECT_EQ(list->records[upset.winner].name + " beats " + list->records[upset.loser].name, "blade beats paper");
    EXPECT_EQ(tierHeatMap(*list).categories.join(u' '), "rock paper blade pebble");
}

TEST(TierLists, AgreeWithSingleMatchupsForAnythingThatIsGivenToTheLeads) {
    const Snapshot game =
        project(R"({"tier_lists": {"t": {"fight": "duel", "of": "items", "items": ["dagger", "longsword", "maul"]}}})",
                sample("starter"));
    const auto both = [&](const QString& other) {
        return number("fights.duel.versus(items.maul, items." + other + ").win_rate + fights.duel.versus(items." +
                          other + ", items.maul).loss_rate",
                      game);
    };
    const Estimate rate = ranked(game)->find(RecordId("maul"))->winRate;
    EXPECT_NEAR(rate.value, (both("dagger") + both("longsword")) / 4, 2 * rate.margin + 1e-9);
}

TEST(TierLists, SampledPairsHaveMarginsThatHoldAndDoNotDependOnThreads) {
    constexpr int count = 80;
    Snapshot game =
        arena(R"({"tier_lists": {"t": {"fight": "f", "where": "count(abilities) > 0", "most_fights": 1200}}})");
    for (int blows = 1; blows <= count; ++blows)
        game = project(QString(R"({"characters": {"c%1": {"abilities": ["strike"], "stats": {"health": %1%2}}}})")
                           .arg(blows)
                           .arg(0),
                       game);
    const auto list = ranked(game, {}, 1);
    EXPECT_FALSE(list->playsAllPairs);
    EXPECT_EQ(list->pairs.size(), 30U);
    int inside = 0;
    for (const RankedRecord& record : list->records) {
        const double truth = (record.id.text().mid(1).toDouble() - 1) / (count - 1);
        inside += std::abs(record.winRate.value - truth) <= record.winRate.margin ? 1 : 0;
        EXPECT_LT(record.winRate.margin, 0.2);
    }
    EXPECT_GE(inside, 74);
    EXPECT_EQ(ranked(game, {}, 3)->records[7].winRate.value, list->records[7].winRate.value);
}

TEST(TierLists, FollowAnEditAndNameTheMatchupThatFails) {
    Evaluator evaluator;
    const auto lowest = [&evaluator](const Snapshot& game) {
        return evaluator.evaluate(game, {"tier_lists.t.lowest"});
    };
    const Snapshot game = circle();
    EXPECT_DOUBLE_EQ(must(lowest(game)).value.number(), 1.0 / 6);
    EXPECT_DOUBLE_EQ(must(lowest(with(game, {"characters.pebble.stats.health=100"}))).value.number(), 2.0 / 6);
    EXPECT_TRUE(mentions(refusal(lowest(with(game, {"abilities.paper.effects[1].amount=1 / (target.health - 50)"}))),
                         "paper against"));
    EXPECT_TRUE(mentions(problems(with(game, {"tier_lists.t.where=false"})), "it takes at least two to rank"));
}

TEST(BestMix, LeavesNoOptionAnEdge) {
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): a failure must repeat
    for (const std::size_t size : {2U, 3U, 7U, 40U, 120U}) {
        std::vector edge(size, std::vector<double>(size));
        for (std::size_t a = 0; a < size; ++a) {
            for (std::size_t b = 0; b < a; ++b)
                edge[b][a] = -(edge[a][b] = static_cast<double>(random() % 5) / 2 - 1);
        }
        const std::vector<double> mix = bestMix(edge);
        EXPECT_NEAR(std::accumulate(mix.begin(), mix.end(), 0.0), 1, 1e-9);
        for (const std::vector<double>& answer : edge)
            EXPECT_LT(std::inner_product(answer.begin(), answer.end(), mix.begin(), 0.0), 1e-5) << size;
    }
}

} // namespace
} // namespace steelyard::test
