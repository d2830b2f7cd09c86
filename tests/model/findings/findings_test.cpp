// Each kind of finding is planted in a sound game, and then nearly planted.

#include "model/findings/findings.h"

#include "model/balance/tuner.h"
#include "model/project/rename.h"
#include "model/store/location.h"
#include "tests/model/fights/arena.h"

namespace steelyard::test {
namespace {

/// A hero with a blade wins about half of its duels with a wolf.
Snapshot soundGame(const QString& records = "{}", const QStringList& changes = {}) {
    const Snapshot base = project(R"({
        "stats": {"health": {"kind": "vital"}, "might": {"base": 0}},
        "slots": {"hand": {}},
        "item_kinds": {"weapon": {"name": "Weapon", "slots": ["hand"], "fields": ["damage", "weight", "modifiers"]}},
        "items": {"blade": {"name": "Blade", "kind": "weapon", "damage": "1d10", "price": 100}},
        "containers": {"held": {"item": "blade"}},
        "formulas": {"attack": {"text": "damage = default(weapon.damage, 1d10) + attacker.might"}},
        "abilities": {"strike": {"name": "Strike", "rule": "attack", "slot": "hand", "effects": [{"do": "attack"}]},
                      "bite": {"name": "Bite", "effects": [{"do": "damage", "amount": "1d10"}]},
                      "howl": {"name": "Howl", "effects": [{"do": "damage", "amount": "1d10"}], "cooldown": 2}},
        "characters": {
            "hero": {"name": "Hero", "stats": {"health": 50}, "equipment": {"hand": "held"}, "priorities": [{"ability": "strike"}]},
            "wolf": {"name": "Wolf", "stats": {"health": 52}, "priorities": [{"ability": "howl"}, {"ability": "bite"}]}},
        "fights": {"duel": {"name": "Duel", "sides": [{"members": ["hero"]}, {"members": ["wolf"]}]}}})");
    return with(project(records, base), changes);
}

std::vector<Finding> findingsIn(const Snapshot& game) {
    const FindingBatch all = allFindings(Evaluator(), game);
    EXPECT_EQ(all.leftOut.join(", "), "");
    return all.findings;
}

/// The record and the kind of each.
QString listOf(const Snapshot& game) {
    QStringList lines;
    for (const Finding& finding : findingsIn(game)) {
        EXPECT_FALSE(finding.chart().series.empty()) << finding.sentence.toStdString();
        if (!finding.isAcceptedIn(game))
            lines << finding.place.recordPath().text() + u' ' + findingKindId(finding.kind);
    }
    return lines.join("; ");
}

Snapshot withFirstFixed(const Snapshot& game) {
    const Fix fix = findingsIn(game).at(0).fix.value();
    Snapshot edited = must(fix.edit(game));
    if (fix.tuning.isEmpty())
        return edited;
    Evaluator evaluator;
    const Proposal proposal = must(tune(evaluator, edited, must(readTuning(edited, fix.tuning))));
    EXPECT_TRUE(proposal.meetsGoals());
    return must(setValues(edited, proposal.changes()));
}

TEST(Findings, ASoundGameHasNone) {
    EXPECT_EQ(listOf(soundGame()), "");
    EXPECT_EQ(listOf({}), "");
}

const QString dearClub = R"({"items": {"club": {"name": "Club", "kind": "weapon", "damage": "1d6", "price": 150}}})";

TEST(Findings, GearThatIsWorseThanSomethingCheaperIsFound) {
    EXPECT_EQ(listOf(soundGame(dearClub)), "items.club outclassed");
    EXPECT_EQ(findingsIn(soundGame(dearClub)).at(0).sentence,
              "Club costs 150, but Blade is better for 100: Damage 1d10 against 1d6.");
}

TEST(Findings, GearThatIsBetterInAnyWayIsNotOutclassed) {
    for (const char* edge :
         {"items.club.price=90", "items.blade.weight=3", R"(items.club.modifiers=[{"stat": "health", "amount": 1}])",
          R"(items.club.abilities=["bite"])",
          R"(items.club.triggers=[{"when": "hit", "effects": [{"do": "damage", "amount": 1}]}])",
          "items.blade.two_handed=true", "items.blade.not_sold=true", "items.club.draft=true"})
        EXPECT_EQ(listOf(soundGame(dearClub, {edge})), "") << edge;
}

TEST(Findings, TheDuelTellsWhetherMoreOfADesignersOwnNumberIsBetter) {
    const Snapshot game =
        project(R"({"@tables": {"items": {"fields": [{"id": "rust", "type": "number"}]}}})", soundGame(dearClub));
    const QString rule =
        "formulas.attack.text=damage = default(weapon.damage, 1d10) + attacker.might - default(weapon.rust, 0)";
    EXPECT_EQ(listOf(with(game, {rule, "items.blade.rust=0", "items.club.rust=2"})), "items.club outclassed");
    EXPECT_EQ(listOf(with(game, {rule, "items.blade.rust=2", "items.club.rust=0"})), "");
    // No rule reads it here, but the game may.
    EXPECT_EQ(listOf(with(game, {"items.blade.rust=0", "items.club.rust=2"})), "");
}

TEST(Findings, AColumnThatNoRuleReadsCountsIfItsNameSaysThatMoreIsBetter) {
    const Snapshot game = project(
        R"({"@tables": {"items": {"fields": [{"id": "fire_bonus", "type": "number"}, {"id": "recoil", "type": "number"}]}}})",
        soundGame(dearClub, {"items.club.damage=1d10"}));
    EXPECT_EQ(listOf(with(game, {"items.blade.fire_bonus=3", "items.club.fire_bonus=2"})), "items.club outclassed");
    EXPECT_EQ(listOf(with(game, {"items.blade.recoil=3", "items.club.recoil=2"})), "");
}

/// Ten blades of 1d10 + n for 100 * 1.3 ^ n, each heavier than the last, so that none outclasses another.
Snapshot armoury(const Snapshot& base) {
    Snapshot game = base;
    for (int n = 1; n <= 10; ++n)
        game = project(
            QString(R"({"items": {"b%1": {"kind": "weapon", "damage": "1d10 + %1", "weight": %1, "price": %2}}})")
                .arg(n)
                .arg(std::round(100 * std::pow(1.3, n))),
            game);
    return game;
}

TEST(Findings, APriceFarFromWhatItsPowerCostsIsFoundAndFixed) {
    for (const char* typo : {"items.b5.price=37", "items.b5.price=3710"}) {
        const Snapshot game = with(armoury(soundGame()), {typo});
        EXPECT_EQ(listOf(game), "items.b5 price_outlier");
        EXPECT_TRUE(mentions(findingsIn(game).at(0).sentence, "Power"));
        EXPECT_NEAR(number("items.b5.price", withFirstFixed(game)), 371, 40);
    }
}

TEST(Findings, WithNoFightAPriceIsJudgedByTheItemsOwnNumbers) {
    const Snapshot game = with(armoury(soundGame()), {"fights.duel.draft=true"});
    EXPECT_EQ(listOf(game), "");
    EXPECT_EQ(listOf(with(game, {"items.b5.price=37"})), "items.b5 price_outlier");
}

TEST(Findings, APriceThatIsALittleOffOrPaysForSomethingRareIsNoOutlier) {
    EXPECT_EQ(listOf(armoury(soundGame())), "");
    EXPECT_EQ(listOf(with(armoury(soundGame()), {"items.b5.price=600"})), "");
    EXPECT_EQ(listOf(with(armoury(soundGame()), {"items.b5.price=3710", R"(items.b5.tags=["holy"])"})), "");
}

TEST(Findings, PowerIsTheDamageDealtBeforeFalling) {
    // The hero strikes first, and falls to the fifth bite of 10.
    const Snapshot game =
        soundGame(dearClub, {"items.blade.damage=7", "items.club.damage=3", "abilities.bite.effects[1].amount=10",
                             "abilities.howl.effects[1].amount=10", "characters.wolf.stats.health=500"});
    Evaluator evaluator;
    const GearPowers powers = powersOf(evaluator, game, {RecordId("blade"), RecordId("club")});
    EXPECT_EQ(powers[RecordId("blade")].power.value, 35);
    EXPECT_EQ(powers[RecordId("club")].power.value, 15);
    EXPECT_EQ(powers[RecordId("club")].rank, 2);
    EXPECT_EQ(powersOf(evaluator, with(game, {"characters.hero.stats.health=60"}), {RecordId("club")})[RecordId("club")]
                  .power.value,
              18);
}

TEST(Findings, AFightThatCannotBeWonOrLostIsFoundAndTuned) {
    for (const auto& [health, kind] : {std::pair("190", "cannot_be_won"), std::pair("14", "cannot_be_lost")}) {
        const Snapshot game = soundGame("{}", {QString("characters.wolf.stats.health=") + health});
        EXPECT_EQ(listOf(game), QString("fights.duel ") + kind);
        EXPECT_NEAR(number("fights.duel.win_rate", withFirstFixed(game)), 0.5, 0.035);
    }
}

TEST(Findings, AFightWithNoChanceInItIsTunedToANarrowWin) {
    const Snapshot game = soundGame(
        "{}", {"items.blade.damage=5", "abilities.bite.effects[1].amount=6", "abilities.howl.effects[1].amount=6"});
    EXPECT_EQ(listOf(game), "fights.duel cannot_be_won");
    const Snapshot tuned = withFirstFixed(game);
    EXPECT_EQ(number("fights.duel.win_rate", tuned), 1);
    EXPECT_EQ(listOf(tuned), "");
}

TEST(Findings, ALongShotADummyAndAnEverydayFightAreNotLopsided) {
    EXPECT_EQ(listOf(soundGame("{}", {"characters.wolf.stats.health=80"})), "");
    EXPECT_EQ(listOf(soundGame("{}", {"fights.duel.sides[2].unfailing=true"})), "");
    EXPECT_EQ(listOf(soundGame(R"({"areas": {"wood": {"encounters": [{"fight": "duel"}]}}})",
                               {"characters.wolf.stats.health=14"})),
              "");
}

const QString levels = R"j("tracks": {"level": {"name": "Level", "curve": "100 * level", "max_level": 20}})j";

TEST(Findings, AFightThatALaterLevelWinsIsNotHopeless) {
    const Snapshot game = soundGame(
        "{" + levels + R"(, "areas": {"wood": {"encounters": [{"fight": "duel"}]}}})",
        {"characters.wolf.stats.health=190", R"(characters.hero.stat_growth={"health": {"by": "add", "amount": 10}})"});
    EXPECT_EQ(listOf(game), "");
    EXPECT_EQ(listOf(with(game, {"characters.wolf.stats.health=1900"})), "fights.duel cannot_be_won");
}

TEST(Findings, AnEncounterFarHarderThanItsAreaIsASpike) {
    const Snapshot game = soundGame(R"({
        "characters": {"cub": {"based_on": "wolf", "stats": {"health": 25}}, "bear": {"name": "Bear", "based_on": "wolf", "stats": {"health": 90}}},
        "areas": {"wood": {"encounters": [{"enemies": ["cub"]}, {"enemies": ["bear"]}, {"enemies": ["cub"]}]}}})");
    EXPECT_EQ(listOf(game), "areas.wood spike");
    EXPECT_TRUE(findingsIn(game).at(0).sentence.startsWith("Bear is far harder"));
    EXPECT_EQ(listOf(with(game, {"characters.bear.stats.health=40"})), "");
    // An area that is hard all through has no spike.
    EXPECT_EQ(listOf(with(game, {"characters.cub.stats.health=70"})), "");
}

TEST(Findings, ALevelThatBreaksOutOfItsCurveIsASpike) {
    const Snapshot game = soundGame("{" + levels + "}", {R"(tracks.level.xp={"5": 5000})"});
    EXPECT_EQ(listOf(game), "tracks.level spike");
    EXPECT_EQ(withFirstFixed(game).value(path("tracks.level.xp[5]")).number(), std::round(std::sqrt(400.0 * 600)));
    EXPECT_EQ(listOf(with(game, {"tracks.level.xp[5]=50"})), "tracks.level spike");
    EXPECT_EQ(listOf(with(game, {"tracks.level.xp[5]=650"})), "");

    const QString growth =
        R"(characters.hero.stat_growth={"health": {"by": "table", "values": {"1": 50, "2": %1, "3": 60, "4": 65}}})";
    EXPECT_EQ(listOf(soundGame("{" + levels + "}", {growth.arg(555)})), "characters.hero spike");
    EXPECT_EQ(listOf(soundGame("{" + levels + "}", {growth.arg(55)})), "");
}

const QString pack = R"({
    "characters": {"fox": {"based_on": "wolf"}, "lynx": {"based_on": "wolf"}, "boar": {"based_on": "wolf", "stats": {"health": 75}}},
    "tier_lists": {"all": {"fight": "duel"}}})";

TEST(Findings, ARecordFarAboveTheFieldIsFoundAndTuned) {
    EXPECT_EQ(listOf(soundGame(pack)), "characters.boar above_the_field");
    EXPECT_LE(number("tier_lists.all.highest", withFirstFixed(soundGame(pack))), 0.6);
}

TEST(Findings, TheBestOfACloseFieldIsNotAboveIt) {
    EXPECT_EQ(listOf(soundGame(pack, {"characters.boar.stats.health=55"})), "");
}

TEST(Findings, ClassesThatDuelAreRankedWithNoTierList) {
    const Snapshot game = soundGame(
        R"({"classes": {"a": {"stats": {"might": 0}}, "b": {"stats": {"might": 0}}, "c": {"stats": {"might": 4}}}})",
        {"characters.hero.class=a", "characters.wolf.class=b", R"(characters.wolf.priorities=[{"ability": "strike"}])",
         "characters.wolf.equipment.hand=held", "abilities.howl.draft=true", "abilities.bite.draft=true"});
    EXPECT_EQ(listOf(game), "classes.c above_the_field");
    EXPECT_EQ(listOf(with(game, {"characters.wolf.class="})), "");
}

/// Eight beasts with 20 to 34 health and 1 to 8 might.
Snapshot bestiary(const QStringList& changes) {
    Snapshot game = soundGame();
    for (int n = 1; n <= 8; ++n)
        game = project(
            QString(R"({"characters": {"c%1": {"stats": {"health": %2, "might": %1}}}})").arg(n).arg(18 + 2 * n), game);
    return with(game, changes);
}

TEST(Findings, ADigitTooManyIsFoundAndFixed) {
    const Snapshot game = bestiary({"characters.c3.stats.health=244"});
    EXPECT_EQ(listOf(game), "characters.c3 above_the_field");
    EXPECT_EQ(number("characters.c3.stats.health", withFirstFixed(game)), 24);
}

TEST(Findings, WhereUnitsHaveACostADigitTooManyShowsBesideAGiant) {
    Snapshot game = project(R"({"@tables": {"characters": {"fields": [{"id": "gold_cost", "type": "number"}]}}})",
                            bestiary({"characters.c8.stats.health=130", "characters.c8.stats.might=9"}));
    const Snapshot before = game;
    for (const RecordPtr& unit : before.table(tables::characters)->records())
        game = must(setValue(game, Path{tables::characters, unit->id, FieldId("gold_cost")},
                             (*unit)[fields::stats][u"health"]));
    EXPECT_EQ(listOf(game), "");
    EXPECT_EQ(listOf(with(game, {"characters.c7.stats.health=320"})), "characters.c7 above_the_field");
    EXPECT_EQ(number("characters.c7.stats.health", withFirstFixed(with(game, {"characters.c7.stats.health=3200"}))),
              32);
}

TEST(Findings, ABossOrASturdyBeastHasNoDigitTooMany) {
    EXPECT_EQ(listOf(bestiary({"characters.c8.stats.health=340"})), "");
    EXPECT_EQ(listOf(bestiary({"characters.c3.stats.health=120"})), "");
}

const QString spark = R"({"abilities": {"spark": {"name": "Spark", "effects": [{"do": "damage", "amount": 1}]}}})";

TEST(Findings, AnAbilityThatNobodyHasOrChoosesIsFound) {
    EXPECT_EQ(listOf(soundGame(spark)), "abilities.spark unused_ability");
    const Snapshot game = soundGame(spark, {R"(characters.wolf.priorities[3]={"ability": "spark"})"});
    EXPECT_EQ(listOf(game), "abilities.spark unused_ability");
    EXPECT_TRUE(mentions(findingsIn(game).at(0).sentence, "never chosen by those who have it (Wolf)"));
}

TEST(Findings, AnAbilityThatIsUsedOrWaitsForItsMomentIsNotFound) {
    EXPECT_EQ(listOf(soundGame(
                  spark, {R"(characters.wolf.priorities[2]={"ability": "spark", "condition": "attacker.health < 10"})",
                          R"(characters.wolf.priorities[3]={"ability": "bite"})"})),
              "");
    EXPECT_EQ(listOf(soundGame(spark, {R"(characters.wolf.priorities[3]={"ability": "spark"})",
                                       "abilities.spark.effects[1].do=restore"})),
              "");
    EXPECT_EQ(listOf(project(R"({"characters": {"mage": {"abilities": ["spark"]}}})", soundGame(spark))), "");
}

const QString luck = R"({"stats": {"luck": {"name": "Luck"}, "fortune": {"base": "owner.luck * 2"}}})";

TEST(Findings, AStatThatIsGivenButNeverReadIsFound) {
    EXPECT_EQ(listOf(soundGame(luck, {"characters.hero.stats.luck=3"})), "stats.luck idle_stat");
    EXPECT_EQ(listOf(soundGame(luck, {R"(items.blade.modifiers=[{"stat": "luck", "amount": 1}])"})),
              "stats.luck idle_stat");
}

TEST(Findings, AStatThatARuleReadsOrNobodyHasIsNotFound) {
    EXPECT_EQ(listOf(soundGame(luck)), "");
    EXPECT_EQ(listOf(soundGame(luck, {"characters.hero.stats.luck=3", "stats.might.base=default(owner.fortune, 0) * 0",
                                      "stats.luck.base=0"})),
              "");
    EXPECT_EQ(listOf(soundGame(luck, {"characters.hero.stats.luck=3", "items.blade.requirements.luck=1"})), "");
}

const QString forge =
    R"({"items": {"ore": {"name": "Ore", "price": 5}, "coal": {"price": 1}, "bar": {"name": "Bar", "sell_price": 9}},
                          "recipes": {"smelt": {"name": "Smelt", "inputs": {"ore": 2}, "outputs": {"bar": 1}}}})";

TEST(Findings, AnItemThatCannotBeHadIsFound) {
    EXPECT_EQ(listOf(project(R"({"items": {"relic": {}}})", soundGame(forge))), "items.relic unobtainable");
    const Snapshot noOre =
        project(R"({"items": {"tin": {"price": 2}}})", soundGame(forge, {"items.ore.not_sold=true"}));
    EXPECT_EQ(listOf(noOre), "items.ore unobtainable; items.bar unobtainable");
    EXPECT_EQ(findingsIn(noOre).at(1).sentence, "Bar cannot be had: its recipe needs Ore, which cannot be had either.");
}

TEST(Findings, AnItemThatDropsIsMadeOrMayComeFromAnEventIsNotFound) {
    EXPECT_EQ(listOf(soundGame(forge)), "");
    const Snapshot game = project(R"({"items": {"relic": {}}})", soundGame(forge));
    EXPECT_EQ(listOf(project(R"({"loot": {"chest": {"entries": [{"item": "relic"}]}}})", game)), "");
    EXPECT_EQ(listOf(project(R"({"caveats": {"events": {"everything": true}}})", game)), "");
    // A project that does not say where things come from is not nagged about each.
    EXPECT_EQ(listOf(soundGame(R"({"items": {"a": {}, "b": {}, "c": {}}})")), "");
}

TEST(Findings, ALoopThatMakesMoneyIsFoundAndFixed) {
    const Snapshot game = soundGame(forge, {"items.bar.sell_price=12"});
    EXPECT_EQ(listOf(game), "recipes.smelt money_loop");
    EXPECT_EQ(listOf(withFirstFixed(game)), "");
    EXPECT_EQ(listOf(soundGame(forge, {"items.bar.sell_price=10"})), "");
}

TEST(Findings, AWallIsFoundOnceForAllTheJourneysThatMeetIt) {
    const Snapshot game = soundGame("{" + levels + R"(, "journeys": {
        "grind": {"tracks": ["level"], "activities": [{"kill_time": 60, "xp": 10}]}, "again": {"based_on": "grind"}}})");
    EXPECT_EQ(listOf(game), "");
    EXPECT_EQ(listOf(with(game, {"tracks.level.curve=100 * level * if(level >= 10, 5, 1)"})), "journeys.grind wall");
}

TEST(Findings, AnAcceptedOneOutlastsEditsAndRenamingButNotItsRecord) {
    const Snapshot game = soundGame(dearClub);
    const Snapshot accepted = findingsIn(game).at(0).withAccepted(game, true);
    EXPECT_EQ(listOf(with(accepted, {"items.club.price=160"})), "");
    EXPECT_EQ(listOf(must(rename(accepted, path("items.club"), "cudgel"))), "");
    EXPECT_EQ(listOf(project(dearClub, must(removeTarget(accepted, path("items.club"))))), "items.club outclassed");
    EXPECT_EQ(listOf(findingsIn(game).at(0).withAccepted(accepted, false)), "items.club outclassed");
    const Scratch scratch;
    for (const char* name : {"game.steelyard", "folder"}) {
        must(createProject(scratch / name, accepted));
        EXPECT_EQ(listOf(must(readProject(scratch / name))), "");
    }
}

TEST(Findings, AKindTooLargeToCompareIsLeftOutAndSaysSo) {
    QStringList items;
    for (int item = 0; item < 10'000; ++item)
        items << QString(R"("copy%1": {"kind": "weapon", "price": 100})").arg(item);
    EXPECT_EQ(allFindings(Evaluator(), soundGame(R"({"items": {)" + items.join(u',') + "}}")).leftOut.join(u';'),
              "the prices of a kind with over 10000 items");
}

TEST(Findings, AFaultLeavesOnlyItsRecordOutAndSaysSo) {
    const FindingBatch all =
        allFindings(Evaluator(), soundGame(dearClub, {"abilities.bite.effects[1].amount=nonsense"}));
    EXPECT_EQ(leftOutSentence(all), "Not checked, because of a problem: Duel.");
    EXPECT_EQ(all.findings.size(), 1U);
}

/// Each was checked against its sample, so that a change which brings a false alarm shows here.
TEST(Findings, OfTheSamplesAreKnown) {
    const std::map<QString, QString> known{
        {"blank", ""},
        {"starter", ""},
        {"creatures", "characters.stormowl above_the_field"},
        {"idle", "recipes.forge money_loop"},
        {"fenlight", "journeys.playthrough wall; areas.map_2 spike"},
        {"shooter",
         "classes.destroyer above_the_field; fights.squad cannot_be_lost; fights.raider_camp cannot_be_lost"},
        {"spice",
         "items.bone_carapace unobtainable; items.veil_of_mist unobtainable; abilities.shock unused_ability; "
         "stats.adaptation_cold idle_stat; stats.adaptation_heat idle_stat; stats.adaptation_radiation idle_stat"},
        {"elitemobs", "fights.raid cannot_be_lost; items.axe_10 unobtainable; items.bow_15 unobtainable; items.wand_20 "
                      "unobtainable; abilities.arcane_bolt unused_ability; stats.knockback_resistance idle_stat; "
                      "stats.walk_speed idle_stat; stats.extra_reach idle_stat"}};
    for (const QString& name : sampleNames())
        EXPECT_EQ(listOf(sample(name)), known.at(name));
}

} // namespace
} // namespace steelyard::test
