// Opening an RPG Maker game: its records, its rules beyond the oracle's, and what is not simulated.
#include "model/charts/chart_list.h"
#include "model/journeys/journey_study.h"
#include "tests/support/fights.h"
#include "tests/support/kit_game.h"

namespace steelyard::test {
namespace {

using FileEdits = std::vector<std::pair<QString, QString>>;

Snapshot openedWith(const FileEdits& edits) {
    KitGame kit;
    for (const auto& [place, value] : edits)
        kit.edit(place, value);
    return kit.open();
}

/// Brenna alone against one rat, for one round in which both always hit with no luck: she for 72 and it for 43.5.
Snapshot oneRound(const FileEdits& edits) {
    FileEdits all{{"System/partyMembers", "[1]"},
                  {"Troops/1/members", R"([{"enemyId": 1, "hidden": false}])"},
                  {"Armors/1/traits", "[]"},
                  {"Skills/1/damage/variance", "0"},
                  {"Skills/1/damage/critical", "false"},
                  {"Classes/1/traits", R"([{"code": 22, "dataId": 0, "value": 2}, {"code": 51, "dataId": 1, "value": 1},
                                           {"code": 52, "dataId": 2, "value": 1}, {"code": 52, "dataId": 3, "value": 1},
                                           {"code": 22, "dataId": 1, "value": -1}])"},
                  {"Enemies/1/traits", R"([{"code": 22, "dataId": 0, "value": 1}])"}};
    all.insert(all.end(), edits.begin(), edits.end());
    return with(openedWith(all), {"fights.battle.time_limit=1", "constants.auto_battle.value=0"});
}

QString blowsIn(const Snapshot& game) {
    return QString("%1 %2").arg(figure(game, "troop_1", "damage_dealt")).arg(figure(game, "troop_1", "damage_taken"));
}

QStringList caveatsOf(const Snapshot& game, const QString& troop) {
    return sampled(game, troop, 1)->caveats;
}

TEST(RpgMakerGame, OpensAsOrdinaryRecordsWithTheGamesNames) {
    const Snapshot game = KitGame().open();
    EXPECT_EQ(texts("characters.enemy_6.name; stats.agi.name; damage_types.element_2.name; areas.map_2.name", game),
              "Kiln Golem Pace Ember The Fen");
    EXPECT_EQ(texts("characters.enemy_6.resists.element_3; characters.enemy_6.status_resists.state_3; "
                    "characters.enemy_6.drops[1].item; items.weapon_4.price; mean(statuses.state_3.duration)",
                    game),
              "-0.5 0.75 weapon_4 640 4");
    EXPECT_EQ(game.value(path("fights.troop_3.sides[1].members")), json(R"(["actor_1", "actor_2", "actor_3"])"));
    EXPECT_EQ(game.value(path("abilities.skill_3.damage")).text(), "attacker.atk * 2.4 - target.def * 1.2");
    EXPECT_FALSE(problems(game).contains("error"));
}

TEST(RpgMakerGame, IsFoundFromItsFolderItsDataOrItsProjectFile) {
    const KitGame kit;
    for (const QString& given :
         {kit.scratch / "game", kit.folder(), kit.scratch.write("game/Game.rpgproject", "RPGMV")})
        EXPECT_EQ(findGame(given).value().folder, kit.folder());
    ASSERT_TRUE(QDir().mkdir(kit.scratch / "built") && QDir().rename(kit.scratch / "game", kit.scratch / "built/www"));
    EXPECT_EQ(findGame(kit.scratch / "built").value().folder, kit.scratch / "built/www/data");
    EXPECT_FALSE(findGame(sourcePath("tests/data/creatures")));
}

TEST(RpgMakerGame, ADamagedOrMissingFileIsNamed) {
    const auto refusalAfter = [](const std::function<void(const KitGame&)>& harm) {
        const KitGame kit;
        harm(kit);
        return refusal(kit.tryToOpen());
    };
    EXPECT_TRUE(mentions(refusalAfter([](const KitGame& it) { QFile::remove(it.folder() + "/States.json"); }),
                         "States.json: there is no such file"));
    EXPECT_TRUE(mentions(refusalAfter([](const KitGame& it) { QFile::remove(it.folder() + "/Map002.json"); }),
                         "Map002.json: there is no such file"));
    EXPECT_TRUE(
        mentions(refusalAfter([](const KitGame& it) { it.write("Skills.json", it.bytes("Skills.json").left(900)); }),
                 "Skills.json: this is not valid JSON"));
    EXPECT_TRUE(mentions(refusalAfter([](const KitGame& it) { it.edit("Enemies/2/params", "[1, 2]"); }),
                         "Enemies.json: no. 2: params should have 8 entries"));
    EXPECT_TRUE(mentions(refusalAfter([](const KitGame& it) { it.edit("Weapons/1/price", R"("dear")"); }),
                         "Weapons.json: no. 1: price should be a number"));
}

TEST(RpgMakerGame, GearThatAnActorCannotWearIsLeftOff) {
    const double armed = number("characters.actor_1.sheet.atk", KitGame().open());
    const Snapshot game = openedWith({{"Weapons/1/wtypeId", "3"}});
    EXPECT_EQ(number("characters.actor_1.sheet.atk", game), armed - KitGame().inFile("Weapons/1/params/2").number());
}

TEST(RpgMakerGame, TraitsActAsTheEngineHasThem) {
    const auto ratWith = [](const QString& trait) { return blowsIn(oneRound({{"Enemies/1/traits/1", trait}})); };
    EXPECT_EQ(blowsIn(oneRound({})), "72 44");
    EXPECT_EQ(ratWith(R"({"code": 11, "dataId": 1, "value": 0.5})"), "36 44") << "an element rate";
    EXPECT_EQ(ratWith(R"({"code": 23, "dataId": 6, "value": 2})"), "144 44") << "physical damage";
    EXPECT_EQ(ratWith(R"({"code": 62, "dataId": 1, "value": 1})"), "36 44") << "guarding";
    EXPECT_EQ(ratWith(R"({"code": 22, "dataId": 6, "value": 1})"), "0 88") << "a counterattack";
    EXPECT_EQ(ratWith(R"({"code": 34, "dataId": 0, "value": 2})"), "72 132") << "extra attacks";
    EXPECT_EQ(ratWith(R"({"code": 61, "dataId": 0, "value": 1})"), "72 88") << "another action";
    EXPECT_EQ(ratWith(R"({"code": 44, "dataId": 1, "value": 1})"), "72 0") << "a sealed skill";
    EXPECT_EQ(blowsIn(oneRound(
                  {{"Skills/1/hitType", "2"}, {"Enemies/1/traits/1", R"({"code": 22, "dataId": 5, "value": 1})"}})),
              "0 94")
        << "reflected on her own armour: 90 - 40.5";
}

TEST(RpgMakerGame, AnEnemyHasNoLevelAndAFormulaWithOneGivesNothing) {
    EXPECT_EQ(blowsIn(oneRound({{"Skills/1/damage/formula", R"("a.level * 7 + 3")"}})), "10 0");
    EXPECT_EQ(blowsIn(oneRound({{"Skills/1/damage/formula", R"("b.level * 7 + 3")"}})), "0 10");
    EXPECT_EQ(blowsIn(oneRound({{"Skills/1/damage/formula", "12"}})), "12 12");
}

TEST(RpgMakerGame, AnEffectMayTakeAShareAndGiveANumber) {
    const Snapshot game =
        oneRound({{"Skills/1/damage/formula", R"("0")"},
                  {"Skills/1/effects/1", R"({"code": 11, "dataId": 0, "value1": -1, "value2": 41})"}});
    EXPECT_DOUBLE_EQ(figure(game, "troop_1", "side[2].health_left"), 41.0 / 205);
}

TEST(RpgMakerGame, MzHasNoCeilingsAndCountsTurnsFromOne) {
    const FileEdits edits{{"Enemies/1/params/2", "2000"},
                          {"Enemies/1/actions/0/conditionType", "1"},
                          {"Enemies/1/actions/0/conditionParam1", "1"}};
    EXPECT_EQ(number("characters.enemy_1.sheet.atk", oneRound(edits)), 999);
    EXPECT_EQ(figure(oneRound(edits), "troop_1", "damage_taken"), 0);
    FileEdits mz = edits;
    mz.emplace_back("System/battleSystem", "0");
    EXPECT_EQ(number("characters.enemy_1.sheet.atk", oneRound(mz)), 2000);
    EXPECT_EQ(figure(oneRound(mz), "troop_1", "damage_taken"), 5960);
    EXPECT_TRUE(caveatsOf(oneRound(mz), "troop_1").isEmpty());
}

TEST(RpgMakerGame, TimeGaugesRunInSecondsAndAreMarkedAsUnchecked) {
    const Snapshot game = with(oneRound({{"System/battleSystem", "1"}}), {"fights.battle.time_limit=60"});
    // Her gauge takes 4 s and starts up to half full, and the rat takes three blows.
    EXPECT_NEAR(figure(game, "troop_1", "mean_duration", 4000), 11, 0.05);
    EXPECT_TRUE(mentions(caveatsOf(game, "troop_1").join(u'\n'), "unchecked against the engine"));
}

TEST(RpgMakerGame, WhatIsNotSimulatedIsListedAndMarksOnlyTheResultsThatItMayTouch) {
    KitGame kit;
    kit.edit("Skills/11/damage/formula", R"("a.addBuff(2, 3); a.atk * 2")");
    kit.edit("Troops/4/pages/0/list/0", R"({"code": 331, "parameters": []})");
    const Snapshot game = kit.open();
    EXPECT_TRUE(mentions(problems(game), "Leech Bite: its damage formula, in which \"a.addBuff\" is not understood"));
    EXPECT_TRUE(caveatsOf(game, "troop_1").isEmpty());
    EXPECT_TRUE(mentions(caveatsOf(game, "troop_2").join(u'\n'), "Leech Bite"));
    EXPECT_EQ(caveatsOf(game, "troop_4"), QStringList{"Hound Pair: the troop's events"});
    EXPECT_EQ(game.value(path("abilities.skill_11.damage")).text(), "attacker.atk * 2");

    kit.scratch.write("game/js/plugins.js",
                      R"(var $plugins = [{"name": "Fury", "status": true}, {"name": "Calm", "status": false}];)");
    kit.refresh();
    EXPECT_EQ(caveatsOf(kit.game, "troop_1"), QStringList{"the plugin Fury"});
}

TEST(RpgMakerGame, ItsChartsSetGearAgainstPriceAndSkillsAgainstCost) {
    const Snapshot game = KitGame().open();
    const auto dotOf = [&game](const char* chart, const QString& name) {
        Evaluator evaluator;
        const std::vector<ChartPoint> dots = must(computeChart(evaluator, game, RecordId(chart))).series.at(0).points;
        const auto dot = std::ranges::find(dots, name, &ChartPoint::name);
        return dot == dots.end() ? QString() : QString("%1 %2").arg(dot->x).arg(*dot->y);
    };
    EXPECT_EQ(dotOf("weapons", "Rime Sabre"), "640 19");
    EXPECT_EQ(dotOf("armor", "Scale Coat"), "210 8");
    const double mat = number("with(characters.actor_2.levels.level = 10, characters.actor_2.sheet.mat)", game);
    const double ward = number(game.value(path("constants.typical_enemy.value")).text() + ".sheet.mdf", game);
    EXPECT_EQ(dotOf("skills_by_mp", "Ember Dart"), QString("7 %1").arg(30 + mat * 2.5 - ward * 1.5));
}

TEST(RpgMakerGame, ItsJourneyFollowsTheMapsAndNamesItsWall) {
    const Snapshot game = with(KitGame().open(), {"journeys.playthrough.fight_runs=100"});
    EXPECT_EQ(
        game.value(path("journeys.playthrough.activities[1].route")),
        json(
            R"([{"area": "map_1"}, {"area": "map_2"}, {"fight": "troop_7"}, {"fight": "troop_6"}, {"fight": "troop_8"}])"));
    Evaluator evaluator(std::make_shared<SimulationCache>(), {.runs = 1});
    const auto result = must(evaluator.run<JourneyStudy>(game, RecordId("playthrough")));
    EXPECT_EQ(result->ending(), JourneyEnding::RouteDone);
    ASSERT_FALSE(result->walls.empty());
    EXPECT_EQ(result->walls.back().place, path("fights.troop_8"));
}

} // namespace
} // namespace steelyard::test
