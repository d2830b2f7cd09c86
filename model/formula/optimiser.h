#pragma once

#include "model/formula/program.h"

namespace steelyard {

/// Shortens a program that will be run many times. Its result, outputs, steps, rolls and errors stay the same.
void optimise(Program& program);

} // namespace steelyard
