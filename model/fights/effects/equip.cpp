#include "model/fights/effects/effect_kind.h"
#include "model/fights/engine/health.h"
#include "model/fights/engine/items.h"

namespace steelyard {
namespace {

class EquipEffect final : public Effect {
public:
    static Kind describe() {
        return {{"equip", Tr::tr("equip")}, {shared(&EffectFields::item), shared(&EffectFields::slot)}};
    }
    static constexpr EffectTraits traits{
        .recipient = Recipient::Self, .mayBeImpossible = true, .takesActionPoints = true};

    static void addToRoster(RosterBuilder& builder, const EffectReach& reach) {
        const int type = reach.origin.owner;
        const RecordId item = reach.effect[&EffectFields::item].id();
        builder.addStock(item);
        for (const RecordId& container : builder.roster().entries[type].rested->carried()) {
            if (const Gear gear = Gear::inContainer(builder.environment(), container); gear.item == item) {
                builder.addWearable(type, gear, reach.effect[&EffectFields::slot]);
                return;
            }
        }
    }

    explicit EquipEffect(const EffectPlanning& planning)
        : m_record(planning.rules.subject(tables::items, planning.effect[&EffectFields::item].id())) {}

    std::optional<EffectCost> cost(const Fight& fight, const PlannedEffect& effect,
                                   const EffectContext& context) const override {
        const int item = itemToEquip(fight, effect, context.owner);
        return item == none ? EffectCost{false} : EffectCost{true, fight.typeOf(context.owner).items[item].equipCost};
    }

    EffectOutcome apply(Fight& fight, const EffectUse& use) const override {
        const int fighter = use.recipient;
        if (const int item = itemToEquip(fight, use.effect, fighter); item != none) {
            // A copy that is still worn is broken, and a new one takes its place.
            if (fight.itemOf(fighter, item).where == ItemPlace::Worn)
                takeOff(fight, fighter, item, ItemPlace::Gone);
            if (fight.itemOf(fighter, item).where == ItemPlace::Gone)
                --fight.stockOf(fighter, fight.typeOf(fighter).items[item].stock);
            putOn(fight, fighter, item);
        }
        settleFall(fight, fighter, none);
        return EffectOutcome::Done;
    }

private:
    /// `none` if a working copy is worn already, or none is at hand.
    int itemToEquip(const Fight& fight, const PlannedEffect& effect, int fighter) const {
        int found = none;
        for (int item = 0; item < std::ssize(fight.itemsOf(fighter)); ++item) {
            const PlannedItem& planned = fight.typeOf(fighter).items[item];
            if (planned.record != m_record || (effect.slot != Subject::None && planned.slot != effect.slot))
                continue;
            if (holdsWeapon(fight, fighter, item))
                return none;
            const ItemState& state = fight.itemsOf(fighter)[item];
            const bool isAtHand = state.where == ItemPlace::Packed
                                      ? !state.container.isBroken()
                                      : planned.stock != none && fight.stockOf(fighter, planned.stock) >= 1;
            if (found == none && isAtHand && !planned.isIdle && !isSlotBlocked(fight, fighter, item))
                found = item;
        }
        return found;
    }

    Subject m_record;
};

} // namespace

EffectKind equipEffect() {
    return EffectKind::of<EquipEffect>();
}

} // namespace steelyard
