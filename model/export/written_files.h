#pragma once

#include "model/export/record_renames.h"

namespace steelyard {

// What a profile remembers of a file that it has written or read, so that it can take out what the project no longer
// has.

/// `isRecordFile` says that the file is one record's own.
Data describeWritten(const QString& name, const QByteArray& bytes, bool isRecordFile,
                     const std::vector<OutputBlock>& blocks, const Dialect& dialect);
/// The records and keys of such a description that `blocks` no longer have.
ObsoletePlaces obsoletePlaces(const Data& written, const std::vector<OutputBlock>& blocks, const Dialect& dialect,
                              const Renames& renames = {});
/// The records of such a description, and those of `blocks`.
std::vector<MarkedRecord> markedRecords(const Data& written);
std::vector<MarkedRecord> markedRecords(const std::vector<OutputBlock>& blocks, const Dialect& dialect);
/// The lines of `old` that `fresh` lacks, and that the described file did not have. Of a file that is not text, "…".
QStringList foreignLinesLost(const Data& written, const QByteArray& old, const QByteArray& fresh);

} // namespace steelyard
