#include "model/links/line_diff.h"
#include "tests/model/links/generated_files.h"
#include "tests/support/projects.h"

namespace steelyard::test {
namespace {

FileDiff diffBetween(const QStringList& before, const QStringList& after) {
    return diffsOf({.files = {{"a", after.join(u'\n').toUtf8()}}, .onDisk = {{"a", before.join(u'\n').toUtf8()}}})
        .at(0);
}

TEST(LineDiff, ShowsOnlyTheLinesThatChange) {
    const FileDiff diff = diffBetween({"[a]", "x=1", "y=1", "[b]", "x=1", "y=1", "[c]", "x=1", "y=1"},
                                      {"[a]", "x=2", "y=1", "[c]", "x=1", "y=1", "z=1"});
    EXPECT_EQ(diff.added, 2);
    EXPECT_EQ(diff.removed, 4);
}

TEST(LineDiff, LeadsFromTheOldLinesToTheNew) {
    for (unsigned seed = 0; seed < 300; ++seed) {
        Dice dice(seed);
        QStringList before{"old"};
        QStringList after{"new"};
        for (QStringList* lines : {&before, &after}) {
            for (int count = dice.below(30); count > 0; --count)
                *lines << QString::number(dice.below(20));
        }
        QStringList keptBefore = before;
        QStringList keptAfter = after;
        for (const DiffLine& line : diffBetween(before, after).lines) {
            if (line.kind == DiffLine::Kind::Removed || line.kind == DiffLine::Kind::Added)
                (line.kind == DiffLine::Kind::Removed ? keptBefore : keptAfter)[line.number - 1] = "changed";
        }
        keptBefore.removeAll("changed");
        keptAfter.removeAll("changed");
        EXPECT_EQ(keptBefore, keptAfter) << seed;
    }
}

} // namespace
} // namespace steelyard::test
