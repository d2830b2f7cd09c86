#pragma once

#include "model/base/result.h"
#include "model/formula/parser.h"
#include "model/project/path.h"
#include "model/project/table.h"

#include <map>
#include <mutex>
#include <typeindex>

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
    const Table* table(const TableId& id) const {
        const int position = m_content->positions.value(id, -1);
        return position < 0 ? nullptr : m_content->tables[position].get();
    }
    TablePtr share(const TableId& id) const;
    /// Null if a table of the designer's has the id, since that one always keeps it.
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
    /// The values of the cells whose formulas were slow to work out.
    SummaryStore& cellValues() const { return *m_content->cellValues; }
    /// Tells this state of a project from all others. Above 0.
    std::int64_t serial() const { return m_content->serial; }
    /// The one T that all snapshots of a project share, for results that are kept by what they read. It must be safe
    /// to share between threads, and must hold no snapshot, or neither would ever be freed.
    template <typename T>
    T& memory() const {
        const std::scoped_lock lock(m_shared->mutex);
        std::shared_ptr<void>& known = m_shared->memories[typeid(T)];
        if (!known)
            known = std::make_shared<T>();
        return *static_cast<T*>(known.get());
    }

    Snapshot with(const ChangeSet& changes) const;
    bool isSameAs(const Snapshot& other) const { return m_content == other.m_content; }

    static RecordId aboutId() { return RecordId("project"); }

private:
    struct Shared {
        std::vector<TableSchema> builtIn;
        ParseCache formulas;
        std::mutex mutex;
        std::map<std::type_index, std::shared_ptr<void>> memories;
    };
    struct Content {
        std::vector<TablePtr> tables;
        QHash<TableId, int> positions;
        std::shared_ptr<SummaryStore> summaries;
        std::shared_ptr<SummaryStore> cellValues;
        std::int64_t serial = 0;
    };

    struct Place;

    Result<Place> locate(const Path& path) const;
    /// With no `positions`, it works them out.
    void setTables(std::vector<TablePtr> tables, QHash<TableId, int> positions = {});
    std::vector<TablePtr> redefinedTables(const Table& definitions) const;

    std::shared_ptr<Shared> m_shared;
    std::shared_ptr<const Content> m_content;
};

/// The tables that every project has, in the order shown and in the current language. model/catalogue defines it, since
/// they are declared beside the code that reads them.
std::vector<TableSchema> builtInTables();
/// Only a designer's own table has a label in its definition.
inline bool isOwnTableDefinition(const Data& definition) {
    return definition[u"label"].isText();
}

/// The changes that turn one snapshot into the other.
ChangeSet diff(const Snapshot& from, const Snapshot& to);

Failure noSuchTable(const TableId& table);
Failure noSuchField(const TableId& table, const FieldId& field);
Failure noSuchRecord(const TableId& table, const RecordId& record);

} // namespace steelyard
