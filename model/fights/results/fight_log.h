#pragma once

#include "model/fights/engine/fight_event.h"
#include "model/fights/engine/fight_state.h"

namespace steelyard {

/// One event of a run, in words and in figures.
struct LoggedEvent {
    EventKind kind = EventKind::Use;
    double time = 0; ///< In seconds, or the round.
    int depth = 0;   ///< How many effects lie between it and the action or timer that began them.
    int actor = none;
    int target = none;
    Path subject; ///< The ability, trigger, status, layer or item at work.
    QString subjectName;
    QString detail; ///< The pool, part, damage type or variable.
    double amount = 0;
    double before = 0;
    double after = 0;
    double targetHealth = 0;                      ///< As a share, afterwards.
    QStringList rolls;                            ///< Such as "2d6: 7".
    std::vector<std::pair<QString, Value>> steps; ///< Of the formula behind it.
    QString text;
};

struct FightLog {
    FightOutline fight;
    std::vector<Fighter> fighters;
    std::vector<double> startHealth; ///< Shares.
    std::vector<LoggedEvent> events;
    bool isCutShort = false; ///< It had too many events to keep them all.
    FightOutcome outcome;
    std::optional<Failure> fault; ///< What stopped it, if it did not end.

    QString winner() const { return outcome.winningSide ? fight.sideNames[*outcome.winningSide] : QString(); }
    QString timeText(double time) const;
    QString conclusion() const;
};

constexpr std::size_t maxLoggedEvents = 50'000;

/// Plays one run again, counted from 0, exactly as sampling played it. Throws Failure, and Cancelled.
FightLog replayFight(const FightPlan& plan, Seed seed, std::int64_t run, const StopToken& stop = {});

/// A line an event, for reading.
QStringList describeLog(const FightLog& log);

/// The name that JSON gives a kind of event.
QString eventKindId(EventKind kind);

} // namespace steelyard
