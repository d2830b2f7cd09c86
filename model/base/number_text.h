#pragma once

#include "model/base/data.h"

#include <QString>

#include <optional>

namespace steelyard {

/// The shortest digits that read back as the same double, with a decimal point in any locale.
QString numberText(double value);

/// A number for the eye: whole numbers in full, others to `digits` significant digits.
QString roundedText(double value, int digits = 6);

/// "16.6 ± 0.4": the margin to one digit, or two if it starts with 1 or 2, and the value to the same place, but to no
/// more decimals than make four digits. With no
/// margin, the value to `digits`.
QString marginText(double value, double margin, int digits = 4);

/// A share of 1 as "71.5%".
QString percentText(double share, int decimals = 1);

/// Removes the noise that binary arithmetic leaves on a decimal step: 0.8 + 0.05 becomes 0.85.
double withoutNoise(double value);

/// Rounded to the 15 significant digits that a spreadsheet compares, rounds and shows.
double toSpreadsheetDigits(double value);

enum class DecimalMark { Point, PointOrComma };

/// Reads `12`, `-0.5`, `1e3` or `15%`. Whole digits give an integer, so 64-bit values stay exact; if there are too
/// many of them for that, or the text is anything else, there is no result.
std::optional<Data> parseNumber(QStringView text, DecimalMark mark = DecimalMark::Point);

/// True for `1,000`, which is a thousand to some and one to others.
bool hasAmbiguousComma(QStringView text);

} // namespace steelyard
