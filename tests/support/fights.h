#pragma once

#include "model/fights/study/fight_study.h"
#include "tests/support/projects.h"

namespace steelyard::test {

/// Exactly this many runs of a fight.
std::shared_ptr<const FightResult> sampled(const Snapshot& game, const QString& fight, std::int64_t runs,
                                           int threads = 0, Seed seed = Seed{1});
/// `fights.ID.` + `result`, over exactly this many runs.
double figure(const Snapshot& game, const QString& fight, const QString& result, std::int64_t runs = 1);
/// One run, counted from 0. Throws if a fault stops it.
FightLog replay(const Snapshot& game, const QString& fight, std::int64_t run = 0);
/// The events of one kind, narrowed to those that happen to the fighter at that place in the fight if one is given.
std::vector<LoggedEvent> eventsOf(const FightLog& log, EventKind kind, int target = none);
/// The damage of each hit that reaches a fighter's health, overkill included.
std::vector<double> damageTo(const FightLog& log, int target);
std::vector<double> timesOf(const std::vector<LoggedEvent>& events);

} // namespace steelyard::test
