#pragma once

#include "model/base/data.h"
#include "model/project/ids.h"

#include <memory>
#include <vector>

namespace steelyard {

/// What a record itself sets, including fields that the schema does not know.
struct Record {
    RecordId id;
    qint64 order = 0; ///< Rises through the table, with gaps.
    Data fields;      ///< A map by field id.

    const Data& operator[](const FieldId& field) const { return fields[field.text()]; }
    bool operator==(const Record&) const = default;
};

using RecordPtr = std::shared_ptr<const Record>;

inline RecordPtr makeRecord(RecordId id, qint64 order, Data fields) {
    return std::make_shared<const Record>(
        Record{std::move(id), order, fields.isMap() ? std::move(fields) : Data::Map{}});
}

/// One record added, altered or removed. Both sides, where present, have the same id.
struct RecordChange {
    TableId table;
    RecordPtr before;
    RecordPtr after;

    const RecordId& id() const { return (after ? after : before)->id; }
};

/// Every edit is one of these: applied as a whole, stored as one transaction, undone as one step.
using ChangeSet = std::vector<RecordChange>;

inline ChangeSet inverse(ChangeSet changes) {
    for (RecordChange& change : changes)
        std::swap(change.before, change.after);
    return changes;
}

} // namespace steelyard
