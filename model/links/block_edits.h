#pragma once

#include "model/links/link_memory.h"
#include "model/links/linked_files.h"

namespace steelyard {

struct AddedRecord {
    RecordId id;
    int after = -1; ///< The row that it follows; -1 only if there are none.
    KeyValues values;
    bool isFirst = false; ///< It goes before all rows, and `after` is only its model.
    QString ownText;      ///< What it had before it was taken out of `ownFile`.
    QString ownFile;
};

/// What is to change in one version of a block. An empty value clears its place.
struct BlockEdits {
    std::map<int, KeyValues> changed; ///< By the row.
    std::map<int, RecordId> removed;  ///< With the ids that they had.
    std::vector<AddedRecord> added;
    QStringList removedKeys;
    std::vector<RecordId> homeless; ///< New records for which a file of one record has no room.

    bool isEmpty() const { return changed.empty() && removed.empty() && added.empty() && removedKeys.isEmpty(); }
};

// All of these throw Failure and Cancelled.

/// Gives the rows of the remembered block their records, following those that have been renamed.
void findRecords(LinkedBlock& base, const PartMemory& memory, const QSet<RecordId>& heldElsewhere);
/// What the project has changed since the block was remembered. `heldElsewhere` has the table's records that other
/// blocks hold.
BlockEdits projectEdits(const LinkedBlock& base, const PartMemory& memory, const QSet<RecordId>& heldElsewhere);
/// Remembers a block that holds all that the project has for it, so that whatever still differs is no edit.
PartMemory settledMemory(const LinkedBlock& block);

/// The remembered files of a link, with their records found, and what the project has changed since.
struct LinkState {
    LinkMemory memory;
    LinkedFiles base;
    std::vector<BlockEdits> edits;
};

/// The places that hold a value which only another block of the same table has a column for.
std::vector<Path> valuesWithNoColumn(const LinkState& state);

LinkState linkStateOf(Mappings& mappings, const Snapshot& snapshot, const Profile& profile, const ExportPlace& place,
                      const FileSet& onDisk, const StopToken& stop);

} // namespace steelyard
