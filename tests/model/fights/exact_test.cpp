// Exact odds and the short cut for plain attacks, each against the general engine's samples.
#include "model/fights/engine/fight.h"
#include "tests/model/fights/arena.h"

#include "model/fights/planner/fight_planner.h"
#include "model/fights/solve/exact_odds.h"
#include "model/fights/study/fight_figures.h"
#include "model/fights/study/fight_study.h"
#include "tests/model/fights/random_games.h"
#include <random>

namespace steelyard::test {
namespace {

class SmallDuels {
public:
    explicit SmallDuels(unsigned seed) : m_random(seed) {}

    /// No formula reads anything that changes.
    Snapshot plain() {
        return arena(R"({"formulas": {"rule": {"text": "damage = 1"}},
                         "abilities": {"strike": {"rule": "rule", "effects": [{"do": "attack", "damage_type": "cut"}]}},
                         "characters": {"b": {"priorities": [{"ability": "strike"}]}}})",
                     {"formulas.rule.text=" +
                          pick({"hit = chance(65%)\ndamage = 1d6 + attacker.power",
                                "roll = 1d20\ncrit = roll == 20\nhit = roll > 6\ndamage = if(crit, 4d3, 2d3)",
                                "damage = max(0, 1d8 - defender.power)"}),
                      "characters.a.stats.health=" + between(4, 14), "characters.b.stats.health=" + between(4, 14),
                      "characters.a.stats.power=" + between(0, 3),
                      "fights.f.sides[2].members=" + pick({"b", "b", "b, b"}), limitOf(pick({"4", "200"}).toDouble())});
    }

    /// With a status, ammo and a cooldown in the state.
    Snapshot stateful() {
        return with(
            project(R"({
            "statuses": {"burn": {"duration": 2, "max_stacks": 2, "effects": [{"do": "damage", "amount": "status.stacks"}]}, "daze": {"duration": 1, "stuns": true}},
            "items": {"gun": {"kind": "arm", "ammo": 2}}, "containers": {"gun": {"item": "gun"}},
            "abilities": {"shoot": {"slot": "hand", "ammo_cost": 1, "effects": [{"do": "attack", "amount": "1d4"}]},
                          "curse": {"cooldown": 3, "effects": [{"do": "apply", "status": "burn"}]},
                          "mend": {"cooldown": 4, "effects": [{"do": "restore", "to": "self", "amount": "1d2"}]}}})",
                    plain()),
            {"characters.a.equipment.hand=gun", "items.gun.ammo=" + between(1, 3),
             "abilities.curse.cooldown=" + between(2, 4),
             R"(characters.a.priorities=[{"ability": "shoot"}, {"ability": "curse"}, {"ability": "strike"}])",
             R"(characters.b.priorities=[{"ability": "mend", "condition": "owner.health_share < 40%"}, {"ability": "strike"}])",
             R"(characters.b.triggers=[{"when": "hit", "chance": 0.25, "effects": [{"do": "apply", "status": "daze"}]}])",
             "fights.f.sides[2].members=b", "fights.f.clock=" + pick({"turns", "turns", "seconds"}),
             "fights.f.order=" + pick({"listed", "shuffled"})});
    }

private:
    QString between(unsigned low, unsigned high) { return QString::number(low + m_random() % (high - low + 1)); }
    QString pick(const QStringList& options) { return options[static_cast<qsizetype>(m_random() % options.size())]; }

    std::mt19937 m_random;
};

void expectAgreement(const Snapshot& game, unsigned seed, int runs = 20'000) {
    const auto exact = must(Evaluator().run<FightStudy>(game, RecordId("f")));
    const auto samples =
        must(Evaluator(std::make_shared<SimulationCache>(), {Seed{seed}, runs}, {.engine = Engine::General})
                 .run<FightStudy>(game, RecordId("f")));
    ASSERT_TRUE(exact->isExact) << seed;
    const auto expectRate = [seed, runs](double rate, double seen) {
        EXPECT_NEAR(seen, rate, 4.5 * std::sqrt(std::max(0.0, rate * (1 - rate)) / runs) + 2.0 / runs) << seed;
    };
    expectRate(exact->winRate().value, samples->winRate().value);
    expectRate(exact->drawRate().value, samples->drawRate().value);
    for (const auto& [duration, length] : samples->byDuration) {
        ASSERT_TRUE(exact->byDuration.contains(duration)) << seed;
        expectRate(exact->byDuration.at(duration).total(), length.total() / runs);
    }
    for (const FieldId& rate : {figures::unhurtRate, figures::casualtyRate})
        expectRate(fightEstimate(*exact, rate)->value, fightEstimate(*samples, rate)->value);
    for (qsizetype question = 0; question < exact->questionNames.size(); ++question)
        expectRate(exact->oddsOfQuestion(question).value, samples->oddsOfQuestion(question).value);
    for (std::size_t index = 0; index < exact->subjects.size(); ++index) {
        for (const GroupMeasure what : {GroupMeasure::TimesUsed, GroupMeasure::Uptime}) {
            const std::optional<Estimate> seen = samples->measure(what, {0}, static_cast<Subject>(index));
            EXPECT_NEAR(exact->measure(what, {0}, static_cast<Subject>(index))->value, seen->value,
                        3 * seen->margin + 3e-3)
                << seed;
        }
    }
    for (const GroupMeasure what : {GroupMeasure::DamageDealt, GroupMeasure::HealthLeft, GroupMeasure::AmmoSpent}) {
        const Estimate seen = *samples->measure(what, samples->groupsOnSide(0));
        EXPECT_NEAR(exact->measure(what, exact->groupsOnSide(0))->value, seen.value, 3 * seen.margin + 1e-3) << seed;
    }
}

TEST(ExactOdds, AgreeWithSamplesOfRandomSmallProjects) {
    for (unsigned seed = 0; seed < 25; ++seed) {
        expectAgreement(SmallDuels(seed).plain(), seed);
        expectAgreement(SmallDuels(seed).stateful(), seed);
    }
}

TEST(ExactOdds, AgreeWithSamplesOfRandomGames) {
    int solved = 0;
    for (unsigned seed = 0; seed < 120; ++seed) {
        const Snapshot game = GameMaker(seed).makeDuel();
        Environment environment(game);
        if (!solveFight(*planFight(environment, RecordId("f")), 20'000, {}))
            continue;
        expectAgreement(game, seed, 4000);
        ++solved;
    }
    EXPECT_GT(solved, 50);
}

TEST(ShortCuts, ChangeNoRunOfARandomGame) {
    int bare = 0;
    for (unsigned seed = 0; seed < 120; ++seed) {
        // One plain fighter against another takes the short cut, among others who cannot.
        const Snapshot game =
            with(GameMaker(seed).make(),
                 {"fights.f.sides[1].members=a, c0", "fights.f.sides[2].members=b, c1",
                  "abilities.strike.effects[1].amount=1d12", "layers.armour.draft=true", "layers.barrier.draft=true",
                  "fights.f.sides[1].plays=", "characters.a.body=b0", "characters.b.body=b0"});
        const auto play = [&](Engine engine) {
            return Evaluator(std::make_shared<SimulationCache>(), {Seed{seed}, 8}, {.threads = 1, .engine = engine})
                .run<FightStudy>(game, RecordId("f"));
        };
        const auto general = play(Engine::General);
        const auto fastest = play(Engine::Direct);
        ASSERT_EQ(refusal(fastest), refusal(general)) << seed;
        if (!general)
            continue;
        EXPECT_TRUE((*fastest)->batches == (*general)->batches) << seed;
        Environment environment(game);
        const auto plan = planFight(environment, RecordId("f"));
        bare += plan->bareBlowOf(plan->fighterTypes.front().actions.front(), plan->fighters[2].type) != none ? 1 : 0;
    }
    EXPECT_GT(bare, 5);
}

TEST(ExactOdds, OfTheStarterDuelAreTheReferenceSolvers) {
    const auto duel = must(Evaluator().run<FightStudy>(sample("starter"), RecordId("duel")));
    EXPECT_TRUE(duel->isSolved);
    EXPECT_NEAR(duel->winRate().value, 0.715291, 5e-7);
    EXPECT_EQ(duel->winRate().margin, 0);
}

TEST(ExactOdds, SumAFightThatCanGoOnForEver) {
    const Snapshot game = with(SmallDuels(0).plain(), {"formulas.rule.text=hit = chance(60%)\ndamage = 100",
                                                       "fights.f.sides[2].members=b", limitOf(1000)});
    EXPECT_NEAR(number("fights.f.win_rate", game), 0.6 / (1 - 0.4 * 0.4), 1e-9);
}

TEST(ExactOdds, GiveWayToSamplingWhereChanceIsContinuous) {
    const auto result = must(Evaluator().run<FightStudy>(
        with(SmallDuels(0).plain(), {"formulas.rule.text=damage = uniform(1, 6)", "characters.a.stats.health=10",
                                     "characters.b.stats.health=10", "fights.f.sides[2].members=b", limitOf(100)}),
        RecordId("f")));
    EXPECT_FALSE(result->isExact);
    EXPECT_GT(result->winRate().margin, 0);
    EXPECT_LE(result->winRate().margin, 0.005);
}

} // namespace
} // namespace steelyard::test
