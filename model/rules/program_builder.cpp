#include "model/rules/program_builder.h"

#include "model/base/scoped_value.h"
#include "model/formula/optimiser.h"

namespace steelyard {

Program compileRule(Environment& environment, Compiler::Bindings context, const std::stop_token& stop,
                    const std::function<Term(Compiler&, Compiler::Bindings& namedSteps)>& rule) {
    const ScopedValue lending(environment.context, std::move(context));
    Compiler compiler(stop);
    compiler.mayRoll = true;
    Compiler::Bindings steps;
    const Term result = rule(compiler, steps);
    // A program outlives its environment, and objects refer to theirs, so only their text goes with it.
    const auto detach = [](const Value& value) { return value.object() ? Value(value.text()) : value; };
    for (NamedTerm& step : steps) {
        if (step.term.known()) {
            step.term = detach(*step.term.known());
        } else {
            Live live = *step.term.live();
            std::ranges::transform(live.choices, live.choices.begin(), detach);
            step.term = live;
        }
    }
    Program program = compiler.finish(result, std::move(steps));
    optimise(program);
    return program;
}

double fixedNumber(const Stored& stored, const std::stop_token& stop) {
    Compiler compiler(stop);
    return stored.fixedNumber(compiler);
}

} // namespace steelyard
