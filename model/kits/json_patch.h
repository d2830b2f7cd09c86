#pragma once

#include "model/base/data.h"
#include "model/base/result.h"

#include <QByteArray>

namespace steelyard {

/// As JSON sees them, so that 1 equals 1.0.
bool isSameJson(const Data& a, const Data& b);

/// `original` with the differences between `before` and `after`, which are two spellings of it. What both spell alike
/// stays as it is, however they spell it.
Data withChangesBetween(const Data& original, const Data& before, const Data& after);

/// A JSON file that holds `before`, changed to hold `after` with all else as it was. Fails without the file's name.
Result<QByteArray> patchedJson(const QByteArray& bytes, const Data& before, const Data& after);

} // namespace steelyard
