// The arithmetic of a blow, and the one short cut for it.
#pragma once

#include "model/fights/plan/tally.h"

namespace steelyard {

/// Keeps a runaway product of factors a number.
constexpr double mostDamage = 1e150;

/// Five hits of a fifth must fell, although binary subtraction leaves a speck.
inline double afterDamage(double health, double damage, double full) {
    return health - damage <= full * 1e-12 && damage > 0 ? 0 : health - damage;
}

/// What an attack does to a fighter that nothing protects, drawn at once from a table. A miss does no damage.
/// The event loop and the static plan both use it, and property tests tie it to the general attack.
struct BareBlow {
    double damage = 0;
    int hits = 0;

    /// Damage and hits, from an attack rule's result and outputs: damage, hit, crit and blocked.
    static std::array<double, 2> valuesFrom(std::span<const double> rule) {
        const bool lands = rule[1] != 0 && rule[3] <= 0;
        return {lands ? std::clamp(rule[0], 0.0, mostDamage) : 0, lands ? 1.0 : 0.0};
    }

    /// From an entry of one of a plan's `blows`.
    static BareBlow of(const OutcomeTable& blows, int entry) {
        const std::span<const double> values = blows.valuesOf(entry);
        return {values[0], static_cast<int>(values[1])};
    }

    struct Victim {
        GroupTally& tally;
        int& hitsTaken;
        double& health;
        double fullHealth = 0;
    };

    /// A miss adds zeros, which costs less than a branch that cannot be foreseen.
    void land(GroupTally& attacker, Subject credit, const Victim& victim) const {
        victim.tally.taken += damage;
        attacker.addDamage(credit, damage);
        victim.hitsTaken += hits;
        victim.health = afterDamage(victim.health, damage, victim.fullHealth);
    }
};

} // namespace steelyard
