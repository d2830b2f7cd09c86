#pragma once

#include "model/rules/environment.h"

namespace steelyard {

/// Compiles one of a simulation's rules, with these names lent to it. It may roll where its field allows.
Program compileRule(Environment& environment, Compiler::Bindings context, const std::stop_token& stop,
                    const std::function<Term(Compiler&, Compiler::Bindings& namedSteps)>& rule);

/// A stored formula that gives the same number every time.
double fixedNumber(const Stored& stored, const std::stop_token& stop = {});

} // namespace steelyard
