#pragma once

#include "model/formula/compiler.h"

namespace steelyard {

/// If `test` starts with `matches(variable.field, x)`, where x is a plain value, the few rows of a large table for
/// which it may hold, in order. So a count for each row of a table need not go through the table each time.
std::optional<std::vector<Term>> rowsThatMayMatch(Compiler& compiler, const Term& table, const QString& variable,
                                                  const Node& test);

} // namespace steelyard
