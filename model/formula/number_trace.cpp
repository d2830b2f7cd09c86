#include "model/formula/number_trace.h"

namespace steelyard {

TraceStep NumberTrace::addNumber(double value) {
    return addOperation(Op::Move, {}, {}, value);
}

TraceStep NumberTrace::addOperation(Op op, TraceStep a, TraceStep b, double result) {
    m_steps.push_back({op, false, a, b});
    m_values.push_back(result);
    return static_cast<TraceStep>(m_steps.size() - 1);
}

std::optional<NumberTrace::Values> NumberTrace::recalculated(Values values) const {
    for (std::size_t index = 0; index < m_steps.size(); ++index) {
        const Step& step = m_steps[index];
        if (step.op != Op::Move)
            values[index] = applyArithmetic(step.op, values[static_cast<std::size_t>(step.a)],
                                            values[static_cast<std::size_t>(step.b)]);
        if (!std::isfinite(values[index]) || (step.isFixed && values[index] != m_values[index]))
            return std::nullopt;
    }
    return values;
}

} // namespace steelyard
