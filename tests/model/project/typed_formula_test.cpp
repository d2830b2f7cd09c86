#include "model/project/cell_formula.h"
#include "model/project/name_advice.h"
#include "model/project/rename.h"
#include "model/project/typed_formula.h"
#include "tests/support/projects.h"

namespace steelyard::test {
namespace {

Snapshot smallParty() {
    return project(R"({
        "@tables": {"characters": {"fields": [{"id": "type", "type": "text"}, {"id": "gold", "type": "number", "label": "Gold drop"},
                                              {"id": "bulk", "type": "computed", "formula": "0"}]}},
        "stats": {"health": {"name": "Health", "kind": "vital"}, "attack": {"name": "Attack", "base": 1}, "sa": {"name": "Sp. Atk", "base": 0}},
        "tracks": {"rank": {"curve": 10}},
        "classes": {"brute": {"stats": {"attack": 7}}},
        "characters": {"ann": {"name": "Ann", "type": "Fire", "gold": 5, "stats": {"health": 30, "attack": 4, "sa": 9}, "levels": {"rank": 6}},
                       "bob": {"name": "Bob", "type": "Ice", "class": "brute", "stats": {"health": 50}}},
        "constants": {"rate": {"name": "Growth rate", "value": 2}},
        "formulas": {"rule": {"text": "1"}}})");
}

QString typedValueOf(const QString& typed, const Snapshot& game = {}) {
    const Result<QString> formula = typedFormula(game, {}, typed);
    return formula ? text(*formula, game) : "error: " + formula.error().text();
}

Snapshot withBulk(const QString& typed) {
    return must(setColumnFormula(smallParty(), {tables::characters, {}, FieldId("bulk")}, typed));
}

// The expected values are Excel's, by its documented rules.
TEST(TypedFormula, AfterAnEqualsSignItIsReadAsExcelReadsIt) {
    for (const auto& [typed, value] : std::vector<std::pair<QString, QString>>{{"=FLOOR(17/5, 1)", "3"},
                                                                               {"=FLOOR(17, 5)", "15"},
                                                                               {"=CEILING(2.1, 0.5)", "2.5"},
                                                                               {"=LOG(1000)", "3"},
                                                                               {"=LOG(8, 2)", "3"},
                                                                               {"=-2^2", "4"},
                                                                               {"=2^3^2", "64"},
                                                                               {"=ROUND(2.5, 0)", "3"},
                                                                               {"=ROUND(1250, -2)", "1300"},
                                                                               {"=INT(-1.5)", "-2"},
                                                                               {"=MOD(-1, 3)", "2"},
                                                                               {"=50%*8", "4"},
                                                                               {R"(="a"&1+1)", "a2"},
                                                                               {R"(="Fire"="FIRE")", "true"},
                                                                               {"=IF(1>2, 5)", "false"},
                                                                               {"=IFERROR(1/0, 7)", "7"},
                                                                               {"=ЕСЛИ(1,5>1; 2; 3)", "2"},
                                                                               {"=mean(2d6)", "7"},
                                                                               {" = 1 + 2", "3"}})
        EXPECT_EQ(typedValueOf(typed), value) << typed.toStdString();
}

TEST(TypedFormula, StoredFormulasAndThoseWithNoSignKeepTheirMeaning) {
    EXPECT_EQ(typedValueOf("floor(17 / 5, 1)"), "3.4");
    EXPECT_EQ(typedValueOf("-2^2"), "-4");
    EXPECT_EQ(text("old", project(R"({"formulas": {"old": {"text": "=floor(17 / 5, 1) * 1"}}})")), "3.4");
    const Snapshot typed = with(smallParty(), {"formulas.rule.text==FLOOR(rate*8.7, 5)"});
    EXPECT_EQ(typed.value(path("formulas.rule.text")), Data("floor_to(rate * 8.7, 5)"));
}

TEST(TypedFormula, WhatExcelCannotReadIsOursOnlyWhereBothMeanTheSame) {
    EXPECT_EQ(typedValueOf("=sum(c.health for c in characters)", smallParty()), "80");
    EXPECT_TRUE(mentions(typedValueOf("=sum(log(c.health) for c in characters)", smallParty()), "leave out the ="));
    EXPECT_TRUE(mentions(typedValueOf("=SUM(A1:A9)"), "Table[Column]"));
}

TEST(TypedFormula, ATablesColumnIsARange) {
    const Snapshot game = smallParty();
    EXPECT_EQ(typedValueOf(R"(=SUMIF(Characters[Type], "ice", Characters[Health]))", game), "50");
    EXPECT_EQ(typedValueOf("=SUMPRODUCT(Characters[Health], Characters[Attack])", game), "470");
    EXPECT_EQ(typedValueOf(R"(=XLOOKUP("ann", Characters[Name], Characters[Sp. Atk]))", game), "9");
    EXPECT_EQ(typedValueOf("=AVERAGE(Characters[Gold drop])", game), "5");
    EXPECT_TRUE(mentions(typedValueOf("=SUM(Characters[[Health]:[Attack]])", game), "one column at a time"));
}

TEST(TypedFormula, ANameThatIsOnScreenWorks) {
    EXPECT_EQ(texts("characters.*.bulk", withBulk("Health + Attack")), "34 57");
    EXPECT_EQ(texts("characters.*.bulk", withBulk("sp. atk * Growth rate + LEVEL")), "24 1");
    EXPECT_EQ(texts("characters.*.bulk", withBulk("=[Gold drop] + 1")), "6 1");
    EXPECT_EQ(must(withBulk("Health + Sp. Atk").cell(path("characters.ann.bulk"))).def.formula, "health + sa");
    EXPECT_EQ(typedValueOf("Characters.Ann.Health", smallParty()), "30");
    const Snapshot game = with(
        smallParty(), {"characters.ann.stats.attack=Health / 2", "formulas.rule.text=Attacker.TYPE == defender.Type"});
    EXPECT_EQ(game.value(path("characters.ann.stats.attack")), Data("owner.health / 2"));
    EXPECT_EQ(game.value(path("formulas.rule.text")), Data("attacker.type == defender.type"));
    EXPECT_EQ(texts("characters.ann.attack; characters.ann.sheet.attack", game), "15 15");
}

TEST(TypedFormula, AStatsBareNameFollowsItsRenaming) {
    for (const QString id : {"vigour", "hit points"})
        EXPECT_EQ(texts("characters.*.bulk", must(rename(withBulk("Health + 1"), path("stats.health"), id))), "31 51");
}

TEST(TypedFormula, AnUnknownOrAmbiguousNameSuggestsWhatWasMeant) {
    EXPECT_TRUE(mentions(problems(withBulk("helth + 1")), "did you mean health?"));
    EXPECT_TRUE(mentions(problems(withBulk("flor(health)")), "did you mean floor?"));
    EXPECT_TRUE(mentions(problems(withBulk("SUMIF(1, 2)")), "start the formula with ="));
    EXPECT_TRUE(mentions(problems(withBulk("=D2 * 2")), "no addresses"));
    EXPECT_TRUE(
        mentions(problems(with(smallParty(), {"formulas.rule.text=Attack * 2"})), "did you mean attacker.attack?"));
    EXPECT_TRUE(mentions(problems(with(smallParty(), {"formulas.rule.text=attacker.atack"})), "did you mean attack?"));
    const Snapshot twins = project(R"({"constants": {"Cap": {"value": 1}, "cap": {"value": 2}}})");
    EXPECT_EQ(must(typedFormula(twins, {}, "CAP")), "CAP");
    EXPECT_TRUE(mentions(formulaErrors(twins, {}, "CAP").at(0).cause, "Cap / cap"));
}

TEST(TypedFormula, AnyNumbersCellTakesAFormulaAndTextStaysText) {
    const Snapshot game =
        with(smallParty(), {"characters.ann.gold==Health*2", "characters.ann.type==1+1", "characters.ann.name==Ann"});
    EXPECT_EQ(game.value(path("characters.ann.gold")), cellFormula("health * 2"));
    EXPECT_EQ(texts("characters.ann.gold; characters.ann.type; characters.ann.name", game), "60 =1+1 =Ann");
    EXPECT_EQ(number("characters.ann.gold", with(game, {"characters.ann.gold=Health + 1"})), 31);
    EXPECT_EQ(with(game, {"characters.ann.gold=7"}).value(path("characters.ann.gold")), Data(7));
    EXPECT_TRUE(mentions(problems(with(game, {"characters.ann.gold==gold+1"})), "characters.ann.gold"));
}

TEST(TypedFormula, OneCellOfAComputedColumnCanDiffer) {
    const Snapshot opened = withCellsOpened(withBulk("Health * 2"), path("characters.bob.bulk"));
    EXPECT_EQ(texts("characters.*.bulk", with(opened, {"characters.bob.bulk=Health * 3"})), "60 150");
    EXPECT_EQ(texts("characters.*.bulk", with(opened, {"characters.bob.bulk=1"})), "60 1");
}

} // namespace
} // namespace steelyard::test
