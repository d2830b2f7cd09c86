#pragma once

#include "model/project/snapshot.h"

namespace steelyard {

/// Whether items of this kind have the field. An item with no kind has every field. A designer's own field belongs to
/// every kind until some kind lists it.
bool kindHasField(const Snapshot& snapshot, const RecordId& kind, const FieldDef& def);
/// Whether the field is worth a column: some kind has it, or there are no kinds.
bool someKindHasField(const Snapshot& snapshot, const FieldDef& def);

/// The fields that a new item of this kind starts with.
Data presetFields(const Snapshot& snapshot, const RecordId& kind);

} // namespace steelyard
