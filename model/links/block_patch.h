#pragma once

#include "model/formats/grid.h"
#include "model/links/block_edits.h"

namespace steelyard {

// Edits of records as edits of their files. These throw Failure.

void addSheetEdits(const LinkedBlock& block, const BlockEdits& edits, GridEdits& out);
/// `out` is by the names of the files. The records of a block that has a file for each are only changed here, and not
/// added, removed or renamed.
void addTreeEdits(const LinkedBlock& block, const BlockEdits& edits, std::map<QString, TreeEdits>& out);

/// Whether each record of a block is a file.
bool hasRecordFiles(const BlockLayout& layout);
/// Throws if the file's ids are numbers and this one is not.
void checkIdFits(const LinkedBlock& block, int key, const Data& value, const RecordId& id);

} // namespace steelyard
