#pragma once

#include "model/formats/file_value.h"
#include "model/project/path.h"

namespace steelyard {

/// How the records of a block are arranged.
enum class Layout {
    List,
    Keyed, ///< Each under its id.
    Alone, ///< One record's keys, with nothing around them.
};

struct OutputRecord {
    Path place;      ///< What a message names. Its `record` is the id.
    QString section; ///< Its section of an INI file.
    Data values;     ///< A map by the game's keys. The writer leaves out those whose values are empty.
};

/// Records that go to one place in one file, ready for any format's writer.
struct OutputBlock {
    QString name; ///< The key that holds them, the sheet, or the database's table. Empty for the top of the file.
    Layout layout = Layout::List;
    std::vector<OutputRecord> records;
    QString templateText;
    QStringList keys;     ///< Those that its records may have. An updated file loses those that a record lacks.
    QStringList idleKeys; ///< Those of the profile that have no value, and are left alone.
};

/// What an earlier export wrote to a file, and this one does not: each a section or a key, by the names that lead to
/// it. A record of a list goes by its first value.
using ObsoletePlaces = std::vector<QStringList>;

/// The levels of a key: `cost.gold` lies inside `cost`, and `\.` is a dot that is part of a name.
QStringList keyLevels(const QString& key);

/// The blocks of one JSON or YAML file as one value. Empty values stay in it.
Result<Data> toTree(const std::vector<OutputBlock>& blocks);
/// `map` with `value` at the given levels. Fails if something is already there.
Result<Data> withNested(const Data& map, const QStringList& levels, const Data& value);

/// Every key that some record has, in the order in which the records have them.
QStringList columnsOf(const OutputBlock& block);
/// What a record of a list is known by in a file that is updated. Empty if it has no values.
QString firstValueOf(const Data& record);

/// Blocks of one name make one sheet or table.
std::vector<OutputBlock> joinedByName(const std::vector<OutputBlock>& blocks);

/// All the blocks as one table, with a header.
std::vector<QStringList> rowsOf(std::vector<OutputBlock> blocks, const std::function<QString(const Data&)>& cellText);

} // namespace steelyard
