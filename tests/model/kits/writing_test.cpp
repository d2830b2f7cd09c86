// Edits on their way to an RPG Maker game's files, and back.
#include "model/project/rename.h"
#include "tests/support/kit_game.h"

namespace steelyard::test {
namespace {

struct WrittenEdit {
    QString assignment;
    QString line;
    QString place;
    QString value;
};

TEST(RpgMakerLink, WithNoEditEveryFileStaysAsItIs) {
    KitGame kit;
    kit.write("Items.json", "\xef\xbb\xbf" + kit.bytes("Items.json").replace("\n", "\r\n").replace(",\"", ", \""));
    kit.open();
    const PreparedExport output = must(prepared(kit.game, "game", kit.scratch / "elsewhere", kit.location));
    EXPECT_EQ(output.files.size(), 14U);
    for (const auto& file : output.files)
        EXPECT_EQ(file.bytes, kit.bytes(QFileInfo(file.path).fileName())) << qPrintable(file.path);
    EXPECT_EQ(output.warnings, QStringList());
}

TEST(RpgMakerLink, EachEditChangesOneLineAndOpensAgainAsItWasMade) {
    const std::vector<WrittenEdit> edits{
        {"characters.enemy_6.stats.mhp=1234", "Enemies:8", "Enemies/6/params/0", "1234"},
        {"characters.enemy_6.gold=7", "Enemies:8", "Enemies/6/gold", "7"},
        {"characters.enemy_6.drops[1].chance=0.25", "Enemies:8", "Enemies/6/dropItems/0/denominator", "4"},
        {R"(characters.enemy_6.drops[2]={"item": "armor_3", "chance": 0.5})", "Enemies:8", "Enemies/6/dropItems/1",
         R"({"dataId": 3, "denominator": 2, "kind": 3})"},
        {"characters.enemy_6.resists.element_3=-1", "Enemies:8", "Enemies/6/traits/4/value", "2"},
        {"characters.enemy_6.resists.element_4=0.3", "Enemies:8", "Enemies/6/traits/11",
         R"({"code": 11, "dataId": 4, "value": 0.7})"},
        {"characters.enemy_6.modifiers[2].amount=0.5", "Enemies:8", "Enemies/6/traits/8/value", "0.5"},
        {"characters.enemy_6.priorities[5].condition=hp_between(0%, 60%)", "Enemies:8",
         "Enemies/6/actions/4/conditionParam2", "0.6"},
        {"characters.actor_2.levels.level=5", "Actors:4", "Actors/2/initialLevel", "5"},
        {R"(classes.class_1.stat_growth.atk.values["10"]=77)", "Classes:3", "Classes/1/params/2/10", "77"},
        {"classes.class_1.exp_curve.base=45", "Classes:3", "Classes/1/expParams/0", "45"},
        {"items.weapon_4.price=500", "Weapons:6", "Weapons/4/price", "500"},
        {"items.weapon_4.modifiers[1].amount=25", "Weapons:6", "Weapons/4/params/2", "25"},
        {"items.item_1.effects[2].amount=25% * target.mhp.max + 40", "Items:3", "Items/1/effects/0",
         R"({"code": 11, "dataId": 0, "value1": 0.25, "value2": 40})"},
        {"abilities.skill_12.effects[2].chance=0.35", "Skills:14", "Skills/12/effects/0/value1", "0.35"},
        {"abilities.skill_7.costs.mmp=9", "Skills:9", "Skills/7/mpCost", "9"},
        {"abilities.skill_3.damage=max(attacker.atk * 3 - target.def, 1)", "Skills:5", "Skills/3/damage/formula",
         R"js("Math.max(a.atk * 3 - b.def, 1)")js"},
        {"statuses.state_3.duration=1d4 + 1", "States:5", "States/3/minTurns", "2"},
        {"fights.troop_4.sides[2].members[2]=enemy_1", "Troops:6", "Troops/4/members/1/enemyId", "1"},
        {"areas.map_2.name=Bog", "MapInfos:4", "MapInfos/2/name", R"("Bog")"},
        {"areas.map_2.encounters[1].weight=2", "Map002:2", "Map002/encounterList/0/weight", "2"},
        {"characters.enemy_1.name=Крыса \"x\"", "Enemies:3", "Enemies/1/name", R"("Крыса \"x\"")"}};
    KitGame kit;
    kit.open();
    for (const WrittenEdit& edit : edits) {
        SCOPED_TRACE(qPrintable(edit.assignment));
        kit.set({edit.assignment});
        EXPECT_EQ(kit.exported(), edit.line);
        EXPECT_EQ(kit.inFile(edit.place), json(edit.value));
        const Path place = must(parseAssignment(edit.assignment)).first;
        EXPECT_EQ(must(kit.tryToOpen()).game.value(place), kit.game.value(place));
    }
}

TEST(RpgMakerLink, AGrowthRuleIsWrittenAsTheWholeCurve) {
    KitGame kit;
    const Data first = kit.inFile("Classes/2/params/7/1");
    kit.open();
    kit.set({"classes.class_2.stat_growth.luk.by=add"});
    kit.exported();
    EXPECT_EQ(kit.inFile("Classes/2/params/7/99"), first) << "with no amount it stays at its first level's value";
    kit.set({"classes.class_2.stats.luk=10", R"(classes.class_2.stat_growth.luk={"by": "add", "amount": 1.5})"});
    EXPECT_EQ(kit.exported(), "Classes:4");
    EXPECT_EQ(kit.inFile("Classes/2/params/7/4"), json("15"));
    EXPECT_EQ(kit.inFile("Classes/2/params/7/99"), json("157"));
}

TEST(RpgMakerLink, ACopyBecomesTheGamesNextRecord) {
    KitGame kit;
    kit.open();
    const Table& characters = *kit.game.table(tables::characters);
    const RecordId id = idForCopy(characters, RecordId("enemy_2"));
    kit.game = must(addRecord(kit.game, tables::characters, id, characters.find(RecordId("enemy_2"))->fields));
    kit.set({"fights.troop_4.sides[2].members[3]=enemy_7"});
    EXPECT_TRUE(mentions(must(kit.prepare()).warnings.join(u' '), "has no picture yet"));
    EXPECT_EQ(kit.exported(), "Enemies:8 Enemies:9 Enemies:10 Troops:6");
    EXPECT_EQ(kit.inFile("Enemies/7/id"), json("7"));
    for (const QString key : {"params", "actions", "exp"})
        EXPECT_EQ(kit.inFile("Enemies/7/" + key), kit.inFile("Enemies/2/" + key));
}

TEST(RpgMakerLink, AnEditThatTheFilesCannotHoldIsRefusedByName) {
    KitGame kit;
    const Snapshot opened = kit.open();
    const std::vector<std::pair<QString, QString>> edits{
        {"characters.enemy_6.stats.atk=46.5", "characters.enemy_6.stats.atk"},
        {"characters.enemy_6.drops[1].chance=0.3", "characters.enemy_6.drops[1].chance"},
        {"characters.actor_1.stats.atk=50", "change the class's growth"},
        {"abilities.skill_3.cooldown=2", "abilities.skill_3.cooldown"},
        {"abilities.skill_3.damage=attacker.allies * 10", "attacker.allies"},
        {"abilities.skill_3.damage=a.atk * 2", "write attacker for a"},
        {"abilities.skill_9.damage=5", "no effect that uses it"},
        {"abilities.skill_12.effects[2].delay=1", "abilities.skill_12.effects"},
        {"items.weapon_4.modifiers[1].operation=percent", "items.weapon_4.modifiers[1].operation"},
        {"statuses.state_3.duration=2d3", "statuses.state_3.duration"},
        {"statuses.state_3.max_stacks=3", "statuses.state_3.max_stacks"},
        {"characters.enemy_6.priorities[1].condition=owner.tp > 5", "characters.enemy_6.priorities[1].condition"}};
    for (const auto& [assignment, named] : edits) {
        kit.game = with(opened, {assignment});
        EXPECT_TRUE(mentions(refusal(kit.prepare()), named)) << qPrintable(assignment);
    }
    kit.game = must(removeTarget(opened, path("items.item_2")));
    EXPECT_TRUE(mentions(refusal(kit.prepare()), "items.item_2"));
    kit.game = must(addRecord(opened, tables::characters, RecordId("wolf"), json(R"({"based_on": "enemy"})")));
    EXPECT_TRUE(mentions(refusal(kit.prepare()), "rename it to actor_4 or enemy_7"));
}

TEST(RpgMakerLink, HowTheGameIsStudiedIsNotWrittenAndAChangedRuleIsPointedOut) {
    KitGame kit;
    kit.open();
    kit.set(
        {"fights.troop_1.sides[1].members=actor_2", "constants.party_level.value=9", "fights.troop_1.time_limit=9"});
    EXPECT_EQ(must(kit.prepare()).warnings, QStringList());
    kit.set({"formulas.luck_rate.text=1"});
    EXPECT_TRUE(mentions(must(kit.prepare()).warnings.join(u' '), "formulas.luck_rate"));
    EXPECT_EQ(kit.exported(), "");
}

TEST(RpgMakerLink, WhatIsNotSimulatedSurvivesAnEditOfItsRecord) {
    KitGame kit;
    const QString script = R"js("a.addBuff(2, 3); a.atk * 2")js";
    kit.edit("Skills/11/damage/formula", script);
    kit.edit("Skills/11/effects/0", R"({"code": 44, "dataId": 1, "value1": 0, "value2": 0})");
    kit.edit("Skills/11/pluginKey", R"({"a": [1.50]})");
    kit.open();
    const Data before = kit.inFile("Skills/11");
    kit.set({"abilities.skill_11.variance=3"});
    EXPECT_EQ(kit.exported(), "Skills:13");
    EXPECT_EQ(kit.inFile("Skills/11"), before.with("damage", before[u"damage"].with("variance", 3)));
}

TEST(RpgMakerLink, RefreshTakesInWhatTheEditorChangedAndKeepsOurOwnEdits) {
    KitGame kit;
    kit.open();
    kit.set({"characters.enemy_6.stats.atk=50", "fights.troop_1.sides[1].members=actor_2"});
    kit.edit("Enemies/6/params/0", "999");
    kit.edit("Troops/1/members/0/enemyId", "3");
    kit.edit("Enemies/7", toJson(kit.inFile("Enemies/1").with("id", 7).with("name", "Newt"), JsonLayout::Compact));
    EXPECT_EQ(kit.refresh().added, 1);
    EXPECT_EQ(texts("characters.enemy_6.stats.mhp; characters.enemy_6.stats.atk; characters.enemy_7.name; "
                    "fights.troop_1.sides[2].members[1]; fights.troop_1.sides[1].members[1]",
                    kit.game),
              "999 50 Newt enemy_3 actor_2");
    EXPECT_EQ(kit.exported(), "Enemies:8");
}

TEST(RpgMakerLink, AValueChangedOnBothSidesIsAConflict) {
    KitGame kit;
    kit.open();
    kit.set({"characters.enemy_6.stats.atk=50"});
    kit.edit("Enemies/6/params/2", "60");
    EXPECT_FALSE(writeExport(must(kit.prepare()), kit.location));
    EXPECT_EQ(kit.refresh().conflicts.at(0).path, path("characters.enemy_6.stats.atk"));
    kit.refresh(LinkSide::Project);
    kit.exported();
    EXPECT_EQ(kit.inFile("Enemies/6/params/2"), json("50"));
}

TEST(RpgMakerLink, TwoNewRecordsWithOneNumberAreNeverBlended) {
    KitGame kit;
    kit.open();
    const Data golem = kit.game.record(tables::characters, RecordId("enemy_6"))->fields;
    kit.game = must(addRecord(kit.game, tables::characters, RecordId("enemy_7"), golem));
    const Data leech = kit.inFile("Enemies/2").with("id", 7);
    kit.edit("Enemies/7", toJson(leech, JsonLayout::Compact));
    EXPECT_TRUE(mentions(refusal(kit.prepare()), "characters.enemy_7"));
    EXPECT_THROW(kit.refresh(LinkSide::Project), std::runtime_error);
    kit.game = must(rename(kit.game, path("characters.enemy_7"), "enemy_8"));
    kit.refresh();
    kit.exported();
    EXPECT_EQ(kit.inFile("Enemies/7"), leech);
    EXPECT_EQ(kit.inFile("Enemies/8/params"), kit.inFile("Enemies/6/params"));
}

TEST(RpgMakerLink, AnExportKeepsWhatTheEditorChangedMeanwhile) {
    KitGame kit;
    kit.open();
    kit.set({"characters.enemy_6.stats.atk=50"});
    kit.edit("Enemies/6/gold", "1");
    kit.edit("Map001/width", "18");
    EXPECT_EQ(kit.exported(), "Enemies:8");
    EXPECT_EQ(kit.inFile("Enemies/6/gold"), json("1"));
    kit.refresh();
    EXPECT_EQ(texts("characters.enemy_6.gold; characters.enemy_6.stats.atk", kit.game), "1 50");
}

} // namespace
} // namespace steelyard::test
