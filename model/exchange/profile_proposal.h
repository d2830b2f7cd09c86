#pragma once

#include "model/content/snapshot.h"
#include "model/exchange/import.h"

namespace steelyard {

/// The fields of a profile that writes a file like this one, into its folder. Each key gets the field or constant that
/// has its name, and otherwise no value. With `imported`, the keys follow the import that has just been made.
Data proposeProfile(const Snapshot& snapshot, const SourceFile& file, const QString& location,
                    const std::vector<TableReport>& imported = {});

} // namespace steelyard
