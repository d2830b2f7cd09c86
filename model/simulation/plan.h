#pragma once

#include "model/formula/program.h"
#include "model/game/environment.h"

namespace steelyard {

/// One of a plan's numbers.
enum class NumberId : std::int32_t { Zero, One };

/// All of a plan that follows from the project's numbers.
struct PlanCode {
    std::vector<std::shared_ptr<const Program>> programs;
    std::vector<double> numbers{0, 1};

    double operator[](NumberId id) const { return numbers[static_cast<std::size_t>(id)]; }
};

/// A simulation with everything that it cannot change worked out. It needs no snapshot, and threads can share it.
struct Plan {
    virtual ~Plan() = default;
    /// A copy for other numbers. The programs that have not changed are the very same objects.
    virtual std::shared_ptr<const Plan> withCode(PlanCode changed) const = 0;

    PlanCode code;
};

/// Gathers a plan's code, and remembers where traced numbers went in it.
class PlanRecorder {
public:
    const PlanCode& code() const { return m_code; }
    /// Optimises it, and gives its place among the programs.
    int addProgram(Program program);
    NumberId addNumber(const Value& number);

    /// `code`, which is for the values `before`, changed to be for `now`. Nothing if a program would then differ in
    /// what it reads or in whether it rolls, since planners decide by that.
    std::optional<PlanCode> changed(PlanCode code, const NumberTrace::Values& before,
                                    const NumberTrace::Values& now) const;
    /// About how many instructions it holds.
    std::size_t size() const { return m_size; }

private:
    PlanCode m_code;
    std::vector<std::pair<int, Program>> m_unoptimised; ///< Those with parameters.
    std::vector<std::pair<NumberId, TraceStep>> m_tracedNumbers;
    std::size_t m_size = 0;
};

using MakePlan = std::function<std::shared_ptr<Plan>(Environment&, PlanRecorder&)>;

/// Uses the study's last plans again if only traced numbers have changed, and otherwise calls `make`, which must read
/// only through the Environment that it is given. What the plan reads is noted in `environment`. Throws Failure, and
/// Cancelled.
std::shared_ptr<const Plan> keptPlan(Environment& environment, const Path& study, const MakePlan& make);
/// How many plans have been made from nothing, for this snapshot and all that it is related to.
std::int64_t plansMade(const Snapshot& snapshot);

} // namespace steelyard
