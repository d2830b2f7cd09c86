#pragma once

#include "model/project/reads.h"
#include "model/rules/stored.h"

namespace steelyard {

class Environment;

/// Answers `fights.ID.win_rate` and its like. It lives in a higher layer, which lends it to the rules.
class Studies {
public:
    virtual ~Studies() = default;
    virtual Term result(Compiler& compiler, Environment& environment, const Path& path) = 0;
};

/// The project as one computation sees it. Every look at the content goes through here, so the reads are complete.
/// Objects that formulas hold refer to it, so it outlives them. One thread uses it.
class Environment {
public:
    explicit Environment(Snapshot snapshot, ReadSet* reads = nullptr, Studies* studies = nullptr)
        : m_snapshot(std::move(snapshot)), m_reads(reads), m_studies(studies) {}
    Environment(const Environment&) = delete;
    Environment& operator=(const Environment&) = delete;

    /// Looking at it directly is not recorded.
    const Snapshot& snapshot() const { return m_snapshot; }
    ReadSet* reads() const { return m_reads; }
    Studies* studies() const { return m_studies; }

    bool hasTable(const TableId& table);
    bool hasRecord(const TableId& table, const RecordId& record);
    std::vector<RecordId> members(const TableId& table);
    /// Without drafts.
    std::vector<RecordId> finishedMembers(const TableId& table);
    /// False if there is no such record.
    bool isDraft(const TableId& table, const RecordId& record);
    /// What `make` gives, or has given for this question on this snapshot.
    SummaryPtr summary(const QString& question, const MakeSummary& make);
    /// Null if the table has no such field.
    const FieldDef* fieldDef(const TableId& table, const FieldId& field);
    /// Throws Failure if the record or the field is missing.
    Stored field(const TableId& table, const RecordId& record, const FieldId& field);
    Stored field(const TableId& table, const RecordId& record, const char* name) {
        return field(table, record, FieldId(name));
    }
    /// The record's own name, or failing that its id.
    QString title(const TableId& table, const RecordId& record);

    /// The names that the running simulation lends to formulas, such as `attacker`.
    Compiler::Bindings context;
    const Term* lent(const QString& name) const;
    /// If set, gathers the lent objects that formulas take, which tells what a rule does not depend on.
    QSet<const Object*>* taken = nullptr;

    /// The record whose formula is being worked out, if any. A named formula works for whoever calls it.
    const Path* reader = nullptr;

    /// Runs `work` on a variant of the project.
    Term withSnapshot(Snapshot variant, const std::function<Term()>& work);

private:
    void note(Read::Kind kind, const TableId& table, const RecordId& record = {}, const FieldId& field = {});

    Snapshot m_snapshot;
    ReadSet* m_reads;
    Studies* m_studies;
};

} // namespace steelyard
