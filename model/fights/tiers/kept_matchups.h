#pragma once

#include "model/fights/solve/fight_sampling.h"
#include "model/project/reads.h"

#include <list>
#include <mutex>

namespace steelyard {

/// Of the first two sides.
using WinRates = std::array<Estimate, 2>;

/// A project's latest matchups, by what they read. So an edit of one record plays only its own again.
class KeptMatchups {
public:
    /// Larger lists would only push their own out.
    static constexpr std::size_t mostOfOneList = 870;

    struct Key {
        RecordId fight;
        std::array<RecordId, 2> leads;
        Seed seed{};
        ProbeEffort effort;

        bool operator==(const Key&) const = default;
    };

    static KeptMatchups& of(const Snapshot& project) { return project.memory<KeptMatchups>(); }

    /// Calls `play` unless a kept result holds in the project. Either way `reads` gets what it rests on.
    WinRates ratesOf(const Snapshot& project, const Key& key, ReadSet& reads,
                     const std::function<WinRates(Environment&)>& play);
    std::int64_t timesPlayed() const { return m_timesPlayed; }

private:
    struct Entry {
        Key key;
        DependenciesPtr dependencies;
        WinRates rates;
    };

    std::optional<Entry> find(const Snapshot& project, const Key& key);
    void insert(Entry entry);

    std::mutex m_mutex;
    std::list<Entry> m_entries; ///< The most recently used first.
    std::size_t m_size = 0;
    std::atomic<std::int64_t> m_timesPlayed = 0;
};

} // namespace steelyard
