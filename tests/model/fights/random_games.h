#pragma once

#include "model/project/editing.h"
#include "tests/model/fights/arena.h"
#include <random>

namespace steelyard::test {

/// Makes up a game with every kind of effect, trigger and item. Its fight is `f`.
class GameMaker {
public:
    explicit GameMaker(unsigned seed) : m_random(seed) {}

    Snapshot make() {
        Snapshot game = arena(
            R"({"slots": {"head": {"role": "part", "health": 40, "vital": true}, "leg": {"role": "part", "health": 25, "disabled_at": 0.2}},
            "bodies": {"b0": {"slots": ["hand", "other_hand", "coat", "field"]}, "b1": {"slots": ["hand", "other_hand", "field", "head", "leg"]}},
            "tags": {"ailment": {}}, "items": {"round": {}}, "containers": {"rounds": {"item": "round", "count": 5}, "spare": {"item": "i0"}},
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
            withBattleRules(game),
            {"fights.f.clock=" + pick({"turns", "seconds"}), "fights.f.order=" + pick({"listed", "shuffled", "stat"}),
             "fights.f.action_pool=" + pick({"", "mana"}), limitOf(25), "stats.mana.base=6",
             "stats.mana.regeneration=" + pick({"0", "2"}), "fights.f.sides[1].members=" + id("c") + u',' + id("c"),
             "fights.f.sides[2].members=" + id("c") + u',' + id("c"), R"(fights.f.sides[3]={"members": ["c3"]})"});
    }

    /// One against one, but for waves and summons, for a few rounds, and with no continuous chance, so that it may be
    /// solved exactly.
    Snapshot makeDuel() {
        Snapshot game = with(make(), {"fights.f.sides[3]=", "fights.f.sides[1].members=c0",
                                      "fights.f.sides[2].members=c1", limitOf(3), "stats.health.base=14"});
        for (int i = 0; i < 4; ++i)
            game = with(game, {QString("abilities.u%1.use_time=1").arg(i)});
        return game;
    }

    /// With several of a kind on each side.
    Snapshot makeCrowd() {
        const Snapshot game = make();
        const auto members = [this](int most) {
            const QStringList kinds{id("c"), id("c")};
            QStringList all;
            for (int count = 2 + upTo(most); count > 0; --count)
                all << pick(kinds);
            return all.join(u',');
        };
        const QString first = members(4);
        const QString second = members(14);
        return with(game, {"fights.f.sides[1].members=" + first, "fights.f.sides[2].members=" + second, limitOf(8),
                           "fights.f.sides[2].unfailing=" + pick({"false", "false", "true"}),
                           "fights.f.questions.busy=run.damage_dealt > 50", "damage_types.cut.resists_multiply=true"});
    }

    /// A duel whose rules use every operation of formulas, and sometimes fail.
    Snapshot makeWithRandomFormulas() {
        const Snapshot game = makeDuel();
        QStringList changes{limitOf(10), "stats.health.base=60"};
        changes << "formulas.rule.text=hit = " + truth(2) + "\ncrit = chance(20%)\ndamage = " + formula(3);
        for (int i = 0; i < 4; ++i) {
            const QString amount = formula(2);
            changes << QString(R"(abilities.u%1.effects[1]={"do": "attack", "rule": "rule", "extra": {"fire": "%2"}})")
                           .arg(i)
                           .arg(amount);
        }
        return with(game, changes);
    }

private:
    QString truth(int depth) {
        const QString first = formula(depth - 1);
        const QString second = formula(depth - 1);
        return pick({"%1 < %2", "%1 <= %2", "%1 == %2", "%1 != %2", "%1 > %2", "%1 >= %2", "chance(%1 / 9) or %2 > 3",
                     "not (%1 > 2 and %2 > 2)"})
            .arg(first, second);
    }

    /// Each operand reads or rolls something, so that nothing fails before the fight.
    QString formula(int depth) {
        if (depth <= 0)
            return pick({"attacker.health", "defender.health / 7", "defender.mana", "fight.time", "fight.round",
                         "attacker.enemies", "1d6", "8d3", "4d6kh3", "1d4!", "uniform(-2, 5)", "(attacker.power - 1d4)",
                         "(strike.number + 0.5)"});
        const QString first = formula(depth - 1);
        const QString second = formula(depth - 1);
        const QString condition = truth(1);
        return u'(' +
               pick({"%1 + %2",
                     "%1 - %2",
                     "%1 * %2",
                     "%1 / (%2 + 0.25)",
                     "%1 / floor(%2)",
                     "abs(%1) ^ min(%2, 3)",
                     "mod(%1, %2 + 0.1)",
                     "min(%1, %2)",
                     "max(%1, -%2)",
                     "floor(%1) + ceil(%2)",
                     "round(%1 / 2) + trunc(%2)",
                     "sqrt(abs(%1)) + sin(%2)",
                     "sqrt(%1 + 2) * %2",
                     "log(abs(%1) + 1) + exp(min(%2, 2))",
                     "min(%1 * 1e306, %2)",
                     "if(%3, %1, %2)",
                     "if(%3, %1, %2)",
                     "dice(min(12, round(abs(%1))), 4) + %2",
                     "uniform(min(%1, 3), 3 + abs(%2))",
                     "mean(1d6 * attacker.health) / 50 + %1 - %2"})
                   .replace("%1", first)
                   .replace("%2", second)
                   .replace("%3", condition) +
               u')';
    }

    Snapshot withBattleRules(const Snapshot& game) {
        QStringList changes{"fights.f.order_stat=power",
                            "fights.f.order_luck=" + pick({"", "1d2"}),
                            "fights.f.ties=" + pick({"listed", "chance"}),
                            "fights.f.order_settled=" + pick({"once", "each_round"}),
                            "fights.f.chooses_first=" + pick({"false", "false", "true"}),
                            "fights.f.time_passes=" + pick({"own_turn", "round_end", "all_at_once"}),
                            "fights.f.when_all_fall=" + pick({"draw", "actor", "other_side"}),
                            "fights.f.threat_stat=" + pick({"", "", "health"}),
                            "fights.f.gauge=" + pick({"", "", "1 + abs(owner.power) / 10"}),
                            "fights.f.questions.close=run.won and run.health_left < 50%",
                            "damage_types.cut.against.fire=" + pick({"0", "2"}),
                            "damage_types.cut.own_bonus=1.5",
                            "damage_types.fire.immunities=" + id("s")};
        for (const QString side : {"fights.f.sides[1].", "fights.f.sides[2]."}) {
            changes << side + "active=" + pick({"", "1"}) << side + "enters=" + pick({"at_once", "round_end"})
                    << side + "plays=" + pick({"usual", "usual", "usual", "random", "list", "best"})
                    << side + "surprised=" + pick({"", "", "0.3"})
                    << side + "waves=" + pick({"", "", R"([{"members": ["c2"]}])"});
        }
        return with(game, changes);
    }

    Data rarely(const Data& value) { return upTo(6) == 0 ? value : Data(); }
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

    Data effect(const QString& when = {}) {
        QStringList kinds{"attack", "attack", "damage", "damage", "restore", "set",     "apply",
                          "apply",  "remove", "reload", "equip",  "grant",   "destroy", "transform"};
        kinds << pick({"revive", "summon", "flee", "drive_off", "act_again", "give_action", "counter", "try"})
              << pick({"revive", "summon", "counter"});
        if (QStringList{"attacking", "outgoing", "attacked", "incoming", "lethal"}.contains(when))
            kinds << "adjust" << "adjust" << "cancel";
        if (when == "targeted" || when == "aided")
            kinds = {"reflect", "counter", "cancel", "damage"};
        if (when == "ally_targeted")
            kinds = {"cover", "cover", "reflect", "counter", "restore"};
        const QString kind = pick(kinds);
        return record({{"do", kind},
                       {"to", kind == "revive" ? pick({"target", "fallen_allies"})
                                               : pick({"target", "target", "self", "other_enemies", "enemies",
                                                       "random_enemy", "allies", "weakest_ally"})},
                       {"chance", rarely(0.5)},
                       {"one_roll", sometimes(true)},
                       {"each_hit", rarely(true)},
                       {"character", id("c")},
                       {"ability", id("u")},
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
                pick({"hit",        "crit",          "miss",           "kill",         "attacking",   "outgoing",
                      "attacked",   "incoming",      "lethal",         "damaged",      "blocked",     "fight_start",
                      "turn_start", "turn_end",      "target_changed", "item_emptied", "round_start", "round_end",
                      "targeted",   "ally_targeted", "aided"});
            return record({{"when", when},
                           {"chance", sometimes(0.5)},
                           {"cooldown", upTo(9) == 0 ? Data() : 1},
                           {"effects", several(2, [&] { return effect(when); })}});
        }));
    }

    Data modifiers() {
        return sometimes(Data::List{record({{"stat", pick({"health", "mana", "power"})}, {"amount", upTo(60) - 40}})});
    }

    Data status() {
        return record({{"duration", sometimes(pick({"1", "2", "4", "1d2"}))},
                       {"ends_after_turn", sometimes(true)},
                       {"ends_on_damage", rarely(0.5)},
                       {"loses_action", rarely(0.25)},
                       {"confuses", rarely(pick({"enemy", "anyone", "ally", "self"}))},
                       {"confusion_chance", sometimes(0.5)},
                       {"confused_ability", sometimes(id("u"))},
                       {"interrupts", rarely(true)},
                       {"not_by_ending_hit", sometimes(true)},
                       {"ends_when_hindered", rarely(true)},
                       {"chance_times", rarely(0.5)},
                       {"seals", rarely(Data::List{id("u")})},
                       {"family", sometimes("ailment")},
                       {"replaces_family", sometimes(true)},
                       {"opposite", rarely(id("s"))},
                       {"removes", rarely(Data::List{id("s")})},
                       {"stuns", upTo(5) == 0},
                       {"taunts", sometimes(true)},
                       {"max_stacks", 1 + upTo(3)},
                       {"refresh", pick({"restart", "replace", "extend", "keep", "longer"})},
                       {"decay", pick({"all", "one"})},
                       {"ticks_at_once", upTo(5) == 0},
                       {"modifiers", modifiers()},
                       {"effects", sometimes(several(1, [this] { return effect(); }))},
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
                       {"draws_targets", rarely(true)},
                       {"repeats", rarely(2)},
                       {"uses", rarely(2)},
                       {"priority", rarely(upTo(2) - 1)},
                       {"order_bonus", rarely(5)},
                       {"usable_when", rarely("target.health > 5")},
                       {"ammo_cost", sometimes(2)},
                       {"wear", sometimes(4)},
                       {"costs", sometimes(Data::Map{{pick({"mana", "health"}), 2}})},
                       {"use_time", pick({"0.4", "1", "uniform(0.5, 2)"})},
                       {"lands", pick({"at_end", "at_once"})},
                       {"cooldown", sometimes(2)},
                       {"effects", several(3, [this] { return effect(); })}});
    }

    Data character() {
        const Data priorities = several(4, [this] {
            return record(
                {{"ability", id("u")},
                 {"condition", sometimes("target.health_share > 30% and chance(0.9)")},
                 {"part", sometimes("head")},
                 {"weight", sometimes(3)},
                 {"score", sometimes("target.health")},
                 {"target", pick({"first_enemy", "last_enemy", "weakest_enemy", "random_enemy", "self", "other_ally",
                                  "best_enemy", pick({"random_ally", "best_ally", "fallen_ally"})})}});
        });
        return record({{"body", pick({"b0", "b1"})},
                       {"inventory", "bag"},
                       {"triggers", triggers()},
                       {"equipment", record({{"hand", "k" + QString::number(upTo(2))}, {"field", sometimes("k3")}})},
                       {"priorities", upTo(5) == 0 ? Data() : priorities},
                       {"abilities", Data::List{id("u"), id("u")}},
                       {"chooses", sometimes(pick({"weighted", "score", "best", "random"}))},
                       {"types", sometimes(Data::List{pick({"cut", "fire"})})},
                       {"status_resists", rarely(Data::Map{{id("s"), 0.5}})},
                       {"statuses", sometimes(Data::Map{{id("s"), 1}})}});
    }

    std::mt19937 m_random;
};

} // namespace steelyard::test
