#pragma once

#include <algorithm>
#include <span>

namespace steelyard {

// The arithmetic of a blow, which the general engine and the static plan must do alike.

/// Keeps a runaway product of factors a number.
constexpr double mostDamage = 1e150;

/// Five hits of a fifth must fell, although binary subtraction leaves a speck.
inline double afterDamage(double health, double damage, double full) {
    return health - damage <= full * 1e-12 && damage > 0 ? 0 : health - damage;
}

/// What an attack does to a fighter that nothing protects. A miss does no damage.
struct BareBlow {
    double damage = 0;
    int hits = 0;

    /// From an attack rule's result and outputs: damage, hit, crit and blocked.
    static BareBlow of(std::span<const double> rule) {
        const int hits = int{rule[1] != 0} & int{rule[3] <= 0};
        return {std::clamp(rule[0], 0.0, mostDamage) * hits, hits};
    }
};

} // namespace steelyard
