#pragma once

#include "model/content/schema.h"
#include "model/exchange/source_table.h"

namespace steelyard {

/// The type of a new field for a column. Values whose type the file states always fit it. Written ones need not: a
/// column that is mostly numbers is one of numbers, so that its typing slips come to light.
FieldDef guessField(const SourceTable& table, qsizetype column);

} // namespace steelyard
