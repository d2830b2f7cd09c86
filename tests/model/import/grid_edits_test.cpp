#include "model/import/grid_edits.h"
#include "model/import/record_condition.h"
#include "tests/support/projects.h"

namespace steelyard::test {
namespace {

Snapshot shop() {
    return project(
        R"({"items": {"a": {"name": "Iron axe", "price": 10, "damage": "1d6"}, "b": {"name": "Iron bow", "price": 20}, "c": {"price": 100}, "d": {}}})");
}

QString pricesAfter(const QString& change) {
    const Snapshot game =
        must(changeNumbers(shop(), {path("items.a.price"), path("items.b.price"), path("items.c.price")}, change));
    return text("items.a.price", game) + u' ' + text("items.b.price", game) + u' ' + text("items.c.price", game);
}

TEST(GridEdits, BulkArithmeticComesOutAsOnPaper) {
    EXPECT_EQ(pricesAfter("× 1.15, round down"), "11 23 115");
    EXPECT_EQ(pricesAfter("+ 10%"), "11 22 110");
    EXPECT_EQ(pricesAfter("- 3"), "7 17 97");
    EXPECT_EQ(pricesAfter("max(x, 15)"), "15 20 100");
    EXPECT_EQ(number("mean(items.a.damage)", must(changeNumbers(shop(), {path("items.a.damage")}, "+ 2"))), 5.5);
    const Path blank = path("items.d.price");
    EXPECT_TRUE(must(changeNumbers(shop(), {blank, path("items.a.price")}, "+ 2")).value(blank).isEmpty());
    EXPECT_TRUE(mentions(refusal(changeNumbers(shop(), {blank}, "+ 2")), "none of these cells"));
    EXPECT_TRUE(mentions(refusal(changeNumbers(shop(), {path("items.a.price")}, "/ 0")), "items.a.price"));
}

TEST(GridEdits, TheClipboardHoldsAnyText) {
    const std::vector<QStringList> rows{{"a", "two\nlines", "say \"x\""}, {"", "tab\there", "5"}};
    EXPECT_EQ(parseClipboard(toClipboard(rows)), rows);
    EXPECT_EQ(parseClipboard("a\t\"b\r\nc\"\r\n1\t2\r\n"), (std::vector<QStringList>{{"a", "b\nc"}, {"1", "2"}}));
}

TEST(GridEdits, ABlockRepeatsToFillTheSelection) {
    const Snapshot game = must(pasteCells(
        shop(), {TableId("items"), {RecordId("c"), RecordId("a"), RecordId("b")}, {{"price"}}, 2, 1, u','}, {{"2,5"}}));
    EXPECT_EQ(text("items.a.price + items.b.price + items.c.price", game), "25");
}

TEST(GridEdits, AFormulaPicksRecordsAndAnEmptyCellIsNoMatch) {
    EXPECT_EQ(must(recordsWhere(shop(), TableId("items"), "price >= 20")), (std::vector{false, true, true, false}));
    EXPECT_TRUE(mentions(refusal(recordsWhere(shop(), TableId("items"), "prize > 1")), "prize"));
}

TEST(GridEdits, ReplacesOnlyWhatWasFound) {
    const TextSearch search{"iron"};
    const std::vector<Path> found = findText(shop(), search);
    ASSERT_EQ(found.size(), 2U);
    const Snapshot game = must(replaceText(shop(), search, "Steel", {found.front()}));
    EXPECT_EQ(text("items.a.name", game), "Steel axe");
    EXPECT_EQ(text("items.b.name", game), "Iron bow");
    EXPECT_TRUE(findText(shop(), {.text = "iron", .matchesCase = true}).empty());
}

} // namespace
} // namespace steelyard::test
