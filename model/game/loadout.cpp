#include "model/game/loadout.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/game/character_fields.h"
#include "model/game/container_state.h"
#include "model/game/gear_fields.h"
#include "model/project/builtin_ids.h"

namespace steelyard {
namespace {

QStringList placeRefusals(Environment& environment, const Character& owner, const Equipped& wanted, Hands hands) {
    const auto& [slot, gear] = wanted;
    const QString slotName = environment.title(tables::slotKinds, slot);
    if (!contains(owner.bodySlots(), slot))
        return {Tr::tr("this body has no slot \"%1\"").arg(slotName)};
    if (const auto allowed = gear.allowedSlots(); allowed && !contains(*allowed, slot))
        return {Tr::tr("\"%1\" does not take this kind of item").arg(slotName)};

    QStringList reasons;
    const std::vector<RecordId> slotTags = environment.record<SlotFields>(slot)[&SlotFields::tags].ids();
    for (const RecordId& tag : gear.neededSlotTags()) {
        if (!contains(slotTags, tag))
            reasons << Tr::tr("needs a slot with the tag %1").arg(environment.title(tables::tags, tag));
    }
    if (const std::optional<Equipped> other = twoHandedOver(owner, slot); other && hands == Hands::AsTheyAre)
        reasons << Tr::tr("%1 takes both hands").arg(other->gear.title());
    if (gear[&ItemFields::twoHanded]) {
        const auto second = environment.record<SlotFields>(slot)[&SlotFields::secondHand];
        if (second.isEmpty() || !contains(owner.bodySlots(), second.id()))
            reasons << Tr::tr("a two-handed item does not go in \"%1\"").arg(slotName);
        else if (hands == Hands::AsTheyAre && !owner[&CharacterFields::equipment][second.id()].isEmpty())
            reasons << Tr::tr("needs \"%1\" to be free").arg(environment.title(tables::slotKinds, second.id()));
    }
    return reasons;
}

bool fallsShort(const Value& has, const Value& needed) {
    return compare(has, Op::Less, needed) && withoutNoise(has.number()) < needed.number();
}

QStringList ownerRefusals(Compiler& compiler, Environment& environment, const Character& owner, const Gear& gear) {
    QStringList reasons;
    for (const auto& needed : gear[&ItemFields::requirements].entries()) {
        const RecordId stat(needed.key());
        const Term has = owner.stat(compiler, stat);
        if (has.isEmpty() || fallsShort(*has.known(), needed.tracedNumber())) {
            reasons << Tr::tr("needs %1 %2, has %3")
                           .arg(environment.title(tables::stats, stat), roundedText(needed.number()),
                                has.isEmpty() ? Tr::tr("none") : roundedText(has.known()->number()));
        }
    }
    const std::vector<RecordId> tags = owner.tags(compiler);
    for (const RecordId& tag : gear[&ItemFields::requiredTags].ids()) {
        if (!contains(tags, tag))
            reasons << Tr::tr("needs the tag %1").arg(environment.title(tables::tags, tag));
    }
    for (const RecordId& tag : gear[&ItemFields::stopTags].ids()) {
        if (contains(tags, tag))
            reasons << Tr::tr("not for anyone with the tag %1").arg(environment.title(tables::tags, tag));
    }
    return reasons;
}

} // namespace

std::optional<Equipped> twoHandedOver(const Character& character, const RecordId& slot) {
    for (const Equipped& equipped : character.equipment()) {
        if (equipped.slot != slot && equipped.gear.secondSlot(equipped.slot) == slot)
            return equipped;
    }
    return std::nullopt;
}

QStringList equipRefusals(Compiler& compiler, Environment& environment, const RecordId& character,
                          const Equipped& wanted, Hands hands) {
    const auto owner =
        std::make_shared<const Character>(environment, character, CharacterView{.emptiedSlot = wanted.slot});
    if (QStringList reasons = placeRefusals(environment, *owner, wanted, hands); !reasons.isEmpty())
        return reasons;
    return ownerRefusals(compiler, environment, *owner, wanted.gear) +
           owner->brokenRules(compiler, wanted, RuleEffect::Refuse);
}

std::vector<RecordId> slotsFor(const Character& wearer, const Gear& gear) {
    if (auto allowed = gear.allowedSlots())
        return std::move(*allowed);
    const auto hasAny = [&gear](auto... field) { return (!gear[field].isEmpty() || ...); };
    if (hasAny(&ItemFields::effects, &ItemFields::useStatus) ||
        !hasAny(&ItemFields::damage, &ItemFields::modifiers, &ItemFields::resists, &ItemFields::abilities,
                &ItemFields::triggers, &ItemFields::statuses, &ItemFields::shieldHp))
        return {};

    enum class Fit { WeaponForWeapon, Free, HoldsOtherGear, HoldsWeapon };
    const std::vector<Equipped> held = wearer.equipment();
    std::vector<RecordId> places = wearer.bodySlots();
    std::ranges::stable_sort(places, {}, [&](const RecordId& slot) {
        const auto there = std::ranges::find(held, slot, &Equipped::slot);
        if (there == held.end())
            return Fit::Free;
        if (there->gear[&ItemFields::damage].isEmpty())
            return Fit::HoldsOtherGear;
        return hasAny(&ItemFields::damage) ? Fit::WeaponForWeapon : Fit::HoldsWeapon;
    });
    return places;
}

Result<RecordId> slotForItem(Environment& environment, const RecordId& character, const Gear& gear,
                             const RecordId& chosenSlot) {
    QStringList refusals;
    for (const RecordId& slot :
         chosenSlot.isEmpty() ? slotsFor(Character(environment, character), gear) : std::vector{chosenSlot}) {
        Compiler compiler;
        const QStringList reasons = equipRefusals(compiler, environment, character, {slot, gear}, Hands::Cleared);
        if (reasons.isEmpty())
            return slot;
        refusals = refusals.isEmpty() ? reasons : refusals;
    }
    if (refusals.isEmpty())
        return RecordId();
    return Failure{Tr::tr("%1 cannot equip %2: %3")
                       .arg(environment.title(tables::characters, character), gear.title(), refusals.join("; "))};
}

std::vector<Socket> socketsOf(Environment& environment, const Gear& gear) {
    std::vector<Socket> sockets;
    for (const RecordId& tag : gear[&ItemFields::upgradeSlots].ids())
        sockets.push_back({tag});
    for (const RecordId& upgrade : gear.upgrades) {
        const RecordId tag = environment.record<UpgradeFields>(upgrade)[&UpgradeFields::slotTag].uncheckedId();
        const auto free =
            std::ranges::find_if(sockets, [&](const Socket& it) { return it.tag == tag && it.upgrade.isEmpty(); });
        if (free == sockets.end())
            sockets.push_back({tag, upgrade});
        else
            free->upgrade = upgrade;
    }
    return sockets;
}

QStringList fitRefusals(Environment& environment, const Gear& gear, const RecordId& upgrade) {
    const std::vector<RecordId> kinds = environment.record<UpgradeFields>(upgrade)[&UpgradeFields::kinds].ids();
    if (!kinds.empty() && !contains(kinds, gear[&ItemFields::kind].uncheckedId()))
        return {Tr::tr("it is not for this kind of item")};
    const auto tag = environment.record<UpgradeFields>(upgrade)[&UpgradeFields::slotTag];
    if (tag.isEmpty())
        return contains(gear.upgrades, upgrade) ? QStringList{Tr::tr("it is already there")} : QStringList();
    const QString name = environment.title(tables::tags, tag.id());
    if (!contains(gear[&ItemFields::upgradeSlots].ids(), tag.id()))
        return {Tr::tr("%1 has no upgrade slot \"%2\"").arg(gear.title(), name)};
    const auto isFree = [&](const Socket& socket) { return socket.tag == tag.id() && socket.upgrade.isEmpty(); };
    if (std::ranges::none_of(socketsOf(environment, gear), isFree))
        return {Tr::tr("the upgrade slot \"%1\" is taken").arg(name)};
    return {};
}

std::vector<Problem> loadoutProblems(Compiler& compiler, Environment& environment, const RecordId& character) {
    std::vector<Problem> problems;
    std::vector<RecordId> seen;
    for (const Equipped& equipped : Character(environment, character).equipment()) {
        QStringList reasons = equipRefusals(compiler, environment, character, equipped);
        if (contains(seen, equipped.gear.container))
            reasons << Tr::tr("this container is in two slots");
        seen.push_back(equipped.gear.container);
        for (const QString& reason : reasons)
            problems.push_back({Severity::Error,
                                Path{tables::characters, character, idOf(&CharacterFields::equipment)} / equipped.slot,
                                reason});
    }
    return problems;
}

std::vector<Problem> containerProblems(Compiler& compiler, Environment& environment, const RecordId& container) {
    std::vector<Problem> problems;
    const Path path{tables::containers, container};
    Gear gear = Gear::inContainer(environment, container);
    for (const RecordId& upgrade : std::exchange(gear.upgrades, {})) {
        for (const QString& reason : fitRefusals(environment, gear, upgrade))
            problems.push_back(
                {Severity::Error, (path / &ContainerFields::upgrades).entry(gear.upgrades.size()), reason});
        gear.upgrades.push_back(upgrade);
    }
    for (const auto& [upgrade, level] : gear.upgradeLevels) {
        const auto top = std::ssize(environment.record<UpgradeFields>(upgrade)[&UpgradeFields::ladder].entries());
        const Path place = path / &ContainerFields::upgradeLevels / upgrade;
        if (!contains(gear.upgrades, upgrade))
            problems.push_back(
                {Severity::Warning, place, Tr::tr("this upgrade is not fitted, so its level does nothing")});
        else if (level > top)
            problems.push_back({Severity::Warning, place, Tr::tr("this ladder has the levels 0 to %1").arg(top)});
    }
    const ContainerState state = ContainerState::read(compiler, environment, container);
    for (const auto& [field, gauge] : {std::pair(idOf(&ContainerFields::durability), state.durability),
                                       std::pair(idOf(&ContainerFields::ammo), state.ammo),
                                       std::pair(idOf(&ContainerFields::shieldHp), state.shield)}) {
        // A warning, so that lowering an item's maximum is not refused on account of its copies.
        if (gauge.now > gauge.max) {
            problems.push_back({Severity::Warning, path / field,
                                Tr::tr("%1 is above the highest value allowed, %2")
                                    .arg(numberText(gauge.now), numberText(gauge.max))});
        }
    }
    return problems;
}

} // namespace steelyard
