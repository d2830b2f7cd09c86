#pragma once

#include "model/links/record_matching.h"

#include <deque>

namespace steelyard {

/// One version of a block, read by its part's mapping.
struct LinkedBlock {
    PartMapping* mapping = nullptr;
    SourceTable table;
    std::vector<int> keys;     ///< For each column, its key or -1.
    std::vector<int> columns;  ///< For each key, its column or -1.
    std::vector<RecordId> ids; ///< For each row, its record in the project; empty if it has none.

    int size() const { return static_cast<int>(table.rows.size()); }
    KeyValues valuesOf(int row) const;
    RecordList asList() const;
    /// Whether the file says nothing about this value, so that its lack is no change.
    bool isSilentOn(int row, int key) const;
    QString placeOf(int row, int key) const;
};

/// One version of a link's files.
struct LinkedFiles {
    SourceFiles source;
    std::vector<LinkedBlock> blocks; ///< One for each part.
};

using Mappings = std::deque<PartMapping>;

// All of these throw Failure and Cancelled.

Mappings mappingsOf(Evaluator& evaluator, const Snapshot& snapshot, const Profile& profile);
LinkedBlock linkedBlock(PartMapping& mapping, SourceTable table);
/// `folder` is for messages. Files that `earlier` has with the same bytes are not read again.
LinkedFiles readLinkedFiles(Mappings& mappings, FileSet files, const QString& folder, const StopToken& stop,
                            const SourceFiles* earlier = nullptr);
/// Those of the profile's files that the folder has.
FileSet linkedFilesIn(const Profile& profile, const QString& folder);
/// Gives the rows of `later` the ids of the rows that they were, and says for each earlier row which it is now, or -1.
std::vector<int> followRows(const LinkedBlock& earlier, LinkedBlock& later);

} // namespace steelyard
