#pragma once

#include "model/base/cancel.h"
#include "model/project/reads.h"
#include "model/simulation/sampling.h"

#include <QScopeGuard>

#include <condition_variable>
#include <list>
#include <mutex>

namespace steelyard {

/// Keeps the results of simulations for as long as what they read is unchanged. Several variants of one
/// study can be held at once, so a baseline and a sweep do not push each other out. Safe to share between threads.
class ResultCache {
public:
    struct Entry {
        Path study;
        Sampling sampling;
        DependenciesPtr dependencies;
        std::shared_ptr<const void> result;
        bool isFinal = true;
        Method method = Method::None;
        QStringList caveats;
    };
    using EntryPtr = std::shared_ptr<const Entry>;

    /// Null if nothing that is held fits.
    EntryPtr find(const Snapshot& snapshot, const Path& study, const Sampling& sampling) {
        const std::scoped_lock lock(m_mutex);
        const auto found = std::ranges::find_if(m_entries, [&](const EntryPtr& entry) {
            return entry->study == study && entry->sampling == sampling && entry->dependencies->holdIn(snapshot);
        });
        if (found == m_entries.end())
            return nullptr;
        m_entries.splice(m_entries.begin(), m_entries, found);
        return m_entries.front();
    }

    EntryPtr insert(Entry entry) {
        const std::scoped_lock lock(m_mutex);
        if (m_entries.size() == capacity)
            m_entries.pop_back();
        return m_entries.emplace_front(std::make_shared<const Entry>(std::move(entry)));
    }

    /// Waits until no other thread is working on the same result, and keeps others from it until the guard ends. So
    /// charts of one fight share one simulation. Throws Cancelled.
    [[nodiscard]] auto claim(const Snapshot& snapshot, const Path& study, const Sampling& sampling,
                             const StopToken& stop) {
        const auto isTheSame = [&](const Claim& it) {
            return it.snapshot.isSameAs(snapshot) && it.study == study && it.sampling == sampling;
        };
        std::unique_lock lock(m_mutex);
        while (!m_released.wait_for(lock, std::chrono::milliseconds(5),
                                    [&] { return std::ranges::none_of(m_claims, isTheSame); }))
            throwIfCancelled(stop);
        return qScopeGuard([this, own = m_claims.insert(m_claims.end(), {snapshot, study, sampling})] {
            const std::scoped_lock releasing(m_mutex);
            m_claims.erase(own);
            m_released.notify_all();
        });
    }

private:
    struct Claim {
        Snapshot snapshot;
        Path study;
        Sampling sampling;
    };

    static constexpr std::size_t capacity = 2000;

    std::mutex m_mutex;
    std::list<EntryPtr> m_entries; ///< The most recently used first.
    std::list<Claim> m_claims;
    std::condition_variable m_released;
};

} // namespace steelyard
