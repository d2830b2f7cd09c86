// A file of fights or level times from the real game.
#pragma once

#include "model/import/source_table.h"
#include "model/observed/observed_fields.h"
#include "model/project/snapshot.h"

namespace steelyard {

enum class ObservedColumn { Outcome, Wins, Losses, Draws, Count, Time, Level, Study, Track };

struct ObservedColumnKind {
    ObservedColumn column = ObservedColumn::Outcome;
    QString id;
    QString label;
};

/// Those that a file for a fight, or for a journey, may have.
std::vector<ObservedColumnKind> observedColumnKinds(const TableId& studies);

/// What a file's columns mean.
struct ObservedReading {
    std::map<ObservedColumn, qsizetype> columns;
    /// Of the times, where they are plain numbers. Nothing for a fight's own clock, or if a journey's is not known.
    std::optional<double> secondsPerUnit;
    std::optional<LevelTiming> timing; ///< Nothing if no one has said.
    RecordId track;

    /// Whether it has the least that can be compared.
    bool isUsable(const TableId& studies) const;
};

/// By the headings, in English or Russian. `chosen` has the columns that the designer has named.
ObservedReading guessObservedReading(const Snapshot& snapshot, const Path& study, const SourceTable& file,
                                     std::map<ObservedColumn, qsizetype> chosen = {});

struct ObservedFile {
    Data fields;     ///< Of a record of Observations.
    QString account; ///< How it was read, and what was passed over.
};

/// Fails, naming the line, for a cell that it cannot read.
Result<ObservedFile> readObservedFile(const Snapshot& snapshot, const Path& study, const SourceTable& file,
                                      const ObservedReading& reading);

/// Adds the record, or replaces what one of that id has seen.
Result<Snapshot> withObservation(const Snapshot& snapshot, const RecordId& id, const ObservedFile& file);
/// A file that is read again takes the place of its earlier self.
RecordId idForObservation(const Snapshot& snapshot, const Path& study, const QString& fileName);

} // namespace steelyard
