// Reserves, waves, revival, summons, fleeing, and abilities that reach someone else.
#include "tests/model/fights/arena.h"

namespace steelyard::test {
namespace {

/// `a` fells one `b` with each blow.
Snapshot crowd(const QString& records = "{}", const QStringList& changes = {}) {
    return with(arena(records, {bStrikes, "characters.b.stats.health=10", "fights.f.sides[2].members=b, b, b"}),
                changes);
}

TEST(Teams, ReservesNeitherActNorAreHurtUntilTheyEnter) {
    const Snapshot game = crowd("{}", {"fights.f.sides[2].active=1", "abilities.strike.targets=3"});
    EXPECT_EQ(turnsOf(bout(game)), "a b 2 | a b 3 | a");
    EXPECT_TRUE(tells(bout(game), "b 2 enters the fight"));
    EXPECT_EQ(exactly(game, "damage_taken"), 20);
    EXPECT_EQ(turnsOf(bout(with(game, {"fights.f.sides[2].enters=round_end"}))), "a | a | a");
    EXPECT_EQ(exactly(with(game, {"fights.f.sides[2].active=2"}), "mean_duration"), 2);
    EXPECT_EQ(exactly(with(game, {inSeconds}), "mean_duration"), 3);
}

TEST(Teams, AReserveCountsAsAliveAndStartsItsStatusesWhenItEnters) {
    const Snapshot game = crowd(
        R"({"statuses": {"ward": {"duration": 1}}})",
        {"fights.f.sides[2].active=1", "characters.b.statuses.ward=1", "fights.f.sides[2].enters=round_end", limitOf(2),
         R"(characters.b.triggers=[{"when": "fight_start", "effects": [{"do": "damage", "amount": "owner.statuses.ward"}]}])"});
    EXPECT_EQ(damageTo(bout(game), 0), (Numbers{1, 1, 1}));
    EXPECT_DOUBLE_EQ(exactly(with(game, {limitOf(1)}), "side[2].health_left"), 2.0 / 3);
}

TEST(Teams, AWaveEntersWhenAllBeforeItAreOut) {
    const Snapshot game = crowd("{}", {"fights.f.sides[2].members=b, b",
                                       R"(fights.f.sides[2].waves=[{"members": ["b", "b"]}, {"members": ["b"]}])"});
    EXPECT_EQ(timesOf(eventsOf(bout(game), EventKind::Enter)), (Numbers{2, 2, 4}));
    EXPECT_EQ(exactly(game, "damage_taken"), 10 + 20 + 10 + 10);
}

const char* const healer = R"({
    "abilities": {"raise": {"uses": 1, "effects": [{"do": "revive", "amount": "target.health.max / 2"}]}},
    "statuses": {"curse": {}, "gift": {}},
    "characters": {"c": {"priorities": [{"ability": "raise", "target": "fallen_ally"}], "stats": {"health": 10}}}})";

TEST(Teams, TheFallenAreRevivedWithoutTheStatusesThatTheyWereGiven) {
    const Snapshot game = arena(
        healer,
        {bStrikes, "characters.b.stats.health=8", "characters.b.statuses.gift=1", "fights.f.sides[2].members=b, c",
         R"(abilities.strike.effects=[{"do": "apply", "status": "curse"}, {"do": "attack", "amount": 10}])"});
    const FightLog log = bout(game);
    EXPECT_EQ(turnsOf(log), "a c | a | a");
    EXPECT_TRUE(tells(log, "b is revived with 4 health"));
    EXPECT_EQ(eventsOf(log, EventKind::StatusOn, 1).size(), 3U) << "cursed twice, and gifted again";
    EXPECT_EQ(exactly(game, "side[2].healing"), 4);
    const Snapshot both =
        with(game, {"fights.f.sides[2].members=b, b, c", "abilities.strike.targets=2",
                    "characters.c.priorities[1].target=self", "abilities.raise.effects[1].to=fallen_allies"});
    EXPECT_EQ(exactly(both, "side[2].healing"), 8);
}

TEST(Teams, OneWhoIsRevivedWaitsIfItsPlaceIsTaken) {
    const Snapshot game =
        arena(healer, {"characters.b.stats.health=8", "fights.f.sides[2].members=b, c", "fights.f.sides[2].active=1"});
    EXPECT_EQ(timesOf(eventsOf(bout(game), EventKind::Enter, 1)), (Numbers{2}));
    EXPECT_EQ(exactly(game, "mean_duration"), 3);
}

TEST(Teams, SummonsFightUpToTheirLimitAndAreNoMembers) {
    const Snapshot game = arena(
        R"({"abilities": {"call": {"effects": [{"do": "summon", "character": "wolf", "most": 2}]}},
                                    "characters": {"wolf": {"abilities": ["strike"]}}})",
        {R"(characters.a.priorities=[{"ability": "call"}, {"ability": "strike"}])", "characters.b.stats.health=60"});
    const FightLog log = bout(game);
    EXPECT_EQ(turnsOf(log), "a wolf | a wolf wolf 2 | a wolf wolf 2");
    EXPECT_TRUE(tells(log, "a summons wolf 2"));
    EXPECT_EQ(exactly(game, "character.wolf.damage_dealt"), 50);
    EXPECT_EQ(exactly(game, "survival_rate"), 1);
    // A place that falls free is filled anew, at full health.
    const Snapshot hunted = with(game, {bStrikes, "characters.b.priorities[1].target=last_enemy",
                                        "characters.wolf.stats.health=10", limitOf(3)});
    EXPECT_EQ(exactly(hunted, "times_used(abilities.call)"), 3);
    EXPECT_EQ(exactly(hunted, "casualty_rate"), 0);
}

TEST(Teams, WhoFleesSurvivesAndLosesTheFight) {
    const Snapshot game = arena(R"({"abilities": {"run": {"effects": [{"do": "flee", "chance": 0.5}]}}})",
                                {R"(characters.b.priorities=[{"ability": "run"}])", "characters.b.stats.health=30"});
    EXPECT_EQ(exactly(game, "win_rate"), 1);
    EXPECT_DOUBLE_EQ(exactly(game, "side[2].survival_rate"), 0.75);
    EXPECT_DOUBLE_EQ(exactly(game, "mean_duration"), 0.5 + 2 * 0.25 + 3 * 0.25);
    EXPECT_TRUE(tells(bout(with(game, {"abilities.run.effects[1].chance="})), "b leaves the fight"));
    EXPECT_DOUBLE_EQ(exactly(with(game, {"abilities.run.effects[1].do=drive_off"}), "loss_rate"), 0.75);
}

TEST(Teams, AnAllyCoversOneWhoIsBadlyHurt) {
    const Snapshot game =
        arena(R"({"statuses": {"daze": {"stuns": true}}, "characters": {"c": {"harmless": true, "triggers": [
        {"when": "ally_targeted", "condition": "target.health_share <= 50% and ability == abilities.strike", "effects": [{"do": "cover"}]}]}}})",
              {"fights.f.sides[2].members=b, c", "characters.b.stats.health=20", limitOf(3)});
    EXPECT_EQ(damageTo(bout(game), 2), (Numbers{10, 10}));
    EXPECT_TRUE(tells(bout(game), "c covers b"));
    EXPECT_EQ(exactly(with(game, {"characters.c.statuses.daze=1"}), "character.b.survival_rate"), 0);
    EXPECT_TRUE(mentions(problems(with(game, {"characters.c.triggers[1].when=hit"})),
                         "only a trigger for when an ability is about to reach an ally"));
    EXPECT_TRUE(mentions(problems(with(game, {"characters.c.triggers[1].condition=attacker.power > 0"})),
                         "cannot read attacker"));
}

TEST(Teams, ACounterFollowsAHitOrTakesItsPlaceAndIsNotCountered) {
    const QString counters = R"(.triggers=[{"when": "damaged", "effects": [{"do": "counter", "ability": "strike"}]}])";
    const Snapshot game =
        arena("{}", {"characters.a" + counters, "characters.b" + counters, "characters.b.stats.power=5", limitOf(1)});
    EXPECT_EQ(exactly(game, "damage_dealt"), 10);
    EXPECT_EQ(exactly(game, "damage_taken"), 15);
    EXPECT_TRUE(tells(bout(game), "b counters with strike on a"));
    const Snapshot instead = with(
        game,
        {R"(characters.b.triggers=[{"when": "targeted", "chance": 0.2, "effects": [{"do": "counter", "ability": "strike", "prevents": true}]}])"});
    EXPECT_DOUBLE_EQ(exactly(instead, "damage_dealt"), 8);
    EXPECT_DOUBLE_EQ(exactly(instead, "damage_taken"), 3);
}

TEST(Teams, AReflectedAbilityMeetsItsUsersOwnDefences) {
    const Snapshot game = arena(
        R"({"statuses": {"mark": {}}})",
        {limitOf(1),
         R"(abilities.strike.effects=[{"do": "attack", "amount": "20 - defender.power"}, {"do": "apply", "status": "mark"}])",
         "characters.a.stats.power=4",
         R"(characters.a.triggers=[{"when": "incoming", "effects": [{"do": "adjust", "operation": "multiply", "amount": 0.5}]}])",
         R"(characters.b.triggers=[{"when": "targeted", "chance": 0.25, "effects": [{"do": "reflect"}]}])"});
    EXPECT_DOUBLE_EQ(exactly(game, "damage_dealt"), 15);
    EXPECT_DOUBLE_EQ(exactly(game, "damage_taken"), 2);
    const FightLog log = bout(with(game, {"characters.b.triggers[1].chance="}));
    EXPECT_TRUE(tells(log, "b reflects strike back on a"));
    EXPECT_TRUE(tells(log, "a has mark"));
}

TEST(Teams, ConfusionTurnsAnAttackOnEitherSide) {
    const Snapshot game =
        arena(R"({"statuses": {"muddle": {"confuses": "anyone"}}, "characters": {"c": {"harmless": true}},
                                    "abilities": {"flail": {"effects": [{"do": "attack", "amount": 4}]}}})",
              {limitOf(1), "characters.a.statuses.muddle=1", "fights.f.sides[1].members=a, c"});
    EXPECT_DOUBLE_EQ(exactly(game, "character.b.damage_taken"), 5);
    EXPECT_DOUBLE_EQ(exactly(game, "character.c.damage_taken"), 2.5);
    EXPECT_DOUBLE_EQ(exactly(game, "character.a.damage_taken"), 2.5);
    const Snapshot own = with(game, {"statuses.muddle.confuses=self", "statuses.muddle.confused_ability=flail"});
    EXPECT_TRUE(tells(bout(own), "a is confused by muddle, and turns on a"));
    const Snapshot sometimes = with(own, {"statuses.muddle.confusion_chance=0.25"});
    EXPECT_DOUBLE_EQ(exactly(sometimes, "damage_taken"), 1);
    EXPECT_DOUBLE_EQ(exactly(sometimes, "damage_dealt"), 7.5);
}

TEST(Teams, DrawnTargetsMayRepeatAndHitsOnTheFallenAreWasted) {
    const Snapshot game = crowd("{}", {"fights.f.sides[2].members=b, b", "abilities.strike.targets=2",
                                       "abilities.strike.draws_targets=true", limitOf(1)});
    EXPECT_DOUBLE_EQ(exactly(game, "win_rate"), 0.5);
    EXPECT_DOUBLE_EQ(exactly(game, "damage_dealt"), 15);
    const Snapshot thrice = arena("{}", {"abilities.strike.repeats=3", "abilities.strike.targets=2",
                                         "fights.f.sides[2].members=b, b", "characters.b.stats.health=20"});
    EXPECT_EQ(damageTo(bout(thrice), 2), (Numbers{10, 10}));
    EXPECT_EQ(exactly(thrice, "mean_duration"), 1);
}

} // namespace
} // namespace steelyard::test
