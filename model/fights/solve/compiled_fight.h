#pragma once

#include "model/fights/engine/staged_fight.h"
#include "model/flat/interpreter.h"
#include "model/flat/native_code.h"

namespace steelyard {

enum class BackEnd { Native, Interpreter };

/// A whole run as flat code, which serves every plan of one shape. Threads can share it.
class CompiledFight {
public:
    /// Null if it would take more than about that many steps of code. Throws Cancelled.
    static std::shared_ptr<CompiledFight> of(const FightPlan& plan, std::size_t mostSteps, const StopToken& stop = {});

    /// Throws flat::TooMuchCode too.
    CompiledFight(const FightPlan& plan, std::size_t mostSteps, int mostDepth, const StopToken& stop = {});

    /// For a plan that differs from its own only in numbers: whether the formulas are still the same code.
    bool hasProgramsOf(const FightPlan& plan) const;
    /// That a Fight needs, to be loaded.
    int cellsFor(const FightPlan& plan) const;
    /// Gives the code the numbers of the fight's plan. False if those would have led to other code.
    bool load(Fight& fight) const;

    bool has(BackEnd backEnd) const { return backEnd == BackEnd::Interpreter || m_native != nullptr; }
    /// Plays a loaded fight that has been restarted. False if the code gave up, as it does at any error. The fight's
    /// tally then holds part of the run.
    bool playToEnd(Fight& fight, BackEnd backEnd) const;

    const flat::Code& code() const { return m_code; }

private:
    FightPlan m_plan; ///< Call-outs refer to its actions and effects.
    FightParameters m_parameters;
    std::vector<StagedFight::CallOut> m_callOuts;
    flat::Code m_code;
    std::optional<flat::Interpreter> m_prologue;
    std::optional<flat::Interpreter> m_interpreter;
    std::unique_ptr<const flat::NativeCode> m_native;
};

} // namespace steelyard
