#pragma once

#include <QString>

namespace steelyard {

/// A number as a spreadsheet shows it under a format such as `0.00`, `#,##0`, `0%`, `0.0 "kg"`, `0.0E+00`, `h:mm` or
/// `yyyy-mm-dd`. Up to three sections, parted by `;`, are for positive numbers, negative ones and zero.
QString formattedNumber(double value, const QString& format);

/// Whether it shows digits, a date or a time, and so is worth keeping.
bool isNumberFormat(const QString& format);

} // namespace steelyard
