#pragma once

#include "model/export/profile_export.h"
#include "model/import/source_files.h"

#include <QSet>

namespace steelyard {

/// How one block of the remembered files stood to the project when they were last exchanged.
struct PartMemory {
    std::vector<RecordId> ids; ///< For each row.
    QStringList keys;
    QSet<RecordId> others; ///< The table's records that are not this block's.
    QSet<RecordId> drafts; ///< Those that were drafts already, and stay in the file.
    /// By record and key, the project's values that differed from the file's without being edits.
    QHash<std::pair<RecordId, QString>, Data> settled;
};

/// A link's files as they were last exchanged with one folder: the third version of each value.
struct LinkMemory {
    FileSet files;
    /// The files of records that have been deleted, by their ids, so that one which comes back is as it was.
    QHash<RecordId, std::pair<QString, QByteArray>> retired;
    /// The file and the text that records had before they were taken out, by their paths.
    std::map<QString, std::pair<QString, QString>> removedTexts;
    std::vector<PartMemory> parts; ///< One for each of the profile's.
    bool isOfFolder = false;       ///< False if it is borrowed from another folder.
};

/// What is remembered of this folder. For a folder that is new to the link, or whose files are a fresh copy, it is the
/// memory that has the same files, or else that of the profile's own folder.
Result<LinkMemory> recallLink(const Profile& profile, const ExportPlace& place, const FileSet& onDisk);
/// An empty folder stands for the files as they were imported.
NewMemory newLinkMemory(const Profile& profile, const QString& location, const QString& folder,
                        const LinkMemory& memory);

/// The records of a table that other links hold.
QSet<RecordId> recordsOfOtherLinks(const Snapshot& snapshot, const Profile& profile,
                                   const std::vector<ProfileMemory>& memories, const TableId& table);

} // namespace steelyard
