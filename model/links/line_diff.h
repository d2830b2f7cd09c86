#pragma once

#include "model/export/profile_export.h"

namespace steelyard {

struct DiffLine {
    enum class Kind { Same, Removed, Added, Gap };

    Kind kind = Kind::Same;
    int number = 0; ///< In the version that has it; for a line of both, the new one.
    QString text;
};

struct FileDiff {
    enum class Kind { Changed, New, Removed };

    QString path;
    Kind kind = Kind::Changed;
    std::vector<DiffLine> lines; ///< The changed ones, with a few around them.
    int added = 0;
    int removed = 0;
};

/// A file's lines for the eye. A workbook or a database has one for each row.
/// `rowNumbers` is then given their numbers in their sheets.
QStringList readableLines(const QByteArray& bytes, QList<int>* rowNumbers = nullptr);
/// For each file that an export changes, adds or removes.
std::vector<FileDiff> diffsOf(const PreparedExport& prepared);

} // namespace steelyard
