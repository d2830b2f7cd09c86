#pragma once

#include "model/import/cell_reading.h"
#include "model/import/source_table.h"

namespace steelyard {

struct FieldGuess {
    FieldDef def;
    /// In a column that is mostly numbers, the different texts that are not.
    QStringList oddTexts;
    bool holdsCommaLists = false; ///< Such as `104,105,106`, which is why it is text.
    bool hasCommas = false;       ///< Numbers with a comma, which might be such lists too.
};

/// The type of a new field for a column. Values whose type the file states always fit it.
FieldGuess guessField(const SourceTable& table, qsizetype column);
/// For one value alone.
FieldType guessType(const FileValue& value);

/// The unit that every number of a column is written with. Empty if there is none.
QString sharedUnit(const SourceTable& table, qsizetype column);
/// What the numbers of a column show.
DecimalMarks marksIn(const SourceTable& table, qsizetype column);

} // namespace steelyard
