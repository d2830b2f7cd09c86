#pragma once

#include "model/journeys/journey_study.h"
#include "tests/model/fights/arena.h"

#include <random>

namespace steelyard::test {

/// The arena with a journey, `j`: 10 XP a kill, a kill a minute, and 25 XP a level of the track `xp`, up to level 5.
inline Snapshot road(const QStringList& changes = {}, const QString& records = "{}") {
    const Snapshot base =
        arena(R"({"tracks": {"xp": {"curve": 25, "max_level": 5}}, "formulas": {"reward": {"text": "activity.xp"}},
        "journeys": {"j": {"tracks": ["xp"], "reward": "reward", "activities": [{"kill_time": 60, "values": {"xp": 10}}]}}})");
    return with(project(records, base), changes);
}

inline JourneyResult travelled(const Snapshot& game, int threads = 0) {
    return *must(Evaluator(std::make_shared<SimulationCache>(), {}, {threads}).run<JourneyStudy>(game, RecordId("j")));
}

inline std::mt19937 seeded(unsigned seed) {
    return std::mt19937(seed);
}

inline QString setActivity(const QString& assignment) {
    return "journeys.j.activities[1]." + assignment;
}

} // namespace steelyard::test
