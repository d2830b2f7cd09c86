#pragma once

#include "model/project/snapshot.h"

#include <functional>

namespace steelyard {

/// Why a value does not fit its field, or nothing if it does. Looks at neither its parts, nor a formula's text, nor
/// whether a reference leads anywhere.
std::optional<QString> valueFault(const FieldDef& def, const Data& value);

/// Visits a value and then everything inside it that the schema describes.
using ValueVisitor = std::function<void(const Path& path, const FieldDef& def, const Data& value)>;
void visitValue(const Path& path, const FieldDef& def, const Data& value, const ValueVisitor& visit);
/// Visits what the record itself sets.
void visitRecord(const Table& table, const Record& record, const ValueVisitor& visit);

} // namespace steelyard
