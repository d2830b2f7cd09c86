#pragma once

#include "model/combat/fight_result.h"

namespace steelyard {

/// One of the numbers that a journey's rules read from a fight as `outcome.NAME`.
struct OutcomeFigure {
    QString name;
    QString source; ///< The path of the record that `damage_by` is asked about.

    bool operator==(const OutcomeFigure&) const = default;
};

/// For the fight's first character, who is the player. A round counts as `roundTime` seconds.
double outcomeFigure(const FightResult& result, const OutcomeFigure& figure, double roundTime);

/// The object `outcome`, whose figures `read` supplies.
Term lendOutcome(const std::function<Term(Compiler&, const OutcomeFigure&)>& read);

} // namespace steelyard
