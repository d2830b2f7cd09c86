#pragma once

#include "model/project/snapshot.h"

#include <QSet>

namespace steelyard {

/// One thing that a computation looked at. That a record or a field was absent counts too.
struct Read {
    enum class Kind {
        Table,    ///< Whether the table exists.
        Members,  ///< The ids in the table, in order.
        Finished, ///< The same without drafts.
        Receipt,  ///< Nothing in itself. It shows that the reads behind a summary are in the set.
        Record,   ///< Whether the record exists, and whether its `based_on` chain is sound.
        Field,    ///< The field's definition and, given a record, its value with inheritance applied.
    };

    Kind kind = Kind::Field;
    TableId table;
    RecordId record;
    FieldId field;

    bool operator==(const Read&) const = default;
    friend std::size_t qHash(const Read& read, std::size_t seed = 0) {
        return qHashMulti(seed, static_cast<int>(read.kind), read.table, read.record, read.field);
    }
};

using ReadSet = QSet<Read>;

/// What a computation read and what it saw there. Its result holds for any snapshot that shows the same.
class Dependencies {
public:
    Dependencies() = default;
    Dependencies(const Snapshot& snapshot, const ReadSet& reads);

    bool holdIn(const Snapshot& snapshot) const;
    void addTo(ReadSet& reads) const;
    /// Whether this field, or with none any field of this record, was read directly or by a record that is based on it.
    bool include(const Snapshot& snapshot, const Path& place) const;

private:
    struct SeenInTable {
        std::weak_ptr<const Table> table; ///< While a snapshot shares it, nothing in it needs a second look.
        std::vector<std::pair<Read, Data>> reads;
    };

    QHash<TableId, SeenInTable> m_seen;
};

} // namespace steelyard
