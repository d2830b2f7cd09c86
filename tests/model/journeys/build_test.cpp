// Journeys whose player has a build: fights, perks, gear, money, and wear that carries over.

#include "model/journeys/journey_study.h"
#include "tests/model/journeys/road.h"

namespace steelyard::test {
namespace {

/// The player, a, fights f for each kill, with a minute's walk, and a round takes 6 s.
Snapshot fighting(const QStringList& changes = {}, const QString& records = "{}") {
    return road(QStringList{"journeys.j.character=a", setActivity("fight=f")} + changes, records);
}

double secondsOf(const Snapshot& game) {
    return number("journeys.j.hours * 3600", game);
}

const QString armoury = R"({
    "items": {"stick": {"kind": "arm", "price": 4, "modifiers": [{"stat": "power", "amount": 2.5}]},
              "sword": {"kind": "arm", "price": 30, "modifiers": [{"stat": "power", "amount": 10}]},
              "relic": {"kind": "arm", "price": 100, "weight": 0, "modifiers": [{"stat": "power", "amount": "40 + this.weight"}], "requirements": {"mana": 3}},
              "pelt": {"price": 8}},
    "loot": {"bag": {"entries": [{"item": "stick"}]}}})";

TEST(FightingJourney, AKillTakesAsLongAsTheFightOfTheMoment) {
    EXPECT_DOUBLE_EQ(secondsOf(fighting()), 10 * (60 + 10 * 6));
    // Levels 1 to 4 take 3, 2, 3 and 2 kills, with strikes of 10, 20, 30 and 40.
    EXPECT_DOUBLE_EQ(secondsOf(fighting({"characters.a.stats.power=10 * (owner.levels.xp - 1)"})),
                     600 + 6 * (3 * 10 + 2 * 5 + 3 * 4 + 2 * 3));
    const QString growingFoe =
        setActivity(R"(changes=[{"vary": "characters.b.stats.health", "value": "10 * player.xp"}])");
    EXPECT_DOUBLE_EQ(secondsOf(fighting({growingFoe, inSeconds})), 600 + 3 * 1 + 2 * 2 + 3 * 3 + 2 * 4);
}

TEST(FightingJourney, RaisingAWeaponsDamageShortensItByWhatTheFightsPredict) {
    const Snapshot game = with(
        project(
            R"({"journeys": {"j": {"character": "hero", "tracks": ["level"], "reward": "kill_reward", "fight_runs": 20000,
        "players": 101, "activities": [{"fight": "duel", "values": {"xp": 25}}]}}})",
            sample("starter")),
        {"tracks.level.curve=5000"});
    const auto predicted = [](const Snapshot& variant) {
        return 9 * 200 * 6 * figure(variant, "duel", "mean_duration", 20'000) /
               figure(variant, "duel", "win_rate", 20'000);
    };
    const Snapshot sharper = with(game, {"items.longsword.damage=2d8"});
    EXPECT_NEAR(secondsOf(game), predicted(game), 0.006 * predicted(game));
    EXPECT_NEAR(secondsOf(game) - secondsOf(sharper), predicted(game) - predicted(sharper),
                0.015 * (predicted(game) - predicted(sharper)));
    // The exact win rate is 0.715291.
    EXPECT_NEAR(number("journeys.j.deaths", game), 1800 * (1 / 0.715291 - 1), 35);
}

TEST(FightingJourney, AChangeToAStatThatDoesNotExistIsAnError) {
    EXPECT_TRUE(mentions(text("journeys.j.hours",
                              fighting({setActivity(R"(changes=[{"vary": "characters.b.stats.helth", "value": 1}])")})),
                         "changes[1].vary"));
}

TEST(FightingJourney, RulesReadThePlayersShareOfTheFight) {
    const Snapshot game =
        fighting({"fights.f.sides[1].members=a, ally", "tracks.xp.max_level=2", "tracks.xp.curve=1000",
                  "formulas.reward.text=100 * outcome.damage_share + outcome.damage_by(abilities.strike)"},
                 R"({"characters": {"ally": {"based_on": "a", "stats": {"power": 30}}}})");
    EXPECT_EQ(text("journeys.j.kills", game), QString::number(1000 / (20 + 20)));
}

TEST(FightingJourney, AFightThatIsNeverWonEndsIt) {
    const Snapshot game = fighting({R"(characters.b.priorities=[{"ability": "strike"}])", "characters.b.stats.power=90",
                                    setActivity("name=Ogres")});
    EXPECT_TRUE(mentions(text("journeys.j.kills_to(tracks.xp, 2)", game), "the player never wins in \"Ogres\""));
    EXPECT_EQ(text("journeys.j.deaths", game), "1000");
    EXPECT_EQ(text("journeys.j.deaths", fighting({limitOf(2)})), "0");
}

TEST(FightingJourney, ItsResultIsRedoneOnlyWhenSomethingThatItReadChanges) {
    const auto cache = std::make_shared<SimulationCache>();
    const Snapshot game = fighting({}, armoury);
    for (const Snapshot& variant :
         {game, with(game, {"items.sword.price=1"}), with(game, {"characters.b.stats.health=50"}),
          with(game, {"characters.a.stats.power=5"})})
        must(Evaluator(cache).run<JourneyStudy>(variant, RecordId("j")));
    EXPECT_EQ(cache->simulationsRun, 3);
}

/// The power at levels 1 to 5.
QString powers(const Snapshot& game) {
    QStringList all;
    for (int level = 1; level <= 5; ++level)
        all << text(QString("journeys.j.power_at(tracks.xp, %1)").arg(level), game);
    return all.join(u' ');
}

TEST(PerkPolicy, SpendsPointsInOrderEvenlyOrForTheMostPower) {
    const Snapshot game =
        road({"journeys.j.character=a", "journeys.j.power=owner.power", "tracks.xp.points=level - 1"}, R"({"perks": {
        "small": {"track": "xp", "max_ranks": 3, "modifiers": [{"stat": "power", "amount": 1}]},
        "large": {"track": "xp", "max_ranks": 2, "modifiers": [{"stat": "power", "amount": 10}]},
        "late": {"track": "xp", "max_ranks": 1, "unlock_level": 5, "modifiers": [{"stat": "power", "amount": 100}]}}})");
    EXPECT_EQ(powers(game), "0 0 0 0 0");
    EXPECT_EQ(powers(with(game, {"journeys.j.perk_policy=in_order"})), "0 1 2 3 13");
    EXPECT_EQ(powers(with(game, {"journeys.j.perk_policy=evenly"})), "0 1 11 12 112");
    EXPECT_EQ(powers(with(game, {"journeys.j.perk_policy=best"})), "0 10 20 21 121");
    // Free perks give way to a better one when it unlocks.
    EXPECT_EQ(powers(with(game, {"tracks.xp.points=", "tracks.xp.max_perks=1", "journeys.j.perk_policy=in_order",
                                 "journeys.j.perks=late, large"})),
              "20 20 20 20 100");
}

TEST(PerkPolicy, PowerCanComeFromABenchmarkFight) {
    const Snapshot game = road(
        {"journeys.j.character=a", "journeys.j.power=outcome.damage_per_second", "journeys.j.benchmark=f",
         "tracks.xp.points=level - 1", "journeys.j.perk_policy=best"},
        R"({"perks": {"hardy": {"track": "xp", "modifiers": [{"stat": "health", "amount": 50}]}, "keen": {"track": "xp", "modifiers": [{"stat": "power", "amount": 5}]}}})");
    EXPECT_EQ(powers(game), "10 15 20 25 30");
}

TEST(GearPolicy, EquipsABetterDropAndSellsTheRest) {
    const Snapshot game = fighting({setActivity("loot=bag"), "journeys.j.sell_share=50%"}, armoury);
    EXPECT_EQ(text("journeys.j.money", game), "20");
    const Snapshot seeking = with(game, {"journeys.j.gear_policy=best"});
    EXPECT_EQ(text("journeys.j.money", seeking), "18");
    EXPECT_DOUBLE_EQ(secondsOf(seeking), 600 + 6 * (10 + 9 * 8));
    EXPECT_EQ(travelled(seeking).marks.at(0).name, "stick");
}

TEST(GearPolicy, KeepsWhatItCannotUseYetAndDropsHaveTheirOwnNumbers) {
    const Snapshot game = road({"journeys.j.character=a", "journeys.j.gear_policy=best", "journeys.j.power=owner.power",
                                "stats.mana.base=owner.levels.xp", setActivity("loot=bag"),
                                setActivity("loot_chance=journey.kills == 1"), "loot.bag.entries[1].item=relic"},
                               armoury);
    EXPECT_EQ(powers(game), "0 0 40 40 40");
    EXPECT_EQ(powers(with(game, {setActivity("loot_chance="), setActivity("loot_values.weight=player.xp")})),
              "0 0 42 43 44");
}

TEST(GearPolicy, AKeptResultFollowsAnEditToAnItemThatDropsWithItsOwnNumbers) {
    const Snapshot game = road({"journeys.j.character=a", "journeys.j.gear_policy=best", "journeys.j.power=owner.power",
                                "stats.mana.base=9", setActivity("loot=bag"), setActivity("loot_values.weight=1"),
                                "loot.bag.entries[1].item=relic"},
                               armoury);
    Evaluator evaluator;
    const auto power = [&evaluator](const Snapshot& it) {
        return must(evaluator.evaluate(it, {"journeys.j.power_at(tracks.xp, 5)"})).value.number();
    };
    EXPECT_EQ(power(game), 41);
    EXPECT_EQ(power(with(game, {"items.relic.modifiers[1].amount=7"})), 7);
}

TEST(GearPolicy, BuysTheBestThatItCanAfford) {
    const Snapshot game = fighting({"journeys.j.gear_policy=best", "journeys.j.shop=stick, sword, relic",
                                    setActivity("income=7"), "journeys.j.sell_share=25%"},
                                   armoury);
    // The stick after one kill, with 3 left; the sword after five, with 31; then the stick sells for 1.
    EXPECT_DOUBLE_EQ(secondsOf(game), 600 + 6 * (10 + 4 * 8 + 5 * 5));
    EXPECT_EQ(text("journeys.j.money", game), QString::number(70 - 4 - 30 + 1));
}

TEST(GearPolicy, ALootGuaranteeHoldsAcrossKills) {
    const Snapshot game = road({setActivity("loot=bag"), "journeys.j.sell_share=1",
                                R"(loot.bag.entries=[{"weight": 1}, {"item": "pelt", "weight": 0, "guarantee": 4}])"},
                               armoury);
    EXPECT_EQ(text("journeys.j.money", game), "16");
}

const QString campaigner = R"({
    "items": {"gun": {"kind": "arm", "damage": 50, "ammo": 3, "ammo_item": "round", "durability": 9, "price": 6}, "round": {"price": 2}},
    "containers": {"gun": {"item": "gun"}, "rounds": {"item": "round", "count": 4}}, "inventories": {"bag": {"contents": ["rounds"]}},
    "abilities": {"shoot": {"slot": "hand", "ammo_cost": 1, "wear": 1, "effects": [{"do": "attack"}]}},
    "characters": {"a": {"equipment": {"hand": "gun"}, "inventory": "bag", "priorities": [{"ability": "shoot"}, {"ability": "strike"}]}}})";

double roundsOfCampaign(const QStringList& changes) {
    return (secondsOf(fighting(QStringList{"journeys.j.carry_over=true"} + changes, campaigner)) - 600) / 6;
}

TEST(Campaign, AmmoAndWearCarryOverFromFightToFight) {
    EXPECT_DOUBLE_EQ((secondsOf(fighting({}, campaigner)) - 600) / 6, 10 * 2);
    // Seven shots: three fights of two, one of a shot and five strikes, and six of ten strikes.
    EXPECT_DOUBLE_EQ(roundsOfCampaign({}), 3 * 2 + 6 + 6 * 10);
    // With ammo enough, the gun breaks on its ninth shot.
    EXPECT_DOUBLE_EQ(roundsOfCampaign({"containers.rounds.count=99"}), 4 * 2 + 6 + 5 * 10);
}

TEST(Campaign, RepairsAndSuppliesAreBoughtAsFarAsTheMoneyGoes) {
    const QStringList upkeep{"journeys.j.supplies.round=4", "journeys.j.repair_below=50%",
                             "journeys.j.repair_price=item.price / 2"};
    const Snapshot rich =
        fighting(upkeep + QStringList{"journeys.j.carry_over=true", "journeys.j.start_money=1000"}, campaigner);
    EXPECT_DOUBLE_EQ(secondsOf(rich), 600 + 6 * 20);
    // Twenty rounds, and six points of durability after every third fight.
    EXPECT_EQ(text("journeys.j.money_out", rich), QString::number(20 * 2 + 3 * 6 * 3));
    // Four buys two rounds, and nothing is left for a repair.
    EXPECT_DOUBLE_EQ(roundsOfCampaign(upkeep + QStringList{"journeys.j.start_money=4"}), 4 * 2 + 6 + 5 * 10);
}

TEST(Campaign, WhatWasDestroyedStaysGoneUntilItIsBoughtAgain) {
    const QStringList throwaway{"items.gun.ammo=2", "items.gun.destroy_on_empty=true"};
    EXPECT_DOUBLE_EQ(roundsOfCampaign(throwaway), 2 + 9 * 10);
    EXPECT_DOUBLE_EQ(
        roundsOfCampaign(throwaway + QStringList{"journeys.j.supplies.gun=0", "journeys.j.start_money=12"}),
        3 * 2 + 7 * 10);
    // The first gun has one shot left, and those that are bought have two.
    EXPECT_DOUBLE_EQ(roundsOfCampaign(throwaway + QStringList{"containers.gun.ammo=1", "journeys.j.supplies.gun=0",
                                                              "journeys.j.start_money=12"}),
                     6 + 2 * 2 + 7 * 10);
}

} // namespace
} // namespace steelyard::test
