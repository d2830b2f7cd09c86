#include "model/rules/loadout.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "model/rules/container_state.h"

namespace steelyard {
namespace {

bool holdsId(const std::vector<RecordId>& ids, const RecordId& id) {
    return std::ranges::count(ids, id) > 0;
}

bool isTwoHanded(const Gear& gear) {
    return gear.field("two_handed").data().isTrue();
}

QStringList placeRefusals(Environment& environment, const Character& owner, const Equipped& wanted, Hands hands) {
    const auto& [slot, gear] = wanted;
    const QString slotName = environment.title(tables::slotKinds, slot);
    if (!holdsId(owner.bodySlots(), slot))
        return {Tr::tr("this body has no slot \"%1\"").arg(slotName)};
    if (const std::optional<Stored> allowed = gear.kindField("slots"); allowed && !holdsId(allowed->references(), slot))
        return {Tr::tr("\"%1\" does not take this kind of item").arg(slotName)};

    QStringList reasons;
    const std::vector<RecordId> slotTags = environment.field(tables::slotKinds, slot, fields::tags).references();
    for (const RecordId& tag : gathered(environment, gear.parts(), FieldId("slot_tags"))) {
        if (!holdsId(slotTags, tag))
            reasons << Tr::tr("needs a slot with the tag %1").arg(environment.title(tables::tags, tag));
    }
    if (const std::optional<Equipped> other = twoHandedOver(environment, owner, slot);
        other && hands == Hands::AsTheyAre)
        reasons << Tr::tr("%1 takes both hands").arg(other->gear.title());
    if (isTwoHanded(gear)) {
        const Stored second = environment.field(tables::slotKinds, slot, "second_hand");
        if (second.isEmpty() || !holdsId(owner.bodySlots(), second.reference()))
            reasons << Tr::tr("a two-handed item does not go in \"%1\"").arg(slotName);
        else if (hands == Hands::AsTheyAre && !owner.field(fields::equipment)[second.text()].isEmpty())
            reasons << Tr::tr("needs \"%1\" to be free").arg(environment.title(tables::slotKinds, second.reference()));
    }
    return reasons;
}

QStringList ownerRefusals(Compiler& compiler, Environment& environment, const Character& owner, const Gear& gear) {
    QStringList reasons;
    for (const Stored& needed : gear.field("requirements").entries()) {
        const RecordId stat(needed.key());
        const Term has = owner.stat(compiler, stat);
        if (has.isEmpty() || withoutNoise(has.known()->number()) < needed.number()) {
            reasons << Tr::tr("needs %1 %2, has %3")
                           .arg(environment.title(tables::stats, stat), roundedText(needed.number()),
                                has.isEmpty() ? Tr::tr("none") : roundedText(has.known()->number()));
        }
    }
    const std::vector<RecordId> tags = owner.tags(compiler);
    for (const RecordId& tag : gear.field("required_tags").references()) {
        if (!holdsId(tags, tag))
            reasons << Tr::tr("needs the tag %1").arg(environment.title(tables::tags, tag));
    }
    for (const RecordId& tag : gear.field("stop_tags").references()) {
        if (holdsId(tags, tag))
            reasons << Tr::tr("not for anyone with the tag %1").arg(environment.title(tables::tags, tag));
    }
    return reasons;
}

} // namespace

std::optional<Equipped> twoHandedOver(Environment& environment, const Character& character, const RecordId& slot) {
    for (const Equipped& equipped : character.equipment()) {
        if (equipped.slot != slot && isTwoHanded(equipped.gear) &&
            environment.field(tables::slotKinds, equipped.slot, "second_hand").text() == slot.text())
            return equipped;
    }
    return std::nullopt;
}

QStringList equipRefusals(Compiler& compiler, Environment& environment, const RecordId& character,
                          const Equipped& wanted, Hands hands) {
    const auto owner = std::make_shared<const Character>(environment, character, Outlook{.emptiedSlot = wanted.slot});
    if (QStringList reasons = placeRefusals(environment, *owner, wanted, hands); !reasons.isEmpty())
        return reasons;
    return ownerRefusals(compiler, environment, *owner, wanted.gear) +
           owner->brokenRules(compiler, wanted, RuleEffect::Refuse);
}

std::vector<Socket> socketsOf(Environment& environment, const Gear& gear) {
    std::vector<Socket> sockets;
    for (const RecordId& tag : gear.field(fields::upgradeSlots).references())
        sockets.push_back({tag});
    for (const RecordId& upgrade : gear.upgrades) {
        const RecordId tag(environment.field(tables::upgrades, upgrade, "slot_tag").text());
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
    const std::vector<RecordId> kinds = environment.field(tables::upgrades, upgrade, "kinds").references();
    if (!kinds.empty() && !holdsId(kinds, RecordId(gear.field(fields::kind).text())))
        return {Tr::tr("it is not for this kind of item")};
    const Stored tag = environment.field(tables::upgrades, upgrade, "slot_tag");
    if (tag.isEmpty())
        return holdsId(gear.upgrades, upgrade) ? QStringList{Tr::tr("it is already there")} : QStringList();
    const QString name = environment.title(tables::tags, tag.reference());
    if (!holdsId(gear.field(fields::upgradeSlots).references(), tag.reference()))
        return {Tr::tr("%1 has no upgrade slot \"%2\"").arg(gear.title(), name)};
    const auto isFree = [&](const Socket& socket) { return socket.tag == tag.reference() && socket.upgrade.isEmpty(); };
    if (std::ranges::none_of(socketsOf(environment, gear), isFree))
        return {Tr::tr("the upgrade slot \"%1\" is taken").arg(name)};
    return {};
}

std::vector<Problem> loadoutProblems(Compiler& compiler, Environment& environment, const RecordId& character) {
    std::vector<Problem> problems;
    std::vector<RecordId> seen;
    for (const Equipped& equipped : Character(environment, character).equipment()) {
        QStringList reasons = equipRefusals(compiler, environment, character, equipped);
        if (holdsId(seen, equipped.gear.container))
            reasons << Tr::tr("this container is in two slots");
        seen.push_back(equipped.gear.container);
        for (const QString& reason : reasons)
            problems.push_back(
                {Severity::Error, Path{tables::characters, character, fields::equipment} / equipped.slot, reason});
    }
    return problems;
}

std::vector<Problem> containerProblems(Compiler& compiler, Environment& environment, const RecordId& container) {
    std::vector<Problem> problems;
    const Path path{tables::containers, container};
    Gear gear = Gear::inContainer(environment, container);
    for (const RecordId& upgrade : std::exchange(gear.upgrades, {})) {
        for (const QString& reason : fitRefusals(environment, gear, upgrade))
            problems.push_back({Severity::Error, (path / fields::upgrades).entry(gear.upgrades.size()), reason});
        gear.upgrades.push_back(upgrade);
    }
    const ContainerState state = ContainerState::read(compiler, environment, container);
    for (const auto& [field, gauge] :
         {std::pair(fields::durability, state.durability), std::pair(fields::ammo, state.ammo),
          std::pair(fields::shieldHp, state.shield)}) {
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
