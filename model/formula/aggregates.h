#pragma once

#include "model/formula/builtins.h"

namespace steelyard {

// Each takes any mix of values, lists and `X for r in LIST if CONDITION`. Dice are a list of their single rolls there.
Term compileSum(Compiler& compiler, Arguments arguments);
Term compileProduct(Compiler& compiler, Arguments arguments);
Term compileCount(Compiler& compiler, Arguments arguments);
Term compileAverage(Compiler& compiler, Arguments arguments);
Term compileMin(Compiler& compiler, Arguments arguments);
Term compileMax(Compiler& compiler, Arguments arguments);
Term compileAny(Compiler& compiler, Arguments arguments);
Term compileAll(Compiler& compiler, Arguments arguments);
/// The last argument is the rank: 1 for the largest.
Term compileLarge(Compiler& compiler, Arguments arguments);

/// What such arguments come to, as they are.
std::vector<Term> entriesOf(Compiler& compiler, Arguments arguments);
/// The same without blanks. Fails unless all are numbers.
std::vector<Term> numbersOf(Compiler& compiler, Arguments arguments);
QString tooFewValuesCause();

} // namespace steelyard
