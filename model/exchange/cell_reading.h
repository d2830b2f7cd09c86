#pragma once

#include "model/content/schema.h"
#include "model/exchange/source_table.h"

namespace steelyard {

// What the text of a cell means.

/// Which decimal marks some numbers are known to have.
struct DecimalMarks {
    bool comma = false;
    bool point = false;

    bool isSettled() const { return comma != point; }
    static DecimalMarks only(QChar mark) { return {mark == u',', mark == u'.'}; }
};

/// From the numbers that can be read in only one way: in one column, or in all.
DecimalMarks marksIn(const SourceTable& table, qsizetype column = -1);

/// With this decimal mark, and perhaps with its digits in groups of three.
std::optional<Data> numberWith(QStringView text, QChar decimal);
/// Nothing if it is no number, or if the marks do not settle what `1,000` is.
std::optional<Data> numberBy(QStringView text, DecimalMarks marks);
/// Whether it is a number with either mark. `005` is not: it is a code.
bool looksNumeric(QStringView text);
/// The unit that every number of a column is written with, as in `$5` or `1.5 kg`. Empty if there is none.
QString sharedUnit(const SourceTable& table, qsizetype column);
/// A dash or "n/a", which in a column of numbers means that there is none.
bool isPlaceholder(QStringView text);

/// Yes and no in the words that spreadsheets and settings files use, and 1 and 0.
std::optional<bool> booleanOf(QStringView text);
/// `d6`, `2D6 + 1` or `2к6` as a formula. Nothing for any other text.
std::optional<QString> diceOf(QStringView text);
/// A number, if that is exactly how the number prints; otherwise the text.
Data guessedValue(const QString& text);

/// A cell's value for a field, from its text or, where the file states one, its typed value. What does not fit is
/// returned as it is, for valueFault() to name; only an ambiguous number is a failure.
Result<Data> readCell(const FieldDef& def, const QString& text, const Data& typed, DecimalMarks marks);

} // namespace steelyard
