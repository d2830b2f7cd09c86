#pragma once

#include "model/formula/program.h"

namespace steelyard {

/// What a draw of uniform() in one range would have been in another.
inline double rescaledRoll(double value, std::pair<double, double> from, std::pair<double, double> to) {
    const double share = from.second > from.first ? (value - from.first) / (from.second - from.first) : 0.5;
    return to.first + share * (to.second - to.first);
}

/// The rolls of one priority's condition while a fighter decides. It is tried on each target and with each weapon, and
/// they all meet the same luck.
class DecisionLuck {
public:
    /// The next run rolls anew.
    void forget() { m_rolls.clear(); }
    /// Throws Failure.
    double run(Machine& machine, const Frames& frames, Chance& chance);

private:
    struct Roll {
        const Failure* site = nullptr;
        double a = 0;
        double b = 0;
        double value = 0;
        // Of chance(): where the draw from 0 to 1 is known to lie.
        double low = 0;
        double high = 1;
        bool isTaken = false; ///< In this run. A place inside `for` rolls once for each entry.
    };

    double roll(Machine& machine, int position, Chance& chance);

    std::vector<Roll> m_rolls;
};

} // namespace steelyard
