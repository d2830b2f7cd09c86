#include "model/game/program_builder.h"

#include "model/base/scoped_value.h"

namespace steelyard {
namespace {

/// A program outlives its environment, and objects refer to theirs, so only their text goes with it.
Value detachedValue(const Value& value) {
    return value.object() ? Value(value.text()) : value.untraced();
}

Term detachedStep(Compiler& compiler, const Term& step) {
    if (const Value* known = step.known())
        return known->traced() ? compiler.inRegister(step) : detachedValue(*known);
    Live live = *step.live();
    std::ranges::transform(live.choices, live.choices.begin(), detachedValue);
    return live;
}

} // namespace

Program compileRule(Environment& environment, Compiler::Bindings context, const StopToken& stop,
                    const BuildRule& rule) {
    const ScopedValue lending(environment.context, std::move(context));
    Compiler compiler(stop);
    compiler.mayRoll = true;
    Compiler::Bindings steps;
    const Term result = rule(compiler, steps);
    for (NamedTerm& step : steps)
        step.term = detachedStep(compiler, step.term);
    return compiler.finish(result, std::move(steps));
}

} // namespace steelyard
