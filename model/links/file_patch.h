#pragma once

#include "model/links/block_edits.h"

namespace steelyard {

struct PatchedFiles {
    LinkedFiles files;
    std::map<QString, QString> renamed; ///< The files of records that have another id now.
};

/// The files with these edits, one for each block. They are read again, and must hold just what is wanted. `memory`
/// gets the files of deleted records, and gives them back. Throws Failure and Cancelled.
PatchedFiles patchFiles(Mappings& mappings, LinkedFiles files, const std::vector<BlockEdits>& edits, LinkMemory& memory,
                        const StopToken& stop);

} // namespace steelyard
