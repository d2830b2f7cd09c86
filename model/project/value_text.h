#pragma once

#include "model/base/number_text.h"
#include "model/formula/value.h"
#include "model/project/schema.h"

namespace steelyard {

/// Reads what a designer typed, by the field's type. Text that does not fit is returned as text, to be kept and
/// flagged. No text at all gives an empty value. Lists are `a, b` or JSON; maps and sub-records are JSON.
Data parseValue(const FieldDef& def, const QString& text, DecimalMark mark = DecimalMark::Point);

/// The whole value, as parseValue() reads it back.
QString valueText(const Data& value);

} // namespace steelyard
