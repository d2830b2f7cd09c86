#pragma once

#include "model/content/snapshot.h"

namespace steelyard {

// What a form shows of a record, apart from how.

/// A field that belongs to another kind of record is hidden, unless it holds a value.
bool isShown(const Snapshot& snapshot, const Path& owner, const FieldDef& def);
/// A map by stats or slots offers every key while they are few; any other shows the keys that it holds.
QStringList shownKeys(const Snapshot& snapshot, const Cell& map);
bool offersEveryKey(const Snapshot& snapshot, const FieldDef& map);
/// What a new entry of a list or map starts as. Empty if there is nothing yet for it to refer to.
Data newEntry(const Snapshot& snapshot, const FieldDef& def);
/// Differs whenever the form needs other widgets.
QStringList formStructure(const Snapshot& snapshot, const Path& record);

} // namespace steelyard
