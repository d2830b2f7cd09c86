#pragma once

#include <map>
#include <vector>

namespace steelyard {

/// Gives each value a number, in the order in which they are met.
template <typename Key>
class Numbering {
public:
    explicit Numbering(const Key& first) { numberOf(first); }

    int numberOf(const Key& key) {
        const auto [known, isNew] = m_numbers.try_emplace(key, static_cast<int>(m_keys.size()));
        if (isNew)
            m_keys.push_back(key);
        return known->second;
    }
    std::size_t size() const { return m_keys.size(); }
    Key operator[](std::size_t number) const { return m_keys[number]; }

private:
    std::map<Key, int> m_numbers;
    std::vector<Key> m_keys;
};

} // namespace steelyard
