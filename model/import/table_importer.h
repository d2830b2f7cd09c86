#pragma once

#include "model/import/import.h"
#include "model/import/link_finder.h"
#include "model/project/validation.h"

namespace steelyard {

/// Puts the rows of a file into records, by plans that have been made.
class TableImporter {
public:
    /// The report has the source, the table, the plans and the rows' ids, and gets the rest.
    explicit TableImporter(TableReport& report) : m_report(report), m_source(*report.source) {}

    /// With the new records, empty but for their names, so that others can refer to them.
    Snapshot withBareRecords(const Snapshot& snapshot) const;
    /// `before` tells which records are new. Rows with no id are passed over.
    Snapshot fill(const Snapshot& before, const Snapshot& prepared, const std::function<void(double)>& progress);
    /// Lists a problem as a bad cell. False if it does not lie in one of these rows.
    bool claim(const Problem& problem);

private:
    Snapshot withInheritedValuesPinned(Snapshot snapshot, LinkFinder& links);
    void fillRecord(const Table& table, int row, Record& record, bool isNew, LinkFinder& links);
    void updateField(const Table& table, int row, const SourceCell& cell, Record& record, bool isNew,
                     LinkFinder& links);
    void gatherLists(const Table& table, int row, Record& record, LinkFinder& links);
    Data valueAt(int row, const SourceCell& cell, const FieldDef& def, LinkFinder& links);
    RecordChange withImportedFields(RecordChange kind) const;
    RecordChange withColumnTitle(RecordChange made, LinkFinder& links) const;

    TableReport& m_report;
    const SourceTable& m_source;
    QHash<RecordId, int> m_rows;
    QSet<std::pair<int, std::size_t>> m_faulty;
};

/// Sets the type of a new constant to that of its value.
Data withTypeFor(const Data& fields, const FieldDef& variant, const FileValue& value);

} // namespace steelyard
