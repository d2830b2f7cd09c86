#include "model/project/summary_store.h"

#include <atomic>

namespace steelyard {

SummaryStore::Entry SummaryStore::find(const QString& question) const {
    const std::scoped_lock lock(m_mutex);
    return m_entries.value(question);
}

SummaryStore::Entry SummaryStore::offer(const QString& question, SummaryPtr summary,
                                        std::shared_ptr<const ReadSet> reads) {
    constexpr std::size_t room = 1'000'000;
    static std::atomic<qint64> offers = 0;
    const std::size_t size = summary->size + (reads ? reads->size() : 0);
    Entry entry{std::move(summary), std::move(reads),
                Read{Read::Kind::Receipt, {}, RecordId(QString::number(++offers))}};
    const std::scoped_lock lock(m_mutex);
    if (entry.summary->isReusable && m_size + size <= room) {
        m_size += size;
        m_entries.insert(question, entry);
    }
    return entry;
}

} // namespace steelyard
