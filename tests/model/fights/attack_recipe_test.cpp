#include "tests/model/fights/arena.h"

#include "model/fights/study/recipe_choices.h"
#include "model/formats/csv.h"
#include "model/import/grid_edits.h"
#include "model/import/matrix_cells.h"

namespace steelyard::test {
namespace {

/// As after an import: columns and stats, but no rule and no effects.
Snapshot imported() {
    return arena(
        R"({"@tables": {"abilities": {"fields": [{"id": "power", "type": "integer"}, {"id": "accuracy", "type": "integer"}, {"id": "category", "type": "text"}]}},
        "stats": {"atk": {"base": 30}, "def": {"base": 20}, "sp_atk": {"base": 50}, "sp_def": {"base": 10}},
        "abilities": {"ram": {"power": 8, "accuracy": 75, "category": "Physical"}, "beam": {"power": 2, "category": "Special"}, "stare": {"category": "Status"}}})",
        {"characters.a.priorities=", "characters.a.abilities=ram", limitOf(1)});
}

Snapshot attacking(const AttackRecipe& recipe) {
    const Snapshot game = must(withAttackRule(imported(), RecordId("r"), recipe));
    return must(attackingBy(game, RecordId("r"), abilitiesWithoutRule(game, recipe)));
}

TEST(AttackRecipes, AreGuessedFromTheNamesOfStatsAndColumns) {
    const AttackRecipe recipe = guessedRecipe(imported());
    EXPECT_EQ(damageSentence(imported(), recipe), "ability's power × user's atk ÷ target's def × 1");
    const Snapshot game = attacking(recipe);
    EXPECT_DOUBLE_EQ(exactly(game, "damage_dealt"), 0.75 * 8 * 30 / 20);
    EXPECT_EQ(exactly(with(game, {"characters.a.abilities=beam"}), "damage_dealt"), 2 * 50 / 10);
    EXPECT_TRUE(game.value(path("abilities.stare.effects")).isEmpty());
    EXPECT_EQ(problems(game), "");
}

TEST(AttackRecipes, EachShapeAndPartDoesWhatItsSentenceSays) {
    using enum RulePart;
    const auto damage = [](DamageShape shape, const std::map<RulePart, QString>& parts,
                           DamageRounding rounding = DamageRounding::Nearest) {
        AttackRecipe recipe = guessedRecipe(imported());
        recipe.shape = shape;
        recipe.rounding = rounding;
        recipe.parts.erase(Accuracy);
        for (const auto& [part, text] : parts)
            recipe.parts[part] = text;
        const QString formula = must(formulaOf(recipe));
        EXPECT_EQ(must(formulaOf(recipeOf(formula).value())), formula);
        return exactly(attacking(recipe), "damage_dealt");
    };
    EXPECT_EQ(damage(DamageShape::Difference, {}), 30 * 4 - 20 * 2);
    EXPECT_EQ(damage(DamageShape::Difference, {{DefenceTimes, "9"}, {Least, "max(2, 3)"}}), 3);
    EXPECT_EQ(damage(DamageShape::Sum, {{SpecialAttack, "max(attacker.atk, 1)"}}), 8 + 30 - 20);
    EXPECT_EQ(damage(DamageShape::Diminishing, {{HalvingDefence, "20"}, {Factor, "0.5"}}), 60);
    EXPECT_EQ(damage(DamageShape::ByLevel, {{Level, "50"}}), 7);
    EXPECT_DOUBLE_EQ(
        damage(DamageShape::Ratio, {{Accuracy, "90%"}, {Evasion, "0.4"}, {CritChance, "25%"}, {CritTimes, "3"}}),
        0.5 * 12 * 1.5);
    EXPECT_NEAR(damage(DamageShape::Ratio, {{SpreadLow, "80"}, {SpreadHigh, "100"}}, DamageRounding::None), 12 * 0.9,
                1e-9);
    EXPECT_EQ(damage(DamageShape::Ratio, {{Scale, "0.99"}}, DamageRounding::EachStep), 11);
}

TEST(AttackRecipes, RefuseFaultyPartsAndLeaveOtherFormulasAlone) {
    AttackRecipe recipe = guessedRecipe(imported());
    EXPECT_FALSE(recipeOf(must(formulaOf(recipe)) + " + 1"));
    EXPECT_FALSE(recipeOf("damage = 1d6"));
    recipe.parts[RulePart::SpreadLow] = "0.85";
    EXPECT_TRUE(mentions(refusal(formulaOf(recipe)), "a whole percentage"));
    recipe.parts[RulePart::Attack] = "1 +";
    EXPECT_TRUE(mentions(refusal(formulaOf(recipe)), "Attack: "));
}

QString pasted(const QString& cells, CellPlace corner = {}) {
    const Result<Snapshot> game = pasteMatrix(arena(), parseClipboard(cells), corner);
    return game ? toCsv(matrixCells(*game)).simplified() : game.error().text();
}

TEST(TypeMatrix, IsPastedAsPeopleCopyIt) {
    const QString whole = ",cut,fire,Ice cut,1,0.5,2 fire,0,1,1 Ice,1,1,1";
    EXPECT_EQ(pasted("\tCUT\tFire\tIce\nCut\t1\t½\t2×\nfire\t0\t\t1\n"), whole);
    EXPECT_EQ(pasted("Type chart\n\n\tAttack \\ Defence\tIce\tfire\tcut\r\n\tfire\t\t\tx0\r\n\tcut\t200%\t0,5\r\n\r\n"),
              whole);
    EXPECT_EQ(pasted("attacker\tdefender\ttimes\ncut\tfire\t1/2\ncut\tIce\t2\nfire\tcut\t0"), whole);
    EXPECT_EQ(pasted("cut\tfire\tIce\tAttacking\n1\t0.5\t2\tcut\n0\t1\t1\tfire"), whole);
    EXPECT_EQ(pasted("#\t\tcut\tfire\tIce\tSum\tNotes\n1\tcut\t1\t0.5\t2\t3."
                     "5\tchecked\n2\tfire\t0\t1\t1\t2\n\tTotal\t1\t1.5\t3"),
              whole);
    EXPECT_EQ(pasted("3\n4", {0, 1}), ",cut,fire cut,1,3 fire,1,4");
    EXPECT_EQ(pasted("\tcut\tfire\ncut\t1\t2\nfire\t3\t-1"), "C3: \"-1\" is not a multiplier, such as 2 or 0.5");
    EXPECT_TRUE(mentions(pasted(",cut,fire\ncut,1,2\nfire,2,1"), "no cell holds a multiplier"));
    EXPECT_TRUE(mentions(pasted("1\t2\t3"), "past the last type"));
}

} // namespace
} // namespace steelyard::test
