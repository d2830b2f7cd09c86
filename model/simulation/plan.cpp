#include "model/simulation/plan.h"

#include "model/formula/optimiser.h"

#include <list>

namespace steelyard {
namespace {

/// What planners ask of a program: whether it has code, whether it rolls, and where it reads.
std::tuple<bool, bool, std::set<std::pair<Frame, int>>> behaviourOf(const Program& program) {
    std::set<std::pair<Frame, int>> loads;
    for (const Instruction& instruction : program.code) {
        if (instruction.op == Op::Load)
            loads.emplace(instruction.frame, instruction.argument);
    }
    return {program.code.empty(), program.rolls(), std::move(loads)};
}

double valueAt(const NumberTrace::Values& values, TraceStep step) {
    return values[static_cast<std::size_t>(step)];
}

/// By their bits, so that 0 and −0 differ.
bool areSameNumber(double a, double b) {
    return std::bit_cast<std::uint64_t>(a) == std::bit_cast<std::uint64_t>(b);
}

/// A plan's shape, with the numbers that it was last used with.
class KeptPlan {
public:
    KeptPlan(QString planName, const Snapshot& snapshot, ReadSet* callersReads, const MakePlan& make)
        : name(std::move(planName)) {
        ReadSet reads;
        // A failure depends on what was read too, so that mending it is noticed.
        auto report = qScopeGuard([&] {
            if (callersReads)
                callersReads->add(reads);
        });
        Environment environment(snapshot, &reads);
        environment.planInputs = &m_inputs;
        const std::shared_ptr<Plan> plan = make(environment, m_recorder);
        plan->code = m_recorder.code();
        report.dismiss();
        dependencies = std::make_shared<const Dependencies>(snapshot, std::move(reads));
        first = m_latest = plan;
        m_latestValues = m_inputs.values();
    }

    QString name;
    DependenciesPtr dependencies;
    std::shared_ptr<const Plan> first;

    std::size_t size() const { return m_recorder.size() + m_inputs.values().size() / 4 + dependencies->size(); }

    /// Null if it does not fit.
    std::shared_ptr<const Plan> planFor(const Snapshot& snapshot) {
        std::optional<NumberTrace::Values> values = m_inputs.valuesFor(snapshot, *dependencies);
        if (!values)
            return nullptr;
        if (std::ranges::equal(*values, m_inputs.values(), areSameNumber))
            return first;
        const std::scoped_lock lock(m_mutex);
        if (std::ranges::equal(*values, m_latestValues, areSameNumber))
            return m_latest;
        std::optional<PlanCode> code = m_recorder.changed(m_latest->code, m_latestValues, *values);
        if (!code)
            return nullptr;
        m_latest = m_latest->withCode(std::move(*code));
        m_latestValues = std::move(*values);
        return m_latest;
    }

private:
    PlanInputs m_inputs;
    PlanRecorder m_recorder;
    std::mutex m_mutex;
    std::shared_ptr<const Plan> m_latest;
    NumberTrace::Values m_latestValues;
};

/// The plans of one project, the most recently used first.
class KeptPlans {
public:
    std::atomic<std::int64_t> made = 0;

    std::vector<std::shared_ptr<KeptPlan>> named(const QString& name) const {
        const std::scoped_lock lock(m_mutex);
        std::vector<std::shared_ptr<KeptPlan>> found;
        std::ranges::copy_if(m_plans, std::back_inserter(found),
                             [&name](const auto& plan) { return plan->name == name; });
        return found;
    }

    void putFirst(const std::shared_ptr<KeptPlan>& plan) {
        constexpr std::size_t mostPlans = 200;
        constexpr std::size_t room = 400'000; // About 50 MB.
        const std::scoped_lock lock(m_mutex);
        if (const auto known = std::ranges::find(m_plans, plan); known != m_plans.end()) {
            m_plans.splice(m_plans.begin(), m_plans, known);
            return;
        }
        m_plans.push_front(plan);
        m_size += plan->size();
        while (m_plans.size() > mostPlans || (m_size > room && m_plans.size() > 1)) {
            m_size -= m_plans.back()->size();
            m_plans.pop_back();
        }
    }

private:
    mutable std::mutex m_mutex;
    std::list<std::shared_ptr<KeptPlan>> m_plans;
    std::size_t m_size = 0;
};

} // namespace

int PlanRecorder::addProgram(Program program) {
    const auto place = static_cast<int>(m_code.programs.size());
    m_size += 1 + program.code.size();
    // It may hold a traced number or an object, and a simulation reads only the register.
    program.result = Live{program.resultPlace};
    if (!program.parameters.empty())
        m_unoptimised.emplace_back(place, program);
    optimise(program);
    m_code.programs.push_back(std::make_shared<const Program>(std::move(program)));
    return place;
}

NumberId PlanRecorder::addNumber(const Value& number) {
    const auto id = static_cast<NumberId>(m_code.numbers.size());
    m_code.numbers.push_back(number.currentNumber());
    if (number.traced())
        m_tracedNumbers.emplace_back(id, number.traced()->step);
    return id;
}

std::optional<PlanCode> PlanRecorder::changed(PlanCode code, const NumberTrace::Values& before,
                                              const NumberTrace::Values& now) const {
    for (const auto& [id, step] : m_tracedNumbers)
        code.numbers[static_cast<std::size_t>(id)] = valueAt(now, step);
    const auto isSame = [&](const auto& parameter) {
        return areSameNumber(valueAt(before, parameter.second), valueAt(now, parameter.second));
    };
    for (const auto& [place, unoptimised] : m_unoptimised) {
        if (std::ranges::all_of(unoptimised.parameters, isSame))
            continue;
        // It is optimised afresh, so that it is the very program that a new plan would have.
        Program program = unoptimised;
        for (const auto& [constant, step] : program.parameters)
            program.registers[static_cast<std::size_t>(constant)] = valueAt(now, step);
        optimise(program);
        if (behaviourOf(program) != behaviourOf(*code.programs[place]))
            return std::nullopt;
        code.programs[place] = std::make_shared<const Program>(std::move(program));
    }
    return code;
}

std::shared_ptr<const Plan> keptPlan(Environment& environment, const Path& study, const MakePlan& make) {
    const QString name = study.text();
    auto& plans = environment.snapshot().memory<KeptPlans>();
    const auto use = [&](const std::shared_ptr<KeptPlan>& kept) {
        plans.putFirst(kept);
        if (environment.reads())
            environment.reads()->add(kept->dependencies);
    };
    for (const std::shared_ptr<KeptPlan>& kept : plans.named(name)) {
        if (std::shared_ptr<const Plan> plan = kept->planFor(environment.snapshot())) {
            use(kept);
            return plan;
        }
    }
    ++plans.made;
    const auto made = std::make_shared<KeptPlan>(name, environment.snapshot(), environment.reads(), make);
    use(made);
    return made->first;
}

std::int64_t plansMade(const Snapshot& snapshot) {
    return snapshot.memory<KeptPlans>().made;
}

} // namespace steelyard
