#pragma once

#include "model/combat/fight_plan.h"

namespace steelyard {

struct LoggedEffect {
    int round = 0;
    QString actor;
    QString target;
    QString ability;
    QStringList rolls;                            ///< Such as "2d6: 7".
    std::vector<std::pair<QString, Value>> steps; ///< Of the attack rule.
    QString pool;
    double before = 0;
    double after = 0;
};

struct FightLog {
    std::vector<LoggedEffect> effects;
    QString winner; ///< Empty for a draw.
    int rounds = 0;
};

/// Plays one run again, counted from 0, exactly as sampling played it.
FightLog replayFight(const FightPlan& plan, Seed seed, std::int64_t run);

/// A line an effect, for reading.
QStringList describeLog(const FightLog& log);

} // namespace steelyard
