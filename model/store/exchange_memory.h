#pragma once

#include "model/base/result.h"

#include <QByteArray>

#include <map>
#include <vector>

namespace steelyard {

// What a project remembers of the files that it has exchanged with the game. It lies outside the undo history, because
// undoing an edit does not undo the export that followed it.

struct MemoryName {
    QString text;          ///< Fit for a file's name.
    bool isShared = false; ///< Whether a text-form project keeps it in git.
};

/// By names that are fit for files.
using MemoryParts = std::map<QString, QByteArray>;

Result<std::vector<MemoryName>> listMemories(const QString& location);
/// All its parts, or with `only`, that one.
Result<MemoryParts> recall(const QString& location, const MemoryName& name, const QString& only = {});
/// Replaces all its parts. With none, it is forgotten. A sample forgets at once.
Result<void> remember(const QString& location, const MemoryName& name, const MemoryParts& parts);
Result<void> copyMemories(const QString& from, const QString& to);

} // namespace steelyard
