#include "tests/support/projects.h"

#include "model/project/references.h"
#include "model/project/rename.h"

namespace steelyard::test {
namespace {

Path field(const char* table, const char* id) {
    return {TableId(table), {}, FieldId(id)};
}

TEST(Rename, AFieldCarriesThroughOverridesComputedFieldsAndCharts) {
    const Snapshot before = project(R"({"@tables": {"items": {"fields": [{"id": "dmg", "type": "number"},
            {"id": "dps", "type": "computed", "formula": "dmg * 2"}]}},
        "items": {"parent": {"dmg": 5}, "child": {"based_on": "parent", "dmg": 9}},
        "charts": {"c": {"kind": "bars", "over": "items", "variable": "r", "series": [{"formula": "r.dmg + items.child.dmg"}]}}})");
    const Snapshot after = must(rename(before, field("items", "dmg"), "power"));
    EXPECT_EQ(text("items.child.power", after), "9");
    EXPECT_EQ(text("items.child.dps", after), "18");
    EXPECT_EQ(after.value(path("charts.c.series[1].formula")), Data("r.power + items.child.power"));
    EXPECT_TRUE(sameContent(after.with(inverse(diff(before, after))), before));
}

TEST(Rename, FollowsARecordIntoANamedFormulasParameter) {
    const Snapshot game = project(R"json({"@tables": {"items": {"fields": [{"id": "w", "type": "number"},
            {"id": "c", "type": "computed", "formula": "heavy(this) + lookup(items, \"w\", 2, \"w\")"}]}},
        "formulas": {"heavy": {"parameters": ["thing"], "text": "thing.w * 10 # w stays in a comment"}},
        "items": {"a": {"w": 2}}})json");
    const Snapshot after = must(rename(game, field("items", "w"), "net weight"));
    EXPECT_EQ(after.value(path("formulas.heavy.text")), Data("thing[\"net weight\"] * 10 # w stays in a comment"));
    EXPECT_EQ(text("items.a.c", after), "22");
}

TEST(Rename, EveryRecordOfEverySampleCanTakeAnAwkwardId) {
    for (const auto& [name, result] :
         {std::pair("starter", "sum(f.win_rate for f in fights)"),
          std::pair("elitemobs", "sum(j.kills for j in journeys)"),
          std::pair("spice", "sum(c.total_weight + count(c.all_abilities) for c in characters)"),
          std::pair("shooter", "sum(default(c.sheet[s], 0) for c in characters for s in stats)")}) {
        const Snapshot before = sample(name);
        Snapshot after = before;
        for (const auto& table : before.tables()) {
            for (const RecordPtr& record :
                 table->schema().group == TableGroup::Hidden ? std::vector<RecordPtr>() : table->records())
                after = must(rename(after, {table->id(), record->id}, "0" + record->id.text() + "-\"я\""));
        }
        EXPECT_EQ(problems(after), "") << name;
        EXPECT_EQ(number(result, after), number(result, before)) << name;
    }
}

TEST(Rename, ATableCarriesItsRecordsLinksAndFormulas) {
    const Snapshot game = project(R"({"@tables": {"ranks": {"label": "Ranks"},
            "items": {"fields": [{"id": "rank", "type": "reference", "table": "ranks", "default": "low"}]}},
        "ranks": {"low": {"name": "Low"}}, "items": {"a": {}}, "formulas": {"f": {"text": "ranks.low.name"}}})");
    const Snapshot after = must(rename(must(rename(game, path("ranks"), "grades")), path("grades.low"), "poor"));
    EXPECT_EQ(text("f == items.a.rank.name", after), "true");
    EXPECT_EQ(problems(after), "");
}

TEST(Rename, RefusesANameThatWouldChangeAFormulasMeaning) {
    const Snapshot game = project(R"json({"constants": {"k": {"value": 2}},
        "formulas": {"f": {"parameters": ["x"], "text": "x * k + max(x, 1)"}, "g": {"text": "1"}}})json");
    EXPECT_TRUE(mentions(refusal(rename(game, path("constants.k"), "x")), "already means"));
    EXPECT_TRUE(mentions(refusal(rename(game, path("formulas.g"), "max")), "already means"));
}

TEST(Uses, ListsReferencesKeysAndFormulas) {
    QStringList places;
    for (const Path& place : usesOf(sample("starter"), {path("stats.damage_bonus"), path("slots.main_hand")}))
        places << place.text();
    for (const char* expected : {"formulas.attack.text", "characters.hero.stats.damage_bonus", "abilities.attack.slot"})
        EXPECT_TRUE(places.contains(expected)) << expected;
}

} // namespace
} // namespace steelyard::test
