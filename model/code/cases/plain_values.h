#pragma once

#include "model/code/code_tree.h"
#include "model/game/environment.h"

namespace steelyard::code {

/// Gives the term for each number in turn, in the order of numbersIn().
using NumberSource = std::function<Term(double number)>;

/// What the game would pass, as the evaluator takes it. So Steelyard and the code work from the very same values.
Term termOf(Environment& environment, const Data& value, const Type& type, const NumberSource& number);

std::vector<double> numbersIn(const Data& value);
/// The same value with other numbers. It takes them off the front.
Data withNumbers(const Data& value, std::span<const double>& numbers);

} // namespace steelyard::code
