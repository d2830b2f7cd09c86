#pragma once

#include "model/base/data.h"
#include "model/exchange/text_encoding.h"

#include <stop_token>

namespace steelyard {

/// What settles a file that can be read in more than one way. Whatever is left out is guessed.
struct ReadOptions {
    std::optional<Encoding> encoding;
    std::optional<QChar> separator;
    int headerLine = 0; ///< From 1.
    bool iniLiteralsSpanLines = true;
    bool csvHasGuards = true;
};

struct SourceRow {
    int line = 0;      ///< Where it starts in the file, from 1; or which record it is, if the file is no grid.
    QStringList cells; ///< As written.
    Data::List typed;  ///< The cells whose type the file states, such as a JSON number. It may be shorter than `cells`.
    /// The columns that a record does not mention, as opposed to leaving them empty. It may be shorter than `cells`.
    std::vector<bool> absent;

    const Data& typedAt(qsizetype column) const {
        static const Data none;
        return column < std::ssize(typed) ? typed[column] : none;
    }
    /// As written, or else the typed value as text.
    QString textAt(qsizetype column) const;
    bool lacks(qsizetype column) const { return column < std::ssize(absent) && absent[column]; }
    bool isBlankAt(qsizetype column) const { return cells[column].isEmpty() && typedAt(column).isEmpty(); }
};

/// Something that is wrong with one cell of a file.
struct BadCell {
    int line = 0;
    QString column;
    QString cause;
};

/// Records as a file holds them, before anything is known about fields.
struct SourceTable {
    QString name; ///< Of the sheet, or the key that held it. Empty if the file is nothing but this table.
    QStringList header;
    std::vector<SourceRow> rows; ///< Each as wide as the header.
    bool isGrid = true;          ///< Whether its rows are lines and its header was typed by a person.
    bool isKeyed = false;        ///< Whether the first column holds the keys that the file stores its records under.
    bool ignoresKeyCase = false;
    QChar separator;
    std::vector<BadCell> faults;
    QStringList notes;
};

/// Fails past the limits of one imported table.
Status checkTableSize(std::size_t rows, std::size_t cells);

/// Finds the header, unless its line is given, and passes over a title and empty rows.
Result<SourceTable> tableFromRows(std::vector<SourceRow> rows, int headerLine = 0);

/// A parsed JSON, YAML or INI file. The two trees have the same shape.
struct SourceTree {
    Data typed;   ///< Empty where the format does not state a type.
    Data written; ///< With each plain value as its text. Empty for a format that has only typed values.

    SourceTree operator[](const QString& key) const { return {typed[key], written[key]}; }
    const Data& shape() const { return typed.isEmpty() ? written : typed; }
    /// The entries of a map, or those of a list with no names.
    std::vector<std::pair<QString, SourceTree>> entries() const;
};

/// Rows from a list of records, or from a map of them by id.
Result<SourceTable> tableFromRecords(const SourceTree& records);
/// Finds the tables in a tree: a list of records, a map of them, a map of such tables, or a single record with the id
/// `ownName`.
Result<std::vector<SourceTable>> tablesFromTree(const SourceTree& tree, const QString& ownName);

} // namespace steelyard
