#pragma once

#include "model/formats/format.h"

#include <map>

namespace steelyard {

/// The bytes of files, by their paths inside a folder.
using FileSet = std::map<QString, QByteArray>;

/// A file or a folder of them that has been read, but not yet matched with a project.
struct SourceFiles {
    QString path;
    bool isFolder = false;
    FileSet bytes;
    std::map<QString, DocumentPtr> documents; ///< By the same names.
    QStringList notes;

    /// The one that the files' names start from.
    QString folder() const;
    QString pathOf(const QString& name) const;
    /// Without its folder and ending.
    QString ownName() const;
};

/// A folder's subfolders are read too, and its files of unknown kinds are passed over. A failure names the file. Throws
/// Cancelled.
Result<SourceFiles> readSource(const QString& path, const ReadOptions& options = {}, const StopToken& stop = {});

/// In order, at any depth, without hidden files and links.
Result<QStringList> filesInside(const QString& folder);

} // namespace steelyard
