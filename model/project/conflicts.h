#pragma once

#include "model/project/validation.h"

namespace steelyard {

/// A value that both sides of a merge have changed. An empty side has deleted it.
struct Conflict {
    TableId table;
    QStringList keys; ///< Inside the table's file, with records and definitions of fields under their ids.
    Data base;
    Data ours;
    Data theirs;
    Data list; ///< As the merge left it, if the place lies in a list.

    Path place() const;
};

/// Those that a file of the text form lists.
std::vector<Conflict> conflictsIn(const TableId& table, const Data& file);
std::vector<Conflict> conflictsIn(const Snapshot& snapshot);

/// Each is an error until it is resolved.
std::vector<Problem> conflictProblems(const Snapshot& snapshot);

/// One side's value on a line.
QString conflictSideText(const Data& value);

} // namespace steelyard
