#pragma once

#include "model/formats/tree.h"
#include "model/import/block_layout.h"

namespace steelyard {

/// Finds a list of records, a map of them, a map of such tables, or a single record. Tables that lie deeper are
/// offered too. A block that fills its file has no name. In a folder, a file is sooner taken for one record.
std::vector<BlockLayout> treeBlocks(const Tree& tree, bool isInFolder);

} // namespace steelyard
