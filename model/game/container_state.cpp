#include "model/game/container_state.h"

#include "model/base/tr.h"
#include "model/project/builtin_ids.h"

namespace steelyard {

double Gauge::restore(double amount) {
    const double taken = intakeAt(now, amount);
    now += taken;
    return taken;
}

FieldDef gaugeField(GaugeKind kind) {
    switch (kind) {
    case GaugeKind::Durability:
        return Field("durability_left", FieldType::Number, Tr::tr("Durability left"));
    case GaugeKind::Ammo:
        return Field("ammo_left", FieldType::Number, Tr::tr("Ammo left"));
    case GaugeKind::Shield:
        break;
    }
    return Field("shield_left", FieldType::Number, Tr::tr("Shield HP left"));
}

std::optional<GaugeKind> gaugeNamed(const FieldId& name) {
    static const QHash<FieldId, GaugeKind> kinds = [] {
        QHash<FieldId, GaugeKind> byName;
        for (const GaugeKind kind : gaugeKinds)
            byName.insert(gaugeField(kind).id, kind);
        return byName;
    }();
    return kinds.contains(name) ? std::optional(kinds[name]) : std::nullopt;
}

ContainerState ContainerState::read(Compiler& compiler, Environment& environment, const RecordId& container) {
    return read(compiler, environment, Gear::inContainer(environment, container));
}

ContainerState ContainerState::read(Compiler& compiler, Environment& environment, const Gear& gear) {
    const auto gauge = [&](auto own, auto total) {
        const double exact = gear.number(compiler, total).value_or(0);
        const double max = gear[total].def().type == FieldType::Integer ? std::floor(exact) : exact;
        if (gear.container.isEmpty())
            return Gauge{max, max};
        return Gauge{environment.record<ContainerFields>(gear.container)[own].optional().value_or(max), max};
    };
    ContainerState state{gauge(&ContainerFields::durability, &ItemFields::durability),
                         gauge(&ContainerFields::ammo, &ItemFields::ammo),
                         gauge(&ContainerFields::shieldHp, &ItemFields::shieldHp),
                         gauge(&ContainerFields::timeLeft, &ItemFields::lifetime).now,
                         gear.number(compiler, &ItemFields::wearRate).value_or(1),
                         gear.number(compiler, &ItemFields::regeneration).value_or(0)};
    if (!gear[&ItemFields::transformItem].isEmpty())
        state.whenEmpty = AfterUse::Transforms;
    else if (gear[&ItemFields::destroyOnEmpty])
        state.whenEmpty = AfterUse::Destroyed;
    return state;
}

const Gauge& ContainerState::gauge(GaugeKind kind) const {
    switch (kind) {
    case GaugeKind::Durability:
        return durability;
    case GaugeKind::Ammo:
        return ammo;
    case GaugeKind::Shield:
        break;
    }
    return shield;
}

bool ContainerState::takeDurability(double amount, Probe probe) {
    if (durability.now <= 0)
        return false;
    if (probe == Probe::Take)
        durability.now = Gauge::after(durability.now, amount);
    return true;
}

bool ContainerState::takeAmmo(double amount, Probe probe) {
    if (ammo.now < amount)
        return false;
    if (probe == Probe::Take)
        ammo.now -= amount;
    return true;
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
    const StoredReference wanted = gear[&ItemFields::ammoItem];
    if (!state.ammo.exists() || wanted.isEmpty())
        return Failure{Tr::tr("%1 cannot be reloaded").arg(gear.title())};
    if (wanted.id() != ammoItem)
        return Failure{Tr::tr("%1 is loaded with %2").arg(gear.title(), wanted.id().text())};
    if (!state.hasRoomForAmmo())
        return Failure{Tr::tr("%1 is full").arg(gear.title())};
    return state.loadFrom(stock);
}

} // namespace steelyard
