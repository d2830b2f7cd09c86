#include "model/project/summary_store.h"

namespace steelyard {

SummaryStore::Entry SummaryStore::find(const QString& question) const {
    const std::scoped_lock lock(m_mutex);
    return m_entries.value(question);
}

void SummaryStore::offer(const QString& question, const Entry& entry) {
    constexpr std::size_t room = 2'000'000;
    const std::size_t size = entry.summary->size + (entry.dependencies ? entry.dependencies->size() : 0);
    const std::scoped_lock lock(m_mutex);
    if (entry.summary->isReusable && m_size + size <= room) {
        m_size += size;
        m_entries.insert(question, entry);
    }
}

} // namespace steelyard
