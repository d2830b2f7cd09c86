#include "model/combat/occasion.h"

#include "model/base/tr.h"
#include "model/project/builtin_ids.h"

namespace steelyard {
namespace {

bool needsAmmunition(Environment& environment, const RecordId& ability) {
    const auto reloads = [](const Stored& effect) { return choiceOf<EffectKind>(effect["do"]) == EffectKind::Reload; };
    return !environment.field(tables::abilities, ability, "ammo_cost").isEmpty() ||
           std::ranges::any_of(environment.field(tables::abilities, ability, fields::effects).entries(), reloads);
}

std::vector<int> weaponsFor(Environment& environment, const Kit& kit, const RecordId& ability) {
    if (const Stored slot = environment.field(tables::abilities, ability, "slot"); !slot.isEmpty())
        return kit.piecesIn(slot.reference());
    std::vector<int> weapons;
    bool canDoWithout = false;
    for (const Bearer& giver : giversOf(environment, kit, ability)) {
        canDoWithout = canDoWithout || giver.piece == none;
        if (giver.piece != none && positionOf(weapons, giver.piece) == none)
            weapons.push_back(giver.piece);
    }
    if (weapons.empty() && needsAmmunition(environment, ability)) {
        canDoWithout = false;
        for (int piece = 0; piece < std::ssize(kit.pieces); ++piece) {
            if (!kit.pieces[piece].gear.field(fields::ammo).isEmpty())
                weapons.push_back(piece);
        }
    }
    if (weapons.empty() || canDoWithout)
        weapons.push_back(none);
    return weapons;
}

} // namespace

std::vector<Bearer> giversOf(Environment& environment, const Kit& kit, const RecordId& ability) {
    std::vector<Bearer> givers = kit.bearers();
    for (const RecordId& slot : kit.rested->bodySlots())
        givers.push_back({{tables::slotKinds, slot}});
    std::erase_if(givers, [&](const Bearer& giver) {
        return positionOf(gathered(environment, {giver.record}, fields::abilities), ability) == none;
    });
    return givers;
}

Occasion actionOccasion(Environment& environment, const Roster& roster, int make, const Stored& entry) {
    const Kit& kit = roster.kits[make];
    Occasion occasion{Cause::Action, make};
    if (!entry["item"].isEmpty())
        occasion.usedItem = entry["item"].reference();
    if (!entry["ability"].isEmpty()) {
        occasion.ability = entry["ability"].reference();
        if (environment.field(tables::abilities, occasion.ability, "defensive").data().isTrue())
            occasion.cause = Cause::Defence;
        if (occasion.usedItem.isEmpty() || !environment.field(tables::abilities, occasion.ability, "slot").isEmpty())
            occasion.weapons = weaponsFor(environment, kit, occasion.ability);
    } else if (occasion.usedItem.isEmpty()) {
        entry["ability"].fail(Tr::tr("choose an ability, or an item to use up"));
    }
    const auto targeting = choiceOf<Targeting>(entry["target"]);
    occasion.others = aimsAtEnemy(targeting) || occasion.cause == Cause::Defence ? kit.enemies
                      : targeting == Targeting::Self                             ? Makes{make}
                                                                                 : kit.allies;
    occasion.bearer.record = occasion.usedItem.isEmpty() ? Path{tables::abilities, occasion.ability}
                                                         : Path{tables::items, occasion.usedItem};
    return occasion;
}

Occasion triggerOccasion(const Roster& roster, int make, const Bearer& bearer, Cue cue) {
    const Kit& kit = roster.kits[make];
    Occasion occasion{Cause::Clock, make, kit.enemies, bearer};
    occasion.canAdjust = cue >= Cue::Attacking && cue <= Cue::Lethal;
    if (cue >= Cue::Attacked && cue <= Cue::Blocked) {
        occasion.cause = Cause::EnemyAttack;
    } else if (cue < Cue::Attacked || cue >= Cue::TargetChanged) {
        occasion.cause = Cause::OwnAttack;
        if (kit.wielded.contains(bearer.piece))
            occasion.weapons = {bearer.piece};
        else
            occasion.weapons.insert(occasion.weapons.begin(), kit.arms.begin(), kit.arms.end());
    }
    return occasion;
}

Occasion tickOccasion(const Roster& roster, int make, int status) {
    const KitStatus& held = roster.kits[make].statuses[status];
    return {Cause::Tick, make, held.appliers, {.record = {tables::statuses, held.id}, .status = status}};
}

std::vector<Stored> actionEffects(Environment& environment, const Occasion& occasion) {
    std::vector<Stored> effects;
    for (const Path& record : {Path{tables::abilities, occasion.ability}, Path{tables::items, occasion.usedItem}}) {
        if (!record.record.isEmpty())
            std::ranges::move(environment.field(record.table, record.record, fields::effects).entries(),
                              std::back_inserter(effects));
    }
    return effects;
}

Recipient recipientOf(const Occasion& occasion, const Stored& effect) {
    const auto kind = choiceOf<EffectKind>(effect["do"]);
    const bool takesOwnItem =
        (kind == EffectKind::Destroy || kind == EffectKind::Transform) && effect["slot"].isEmpty();
    if (kind == EffectKind::Reload || kind == EffectKind::Equip || takesOwnItem)
        return Recipient::Self;
    const auto to = kind == EffectKind::Adjust || kind == EffectKind::Cancel ? Recipient::Target
                                                                             : choiceOf<Recipient>(effect["to"]);
    if (to == Recipient::Source && occasion.bearer.status == none)
        effect["to"].fail(Tr::tr("only the effects of a status know who applied it"));
    return to == Recipient::Target && occasion.cause == Cause::Tick ? Recipient::Self : to;
}

Makes recipientMakes(const Roster& roster, const Occasion& occasion, Recipient recipient) {
    const Kit& kit = roster.kits[occasion.make];
    switch (recipient) {
    case Recipient::Target:
        return occasion.others;
    case Recipient::Self:
        return {occasion.make};
    case Recipient::Allies:
    case Recipient::WeakestAlly:
        return kit.allies;
    case Recipient::Source:
        return kit.statuses[occasion.bearer.status].appliers;
    default:
        return kit.enemies;
    }
}

} // namespace steelyard
