#pragma once

#include "model/exchange/source_table.h"

namespace steelyard {

enum class SourceFormat { Csv, Xlsx, Json, Yaml, Ini, Sqlite };

/// A file that has been read, but not yet matched with a project.
struct SourceFile {
    QString path;
    SourceFormat format = SourceFormat::Csv;
    TextForm form;
    SourceTree tree;                 ///< Of JSON, YAML and INI.
    std::vector<SourceTable> tables; ///< Never empty.
};

/// The endings of the files that can be imported, as `*.csv`.
QStringList importablePatterns();

/// The format comes from the content where that is plain, and otherwise from `textFormat` or the name. A failure names
/// the file. Throws Cancelled.
Result<SourceFile> readSourceFile(const QString& path, const ReadOptions& options = {},
                                  const std::stop_token& stop = {}, std::optional<SourceFormat> textFormat = {});

} // namespace steelyard
