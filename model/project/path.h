#pragma once

#include "model/base/result.h"
#include "model/project/ids.h"

#include <QStringList>

namespace steelyard {

/// `table.id.field.key…`, spelt the same in formulas, messages and on the command line. Parts may be missing from
/// the right; a field with no record stands for the field's definition. Lists count from 1.
struct Path {
    TableId table;
    RecordId record;
    FieldId field;
    QStringList keys;

    /// One level deeper.
    Path operator/(const QString& key) const;
    Path operator/(const char* key) const { return *this / QString(key); }
    Path operator/(const FieldId& key) const { return *this / key.text(); }
    Path operator/(const RecordId& key) const { return *this / key.text(); }
    /// The entry of a list at a position counted from 0.
    Path entry(std::size_t index) const { return *this / QString::number(index + 1); }
    Path parent() const;
    Path recordPath() const { return {table, record}; }
    /// Of the field, or else of the record, or else of the table.
    QString lastId() const {
        if (!field.isEmpty())
            return field.text();
        return record.isEmpty() ? table.text() : record.text();
    }

    /// Whether `other` is this place or lies inside it.
    bool contains(const Path& other) const;

    QString text() const;
    bool operator==(const Path&) const = default;
    friend std::size_t qHash(const Path& path, std::size_t seed = 0) {
        return qHashMulti(seed, path.table, path.record, path.field, path.keys);
    }
};

Result<Path> parsePath(const QString& text);

/// Splits `PATH=VALUE` at the first `=` that is not inside the path's quotes.
Result<std::pair<Path, QString>> parseAssignment(const QString& text);

} // namespace steelyard
