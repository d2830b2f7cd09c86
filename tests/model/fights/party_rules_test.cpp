// Rules that role-playing games have: rolls for whole abilities, seals, rates that multiply, and time gauges.
#include "tests/model/fights/arena.h"

namespace steelyard::test {
namespace {

QString strikeDoes(const QString& effects) {
    return "abilities.strike.effects=" + effects;
}

TEST(PartyRules, ACharactersOwnModifiersCount) {
    const Snapshot game = arena("{}", {R"(characters.a.modifiers=[{"stat": "power", "amount": 15}])"});
    EXPECT_EQ(exactly(game, "mean_duration"), 4);
}

TEST(PartyRules, GearAndClassesSealAbilitiesAsStatusesDo) {
    const Snapshot game = arena(R"({"tags": {"loud": {}}, "classes": {"monk": {"sealed_tags": ["loud"]}},
        "items": {"gag": {"kind": "garb", "seals": ["strike"]}}, "containers": {"gag": {"item": "gag"}}})",
                                {"abilities.strike.tags=loud"});
    EXPECT_EQ(exactly(game, "damage_dealt"), 100);
    EXPECT_EQ(exactly(with(game, {"characters.a.class=monk"}), "damage_dealt"), 0);
    EXPECT_EQ(exactly(with(game, {"characters.a.equipment.coat=gag"}), "damage_dealt"), 0);
}

TEST(PartyRules, TheResistsOfATypeMayMultiply) {
    const Snapshot game = arena(R"({"classes": {"tough": {"resists": {"cut": 0.5}}},
        "layers": {"skin": {"sources": ["own"], "stopped": "damage * resist"}}})",
                                {"characters.b.class=tough", "characters.b.resists.cut=0.5", limitOf(1)});
    EXPECT_EQ(exactly(game, "damage_dealt"), 0);
    const Snapshot multiplying = with(game, {"damage_types.cut.resists_multiply=true"});
    EXPECT_EQ(exactly(multiplying, "damage_dealt"), 2.5);
    EXPECT_EQ(number("characters.b.total_resists.cut", multiplying), 0.75);
}

TEST(PartyRules, APoolHasRulesForItsCostsAndGains) {
    const Snapshot game = arena("{}", {"stats.mana.base=12", "abilities.strike.costs.mana=6"});
    EXPECT_EQ(exactly(with(game, {"stats.mana.cost_rule=cost / 2"}), "damage_dealt"), 40);
    const Snapshot healing = arena("{}", {"stats.health.start=10", "stats.health.gain_rule=gain * 2", limitOf(1),
                                          strikeDoes(R"([{"do": "restore", "to": "self", "amount": 7}])")});
    EXPECT_EQ(exactly(healing, "healing"), 14);
    EXPECT_EQ(exactly(with(healing, {"abilities.strike.effects[1].as_it_is=true"}), "healing"), 7);
}

TEST(PartyRules, OneRollDecidesAllThatFollowsOnATarget) {
    const Snapshot game = arena("{}", {limitOf(1), "fights.f.questions.half=run.side[2].health_left == 95%",
                                       strikeDoes(R"([{"do": "try", "chance": 0.25}, {"do": "damage", "amount": 5},
                                                      {"do": "damage", "amount": 5}])")});
    EXPECT_DOUBLE_EQ(exactly(game, "damage_dealt"), 2.5);
    EXPECT_EQ(exactly(game, "odds.half"), 0);
}

TEST(PartyRules, AnEffectOnTheUserMayFollowEachHit) {
    const Snapshot game = arena("{}", {limitOf(1), "stats.health.start=50", "fights.f.sides[2].members=b, b, b",
                                       "abilities.strike.targets=3",
                                       R"(abilities.strike.effects[2]={"do": "restore", "to": "self", "amount": 4})"});
    EXPECT_EQ(exactly(game, "healing"), 4);
    EXPECT_EQ(exactly(with(game, {"abilities.strike.effects[2].each_hit=true"}), "healing"), 12);
}

TEST(PartyRules, AnAttackMayGoToAnotherPool) {
    const Snapshot game = arena("{}", {"stats.mana.base=25", "abilities.strike.effects[1].pool=mana", limitOf(2)});
    EXPECT_EQ(exactly(game, "side[2].health_left"), 1);
    EXPECT_TRUE(tells(bout(game), "15 → 5"));
}

TEST(PartyRules, AStatusMayFollowLuckAndIgnoreResistsButNoImmunity) {
    const Snapshot game =
        arena(R"({"statuses": {"hex": {"effects": [{"do": "damage", "amount": 8}], "ticks_at_once": true}}})",
              {limitOf(1), "characters.b.status_resists.hex=0.5", "statuses.hex.chance_times=0.5",
               strikeDoes(R"([{"do": "apply", "status": "hex"}])")});
    const double full = exactly(with(game, {"statuses.hex.unresisted_when=true"}), "damage_dealt");
    EXPECT_GT(full, 0);
    EXPECT_DOUBLE_EQ(exactly(game, "damage_dealt"), full / 4);
    EXPECT_EQ(exactly(with(game, {"statuses.hex.unresisted_when=true", "characters.b.immunities=hex"}), "damage_dealt"),
              0);
}

TEST(PartyRules, TheHitThatEndsAStatusMayBeKeptFromGivingIt) {
    const Snapshot game =
        arena(R"({"statuses": {"sleep": {"stuns": true, "ends_on_damage": 1}}})",
              {limitOf(4), bStrikes,
               R"(abilities.strike.effects[2]={"do": "apply", "status": "sleep", "condition": "owner.power == 0"})",
               "characters.b.stats.power=1"});
    EXPECT_EQ(exactly(game, "damage_taken"), 0);
    EXPECT_EQ(exactly(with(game, {"statuses.sleep.not_by_ending_hit=true"}), "damage_taken"), 22);
}

TEST(PartyRules, AStunEndsTheStatusesThatNeedAClearHead) {
    const Snapshot game = arena(R"({"statuses": {"stun": {"stuns": true}, "stance": {"ends_when_hindered": true}}})",
                                {"characters.b.statuses.stance=1", limitOf(1),
                                 strikeDoes(R"([{"do": "apply", "status": "stun"}, {"do": "apply", "status": "stance"},
                                                {"do": "damage", "amount": "1 + target.statuses.stance"}])")});
    EXPECT_EQ(exactly(game, "damage_dealt"), 1);
    EXPECT_EQ(exactly(with(game, {"statuses.stance.ends_when_hindered=false"}), "damage_dealt"), 2);
}

TEST(PartyRules, OnePriorityStandsForEachAbilityAndALastResortWaits) {
    const Snapshot game = arena(R"({"abilities": {"smash": {"uses": 2, "effects": [{"do": "attack", "amount": 30}]},
                                                  "jab": {"uses": 1, "effects": [{"do": "attack", "amount": 20}]}}})",
                                {"characters.a.abilities=jab, smash", "characters.a.chooses=best",
                                 R"(characters.a.priorities=[{"ability": "strike", "last_resort": true},
                                                             {"each_ability": true, "target": "suited"}])"});
    EXPECT_EQ(actionsOf(bout(game), 0), "smash smash jab strike strike");
}

TEST(PartyRules, ARevivalAtRandomFindsItsTargetWhenItActsOrIsWasted) {
    const Snapshot game = arena(
        R"({"abilities": {"raise": {"aimed_at": "fallen_ally", "effects": [{"do": "revive"}]}},
        "characters": {"c": {"priorities": [{"ability": "raise", "target": "suited_at_random"}]}}})",
        {"fights.f.sides[2].members=b, c", "fights.f.chooses_first=true", "characters.b.stats.health=20", limitOf(2)});
    EXPECT_EQ(actionsOf(bout(game), 2), "raise raise");
    EXPECT_EQ(exactly(game, "side[2].healing"), 20);
}

TEST(PartyRules, ATriggerBeforeAnAbilityReachesItsTargetReadsThatAbility) {
    const Snapshot game =
        arena(R"({"tags": {"spell": {}}})",
              {limitOf(1), R"x(characters.b.triggers=[{"when": "targeted", "effects": [{"do": "reflect"}],
                                     "condition": "not is_empty(ability) and has_tag(ability, tags.spell)"}])x"});
    EXPECT_EQ(exactly(game, "damage_taken"), 0);
    EXPECT_EQ(exactly(with(game, {"abilities.strike.tags=spell"}), "damage_taken"), 10);
}

TEST(PartyRules, TheLinksOfAllSourcesAreGatheredWhileEachIsAtWork) {
    const Snapshot game = arena(R"({"statuses": {"ward": {"duration": 1, "immunities": ["hex"]}, "hex": {}}})",
                                {"characters.a.statuses.ward=1", "characters.a.immunities=ward", limitOf(2),
                                 "abilities.strike.effects[1].amount=count(true for it in owner.all.immunities)"});
    EXPECT_EQ(damageTo(bout(game), 1), (Numbers{2, 1}));
}

TEST(TimeGauges, EachActsWhenItsGaugeIsFullAndCountsItsOwnTurns) {
    const Snapshot game = arena("{}", {inSeconds, bStrikes, "abilities.strike.use_time=0",
                                       "fights.f.gauge=4 - owner.power", "characters.b.stats.power=1", limitOf(9.5)});
    EXPECT_EQ(timesOf(eventsOf(bout(game), EventKind::Use)), (Numbers{3, 4, 6, 8, 9}));
    EXPECT_EQ(timesOf(eventsOf(bout(with(game, {"fights.f.gauge_start=0.5"})), EventKind::Use)),
              (Numbers{1.5, 2, 4.5, 6, 7.5}));
    EXPECT_EQ(timesOf(eventsOf(bout(with(game, {"abilities.strike.use_time=1"})), EventKind::Use)),
              (Numbers{3, 4, 7, 9}));
    EXPECT_EQ(actionsOf(bout(with(game, {"abilities.strike.cooldown=2"})), 1), "strike strike");
    EXPECT_TRUE(mentions(text("fights.f.win_rate", with(game, {"fights.f.gauge=0"})), "a gauge must take some time"));
}

} // namespace
} // namespace steelyard::test
