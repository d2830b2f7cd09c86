#pragma once

#include "model/project/reads.h"

#include <mutex>

namespace steelyard {

/// Names something that is worked out for a character, such as a final stat.
struct KeptKey {
    enum class What { Sources, Statuses, Tags, Stat };

    What what = What::Stat;
    RecordId character;
    bool isNatural = false;
    RecordId emptiedSlot;
    RecordId stat;

    bool operator==(const KeptKey&) const = default;
    friend std::size_t qHash(const KeptKey& key, std::size_t seed = 0) {
        return qHashMulti(seed, static_cast<int>(key.what), key.character, key.isNatural, key.emptiedSlot, key.stat);
    }
};

struct KeptValue {
    std::shared_ptr<const void> value;
    DependenciesPtr dependencies;
    /// The formulas and stats that it went through, as sorted hashes. Inside one of them it would be a cycle.
    std::vector<std::size_t> guardedNames;
};
using KeptValuePtr = std::shared_ptr<const KeptValue>;

/// Characters' derived values, for all the snapshots of a project in which what they read is the same.
class KeptValues {
public:
    /// Null if it has not been worked out, or only from other content.
    KeptValuePtr find(const KeptKey& key, const Snapshot& snapshot) const {
        std::unique_lock lock(m_mutex);
        const KeptValuePtr known = m_values.value(key);
        lock.unlock();
        return known && known->dependencies->holdIn(snapshot) ? known : nullptr;
    }

    void keep(const KeptKey& key, const KeptValuePtr& value) {
        constexpr qsizetype capacity = 10'000;
        const std::scoped_lock lock(m_mutex);
        if (m_values.size() == capacity)
            m_values.clear();
        m_values.insert(key, value);
    }

private:
    mutable std::mutex m_mutex;
    QHash<KeptKey, KeptValuePtr> m_values;
};

} // namespace steelyard
