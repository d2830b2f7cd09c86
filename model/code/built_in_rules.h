#pragma once

#include "model/code/library.h"

namespace steelyard::code {

/// A function that is made of a record's fields, and not of one named formula.
struct BuiltInRule {
    Function head;
    Library::Write write;
};

/// The project's curves, the stacking of its stats, and the parts of an attack that are no named formulas.
std::vector<BuiltInRule> builtInRules(Environment& environment);

} // namespace steelyard::code
