#pragma once

#include "model/game/cell_values.h"
#include "model/game/kept_values.h"
#include "model/game/plan_inputs.h"
#include "model/game/stored.h"

#include <forward_list>
#include <unordered_map>

namespace steelyard {

class Environment;
template <typename Fields>
class StoredRecord;

/// Answers `fights.ID.win_rate` and its like. It lives in a higher layer, which lends it to the rules.
class StudyReader {
public:
    virtual ~StudyReader() = default;
    virtual Term result(Compiler& compiler, Environment& environment, const Path& path) = 0;
};

/// The project as one computation sees it. Every look at the content goes through here, so the reads are complete.
/// Stored values and the objects that formulas hold refer to it, so it outlives them. One thread uses it.
class Environment {
public:
    explicit Environment(Snapshot snapshot, ReadSet* reads = nullptr, StudyReader* studies = nullptr)
        : m_snapshot(std::move(snapshot)), m_reads(reads), m_studies(studies) {}
    Environment(const Environment&) = delete;
    Environment& operator=(const Environment&) = delete;

    /// Looking at it directly is not recorded.
    const Snapshot& snapshot() const { return m_snapshot; }
    ReadSet* reads() const { return m_reads; }
    StudyReader* studies() const { return m_studies; }

    bool hasTable(const TableId& table);
    bool hasRecord(const TableId& table, const RecordId& record);
    std::vector<RecordId> members(const TableId& table);
    /// Without drafts.
    std::vector<RecordId> finishedMembers(const TableId& table);
    /// False if there is no such record.
    bool isDraft(const TableId& table, const RecordId& record);
    /// The record's own name, or failing that its id.
    QString title(const TableId& table, const RecordId& record);
    /// Null if the table has no such field.
    const FieldDef* fieldDef(const TableId& table, const FieldId& field);
    /// Any field, as formulas read them. Throws Failure if the record or the field is missing.
    Stored field(const TableId& table, const RecordId& record, const FieldId& field);
    /// A built-in field that a designer's has displaced, which the engines see as never set.
    Stored displacedField(const Path& record, const FieldDef& builtIn);
    /// A record of a built-in table, as the engines read them.
    template <typename Fields>
    StoredRecord<Fields> record(const RecordId& id) {
        return {*this, Fields::table, id};
    }

    /// What `make` gives, or has given for this question on this snapshot.
    SummaryPtr summary(const QString& question, const MakeSummary& make);
    /// What `work` gives, or has given on any snapshot that shows the same to it. The value must not refer to this.
    template <typename T>
    std::shared_ptr<const T> kept(Compiler& compiler, const KeptKey& key, const std::function<T()>& work) {
        return std::static_pointer_cast<const T>(
            keptValue(compiler, key, [&work] { return std::make_shared<const T>(work()); }));
    }

    /// The names that the running simulation lends to formulas, such as `attacker`.
    Compiler::Bindings context;
    const Term* lent(QStringView name) const;
    /// If set, gathers the lent objects that formulas take, which tells what a rule does not depend on.
    QSet<const Object*>* taken = nullptr;
    /// The record whose formula is being worked out, if any. A named formula works for whoever calls it.
    const Path* reader = nullptr;
    /// Set from the start, if a plan is being made. Every number that is read is then traced.
    PlanInputs* planInputs = nullptr;

    /// Runs `work`, and notes what it reads in `reads` alone.
    void recordInto(ReadSet& reads, const std::function<void()>& work);

    /// Runs `work` on a variant of the project.
    Term withSnapshot(Snapshot variant, const std::function<Term()>& work);

private:
    friend class CellValues;
    friend class Stored;
    using Work = std::function<std::shared_ptr<const void>()>;

    /// What has been worked out on one snapshot.
    struct Known {
        std::unordered_multimap<std::size_t, Stored::Node*> fields;
        QHash<KeptKey, KeptValuePtr> values;
    };

    void note(Read::Kind kind, const TableId& table, const RecordId& record = {}, const FieldId& field = {});
    void noteField(Stored::Node& node);
    Stored decode(Stored::Node node);
    Stored::Node& decodeField(const TableId& table, const RecordId& record, const FieldId& field);
    /// Runs `work` with a set of reads of its own, and gives what it has read.
    DependenciesPtr recordApart(const std::function<void()>& work);
    std::shared_ptr<const void> keptValue(Compiler& compiler, const KeptKey& key, const Work& work);
    KeptValuePtr workOut(Compiler& compiler, const KeptKey& key, const Work& work);

    Snapshot m_snapshot;
    ReadSet* m_reads;
    StudyReader* m_studies;
    std::int64_t m_recording = 0; ///< Differs for each set that `m_reads` points at.
    std::int64_t m_recordings = 0;
    std::forward_list<Stored::Node> m_nodes;
    Known m_known;
    CellValues m_cells{*this};
};

} // namespace steelyard
