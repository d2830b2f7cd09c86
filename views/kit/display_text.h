#pragma once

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

} // namespace steelyard
