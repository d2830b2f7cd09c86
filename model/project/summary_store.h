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
        std::shared_ptr<const ReadSet> reads; ///< Null if nobody was interested.
        Read receipt;                         ///< A set that has this has all of `reads`.
    };

    /// With no summary if there is none.
    Entry find(const QString& question) const;
    /// Gives the entry a receipt, and keeps it if it is reusable and there is room.
    Entry offer(const QString& question, SummaryPtr summary, std::shared_ptr<const ReadSet> reads);

private:
    mutable std::mutex m_mutex;
    QHash<QString, Entry> m_entries;
    std::size_t m_size = 0;
};

} // namespace steelyard
