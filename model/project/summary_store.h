#pragma once

#include "model/formula/summary.h"
#include "model/project/reads.h"

#include <mutex>

namespace steelyard {

/// What has been worked out from the whole tables of one snapshot. Safe to share between threads.
class SummaryStore {
public:
    struct Entry {
        SummaryPtr summary;
        DependenciesPtr dependencies; ///< Null if nobody was interested.
    };

    /// With no summary if there is none.
    Entry find(const QString& question) const;
    /// Keeps the entry if it is reusable and there is room.
    void offer(const QString& question, const Entry& entry);

private:
    mutable std::mutex m_mutex;
    QHash<QString, Entry> m_entries;
    std::size_t m_size = 0;
};

} // namespace steelyard
