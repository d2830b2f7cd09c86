// Order, choosing ahead, and the end of a round.
#include "model/catalogue/starting_fields.h"
#include "tests/model/fights/arena.h"

namespace steelyard::test {
namespace {

/// Both strike for 1 and have 2 health. `b` is twice as fast.
Snapshot race(const QString& records = "{}", const QStringList& changes = {}) {
    const Snapshot game =
        arena(R"({"stats": {"speed": {"base": 10}}})",
              {bStrikes, "characters.b.stats.speed=20", "stats.health.base=2", "abilities.strike.effects[1].amount=1",
               "fights.f.order=stat", "fights.f.order_stat=speed"});
    return with(project(records, game), changes);
}

const QString eachRound = "fights.f.order_settled=each_round";
const QString sharedTime = "fights.f.time_passes=round_end";

TEST(Rounds, AHitThatSlowsChangesAnOrderThatIsSettledEachRound) {
    const Snapshot game =
        race(R"({"statuses": {"slow": {"modifiers": [{"stat": "speed", "operation": "multiply", "amount": 0.25}]}}})",
             {R"(characters.a.triggers=[{"when": "hit", "effects": [{"do": "apply", "status": "slow"}]}])"});
    EXPECT_EQ(exactly(game, "win_rate"), 0);
    EXPECT_EQ(exactly(with(game, {eachRound}), "win_rate"), 1);
    const FightLog log = bout(with(game, {eachRound}));
    EXPECT_EQ(turnsOf(log), "b a | a");
    EXPECT_TRUE(tells(log, "The order is a, b"));
}

TEST(Rounds, TiesFallAsListedUnlessTheyAreLeftToChance) {
    const Snapshot tied = race("{}", {"characters.b.stats.speed=10"});
    EXPECT_EQ(exactly(tied, "win_rate"), 1);
    EXPECT_DOUBLE_EQ(exactly(with(tied, {"fights.f.ties=chance"}), "win_rate"), 0.5);
    // It gets its one blow in only if it comes first of the three.
    const Snapshot three =
        with(tied, {"fights.f.ties=chance", eachRound, "stats.health.base=1", "fights.f.sides[2].members=b, b"});
    EXPECT_NEAR(exactly(three, "side[1].damage_dealt"), 1.0 / 3, 1e-12);
    EXPECT_EQ(startingFields(tied, tables::fights),
              json(R"({"ties": "chance", "order": "stat", "order_stat": "speed"})"));
    EXPECT_EQ(startingFields(arena(), tables::fights), json(R"({"ties": "chance"})"));
}

TEST(Rounds, TheRandomPartAndAnAbilitysBonusAreAddedToTheStat) {
    // 10 + 1d20 reaches 20 + 1d20 in 55 of 400 pairs, of which a tie goes to the first listed.
    const Snapshot game = race("{}", {"stats.health.base=1", eachRound, "fights.f.order_luck=1d20"});
    EXPECT_NEAR(exactly(game, "win_rate"), 55.0 / 400, 1e-12);
    EXPECT_NEAR(exactly(with(game, {"abilities.strike.order_bonus=if(owner.speed == 10, 10, 0)"}), "win_rate"),
                210.0 / 400, 1e-12);
}

TEST(Rounds, APriorityGoesBeforeSpeedForItsRoundOnly) {
    const Snapshot game =
        race(R"({"abilities": {"dart": {"priority": 1, "uses": 1, "effects": [{"do": "attack", "amount": 1}]}}})",
             {R"(characters.a.priorities=[{"ability": "dart"}, {"ability": "strike"}])", "stats.health.base=3"});
    EXPECT_EQ(turnsOf(bout(game)), "a b | b a | b");
    EXPECT_EQ(turnsOf(bout(with(game, {eachRound}))), "a b | b a | b");
    EXPECT_EQ(turnsOf(bout(with(game, {"fights.f.order=listed", "abilities.dart.priority=-1"}))), "b a | a b | a");
}

TEST(Rounds, WhoChoosesFirstCannotAnswerWhatHappensInTheRound) {
    const Snapshot game = race(
        R"({"abilities": {"mend": {"effects": [{"do": "restore", "amount": 1}]}}})",
        {R"(characters.a.priorities=[{"ability": "mend", "target": "self", "condition": "owner.health < 2"}, {"ability": "strike"}])",
         limitOf(1)});
    EXPECT_EQ(actionsOf(bout(game), 0), "mend");
    EXPECT_EQ(actionsOf(bout(with(game, {"fights.f.chooses_first=true"})), 0), "strike");
}

TEST(Rounds, AChosenActionIsLostIfItCanNoLongerBePaidOrItsUserIsStunned) {
    const Snapshot game = race(R"({"statuses": {"daze": {"duration": 1, "stuns": true}},
                                   "abilities": {"sap": {"effects": [{"do": "set", "pool": "mana", "amount": 0}]}}})",
                               {"fights.f.chooses_first=true", "stats.mana.base=1", "abilities.strike.costs.mana=1",
                                "characters.b.priorities[1].ability=sap", limitOf(1)});
    EXPECT_TRUE(tells(bout(game), "a can no longer use strike"));
    EXPECT_EQ(exactly(game, "damage_dealt"), 0);
    EXPECT_TRUE(tells(bout(with(game, {R"(abilities.sap.effects=[{"do": "apply", "status": "daze"}])"})),
                      "a is interrupted, and strike is lost"));
}

TEST(Rounds, AChosenTargetThatHasFallenGivesWayToAnother) {
    const Snapshot game =
        arena("{}", {"fights.f.chooses_first=true", "fights.f.sides[1].members=a, a", "fights.f.sides[2].members=b, b",
                     "characters.b.stats.health=10", "characters.a.priorities[1].target=weakest_enemy"});
    EXPECT_EQ(exactly(game, "mean_duration"), 1);
}

const char* const poisoned = R"({"statuses": {"poison": {"effects": [{"do": "damage", "amount": 2}]}}})";

TEST(Rounds, TicksComeAfterEachTurnOrAtTheEndOfTheRound) {
    const Snapshot game = race(poisoned, {"characters.b.statuses.poison=1", "characters.a.statuses.poison=1",
                                          "abilities.strike.effects[1].amount=0"});
    EXPECT_EQ(turnsOf(bout(game)), "b");
    const Snapshot inOrder = with(game, {sharedTime});
    EXPECT_EQ(turnsOf(bout(inOrder)), "b a");
    EXPECT_EQ(exactly(inOrder, "win_rate"), 1) << "the faster one's poison comes first, and ends the fight";
    EXPECT_EQ(exactly(with(game, {"fights.f.time_passes=all_at_once"}), "draw_rate"), 1);
}

TEST(Rounds, DurationsRunDownTogetherAtTheEndOfTheRound) {
    // Given after its victim has acted, a stun of one round is over before that one's next turn.
    const Snapshot game =
        race(R"({"statuses": {"daze": {"duration": 1, "stuns": true}}})",
             {R"(characters.a.triggers=[{"when": "hit", "effects": [{"do": "apply", "status": "daze"}]}])",
              "stats.health.base=9", limitOf(3)});
    EXPECT_EQ(turnsOf(bout(game)), "b a | a | a");
    EXPECT_EQ(turnsOf(bout(with(game, {sharedTime}))), "b a | b a | b a");
    EXPECT_EQ(turnsOf(bout(with(
                  game, {sharedTime, "statuses.daze.ends_after_turn=true", "characters.a.triggers[1].cooldown=9"}))),
              "b a | a | b a");
    EXPECT_EQ(exactly(with(game, {sharedTime}), "uptime(statuses.daze)"), 1);
}

TEST(Rounds, TriggersRunAsARoundStartsAndEnds) {
    const Snapshot game =
        arena("{}", {limitOf(2),
                     R"(characters.b.triggers=[{"when": "round_start", "effects": [{"do": "damage", "amount": 1}]},
                                       {"when": "round_end", "effects": [{"do": "damage", "amount": "100 - owner.health"}]}])"});
    EXPECT_EQ(damageTo(bout(game), 0), (Numbers{1, 10, 1, 20}));
}

TEST(Rounds, AnExtraActionFollowsAtOnce) {
    const Snapshot game = arena(
        "{}", {limitOf(1),
               R"(characters.a.triggers=[{"when": "round_start", "chance": 0.25, "effects": [{"do": "act_again"}]}])"});
    EXPECT_DOUBLE_EQ(exactly(game, "damage_dealt"), 12.5);
    EXPECT_DOUBLE_EQ(exactly(with(game, {"fights.f.chooses_first=true"}), "damage_dealt"), 12.5);
    const Snapshot cleaving =
        arena("{}", {"fights.f.sides[2].members=b, b, b", "characters.b.stats.health=10",
                     R"(characters.a.triggers=[{"when": "kill", "effects": [{"do": "act_again"}]}])"});
    EXPECT_EQ(turnsOf(bout(cleaving)), "a a a");
    EXPECT_TRUE(tells(bout(cleaving), "a gets an extra action"));
    EXPECT_EQ(lengthOf(bout(with(cleaving, {inSeconds}))), 1);
}

TEST(Rounds, ASurprisedSideMissesTheFirstRound) {
    const Snapshot game = race("{}", {"fights.f.sides[2].surprised=0.3", "fights.f.sides[1].surprised=0.1"});
    // `a` is slower, and needs the head start: it strikes, `b` strikes, and it strikes again.
    EXPECT_NEAR(exactly(game, "win_rate"), 0.3, 1e-12);
    const Snapshot always = with(game, {"fights.f.sides[2].surprised=1", "fights.f.sides[1].surprised="});
    EXPECT_EQ(turnsOf(bout(always)), "a | b a");
    EXPECT_TRUE(tells(bout(always), "b is surprised"));
    EXPECT_EQ(timesOf(eventsOf(bout(with(always, {inSeconds})), EventKind::Use, 0)).front(), 1);
}

TEST(Rounds, TheFightSaysWhoWinsWhenAllFallTogether) {
    const Snapshot game = race(
        "{}", {"stats.health.base=1", R"(abilities.strike.effects[2]={"do": "damage", "to": "self", "amount": 1})"});
    EXPECT_EQ(exactly(game, "draw_rate"), 1);
    EXPECT_EQ(exactly(with(game, {"fights.f.when_all_fall=actor"}), "loss_rate"), 1);
    EXPECT_EQ(exactly(with(game, {"fights.f.when_all_fall=actor", "characters.a.stats.speed=30"}), "win_rate"), 1);
    EXPECT_EQ(exactly(with(game, {"fights.f.when_all_fall=first_side"}), "win_rate"), 1);
    EXPECT_EQ(exactly(with(game, {"fights.f.when_all_fall=other_side", "characters.a.stats.speed=30"}), "loss_rate"),
              1);
}

TEST(Rounds, APoolAndADurationMayBeRolled) {
    const Snapshot game = arena("{}", {"stats.mana.base=4", "stats.mana.start=1d4", "abilities.strike.costs.mana=1"});
    EXPECT_DOUBLE_EQ(exactly(game, "times_used(abilities.strike)"), 2.5);
    const Snapshot dazed =
        arena(R"({"statuses": {"daze": {"duration": "1d3", "stuns": true}}})", {"characters.a.statuses.daze=1"});
    EXPECT_NEAR(exactly(dazed, "mean_duration"), 12, 1e-9);
}

} // namespace
} // namespace steelyard::test
