#pragma once

#include "model/base/result.h"
#include "model/project/schema.h"

namespace steelyard {

// The stored form of what designers add to the schema. A table's definition is {"label", "help", "fields": [...]}.

Data fieldToData(const FieldDef& def);
Result<FieldDef> fieldFromData(const Data& data);

/// `base` with the definition's label and fields. A designer's field displaces a built-in one of the same id, so
/// that a later release can add fields without changing what a project means.
Result<TableSchema> extendSchema(TableSchema base, const Data& definition);

/// The type's word in files and on the command line.
QString typeKeyword(FieldType type);
std::optional<FieldType> typeFromKeyword(const QString& keyword);
QString typeLabel(FieldType type);

/// A table's id becomes a file name and a bare name in formulas, so it is stricter than other ids.
Result<void> checkTableId(const TableId& id);

} // namespace steelyard
