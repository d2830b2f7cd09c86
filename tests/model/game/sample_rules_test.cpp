#include "tests/support/projects.h"

#include "model/checks/problems.h"
#include "model/game/inventory.h"
#include "model/game/item_kinds.h"
#include "model/game/loadout_edits.h"
#include "model/game/perks.h"
#include "model/inspection/sheet.h"
#include "model/inspection/simple_condition.h"
#include "model/inspection/trial.h"
#include "model/project/rename.h"

namespace steelyard::test {
namespace {

TEST(Shooter, TheClassesHaveTheDocumentsThirtySixValuesAndTheirPools) {
    const Snapshot game = sample("shooter");
    for (const auto& [stat, expected] :
         std::initializer_list<std::pair<QString, const char*>>{{"strength", "10 15 20"},
                                                                {"vitality", "20 15 20"},
                                                                {"accuracy", "40 50 50"},
                                                                {"crit_ballistic", "0 10 10"},
                                                                {"crit_beam", "0 10 10"},
                                                                {"toughness", "10 0 0"},
                                                                {"absorption", "10 0 0"},
                                                                {"reflection", "10 0 0"},
                                                                {"healing", "150 100 100"},
                                                                {"carry", "100 150 200"},
                                                                {"jump", "120 110 100"},
                                                                {"speed", "120 110 100"},
                                                                {"health", "400 300 400"},
                                                                {"defence", "200 300 400"}}) {
        QStringList values;
        for (const QString id : {"medic", "gunner", "destroyer"})
            values << text("characters." + id + ".sheet." + stat, game);
        EXPECT_EQ(values.join(u' '), expected) << stat.toStdString();
    }
}

TEST(Shooter, ConsumablesAddToPerks) {
    for (const auto& [id, plain, trained] :
         {std::tuple(QString("destroyer"), "150", "200"), std::tuple(QString("medic"), "180", "240")}) {
        const Snapshot game = with(sample("shooter"), {"characters." + id + ".statuses.trampoline=1"});
        EXPECT_EQ(text("characters." + id + ".sheet.jump", game), plain);
        EXPECT_EQ(text("characters." + id + ".sheet.jump", with(game, {"characters." + id + ".ranks.acrobatics=10"})),
                  trained);
    }
}

TEST(Shooter, OverspendingIsAWarningAndAnEleventhRankAnError) {
    const Snapshot game = must(setRanks(sample("shooter"), RecordId("medic"), RecordId("marksmanship"), 10));
    EXPECT_EQ(text("characters.medic.natural.accuracy", game), "90");
    EXPECT_EQ(text("characters.medic.points_left.level", with(game, {"characters.medic.levels.level=13"})), "2");
    ASSERT_EQ(findProblems(game).size(), 1U);
    EXPECT_EQ(findProblems(game).front().severity, Severity::Warning);
    EXPECT_TRUE(
        mentions(refusal(setRanks(game, RecordId("medic"), RecordId("marksmanship"), 11)), "highest rank is 10"));
}

TEST(Shooter, OverloadSlowsUnlessWeightIsSwitchedOff) {
    const Snapshot game =
        must(equip(with(sample("shooter"), {"items.minigun.weight=500", "constants.overload_penalty.value=50"}),
                   RecordId("destroyer"), {}, path("items.minigun")));
    EXPECT_EQ(text("characters.destroyer.sheet.speed", game), "50");
    EXPECT_EQ(text("characters.destroyer.natural.speed", game), "100");
    EXPECT_EQ(text("characters.destroyer.sheet.jump", with(game, {"constants.weight_enabled.value=false"})), "100");
}

Snapshot medicCarrying(const QString& item, int count) {
    Snapshot game = sample("shooter");
    for (int i = 0; i < count; ++i)
        game = must(putInInventory(game, RecordId("medic"), path("items." + item)));
    return game;
}

TEST(Shooter, AConsumableCannotBeUsedWhileItsEffectRuns) {
    const Snapshot game = must(consume(medicCarrying("trampoline", 2), RecordId("medic"), RecordId("trampoline")));
    EXPECT_EQ(text("characters.medic.sheet.jump", game), "180");
    EXPECT_TRUE(mentions(refusal(consume(game, RecordId("medic"), RecordId("trampoline"))), "already in effect"));
    EXPECT_TRUE(consume(must(consume(medicCarrying("medkit", 2), RecordId("medic"), RecordId("medkit"))),
                        RecordId("medic"), RecordId("medkit")));
}

TEST(Shooter, OneRelicIsCarriedAndBlocksItsConsumableWhichCanStillBeCollected) {
    const RecordId medic("medic");
    const Snapshot game = must(equip(medicCarrying("trampoline", 1), medic, {}, path("items.relic_trampoline")));
    EXPECT_EQ(text("characters.medic.sheet.jump", game), "180");
    EXPECT_TRUE(mentions(refusal(consume(game, medic, RecordId("trampoline"))), "already in effect"));
    EXPECT_TRUE(putInInventory(game, medic, path("items.trampoline")));
    EXPECT_FALSE(putInInventory(game, medic, path("items.relic_mule")));
    EXPECT_EQ(text("characters.medic.sheet.jump", must(equip(game, medic, {}, path("items.relic_mule")))), "120");
    EXPECT_EQ(text("loot.relics.odds(items.relic_god) + loot.relics.odds(items.relic_mule)", game), "0.125");
}

TEST(EliteMobs, GearAboveTheSkillIsWornButGivesNothingAboveLevelTwenty) {
    const auto holding = [](const QString& item) {
        return must(equip(sample("elitemobs"), RecordId("novice"), {}, path("items." + item)));
    };
    const QString level = "characters.novice.sheet.weapon_level";
    EXPECT_EQ(text(level, holding("sword_20")), "20");
    EXPECT_EQ(text(level, with(holding("sword_50"), {"characters.novice.levels.swords=49"})), "0");
    EXPECT_EQ(text(level, with(holding("sword_50"), {"characters.novice.levels.swords=50"})), "50");
    EXPECT_EQ(problems(holding("sword_50")), "");
}

TEST(EliteMobs, TiersUnlockByLevelAndASkillHasThreeActiveBonuses) {
    const RecordId novice("novice");
    EXPECT_EQ(text("count(p.track for p in perks)", sample("elitemobs")), "104");
    EXPECT_TRUE(mentions(refusal(setRanks(sample("elitemobs"), novice, RecordId("swords_flurry"), 1)),
                         "needs Swords 25, has 1"));
    Snapshot game =
        with(sample("elitemobs"), {"characters.novice.levels.swords=25", "characters.novice.levels.axes=10"});
    for (const char* bonus : {"swords_lacerate", "swords_poise", "swords_flurry", "axes_wound"})
        game = must(setRanks(game, novice, RecordId(bonus), 1));
    EXPECT_TRUE(mentions(refusal(setRanks(game, novice, RecordId("swords_riposte"), 1)), "only 3"));
}

TEST(EliteMobs, ArmorSkillGivesHealthAndSkillsGiveTheCombatLevel) {
    const Snapshot game =
        with(sample("elitemobs"), {R"(characters.novice.levels={"armor": 30, "bows": 50, "axes": 21, "swords": 9})"});
    EXPECT_EQ(text("characters.novice.sheet.health", game), "78");
    EXPECT_EQ(text("characters.novice.sheet.combat_level", game), "33");
}

TEST(Stacking, SharesAddOrMultiplyByTheStatsFormulaAndAllFourSourcesAreListed) {
    const QString share = R"({"modifiers": [{"stat": "power", "operation": "percent", "amount": 0.2}]})";
    const Snapshot game = project(R"({"stats": {"power": {"base": 100}}, "slots": {"finger": {}}, "perks": {"a": )" +
                                  share + R"(, "b": )" + share + R"(},
        "items": {"ring": {"modifiers": [{"stat": "power", "amount": 10}]}}, "containers": {"ring": {"item": "ring"}},
        "characters": {"c": {"ranks": {"a": 1, "b": 1}, "equipment": {"finger": "ring"}}}})");
    EXPECT_DOUBLE_EQ(number("characters.c.sheet.power", game), 154);
    EXPECT_DOUBLE_EQ(number("characters.c.sheet.power", with(game, {"stats.power.stacking=(base + add) * compound"})),
                     158.4);
    Evaluator evaluator;
    QStringList origins;
    for (const Explanation& part : explainPath(evaluator, game, path("characters.c.sheet.power")).parts)
        origins << part.origin;
    EXPECT_EQ(origins, (QStringList{"stats.power.base", "perks.a.modifiers[1].amount", "perks.b.modifiers[1].amount",
                                    "items.ring.modifiers[1].amount", "stats.power.stacking"}));
}

TEST(Perks, PrerequisitesAndClassesAreKept) {
    const Snapshot game = must(setRanks(sample("starter"), RecordId("squire"), RecordId("bulwark"), 1));
    EXPECT_TRUE(
        mentions(refusal(setRanks(game, RecordId("squire"), RecordId("tough"), 1)), "Bulwark: needs Tough 2, has 1"));
    EXPECT_TRUE(mentions(refusal(setRanks(game, RecordId("squire"), RecordId("cutthroat"), 1)), "another class"));
}

TEST(Inventory, StacksShareAPlaceAndLimitsRefuse) {
    const RecordId pack("scout_pack");
    Snapshot game = must(putInInventory(sample("starter"), pack, path("items.strength_potion")));
    EXPECT_EQ(text("inventories.scout_pack.places_used + inventories.scout_pack.total_weight", game), "2.5");
    game = must(putInInventory(game, pack, path("items.chain_shirt")));
    EXPECT_EQ(refusal(putInInventory(game, pack, path("items.maul"))), "weighs 31.5, and the limit is 25");
    EXPECT_EQ(refusal(putInInventory(with(game, {"inventories.scout_pack.max_count=2"}), pack, path("items.dagger"))),
              "needs 3 places, has 2");
    EXPECT_TRUE(mentions(problems(with(game, {"items.chain_shirt.weight=99"})), "inventories.scout_pack.contents"));
}

TEST(Loadout, EquippingAndTakingOffLeavesNothingBehind) {
    const Snapshot game = sample("starter");
    const Snapshot worn = must(equip(game, RecordId("hero"), {}, path("items.chain_shirt")));
    const std::vector<Difference> changes =
        sheetDifferences(must(characterSheet(game, RecordId("hero"))), must(characterSheet(worn, RecordId("hero"))));
    EXPECT_EQ(changes.at(0).text(), "Armor 16 → 19");
    EXPECT_TRUE(sameContent(must(unequip(worn, RecordId("hero"), RecordId("body"))), game));
}

TEST(Loadout, AnUpgradeReachesTheFight) {
    const Snapshot game = with(
        sample("starter"), {"formulas.attack.text=weapon.damage", "items.longsword.damage=28", "items.maul.damage=1"});
    EXPECT_EQ(text("fights.duel.mean_duration", game), "3");
    EXPECT_EQ(
        text("fights.duel.mean_duration", must(fitUpgrade(game, RecordId("hero_longsword"), RecordId("whetted_edge")))),
        "2");
}

TEST(ItemKinds, ANewItemStartsFromItsPresetAndRenamingAFieldFollows) {
    const Snapshot game = sample("starter");
    EXPECT_EQ(presetFields(game, RecordId("weapon"))[u"damage"], Data("1d6"));
    EXPECT_TRUE(presetFields(game, RecordId("weapon"))[u"draft"].isEmpty());
    EXPECT_EQ(must(rename(game, {TableId("items"), {}, FieldId("average_damage")}, "dps"))
                  .value(path("item_kinds.weapon.fields"))
                  .list()
                  .back(),
              Data("dps"));
}

TEST(SimpleCondition, ReadsBackOnlyWhatItWouldWrite) {
    for (const char* formula : {"owner.health < 30% * owner.health.max", R"(defender["max hp"] >= -2.5)",
                                "not has_tag(owner, tags.undead)", "has_status(attacker, statuses.burn)"})
        EXPECT_EQ(parseSimpleCondition(formula).value().formula(), formula);
    for (const char* formula :
         {"owner.health < 30% * owner.mana.max", "owner.health < 5 * 2", "owner.health.max < 5", "1 < 2"})
        EXPECT_FALSE(parseSimpleCondition(formula)) << formula;
}

} // namespace
} // namespace steelyard::test
