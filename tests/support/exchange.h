#pragma once

#include "model/export/export.h"
#include "model/import/import.h"
#include "model/links/profile_run.h"
#include "tests/support/projects.h"

namespace steelyard::test {

/// The blocks that are not optional, each into the table of its name; or with `table`, the first of them into that.
inline ImportRequest requestFor(const Snapshot& game, const SourceFiles& source, const QString& table = {},
                                const SheetChoice& choice = {}) {
    ImportRequest request{proposeTables(game, source, must(findBlocks(source, choice)))};
    std::erase_if(request.tables, [](const TableImport& it) { return it.block.isOptional; });
    if (!table.isEmpty())
        request.tables = {{request.tables.at(0).block, TableId(table)}};
    return request;
}

inline Result<Snapshot> imported(const Snapshot& game, const QString& path, const QString& table = {},
                                 const ReadOptions& options = {}) {
    const Result<SourceFiles> source = readSource(path, options);
    const Result<std::vector<BlockLayout>> blocks = source ? findBlocks(*source) : source.error();
    return blocks ? planImport(game, *source, requestFor(game, *source, table)).after : blocks.error();
}

inline Result<PreparedExport> prepared(const Snapshot& game, const QString& profile, const QString& folder,
                                       const QString& location = {}) {
    Evaluator evaluator;
    return prepareProfiles(
        evaluator, game, {RecordId(profile)}, [&folder](const Profile&) { return folder; }, location);
}

/// Writes a profile's files, and gives the path of the first.
inline QString written(const Snapshot& game, const QString& profile, const QString& folder,
                       const QString& location = {}) {
    const PreparedExport output = must(prepared(game, profile, folder, location));
    must(writeExport(output, location));
    return output.files.empty() ? QString() : output.files.front().path;
}

inline Result<ReadBack> readThrough(const Snapshot& game, const QString& profile, const QString& path) {
    Evaluator evaluator;
    return readBack(evaluator, game, must(readProfile(game, RecordId(profile))), path);
}

} // namespace steelyard::test
