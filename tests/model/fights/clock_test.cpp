#include "model/fights/study/fight_study.h"
#include "tests/model/fights/arena.h"

namespace steelyard::test {
namespace {

TEST(Clock, AnAbilityLandsWhenItsUseTimeIsOverOrAtOnce) {
    const Snapshot game = arena("{}", {inSeconds, "abilities.strike.use_time=0.7"});
    EXPECT_DOUBLE_EQ(lengthOf(bout(game)), 7);
    EXPECT_DOUBLE_EQ(lengthOf(bout(with(game, {"abilities.strike.lands=at_once"}))), 6.3);
}

TEST(Clock, AtOneInstantTheFirstInOrderLandsFirst) {
    const Snapshot game = arena("{}", {inSeconds, bStrikes});
    EXPECT_EQ(figure(game, "f", "win_rate"), 1);
    EXPECT_DOUBLE_EQ(figure(game, "f", "health_left"), 0.1);
    const QStringList quickerB{"fights.f.order=initiative", "fights.f.initiative=owner.mana.max",
                               "characters.b.stats.mana=1"};
    EXPECT_EQ(figure(with(game, quickerB), "f", "loss_rate"), 1);
}

TEST(Clock, AShuffledOrderIsFairAmongThree) {
    const Snapshot game =
        arena("{}", {"fights.f.order=shuffled", bStrikes, "stats.power.base=90", "fights.f.sides[2].members=b, b"});
    // a wins only if it fells both, but one of them strikes before its second turn; it fells one if it is first.
    EXPECT_NEAR(figure(game, "f", "damage_dealt", 20'000), 100.0 / 3, 1.5);
    EXPECT_EQ(figure(game, "f", "win_rate", 100), 0);
}

TEST(Clock, ACooldownLetsAnAbilityInWhenItEnds) {
    const Snapshot game =
        arena(R"({"abilities": {"smash": {"cooldown": 3, "effects": [{"do": "attack", "amount": 20}]}}})",
              {R"(characters.a.priorities=[{"ability": "smash"}, {"ability": "strike"}])"});
    EXPECT_EQ(actionsOf(bout(game), 0), "smash strike strike smash strike strike smash");
    const FightLog waiting =
        bout(with(game, {inSeconds, "characters.a.priorities[2]=", "abilities.smash.cooldown=2.5"}));
    EXPECT_EQ(timesOf(eventsOf(waiting, EventKind::Damage)), (Numbers{1, 3.5, 6, 8.5, 11}));
}

TEST(Clock, CostsWaitForRegeneration) {
    const Snapshot game =
        arena("{}", {inSeconds, "stats.mana.base=12", "stats.mana.start=5", "stats.mana.regeneration=2",
                     "abilities.strike.costs.mana=5", "abilities.strike.lands=at_once", limitOf(10)});
    // 5 at the start, then 6 at 3 s, 5 at 5 s, 6 at 8 s and 5 at 10 s.
    EXPECT_EQ(timesOf(eventsOf(bout(game), EventKind::Damage)), (Numbers{0, 3, 5, 8, 10}));
}

TEST(Clock, ActionPointsAreSpentAndRefilledWithoutCarryingOver) {
    const Snapshot game =
        arena("{}", {"stats.mana.base=5", "fights.f.action_pool=mana", "abilities.strike.costs.mana=2"});
    EXPECT_EQ(timesOf(eventsOf(bout(game), EventKind::Damage)), (Numbers{1, 1, 2, 2, 3, 3, 4, 4, 5, 5}));
    EXPECT_EQ(lengthOf(bout(with(game, {"abilities.strike.costs="}))), 10);
}

TEST(Clock, HealthRegeneratesEachTurnUpToItsMaximum) {
    const Snapshot game = arena("{}", {"stats.health.regeneration=4"});
    // A net 6 a round: after 15 rounds 10 is left, and the 16th strike takes it.
    EXPECT_EQ(lengthOf(bout(game)), 16);
    EXPECT_EQ(figure(game, "f", "side[2].healing"), 60);
    EXPECT_EQ(figure(game, "f", "healing"), 0);
}

TEST(Clock, DelayedAndRepeatedEffectsKeepTheirTimes) {
    const Snapshot game = arena(R"({"abilities": {"strike": {"cooldown": 99, "lands": "at_once",
        "effects": [{"do": "damage", "amount": 1, "delay": 0.5, "times": 3, "every": 2},
                    {"do": "damage", "amount": 2, "times": 2}]}}})",
                                {inSeconds, limitOf(20)});
    const FightLog log = bout(game);
    EXPECT_EQ(timesOf(eventsOf(log, EventKind::Damage)), (Numbers{0, 0, 0.5, 2.5, 4.5}));
    EXPECT_EQ(damageTo(log, 1), (Numbers{2, 2, 1, 1, 1}));
}

TEST(Clock, AConditionOnTimeIsLookedAtAgain) {
    const Snapshot game = arena("{}", {inSeconds, "characters.a.priorities[1].condition=fight.time >= fight.truce",
                                       "fights.f.settings.truce=2.25"});
    EXPECT_DOUBLE_EQ(eventsOf(bout(game), EventKind::Use).front().time, 2.3);
}

TEST(Sides, EachWayOfChoosingATargetPicksItsOwn) {
    const Snapshot game =
        arena(R"({"characters": {"small": {"stats": {"health": 50}}, "big": {"stats": {"health": 200}}}})",
              {"fights.f.sides[2].members=b, small, big, b", limitOf(1)});
    for (const auto& [targeting, expected] : {std::pair("first_enemy", 1), std::pair("last_enemy", 4),
                                              std::pair("weakest_enemy", 2), std::pair("strongest_enemy", 3)}) {
        const FightLog log = bout(with(game, {QString("characters.a.priorities[1].target=") + targeting}));
        EXPECT_EQ(eventsOf(log, EventKind::Damage).front().target, expected) << targeting;
    }
    const Snapshot picky = with(game, {"characters.a.priorities[1].condition=target.health.max > 150"});
    EXPECT_EQ(eventsOf(bout(picky), EventKind::Damage).front().target, 3);
    const Snapshot random = with(game, {"characters.a.priorities[1].target=random_enemy"});
    EXPECT_NEAR(figure(random, "f", "character.small.damage_taken", 20'000), 2.5, 0.15);
}

TEST(Sides, ATauntDrawsAttacksWhileItLasts) {
    const Snapshot game = arena(R"({"statuses": {"loud": {"taunts": true, "duration": 2}},
                                    "characters": {"guard": {"statuses": {"loud": 1}}}})",
                                {"fights.f.sides[2].members=b, guard", limitOf(5)});
    EXPECT_EQ(damageTo(bout(game), 2).size(), 2);
    EXPECT_EQ(damageTo(bout(game), 1).size(), 3);
}

TEST(Sides, SeveralTargetsAreStruckButTheUserIsAffectedOnce) {
    const Snapshot game = arena(R"({"abilities": {"strike": {"targets": 3, "effects": [
        {"do": "attack", "amount": "12 / strike.number"}, {"do": "damage", "to": "self", "amount": 1}]}}})",
                                {"fights.f.sides[2].members=b, b, b, b", limitOf(1)});
    const FightLog log = bout(game);
    EXPECT_EQ((std::vector{damageTo(log, 0), damageTo(log, 1), damageTo(log, 2), damageTo(log, 3), damageTo(log, 4)}),
              (std::vector<Numbers>{{1}, {12}, {6}, {4}, {}}));
}

TEST(Sides, AHealerTendsTheWeakestAllyAndIsCredited) {
    const Snapshot game = arena(R"({"abilities": {"mend": {"effects": [{"do": "restore", "amount": 6}]}},
        "characters": {"healer": {"priorities": [{"ability": "mend", "target": "weakest_ally"}]}}})",
                                {"fights.f.sides[2].members=b, healer", limitOf(5)});
    EXPECT_EQ(figure(game, "f", "character.healer.healing"), 30);
    EXPECT_DOUBLE_EQ(figure(game, "f", "character.b.health_left"), 0.8);
}

TEST(Sides, TheLastOfThreeSidesWinsAndRulesCountWhoStands) {
    const Snapshot game =
        arena(R"({"abilities": {"strike": {"effects": [{"do": "attack", "amount": "25 * owner.enemies"}]}}})",
              {R"(fights.f.sides=[{"members": ["b"]}, {"members": ["b"]}, {"members": ["a"]}])"});
    EXPECT_EQ(lengthOf(bout(game)), 2 + 4);
    EXPECT_EQ(figure(game, "f", "side[3].win_rate"), 1);
    EXPECT_EQ(figure(game, "f", "loss_rate"), 1);
}

TEST(Sides, AnActionWhoseTargetHasFallenTakesAnother) {
    const Snapshot game = arena(
        "{}", {inSeconds, "stats.power.base=90", "fights.f.sides[1].members=a, a", "fights.f.sides[2].members=b, b"});
    EXPECT_EQ(lengthOf(bout(game)), 1);
}

TEST(Sides, AnUnfailingSideIsFelledAgainAndAgain) {
    const Snapshot game = arena("{}", {"fights.f.sides[2].unfailing=true", "stats.power.base=24", limitOf(30)});
    EXPECT_EQ(figure(game, "f", "draw_rate"), 1);
    EXPECT_EQ(figure(game, "f", "damage_per_second"), 34);
    EXPECT_EQ(figure(game, "f", "hits_to_kill"), 3);
}

TEST(Sides, PrioritiesComeFromTheClassUnlessTheCharacterHasItsOwn) {
    const Snapshot game = arena(R"({"abilities": {"kick": {"effects": [{"do": "attack", "amount": 50}]}},
                                    "classes": {"monk": {"priorities": [{"ability": "kick"}]}}})",
                                {"characters.a.class=monk"});
    EXPECT_EQ(lengthOf(bout(game)), 10);
    EXPECT_EQ(actionsOf(bout(with(game, {"characters.a.priorities="})), 0), "kick kick");
}

TEST(Endings, EachKindOfDrawNamesItsCause) {
    const auto why = [](const Snapshot& game) { return sampled(game, "f", 1)->explanations().join(u' '); };
    EXPECT_TRUE(mentions(why(arena("{}", {"stats.health.regeneration=10"})), "the time limit of 300 rounds"));
    EXPECT_TRUE(mentions(why(arena("{}", {"stats.health.regeneration=10"})), "b heals 100% of the damage"));
    for (const QString& clock : {inSeconds, QString("fights.f.clock=turns")}) {
        const Snapshot spent = arena("{}", {clock, "stats.mana.base=3", "abilities.strike.costs.mana=1"});
        EXPECT_TRUE(mentions(why(spent), "nobody had anything left"));
        EXPECT_EQ(figure(spent, "f", "damage_dealt"), 30);
        const Snapshot sated = arena("{}", {clock, "characters.a.priorities[1].condition=target.health > 75"});
        EXPECT_TRUE(mentions(why(sated), "nobody had anything left"));
    }
    EXPECT_TRUE(mentions(why(arena(R"({"abilities": {"strike": {"effects": [{"do": "damage", "amount": 100},
        {"do": "damage", "to": "self", "amount": 100}]}}})")),
                         "fell together"));
}

TEST(Endings, TwoReflectionsStopAtTheLimitAndAreNamed) {
    const Snapshot game = arena(R"({"perks": {
        "thorns": {"name": "Thorns", "triggers": [{"when": "damaged", "effects": [{"do": "damage", "amount": "strike.dealt / 2", "fires_triggers": true}]}]},
        "mirror": {"name": "Mirror", "based_on": "thorns"}}})",
                                {"characters.a.ranks.mirror=1", "characters.b.ranks.thorns=1"});
    EXPECT_TRUE(mentions(text("fights.f.win_rate", game), "more than 100 deep: Mirror → Thorns → Mirror"));
    EXPECT_TRUE(must(replayRun(Evaluator(), game, RecordId("f"), 0)).fault.has_value());
    const Snapshot mended = with(game, {"perks.thorns.triggers[1].condition=not strike.secondary"});
    EXPECT_EQ(damageTo(bout(mended), 0), Numbers(9, 5));
}

TEST(Endings, ActionsThatTakeNoTimeStopAtTheLimit) {
    const Snapshot harmless = arena("{}", {"stats.power.base=-10"});
    EXPECT_TRUE(mentions(text("fights.f.win_rate", with(harmless, {inSeconds, "abilities.strike.use_time=0"})),
                         "a acts more than 1000 times with no time passing; give strike a cost"));
    EXPECT_TRUE(mentions(
        text("fights.f.win_rate", with(harmless, {"fights.f.action_pool=mana", "abilities.strike.costs.mana=0"})),
        "a acts more than 1000 times"));
    EXPECT_TRUE(mentions(text("fights.f.win_rate", with(harmless, {"abilities.strike.effects[1].times=1e9"})),
                         "more than 5000000 steps, the last of them by strike"));
}

TEST(Endings, CommonSlipsArePointedOut) {
    const auto remarks = [](const QString& change) {
        return sampled(arena("{}", {change}), "f", 1)->remarks.join(u' ');
    };
    EXPECT_TRUE(mentions(remarks("abilities.strike.effects[1].do=restore"), "a heals an enemy with strike"));
    EXPECT_TRUE(
        mentions(remarks("abilities.strike.costs.mana=5"), "a can never pay for strike: it has too little mana."));
    EXPECT_TRUE(mentions(problems(arena("{}", {R"(characters.a.triggers=[{"chance": 30}])"})),
                         "characters.a.triggers[1].chance"));
}

TEST(Endings, AnAbilityThatCanNeverBeUsedIsPointedOut) {
    EXPECT_TRUE(mentions(sampled(arena("{}", {"abilities.strike.slot=hand"}), "f", 1)->explanations().join(u' '),
                         "a never uses strike: it has nothing in the slot hand."));
}

} // namespace
} // namespace steelyard::test
