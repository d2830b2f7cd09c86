#pragma once

#include "model/export/export.h"
#include "model/export/profile_memory.h"
#include "model/simulation/evaluator.h"

namespace steelyard {

/// An export that has been worked out, but not yet written.
struct PreparedExport {
    std::vector<FileContent> files;
    QStringList removed;
    std::map<QString, QByteArray> onDisk; ///< Those of both that exist, as they were then.
    QStringList warnings;
    /// The first of the edits that go into linked files, each in a few words.
    QStringList edits;
    /// Changed both in the project and in a file. The files have the project's side.
    QStringList conflicts;
    /// Changes made in a file that is built from the records, which the export replaces.
    QStringList overwritten;
    /// Changed only in a linked file, and left as they are.
    QStringList fileChanges;
    std::vector<NewMemory> memories;

    /// The files that are missing or differ.
    std::vector<FileContent> changedFiles() const;
};

/// Where an export goes, and what the project remembers.
struct ExportPlace {
    QString folder;
    QString location; ///< The project's.
    std::vector<ProfileMemory> memories;
};

/// Whole tables, or with a format of code, the rules. Throws Cancelled.
Result<PreparedExport> preparePlainExport(Evaluator& evaluator, const Snapshot& snapshot, const ExportRequest& request);

/// The files of a profile that builds them from the records. Throws Cancelled.
Result<PreparedExport> prepareBuiltFiles(Evaluator& evaluator, const Snapshot& snapshot, const Profile& profile,
                                         const ExportPlace& place);
/// The same for one that writes the rules as code.
Result<PreparedExport> prepareCodeFiles(Evaluator& evaluator, const Snapshot& snapshot, const Profile& profile,
                                        const ExportPlace& place);

/// What to remember once a profile has read these files, whose records the project now has.
Result<NewMemory> memoryOfReading(Evaluator& evaluator, const Snapshot& snapshot, const Profile& profile,
                                  const ExportPlace& place, const QStringList& paths);

/// A warning for each watched number that differs from the profile's original and reaches no key.
Result<QStringList> unexportedWarnings(Evaluator& evaluator, const Snapshot& snapshot, const Profile& profile,
                                       const QString& location);

} // namespace steelyard
