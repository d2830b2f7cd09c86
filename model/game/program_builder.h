#pragma once

#include "model/game/environment.h"

namespace steelyard {

using BuildRule = std::function<Term(Compiler&, Compiler::Bindings& namedSteps)>;

/// Compiles one of a simulation's rules, with these names lent to it. It may roll where its field allows.
/// The program is not optimised yet, and only its result may refer to the environment.
Program compileRule(Environment& environment, Compiler::Bindings context, const StopToken& stop, const BuildRule& rule);

} // namespace steelyard
