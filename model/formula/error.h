#pragma once

#include <QString>

namespace steelyard {

/// A stretch of a formula's text.
struct Span {
    int start = 0;
    int length = 0;

    int end() const { return start + length; }
    bool operator==(const Span&) const = default;
};

enum class ErrorKind {
    Mistake,        ///< Wrong as written, whatever the values are.
    BadValue,       ///< An empty value, a division by zero and the like.
    MissingContext, ///< Needs a name that only a simulation supplies.
    NeverReached,   ///< A result that does not exist: an error in a cell, a gap in a chart.
    Limit,          ///< Too large to work out.
};

/// Thrown inside the model and returned in a Result at its edges. An error never turns into a number.
struct FormulaError {
    ErrorKind kind = ErrorKind::Mistake;
    QString cause;
    QString origin; ///< The path of the field at fault; empty for a formula that is not stored.
    QString source; ///< The formula that `span` points into; empty if the fault is a stored value.
    Span span;

    bool isPlaced() const { return !origin.isEmpty() || !source.isEmpty(); }
    /// The cause with its line and column.
    QString textWithinField() const;
    /// The record, field, line, column and cause.
    QString text() const;
};

} // namespace steelyard
