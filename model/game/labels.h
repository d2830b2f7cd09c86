#pragma once

#include "model/project/snapshot.h"

namespace steelyard {

/// A place in the designer's words, with its unit: "Troll · Health".
QString describePath(const Snapshot& snapshot, const Path& path);

/// The same as a sentence has it: "The ogre fight, side 1, member 2".
QString placeInWords(const Snapshot& snapshot, const Path& path);

/// A message as the window shows it, with words for each path that it names as the place of a fault.
QString inWindowWords(const Snapshot& snapshot, const QString& message);

/// The first few, and how many more there are.
QString firstOf(const QStringList& names, qsizetype most = 12, const QString& separator = QStringLiteral(", "));

/// The unit of a number, which for a stat is the stat's own.
QString unitAt(const Snapshot& snapshot, const Path& path);

} // namespace steelyard
