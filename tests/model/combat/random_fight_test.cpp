// Properties of fights in projects that are made up at random.

#include "model/combat/fight.h"
#include "tests/model/combat/arena.h"

#include <random>

namespace steelyard::test {
namespace {

class GameMaker {
public:
    explicit GameMaker(unsigned seed) : m_random(seed) {}

    Snapshot make() {
        Snapshot game = arena(
            R"({"slots": {"head": {"role": "part", "health": 40, "vital": true}, "leg": {"role": "part", "health": 25, "disabled_at": 0.2}},
            "bodies": {"b0": {"slots": ["hand", "other_hand", "coat", "field"]}, "b1": {"slots": ["hand", "other_hand", "field", "head", "leg"]}},
            "items": {"round": {}}, "containers": {"rounds": {"item": "round", "count": 5}, "spare": {"item": "i0"}},
            "inventories": {"bag": {"contents": ["rounds", "spare"]}},
            "formulas": {"rule": {"text": "hit = chance(70%)\ncrit = chance(20%)\ndamage = 2d8 + attacker.power"}},
            "layers": {"barrier": {"sources": ["shield"], "drains": "shield"},
                       "armour": {"sources": ["own", "worn", "held", "part"], "stopped": "damage * resist / 100", "wear": "1 + stopped * share"}}})");
        const auto add = [&game](const char* table, const QString& id, const Data& fields) {
            game = must(addRecord(game, TableId(table), RecordId(id), fields));
        };
        for (int i = 0; i < 4; ++i) {
            const QString n = QString::number(i);
            add("statuses", "s" + n, status());
            add("items", "i" + n, item(i));
            add("abilities", "u" + n, ability());
            add("containers", "k" + n, Data::Map{{"item", "i" + n}});
            add("characters", "c" + n, character());
        }
        return with(
            game,
            {"fights.f.clock=" + pick({"turns", "seconds"}), "fights.f.order=" + pick({"listed", "shuffled"}),
             "fights.f.action_pool=" + pick({"", "mana"}), limitOf(25), "stats.mana.base=6",
             "stats.mana.regeneration=" + pick({"0", "2"}), "fights.f.sides[1].members=" + id("c") + u',' + id("c"),
             "fights.f.sides[2].members=" + id("c") + u',' + id("c"), R"(fights.f.sides[3]={"members": ["c3"]})"});
    }

private:
    int upTo(int most) { return static_cast<int>(m_random() % static_cast<unsigned>(most + 1)); }
    QString pick(const QStringList& options) { return options[upTo(static_cast<int>(options.size()) - 1)]; }
    QString id(const char* prefix) { return prefix + QString::number(upTo(3)); }
    Data sometimes(const Data& value) { return upTo(2) == 0 ? value : Data(); }

    /// Empty values are left out.
    static Data record(const Data::Map& fields) {
        Data made = Data::Map();
        for (const auto& [key, value] : fields)
            made = made.with(key, value);
        return made;
    }

    Data several(int most, const std::function<Data()>& one) {
        Data::List list(1 + upTo(most - 1));
        std::ranges::generate(list, one);
        return list;
    }

    Data effect(bool mayAdjust) {
        QStringList kinds{"attack", "attack", "damage", "damage", "restore", "set",     "apply",
                          "apply",  "remove", "reload", "equip",  "grant",   "destroy", "transform"};
        if (mayAdjust)
            kinds << "adjust" << "adjust" << "cancel";
        const QString kind = pick(kinds);
        return record({{"do", kind},
                       {"to", pick({"target", "target", "self", "other_enemies", "enemies", "random_enemy", "allies",
                                    "weakest_ally"})},
                       {"amount", pick({"1d12", "-3", "target.health / 3", "5 + strike.damage", "40"})},
                       {"rule", sometimes("rule")},
                       {"operation", pick({"add", "percent", "multiply", "override", "include"})},
                       {"damage_type", sometimes("cut")},
                       {"pool", sometimes(pick({"mana", "health"}))},
                       {"status", id("s")},
                       {"item", id("i")},
                       {"slot", sometimes(pick({"hand", "field", "leg"}))},
                       {"fires_triggers", sometimes(true)},
                       {"delay", sometimes(0.5)},
                       {"times", sometimes(2)},
                       {"every", sometimes(1)}});
    }

    Data triggers() {
        return sometimes(several(2, [this] {
            const QString when =
                pick({"hit", "crit", "miss", "kill", "attacking", "outgoing", "attacked", "incoming", "lethal",
                      "damaged", "blocked", "fight_start", "turn_start", "turn_end", "target_changed", "item_emptied"});
            const bool mayAdjust =
                QStringList{"attacking", "outgoing", "attacked", "incoming", "lethal"}.contains(when);
            return record({{"when", when},
                           {"chance", sometimes(0.5)},
                           {"cooldown", upTo(9) == 0 ? Data() : 1},
                           {"effects", several(2, [&] { return effect(mayAdjust); })}});
        }));
    }

    Data modifiers() {
        return sometimes(Data::List{record({{"stat", pick({"health", "mana", "power"})}, {"amount", upTo(60) - 40}})});
    }

    Data status() {
        return record({{"duration", sometimes(1 + upTo(3))},
                       {"stuns", upTo(5) == 0},
                       {"taunts", sometimes(true)},
                       {"max_stacks", 1 + upTo(3)},
                       {"refresh", pick({"restart", "replace", "extend", "keep"})},
                       {"decay", pick({"all", "one"})},
                       {"ticks_at_once", upTo(5) == 0},
                       {"modifiers", modifiers()},
                       {"effects", sometimes(several(1, [this] { return effect(false); }))},
                       {"triggers", triggers()}});
    }

    Data item(int index) {
        const bool isShield = index == 3;
        return record({{"kind", isShield ? "ward" : "arm"},
                       {"shield_hp", isShield ? 15 : Data()},
                       {"two_handed", index == 2},
                       {"durability", sometimes(6)},
                       {"regeneration", sometimes(0.25)},
                       {"ammo", sometimes(3)},
                       {"ammo_item", "round"},
                       {"destroy_on_empty", sometimes(true)},
                       {"transform_item", sometimes(id("i"))},
                       {"lifetime", sometimes(3)},
                       {"resists", Data::Map{{"cut", upTo(120) - 40}}},
                       {"statuses", sometimes(Data::List{id("s")})},
                       {"modifiers", modifiers()},
                       {"triggers", triggers()}});
    }

    Data ability() {
        return record({{"slot", sometimes("hand")},
                       {"defensive", upTo(4) == 0},
                       {"targets", sometimes(2)},
                       {"ammo_cost", sometimes(2)},
                       {"wear", sometimes(4)},
                       {"costs", sometimes(Data::Map{{pick({"mana", "health"}), 2}})},
                       {"use_time", pick({"0.4", "1", "uniform(0.5, 2)"})},
                       {"lands", pick({"at_end", "at_once"})},
                       {"cooldown", sometimes(2)},
                       {"effects", several(3, [this] { return effect(false); })}});
    }

    Data character() {
        const Data priorities = several(4, [this] {
            return record({{"ability", id("u")},
                           {"condition", sometimes("target.health_share > 30% and chance(0.9)")},
                           {"part", sometimes("head")},
                           {"target", pick({"first_enemy", "last_enemy", "weakest_enemy", "random_enemy", "self",
                                            "other_ally"})}});
        });
        return record({{"body", pick({"b0", "b1"})},
                       {"inventory", "bag"},
                       {"triggers", triggers()},
                       {"equipment", record({{"hand", "k" + QString::number(upTo(2))}, {"field", sometimes("k3")}})},
                       {"priorities", priorities},
                       {"statuses", sometimes(Data::Map{{id("s"), 1}})}});
    }

    std::mt19937 m_random;
};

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
            const double* frame = fight.frameOf(fighter);
            const Make& make = m_plan.makes[m_plan.fighters[fighter].make];
            for (int pool = 0; pool < std::ssize(m_plan.pools); ++pool)
                check("a pool", frame[inFighter::pool(pool)], frame[inFighter::poolMax(pool)]);
            for (const PlannedPart& part : make.parts)
                check("a part", frame[part.at + inPart::health], part.health);
            for (const PlannedStatus& status : make.statuses)
                check("stacks", frame[status.at], status.maxStacks.constant);
            std::map<Subject, int> worn;
            for (std::size_t piece = 0; piece < make.pieces.size(); ++piece) {
                const auto& [container, where, ends] = fight.piecesOf(fighter)[piece];
                check("ammo", container.ammo.now, container.ammo.max);
                check("durability", container.durability.now, container.durability.max);
                check("a shield", container.shield.now, container.shield.max);
                check("the stock", frame[m_plan.firstStock + make.pieces[piece].ammoStock], 5);
                check("items in one slot", worn[make.pieces[piece].slot] += where == Whereabouts::Worn ? 1 : 0, 1);
            }
        }
    }

private:
    const FightPlan& m_plan;
};

constexpr unsigned randomGames = 150;
constexpr int runsOfEach = 6;

TEST(RandomFights, EverythingStaysInRangeAndEveryFightEnds) {
    std::set<EventKind> kindsSeen;
    unsigned stopped = 0;
    for (unsigned seed = 0; seed < randomGames; ++seed) {
        Environment environment(GameMaker(seed).make());
        const FightPlan plan = planFight(environment, RecordId("f"));
        Fight fight(plan);
        Tally tally(plan);
        RangeWatcher watcher(plan);
        SampledChance chance(Seed{seed}, plan.fighters.size());
        try {
            for (int run = 0; run < runsOfEach; ++run) {
                chance.beginRun(run);
                const FightOutcome outcome = fight.play(chance, tally, {}, &watcher);
                EXPECT_LE(outcome.duration, plan.timeLimit) << seed;
                EXPECT_EQ(outcome.winningSide.has_value(), fight.state().standingSides == 1) << seed;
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
    constexpr int runs = 70;
    int compared = 0;
    for (unsigned seed = 0; seed < randomGames / 5; ++seed) {
        const Snapshot game = GameMaker(seed).make();
        const auto play = [&](int threads) {
            return Evaluator(std::make_shared<SimulationCache>(), {.runs = runs}, {threads}).fight(game, RecordId("f"));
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
        const FightPlan plan = planFight(environment, RecordId("f"));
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
