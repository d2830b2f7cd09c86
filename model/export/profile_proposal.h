#pragma once

#include "model/import/block_layout.h"
#include "model/project/snapshot.h"

namespace steelyard {

/// The fields of a profile that writes a file like this one from the project's records, into its folder. Each key gets
/// the field or constant that has its name, and otherwise no value.
Result<Data> proposeProfile(const Snapshot& snapshot, const SourceFiles& file, const QString& location,
                            const SheetChoice& choice = {});

} // namespace steelyard
