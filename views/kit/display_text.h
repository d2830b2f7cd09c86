#pragma once

#include "model/formula/value.h"
#include "model/project/snapshot.h"

namespace steelyard {

/// A value on one line, in the designer's words: names for references, labels for options, a summary for a list.
QString displayText(const Snapshot& snapshot, const FieldDef& def, const Data& value);

/// A place with its table, for a list that mixes tables.
QString placeText(const Snapshot& snapshot, const Path& place);

/// The help, unit, range and default of a field, for a tooltip.
QString fieldHelp(const FieldDef& def);

/// Reads what was typed in the window, where a decimal comma is welcome unless it could group thousands.
Data parseTyped(const FieldDef& def, const QString& text);
/// The same for a place, which may be given a formula. Among percentages, a bare 90 is 90%.
Result<Data> parseTypedAt(const Snapshot& snapshot, const Path& path, const FieldDef& def, const QString& text);
/// A place's value as its editor starts with it: a share in a column of percentages is one.
Data editedValue(const Snapshot& snapshot, const Path& path, const Data& value);
/// A worked-out or stored number in its place's format.
QString numberTextAt(const Snapshot& snapshot, const Path& path, const Value& value);

} // namespace steelyard
