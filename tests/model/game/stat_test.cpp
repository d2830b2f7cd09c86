#include "tests/support/projects.h"

#include "model/inspection/trial.h"

namespace steelyard::test {
namespace {

Snapshot statGame(const QString& modifiers) {
    return project(
        R"({"stats": {"vitality": {"base": 3}, "health": {"kind": "vital", "base": "owner.vitality * 20"}, "luck": {}},
        "tags": {"undead": {}}, "slots": {"finger": {}},
        "classes": {"knight": {"stats": {"vitality": 5}}},
        "items": {"ring": {"name": "Ring", "modifiers": [)" +
        modifiers + R"(]}},
        "statuses": {"blessed": {"modifiers": [{"stat": "vitality", "amount": 1}]}},
        "containers": {"ring": {"item": "ring"}},
        "characters": {"plain": {}, "a": {"class": "knight", "tags": ["undead"], "equipment": {"finger": "ring"}}}})");
}

TEST(Stat, BaseComesFromTheCharacterThenTheClassThenTheStat) {
    const Snapshot game = statGame({});
    EXPECT_EQ(text("characters.plain.sheet.health", game), "60");
    EXPECT_EQ(text("characters.a.sheet.health", game), "100");
    EXPECT_EQ(text("characters.a.sheet.health", with(game, {"characters.a.stats.vitality=7"})), "140");
    EXPECT_EQ(text("is_empty(characters.a.sheet.luck)", game), "true");
}

TEST(Stat, NaturalLeavesOutGear) {
    const Snapshot game = statGame(R"({"stat": "vitality", "amount": 1})");
    EXPECT_EQ(text("characters.a.natural.health", game), "100");
    EXPECT_EQ(text("characters.a.sheet.health", game), "120");
}

TEST(Stat, OperationsApplyInTheirOrderAndWithinLimits) {
    const auto health = [](const QString& modifiers, const QStringList& changes = {}) {
        return number("characters.a.sheet.health",
                      with(statGame(QString(modifiers).replace("{", R"({"stat": "health", )")), changes));
    };
    EXPECT_EQ(
        health(R"({"operation": "multiply", "amount": 2}, {"operation": "percent", "amount": 0.5}, {"amount": 10})"),
        330);
    EXPECT_EQ(health(R"({"operation": "highest", "amount": 150}, {"operation": "highest", "amount": 120})"), 150);
    EXPECT_EQ(health(R"({"operation": "lowest", "amount": 40})"), 40);
    EXPECT_EQ(health(R"({"operation": "override", "amount": 1}, {"amount": 10})"), 1);
    EXPECT_EQ(health(R"({"amount": 900})", {"stats.health.max=255"}), 255);
    EXPECT_EQ(health(R"({"amount": 10, "condition": "owner.vitality > 9"})"), 100);
}

TEST(Stat, StatusesCountTheirStacks) {
    const Snapshot game = with(statGame({}), {"characters.a.statuses.blessed=3"});
    EXPECT_EQ(text("characters.a.sheet.vitality", game), "8");
    EXPECT_EQ(text("stacks(characters.a, statuses.blessed) + stacks(characters.plain, \"blessed\")", game), "3");
    EXPECT_EQ(text("has_status(characters.a, \"blessed\") and has_tag(characters.a, \"undead\")", game), "true");
    EXPECT_EQ(text("has_tag(characters.plain, tags.undead)", game), "false");
}

TEST(Stat, ACycleIsNamed) {
    EXPECT_TRUE(mentions(problems(with(statGame({}), {"stats.vitality.base=owner.health"})), "cycle"));
}

TEST(Stat, TheExplanationListsEachSource) {
    Evaluator evaluator;
    const Explanation why =
        explainPath(evaluator, statGame(R"({"stat": "vitality", "amount": 2})"), path("characters.a.stats.vitality"));
    EXPECT_EQ(why.value, "7");
    ASSERT_GE(why.parts.size(), 2U);
    EXPECT_EQ(why.parts[0].origin, "classes.knight.stats.vitality");
    EXPECT_EQ(why.parts[1].origin, "items.ring.modifiers[1].amount");
}

} // namespace
} // namespace steelyard::test
