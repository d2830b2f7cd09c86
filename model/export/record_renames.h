#pragma once

#include "model/export/output_block.h"
#include "model/export/profile.h"

namespace steelyard {

// A renamed record keeps the keys and comments that others have given it in a file that is updated. It is known by its
// values, since the project may have been renamed in a text editor or by a merge.

/// Short digests of a record's keys with their values, apart from its id.
QString valueMarksOf(const OutputRecord& record);

struct MarkedRecord {
    QStringList place;
    QString marks;
};

using Renames = std::map<QStringList, QStringList>; ///< By the new place, the old one.

/// Pairs the records that are only `now` there with those that were only `before`, where most of their values agree.
Renames findRenames(const std::vector<MarkedRecord>& before, const std::vector<MarkedRecord>& now);

/// An INI or YAML file with these records under their new names. One that cannot be renamed is left.
QByteArray withRenames(const QByteArray& file, const Renames& renames, const Dialect& dialect);

} // namespace steelyard
