#include "model/formula/optimiser.h"
#include "model/game/program_builder.h"
#include "model/game/record_scope.h"
#include "tests/support/projects.h"
#include <random>

namespace steelyard::test {

namespace {

/// Full of what the optimiser looks for: repeated parts, zeros and ones, branches, and steps that nothing reads.
class FormulaMaker {
public:
    explicit FormulaMaker(unsigned seed) : m_random(seed) {}

    QString make() {
        QStringList lines;
        for (const char* step : {"p", "q", "r"}) {
            lines << QString(step) + " = " + expression(3);
            m_leaves << step;
        }
        return lines.join(u'\n') + u'\n' + expression(3);
    }

private:
    QString anyOf(const QStringList& options) { return options[static_cast<qsizetype>(m_random() % options.size())]; }

    QString expression(int depth) {
        if (depth == 0)
            return anyOf(m_leaves);
        const QString a = expression(depth - 1);
        const QString b = expression(static_cast<int>(m_random() % depth));
        const QString made =
            anyOf({"(%1 + %2)", "(%1 - %2)", "(%1 * %2)", "(%1 / %2)", "min(%1, %2)", "max(%1, %2)", "(%1 < %2)",
                   "(%1 == %2)", "(%1 and %2)", "(%1 or %2)", "((not %1) + %2)", "if(%1, %2, 0)", "if(%1, 1, %2)",
                   "if(%1 > 0, %2, %1)", "(%1 + if(chance(0.5), %2, y))", "(floor(%1) + abs(%2))"})
                .arg(a, b);
        if (depth == 1)
            m_leaves << made;
        return made;
    }

    std::mt19937 m_random;
    QStringList m_leaves{"x", "y", "x", "0", "1", "2.5", "1d4"};
};

/// The result and the steps, or the error with its place; and then how far each stream of rolls has got.
QString behaviourOf(const Program& program, const std::array<double, 2>& inputs) {
    SampledChance chance(Seed{7}, 1);
    Machine machine(program);
    const Result<double> result = catching([&] { return machine.run({inputs.data()}, chance); });
    if (!result)
        return result.error().text();
    // Adding 0 makes −0 and 0 one number, as they are to every rule.
    QStringList seen{numberText(*result + 0.0), numberText(machine.output(0) + 0.0)};
    for (int kind = 0; kind < 8; ++kind)
        seen << numberText(chance.uniform(static_cast<RollKind>(kind), 0, 1));
    return seen.join(u' ');
}

TEST(Optimiser, ChangesNoResultOutputRollOrError) {
    const Snapshot blank;
    int shortened = 0;
    int compared = 0;
    for (unsigned seed = 0; seed < 1500; ++seed) {
        const QString source = FormulaMaker(seed).make();
        Environment environment(blank);
        const RecordScope scope(environment);
        const Result<Program> plain = catching([&] {
            return compileRule(environment, {}, {}, [&](Compiler& compiler, Compiler::Bindings& steps) {
                const Term result = compiler.inlineFormula(
                    *must(blank.parse(source)), {}, scope,
                    {{"x", compiler.load(Frame{}, 0)}, {"y", compiler.load(Frame{}, 1)}}, &steps);
                compiler.addOutput(steps.front().term);
                return result;
            });
        });
        if (!plain)
            continue; // It divides by a constant 0.
        Program optimised = *plain;
        optimise(optimised);
        ++compared;
        shortened += optimised.code.size() < plain->code.size() ? 1 : 0;
        for (const std::array<double, 2>& inputs :
             {std::array{0.0, 0.0}, {1, 0}, {0, 1}, {1, 1}, {-2.5, 3}, {1e308, -1}})
            ASSERT_EQ(behaviourOf(optimised, inputs), behaviourOf(*plain, inputs)) << source.toStdString();
    }
    EXPECT_GT(compared, 1000);
    EXPECT_GT(shortened, 900);
}

} // namespace

} // namespace steelyard::test
