#pragma once

#include "model/base/data.h"
#include "model/base/files.h"
#include "model/store/exchange_memory.h"

namespace steelyard {

/// What one profile has last exchanged with one folder.
struct ProfileMemory {
    MemoryName name;
    QString owner;  ///< A link's name, or for another profile, its path.
    QString folder; ///< As canonicalFolder() gives it. Empty for a link's files as they were imported.
    Data state;
};

/// One that is still to be stored. With no parts, it is forgotten.
struct NewMemory {
    MemoryName name;
    MemoryParts parts;
};

/// A damaged one is passed over.
Result<std::vector<ProfileMemory>> profileMemories(const QString& location);
/// An owner has one shared memory, and a local one for each folder. `state` is a map.
NewMemory newMemory(const QString& location, const QString& owner, const QString& folder, bool isShared,
                    const Data& state, MemoryParts parts = {});
Result<void> rememberAll(const QString& location, const std::vector<NewMemory>& memories);

Data textList(const QStringList& texts);
QStringList textsIn(const Data& list);

} // namespace steelyard
