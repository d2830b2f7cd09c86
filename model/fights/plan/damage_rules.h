// The arithmetic of a blow, and the one short cut for it.
#pragma once

#include "model/flat/control.h"

namespace steelyard {

/// Keeps a runaway product of factors a number.
constexpr double mostDamage = 1e150;

/// Five hits of a fifth must fell, although binary subtraction leaves a speck.
template <typename Amount>
auto leavesNothing(const Amount& health, const Amount& damage, const Amount& full) {
    return health - damage <= full * 1e-12;
}

template <typename Amount>
Amount afterDamage(const Amount& health, const Amount& damage, const Amount& full) {
    return chosenBy(leavesNothing(health, damage, full) && damage > 0.0, 0.0, health - damage);
}

/// What an attack does to a fighter that nothing protects: its damage, and 1 for a hit. A miss gives zeros, so a table
/// of these has few entries and takes no branch that cannot be foreseen. Property tests tie it to the general attack.
/// `rule` is an attack rule's result and outputs: damage, hit, crit and blocked.
inline std::array<double, 2> bareBlowFrom(std::span<const double> rule) {
    const bool lands = rule[1] != 0 && rule[3] <= 0;
    return {lands ? std::clamp(rule[0], 0.0, mostDamage) : 0, lands ? 1.0 : 0.0};
}

} // namespace steelyard
