#include "model/fights/tiers/kept_matchups.h"

#include "model/game/environment.h"

#include <QScopeGuard>

namespace steelyard {

WinRates KeptMatchups::ratesOf(const Snapshot& project, const Key& key, ReadSet& reads,
                               const std::function<WinRates(Environment&)>& play) {
    if (const std::optional<Entry> kept = find(project, key)) {
        reads.add(kept->dependencies);
        return kept->rates;
    }
    ++m_timesPlayed;
    ReadSet own;
    // A failure depends on what was read too, so that mending it is noticed.
    const auto report = qScopeGuard([&] { reads.add(own); });
    Environment environment(project, &own);
    const WinRates rates = play(environment);
    insert({key, std::make_shared<const Dependencies>(project, own), rates});
    return rates;
}

std::optional<KeptMatchups::Entry> KeptMatchups::find(const Snapshot& project, const Key& key) {
    const std::scoped_lock lock(m_mutex);
    const auto found = std::ranges::find_if(
        m_entries, [&](const Entry& entry) { return entry.key == key && entry.dependencies->holdIn(project); });
    if (found == m_entries.end())
        return std::nullopt;
    m_entries.splice(m_entries.begin(), m_entries, found);
    return m_entries.front();
}

void KeptMatchups::insert(Entry entry) {
    constexpr std::size_t room = 400'000; // Reads, which take about 50 MB.
    const std::scoped_lock lock(m_mutex);
    m_size += entry.dependencies->size();
    m_entries.push_front(std::move(entry));
    while (m_size > room) {
        m_size -= m_entries.back().dependencies->size();
        m_entries.pop_back();
    }
}

} // namespace steelyard
