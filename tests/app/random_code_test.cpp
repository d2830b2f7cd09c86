#include "tests/app/generated_code.h"

#include <random>

namespace steelyard::test {
namespace {

/// Formulas over two numbers, a flag, a text and a record, which roll and call the earlier ones.
class RandomFormulas {
public:
    explicit RandomFormulas(unsigned seed) : m_random(seed) {}

    QString next() {
        m_steps = {"x", "y"};
        QString text = "used = if(f, x + y, 0) + (w == \"Oak\") + r.size\n";
        for (int step = below(3); step > 0; --step) {
            text += QString("s%1 = %2\n").arg(step).arg(number(3));
            m_steps << "s" + QString::number(step);
        }
        text += below(5) == 0 ? flag(3) : number(4);
        // `if_error` takes nothing that rolls, as a caller's argument may.
        if (m_callable.size() < 6 && !text.contains("if_error"))
            m_callable << "g" + QString::number(m_count);
        ++m_count;
        return text;
    }

private:
    int below(qsizetype count) { return static_cast<int>(m_random() % count); }
    QString one(const QStringList& all) { return all[below(all.size())]; }

    /// N is a number, F a flag and T a text, each of its own.
    QString filled(const QString& pattern, int depth) {
        QString text;
        for (const QChar c : pattern) {
            if (c == u'N')
                text += number(below(depth));
            else if (c == u'F')
                text += flag(below(depth));
            else
                text += c == u'T'
                            ? one({"w", "\"oak\"", "\"Дуб\"", "r.word", "concat(w, round(x))", "lower(w)", "r", "\"\""})
                            : QString(c);
        }
        return text;
    }

    QString number(int depth) {
        if (depth == 0)
            return below(2) == 0 ? one(m_steps)
                                 : one({"0", "2", "3", "0.5", "0.1", "7", "15%", "1e10", "0.30000000000000004", "rate",
                                        "r.size", "f", "1d6", "things.b.size"});
        if (!m_callable.isEmpty() && below(12) == 0)
            return filled(one(m_callable) + "(N, N, F, w, r)", depth);
        return filled(one({"(N + N)",
                           "(N - N)",
                           "N * N",
                           "N / (N + 0.7)",
                           "(N / N)",
                           "N - N * N",
                           "(-N)",
                           "abs(N) ^ 1.5",
                           "2 ^ mod(N, 5)",
                           "mod(N, N)",
                           "min(N, N)",
                           "max(N, N, N)",
                           "clamp(N, 1, 20)",
                           "round(N)",
                           "floor(N)",
                           "ceil(N)",
                           "trunc(N)",
                           "round(N, 1)",
                           "floor(N, 2)",
                           "ceil(N, -1)",
                           "trunc(N, 1)",
                           "round_off(N, 2)",
                           "round_down(N)",
                           "round_up(N, 1)",
                           "round_to(N, N)",
                           "floor_to(N, 0.25)",
                           "ceil_to(N, 5)",
                           "tidy(N)",
                           "sign(N)",
                           "sqrt(abs(N))",
                           "log(abs(N) + 1)",
                           "log(abs(N) + 2, 2)",
                           "exp(mod(N, 3))",
                           "atan(N)",
                           "if(F, N, N)",
                           "if(N, N, F, N, N)",
                           "(F + N)",
                           "choose(1d3, N, N, N)",
                           "default(r.spare, N)",
                           "dice(2, 1 + 1d4)",
                           "4d6kh3",
                           "2d20kl1",
                           "1d4!",
                           "5d10cs>=8",
                           "roll_between(-2, 3)",
                           "uniform(0, abs(N))",
                           "sum(N * t.size for t in things if F)",
                           "sum(d * N for d in 3d6)",
                           "product(N, N)",
                           "average(N, N, N)",
                           "count(F for t in things)",
                           "count(t.spare for t in things)",
                           "max(N, t.size for t in things if t != r)",
                           "large(N, N, N, 2)",
                           "small(N, N, 2)",
                           "median(N, N, N, N)",
                           "variance(N, N, N)",
                           "percentile(N, N, N, 0.3)",
                           "sum(n * N for n in range(1, 3))",
                           "entry(list(N, N), 1d2)",
                           "interpolate(things, \"size\", N, \"cost\")",
                           "default(lookup_step(things, \"size\", N, \"spare\"), 1)",
                           "default(lookup(things, \"word\", T, \"cost\"), 0)",
                           "if(F, r, things.a).cost",
                           "if_error(x / (y - 3) + sqrt(x - 5) + r.spare, N)",
                           "if_error(r.size / x + list(x, y)[x] + things[w].cost, N)",
                           "if_error(inverse(x - 3) + if(f, things.a.spare, y), N)",
                           "mean(2d4 * x + y)",
                           "factorial(mod(floor(x), 8))",
                           "gcd(abs(x), 12)"}),
                      depth);
    }

    QString flag(int depth) {
        if (depth == 0)
            return one({"f", "true", "false", "r.on", "chance(0.4)", "(x > y)"});
        return filled(one({"(N < N)",
                           "(N <= N)",
                           "(N > N)",
                           "(N >= N)",
                           "(N == N)",
                           "(N != N)",
                           "(F and F)",
                           "(F or F)",
                           "(F or F and F)",
                           "(not F)",
                           "(not N)",
                           "(F == F)",
                           "if(F, F, F)",
                           "chance(N / 10)",
                           "any(F, F)",
                           "all(t.size > N for t in things)",
                           "any(d == 6 for d in 2d6 if F)",
                           "(T == T)",
                           "(T != T)",
                           "is_empty(r.spare)",
                           "is_empty(r.word)",
                           "contains(T, \"o\")",
                           "same(N + 0, N + 0)",
                           "same(w, \"ДУБ\")",
                           "(r == things.b)"}),
                      depth);
    }

    std::mt19937 m_random;
    QStringList m_steps;
    QStringList m_callable;
    int m_count = 0;
};

// STEELYARD_SEEDS asks for a longer search.
TEST(RulesAsCodeProperty, RandomFormulasGiveOurResultsInEveryLanguage) {
    constexpr int formulas = 120;
    for (int seed = 1; seed <= std::max(qEnvironmentVariableIntValue("STEELYARD_SEEDS"), 1); ++seed) {
        Snapshot game = project(
            R"({"@tables": {"things": {"label": "t", "fields": [{"id": "size", "type": "number"}, {"id": "cost", "type": "number"},
            {"id": "spare", "type": "number"}, {"id": "word", "type": "text"}, {"id": "on", "type": "boolean"}]}},
            "things": {"a": {"size": 1, "cost": 0.1, "word": "Дуб", "on": true}, "b": {"size": 8, "cost": 33.333333333333336, "spare": 2},
                       "oak": {"size": 4.5, "cost": -7, "spare": 0, "word": "oak"}}, "constants": {"rate": {"value": 1.1}},
            "formulas": {"inverse": {"parameters": ["n"], "text": "1 / n"}}})");
        RandomFormulas random(seed);
        for (int i = 0; i < formulas; ++i)
            game = must(
                addRecord(game, TableId("formulas"), RecordId("g" + QString::number(i)),
                          Data().with("parameters", json(R"(["x", "y", "f", "w", "r"])")).with("text", random.next())));
        for (const QString& language : codeLanguages) {
            const Scratch scratch;
            const QStringList warnings = writeCode(game, language, scratch / "");
            // Some always divide by zero.
            EXPECT_LT(warnings.size(), formulas / 8) << "seed " << seed << '\n' << warnings.join(u'\n').toStdString();
            const testing::AssertionResult passes = passesSelfTest(language, scratch / "");
            const QString first = QString(passes.message()).section(": ", 1).section(u',', 0, 0);
            ASSERT_TRUE(passes)
                << "seed " << seed << '\n'
                << game.value({TableId("formulas"), RecordId(first), FieldId("text")}).text().toStdString();
        }
    }
}

} // namespace
} // namespace steelyard::test
