// A file of fights or level times from the real game.
#pragma once

#include "model/import/observed_reading.h"

namespace steelyard {

struct ObservedFile {
    Data fields;     ///< Of a record of Observations.
    QString account; ///< How it was read, and what was passed over.
};

/// Where its first record is, and its first headings.
QString placeOfBlock(const SourceTable& block);

/// Fails, naming the line, for a cell that it cannot read, and if it is not clear which blocks are meant.
Result<ObservedFile> readObservedFile(const Snapshot& snapshot, const Path& study, const std::vector<SourceTable>& file,
                                      const ObservedChoices& choices = {});

/// Adds the record, or replaces what one of that id has seen.
Result<Snapshot> withObservation(const Snapshot& snapshot, const RecordId& id, const ObservedFile& file);
/// Empty if there is no record of that id yet.
QString replacementNote(const Snapshot& snapshot, const RecordId& id);
/// A file that is read again takes the place of its earlier self.
RecordId idForObservation(const Snapshot& snapshot, const Path& study, const QString& fileName);

} // namespace steelyard
