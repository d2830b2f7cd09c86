#pragma once

#include "model/journeys/journey_plan.h"

#include <deque>

namespace steelyard {

/// The kills within a sliding window, and the lock that too many of them start.
class RewardWindow {
public:
    explicit RewardWindow(const PlannedLimit& limit) : m_limit(limit) {}

    /// Counts a kill, and says whether it pays.
    bool admit(Ticks now) {
        if (now < m_lockedUntil)
            return false;
        while (!m_kills.empty() && now - m_kills.front() >= m_limit.window)
            m_kills.pop_front();
        m_kills.push_back(now);
        if (m_kills.size() <= m_limit.kills)
            return true;
        m_kills.clear();
        m_lockedUntil = now + m_limit.lock;
        return false;
    }

private:
    PlannedLimit m_limit;
    std::deque<Ticks> m_kills;
    Ticks m_lockedUntil{};
};

} // namespace steelyard
