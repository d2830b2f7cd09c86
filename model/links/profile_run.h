#pragma once

#include "model/export/profile_export.h"
#include "model/export/profile_import.h"

namespace steelyard {

// Runs profiles of either kind: those that link files, and those that build them from the records.

/// Several profiles as one export, each into the folder that `folderFor` gives. No two may write the same file.
/// `location` is the project's. Throws Cancelled.
Result<PreparedExport> prepareProfiles(Evaluator& evaluator, const Snapshot& snapshot, const std::vector<RecordId>& ids,
                                       const std::function<QString(const Profile&)>& folderFor,
                                       const QString& location);

enum class OnConflict { Stop, Overwrite };

/// Writes and removes the files, all or none, and remembers them. Fails if one has changed since it was prepared. Gives
/// a warning if the project cannot remember.
Result<QStringList> writeExport(const PreparedExport& prepared, const QString& location,
                                OnConflict onConflict = OnConflict::Stop);

struct FilesRead {
    ReadBack result;
    std::vector<NewMemory> memories; ///< To be stored once the project is changed.
};

/// Takes the values of a profile's files, or of a folder of them, into the project. Throws Cancelled.
Result<FilesRead> readProfileFiles(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& id,
                                   const QString& path, const QString& location);

} // namespace steelyard
