#include "tests/support/projects.h"

#include "model/base/json.h"
#include "model/base/number_text.h"

#include <bit>
#include <rapidcheck.h>

namespace steelyard::test {
namespace {

QString randomExpression(int depth) {
    if (depth == 0)
        return *rc::gen::element<QString>("x", "y", "0", "2", "0.5", "-3");
    const QString a = randomExpression(depth - 1);
    const QString b = randomExpression(*rc::gen::inRange(0, depth));
    return (*rc::gen::element<QString>("(%1 + %2)", "(%1 - %2)", "(%1 * %2)", "(%1 / %2)", "(%1) ^ (%2)", "mod(%1, %2)",
                                       "min(%1, %2)", "max(%1, %2)", "(%1 < %2)", "(%1 and %2)", "(%1 or %2)",
                                       "if(%1 > 0, %2, x)", "round(%1) + sqrt(%2)", "any(%1, %2)"))
        .arg(a, b);
}

// A one-sided die always shows 1, but the compiler cannot know that, so the second formula runs as code.
TEST(FormulaProperty, FoldingAndRunningGiveTheSameBits) {
    const Snapshot blank;
    EXPECT_TRUE(rc::check([&] {
        const QString body = randomExpression(4);
        const QString folded = text("x = 3\ny = -1.5\n0 + (" + body + u')', blank);
        const QString run = text("x = 3 * 1d1\ny = -1.5 * 1d1\n0 + (" + body + u')', blank);
        // Of two errors in one formula, either may be met first.
        const auto outcome = [](const QString& result) { return result.section(u':', 0, 0).toStdString(); };
        RC_ASSERT(outcome(folded) == outcome(run));
    }));
}

TEST(FormulaProperty, AnyTextGivesAValueOrAPlacedError) {
    const Snapshot game = sample("starter");
    EXPECT_TRUE(rc::check([&] {
        QString source;
        for (int left = *rc::gen::inRange(0, 12); left > 0; --left)
            source += *rc::gen::element<QString>("(", ")", "[", "]", ",", ".", "=", "\n", "\"", " for ", " in ", " if ",
                                                 "items", "with", "sum", "1d6", "-", "2", "maul", "attack", "é");
        const Result<Answer> answer = Evaluator().evaluate(game, {source});
        if (!answer)
            RC_ASSERT(!answer.error().cause.isEmpty() && answer.error().span.end() <= answer.error().source.size());
    }));
}

TEST(NumberProperty, EveryDoubleSurvivesTextAndJson) {
    EXPECT_TRUE(rc::check([](std::uint64_t bits) {
        const auto value = std::bit_cast<double>(bits * 0x9e3779b97f4a7c15);
        RC_PRE(std::isfinite(value));
        RC_ASSERT(numberText(value).toDouble() == value);
        RC_ASSERT(must(parseJson(toJson(value, JsonLayout::Compact))) == Data(value));
    }));
}

TEST(JsonProperty, ARepeatedKeyIsRefusedInAnObjectOfAnySize) {
    EXPECT_TRUE(rc::check([] {
        const int size = *rc::gen::inRange(1, 100);
        QByteArray keys;
        for (int key = 0; key < size; ++key)
            keys += "\"k" + QByteArray::number(key) + "\": 1, ";
        const auto endingWith = [&keys](int key) {
            return static_cast<bool>(parseJson("{" + keys + "\"k" + QByteArray::number(key) + "\": 2}"));
        };
        RC_ASSERT(endingWith(size));
        RC_ASSERT(!endingWith(*rc::gen::inRange(0, size)));
    }));
}

} // namespace
} // namespace steelyard::test
