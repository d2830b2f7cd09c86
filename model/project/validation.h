#pragma once

#include "model/project/snapshot.h"

namespace steelyard {

enum class Severity { Warning, Error };

struct Problem {
    Severity severity = Severity::Error;
    Path place;
    QString message;         ///< The cause, with the line and column if it lies in a formula.
    bool isOutdated = false; ///< Of a workbook's saved value.

    QString text() const { return place.text() + ": " + message; }
    bool operator==(const Problem&) const = default;
};

/// `fallback` is the place if the error does not name one.
Problem toProblem(const Failure& error, const Path& fallback);

/// What can be seen without evaluating: types, ranges, references, and the syntax and names of formulas.
std::vector<Problem> validateRecord(const Snapshot& snapshot, const Table& table, const Record& record);
std::vector<Problem> validateValue(const Snapshot& snapshot, const Path& path, const FieldDef& def, const Data& value);
/// The same for the fields that the designer has added to a table.
std::vector<Problem> validateDefinitions(const Snapshot& snapshot, const Table& table);

} // namespace steelyard
