#pragma once

#include "model/base/data.h"
#include "model/base/result.h"

#include <QByteArray>

namespace steelyard {

constexpr std::size_t maxJsonValues = 8'000'000;
constexpr int maxJsonDepth = 200;

/// Strict JSON with key order and 64-bit integers kept. A duplicate key is an error, and so is a number that cannot
/// be held. A failure gives the place but not the file's name.
Result<Data> parseJson(const QByteArray& bytes, std::size_t mostValues = maxJsonValues);

enum class JsonLayout {
    Compact,  ///< One line, with no line break at its end.
    Indented, ///< An entry a line; a list of plain values stays on one line.
};

/// The same data gives the same bytes in any locale.
QByteArray toJson(const Data& data, JsonLayout layout);

} // namespace steelyard
