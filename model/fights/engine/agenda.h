#pragma once

#include "model/simulation/ticks.h"

#include <bit>
#include <vector>

namespace steelyard {

/// What happens first at one instant.
enum class Phase { Timers, Landings, Actions };

/// Each fighter's next event, by its place in the turn order, as a tournament whose winner comes first.
class Agenda {
public:
    struct Event {
        Ticks time = never;
        Phase phase = Phase::Timers;
        int rank = 0;

        auto operator<=>(const Event&) const = default;
    };

    explicit Agenda(std::size_t fighters) : m_leaves(std::bit_ceil(fighters)), m_tree(2 * m_leaves) {}

    const Event& next() const { return m_tree[1]; }

    void set(const Event& event) {
        std::size_t node = m_leaves + static_cast<std::size_t>(event.rank);
        m_tree[node] = event;
        for (node /= 2; node > 0; node /= 2)
            m_tree[node] = std::min(m_tree[2 * node], m_tree[2 * node + 1]);
    }

private:
    std::size_t m_leaves;
    std::vector<Event> m_tree;
};

} // namespace steelyard
