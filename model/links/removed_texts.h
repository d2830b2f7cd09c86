#pragma once

#include "model/links/block_edits.h"

namespace steelyard {

// A record that comes back, by an undo or by ceasing to be a draft, gets the text that it had: its comments, tags and
// layout, and whatever the project never read.

/// Remembers the text of each record that the edits remove, and gives those that they add the text that they once had.
/// Says whether any has got one.
bool exchangeRemovedTexts(const LinkedFiles& files, std::vector<BlockEdits>& edits, LinkMemory& memory);

/// What the records that are back in `patched` need, to have the values that `edits` gave them.
std::vector<BlockEdits> editsOfRestored(const LinkedFiles& patched, const std::vector<BlockEdits>& edits);

} // namespace steelyard
