#pragma once

#include "model/export/profile_records.h"
#include "model/export/value_writer.h"
#include "model/import/source_table.h"

namespace steelyard {

/// Values by the position of their key, in order, and without the empty ones unless they are edits.
using KeyValues = std::vector<std::pair<int, Data>>;

/// Stands among a row's values for a workbook's formula, whose value is never exchanged.
const Data& workbookFormula();

const Data& valueFor(const KeyValues& values, int key);
/// Visits each key that either has.
void forEachKey(const KeyValues& a, const KeyValues& b,
                const std::function<void(int key, const Data& a, const Data& b)>& visit);

struct LinkedKey {
    enum class Kind {
        Idle, ///< Left alone.
        Id,
        Stored,   ///< A field, or a place inside one.
        Computed, ///< Written from a formula, and never read back.
    };

    QString name; ///< The column's heading. Empty for the key that a record is kept under.
    Kind kind = Kind::Idle;
    QStringList place; ///< Also of a computed field.
    FieldDef def;
    DecimalMarks marks;
    const ProfileKey* source = nullptr;
};

/// Which value of a record each key of a linked block holds. The part must outlive it. Its functions throw Failure and
/// Cancelled.
class PartMapping {
public:
    PartMapping(Evaluator& evaluator, const Snapshot& snapshot, const ProfilePart& profilePart);

    const ProfilePart& part;
    const Table& table;
    std::vector<LinkedKey> keys;
    ValueWriter writer;

    /// -1 if there is none.
    int keyNamed(const QString& name) const { return m_byName.value(name, -1); }
    /// For each column, its key or -1. Also takes the units that the file's numbers have.
    std::vector<int> keysOf(const SourceTable& source);
    /// What tells a row from the others. Empty if the rows are numbered.
    QString nameOf(const SourceTable& source, const SourceRow& row) const;
    /// A constant's value has the type of its record, which may be null.
    FieldDef defOf(int key, const Record* record) const;
    Path pathOf(const RecordId& id, int key) const;

    KeyValues fileValues(const SourceTable& source, const std::vector<int>& columns, const SourceRow& row,
                         const Record* record);
    /// With what the record inherits. A default counts only for the keys that `inFile` has. A formula gives its value,
    /// unless the file has a formula there too; one that fails stays a formula.
    KeyValues projectValues(const Record& record, const KeyValues& inFile);
    /// A record's fields, with what one of its row's `inFile` values makes of that key's place.
    Data withFileValue(const Data& fields, int key, const KeyValues& inFile) const;
    /// If the key is one entry of a list: the whole list that a row's values make. Otherwise nothing.
    std::optional<Data> listOf(int key, const KeyValues& values) const;
    /// Throws for a value that is at fault, or does not fit its key.
    void check(const Record& record, int key, const Data& value) const;
    /// Those that the part's condition picks. Drafts are left out, unless the file has a key for that.
    QSet<RecordId> wantedRecords();

private:
    void addKey(const ProfileKey& key);
    Data workedOut(const Record& record, int key, const Data& formula) const;
    void addEntries(const Record& record, const QString& field, const KeyValues& inFile, KeyValues& values) const;
    void addStoredValues(const Record& record, const FieldId& field, KeyValues& values) const;

    Evaluator& m_evaluator;
    Snapshot m_snapshot;
    ProfileRecords m_records;
    QHash<QString, int> m_byName;
    QHash<QString, std::vector<int>> m_byField;
    std::map<QString, std::vector<int>> m_entries; ///< By a list's field, the keys that hold its entries, in order.
    std::vector<int> m_derived;                    ///< The keys that are no field's.
    QString m_idKey;
};

} // namespace steelyard
