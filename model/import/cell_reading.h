#pragma once

#include "model/base/result.h"
#include "model/formats/file_value.h"
#include "model/project/schema.h"

namespace steelyard {

// What the text of a cell means.

/// Which decimal marks some numbers are known to have.
struct DecimalMarks {
    bool comma = false;
    bool point = false;
    bool doubtsPoint = false; ///< Whether `1.200` may be a thousand and more, unless the marks are settled.

    bool isSettled() const { return comma != point; }
    /// Learns from a number that can be read in only one way.
    void add(const FileValue& value);
    static DecimalMarks only(QChar mark) { return {mark == u',', mark == u'.'}; }
};

/// With this decimal mark, and perhaps with its digits in groups of three.
std::optional<Data> numberWith(QStringView text, QChar decimal);
/// Nothing if it is no number, or if the marks do not settle what `1,000` is.
std::optional<Data> numberBy(QStringView text, DecimalMarks marks);
/// Whether it is a number with either mark. `005` is not: it is a code.
bool looksNumeric(QStringView text);
/// The unit that a number is written with, as in `$5` or `1.5 kg`. Empty if it is anything else.
QString unitOf(const QString& text);
/// A dash or "n/a", which in a column of numbers means that there is none.
bool isPlaceholder(QStringView text);

/// Yes and no in the words that spreadsheets and settings files use, and 1 and 0.
std::optional<bool> booleanOf(QStringView text);
/// `d6`, `2D6 + 1` or `2к6` as a formula. Nothing for any other text.
std::optional<QString> diceOf(QStringView text);
/// The name and the count in `2 Rat`, and in `Rat x2` or `Rat (2)`: each way in which the text can be read.
std::vector<std::pair<QString, Data>> countedNames(const QString& text);
/// A number, if that is exactly how the number prints; otherwise the text.
Data guessedValue(const QString& text);

/// A cell's value for a field, from its text or, where the file states one, its typed value. What does not fit is
/// returned as it is, for valueFault() to name; only an ambiguous number is a failure.
Result<Data> readCell(const FieldDef& def, const FileValue& value, DecimalMarks marks);

/// The map that a list of `key` and `value` pairs stands for; any other value as it is.
FileValue fromKeyValueList(const FileValue& list);

} // namespace steelyard
