#pragma once

#include "model/export/export.h"
#include "model/import/import.h"
#include "model/export/profile_export.h"
#include "model/export/profile_import.h"
#include "model/import/source_files.h"
#include "tests/support/projects.h"

namespace steelyard::test {

/// Into `table`, or with none, each of the file's tables into the one of its name.
inline Result<Snapshot> imported(const Snapshot& game, const QString& path, const QString& table = {}) {
    const Result<SourceFile> file = readSourceFile(path);
    if (!file)
        return file.error();
    return planImport(game, *file,
                      {table.isEmpty() ? allTablesOf(game, *file) : std::vector<TableImport>{{0, TableId(table)}}})
        .after;
}

inline Result<PreparedExport> prepared(const Snapshot& game, const QString& profile, const QString& folder) {
    Evaluator evaluator;
    const Result<Profile> read = readProfile(game, RecordId(profile));
    if (!read)
        return read.error();
    return prepareProfile(evaluator, game, *read, folder, {});
}

/// Writes a profile's files, and gives the path of the first.
inline QString written(const Snapshot& game, const QString& profile, const QString& folder) {
    const PreparedExport output = must(prepared(game, profile, folder));
    must(writeOutput(output.files));
    return output.files.at(0).path;
}

inline Result<ReadBack> readThrough(const Snapshot& game, const QString& profile, const QString& path) {
    Evaluator evaluator;
    return readBack(evaluator, game, must(readProfile(game, RecordId(profile))), path);
}

} // namespace steelyard::test
