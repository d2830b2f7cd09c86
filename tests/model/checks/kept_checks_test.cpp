#include "model/checks/kept_checks.h"
#include "model/checks/problems.h"
#include "tests/model/fights/random_games.h"
#include "tests/support/random_edits.h"

namespace steelyard::test {

namespace {

/// Returns how many of the edits changed the problems.
int compareProblemsAfterEdits(const Snapshot& start, unsigned seed, int edits) {
    RandomEditor editor(seed);
    const std::vector<Path> numbers = allNumbers(start);
    Snapshot game = start;
    QString last = problems(game);
    int changes = 0;
    for (int edit = 0; edit < edits; ++edit) {
        const Snapshot before = edit % 5 == 0 ? start : game;
        game = edit % 2 == 0 ? editor.changeAnything(before) : editor.changeNumber(before, numbers);
        const QString kept = problems(game);
        EXPECT_EQ(kept, problems(freshCopy(game))) << "seed " << seed << ", edit " << edit;
        changes += std::exchange(last, kept) != kept ? 1 : 0;
    }
    return changes;
}

TEST(KeptChecks, FindWhatAFreshCheckFindsAfterAnyEdit) {
    int changes = 0;
    for (unsigned seed = 0; seed < 12; ++seed)
        changes += compareProblemsAfterEdits(GameMaker(seed).make(), seed, 20);
    for (const char* name : {"starter", "spice", "shooter"})
        changes += compareProblemsAfterEdits(sample(name), 1, 40);
    changes += compareProblemsAfterEdits(sample("elitemobs"), 1, 12);
    EXPECT_GT(changes, 100);
}

TEST(KeptChecks, AnEditTriesOnlyTheRecordsThatReadIt) {
    const Snapshot game = freshCopy(project(
        R"({"@tables": {"own": {"label": "Own", "fields": [{"id": "n", "type": "number"}, {"id": "f", "type": "formula"}]}},
"constants": {"rate": {"value": 2}, "other": {"value": 3}},
"own": {"x": {"n": 1, "f": "n / rate"}, "y": {"n": 2, "f": "n / other"}, "z": {"n": 3}}})",
        arena()));
    EXPECT_EQ(problems(game), "");
    const auto triedFor = [&game](const Snapshot& edited) {
        findProblems(game);
        const std::int64_t before = recordsTried(game);
        findProblems(edited);
        return recordsTried(game) - before;
    };
    EXPECT_EQ(triedFor(game), 0);
    EXPECT_EQ(triedFor(with(game, {"own.z.n=4"})), 1);
    EXPECT_EQ(triedFor(with(game, {"constants.rate.value=0"})), 2);
    EXPECT_TRUE(mentions(problems(with(game, {"constants.rate.value=0"})), "own.x.f"));
}

TEST(Problems, AFighterWhoSetsItsEnemysHealthIsNotHarmless) {
    EXPECT_EQ(problems(arena("{}", {R"(abilities.strike.effects=[{"do": "set", "amount": 0}])"})), "");
}

TEST(OwnTables, InThePlaceOfOneThatFightsNeedGiveErrors) {
    const Snapshot starter = sample("starter");
    for (const auto& table : starter.tables()) {
        if (table->schema().group == TableGroup::Hidden)
            continue;
        const Snapshot game = must(relabelTable(starter, table->id(), "Mine"));
        EXPECT_EQ(game.table(table->id())->records(), table->records());
        EXPECT_EQ(problems(game), problems(freshCopy(game)));
        if (table->id() == tables::items || table->id() == tables::characters) {
            EXPECT_TRUE(mentions(text("fights.duel.win_rate", game), "error"));
        }
    }
}

TEST(OwnTables, KeepTheIdOfAnyBuiltInOneAndBreakNothingElse) {
    const Snapshot blank;
    for (const auto& builtIn : blank.tables()) {
        if (builtIn->schema().group == TableGroup::Hidden)
            continue;
        const QString id = builtIn->id().text();
        const Snapshot game = project(
            QString(
                R"({"@tables": {"%1": {"label": "Mine", "fields": [{"id": "kind", "type": "number"}, {"id": "twice", "type": "computed", "formula": "kind * 2"}]}}, "%1": {"x": {"kind": 4}}})")
                .arg(id));
        EXPECT_FALSE(game.table(builtIn->id())->schema().builtIn) << id.toStdString();
        EXPECT_EQ(text(id + ".x.twice", game), "8");
        EXPECT_EQ(problems(game), "");
    }
}

} // namespace

} // namespace steelyard::test
