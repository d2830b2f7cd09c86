#pragma once

#include "model/simulation/ticks.h"

#include <optional>

namespace steelyard {

/// One player's time: of play, and on the calendar, which has the breaks between sessions too.
class PlayClock {
public:
    struct Habit {
        double hoursPerDay = 24; ///< With 0, a session lasts while there is something to do.
        double sessionsPerDay = 1;
        bool countsLogins = true; ///< Otherwise play without a break is one session.
    };

    PlayClock() = default;
    /// The limit is on the calendar, or else on play.
    PlayClock(Habit habit, Ticks limit, bool isOnCalendar);

    Ticks play() const { return m_play; }
    Ticks calendar() const { return m_calendar; }
    /// Counted from 0.
    std::int64_t session() const { return m_session; }
    bool staysToWait() const { return !m_isOpenEnded; }

    /// The play that is left.
    Ticks room() const { return m_isOpenEnded ? m_calendarLimit - m_calendar : m_playLimit - m_play; }
    /// The last instant of a session is still its own.
    Ticks untilBreak() const {
        return (m_isOpenEnded ? m_period : m_length) * (m_session + 1) - (m_isOpenEnded ? m_calendar : m_play);
    }
    /// From now to the next session. Nothing if the journey is over by then.
    std::optional<Ticks> nextBreak() const;
    /// From the last session to the journey's end.
    Ticks lastBreak() const { return m_isOnCalendar ? m_calendarLimit - m_calendar : Ticks(); }

    /// Within the session.
    void playFor(Ticks time) {
        m_play += time;
        m_calendar += time;
    }
    void rest(Ticks time) { m_calendar += time; }
    void logIn() { ++m_session; }

private:
    Ticks m_length = never; ///< Of a session.
    Ticks m_period = never; ///< With its break.
    bool m_isOpenEnded = false;
    bool m_isOnCalendar = false;
    Ticks m_playLimit = never;
    Ticks m_calendarLimit = never;
    Ticks m_play{};
    Ticks m_calendar{};
    std::int64_t m_session = 0;
};

} // namespace steelyard
