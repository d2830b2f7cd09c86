#pragma once

#include "model/fights/results/fight_result.h"

namespace steelyard {

/// One of the numbers that a journey's rules read from a fight as `outcome.NAME`.
struct OutcomeFigure {
    enum class Kind { WinRate, Duration, DamageShare, OfPlayer };

    Kind kind = Kind::WinRate;
    GroupMeasure measure{}; ///< Of the player.

    QString source; ///< The path of the record that `damage_by` is asked about.

    bool operator==(const OutcomeFigure&) const = default;
};

/// For the fight's first character, who is the player. A round counts as `roundTime` seconds.
Estimate outcomeFigure(const FightResult& result, const OutcomeFigure& figure, double roundTime);

/// The players of a batch can be played again, to see what the error of the sampled fights does to them.
using Replay = std::optional<std::size_t>;
/// How many times its batch's pull a figure is moved by in a replay: about two margins in all.
constexpr double replayStretch = 11;

/// A fight's figure as a player meets it.
double figureIn(const Estimate& figure, Replay replay);

/// The object `outcome`, whose figures `read` supplies.
Term lendOutcome(const std::function<Term(Compiler&, const OutcomeFigure&)>& read);

} // namespace steelyard
