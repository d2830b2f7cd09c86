#pragma once

#include "model/base/result.h"
#include "model/formula/parser.h"
#include "model/project/path.h"
#include "model/project/table.h"

namespace steelyard {

class SummaryStore;

/// A place in a project, resolved.
struct Cell {
    const Table* table = nullptr;
    const Record* record = nullptr;
    FieldDef def;
    Data value;         ///< With inheritance and the default applied.
    bool isOwn = false; ///< Whether the record itself sets it.
};

/// A whole project at one moment. Immutable, cheap to copy and safe to hand to another thread. A changed snapshot
/// shares all untouched tables and records with the one that it came from.
class Snapshot {
public:
    using TablePtr = std::shared_ptr<const Table>;

    /// The built-in tables, empty.
    Snapshot();

    /// In the order shown, hidden tables included.
    const std::vector<TablePtr>& tables() const { return m_content->tables; }
    /// Null if there is none.
    const Table* table(const TableId& id) const { return m_content->byId.value(id); }
    /// Null if a table of the designer's has the id. A built-in table that a later release adds gives way to it.
    const Table* builtIn(const TableId& id) const;
    const Record* record(const TableId& tableId, const RecordId& id) const;
    /// Fails, in words for the designer, unless the path leads to a field or into one.
    Result<Cell> cell(const Path& path) const;
    /// Empty if the path leads nowhere.
    Data value(const Path& path) const;

    /// What the designer has added to a table's schema.
    Data definition(const TableId& id) const;
    /// The project's `name` and `notes`.
    Data about() const;
    ParsedFormula parse(const QString& source) const { return m_shared->formulas.parse(source); }

    SummaryStore& summaries() const { return *m_content->summaries; }

    Snapshot with(const ChangeSet& changes) const;
    bool isSameAs(const Snapshot& other) const { return m_content == other.m_content; }

    static RecordId aboutId() { return RecordId("project"); }

private:
    struct Shared {
        std::vector<TableSchema> builtIn;
        ParseCache formulas;
    };
    struct Content {
        std::vector<TablePtr> tables;
        QHash<TableId, const Table*> byId;
        std::shared_ptr<SummaryStore> summaries;
    };

    void setTables(std::vector<TablePtr> tables);
    std::vector<TablePtr> redefinedTables(const Table& definitions) const;

    std::shared_ptr<Shared> m_shared;
    std::shared_ptr<const Content> m_content;
};

/// The changes that turn one snapshot into the other.
ChangeSet diff(const Snapshot& from, const Snapshot& to);

Failure noSuchTable(const TableId& table);
Failure noSuchField(const TableId& table, const FieldId& field);
Failure noSuchRecord(const TableId& table, const RecordId& record);

} // namespace steelyard
