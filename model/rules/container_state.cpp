#include "model/rules/container_state.h"

#include "model/base/tr.h"
#include "model/project/builtin_ids.h"

namespace steelyard {

double Gauge::restore(double amount) {
    const double taken = std::max(0.0, std::min(amount, max - now));
    now += taken;
    return taken;
}

std::optional<GaugeKind> gaugeNamed(const QString& name) {
    const qsizetype index = QStringList{"durability_left", "ammo_left", "shield_left"}.indexOf(name);
    return index < 0 ? std::nullopt : std::optional(static_cast<GaugeKind>(index));
}

ContainerState ContainerState::read(Compiler& compiler, Environment& environment, const RecordId& container) {
    return read(compiler, environment, Gear::inContainer(environment, container));
}

ContainerState ContainerState::read(Compiler& compiler, Environment& environment, const Gear& gear) {
    const auto gauge = [&](const FieldId& own, const FieldId& total) {
        const double exact = gear.number(compiler, total).value_or(0);
        const double max = gear.field(total).def().type == FieldType::Integer ? std::floor(exact) : exact;
        if (gear.container.isEmpty())
            return Gauge{max, max};
        const Stored stored = environment.field(tables::containers, gear.container, own);
        return Gauge{stored.isEmpty() ? max : stored.number(), max};
    };
    return {gauge(fields::durability, fields::durability),
            gauge(fields::ammo, fields::ammo),
            gauge(fields::shieldHp, fields::shieldHp),
            gauge(fields::timeLeft, FieldId("lifetime")).now,
            gear.number(compiler, FieldId("wear_rate")).value_or(1),
            gear.number(compiler, FieldId("regeneration")).value_or(0),
            !gear.field("transform_item").isEmpty()          ? AfterUse::Transforms
            : gear.field("destroy_on_empty").data().isTrue() ? AfterUse::Destroyed
                                                             : AfterUse::Stays};
}

bool ContainerState::takeDurability(double amount, Probe probe) {
    if (durability.now <= 0)
        return false;
    if (probe == Probe::Take)
        durability.now = std::max(0.0, durability.now - amount);
    return true;
}

bool ContainerState::takeAmmo(double amount, Probe probe) {
    if (ammo.now < amount)
        return false;
    if (probe == Probe::Take)
        ammo.now -= amount;
    return true;
}

void ContainerState::takeShield(double amount) {
    shield.now = std::max(0.0, shield.now - amount);
}

void ContainerState::takeHit(double damage, double wear) {
    const double lost = regeneration > 1 ? 0 : wear * wearRate;
    if (durability.now > 0)
        durability.now = std::clamp(durability.now - lost + damage * regeneration, 0.0, durability.max);
}

bool ContainerState::endTurn() {
    if (isSpentShield())
        return false;
    if (timeLeft == 0)
        return true;
    --timeLeft;
    return timeLeft > 0;
}

Result<double> reload(ContainerState& state, const Gear& gear, const RecordId& ammoItem, double stock) {
    const Stored wanted = gear.field("ammo_item");
    if (!state.ammo.exists() || wanted.isEmpty())
        return Failure{Tr::tr("%1 cannot be reloaded").arg(gear.title())};
    if (wanted.reference() != ammoItem)
        return Failure{Tr::tr("%1 is loaded with %2").arg(gear.title(), wanted.text())};
    if (state.ammo.now >= state.ammo.max)
        return Failure{Tr::tr("%1 is full").arg(gear.title())};
    return state.ammo.restore(std::floor(stock));
}

} // namespace steelyard
