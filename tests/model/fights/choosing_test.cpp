#include "tests/model/fights/arena.h"

namespace steelyard::test {
namespace {

const char* const moves = R"j({
    "formulas": {"wild": {"text": "hit = chance(50%)\ndamage = 30"}},
    "statuses": {"rage": {"max_stacks": 1, "modifiers": [{"stat": "power", "amount": 20}]},
                 "poison": {"effects": [{"do": "damage", "amount": 20}]}, "daze": {"duration": 1, "stuns": true}},
    "abilities": {"swing": {"rule": "wild", "effects": [{"do": "attack"}]},
                  "scorch": {"effects": [{"do": "attack", "amount": 12, "damage_type": "fire"}]},
                  "mend": {"effects": [{"do": "restore", "amount": 50}]},
                  "roar": {"effects": [{"do": "apply", "status": "rage"}]},
                  "sting": {"effects": [{"do": "apply", "status": "poison"}]},
                  "clap": {"effects": [{"do": "apply", "status": "daze"}]},
                  "sweep": {"effects": [{"do": "attack", "to": "enemies", "amount": 4}]},
                  "raise": {"effects": [{"do": "revive"}]}}})j";

/// `a` has these abilities and no priorities.
Snapshot knowing(const QString& abilities, const QStringList& changes = {}) {
    return with(arena(moves, {"characters.a.priorities=", "characters.a.abilities=" + abilities}), changes);
}

QString firstOf(const Snapshot& game) {
    return actionsOf(bout(game), 0).section(u' ', 0, 0);
}

TEST(Choosing, WithNoPrioritiesACharacterUsesItsBestByTheProjectsOwnRules) {
    const Snapshot game = knowing("strike, scorch");
    EXPECT_EQ(firstOf(game), "scorch");
    EXPECT_TRUE(tells(bout(game), "a weighs scorch on b: 0.12"));
    const Snapshot armoured = project(R"({"layers": {"hide": {"sources": ["own"], "stopped": "resist"}}})", game);
    EXPECT_EQ(firstOf(with(armoured, {"characters.b.resists.fire=3"})), "strike");
    EXPECT_EQ(firstOf(with(game, {"damage_types.cut.against.fire=2", "characters.b.types=fire"})), "strike");
    EXPECT_EQ(firstOf(with(game, {"characters.a.harmless=true"})), "");
}

TEST(Choosing, ASureBlowIsPreferredOnceItIsEnough) {
    // Swings are worth 15 on average. At 10 health they fell half of the time, and a strike always.
    const Snapshot game = knowing("strike, swing", {"characters.b.stats.health=40"});
    EXPECT_NEAR(exactly(game, "times_used(abilities.swing)"), 2, 1e-9);
    EXPECT_NEAR(exactly(game, "times_used(abilities.strike)"), 1, 1e-9);
}

TEST(Choosing, ItStrikesASleeperRatherThanDoNothing) {
    const Snapshot game = with(project(R"({"statuses": {"sleep": {"duration": 3, "stuns": true, "ends_on_damage": 1}},
        "abilities": {"lull": {"effects": [{"do": "apply", "status": "sleep"}]}}})",
                                       knowing("strike")),
                               {"characters.a.abilities=lull, strike", "characters.a.stats.health=1000",
                                "characters.b.stats.power=60", bStrikes});
    EXPECT_EQ(exactly(game, "win_rate"), 1);
    EXPECT_EQ(exactly(with(game, {inSeconds}), "win_rate"), 1);
}

TEST(Choosing, OfTwoBlowsThatBothFellTheQuickerIsTaken) {
    const Snapshot game = knowing("scorch, strike", {"abilities.strike.priority=1", "characters.b.stats.health=5"});
    EXPECT_EQ(firstOf(game), "strike");
}

TEST(Choosing, ItHealsWhenThatIsWorthMoreButNotInPlaceOfWinning) {
    const Snapshot game =
        knowing("strike, mend", {bStrikes, "characters.a.stats.power=15", "characters.b.stats.power=25"});
    EXPECT_EQ(actionsOf(bout(game), 0).left(18), "strike strike mend");
    EXPECT_EQ(actionsOf(bout(with(game, {"characters.b.stats.health=75"})), 0), "strike strike strike");
    EXPECT_EQ(exactly(with(game, {"characters.a.stats.power=-8", "characters.b.stats.power=15"}), "win_rate"), 1)
        << "it does not heal for ever";
    EXPECT_EQ(actionsOf(bout(knowing("mend")), 0), "");
}

TEST(Choosing, AStatusIsWorthWhatItDoesToTheDamageOverTheFight) {
    EXPECT_EQ(actionsOf(bout(knowing("strike, roar")), 0), "roar strike strike strike strike");
    EXPECT_EQ(actionsOf(bout(knowing("strike, roar", {"characters.b.stats.health=10"})), 0), "strike");
    EXPECT_EQ(actionsOf(bout(knowing("strike, sting")), 0), "sting strike strike strike");
    EXPECT_EQ(firstOf(knowing("strike, sting", {"characters.b.immunities=poison"})), "strike");
    EXPECT_EQ(firstOf(knowing("strike, clap", {bStrikes, "characters.b.stats.power=20"})), "strike")
        << "a turn for a turn gains nothing";
}

TEST(Choosing, ItCountsAllWhomAnAbilityReachesAndPicksItsTarget) {
    EXPECT_EQ(firstOf(knowing("strike, sweep", {"fights.f.sides[2].members=b, b"})), "strike");
    EXPECT_EQ(firstOf(knowing("strike, sweep", {"fights.f.sides[2].members=b, b, b"})), "sweep");
    const Snapshot game = project(R"({"characters": {"c": {"harmless": true, "stats": {"health": 10}}}})",
                                  knowing("strike", {"fights.f.sides[2].members=b, c"}));
    EXPECT_EQ(eventsOf(bout(game), EventKind::Use).front().target, 2);
    const Snapshot bereaved = with(game, {"characters.a.abilities=strike, raise", "fights.f.sides[1].members=c, a",
                                          "fights.f.sides[2].members=b", bStrikes, limitOf(2)});
    EXPECT_EQ(actionsOf(bout(bereaved), 1), "strike raise");
}

TEST(Choosing, ARuleThatReadsHealthIsTriedAtTheHealthOfTheMoment) {
    const Snapshot game =
        knowing("strike, scorch", {"abilities.scorch.effects[1].amount=if(target.health_share < 50%, 30, 1)"});
    EXPECT_EQ(actionsOf(bout(game), 0), "strike strike strike strike strike strike scorch strike");
}

TEST(Choosing, TimeAndActionPointsCount) {
    EXPECT_EQ(firstOf(knowing("strike, scorch", {inSeconds, "abilities.scorch.use_time=1.5"})), "strike");
    EXPECT_EQ(actionsOf(bout(knowing("scorch, strike",
                                     {"fights.f.action_pool=mana", "stats.mana.base=3", "abilities.scorch.costs.mana=2",
                                      "abilities.strike.costs.mana=1", limitOf(1)})),
                        0),
              "strike strike strike");
}

TEST(Choosing, WeightsCountFromZeroOrFromBelowTheHighest) {
    const Snapshot game = arena(
        moves,
        {limitOf(1), "characters.a.chooses=weighted",
         R"(characters.a.priorities=[{"ability": "strike", "weight": 5}, {"ability": "scorch", "weight": 4}, {"ability": "swing", "weight": 1},
                                    {"ability": "sweep", "weight": 9, "condition": "false"}])"});
    EXPECT_DOUBLE_EQ(exactly(game, "times_used(abilities.scorch)"), 0.4);
    const Snapshot ranged = with(game, {"characters.a.weight_range=3"});
    EXPECT_DOUBLE_EQ(exactly(ranged, "times_used(abilities.strike)"), 0.6);
    EXPECT_EQ(exactly(ranged, "times_used(abilities.swing)"), 0);
    EXPECT_DOUBLE_EQ(exactly(with(game, {"characters.a.chooses=random"}), "times_used(abilities.swing)"), 1.0 / 3);
}

TEST(Choosing, TheDesignersScorePicksTheActionAndItsTarget) {
    const Snapshot game = project(
        R"({"characters": {"c": {"harmless": true, "stats": {"power": 3}}}})",
        arena(
            moves,
            {limitOf(1), "characters.a.chooses=score", "fights.f.sides[2].members=b, c",
             R"(characters.a.priorities=[{"ability": "scorch", "score": 2.5}, {"ability": "strike", "target": "best_enemy", "score": "target.power"}])"}));
    EXPECT_EQ(damageTo(bout(game), 2), Numbers{10});
    // 2.5 + u beats 3 + v in an eighth of the unit square.
    EXPECT_NEAR(figure(with(game, {"characters.a.score_noise=1"}), "f", "times_used(abilities.scorch)", 20'000), 0.125,
                0.01);
    EXPECT_EQ(firstOf(with(game, {"characters.c.stats.power=0", "characters.a.priorities[1].score=0"})), "");
    EXPECT_EQ(firstOf(with(game, {"abilities.scorch.targets=2"})), "scorch");
}

TEST(Choosing, RandomTargetsFollowAStat) {
    const Snapshot game =
        arena(R"({"stats": {"threat": {"base": 1}}, "characters": {"c": {"harmless": true, "stats": {"threat": 3}}}})",
              {limitOf(1), "fights.f.sides[2].members=b, c", "characters.a.priorities[1].target=random_enemy",
               "fights.f.threat_stat=threat"});
    EXPECT_DOUBLE_EQ(exactly(game, "character.c.damage_taken"), 7.5);
    EXPECT_DOUBLE_EQ(exactly(with(game, {"fights.f.chooses_first=true"}), "character.c.damage_taken"), 7.5);
}

TEST(Choosing, ASideCanPlayAtRandomByItsListOrItsBest) {
    const Snapshot game = arena(moves, {limitOf(1), "characters.a.abilities=scorch", "fights.f.sides[2].members=a"});
    EXPECT_EQ(exactly(game, "damage_dealt"), 10);
    EXPECT_EQ(exactly(with(game, {"fights.f.sides[1].plays=random"}), "damage_dealt"), 11);
    const Snapshot best = with(game, {"fights.f.sides[1].plays=best"});
    EXPECT_EQ(exactly(best, "damage_dealt"), 12);
    EXPECT_EQ(exactly(best, "damage_taken"), 10) << "the same character on the other side keeps to its list";
    EXPECT_EQ(exactly(with(best, {"abilities.scorch.usable_when=target.health < 50"}), "damage_dealt"), 10);
    EXPECT_EQ(exactly(knowing("strike, scorch", {limitOf(1), "fights.f.sides[1].plays=list"}), "damage_dealt"), 10);
}

TEST(Choosing, AbilitiesAreLearnedByLevelAndRunOutOfUses) {
    const Snapshot game = project(R"({"tracks": {"level": {"curve": 1}}})",
                                  knowing("strike", {R"(characters.a.learns=[{"ability": "scorch", "level": 5}])",
                                                     "abilities.scorch.uses=2", limitOf(3)}));
    EXPECT_EQ(actionsOf(bout(game), 0), "strike strike strike");
    EXPECT_EQ(actionsOf(bout(with(game, {"characters.a.levels.level=5"})), 0), "scorch scorch strike");
}

} // namespace
} // namespace steelyard::test
