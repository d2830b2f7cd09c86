#pragma once

#include "model/game/environment.h"

namespace steelyard::code {

/// What the project's own fights and journeys would lend under a name such as `fight`, `strike` or `activity`.
std::vector<Term> lentExamples(Environment& environment, const QString& name);

} // namespace steelyard::code
