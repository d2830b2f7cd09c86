#pragma once

#include "model/export/output_block.h"
#include "model/export/profile.h"

namespace steelyard {

// What a profile remembers of a file that it has written or read, so that it can take out what the project no longer
// has.

/// `isRecordFile` says that the file is one record's own.
Data describeWritten(const QString& name, const QByteArray& bytes, bool isRecordFile,
                     const std::vector<OutputBlock>& blocks, const Dialect& dialect);
/// The records and keys of such a description that `blocks` no longer have.
ObsoletePlaces obsoletePlaces(const Data& written, const std::vector<OutputBlock>& blocks, const Dialect& dialect);

} // namespace steelyard
