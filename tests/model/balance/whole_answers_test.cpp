// A study covers everything, or says what it has left out.
#include "model/balance/patch.h"
#include "model/charts/chart_list.h"
#include "model/charts/peers.h"
#include "model/charts/sensitivity.h"
#include "tests/model/fights/arena.h"

namespace steelyard::test {
namespace {

/// Records `prefix`1 and so on, all with the same fields.
Snapshot withCrowd(const Snapshot& game, const QString& table, const QString& prefix, int count,
                   const QString& fields = "{}") {
    QStringList records;
    for (int number = 1; number <= count; ++number)
        records << u'"' + prefix + QString::number(number) + "\": " + fields;
    return project("{\"" + table + "\": {" + records.join(u',') + "}}", game);
}

Patch patched(const Snapshot& before, const QStringList& changes, std::optional<std::int64_t> runs = {}) {
    Evaluator evaluator(std::make_shared<SimulationCache>(), {.runs = runs});
    return comparePatch(evaluator, before, with(before, changes), PatchDepth::Outcomes);
}

TEST(Patches, CoverEveryComputedValueOfAnyKindAndSize) {
    const Snapshot game = withCrowd(
        project(
            R"~({"constants": {"tax": {"value": 1}}, "@tables": {"own": {"fields": [{"id": "cost", "type": "computed", "formula": "1000 * tax"},
        {"id": "band", "type": "computed", "formula": "if(tax > 1, 'dear', 'cheap')"}]}}})~"),
        "own", "r", 600);
    const Patch patch = patched(game, {"constants.tax.value=1.00001"});
    ASSERT_EQ(patch.outcomes.size(), 1200U);
    EXPECT_EQ(patch.outcomes[599].place.text() + ": " + patch.outcomes[599].text(),
              "own.r600.cost: 1000 → 1000 (+0.01)");
    EXPECT_EQ(patch.outcomes.back().text(), "cheap → dear");
}

TEST(Patches, TryEveryEnemyAndEveryChangedAttacker) {
    const Snapshot game =
        withCrowd(withCrowd(arena(), "characters", "m", 70), "characters", "archer", 9, R"({"based_on": "a"})");
    const Patch patch = patched(game, {"characters.a.stats.power=3"});
    ASSERT_EQ(patch.hits.size(), 10U);
    EXPECT_EQ(patch.hits.back().more, 8 - 10);
    EXPECT_EQ(patch.hits.back().enemies.size(), 80U);
    EXPECT_EQ(patch.attackersLeftOut, QStringList());
}

TEST(Patches, NameTheAttackersPastTheLimit) {
    const Patch patch = patched(withCrowd(arena(), "characters", "archer", 63, R"({"based_on": "a"})"),
                                {"characters.a.stats.power=90"});
    EXPECT_EQ(patch.hits.size(), 4000U / 65);
    EXPECT_TRUE(mentions(patch.sections().front().lines.back().subject,
                         "not tried as attackers: archer61, archer62, archer63"));
}

TEST(Patches, ListAnEnemyThatIsNoLongerFelled) {
    EXPECT_EQ(patched(arena(), {"characters.a.stats.power=-10"}).hits.at(0).text(),
              "a no longer fells these: b (10 → —)");
}

TEST(Patches, FindAChangeThatIsSmallerThanEitherMargin) {
    const Snapshot game =
        arena("{}", {"abilities.strike.effects[1].amount=if(chance(0.5 + owner.power), 100, 0)", limitOf(1)});
    const OutcomeChange change = patched(game, {"characters.a.stats.power=0.005"}, 10'000).outcomes.at(0);
    ASSERT_EQ(change.place, path("fights.f.win_rate"));
    const Estimate gain = difference(change.before.value(), change.after.value());
    EXPECT_NEAR(gain.value, 0.005, gain.margin);
    EXPECT_LT(gain.margin, change.after.value().margin / 4);
}

TEST(Sensitivity, TellsAFailureAndNoiseFromNoEffect) {
    const Snapshot game =
        arena(R"({"constants": {"key": {"value": 10}, "idle": {"value": 5}, "faint": {"value": 0.004}}})",
              {"abilities.strike.effects[1].amount=if(uniform(0, 1) < 0.5 + faint, 100, 0)", limitOf(1)});
    Evaluator evaluator(std::make_shared<SimulationCache>(), {.runs = 5000});
    const Sensitivity found = must(
        findSensitivity(evaluator, game, {"fights.f.win_rate + sqrt(-abs(key - 10)) + 0 * idle"},
                        {path("constants.key.value"), path("constants.idle.value"), path("constants.faint.value")}));
    const QStringList remarks = tornadoChart(found, {}, true).remark.split(u'\n');
    ASSERT_EQ(remarks.size(), 3) << remarks.join(u'|').toStdString();
    EXPECT_TRUE(mentions(remarks[0], "No result when moved (1): key ("));
    EXPECT_EQ(remarks[1], "Too small to tell from chance (1): faint");
    EXPECT_EQ(remarks[2], "No effect (1): idle");
}

TEST(Matchups, PastTheLimitNameWhatIsLeftOut) {
    const Snapshot game = project(
        R"({"charts": {"c": {"kind": "matchups", "fight": "f", "rows": {"of": "characters"}, "columns": {"of": "characters"}}}})",
        withCrowd(arena(), "characters", "m", 29));
    Evaluator evaluator;
    const ChartData chart = must(computeChart(evaluator, game, RecordId("c")));
    EXPECT_EQ(chart.series.size() * chart.categories.size(), 900U);
    EXPECT_TRUE(mentions(chart.remark, "Rows left out: m29. Columns left out: m29."));
}

TEST(Peers, SayHowManyOfTheSortAreNotTried) {
    Evaluator evaluator;
    const PeerComparison found =
        must(comparePeers(evaluator, withCrowd(arena(), "characters", "m", 18), {path("characters.a")}));
    EXPECT_EQ(found.remarks, QStringList{"Of 20 of this sort, only the 12 nearest in the table are tried."});
}

TEST(Sensitivity, MovesAmountsThatAreFormulasAndNamesTheRulesThatItCannot) {
    Evaluator evaluator;
    const Snapshot game = arena("{}", {limitOf(1), "characters.a.priorities[1].condition=target.health > 5"});
    const Sensitivity found = must(findSensitivity(evaluator, game, {"fights.f.damage_dealt"}));
    EXPECT_EQ(found.influences.at(0).number, path("abilities.strike.effects[1].amount"));
    EXPECT_NEAR(found.influences.at(0).swing, 2, 1e-12);
    EXPECT_TRUE(mentions(tornadoChart(found, {}, false).remark, "these formulas were not tried (1): a · Priorities 1"));
}

TEST(Patches, TakeNoBrokenFormulaForAChangeInHits) {
    const Patch patch = patched(arena(), {"abilities.strike.effects[1].amount=1 / 0"});
    EXPECT_TRUE(patch.hits.empty());
    EXPECT_TRUE(mentions(patch.outcomes.at(0).text(), "→ error"));
}

} // namespace
} // namespace steelyard::test
