#include "tests/support/projects.h"

#include "model/base/number_text.h"
#include "model/formula/builtins.h"

namespace steelyard::test {
namespace {

TEST(Formula, FollowsTheUsualPrecedence) {
    EXPECT_EQ(text("1 + 2 * 3 - 4 / 8"), "6.5");
    EXPECT_EQ(text("2 ^ 3 ^ 2"), "512");
    EXPECT_EQ(text("-2^2"), "-4");
    EXPECT_EQ(text("2^-1"), "0.5");
    EXPECT_EQ(text("10 - 4 - 3"), "3");
    EXPECT_EQ(text("not 1 > 2 and 2 >= 2 or false"), "true");
}

TEST(Formula, PercentIsTheDecimalNotADivision) {
    EXPECT_EQ(number("1.1%"), 0.011);
    EXPECT_NE(number("1.1 / 100"), 0.011);
}

TEST(Formula, EvaluatesInTheOrderWritten) {
    EXPECT_EQ(text("0.1 + 0.2 + 0.3"), "0.6000000000000001");
    EXPECT_EQ(text("0.1 + (0.2 + 0.3)"), "0.6");
}

TEST(Formula, RoundsHalvesAwayFromZeroAndTakesTheDivisorsSign) {
    EXPECT_EQ(text("round(2.5)"), "3");
    EXPECT_EQ(text("round(-2.5)"), "-3");
    EXPECT_EQ(text("round(746.666, 2)"), "746.67");
    EXPECT_EQ(text("round(1250, -2)"), "1300");
    EXPECT_EQ(text("trunc(-2.7) + floor(-2.7) * 10 + ceil(2.1) * 100"), "268");
    EXPECT_EQ(text("mod(-7, 3)"), "2");
    EXPECT_EQ(text("mod(7, -3)"), "-2");
    EXPECT_EQ(text("clamp(12, 0, 10) + abs(-1) + sqrt(16) + log(exp(2))"), "17");
}

TEST(Formula, StepsRunInOrderAndTheLastIsTheValue) {
    EXPECT_EQ(text("a = 2  # two\r\n\nb = a * 3\nb + a"), "8");
    EXPECT_EQ(text("total = 1 +\n 2"), "3");
    EXPECT_EQ(text("max(1,\n 2)"), "2");
    EXPECT_TRUE(mentions(text("1\n2"), "needs a name"));
    EXPECT_TRUE(mentions(text("unused = 1 / 0\n2"), "division by zero"));
}

TEST(Formula, AcceptsSpreadsheetHabits) {
    EXPECT_EQ(text("=IF(1 <> 2, MAX(3, 4), 0) × 2"), "8");
    EXPECT_EQ(text("TRUE + 1"), "2");
    EXPECT_TRUE(mentions(text("if(1 = 1, 2, 3)"), "=="));
    EXPECT_TRUE(mentions(text("1,5"), "point"));
    EXPECT_TRUE(mentions(text("1 < 2 < 3"), "chain"));
    EXPECT_TRUE(mentions(text("d20"), "1d20"));
}

TEST(Formula, SkipsWhatItDoesNotNeed) {
    EXPECT_EQ(text("if(true, 1, 1 / 0)"), "1");
    EXPECT_EQ(text("if(false, 1, false, 2, 3)"), "3");
    EXPECT_EQ(text("false and 1 / 0 > 0"), "false");
    EXPECT_EQ(text("true or 1 / 0 > 0"), "true");
    EXPECT_EQ(text("mean(if(1d6 > 0, 1, 1 / 0))"), "1");
    EXPECT_TRUE(mentions(text("mean(if(1d6 > 1, 1, 1 / 0))"), "division by zero"));
}

TEST(Formula, AnErrorNamesItsLineAndColumn) {
    EXPECT_EQ(text("a = 1\nb = a / (a - 1)"), "error: line 2, column 7: division by zero");
    EXPECT_EQ(text("1 + nope"), "error: column 5: unknown name \"nope\"");
    for (const char* faulty :
         {"sqrt(-1)", "log(0)", "10 ^ 400", "(-8) ^ 0.5", "1e999", "\"a\" + 1", "(1", "1 +", "", "1d0", "max()"})
        EXPECT_TRUE(text(faulty).startsWith("error: ")) << faulty;
}

TEST(Formula, RefusesWhatIsTooLargeInsteadOfCrashing) {
    EXPECT_TRUE(mentions(text(QString(5000, u'(') + u'1' + QString(5000, u')')), "nests"));
    EXPECT_TRUE(mentions(text(QString("1+").repeated(20'000) + u'1'), "nests"));
    EXPECT_TRUE(mentions(text("100000d6"), "cannot roll"));
    EXPECT_TRUE(mentions(text("mean(5000d5000)"), "too many outcomes"));
}

TEST(Dice, MeansAndOddsAreExact) {
    EXPECT_EQ(text("mean(2d6)"), "7");
    EXPECT_EQ(text("odds(1d20 >= 15)"), "0.3");
    EXPECT_EQ(number("odds(2d6 == 7)"), 6.0 / 36);
    EXPECT_EQ(text("mean(max(1d20, 1d20))"), "13.825");
    EXPECT_EQ(text("mean(dice(1d4, 6))"), "8.75");
    EXPECT_EQ(text("odds(chance(0.5) and chance(20%))"), "0.1");
    EXPECT_EQ(text("mean(100d100)"), "5050");
}

TEST(Dice, EqualStatesMergeSoLongSumsStayExact) {
    EXPECT_EQ(text("mean(" + QString("1d6 + ").repeated(39) + "1d6)"), "140");
}

TEST(Dice, UniformHasAMeanOnlyWhereThatIsExact) {
    EXPECT_EQ(text("mean(uniform(2, 4) * 1d3 + 1)"), "7");
    EXPECT_TRUE(mentions(text("mean(uniform(0, 1) ^ 2)"), "no exact odds"));
    EXPECT_TRUE(mentions(text("odds(uniform(0, 1) < 0.3)"), "no exact odds"));
}

TEST(Dice, AStepOrArgumentRollsOnceAndAFieldAtEachMention) {
    const Snapshot game = project(R"json({"items": {"sword": {"damage": "1d8"}},
        "formulas": {"gap": {"parameters": ["x"], "text": "x - x"}, "step": {"text": "r = 1d8\nr - r"}}})json");
    EXPECT_EQ(text("odds(gap(1d8) == 0)", game), "1");
    EXPECT_EQ(text("odds(step == 0)", game), "1");
    EXPECT_EQ(text("odds(items.sword.damage - items.sword.damage == 0)", game), "0.125");
    EXPECT_EQ(text("r = 1d6\nmean(r + 1d6) - r"), "3.5");
}

TEST(Dice, ARollCanPickARecord) {
    const Snapshot game = project(R"({"items": {"a": {"price": 10}, "b": {"price": 30}}})");
    EXPECT_EQ(text("mean(if(chance(25%), items.a, items.b).price)", game), "25");
    EXPECT_EQ(text("odds(if(chance(25%), \"x\", \"y\") == \"y\")", game), "0.75");
}

TEST(Dice, TheSeedDecidesTheRoll) {
    const auto roll = [](std::uint64_t seed) {
        return must(Evaluator(std::make_shared<SimulationCache>(), {Seed{seed}}).evaluate({}, {"1d1000000"}))
            .value.number();
    };
    EXPECT_EQ(roll(7), roll(7));
    EXPECT_NE(roll(7), roll(8));
}

Snapshot levelTable() {
    return project(
        R"({"@tables": {"levels": {"fields": [{"id": "level", "type": "integer"}, {"id": "xp", "type": "number"}]}},
        "levels": {"c": {"level": 10, "xp": 1000}, "a": {"level": 1, "xp": 100}, "b": {"level": 5, "xp": 300}}})");
}

TEST(Aggregates, GoThroughTablesWithAFilter) {
    const Snapshot game = levelTable();
    EXPECT_EQ(text("sum(r.xp for r in levels)", game), "1400");
    EXPECT_EQ(text("count(r for r in levels if r.xp > 100)", game), "2");
    EXPECT_EQ(text("count(levels)", game), "3");
    EXPECT_EQ(text("average(r.xp for r in levels if r.level < 10)", game), "200");
    EXPECT_EQ(text("min(r.xp for r in levels) + max(r.level for r in levels)", game), "110");
    EXPECT_EQ(text("large(r.xp for r in levels, 2)", game), "300");
    EXPECT_EQ(text("any(r.xp > 500 for r in levels) and not all(r.xp > 500 for r in levels)", game), "true");
    EXPECT_EQ(text("count(1 for a in levels for b in levels if a.xp < b.xp)", game), "3");
    EXPECT_EQ(text("sum(r.xp for r in levels if false)", game), "0");
    EXPECT_TRUE(mentions(text("max(r.xp for r in levels if false)", game), "too few"));
    EXPECT_EQ(text("mean(sum(r.xp for r in levels if chance(0.5)))", game), "700");
}

TEST(LookUps, MatchStepAndInterpolate) {
    const Snapshot game = levelTable();
    EXPECT_EQ(text(R"(lookup(levels, "level", 5, "xp"))", game), "300");
    EXPECT_EQ(text(R"(default(lookup(levels, "level", 6, "xp"), -1))", game), "-1");
    EXPECT_EQ(text(R"(lookup_step(levels, "level", 9, "xp"))", game), "300");
    EXPECT_EQ(text(R"(is_empty(lookup_step(levels, "level", 0, "xp")))", game), "true");
    EXPECT_EQ(text(R"(interpolate(levels, "level", 3, "xp"))", game), "200");
    EXPECT_EQ(text(R"(interpolate(levels, "level", 99, "xp"))", game), "1000");
    EXPECT_EQ(text(R"(mean(lookup_step(levels, "level", 1d10, "xp")))", game),
              numberText((4 * 100 + 5 * 300 + 1000) / 10.0));
}

TEST(Formula, TheReferenceListsEveryBuiltIn) {
    const QString reference = QString::fromUtf8(bytesOf(sourcePath("docs/reference/functions.md")));
    for (const Builtin& builtin : builtins())
        EXPECT_TRUE(reference.contains(u'`' + builtin.name + u'(')) << builtin.name.toStdString();
}

} // namespace
} // namespace steelyard::test
