#pragma once

#include "model/formula/operation.h"

#include <optional>
#include <vector>

namespace steelyard {

enum class TraceStep : std::int32_t {};

/// The arithmetic that was done on a project's numbers while a plan was made. Done again on other numbers, it gives
/// the plan's new numbers without compiling anything. One thread writes it; afterwards any may read it.
class NumberTrace {
public:
    /// By step.
    using Values = std::vector<double>;

    TraceStep addNumber(double value);
    TraceStep addOperation(Op op, TraceStep a, TraceStep b, double result);
    /// Says that a decision was made on this value, so the plan holds only while the value stays the same.
    void fix(TraceStep step) { m_steps[static_cast<std::size_t>(step)].isFixed = true; }

    const Values& values() const { return m_values; }
    /// Works out each operation again, from `values` in which some numbers have been replaced. Nothing if a fixed
    /// value changes, or an operation fails.
    std::optional<Values> recalculated(Values values) const;

private:
    struct Step {
        Op op = Op::Move; ///< Move for a number.
        bool isFixed = false;
        TraceStep a{};
        TraceStep b{};
    };

    std::vector<Step> m_steps;
    Values m_values;
};

/// A number that remembers how it follows from the project's numbers.
struct TracedNumber {
    double value = 0;
    NumberTrace* trace = nullptr;
    TraceStep step{};
    bool isBoolean = false;
};

} // namespace steelyard
