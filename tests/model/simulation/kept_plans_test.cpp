// A plan that is used again must be the plan that would have been made.

#include "model/checks/problems.h"
#include "model/fights/planner/fight_planner.h"
#include "model/fights/tiers/kept_matchups.h"
#include "model/fights/tiers/tier_list_study.h"
#include "model/journeys/journey_study.h"
#include "model/journeys/journey_summary.h"
#include "tests/model/fights/random_games.h"
#include "tests/model/journeys/road.h"
#include "tests/support/random_edits.h"

namespace steelyard::test {

namespace {

/// Every event of a few runs at full precision, or the error.
QString runsOf(const Snapshot& game, const RecordId& fight) {
    QStringList lines;
    for (int run = 0; run < 2; ++run) {
        const Result<FightLog> log = replayRun(Evaluator(), game, fight, run);
        if (!log)
            return log.error().text();
        for (const LoggedEvent& event : log->events)
            lines << event.text + u' ' + numberText(event.time) + u' ' + numberText(event.amount) + u' ' +
                         numberText(event.after);
        lines << log->conclusion();
    }
    // Sampling takes the short cuts, which a replay does not.
    const auto result = Evaluator(std::make_shared<SimulationCache>(), {.runs = 4}, {1}).run<FightStudy>(game, fight);
    if (!result)
        return result.error().text();
    for (const Tally& run : (*result)->batches)
        lines << numberText(run.duration) + u' ' + numberText(run.groups.front().dealt);
    return lines.join(u'\n');
}

QString travelsOf(const Snapshot& game, const RecordId& journey) {
    const auto result =
        Evaluator(std::make_shared<SimulationCache>(), {.runs = 1}, {1}).run<JourneyStudy>(game, journey);
    return result ? journeySummary(**result).join(u'\n') + numberText((*result)->players.front().total.xp)
                  : result.error().text();
}

using Play = std::function<QString(const Snapshot&)>;

/// Returns how many edits changed the result although no plan was made.
int compareAfterEdits(const Snapshot& start, const std::vector<Path>& numbers, unsigned seed, int edits,
                      const Play& play) {
    RandomEditor editor(seed);
    Snapshot game = start;
    QString last = play(game);
    int reused = 0;
    for (int edit = 0; edit < edits; ++edit) {
        // Starting over keeps the faults from piling up.
        const Snapshot before = edit % 4 == 0 ? start : game;
        if (edit % 4 == 0)
            last = play(before);
        game = edit % 4 == 3 ? editor.changeAnything(before) : editor.changeNumber(before, numbers);
        const std::int64_t plans = plansMade(game);
        const QString kept = play(game);
        EXPECT_EQ(kept, play(freshCopy(game))) << "seed " << seed << ", edit " << edit;
        reused += plansMade(game) == plans && kept != last ? 1 : 0;
        last = kept;
    }
    return reused;
}

QString pairsOf(const Snapshot& game, const std::shared_ptr<SimulationCache>& cache) {
    const auto list = Evaluator(cache, {.runs = 12}).run<TierListStudy>(game, RecordId("creatures"));
    if (!list)
        return list.error().text();
    QStringList lines;
    for (std::size_t place = 0; place < (*list)->pairs.size(); ++place) {
        lines << (*list)->records[place].name;
        for (const Estimate& rate : (*list)->pairs[place])
            lines << numberText(rate.value) + u' ' + numberText(rate.margin);
    }
    return lines.join(u'\n');
}

std::vector<Path> numbersReadBy(const Snapshot& game, const QString& formula) {
    ReadSet reads;
    Evaluator evaluator(std::make_shared<SimulationCache>(), {.runs = 1});
    evaluator.reads = &reads;
    must(evaluator.evaluate(game, {formula}));
    std::vector<Path> numbers = allNumbers(game);
    std::erase_if(numbers,
                  [&](const Path& it) { return !reads.contains({Read::Kind::Field, it.table, it.record, it.field}); });
    return numbers;
}

TEST(KeptPlans, GiveTheRunsOfAFreshPlanAfterAnyEditToARandomGame) {
    int reused = 0;
    for (unsigned seed = 0; seed < 30; ++seed) {
        const Snapshot game = with(GameMaker(seed).make(), {limitOf(8)});
        reused += compareAfterEdits(game, allNumbers(game), seed, 16,
                                    [](const Snapshot& it) { return runsOf(it, RecordId("f")); });
    }
    EXPECT_GT(reused, 10);
}

TEST(KeptPlans, GiveTheRunsOfAFreshPlanAfterAnyEditToASample) {
    for (const auto& [name, id] : {std::pair("starter", "duel"), std::pair("spice", "duel"),
                                   std::pair("shooter", "equal_gear"), std::pair("elitemobs", "duel")}) {
        const Snapshot game = sample(name);
        const RecordId fight(id);
        const std::vector<Path> numbers = numbersReadBy(game, "fights." + fight.text() + ".win_rate");
        EXPECT_GT(compareAfterEdits(game, numbers, 1, 60, [&fight](const Snapshot& it) { return runsOf(it, fight); }),
                  0)
            << name;
    }
}

TEST(KeptPlans, GiveTheJourneyOfAFreshPlanAfterAnyEdit) {
    const Snapshot game = with(sample("elitemobs"), {"journeys.sword_grind.max_hours=3"});
    const std::vector<Path> numbers = numbersReadBy(game, "journeys.sword_grind.hours");
    EXPECT_GT(compareAfterEdits(game, numbers, 1, 60,
                                [](const Snapshot& it) { return travelsOf(it, RecordId("sword_grind")); }),
              0);
}

TEST(KeptMatchups, GiveTheListOfAFreshProjectAfterAnyEdit) {
    const Snapshot start = with(sample("creatures"),
                                {R"(tier_lists.creatures.characters=["cindrel", "rillfin", "mossling", "burrowpup"])"});
    const std::vector<Path> numbers = numbersReadBy(start, "tier_lists.creatures.highest");
    const auto cache = std::make_shared<SimulationCache>();
    const QString first = pairsOf(start, cache);
    RandomEditor editor(1);
    Snapshot game = start;
    int changed = 0;
    for (int edit = 0; edit < 60; ++edit) {
        const Snapshot before = edit % 4 == 0 ? start : game;
        game = edit % 4 == 3 ? editor.changeAnything(before) : editor.changeNumber(before, numbers);
        const QString kept = pairsOf(game, cache);
        EXPECT_EQ(kept, pairsOf(freshCopy(game), std::make_shared<SimulationCache>())) << "edit " << edit;
        changed += kept != first ? 1 : 0;
    }
    EXPECT_GT(changed, 20);
}

TEST(KeptMatchups, AnEditOfOneRecordPlaysOnlyItsOwnAgain) {
    const Snapshot game = sample("creatures");
    const auto cache = std::make_shared<SimulationCache>();
    const QString before = pairsOf(game, cache);
    EXPECT_EQ(KeptMatchups::of(game).timesPlayed(), 12 * 11);
    EXPECT_NE(pairsOf(with(game, {"characters.stormowl.stats.special_attack=20"}), cache), before);
    EXPECT_EQ(KeptMatchups::of(game).timesPlayed(), 12 * 11 + 2 * 11);
}

TEST(KeptPlans, OneServesTheFirstEstimateTheSettledPassTheReplayAndTheProblemSearch) {
    const Snapshot game = freshCopy(arena("{}", {"abilities.strike.effects[1].amount=uniform(5, 15)"}));
    must(Evaluator(std::make_shared<SimulationCache>(), {.effort = Effort::Glance})
             .run<FightStudy>(game, RecordId("f")));
    must(Evaluator().run<FightStudy>(game, RecordId("f")));
    replay(game, "f");
    EXPECT_EQ(problems(game), "");
    EXPECT_EQ(plansMade(game), 1);
}

TEST(KeptPlans, TakeANewNumberButNotANewRule) {
    const Snapshot game = freshCopy(arena());
    EXPECT_EQ(lengthOf(bout(game)), 10);
    EXPECT_EQ(lengthOf(bout(with(game, {"stats.power.base=15"}))), 4);
    EXPECT_EQ(lengthOf(bout(with(game, {"stats.health.base=30"}))), 3);
    EXPECT_EQ(plansMade(game), 1);
    EXPECT_EQ(lengthOf(bout(with(game, {"abilities.strike.effects[1].amount=50 + 0"}))), 2);
    EXPECT_EQ(plansMade(game), 2);
}

TEST(KeptValues, AreThoseOfAFreshProjectAfterAnyEdit) {
    const auto sheets = [](const Snapshot& game) {
        return texts("characters.c0.sheet.health; characters.c1.sheet.power; characters.c2.sheet.mana; "
                     "characters.c3.all_abilities",
                     game);
    };
    int changes = 0;
    for (unsigned seed = 0; seed < 20; ++seed) {
        const Snapshot game = GameMaker(seed).make();
        changes += compareAfterEdits(game, allNumbers(game), seed, 24, sheets);
    }
    EXPECT_GT(changes, 10);
}

} // namespace

} // namespace steelyard::test
