#include "model/journeys/play_clock.h"

namespace steelyard {

PlayClock::PlayClock(Habit habit, Ticks limit, bool isOnCalendar)
    : m_isOpenEnded(habit.hoursPerDay == 0), m_isOnCalendar(isOnCalendar || m_isOpenEnded), m_playLimit(limit) {
    if (habit.hoursPerDay < 24 || habit.countsLogins) {
        m_length = ticksFromSeconds(habit.hoursPerDay * 3600 / habit.sessionsPerDay);
        m_period = m_length + ticksFromSeconds((24 - habit.hoursPerDay) * 3600 / habit.sessionsPerDay);
    }
    if (!m_isOnCalendar)
        return;
    // Seven sessions a day do not fill it to the microsecond, which must not bring one more at the very end.
    const std::int64_t sessions = limit / m_period;
    const Ticks rest = limit % m_period <= Ticks(sessions) ? Ticks() : limit % m_period;
    m_calendarLimit = sessions * m_period + rest;
    m_playLimit = sessions * m_length + std::min(rest, m_length);
}

std::optional<Ticks> PlayClock::nextBreak() const {
    const Ticks login = m_period * (m_session + 1);
    const bool isOver = m_isOpenEnded ? login >= m_calendarLimit : m_play >= m_playLimit;
    return isOver ? std::nullopt : std::optional(login - m_calendar);
}

} // namespace steelyard
