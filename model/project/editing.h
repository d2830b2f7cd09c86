#pragma once

#include "model/project/snapshot.h"

#include <functional>

namespace steelyard {

// Each edit gives a new snapshot, or says why it cannot be made. A faulty value is no reason: it is stored, and
// validation flags it.

using Edit = std::function<Result<Snapshot>(const Snapshot&)>;

/// An empty value clears the place, so that it inherits again, or removes the entry from its list or map. The
/// position after a list's last entry appends.
Result<Snapshot> setValue(const Snapshot& snapshot, const Path& path, const Data& value);
/// Reads `text` by the field's type.
Result<Snapshot> setText(const Snapshot& snapshot, const Path& path, const QString& text);
/// Many values at once, in time that does not grow with the size of their tables for each one.
Result<Snapshot> setValues(const Snapshot& snapshot, const std::vector<std::pair<Path, Data>>& values);
Snapshot setAbout(const Snapshot& snapshot, const FieldId& field, const Data& value);

Result<Snapshot> addRecord(const Snapshot& snapshot, const TableId& table, const RecordId& id, const Data& fields = {});
Result<Snapshot> removeRecords(const Snapshot& snapshot, const TableId& table, const std::vector<RecordId>& ids);
/// `wanted`, with a number added if the table already has that id.
RecordId unusedId(const Table& table, const QString& wanted);
/// A numbered id, such as `enemy_4`, is followed by the next free number.
RecordId idForCopy(const Table& table, const RecordId& original);
/// "Great Axe +1" gives `great_axe_1`.
QString idFromName(const QString& name);
/// In lower case, with only its letters and digits.
QString looseName(const QString& name);

Result<Snapshot> addField(const Snapshot& snapshot, const TableId& table, const FieldDef& def);
Result<Snapshot> addFields(const Snapshot& snapshot, const TableId& table, const std::vector<FieldDef>& defs);
/// Replaces the designer's field that has the same id. Values are converted where the new type can read them.
Result<Snapshot> changeField(const Snapshot& snapshot, const TableId& table, const FieldDef& def);
/// The same for several, with no check and with the values left as they are.
Snapshot withFieldsReplaced(const Snapshot& snapshot, const TableId& table, const std::vector<FieldDef>& defs);
/// Sets how some of a table's columns show their numbers. An empty format takes one away.
Snapshot withFormats(const Snapshot& snapshot, const TableId& table, const QHash<QString, QString>& formats);
/// A linked file's key for the field goes with it.
Snapshot withDefinition(const Snapshot& snapshot, const TableId& table, const Data& definition);
Result<Snapshot> removeField(const Snapshot& snapshot, const TableId& table, const FieldId& field);

Result<Snapshot> addTable(const Snapshot& snapshot, const TableId& id, const QString& label);
Result<Snapshot> relabelTable(const Snapshot& snapshot, const TableId& id, const QString& label);
Result<Snapshot> removeTable(const Snapshot& snapshot, const TableId& id);

/// Removes a table, a record, or a field (a path with no record).
Result<Snapshot> removeTarget(const Snapshot& snapshot, const Path& target);

/// Fail for what is built in, which cannot be renamed, changed or removed.
Result<void> checkOwnField(const Snapshot& snapshot, const TableId& table, const FieldId& field);
Result<void> checkOwnTable(const Snapshot& snapshot, const TableId& id);
/// Fail for an id that is taken or not allowed.
Result<void> checkNewRecordId(const Snapshot& snapshot, const TableId& table, const RecordId& id);
Result<void> checkNewFieldId(const Table& table, const FieldId& id);
Result<void> checkNewTableId(const Snapshot& snapshot, const TableId& id);

/// `container` with the value at `keys` replaced. Knows no schema.
Data replacedAt(const Data& container, const QStringList& keys, const Data& value);
/// The change that gives a record, new or not, these fields.
RecordChange putRecord(const Table& table, const RecordId& id, const Data& fields);

} // namespace steelyard
