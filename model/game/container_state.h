#pragma once

#include "model/flat/control.h"
#include "model/game/gear.h"

namespace steelyard {

/// A value that runs down. A maximum of 0 means that the item has no such value.
struct Gauge {
    double now = 0;
    double max = 0;

    bool exists() const { return max > 0; }
    bool isSpent() const { return isSpentAt(now); }
    /// Stops at the maximum, and says how much went in.
    double restore(double amount);

    // The rules themselves take what is left from outside, since a fight keeps that among its own numbers.
    template <typename Amount>
    auto isSpentAt(const Amount& left) const -> decltype(left <= 0.0) {
        return left <= 0.0 && exists();
    }
    /// How much of an amount goes in.
    template <typename Amount>
    Amount intakeAt(const Amount& left, const Amount& amount) const {
        return greater(0.0, lesser(amount, max - left));
    }
    template <typename Amount>
    static Amount after(const Amount& left, const Amount& loss) {
        return greater(0.0, left - loss);
    }
};

enum class GaugeKind { Durability, Ammo, Shield };
inline constexpr std::array gaugeKinds{GaugeKind::Durability, GaugeKind::Ammo, GaugeKind::Shield};

/// What formulas read a gauge as, such as `ammo_left`.
FieldDef gaugeField(GaugeKind kind);
std::optional<GaugeKind> gaugeNamed(const FieldId& name);

enum class Probe { Take, JustCheck };
enum class AfterUse { Stays, Destroyed, Transforms };

/// What changes about one copy of an item, with the rules that change it. Fights, journeys and the editor all use
/// these rules. It holds plain numbers, so that a simulation can copy it.
struct ContainerState {
    Gauge durability;
    Gauge ammo;
    Gauge shield;
    double timeLeft = 0; ///< In turns; 0 is for ever.
    double wearRate = 1;
    double regeneration = 0;
    AfterUse whenEmpty = AfterUse::Stays;

    /// The container's stored values, or full ones, against the totals of its item and upgrades.
    static ContainerState read(Compiler& compiler, Environment& environment, const RecordId& container);
    /// Gear that is in no container is new.
    static ContainerState read(Compiler& compiler, Environment& environment, const Gear& gear);

    const Gauge& gauge(GaugeKind kind) const;
    /// It stays equipped, but gives nothing.
    bool isBroken() const { return durability.isSpent(); }
    /// A shield at 0 stops nothing, but keeps its slot until the turn ends.
    bool isSpentShield() const { return shield.isSpent(); }
    AfterUse afterUse() const { return ammo.isSpent() ? whenEmpty : AfterUse::Stays; }

    /// False only if it is already broken: the last use may cost more than is left.
    bool takeDurability(double amount, Probe probe = Probe::Take);
    /// False unless there is enough.
    bool takeAmmo(double amount, Probe probe = Probe::Take);
    void takeShield(double amount) { shield.now = Gauge::after(shield.now, amount); }
    /// `wear` at the wear rate, less the share of `damage` that regenerates. Past a regeneration of 1 it never wears.
    void takeHit(double damage, double wear) { durability.now = durabilityAfterHit(durability.now, damage, wear); }
    template <typename Amount>
    Amount durabilityAfterHit(const Amount& left, const Amount& damage, const Amount& wear) const {
        const Amount lost = regeneration > 1 ? Amount(0) : wear * wearRate;
        const Amount regained = regeneration == 0 ? Amount(0) : damage * regeneration;
        return either(left > 0.0, clamped(left - lost + regained, 0.0, durability.max), left);
    }
    bool hasRoomForAmmo() const { return ammo.now < ammo.max; }
    /// Loads whole shots, and says how much of the stock that took.
    double loadFrom(double stock) { return ammo.restore(loadedAt(ammo.now, stock)); }
    template <typename Amount>
    Amount loadedAt(const Amount& left, const Amount& stock) const {
        return ammo.intakeAt<Amount>(left, floorOf(stock));
    }
    /// False if it is now gone: its time is up, or it was a spent shield.
    bool endTurn();
};

/// Like loadFrom(), but it says why an item cannot be loaded with `ammoItem`.
Result<double> reload(ContainerState& state, const Gear& gear, const RecordId& ammoItem, double stock);

} // namespace steelyard
