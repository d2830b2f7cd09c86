#include "tests/support/projects.h"

#include "model/project/value_text.h"

namespace steelyard::test {
namespace {

Snapshot swords() {
    return project(R"({"@tables": {"items": {"fields": [{"id": "dmg", "type": "number", "min": 0},
            {"id": "big", "type": "integer"}, {"id": "dps", "type": "computed", "formula": "dmg * 2"}]}},
        "items": {"parent": {"dmg": 5, "price": 3, "draft": true}, "child": {"based_on": "parent", "dmg": 9}}})");
}

TEST(Path, PrintsAndReadsAnyId) {
    for (const char* spelling : {"items.меч.price", R"(items["005"].price)", R"(items["great-axe"]["max hp"])",
                                 "fights.duel.sides[2].members[1]", R"(items["a\"b=c"].price)"})
        EXPECT_EQ(path(spelling).text(), spelling);
    EXPECT_EQ(must(parseAssignment(R"(items["a=b"].notes==x)")).second, "=x");
    EXPECT_TRUE(mentions(refusal(parsePath("items.great-axe.price")), "column 12"));
}

TEST(Inheritance, SuppliesOnlyWhatTheRecordLeavesEmpty) {
    const Snapshot game = swords();
    EXPECT_EQ(text("items.child.price", game), "3");
    EXPECT_EQ(text("items.child.dps", game), "18");
    EXPECT_EQ(text("items.child.dps", with(game, {"items.child.dmg="})), "10");
    EXPECT_EQ(text("items.child.draft", game), "false");
}

TEST(Inheritance, MergesMapsKeyByKey) {
    const Snapshot game = with(project(R"({"characters": {"elite": {"based_on": "brigand"}}})", sample("starter")),
                               {"characters.elite.stats.health=99", "characters.brigand.stats.armor=20"});
    EXPECT_EQ(text("characters.elite.stats.health + characters.elite.stats.armor", game), "119");
}

TEST(Inheritance, ACircleIsAProblemAndNoHang) {
    const Snapshot game = with(swords(), {"items.parent.based_on=child"});
    EXPECT_TRUE(mentions(problems(game), "items.parent.based_on: these records are based on one another in a circle"));
    EXPECT_TRUE(mentions(text("items.child.big", game), "circle"));
}

TEST(Values, EmptyIsNotZero) {
    EXPECT_TRUE(mentions(text("items.child.big + 1", swords()), "items.child.big is empty"));
    EXPECT_TRUE(mentions(text("items.child.big == 0", swords()), "is empty"));
    EXPECT_EQ(text("default(items.child.big, 7)", swords()), "7");
}

TEST(Values, ALargeIntegerIsKeptButNotRoundedIntoAFormula) {
    const Snapshot game = with(swords(), {"items.child.big=9007199254740993"});
    EXPECT_EQ(valueText(game.value(path("items.child.big"))), "9007199254740993");
    EXPECT_TRUE(mentions(text("items.child.big", game), "items.child.big: 9007199254740993 is too large"));
}

TEST(Values, ABadOneIsKeptNamedAndSpoilsOnlyItsReaders) {
    const Snapshot game = with(swords(), {"items.child.dmg=lots"});
    EXPECT_EQ(game.value(path("items.child.dmg")), Data("lots"));
    EXPECT_EQ(problems(game), "items.child.dmg: \"lots\" is not a number");
    EXPECT_TRUE(mentions(text("items.child.dps", game), "items.child.dmg"));
    EXPECT_EQ(text("items.parent.dps + items.child.price", game), "13");
    EXPECT_TRUE(mentions(problems(with(swords(), {"items.child.dmg=-1"})), "below the lowest"));
    EXPECT_TRUE(mentions(problems(with(swords(), {"items.child.big=1.5"})), "not a whole number"));
}

TEST(Values, AreReadByTheFieldsType) {
    EXPECT_EQ(parseValue({.type = FieldType::Text}, "005"), Data("005"));
    EXPECT_EQ(parseValue({.type = FieldType::Number}, "15%"), Data(0.15));
    EXPECT_EQ(parseValue({.type = FieldType::Number}, "1"), Data(1));
    EXPECT_EQ(parseValue({.type = FieldType::Number}, "0,05", DecimalMark::PointOrComma), Data(0.05));
    EXPECT_EQ(parseValue({.type = FieldType::Number}, "nan"), Data("nan"));
    EXPECT_EQ(parseValue({.type = FieldType::Formula}, "7"), Data(7));
    EXPECT_EQ(parseValue({.type = FieldType::List, .parts = {{}}}, "1, 2.5"), json("[1, 2.5]"));
}

TEST(Values, AConstantHasItsOwnTypeAndRange) {
    const Snapshot game =
        project(R"({"constants": {"n": {"value": 1, "max": 5}, "t": {"type": "text", "value": "a"}}})");
    EXPECT_EQ(with(game, {"constants.t.value=007"}).value(path("constants.t.value")), Data("007"));
    EXPECT_TRUE(mentions(problems(with(game, {"constants.n.value=6"})), "above the highest"));
    EXPECT_EQ(text("n + constants.n + constants.n.value", game), "3");
}

TEST(Names, ResolveFromTheNearestToTheBuiltIn) {
    const Snapshot game = project(R"({"constants": {"dmg": {"value": 100}, "min": {"value": 4}},
        "formulas": {"abs": {"parameters": ["dmg"], "text": "dmg + 1"}}})",
                                  swords());
    EXPECT_EQ(text("items.child.dps", game), "18");
    EXPECT_EQ(text("dmg", game), "100");
    EXPECT_EQ(text("dmg = 1\ndmg", game), "1");
    EXPECT_EQ(text("abs(-5)", game), "-4");
    EXPECT_EQ(text("min(min, 9)", game), "4");
}

TEST(Validation, FindsCyclesUnknownNamesAndBrokenReferences) {
    const Snapshot game = sample("starter");
    EXPECT_TRUE(mentions(problems(with(game, {"formulas.attack.text=attacker.armour"})),
                         "column 10: attacker has no \"armour\""));
    EXPECT_TRUE(mentions(problems(with(game, {"containers.brigand_maul.item=mall"})), "there is no \"mall\" in items"));
    EXPECT_TRUE(mentions(problems(with(game, {"items.maul.damage=items.maul.damage"})), "cycle"));
    EXPECT_TRUE(mentions(problems(project(R"json({"formulas": {"f": {"parameters": ["x"], "text": "g(x)"},
        "g": {"parameters": ["x"], "text": "f(x)"}}})json")),
                         "cycle: formulas.f → formulas.g → formulas.f"));
}

TEST(Validation, KeepsChanceAndResultsWhereTheyBelong) {
    const Snapshot game = sample("starter");
    EXPECT_TRUE(mentions(problems(with(game, {"characters.hero.stats.armor=1d6"})), "mean()"));
    EXPECT_TRUE(mentions(problems(with(game, {"characters.hero.stats.armor=items.maul.damage"})), "mean()"));
    EXPECT_EQ(problems(with(game, {"characters.hero.stats.armor=mean(items.maul.damage)"})), "");
    EXPECT_TRUE(mentions(problems(with(game, {"items.maul.damage=fights.duel.win_rate"})), "only charts"));
    EXPECT_TRUE(
        mentions(text("items.maul.damage", with(game, {"items.maul.damage=fights.duel.win_rate"})), "only charts"));
}

TEST(Editing, ChangingAFieldsTypeConvertsWhatItCanAndKeepsTheRest) {
    const Snapshot texts = project(R"({"@tables": {"items": {"fields": [{"id": "w", "type": "text"}]}},
        "items": {"a": {"w": "1.5"}, "b": {"w": "heavy"}}})");
    const Snapshot numbers = must(changeField(texts, TableId("items"), {FieldId("w"), FieldType::Number}));
    EXPECT_EQ(numbers.value(path("items.a.w")), Data(1.5));
    EXPECT_EQ(numbers.value(path("items.b.w")), Data("heavy"));
}

TEST(Editing, RefusesIdsThatAreTakenOrUnsafe) {
    const Snapshot game = swords();
    EXPECT_TRUE(mentions(refusal(addRecord(game, TableId("items"), RecordId("child"))), "already"));
    EXPECT_TRUE(mentions(refusal(addField(game, TableId("items"), {FieldId("id")})), "already"));
    EXPECT_TRUE(mentions(refusal(addTable(game, TableId("Items"), {})), "already"));
    for (const char* id : {"../x", "con", "a b", ""})
        EXPECT_TRUE(mentions(refusal(addTable(game, TableId(id), {})), "cannot be")) << id;
    EXPECT_TRUE(mentions(refusal(removeField(game, TableId("items"), FieldId("price"))), "built in"));
}

} // namespace
} // namespace steelyard::test
