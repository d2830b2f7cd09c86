#pragma once

#include "model/project/builtin_ids.h"
#include "model/project/snapshot.h"

namespace steelyard {

/// What is known about a value without evaluating it: just enough to tell whose field a name is.
struct Shape {
    enum class Kind { Unknown, Table, Record, RecordId, Composite };

    Kind kind = Kind::Unknown;
    TableId table;
    const FieldDef* def = nullptr; ///< Of a composite. The snapshot owns it.
    bool isShare = false;          ///< A number from 0 to 1 that is shown as a percentage.

    static Shape ofField(const FieldDef& def);
    /// Of what `for` takes from it.
    Shape element() const;
    /// The table whose id this is or holds, if any.
    TableId idTable() const { return kind == Kind::Record || kind == Kind::RecordId ? table : TableId(); }
    QStringList memberNames(const Snapshot& snapshot) const;
    /// As `attacker` is, which also has its character's fields.
    bool isFighter() const { return kind == Kind::Composite && def->keyTable == tables::stats && def->part("record"); }

    bool operator==(const Shape&) const = default;
};

struct MemberShape {
    Shape shape;
    Path target;                   ///< The record or field that the name stands for, if any.
    const FieldDef* def = nullptr; ///< Of a field.
};

/// What a character's or a class's row shows besides its fields: a stat, or the level.
std::optional<MemberShape> rowNameShape(const Snapshot& snapshot, const TableId& table, const QString& name);
QStringList rowNames(const Snapshot& snapshot, const TableId& table);
/// Nothing if the owner is known to have no such member.
std::optional<MemberShape> memberShape(const Snapshot& snapshot, const Shape& owner, const QString& name);
/// For `activity.NAME` or `journey.NAME`: the table whose records every such value names outright, if there is one.
TableId lentRecordTable(const Snapshot& snapshot, const Shape& owner, const QString& name);
/// For a key that is not known until the formula runs.
Shape anyMemberShape(const Shape& owner);

} // namespace steelyard
