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
    NotFound,       ///< A look-up with no match, as a spreadsheet's #N/A.
    Outdated,       ///< A workbook's saved value whose inputs have changed. No formula can catch it.
    MissingContext, ///< Needs a name that only a simulation supplies.
    NeverReached,   ///< A result that does not exist: an error in a cell, a gap in a chart.
    Limit,          ///< Too large to work out.
};

/// Why something could not be done, in words for the designer. It is thrown inside an evaluation or a reader, and
/// returned in a Result at their edges.
struct Failure {
    Failure() = default;
    explicit Failure(QString why) : cause(std::move(why)) {}
    Failure(ErrorKind errorKind, QString why, QString field = {}, QString formula = {}, Span place = {})
        : kind(errorKind), cause(std::move(why)), origin(std::move(field)), source(std::move(formula)), span(place) {}

    ErrorKind kind = ErrorKind::BadValue;
    QString cause;
    QString origin; ///< The path of the field at fault, if there is one.
    QString source; ///< The formula that `span` points into; empty if the fault is not in a formula.
    Span span;

    bool isPlaced() const { return !origin.isEmpty() || !source.isEmpty(); }
    /// The cause with its line and column.
    QString textWithinField() const;
    /// The record, field, line, column and cause.
    QString text() const;
};

} // namespace steelyard
