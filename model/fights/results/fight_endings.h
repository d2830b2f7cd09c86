#pragma once

#include "model/fights/engine/fight_state.h"

#include <array>
#include <map>

namespace steelyard {

/// How much of a fight ended each way: in runs, or for exact odds, in probability.
class FightEndings {
public:
    /// The runs whose lengths agree to four digits.
    struct Length {
        double wins = 0; ///< The first side's.
        double losses = 0;
        double draws = 0;
        std::int64_t firstRun = 0;
        Ticks duration{}; ///< Of that run.

        double total() const { return wins + losses + draws; }
    };

    explicit FightEndings(qsizetype sides) : winsBySide(sides) {}

    std::vector<double> winsBySide;
    std::array<double, 4> byEnding{}; ///< By FightEnding.
    std::map<Ticks, Length> byDuration;

    void count(const FightOutcome& outcome, double weight, std::int64_t run = 0);
    void add(const FightEndings& other);
    /// Makes the weights add up to 1.
    void normalise();

private:
    /// Saves most look-ups in the map. A copy starts with none.
    struct Recent {
        Recent() = default;
        Recent(const Recent& /*other*/) {}
        Recent& operator=(const Recent& other) {
            if (this != &other)
                lengths.fill({});
            return *this;
        }
        ~Recent() = default;

        std::array<std::pair<Ticks, Length*>, 64> lengths{};
    };

    Recent m_recent;
};

} // namespace steelyard
