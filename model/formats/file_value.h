#pragma once

#include "model/base/data.h"

#include <optional>

namespace steelyard {

/// What a file says that a plain value is.
enum class ValueType : quint8 {
    Untyped, ///< Bare text, as in CSV and INI. Only its field gives it a meaning.
    Text,
    Number,
    True,
    False,
    Null,
    Unknown, ///< There is a value, but the file does not hold it: `#N/A`, or a formula that was saved without one.
};

/// A plain value as a file spells it, without quotes and escapes.
struct Spelling {
    QString text;
    ValueType type = ValueType::Untyped;

    /// As JSON would have it. A list or a map becomes its JSON text.
    static Spelling of(const Data& value);
    bool isBlank() const { return text.isEmpty() || type == ValueType::Null; }
};

/// A value of a file, with all that lies inside it. Both sides have the same shape.
struct FileValue {
    Data typed;   ///< Empty where the file does not state a type.
    Data written; ///< With each plain value as its text.

    static FileValue of(const Spelling& spelling);
    /// For a value that has no spelling of its own.
    static FileValue ofTyped(const Data& value) { return {value, {}}; }

    const Data& shape() const { return typed.isEmpty() ? written : typed; }
    bool isComposite() const { return shape().isList() || shape().isMap(); }
    bool isBlank() const { return typed.isEmpty() && !isComposite() && written.text().isEmpty(); }
    /// As written, or else the typed value as text.
    QString text() const;
    FileValue operator[](const QString& key) const { return {typed[key], written[key]}; }
    /// Of a list or a map, by its position from 0.
    FileValue entryAt(std::size_t index) const;
    /// The entries of a map, or those of a list with no names.
    std::vector<std::pair<QString, FileValue>> entries() const;
    /// The typed value, with what looks like a number or a yes or no taken for one where no type is stated.
    Data guessed() const;
};

/// A number as programs write it, such as `-1.5e3`, `1_000` or `0x1F`.
std::optional<Data> programNumber(QStringView text);

/// A value as one cell or line: a list or a map is JSON, and a number that is not an integer keeps its decimal mark.
QString flatText(const Data& value, bool hasDecimalComma = false);
/// Without the empty values of its maps, at any depth.
Data withoutEmptyEntries(const Data& data);

} // namespace steelyard
