#pragma once

#include "model/base/data.h"
#include "model/content/path.h"

namespace steelyard {

/// How the records of a block are arranged. In the order of the profile's options.
enum class Layout {
    List,
    Keyed, ///< Each under its id.
    Alone, ///< One record's keys, with nothing around them.
};

struct OutputRecord {
    Path place;      ///< What a message names. Its `record` is the id.
    QString section; ///< Its section of an INI file.
    /// A map by the game's keys. A key with an empty value is left out, and is taken out of a file that is updated.
    Data values;
};

/// Records that go to one place in one file, ready for any format's writer.
struct OutputBlock {
    QString name; ///< The key that holds them, the sheet, or the database's table. Empty for the top of the file.
    Layout layout = Layout::List;
    std::vector<OutputRecord> records;
    QString templateText;
};

/// The levels of a key: `cost.gold` lies inside `cost`, and `\.` is a dot that is part of a name.
QStringList keyLevels(const QString& key);

/// The blocks of one JSON or YAML file as one value. Empty values stay in it.
Result<Data> toTree(const std::vector<OutputBlock>& blocks);
/// `map` with `value` at the given levels. Fails if something is already there.
Result<Data> withNested(const Data& map, const QStringList& levels, const Data& value);
/// Without the empty values of its maps, at any depth.
Data withoutEmptyEntries(const Data& data);

/// Every key that some record has, in the order in which the records have them.
QStringList columnsOf(const OutputBlock& block);

/// A value as one cell or line: a list or a map is JSON, and a number that is not an integer keeps its decimal mark.
QString flatText(const Data& value, bool hasDecimalComma = false);

} // namespace steelyard
