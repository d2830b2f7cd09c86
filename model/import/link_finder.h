#pragma once

#include "model/project/snapshot.h"

namespace steelyard {

/// Turns what a file or a paste calls a record, which may be its name or its id in other letters, into its id.
class LinkFinder {
public:
    explicit LinkFinder(Snapshot snapshot) : m_snapshot(std::move(snapshot)) {}

    const Snapshot& snapshot() const { return m_snapshot; }

    /// `value` with each reference and map key in it found. What leads nowhere stays as it is, unless `makesMissing`
    /// and the record is of a kind that needs only a name.
    Data linked(const FieldDef& def, const Data& value);
    QString linkedId(const TableId& table, const QString& written);

    bool makesMissing = false;
    /// The records that were missing.
    const ChangeSet& made() const { return m_made; }

private:
    Snapshot m_snapshot;
    QHash<TableId, QHash<QString, RecordId>> m_byName;
    ChangeSet m_made;
};

/// Whether a value of this type can hold a reference or a map by records.
bool holdsLinks(const FieldDef& def);

} // namespace steelyard
