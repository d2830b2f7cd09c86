#pragma once

#include "tests/support/fights.h"

namespace steelyard::test {

/// A bare game with one fight, `f`, in turns. `a`, with 100 health, strikes `b` for 10; `b`, with 100 too, does
/// nothing. `records` are added or replaced as by project(), and `changes` are then applied as by with().
Snapshot arena(const QString& records = "{}", const QStringList& changes = {});

/// The run of `f` that has no chance in it, or its first.
inline FightLog bout(const Snapshot& game) {
    return replay(game, "f");
}

inline double lengthOf(const FightLog& log) {
    return toSeconds(log.outcome.duration);
}

/// The names of the abilities and items that a fighter uses, in order, with spaces between.
QString actionsOf(const FightLog& log, int actor);

/// `fights.f.` + `result`, which must be exact.
double exactly(const Snapshot& game, const QString& result);
/// Who uses an ability, in order: the fighters' names with spaces between, and a bar between rounds.
QString turnsOf(const FightLog& log);
/// Whether a line of the replay has this text.
testing::AssertionResult tells(const FightLog& log, const QString& text);

inline const QString bStrikes = R"(characters.b.priorities=[{"ability": "strike"}])";
inline const QString inSeconds = "fights.f.clock=seconds";
inline QString limitOf(double time) {
    return "fights.f.time_limit=" + QString::number(time);
}

using Numbers = std::vector<double>;

} // namespace steelyard::test
