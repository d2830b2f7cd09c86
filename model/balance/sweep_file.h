#pragma once

#include "model/charts/sweep.h"

namespace steelyard {

/// A sweep's results, or one shard of them, as they are saved.
struct SweepFile {
    /// Stands for the project and the random numbers, so that shards of different sweeps are never mixed.
    QString source;
    Sweep sweep;
    Shard shard;
    std::vector<SweepCell> cells;
};

QString sweepSource(const Snapshot& snapshot, const Sampling& sampling);

Data toData(const SweepFile& file);
/// Fails unless the files are all the shards of one sweep, each once.
Result<SweepFile> combineSweepFiles(const QStringList& paths);

/// A row for each cell, at full precision, with a header.
std::vector<QStringList> sweepTable(const SweepFile& file);

} // namespace steelyard
