#pragma once

#include "model/project/binder.h"

namespace steelyard {

/// Every use of a table, record or field in the project: in references, map keys, formulas and field definitions.
std::vector<Mention> allMentions(const Snapshot& snapshot, const std::function<bool(const Path& target)>& wanted);

/// The places that use any of these tables, records or fields (paths with no record), not counting those inside them.
std::vector<Path> usesOf(const Snapshot& snapshot, const std::vector<Path>& targets);

/// The designer's numbers in the content tables that no formula reads, as paths with no record.
std::vector<Path> unreadFields(const Snapshot& snapshot);

/// Where the definition of a designer's field is stored.
Path definitionPath(const Snapshot& snapshot, const TableId& table, const FieldId& field);

/// The stored value at a path, as it is: no schema, no inheritance.
Data storedAt(const Snapshot& snapshot, const Path& path);

} // namespace steelyard
