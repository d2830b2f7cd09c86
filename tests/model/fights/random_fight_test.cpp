// Properties of fights in projects that are made up at random.

#include "model/fights/engine/fight.h"
#include "tests/model/fights/arena.h"

#include "model/fights/engine/run.h"
#include "model/fights/planner/fight_planner.h"
#include "model/fights/study/fight_study.h"
#include "tests/model/fights/random_games.h"

#include <ranges>

namespace steelyard::test {
namespace {

class RangeWatcher final : public FightObserver {
public:
    explicit RangeWatcher(const FightPlan& plan) : m_plan(plan) {}

    QStringList faults;
    std::set<EventKind> kindsSeen;

    void onEvent(const Fight& fight, const FightEvent& event) override {
        kindsSeen.insert(event.kind);
        const auto check = [this](const char* what, double value, double most) {
            if (std::isnan(value) || value < 0 || value > most)
                faults << QString("%1 is %2 of %3").arg(what).arg(value).arg(most);
        };
        for (int fighter = 0; fighter < std::ssize(m_plan.fighters); ++fighter) {
            const std::span<const double> frame = fight.frameOf(fighter);
            const FighterType& type = m_plan.fighterTypes[m_plan.fighters[fighter].type];
            for (int pool = 0; pool < std::ssize(m_plan.pools); ++pool)
                check("a pool", frame[inFighter::pool(pool)], frame[inFighter::poolMax(pool)]);
            for (const PlannedPart& part : type.parts)
                check("a part", frame[part.at + inPart::health], part.health);
            for (const PlannedStatus& status : type.statuses)
                check("stacks", frame[status.at], m_plan.code[status.maxStacks.constant]);
            if (const PlannedSide& side = m_plan.sides[fight.sideOf(fighter)]; fighter == side.first)
                check("members at once",
                      static_cast<double>(std::ranges::count_if(std::views::iota(fighter, fighter + side.members),
                                                                [&](int it) { return fight.isStanding(it); })),
                      side.active);
            std::map<Subject, int> worn;
            for (int item = 0; item < std::ssize(type.items); ++item) {
                const ContainerState container = fight.containerOf(fighter, item);
                check("ammo", container.ammo.now, container.ammo.max);
                check("durability", container.durability.now, container.durability.max);
                check("a shield", container.shield.now, container.shield.max);
                check("the stock", frame[m_plan.firstStock + type.items[item].ammoStock], 5);
                check("items in one slot", worn[type.items[item].slot] += fight.isWorn(fighter, item) ? 1 : 0, 1);
            }
        }
    }

private:
    const FightPlan& m_plan;
};

constexpr unsigned randomGames = 250;
constexpr int runsOfEach = 6;

TEST(RandomFights, EverythingStaysInRangeAndEveryFightEnds) {
    std::set<EventKind> kindsSeen;
    unsigned stopped = 0;
    for (unsigned seed = 0; seed < randomGames; ++seed) {
        Environment environment(GameMaker(seed).make());
        const FightPlan plan = *planFight(environment, RecordId("f"));
        Fight fight(plan);
        RangeWatcher watcher(plan);
        SampledChance chance(Seed{seed}, plan.fighters.size());
        try {
            for (int run = 0; run < runsOfEach; ++run) {
                chance.beginRun(run);
                const FightOutcome outcome = playRun(fight, chance, {}, &watcher);
                EXPECT_LE(outcome.duration, plan.timeLimit) << seed;
                const int sidesLeft = fight.state().sidesLeft;
                EXPECT_TRUE(outcome.winningSide ? sidesLeft <= 1 : sidesLeft != 1) << seed;
            }
        } catch (const Failure& error) {
            EXPECT_EQ(error.kind, ErrorKind::Limit) << seed << error.text().toStdString();
            ++stopped;
        }
        EXPECT_EQ(watcher.faults.value(0), "") << seed;
        kindsSeen.merge(watcher.kindsSeen);
    }
    EXPECT_LT(stopped, randomGames / 4);
    EXPECT_EQ(kindsSeen.size(), static_cast<std::size_t>(EventKind::Refill))
        << "each kind of event but a refill happens";
}

TEST(RandomFights, AReplayIsTheRunThatWasSampledAndThreadsChangeNothing) {
    constexpr int runs = 35;
    int compared = 0;
    for (unsigned seed = 0; seed < 30; ++seed) {
        const Snapshot game = GameMaker(seed).make();
        const auto play = [&](int threads) {
            return Evaluator(std::make_shared<SimulationCache>(), {.runs = runs}, {threads})
                .run<FightStudy>(game, RecordId("f"));
        };
        const auto one = play(1);
        const auto three = play(3);
        if (!one) {
            EXPECT_EQ(three.error().text(), one.error().text());
            continue;
        }
        const FightResult& result = **one;
        for (std::size_t batch = 0; batch < result.batches.size(); ++batch)
            EXPECT_TRUE(result.batches[batch] == (*three)->batches[batch]) << seed;
        Environment environment(game);
        const FightPlan plan = *planFight(environment, RecordId("f"));
        std::vector<double> wins(3);
        double time = 0;
        for (int run = 0; run < runs; ++run) {
            const FightOutcome outcome = replayFight(plan, Seed{1}, run).outcome;
            time += toSeconds(outcome.duration);
            if (outcome.winningSide)
                ++wins[*outcome.winningSide];
        }
        EXPECT_EQ(wins, result.winsBySide) << seed;
        EXPECT_NEAR(time / runs, result.meanDuration().value, 1e-9) << seed;
        ++compared;
    }
    EXPECT_GT(compared, 15);
}

} // namespace
} // namespace steelyard::test
