#pragma once

#include "model/base/result.h"
#include "model/project/snapshot.h"

namespace steelyard {

/// One number for both the SQLite file and the text form.
constexpr int formatVersion = 1;

inline const QString projectSuffix = QStringLiteral(".steelyard");

Failure newerFormatFailure(const QString& path, qint64 version);

/// Builds a snapshot from stored records. Refuses a faulty definition, and records of a table that nothing defines,
/// rather than drop them.
Result<Snapshot> snapshotFrom(const ChangeSet& additions);

/// Fails, naming the record, unless `after` can be opened again once these changes have led to it.
Result<void> checkStorable(const ChangeSet& changes, const Snapshot& after);
/// Of lists and maps, with their own.
std::size_t countValues(const Data& data);

// How history and baselines are kept in the file.
QByteArray packChanges(const ChangeSet& changes);
Result<ChangeSet> unpackChanges(const QByteArray& bytes);

} // namespace steelyard
