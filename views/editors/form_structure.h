#pragma once

#include "model/project/snapshot.h"

namespace steelyard {

// What a form shows of a record, apart from how.

/// A field that is rare, or belongs to another kind of record, is hidden unless it holds a value.
bool isShown(const Snapshot& snapshot, const Path& owner, const FieldDef& def);
/// The rare fields of a sub-record that apply to it but are hidden.
std::vector<FieldDef> foldedFields(const Snapshot& snapshot, const Path& owner, const FieldDef& def);
/// If `place` is what an effect does: the effect as that kind, with what no longer applies dropped and what is needed
/// filled in.
std::optional<Data> withEffectKind(const Snapshot& snapshot, const Path& place, const Data& kind);
/// A map by stats or slots offers every key while they are few; any other shows the keys that it holds.
QStringList shownKeys(const Snapshot& snapshot, const Cell& map);
bool offersEveryKey(const Snapshot& snapshot, const FieldDef& map);
/// What an editor shows for a place: that fallback, and a modifier's share as a percentage.
Data shownValue(const Snapshot& snapshot, const Path& path, const Cell& cell);
std::vector<Option> numberFields(const Snapshot& snapshot, const TableId& table);
/// What a new entry of a list or map starts as. Empty if there is nothing yet for it to refer to.
Data newEntry(const Snapshot& snapshot, const FieldDef& def);
/// Differs whenever the form needs other widgets.
QStringList formStructure(const Snapshot& snapshot, const Path& record);

} // namespace steelyard
