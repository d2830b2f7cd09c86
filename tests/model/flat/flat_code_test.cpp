// Small pieces of flat code, on both back ends, against C++'s own arithmetic.

#include "model/flat/arrays.h"
#include "model/flat/interpreter.h"
#include "model/flat/native_code.h"

#include <gtest/gtest.h>

namespace steelyard::test {
namespace {

struct Staged {};

} // namespace
} // namespace steelyard::test

template <>
inline constexpr bool steelyard::isStaged<steelyard::test::Staged> = true;

namespace steelyard::test {
namespace {

using flat::Symbol;

class NoHost final : public flat::Host {
public:
    bool callOut(int /*number*/) noexcept override { return false; }
};

/// A function of two numbers, which are its first two cells.
class FlatFunction {
public:
    using Body = std::function<Symbol<double>(const Symbol<double>&, const Symbol<double>&)>;

    explicit FlatFunction(const Body& body)
        : m_code(written(body)), m_interpreter(m_code, m_code.routines), m_native(flat::NativeCode::of(m_code)) {
        EXPECT_EQ(m_native != nullptr, QSysInfo::buildCpuArchitecture() == "x86_64");
    }

    /// Nothing stands for giving up.
    void expect(double a, double b, std::optional<double> expected) const {
        for (const bool isNative : {false, m_native != nullptr}) {
            std::vector<std::byte> bytes((m_code.cells + m_code.farthestOffset) * sizeof(flat::Bits));
            const flat::Memory memory(bytes);
            for (const flat::PlaceUse& place : m_code.places) {
                if (place.kind == flat::PlaceKind::Constant)
                    memory.set(place.cell, place.bits);
            }
            memory.set(0, flat::bitsOf(a));
            memory.set(1, flat::bitsOf(b));
            NoHost host;
            ASSERT_EQ(isNative ? m_native->run(memory, host) : m_interpreter.run(memory, host), expected.has_value())
                << a << ", " << b;
            const double result = flat::numberIn(memory.get(2));
            if (expected && !(std::isnan(result) && std::isnan(*expected))) {
                EXPECT_EQ(flat::bitsOf(result), flat::bitsOf(*expected))
                    << a << ", " << b << (isNative ? ", native" : "");
            }
        }
    }

private:
    static flat::Code written(const Body& body) {
        flat::Writer writer(3, 100'000);
        const CellArray<Staged, double> cells(0, 3);
        const Symbol<double> a = cells[0];
        cells.set(2, body(a, cells[1]));
        return writer.finish();
    }

    flat::Code m_code;
    flat::Interpreter m_interpreter;
    std::unique_ptr<const flat::NativeCode> m_native;
};

const std::vector<double> awkwardNumbers{
    0.0, -0.0,  1,     -1,     0.5,      -0.5,      1.5,         2.5, -2.5, 0.49999999999999994, 4503599627370497.0,
    7,   -3.75, 1e308, 5e-324, HUGE_VAL, -HUGE_VAL, std::nan("")};

TEST(FlatCode, DoesEachOperationOfFormulasToTheBit) {
    for (auto op = Op::Add; op <= Op::Exp; op = static_cast<Op>(static_cast<int>(op) + 1)) {
        SCOPED_TRACE(static_cast<int>(op));
        const FlatFunction function([op](const auto& a, const auto& b) { return flat::applyArithmetic(op, a, b); });
        for (const double a : awkwardNumbers) {
            for (const double b : awkwardNumbers)
                function.expect(a, b, applyArithmetic(op, a, b));
        }
    }
}

TEST(FlatCode, BranchesAsCppDoesAlsoOnWhatIsNotANumber) {
    const auto flagsOf = [](const auto& a, const auto& b) {
        const auto bit = [](const auto& condition, double value) {
            return chosenBy(condition, value, 0.0) + chosenBy(!condition, 0.0, 64 * value);
        };
        return bit(a == b, 1) + bit(a != b, 2) + bit(a < b, 4) + bit(a <= b, 8) + bit(a > b, 16) + bit(a >= b, 32);
    };
    const FlatFunction function(flagsOf);
    for (const double a : awkwardNumbers) {
        for (const double b : awkwardNumbers)
            function.expect(a, b, flagsOf(a, b));
    }
}

TEST(FlatCode, KeepsMoreValuesThanThereAreRegistersThroughLoopsAndCalls) {
    constexpr int sums = 30;
    const FlatFunction function([](const Symbol<double>& rounds, const Symbol<double>& base) {
        std::vector<flat::Variable<double>> numbers(sums);
        std::vector<flat::Variable<int>> wholes(sums);
        countUp<Staged>(0, convert<int>(rounds), [&](const Symbol<int>& round) {
            for (int index = 0; index < sums; ++index) {
                wholes[index] += round * index;
                numbers[index] += powerOf(base, Symbol<double>(2));
            }
        });
        flat::Variable<double> total = 0;
        for (int index = 0; index < sums; ++index)
            total += numbers[index] + convert<double>(wholes[index]);
        return Symbol<double>(total);
    });
    function.expect(0, 3, 0);
    function.expect(5, 3, 5 * 9 * sums + (0 + 1 + 2 + 3 + 4) * (sums * (sums - 1) / 2.0));
}

TEST(FlatCode, GivesUpAtAnAddressOutsideItsMemory) {
    const FlatFunction reads([](const Symbol<double>& a, const Symbol<double>& /*b*/) {
        return CellArray<Staged, double>(0, 3)[convert<int>(a)];
    });
    const FlatFunction writes([](const Symbol<double>& a, const Symbol<double>& b) {
        CellArray<Staged, double>(0, 3).set(convert<int>(a), b);
        return b;
    });
    for (const FlatFunction* function : {&reads, &writes}) {
        function->expect(1, 42, 42);
        for (const double outside : {-1.0, 1e4, 0x1p61, 1e300, std::nan("")})
            function->expect(outside, 42, std::nullopt);
    }
}

TEST(FlatCode, GivesUpAtAResultThatMustBeFiniteEvenIfNothingReadsIt) {
    const FlatFunction function([](const Symbol<double>& a, const Symbol<double>& b) {
        flat::Writer::current().requireFinite((a / b).place());
        return powerOf(a, Symbol<double>(2));
    });
    function.expect(3, 2, 9);
    function.expect(3, 0, std::nullopt);
    function.expect(0, 0, std::nullopt);
}

} // namespace
} // namespace steelyard::test
