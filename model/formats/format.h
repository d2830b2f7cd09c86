#pragma once

#include "model/formats/file_document.h"

#include <memory>

namespace steelyard {

/// A kind of file that can be read, and changed in place. Each has one source file, and a line in formats().
struct Format {
    QString id; ///< As a link stores it.
    QStringList suffixes;
    /// What a file that is not text starts with.
    QByteArray signature;
    /// Whether text is of this format, where its name does not tell or several formats have its suffix.
    bool (*recognises)(const SourceText& text) = nullptr;
    /// Throws Failure, which gives the place but not the file's name, and Cancelled.
    std::unique_ptr<FileDocument> (*read)(const FileInput& input) = nullptr;
};

Format csvFormat();
Format godotFormat();
Format iniFormat();
Format jsonFormat();
Format sqliteFormat();
Format unityAssetFormat();
Format xlsxFormat();
Format xmlFormat();
Format yamlFormat();

/// In the order in which they are asked to recognise a file.
const std::vector<Format>& formats();
/// The endings of the files that can be imported, as `*.csv`.
QStringList importablePatterns();

using DocumentPtr = std::shared_ptr<const FileDocument>;

/// The format comes from the options, the content or the name. A failure gives the place but not the file's name.
/// Throws Cancelled.
Result<DocumentPtr> readDocument(const QString& fileName, const QByteArray& bytes, const ReadOptions& options = {},
                                 const StopToken& stop = {});

/// The bytes of a game's file. Those of a database include what its journal still holds.
Result<QByteArray> readGameFile(const QString& path);

} // namespace steelyard
