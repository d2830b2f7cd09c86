#pragma once

#include "model/project/snapshot.h"

#include <atomic>
#include <functional>
#include <set>

namespace steelyard {

/// One thing that a computation looked at. That a record or a field was absent counts too.
struct Read {
    enum class Kind {
        Table,    ///< Whether the table exists.
        Members,  ///< The ids in the table, in order.
        Finished, ///< The same without drafts.
        Record,   ///< Whether the record exists, and whether its `based_on` chain is sound.
        Field,    ///< The field's definition and, given a record, its value with inheritance applied.
    };

    Kind kind = Kind::Field;
    TableId table;
    RecordId record;
    FieldId field;

    static std::size_t hashOf(Kind kind, const TableId& table, const RecordId& record, const FieldId& field) {
        return static_cast<std::size_t>(kind) + 3 * qHash(table) + 5 * qHash(record) + 7 * qHash(field);
    }
    bool operator==(const Read&) const = default;
};

class Dependencies;
using DependenciesPtr = std::shared_ptr<const Dependencies>;

/// What a computation has looked at so far.
class ReadSet {
public:
    void add(Read::Kind kind, const TableId& table, const RecordId& record = {}, const FieldId& field = {});
    void add(const ReadSet& other);
    /// For a kept result that the computation uses. Its reads are referred to, and not copied.
    void add(DependenciesPtr kept) { m_kept.insert(std::move(kept)); }
    /// Keeps only the definitions of the fields that were read in it.
    void removeRecord(const TableId& table, const RecordId& record);

    bool contains(const Read& read) const;
    /// Each once, with those of the kept results.
    std::vector<Read> all() const;

    /// In the same order, too.
    bool operator==(const ReadSet& other) const { return m_own == other.m_own && m_kept == other.m_kept; }

private:
    friend class Dependencies;

    /// The place in `m_index` that holds this read, or else the free one where it belongs.
    std::size_t placeOf(Read::Kind kind, const TableId& table, const RecordId& record, const FieldId& field) const;
    void reindex(std::size_t places);

    std::vector<Read> m_own;
    /// Positions in `m_own`, counted from 1, by hash. Planning a fight notes the same few reads thousands of times, and
    /// a standard set would need a copy of the three ids to look each up.
    std::vector<std::uint32_t> m_index;
    std::set<DependenciesPtr> m_kept;
};

/// What a computation read and what it saw there. Its result holds for any snapshot that shows the same.
class Dependencies {
public:
    /// Says whether a field's value may differ like this.
    using Tolerance = std::function<bool(const Read& read, const Data& before, const Data& now)>;

    Dependencies() = default;
    Dependencies(const Snapshot& snapshot, ReadSet reads);
    Dependencies(const Dependencies&) = default;
    Dependencies(Dependencies&&) = default;
    Dependencies& operator=(const Dependencies&) = default;
    Dependencies& operator=(Dependencies&&) = default;
    ~Dependencies();

    /// The kept results that it used must hold with no tolerance.
    bool holdIn(const Snapshot& snapshot, const Tolerance& tolerates = {}) const;
    /// Its own reads.
    std::size_t size() const;
    bool contains(const Read& read) const;
    /// Whether this field, or with none any field of this record, was read directly or by a record that is based on it.
    bool include(const Snapshot& snapshot, const Path& place) const;

private:
    friend class ReadSet;

    struct Seen {
        Read read;
        RecordPtr record; ///< If it is based on none. What was seen is then looked up only once it has changed.
        Data value;       ///< Otherwise.
    };
    struct SeenInTable {
        TableId id;
        bool exists = false;
        std::weak_ptr<const Table> table; ///< While a snapshot shares it, nothing in it needs a second look.
        Data definition;
        std::vector<Seen> reads;
    };

    void observe(const Snapshot& snapshot, std::vector<Read> reads);
    static bool holdsIn(const Snapshot& snapshot, const SeenInTable& seen, const Tolerance& tolerates);
    bool holdThemselves(const Snapshot& snapshot, const Tolerance& tolerates) const;
    /// Whether these, or those of a kept result at any depth, pass the test.
    bool anyAtAnyDepth(const std::function<bool(const Dependencies&)>& test) const;
    /// It notes each kept result in `reads` as well, so as to copy it only once.
    void copyReadsTo(ReadSet& reads) const;

    /// The serial of the snapshot that they were last checked against, negated if they did not hold. A copy has none.
    struct Verdict {
        Verdict() = default;
        Verdict(const Verdict& /*other*/) noexcept {}
        Verdict& operator=(const Verdict& other) noexcept {
            serial = other.serial.load();
            return *this;
        }
        ~Verdict() = default;

        std::atomic<std::int64_t> serial = 0;
    };

    std::vector<SeenInTable> m_seen;
    /// A row that reads the one above makes this a chain as long as its table, so nothing here recurses through it.
    std::vector<DependenciesPtr> m_kept;
    mutable Verdict m_verdict;
};

} // namespace steelyard
