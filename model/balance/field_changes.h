#pragma once

#include "model/project/snapshot.h"

namespace steelyard {

/// One difference between two versions of a project. A whole record, or a field's definition, has an empty side if it
/// was added or removed.
struct FieldChange {
    Path place;
    QString title;
    Data before;
    Data after;

    bool isWhole() const { return place.field.isEmpty() || place.record.isEmpty(); }
    /// "33 → 34", "added" or "removed".
    QString text() const;
};

/// The records of a table that both versions have, without those that are now drafts.
std::vector<RecordId> finishedInBoth(const Snapshot& before, const Snapshot& after, const TableId& table);

/// Down to single values where both sides have the same shape.
std::vector<FieldChange> fieldChanges(const Snapshot& before, const Snapshot& after);

} // namespace steelyard
