#pragma once

#include "model/base/data.h"

#include <optional>

namespace steelyard {

/// A cell of an Unreal DataTable's CSV: `True`, `("a","b")` for a list and `(X=1,Y=2)` for a structure. A map must be
/// given as a list of pairs.
QString toUnrealText(const Data& value);
/// Reads the forms in brackets.
std::optional<Data> parseUnrealText(const QString& text);

} // namespace steelyard
