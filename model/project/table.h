#pragma once

#include "model/project/record.h"
#include "model/project/schema.h"

#include <QHash>

namespace steelyard {

/// A schema and its records in the designer's order. Immutable once a snapshot holds it.
class Table {
public:
    explicit Table(TableSchema schema) { setSchema(std::move(schema)); }

    const TableSchema& schema() const { return *m_schema; }
    const TableId& id() const { return m_schema->id; }
    const std::vector<RecordPtr>& records() const { return m_records; }
    /// Null if there is none.
    const Record* find(const RecordId& id) const;
    RecordPtr share(const RecordId& id) const;
    /// -1 if there is none.
    int positionOf(const RecordId& id) const { return m_positions.value(id, -1); }
    qint64 nextOrder() const { return m_records.empty() ? 0 : m_records.back()->order + 1; }

    /// The record's own value, else the nearest one up its `based_on` chain. Maps are inherited key by key.
    Data inheritedValue(const Record& record, const FieldDef& def) const;
    /// As above, else the field's default.
    Data value(const Record& record, const FieldDef& def) const;
    Data value(const Record& record, const FieldId& field) const;
    /// `def` as it applies to this record: a variant becomes its case, with the record's unit and range.
    FieldDef specialise(const Record& record, const FieldDef& def) const;
    /// The name, or failing that the id.
    QString titleOf(const Record& record) const;

    /// The record and those that it is based on, nearest first, up to a missing link or a repeat.
    std::vector<const Record*> lineage(const Record& record) const;
    /// Empty unless the `based_on` chain is broken or runs in a circle.
    QString lineageFault(const Record& record) const;

    void setSchema(TableSchema schema);
    void apply(const std::vector<const RecordChange*>& changes);

private:
    std::shared_ptr<const TableSchema> m_schema;
    std::vector<RecordPtr> m_records;
    QHash<RecordId, int> m_positions;
};

} // namespace steelyard
