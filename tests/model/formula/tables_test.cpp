// Formulas that go through tables, and through dice.
#include "model/export/game_data.h"
#include "model/inspection/column_values.h"
#include "model/project/binder.h"
#include "model/project/rename.h"
#include "tests/support/projects.h"

#include <random>

namespace steelyard::test {
namespace {

Snapshot xpGame() {
    return project(
        R"~({"@tables": {"xp": {"label": "XP", "fields": [{"id": "level", "type": "integer"}, {"id": "xp", "type": "integer"},
            {"id": "total", "type": "computed", "formula": "sum(r.xp for r in xp)"}]},
        "items": {"fields": [{"id": "gain", "type": "computed", "formula": "gain_at(5)"}]}},
        "formulas": {"gain_at": {"parameters": ["level"], "text": "lookup(xp, 'level', level, 'xp')"}},
        "xp": {"trial": {"level": 5, "xp": 999, "draft": true}, "5": {"level": 5, "xp": 100}, "10": {"level": 10, "xp": 300}},
        "items": {"sword": {}, "sketch": {"draft": true}}})~");
}

TEST(Drafts, CountOnlyForOtherDrafts) {
    const Snapshot game = xpGame();
    EXPECT_EQ(texts("items.sword.gain; items.sketch.gain; xp[5].total; xp.trial.total; count(xp); xp.trial.xp", game),
              "100 999 400 1399 2 999");
    EXPECT_EQ(text("interpolate(xp, 'level', 7.5, 'xp')", game), "200");
    const auto totals = columnValues(game, TableId("xp"), "sum(r.level for r in xp)");
    EXPECT_EQ(totals.at(0).value().number(), 20);
    EXPECT_EQ(totals.at(1).value().number(), 15);
}

TEST(LookUps, ANumberFindsAnIdThatIsThatNumber) {
    EXPECT_EQ(texts("lookup(xp, 'id', 10, 'xp'); lookup_step(xp, 'id', 9, 'xp'); sum(r.xp for r in xp if r.id == 5); "
                    "xp[10] == 10; 'ten' == 10; '1' == true",
                    xpGame()),
              "300 100 100 true false false");
}

TEST(LookUps, ATableIsReadWhereAFieldOrALentNameIsSpeltTheSame) {
    const Snapshot game = project(
        R"~({"@tables": {"level": {"label": "Level", "fields": [{"id": "bonus", "type": "integer"}]}}, "level": {"10": {"bonus": 7}},
        "tracks": {"t": {"curve": "lookup_step(xp, 'level', level + 4, 'xp') + level[10].bonus", "max_level": 3}},
        "formulas": {"reward": {"text": "1"}}, "journeys": {"j": {"tracks": ["t"], "reward": "reward", "activities": [{"kill_time": 1}]}}})~",
        xpGame());
    EXPECT_EQ(problems(game), "");
    EXPECT_EQ(text("journeys.j.kills", game), "214");
    EXPECT_EQ(must(rename(game, path("level"), "ranks")).value(path("tracks.t.curve")),
              Data("lookup_step(xp, 'level', level + 4, 'xp') + ranks[10].bonus"));
}

/// Large enough for its sums and indexes to be kept.
Snapshot market(unsigned seed) {
    std::mt19937 random(seed);
    QStringList rows;
    for (int row = 1; row <= 40; ++row)
        rows << QString(R"("r%1": {"price": %2, "sort": "%3", "draft": %4})")
                    .arg(row)
                    .arg(random() % 20)
                    .arg(random() % 3)
                    .arg(random() % 5 == 0 ? "true" : "false");
    return project(
        R"({"@tables": {"own": {"label": "Own", "fields": [{"id": "price", "type": "number"}, {"id": "sort", "type": "text"}]}}, "own": {)" +
        rows.join(u',') + "}}");
}

TEST(Summaries, GiveWhatGoingThroughTheTableGives) {
    const QStringList formulas{"price / sum(r.price for r in own)",
                               "max(r.price for r in own if r.sort == this.sort)",
                               "count(r for r in own if r.price > price)",
                               "sum(max(q.price for q in own if q.sort == r.sort) for r in own)",
                               "sum(1 / r.price for r in own)",
                               "x = 2\nsum(r.price * x for r in own)",
                               "x = 3\nsum(r.price * x for r in own)",
                               "lookup(own, 'price', price + 1, 'id')",
                               "lookup(own, 'sort', mod(price, 4), 'id')",
                               "lookup_step(own, 'price', price - 0.5, 'id')",
                               "lookup_step(own, 'price', price, 'id')",
                               "interpolate(own, 'price', price * 1.3 - 2, 'sort')"};
    for (unsigned seed = 0; seed < 5; ++seed) {
        const Snapshot game = seed == 4 ? with(market(seed), {"own.r20.price=free"}) : market(seed);
        for (const QString& formula : formulas) {
            for (const RecordPtr& record : game.table(TableId("own"))->records()) {
                // While an explanation is written, nothing is taken from what is kept.
                const auto answer = [&](Explanation* explanation) {
                    const auto found = Evaluator().evaluate(
                        game, {.formula = formula, .subject = Path{TableId("own"), record->id}}, explanation);
                    return found ? found->value.text() : found.error().text();
                };
                Explanation explanation;
                ASSERT_EQ(answer(nullptr), answer(&explanation))
                    << formula.toStdString() << " in " << record->id.text().toStdString();
            }
        }
    }
}

TEST(Summaries, AreWorkedOutOnceAndStillTellWhatTheyRead) {
    const Snapshot game = with(market(1), {"own.r7.draft=false"});
    const Question sum{"sum(r.price for r in own)"};
    const double total = number(sum.formula, game);
    for (int reader = 0; reader < 2; ++reader) {
        ReadSet reads;
        Evaluator evaluator;
        evaluator.reads = &reads;
        EXPECT_EQ(must(evaluator.evaluate(game, sum)).value.number(), total);
        const Dependencies read(game, reads);
        EXPECT_TRUE(read.holdIn(with(game, {"own.r7.sort=other"})));
        EXPECT_FALSE(read.holdIn(with(game, {"own.r7.price=1000"})));
        EXPECT_FALSE(read.holdIn(with(game, {"own.r7.draft=true"})));
    }
    EXPECT_EQ(number("with(own.r7.price = own.r7.price + 5, " + sum.formula + u')', game), total + 5);

    int made = 0;
    for (int reader = 0; reader < 3; ++reader)
        Environment(game).summary("question", [&made] { return ++made, std::make_shared<Summary>(); });
    EXPECT_EQ(made, 1);
}

TEST(Dice, AreGoneThroughOneByOneWithFor) {
    EXPECT_NEAR(number("mean(max(d for d in 2d20))"), 13.825, 1e-12);
    EXPECT_NEAR(number("mean(count(d >= 8 for d in 10d10))"), 3, 1e-12);
    EXPECT_NEAR(number("odds(any(d == 6 for d in dice(3, 6)))"), 91.0 / 216, 1e-12);
    EXPECT_NEAR(number("mean(large(d for d in 3d6, 2))"), 3.5, 1e-12);
}

TEST(Dice, AskedForWhatNobodyMeansShowHowToAsk) {
    const Snapshot game = sample("starter");
    for (const auto& [formula, advice] :
         std::vector<std::pair<QString, QString>>{{"max(2d20)", "max(d for d in 2d20)"},
                                                  {"min(items.maul.damage)", "min(d for d in 2d20)"},
                                                  {"r = 2d20\nmax(r + 1)", "max(d for"},
                                                  {"average(3d6)", "mean(3d6)"},
                                                  {"large(4d6, 1)", "large(d for"},
                                                  {"count(10d10 >= 8)", "count(d >= 8 for d in 10d10)"},
                                                  {"any(3d6 == 6)", "any(d == 6 for"},
                                                  {"r = 1d20\nodds(r > 5 and r < 9)", "odds(1d20 >= 15)"},
                                                  {"odds(fights.duel.health_left == 1)", "survival_rate"},
                                                  {"h = fights.duel.health_left\nodds(h == 1)", "survival_rate"}})
        EXPECT_TRUE(mentions(text(formula, game), advice)) << formula.toStdString();
    EXPECT_EQ(texts("mean(max(2d2, 4)); mean(count(1d2 == 2)); odds(items.maul.price > 5); mean(7); odds(chance(0 * "
                    "fights.duel.win_rate))",
                    game),
              "4 0.5 1 7 0");
}

TEST(Units, AShareIsKnownByItsDeclaration) {
    const Snapshot game = project(
        R"({"formulas": {"edge": {"text": "fights.duel.win_rate - 0.5"}}, "constants": {"drop_rate": {"value": 5}},
        "@tables": {"items": {"fields": [{"id": "fire_rate", "type": "number"}]}}})",
        sample("starter"));
    for (const char* share :
         {"fights.duel.win_rate", "fights.duel.side[2].health_left", "fights.duel.versus(a, b).win_rate_low", "edge",
          "min(f.win_rate for f in fights)", "with(drop_rate = 1, fights.duel.loss_rate)"})
        EXPECT_TRUE(isShareFormula(game, share)) << share;
    for (const char* plain : {"items.maul.fire_rate", "drop_rate", "fights.duel.mean_duration / fights.duel.win_rate",
                              "100 * fights.duel.win_rate"})
        EXPECT_FALSE(isShareFormula(game, plain)) << plain;
}

TEST(Arithmetic, WithNoNamesOrDiceIsExportedAsItsValue) {
    const Snapshot game = project(
        R"~({"stats": {"a": {}, "b": {}, "c": {}, "d": {}, "e": {}}, "formulas": {"floor": {"parameters": ["x"], "text": "x"}},
        "characters": {"hero": {"stats": {"a": "=79*1.1", "b": "100 * 1.1", "c": "ROUND(7 / 2)", "d": "floor(1.5)", "e": "mean(1d2) * owner.a"}}}})~");
    const Table& table = *game.table(TableId("characters"));
    EXPECT_EQ(must(resolveRecord(game, table, *table.records().front()))[u"stats"],
              json(R"~({"a": 86.9, "b": 110, "c": 4, "d": "floor(1.5)", "e": "mean(1d2) * owner.a"})~"));
}

TEST(Rounding, ToDecimalsLeavesARoundNumberAsItIs) {
    EXPECT_EQ(
        texts("floor(4.35, 2); ceil(1.1, 2); ceil(0.07, 2); trunc(-0.29, 2); round(1.005, 2); round(-2.675, 2)", {}),
        "4.35 1.1 0.07 -0.29 1.01 -2.68");
    EXPECT_EQ(
        texts("floor(-4.351, 2); ceil(-4.359, 2); trunc(4.359, 2); round(1.0049, 2); round(1250, -2); floor(1299, -2)",
              {}),
        "-4.36 -4.35 4.35 1 1300 1200");
}

} // namespace
} // namespace steelyard::test
