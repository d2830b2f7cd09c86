#include "model/base/number_text.h"
#include "model/game/labels.h"
#include "model/simulation/figure.h"
#include "tests/support/projects.h"

namespace steelyard::test {
namespace {

TEST(Wording, ANumberHasTheDigitsThatItsMarginSupports) {
    EXPECT_EQ(marginText(16.5733, 0.41), "16.6 ± 0.4");
    EXPECT_EQ(marginText(16.5733, 1.24), "16.6 ± 1.2");
    EXPECT_EQ(marginText(16.5733, 4.2), "17 ± 4");
    EXPECT_EQ(marginText(48'213, 730), "48200 ± 700");
    EXPECT_EQ(marginText(123'456, 0.2), "123456 ± 1");
    EXPECT_EQ(marginText(16.5733, 0.0001), "16.57 ± 0.01");
    EXPECT_EQ(marginText(-0.004, 0.5), "0.0 ± 0.5");
    EXPECT_EQ(marginText(16.5733, 0, 3), "16.6");
    EXPECT_EQ(estimateText(Estimate{0.7149, 0.005}, true), "71.5% ± 0.5");
    EXPECT_EQ(estimateText(Estimate{0.7149, 0.062}, true), "71% ± 6");
}

TEST(Wording, AMessageNamesItsPlaceAsTheWindowDoes) {
    const Snapshot game =
        project(R"({"fights": {"boss": {"name": "The ogre fight", "sides": [{"members": ["nobody"]}]}},
                                      "items": {"great-axe": {"name": "Great axe"}}})");
    EXPECT_EQ(inWindowWords(game, "fights.boss.sides[1].members[1]: it is gone"),
              "The ogre fight, side 1, member 1: it is gone");
    EXPECT_EQ(inWindowWords(game, "Failed: items[\"great-axe\"].damage, column 3: no"),
              "Failed: Great axe, damage, column 3: no");
    // What is to be typed, and a file's name, stay as they are.
    for (const char* kept : {"write it as fights.boss.win_rate", "items.csv: it is empty"})
        EXPECT_EQ(inWindowWords(game, kept), kept);
}

} // namespace
} // namespace steelyard::test
