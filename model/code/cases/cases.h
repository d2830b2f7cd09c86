#pragma once

#include "model/code/library.h"

namespace steelyard::code {

/// One call of a function, with Steelyard's result.
struct Case {
    Data::List arguments;
    Data context;
    Data::List rolls; ///< What the game's function is to give, in turn.
    Data result;      ///< A record as its id, and an attack's steps as a map.
};

/// Some ordinary calls, and those on, just below and just above the edge of each comparison, cap and rounding. None for
/// a helper, or for a result that has no plain form. Throws Cancelled.
std::vector<Case> casesOf(Library& library, const Function& function);

/// The share by which a result may differ: 0, unless it rests on the platform's library or on an average of rolls.
double toleranceOf(const Function& function);

} // namespace steelyard::code
